//! Beyond the ladder: **never work out the same thing twice.**
//!
//! Life repeats itself, in space and in time. HashLife cuts the plane into a
//! tree of squares, stores each distinct square once, and remembers what
//! becomes of it. The bigger the square, the further ahead it can see.
//!
//! ```text
//!   cells or nodes  ->  tree of squares  ->  leaps in time  ->  answers
//!
//!   from_cells.rs       store.rs             universe.rs        measure.rs
//!   from_nodes.rs       table.rs             future.rs          list.rs
//!                       leaf.rs              brute_force.rs
//!                       collect.rs
//! ```
//!
//! The algorithm is `future.rs`. Read `store.rs` before it and `universe.rs`
//! after it; the other files can wait.
//!
//! ```
//! use hashlife::Universe;
//!
//! let glider = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];
//! let mut universe = Universe::from_cells(&glider)?;
//! universe.advance(4_000_000_000_000)?;
//!
//! let far = 1_000_000_000_000;
//! assert_eq!(universe.population(), 5);
//! assert_eq!(universe.bounding_box()?, Some(((far, far), (far + 2, far + 2))));
//! # Ok::<(), hashlife::Error>(())
//! ```

mod brute_force;
mod collect;
mod error;
mod from_cells;
mod from_nodes;
mod future;
mod leaf;
mod list;
mod measure;
mod store;
mod table;
mod universe;

pub use error::Error;
pub use from_nodes::Node;
pub use universe::Universe;

/// A place on the plane, as `(row, col)`. Rows grow downward.
pub type Cell = (i64, i64);
