//! A new row depends on just three old rows. Slide a window of three down the
//! board: read one row, write one row, forget one row.
//!
//! ```text
//!   above     0 0 0
//!   current   1 1 1   ->   column sums  1 1 1   ->   new row  0 1 0
//!   below     0 0 0
//! ```
//!
//! **Why it is right.** The window only ever holds old rows, because new rows
//! go straight out. A row is finished once the row below it has been read, and
//! the last row once the input ends.
//!
//! **Cost.** O(mn) time and O(n) memory. The output is a stream like the
//! input, so k steps chain in one pass and O(kn) memory.

use std::{io, iter, mem};

/// The rows of the next generation. Rows must be of one length and hold only
/// 0s and 1s. An error is passed on, and ends the stream.
pub fn step(
    rows: impl Iterator<Item = io::Result<Vec<u8>>>,
) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    // An empty row stands for the dead cells below the board, and above it.
    let mut rows = rows.chain([Ok(Vec::new())]);
    let (mut above, mut current) = (Vec::new(), Vec::new());
    let mut failed = false;

    iter::from_fn(move || {
        while !failed {
            let below = match rows.next()? {
                Ok(row) => row,
                Err(error) => {
                    failed = true;
                    return Some(Err(error));
                }
            };
            let finished = next_row(&above, &current, &below);
            above = mem::replace(&mut current, below);
            // The first row read has nothing above it to finish.
            if !finished.is_empty() {
                return Some(Ok(finished));
            }
        }
        None
    })
}

/// The next generation of `current`. An empty row above or below is dead.
pub fn next_row(above: &[u8], current: &[u8], below: &[u8]) -> Vec<u8> {
    let sums = column_sums(above, current, below);
    let next_state = |(block, &cell): (&[u8], &u8)| {
        let count = block[0] + block[1] + block[2] - cell;
        u8::from(count == 3 || (count == 2 && cell == 1))
    };
    sums.windows(3).zip(current).map(next_state).collect()
}

/// The live cells in each column of the window, with a dead column added at
/// each end. Three sums in a row make a 3 x 3 block.
pub fn column_sums(above: &[u8], current: &[u8], below: &[u8]) -> Vec<u8> {
    let mut sums = vec![0; current.len() + 2];
    for row in [above, current, below] {
        for (sum, cell) in sums[1..].iter_mut().zip(row) {
            *sum += cell;
        }
    }
    sums
}
