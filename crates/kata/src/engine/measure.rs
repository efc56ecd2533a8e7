//! What one rung takes to step one board.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fixtures::draw::{self, grouped};
use formats::Board;
use judge::Cost;

use super::approaches::{Approach, INFINITE, SPARSE};
use super::boards;
use super::{Engine, cores, stepping};

/// A rung that is on course to take longer is not waited for.
pub(crate) const LONGEST_RUN: Duration = Duration::from_secs(20);
/// Past this, even one generation of a set is a long wait.
const LARGEST_SET: u128 = 2_000_000;
/// A quick run is repeated until this is spent, and its best time kept.
const REPEAT_FOR: Duration = Duration::from_millis(25);

/// The stepped engine and its cost. `board` must have the rung's edges.
pub(crate) fn measure(
    rung: &Approach,
    board: &Board,
    generations: u64,
) -> Result<(Box<dyn Engine>, Cost)> {
    let is_a_set = [&SPARSE, &INFINITE].contains(&rung);
    ensure!(
        !is_a_set || boards::population(board)? <= LARGEST_SET,
        "a set of over {} cells takes too long to time",
        grouped(LARGEST_SET)
    );
    let threads = cores();
    let mut engine = (rung.load)(board, threads)?;
    let too_slow = || format!("it would take over {}", draw::time(LONGEST_RUN));
    if engine.leaps() {
        // A leap cannot be cut short, so try shorter ones first.
        for halvings in (1..generations.checked_ilog2().unwrap_or(0)).rev() {
            let mut trial = (rung.load)(board, threads)?;
            let took = stepping::timed(&mut *trial, generations >> halvings)?;
            ensure!(took * halvings.min(5) < LONGEST_RUN / 2, too_slow());
        }
    }
    let started = Instant::now();
    let on_course = |done: u64| {
        let spent = started.elapsed();
        let projected = spent.as_secs_f64() * generations as f64 / done as f64;
        // The first moments are too noisy to project from.
        let is_too_slow =
            done < generations && spent > 8 * REPEAT_FOR && projected > LONGEST_RUN.as_secs_f64();
        ensure!(!is_too_slow, too_slow());
        Ok(())
    };
    let mut cost = stepping::measured(&mut *engine, generations, &on_course)?;

    // Counting slows the allocator, so the repeats go without it.
    while started.elapsed() < REPEAT_FOR {
        let mut again = (rung.load)(board, threads)?;
        cost.time = cost
            .time
            .min(stepping::advance(&mut *again, generations, |_| Ok(()))?);
    }
    Ok((engine, cost))
}
