//! `kata mock`: a phone screen, against the clock.

mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fixtures::Random;
use judge::{Contract, Diagnosis};

use super::{check, study};
use crate::attempt::{self, Build, Source, Watcher, Workshop};
use crate::console::{self, bold, clock, shown};
use crate::files;
use crate::keyboard::{Keyboard, Typed};
use crate::ladder::rung;
use crate::practice::Practice;
use crate::practice::history::{Effort, Event};
use crate::quiz::{self, Question};

/// Something to code, and the talk that follows it.
struct Stage {
    title: &'static str,
    /// Whose question and hints it uses, and whose record it feeds.
    rung: &'static str,
    contract: Contract,
    /// Where the rung's own question asks for more than the stage does.
    question: Option<&'static str>,
    /// Each is a rung, and the start of a question in its lesson.
    talk: &'static [(&'static str, &'static str)],
}

const STAGES: [Stage; 3] = [
    Stage {
        title: "plain",
        rung: "copy",
        contract: Contract::Plain,
        question: None,
        talk: &[
            ("copy", "What do you assume about the border?"),
            ("copy", "What does your first answer cost?"),
        ],
    },
    Stage {
        title: "in-place",
        rung: "sentinel",
        contract: Contract::NoSecondBoard,
        question: Some(
            "Can you do it in place? Any scheme will do, as long as there is no second board.",
        ),
        talk: &[
            ("sparse", "The board is 1000 x 1000."),
            ("sparse", "Nearly every cell is dead."),
        ],
    },
    Stage {
        title: "infinite",
        rung: "infinite",
        contract: Contract::Infinite,
        question: None,
        talk: &[("infinite", "Why is the set version right")],
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Passed,
    /// The first answer was already in place.
    NotNeeded,
    Skipped,
    Unfinished,
}

struct Interview {
    practice: Practice,
    folder: PathBuf,
    keyboard: Keyboard,
    deadline: Instant,
    /// One for each stage that was reached.
    stages: Vec<(Ending, Effort)>,
    answers: Vec<(Question, bool)>,
    first_answer: Option<String>,
    already_in_place: bool,
}

pub(crate) fn mock(allowed: Duration) -> Result<()> {
    Workshop::require_compiler()?;
    let practice = Practice::find_or_make()?;
    let (folder, started) = (practice.mock_folder()?, Instant::now());
    let deadline = started + allowed;
    let keyboard = Keyboard::until(Some(deadline));
    let mut interview = Interview {
        practice,
        folder,
        keyboard,
        deadline,
        stages: Vec::new(),
        answers: Vec::new(),
        first_answer: None,
        already_in_place: false,
    };
    console::tell(format!(
        "A phone screen: three things to code, with questions between. You have {}. Each save is judged. Quitting keeps everything.",
        clock(allowed.as_secs()),
    ))?;
    let conducted = interview.conduct();
    interview.report(started.elapsed().min(allowed), allowed)?;
    conducted
}

impl Interview {
    fn conduct(&mut self) -> Result<()> {
        for (number, stage) in (1..).zip(&STAGES) {
            self.heading(&format!(
                "Stage {number} of {}: {}",
                STAGES.len(),
                stage.title
            ))?;
            if stage.contract == Contract::NoSecondBoard && self.already_in_place {
                console::say("Your first answer is already in place, so this stage is skipped.")?;
                self.stages.push((Ending::NotNeeded, Effort::default()));
            } else if self.code(
                stage,
                &self.folder.join(format!("{number}-{}.rs", stage.title)),
            )? == Ending::Unfinished
            {
                return Ok(());
            }
            for &(lesson, opening) in stage.talk {
                let question = quiz::questions(rung(lesson))
                    .find(|question| question.topic.starts_with(opening));
                let question = question
                    .with_context(|| format!("the {lesson} lesson has no question `{opening}`"))?;
                self.heading("The interviewer asks")?;
                let Some(right) =
                    question.ask(&self.keyboard, &self.practice, &mut Random::new(0))?
                else {
                    return Ok(());
                };
                self.answers.push((question, right));
            }
        }
        Ok(())
    }

    fn heading(&self, title: &str) -> Result<()> {
        console::say(format!("\n{}  ({})", bold(title), self.time_left()))
    }

    fn time_left(&self) -> String {
        format!(
            "{} left",
            clock(
                self.deadline
                    .saturating_duration_since(Instant::now())
                    .as_secs_f64()
                    .round() as u64
            )
        )
    }

    fn code(&mut self, stage: &Stage, path: &Path) -> Result<Ending> {
        let question = stage
            .question
            .map_or_else(|| rung(stage.rung).lesson.question(), String::from);
        // As in an interview, the second answer is an edit of the first.
        let earlier = self
            .first_answer
            .take()
            .filter(|_| stage.contract == Contract::NoSecondBoard);
        files::write(
            path,
            earlier.unwrap_or_else(|| attempt::starter(stage.contract, &question)),
        )?;
        let watcher = Watcher::since(path, Source::read(path)?);
        console::tell(format!("\"{question}\"\n\n"))?;
        console::say(format!("Write your answer in {}", bold(shown(path))))?;

        let (started, mut effort) = (Instant::now(), Effort::default());
        let ending = self.judge_saves(stage, watcher, &mut effort);
        effort.seconds = Some(started.elapsed().as_secs());
        let reached = *ending.as_ref().unwrap_or(&Ending::Unfinished);
        self.stages.push((reached, effort.clone()));
        self.practice.record(|_| {
            Some(Event::Mock {
                rung: stage.rung.into(),
                passed: reached == Ending::Passed,
                effort,
            })
        })?;
        ending
    }

    fn judge_saves(
        &mut self,
        stage: &Stage,
        mut watcher: Watcher,
        effort: &mut Effort,
    ) -> Result<Ending> {
        let hints = rung(stage.rung).lesson.hints();
        let workshop = Workshop::new(stage.contract, rung(stage.rung).solution, Build::ForJudging)?;
        self.prompt()?;
        loop {
            // A save counts even if the time runs out while it is judged.
            if let Some(source) = watcher.saved() {
                let Some(verdict) = check::judge_visibly(&workshop, stage.contract, &source)?
                else {
                    return Ok(Ending::Unfinished);
                };
                console::say("")?;
                check::show(&verdict, stage.title)?;
                if verdict.passed() {
                    effort.checks += 1;
                    if stage.contract == Contract::Plain {
                        self.first_answer = Some(source.text);
                        self.already_in_place =
                            judge::judge(Contract::NoSecondBoard, &workshop.program())?.passed();
                    }
                    return Ok(Ending::Passed);
                }
                if verdict.diagnosis() != Some(Diagnosis::NotStarted) {
                    effort.fail(verdict.diagnosis().map(Diagnosis::name));
                }
                self.prompt()?;
            }
            match self.keyboard.poll() {
                Typed::NothingYet => continue,
                Typed::Stop => return Ok(Ending::Unfinished),
                Typed::Line(line) if line == "s" || line == "skip" => return Ok(Ending::Skipped),
                Typed::Line(line) if line == "h" || line == "hint" => {
                    effort.hints = hints.len().min(effort.hints + 1);
                    study::show_hint(&hints, effort.hints - 1)?;
                }
                Typed::Line(_) => {}
            }
            self.prompt()?;
        }
    }

    fn prompt(&self) -> Result<()> {
        console::say(format!(
            "\n{}. Save to be judged, or enter h (hint), s (skip) or q (quit).",
            self.time_left()
        ))
    }
}
