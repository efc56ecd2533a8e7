//! A long run, cut into stretches so that there is something to report.

use std::time::{Duration, Instant};

use anyhow::Result;
use judge::{Cost, harness};

use crate::Engine;

/// Advances by `generations`, and gives the time spent stepping. After each
/// stretch, `report` is told how many are done, and may end the run by an error.
pub fn advance(
    engine: &mut dyn Engine,
    generations: u64,
    mut report: impl FnMut(u64) -> Result<()>,
) -> Result<Duration> {
    let mut done = 0;
    let mut stepping = Duration::ZERO;
    let mut stretch = if engine.leaps() { generations } else { 1 };
    while done < generations {
        stretch = stretch.min(generations - done);
        let took = timed(engine, stretch)?;
        done += stretch;
        stepping += took;
        report(done)?;
        if took < Duration::from_millis(25) {
            stretch = stretch.saturating_mul(8);
        }
    }
    Ok(stepping)
}

/// Like [`advance`], and also counts the extra memory.
pub fn measured(
    engine: &mut dyn Engine,
    generations: u64,
    report: &dyn Fn(u64) -> Result<()>,
) -> Result<Cost> {
    let mut stepped = Ok(Duration::ZERO);
    let mut cost = harness::measure(&mut || stepped = advance(engine, generations, report));
    cost.time = stepped?;
    Ok(cost)
}

/// Advances in one call, and gives the time that it took.
pub fn timed(engine: &mut dyn Engine, generations: u64) -> Result<Duration> {
    let started = Instant::now();
    engine.advance(generations)?;
    Ok(started.elapsed())
}
