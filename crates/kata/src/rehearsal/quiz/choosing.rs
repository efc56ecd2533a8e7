//! Which questions a quiz asks, and which points a pitch is probed on.

use std::collections::HashSet;
use std::mem::discriminant;

use anyhow::Result;
use fixtures::{Edges, Random};
use judge::Contract;

use crate::catalogue::{Group, Rung};
use crate::coach::progress::{POINTS_A_PITCH, Progress, Urgency};
use crate::rehearsal::hearing::{Hearing, Statement};
use crate::rehearsal::objections::{self, Objection};
use crate::rehearsal::probes::has_a_drill;

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) rung: &'static Rung,
    /// What the history calls it.
    pub(crate) topic: &'static str,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    /// The topic is a point of the rung's pitch.
    Probe,
    Objection(&'static Objection),
    FindTheBug,
    /// The learner gives boards, which are tried on known mistakes.
    Testing,
    /// The topic is the question, and the learner is the marker.
    Spoken {
        model_answer: String,
    },
}

impl Question {
    pub(crate) fn probe(rung: &'static Rung, topic: &'static str) -> Self {
        let kind = Kind::Probe;
        Self { rung, topic, kind }
    }

    pub(crate) fn objection(rung: &'static Rung, objection: &'static Objection) -> Self {
        Self {
            rung,
            topic: &objection.name,
            kind: Kind::Objection(objection),
        }
    }

    pub(crate) fn point(&self) -> &'static str {
        match self.kind {
            Kind::Objection(objection) => &objection.point,
            _ => self.topic,
        }
    }

    /// A probe that an earlier release had, and that was missed, comes back as
    /// the first objection on its point.
    fn urgency(&self, progress: &Progress) -> Urgency {
        let own = progress.urgency(self.rung, self.topic);
        let mut objections = self.rung.objections.iter();
        let has_met_none = objections.all(|name| progress.answer(self.rung, name).is_none());
        match progress.urgency(self.rung, self.point()) {
            missed @ Urgency::Missed(_) if has_met_none => missed,
            _ => own,
        }
    }

    pub(crate) fn is_an_objection(&self) -> bool {
        matches!(self.kind, Kind::Objection(_))
    }

    pub(crate) fn is_self_marked(&self) -> bool {
        matches!(self.kind, Kind::Spoken { .. })
    }
}

impl Kind {
    /// How many of this kind a quiz may have.
    fn most_in_a_quiz(&self) -> usize {
        match self {
            Self::Probe | Self::Objection(_) => 2,
            Self::FindTheBug | Self::Testing => 1,
            Self::Spoken { .. } => 2,
        }
    }
}

/// Everything that can be asked about these rungs.
fn questions(rungs: impl IntoIterator<Item = &'static Rung>) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for rung in rungs {
        let mut add = |topic, kind| questions.push(Question { rung, topic, kind });
        for objection in objections::of(rung)? {
            add(&*objection.name, Kind::Objection(objection));
        }
        for point in rung.points.iter().filter(|point| has_a_drill(rung, point)) {
            add(point, Kind::Probe);
        }
        if rung.is_the_large_board() {
            continue;
        }
        let is_a_plain_grid = |it: Contract| it.edges() == Edges::Dead && !it.steps_a_set();
        if rung.group == Group::Ladder && rung.contract.is_some_and(is_a_plain_grid) {
            add("finding the bug", Kind::FindTheBug);
            add("boards to test with", Kind::Testing);
        }
        for (topic, model_answer) in rung.lesson()?.talking_points {
            add(topic, Kind::Spoken { model_answer });
        }
    }
    Ok(questions)
}

/// The questions that were wrong when last asked.
pub(crate) fn missed(progress: &Progress) -> Result<Vec<Question>> {
    let mut all = questions(progress.subjects())?;
    all.retain(|question| matches!(question.urgency(progress), Urgency::Missed(_)));
    // Rungs share objections.
    all.sort_by_key(|question| question.urgency(progress));
    all.dedup_by_key(|question| question.urgency(progress));
    Ok(all)
}

/// A quiz on `rungs`, with the most urgent questions of each kind.
pub(crate) fn pick(
    rungs: Vec<&'static Rung>,
    progress: &Progress,
    random: &mut Random,
) -> Result<Vec<Question>> {
    let urgency = |question: &Question| question.urgency(progress);
    let mut all = questions(rungs)?;
    random.shuffle(&mut all);
    all.sort_by_key(urgency);
    let mut quiz: Vec<Question> = Vec::new();
    for question in all {
        let is_alike =
            |other: &&Question| discriminant(&other.kind) == discriminant(&question.kind);
        let is_repeated = quiz.iter().any(|other| other.point() == question.point());
        if !is_repeated && quiz.iter().filter(is_alike).count() < question.kind.most_in_a_quiz() {
            quiz.push(question);
        }
    }
    random.shuffle(&mut quiz);
    quiz.sort_by_key(|question| !matches!(urgency(question), Urgency::Missed(_)));
    Ok(quiz)
}

/// The objections on `rung` that are not known, or with no rung all that are
/// outstanding. If there are none, the rest can be gone over.
pub(crate) fn pick_objections(
    rung: Option<&'static Rung>,
    progress: &Progress,
    random: &mut Random,
) -> Result<Vec<Question>> {
    let mut all = questions(rung.map_or(progress.subjects(), |rung| vec![rung]))?;
    let mut listed = HashSet::new();
    all.retain(|question| question.is_an_objection() && listed.insert(question.topic));
    let urgency = |question: &Question| progress.urgency(question.rung, question.topic);
    all.retain(|question| urgency(question) != Urgency::Resting);
    random.shuffle(&mut all);
    all.sort_by_key(urgency);
    let outstanding = progress.outstanding();
    let is_left = |question: &Question| match rung {
        Some(rung) => !progress.knows(rung, question.topic),
        None => outstanding.iter().any(|it| it.name == question.topic),
    };
    if all.iter().any(is_left) {
        all.retain(is_left);
    }
    Ok(all)
}

/// The points to examine after a pitch: those that were not caught, and at least
/// one that was. The most urgent is first.
pub(crate) fn to_probe(
    rung: &Rung,
    hearing: &Hearing,
    progress: &Progress,
    random: &mut Random,
) -> Vec<&'static str> {
    let mut by_urgency = |points: &[Statement]| {
        let mut names: Vec<&str> = points.iter().map(|point| point.name).collect();
        random.shuffle(&mut names);
        names.sort_by_key(|name| progress.urgency(rung, name));
        names
    };
    let mut chosen = [by_urgency(&hearing.missed), by_urgency(&hearing.heard)].concat();
    chosen.truncate(POINTS_A_PITCH.max(hearing.missed.len() + 1));
    chosen
}
