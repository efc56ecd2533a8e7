//! Sort the cells by their leaves in Z-order, and every square of the tree is
//! one run of the list, with its four quarters in turn. Building the tree is
//! then splitting runs.
//!
//! ```text
//!    0  1 |  4  5
//!    2  3 |  6  7        A leaf's number is the bits of its row and its
//!   ------+------        column, interleaved. Each pair of bits picks a
//!    8  9 | 12 13        quarter.
//!   10 11 | 14 15
//! ```

use crate::leaf::{self, Leaf};
use crate::store::{LOWEST_BRANCH, Square, Store};
use crate::table::{EMPTY, Id};
use crate::{Cell, Error, Universe};

/// Some of the live cells in one row of one leaf.
struct Piece {
    leaf_number: u128,
    row: usize,
    cells: u16,
}

impl Universe {
    /// The universe with these live cells. They may come in any order, and
    /// more than once.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] if the tree exceeds the default cap of 2 GiB.
    pub fn from_cells(cells: &[Cell]) -> Result<Self, Error> {
        let top_left = |one: Cell, other: Cell| (one.0.min(other.0), one.1.min(other.1));
        let corner = cells.iter().copied().reduce(top_left).unwrap_or_default();
        let mut pieces = pieces(cells, corner);
        pieces.sort_unstable_by_key(|piece| piece.leaf_number);

        let last = pieces.last().map_or(0, |piece| piece.leaf_number);
        let bit_pairs = (u128::BITS - last.leading_zeros()).div_ceil(2) as u8;
        let level = LOWEST_BRANCH.max(leaf::LEVEL + bit_pairs);

        let mut store = Store::new(Self::DEFAULT_MEMORY_CAP);
        store.open_level(level);
        let id = build(&mut store, level, &pieces)?;
        Ok(Self::new(store, Square { level, id }, corner))
    }
}

/// Cells usually come row by row, so merging them leaves far less to sort.
fn pieces(cells: &[Cell], (top, left): Cell) -> Vec<Piece> {
    const SIDE: u64 = leaf::SIDE as u64;
    let place = |&(row, col): &Cell| (row.abs_diff(top), col.abs_diff(left) / SIDE);
    let bit = |&(_, col): &Cell| 1 << (col.abs_diff(left) % SIDE);
    let piece = |run: &[Cell]| {
        let (row, leaves_across) = place(&run[0]);
        Piece {
            leaf_number: spread(row / SIDE) << 1 | spread(leaves_across),
            row: (row % SIDE) as usize,
            cells: run.iter().fold(0, |cells, cell| cells | bit(cell)),
        }
    };
    let runs = cells.chunk_by(|one, next| place(one) == place(next));
    runs.map(piece).collect()
}

/// Moves bit n to bit 2n: pulls the halves apart, then their halves, and so on.
fn spread(number: u64) -> u128 {
    let mut bits = u128::from(number);
    for width in [32, 16, 8, 4, 2, 1] {
        // Runs of `width` ones and `width` zeros, such as 0x0f0f...0f for 4.
        let stripes = u128::MAX / ((1 << width) + 1);
        bits = (bits | bits << width) & stripes;
    }
    bits
}

/// The square at `level` that holds exactly `pieces`.
fn build(store: &mut Store, level: u8, pieces: &[Piece]) -> Result<Id, Error> {
    if store.is_full() {
        return Err(Error::OutOfMemory { cap: store.cap });
    }
    if level == leaf::LEVEL {
        let mut leaf = Leaf::default();
        for piece in pieces {
            *leaf.row_mut(piece.row) |= piece.cells;
        }
        return Ok(store.add_leaf(leaf));
    }
    let lower_bits = 2 * (level - LOWEST_BRANCH);
    let quarter = |piece: &Piece| (piece.leaf_number >> lower_bits) as usize % 4;
    let mut quarters = [EMPTY; 4];
    for run in pieces.chunk_by(|one, next| quarter(one) == quarter(next)) {
        quarters[quarter(&run[0])] = build(store, level - 1, run)?;
    }
    Ok(store.join(level, quarters))
}
