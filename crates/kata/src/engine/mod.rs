//! The simulator. Every reference is behind one interface: load a board, step it, give it back.
//!
//! An engine holds the board the way its rung does, so [`Engine::advance`] is
//! stepping alone, and that is what gets timed.

#[cfg(test)]
mod agreement;
pub(crate) mod approaches;
pub(crate) mod boards;
pub(crate) mod chain;
pub(crate) mod choose;
pub(crate) mod comparison;
pub(crate) mod cycle;
pub(crate) mod explain;
mod grids;
pub(crate) mod growth;
pub(crate) mod measure;
pub(crate) mod repeat;
mod sets;
pub(crate) mod stepping;

use std::hash::{DefaultHasher, Hash};

use anyhow::Result;
use fixtures::{Cell, Pattern, Window};
use formats::Board;

/// Makes an engine from a board that already has the rung's edges, and the
/// number of threads that it may use.
pub(crate) type Load = fn(&Board, usize) -> Loaded;
pub(crate) type Loaded = Result<Box<dyn Engine>>;

pub(crate) trait Engine {
    fn advance(&mut self, generations: u64) -> Result<()>;

    /// Fails if there are too many cells to list.
    fn board(&self) -> Result<Board>;

    fn population(&self) -> Result<u128> {
        boards::population(&self.board()?)
    }

    /// The board's rectangle, or on the plane its bounding box.
    fn extent(&self) -> Result<Option<Window>> {
        boards::extent(&self.board()?)
    }

    fn within(&self, window: Window) -> Result<Pattern> {
        boards::within(&self.board()?, window)
    }

    /// Feeds `hasher` the shape, as seen from `corner`.
    fn hash_from(&self, (top, left): Cell, hasher: &mut DefaultHasher) -> Result<()> {
        match self.board()? {
            Board::Dense { bits, .. } => bits.words().hash(hasher),
            board => {
                for (row, col) in boards::list(&board)? {
                    (row.wrapping_sub(top), col.wrapping_sub(left)).hash(hasher);
                }
            }
        }
        Ok(())
    }

    /// Whether one long call is much quicker than many short ones.
    fn leaps(&self) -> bool {
        false
    }

    /// Whether a live cell has been in the last row or column that `i64` has.
    fn reached_the_end(&self) -> bool {
        false
    }
}

/// The default for rungs that use threads.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
