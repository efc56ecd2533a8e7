//! Sort the leaves in Z-order, and every square of the tree is one run of the
//! list, with its four quarters in turn. Building the tree is splitting runs.
//!
//! ```text
//!    0  1 |  4  5
//!    2  3 |  6  7        A leaf's number is the bits of its row and its
//!   ------+------        column, interleaved. Each pair of bits picks a
//!    8  9 | 12 13        quarter.
//!   10 11 | 14 15
//! ```

use rustc_hash::FxHashMap;

use crate::leaf::{self, Leaf};
use crate::store::{LOWEST_BRANCH, Square, Store};
use crate::table::{EMPTY, Id};
use crate::{Cell, Error, Universe};

/// A leaf, and its number in Z-order.
type Tile = (u128, Id);

impl Universe {
    /// The universe with these live cells. They may come in any order, and
    /// more than once.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] if the tree exceeds
    /// [the default cap](Self::DEFAULT_MEMORY_CAP).
    pub fn from_cells(cells: &[Cell]) -> Result<Self, Error> {
        let top_left = |a: Cell, b: Cell| (a.0.min(b.0), a.1.min(b.1));
        let corner = cells.iter().copied().reduce(top_left).unwrap_or_default();

        let mut store = Store::new(Self::DEFAULT_MEMORY_CAP);
        let mut tiles: Vec<Tile> = gather_leaves(cells, corner)
            .map(|(place, leaf)| (z_order(place), store.add_leaf(leaf)))
            .collect();
        tiles.sort_unstable();

        let last = tiles.last().map_or(0, |&(number, _)| number);
        let bit_pairs = (u128::BITS - last.leading_zeros()).div_ceil(2) as u8;
        let level = LOWEST_BRANCH.max(leaf::LEVEL + bit_pairs);
        store.open_level(level);
        let id = build(&mut store, level, &tiles)?;
        Ok(Self::new(store, Square { level, id }, corner))
    }
}

/// Each leaf that has a live cell, placed as (leaves down, leaves across).
fn gather_leaves(cells: &[Cell], corner: Cell) -> impl Iterator<Item = ((u64, u64), Leaf)> {
    const SIDE: u64 = leaf::SIDE as u64;
    let offset = |&(row, col): &Cell| (row.abs_diff(corner.0), col.abs_diff(corner.1));
    let place = |cell: &Cell| (offset(cell).0 / SIDE, offset(cell).1 / SIDE);

    let mut leaves = FxHashMap::<_, Leaf>::default();
    // Cells usually come row by row, so one look-up serves several.
    for run in cells.chunk_by(|a, b| place(a) == place(b)) {
        let leaf = leaves.entry(place(&run[0])).or_default();
        for (row, col) in run.iter().map(offset) {
            *leaf.row_mut((row % SIDE) as usize) |= 1 << (col % SIDE);
        }
    }
    leaves.into_iter()
}

fn z_order((down, across): (u64, u64)) -> u128 {
    spread(down) << 1 | spread(across)
}

/// Moves bit n to bit 2n.
fn spread(number: u64) -> u128 {
    let bits = 0..u64::BITS - number.leading_zeros();
    bits.map(|bit| u128::from(number >> bit & 1) << (2 * bit))
        .sum()
}

/// The square at `level` that holds exactly `tiles`.
fn build(store: &mut Store, level: u8, mut tiles: &[Tile]) -> Result<Id, Error> {
    match tiles {
        _ if store.is_full() => return Err(Error::OutOfMemory { cap: store.cap }),
        [] => return Ok(EMPTY),
        [(_, id)] if level == leaf::LEVEL => return Ok(*id),
        _ => {}
    }
    let quarter_of = |&(number, _): &Tile| (number >> (2 * (level - LOWEST_BRANCH))) as usize % 4;
    let mut quarters = [EMPTY; 4];
    while let Some(quarter) = tiles.first().map(quarter_of) {
        let (run, later) =
            tiles.split_at(tiles.partition_point(|tile| quarter_of(tile) == quarter));
        quarters[quarter] = build(store, level - 1, run)?;
        tiles = later;
    }
    Ok(store.join(level, quarters))
}
