//! Rung 6: **the board is infinite.**
//!
//! Given the live cells of an unbounded plane as `(row, col)`, return those of
//! the next generation. Cells may be negative, and very far apart. A cell is
//! live next if three of its eight neighbours are live, or if two are and it is
//! live now.
//!
//! ```
//! use std::collections::HashSet;
//!
//! let next = infinite::step(&HashSet::from([(0, 0), (0, 1), (0, 2)]));
//! assert_eq!(next, HashSet::from([(-1, 1), (0, 1), (1, 1)]));
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     use std::collections::HashSet;
//     pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> { ... }
// and run `cargo test -p infinite`.
pub use reference::step;
