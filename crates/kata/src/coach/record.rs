//! What the learner has done on one rung, in one language.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset, Local, TimeDelta};

use super::history::{Effort, LoggedEvent, is_about_life};
use crate::catalogue::Rung;

pub(crate) type Moment = DateTime<FixedOffset>;

/// A solution that was read this shortly before starting is still in mind.
const FRESH_IN_MIND: TimeDelta = TimeDelta::hours(1);
/// Two passes are on different days only if they are also this far apart.
const A_NIGHT: TimeDelta = TimeDelta::hours(8);

pub(crate) fn is_today(at: Moment) -> bool {
    at.date_naive() == Local::now().date_naive()
}

#[derive(Clone, Default)]
pub(crate) struct Record {
    pub(crate) passes: usize,
    pub(crate) last_pass: Option<Moment>,
    pub(crate) best_seconds: Option<u64>,
    /// Of the latest unaided pass that was timed.
    pub(crate) latest_seconds: Option<u64>,
    /// One unaided pass for each day that had any.
    pub(crate) unaided_days: Vec<Moment>,
    /// Whether an unaided pass has come with no wrong answer before it.
    pub(crate) is_right_first_time: bool,
    /// In how many attempts each mistake was made.
    pub(crate) mistakes: BTreeMap<String, usize>,
    /// The number of the mock in which it went badly, if it has not been passed since.
    pub(crate) weak_since: Option<usize>,
    pub(crate) met_in_a_mock: bool,
    /// When it was last probed outside a mock.
    pub(crate) last_pitched: Option<Moment>,
    /// Whether a mock has had a wrong answer about it since then.
    pub(crate) needs_a_pitch: bool,
    pub(crate) attempt: Attempt,
    /// Each look at the reference, and the answers that were written by then.
    pub(super) looks: Vec<(Moment, Vec<u32>)>,
}

/// The latest attempt at a rung, outside a mock.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    pub(super) started: Option<Moment>,
    /// Whether `start` began it, with a page that gives the order of the sizes.
    pub(super) was_told_the_order: bool,
    pub(crate) effort: Effort,
    pub(crate) passed: bool,
    pub(super) passed_at: Option<Moment>,
    /// The names given at the last check, if it failed.
    pub(crate) last_failure: Option<Vec<String>>,
    /// The mistakes that a hint has spoken to.
    pub(crate) explained: Vec<String>,
}

impl Record {
    pub(super) fn pass(&mut self, entry: &LoggedEvent, effort: &Effort) {
        self.passes += 1;
        self.best_seconds = self.best_seconds.into_iter().chain(effort.seconds).min();
        self.last_pass = Some(entry.at);
        self.weak_since = None;
        if !effort.is_unaided() {
            return;
        }
        // Lines from before the history had languages keep what they earned then.
        let apart = if entry.language.is_some() {
            A_NIGHT
        } else {
            TimeDelta::zero()
        };
        if self.is_a_new_day(entry.at, apart) {
            self.unaided_days.push(entry.at);
        }
        self.is_right_first_time |= effort.wrong == 0;
        self.latest_seconds = effort.seconds.or(self.latest_seconds);
    }

    /// Whether the reference was in mind for work that `began` then. It was not
    /// if the text with this `fingerprint` came before the look.
    pub(super) fn had_seen_the_reference(&self, began: Moment, fingerprint: Option<u32>) -> bool {
        let first = self
            .looks
            .iter()
            .find(|(at, _)| *at > began - FRESH_IN_MIND);
        first.is_some_and(|(_, written)| fingerprint.is_none_or(|it| !written.contains(&it)))
    }

    fn is_a_new_day(&self, at: Moment, apart: TimeDelta) -> bool {
        self.unaided_days
            .iter()
            .all(|day| day.date_naive() != at.date_naive() && (at - day).abs() >= apart)
    }

    /// Whether an unaided pass now would be on a day of its own.
    pub(crate) fn would_count_now(&self) -> bool {
        self.is_a_new_day(Local::now().fixed_offset(), A_NIGHT)
    }

    pub(super) fn count(&mut self, mistakes: &[String]) {
        for mistake in mistakes.iter().filter(|mistake| is_about_life(mistake)) {
            *self.mistakes.entry(mistake.clone()).or_default() += 1;
        }
    }

    pub(crate) fn is_mastered(&self) -> bool {
        self.unaided_days.len() >= 2 && self.is_right_first_time
    }

    /// The minutes that it last took, if that is over the rung's target.
    pub(crate) fn slow_minutes(&self, rung: &Rung) -> Option<u64> {
        self.latest_seconds
            .map(|seconds| seconds.div_ceil(60))
            .filter(|&minutes| minutes > rung.target)
    }
}

impl Attempt {
    pub(crate) fn is_open(&self) -> bool {
        !self.passed && (self.started.is_some() || self.effort.checks > 0)
    }

    /// Whether it was passed before a night's sleep.
    pub(super) fn has_rested(&self) -> bool {
        self.passed_at
            .is_some_and(|at| Local::now().fixed_offset() - at >= A_NIGHT)
    }
}
