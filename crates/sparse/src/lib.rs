//! Rung 5: **most cells are dead.**
//!
//! Given the live cells of a `rows` x `cols` board as `(row, col)`, return
//! those of the next generation. Everything beyond the edges is dead. The cost
//! must follow the live cells: the board may be 10^9 x 10^9. A cell is live
//! next if three of its eight neighbours are live, or if two are and it is live
//! now.
//!
//! ```
//! use std::collections::HashSet;
//!
//! let along_the_top = HashSet::from([(0, 0), (0, 1), (0, 2)]);
//! let next = sparse::step(&along_the_top, 1_000_000_000, 1_000_000_000);
//! assert_eq!(next, HashSet::from([(0, 1), (1, 1)]));
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     use std::collections::HashSet;
//     pub fn step(live: &HashSet<(usize, usize)>, rows: usize, cols: usize)
//         -> HashSet<(usize, usize)> { ... }
// and run `cargo test -p sparse`.
pub use reference::step;
