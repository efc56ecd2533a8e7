//! A cell holds 0 or 1, but an `i32` has room for more. Mark each change with
//! a value that still tells the old state, then clear the marks.
//!
//! ```text
//!   old          marked          new
//!   0 0 0        0 -1  0         0 1 0         2 = live, and dying
//!   1 1 1   ->   2  1  2    ->   0 1 0        -1 = dead, and being born
//!   0 0 0        0 -1  0         0 1 0
//! ```
//!
//! **Why it is right.** All through the first pass, `cell > 0` means "was
//! live", whether or not the cell has been visited. So every count sees the
//! old board, in whatever order the cells are taken.
//!
//! **Cost.** O(mn) time for two passes, and O(1) extra memory.

const DEAD: i32 = 0;
const LIVE: i32 = 1;

/// Live now and dead next. Positive, like `LIVE`.
pub const DYING: i32 = 2;
/// Dead now and live next. Not positive, like `DEAD`.
pub const BEING_BORN: i32 = -1;

/// Advances `board` one generation. It must be a rectangle of 0s and 1s; an
/// empty one is left alone.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    mark_changes(board);
    finalise(board);
}

/// The first pass: marks each cell that is about to change.
pub fn mark_changes(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let count = live_neighbours(board, row, col);
            board[row][col] = match (board[row][col], count) {
                (LIVE, 2 | 3) => LIVE,
                (LIVE, _) => DYING,
                (_, 3) => BEING_BORN,
                _ => DEAD,
            };
        }
    }
}

/// The second pass: turns each marker into the state that it promised.
pub fn finalise(board: &mut [Vec<i32>]) {
    for cell in board.iter_mut().flatten() {
        match *cell {
            DYING => *cell = DEAD,
            BEING_BORN => *cell = LIVE,
            _ => {}
        }
    }
}

/// How many neighbours of a cell were live before any marking.
pub fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> usize {
    // The 3 x 3 block around the cell, cut off at the edges.
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[row].len().min(col + 2);

    let mut count = 0;
    for r in rows {
        for c in cols.clone() {
            if (r, c) != (row, col) && board[r][c] > 0 {
                count += 1;
            }
        }
    }
    count
}
