//! One stage of a mock: the candidate writes, asks and submits.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge::{Contract, Diagnosis, Verdict};

use super::Interview;
use crate::cli::{hint, judging, or_note, start};
use crate::coach::history::Event;
use crate::coach::interview::questions::{self, TOPICS};
use crate::coach::interview::scorecard::{Ending, Played};
use crate::coach::interview::{HINT_MINUTES, Stage};
use crate::files::{self, shown};
use crate::languages::{Built, Source, Watcher};
use crate::terminal::keyboard::Typed;
use crate::terminal::{self, bold};

impl Interview {
    /// Plays a stage and records it. Gives the verdict if it was passed.
    pub(super) fn code(&mut self, stage: &Stage, number: usize) -> Result<Option<Verdict>> {
        let path = self.folder.join(format!(
            "{number}-{}.{}",
            stage.title, self.language.extensions[0]
        ));
        let preamble = match self.card.is_coached {
            true => start::preamble(&stage.question, stage.contract),
            false => format!("\"{}\"", stage.question),
        };
        // As in an interview, a later answer is an edit of an earlier one.
        let is_a_grid = stage.contract.signature() == Contract::Plain.signature();
        let earlier = self.last_grid_answer.clone().filter(|_| is_a_grid);
        files::write(
            &path,
            earlier.unwrap_or(self.language.starter(stage.contract, &preamble)?),
        )?;
        let watcher = Watcher::since(&path, Source::read(&path)?);
        terminal::print_prose(format!("\"{}\"\n\n", stage.question))?;
        terminal::print_line(format!("Write your answer in {}", bold(shown(&path))))?;

        let (started, mut played) = (
            Instant::now(),
            Played::new(stage.clone(), Ending::Unfinished),
        );
        let verdict = self.listen(&mut played, &path, watcher);
        let penalty = if self.card.is_coached {
            0
        } else {
            played.effort.hints as u64 * HINT_MINUTES * 60
        };
        played.effort.seconds = Some(started.elapsed().as_secs() + penalty);
        let event = Event::Mock {
            rung: stage.rung.name.into(),
            passed: played.ending == Ending::Passed,
            effort: played.effort.clone(),
            mock: self
                .folder
                .file_name()
                .map(|name| name.to_string_lossy().into()),
            coached: self.card.is_coached,
        };
        self.card.stages.push(played);
        or_note(
            "this stage was not recorded",
            self.practice.record(self.language, |_| Some(event)),
        );
        verdict
    }

    fn listen(
        &mut self,
        played: &mut Played,
        path: &Path,
        mut watcher: Watcher,
    ) -> Result<Option<Verdict>> {
        self.prompt()?;
        loop {
            // A save counts even if the time runs out while it is judged.
            let submitted = match watcher.saved() {
                Some(saved) if self.card.is_coached => Some(saved.map_err(anyhow::Error::msg)),
                Some(saved) => {
                    or_note(
                        "that save was not compiled",
                        saved
                            .map_err(anyhow::Error::msg)
                            .and_then(|source| compile(&played.stage, &source)),
                    );
                    None
                }
                None => match self.keyboard.poll() {
                    Typed::NothingYet => continue,
                    Typed::Stop => return Ok(None),
                    Typed::Line(line) => match line.trim_end_matches(['.', '!']) {
                        "s" | "skip" => {
                            played.ending = Ending::Skipped;
                            return Ok(None);
                        }
                        "d" | "done" | "i am done" | "i'm done" | "finished" => {
                            Some(Source::read(path))
                        }
                        "h" | "hint" => self.hint(played).map(|()| None)?,
                        "" => None,
                        question => self.answer(question, played).map(|()| None)?,
                    },
                },
            };
            // A failure of the machine costs the candidate nothing but the wait.
            let judged =
                submitted.map(|source| source.and_then(|source| self.submit(played, source)));
            if let Some(Some(verdict)) =
                judged.and_then(|judged| or_note("that was not judged", judged))
            {
                played.ending = Ending::Passed;
                return Ok(Some(verdict));
            }
            self.prompt()?;
        }
    }

