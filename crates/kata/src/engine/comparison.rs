//! One board, stepped by every rung and by the learner's own passing answers.

use anyhow::{Context, Result, ensure};
use fixtures::Edges;
use formats::Board;
use judge::{Case, Cost, Program};

use super::approaches::{Approach, LADDER, STREAM};
use super::boards::{self, MARGIN};
use super::measure::{LONGEST_RUN, measure};
use super::{chain, cores};

pub(crate) struct Entry {
    pub(crate) rung: &'static Approach,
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
        !self.yours && LADDER.contains(&self.rung)
    }

    pub(crate) fn name(&self) -> String {
        format!(
            "{}{}",
            if self.yours { "your " } else { "" },
            self.rung.name
        )
    }
}

/// One board, and the entries so far.
pub(crate) struct Comparison {
    pub(crate) board: Board,
    pub(crate) generations: u64,
    pub(crate) entries: Vec<Entry>,
}

impl Comparison {
    /// Steps the board with a reference, and says whether that could be done.
    pub(crate) fn add_reference(&mut self, rung: &'static Approach) -> bool {
        let result = self
            .start(rung)
            .and_then(|start| by_reference(rung, &start, self.generations));
        self.add(rung, false, result)
    }

    /// Steps the board with the learner's answer, or notes why there is none.
    pub(crate) fn add_yours(&mut self, rung: &'static Approach, program: Result<&Program>) {
        let result = program
            .and_then(|program| by_attempt(rung, program, &self.start(rung)?, self.generations));
        self.add(rung, true, result);
    }

    fn add(&mut self, rung: &'static Approach, yours: bool, result: Result<Stepped>) -> bool {
        let (edges, is_stepped) = (rung.edges_for(boards::edges(&self.board)), result.is_ok());
        self.entries.push(Entry {
            rung,
            yours,
            edges,
            result,
        });
        is_stepped
    }

    fn start(&self, rung: &Approach) -> Result<Board> {
        let edges = rung.edges_for(boards::edges(&self.board));
        let mut results = self.entries.iter().flat_map(|entry| &entry.result);
        // Past the end of `i64` each answer may choose for itself.
        ensure!(
            edges != Edges::Infinite || !results.any(|result| result.reached_the_end),
            "the pattern reaches the end of i64, where answers may differ"
        );
        boards::with_edges(self.board.clone(), edges, MARGIN)
    }
}

fn by_reference(rung: &Approach, start: &Board, generations: u64) -> Result<Stepped> {
    let (engine, cost) = measure(rung, start, generations)?;
    Ok(Stepped {
        population: engine.population()?,
        cost,
        board: engine.board().ok(),
        reached_the_end: engine.reached_the_end(),
    })
}

fn by_attempt(
    rung: &Approach,
    program: &Program,
    start: &Board,
    generations: u64,
) -> Result<Stepped> {
    ensure!(
        *rung != STREAM || generations <= chain::LONGEST,
        "too many steps to chain"
    );
    let (bounds, case) = (boards::bounds(start), case(start)?);
    let area = bounds.map_or(case.live().cells().len(), |bounds| {
        bounds.rows.saturating_mul(bounds.cols)
    });
    let repeats = if area.saturating_mul(generations as usize) <= 10_000 {
        50
    } else {
        1
    };
    let case = case.for_generations(generations).with_workers(cores());
    let (live, cost) = program
        .step(&case, repeats, LONGEST_RUN)?
        .context("it gave no board")?;
    Ok(Stepped {
        population: live.cells().len() as u128,
        cost,
        board: Some(boards::placed(&live, bounds)),
        reached_the_end: false,
    })
}

/// `board` as an answer is given it, with its top-left corner at (0, 0).
pub(crate) fn case(board: &Board) -> Result<Case> {
    let bounds = boards::bounds(board);
    // Answers may differ on these, and neither is wrong.
    ensure!(
        !bounds.is_some_and(|bounds| bounds.wraps && bounds.rows.min(bounds.cols) < 3),
        "wrapped boards are judged from 3 x 3 up"
    );
    Ok(Case::new(
        bounds.map(|bounds| (bounds.rows, bounds.cols)),
        boards::from_the_corner(board)?,
    ))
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
                (Some(one), Some(other)) => boards::same_cells(one, other),
                _ => true,
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::approaches::{BIT, COPY, SPARSE, WRAPAROUND};

    #[test]
    fn only_rungs_with_the_same_edges_must_agree() {
        let entry = |rung: &'static Approach, picture| Entry {
            rung,
            yours: false,
            edges: rung.edges[0],
            result: Ok(Stepped {
                population: 1,
                reached_the_end: false,
                cost: Cost::default(),
                board: Some(boards::matrix(&fixtures::Board::picture(picture))),
            }),
        };
        let entries = [
            entry(&COPY, "#."),
            entry(&WRAPAROUND, ".#"),
            entry(&BIT, "#."),
            entry(&SPARSE, ".#"),
        ];
        assert!(disagreement(&entries[..3]).is_none());
        let (one, other) = disagreement(&entries).unwrap();
        assert_eq!([one.name(), other.name()], ["copy", "sparse"]);
    }
}
