//! Mistakes that show in the result at a glance, with no need for a model.

use super::{Diagnosis, Evidence, Explanation, Finding, got};
use crate::contract::{Outcome, Trial};

pub(super) fn wrong_shape<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let reshaped = |trial: &Trial| {
        matches!(trial.outcome, Outcome::Reshaped(_)) && trial.case.broken_row.is_none()
    };
    let finding = Finding::new(
        Diagnosis::WrongShape,
        "The board does not come back the size that it went in.",
        "Do the first and last row and column each come out exactly once?",
    );
    finding.shown_by(evidence.failure(reshaped)?)
}

pub(super) fn markers_left<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let marked = |trial: &Trial| trial.returned().is_some_and(|got| !got.markers.is_empty());
    let finding = match evidence.contract.steps_a_set() {
        true => Finding::new(
            Diagnosis::Duplicates,
            "A cell is in your result more than once, so the next generation would count it twice.",
            "Can one cell be reached by two routes, such as from two neighbours, or as a survivor and as a birth?",
        ),
        false => Finding::new(
            Diagnosis::MarkersLeft,
            "Values other than 0 and 1 are still on the board when you return.",
            "Does every value that you write get turned back, in every cell?",
        ),
    };
    finding.shown_by(evidence.failure(marked)?)
}

pub(super) fn swallows_error<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let only_when_broken = evidence.fails_only(|trial| trial.case.broken_row.is_some());
    only_when_broken.then(|| {
        evidence.found(
            Diagnosis::SwallowsError,
            "The boards are right, but a read error goes missing or comes late, so rows are made from a board that was never read.",
            "Where does an error go at each place that you take a row, the first included?",
        )
    })
}

pub(super) fn unchanged<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let as_it_was = |trial: &Trial| got(trial) == Some(&trial.case.live);
    evidence.trials().all(as_it_was).then_some(())?;
    let returns_it = |trial: &Trial| {
        trial.returned().and_then(|got| got.instead.as_ref()) == Some(&trial.expected)
    };
    let is_set = evidence.contract.steps_a_set();
    let why = match is_set {
        true if evidence.design.is_void => "Yours returned nothing, and changed nothing.",
        true => {
            "Either the next cells are never returned or stored, or they are built from the old ones with no birth and no death."
        }
        false if evidence.fails_only(returns_it) => {
            "The board that you return is right, but nobody looks at it."
        }
        false => {
            "Either the new generation is never written back, or the last pass restores the old state, as when its two markers are swapped."
        }
    };
    let finding = Finding::new(
        Diagnosis::Unchanged,
        "The board comes back exactly as it went in.",
        "Follow one new value. Where is it when the function returns?",
    );
    finding
        .and(why)
        .and_if(!is_set, evidence.wording.lost_result)
        .shown_by(evidence.smallest)
}

pub(super) fn unequal_cells<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    // No count gets past 1, and no cell is found in the live set. An answer that
    // keeps other keys fails in other ways, for other reasons.
    let is_empty_or_repeats = |trial: &&Trial| {
        let got = trial.returned();
        got.is_some_and(|got| got.live.cells().is_empty() || !got.markers.is_empty())
    };
    let failures = evidence.failures.iter().copied();
    let is_usual = failures.filter(is_empty_or_repeats).count() * 2 > evidence.failures.len();
    (evidence.design.has_unequal_cells && is_usual).then(|| {
        evidence.found(
            Diagnosis::UnequalCells,
            "Two of your cells with the same row and column are not equal as keys, so a set or a map never finds one that it already has.",
            "How does a hash table decide that two keys are the same, and what does your cell type tell it?",
        )
    })
}

pub(super) fn all_die<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let is_empty = |trial: &Trial| got(trial).is_some_and(|live| live.cells().is_empty());
    evidence.trials().all(is_empty).then(|| {
        evidence.found(
            Diagnosis::AllDie,
            "Every cell came out dead, on every board that was tried. Either the count never gets as far as 2, or no live state reaches the result.",
            "Print one count. Is it added to, can its condition be true, and does it reach the rule?",
        )
    })
}

pub(super) fn shared_rows<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    evidence.wording.shared_rows?;
    let inner_rows = |trial: &Trial| {
        let board = got(trial)
            .filter(|_| !trial.case.is_large())?
            .view(trial.case.extent());
        Some(board.0.get(1..board.rows() - 1)?.to_vec())
    };
    let inner: Vec<_> = evidence
        .trials()
        .filter_map(inner_rows)
        .filter(|rows| rows.len() > 1)
        .collect();
    let are_alike = inner
        .iter()
        .all(|rows| rows.iter().all(|row| *row == rows[0]));
    let have_life = inner.iter().any(|rows| rows[0].contains(&1));
    let one_row_is_right = evidence.fails_only(|trial| trial.case.extent().rows() > 1);
    let is_grid = !evidence.contract.steps_a_set();
    let is_seen = one_row_is_right || evidence.design.shares_rows;
    let other = "Something else is wrong too, since a single row also fails.";
    (is_grid && are_alike && have_life && is_seen)
        .then(|| rows_are_shared(evidence).and_if(!one_row_is_right, other))?
        .shown_by(evidence.failure(|trial| trial.case.extent().rows() > 1)?)
}

pub(super) fn rows_are_shared(evidence: &Evidence<'_>) -> Finding {
    let finding = Finding::new(
        Diagnosis::SharedRows,
        "The rows of a board that you make are all one and the same row.",
        "Write to one cell of your new board, and print it. How many cells changed?",
    );
    finding.and(evidence.wording.shared_rows.unwrap_or_default())
}
