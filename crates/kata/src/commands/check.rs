//! `kata check`: judge an attempt or a file, once or at each save.

use std::io::ErrorKind;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use fixtures::draw::counted;
use judge::{Contract, Cost, Diagnosis, Verdict};
use serde_json::json;

use super::study::named_or_current;
use crate::attempt::{Build, Source, Watcher, Workshop};
use crate::cli::CheckArgs;
use crate::console::{self, bold, judged, kata, row};
use crate::ladder::Rung;
use crate::practice::Practice;
use crate::practice::history::{Effort, Event};
use crate::{Outcome, interrupt};

struct Check {
    rung: &'static Rung,
    contract: Contract,
    workshop: Workshop,
    /// None for a file that is not an attempt, of which nothing is kept.
    practice: Option<Practice>,
    json: bool,
    watching: bool,
}

pub(crate) fn check(args: &CheckArgs) -> Result<Outcome> {
    let rung = named_or_current(args.rung)?;
    let contract = rung.practised()?;
    let (path, practice) = match (&args.file, Practice::find()?) {
        (Some(file), _) => (file.clone(), None),
        (None, Some(practice)) if practice.attempt(rung).exists() => {
            (practice.attempt(rung), Some(practice))
        }
        _ => bail!(
            "there is no attempt at {0} yet: begin with `{1} start {0}`",
            rung.name,
            kata()
        ),
    };
    let source = Source::read(&path)?;
    let workshop = Workshop::new(contract, rung.solution, Build::ForJudging)?;
    let check = Check {
        rung,
        contract,
        workshop,
        practice,
        json: args.json,
        watching: args.watch,
    };
    let mut outcome = check.once(&source)?;

    let mut watcher = Watcher::since(&path, source);
    while args.watch && !interrupt::raised() {
        console::note(format!(
            "\nWatching {}. Ctrl-C stops.",
            console::shown(&path)
        ));
        let source = loop {
            match watcher.saved() {
                Some(source) => break source,
                None => thread::sleep(Duration::from_millis(25)),
            }
        };
        console::note("-".repeat(fixtures::draw::WIDTH));
        outcome = check.once(&source)?;
    }
    Ok(outcome)
}

impl Check {
    fn once(&self, source: &Source) -> Result<Outcome> {
        let Some(verdict) = judge_visibly(&self.workshop, self.contract, source)? else {
            return Ok(Outcome::Failed);
        };
        let effort = self
            .practice
            .as_ref()
            .map(|practice| self.record(practice, source, &verdict))
            .transpose()?;
        if self.json {
            console::say(json!({
                "rung": self.rung.name,
                "passed": verdict.passed(),
                "diagnosis": verdict.diagnosis().map(Diagnosis::name),
                "message": verdict.to_string(),
            }))?;
        } else {
            show(&verdict, self.rung.name)?;
            if verdict.passed() {
                self.celebrate(&verdict, effort.flatten())?;
            } else if self.practice.is_some() {
                let elsewhere = if self.watching {
                    ", in another terminal"
                } else {
                    ""
                };
                console::tell(format!(
                    "\nEdit {}. Stuck? {} hint{elsewhere}",
                    source.name,
                    kata()
                ))?;
            }
        }
        Ok(if verdict.passed() {
            Outcome::Done
        } else {
            Outcome::Failed
        })
    }

    /// Gives the effort if this is the attempt's first pass.
    fn record(
        &self,
        practice: &Practice,
        source: &Source,
        verdict: &Verdict,
    ) -> Result<Option<Effort>> {
        if verdict.passed() {
            practice.keep_passed(self.rung, &source.text)?;
        }
        let (rung, mut first_pass) = (self.rung.name.into(), None);
        practice.record(|progress| {
            let attempt = progress.record(self.rung).attempt;
            match (verdict.passed(), verdict.diagnosis()) {
                (true, _) if attempt.passed => None,
                (true, _) => Some(Event::Pass {
                    rung,
                    effort: first_pass.insert(attempt.effort_to_pass()).clone(),
                }),
                (false, Some(Diagnosis::NotStarted)) => None,
                (false, diagnosis) => Some(Event::Fail {
                    rung,
                    mistake: diagnosis.map(|mistake| mistake.name().into()),
                }),
            }
        })?;
        Ok(first_pass)
    }

    fn celebrate(&self, verdict: &Verdict, effort: Option<Effort>) -> Result<()> {
        if let Some((case, yours)) = verdict.benchmark()
            && let Some((_, reference)) =
                self.workshop
                    .reference()
                    .step(case, 1, Duration::from_secs(4))?
        {
            let line = |who: &str, cost: &Cost| {
                row![
                    who,
                    console::time(cost.time),
                    console::bytes(cost.extra_bytes)
                ]
            };
            let rows = [
                row!["300 x 300", "time", "extra memory"],
                line("yours", yours),
                line("reference", &reference),
            ];
            console::say(format!("\n{}", console::table("<>>", &rows)))?;
        }
        if let Some(effort) = effort {
            let time = effort
                .seconds
                .map(|seconds| format!("{} and ", console::clock(seconds)))
                .unwrap_or_default();
            let help = match effort.hints as u128 {
                _ if effort.solution_seen => "with the solution seen".into(),
                0 => "unaided".into(),
                hints => format!("with {}", counted(hints, "hint")),
            };
            console::say(format!(
                "\nThat took {time}{}, {help}.",
                counted(effort.checks as u128, "check")
            ))?;
        }
        match self.rung.next() {
            Some(next) => {
                console::tell(format!(
                    "\nThe interviewer goes on: \"{}\"\n\n",
                    next.lesson.question()
                ))?;
                console::say(format!(
                    "Next: {}",
                    bold(format!("{} start {}", kata(), next.name))
                ))
            }
            None => console::say(format!(
                "\nThat is the last rung. Next: {}",
                bold(format!("{} mock", kata()))
            )),
        }
    }
}

/// Judges behind a spinner. None if Ctrl-C came meanwhile: it ends the child
/// too, which would look like a crash.
pub(super) fn judge_visibly(
    workshop: &Workshop,
    contract: Contract,
    source: &Source,
) -> Result<Option<Verdict>> {
    let spinner = console::spinner("Judging...");
    let verdict = workshop.judge(contract, source);
    drop(spinner);
    if verdict.as_ref().err().and_then(crate::io_kind) == Some(ErrorKind::Interrupted) {
        interrupt::wait_for_it();
    }
    if interrupt::raised() {
        Ok(None)
    } else {
        verdict.map(Some)
    }
}

pub(super) fn show(verdict: &Verdict, subject: &str) -> Result<()> {
    let report = verdict.to_string();
    let (headline, rest) = report.split_once('\n').unwrap_or((&report, ""));
    console::show(format!(
        "{}  ({subject})\n{rest}",
        judged(verdict.passed(), headline)
    ))
}
