//! One stage of a mock: the candidate writes, asks, runs and submits.

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use judge::{Diagnosis, Verdict};

use super::scorecard::{Ending, Played};
use super::script::Stage;
use super::{HINT_MINUTES, Interview, answering, talking};
use crate::coach::hints::{self, Hint};
use crate::coach::history::{Event, mistakes};
use crate::coach::lesson;
use crate::coach::record::Attempt;
use crate::files::{self, shown};
use crate::languages::{Built, Overrides, Source, Watcher};
use crate::rehearsal::probes::Expected;
use crate::rehearsal::questions::Command;
use crate::rehearsal::sitting::Stopped;
use crate::terminal::keyboard::Typed;
use crate::terminal::{bold, green_or_red};

/// How long the clock stops for, while an answer that was not judged is joined to the judge.
const LONGEST_STOP: Duration = Duration::from_secs(180);

/// A stage that is being played.
struct Work {
    played: Played,
    path: PathBuf,
    /// The last wrong submission, and the mistakes that hints have spoken to.
    failure: Option<Verdict>,
    explained: Vec<String>,
    /// The time, by the console's clock, that is free and has not yet been given back.
    free: Range<Duration>,
    given_back: Duration,
}

impl Interview<'_, '_> {
    /// Plays a stage and records it. Gives the verdict if it was passed.
    pub(super) fn code(&mut self, stage: &Stage) -> Result<Option<Verdict>> {
        let started = self.sitting.console.clock();
        let mut played = Played::new(stage, Ending::Unfinished);
        let is_edited =
            |earlier: &Played| earlier.ending != Ending::NotNeeded && stage.edits(&earlier.stage);
        let earlier = self.card.stages.iter().rposition(is_edited);
        played.minutes =
            stage.minutes(earlier.is_some_and(|index| self.card.stages[index].is_passed()));
        self.sitting.replies.contract = Some(stage.contract);
        self.sitting.put_in_words(&stage.question)?;
        if stage.contract.steps_a_set() && earlier.is_none() {
            self.ask_the_representation(stage)?;
        } else if stage.contract.steps_a_set() {
            self.sitting.say(talking::what_it_takes(stage))?;
        }

        let path = self.path(self.card.stages.len(), stage);
        files::write(&path, self.first_text(stage, earlier)?)?;
        let watcher = Watcher::since(&path, Source::read(&path)?);
        let note = if earlier.is_some() {
            "\nIt starts as a copy of your earlier file."
        } else {
            ""
        };
        self.sitting.show(format!(
            "\nWrite your answer in {}{note}",
            bold(shown(&path))
        ))?;
        let mut work = Work {
            played,
            path,
            failure: None,
            explained: Vec::new(),
            free: Range::default(),
            given_back: Duration::ZERO,
        };
        self.sitting.replies.minutes = Some(work.played.minutes);
        let verdict = self.listen(&mut work, watcher);
        self.sitting.replies.minutes = None;

        self.stop_the_clock(&mut work);
        let mut seconds = (self.sitting.console.clock() - started - work.given_back).as_secs();
        if !self.is_coached {
            seconds += work.played.effort.hints as u64 * HINT_MINUTES * 60;
        }
        work.played.effort.seconds = Some(seconds);
        if work.played.ending == Ending::Unchecked {
            self.card.stages.push(work.played);
        } else {
            self.record(work.played);
        }
        verdict
    }

    pub(super) fn record(&mut self, played: Played) {
        let event = Event::Mock {
            passed: played.is_passed(),
            effort: played.effort.clone(),
            mock: self
                .folder
                .file_name()
                .map(|name| name.to_string_lossy().into()),
            coached: self.is_coached,
            stages: Some(self.script.stages().len()),
        };
        let (sitting, rung) = (&mut self.sitting, played.stage.rung);
        sitting.suspected.extend(played.effort.mistakes.clone());
        let recorded = sitting.practice.record(rung, sitting.language, event);
        sitting.or_note("this stage was not recorded", recorded);
        self.card.stages.push(played);
    }

