//! Questions that are marked for the learner. The references supply the answers.

use fixtures::draw::{symbol, table};
use fixtures::{Board, Cell, Edges, Pattern, Random, Window, oracle};

use crate::catalogue::Rung;
use crate::coach::hints;
use crate::languages::Language;
use crate::references;

const SIZE: (usize, usize) = (4, 5);

pub(crate) struct Drill {
    pub(super) topic: &'static str,
    /// A quiz asks one drill of each family.
    pub(super) family: &'static str,
    pub(super) rungs: &'static [&'static str],
    pub(crate) pose: fn(&Rung, &Language, &mut Random) -> Puzzle,
}

pub(crate) struct Puzzle {
    pub(crate) picture: String,
    pub(crate) question: String,
    pub(crate) prompt: &'static str,
    /// Respells what was typed as `answer` is spelt, if it makes sense.
    pub(crate) understand: fn(&str) -> Option<String>,
    pub(crate) answer: String,
    pub(crate) why: String,
}

pub(super) static DRILLS: &[Drill] = &[
    Drill {
        topic: "a cell's next state",
        family: "counting",
        rungs: &["copy", "wraparound"],
        pose: next_state,
    },
    Drill {
        topic: "a cell's marker",
        family: "counting",
        rungs: &["sentinel"],
        pose: marker,
    },
    Drill {
        topic: "a cell's bit code",
        family: "counting",
        rungs: &["bit", "wraparound"],
        pose: bit_code,
    },
    Drill {
        topic: "which cells are in the tally",
        family: "sets",
        rungs: &["sparse", "infinite"],
        pose: tally,
    },
    Drill {
        topic: "finding the bug",
        family: "reading",
        rungs: &["copy", "sentinel", "bit"],
        pose: find_the_bug,
    },
];

fn edges(rung: &Rung) -> Edges {
    rung.contract.map_or(Edges::Dead, judge::Contract::edges)
}

/// One cell of a random board, with its fate.
struct Subject {
    board: Board,
    cell: (usize, usize),
    /// `(next << 1) | now`.
    code: i32,
    edges: &'static str,
    why: String,
}

impl Subject {
    fn pick(rung: &Rung, random: &mut Random) -> Self {
        let wraps = edges(rung) == Edges::Wrap;
        // Left to chance, most cells would be dead and stay dead.
        let code = random.below(4) as i32;
        loop {
            let board = Board::random(SIZE.0, SIZE.1, 40, random.bits());
            let row = if wraps { 0 } else { random.below(SIZE.0) };
            let col = random.below(SIZE.1);
            let mut encoded = board.0.clone();
            let (neighbours, edges) = if wraps {
                references::wraparound::encode(&mut encoded);
                (
                    references::wraparound::live_neighbours(&board.0, row, col),
                    "The edges wrap.",
                )
            } else {
                references::bit::encode(&mut encoded);
                (
                    references::bit::live_neighbours(&board.0, row, col),
                    "The edges are dead.",
                )
            };
            if encoded[row][col] == code {
                let why =
                    oracle::reasoning((row as i64, col as i64), code & 1 == 1, neighbours as usize);
                return Self {
                    board,
                    cell: (row, col),
                    code,
                    edges,
                    why,
                };
            }
        }
    }

    fn puzzle(
        self,
        question: &str,
        prompt: &'static str,
        understand: fn(&str) -> Option<String>,
        answer: String,
    ) -> Puzzle {
        Puzzle {
            picture: numbered(&self.board),
            question: format!(
                "{} Take the cell in row {}, column {}. {question}",
                self.edges, self.cell.0, self.cell.1
            ),
            prompt,
            understand,
            answer,
            why: self.why,
        }
    }
}

fn next_state(rung: &Rung, _: &Language, random: &mut Random) -> Puzzle {
    let subject = Subject::pick(rung, random);
    let answer = if subject.code >> 1 == 1 {
        "live"
    } else {
        "dead"
    };
    let understand = |typed: &str| match typed {
        "live" | "alive" | "l" | "1" | "#" => Some("live".into()),
        "dead" | "d" | "0" | "." => Some("dead".into()),
        _ => None,
    };
    subject.puzzle(
        "What is it in the next generation?",
        "(live or dead)",
        understand,
        answer.into(),
    )
}

fn marker(rung: &Rung, _: &Language, random: &mut Random) -> Puzzle {
    let subject = Subject::pick(rung, random);
    let mut marked = subject.board.0.clone();
    references::sentinel::mark_changes(&mut marked);
    let answer = marked[subject.cell.0][subject.cell.1].to_string();
    let understand = |typed: &str| ["0", "1", "2", "-1"].contains(&typed).then(|| typed.into());
    let question =
        "With 2 for dying and -1 for being born, what does it hold after the first pass?";
    subject.puzzle(question, "(0, 1, 2 or -1)", understand, answer)
}

