//! A cell's state takes one bit, and an `i32` has 32. Write the next state
//! into bit 1, beside the present one in bit 0, then shift every cell right.
//!
//! ```text
//!   old          next, now         >> 1
//!   0 0 0        00 10 00          0 1 0       01 = dies     10 = is born
//!   1 1 1   ->   01 11 01     ->   0 1 0       11 = lives    00 = stays dead
//!   0 0 0        00 10 00          0 1 0
//! ```
//!
//! **Why it is right.** The first pass writes only bit 1 and reads only bit 0,
//! so every count sees the old board, in whatever order the cells are taken.
//!
//! **Cost.** O(mn) time for two passes, and O(1) extra memory.

const NOW: i32 = 0b01;
const NEXT: i32 = 0b10;

/// Advances `board` one generation. It must be a rectangle of 0s and 1s; an
/// empty one is left alone.
pub fn game_of_life(board: &mut [Vec<i32>]) {
    encode(board);
    shift(board);
}

/// The first pass: sets bit 1 of each cell that will be live.
pub fn encode(board: &mut [Vec<i32>]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let count = live_neighbours(board, row, col);
            if count == 3 || (count == 2 && (board[row][col] & NOW) == 1) {
                board[row][col] |= NEXT;
            }
        }
    }
}

/// The second pass: the next state becomes the present one.
pub fn shift(board: &mut [Vec<i32>]) {
    for cell in board.iter_mut().flatten() {
        *cell >>= 1;
    }
}

/// How many neighbours of a cell are live now, whatever they will be next.
pub fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    // The 3 x 3 block around the cell, cut off at the edges.
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[row].len().min(col + 2);

    let mut count = 0;
    for r in rows {
        for c in cols.clone() {
            if (r, c) != (row, col) && (board[r][c] & NOW) == 1 {
                count += 1;
            }
        }
    }
    count
}
