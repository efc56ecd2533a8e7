//! A `bool` has no spare bit, so the old states must be kept somewhere else.
//! A new row needs only three old ones, and the one below has not changed yet.
//! So keep two: the row above, and the row that is being written.
//!
//! ```text
//!   row 0   new       above:   a copy of the old row 0
//!   row 1   writing   current: a copy of the old row 1
//!   row 2   old       below:   the board's own
//! ```
//!
//! **Why it is right.** Each row is copied just before it is written, and the
//! copy lives on as `above` for the only later row that reads it.
//!
//! **Cost.** O(mn) time, and O(n) extra memory.

/// Advances `board` one generation. It must be a rectangle; an empty one is
/// left alone.
pub fn game_of_life(board: &mut [Vec<bool>]) {
    let dead = vec![false; board.first().map_or(0, Vec::len)];
    let mut above = dead.clone();
    for row in 0..board.len() {
        let current = board[row].clone();
        for col in 0..current.len() {
            let below = board.get(row + 1).unwrap_or(&dead);
            let count = live_neighbours([&above, &current, below], 1, col);
            board[row][col] = count == 3 || (count == 2 && current[col]);
        }
        above = current;
    }
}

/// How many neighbours of a cell are live, on a board of three old rows.
pub fn live_neighbours(board: [&[bool]; 3], row: usize, col: usize) -> usize {
    // The 3 x 3 block around the cell, cut off at the edges.
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let cols = col.saturating_sub(1)..board[row].len().min(col + 2);

    let mut count = 0;
    for r in rows {
        for c in cols.clone() {
            if (r, c) != (row, col) && board[r][c] {
                count += 1;
            }
        }
    }
    count
}
