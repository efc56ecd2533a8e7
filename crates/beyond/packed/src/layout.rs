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

use crate::Edges;
use crate::block::{Block, set_bits};

/// Where a row keeps one column.
#[derive(Clone, Copy, Debug)]
struct Place {
    block: usize,
    bit: u8,
}

impl Place {
    fn of(col: usize, blocks: usize) -> Self {
        Self {
            block: col % blocks,
            bit: (col / blocks) as u8,
        }
    }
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
        let cols = cols.max(1);
        // A torus that fills the ring needs no room for ghosts: each falls on
        // the very column that it copies.
        let exact_fit = edges == Edges::Wrap && cols.is_multiple_of(Block::BITS);
        let spare = if exact_fit { 0 } else { 2 };
        let blocks = (cols + spare).div_ceil(Block::BITS);

        let ring = blocks * Block::BITS;
        let place = |col| Place::of(col % ring, blocks);
        let east = (place(cols), place(0));
        let west = (place(ring - 1), place(cols - 1));
        Self {
            edges,
            blocks,
            cols,
            ghosts: [east, west],
        }
    }

    pub(crate) fn set_live(&self, row: &mut [Block], col: usize) {
        let Place { block, bit } = Place::of(col, self.blocks);
        row[block].set(bit, true);
    }

    /// Makes the ghosts show what lies beyond the ends of `row`.
    #[inline(always)]
    pub(crate) fn refresh_ghosts(&self, row: &mut [Block]) {
        for (ghost, original) in self.ghosts {
            let live = self.edges == Edges::Wrap && row[original.block].get(original.bit);
            row[ghost.block].set(ghost.bit, live);
        }
    }

    /// The live columns of `row`, in the order that they are stored.
    pub(crate) fn live_columns(&self, row: &[Block]) -> impl Iterator<Item = usize> {
        let blocks = self.without_spares(row).enumerate();
        blocks.flat_map(move |(block, lanes)| {
            set_bits(lanes).map(move |bit| bit * self.blocks + block)
        })
    }

    pub(crate) fn population(&self, row: &[Block]) -> u64 {
        let lanes = self.without_spares(row).flatten();
        lanes.map(|lane| u64::from(lane.count_ones())).sum()
    }

    /// Each block's lanes, cleared of ghosts and rubbish.
    fn without_spares(&self, row: &[Block]) -> impl Iterator<Item = [u64; 4]> {
        // The deal may stop part of the way through its last round.
        let (rounds, left_over) = (self.cols / self.blocks, self.cols % self.blocks);
        let blocks = row.iter().enumerate();
        blocks.map(move |(index, block)| block.lowest(rounds + usize::from(index < left_over)))
    }
}
