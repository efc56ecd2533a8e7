//! Which rung to use when the user names none: a plain one while the job is
//! small, and otherwise whichever is quickest.

use anyhow::Result;
use fixtures::{Edges, Window};
use formats::Board;

use super::approaches::{Approach, HASHLIFE, INFINITE, PACKED, SENTINEL, SPARSE, WRAPAROUND};
use crate::engine::boards;

/// About a hundredth of a second's work, in cells stepped.
const SMALL_GRID_JOB: u128 = 1_000_000;
const SMALL_SET_JOB: u128 = 50_000;

/// Stepping a live cell in a set takes as long as this many packed cells.
const SET_CELL_COST: u128 = 40_000;
/// How close to the end of `i64` a pattern must be for that end to matter.
const NEAR_THE_END: u64 = 1_000_000;

pub(crate) fn choose(board: &Board, generations: u64) -> Result<&'static Approach> {
    if let Board::Tree { .. } = board {
        return Ok(&HASHLIFE);
    }
    let job = Job {
        extent: boards::extent(board)?.unwrap_or(Window::at((0, 0))),
        population: boards::population(board)?,
        generations,
    };
    let is_small = job.work(job.extent.area()) <= SMALL_GRID_JOB;
    // With room for a small pattern to grow.
    let is_nearly_empty = job.population + 100 < job.extent.area() / SET_CELL_COST;
    Ok(match boards::edges(board) {
        Edges::Dead if is_small => &SENTINEL,
        Edges::Wrap if is_small => &WRAPAROUND,
        Edges::Dead if is_nearly_empty || !boards::fits_a_grid(job.extent) => &SPARSE,
        Edges::Dead | Edges::Wrap => &PACKED,
        Edges::Infinite => job.on_the_plane(),
    })
}

struct Job {
    extent: Window,
    population: u128,
    generations: u64,
}

impl Job {
    fn work(&self, cells: u128) -> u128 {
        cells.saturating_mul(self.generations.max(1).into())
    }

    fn on_the_plane(&self) -> &'static Approach {
        let far = self
            .extent
            .grown(self.generations.try_into().unwrap_or(i64::MAX));
        // Only the infinite rung ends the plane where `i64` ends.
        let meets_the_end =
            boards::may_reach_the_end(self.extent, self.generations.min(NEAR_THE_END));
        // A small pattern may grow by a cell or so each generation.
        let is_small = self.work(self.population + u128::from(self.generations)) <= SMALL_SET_JOB;
        // Scattered cells share no squares, so a tree is slower for a short run.
        let is_scattered = self.population < self.extent.area() / 10_000;
        let is_soup = self.population >= 10_000 && self.population >= self.extent.area() / 50;

        if meets_the_end || is_small || is_scattered && self.generations <= 100 {
            &INFINITE
        } else if is_soup && boards::fits_a_grid(far) && far.area() / 16 <= self.extent.area() {
            &PACKED
        } else {
            &HASHLIFE
        }
    }
}

/// Loads `board` for at most this many generations. A pattern grows by one
/// cell a generation at most, so with that margin a grid acts as the plane.
pub(crate) fn load(
    rung: &Approach,
    board: Board,
    generations: u64,
    threads: usize,
) -> super::Loaded {
    if generations == 0 && !matches!(board, Board::Tree { .. }) {
        return Ok(stepper::unstepped(board));
    }
    if rung.edges.contains(&boards::edges(&board)) {
        return (rung.load)(&board, threads);
    }
    let roomy = boards::with_edges(board, Edges::Dead, generations)?;
    Ok(stepper::as_the_plane((rung.load)(&roomy, threads)?))
}
