//! The next thing to do, and whether the learner is ready.

use super::interview::STAGES;
use super::progress::{Progress, Record};
use crate::catalogue::{self, Rung};

pub(crate) enum Advice {
    /// An attempt is under way.
    Finish(&'static Rung),
    /// It went badly in a mock.
    Repair(&'static Rung),
    /// It has never been passed.
    Climb(&'static Rung),
    /// One more unaided pass would count towards mastering it.
    Repeat(&'static Rung),
    /// The code is done for today.
    Rehearse,
}

/// `current` is the rung that was last started or checked.
pub(crate) fn advise(progress: &Progress, current: Option<&'static Rung>) -> Advice {
    let first =
        |is: &dyn Fn(Record) -> bool| catalogue::ladder().find(|rung| is(progress.record(rung)));
    let needs_repair =
        |rung: &&Rung| progress.record(rung).shaky && !progress.record(rung).attempt.is_open();
    let under_way = current.filter(|rung| progress.record(rung).attempt.is_open());
    (catalogue::all().find(needs_repair).map(Advice::Repair))
        .or(under_way.map(Advice::Finish))
        .or(first(&|record| record.attempt.is_open()).map(Advice::Finish))
        .or(first(&|record| record.passes == 0).map(Advice::Climb))
        .or(progress.mocks.is_empty().then_some(Advice::Rehearse))
        .or(first(&|record| !record.is_mastered() && record.would_count_now()).map(Advice::Repeat))
        .unwrap_or(Advice::Rehearse)
}

/// The most pressing reason that the learner is not ready, if there is one.
pub(crate) fn not_ready(progress: &Progress) -> Option<String> {
    type Reason = fn(&Rung, &Record) -> Option<String>;
    let reasons: [Reason; 6] = [
        |rung, record| {
            (record.passes == 0).then(|| format!("you have not passed {} yet", rung.name))
        },
        |rung, record| {
            record
                .unaided_days
                .is_empty()
                .then(|| format!("you have passed {} only with help", rung.name))
        },
        |rung, record| {
            let minutes = record.slow_minutes(rung)?;
            Some(format!(
                "{} takes you {minutes} minutes, and the target is {}",
                rung.skill, rung.target
            ))
        },
        |rung, record| {
            record
                .shaky
                .then(|| format!("{} went badly in a mock", rung.name))
        },
        |rung, record| {
            (!record.is_right_first_time)
                .then(|| format!("{} has never been right at the first check", rung.name))
        },
        |rung, record| {
            (!record.is_mastered())
                .then(|| format!("{} has been passed unaided on only one day", rung.name))
        },
    ];
    let on_the_ladder =
        |reason: &Reason| catalogue::ladder().find_map(|rung| reason(rung, &progress.record(rung)));
    reasons.iter().find_map(on_the_ladder).or_else(|| {
        match progress.mocks.iter().rfind(|mock| !mock.is_coached) {
            None => Some("you have not sat a mock without coaching".into()),
            Some(mock) => (mock.passed < STAGES).then(|| {
                format!(
                    "in your last mock you passed {} of {STAGES} stages",
                    mock.passed
                )
            }),
        }
    })
}
