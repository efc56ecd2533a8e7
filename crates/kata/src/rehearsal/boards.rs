//! A board, from a reply that holds nothing else.

use fixtures::patterns::{MATRICES, Named, ON_THE_PLANE};
use fixtures::{Board, Edges, Pattern, Window};

use super::words::numbers;

/// The longest side of a board that can be checked by hand.
const BY_HAND: usize = 5;
/// What people call the simplest boards, without spaces or the word "board".
const DESCRIBED: [(&[&str], &str); 3] = [
    (&["empty", "blank", "alldead", "allzeros"], "000/000/000"),
    (&["full", "alllive", "allalive", "allones"], "111/111/111"),
    (&["onecell", "singlecell", "lonecell"], "1"),
];

pub(super) fn small(typed: &str) -> Result<Board, String> {
    read(typed, None, BY_HAND).map(|(live, window)| live.view(window))
}

/// A name, rows such as `110/011` or cells such as `(0,0) (4,7)`, with the window
/// that it fills. `set` has the edges, if the board is for an answer that steps a set.
pub(super) fn read(
    typed: &str,
    set: Option<Edges>,
    longest_side: usize,
) -> Result<(Pattern, Window), String> {
    let cells = set.map_or("", |_| "cells such as (0,0) (4,7), ");
    let refusal =
        |why| format!("{why}. Give {cells}rows such as 110/011, or a name such as blinker");
    let is_listed = typed.contains('(') || set.is_some() && typed.contains(',');
    let listed = numbers::cells(typed).filter(|cells| is_listed && cells.is_whole);
    let named = named(typed);
    let is_named = named.is_some();
    let (live, mut window) = match (listed, named.or_else(|| rows(typed))) {
        (Some(_), Some(_)) if typed.contains('[') => {
            return Err(refusal("That could be rows or cells"));
        }
        (Some(cells), _) => {
            // With edges, cells stay where they were typed, unless one is negative.
            let mut window = with_room(&cells.value);
            if set.is_some() && window.top.min(window.left) >= -1 {
                (window.top, window.left) = (0, 0);
            }
            (cells.value, window)
        }
        (None, Some(board)) => (board.pattern(), Window::of_size(board.rows(), board.cols())),
        (None, None) => return Err(refusal("I cannot use that board")),
    };
    if set == Some(Edges::Infinite) {
        window = with_room(&live);
    }
    match is_named || window.rows().max(window.cols()) <= longest_side {
        true => Ok((live, window)),
        false => Err(format!(
            "That takes more than {longest_side} x {longest_side}. Give a smaller board"
        )),
    }
}

/// A window in which `live` can grow by one cell.
fn with_room(live: &Pattern) -> Window {
    let window = Window::around(live.cells().iter().copied());
    window.unwrap_or(Window::at((0, 0))).grown(1)
}

/// A pattern on the plane gets a margin of one cell.
fn named(typed: &str) -> Option<Board> {
    let name = typed
        .trim_end_matches(['?', '!', '.'])
        .trim_start_matches("the ")
        .trim_start_matches("a ")
        .trim_start_matches("an ")
        .trim_end_matches("board")
        .replace(' ', "");
    let among = |all: &[Named]| all.iter().find(|it| it.name == name).map(|it| it.board());
    match DESCRIBED.iter().find(|(names, _)| names.contains(&&*name)) {
        Some((_, described)) => rows(described),
        None => among(&MATRICES).or_else(|| Some(among(&ON_THE_PLANE)?.padded(1))),
    }
}

/// Rows of one length, in 0 and 1, or else in `.` and `#`.
fn rows(typed: &str) -> Option<Board> {
    let text = typed.replace(", ", ",").replace("],[", "/");
    let text = text.trim_start_matches('[').trim_end_matches(']');
    let is_one_row = text.split_whitespace().all(|word| word.len() == 1);
    // Between words of several cells, a space ends a row.
    let rows: Vec<&str> = match is_one_row || text.contains(['/', ';', '\n']) {
        true => text.split(['/', ';', '\n']).map(str::trim).collect(),
        false => text.split_whitespace().collect(),
    };
    let symbols = if text.contains(['0', '1']) {
        "01"
    } else {
        ".#"
    };
    let row = |row: &&str| -> Option<Vec<i32>> {
        let is_spaced = row.contains([' ', ',']);
        let cells = row.replace([' ', ','], "");
        let is_clear = !is_spaced || row.split([' ', ',']).all(|cell| cell.len() == 1);
        let value = |cell| symbols.find(cell).filter(|_| is_clear).map(|it| it as i32);
        cells.chars().map(value).collect()
    };
    let rows: Vec<Vec<i32>> = rows.iter().map(row).collect::<Option<_>>()?;
    let is_even = |row: &Vec<i32>| !row.is_empty() && row.len() == rows[0].len();
    rows.iter().all(is_even).then_some(Board(rows))
}
