//! Every cell must be judged from the old board, so keep the old board: read
//! from a copy, and write to the original.
//!
//! ```text
//!   copy         counts        board
//!   0 0 0        2 3 2         0 1 0       live next: a count of 3,
//!   1 1 1   ->   1 2 1    ->   0 1 0       or of 2 if live now
//!   0 0 0        2 3 2         0 1 0
//! ```
//!
//! **Why it is right.** Nothing writes to the copy and nothing reads the
//! board, so no write can disturb a later count.
//!
//! **Cost.** O(mn) time, and O(mn) extra memory for the copy.

/// Advances `board` one generation. It must be a rectangle of 0s and 1s; an
/// empty one is left alone.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    let old = board.to_vec();
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let count = live_neighbours(&old, row, col);
            board[row][col] = next_state(old[row][col], count);
        }
    }
}

/// The rule: born on three, survives on two or three.
pub fn next_state(cell: i32, live_neighbours: usize) -> i32 {
    match (cell, live_neighbours) {
        (_, 3) | (1, 2) => 1,
        _ => 0,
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
