//! A bounded board has only so many states, so one must come back, and from
//! then on the same boards go round for ever. Remember when each was seen, and
//! at the first repeat, skip every whole lap.
//!
//! ```text
//!   generation   0   1   2   3   4   5   ...
//!   board        A   B   C   D   C   D         C came back after 2, so only
//!                        └─ lap ─┘             the rest modulo 2 matters
//! ```
//!
//! **Why it is right.** A board decides the next one, so equal boards have
//! equal futures, and a whole lap changes nothing.
//!
//! **Cost.** O(smn) time and memory, where s generations pass before the first
//! repeat. It does not depend on how many are asked for.

use std::collections::HashMap;

/// Advances `board` by `generations`. It must be a rectangle of 0s and 1s.
pub fn advance(board: &mut [Vec<i32>], generations: u64) {
    let mut seen = HashMap::new();
    for done in 0..generations {
        if let Some(first_seen) = seen.insert(board.to_vec(), done) {
            let lap = done - first_seen;
            for _ in 0..(generations - done) % lap {
                step(board);
            }
            return;
        }
        step(board);
    }
}

/// Advances `board` one generation, from a copy.
pub fn step(board: &mut [Vec<i32>]) {
    let old = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let count = live_neighbours(&old, row, col);
            let lives = count == 3 || (count == 2 && old[row][col] == 1);
            board[row][col] = i32::from(lives);
        }
    }
}

/// How many of a cell's neighbours are live. A corner has only three
/// neighbours, and an edge cell five.
pub fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> usize {
    // The 3 x 3 block around the cell, cut off at the edges.
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[row].len().min(col + 2);

    let mut count = 0;
    for r in rows {
        for c in cols.clone() {
            if (r, c) != (row, col) && board[r][c] == 1 {
                count += 1;
            }
        }
    }
    count
}
