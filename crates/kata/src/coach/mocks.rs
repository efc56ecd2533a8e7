//! What a mock counts for. Each stage counts as any other attempt would.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::history::{Effort, Event, LoggedEvent, is_about_life};
use super::record::{Moment, Record};

/// A shorter mock says too little about being ready.
pub(super) const FEWEST_STAGES: usize = 3;
/// A first stage that is left sooner than this was never really tried.
const A_GLANCE: u64 = 60;

pub(crate) struct Mock {
    /// Its folder's name. The oldest lines have none.
    name: Option<String>,
    pub(crate) at: Moment,
    pub(crate) is_coached: bool,
    pub(crate) stages: usize,
    pub(crate) reached: usize,
    pub(crate) passed: usize,
    /// The time that its coding took.
    pub(crate) seconds: u64,
    pub(crate) was_quit_at_once: bool,
    /// The rung and the effort of its first stage.
    opening: (String, Effort),
}

/// Counts `entry` if it is a stage of a mock. `later` is the rest of the history.
pub(super) fn count_a_stage(
    entry: &LoggedEvent,
    later: &[LoggedEvent],
    mocks: &mut Vec<Mock>,
    records: &mut BTreeMap<String, Record>,
) {
    let Event::Mock {
        passed,
        effort,
        mock: name,
        coached,
        stages,
    } = &entry.event
    else {
        return;
    };
    let rung = &entry.rung;
    let seconds = effort.seconds.unwrap_or(0);
    // Before mocks had names, each one began with the same rung.
    let is_another = |last: &Mock| last.name != *name || name.is_none() && rung == "copy";
    if mocks.last().is_none_or(is_another) {
        let goes_on =
            |entry: &LoggedEvent| matches!(&entry.event, Event::Mock { mock, .. } if mock == name);
        let is_untried = !passed && effort.checks + effort.hints == 0 && seconds < A_GLANCE;
        mocks.push(Mock {
            name: name.clone(),
            at: entry.at,
            is_coached: *coached || name.is_none(),
            stages: stages.unwrap_or(3),
            reached: 0,
            passed: 0,
            seconds: 0,
            was_quit_at_once: is_untried && *stages != Some(1) && !later.iter().any(goes_on),
            opening: (rung.clone(), effort.clone()),
        });
    }
    let number = mocks.len();
    let mock = &mut mocks[number - 1];
    mock.reached += 1;
    mock.passed += usize::from(*passed);
    mock.seconds += seconds;
    if mock.was_quit_at_once {
        return;
    }
    let (opening_rung, opening) = &mock.opening;
    // When the edges wrap, the opening tests that, and the next stage in place.
    let is_in_place = mock.reached == 2 && rung == "wraparound" && rung == opening_rung;
    let rung = if is_in_place { "sentinel" } else { rung };
    let record = records.entry(rung.into()).or_default();
    record.count(&effort.mistakes);
    record.met_in_a_mock = true;

    // A stage that was passed with no check had been met by the opening.
    let mut effort = if *passed && effort.checks == 0 {
        opening
    } else {
        effort
    }
    .clone();
    let went_badly = !passed
        || !effort.is_unaided()
        || effort.wrong > 0
        || effort.mistakes.iter().any(|mistake| is_about_life(mistake));
    let took = TimeDelta::seconds(u32::try_from(seconds).unwrap_or(0).into());
    effort.solution_seen |= record.had_seen_the_reference(entry.at - took, None);
    if *passed {
        record.pass(entry, &effort);
    }
    record.weak_since = went_badly.then_some(number);
}
