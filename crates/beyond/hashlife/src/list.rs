//! Walk the tree a strip at a time, and the cells come out in reading order,
//! with no sorting. A strip is the squares that lie side by side in the same
//! rows. It splits into an upper and a lower strip, of half the height.
//!
//! ```text
//!   +-------+       +-------+           | a | b |       | e | f |    first
//!   | a   b |       | e   f |     ->
//!   | c   d |       | g   h |           | c | d |       | g | h |    second
//!   +-------+       +-------+
//! ```
//!
//! Squares that are empty, or outside the window, drop out on the way down.

use std::ops::RangeInclusive;

use crate::leaf;
use crate::store::Store;
use crate::table::{EMPTY, Id};
use crate::{Cell, Error, Universe};

impl Universe {
    /// Every live cell, in reading order. Each takes 16 bytes, so look at the
    /// [`population`](Self::population) first.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if a live cell lies outside the `i64` range, and
    /// [`Error::TooManyToList`] if the list cannot be allocated.
    pub fn cells(&self) -> Result<Vec<Cell>, Error> {
        let Some((top_left, bottom_right)) = self.bounding_box()? else {
            return Ok(Vec::new());
        };
        let population = self.population();
        let mut cells = Vec::new();
        cells
            .try_reserve_exact(population.try_into().unwrap_or(usize::MAX))
            .map_err(|_| Error::TooManyToList { population })?;
        Ok(self.list(top_left, bottom_right, cells))
    }

    /// The live cells in a window, in reading order. Both corners are inside
    /// the window. The rest of the pattern is not visited.
    pub fn cells_within(&self, top_left: Cell, bottom_right: Cell) -> Vec<Cell> {
        self.list(top_left, bottom_right, Vec::new())
    }

    fn list(&self, top_left: Cell, bottom_right: Cell, cells: Vec<Cell>) -> Vec<Cell> {
        let mut walk = Walk {
            store: &self.store,
            rows: top_left.0.into()..=bottom_right.0.into(),
            cols: top_left.1.into()..=bottom_right.1.into(),
            cells,
        };
        let root = self.root;
        walk.strip(
            root.square.level,
            root.top,
            vec![(root.left, root.square.id)],
        );
        walk.cells
    }
}

struct Walk<'a> {
    store: &'a Store,
    rows: RangeInclusive<i128>,
    cols: RangeInclusive<i128>,
    cells: Vec<Cell>,
}

impl Walk<'_> {
    /// `squares` run from left to right, each with its first column.
    fn strip(&mut self, level: u8, top: i128, mut squares: Vec<(i128, Id)>) {
        let side = 1 << level;
        squares.retain(|&(left, id)| id != EMPTY && overlaps(&self.cols, left, side));
        if squares.is_empty() || !overlaps(&self.rows, top, side) {
            return;
        }
        if level == leaf::LEVEL {
            return self.leaves(top, &squares);
        }
        let half = side / 2;
        let (mut upper, mut lower) = (Vec::new(), Vec::new());
        for (left, id) in squares {
            let [nw, ne, sw, se] = self.store.quarters(level, id);
            upper.extend([(left, nw), (left + half, ne)]);
            lower.extend([(left, sw), (left + half, se)]);
        }
        self.strip(level - 1, top, upper);
        self.strip(level - 1, top + half, lower);
    }

    fn leaves(&mut self, top: i128, leaves: &[(i128, Id)]) {
        let rows = (top..).zip(0..leaf::SIDE);
        for (row, row_in_leaf) in rows.filter(|(row, _)| self.rows.contains(row)) {
            for &(left, id) in leaves {
                let live = leaf::live_columns(self.store.leaf(id).row(row_in_leaf));
                let cols = live.map(|col| left + i128::from(col));
                for col in cols.filter(|col| self.cols.contains(col)) {
                    // The window's corners fit an `i64`, so all inside it do.
                    self.cells.push((row as i64, col as i64));
                }
            }
        }
    }
}

fn overlaps(window: &RangeInclusive<i128>, first: i128, length: i128) -> bool {
    first.max(*window.start()) <= (first + length - 1).min(*window.end())
}
