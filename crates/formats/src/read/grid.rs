//! A row of digits is either run together or has one kind of separator
//! throughout. Anything between the two is refused, since `010 001` might be
//! one row or two.
//!
//! ```text
//!   010      0 1 0      0;1;0      "0","1","0"      | 0 | 1 | 0 |      [0, 1, 0]
//! ```

use super::code;
use crate::error::{Error, quoted};
use crate::text::Line;

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|')
}

/// Whether `line` is meant as a row, even if it is not a sound one.
pub(super) fn looks_like_row(line: &str) -> bool {
    let row = code::prefix(unwrapped(line), 256);
    let fields = || {
        let fields = row.split(|c| is_separator(c) || c == '/');
        let fields = fields.map(|field| field.trim_matches(['"', '\'']));
        fields.filter(|field| !field.is_empty())
    };
    let is_number = |field: &str| field.parse::<f64>().is_ok() && !field.contains(['n', 'N']);
    let is_word = |field: &&str| field.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_cell = |field: &str| is_run(field) || code::cell(field).is_some();

    let Some(first) = fields().next() else {
        return false;
    };
    if !code::margin(row).is_empty() {
        return false;
    }
    if is_cell(first) {
        // But not "1 glider".
        return fields().nth(1).filter(is_word).is_none_or(is_cell);
    }
    let chars = || fields().flat_map(str::chars);
    let mostly_cells = 2 * chars().filter(|c| matches!(c, '0' | '1')).count() > chars().count();
    fields().all(is_number) || (mostly_cells && !fields().any(|field| is_word(&field)))
}

/// Whether `row` is digits followed by a `#` comment.
pub(super) fn ends_in_comment(row: &str) -> bool {
    let cells = row.split_once('#').map(|(cells, _)| cells);
    cells.is_some_and(|cells| cells.contains(char::is_alphanumeric) && looks_like_row(cells))
}

pub(super) fn parse_row(line: &Line, row: &str, cells: &mut Vec<u8>) -> Result<(), Error> {
    let run = if is_run(row) {
        row
    } else {
        let row = unwrapped(row);
        if is_ruling(row) {
            return Ok(());
        }
        let unquoted = row.trim_matches(['"', '\'']);
        if !is_run(unquoted) {
            return parse_separated(line, row, cells);
        }
        unquoted
    };
    cells.extend(run.bytes().map(|digit| digit - b'0'));
    Ok(())
}

/// `row` without a comment after it, or the punctuation around it.
fn unwrapped(row: &str) -> &str {
    let row = row.split_once('#').map_or(row, |(row, _)| row);
    let row = row.trim_matches(is_separator);
    let inside = |open, close| row.strip_prefix(open)?.strip_suffix(close);
    let inside = inside('[', ']').or_else(|| inside('{', '}'));
    inside.unwrap_or(row).trim_matches(is_separator)
}

fn is_run(text: &str) -> bool {
    // With no early exit, this compiles to vector instructions.
    let stray_bits = text.bytes().fold(0, |bits, byte| bits | (byte ^ b'0'));
    stray_bits <= 1 && !text.is_empty()
}

/// The lines of a table, such as `---|---`.
fn is_ruling(row: &str) -> bool {
    row.is_empty() || (row.contains("--") && row.chars().all(|c| "-+:| ".contains(c)))
}

fn parse_separated(line: &Line, row: &str, cells: &mut Vec<u8>) -> Result<(), Error> {
    let mut rest = row;
    let mut separator = None;
    loop {
        let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        cells.push(code::cell(word).ok_or_else(|| not_a_cell(line, row, word))?);
        if after.is_empty() {
            return Ok(());
        }

        rest = after.trim_start_matches(is_separator);
        let gap = &after[..after.len() - rest.len()];
        let mark = gap.trim_ascii();
        if mark.len() > 1 {
            return Err(line.error(gap, format!("a cell is missing from {}", quoted(gap))));
        }
        if *separator.get_or_insert(mark) != mark {
            let cause = "this row mixes separators; put a line end or `/` between rows";
            return Err(line.error(gap, cause));
        }
        rest = take_plain_cells(rest, gap, cells);
    }
}

/// A short cut through `0,1,0,`: nearly all of a large board.
fn take_plain_cells<'a>(text: &'a str, gap: &str, cells: &mut Vec<u8>) -> &'a str {
    let mut rest = text.as_bytes();
    if let [gap] = gap.as_bytes() {
        while let [digit @ (b'0' | b'1'), between, b'0' | b'1', ..] = rest
            && between == gap
        {
            cells.push(digit - b'0');
            rest = &rest[2..];
        }
    }
    &text[text.len() - rest.len()..]
}

fn not_a_cell(line: &Line, row: &str, word: &str) -> Error {
    // In `01x0`, the fault is one character.
    let stray = word.trim_start_matches(['0', '1']);
    let fault = match stray.chars().next() {
        Some(c) if word == row && c != '.' => &stray[..c.len_utf8()],
        _ => word,
    };
    let fields = row.split(is_separator).filter(|field| !field.is_empty());
    let whole_numbers: Vec<_> = fields.take(3).map(|it| it.parse::<i64>().is_ok()).collect();
    let advice = if word.len() > 1 && is_run(word) {
        "; put a line end or `/` between rows"
    } else if whole_numbers == [true, true] {
        "; for coordinates, use `--from life106` (x y) or `--from pairs` (row col)"
    } else {
        ""
    };
    let cause = match code::word(fault) {
        "..." => code::not_a_cell(fault),
        _ => format!("the value {} is not a cell: 0 or 1", quoted(fault)),
    };
    line.error(fault, cause + advice)
}
