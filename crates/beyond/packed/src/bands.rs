//! News travels one row a generation. So a band of rows that copies k more
//! from each neighbour can run for k generations without hearing from anyone.
//!
//! ```text
//!   generation   0   1   2
//!   margin       o   x   x      o = right
//!   margin       o   o   x      x = wrong, for want of the rows beyond
//!   band         o   o   o
//!   band         o   o   o      After k generations the margins are spoilt,
//!   margin       o   o   x      but the band is not. That is one round:
//!   margin       o   x   x      copy fresh margins, and go again.
//! ```
//!
//! A generation can take less time than waking a thread, so a little repeated
//! work is far cheaper than meeting after each one.

use std::thread;

use crate::Edges;
use crate::block::Block;
use crate::sweep::Sweep;

/// Rounds this long already make starting the threads a small part of the cost.
const LONGEST_ROUND: u64 = 64;
/// A margin is at most this fraction of its band, since it is repeated work.
const BAND_TO_MARGIN: usize = 16;
/// The block updates in a round that repay starting a thread for them.
const WORTH_A_THREAD: usize = 1 << 17;

/// How to share out the work.
pub(crate) struct Plan {
    pub(crate) bands: usize,
    /// The generations in a round, which is also the rows in a margin.
    round: usize,
}

impl Plan {
    /// As many bands as will pay, up to one for each of `threads`.
    pub(crate) fn new(
        rows: usize,
        blocks_per_row: usize,
        generations: u64,
        threads: usize,
    ) -> Self {
        let longest = generations.min(LONGEST_ROUND) as usize;
        for bands in (2..=threads.min(rows / BAND_TO_MARGIN)).rev() {
            let height = rows / bands;
            let round = longest.min(height / BAND_TO_MARGIN);
            if (height * blocks_per_row).saturating_mul(round) >= WORTH_A_THREAD {
                return Self { bands, round };
            }
        }
        Self { bands: 1, round: 1 }
    }

    /// Advances `board`, which must have at least one row.
    pub(crate) fn advance(&self, sweep: Sweep, board: &mut [Block], generations: u64) {
        if self.bands == 1 {
            return advance_alone(sweep, board, generations);
        }
        let mut left = generations;
        while left > 0 {
            let round = left.min(self.round as u64);
            let mut bands = split(sweep, board, self.bands, round as usize).into_iter();
            thread::scope(|scope| {
                let mine = bands.next_back().expect("there are at least two bands");
                for band in bands {
                    scope.spawn(move || band.advance(sweep, round));
                }
                mine.advance(sweep, round);
            });
            left -= round;
        }
    }
}

/// One thread needs no margins, only the rows beyond the top and the bottom.
fn advance_alone(sweep: Sweep, board: &mut [Block], generations: u64) {
    let width = sweep.layout.blocks;
    let mut beyond = vec![Block::DEAD; 2 * width];
    let (above, below) = beyond.split_at_mut(width);
    for _ in 0..generations {
        match sweep.layout.edges {
            Edges::Dead => above.fill(Block::DEAD),
            Edges::Wrap => {
                above.copy_from_slice(&board[board.len() - width..]);
                below.copy_from_slice(&board[..width]);
            }
        }
        sweep.step(above, board, below);
    }
}

/// One thread's rows, between its own copies of the rows around them. Against
/// a dead edge the margin is empty.
struct Band<'a> {
    top_margin: Vec<Block>,
    rows: &'a mut [Block],
    bottom_margin: Vec<Block>,
}

impl Band<'_> {
    /// Steps the margins and the rows as one board, with dead rows beyond it.
    fn advance(mut self, sweep: Sweep, generations: u64) {
        let width = sweep.layout.blocks;
        let dead = vec![Block::DEAD; width];
        let mut above = dead.clone();
        let (mut top, mut bottom) = (&mut self.top_margin[..], &mut self.bottom_margin[..]);
        for _ in 0..generations {
            above.fill(Block::DEAD);
            sweep.step(&mut above, top, &self.rows[..width]);
            sweep.step(&mut above, self.rows, bottom.get(..width).unwrap_or(&dead));
            sweep.step(&mut above, bottom, &dead);

            // Each margin's outermost row is now wrong, so stop stepping it.
            let still_right = bottom.len().saturating_sub(width);
            top = top.get_mut(width..).unwrap_or_default();
            bottom = &mut bottom[..still_right];
        }
    }
}

/// Cuts `board` into `count` bands whose heights differ by at most one row.
fn split<'a>(sweep: Sweep, board: &'a mut [Block], count: usize, depth: usize) -> Vec<Band<'a>> {
    let width = sweep.layout.blocks;
    let margin = depth * width;

    let mut bands = Vec::with_capacity(count);
    let mut rest = board;
    for still_to_cut in (1..=count).rev() {
        let height = rest.len() / width / still_to_cut;
        let (rows, later) = rest.split_at_mut(height * width);
        rest = later;
        bands.push(Band {
            top_margin: Vec::new(),
            rows,
            bottom_margin: Vec::new(),
        });
    }

    // A torus has one more seam, from the last band round to the first.
    let seams = match sweep.layout.edges {
        Edges::Dead => count - 1,
        Edges::Wrap => count,
    };
    for upper in 0..seams {
        let lower = (upper + 1) % count;
        let upper_end = bands[upper].rows.len();
        bands[lower].top_margin = bands[upper].rows[upper_end - margin..].to_vec();
        bands[upper].bottom_margin = bands[lower].rows[..margin].to_vec();
    }
    bands
}
