//! Where the learner stands in one language, worked out afresh from the history.

use std::collections::BTreeMap;

use super::choices::Choices;
use super::history::{Event, History, LoggedEvent};
use super::mocks::{Mock, count_a_stage};
use super::record::{Attempt, Moment, Record, is_today};
use super::task::Task;
use crate::catalogue::{self, Rung};
use crate::languages::Language;

/// However a pitch goes, at least this many points are examined.
pub(crate) const POINTS_A_PITCH: usize = 3;

/// Points, and what older histories call the questions that tested them.
const FORMER_TOPICS: [(&str, &str); 5] = [
    ("edges", "a cell's next state"),
    ("markers", "a cell's marker"),
    ("two-bits", "a cell's bit code"),
    ("modulo", "a cell's next state"),
    ("tally", "which cells are in the tally"),
];

#[derive(Default)]
pub(crate) struct Progress {
    records: BTreeMap<String, Record>,
    /// For each rung and topic, how its last quiz question went. An objection
    /// is the same on any rung, so it is kept under none.
    answers: BTreeMap<(String, String), Reply>,
    pub(crate) mocks: Vec<Mock>,
    /// What has been passed today outside a mock.
    pub(super) done_today: Vec<Task>,
    pub(super) has_quizzed_today: bool,
    pub(crate) choices: Choices,
}

#[derive(Clone, Copy)]
pub(crate) struct Reply {
    right: bool,
    self_marked: bool,
    pub(crate) wording: Option<usize>,
    pub(crate) at: Moment,
    /// Its place in the history.
    when: usize,
    /// On how many days it has been answered rightly, since it was last missed.
    pub(crate) days_right: usize,
}

/// The most urgent first. Each has when it was last asked, so the oldest leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    Missed(usize),
    Unknown(usize),
    Known(usize),
    /// An objection that was missed today, whose answer is still in mind.
    Resting,
}

/// An objection that stands between the learner and being ready.
pub(crate) struct Outstanding {
    pub(crate) rung: &'static Rung,
    pub(crate) name: &'static str,
    pub(crate) urgency: Urgency,
}

impl Progress {
    pub(crate) fn of(history: &History, language: &Language) -> Self {
        let mut progress = Self::default();
        for (when, entry) in history.entries.iter().enumerate() {
            // An idea that has been read or explained is known in every language.
            if entry.is_in(language)
                || matches!(entry.event, Event::Solution { .. } | Event::Quiz { .. })
            {
                progress.apply(when, entry);
                let later = &history.entries[when + 1..];
                count_a_stage(entry, later, &mut progress.mocks, &mut progress.records);
            }
        }
        progress
    }

    pub(crate) fn record(&self, rung: &Rung) -> Record {
        self.records.get(rung.name).cloned().unwrap_or_default()
    }

    pub(crate) fn answer(&self, rung: &Rung, topic: &str) -> Option<Reply> {
        let is_an_objection = rung.objections.iter().any(|name| name == topic);
        let rung = if is_an_objection { "" } else { rung.name };
        let last = |topic: &str| self.answers.get(&(rung.into(), topic.into())).copied();
        let former = FORMER_TOPICS.iter().find(|(point, _)| *point == topic);
        last(topic).or_else(|| last(former?.1))
    }

