//! Telling a title from the top of a picture or a grid. A row that is taken for
//! a title is lost without a word, so in doubt it goes to the reader.

use super::picture::{is_all_cells, width};
use super::symbols::{Dead, is_filler};

/// Where a board begins, if its first line to look like a row is at `offset`.
/// Any rows above that are all dashes, or in symbols that the reader will refuse.
pub(super) fn top_row(text: &str, offset: usize, dead: Dead) -> usize {
    let cols = text[offset..].lines().next().map_or(0, width);
    let lines = text[..offset].lines().map(str::trim_ascii).rev();
    let mut lines = lines.filter(|line| !line.is_empty()).peekable();
    let mut top = offset;
    while let Some(line) = lines.next() {
        let title = lines.peek().copied().unwrap_or_default();
        if width(line) != cols || has_words(line) || underlines(line, title, dead) {
            break;
        }
        top = line.as_ptr().addr() - text.as_ptr().addr();
    }
    top
}

/// Whether `line` has a number, or two different letters.
fn has_words(line: &str) -> bool {
    let mut letters = line.chars().filter(|c| c.is_alphabetic());
    let first = letters.next();
    line.contains(char::is_numeric) || letters.any(|letter| Some(letter) != first)
}

/// Whether `line` is exactly as long as `title`, and no row of dead cells.
fn underlines(line: &str, title: &str, dead: Dead) -> bool {
    let is_ruling = line
        .chars()
        .all(|c| "-=".contains(c) && dead.cell(c).is_none());
    is_ruling && has_words(title) && line.len() == title.chars().count()
}

/// Whether `line` only gives the size of the rows `below` it, as `3 5` does.
/// They can be counted only if the text `is_whole`.
pub(super) fn is_size<'a>(
    line: &str,
    mut below: impl Iterator<Item = &'a str>,
    is_whole: bool,
) -> bool {
    let words = line.split([' ', ',', 'x']).filter(|word| !word.is_empty());
    let sides: Vec<_> = words.map(str::parse::<usize>).collect();
    let [Ok(one), Ok(other)] = sides[..] else {
        return false;
    };
    let Some(first) = below.next().map(|row| row.replace(',', "")) else {
        return false;
    };
    let (height, width) = (1 + below.count(), width(&first));
    let is_digits = first.chars().all(|c| "01".contains(c) || is_filler(c))
        && width > 2
        && !line.chars().all(|c| "01 ,".contains(c));
    let fits = |rows, cols| cols == width && (rows == height || !is_whole);
    (is_digits || is_all_cells(&first)) && (fits(one, other) || fits(other, one))
}
