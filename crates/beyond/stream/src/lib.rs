//! Beyond the ladder: **the board does not fit in memory.**
//!
//! Given a board's rows one at a time, give the next generation's rows one at a
//! time, in O(width) memory. Pass on any read error. Cells are 1 (live) or 0
//! (dead), and everything beyond the edges is dead. A cell is live next if
//! three of its eight neighbours are live, or if two are and it is live now.
//!
//! ```
//! let rows = [vec![0, 0, 0], vec![1, 1, 1], vec![0, 0, 0]].map(Ok);
//! let next: Result<Vec<_>, _> = stream::step(rows.into_iter()).collect();
//! assert_eq!(next.unwrap(), [[0, 1, 0], [0, 1, 0], [0, 1, 0]]);
//! ```

#![allow(missing_docs, reason = "your answer needs no doc comment")]

#[warn(missing_docs)]
pub mod reference;

// To practise, swap the next line for your own
//     use std::io;
//     pub fn step(rows: impl Iterator<Item = io::Result<Vec<u8>>>)
//         -> impl Iterator<Item = io::Result<Vec<u8>>> { ... }
// and run `cargo test -p stream`.
pub use reference::step;
