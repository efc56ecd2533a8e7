//! When does a board repeat? Remember a fingerprint of each generation's
//! shape, and look each new one up.
//!
//! On the plane a shape is taken from its own corner, which finds spaceships.
//! With edges the place matters, so only an exact repeat counts.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use anyhow::Result;
use fixtures::Cell;
use fixtures::draw::{counted, grouped};
use formats::Board;
use serde::Serialize;

use super::Engine;
use super::stepping::{Progress, timed};
use crate::world;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Repeat {
    kind: Kind,
    period: u64,
    /// How far it moves in a period, as `(rows, cols)`.
    shift: Cell,
    /// The first generation of the cycle.
    began: u64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Extinct,
    StillLife,
    Oscillator,
    Spaceship,
}

pub(crate) struct Search {
    pub(crate) repeat: Option<Repeat>,
    /// Where the engine stopped.
    pub(crate) generation: u64,
    pub(crate) stepping: Duration,
}

pub(crate) fn search(engine: &mut dyn Engine, limit: u64) -> Result<Search> {
    let (mut seen, mut progress) = (HashMap::new(), Progress::new(limit));
    let (mut generation, mut stepping) = (0, Duration::ZERO);
    loop {
        let board = engine.board()?;
        let (shape, corner) = fingerprint(&board)?;
        let repeat = match seen.insert(shape, (generation, corner)) {
            _ if world::population(&board)? == 0 => Some(Repeat {
                kind: Kind::Extinct,
                period: 1,
                shift: (0, 0),
                began: generation,
            }),
            Some((began, (top, left))) => Some(Repeat::new(
                generation - began,
                (corner.0 - top, corner.1 - left),
                began,
            )),
            None => None,
        };
        if repeat.is_some() || generation == limit {
            return Ok(Search {
                repeat,
                generation,
                stepping,
            });
        }
        stepping += timed(engine, 1)?;
        generation += 1;
        progress.reach(generation);
    }
}

/// 128 bits, so that two shapes never share one by chance, and the corner
/// that the shape was taken from.
fn fingerprint(board: &Board) -> Result<([u64; 2], Cell)> {
    let (top, left) = world::extent(board)?.map_or((0, 0), |extent| (extent.top, extent.left));
    let mut hasher = DefaultHasher::new();
    match board {
        Board::Dense { bits, .. } => bits.words().hash(&mut hasher),
        _ => {
            for (row, col) in world::list(board)? {
                (row.abs_diff(top), col.abs_diff(left)).hash(&mut hasher);
            }
        }
    }
    let first = hasher.finish();
    hasher.write_u8(1);
    Ok(([first, hasher.finish()], (top, left)))
}

impl Repeat {
    fn new(period: u64, shift: Cell, began: u64) -> Self {
        let kind = match (period, shift) {
            (1, (0, 0)) => Kind::StillLife,
            (_, (0, 0)) => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        Self {
            kind,
            period,
            shift,
            began,
        }
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (period, began) = (grouped(self.period.into()), grouped(self.began.into()));
        let way = |distance: i64, back: &str, forward: &str| {
            let cells = counted(distance.unsigned_abs().into(), "cell");
            (distance != 0)
                .then(|| format!("{cells} {}", if distance < 0 { back } else { forward }))
        };
        match self.kind {
            Kind::Extinct => write!(f, "Extinct at generation {began}."),
            Kind::StillLife => write!(f, "A still life (period 1) from generation {began}."),
            Kind::Oscillator => write!(
                f,
                "An oscillator of period {period}, from generation {began}."
            ),
            Kind::Spaceship => {
                let ways = [
                    way(self.shift.0, "up", "down"),
                    way(self.shift.1, "left", "right"),
                ];
                let ways: Vec<String> = ways.into_iter().flatten().collect();
                write!(
                    f,
                    "A spaceship of period {period}, from generation {began}.\nEach period it moves {}.",
                    ways.join(" and ")
                )
            }
        }
    }
}