fn bit_code(rung: &Rung, _: &Language, random: &mut Random) -> Puzzle {
    let subject = Subject::pick(rung, random);
    let answer = format!("{:02b}", subject.code);
    let understand = |typed: &str| {
        let digits = typed.trim_start_matches("0b");
        let code = u8::from_str_radix(digits, 2)
            .or_else(|_| digits.parse())
            .ok()?;
        (code < 4).then(|| format!("{code:02b}"))
    };
    let question = "With the next state in bit 1 and the present one in bit 0, what does it hold before the shift?";
    subject.puzzle(question, "(00, 01, 10 or 11)", understand, answer)
}

fn tally(rung: &Rung, _: &Language, random: &mut Random) -> Puzzle {
    let board = Window::of_size(SIZE.0, SIZE.1);
    let mut any_cell = || (random.below(SIZE.0) as i64, random.below(SIZE.1) as i64);
    let live: Pattern = [any_cell(), any_cell(), (0, any_cell().1)]
        .into_iter()
        .collect();
    let picture = live.view(board);
    let (tallied, edges): (Pattern, _) = if edges(rung) == Edges::Infinite {
        (
            references::infinite::tally(&live.live_set())
                .into_keys()
                .collect(),
            "The plane is infinite, and dead outside the picture.",
        )
    } else {
        let cells = references::sparse::tally(&picture.live_set(), SIZE.0, SIZE.1).into_keys();
        (
            cells.map(|(row, col)| (row as i64, col as i64)).collect(),
            "The picture is the whole board.",
        )
    };

    // The telling cases: a live cell itself, and a neighbour over the edge.
    let first = live.cells()[0];
    let mut choices: Vec<Cell> = vec![first, (-1, first.1)];
    while choices.len() < 4 {
        let cell = any_cell();
        choices.extend((!choices.contains(&cell)).then_some(cell));
    }
    random.shuffle(&mut choices);
    let lettered = || ('a'..).zip(&choices);
    let listed: Vec<String> = lettered()
        .map(|(letter, (row, col))| format!("{letter}:({row},{col})"))
        .collect();
    Puzzle {
        picture: numbered(&picture),
        question: format!(
            "{edges} Which of these cells, as (row,col), have an entry in the tally?\n{}",
            listed.join(" ")
        ),
        prompt: "(letters, or none)",
        understand: |typed| {
            let typed = typed.replace("and", "").replace([' ', ','], "");
            let sensible = typed == "none"
                || !typed.is_empty() && typed.chars().all(|letter| ('a'..='d').contains(&letter));
            sensible.then(|| letters(('a'..='d').filter(|&letter| typed.contains(letter))))
        },
        answer: letters(
            lettered()
                .filter(|&(_, &cell)| tallied.contains(cell))
                .map(|(letter, _)| letter),
        ),
        why: "A cell has an entry only if it exists and has a live neighbour. Being live is not \
              enough."
            .into(),
    }
}

fn find_the_bug(_: &Rung, language: &Language, random: &mut Random) -> Puzzle {
    let (code, bugs) = (language.specimen.code, language.specimen.bugs);
    let (right, wrong, mistake) = bugs[random.below(bugs.len())];
    let line = code
        .lines()
        .take_while(|line| !line.contains(right))
        .count()
        + 1;
    let spoilt = code.replacen(right, wrong, 1);
    let lines: Vec<String> = (1..)
        .zip(spoilt.lines())
        .map(|(number, line)| format!("{number:>3}  {line}"))
        .collect();
    Puzzle {
        picture: lines.join("\n"),
        question: "This should step a board with dead edges. Which line has the mistake?".into(),
        prompt: "(a line number, or none)",
        understand: |typed| match typed.trim_start_matches("line").trim() {
            "none" => Some("none".into()),
            number => number
                .parse::<u8>()
                .ok()
                .map(|number| format!("line {number}")),
        },
        answer: format!("line {line}"),
        why: format!(
            "It has `{wrong}` for `{right}`, which the judge calls {}. {}",
            mistake.name(),
            hints::on_mistake(mistake.name())
        ),
    }
}

fn letters(letters: impl Iterator<Item = char>) -> String {
    let letters: Vec<String> = letters.map(String::from).collect();
    if letters.is_empty() {
        "none".into()
    } else {
        letters.join(" ")
    }
}

/// A picture with its rows and columns numbered.
pub(crate) fn numbered(board: &Board) -> String {
    let heading = [String::new()]
        .into_iter()
        .chain((0..board.cols()).map(|col| col.to_string()));
    let line = |(row, cells): (usize, &Vec<i32>)| {
        [row.to_string()]
            .into_iter()
            .chain(cells.iter().map(|&cell| symbol(cell.into())))
            .collect::<Vec<_>>()
    };
    let lines = [heading.collect()]
        .into_iter()
        .chain(board.0.iter().enumerate().map(line));
    // A gap sets the numbers of the rows apart from their cells.
    let spaced = |line: &str| format!("  {} {}", &line[..1], &line[1..]);
    table(lines)
        .lines()
        .map(spaced)
        .collect::<Vec<_>>()
        .join("\n")
}
