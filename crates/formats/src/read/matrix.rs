//! A matrix arrives a row at a time. [`Shape`] holds the rows to one width, and
//! [`Matrix`] packs them into bits. They are apart because a stream of rows
//! needs the first without the second.

use crate::limits::check_area;
use crate::{Bitmap, Board, Bounds, Error};

#[derive(Default)]
pub(super) struct Shape {
    pub(super) rows: u64,
    pub(super) cols: usize,
}

impl Shape {
    /// Counts in one more row, if it has the right width.
    pub(super) fn admit(&mut self, cols: usize) -> Result<(), Error> {
        self.rows += 1;
        if self.rows == 1 {
            self.cols = cols;
        }
        let (row, first) = (self.rows, self.cols);
        let cause = match cols {
            0 => format!("row {row} has no cells"),
            _ if cols == first => return Ok(()),
            1 => format!("row {row} has 1 cell, the first has {first}"),
            _ => format!("row {row} has {cols} cells, the first has {first}"),
        };
        Err(Error::new(cause))
    }
}

#[derive(Default)]
pub(super) struct Matrix {
    rows: usize,
    cols: usize,
    words: Vec<u64>,
}

impl Matrix {
    /// Adds a row of 0s and 1s that a [`Shape`] has admitted.
    pub(super) fn push(&mut self, cells: &[u8]) -> Result<(), Error> {
        (self.rows, self.cols) = (self.rows + 1, cells.len());
        check_area(self.rows as u128, self.cols as u128)?;
        self.words.extend(cells.chunks(64).map(pack));
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Board, Error> {
        let Self { rows, cols, words } = self;
        if rows == 0 {
            return Err(no_rows());
        }
        let bounds = Bounds {
            rows,
            cols,
            ..Bounds::default()
        };
        let bits = Bitmap::from_words(rows, cols, words);
        Ok(Board::Dense { bounds, bits })
    }
}

pub(super) fn no_rows() -> Error {
    Error::new("there is no board: the matrix has no rows")
}

/// Up to 64 cells as a word, the first in the lowest bit.
fn pack(cells: &[u8]) -> u64 {
    let bits = cells.iter().enumerate();
    bits.fold(0, |word, (bit, &cell)| word | u64::from(cell) << bit)
}
