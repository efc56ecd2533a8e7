//! When does a board repeat? Remember a fingerprint of each generation's
//! shape, and look each new one up.
//!
//! On the plane a shape is taken from its own corner, which finds spaceships.
//! With edges the place matters, so only an exact repeat counts.

use std::collections::HashMap;
use std::fmt;
use std::time::Duration;

use anyhow::Result;
use fixtures::Cell;
use fixtures::draw::{counted, grouped};
use formats::Board;
use serde::Serialize;

use crate::cycle::{self, fingerprint};
use crate::stepping::timed;
use crate::{Engine, Loaded, boards};

/// The cycle that a board has fallen into.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Repeat {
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

/// How a run ended.
#[derive(Default)]
pub struct Search {
    /// The first repeat, if one was found.
    pub repeat: Option<Repeat>,
    /// Where the engine stopped.
    pub generation: u64,
    /// The time spent stepping, without the looking.
    pub stepping: Duration,
    /// Whether a pattern that did not repeat was still growing at a glider's pace.
    pub is_spreading: bool,
}

/// Steps `engine` to the first repeat, or to `limit`. `load` makes it afresh.
pub fn search(
    engine: &mut Box<dyn Engine>,
    load: &dyn Fn(Board) -> Loaded,
    limit: u64,
    progress: &mut dyn FnMut(u64),
) -> Result<Search> {
    let mut search = Search::default();
    let is_on_the_plane = boards::bounds(&engine.board()?).is_none();
    if !is_on_the_plane {
        // Looking at every generation is slow, so first get close to the cycle.
        let (generation, board, stepping) =
            cycle::before_the_cycle(&mut **engine, limit, progress)?;
        search.generation = generation;
        search.stepping = stepping;
        *engine = load(board)?;
    }
    let mut seen = HashMap::new();
    let mut side_halfway = 0;
    loop {
        let generation = search.generation;
        let extent = engine.extent()?;
        let corner = extent.map_or((0, 0), |extent| (extent.top, extent.left));
        let side = extent.map_or(0, |extent| extent.rows().max(extent.cols()) as u64);
        let earlier = seen.insert(fingerprint(&**engine, corner)?, (generation, corner));
        if engine.population()? == 0 {
            search.repeat = Some(Repeat {
                kind: Kind::Extinct,
                period: 1,
                shift: (0, 0),
                began: generation,
            });
        } else if let Some((began, (top, left))) = earlier {
            let shift = (corner.0 - top, corner.1 - left);
            search.repeat = Some(Repeat::new(generation - began, shift, began));
        }
        if search.repeat.is_some() || generation == limit {
            // A glider moves one cell in four generations.
            search.is_spreading =
                is_on_the_plane && limit >= 100 && side.saturating_sub(side_halfway) >= limit / 10;
            return Ok(search);
        }
        if generation == limit / 2 {
            side_halfway = side;
        }
        search.stepping += timed(&mut **engine, 1)?;
        search.generation += 1;
        progress(search.generation);
    }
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
        let period = grouped(self.period.into());
        let began = grouped(self.began.into());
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
