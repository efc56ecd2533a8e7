//! The lines above RLE's runs say which grid they are on, and where they start.
//!
//! ```text
//!   #CXRLE Pos=-10,20                        the corner, as x,y
//!   #N Glider                                a comment, like #C, #O, #P and #R
//!   x = 3, y = 3, rule = B3/S23:T64,48       the size is only advisory
//! ```

use super::rule::{self, Rule};
use super::{code, life};
use crate::text::{Line, Source};
use crate::{Cell, Error};

#[derive(Default)]
pub(super) struct Header {
    pub(super) rule: Rule,
    position: Option<Cell>,
    /// As in Golly, `#CXRLE` counts only above every other line.
    has_other_lines: bool,
    rows: usize,
    cols: usize,
}

/// Whether `line` is one that only RLE has.
pub(super) fn is_signature(line: &str) -> bool {
    is_size(line)
        || is_rule(line)
        || line.starts_with("#CXRLE")
        || life::named_rule(line, "#r").is_some()
}

/// `x = 3, y = 3`, and not a program's `x = [[0, 1]]` or `x = 3`.
fn is_size(line: &str) -> bool {
    let width = value_of(line, "x").filter(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    width.is_some() && line.starts_with(['x', 'X']) && value_of(line, "y").is_some()
}

/// A rule must be checked even if the size before it is mangled or missing.
fn is_rule(line: &str) -> bool {
    let begins_well = line.starts_with(['x', 'X']) || code::strip_word(line, "rule").is_some();
    begins_well && value_of(line, "rule").is_some()
}

/// All that follows `key =` in `line`.
fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.match_indices('=').find_map(|(at, _)| {
        let before = line[..at].trim_ascii_end();
        let name = before.get(before.len().checked_sub(key.len())?..)?;
        let value = line[at + 1..].trim_ascii_start();
        name.eq_ignore_ascii_case(key).then_some(value)
    })
}

impl Header {
    /// Reads up to the first run.
    pub(super) fn read(source: &mut Source) -> Result<Self, Error> {
        let mut header = Self::default();
        loop {
            let next = source.ahead()?.trim_start_matches([' ', '\t']);
            let is_size = next.starts_with(['x', 'X'])
                && next.lines().next().is_some_and(|line| line.contains('='));
            let is_header = is_size
                || next.starts_with(['#', '\n'])
                || code::strip_word(next, "rule").is_some();
            if !is_header {
                return Ok(header);
            }
            if let Some(line) = source.line()? {
                header.take_in(&line)?;
            }
        }
    }

    /// Where the first run starts, as Golly has it: where it is told, or else
    /// centred on a bounded grid, or in the grid's corner if it will not fit.
    pub(super) fn corner(&self) -> Cell {
        let fits = |length, room| (1..=room).contains(&length);
        match (self.position, self.rule.grid) {
            (Some(position), _) => position,
            (None, None) => (0, 0),
            (None, Some(grid)) if fits(self.rows, grid.rows) && fits(self.cols, grid.cols) => {
                (rule::centred(self.rows), rule::centred(self.cols))
            }
            (None, Some(grid)) => (grid.top, grid.left),
        }
    }

    fn take_in(&mut self, line: &Line) -> Result<(), Error> {
        let text = line.text;
        self.has_other_lines |= !text.is_empty() && !text.starts_with("#CXRLE");
        if text.starts_with("#CXRLE") {
            if let Some(value) = value_of(text, "Pos").filter(|_| !self.has_other_lines) {
                self.position = Some(life::point(line, before_next_key(value))?);
            }
        } else if let Some(name) = life::named_rule(text, "#r") {
            self.set_rule(line, name)?;
        } else if !text.is_empty() && !text.starts_with('#') {
            self.take_in_size(line)?;
        }
        Ok(())
    }

    fn take_in_size(&mut self, line: &Line) -> Result<(), Error> {
        // Runs on this line would be lost, so they are an error.
        if !line.text.contains('=') || line.text.contains(['$', '!']) {
            let cause = "expected a header such as `x = 3, y = 3`, on a line of its own";
            return Err(line.error(line.text, cause));
        }
        let side = |key| code::word(value_of(line.text, key)?).parse().ok();
        self.cols = side("x").unwrap_or(self.cols);
        self.rows = side("y").unwrap_or(self.rows);
        match value_of(line.text, "rule") {
            Some(value) => self.set_rule(line, before_next_key(value)),
            None => Ok(()),
        }
    }

    fn set_rule(&mut self, line: &Line, name: &str) -> Result<(), Error> {
        self.rule = rule::parse(name).map_err(|error| error.at(line.place_of(name)))?;
        Ok(())
    }
}

/// A value may hold commas and spaces, so it ends only at the next `key =`.
fn before_next_key(value: &str) -> &str {
    let value = match value.split_once('=') {
        Some((before, _)) => before.trim_end().trim_end_matches(char::is_alphabetic),
        None => value,
    };
    value.trim_end_matches([' ', '\t', ','])
}
