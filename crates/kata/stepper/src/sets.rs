//! The engines that store only what is live.

use std::collections::HashSet;

use anyhow::Result;
use fixtures::{Cell, Pattern, Window};
use formats::{Board, Bounds, check_live};
use hashlife::Universe;

use crate::boards;
use crate::references;
use crate::{Engine, Loaded};

/// Loads the sparse rung.
pub fn sparse(board: &Board, _threads: usize) -> Loaded {
    let bounds = boards::grid_bounds(board)?;
    let live = boards::list(board)?
        .into_iter()
        .map(|cell| boards::relative(bounds, cell))
        .collect();
    Ok(Box::new(Sparse { bounds, live }))
}

struct Sparse {
    bounds: Bounds,
    live: HashSet<(usize, usize)>,
}

impl Engine for Sparse {
    fn advance(&mut self, generations: u64) -> Result<()> {
        for _ in 0..generations {
            self.live = references::sparse::step(&self.live, self.bounds.rows, self.bounds.cols);
            check_live(self.live.len() as u128)?;
        }
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        let cells = self
            .live
            .iter()
            .map(|&cell| boards::absolute(self.bounds, cell));
        Ok(listed(Some(self.bounds), cells))
    }
}

/// Loads the infinite rung.
pub fn infinite(board: &Board, _threads: usize) -> Loaded {
    let live: HashSet<Cell> = boards::list(board)?.into_iter().collect();
    let reached_the_end = at_the_end(&live);
    Ok(Box::new(Infinite {
        live,
        reached_the_end,
    }))
}

struct Infinite {
    live: HashSet<Cell>,
    reached_the_end: bool,
}

impl Engine for Infinite {
    fn advance(&mut self, generations: u64) -> Result<()> {
        for _ in 0..generations {
            self.live = references::infinite::step(&self.live);
            self.reached_the_end |= at_the_end(&self.live);
            check_live(self.live.len() as u128)?;
        }
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        Ok(listed(None, self.live.iter().copied()))
    }

    fn reached_the_end(&self) -> bool {
        self.reached_the_end
    }
}

fn at_the_end(live: &HashSet<Cell>) -> bool {
    live.iter()
        .any(|&(row, col)| row.min(col) == i64::MIN || row.max(col) == i64::MAX)
}

fn listed(bounds: Option<Bounds>, cells: impl Iterator<Item = Cell>) -> Board {
    let mut live: Vec<Cell> = cells.collect();
    live.sort_unstable();
    Board::Sparse { bounds, live }
}

/// Loads the hashlife rung.
pub fn hashlife(board: &Board, _threads: usize) -> Loaded {
    Ok(Box::new(boards::universe(board)?))
}

impl Engine for Universe {
    fn advance(&mut self, generations: u64) -> Result<()> {
        Ok(Universe::advance(self, generations)?)
    }

    fn board(&self) -> Result<Board> {
        Ok(Board::Sparse {
            bounds: None,
            live: boards::list_universe(self)?,
        })
    }

    fn population(&self) -> Result<u128> {
        Ok(Universe::population(self))
    }

    fn extent(&self) -> Result<Option<Window>> {
        let corners = self.bounding_box()?;
        Ok(corners.and_then(|(first, last)| Window::around([first, last])))
    }

    fn within(&self, window: Window) -> Result<Pattern> {
        let cells = self.cells_within((window.top, window.left), (window.bottom, window.right));
        Ok(cells.into_iter().collect())
    }

    fn leaps(&self) -> bool {
        true
    }
}
