//! Questions: which ones to ask, and how to ask one.

mod drills;

use anyhow::Result;
use fixtures::Random;

use crate::console::{self, bold, judged};
use crate::keyboard::Keyboard;
use crate::ladder::{RUNGS, Rung};
use crate::practice::Practice;
use crate::practice::history::Event;
use crate::practice::progress::Progress;
use drills::{DRILLS, Drill, Puzzle};

/// Of each kind: answered aloud, and marked by the program.
const OF_EACH_KIND: usize = 4;

#[derive(Clone)]
pub(crate) struct Question {
    pub(crate) rung: &'static Rung,
    /// What the history calls it.
    pub(crate) topic: &'static str,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    /// The topic is the question, and the learner is the marker.
    Spoken {
        model_answer: String,
    },
    Drill(&'static Drill),
}

/// Everything that can be asked about a rung.
pub(crate) fn questions(rung: &'static Rung) -> impl Iterator<Item = Question> {
    let spoken = rung
        .lesson
        .talking_points()
        .map(|(topic, model_answer)| (topic, Kind::Spoken { model_answer }));
    let drills = DRILLS
        .iter()
        .filter(|drill| drill.rungs.contains(&rung.name));
    let drills = drills.map(|drill| (drill.topic, Kind::Drill(drill)));
    spoken
        .chain(drills)
        .map(move |(topic, kind)| Question { rung, topic, kind })
}

/// The questions that were wrong when last asked.
pub(crate) fn missed(progress: &Progress) -> Vec<Question> {
    let all = RUNGS.iter().flat_map(questions);
    all.filter(|question| {
        progress
            .answer(question.rung, question.topic)
            .is_some_and(|last| !last.right)
    })
    .collect()
}

/// A quiz on `rungs`: what was missed, then what is new, then what was right
/// the longest ago.
pub(crate) fn pick(
    rungs: &[&'static Rung],
    progress: &Progress,
    random: &mut Random,
) -> Vec<Question> {
    let urgency = |question: &Question| match progress.answer(question.rung, question.topic) {
        Some(last) if !last.right => (0, last.when),
        None => (1, 0),
        Some(last) => (2, last.when),
    };
    let mut all: Vec<Question> = rungs.iter().flat_map(|rung| questions(rung)).collect();
    random.shuffle(&mut all);
    all.sort_by_key(urgency);
    let (drills, spoken): (Vec<_>, Vec<_>) = all
        .into_iter()
        .partition(|question| matches!(question.kind, Kind::Drill(_)));
    // A drill has a new board each time, so it can be asked again.
    let mut quiz: Vec<_> = drills
        .into_iter()
        .cycle()
        .take(OF_EACH_KIND)
        .chain(spoken.into_iter().take(OF_EACH_KIND))
        .collect();
    random.shuffle(&mut quiz);
    quiz.sort_by_key(|question| urgency(question).0 > 0);
    quiz
}

impl Question {
    /// Asks, records and says whether it was right. None if the user stopped.
    pub(crate) fn ask(
        &self,
        keyboard: &Keyboard,
        practice: &Practice,
        random: &mut Random,
    ) -> Result<Option<bool>> {
        let right = match &self.kind {
            Kind::Spoken { model_answer } => talk(self.topic, model_answer, keyboard)?,
            Kind::Drill(drill) => mark(&(drill.pose)(self.rung, random), keyboard)?,
        };
        let (rung, topic) = (self.rung.name.into(), self.topic.into());
        practice.record(|_| right.map(|right| Event::Quiz { rung, topic, right }))?;
        Ok(right)
    }
}

fn talk(question: &str, model_answer: &str, keyboard: &Keyboard) -> Result<Option<bool>> {
    console::tell(question)?;
    if keyboard
        .ask("Answer aloud, then press Enter.", |_| Some(()))?
        .is_none()
    {
        return Ok(None);
    }
    console::say(format!("\n{}", bold("A model answer")))?;
    console::tell(model_answer)?;
    keyboard.ask("Did you say that much? (y or n)", |typed| match typed {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    })
}

fn mark(puzzle: &Puzzle, keyboard: &Keyboard) -> Result<Option<bool>> {
    console::say(format!("\n{}\n", puzzle.picture))?;
    console::tell(&puzzle.question)?;
    let Some(answer) = keyboard.ask(puzzle.prompt, puzzle.understand)? else {
        return Ok(None);
    };
    let right = answer == puzzle.answer;
    let headline = if right {
        "Right.".into()
    } else {
        format!("No: {}.", puzzle.answer)
    };
    console::say(judged(right, headline))?;
    console::tell(&puzzle.why)?;
    Ok(Some(right))
}
