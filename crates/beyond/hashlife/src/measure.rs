//! To measure a square, measure its quarters. Each distinct square is measured
//! once, so the cost follows the nodes, however many cells they stand for.
//!
//! ```text
//!   root = [P, P, P, empty]      3 x 20 = 60 cells
//!      P = [A, A, A, A]          4 x 5  = 20
//!      A = a glider                        5        three visits in all
//! ```

use rustc_hash::FxHashMap;

use crate::leaf::{self, Leaf};
use crate::store::{QUARTER_PLACES, Square, Store};
use crate::table::EMPTY;
use crate::{Cell, Error, Universe};

impl Universe {
    /// The exact number of live cells.
    pub fn population(&self) -> u128 {
        let Population(count) = self.store.measure(self.root.square);
        count.expect("a root is checked to be countable before it is accepted")
    }

    /// The top-left and bottom-right corners of the smallest rectangle that
    /// holds every live cell, or `None` if there are no live cells.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if a live cell lies outside the `i64` range.
    pub fn bounding_box(&self) -> Result<Option<(Cell, Cell)>, Error> {
        let Some(extent): Option<Extent> = self.store.measure(self.root.square) else {
            return Ok(None);
        };
        let extent = extent.shifted(self.root.top, self.root.left);
        let narrow = |wide| i64::try_from(wide).map_err(|_| Error::OutOfRange);
        let top_left = (narrow(extent.top)?, narrow(extent.left)?);
        let bottom_right = (narrow(extent.bottom)?, narrow(extent.right)?);
        Ok(Some((top_left, bottom_right)))
    }

    /// How many distinct non-empty squares the pattern has, from the leaves,
    /// which are 16 x 16, up to the root.
    pub fn distinct_squares(&self) -> usize {
        let mut seen = FxHashMap::<Square, Population>::default();
        self.store.measure_once(self.root.square, &mut seen);
        seen.len()
    }
}

/// A fact about a square that follows from the same fact about its quarters.
trait Measure: Copy {
    const OF_NOTHING: Self;
    fn of_leaf(leaf: &Leaf) -> Self;
    /// Takes in a quarter that lies this far down and across.
    fn with(self, quarter: Self, down: i128, across: i128) -> Self;
}

impl Store {
    /// Checks that the population of `square` fits a `u128`.
    pub(crate) fn check_countable(&self, square: Square) -> Result<(), Error> {
        // A smaller square does not have 2^128 cells, live or dead.
        if square.level >= 64 {
            let Population(count) = self.measure(square);
            count.ok_or(Error::TooManyCells)?;
        }
        Ok(())
    }

    fn measure<M: Measure>(&self, square: Square) -> M {
        self.measure_once(square, &mut FxHashMap::default())
    }

    fn measure_once<M: Measure>(&self, square: Square, seen: &mut FxHashMap<Square, M>) -> M {
        if square.id == EMPTY {
            return M::OF_NOTHING;
        }
        if let Some(&known) = seen.get(&square) {
            return known;
        }
        let mut whole = M::OF_NOTHING;
        if square.level == leaf::LEVEL {
            whole = M::of_leaf(self.leaf(square.id));
        } else {
            let (level, half) = (square.level - 1, square.side() / 2);
            let quarters = self.quarters(square.level, square.id);
            for (id, (down, across)) in quarters.into_iter().zip(QUARTER_PLACES) {
                let quarter = self.measure_once(Square { level, id }, seen);
                whole = whole.with(quarter, down * half, across * half);
            }
        }
        seen.insert(square, whole);
        whole
    }
}

/// The number of live cells, unless it overflows.
#[derive(Clone, Copy)]
struct Population(Option<u128>);

impl Measure for Population {
    const OF_NOTHING: Self = Self(Some(0));

    fn of_leaf(leaf: &Leaf) -> Self {
        Self(Some(leaf.rows().map(u16::count_ones).sum::<u32>().into()))
    }

    fn with(self, quarter: Self, _: i128, _: i128) -> Self {
        let both = self.0.zip(quarter.0);
        Self(both.and_then(|(so_far, more)| so_far.checked_add(more)))
    }
}

/// The outermost live rows and columns, counted from a square's corner.
#[derive(Clone, Copy)]
struct Extent {
    top: i128,
    left: i128,
    bottom: i128,
    right: i128,
}

impl Extent {
    fn shifted(self, down: i128, across: i128) -> Self {
        Self {
            top: self.top + down,
            left: self.left + across,
            bottom: self.bottom + down,
            right: self.right + across,
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }
}

impl Measure for Option<Extent> {
    const OF_NOTHING: Self = None;

    fn of_leaf(leaf: &Leaf) -> Self {
        let live_rows = (0..).zip(leaf.rows()).filter(|&(_, cells)| cells != 0);
        let extent = |(row, cells): (i128, u16)| Extent {
            top: row,
            left: cells.trailing_zeros().into(),
            bottom: row,
            right: cells.ilog2().into(),
        };
        live_rows.map(extent).reduce(Extent::union)
    }

    fn with(self, quarter: Self, down: i128, across: i128) -> Self {
        let quarter = quarter.map(|extent| extent.shifted(down, across));
        self.into_iter().chain(quarter).reduce(Extent::union)
    }
}
