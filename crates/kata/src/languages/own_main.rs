//! Running a file as its author would, with its `main` and its own tests.

use std::time::Duration;

use anyhow::Result;
use judge::Contract;

use super::tool::Tool;
use super::{Job, Purpose, Source};
use crate::terminal::signals;
use crate::text::plain;

const LONGEST_RUN: Duration = Duration::from_secs(4);
const MOST_LINES: usize = 200;

/// A program that has been built, and its arguments.
pub(super) struct OwnMain {
    pub(super) tool: Tool,
    pub(super) args: Vec<std::ffi::OsString>,
    /// What the program calls the learner's file, if not by its own name.
    pub(super) file_name: Option<&'static str>,
}

/// What the file prints and how it ends, or why it cannot be run.
pub(crate) fn run_main(source: &Source) -> Result<String> {
    let signature = Contract::Plain.signature();
    let run = |job: &Job<'_>| {
        let main = match (source.language.own_main)(job)? {
            Ok(Some(main)) => main,
            Ok(None) => return Ok("There is no `main`, and no test, to run.".into()),
            Err(verdict) => return Ok(verdict.body()),
        };
        let ran = main.tool.run_within(LONGEST_RUN, job.folder, &main.args)?;
        let output = plain(
            &ran.output
                .replace(main.file_name.unwrap_or(&source.name), &source.name),
        );
        let mut lines: Vec<&str> = output.trim_end().lines().collect();
        // A failure is told last, so it is the middle that goes.
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["..."]);
        }
        let quote = |line: &&str| format!("  | {line:.1000}").trim_end().to_owned() + "\n";
        let ending = match ran.stopped {
            Some(why) => format!("It was stopped, as it {why}."),
            None if ran.succeeded => "It ran to its end.".into(),
            None => "It ended with a failure.".into(),
        };
        Ok(lines.iter().map(quote).collect::<String>() + &ending)
    };
    let (text, _) =
        signals::cancellable(|| Job::with(signature, source, "", Purpose::Judging, run))?;
    Ok(text)
}
