//! Deal a row's columns out to its blocks like cards, and a cell's neighbours
//! are in the *same bit* of the blocks on either side. No shift is needed.
//!
//! Ten columns, dealt to three blocks (of four bits here, not 256):
//!
//! ```text
//!              bit 0   bit 1   bit 2   bit 3
//!   block 0      0       3       6       9
//!   block 1      1       4       7       E      column 4 is between 3 and 5
//!   block 2      2       5       8       W
//! ```
//!
//! Only the first and last blocks need more: each is the other's neighbour
//! once rotated by one bit. That closes the row into a ring.
//!
//! The ring is usually longer than the board is wide, so two of its spare
//! places hold *ghosts*. `E` plays the cell east of the last column, and `W`
//! the cell west of the first. Any spare places between them fill with
//! rubbish, which does no harm: the ghosts are rewritten every generation, so
//! it never reaches the board.

use crate::block::Block;
use crate::{Edges, bits};

/// Where a row keeps one column.
#[derive(Clone, Copy, Debug)]
struct Place {
    block: usize,
    bit: u8,
}

/// The shape that all the rows of a board share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) edges: Edges,
    /// How many blocks make a row. Never 0.
    pub(crate) blocks: usize,
    cols: usize,
    /// Each ghost, and the column that it copies on a torus.
    ghosts: [(Place, Place); 2],
}

impl Layout {
    pub(crate) fn new(cols: usize, edges: Edges) -> Self {
        // An empty board has no rows to lay out, so any width will do for it.
        let cols = cols.max(1);
        // A torus that fills the ring needs no room for ghosts: each falls on
        // the very column that it copies.
        let exact_fit = edges == Edges::Wrap && cols.is_multiple_of(Block::BITS);
        let spare = if exact_fit { 0 } else { 2 };
        let blocks = (cols + spare).div_ceil(Block::BITS);

        let ring = blocks * Block::BITS;
        let place = |col| Place {
            block: col % blocks,
            bit: (col % ring / blocks) as u8,
        };
        let east = (place(cols), place(0));
        let west = (place(ring - 1), place(cols - 1));
        Self {
            edges,
            blocks,
            cols,
            ghosts: [east, west],
        }
    }

    /// Makes the ghosts show what lies beyond the ends of `row`.
    #[inline(always)]
    pub(crate) fn refresh_ghosts(&self, row: &mut [Block]) {
        for (ghost, original) in self.ghosts {
            let live = self.edges == Edges::Wrap && row[original.block].get(original.bit);
            row[ghost.block].set(ghost.bit, live);
        }
    }

    /// Fills `row` from plain `words`, in which the columns are in order.
    pub(crate) fn deal(&self, words: &[u64], row: &mut [Block]) {
        for (lane, first) in self.squares() {
            let run = |bit| bits::read_at(words, self.column(first, 64 * lane + bit));
            let mut square = std::array::from_fn(run);
            bits::transpose(&mut square);
            for (block, word) in row[first..].iter_mut().zip(square) {
                block.0[lane] = word;
            }
        }
        self.refresh_ghosts(row);
    }

    /// Undoes `deal`, into `words` that are all zero.
    pub(crate) fn gather(&self, row: &[Block], words: &mut [u64]) {
        for (lane, first) in self.squares() {
            let mut square = [0; 64];
            for (block, word) in (first..self.blocks).zip(&mut square) {
                *word = self.without_spares(row, block).0[lane];
            }
            bits::transpose(&mut square);
            for (bit, run) in square.into_iter().enumerate() {
                bits::merge_at(words, self.column(first, 64 * lane + bit), run);
            }
        }
    }

    pub(crate) fn population(&self, row: &[Block]) -> u64 {
        let lanes = (0..self.blocks).flat_map(|block| self.without_spares(row, block).0);
        lanes.map(|lane| u64::from(lane.count_ones())).sum()
    }

    fn column(&self, block: usize, bit: usize) -> usize {
        bit * self.blocks + block
    }

    /// Cuts a row into squares, as `(lane, first block)`: one lane of 64 blocks
    /// each. Flipped, a square is 64 runs of columns in their plain order.
    fn squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let lanes_in_use = self.cols.div_ceil(64 * self.blocks);
        let firsts = (0..self.blocks).step_by(64);
        firsts.flat_map(move |first| (0..lanes_in_use).map(move |lane| (lane, first)))
    }

    /// One block of `row`, cleared of ghosts and rubbish.
    pub(crate) fn without_spares(&self, row: &[Block], block: usize) -> Block {
        // The deal may stop part of the way round.
        let (each, left_over) = (self.cols / self.blocks, self.cols % self.blocks);
        row[block].lowest(each + usize::from(block < left_over))
    }
}
