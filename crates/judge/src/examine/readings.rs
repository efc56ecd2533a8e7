//! Trying an answer on a few boards, to settle how it is called.

use std::io;

use crate::contract::{Case, Contract, Trial, boards};
use crate::process::{Asker, Mode, Program, Reading};
use crate::report::Call;

/// What the answer makes of `cases` under each of `readings`. A call that ends
/// the process is its reading's last, and one that never returns is the last of all.
pub fn try_readings(
    contract: Contract,
    program: &Program,
    readings: &[Reading],
    cases: &[Case],
) -> io::Result<Vec<Vec<Call>>> {
    let mut program = program.clone();
    program.readings = readings.to_vec();
    let asker = Asker::new(contract, &program);
    let mut calls = vec![Vec::new(); readings.len()];
    let mut first = 0;
    while first < readings.len() {
        let mut asked = Vec::new();
        for reading in first..readings.len() {
            asked.extend(cases.iter().cloned().map(|case| Case { reading, ..case }));
        }
        let run = asker.ask(asked, Mode::Prints)?;
        for trial in run.trials {
            first = trial.case.reading;
            let is_endless = trial.never_returned();
            calls[first].push(Call::new(asker, trial, run.prints.clone()));
            if is_endless {
                return Ok(calls);
            }
        }
        first += 1;
    }
    Ok(calls)
}

/// Whether a loop over the generations is right on as many small boards as it steps in a
/// moment. One that sleeps gets through fewer, and is no less right for it.
pub fn is_right_at_a_glance(contract: Contract, program: &Program) -> io::Result<bool> {
    let asker = Asker::new(contract, program);
    let cases = boards::for_a_loop(contract);
    let run = asker.ask_for(asker.limits().glance, cases, Mode::Plain)?;
    let is_excused = |trial: &Trial| trial.is_right() || trial.never_returned();
    Ok(run.trials.iter().all(is_excused))
}
