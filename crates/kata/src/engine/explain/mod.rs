//! One generation, phase by phase. Every number drawn comes from the rung's
//! own functions, so an explanation cannot drift from the code.

mod beyond;
mod ladder;
#[path = "../../../stepper/src/references.rs"]
mod references;

pub(crate) use beyond::{hashlife, packed, parallel, stream};
pub(crate) use ladder::{bit, copy, infinite, sentinel, sparse, wraparound};

use anyhow::Result;
use fixtures::draw::{Panel, WIDTH, side_by_side, wrap};
use fixtures::{Board, Cell, oracle};

/// The longest side that fits the page. It is also LeetCode's.
pub(crate) const LONGEST_SIDE: usize = 25;

pub(crate) type Explain = fn(&Scene) -> Result<String>;

/// The board to explain, and where its top-left corner lies.
pub(crate) struct Scene {
    pub(crate) old: Board,
    pub(crate) corner: Cell,
}

impl Scene {
    fn size(&self) -> (usize, usize) {
        (self.old.rows(), self.old.cols())
    }

    /// The cell to work through: the first that dies, or else that changes.
    fn subject(&self, new: &Board) -> (usize, usize) {
        let (rows, cols) = self.size();
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let interest = |&(row, col): &(usize, usize)| {
            let old = self.old.0[row][col];
            (old == new.0[row][col], old == 0)
        };
        cells.min_by_key(interest).unwrap_or_default()
    }

    fn reasoning(&self, (row, col): (usize, usize), neighbours: usize) -> String {
        oracle::reasoning(
            (row as i64, col as i64),
            self.old.0[row][col] == 1,
            neighbours,
        )
    }
}

fn page(pictures: &str, legend: &str, worked: &str) -> String {
    let legend = wrap(&format!("Key: # is live and . is dead. {legend}"), WIDTH);
    format!("{pictures}\n{legend}\n\n{}", wrap(worked, WIDTH))
}

/// Panels numbered in the order that they happen.
fn phases<const N: usize>(pictures: [(&str, String); N]) -> String {
    let panel = |(number, (title, picture))| Panel::new(format!("{number}. {title}"), picture);
    side_by_side(&(1..).zip(pictures).map(panel).collect::<Vec<_>>())
}
