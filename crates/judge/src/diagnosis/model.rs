//! A Life program with a dial for everything that people get wrong. Turn one
//! or two dials, and if the model then agrees with the answer on every board,
//! those are the mistakes.

use fixtures::{Board, Edges};

use crate::contract::Rule;

/// The middle of the 3 x 3 block around a cell, in reading order.
pub(super) const CENTRE: usize = 4;

/// A way to step a board, which may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    /// Which counts make a cell live.
    pub rule: Rule,
    /// How many times each cell of the block is counted, in reading order.
    pub weights: [i32; 9],
    pub(super) block: Block,
    /// At the top, the bottom, the left and the right.
    pub(super) beyond: [Beyond; 4],
    pub(super) sweep: Sweep,
    /// How the neighbours that come earlier are counted.
    pub reading: Counted,
    pub(super) reset: Reset,
}

/// Which block is counted for the cell at `(row, col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    Own,
    RowRow,
    ColCol,
    ColRow,
    /// The last row's, as when every row of the counts is the same row.
    LastRow,
    /// Its own, on a copy in which every row is the last row.
    OfLastRows,
}

/// Where an offset that leaves the board lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beyond {
    Nowhere,
    OppositeSide,
    /// On the nearest cell.
    SameSide,
    /// On the largest unsigned number, modulo the length.
    WrappedNumber,
    /// Nowhere, and the outermost line is taken to be off the board too.
    TooSoon,
}

/// The order in which cells are updated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sweep {
    pub(super) by_columns: bool,
    pub(super) last_line_first: bool,
    pub(super) last_cell_first: bool,
    pub(super) saved: Saved,
}

/// Which old line is kept aside, and so read rightly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Saved {
    #[default]
    Neither,
    ThisLine,
    LineBefore,
}

/// What a neighbour that has already been updated adds to a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    pub(super) born: i32,
    pub(super) dying: i32,
    pub(super) surviving: i32,
    /// Bit n is set if a cell that stays dead on a count of n adds 1.
    pub(super) marked_dead: u16,
}

/// When the counter goes back to zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reset {
    EachCell,
    EachLine,
    Never,
}

impl Model {
    /// The one that makes no mistake.
    pub fn right(edges: Edges) -> Self {
        let beyond = match edges {
            Edges::Wrap => Beyond::OppositeSide,
            _ => Beyond::Nowhere,
        };
        Self {
            rule: Rule::LIFE,
            weights: [1, 1, 1, 1, 0, 1, 1, 1, 1],
            block: Block::Own,
            beyond: [beyond; 4],
            sweep: Sweep::default(),
            reading: Counted::RIGHT,
            reset: Reset::EachCell,
        }
    }

    /// What it makes of a board.
    pub fn step(&self, old: &Board) -> Board {
        let mut new = old.clone();
        self.walk(old, |row, col, count| {
            let lives = self.rule.lives(old.0[row][col] == 1, count);
            new.0[row][col] = lives.into();
            Some(lives)
        });
        new
    }

    /// Visits each cell with its count. `decide` says whether it lives, which
    /// later counts may see, or ends the walk.
    pub(super) fn walk(
        &self,
        old: &Board,
        mut decide: impl FnMut(usize, usize, i32) -> Option<bool>,
    ) -> Option<()> {
        let (rows, cols, sweep) = (old.rows(), old.cols(), self.sweep);
        let (lines, length) = if sweep.by_columns {
            (cols, rows)
        } else {
            (rows, cols)
        };
        let turned = |index, length, backwards| if backwards { length - 1 - index } else { index };
        let (mut seen, mut written, mut count) = (old.0.concat(), Vec::new(), 0);
        for line in (0..lines).map(|line| turned(line, lines, sweep.last_line_first)) {
            for index in 0..length {
                if self.reset == Reset::EachCell || self.reset == Reset::EachLine && index == 0 {
                    count = 0;
                }
                let index = turned(index, length, sweep.last_cell_first);
                let (row, col) = if sweep.by_columns {
                    (index, line)
                } else {
                    (line, index)
                };
                count += self.count(&seen, (rows, cols), row, col);
                let (place, was) = (row * cols + col, old.0[row][col]);
                let now = self.reading.of(was == 1, decide(row, col, count)?, count);
                let unless_saved = |line| if sweep.saved == line { was } else { now };
                seen[place] = unless_saved(Saved::ThisLine);
                written.push((place, unless_saved(Saved::LineBefore)));
            }
            for (place, value) in written.drain(..) {
                seen[place] = value;
            }
        }
        Some(())
    }

    fn count(&self, seen: &[i32], (rows, cols): (usize, usize), row: usize, col: usize) -> i32 {
        let (row, col) = match self.block {
            Block::Own | Block::OfLastRows => (row, col),
            Block::RowRow => (row, row),
            Block::ColCol => (col, col),
            Block::ColRow => (col, row),
            Block::LastRow => (rows - 1, col),
        };
        let [top, bottom, left, right] = self.beyond;
        let value = |place: usize| {
            let row = land((row + place / 3) as i64 - 1, rows, [top, bottom])?;
            let col = land((col + place % 3) as i64 - 1, cols, [left, right])?;
            let row = if self.block == Block::OfLastRows {
                rows - 1
            } else {
                row
            };
            Some(seen[row * cols + col] * self.weights[place])
        };
        (0..9).filter_map(value).sum()
    }
}

impl Counted {
    pub(super) const RIGHT: Self = Self::new(0, 1, 1);
    /// The neighbour's new state.
    pub(super) const OVERWRITTEN: Self = Self::new(1, 0, 1);

    /// What a neighbour adds if it is being born, is dying, or survives.
    pub const fn new(born: i32, dying: i32, surviving: i32) -> Self {
        Self {
            born,
            dying,
            surviving,
            marked_dead: 0,
        }
    }

    fn of(self, was_live: bool, lives: bool, count: i32) -> i32 {
        match (was_live, lives) {
            (false, false) => Rule::new(self.marked_dead, 0).lives(false, count).into(),
            (false, true) => self.born,
            (true, false) => self.dying,
            (true, true) => self.surviving,
        }
    }
}

fn land(index: i64, length: usize, [before, after]: [Beyond; 2]) -> Option<usize> {
    let last = length as i64 - 1;
    let landed = match if index < 0 { before } else { after } {
        _ if (0..=last).contains(&index) => index,
        Beyond::Nowhere | Beyond::TooSoon => return None,
        Beyond::OppositeSide => index.rem_euclid(length as i64),
        Beyond::SameSide => index.clamp(0, last),
        Beyond::WrappedNumber => (index as usize % length) as i64,
    };
    let is_cut =
        before == Beyond::TooSoon && landed == 0 || after == Beyond::TooSoon && landed == last;
    (!is_cut).then_some(landed as usize)
}
