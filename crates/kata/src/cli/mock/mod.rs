//! `kata mock`: a phone screen, against the clock.

mod coding;
mod talking;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use fixtures::Random;
use judge::{Contract, Diagnosis, Verdict};

use super::args::MockArgs;
use super::{judging, or_note, quiz, start};
use crate::catalogue;
use crate::coach::interview::scorecard::{Ending, Played, Scorecard};
use crate::coach::interview::{HINT_MINUTES, STAGES, Script};
use crate::coach::practice::Practice;
use crate::files::{self, shown};
use crate::languages::{Language, Source};
use crate::terminal::keyboard::Keyboard;
use crate::terminal::{self, bold};
use crate::text::{clock, kata};

struct Interview {
    practice: Practice,
    folder: PathBuf,
    language: &'static Language,
    keyboard: Keyboard,
    random: Random,
    runs_long: bool,
    card: Scorecard,
    /// The last answer that passed with LeetCode's own signature.
    last_grid_answer: Option<String>,
}

pub(super) fn mock(args: &MockArgs) -> Result<()> {
    let (language, allowed) = (start::chosen(args.language.lang, &[])?, args.minutes);
    try_the_toolchain(language)?;
    let practice = Practice::find_or_make()?;
    let (progress, mut random) = quiz::seeded(args.seed, &practice, language)?;
    let script = if args.coached {
        Script::coached()?
    } else {
        Script::drawn(&progress, &mut random)?
    };
    let mut interview = Interview {
        folder: practice.mock_folder()?,
        practice,
        language,
        keyboard: Keyboard::until(Some(Instant::now() + allowed)),
        random,
        runs_long: script.runs_long,
        card: Scorecard {
            is_coached: args.coached,
            ..Scorecard::default()
        },
        last_grid_answer: None,
    };
    let how = match args.coached {
        true => "Each save is judged.".into(),
        false => format!(
            "Type any question for the interviewer. Saving only compiles, so say when you are done. A hint costs {HINT_MINUTES} minutes."
        ),
    };
    terminal::print_prose(format!(
        "A phone screen in {}: three things to code, with questions between. You have {}. {how} Quitting keeps everything.",
        language.title,
        clock(allowed.as_secs()),
    ))?;
    let conducted = interview.conduct(&script);
    interview.debrief(&script, allowed)?;
    conducted
}

/// Fails now, before a clock starts, if an answer could not be built and run.
fn try_the_toolchain(language: &'static Language) -> Result<()> {
    let starter = Source::new(
        "the starter".into(),
        &language.starter(Contract::Plain, "")?,
        language,
    );
    match judging::judge(
        catalogue::first_with(Contract::Plain)?,
        Contract::Plain,
        &starter,
    )? {
        Some((verdict, _)) if verdict.diagnosis() != Some(Diagnosis::NotStarted) => {
            bail!(
                "your {} toolchain cannot build or run the starter:\n{}",
                language.title,
                verdict.body()
            )
        }
        _ => Ok(()),
    }
}

impl Interview {
    fn conduct(&mut self, script: &Script) -> Result<()> {
        let mut first_growth = None;
        for stage in &script.stages {
            let (number, is_needless) =
                (self.card.stages.len() + 1, stage.is_needless(first_growth));
            if number > STAGES {
                break;
            } else if is_needless && !self.card.is_coached {
                continue;
            }
            self.heading(&format!("Stage {number} of {STAGES}: {}", stage.title))?;
            let mut verdict = None;
            if is_needless {
                terminal::print_line(
                    "Your first answer is already in place, so this stage is skipped.",
                )?;
                self.card
                    .stages
                    .push(Played::new(stage.clone(), Ending::NotNeeded));
            } else {
                verdict = self.code(stage, number)?;
            }
            if number == 1 {
                first_growth = verdict.as_ref().and_then(Verdict::growth);
            }
            let has_stopped = self
                .card
                .stages
                .last()
                .is_some_and(|played| played.ending == Ending::Unfinished);
            if has_stopped || self.talk_after(stage, number, verdict.as_ref())?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn heading(&self, title: &str) -> Result<()> {
        terminal::print_line(format!("\n{}  ({})", bold(title), self.time_left()))
    }

    fn time_left(&self) -> String {
        let left = self.keyboard.time_left().unwrap_or_default();
        format!("{} left", clock(left.as_secs_f64().round() as u64))
    }

    fn debrief(&mut self, script: &Script, allowed: Duration) -> Result<()> {
        let reached = self.card.stages.last().map(|played| played.stage.title);
        let later = script
            .stages
            .iter()
            .skip_while(|stage| reached.is_some_and(|title| title != stage.title));
        let later = later
            .skip(reached.iter().count())
            .take(STAGES - self.card.stages.len());
        self.card
            .stages
            .extend(later.map(|stage| Played::new(stage.clone(), Ending::NotReached)));

        let left = self.keyboard.time_left().unwrap_or_default();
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
        let commands: Vec<String> = self
            .card
            .to_practise()
            .iter()
            .map(|command| format!("  {} {command}", kata()))
            .collect();
        let next = match &commands[..] {
            [] => "A clean run: nothing to practise.".into(),
            _ => format!("To practise\n{}", commands.join("\n")),
        };
        let body = format!("{}\n\n{next}\n", self.card.text());
        terminal::print_line(format!("\n{}  {used}\n\n{body}", bold(title)))?;
        let saved = files::write(
            &self.folder.join("debrief.txt"),
            format!("{title}  {used}\n\n{body}"),
        );
        or_note("the debrief was not saved", saved);
        terminal::print_line(format!(
            "Your code and this debrief are in {}",
            shown(&self.folder)
        ))
    }
}
