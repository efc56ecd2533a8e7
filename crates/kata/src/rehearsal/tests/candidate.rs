//! A candidate who works out each probe from the page alone, with the oracle,
//! and who marks with 2 and 3.

use fixtures::{Board, Cell, Pattern, oracle};

use super::talk::flat;
use crate::catalogue;
use crate::rehearsal::markers::Scheme;
use crate::rehearsal::objections::{self, Objection};

/// Between them, these catch every mistake that the drill on testing knows.
const GOOD_TESTS: [&str; 5] = ["1", "111", "111/101/110", "010/001/111/000", "111/110"];

/// The objections that are false with markers 2 and 3, each with a board that
/// breaks it, or else nothing. Every other is true.
pub(super) const FALSE: [(&str, &str); 21] = [
    ("write-as-you-go", "blinker"),
    ("shallow-copy-will-do", "blinker"),
    ("birth-on-two", "101"),
    ("nine-neighbours", "11"),
    ("constant-time", ""),
    ("count-the-ones", "111"),
    ("absolute-value", "111"),
    ("above-zero", "blinker"),
    ("one-pass", "1"),
    ("no-mask", "block"),
    ("shift-left", "1"),
    ("remainder-is-never-negative", ""),
    ("only-live-cells-change", "0,0 0,1 0,2"),
    ("one-set", "glider"),
    ("set-is-always-smaller", ""),
    ("population-cannot-grow", "r-pentomino"),
    ("must-scan-the-box", "(0, 0), (-500, 500)"),
    ("box-only-grows", "100/010/001"),
    ("bits-change-the-order", ""),
    ("two-rows", "1/1/1"),
    ("bands-stand-alone", "11/11"),
];
pub(super) const OWN_MARKERS: Scheme = Scheme::of([0, 2, 3, 1]);

/// The objection that was last raised.
pub(super) fn objection(transcript: &str) -> &'static Objection {
    let last = flat(transcript.rsplit_once("\nObjection").unwrap().1);
    let is_it = |it: &&Objection| {
        let is_said = |wording: &String| wording.split("{markers}").all(|part| last.contains(part));
        it.wordings.iter().any(is_said)
    };
    let mut all = catalogue::subjects().flat_map(|rung| objections::of(rung).unwrap());
    all.find(is_it).unwrap_or_else(|| panic!("{last}"))
}

/// The right reply to the prompt that ends `page`.
pub(super) fn answer(page: &str, transcript: &str) -> String {
    let prompt = page.rsplit('\n').next().unwrap();
    let counterexample = || {
        let name = &objection(transcript).name;
        FALSE
            .iter()
            .find(|(it, _)| it == name)
            .map(|(_, board)| *board)
    };
    let has = |words| flat(page).contains(words);
    match prompt {
        "" | "(in big O)" => "skip".into(),
        ">" if has("represent it") => "a set".into(),
        ">" | "Answer aloud, then press Enter." => String::new(),
        "(dying then born, or bits)" => "2 and 3".into(),
        "(agree or disagree)" => counterexample().map_or("agree", |_| "disagree").into(),
        "(a, b or c)" => {
            let right = OWN_MARKERS.fill(&objection(transcript).reasons[0]);
            letters(page, |reason| reason == right)
        }
        "(a board, or Enter to finish)" => {
            let since = transcript.rsplit("Which boards").next().unwrap();
            GOOD_TESTS[since.matches("to finish").count() - 1].into()
        }
        _ if has("Did you ask one?") => "no".into(),
        _ if has("Give me") => counterexample().unwrap().into(),
        _ if has("that much?") || has("Is that right?") => "yes".into(),
        _ => {
            let headings = ["\nProbe", "\nQuestion ", "\nA dry run"];
            let start = headings
                .iter()
                .filter_map(|heading| page.rfind(heading))
                .max();
            solve(&page[start.unwrap_or(0)..], &flat(transcript))
        }
    }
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

fn solve(page: &str, transcript: &str) -> String {
    let has = |words| flat(page).contains(words);
    let after = |words| transcript.rsplit_once(words).unwrap().1;
    let area = || numbers(after("The board is"))[0].pow(2);
    let entries = entries(page);
    let board = || board_where(&entries, 0, |entry| entry == "#");
    let count = |board: Board, cell| oracle::live_neighbours(&board.pattern(), cell);
    if has("4 bytes for each") {
        format!("{} MB", 4 * area() / 1_000_000)
    } else if has("one bit for each") {
        format!("{} bytes", area() / 8)
    } else if has("a neighbour read") {
        (8 * area()).to_string()
    } else if has("Which line") {
        let right = include_str!("../../languages/rust/specimen.rs").lines();
        let shown = page.lines().skip_while(|line| !line.starts_with("  1"));
        (shown
            .zip(right)
            .take_while(|(shown, right)| shown[5..] == **right)
            .count()
            + 1)
        .to_string()
    } else if has("You took a copy") {
        count(board_where(&entries, 5, |entry| entry == "#"), (1, 2)).to_string()
    } else if has("has the cell in brackets") {
        let line = page.lines().find(|line| line.contains('[')).unwrap();
        let cell = (numbers(line)[0], (line.find('[').unwrap() as i64 - 4) / 2);
        let board = board();
        let tiled = Board::from_fn(9, 12, |row, col| board.0[row % 3][col % 4] == 1);
        if has("edges wrap") {
            count(tiled, (cell.0 + 3, cell.1 + 4))
        } else {
            count(board, cell)
        }
        .to_string()
    } else if has("in row 1 now") {
        let (old, new) = (board(), oracle::dead(&board()));
        let codes = if has("right bit") {
            ["00", "01", "10", "11"]
        } else {
            ["0", "2", "3", "1"]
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
            if ["1", "3", "10", "11"].contains(&code) {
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
        next.retain(|&(row, col)| row.min(col) >= 0 || !has("dead edges"));
        format!("{next:?}")
    } else if has("What is the tally") {
        let asked = cells(after("tally at"));
        format!("{} {}", count(board(), asked[0]), count(board(), asked[1]))
    } else if has("Without running") {
        if has("edges wrap") {
            oracle::wrap(&board())
        } else {
            oracle::dead(&board())
        }
        .brackets()
    } else {
        panic!("no way to answer:\n{page}")
    }
}