    /// Judges an answer, and gives the verdict if it is a complete pass.
    fn submit(&mut self, played: &mut Played, source: Source) -> Result<Option<Verdict>> {
        let stage = &played.stage;
        let Some((verdict, _)) = judging::judge(stage.rung, stage.contract, &source)? else {
            return Ok(None);
        };
        terminal::print_line("")?;
        let is_only_a_typo = verdict.diagnosis() == Some(Diagnosis::CompileError);
        if self.card.is_coached || is_only_a_typo {
            judging::show(&verdict, stage.title)?;
        } else {
            terminal::print_line(as_a_person_would(&verdict))?;
        }
        if verdict.is_a_mistake() {
            played.effort.fail(&judging::mistakes(&verdict));
        }
        if verdict.is_a_mistake() && !is_only_a_typo {
            let (names, explanation) = (
                judging::mistakes(&verdict).join(" and "),
                verdict.explanation(),
            );
            let board = verdict
                .failure()
                .map(|call| format!(" It failed on {}.", call.input()))
                .unwrap_or_default();
            let diagnosis = format!("{names}. {explanation}{board}")
                .trim_start_matches(". ")
                .into();
            played
                .diagnoses
                .extend((!played.diagnoses.contains(&diagnosis)).then_some(diagnosis));
        }
        if !verdict.is_a_complete_pass() {
            return Ok(None);
        }
        played.effort.checks += 1;
        if stage.contract.signature() == Contract::Plain.signature() {
            self.last_grid_answer = Some(source.text);
        }
        Ok(Some(verdict))
    }

    fn hint(&mut self, played: &mut Played) -> Result<()> {
        let (hints, taken) = (played.stage.rung.lesson()?.hints, &mut played.effort.hints);
        if *taken < hints.len() && !self.card.is_coached {
            self.keyboard
                .bring_the_deadline_forward(Duration::from_secs(HINT_MINUTES * 60));
        }
        *taken = hints.len().min(*taken + 1);
        hint::show(&hints, *taken - 1)
    }

    /// Answers a question in words, or by its number in the list.
    fn answer(&mut self, question: &str, played: &Played) -> Result<()> {
        let listed = question
            .parse::<usize>()
            .ok()
            .and_then(|number| TOPICS.get(number.wrapping_sub(1)));
        let topics = listed.map_or_else(|| questions::topics(question), |&(topic, ..)| vec![topic]);
        if topics.is_empty() {
            terminal::print_line(
                "\"I am not sure what you are asking. Is it one of these? Give its number.\"",
            )?;
            return (1..)
                .zip(TOPICS)
                .try_for_each(|(number, (_, question, _))| {
                    terminal::print_line(format!("  {number}. {question}"))
                });
        }
        let mut replies: Vec<&str> = topics
            .iter()
            .map(|&topic| questions::reply(topic, played.stage.contract, self.runs_long))
            .collect();
        replies.dedup();
        if self.card.stages.is_empty() && played.effort.wrong == 0 {
            self.card.asked.extend(topics);
        }
        terminal::print_prose(format!("\"{}\"", replies.join(" ")))
    }

    fn prompt(&self) -> Result<()> {
        let how = if self.card.is_coached {
            "Save to be judged, or enter"
        } else {
            "Ask anything, or enter d (done),"
        };
        terminal::print_line(format!(
            "\n{}. {how} h (hint), s (skip) or q (quit).",
            self.time_left()
        ))
    }
}

fn compile(stage: &Stage, source: &Source) -> Result<()> {
    match judging::build(stage.rung, stage.contract, source)? {
        Built::Executable(_) => terminal::print_line("Saved, and it compiles."),
        Built::Rejected(verdict) => terminal::print_line(verdict.body()),
    }
}

/// What an interviewer says of a submission: a board, and never a name.
fn as_a_person_would(verdict: &Verdict) -> String {
    let remark = match (verdict.diagnosis(), verdict.failure()) {
        _ if verdict.is_a_complete_pass() => "That looks right to me.",
        _ if verdict.passed() => {
            "I could not run that on my large boards. If it prints, take the prints out."
        }
        (Some(Diagnosis::KeepsState), Some(_)) => "It goes wrong when I call it more than once.",
        (_, Some(call)) => {
            return call
                .pictures("\"I don't think that is right.\" Try this board")
                .trim_end()
                .into();
        }
        (Some(Diagnosis::NotStarted), _) => "I don't see an answer yet. Have you saved it?",
        (Some(Diagnosis::ExtraMemory), _) => {
            "The results are right, but that takes more memory than I have room for."
        }
        (Some(Diagnosis::Quadratic | Diagnosis::Timeout), _) => "That is too slow for my boards.",
        (Some(Diagnosis::ReadsInput), _) => "It is waiting for me to type something.",
        _ => "It is wrong on some runs, and right on others.",
    };
    format!("\"{remark}\"")
}
