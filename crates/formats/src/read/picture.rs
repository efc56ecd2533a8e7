//! A picture draws each cell as one character. Spaces only spread it out.
//!
//! ```text
//!   .#.      . O .      .*./..*/***
//!   ..#      . . O
//!   ###      O O O
//! ```
//!
//! The catch is that `#` and `*` also start comments.

use super::{code, life};
use crate::error::{Error, quoted};
use crate::text::Line;

/// The cell that a character draws.
pub(super) fn cell(glyph: char) -> Option<u8> {
    match glyph {
        '.' | '·' | '□' | '⬜' => Some(0),
        '#' | 'O' | 'o' | '*' | 'X' | 'x' | '█' | '■' | '⬛' => Some(1),
        _ => None,
    }
}

pub(super) fn not_a_cell(line: &Line, at: &str, glyph: char) -> Error {
    let cause = format!(
        "{} is not a cell: `.` is dead, and `#`, `O`, `*` or `X` is live",
        quoted(&glyph.to_string())
    );
    line.error(at, cause)
}

/// Whether `line` is meant as a row, even if it is not a sound one.
pub(super) fn looks_like_row(line: &str) -> bool {
    let line = code::prefix(line, 256);
    let glyphs = line.chars().filter(|c| !matches!(c, ' ' | '\t' | '/'));
    let (cells, strays): (Vec<_>, Vec<_>) = glyphs.partition(|&it| cell(it).is_some());
    if cells.is_empty() || line.starts_with(['/', '!']) || line.contains('$') || is_remark(line) {
        return false;
    }
    // `**Bold**` and `### Heading ###` have several strays and no dead cells.
    let has_slip = cells.len() > strays.len() && (strays.len() == 1 || line.contains('.'));
    let is_foreign = strays.iter().all(|&it| "_-@".contains(it)) && !line.starts_with('#');
    strays.is_empty() || is_foreign || (has_slip && !life::is_comment(line))
}

/// Whether `line` would do as part of a comment's frame: `###` or `*`.
pub(super) fn could_be_decoration(line: &str) -> bool {
    line.bytes().all(|byte| byte == b'#') || line.bytes().all(|byte| byte == b'*')
}

/// `# some words`, as opposed to `# . #`.
fn is_remark(line: &str) -> bool {
    let is_letter = |c: &char| c.is_alphanumeric() && cell(*c).is_none();
    line.starts_with("# ") && line.chars().filter(is_letter).count() > 1
}

pub(super) fn parse_row(line: &Line, row: &str, cells: &mut Vec<u8>) -> Result<(), Error> {
    if is_remark(row) {
        return Ok(());
    }
    for (at, glyph) in row.char_indices() {
        match cell(glyph) {
            Some(cell) => cells.push(cell),
            None if glyph.is_ascii_whitespace() => {}
            None => return Err(not_a_cell(line, &row[at..], glyph)),
        }
    }
    Ok(())
}
