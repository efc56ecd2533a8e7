//! Mistakes of order: a cell is counted after it has been updated, and the
//! count sees something other than its old state.

use std::collections::HashSet;

use fixtures::oracle::{self, Fate};
use fixtures::{Cell, Pattern};

use super::model::{Model, Reading, Sweep};
use super::{Diagnosis, Evidence, Finding, got};
use crate::trial::Trial;

pub(super) fn reads_new_values<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    // Several workers sweep several bands, in a way that no one model follows.
    let lone = |trial: &&Trial| trial.case.workers == 1;
    evidence.failures.iter().copied().find(lone)?;
    let fits = |model: Model| {
        evidence
            .trials()
            .filter(lone)
            .all(|trial| model.predicts(trial))
    };
    let mut suspects = readings().filter_map(|reading| Some((reading, name(reading)?)));
    let (_, finding) = suspects.find(|&(reading, _)| {
        sweeps().any(|sweep| {
            fits(Model {
                reading,
                sweep,
                ..evidence.right_model()
            })
        })
    })?;
    Some((finding, evidence.smallest))
}

/// A hash set gives its cells in no fixed order, so no one sweep can fit. Ask
/// instead whether each small board has some order that would.
pub(super) fn overwrites_in_any_order<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let small = |trial: &&Trial| trial.case.area() <= 9;
    let plenty = evidence.failures.iter().copied().filter(small).count() >= 20;
    let is_set = evidence.contract.steps_a_set();
    let explained = is_set && plenty && evidence.trials().filter(small).all(has_an_order);
    Some((
        name(Reading::OVERWRITTEN).filter(|_| explained)?,
        evidence.smallest,
    ))
}

/// Whether the changes can be made one at a time, each by the rule, with every
/// other cell having some moment at which the rule leaves it alone.
fn has_an_order(trial: &Trial) -> bool {
    let (old, Some(new)) = (&trial.case.live, got(trial)) else {
        return false;
    };
    let either = old.cells().iter().chain(new.cells()).copied();
    let changes: Vec<Cell> = either
        .filter(|&cell| old.contains(cell) != new.contains(cell))
        .collect();
    let mut restless: Vec<Cell> = oracle::infinite(old)
        .cells()
        .iter()
        .chain(old.cells())
        .copied()
        .collect();
    restless.retain(|cell| trial.case.is_on_board(*cell) && !changes.contains(cell));

    let (mut reached, mut pending) = (HashSet::from([old.cells().to_vec()]), vec![old.clone()]);
    while let Some(now) = pending.pop() {
        let flips = |cell| {
            Fate::of(now.contains(cell), oracle::live_neighbours(&now, cell)).lives()
                != now.contains(cell)
        };
        restless.retain(|&cell| flips(cell));
        for &cell in changes
            .iter()
            .filter(|&&cell| now.contains(cell) == old.contains(cell) && flips(cell))
        {
            let others = now.cells().iter().copied().filter(|&other| other != cell);
            let next: Pattern = others
                .chain((!now.contains(cell)).then_some(cell))
                .collect();
            pending.extend(reached.insert(next.cells().to_vec()).then_some(next));
        }
    }
    restless.is_empty() && reached.contains(new.cells())
}

fn readings() -> impl Iterator<Item = Reading> {
    let usual = [
        (1, 0, 1),
        (0, 0, 1),
        (1, 1, 1),
        (0, 1, 0),
        (2, 1, 3),
        (4, 1, 5),
        (10, 1, 11),
    ];
    let markers = (-2..=4).flat_map(|born| (-2..=4).map(move |dying| (born, dying, 1)));
    let all = usual.into_iter().chain(markers);
    all.map(|(born, dying, surviving)| Reading {
        born,
        dying,
        surviving,
    })
}

fn sweeps() -> impl Iterator<Item = Sweep> {
    (0..16).map(|choices| Sweep {
        by_columns: choices & 1 != 0,
        last_line_first: choices & 2 != 0,
        last_cell_first: choices & 4 != 0,
        whole_lines: choices & 8 != 0,
    })
}

fn name(reading: Reading) -> Option<Finding> {
    let (diagnosis, sentence, pointer) = match (reading.born, reading.dying, reading.surviving) {
        (0, 1, 1) => return None,
        (1, 0, 1) => (
            Diagnosis::Overwrites,
            "Later cells count their neighbours' new states. Either you write while still counting, or your test reads a marker as the new state.",
            "When you reach a cell, which of its neighbours have already changed?",
        ),
        (0, 0, 1) => (
            Diagnosis::MissesDying,
            "A neighbour that is about to die no longer counts as live, as when you count only the 1s after marking it.",
            "Which values on the board mean \"was live\"?",
        ),
        (1, 1, 1) => (
            Diagnosis::CountsNewborn,
            "A neighbour that is about to be born already counts as live, as when you count everything but 0 after marking it.",
            "Which values on the board mean \"was dead\"?",
        ),
        (_, _, 1) => (
            Diagnosis::AddsMarkers,
            "A marked neighbour adds its marker's value to the count, instead of 0 or 1.",
            "Adding up the neighbours works on a board of 0s and 1s. Is it still one?",
        ),
        (_, _, 0) => (
            Diagnosis::MissingMask,
            "A live neighbour stops counting once its next state is stored in it. Either you compare its whole value with 1, or storing the next state wipes out the present one.",
            "A visited cell holds two facts. Which one does the count need?",
        ),
        _ => (
            Diagnosis::MissingMask,
            "A neighbour's whole value goes into the count, the next state along with the present one.",
            "A visited cell holds two facts. Which one does the count need?",
        ),
    };
    Some(Finding::new(diagnosis, sentence, pointer))
}
