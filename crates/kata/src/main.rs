//! The `kata` command. Each file in `commands/` is one job, told from the
//! user's side; the modules beside it do the work.
//!
//! | Module | Job |
//! |---|---|
//! | `ladder`, `lesson` | the table of rungs, and what their lessons say |
//! | `attempt` | building a learner's file for the judge |
//! | `practice` | the learner's folder, history and progress |
//! | `quiz`, `explain` | questions, and one generation phase by phase |
//! | `input`, `world`, `engine` | from an argument to a board that steps |
//! | `comparison`, `growth`, `chart` | measuring the rungs against each other |
//! | `console`, `keyboard`, `files`, `interrupt` | the outside world |

mod attempt;
mod chart;
mod cli;
mod commands;
mod comparison;
mod console;
mod engine;
mod explain;
mod files;
mod growth;
mod input;
mod interrupt;
mod keyboard;
mod ladder;
mod lesson;
mod practice;
mod quiz;
mod world;

use std::io;
use std::process::ExitCode;

use clap::FromArgMatches;

use cli::{Cli, Command};

/// How a command ended, short of an error.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Done,
    /// An attempt failed, or rungs disagreed.
    Failed,
}

fn main() -> ExitCode {
    let matches = cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match dispatch(cli.command) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::from(1),
        Err(error) if io_kind(&error) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            console::note(format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Option<Command>) -> anyhow::Result<Outcome> {
    use commands::*;
    match command {
        Some(Command::Check(args)) => return check::check(&args),
        Some(Command::Compare(args)) if !args.growth => return compare::compare(&args),
        Some(Command::Compare(args)) => growth::growth(args.svg.as_deref()),
        Some(Command::Start { rung }) => study::start(rung),
        Some(Command::Hint { rung }) => study::hint(rung),
        Some(Command::Solution { rung }) => study::solution(rung),
        Some(Command::Explain { rung, board }) => study::explain(rung, &board),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Quiz { rung, seed }) => quiz::quiz(rung, seed),
        Some(Command::Mock { minutes }) => mock::mock(minutes),
        Some(Command::Completions { shell }) => console::say(cli::completions(shell)),
        None => home::home(),
    }?;
    Ok(Outcome::Done)
}

/// The kind of input or output failure behind `error`, if that is its cause.
fn io_kind(error: &anyhow::Error) -> Option<io::ErrorKind> {
    let of_a_board = error.downcast_ref().and_then(formats::Error::io_kind);
    of_a_board.or(error.downcast_ref().map(io::Error::kind))
}
