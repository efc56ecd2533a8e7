//! Rung 2: **no second board.**
//!
//! Replace `board` with its next generation, using O(1) extra memory. Cells are
//! 1 (live) or 0 (dead), and everything beyond the edges is dead. A cell is
//! live next if three of its eight neighbours are live, or if two are and it is
//! live now.
//!
//! ```
//! let mut board = vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1], vec![0, 0, 0]];
//! sentinel::game_of_life(&mut board);
//! assert_eq!(board, [[0, 0, 0], [1, 0, 1], [0, 1, 1], [0, 1, 0]]);
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     pub fn game_of_life(board: &mut [Vec<i32>]) { ... }
// and run `cargo test -p sentinel`.
pub use reference::game_of_life;
