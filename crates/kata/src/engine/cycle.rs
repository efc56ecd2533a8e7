//! A bounded board has only so many states, so it must cycle in the end.
//!
//! Looking at a board costs far more than stepping it, so look only at the
//! generations that are multiples of 32 or of 33. Whatever the period, within
//! 32 x 33 generations a multiple of one is that far from a multiple of the
//! other, and the two boards match.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use anyhow::Result;
use fixtures::Cell;
use formats::Board;

use super::stepping::{self, timed};
use super::{Engine, boards};

const STRIDES: [u64; 2] = [32, 33];
/// How long after its first repeat a cycle may go unnoticed.
const DELAY: u64 = STRIDES[0] * STRIDES[1];
/// Past this many fingerprints, the old ones are forgotten.
const MOST_REMEMBERED: usize = 1 << 21;

/// An engine that is looked at now and then.
struct Watched<'a> {
    engine: &'a mut dyn Engine,
    generation: u64,
    stepping: Duration,
    seen: HashMap<u128, u64>,
}

impl<'a> Watched<'a> {
    fn new(engine: &'a mut dyn Engine) -> Self {
        let (generation, stepping, seen) = (0, Duration::ZERO, HashMap::new());
        Self {
            engine,
            generation,
            stepping,
            seen,
        }
    }

    /// The board now, and the earlier generation at which it was the same.
    fn look(&mut self) -> Result<(Board, Option<u64>)> {
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        let board = self.engine.board()?;
        let earlier = self
            .seen
            .insert(fingerprint(&board, (0, 0))?, self.generation);
        Ok((board, earlier))
    }

    /// Steps to the next generation worth a look, but not past `limit`.
    fn step(&mut self, limit: u64) -> Result<()> {
        let [one, other] = STRIDES.map(|stride| stride - self.generation % stride);
        let stretch = one.min(other).min(limit - self.generation);
        self.stepping += timed(self.engine, stretch)?;
        self.generation += stretch;
        Ok(())
    }
}

/// Advances by `generations`, skipping whole cycles, and gives the time spent
/// stepping.
pub(crate) fn advance_skipping(
    engine: &mut dyn Engine,
    generations: u64,
    progress: &mut dyn FnMut(u64),
) -> Result<Duration> {
    let mut watched = Watched::new(engine);
    while watched.generation < generations {
        if let (_, Some(earlier)) = watched.look()? {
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
pub(super) fn approach(
    engine: &mut dyn Engine,
    limit: u64,
    progress: &mut dyn FnMut(u64),
) -> Result<(u64, Board, Duration)> {
    let start = engine.board()?;
    let (mut watched, mut recent, mut at_the_limit) = (Watched::new(engine), VecDeque::new(), None);
    // A repeat just before the limit is noticed only after it.
    let end = limit.saturating_add(DELAY + STRIDES[1]);
    while watched.generation < end && limit > DELAY {
        let (board, earlier) = watched.look()?;
        if let Some(earlier) = earlier {
            let before =
                |&(generation, _): &(u64, _)| generation + DELAY <= earlier && generation <= limit;
            let (generation, board) = recent.into_iter().rfind(before).unwrap_or((0, start));
            return Ok((generation, board, watched.stepping));
        }
        if watched.generation == limit {
            at_the_limit = Some(board);
        } else if watched.generation % 256 == 0 {
            recent.push_back((watched.generation, board));
            recent.drain(..recent.len().saturating_sub(12));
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
pub(super) fn fingerprint(board: &Board, (top, left): Cell) -> Result<u128> {
    let mut hasher = DefaultHasher::new();
    match board {
        Board::Dense { bits, .. } => bits.words().hash(&mut hasher),
        _ => {
            for (row, col) in boards::list(board)? {
                (row.wrapping_sub(top), col.wrapping_sub(left)).hash(&mut hasher);
            }
        }
    }
    let first = hasher.finish();
    hasher.write_u8(1);
    Ok(u128::from(first) << 64 | u128::from(hasher.finish()))
}
