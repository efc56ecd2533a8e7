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

/// A place on the board, as `(row, col)`.
pub type Cell = (usize, usize);

/// The live cells of the next generation. All of `live` must be on the
/// `rows` x `cols` board.
pub fn step(live: &HashSet<Cell>, rows: usize, cols: usize) -> HashSet<Cell> {
    select(live, tally(live, rows, cols))
}

/// The count of live neighbours, for each cell that has any.
pub fn tally(live: &HashSet<Cell>, rows: usize, cols: usize) -> HashMap<Cell, u8> {
    let mut counts = HashMap::new();
    for &cell in live {
        for neighbour in neighbours(cell, rows, cols) {
            *counts.entry(neighbour).or_insert(0) += 1;
        }
    }
    counts
}

/// The tallied cells that are live next.
pub fn select(live: &HashSet<Cell>, counts: HashMap<Cell, u8>) -> HashSet<Cell> {
    counts
        .into_iter()
        .filter(|&(cell, count)| count == 3 || (count == 2 && live.contains(&cell)))
        .map(|(cell, _)| cell)
        .collect()
}

/// The neighbours of a cell that are on the board.
fn neighbours((row, col): Cell, rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    let around = |index: usize, len: usize| index.saturating_sub(1)..=(index + 1).min(len - 1);
    around(row, rows)
        .flat_map(move |r| around(col, cols).map(move |c| (r, c)))
        .filter(move |&cell| cell != (row, col))
}
