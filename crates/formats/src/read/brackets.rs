//! A matrix literal is the same in every language once the declaration is left
//! behind: a bracket, rows in brackets, a bracket.
//!
//! ```text
//!   int[][] board = {{0, 1}, {1, 0}};        [[0. 1.]
//!   let board = vec![vec![0, 1], ...];        [1. 0.]]
//!                   ^ reading starts here
//! ```
//!
//! There are exactly two levels, so there is no recursion for deep brackets to
//! exhaust.

use super::code::{self, skip_gaps};
use super::matrix::{Matrix, Shape};
use super::symbols::Dead;
use crate::text::Source;
use crate::{Board, Error};

const OPENERS: [char; 2] = ['[', '{'];

/// What a language may put before a row's bracket.
const ROW_PREFIXES: [&str; 3] = ["vec!", "&", "new int[]"];

/// Where in `line` a matrix opens. `onward` is the text from that line on.
pub(super) fn find(line: &str, onward: &str) -> Option<usize> {
    let margin = code::margin(line);
    let mut openers = line.match_indices(OPENERS).map(|(at, _)| at);
    openers.find(|&at| {
        let inside = after_gaps(code::prefix(&onward[at + 1..], 256), margin);
        let prefixed = ROW_PREFIXES.iter().find_map(|it| inside.strip_prefix(it));
        let row = prefixed
            .unwrap_or(inside)
            .trim_start()
            .strip_prefix(OPENERS);
        // Rust's type `[[i32; 3]; 4]` opens in the same way.
        let is_type = |row: &str| {
            row.starts_with(char::is_alphabetic) && row[code::word(row).len()..].starts_with(';')
        };
        row.is_some_and(|row| !is_type(row))
    })
}

fn after_gaps<'a>(mut text: &'a str, margin: &str) -> &'a str {
    loop {
        text = text.trim_start_matches([' ', '\t']);
        match text.split_once('\n') {
            Some((rest, below)) if rest.is_empty() || code::is_comment(rest) => {
                let below = below.trim_start_matches([' ', '\t']);
                text = below.strip_prefix(margin).unwrap_or(below);
            }
            _ => return text,
        }
    }
}

pub(super) fn read(source: &mut Source, margin: &str) -> Result<Board, Error> {
    let mut shape = Shape::default();
    let mut matrix = Matrix::default();
    let mut cells = Vec::new();

    let head = code::prefix(source.peek(1 << 15)?, 1 << 15);
    let quotes = head
        .match_indices(['"', '\''])
        .filter_map(|(at, _)| quoted_symbol(&head[at..]));
    let dead = Dead::in_use(&quotes.collect::<String>());
    let closer = open(source, margin, "a matrix")?;
    while has_item(source, margin, closer, "before the matrix is closed")? {
        cells.clear();
        read_row(source, margin, dead, &mut cells)?;
        // The cursor is on the row's closing bracket.
        let added = shape.admit(cells.len()).and_then(|()| matrix.push(&cells));
        added.map_err(|error| error.at(source.place()))?;
        source.found_cells();
        source.advance(1);
        skip_comma(source, margin)?;
    }
    let board = matrix.finish().map_err(|error| error.at(source.place()))?;
    source.advance(1);
    check_nothing_is_left_out(source)?;
    Ok(board)
}

fn read_row(
    source: &mut Source,
    margin: &str,
    dead: Dead,
    cells: &mut Vec<u8>,
) -> Result<(), Error> {
    for prefix in ROW_PREFIXES {
        source.take(prefix)?;
    }
    let closer = open(source, margin, "a row")?;
    loop {
        take_plain_cells(source, cells)?;
        if !has_item(source, margin, closer, "inside a row")? {
            return Ok(());
        }
        let text = source.ahead()?;
        let drawn = quoted_symbol(text)
            .and_then(|symbol| Some((dead.cell(symbol)?, symbol.len_utf8() + 2)));
        let word = code::word(text);
        let Some((cell, length)) = drawn.or(code::cell(word).map(|cell| (cell, word.len()))) else {
            let cause = if text.starts_with(OPENERS) {
                "the brackets go too deep: the limit is two levels, rows and cells".into()
            } else {
                code::not_a_cell(text)
            };
            return Err(source.error(cause));
        };
        cells.push(cell);
        source.advance(length);
        skip_comma(source, margin)?;
    }
}

/// The one character between the quotes that begin `text`.
fn quoted_symbol(text: &str) -> Option<char> {
    let mut chars = text.chars();
    let (open, symbol, close) = (chars.next()?, chars.next()?, chars.next()?);
    (open == close && matches!(open, '"' | '\'')).then_some(symbol)
}

/// A short cut through `0,1,0,` and `0, 1, 0, `: nearly all of a large board.
fn take_plain_cells(source: &mut Source, cells: &mut Vec<u8>) -> Result<(), Error> {
    let text = source.ahead()?.as_bytes();
    let mut rest = text;
    while let [digit @ (b'0' | b'1'), b',', b' ', after @ ..]
    | [digit @ (b'0' | b'1'), b',', after @ ..] = rest
    {
        cells.push(digit - b'0');
        rest = after;
    }
    let taken = text.len() - rest.len();
    source.advance(taken);
    Ok(())
}

/// Takes an opening bracket, and gives the one that will close it.
fn open(source: &mut Source, margin: &str, what: &str) -> Result<u8, Error> {
    let closer = match skip_gaps(source, margin)? {
        Some(b'[') => b']',
        Some(b'{') => b'}',
        _ => {
            let cause = match source.ahead()? {
                text if text.starts_with("...") => code::not_a_cell(text),
                text => format!(
                    "expected `[` to open {what}, but found {}",
                    code::found(text)
                ),
            };
            return Err(source.error(cause));
        }
    };
    source.advance(1);
    Ok(closer)
}

/// Whether anything comes before `closer`.
fn has_item(source: &mut Source, margin: &str, closer: u8, within: &str) -> Result<bool, Error> {
    match skip_gaps(source, margin)? {
        Some(next) => Ok(next != closer),
        None => Err(source.error(format!("the text ends {within}"))),
    }
}

/// Commas are optional, because numpy prints none.
fn skip_comma(source: &mut Source, margin: &str) -> Result<(), Error> {
    if skip_gaps(source, margin)? == Some(b',') {
        source.advance(1);
    }
    Ok(())
}

/// What follows the matrix is ignored, unless it shows that one `]` too many
/// closed it early, or that it is part of a larger sum such as `[[0, 1]] * 3`.
fn check_nothing_is_left_out(source: &mut Source) -> Result<(), Error> {
    let text = source.ahead()?;
    let rest = text.trim_start_matches([' ', ',']);
    let below = rest.trim_ascii_start();
    let more_rows = |text: &str| {
        let row = text
            .strip_prefix("vec!")
            .unwrap_or(text)
            .strip_prefix(OPENERS);
        row.is_some_and(|row| code::cell(code::word(row.trim_start())).is_some())
    };
    let sum = rest.starts_with(['*', '+']) && !rest.starts_with("*/") && !rest.starts_with("**");
    if sum || rest.starts_with(']') || more_rows(below) {
        let (skipped, found) = (text.len() - below.len(), code::found(below));
        source.advance(skipped);
        return Err(source.error(format!("the matrix is closed, but {found} follows it")));
    }
    Ok(())
}
