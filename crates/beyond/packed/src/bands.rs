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
//!   margin       o   x   x      swap fresh margins, and go again.
//! ```
//!
//! A generation can take less time than waking a thread, so a little repeated
//! work is far cheaper than meeting after each one.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::Edges;
use crate::block::Block;
use crate::sweep::Sweep;

/// Advances `board` as `count` bands, each on its own thread and at least
/// `round` rows deep. They meet every `round` generations.
pub(crate) fn advance(
    sweep: Sweep,
    board: &mut [Block],
    count: usize,
    generations: u64,
    round: usize,
) {
    thread::scope(|scope| {
        let mut bands = split(sweep, board, count);
        let mine = bands.pop().expect("there is at least one band");
        for band in bands {
            scope.spawn(move || band.advance(generations, round));
        }
        mine.advance(generations, round);
    });
}

/// One thread's rows. There is no seam along a dead edge.
struct Band<'a> {
    sweep: Sweep<'a>,
    rows: &'a mut [Block],
    top: Option<Seam>,
    bottom: Option<Seam>,
}

impl Band<'_> {
    fn advance(mut self, mut generations: u64, longest_round: usize) {
        while generations > 0 {
            let round = generations.min(longest_round as u64) as usize;
            let [mut top, mut bottom] = self.swap_margins(round);
            self.run_round(&mut top, &mut bottom, round);
            generations -= round as u64;
        }
    }

    /// Sends before it waits, so that a ring of bands cannot deadlock.
    fn swap_margins(&self, depth: usize) -> [Vec<Block>; 2] {
        let blocks = depth * self.sweep.layout.blocks;
        if let Some(seam) = &self.top {
            seam.send(&self.rows[..blocks]);
        }
        if let Some(seam) = &self.bottom {
            seam.send(&self.rows[self.rows.len() - blocks..]);
        }
        [&self.top, &self.bottom].map(|seam| seam.as_ref().map_or(Vec::new(), Seam::receive))
    }

    /// Steps the margins and the rows as one board, with dead rows beyond it.
    fn run_round(&mut self, mut top: &mut [Block], mut bottom: &mut [Block], generations: usize) {
        let (sweep, width) = (self.sweep, self.sweep.layout.blocks);
        let dead = vec![Block::DEAD; width];
        let mut above = dead.clone();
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

/// One band's end of the link to a neighbour.
struct Seam {
    outgoing: Sender<Vec<Block>>,
    incoming: Receiver<Vec<Block>>,
}

impl Seam {
    fn pair() -> (Self, Self) {
        let (send_down, from_above) = channel();
        let (send_up, from_below) = channel();
        let end = |outgoing, incoming| Self { outgoing, incoming };
        (end(send_down, from_below), end(send_up, from_above))
    }

    fn send(&self, rows: &[Block]) {
        let sent = self.outgoing.send(rows.to_vec());
        sent.expect("the neighbour is running");
    }

    fn receive(&self) -> Vec<Block> {
        self.incoming.recv().expect("the neighbour is running")
    }
}

/// Cuts `board` into `count` bands whose heights differ by at most one row.
fn split<'a>(sweep: Sweep<'a>, mut board: &'a mut [Block], count: usize) -> Vec<Band<'a>> {
    let width = sweep.layout.blocks;
    let mut bands = Vec::with_capacity(count);
    for still_to_cut in (1..=count).rev() {
        let height = board.len() / width / still_to_cut;
        let (rows, rest) = board.split_at_mut(height * width);
        board = rest;
        bands.push(Band {
            sweep,
            rows,
            top: None,
            bottom: None,
        });
    }

    // A torus has one more seam, from the last band round to the first.
    let seams = match sweep.layout.edges {
        Edges::Dead => count - 1,
        Edges::Wrap => count,
    };
    for upper in 0..seams {
        let (upper_end, lower_end) = Seam::pair();
        bands[upper].bottom = Some(upper_end);
        bands[(upper + 1) % count].top = Some(lower_end);
    }
    bands
}
