//! The pitch: explain a rung, hear what was mentioned, and be questioned on it.

use anyhow::{Context, Result};
use fixtures::draw::listed;

use super::hearing::{self, Hearing};
use super::probes::has_a_drill;
use super::questions::Questions;
use super::quiz::{self, Question};
use super::sitting::unless_stopped;
use super::words::is_a_pass;
use super::{Sitting, objections};
use crate::catalogue::Rung;
use crate::coach::advice;
use crate::coach::standing::Standing;
use crate::files::shown;
use crate::terminal::bold;
use crate::text::kata;

/// However a pitch goes, at least this many objections are raised.
pub(super) const OBJECTIONS_A_PITCH: usize = 2;

impl Sitting<'_> {
    pub(crate) fn pitch(&mut self, rung: Option<&'static Rung>) -> Result<()> {
        let rung = rung.or_else(|| advice::to_explain(&self.progress));
        let rung = rung.context("every rung with a pitch is skipped")?;
        let folder = self
            .practice
            .new_folder("pitches", &format!("{}-", rung.name));
        let folder = self.or_note("there will be no transcript", folder);
        if let Some(folder) = &folder {
            self.begin_a_transcript(folder, "A pitch");
        }
        unless_stopped(match rung.is_the_large_board() {
            true => self.large_board_alone(rung),
            false => self.whole_pitch(rung),
        })?;
        match self.transcript.take().and(folder) {
            Some(folder) => self.show(format!("The transcript is in {}", shown(&folder))),
            None => Ok(()),
        }
    }

    fn whole_pitch(&mut self, rung: &'static Rung) -> Result<()> {
        let lesson = rung.lesson()?;
        self.show(bold(format!("The pitch: {}", rung.name)))?;
        self.prose(format!("\"{}\"\n\n", lesson.question))?;
        let hearing = self.hear(rung)?;
        let mut points = quiz::to_probe(rung, &hearing, &self.progress, &mut self.random);
        points.sort_by_key(|point| rung.points.iter().position(|name| name == point));
        let (drilled, others): (Vec<&str>, Vec<&str>) =
            points.iter().partition(|point| has_a_drill(rung, point));
        self.show("\nNow some questions. In the pictures # is live and . is dead.")?;
        self.scheme(rung)?;
        for (number, point) in (1..).zip(&drilled) {
            self.heading(format!("Probe {number} of {}: {point}", drilled.len()))?;
            self.question(Question::probe(rung, point))?;
        }
        self.raise(rung, OBJECTIONS_A_PITCH, others)?;

        self.heading("The lesson's own minute")?;
        self.prose(lesson.minute)?;
        self.sum_up(rung)
    }

    fn large_board_alone(&mut self, large: &'static Rung) -> Result<()> {
        self.show(bold("The large board"))?;
        self.estimate_a_large_board(large.points.len())?;
        self.raise(large, OBJECTIONS_A_PITCH, Vec::new())?;
        self.sum_up(large)
    }

    fn sum_up(&mut self, rung: &Rung) -> Result<()> {
        self.show("")?;
        if let Some((score, misses)) = self.score(|it| !it.is_an_objection()) {
            self.prose(format!("Probes: {score} right. {}", misses.join(" ")))?;
        }
        if let Some((score, misses)) = self.score(Question::is_an_objection) {
            self.prose(format!("Objections: {score} right. {}", misses.join(" ")))?;
        }
        let progress = Standing::of(&self.practice)?.progress;
        self.prose(match &progress.unknown_points(rung)[..] {
            [] => format!("You have shown that you know every point of {}.", rung.name),
            left => format!(
                "Still to show, with `{} pitch {}`: {}.",
                kata(),
                rung.name,
                listed(left, "and")
            ),
        })?;
        self.say_what_is_left()
    }

    /// Takes a pitch, and says what it mentioned.
    pub(super) fn hear(&mut self, rung: &'static Rung) -> Result<Hearing> {
        self.replies.contract = rung.contract;
        self.replies.question = rung.lesson()?.question;
        self.prose(
            "Explain your answer in a minute, as you would on a call. Type or dictate it, and end with an empty line.",
        )?;
        let mut text = String::new();
        while let Some(line) = self.line(">")? {
            if self.follow_up(&line)? {
                continue;
            }
            if line.is_empty() && !self.console.has_more_already()
                || text.is_empty() && is_a_pass(&line)
            {
                break;
            }
            // Any other question is rhetorical, and part of the pitch.
            let is_one_question = line.ends_with('?') && !line.contains(['.', '\n']);
            if is_one_question && Questions::all()?.knows(&line) {
                self.answer(&line)?;
            } else {
                text += &(line + "\n");
            }
        }
        let hearing = hearing::listen(rung, &text)?;
        // A subject may have been split between two lines.
        self.listen_for_subjects(&text)?;
        for claim in &hearing.wrong {
            self.touched.push(objections::answering(rung, claim.name)?);
        }
        if hearing.words > 0 {
            self.show(format!("\n{}", hearing.report()))?;
        }
        Ok(hearing)
    }
}
