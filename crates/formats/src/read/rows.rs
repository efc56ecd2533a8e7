//! Rows of digits and pictures are laid out alike: a row on each line, or with
//! `/` between rows when typed on one. Only the spelling of a row differs.
//!
//! The same reader fills a whole board and feeds a stream, so the two accept
//! the same text and fail in the same words.

use std::{io, iter};

use memchr::memchr;

use super::detect::Start;
use super::matrix::{Matrix, Shape, no_rows};
use super::{code, grid, picture};
use crate::text::Source;
use crate::{Board, Error, Format};

/// Rows of 0 and 1, read as they are asked for, so there may be any number.
///
/// Bad text gives an [`io::ErrorKind::InvalidData`] error that wraps an
/// [`Error`]. Any error is the last item.
pub type Rows<'a> = Box<dyn Iterator<Item = io::Result<Vec<u8>>> + 'a>;

pub(super) struct RowReader {
    start: Start,
    shape: Shape,
    /// The rows of the latest line, end to end.
    cells: Vec<u8>,
    /// How many of `cells` have been handed out.
    taken: usize,
}

impl RowReader {
    pub(super) fn new(start: Start) -> Self {
        Self {
            start,
            shape: Shape::default(),
            cells: Vec::new(),
            taken: 0,
        }
    }

    pub(super) fn read_all(mut self, source: &mut Source) -> Result<Board, Error> {
        let mut matrix = Matrix::default();
        while let Some(row) = self.next(source)? {
            matrix.push(row).map_err(|it| it.at(source.place()))?;
        }
        matrix.finish()
    }

    pub(super) fn stream(mut self, mut source: Source<'_>) -> Rows<'_> {
        let mut has_ended = false;
        Box::new(iter::from_fn(move || {
            if has_ended {
                return None;
            }
            let failure = match self.next(&mut source) {
                Ok(Some(row)) => return Some(Ok(row.to_vec())),
                Ok(None) => source.input.verify().err(),
                Err(error) => Some(error),
            };
            has_ended = true;
            failure.map(|error| Err(error.into()))
        }))
    }

    fn next(&mut self, source: &mut Source) -> Result<Option<&[u8]>, Error> {
        while self.taken == self.cells.len() {
            if !self.read_line(source)? {
                return match self.shape.rows {
                    0 => Err(no_rows()),
                    _ => Ok(None),
                };
            }
        }
        source.found_cells();
        let row = &self.cells[self.taken..][..self.shape.cols];
        self.taken += row.len();
        Ok(Some(row))
    }

    /// Replaces `cells` with those of the next line, unless the board has ended.
    fn read_line(&mut self, source: &mut Source) -> Result<bool, Error> {
        self.cells.clear();
        self.taken = 0;
        let Some(line) = source.line()? else {
            return Ok(false);
        };
        let margin = self.start.margin;
        let text = line.text.strip_prefix(margin).unwrap_or(line.text);
        let text = text.trim_ascii_start();
        if code::is_answer(text) {
            return Ok(false);
        }
        if text.is_empty() || text.starts_with("```") {
            return Ok(true);
        }

        let mut rest = text;
        loop {
            let (row, after) = match memchr(b'/', rest.as_bytes()) {
                Some(slash) => (&rest[..slash], &rest[slash + 1..]),
                None => (rest, ""),
            };
            let before = self.cells.len();
            // A comment or a table's ruling adds no cells.
            match self.start.format {
                Format::Grid => grid::parse_row(&line, row.trim_ascii(), &mut self.cells),
                _ => picture::parse_row(self.start.dead, &line, row.trim_ascii(), &mut self.cells),
            }?;
            if self.cells.len() > before {
                let admitted = self.shape.admit(self.cells.len() - before);
                admitted.map_err(|error| error.at(line.place_of(row)))?;
            }
            let in_comment = self.cells.len() == before || grid::ends_in_comment(row);
            if in_comment || after.is_empty() || after.starts_with('/') {
                return Ok(true);
            }
            rest = after;
        }
    }
}
