//! A failure past the exhaustive sweep may be on a big board. Crop it and
//! clear its cells for as long as it keeps failing in the same way.

use std::io;
use std::iter::successors;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use fixtures::{Cell, Window};

use super::Ask;
use crate::contract::{Case, Contract, ENDLESS, Outcome, Trial, smallest};

const EFFORT: Duration = Duration::from_secs(2);

/// Every board of up to `exhaustive` cells has been tried already.
pub(crate) fn shrink(
    ask: Ask<'_>,
    contract: Contract,
    exhaustive: usize,
    mut trial: Trial,
) -> io::Result<Trial> {
    let is_near = |(row, col): Cell| row.unsigned_abs().max(col.unsigned_abs()) <= 25;
    let already_smallest =
        trial.case.area() <= exhaustive as u128 && trial.case.live.iter().all(is_near);
    let too_costly = matches!(trial.outcome, Outcome::Fatal(_));
    let cannot_be_cropped = trial.case.broken_row.is_some() || trial.case.generations >= ENDLESS;
    if already_smallest || too_costly || cannot_be_cropped {
        return Ok(trial);
    }
    let started = Instant::now();
    while started.elapsed() < EFFORT {
        let mut cases = cropped(&trial.case, contract.shortest_side());
        cases.extend(thinned(&trial.case));
        if contract.steps_a_set() {
            cases.extend(nearer(&trial.case));
        }
        let tried = ask(cases, EFFORT)?;
        let alike = |other: &&Trial| {
            !other.is_right() && discriminant(&other.outcome) == discriminant(&trial.outcome)
        };
        match smallest(tried.iter().filter(alike)) {
            Some(smaller) if smaller.case.bulk() < trial.case.bulk() => trial = smaller.clone(),
            _ => break,
        }
    }
    Ok(trial)
}

/// A half, an eighth and so on, down to one.
fn cuts(length: usize) -> impl Iterator<Item = usize> {
    let first = (length > 0).then_some(length.div_ceil(2));
    successors(first, |&cut| (cut > 1).then_some(cut.div_ceil(4)))
}

fn cropped(case: &Case, shortest_side: usize) -> Vec<Case> {
    let Some((rows, cols)) = case.size.filter(|_| !case.is_vast()) else {
        return Vec::new();
    };
    let whole = case.extent();
    let fewer_rows = cuts(rows - shortest_side).flat_map(|cut| {
        let (top, bottom) = (cut as i64, whole.bottom - cut as i64);
        [Window { bottom, ..whole }, Window { top, ..whole }]
    });
    let fewer_cols = cuts(cols - shortest_side).flat_map(|cut| {
        let (left, right) = (cut as i64, whole.right - cut as i64);
        [Window { right, ..whole }, Window { left, ..whole }]
    });
    let crop = |window: Window| Case {
        size: Some((window.rows(), window.cols())),
        live: case.live.view(window).pattern(),
        ..*case
    };
    fewer_rows.chain(fewer_cols).map(crop).collect()
}

/// The same cells, moved towards (0, 0) by many different distances.
fn nearer(case: &Case) -> Vec<Case> {
    let Some(&(row, col)) = case.live.cells().first() else {
        return Vec::new();
    };
    let moves = |from: i64| {
        let to_a_half = (1..64).map(move |halvings| (from >> halvings) - from);
        let by_parts = (1..=32).map(move |parts| -(from / 32 * parts));
        let by_steps = (0..63).map(move |bit| -from.signum() << bit);
        let all = to_a_half.chain(by_parts).chain(by_steps);
        all.filter(move |by| *by != 0 && by.abs() <= from.abs())
    };
    let moved = |(down, right)| case.with_live(case.live.shifted(down, right));
    let up = moves(row).map(|by| (by, 0));
    up.chain(moves(col).map(|by| (0, by)))
        .filter_map(moved)
        .collect()
}

fn thinned(case: &Case) -> Vec<Case> {
    let cells = case.live.cells();
    // Single cells when there are few; otherwise quarters.
    let run = if cells.len() <= 64 {
        1
    } else {
        cells.len() / 4
    };
    let without = |kept: [&[Cell]; 2]| Case {
        live: kept.concat().into_iter().collect(),
        ..*case
    };
    let runs = (0..cells.len()).step_by(run);
    let mut cases: Vec<Case> = runs
        .map(|start| without([&cells[..start], &cells[cells.len().min(start + run)..]]))
        .collect();
    if cells.len() > 1 {
        let (first, second) = cells.split_at(cells.len() / 2);
        cases.extend([first, second, &[]].map(|kept| without([kept, &[]])));
    }
    cases
}

#[cfg(test)]
mod tests {
    use fixtures::{Board, Edges};

    use super::*;

    fn pictures(cases: Vec<Case>) -> Vec<String> {
        let picture = |case: Case| case.live.view(case.extent()).brackets();
        cases.into_iter().map(picture).collect()
    }

    #[test]
    fn a_board_is_cropped_from_each_side_but_not_below_the_shortest() {
        let case = Case::of(&Board::picture("#. / .#"), Edges::Dead);
        let halves = ["[[1,0]]", "[[0,1]]", "[[1],[0]]", "[[0],[1]]"];
        assert_eq!(pictures(cropped(&case, 1)), halves);
        assert!(cropped(&case, 2).is_empty());
    }

    #[test]
    fn cells_are_cleared_one_at_a_time_then_by_halves_then_all() {
        let case = Case::of(&Board::picture("#.#"), Edges::Dead);
        assert_eq!(
            pictures(thinned(&case)),
            [
                "[[0,0,1]]",
                "[[1,0,0]]",
                "[[1,0,0]]",
                "[[0,0,1]]",
                "[[0,0,0]]"
            ]
        );
    }
}
