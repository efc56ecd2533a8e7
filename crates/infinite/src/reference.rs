//! An infinite board cannot be stored, but its live cells can. Each one adds
//! one to the tally of its eight neighbours. Coordinates are signed and
//! nothing is clipped, so a pattern grows wherever it likes.
//!
//! ```text
//!            live             tally            selected
//!   row -1   . . . . .        1 2 3 2 1        . . # . .
//!   row  0   . # # # .   ->   1 1 2 1 1   ->   . . # . .
//!   row  1   . . . . .        1 2 3 2 1        . . # . .
//! ```
//!
//! **Why it is right.** Only a live cell or its neighbour can change. Every
//! cell missing from the tally has no live neighbours and is dead next, so a
//! finite tally settles the whole plane.
//!
//! **Cost.** O(L) expected time and memory for L live cells, however far
//! apart they are.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

/// A place on the plane, as `(row, col)`.
pub type Cell = (i64, i64);

/// The count of live neighbours, for each cell that has any.
pub type Tally = HashMap<Cell, u8>;

/// The live cells of the next generation. Cells past the `i64` range are dead.
pub fn step(live: &HashSet<Cell>) -> HashSet<Cell> {
    select(live, tally(live))
}

/// Has each live cell add one to the count of each of its neighbours.
pub fn tally(live: &HashSet<Cell>) -> Tally {
    let mut counts = Tally::new();
    for &(row, col) in live {
        for r in around(row) {
            for c in around(col) {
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

/// An index and those on either side of it, as far as they fit in an `i64`.
fn around(index: i64) -> RangeInclusive<i64> {
    index.saturating_sub(1)..=index.saturating_add(1)
}
