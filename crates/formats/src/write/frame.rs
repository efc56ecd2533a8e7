//! A writer wants a rectangle, and the cells in it as bits, runs or a list. A
//! frame gives all three, whichever way the board is stored.

use std::borrow::Cow;
use std::io;

use crate::bitmap::ones;
use crate::limits::{check_area, check_live};
use crate::{Bitmap, Board, Bounds, Cell, Error};

/// A board's bounds, or an infinite board's bounding box.
pub(super) struct Frame<'a> {
    pub(super) bounds: Option<Bounds>,
    pub(super) corner: Cell,
    /// A box across all of `i64` is one too wide for a `u64`.
    pub(super) rows: u128,
    pub(super) cols: u128,
    cells: Cells<'a>,
}

enum Cells<'a> {
    Bits(&'a Bitmap),
    List(&'a [Cell]),
}

/// Live cells side by side, placed from the frame's corner.
pub(super) struct Run {
    pub(super) row: u64,
    pub(super) col: u64,
    pub(super) length: u64,
}

impl Board {
    /// The cells as bits, from the corner of the bounds or of the bounding box.
    /// Refused are a tree, and a rectangle past [`crate::MAX_AREA`].
    pub fn bitmap(&self) -> Result<Cow<'_, Bitmap>, Error> {
        Frame::of(self)?.bitmap()
    }
}

impl<'a> Frame<'a> {
    pub(super) fn of(board: &'a Board) -> Result<Self, Error> {
        match board {
            Board::Dense { bounds, bits } => Ok(Self::bounded(*bounds, Cells::Bits(bits))),
            Board::Sparse { bounds, live } => Ok(match bounds {
                Some(bounds) => Self::bounded(*bounds, Cells::List(live)),
                None => Self::around(live),
            }),
            Board::Tree { .. } => Err(Error::new("a macrocell tree must be expanded first")),
        }
    }

    fn bounded(bounds: Bounds, cells: Cells<'a>) -> Self {
        Self {
            bounds: Some(bounds),
            corner: (bounds.top, bounds.left),
            rows: bounds.rows as u128,
            cols: bounds.cols as u128,
            cells,
        }
    }

    fn around(live: &'a [Cell]) -> Self {
        let span = |along: fn(&Cell) -> i64| {
            let first = live.iter().map(along).min().unwrap_or(0);
            let last = live.iter().map(along).max().unwrap_or(0);
            (first, u128::from(last.abs_diff(first)) + 1)
        };
        let ((top, rows), (left, cols)) = (span(|cell| cell.0), span(|cell| cell.1));
        Self {
            bounds: None,
            corner: (top, left),
            rows,
            cols,
            cells: Cells::List(live),
        }
    }

    pub(super) fn bitmap(&self) -> Result<Cow<'a, Bitmap>, Error> {
        check_area(self.rows, self.cols)?;
        if let Cells::Bits(bits) = self.cells {
            return Ok(Cow::Borrowed(bits));
        }
        let mut bits = Bitmap::new(self.rows as usize, self.cols as usize);
        self.for_each_run(|Run { row, col, length }| {
            bits.set_run(row as usize, col as usize..(col + length) as usize);
            Ok(())
        })?;
        Ok(Cow::Owned(bits))
    }

    /// The live cells, at their absolute places.
    pub(super) fn list(&self) -> Result<Vec<Cell>, Error> {
        let (top, left) = self.corner;
        let place = |(row, col)| (top + row as i64, left + col as i64);
        match self.cells {
            Cells::Bits(bits) => {
                check_live(bits.population().into())?;
                Ok(bits.live().map(place).collect())
            }
            Cells::List(live) => Ok(live.to_vec()),
        }
    }

    /// Visits the runs in reading order.
    pub(super) fn for_each_run(
        &self,
        mut visit: impl FnMut(Run) -> io::Result<()>,
    ) -> io::Result<()> {
        let (top, left) = self.corner;
        match self.cells {
            Cells::Bits(bits) => {
                (0..bits.rows).try_for_each(|row| runs_in(row as u64, bits.row(row), &mut visit))
            }
            Cells::List(live) => {
                let mut runs = live.chunk_by(|a, b| a.0 == b.0 && a.1 + 1 == b.1);
                runs.try_for_each(|run| {
                    visit(Run {
                        row: run[0].0.abs_diff(top),
                        col: run[0].1.abs_diff(left),
                        length: run.len() as u64,
                    })
                })
            }
        }
    }
}

/// A run starts or ends wherever a cell differs from the one on its left, and a
/// shift finds 64 such places at once.
fn runs_in(
    row: u64,
    words: &[u64],
    visit: &mut impl FnMut(Run) -> io::Result<()>,
) -> io::Result<()> {
    let (mut start, mut carry) = (None, 0);
    // One more word of dead cells ends a run that reaches the edge.
    for (index, &word) in words.iter().chain(&[0]).enumerate() {
        for bit in ones(word ^ (word << 1 | carry)) {
            let here = (64 * index + bit) as u64;
            match start.take() {
                None => start = Some(here),
                Some(col) => {
                    let length = here - col;
                    visit(Run { row, col, length })?;
                }
            }
        }
        carry = word >> 63;
    }
    Ok(())
}
