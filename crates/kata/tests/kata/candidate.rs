//! A candidate who works out each probe from the page alone, with the oracle.

use fixtures::{Board, Cell, Pattern, oracle};

use crate::sandbox::*;

/// Waits for a prompt that wants a marked answer, and gives all that came before.
#[track_caller]
pub(crate) fn next_probe(kata: &mut Conversation) -> String {
    let starts = [
        "(a ", "(yes", "(board", "(letters", "(cells", "(its", "(in big",
    ];
    let mut page = String::new();
    loop {
        page += &kata.until(") ");
        let last = page.lines().last().unwrap();
        if starts.iter().any(|start| last.starts_with(start)) || last.ends_with("numbers) ") {
            return page;
        }
    }
}

/// Answers the next probe rightly, and its follow-up if it has one. Gives the pages.
#[track_caller]
pub(crate) fn answer_rightly(kata: &mut Conversation) -> String {
    let page = next_probe(kata);
    let flat = page.split_whitespace().collect::<Vec<_>>().join(" ");
    let answers = solve(&page, &flat);
    let mut pages = page;
    for (index, answer) in answers.iter().enumerate() {
        let mut answer = answer.clone();
        if index > 0 {
            let page = next_probe(kata);
            if page.replace('\n', " ").contains("in place") {
                answer = "no".into();
            }
            pages += &page;
        }
        kata.type_line(&answer);
    }
    pages
}

/// The entries of the last picture on the page, without its numbers or brackets.
fn entries(page: &str) -> Vec<Vec<String>> {
    let is_a_row = |line: &&str| line.starts_with("  ") && line.as_bytes()[2].is_ascii_digit();
    let row = |line: &str| {
        line.replace(['[', ']'], " ")
            .split_whitespace()
            .skip(1)
            .map(String::from)
            .collect()
    };
    page.lines().filter(is_a_row).map(row).collect()
}

fn board_where(entries: &[Vec<String>], skipped: usize, is_live: fn(&str) -> bool) -> Board {
    Board::from_fn(entries.len(), entries[0].len() - skipped, |row, col| {
        is_live(&entries[row][skipped + col])
    })
}

fn numbers(text: &str) -> Vec<i64> {
    let parts = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    parts.filter_map(|part| part.parse().ok()).collect()
}

fn cells(text: &str) -> Vec<Cell> {
    numbers(text)
        .chunks_exact(2)
        .map(|pair| (pair[0], pair[1]))
        .collect()
}

fn letters(page: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let choices = page.lines().filter_map(|line| {
        line.split_once(": ")
            .filter(|(letter, _)| letter.len() == 1)
    });
    choices
        .filter(|(_, choice)| is_wanted(choice))
        .map(|(letter, _)| letter)
        .collect()
}

fn solve(page: &str, flat: &str) -> Vec<String> {
    let has = |words| flat.contains(words);
    let after = |words| flat.rsplit_once(words).unwrap().1;
    if has("times as tall") {
        let factors = numbers(after("My board gets"));
        return vec![(factors[0] * factors[1]).to_string(); 2];
    }
    if has("At most how many") {
        let live = 1_000_000 / numbers(after("one cell in"))[0];
        return vec![
            (8 * live).to_string(),
            if 64 * live < 1_000_000 { "yes" } else { "no" }.into(),
        ];
    }
    let entries = entries(page);
    let board = || board_where(&entries, 0, |entry| entry == "#");
    let count = |board: Board, cell| oracle::live_neighbours(&board.pattern(), cell);
    let answer = if has("proves me wrong") {
        "example1".into()
    } else if has("Which line") {
        let right = include_str!("../../src/languages/rust/specimen.rs").lines();
        let shown = page.lines().skip_while(|line| !line.starts_with("  1"));
        (shown
            .zip(right)
            .take_while(|(shown, right)| shown[5..] == **right)
            .count()
            + 1)
        .to_string()
    } else if has("leave in row 0") {
        let mut board = board();
        for col in 0..4 {
            board.0[0][col] = oracle::dead(&board).0[0][col];
        }
        format!("{:?}", board.0[0])
    } else if has("You took a copy") {
        count(board_where(&entries, 5, |entry| entry == "#"), (1, 2)).to_string()
    } else if has("has the cell in brackets") {
        let (row, line) = page
            .lines()
            .filter(|line| line.contains('#') || line.contains(" .") || line.contains("[."))
            .enumerate()
            .find(|(_, line)| line.contains('['))
            .unwrap();
        let cell = (row as i64, (line.find('[').unwrap() as i64 - 4) / 2);
        let board = board();
        let tiled = Board::from_fn(9, 12, |row, col| board.0[row % 3][col % 4] == 1);
        if has("edges wrap") {
            count(tiled, (cell.0 + 3, cell.1 + 4))
        } else {
            count(board, cell)
        }
        .to_string()
    } else if has("(i - 1) % m") {
        format!("-1 and {}", numbers(after("m is"))[0] - 1)
    } else if has("in row 1 now") {
        let (old, new) = (board(), oracle::dead(&board()));
        let codes = if has("right bit") {
            ["00", "01", "10", "11"]
        } else {
            ["0", "2", "-1", "1"]
        };
        let code = |col: usize| codes[(2 * new.0[1][col] + old.0[1][col]) as usize];
        format!("{} {} {} {}", code(0), code(1), old.0[1][2], old.0[1][3])
    } else if has("must it count") {
        count(
            board_where(&entries, 0, |entry| ["1", "2", "01", "11"].contains(&entry)),
            (1, 2),
        )
        .to_string()
    } else if has("has left this row") {
        let row = page.lines().rfind(|line| line.starts_with("  ")).unwrap();
        let lives = |code| {
            if ["1", "-1", "10", "11"].contains(&code) {
                "1"
            } else {
                "0"
            }
        };
        row.split_whitespace().map(lives).collect()
    } else if has("All that you store") || has("The live cells are") {
        let listed = if has("you store") {
            after("store is")
        } else {
            after("cells are")
        };
        let live: Pattern = cells(listed.split('.').next().unwrap())
            .into_iter()
            .collect();
        let mut next = oracle::infinite(&live).cells().to_vec();
        next.retain(|&(row, _)| row >= 0 || !has("dead edges"));
        format!("{next:?}")
    } else if has("What is the tally") {
        let asked = cells(after("tally at"));
        format!("{} {}", count(board(), asked[0]), count(board(), asked[1]))
    } else if has("go into the next set") {
        letters(page, |choice| {
            choice.contains('3') || choice.contains("2, and in")
        })
    } else if has("never get an entry") {
        letters(page, |choice| count(board(), cells(choice)[0]) == 0)
    } else if has("Without running") {
        if has("edges wrap") {
            oracle::wrap(&board())
        } else {
            oracle::dead(&board())
        }
        .brackets()
    } else {
        panic!("no way to answer:\n{page}")
    };
    vec![answer]
}

/// Gives a pitch, and answers every probe rightly. Gives all that was printed.
pub(crate) fn pitch_rightly(kata: &mut Conversation, pitch: &str) -> String {
    let mut transcript = kata.until("empty line.");
    kata.type_line(pitch);
    if !pitch.is_empty() {
        kata.type_line("");
    }
    transcript += &kata.until("Probe 1 of ");
    for _ in 0..kata.until(":").trim_end_matches(':').parse().unwrap() {
        transcript += &answer_rightly(kata);
    }
    transcript + &kata.rest()
}
