//! Where the learner stands, worked out afresh from the history.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset, Local, NaiveDate};

use super::history::{Effort, Entry, Event, History};
use crate::ladder::{self, Rung};

#[derive(Default)]
pub(crate) struct Progress {
    records: BTreeMap<String, Record>,
    /// The rung last started or checked, and when, in Unix time.
    pub(super) last_touched: Option<(&'static Rung, i64)>,
    /// For each rung and topic, how its last quiz question went.
    answers: BTreeMap<(String, String), Answer>,
}

#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) right: bool,
    /// Its place in the history.
    pub(crate) when: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Record {
    pub(crate) passes: usize,
    pub(crate) best_seconds: Option<u64>,
    pub(crate) unaided_days: BTreeSet<NaiveDate>,
    /// In how many attempts each mistake was made.
    pub(crate) mistakes: BTreeMap<String, usize>,
    /// Whether it went badly in a mock, and has not been passed since.
    pub(crate) shaky: bool,
    pub(crate) attempt: Attempt,
}

/// The latest attempt at a rung.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    started: Option<DateTime<FixedOffset>>,
    pub(crate) effort: Effort,
    pub(crate) passed: bool,
}

impl Progress {
    pub(crate) fn of(history: &History) -> Self {
        let mut progress = Self::default();
        for (when, entry) in history.entries.iter().enumerate() {
            progress.apply(when, entry);
        }
        progress
    }

    pub(crate) fn record(&self, rung: &Rung) -> Record {
        self.records.get(rung.name).cloned().unwrap_or_default()
    }

    pub(crate) fn answer(&self, rung: &Rung, topic: &str) -> Option<Answer> {
        self.answers.get(&(rung.name.into(), topic.into())).copied()
    }

    fn apply(&mut self, when: usize, Entry { at, event, .. }: &Entry) {
        use Event::*;
        let (Start { rung }
        | Hint { rung }
        | Solution { rung }
        | Fail { rung, .. }
        | Pass { rung, .. }
        | Quiz { rung, .. }
        | Mock { rung, .. }) = event;
        if matches!(event, Start { .. } | Fail { .. } | Pass { .. }) {
            self.last_touched = ladder::find(rung).map(|rung| (rung, at.timestamp()));
        }
        let record = self.records.entry(rung.clone()).or_default();
        let effort = &mut record.attempt.effort;
        match event {
            Start { .. } => {
                record.attempt = Attempt {
                    started: Some(*at),
                    ..Attempt::default()
                }
            }
            Hint { .. } => effort.hints += 1,
            Solution { .. } => effort.solution_seen = true,
            Fail { mistake, .. } => {
                if effort.fail(mistake.as_deref()) {
                    record.count(mistake);
                }
            }
            Pass { effort, .. } => record.pass(at.date_naive(), effort),
            Quiz { topic, right, .. } => {
                _ = self.answers.insert(
                    (rung.clone(), topic.clone()),
                    Answer {
                        right: *right,
                        when,
                    },
                )
            }
            Mock { passed, effort, .. } => {
                record.shaky = went_badly(*passed, effort);
                record.count(&effort.mistakes);
            }
        }
    }
}

/// Whether a stage of a mock calls for more practice.
pub(crate) fn went_badly(passed: bool, effort: &Effort) -> bool {
    !passed || !effort.is_unaided() || effort.mistakes.iter().any(|mistake| is_about_life(mistake))
}

/// Typing errors come with any rung, and say nothing about this one.
fn is_about_life(mistake: &str) -> bool {
    mistake != judge::Diagnosis::CompileError.name()
}

impl Record {
    fn pass(&mut self, day: NaiveDate, effort: &Effort) {
        self.passes += 1;
        self.best_seconds = self.best_seconds.into_iter().chain(effort.seconds).min();
        self.unaided_days.extend(effort.is_unaided().then_some(day));
        self.attempt.passed = true;
        self.shaky = false;
    }

    fn count<'a>(&mut self, mistakes: impl IntoIterator<Item = &'a String>) {
        for mistake in mistakes
            .into_iter()
            .filter(|mistake| is_about_life(mistake))
        {
            *self.mistakes.entry(mistake.clone()).or_default() += 1;
        }
    }

    pub(crate) fn is_mastered(&self) -> bool {
        self.unaided_days.len() >= 2
    }
}

impl Attempt {
    pub(crate) fn is_open(&self) -> bool {
        !self.passed && (self.started.is_some() || self.effort.checks > 0)
    }

    /// What it has taken, if a check passes now.
    pub(crate) fn effort_to_pass(&self) -> Effort {
        let elapsed = self
            .started
            .map(|started| Local::now().signed_duration_since(started));
        Effort {
            seconds: elapsed.and_then(|elapsed| elapsed.num_seconds().try_into().ok()),
            checks: self.effort.checks + 1,
            ..self.effort.clone()
        }
    }
}
