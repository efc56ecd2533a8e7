//! How each rung's cost grows, with the size of the board and with its density.

use std::slice;
use std::time::{Duration, Instant};

use anyhow::{Error, Result, ensure};
use fixtures::{Board, Random};
use judge::Cost;

use super::approaches::{Approach, SPARSE};
use super::boards;
use super::entrant::Entrant;
use super::measure::{Stepped, measure};

const SIDES: [f64; 8] = [8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0];
const PERCENTS: [f64; 7] = [0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0];
/// The density at which the size is varied.
const PERCENT: f64 = 30.0;

/// One generation, measured at each of several settings.
pub(crate) struct Sweep<'a> {
    /// What is held fixed.
    pub(crate) title: String,
    /// What varies.
    pub(crate) axis: &'static str,
    pub(crate) unit: &'static str,
    pub(crate) settings: &'static [f64],
    pub(crate) costs: Vec<(&'a Entrant, Vec<Cost>)>,
}

/// An answer, and why it is in neither sweep.
type LeftOut<'a> = (&'a Entrant, Error);

/// The sweeps by size and by density, and the `entrants` that are left out.
pub(crate) fn sweeps<'a>(
    entrants: &'a [Entrant],
    budget: Duration,
    announce: &dyn Fn(String),
) -> Result<([Sweep<'a>; 2], Vec<LeftOut<'a>>)> {
    let sides = sides_within(budget, entrants);
    let side = sides[sides.len() - 2];
    let mut by_size = Sweep {
        title: format!("{PERCENT}% live"),
        axis: "cells on a side",
        unit: "",
        settings: sides,
        costs: Vec::new(),
    };
    let mut by_density = Sweep {
        title: format!("{side} x {side}"),
        axis: "cells that are live",
        unit: "%",
        settings: &PERCENTS,
        costs: Vec::new(),
    };
    let soups = sides.iter().map(|&side| soup(side, PERCENT));
    let soups: Vec<_> = soups
        .chain(PERCENTS.map(|percent| soup(side, percent)))
        .collect();
    let mut left_out = Vec::new();
    for answers in entrants.chunk_by(|one, other| one.rung == other.rung) {
        announce(answers[0].name());
        for (entrant, costs) in answers.iter().zip(costs(answers, &soups)?) {
            match costs {
                Ok(mut costs) => {
                    by_density
                        .costs
                        .push((entrant, costs.split_off(sides.len())));
                    by_size.costs.push((entrant, costs));
                }
                Err(why) => left_out.push((entrant, why)),
            }
        }
    }
    Ok(([by_size, by_density], left_out))
}

/// Doubles the board for as long as sparse, which is among the slowest, could
/// still do both sweeps in its share of the time.
fn sides_within(budget: Duration, entrants: &[Entrant]) -> &'static [f64] {
    let share = budget / entrants.len() as u32;
    let sparse = entrants.iter().find(|entrant| *entrant.rung == SPARSE);
    let took = |side| {
        let (board, started) = (soup(side, PERCENT), Instant::now());
        sparse.map(|sparse| costs(slice::from_ref(sparse), &[board]));
        started.elapsed()
    };
    let start_up = took(SIDES[0]);
    // The next board has four times the cells, and the sweeps take three times its time.
    let can_double =
        |side| start_up < share && start_up + took(side).saturating_sub(start_up) * 12 < share;
    let last = (3..SIDES.len() - 1).find(|&index| !can_double(SIDES[index]));
    // With the largest, the smallest would not fit the page.
    last.map_or(&SIDES[1..], |last| &SIDES[..=last])
}

/// What each of the `answers` to one rung takes on each soup. The first is the reference.
fn costs(answers: &[Entrant], soups: &[formats::Board]) -> Result<Vec<Result<Vec<Cost>>>> {
    let edges = answers[0].rung.edges[0];
    let start = |soup: &formats::Board| boards::with_edges(soup.clone(), edges, 0);
    let starts = soups.iter().map(start).collect::<Result<Vec<_>>>()?;
    let mut reference = None;
    let costs = |results: Result<Vec<Stepped>>| {
        let results = results?;
        let mut pairs = results.iter().zip(reference.iter().flatten());
        ensure!(
            pairs.all(|(result, expected)| result.agrees_with(expected)),
            "it does not pass, since it gets one of these boards wrong"
        );
        let costs = results.iter().map(|result| result.cost).collect();
        reference = Some(results);
        Ok(costs)
    };
    Ok(measure(answers, &starts, 1)
        .into_iter()
        .map(costs)
        .collect())
}

/// Exactly that share of its cells are live, even on a small board.
fn soup(side: f64, percent: f64) -> formats::Board {
    let mut random = Random::new(289);
    let mut cells = (side * side) as usize;
    let mut live = (side * side * percent / 100.0).round() as usize;
    boards::matrix(&Board::from_fn(side as usize, side as usize, |_, _| {
        let is_live = random.below(cells) < live;
        (cells, live) = (cells - 1, live - usize::from(is_live));
        is_live
    }))
}

impl Sweep<'_> {
    /// The setting below which `sparse` costs less than the best of `rivals`, read off
    /// a straight line between its neighbours on logarithmic axes. It is infinite if
    /// sparse always does, and none if sparse is behind from the start or is left out.
    pub(crate) fn crossing(&self, rivals: &[&Approach], cost: fn(&Cost) -> f64) -> Option<f64> {
        let best = |some: &[&Approach], index: usize| {
            let is_named = |entrant: &Entrant| !entrant.is_yours() && some.contains(&entrant.rung);
            let named = self.costs.iter().filter(|(entrant, _)| is_named(entrant));
            named
                .map(|(_, costs)| cost(&costs[index]))
                .fold(f64::NAN, f64::min)
        };
        let log_ratio = |index| (best(&[&SPARSE], index) / best(rivals, index)).ln();
        let last_win = (0..self.settings.len())
            .take_while(|&index| log_ratio(index) < 0.0)
            .last()?;
        let (low, Some(high)) = (self.settings[last_win], self.settings.get(last_win + 1)) else {
            return Some(f64::INFINITY);
        };
        let part = log_ratio(last_win) / (log_ratio(last_win) - log_ratio(last_win + 1));
        Some(low * (high / low).powf(part))
    }
}

pub(crate) fn seconds(cost: &Cost) -> f64 {
    cost.time.as_secs_f64()
}

pub(crate) fn bytes(cost: &Cost) -> f64 {
    cost.extra_bytes as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::approaches::{BIT, COPY, SENTINEL};

    #[test]
    fn the_crossing_is_where_the_lines_meet() {
        let costs = |bytes: [usize; 3]| {
            bytes
                .map(|extra_bytes| Cost {
                    extra_bytes,
                    ..Cost::default()
                })
                .to_vec()
        };
        let entrants = [&COPY, &BIT, &SENTINEL, &SPARSE].map(Entrant::built_in);
        let lines = [[400; 3], [1; 3], [2000; 3], [10, 100, 1000]].map(costs);
        let sweep = Sweep {
            title: String::new(),
            axis: "",
            unit: "",
            settings: &[1.0, 10.0, 100.0],
            costs: entrants.iter().zip(lines).collect(),
        };
        assert_eq!(sweep.crossing(&[&COPY], bytes).map(f64::round), Some(40.0));
        assert_eq!(sweep.crossing(&[&COPY, &BIT], bytes), None);
        assert_eq!(sweep.crossing(&[&SENTINEL], bytes), Some(f64::INFINITY));
    }
}
