//! One board, stepped by every rung and by the learner's own passing answers.

use anyhow::{Context, Result, bail, ensure};
use fixtures::{Edges, Pattern};
use formats::Board;
use judge::{Case, Contract, Cost};

use crate::attempt::{Build, Built, Source, Workshop};
use crate::engine::chain;
use crate::engine::measure::{PATIENCE, measure};
use crate::ladder::{LADDER, RUNGS, Rung};
use crate::practice::Practice;
use crate::world::{self, MARGIN};
use crate::{console, engine};

pub(crate) struct Entry {
    pub(crate) rung: &'static Rung,
    /// Whether this is the learner's answer, and not the reference.
    pub(crate) yours: bool,
    pub(crate) edges: Edges,
    /// An error is the reason that it was left out.
    pub(crate) result: Result<Stepped>,
}

pub(crate) struct Stepped {
    pub(crate) population: u128,
    pub(crate) cost: Cost,
    /// None if there are too many cells to list.
    pub(crate) board: Option<Board>,
    reached_the_end: bool,
}

impl Entry {
    pub(crate) fn is_on_the_ladder(&self) -> bool {
        !self.yours
            && RUNGS[..LADDER]
                .iter()
                .any(|rung| rung.name == self.rung.name)
    }

    pub(crate) fn name(&self) -> String {
        format!(
            "{}{}",
            if self.yours { "your " } else { "" },
            self.rung.name
        )
    }
}

pub(crate) fn run(board: &Board, generations: u64) -> Result<Vec<Entry>> {
    let (practice, own_edges) = (Practice::find()?, world::edges(board));
    let mut entries = Vec::new();
    for rung in RUNGS {
        let _status = console::status(format!("Timing {}...", rung.name));
        let edges = rung.edges_for(own_edges);
        // Past the end of `i64` each answer may choose for itself.
        let start = |entries: &[Entry]| {
            let reached = |entry: &Entry| {
                entry
                    .result
                    .as_ref()
                    .is_ok_and(|result| result.reached_the_end)
            };
            ensure!(
                edges != Edges::Infinite || !entries.iter().any(reached),
                "the pattern reaches the end of i64, where answers may differ"
            );
            world::with_edges(board.clone(), edges, MARGIN)
        };
        let result = start(&entries).and_then(|start| by_reference(rung, &start, generations));
        let passed = practice
            .as_ref()
            .map(|practice| practice.passed(rung))
            .filter(|path| path.exists() && result.is_ok());
        entries.push(Entry {
            rung,
            yours: false,
            edges,
            result,
        });
        if let Some(path) = passed {
            let result = Source::read(&path)
                .and_then(|source| by_attempt(rung, &source, &start(&entries)?, generations));
            entries.push(Entry {
                rung,
                yours: true,
                edges,
                result,
            });
        }
    }
    Ok(entries)
}

fn by_reference(rung: &Rung, start: &Board, generations: u64) -> Result<Stepped> {
    let (engine, cost) = measure(rung, start, generations)?;
    Ok(Stepped {
        population: engine.population()?,
        cost,
        board: engine.board().ok(),
        reached_the_end: engine.reached_the_end(),
    })
}

fn by_attempt(rung: &Rung, source: &Source, start: &Board, generations: u64) -> Result<Stepped> {
    let bounds = world::bounds(start);
    // Answers may differ on these, and neither is wrong.
    ensure!(
        !bounds.is_some_and(|bounds| bounds.wraps && bounds.rows.min(bounds.cols) < 3),
        "tori are judged from 3 x 3 up"
    );
    ensure!(
        rung.contract != Some(Contract::Stream) || generations <= chain::LONGEST,
        "too many steps to chain"
    );
    let workshop = Workshop::new(rung.practised()?, rung.solution, Build::ForRacing)?;
    let Built::Program(program) = workshop.build(source)? else {
        bail!("{} no longer compiles", source.name);
    };
    let (top, left) = bounds.map_or((0, 0), |bounds| (bounds.top, bounds.left));
    let live: Pattern = world::list(start)?
        .into_iter()
        .map(|(row, col)| (row - top, col - left))
        .collect();
    let area = bounds.map_or(live.cells().len(), |bounds| {
        bounds.rows.saturating_mul(bounds.cols)
    });
    let repeats = if area.saturating_mul(generations as usize) <= 10_000 {
        50
    } else {
        1
    };
    let case = Case::new(bounds.map(|bounds| (bounds.rows, bounds.cols)), live);
    let case = case
        .for_generations(generations)
        .with_workers(engine::cores());
    let (live, cost) = program
        .step(&case, repeats, PATIENCE)?
        .context("it gave no board")?;
    let live: Vec<_> = live
        .cells()
        .iter()
        .map(|&(row, col)| (row.wrapping_add(top), col.wrapping_add(left)))
        .collect();
    Ok(Stepped {
        population: live.len() as u128,
        cost,
        board: Some(Board::Sparse { bounds, live }),
        reached_the_end: false,
    })
}

/// The first two entries that have the same edges and different results.
pub(crate) fn disagreement(entries: &[Entry]) -> Option<(&Entry, &Entry)> {
    let stepped = || {
        entries
            .iter()
            .filter_map(|entry| Some((entry, entry.result.as_ref().ok()?)))
    };
    stepped().find_map(|(entry, result)| {
        let (first, expected) = stepped().find(|(other, _)| other.edges == entry.edges)?;
        (!result.agrees_with(expected)).then_some((first, entry))
    })
}

impl Stepped {
    fn agrees_with(&self, other: &Self) -> bool {
        self.population == other.population
            && match (&self.board, &other.board) {
                (Some(one), Some(other)) => {
                    one == other || world::list(one).ok() == world::list(other).ok()
                }
                _ => true,
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ladder::rung;

    #[test]
    fn only_rungs_with_the_same_edges_must_agree() {
        let entry = |name, picture| Entry {
            rung: rung(name),
            yours: false,
            edges: rung(name).edges[0],
            result: Ok(Stepped {
                population: 1,
                reached_the_end: false,
                cost: Cost::default(),
                board: Some(world::matrix(&fixtures::Board::picture(picture))),
            }),
        };
        let entries = [
            entry("copy", "#."),
            entry("wraparound", ".#"),
            entry("bit", "#."),
            entry("sparse", ".#"),
        ];
        assert!(disagreement(&entries[..3]).is_none());
        let (one, other) = disagreement(&entries).unwrap();
        assert_eq!([one.name(), other.name()], ["copy", "sparse"]);
    }
}
