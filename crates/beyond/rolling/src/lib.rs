//! A twist: **the cells are booleans.**
//!
//! Replace `board` with its next generation, using O(width) extra memory.
//! Everything beyond the edges is dead. A cell is live next if three of its
//! eight neighbours are live, or if two are and it is live now.
//!
//! ```
//! let mut board = vec![vec![true, true, true]];
//! rolling::game_of_life(&mut board);
//! assert_eq!(board, [[false, true, false]]);
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     pub fn game_of_life(board: &mut [Vec<bool>]) { ... }
// and run `cargo test -p rolling`.
pub use reference::game_of_life;
