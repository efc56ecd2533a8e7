//! The mock: a phone screen, against the clock.

mod answering;
mod claims;
mod coding;
mod scorecard;
pub(super) mod script;
mod talking;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use fixtures::draw::counted;
use judge::{Contract, Growth, Verdict};

use super::Sitting;
use super::quiz::Question;
use super::sitting::unless_stopped;
use super::words::order::{Order, Subject};
use crate::catalogue::Rung;
use crate::coach::standing::Standing;
use crate::files::{self, shown};
use crate::languages::{Built, Executable, Source};
use crate::terminal::bold;
use crate::text::clock;
use scorecard::{Ending, Played, Scorecard};
use script::{Part, Script, Stage};

/// What a hint takes off the clock.
const HINT_MINUTES: u64 = 2;

/// The mock that was asked for.
pub(crate) struct Terms<'a> {
    pub(crate) allowed: Duration,
    /// If there are any, only these are coded.
    pub(crate) stages: &'a [&'static Rung],
    pub(crate) is_coached: bool,
    pub(crate) has_a_twist: bool,
}

/// How the candidate's code is built and judged.
pub(crate) struct Judge {
    pub(crate) build: fn(&Rung, Contract, &Source) -> Result<Built>,
    /// None if it was interrupted.
    pub(crate) verdict: fn(&Rung, Contract, &Source) -> Result<Option<Judged>>,
}

/// A verdict, and the answer if it could be built.
type Judged = (Verdict, Option<Executable>);

struct Interview<'a, 'b> {
    sitting: &'a mut Sitting<'b>,
    script: &'a Script,
    judge: Judge,
    folder: PathBuf,
    is_coached: bool,
    card: Scorecard,
    /// No question about cost is asked twice with the same answer.
    costs_asked: Vec<(Subject, Order)>,
    /// How the extra memory of the last stage grew, if it passed.
    growth: Option<Growth>,
}

impl Sitting<'_> {
    pub(crate) fn mock(&mut self, terms: &Terms<'_>, judge: Judge) -> Result<()> {
        self.deadline = Some(self.console.clock() + terms.allowed);
        let script = if !terms.stages.is_empty() {
            Script::of_rungs(terms.stages)?
        } else if terms.is_coached {
            Script::coached(&self.progress)?
        } else if terms.has_a_twist {
            Script::with_a_twist(&self.progress, &mut self.random)?
        } else {
            Script::ladder(&self.progress, &mut self.random)?
        };
        ensure!(
            !script.stages().is_empty(),
            "every stage of this mock is skipped; name some with --stages"
        );
        let folder = self.practice.new_folder("mock", "")?;
        self.begin_a_transcript(&folder, "A mock interview");
        let how = match terms.is_coached {
            true => "Each save is judged.".into(),
            false => format!(
                "Saving only compiles, so say when you are done. A hint costs {HINT_MINUTES} minutes."
            ),
        };
        self.prose(format!(
            "A phone screen in {}: {} to code, with questions between. You have {}. Type any question for the interviewer, and skip whatever you like. {how} In the pictures # is live and . is dead.",
            self.language.title,
            counted(script.stages().len() as u128, "thing"),
            clock(terms.allowed.as_secs()),
        ))?;
        let mut interview = Interview {
            sitting: self,
            script: &script,
            judge,
            folder,
            is_coached: terms.is_coached,
            card: Scorecard::default(),
            costs_asked: Vec::new(),
            growth: None,
        };
        let conducted = unless_stopped(interview.conduct());
        interview.debrief(terms.allowed)?;
        conducted
    }
}

impl Interview<'_, '_> {
    fn conduct(&mut self) -> Result<()> {
        for part in &self.script.parts {
            match part {
                Part::Code(stage) => self.stage(stage)?,
                Part::DryRun(edges) => self.dry_run(*edges)?,
                Part::Testing => self.testing()?,
                Part::LargeBoard => self.large_board()?,
                Part::Pitch => self.pitch()?,
            }
        }
        Ok(())
    }

    fn stage(&mut self, stage: &Stage) -> Result<()> {
        let (number, stages) = (self.card.stages.len() + 1, self.script.stages().len());
        self.sitting
            .heading(format!("Stage {number} of {stages}: {}", stage.title))?;
        if self
            .growth
            .take()
            .is_some_and(|growth| stage.is_met_by(growth))
        {
            self.record(Played::new(stage, Ending::NotNeeded));
            self.sitting
                .say("I would ask for it in place next, but yours already is.")?;
        } else if let Some(verdict) = self.code(stage)? {
            self.growth = verdict.growth();
            self.sitting.set_aside_what_was_typed()?;
            self.ask_the_cost(stage, &verdict)?;
        }
        if stage.is_objected_to() {
            self.object(stage.lesson)?;
        }
        Ok(())
    }

    fn debrief(&mut self, allowed: Duration) -> Result<()> {
        let has_code = !self.card.stages.is_empty();
        for stage in &self.script.stages()[self.card.stages.len()..] {
            self.card
                .stages
                .push(Played::new(stage, Ending::NotReached));
        }
        if let Some((score, misses)) = self.sitting.score(Question::is_an_objection) {
            let text = format!("Objections: you answered {score} rightly.");
            self.card.mark(misses.is_empty(), text);
            for miss in misses {
                self.card.mark(false, format!("Objection: {miss}"));
            }
        }
        let left = self.sitting.left().unwrap_or_default();
        let title = if left.is_zero() {
            "Time is up. Your debrief"
        } else {
            "Your debrief"
        };
        let used = format!(
            "({} of {} used)",
            clock(allowed.saturating_sub(left).as_secs()),
            clock(allowed.as_secs())
        );
        let standing = Standing::of(&self.sitting.practice);
        let standing = self.sitting.or_note("there is no next step", standing);
        let next = standing.map(|standing| standing.next().to_string());
        let card = self.card.text(self.is_coached, left.is_zero());
        let body = format!("{card}\n\n{}\n", next.unwrap_or_default());
        // It is saved first, since the terminal may have been closed.
        let saved = files::write(
            &self.folder.join("debrief.txt"),
            format!("{title}  {used}\n\n{body}"),
        );
        self.sitting
            .show(format!("\n{}  {used}\n\n{body}", bold(title)))?;
        // A disk with no room for the debrief may have had none for the code.
        let doubt = "the debrief was not saved, and your code may not be";
        if self.sitting.or_note(doubt, saved).is_some() {
            let kept = if has_code {
                "Your code, the transcript and this debrief are"
            } else {
                "The transcript and this debrief are"
            };
            self.sitting
                .show(format!("{kept} in {}", shown(&self.folder)))?;
        }
        Ok(())
    }
}
