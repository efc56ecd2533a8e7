//! A twist: **run k generations, and k may be 10^18.**
//!
//! Replace `board` with what it is after `generations`. Everything beyond the
//! edges is dead. A cell is live next if three of its eight neighbours are
//! live, or if two are and it is live now.
//!
//! ```
//! let mut board = vec![vec![0, 0, 0], vec![1, 1, 1], vec![0, 0, 0]];
//! settle::advance(&mut board, 999_999_999_999_999_999);
//! assert_eq!(board, [[0, 1, 0], [0, 1, 0], [0, 1, 0]]);
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     pub fn advance(board: &mut [Vec<i32>], generations: u64) { ... }
// and run `cargo test -p settle`.
pub use reference::advance;
