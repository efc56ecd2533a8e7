//! A picture draws each cell as one character. Spaces only spread it out.
//!
//! ```text
//!   .#.      . O .      .*./..*/***
//!   ..#      . . O
//!   ###      O O O
//! ```
//!
//! The difficulty is that `#` and `*` also start comments.

use super::code;
use super::symbols::{Dead, is_filler, not_a_cell};
use crate::error::Error;
use crate::text::Line;

fn cell(symbol: char) -> Option<u8> {
    Dead::Dots.cell(symbol)
}

/// Whether `line` has nothing but symbols for cells.
pub(super) fn is_all_cells(line: &str) -> bool {
    line.chars()
        .all(|c| Dead::Dashes.cell(c).is_some() || is_filler(c) || c == '/')
}

/// How many cells `line` draws, if it is a row.
pub(super) fn width(line: &str) -> usize {
    line.chars().filter(|&c| !is_filler(c)).count()
}

/// Whether `line` is meant as a row, even if it is not a sound one.
pub(super) fn looks_like_row(line: &str) -> bool {
    let line = code::prefix(line, 256);
    let glyphs = line.chars().filter(|&c| !is_filler(c) && c != '/');
    let (cells, strays): (Vec<_>, Vec<_>) = glyphs.partition(|&it| cell(it).is_some());
    if cells.is_empty() || line.starts_with(['/', '!']) || line.contains('$') || is_remark(line) {
        return false;
    }
    // `**Bold**` and `### Heading ###` have several strays and no dead cells.
    let has_slip = cells.len() > strays.len() && (strays.len() == 1 || line.contains('.'));
    let is_banner = line.starts_with('#') && cells.len() <= 2 && strays.len() > 8;
    let has_dashes = strays.iter().all(|&it| "_-".contains(it)) && !is_banner;
    strays.is_empty() || has_dashes || (has_slip && !code::is_life_comment(line))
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

pub(super) fn parse_row(
    dead: Dead,
    line: &Line,
    row: &str,
    cells: &mut Vec<u8>,
) -> Result<(), Error> {
    if is_remark(row) {
        return Ok(());
    }
    for (at, glyph) in row.char_indices() {
        match dead.cell(glyph) {
            Some(cell) => cells.push(cell),
            None if is_filler(glyph) => {}
            None => return Err(not_a_cell(line, &row[at..], glyph)),
        }
    }
    Ok(())
}
