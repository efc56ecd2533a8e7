//! A Life program with a dial for everything that people get wrong. Turn one
//! dial, and if the model then agrees with the answer on every board, that is
//! the mistake.

use fixtures::{Board, Edges};

use super::got;
use crate::trial::Trial;

/// The 3 x 3 block around a cell, in reading order.
const BLOCK: [(isize, isize); 9] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 0),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];
pub(super) const CENTRE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Model {
    pub(super) rule: Rule,
    /// How many times each cell of the [`BLOCK`] is counted.
    pub(super) weights: [i32; 9],
    pub(super) beyond: Beyond,
    pub(super) sweep: Sweep,
    pub(super) reading: Reading,
}

/// Bit n is set if n live neighbours mean life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub(super) birth: u16,
    pub(super) survival: u16,
}

/// Where an offset that leaves the board lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beyond {
    Nowhere,
    OppositeSide,
    /// On the nearest cell.
    SameSide,
    /// On the nearest cell at the top and left, and nowhere at the far sides.
    SaturatingSub,
    /// On `usize::MAX % length`, as `wrapping_sub(1) % length` has it.
    WrappingSub,
}

/// The order in which cells are updated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sweep {
    pub(super) by_columns: bool,
    pub(super) last_line_first: bool,
    pub(super) last_cell_first: bool,
    /// Whether a line is written only once all of it is worked out.
    pub(super) whole_lines: bool,
}

/// What a neighbour that has already been updated adds to a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) born: i32,
    pub(super) dying: i32,
    pub(super) surviving: i32,
}

impl Rule {
    pub(super) const LIFE: Self = Self {
        birth: 1 << 3,
        survival: 1 << 2 | 1 << 3,
    };

    pub(super) fn lives(self, live: bool, count: i32) -> bool {
        let counts = if live { self.survival } else { self.birth };
        (0..=8).contains(&count) && (counts >> count) & 1 == 1
    }
}

impl Model {
    pub(super) fn right(edges: Edges) -> Self {
        Self {
            rule: Rule::LIFE,
            weights: [1, 1, 1, 1, 0, 1, 1, 1, 1],
            beyond: if edges == Edges::Wrap {
                Beyond::OppositeSide
            } else {
                Beyond::Nowhere
            },
            sweep: Sweep::default(),
            reading: Reading {
                born: 0,
                dying: 1,
                surviving: 1,
            },
        }
    }

    pub(super) fn predicts(&self, trial: &Trial) -> bool {
        let predicted = trial.case.stepped_by(|board| self.step(board));
        predicted.is_some() && predicted.as_ref() == got(trial)
    }

    fn step(&self, old: &Board) -> Board {
        let Sweep {
            by_columns,
            last_line_first,
            last_cell_first,
            whole_lines,
        } = self.sweep;
        let (lines, length) = if by_columns {
            (old.cols(), old.rows())
        } else {
            (old.rows(), old.cols())
        };
        let place = |line: usize, index: usize| {
            let line = if last_line_first {
                lines - 1 - line
            } else {
                line
            };
            let index = if last_cell_first {
                length - 1 - index
            } else {
                index
            };
            if by_columns {
                (index, line)
            } else {
                (line, index)
            }
        };
        let (mut seen, mut new) = (old.clone(), old.clone());
        for line in 0..lines {
            let mut unwritten = 0;
            for index in 0..length {
                let (row, col) = place(line, index);
                let count = self.count(&seen, row, col);
                new.0[row][col] = self.rule.lives(old.0[row][col] == 1, count).into();
                if whole_lines && index + 1 < length {
                    continue;
                }
                for (row, col) in (unwritten..=index).map(|index| place(line, index)) {
                    seen.0[row][col] = self.reading.of(old.0[row][col], new.0[row][col]);
                }
                unwritten = index + 1;
            }
        }
        new
    }

    fn count(&self, board: &Board, row: usize, col: usize) -> i32 {
        let value = |(down, right)| {
            let row = self.beyond.land(row, down, board.rows())?;
            Some(board.0[row][self.beyond.land(col, right, board.cols())?])
        };
        self.count_block(&BLOCK.map(|offset| value(offset).unwrap_or(0)))
    }

    pub(super) fn count_block(&self, block: &[i32; 9]) -> i32 {
        let weighted = block.iter().zip(self.weights);
        weighted.map(|(value, weight)| value * weight).sum()
    }
}

impl Reading {
    /// The neighbour's new state.
    pub(super) const OVERWRITTEN: Self = Self {
        born: 1,
        dying: 0,
        surviving: 1,
    };

    fn of(self, old: i32, new: i32) -> i32 {
        match (old, new) {
            (0, 0) => 0,
            (0, _) => self.born,
            (_, 0) => self.dying,
            _ => self.surviving,
        }
    }
}

impl Beyond {
    fn land(self, index: usize, offset: isize, length: usize) -> Option<usize> {
        let landed = index.wrapping_add_signed(offset);
        match self {
            _ if landed < length => Some(landed),
            Self::Nowhere => None,
            Self::OppositeSide => Some(length - 1 - index),
            Self::SameSide => Some(index),
            Self::SaturatingSub => (offset < 0).then_some(index),
            Self::WrappingSub => Some(landed % length),
        }
    }
}
