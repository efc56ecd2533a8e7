//! The arguments, and one file for each command. A command asks the other
//! modules for data, and shows it.

mod animate;
mod args;
mod chart;
mod check;
mod compare;
mod diff;
mod entrants;
mod explain;
mod growth;
mod hint;
mod home;
mod input;
mod judging;
mod mock;
mod output;
mod pitch;
mod plan;
mod quiz;
mod run;
mod start;
mod stream;
#[cfg(test)]
mod tests;
mod trace;
mod values;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::catalogue;
use crate::terminal::{self, or_note, signals};
use args::{Cli, Command};

pub(crate) fn run() -> ExitCode {
    match dispatch() {
        Ok(status) => status,
        Err(error) if io_kind(&error) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::print_note(format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn dispatch() -> Result<ExitCode> {
    catalogue::check()?;
    let Cli { command } = Cli::parse();
    signals::listen();
    match command {
        Some(Command::Check(args)) => return check::check(&args),
        Some(Command::Trace(args)) => return trace::trace(&args),
        Some(Command::Compare(args)) if !args.growth => return compare::compare(&args),
        Some(Command::Compare(args)) => growth::growth(&args),
        Some(Command::Start {
            rung,
            language,
            blank,
        }) => start::start(rung, language.lang, blank),
        Some(Command::Hint { rung }) => hint::hint(rung),
        Some(Command::Solution { rung, language }) => hint::solution(rung, language.lang),
        Some(Command::Diff(args)) => diff::diff(&args),
        Some(Command::Explain { rung, board }) => explain::explain(rung, &board),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Pitch(args)) => pitch::pitch(&args),
        Some(Command::Quiz {
            rung,
            objections,
            seed,
        }) => quiz::quiz(rung, objections, seed),
        Some(Command::Mock(args)) => mock::mock(&args),
        Some(Command::Plan(args)) => plan::plan(&args),
        Some(Command::Completions { shell }) => terminal::print_line(args::completions(shell)),
        None => home::home(),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// The kind of input or output failure behind `error`, if that is its cause.
fn io_kind(error: &anyhow::Error) -> Option<io::ErrorKind> {
    let of_a_board = error.downcast_ref().and_then(formats::Error::io_kind);
    of_a_board.or(error.downcast_ref().map(io::Error::kind))
}
