//! Callers see plain rows of bits. Inside, the columns are dealt out to blocks,
//! and a tall, thin board is kept on its side, which the rule cannot tell.
//!
//! ```text
//!   # .
//!   # #     is kept as     # # . .      two long rows fill their blocks;
//!   . #                    . # # .      many short ones would waste them
//!   . .
//! ```

use fearless_simd::Level;

use crate::Edges;
use crate::bands::Plan;
use crate::block::{Block, set_bits};
use crate::layout::Layout;
use crate::sweep::Sweep;

/// A bounded board of any size, stepped in place.
///
/// # Memory
/// One bit per cell, with each row rounded up to whole blocks of 32 bytes. A
/// tall, thin board is kept on its side, so rounding costs at worst about one
/// more bit per cell, or 4 KiB on a tiny board. Stepping borrows two more
/// rows: 1 x 1,000,000 and 1,000,000 x 1 both peak at three bits per cell.
/// Threads borrow up to a quarter of the board between them.
#[derive(Clone, Debug)]
pub struct Board {
    rows: usize,
    cols: usize,
    on_its_side: bool,
    layout: Layout,
    blocks: Vec<Block>,
}

impl Board {
    /// Reads a board from `words`, row by row. Each row is `cols.div_ceil(64)`
    /// words, with column `c` at bit `c % 64` of word `c / 64`.
    ///
    /// # Panics
    /// If there are too many or too few words, or a bit past the last column
    /// is set.
    pub fn from_words(rows: usize, cols: usize, edges: Edges, words: &[u64]) -> Self {
        let words_per_row = cols.div_ceil(64);
        assert!(
            rows.checked_mul(words_per_row) == Some(words.len()),
            "{} words do not make a board of {rows} x {cols}",
            words.len()
        );
        let on_its_side = cols < rows && cols < Block::BITS / 2;
        let (height, width) = turned((rows, cols), on_its_side);
        let layout = Layout::new(width, edges);

        let mut blocks = vec![Block::DEAD; height * layout.blocks];
        for (row, words) in words.chunks(words_per_row.max(1)).enumerate() {
            set_bits(words.iter().copied()).for_each(|col| {
                assert!(col < cols, "row {row} has a bit set past its last column");
                let (row, col) = turned((row, col), on_its_side);
                layout.set_live(&mut blocks[row * layout.blocks..], col);
            });
        }
        for row in blocks.chunks_mut(layout.blocks) {
            layout.refresh_ghosts(row);
        }
        Self {
            rows,
            cols,
            on_its_side,
            layout,
            blocks,
        }
    }

    /// The cells, laid out as [`from_words`](Self::from_words) takes them.
    pub fn to_words(&self) -> Vec<u64> {
        let words_per_row = self.cols.div_ceil(64);
        let mut words = vec![0; self.rows * words_per_row];
        for (row, blocks) in self.stored_rows().enumerate() {
            self.layout.live_columns(blocks).for_each(|col| {
                let (row, col) = turned((row, col), self.on_its_side);
                words[row * words_per_row + col / 64] |= 1 << (col % 64);
            });
        }
        words
    }

    /// How many cells are live.
    pub fn population(&self) -> u64 {
        let rows = self.stored_rows();
        rows.map(|row| self.layout.population(row)).sum()
    }

    /// Moves on by `generations`, using up to `threads` threads; 0 means 1.
    /// The result is the same however many there are.
    pub fn advance(&mut self, generations: u64, threads: usize) {
        self.advance_with(Level::new(), generations, threads);
    }

    /// How many threads [`advance`](Self::advance) would use: fewer than
    /// `threads` where there is too little work to repay starting them. It
    /// does not ask how many cores there are.
    pub fn threads_used(&self, generations: u64, threads: usize) -> usize {
        self.plan(generations, threads).bands
    }

    /// `advance` with a given instruction set, so that tests can try them all.
    #[doc(hidden)]
    pub fn advance_with(&mut self, level: Level, generations: u64, threads: usize) {
        if self.blocks.is_empty() {
            return;
        }
        let layout = &self.layout;
        let plan = self.plan(generations, threads);
        plan.advance(Sweep { layout, level }, &mut self.blocks, generations);
    }

    fn plan(&self, generations: u64, threads: usize) -> Plan {
        let rows = self.stored_rows().len();
        Plan::new(rows, self.layout.blocks, generations, threads)
    }

    fn stored_rows(&self) -> impl ExactSizeIterator<Item = &[Block]> {
        self.blocks.chunks(self.layout.blocks)
    }
}

/// Goes between the caller's `(row, col)` and the stored one, in either direction.
fn turned((row, col): (usize, usize), on_its_side: bool) -> (usize, usize) {
    if on_its_side { (col, row) } else { (row, col) }
}
