//! The rule is only a table: for a dead cell and for a live one, the counts
//! that mean life. The bit trick never depended on which table, so it stays.
//!
//! ```text
//!               born      survives
//!   Life        [3]       [2, 3]
//!   HighLife    [3, 6]    [2, 3]
//!   Seeds       [2]       []           no cell lives twice in a row
//! ```
//!
//! **Why it is right.** The first pass writes only bit 1 and reads only bit 0.
//! It visits every cell, so even a birth on a count of 0 happens.
//!
//! **Cost.** O(mn) time for two passes, and O(1) extra memory.

const NOW: i32 = 0b01;
const NEXT: i32 = 0b10;

/// Advances `board` one generation. A dead cell comes to life if its count is
/// in `born`, and a live one lives on if its count is in `survives`.
#[rustfmt::skip]
pub fn game_of_life(
    board: &mut [Vec<i32>],
    born: &[usize],
    survives: &[usize],
) {
    encode(board, born, survives);
    shift(board);
}

/// The first pass: sets bit 1 of each cell that will be live.
pub fn encode(board: &mut [Vec<i32>], born: &[usize], survives: &[usize]) {
    for row in 0..board.len() {
        for col in 0..board[row].len() {
            let count = live_neighbours(board, row, col);
            let is_live = (board[row][col] & NOW) == 1;
            let counts = if is_live { survives } else { born };
            if counts.contains(&count) {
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
pub fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> usize {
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
