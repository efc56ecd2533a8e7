//! A twist: **the rule is an input.**
//!
//! Replace `board` with its next generation, using O(1) extra memory. A dead
//! cell comes to life if its count of live neighbours is in `born`, and a live
//! one lives on if its count is in `survives`. Both lists are in rising order.
//! Everything beyond the edges is dead.
//!
//! ```
//! let mut board = vec![vec![1, 0, 1]];
//! rules::game_of_life(&mut board, &[2], &[]);
//! assert_eq!(board, [[0, 1, 0]]);
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     pub fn game_of_life(board: &mut [Vec<i32>], born: &[usize], survives: &[usize]) { ... }
// and run `cargo test -p rules`.
pub use reference::game_of_life;
