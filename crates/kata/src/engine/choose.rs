//! Which rung to use when the user names none: a plain one while the job is
//! small, and otherwise whichever is quickest.

use anyhow::Result;
use fixtures::{Edges, Window};
use formats::Board;

use super::Engine;
use crate::ladder::{Rung, rung};
use crate::world;

/// About a hundredth of a second's work, in cells stepped.
const SMALL_GRID_JOB: u128 = 1_000_000;
const SMALL_SET_JOB: u128 = 50_000;

pub(crate) fn choose(board: &Board, generations: u64) -> Result<&'static Rung> {
    if let Board::Tree(_) = board {
        return Ok(rung("hashlife"));
    }
    let extent = world::extent(board)?.unwrap_or(Window::at((0, 0)));
    let (area, population) = (area(extent), world::population(board)?);
    let work = |cells: u128| cells.saturating_mul(generations.max(1).into());
    let nearly_empty = population < area / 10_000;
    Ok(rung(match world::edges(board) {
        Edges::Dead if work(area) <= SMALL_GRID_JOB => "sentinel",
        Edges::Wrap if work(area) <= SMALL_GRID_JOB => "wraparound",
        Edges::Dead if !world::fits_a_grid(extent) => "sparse",
        Edges::Dead | Edges::Wrap => "packed",
        Edges::Infinite => {
            let reach = extent.grown(generations.try_into().unwrap_or(i64::MAX));
            let meets_the_end =
                reach.top.min(reach.left) == i64::MIN || reach.bottom.max(reach.right) == i64::MAX;
            let is_soup = population >= 10_000 && population >= area / 50;
            // Scattered cells share no squares, so a tree takes long to pay.
            let scattered_and_brief = nearly_empty && generations <= 100;
            // A small pattern may grow by a cell or so each generation.
            if work(population + u128::from(generations)) <= SMALL_SET_JOB || scattered_and_brief {
                "infinite"
            } else if meets_the_end {
                // Only the infinite rung ends the plane where `i64` ends.
                if work(population) <= 1000 * SMALL_SET_JOB {
                    "infinite"
                } else {
                    "hashlife"
                }
            } else if is_soup && world::fits_a_grid(reach) && self::area(reach) / 16 <= area {
                "packed"
            } else {
                "hashlife"
            }
        }
    }))
}

fn area(window: Window) -> u128 {
    window.rows() as u128 * window.cols() as u128
}

/// Loads `board` for at most this many generations. A pattern grows by one
/// cell a generation at most, so with that margin a grid acts as the plane.
pub(crate) fn load(rung: &Rung, board: Board, generations: u64, threads: usize) -> super::Loaded {
    if generations == 0 && !matches!(board, Board::Tree(_)) {
        return Ok(Box::new(Unstepped(board)));
    }
    if rung.edges.contains(&world::edges(&board)) {
        return (rung.load)(&board, threads);
    }
    let roomy = world::with_edges(board, Edges::Dead, generations)?;
    Ok(Box::new(AsThePlane((rung.load)(&roomy, threads)?)))
}

struct AsThePlane(Box<dyn Engine>);

impl Engine for AsThePlane {
    fn advance(&mut self, generations: u64) -> Result<()> {
        self.0.advance(generations)
    }

    fn board(&self) -> Result<Board> {
        world::with_edges(self.0.board()?, Edges::Infinite, 0)
    }

    fn population(&self) -> Result<u128> {
        self.0.population()
    }
}

/// A board that is only being converted needs no rung to hold it.
struct Unstepped(Board);

impl Engine for Unstepped {
    fn advance(&mut self, generations: u64) -> Result<()> {
        anyhow::ensure!(generations == 0, "the board was loaded for no generations");
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        Ok(self.0.clone())
    }
}
