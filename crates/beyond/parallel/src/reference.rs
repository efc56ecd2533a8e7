//! Cut the board into bands of rows, and give each band to a thread. A band
//! needs just two rows that it does not own, so copy those before any thread
//! starts. Inside a band, rolling rows keep the old states.
//!
//! ```text
//!   row 0  ┐ band 0     above: dead
//!   row 1  ┘            below: a copy of row 2
//!   row 2  ┐ band 1     above: a copy of row 1
//!   row 3  ┘            below: dead
//! ```
//!
//! **Why it is right.** A thread reads only its own band and its own copies,
//! and the copies are taken while the whole board is still old. Threads share
//! nothing, so there is nothing to lock and no order to get wrong.
//!
//! **Cost.** O(mn / workers) time on the threads, after O(workers x n) on one
//! thread to copy the borders. Each worker has three spare rows.

use std::{mem, thread};

/// One row of the board.
pub type Row = Vec<i32>;

/// More threads than this would gain nothing, and might fail to start.
const MOST_THREADS: usize = 256;

/// Advances `board` one generation on up to `workers` threads; 0 means 1. It
/// must be a rectangle of 0s and 1s; an empty one is left alone.
pub fn game_of_life(board: &mut [Vec<i32>], workers: usize) {
    if board.is_empty() {
        return;
    }
    let height = band_height(board.len(), workers);
    let borders = copy_borders(board, height);
    thread::scope(|scope| {
        for (band, (above, below)) in board.chunks_mut(height).zip(borders) {
            scope.spawn(move || step_band(band, above, &below));
        }
    });
}

/// The rows in each band. The last band may be shorter.
pub fn band_height(rows: usize, workers: usize) -> usize {
    rows.div_ceil(workers.clamp(1, MOST_THREADS))
}

/// The old rows just above and just below each band.
pub fn copy_borders(board: &[Row], height: usize) -> Vec<(Row, Row)> {
    let dead = vec![0; board[0].len()];
    let mut borders = Vec::new();
    for top in (0..board.len()).step_by(height) {
        let above = if top == 0 { &dead } else { &board[top - 1] };
        let below = board.get(top + height).unwrap_or(&dead);
        borders.push((above.clone(), below.clone()));
    }
    borders
}

/// One worker's job: advances `band`, given the old rows on either side.
pub fn step_band(band: &mut [Row], mut above: Row, below_band: &Row) {
    let mut current = vec![0; above.len()];
    for row in 0..band.len() {
        // `current` takes the old row, and the band gets a spare one to fill.
        mem::swap(&mut current, &mut band[row]);
        for col in 0..current.len() {
            let below = band.get(row + 1).unwrap_or(below_band);
            let count = live_neighbours([&above, &current, below], 1, col);
            let lives = count == 3 || (count == 2 && current[col] == 1);
            band[row][col] = i32::from(lives);
        }
        mem::swap(&mut above, &mut current);
    }
}

/// How many neighbours of a cell are live, on a board of three old rows.
fn live_neighbours(board: [&[i32]; 3], row: usize, col: usize) -> usize {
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