    fn path(&self, index: usize, stage: &Stage) -> PathBuf {
        let extension = self.sitting.language.extensions[0];
        self.folder
            .join(format!("{}-{}.{extension}", index + 1, stage.title))
    }

    /// As in an interview, a later answer is an edit of an earlier one.
    fn first_text(&self, stage: &Stage, earlier: Option<usize>) -> Result<String> {
        let language = self.sitting.language;
        let preamble = |stage: &Stage| match self.is_coached {
            true => lesson::preamble(&stage.question, stage.contract),
            false => format!("\"{}\"", stage.question),
        };
        if let Some(index) = earlier {
            let before = &self.card.stages[index].stage;
            if let Some(text) = files::read_if_present(&self.path(index, before))? {
                let [old, new] = [before, stage].map(|stage| language.blank(&preamble(stage)));
                return Ok(text.replacen(old.trim_end(), new.trim_end(), 1));
            }
        }
        // Choosing the representation is part of a set's question.
        match stage.contract.steps_a_set() && !self.is_coached {
            true => Ok(language.blank(&preamble(stage))),
            false => Ok(language.starter(stage.contract, &preamble(stage))),
        }
    }

    fn source(&self, work: &Work) -> Result<Source> {
        let overrides = Overrides {
            states_the_order: true,
            ..Overrides::default()
        };
        Source::read_as(&work.path, &overrides)
    }

    fn listen(&mut self, work: &mut Work, mut watcher: Watcher) -> Result<Option<Verdict>> {
        self.prompt()?;
        while work.played.ending == Ending::Unfinished {
            self.stop_the_clock(work);
            // A save counts even if the time runs out while it is judged.
            let submits = match watcher.saved() {
                Some(_) if self.is_coached => true,
                Some(_) => {
                    let compiled = self.compile(work);
                    self.sitting.or_note("that save was not compiled", compiled);
                    false
                }
                None => match self.sitting.poll("")? {
                    Typed::NothingYet => continue,
                    Typed::End | Typed::Interrupt => return Err(Stopped.into()),
                    Typed::Line(line) => self.obey(&line, work)?,
                },
            };
            if submits || work.played.ending == Ending::Skipped {
                self.settle_what_was_asked()?;
            }
            // A failure of the machine costs the candidate nothing but the wait.
            if submits
                && let judged = self.submit(work)
                && let Some(Some(verdict)) = self.sitting.or_note("that was not judged", judged)
            {
                if verdict.is_complete() {
                    work.played.ending = Ending::Passed;
                    return Ok(Some(verdict));
                }
                self.sitting.set_aside_what_was_typed()?;
                // What was left unchecked may be the machine's doing, and must not trap them here.
                if !self.is_coached && self.sitting.confirm("Shall we move on with it as it is?")? {
                    work.played.ending = Ending::Unchecked;
                }
            }
            if work.played.ending == Ending::Unfinished {
                self.stop_the_clock(work);
                self.prompt()?;
            }
        }
        Ok(None)
    }

    /// Moves the deadline on by as much of the free time as has passed.
    fn stop_the_clock(&mut self, work: &mut Work) {
        let passed = self.sitting.console.clock().min(work.free.end) - work.free.start;
        work.free.start += passed;
        work.given_back += passed;
        self.sitting.deadline = self.sitting.deadline.map(|end| end + passed);
    }

    /// Acts on a typed line. Gives true if the answer is to be judged.
    fn obey(&mut self, line: &str, work: &mut Work) -> Result<bool> {
        if self.sitting.follow_up(line)? {
            return self.has_finished();
        }
        match Command::of(line) {
            Some(Command::Done) => return Ok(true),
            Some(Command::Skip) => work.played.ending = Ending::Skipped,
            Some(Command::Hint) => self.hint(work)?,
            Some(Command::Run(what)) => {
                let source = self.source(work);
                let ran = source.and_then(|source| self.run(&work.played.stage, &source, what));
                self.sitting.or_note("that was not run", ran);
            }
            None if line.is_empty() => {}
            None => {
                self.sitting.take_a_remark(line)?;
                return self.has_finished();
            }
        }
        Ok(false)
    }

