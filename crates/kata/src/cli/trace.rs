//! `kata trace`: the learner's own code on one board, with all that it prints.

use std::ffi::OsStr;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use fixtures::{Cell, Window};
use formats::{Board, Bounds};
use judge::{Call, Case, Contract, Parameter};

use super::args::TraceArgs;
use super::{input, judging};
use crate::engine::{boards, measure};
use crate::languages::Built;
use crate::terminal::{self, bold};

/// The most cells of a grid, or live cells of a set.
const LARGEST: u128 = 1_000_000;
/// The board for an answer that fails on none.
const USUAL_BOARD: &str = "example1";

pub(super) fn trace(args: &TraceArgs) -> Result<ExitCode> {
    let (answer, source) = args.answer.read()?;
    let contract = answer.rung.practised()?;
    let chosen = args
        .board
        .as_deref()
        .map(|board| case_of(board, contract))
        .transpose()?;
    let executable = match judging::build(answer.rung, contract, &source)? {
        Built::Rejected(verdict) => {
            return judging::show(&verdict, answer.rung.name).map(|()| ExitCode::FAILURE);
        }
        Built::Executable(executable) => executable,
    };
    let case = match chosen {
        Some(case) => case,
        None => match executable.judge(contract)?.failure() {
            Some(failure) => failure.case().clone(),
            None => case_of(USUAL_BOARD.as_ref(), contract)?,
        },
    };

    let generations = args.generations.unwrap_or(case.generations());
    // Settle takes all its generations in one call.
    let is_one_call = contract.signature().takes(Parameter::Generations) || generations == 0;
    let (calls, each) = if is_one_call {
        (1, generations)
    } else {
        (generations, 1)
    };
    let mut status = ExitCode::SUCCESS;
    if let Some(how) = executable.how_called() {
        terminal::print_prose(format!("{how}\n\n"))?;
    }
    let mut earlier: Option<Call> = None;
    for number in 1..=calls {
        // Each run starts afresh and goes one generation further, so that whatever
        // the answer keeps from step to step is kept here too.
        let whole = executable.call(contract, &case.clone().for_generations(number * each))?;
        let call = match earlier.replace(whole.clone()) {
            None => Some(whole),
            Some(earlier) => whole.since(&earlier),
        };
        let Some(call) = call else {
            terminal::print_line("\nThat is no board to go on from.")?;
            break;
        };
        let gap = if number > 1 { "\n" } else { "" };
        let title = bold(format!("Call {number} of {calls}"));
        terminal::print_line(format!("{gap}{title}"))?;
        terminal::print_prose(format!("Input: {}\n\n", call.input()))?;
        terminal::print_line(call.trace())?;
        if !call.is_right() {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn case_of(argument: &OsStr, contract: Contract) -> Result<Case> {
    let mut board = input::read(argument, None)?.board;
    if let Board::Sparse { bounds, live } = &mut board
        && bounds.is_none()
        && contract.signature().takes(Parameter::Rows)
    {
        *bounds = from_the_origin(live);
    }
    let board = boards::with_edges(board, contract.edges(), 1)?;
    let cells = match boards::bounds(&board).filter(|_| !contract.steps_a_set()) {
        Some(bounds) => boards::window(bounds).area(),
        None => boards::population(&board)?,
    };
    ensure!(
        cells <= LARGEST,
        "trace takes a board of up to 1,000,000 cells"
    );
    let has_workers = contract.signature().takes(Parameter::Workers);
    Ok(measure::case(&board)?.with_workers(if has_workers { 2 } else { 1 }))
}

/// A board on which the cells stay where they were typed, unless one is negative.
fn from_the_origin(live: &[Cell]) -> Option<Bounds> {
    let cells = Window::around(live.iter().copied()).filter(|it| it.top.min(it.left) >= 0)?;
    let room = |last: i64| usize::try_from(last.checked_add(2)?).ok();
    Some(Bounds {
        top: 0,
        left: 0,
        rows: room(cells.bottom)?,
        cols: room(cells.right)?,
        wraps: false,
    })
}
