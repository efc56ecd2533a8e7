//! Mistakes that give themselves away by where they happen: on which shapes of
//! board, or in which part of it.

use std::collections::HashSet;

use fixtures::{Cell, Pattern, oracle};

use super::{Diagnosis, Evidence, Explanation, Finding, facts, got};
use crate::contract::{Parameter, Trial};

pub(super) fn square_only<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let failed: HashSet<_> = evidence
        .failures
        .iter()
        .map(|trial| trial.case.size)
        .collect::<Option<_>>()?;
    if failed.iter().any(|(rows, cols)| rows == cols) {
        return None;
    }
    // Confusing the two breaks most wide boards or most tall ones. Thin boards
    // are no evidence: they fail for other reasons.
    let tried: HashSet<_> = evidence
        .trials()
        .filter_map(|trial| trial.case.size)
        .collect();
    let mostly_fails = |family: fn(usize, usize) -> bool| {
        let shapes = tried
            .iter()
            .filter(|&&(rows, cols)| rows.min(cols) >= 3 && family(rows, cols));
        let (bad, good): (Vec<&(usize, usize)>, Vec<_>) =
            shapes.partition(|shape| failed.contains(shape));
        bad.len() > good.len()
    };
    (mostly_fails(|rows, cols| rows < cols) || mostly_fails(|rows, cols| rows > cols)).then(|| {
        evidence.found(
            Diagnosis::SquareOnly,
            "Every square board that was tried is right and others are not, so rows and columns are confused somewhere.",
            "Check each bound and each index: is it a height or a width?",
        )
    })
}

pub(super) fn unclipped_or_clipped<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    match evidence.contract.signature().parameters[0] {
        Parameter::Cells => unclipped(evidence),
        Parameter::Plane => clipped(evidence),
        _ => None,
    }
}

fn unclipped<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let is_born_outside = |trial: &Trial, cell| {
        !trial.case.is_on_board(cell) && oracle::live_neighbours(&trial.case.live, cell) == 3
    };
    let finding = evidence.wrong_only(is_born_outside).then(born_outside)?;
    let is_one_sided = evidence.wrong_only(|_, (row, col)| row >= 0 && col >= 0);
    let how = "That happened only past the bottom or the right, as when a bound there is missing, or goes one row and one column too far. The sizes are counts, so the last row is `rows - 1`.";
    finding
        .and_if(is_one_sided, how)
        .shown_by(evidence.smallest)
}

pub(super) fn born_outside() -> Finding {
    Finding::new(
        Diagnosis::Unclipped,
        "Cells are born outside the board.",
        "The board has four sides. Which of them does a neighbour get checked against?",
    )
}

pub(super) fn one_line<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let only = |is: fn(usize, usize) -> bool| {
        evidence.fails_only(|trial| trial.case.size.is_some_and(|(rows, cols)| is(rows, cols)))
    };
    let boards = match evidence.smallest.case.is_large() {
        true => return None,
        _ if only(|rows, cols| rows * cols == 1) => "one cell",
        _ if only(|rows, _| rows == 1) => "one row",
        _ if only(|_, cols| cols == 1) => "one column",
        _ if only(|rows, cols| rows.min(cols) == 1) => "one row or one column",
        _ => return None,
    };
    Some(evidence.found(
        Diagnosis::OneLine,
        format!("Yours went wrong only on boards of {boards}."),
        "Is there a special case for them? Would the general code do?",
    ))
}