    fn has_finished(&mut self) -> Result<bool> {
        Ok(self.sitting.replies.take_done() && self.sitting.is_right(&Expected::yes_if(true))?)
    }

    fn compile(&mut self, work: &Work) -> Result<()> {
        let stage = &work.played.stage;
        match (self.judge.build)(stage.rung, stage.contract, &self.source(work)?)? {
            Built::Executable(_) => self.sitting.show("Saved, and it compiles."),
            Built::Rejected(verdict) => self.sitting.show(verdict.body()),
        }
    }

    /// Judges the answer, and gives the verdict if it passes.
    fn submit(&mut self, work: &mut Work) -> Result<Option<Verdict>> {
        self.stop_the_clock(work);
        work.free = Range::default();
        let source = self.source(work)?;
        let code = source.text.trim_end().replace('\n', "\n| ");
        self.sitting
            .transcribe(&format!("\nThe code that was submitted:\n| {code}"));
        let played = &mut work.played;
        let Some((verdict, executable)) =
            (self.judge.verdict)(played.stage.rung, played.stage.contract, &source)?
        else {
            return Ok(None);
        };
        self.sitting.show("")?;
        let is_only_a_typo = matches!(
            verdict.diagnosis(),
            Some(Diagnosis::CompileError | Diagnosis::NotJudged)
        );
        if self.is_coached || is_only_a_typo {
            let headline = green_or_red(verdict.passed(), verdict.headline());
            self.sitting.show(format!(
                "{headline}  ({})\n{}",
                played.stage.title,
                verdict.body()
            ))?;
        } else {
            executable
                .map(|it| self.say_how_it_is_called(&it))
                .transpose()?;
            self.react(&verdict)?;
        }
        if verdict.diagnosis() == Some(Diagnosis::NotJudged) {
            let now = self.sitting.console.clock();
            work.free = now..now + LONGEST_STOP;
            self.sitting
                .prose("\nThe clock stops until you submit again, for up to three minutes.")?;
        }
        self.sitting.replies.why = (!verdict.passed()).then(|| {
            "Follow your code by hand through what I showed you, or enter h for a hint.".into()
        });
        if verdict.passed() {
            played.effort.checks += 1;
            return Ok(Some(verdict));
        }
        if verdict.is_a_mistake() {
            played.effort.fail(&mistakes(&verdict));
            let diagnosis = answering::diagnosis(&verdict);
            if !is_only_a_typo && !played.diagnoses.contains(&diagnosis) {
                played.diagnoses.push(diagnosis);
            }
            // A hint is never spent on what the compiler has just said.
            work.failure = Some(verdict).filter(|_| !is_only_a_typo);
        }
        Ok(None)
    }

    fn hint(&mut self, work: &mut Work) -> Result<()> {
        let lesson = work.played.stage.lesson;
        let mut attempt = Attempt::default();
        attempt.effort = work.played.effort.clone();
        attempt.last_failure = work.failure.as_ref().map(mistakes);
        attempt.explained = work.explained.clone();
        match hints::next(lesson, &attempt)? {
            Hint::FromLesson(index) => self.sitting.say(&lesson.lesson()?.hints[index])?,
            Hint::OnMistake { name, text } => {
                // The judge's own account is worded for the candidate's language.
                let account = work.failure.as_ref().map(Verdict::explanation);
                self.sitting
                    .say(format!("{} {text}", account.unwrap_or_default()))?;
                work.explained.push(name);
            }
            Hint::NoMore { .. } | Hint::Passed => {
                return self
                    .sitting
                    .say("I have no more to add. Try run, with a small board.");
            }
        }
        work.played.effort.hints += 1;
        if !self.is_coached {
            let cost = Duration::from_secs(HINT_MINUTES * 60);
            self.sitting.deadline = self.sitting.deadline.map(|end| end.saturating_sub(cost));
        }
        Ok(())
    }

    fn prompt(&mut self) -> Result<()> {
        let how = match self.is_coached {
            true => "Save, or enter",
            false => "Ask, or d (done),",
        };
        let left = self.sitting.time_left();
        self.sitting.show(format!(
            "\n{left}. {how} run, run main, h (hint), s (skip) or q (quit)."
        ))
    }
}
