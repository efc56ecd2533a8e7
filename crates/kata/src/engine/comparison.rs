//! One board, stepped by every rung and by the learner's own passing answers.

use std::slice;

use anyhow::{Result, ensure};
use fixtures::Edges;
use formats::Board;

use super::boards::{self, MARGIN};
use super::entrant::Entrant;
use super::measure::{self, QUICK, Stepped};

/// A machine's speed drifts, so an answer and its reference are timed again, by turns.
const MORE_ROUNDS: usize = 2;

/// How one answer did.
pub(crate) struct Run<'a> {
    pub(crate) entrant: &'a Entrant,
    pub(crate) edges: Edges,
    /// An error is the reason that it was left out.
    pub(crate) result: Result<Stepped>,
}

/// Steps `board` with each of the `entrants`, after telling `announce` its name.
pub(crate) fn compare<'a>(
    entrants: &'a [Entrant],
    board: &Board,
    generations: u64,
    announce: &dyn Fn(String),
) -> Vec<Run<'a>> {
    let mut runs: Vec<Run<'_>> = Vec::new();
    for entrant in entrants {
        announce(entrant.name());
        let edges = entrant.rung.edges_for(boards::edges(board));
        let result = boards::with_edges(board.clone(), edges, MARGIN)
            .and_then(|start| step(entrant, start, generations, &runs));
        runs.push(Run {
            entrant,
            edges,
            result,
        });
        if entrant.is_yours() {
            let pair = runs.len() - 2;
            for _ in 0..MORE_ROUNDS {
                runs[pair..].iter_mut().for_each(Run::time_again);
            }
        }
    }
    runs
}

fn step(entrant: &Entrant, start: Board, generations: u64, earlier: &[Run<'_>]) -> Result<Stepped> {
    let mut results = earlier.iter().flat_map(|run| &run.result);
    let mut is_near_the_end = results.any(|result| result.reached_the_end);
    if let Some(program) = entrant.program()? {
        measure::check_the_size(entrant.rung, program, &start, generations)?;
        // A program cannot say whether it got there.
        let extent = boards::extent(&start)?;
        is_near_the_end = extent.is_some_and(|it| boards::may_reach_the_end(it, generations));
    }
    ensure!(
        !is_near_the_end || boards::edges(&start) != Edges::Infinite,
        "the pattern reaches the end of i64, where answers may differ"
    );
    let mut results = measure::measure(slice::from_ref(entrant), &[start], generations);
    Ok(results.remove(0)?.remove(0))
}

impl Run<'_> {
    /// For the learner's answer, how many times as long it took as its reference.
    pub(crate) fn ratio(&self, runs: &[Self]) -> Option<f64> {
        let time = |run: &Self| Some(run.result.as_ref().ok()?.cost.time);
        let reference = runs
            .iter()
            .find(|run| run.entrant.rung == self.entrant.rung)?;
        let ratio = time(self)?.div_duration_f64(time(reference)?);
        (self.entrant.is_yours() && ratio.is_finite()).then_some(ratio)
    }

    fn time_again(&mut self) {
        if let (Ok(Some(program)), Ok(result)) = (self.entrant.program(), &mut self.result)
            && result.cost.time < QUICK
            && let Err(error) = measure::time_again(program, slice::from_mut(result))
        {
            self.result = Err(error);
        }
    }
}

/// The first two runs that have the same edges and different results.
pub(crate) fn disagreement<'a>(runs: &[Run<'a>]) -> Option<[&'a Entrant; 2]> {
    let stepped = || {
        runs.iter()
            .filter_map(|run| Some((run, run.result.as_ref().ok()?)))
    };
    stepped().find_map(|(run, result)| {
        let (first, expected) = stepped().find(|(other, _)| other.edges == run.edges)?;
        (!result.agrees_with(expected)).then_some([first.entrant, run.entrant])
    })
}

impl Stepped {
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.population == other.population
            && match (&self.board, &other.board) {
                (Some(one), Some(other)) => boards::same_cells(one, other),
                _ => true,
            }
    }
}

#[cfg(test)]
mod tests {
    use judge::Cost;

    use super::*;
    use crate::engine::approaches::{BIT, COPY, SPARSE, WRAPAROUND};

    #[test]
    fn only_rungs_with_the_same_edges_must_agree() {
        let entrants = [&COPY, &WRAPAROUND, &BIT, &SPARSE].map(Entrant::built_in);
        let run = |index: usize, picture| Run {
            entrant: &entrants[index],
            edges: entrants[index].rung.edges[0],
            result: Ok(Stepped {
                population: 1,
                reached_the_end: false,
                cost: Cost::default(),
                board: Some(boards::matrix(&fixtures::Board::picture(picture))),
                case: None,
            }),
        };
        let runs = [run(0, "#."), run(1, ".#"), run(2, "#."), run(3, ".#")];
        assert!(disagreement(&runs[..3]).is_none());
        let names = disagreement(&runs).unwrap().map(Entrant::name);
        assert_eq!(names, ["copy", "sparse"]);
    }
}
