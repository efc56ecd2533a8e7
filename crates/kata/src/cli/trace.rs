//! `kata trace`: the learner's own code on one board, with all that it prints.

use std::ffi::OsStr;

use anyhow::{Result, ensure};
use judge::{Case, Contract, Parameter};

use super::args::TraceArgs;
use super::{Outcome, input, judging};
use crate::catalogue::Rung;
use crate::coach::answer::Answer;
use crate::engine::{boards, comparison};
use crate::languages::{Built, Source};
use crate::terminal::{self, bold};

/// The most cells of a grid, or live cells of a set.
const LARGEST: u128 = 1_000_000;
/// The board for an answer that fails on none.
const USUAL_BOARD: &str = "example1";

pub(super) fn trace(args: &TraceArgs) -> Result<Outcome> {
    args.rung.map(Rung::practised).transpose()?;
    let overrides = args.overrides.overrides();
    let answer = Answer::find_in(overrides.language, args.rung, args.file.as_deref())?;
    let source = Source::read_as(&answer.path, &overrides)?;
    let contract = answer.rung.practised()?;
    let chosen = args
        .board
        .as_deref()
        .map(|board| case_of(board, contract))
        .transpose()?;
    let executable = match judging::build(answer.rung, contract, &source)? {
        Built::Rejected(verdict) => {
            return judging::show(&verdict, answer.rung.name).map(|()| Outcome::Failed);
        }
        Built::Executable(executable) => executable,
    };
    let mut case = match chosen {
        Some(case) => case,
        None => match executable.judge(contract)?.failure() {
            Some(failure) => failure.case().clone(),
            None => case_of(USUAL_BOARD.as_ref(), contract)?,
        },
    };

    let mut calls = args.generations.unwrap_or(1);
    let mut outcome = Outcome::Done;
    // That rung takes all its generations in one call.
    if contract.signature().takes(Parameter::Generations) && args.generations.is_some() {
        case = case.for_generations(calls);
        calls = 1;
    }
    for number in 1..=calls {
        let call = executable.call(contract, &case)?;
        let gap = if number > 1 { "\n" } else { "" };
        let title = bold(format!("Call {number} of {calls}"));
        terminal::print_line(format!("{gap}{title}"))?;
        terminal::print_prose(format!("Input: {}\n\n", call.input()))?;
        terminal::print_line(call.trace())?;
        if !call.is_right() {
            outcome = Outcome::Failed;
        }
        // Each call gets what the last one gave, as long as that is a board.
        match call
            .got()
            .and_then(|(live, markers)| case.with_live(live.clone()).filter(|_| markers.is_empty()))
        {
            Some(next) => case = next,
            None if number < calls => {
                return terminal::print_line("\nThat is no board to go on from.").map(|()| outcome);
            }
            None => {}
        }
    }
    Ok(outcome)
}

fn case_of(argument: &OsStr, contract: Contract) -> Result<Case> {
    let board = boards::with_edges(input::read(argument, None)?.board, contract.edges(), 1)?;
    let cells = match boards::bounds(&board).filter(|_| !contract.steps_a_set()) {
        Some(bounds) => boards::window(bounds).area(),
        None => boards::population(&board)?,
    };
    ensure!(
        cells <= LARGEST,
        "trace takes a board of up to 1,000,000 cells"
    );
    let workers = if contract.signature().takes(Parameter::Workers) {
        2
    } else {
        1
    };
    Ok(comparison::case(&board)?.with_workers(workers))
}
