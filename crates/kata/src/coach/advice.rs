//! What to do when there is no plan, and whether the learner is ready.

use fixtures::draw::listed;

use super::mocks::FEWEST_STAGES;
use super::progress::{Progress, Urgency};
use super::record::Record;
use super::task::Task;
use crate::catalogue::{self, Rung};

/// The next task, and the reason for it.
pub(super) fn unplanned(progress: &Progress) -> (Task, &'static str) {
    let first = |is: fn(Record) -> bool| {
        let mut syllabus = progress.syllabus().into_iter();
        syllabus.find(|rung| is(progress.record(rung)))
    };
    if let Some(rung) = first(|record| record.passes == 0) {
        return (Task::Learn(rung), "not yet passed");
    }
    let to_repeat = first(|record| !record.is_mastered() && record.would_count_now());
    let unexplained = catalogue::subjects().find(|rung| progress.pitches_to_go(rung) > 0);
    let mut objections = progress.outstanding();
    objections.retain(|objection| objection.urgency != Urgency::Resting);
    let mock = (Task::Mock, "put it together against the clock");
    if progress.mocks.is_empty() {
        mock
    } else if let Some(rung) = to_repeat {
        (Task::Repeat(rung), "once more, without help")
    } else if let Some(rung) = unexplained {
        (Task::Pitch(rung), "explain it, and be questioned")
    } else if !objections.is_empty() {
        let task = Task::Objections(None, objections.len());
        (task, "meet those that are left")
    } else {
        mock
    }
}

/// The rung for a pitch that names none: one that has been passed and is not
/// yet known, with the longest since it was probed.
pub(crate) fn to_explain(progress: &Progress) -> Option<&'static Rung> {
    let rungs =
        catalogue::all().filter(|rung| !rung.points.is_empty() && !progress.is_skipped(rung));
    rungs.min_by_key(|rung| {
        let is_known = progress.unknown_points(rung).is_empty();
        let is_new = progress.record(rung).passes == 0;
        (
            is_new,
            is_known,
            !rung.asked_most,
            progress.record(rung).last_pitched,
        )
    })
}

/// The most pressing reason that the learner is not ready, besides the
/// objections that are [outstanding](Progress::outstanding).
pub(crate) fn not_ready(progress: &Progress) -> Option<String> {
    let syllabus = progress.syllabus();
    let shortfalls = syllabus
        .iter()
        .filter_map(|rung| shortfall(rung, &progress.record(rung)));
    if let Some((_, reason)) = shortfalls.min_by_key(|(rank, _)| *rank) {
        return Some(reason);
    }
    if let Some(rung) = catalogue::subjects().find(|rung| progress.pitches_to_go(rung) > 0) {
        let points = listed(progress.unknown_points(rung), "and");
        return Some(format!("a pitch on {} has yet to show {points}", rung.name));
    }
    // The opening, in place, sparse and infinite, less any that are skipped.
    let in_a_mock = catalogue::ladder().filter(|rung| rung.asked_most || rung.vouched_for);
    let fewest = in_a_mock
        .filter(|rung| !progress.is_skipped(rung))
        .count()
        .min(FEWEST_STAGES);
    let mut mocks = progress.mocks.iter().filter(|mock| !mock.was_quit_at_once);
    let Some(mock) = mocks.rfind(|mock| !mock.is_coached && mock.stages >= fewest) else {
        return Some(format!(
            "you have not sat a mock of {fewest} stages or more without coaching"
        ));
    };
    (mock.passed < mock.stages).then(|| {
        format!(
            "in your last mock you passed {} of {} stages",
            mock.passed, mock.stages
        )
    })
}

/// What a rung's record lacks. A lower rank is more pressing.
fn shortfall(rung: &Rung, record: &Record) -> Option<(u8, String)> {
    let Rung {
        name,
        skill,
        target,
        ..
    } = rung;
    Some(if record.passes == 0 {
        (0, format!("you have not passed {name} yet"))
    } else if record.unaided_days.is_empty() {
        (1, format!("you have passed {name} only with help"))
    } else if let Some(minutes) = record.slow_minutes(rung) {
        (
            2,
            format!("{skill} takes you {minutes} minutes, and the target is {target}"),
        )
    } else if record.weak_since.is_some() {
        (3, format!("{name} went badly in a mock"))
    } else if !record.is_right_first_time {
        (4, format!("{name} has never been right at the first check"))
    } else if !record.is_mastered() {
        (5, format!("{name} has been passed unaided on only one day"))
    } else {
        return None;
    })
}