    /// The points whose last probe was not answered rightly, or that have had none.
    pub(crate) fn unknown_points<'a>(&self, rung: &'a Rung) -> Vec<&'a String> {
        let points = rung.points.iter();
        points.filter(|point| !self.knows(rung, point)).collect()
    }

    pub(crate) fn urgency(&self, rung: &Rung, topic: &str) -> Urgency {
        match self.answer(rung, topic) {
            Some(last) if !last.right && last.wording.is_some() && is_today(last.at) => {
                Urgency::Resting
            }
            Some(last) if !last.right => Urgency::Missed(last.when),
            None => Urgency::Unknown(0),
            Some(last) if last.self_marked => Urgency::Unknown(last.when),
            Some(last) => Urgency::Known(last.when),
        }
    }

    pub(crate) fn knows(&self, rung: &Rung, topic: &str) -> bool {
        matches!(self.urgency(rung, topic), Urgency::Known(_))
    }

    /// How many pitches it will take, at the least, to show each point.
    pub(crate) fn pitches_to_go(&self, rung: &Rung) -> usize {
        match rung.must_explain && !self.is_skipped(rung) {
            true => self.unknown_points(rung).len().div_ceil(POINTS_A_PITCH),
            false => 0,
        }
    }

    /// Each objection that was missed, and each on what is asked most that has
    /// yet to be met. One that rungs share is listed once.
    pub(crate) fn outstanding(&self) -> Vec<Outstanding> {
        let mut all: Vec<Outstanding> = Vec::new();
        for rung in self.subjects() {
            for name in &rung.objections {
                let urgency = self.urgency(rung, name);
                let is_wanted = rung.asked_most || !matches!(urgency, Urgency::Unknown(_));
                if is_wanted && !self.knows(rung, name) && all.iter().all(|it| it.name != name) {
                    all.push(Outstanding {
                        rung,
                        name,
                        urgency,
                    });
                }
            }
        }
        all
    }

    pub(super) fn objections_met_today(&self) -> usize {
        let is_one = |last: &&Reply| last.wording.is_some() && is_today(last.at);
        self.answers.values().filter(is_one).count()
    }

    /// All that is not skipped, with what is asked most first.
    pub(crate) fn subjects(&self) -> Vec<&'static Rung> {
        let mut all: Vec<_> = catalogue::subjects().collect();
        all.retain(|rung| !self.is_skipped(rung));
        all.sort_by_key(|rung| !rung.asked_most);
        all
    }

    pub(crate) fn is_skipped(&self, rung: &Rung) -> bool {
        self.choices.skip.iter().any(|name| name == rung.name)
    }

    /// Whether it is neither skipped nor vouched for.
    pub(crate) fn is_wanted(&self, rung: &Rung) -> bool {
        !self.is_skipped(rung) && !self.is_vouched_for(rung)
    }

    /// Whether a higher rung's pass stands in for this one's.
    pub(crate) fn is_vouched_for(&self, rung: &Rung) -> bool {
        let mut higher = catalogue::ladder()
            .skip_while(|&other| other != rung)
            .skip(1);
        rung.vouched_for && higher.any(|other| self.record(other).passes > 0)
    }

    /// The rungs of the ladder that need passes of their own, in the order to
    /// take them: copy first, then those that are asked most.
    pub(crate) fn syllabus(&self) -> Vec<&'static Rung> {
        let mut rungs: Vec<_> = catalogue::ladder()
            .filter(|rung| self.is_wanted(rung))
            .collect();
        rungs.sort_by_key(|rung| (!rung.vouched_for, !rung.asked_most));
        rungs
    }

    fn apply(&mut self, when: usize, entry: &LoggedEvent) {
        let (at, rung) = (entry.at, &*entry.rung);
        let record = self.records.entry(rung.into()).or_default();
        let attempt = &mut record.attempt;
        match &entry.event {
            Event::Start { untimed, blank } => {
                *attempt = Attempt {
                    started: Some(at).filter(|_| !untimed),
                    was_told_the_order: !blank,
                    ..Attempt::default()
                };
            }
            Event::Hint { mistake } => {
                attempt.effort.hints += 1;
                attempt.explained.extend(mistake.clone());
            }
            Event::Solution { written } => record.looks.push((at, written.clone())),
            Event::Fail { mistake, also } => {
                let names: Vec<String> = mistake.iter().chain(also).cloned().collect();
                let new = attempt.effort.fail(&names);
                attempt.last_failure = Some(names);
                record.count(&new);
            }
            Event::Pass(effort) => {
                (attempt.passed, attempt.passed_at) = (true, Some(at));
                attempt.last_failure = None;
                let task = catalogue::find(rung).map(|rung| Task::to_code(rung, record));
                self.done_today.extend(task.filter(|_| is_today(at)));
                record.pass(entry, effort);
            }
            Event::Quiz {
                topic,
                right,
                self_marked,
                wording,
                in_a_mock,
            } => {
                let is_a_point = |it: &Rung| it.points.contains(topic);
                // Only a quiz has questions that are answered aloud.
                self.has_quizzed_today |= *self_marked && is_today(at);
                if *in_a_mock {
                    record.needs_a_pitch |= !right;
                } else if catalogue::subject(rung).is_some_and(is_a_point) {
                    (record.last_pitched, record.needs_a_pitch) = (Some(at), false);
                }
                let rung = if wording.is_some() { "" } else { rung };
                let key = (rung.to_owned(), topic.clone());
                let days_right = match self.answers.get(&key) {
                    _ if !right => 0,
                    Some(last) if last.at.date_naive() == at.date_naive() => last.days_right.max(1),
                    last => last.map_or(0, |last| last.days_right) + 1,
                };
                let answer = Reply {
                    right: *right,
                    self_marked: *self_marked,
                    wording: *wording,
                    at,
                    when,
                    days_right,
                };
                self.answers.insert(key, answer);
            }
            Event::Mock { .. } => {}
        }
    }
}
