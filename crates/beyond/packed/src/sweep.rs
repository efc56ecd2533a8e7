//! Add up each column of three once, and use the sum three times: as the east
//! side of one cell, the middle of the next and the west side of a third.
//!
//! ```text
//!            west  here  east
//!   above     #     .     .      a copy, since that row has been overwritten
//!   row       .    [#]    #      overwritten as the window slides east
//!   below     #     #     .      not reached yet
//!            ----------------
//!             2     2     1      only the east sum is new
//! ```
//!
//! Each symbol stands for a block of 256 cells. The window stays in registers,
//! so a block costs three loads, two stores and one pass through the adder.
//!
//! This file is compiled once for each instruction set. Only code inlined into
//! `dispatch!` gets the better instructions, hence every `#[inline(always)]`.

use fearless_simd::{Level, Simd, dispatch};

use crate::adder::{Sum, count_neighbours, next_cells, sum_of_three, sum_of_two};
use crate::block::{Block, Vector, rotate_down, rotate_up};
use crate::layout::Layout;

/// Steps rows of one layout with one instruction set.
#[derive(Clone, Copy)]
pub(crate) struct Sweep<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) level: Level,
}

impl Sweep<'_> {
    /// Advances `rows` one generation, given the old rows just `above` and
    /// `below` them. Leaves their old last row in `above`, ready for a sweep
    /// that carries on from here.
    pub(crate) fn step(self, above: &mut [Block], rows: &mut [Block], below: &[Block]) {
        dispatch!(self.level, simd => step_rows(simd, self.layout, above, rows, below));
    }
}

#[inline(always)]
fn step_rows<S: Simd>(
    simd: S,
    layout: &Layout,
    above: &mut [Block],
    mut rows: &mut [Block],
    below: &[Block],
) {
    while let Some((row, rest)) = rows.split_at_mut_checked(layout.blocks) {
        let next_row = rest.get(..layout.blocks).unwrap_or(below);
        step_row(simd, above, row, next_row);
        layout.refresh_ghosts(row);
        rows = rest;
    }
}

#[inline(always)]
fn step_row<S: Simd>(simd: S, above: &mut [Block], row: &mut [Block], below: &[Block]) {
    // With one length for all three, the loop needs no bounds checks.
    let (above, below) = (&mut above[..row.len()], &below[..row.len()]);
    let last = row.len() - 1;

    // The ends of the ring meet, so read both before overwriting either.
    let mut here = Column::read(simd, [above, row, below], 0);
    let mut west = Column::read(simd, [above, row, below], last).seen_from_first();
    let past_the_end = here.seen_from_last();

    for index in 0..last {
        let east = Column::read(simd, [above, row, below], index + 1);
        above[index].store(here.cells);
        row[index].store(here.next(west, east.total));
        (west, here) = (here.total, east);
    }
    above[last].store(here.cells);
    row[last].store(here.next(west, past_the_end));
}

/// A block of cells, summed with the blocks above and below it.
#[derive(Clone, Copy)]
struct Column<S: Simd> {
    cells: Vector<S>,
    /// Without the cells themselves, which are not their own neighbours.
    above_and_below: Sum<Vector<S>>,
    /// All three, as the columns on either side count them.
    total: Sum<Vector<S>>,
}

impl<S: Simd> Column<S> {
    #[inline(always)]
    fn read(simd: S, [above, row, below]: [&[Block]; 3], index: usize) -> Self {
        let above = above[index].load(simd);
        let cells = row[index].load(simd);
        let below = below[index].load(simd);
        Self {
            cells,
            // The second sum starts with the first, which the compiler reuses.
            above_and_below: sum_of_two(above, below),
            total: sum_of_three(above, below, cells),
        }
    }

    #[inline(always)]
    fn next(self, west: Sum<Vector<S>>, east: Sum<Vector<S>>) -> Vector<S> {
        let neighbours = count_neighbours(west, self.above_and_below, east);
        next_cells(self.cells, neighbours)
    }

    /// The last block's total, lined up to be west of the first block.
    #[inline(always)]
    fn seen_from_first(self) -> Sum<Vector<S>> {
        Sum {
            ones: rotate_up(self.total.ones),
            twos: rotate_up(self.total.twos),
        }
    }

    /// The first block's total, lined up to be east of the last block.
    #[inline(always)]
    fn seen_from_last(self) -> Sum<Vector<S>> {
        Sum {
            ones: rotate_down(self.total.ones),
            twos: rotate_down(self.total.twos),
        }
    }
}
