//! The next thing to do.

use chrono::Local;

use super::progress::{Progress, Record};
use crate::ladder::{LADDER, RUNGS, Rung};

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

pub(crate) fn advise(progress: &Progress) -> Advice {
    let first = |is: &dyn Fn(Record) -> bool| {
        RUNGS[..LADDER]
            .iter()
            .find(|rung| is(progress.record(rung)))
    };
    let today = Local::now().date_naive();
    let under_way = progress
        .last_touched
        .map(|(rung, _)| rung)
        .filter(|rung| progress.record(rung).attempt.is_open());
    let repeat = |record: Record| !record.is_mastered() && !record.unaided_days.contains(&today);
    (first(&|record| record.shaky && !record.attempt.is_open()).map(Advice::Repair))
        .or(under_way.map(Advice::Finish))
        .or(first(&|record| record.attempt.is_open()).map(Advice::Finish))
        .or(first(&|record| record.passes == 0).map(Advice::Climb))
        .or(first(&repeat).map(Advice::Repeat))
        .unwrap_or(Advice::Rehearse)
}
