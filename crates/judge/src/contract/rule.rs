//! Which counts of live neighbours mean life. Life is one rule of many.

use std::fmt;

use fixtures::{Board, oracle};

/// Bit n is set if n live neighbours mean life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit n is set if a dead cell is born on a count of n.
    pub birth: u16,
    pub(crate) survival: u16,
}

impl Rule {
    pub(crate) const LIFE: Self = Self::new(1 << 3, 1 << 2 | 1 << 3);
    /// Every count from 0 to 8.
    pub(crate) const ANY_COUNT: u16 = 0x1ff;

    pub(crate) const fn new(birth: u16, survival: u16) -> Self {
        Self { birth, survival }
    }

    pub(crate) fn lives(self, live: bool, count: i32) -> bool {
        let counts = if live { self.survival } else { self.birth };
        (0..=8).contains(&count) && (counts >> count) & 1 == 1
    }

    /// The next generation under this rule, with dead edges.
    pub(crate) fn step(self, board: &Board) -> Board {
        let live = board.pattern();
        Board::from_fn(board.rows(), board.cols(), |row, col| {
            let count = oracle::live_neighbours(&live, (row as i64, col as i64));
            self.lives(board.0[row][col] == 1, count as i32)
        })
    }
}

/// The counts that are set in `mask`.
pub(crate) fn counts(mask: u16) -> Vec<u8> {
    (0..=8).filter(|count| (mask >> count) & 1 == 1).collect()
}

/// `B3/S23`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |mask| counts(mask).iter().map(u8::to_string).collect::<String>();
        write!(f, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}
