//! Turn the counting round. Instead of every cell looking for live neighbours,
//! every live cell adds one to the tally of each neighbour.
//!
//! ```text
//!   live         tally         selected
//!   . . .        2 3 2         . # .       a tally of 3,
//!   # # #   ->   1 2 1    ->   . # .       or of 2 if live now
//!   . . .        2 3 2         . # .
//! ```
//!
//! **Why it is right.** Being neighbours is mutual, so a cell's tally is its
//! count of live neighbours. A cell missing from the tally has none, and so is
//! dead next whatever it is now. Cells off the board are never tallied, so
//! none is born there.
//!
//! **Cost.** O(L) expected time and memory for L live cells, however large
//! the board.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

/// A place on the board, as `(row, col)`.
pub type Cell = (usize, usize);

/// The count of live neighbours, for each cell that has any.
pub type Tally = HashMap<Cell, u8>;

/// The live cells of the next generation. All of `live` must be on the
/// `rows` x `cols` board.
pub fn step(live: &HashSet<Cell>, rows: usize, cols: usize) -> HashSet<Cell> {
    select(live, tally(live, rows, cols))
}

/// Has each live cell add one to the count of each of its neighbours.
pub fn tally(live: &HashSet<Cell>, rows: usize, cols: usize) -> Tally {
    let mut counts = Tally::new();
    for &(row, col) in live {
        for r in around(row, rows) {
            for c in around(col, cols) {
                if (r, c) != (row, col) {
                    *counts.entry((r, c)).or_insert(0) += 1;
                }
            }
        }
    }
    counts
}

/// The tallied cells that are live next.
pub fn select(live: &HashSet<Cell>, counts: Tally) -> HashSet<Cell> {
    let mut next = HashSet::new();
    for (cell, count) in counts {
        if count == 3 || (count == 2 && live.contains(&cell)) {
            next.insert(cell);
        }
    }
    next
}

/// An index and those on either side of it, as far as they are in `0..len`.
fn around(index: usize, len: usize) -> RangeInclusive<usize> {
    index.saturating_sub(1)..=(index + 1).min(len - 1)
}