fn clipped<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let loses_cells = |trial: &Trial| {
        trial
            .wrong_cells()
            .iter()
            .any(|cell| trial.expected.contains(cell))
    };
    let trial = evidence.failure(loses_cells)?;
    let negative = |(row, col): Cell| row < 0 || col < 0;
    let huge = |(row, col): Cell| i32::try_from(row).is_err() || i32::try_from(col).is_err();
    // A lost cell also spoils the count of its neighbour in row or column 0.
    let near_negative = |trial: &Trial, cell: Cell| {
        negative(cell) || cell.0.min(cell.1) == 0 && trial.case.live.iter().any(negative)
    };
    let outside =
        |trial: &Trial, cell| !trial.case.extent().contains(cell) && trial.expected.contains(cell);
    let lost = if evidence.wrong_only(near_negative) {
        "cells with a negative row or column"
    } else if evidence.wrong_only(outside) {
        "cells born outside the area where the pattern started"
    } else if evidence.wrong_only(|trial, cell| near_negative(trial, cell) || outside(trial, cell))
    {
        "negative cells, and cells born outside the area where the pattern started"
    } else if evidence.wrong_only(|trial, _| trial.case.live.iter().any(huge)) {
        "cells that are very far out, as when a coordinate is narrowed to 32 bits or to a float"
    } else if evidence.wrong_only(|_, (row, col)| row.unsigned_abs().max(col.unsigned_abs()) > 16) {
        "cells that are far from (0, 0)"
    } else {
        return None;
    };
    let finding = Finding::new(
        Diagnosis::Clipped,
        format!("Your plane has an edge: it loses {lost}."),
        "Is a bound or a cast left over from a finite board? If two numbers are packed into one key, does a negative one spill into the other?",
    );
    finding.shown_by(trial)
}

pub(super) fn seams<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    // Where the rows divide evenly, every way of cutting has the same seams.
    let even_band = |trial: &Trial| {
        let (rows, workers) = (trial.case.size?.0, trial.case.workers);
        (workers > 1 && rows % workers == 0 && rows / workers >= 4).then(|| (rows / workers) as i64)
    };
    evidence.failure(|trial| even_band(trial).is_some())?;
    let at_a_seam = |trial: &Trial, (row, _): Cell| match even_band(trial) {
        Some(band) => (1..trial.case.extent().bottom).contains(&row) && (row + 1) % band <= 1,
        None => trial.case.workers != 1,
    };
    evidence.wrong_only(at_a_seam).then(|| {
        evidence.found(
            Diagnosis::Seams,
            "One worker is right, and so is the inside of each band. It goes wrong where two bands meet.",
            "What does a band's first row need from the band above, and is that still old?",
        )
    })
}

pub(super) fn border<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let within = |depth: i64| {
        move |trial: &Trial, cell| {
            trial.case.size.is_some() && !trial.case.extent().grown(-depth).contains(cell)
        }
    };
    let on_the_rim = |trial: &Trial, cells: &Pattern| cells.filtered(|cell| within(1)(trial, cell));
    // On a small board every cell is near an edge, so those prove nothing.
    let is_roomy = |&(rows, cols): &(usize, usize)| rows.min(cols) >= 5 && rows.max(cols) <= 25;
    let shape_if_wrong_there = |trial: &&Trial| {
        let shape = trial.case.size.filter(is_roomy)?;
        (on_the_rim(trial, &trial.wrong_cells()) != Pattern::default()).then_some(shape)
    };
    let failures = evidence.failures.iter();
    let shapes: HashSet<_> = failures.filter_map(shape_if_wrong_there).collect();
    let needs_workers = evidence.fails_only(|trial| trial.case.workers != 1);
    // Two deep, since ignoring the outer ring also misleads the one inside it.
    if shapes.len() < 3 || needs_workers || !evidence.wrong_only(within(2)) {
        return None;
    }
    let rim_is = |wanted: &dyn Fn(&Trial) -> Pattern| {
        evidence
            .trials()
            .all(|trial| got(trial).is_some_and(|live| on_the_rim(trial, live) == wanted(trial)))
    };
    let how = if rim_is(&|_| Pattern::default()) {
        ": the outermost cells came out dead on every board that was tried"
    } else if rim_is(&|trial| on_the_rim(trial, &trial.case.live)) {
        ": the outermost cells changed on no board that was tried"
    } else {
        ""
    };
    at_the_edge(how)
        .and(facts::wrong_cells(evidence))
        .shown_by(evidence.smallest)
}

/// `how` is empty, or begins with a colon.
pub(super) fn at_the_edge(how: &str) -> Finding {
    Finding::new(
        Diagnosis::Border,
        format!("Yours goes wrong at the edge{how}."),
        "List the neighbours of a corner cell. Which cells does your code read for it?",
    )
}
