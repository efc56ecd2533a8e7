//! The tree stops at 16 x 16. Below that, bits are cheaper than nodes: a row is
//! a `u16`, with column 0 in its lowest bit.
//!
//! The rows are dealt into four bands, like cards, so that a row's neighbours
//! are at the same place in the bands on either side. `brute_force.rs` can then
//! work on a whole band at once.
//!
//! ```text
//!   band 0:  rows  0  4   8  12
//!   band 1:  rows  1  5   9  13
//!   band 2:  rows  2  6  10  14
//!   band 3:  rows  3  7  11  15
//! ```

use std::hash::{Hash, Hasher};
use std::iter;

pub(crate) const LEVEL: u8 = 4;
pub(crate) const SIDE: usize = 1 << LEVEL;
pub(crate) const BANDS: usize = 4;

/// A square of 16 x 16 cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Leaf {
    pub(crate) bands: [[u16; SIDE / BANDS]; BANDS],
}

impl Leaf {
    pub(crate) fn row(&self, row: usize) -> u16 {
        self.bands[row % BANDS][row / BANDS]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut u16 {
        &mut self.bands[row % BANDS][row / BANDS]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = u16> {
        (0..SIDE).map(|row| self.row(row))
    }
}

/// The columns of a row's live cells, from left to right.
pub(crate) fn live_columns(mut row: u16) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let col = (row != 0).then(|| row.trailing_zeros())?;
        row ^= 1 << col;
        Some(col)
    })
}

/// One slice hashes faster than four.
impl Hash for Leaf {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        u16::hash_slice(self.bands.as_flattened(), state);
    }
}
