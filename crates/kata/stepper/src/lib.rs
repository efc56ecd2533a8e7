//! The loops that `kata` runs for each cell and each generation. They have a
//! crate of their own so that they are optimised, while the rest of `kata` is
//! built quickly. A generic function is compiled with its caller, so no such
//! loop here is generic.
//!
//! Every reference is behind one interface: load a board, step it, give it
//! back. An engine holds the board the way its rung does, so
//! [`Engine::advance`] is stepping alone, and that is what gets timed.

pub mod boards;
pub mod chain;
pub mod cycle;
pub mod grids;
mod references;
pub mod repeat;
pub mod sets;
pub mod stepping;

use std::hash::{DefaultHasher, Hash};

use anyhow::{Result, ensure};
use fixtures::{Cell, Edges, Pattern, Window};
use formats::Board;

/// Makes an engine from a board that already has the rung's edges, and the
/// number of threads that it may use.
pub type Load = fn(&Board, usize) -> Loaded;
/// An engine, or why the rung cannot hold the board.
pub type Loaded = Result<Box<dyn Engine>>;

/// A board, held by one rung.
pub trait Engine {
    /// Steps the board.
    fn advance(&mut self, generations: u64) -> Result<()>;

    /// The board as it is now. Fails if there are too many cells to list.
    fn board(&self) -> Result<Board>;

    /// How many cells are live.
    fn population(&self) -> Result<u128> {
        boards::population(&self.board()?)
    }

    /// The board's rectangle, or on the plane its bounding box.
    fn extent(&self) -> Result<Option<Window>> {
        boards::extent(&self.board()?)
    }

    /// The live cells inside a small `window`.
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

/// Makes a grid pass for the plane. No live cell may reach its edges.
pub fn as_the_plane(grid: Box<dyn Engine>) -> Box<dyn Engine> {
    Box::new(AsThePlane(grid))
}

/// Holds a board that is only being converted, and so needs no rung.
pub fn unstepped(board: Board) -> Box<dyn Engine> {
    Box::new(board)
}

struct AsThePlane(Box<dyn Engine>);

impl Engine for AsThePlane {
    fn advance(&mut self, generations: u64) -> Result<()> {
        self.0.advance(generations)
    }

    fn board(&self) -> Result<Board> {
        boards::with_edges(self.0.board()?, Edges::Infinite, 0)
    }

    fn population(&self) -> Result<u128> {
        self.0.population()
    }
}

impl Engine for Board {
    fn advance(&mut self, generations: u64) -> Result<()> {
        ensure!(generations == 0, "the board was loaded for no generations");
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        Ok(self.clone())
    }
}
