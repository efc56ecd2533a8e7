//! The engines that store every cell, live or dead.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash};
use std::iter;

use anyhow::Result;
use fixtures::{Cell, Window};
use formats::{Bitmap, Board, Bounds};

use crate::boards;
use crate::references;
use crate::{Engine, Loaded};

/// Loads the copy rung.
pub fn copy(board: &Board, _threads: usize) -> Loaded {
    grid(board, references::copy::game_of_life)
}

/// Loads the sentinel rung.
pub fn sentinel(board: &Board, _threads: usize) -> Loaded {
    grid(board, references::sentinel::game_of_life)
}

/// Loads the bit rung.
pub fn bit(board: &Board, _threads: usize) -> Loaded {
    grid(board, references::bit::game_of_life)
}

/// Loads the wraparound rung.
pub fn wraparound(board: &Board, _threads: usize) -> Loaded {
    grid(board, references::wraparound::game_of_life)
}

/// Loads the parallel rung.
pub fn parallel(board: &Board, threads: usize) -> Loaded {
    grid(board, move |rows| {
        references::parallel::game_of_life(rows, threads)
    })
}

/// For any rung with LeetCode's signature.
fn grid(board: &Board, step: impl Fn(&mut [Vec<i32>]) + 'static) -> Loaded {
    let (bounds, rows) = unpack(board)?;
    Ok(Box::new(Grid { bounds, rows, step }))
}

struct Grid<Step> {
    bounds: Bounds,
    rows: Vec<Vec<i32>>,
    step: Step,
}

impl<Step: Fn(&mut [Vec<i32>])> Engine for Grid<Step> {
    fn advance(&mut self, generations: u64) -> Result<()> {
        for _ in 0..generations {
            (self.step)(&mut self.rows);
        }
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        Ok(pack(self.bounds, &self.rows))
    }
}

/// Loads the stream rung.
pub fn stream(board: &Board, _threads: usize) -> Loaded {
    let (bounds, rows) = unpack(board)?;
    Ok(Box::new(Stream {
        bounds,
        queue: RefCell::new(rows.into()),
    }))
}

/// A queue stands in for the files: old rows leave at the front as new ones
/// join at the back, so only the rung's own window counts as extra memory.
struct Stream {
    bounds: Bounds,
    queue: RefCell<VecDeque<Vec<u8>>>,
}

impl Engine for Stream {
    fn advance(&mut self, generations: u64) -> Result<()> {
        for _ in 0..generations {
            let old = iter::from_fn(|| self.queue.borrow_mut().pop_front()).take(self.bounds.rows);
            for new in references::stream::step(old.map(Ok)) {
                self.queue.borrow_mut().push_back(new?);
            }
        }
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        Ok(pack(self.bounds, self.queue.borrow_mut().make_contiguous()))
    }
}

/// Loads the packed rung.
pub fn packed(board: &Board, threads: usize) -> Loaded {
    let (bounds, bits) = (boards::grid_bounds(board)?, board.bitmap()?);
    let edges = if bounds.wraps {
        packed::Edges::Wrap
    } else {
        packed::Edges::Dead
    };
    let board = packed::Board::from_words(bounds.rows, bounds.cols, edges, bits.words());
    Ok(Box::new(Packed {
        bounds,
        board,
        threads,
    }))
}

struct Packed {
    bounds: Bounds,
    board: packed::Board,
    threads: usize,
}

impl Engine for Packed {
    fn advance(&mut self, generations: u64) -> Result<()> {
        self.board.advance(generations, self.threads);
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        let bounds = self.bounds;
        let bits = Bitmap::from_words(bounds.rows, bounds.cols, self.board.to_words());
        Ok(Board::Dense { bounds, bits })
    }

    fn population(&self) -> Result<u128> {
        Ok(self.board.population().into())
    }

    fn extent(&self) -> Result<Option<Window>> {
        Ok(Some(boards::window(self.bounds)))
    }

    fn hash_from(&self, _: Cell, hasher: &mut DefaultHasher) -> Result<()> {
        self.board.hash(hasher);
        Ok(())
    }
}

fn unpack<T: Clone + From<bool>>(board: &Board) -> Result<(Bounds, Vec<Vec<T>>)> {
    let (bounds, bits) = (boards::grid_bounds(board)?, board.bitmap()?);
    let mut rows = vec![vec![T::from(false); bounds.cols]; bounds.rows];
    for (row, col) in bits.live() {
        rows[row][col] = true.into();
    }
    Ok((bounds, rows))
}

fn pack<T: PartialEq + From<bool>>(bounds: Bounds, rows: &[Vec<T>]) -> Board {
    let word = |cells: &[T]| {
        cells
            .iter()
            .rfold(0, |word, cell| word << 1 | u64::from(*cell == true.into()))
    };
    let words = rows
        .iter()
        .flat_map(|row| row.chunks(64).map(word))
        .collect();
    Board::Dense {
        bounds,
        bits: Bitmap::from_words(bounds.rows, bounds.cols, words),
    }
}
