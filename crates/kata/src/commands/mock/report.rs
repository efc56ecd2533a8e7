//! How the mock interview went, and what to practise.

use std::time::Duration;

use anyhow::Result;

use super::{Ending, Interview, STAGES};
use crate::console::{self, bold, clock, kata, row, shown};
use crate::practice::progress::went_badly;

impl Interview {
    pub(super) fn report(&self, used: Duration, allowed: Duration) -> Result<()> {
        let title = if used == allowed {
            "Time is up. Your report"
        } else {
            "Your report"
        };
        console::say(format!(
            "\n{}  ({} of {} used)\n",
            bold(title),
            clock(used.as_secs()),
            clock(allowed.as_secs())
        ))?;
        let mut rows = vec![row!["stage", "result", "time", "checks", "hints"]];
        let (mut notes, mut practise) = (Vec::new(), Vec::new());
        for (index, stage) in STAGES.iter().enumerate() {
            let reached = self.stages.get(index);
            rows.push(match reached {
                None => row![stage.title, "not reached"],
                Some((Ending::NotNeeded, _)) => row![stage.title, "already in place"],
                Some((ending, effort)) => {
                    let result = match ending {
                        Ending::Passed => "passed",
                        Ending::Skipped => "skipped",
                        _ => "unfinished",
                    };
                    row![
                        stage.title,
                        result,
                        clock(effort.seconds.unwrap_or(0)),
                        effort.checks,
                        effort.hints
                    ]
                }
            });
            let mistakes = reached
                .map(|(_, effort)| effort.mistakes.join(", "))
                .filter(|mistakes| !mistakes.is_empty());
            notes.extend(
                mistakes.map(|mistakes| format!("Mistakes in {}: {mistakes}.", stage.title)),
            );
            if reached.is_none_or(|(ending, effort)| {
                *ending != Ending::NotNeeded && went_badly(*ending == Ending::Passed, effort)
            }) {
                practise.push(format!("start {}", stage.rung));
            }
        }
        let missed: Vec<_> = self.answers.iter().filter(|(_, right)| !right).collect();
        let (asked, well) = (self.answers.len(), self.answers.len() - missed.len());
        notes.extend(
            (asked > 0).then(|| format!("Spoken questions: {well} of {asked} answered well.")),
        );
        notes.extend(
            missed
                .iter()
                .map(|(question, _)| format!("To go over: {}", question.topic)),
        );
        practise.extend((!missed.is_empty()).then(|| "quiz".into()));

        console::say(format!("{}\n", console::table("<<>>>", &rows)))?;
        notes.iter().try_for_each(console::tell)?;
        console::say(format!("Your code is in {}\n", shown(&self.folder)))?;
        if practise.is_empty() {
            return console::say("A clean run: nothing to practise.");
        }
        console::say(bold("To practise"))?;
        practise
            .iter()
            .try_for_each(|command| console::say(format!("  {} {command}", kata())))
    }
}
