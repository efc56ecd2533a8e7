//! Which questions a quiz asks.

mod drills;
mod testing;

pub(crate) use drills::{Drill, Puzzle, numbered};
pub(crate) use testing::TestScore;

use anyhow::Result;
use fixtures::Random;

use super::progress::Progress;
use crate::catalogue::{self, Rung};
use drills::DRILLS;

const SPOKEN: usize = 4;
const TESTING: &str = "boards to test with";
/// The rungs whose mistakes the drill on testing is about.
const TESTED: [&str; 3] = ["copy", "sentinel", "bit"];

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) rung: &'static Rung,
    /// What the history calls it.
    pub(crate) topic: &'static str,
    pub(crate) kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    /// The topic is the question, and the learner is the marker.
    Spoken {
        model_answer: String,
    },
    Drill(&'static Drill),
    /// The learner gives boards, which are tried on known mistakes.
    Testing,
}

/// The questions of a rung's lesson.
pub(crate) fn spoken(rung: &'static Rung) -> Result<Vec<Question>> {
    let question = |(topic, model_answer)| Question {
        rung,
        topic,
        kind: Kind::Spoken { model_answer },
    };
    Ok(rung
        .lesson()?
        .talking_points
        .into_iter()
        .map(question)
        .collect())
}

/// Everything that can be asked about these rungs.
fn questions(rungs: impl IntoIterator<Item = &'static Rung>) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for rung in rungs {
        let drills = DRILLS
            .iter()
            .filter(|drill| drill.rungs.contains(&rung.name));
        let marked = drills.map(|drill| (drill.topic, Kind::Drill(drill)));
        let marked = marked.chain(
            TESTED
                .contains(&rung.name)
                .then_some((TESTING, Kind::Testing)),
        );
        questions.extend(spoken(rung)?);
        questions.extend(marked.map(|(topic, kind)| Question { rung, topic, kind }));
    }
    Ok(questions)
}

/// The questions that were wrong when last asked.
pub(crate) fn missed(progress: &Progress) -> Result<Vec<Question>> {
    let mut all = questions(catalogue::all())?;
    all.retain(|question| {
        progress
            .answer(question.rung, question.topic)
            .is_some_and(|last| !last.right)
    });
    Ok(all)
}

/// A quiz on `rungs`: what was missed, then what is new, then what was right
/// the longest ago. It has one marked question of each family.
pub(crate) fn pick(
    rungs: Vec<&'static Rung>,
    progress: &Progress,
    random: &mut Random,
) -> Result<Vec<Question>> {
    let urgency = |question: &Question| match progress.answer(question.rung, question.topic) {
        Some(last) if !last.right => (0, last.when),
        None => (1, 0),
        Some(last) => (2, last.when),
    };
    let (mut quiz, mut families) = (questions(rungs)?, Vec::new());
    random.shuffle(&mut quiz);
    quiz.sort_by_key(urgency);
    quiz.retain(|question| {
        let (family, room) = match question.kind {
            Kind::Spoken { .. } => ("spoken", SPOKEN),
            Kind::Drill(drill) => (drill.family, 1),
            Kind::Testing => (TESTING, 1),
        };
        families.push(family);
        families.iter().filter(|&&other| other == family).count() <= room
    });
    random.shuffle(&mut quiz);
    quiz.sort_by_key(|question| urgency(question).0 > 0);
    Ok(quiz)
}
