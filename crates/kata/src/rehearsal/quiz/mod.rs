//! The quiz: a few minutes of questions.

mod bugs;
mod choosing;
mod testing;

use choosing::Kind;
pub(crate) use choosing::{Question, missed, to_probe};
pub(crate) use testing::TestScore;

use anyhow::{Context, Result};
use fixtures::draw::counted;

use super::sitting::unless_stopped;
use super::{Sitting, probes};
use crate::catalogue::{self, Rung};
use crate::terminal::{bold, green_or_red};

impl Sitting<'_> {
    pub(crate) fn quiz(&mut self, rung: Option<&'static Rung>) -> Result<()> {
        let missed_before = missed(&self.progress)?;
        let has_misses = |rung: &&Rung| missed_before.iter().any(|question| question.rung == *rung);
        let rungs = match rung {
            Some(rung) => vec![rung],
            None => catalogue::ladder()
                .chain(catalogue::beyond().filter(has_misses))
                .chain([catalogue::large()?])
                .filter(|rung| !self.progress.is_skipped(rung))
                .collect(),
        };
        let questions = choosing::pick(rungs, &self.progress, &mut self.random)?;
        self.go_through(&questions)
    }

    pub(crate) fn objections_alone(&mut self, rung: Option<&'static Rung>) -> Result<()> {
        let questions = choosing::pick_objections(rung, &self.progress, &mut self.random)?;
        if questions.is_empty() {
            return self.show("Each of those was missed today, and comes back tomorrow.");
        }
        if questions
            .iter()
            .all(|it| self.progress.knows(it.rung, it.topic))
        {
            self.show("None is left for today, so here are those that you have answered.")?;
        }
        self.go_through(&questions)?;
        self.say_what_is_left()
    }

    fn go_through(&mut self, questions: &[Question]) -> Result<()> {
        let total = questions.len();
        self.show(format!(
            "{}. In the pictures # is live and . is dead. Type q to stop.",
            counted(total as u128, "question")
        ))?;
        unless_stopped((1..).zip(questions).try_for_each(|(number, question)| {
            let rung = question.rung;
            // An objection that was touched has been raised before its turn.
            if question.is_an_objection() && self.has_asked(question.topic) {
                return Ok(());
            }
            self.heading(format!("Question {number} of {total}: {}", rung.name))?;
            self.question(question.clone())?;
            self.raise(rung, 0, Vec::new())
        }))?;

        self.show("")?;
        if let Some((score, _)) = self.score(|it| !it.is_self_marked()) {
            self.show(bold(format!("{score} right.")))?;
        }
        if let Some((score, _)) = self.score(Question::is_self_marked) {
            self.show(format!("Marked by you, and so not counted: {score}."))?;
        }
        self.marks.retain(|(_, miss)| miss.is_some());
        for (Question { rung, topic, kind }, _) in self.marks.clone() {
            let subject = match kind {
                Kind::Objection(objection) => &format!("whether {}", objection.claim),
                _ => topic,
            };
            self.prose(format!("To go over ({}): {subject}", rung.name))?;
        }
        Ok(())
    }

    /// Asks it, and records how it went.
    pub(super) fn question(&mut self, question: Question) -> Result<()> {
        let Question { rung, topic, kind } = &question;
        self.replies.contract = rung.contract;
        let right = match kind {
            Kind::Objection(objection) => return self.object(rung, objection, "Objection"),
            Kind::Probe => {
                let drill = probes::drill(rung, topic, self.scheme(rung)?, &mut self.random);
                self.drill(&drill.with_context(|| format!("`{topic}` has no probe"))?)?
            }
            Kind::FindTheBug => {
                let (probe, why) = bugs::find_the_bug(self.language, &mut self.random);
                let right = self.probe(&probe)?;
                self.explain(why)?;
                right
            }
            Kind::Testing => self.score_tests()?,
            Kind::Spoken { model_answer } => self.talk(topic, model_answer)?,
        };
        self.settle(question, right);
        Ok(())
    }

    /// Records anything but an objection.
    pub(super) fn settle(&mut self, question: Question, is_right: bool) {
        let miss = (!is_right).then(|| format!("Go over {}.", question.topic));
        self.record(question, miss, None);
    }

    fn talk(&mut self, question: &str, model_answer: &str) -> Result<bool> {
        self.replies.question = question.into();
        self.prose(question)?;
        let reply = self.free_words("Answer aloud, then press Enter.")?;
        self.heading("A model answer")?;
        self.prose(model_answer)?;
        Ok(reply.is_some() && self.confirm("Did you say that much?")?)
    }

    fn score_tests(&mut self) -> Result<bool> {
        let score = self.test_boards()?;
        let headline = if score.is_good() {
            "Good tests."
        } else {
            "Too many slip through."
        };
        self.show(green_or_red(score.is_good(), headline))?;
        for (mark, slips) in [("caught", &score.caught), ("MISSED", &score.missed)] {
            for slip in slips {
                self.show(format!("  {mark}  an answer that {}", slip.description))?;
            }
        }
        self.prose(score.tally())?;
        Ok(score.is_good())
    }
}
