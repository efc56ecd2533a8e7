//! Mistakes that show in the result at a glance, with no need for a model.

use super::{Diagnosis, Evidence, Finding, got};
use crate::trial::{Outcome, Trial};

pub(super) fn wrong_shape<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let reshaped = |trial: &Trial| {
        matches!(trial.outcome, Outcome::Reshaped(_)) && trial.case.broken_row.is_none()
    };
    let finding = Finding::new(
        Diagnosis::WrongShape,
        "The board does not come back the size that it went in.",
        "Do the first and last row and column each come out exactly once?",
    );
    Some((finding, evidence.failure(reshaped)?))
}

pub(super) fn markers_left<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let marked = |trial: &Trial| trial.returned().is_some_and(|got| !got.markers.is_empty());
    let finding = Finding::new(
        Diagnosis::MarkersLeft,
        "Values other than 0 and 1 are still on the board when you return.",
        "Does every value that you write get turned back, in every cell?",
    );
    Some((finding, evidence.failure(marked)?))
}

pub(super) fn swallows_error<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let only_when_broken = evidence
        .failures
        .iter()
        .all(|trial| trial.case.broken_row.is_some());
    only_when_broken.then(|| {
        evidence.found(
            Diagnosis::SwallowsError,
            "The boards are right, but a read error goes missing or comes late, so rows are made from a board that was never read.",
            "Where does an Err go at each place that you take a row, the first included?",
        )
    })
}

pub(super) fn unchanged<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let as_it_was = |trial: &Trial| got(trial) == Some(&trial.case.live);
    evidence.trials().all(as_it_was).then(|| {
        evidence.found(
            Diagnosis::Unchanged,
            "The board comes back exactly as it went in. Either the new generation is never written back, or the last pass keeps the old state.",
            "Follow one new value. Where is it when the function returns?",
        )
    })
}
