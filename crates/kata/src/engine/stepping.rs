//! A long run, cut into stretches so that there is something to report.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::Engine;
use crate::console;

/// Advances by `generations`, and gives the time spent stepping. After each
/// stretch, `report` hears how many are done, and may end the run by an error.
pub(crate) fn advance(
    engine: &mut dyn Engine,
    generations: u64,
    mut report: impl FnMut(u64) -> Result<()>,
) -> Result<Duration> {
    let (mut done, mut stepping) = (0, Duration::ZERO);
    let mut stretch = if engine.leaps() { generations } else { 1 };
    while done < generations {
        stretch = stretch.min(generations - done);
        let took = timed(engine, stretch)?;
        (done, stepping) = (done + stretch, stepping + took);
        report(done)?;
        if took < Duration::from_millis(25) {
            stretch = stretch.saturating_mul(8);
        }
    }
    Ok(stepping)
}

/// Like [`advance`], but skips whole cycles. A bounded board has only so many
/// states, so it must cycle in the end, and most boards do soon.
pub(crate) fn advance_skipping_cycles(
    engine: &mut dyn Engine,
    generations: u64,
    progress: &mut Progress,
) -> Result<Duration> {
    const STRETCH: u64 = 1024;
    let (mut done, mut stepping) = (0, Duration::ZERO);
    let (mut landmark, mut landmark_at) = (engine.board()?, 0);
    while generations - done >= STRETCH {
        stepping += timed(engine, STRETCH)?;
        done += STRETCH;
        let board = engine.board()?;
        if board == landmark {
            done = generations - (generations - done) % (done - landmark_at);
        } else if (done / STRETCH).is_power_of_two() {
            // Brent's method: ever rarer landmarks catch a cycle of any length.
            (landmark, landmark_at) = (board, done);
        }
        progress.reach(done);
    }
    Ok(stepping + timed(engine, generations - done)?)
}

/// Advances in one call, and gives the time that it took.
pub(super) fn timed(engine: &mut dyn Engine, generations: u64) -> Result<Duration> {
    let started = Instant::now();
    engine.advance(generations)?;
    Ok(started.elapsed())
}

/// A progress bar that appears only once a run proves long.
pub(crate) struct Progress {
    generations: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new(generations: u64) -> Self {
        Self {
            generations,
            started: Instant::now(),
            bar: None,
        }
    }

    pub(crate) fn reach(&mut self, generation: u64) {
        if self.bar.is_some() || self.started.elapsed() > Duration::from_millis(300) {
            let bar = self
                .bar
                .get_or_insert_with(|| console::progress_bar(self.generations));
            bar.set_position(generation);
        }
    }
}
