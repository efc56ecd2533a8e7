//! A bounded board has only so many states, so it must cycle in the end.
//!
//! Looking at a board costs far more than stepping it, so look only at the
//! generations that are multiples of s or of s + 1. Whatever the period, within
//! s(s + 1) generations a multiple of one is that far from a multiple of the
//! other, and the two boards match.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use anyhow::Result;
use fixtures::Cell;
use formats::Board;

use crate::Engine;
use crate::stepping::{self, timed};

/// The s for finding a first repeat, and for a run that only skips ahead.
const SHORT_STRIDE: u64 = 32;
const LONG_STRIDE: u64 = 128;
/// How long after its first repeat a cycle may go unnoticed.
const DELAY: u64 = SHORT_STRIDE * (SHORT_STRIDE + 1);
/// Past this many fingerprints, the old ones are forgotten.
const MOST_REMEMBERED: usize = 1 << 21;

/// An engine that is looked at now and then.
struct Watched<'a> {
    engine: &'a mut dyn Engine,
    stride: u64,
    generation: u64,
    stepping: Duration,
    seen: HashMap<u128, u64>,
}

impl<'a> Watched<'a> {
    fn new(engine: &'a mut dyn Engine, stride: u64) -> Self {
        Self {
            engine,
            stride,
            generation: 0,
            stepping: Duration::ZERO,
            seen: HashMap::new(),
        }
    }

    /// The earlier generation at which the board was as it is now.
    fn look(&mut self) -> Result<Option<u64>> {
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        Ok(self
            .seen
            .insert(fingerprint(self.engine, (0, 0))?, self.generation))
    }

    /// Steps to the next generation worth a look, but not past `limit`.
    fn step(&mut self, limit: u64) -> Result<()> {
        let [one, other] =
            [self.stride, self.stride + 1].map(|stride| stride - self.generation % stride);
        let stretch = one.min(other).min(limit - self.generation);
        self.stepping += timed(self.engine, stretch)?;
        self.generation += stretch;
        Ok(())
    }
}

/// Advances by `generations`, skipping whole cycles, and gives the time spent
/// stepping.
pub fn advance_skipping(
    engine: &mut dyn Engine,
    generations: u64,
    progress: &mut dyn FnMut(u64),
) -> Result<Duration> {
    let mut watched = Watched::new(engine, LONG_STRIDE);
    while watched.generation < generations {
        if let Some(earlier) = watched.look()? {
            let left = (generations - watched.generation) % (watched.generation - earlier);
            return Ok(watched.stepping + stepping::advance(watched.engine, left, |_| Ok(()))?);
        }
        watched.step(generations)?;
        progress(watched.generation);
    }
    Ok(watched.stepping)
}

/// A generation that is no later than the start of the cycle, and its board;
/// or `limit` and its board, if nothing repeats by then. The engine is left
/// somewhere beyond. Also gives the time spent stepping.
pub(crate) fn before_the_cycle(
    engine: &mut dyn Engine,
    limit: u64,
    progress: &mut dyn FnMut(u64),
) -> Result<(u64, Board, Duration)> {
    let start = engine.board()?;
    let mut watched = Watched::new(engine, SHORT_STRIDE);
    let mut recent = VecDeque::new();
    let mut at_the_limit = None;
    // A repeat just before the limit is noticed only after it.
    let end = limit.saturating_add(DELAY + SHORT_STRIDE);
    while watched.generation < end && limit > DELAY {
        if let Some(earlier) = watched.look()? {
            let before =
                |&(generation, _): &(u64, _)| generation + DELAY <= earlier && generation <= limit;
            let (generation, board) = recent.into_iter().rfind(before).unwrap_or((0, start));
            return Ok((generation, board, watched.stepping));
        }
        if watched.generation == limit {
            at_the_limit = Some(watched.engine.board()?);
        } else if watched.generation.is_multiple_of(512) {
            // A few recent boards are kept to go back to.
            recent.push_back((watched.generation, watched.engine.board()?));
            recent.drain(..recent.len().saturating_sub(6));
        }
        watched.step(if watched.generation < limit {
            limit
        } else {
            end
        })?;
        progress(watched.generation.min(limit));
    }
    let (generation, board) = at_the_limit.map_or((0, start), |board| (limit, board));
    Ok((generation, board, watched.stepping))
}

/// Of the shape as seen from `corner`. It has 128 bits, so that two shapes
/// never share one by chance.
pub(crate) fn fingerprint(engine: &dyn Engine, corner: Cell) -> Result<u128> {
    let mut hasher = DefaultHasher::new();
    engine.hash_from(corner, &mut hasher)?;
    let first = hasher.finish();
    hasher.write_u8(1);
    Ok(u128::from(first) << 64 | u128::from(hasher.finish()))
}
