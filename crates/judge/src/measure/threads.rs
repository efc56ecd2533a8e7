//! Whether a parallel answer's threads run together, and how many there are.

use std::time::Duration;
use std::{io, thread};

use super::Measured;
use crate::contract::{Case, Trial, boards};
use crate::diagnosis::{Diagnosis, Finding};
use crate::process::{Asker, Mode, together};

/// How long a new thread is held for the others to start. A busy machine may be
/// slow to start them, so the long wait is tried if the short one finds none.
const WAITS: [Duration; 2] = [Duration::from_millis(15), Duration::from_millis(400)];

pub(super) fn examine(asker: Asker<'_>, measured: &mut Measured) -> io::Result<()> {
    let case = boards::soup(asker.contract, (1000, 1000), 1);
    // One worker is asked meanwhile, to catch a number of threads that is fixed.
    let cases = [case.clone(), case.with_workers(1)];
    let findings = together(cases, |case| {
        let mut found = Measured::default();
        count(asker, &case, &mut found).map(|()| found)
    })?;
    for found in findings.into_iter().rev() {
        // Too much memory is often only a result of too many threads.
        measured.finding = found.finding.or(measured.finding.take());
        measured.unchecked = found.unchecked.or(measured.unchecked.take());
    }
    Ok(())
}

fn count(asker: Asker<'_>, case: &Case, measured: &mut Measured) -> io::Result<()> {
    let workers = case.workers;
    let mut alive = 0;
    for wait in WAITS {
        let asker = asker.waiting(asker.limits().large_board * 3);
        let run = asker.ask(vec![case.clone()], Mode::Gate(wait))?;
        let Some(got) = run.trials.first().and_then(Trial::returned) else {
            measured.unchecked = Some("Its threads could not be counted.".into());
            return Ok(());
        };
        let Some(threads) = got.threads else {
            let why = "Counting threads that allocate nothing takes Rust 1.93 or later.";
            measured.unchecked = Some(why.into());
            return Ok(());
        };
        alive = threads;
        if alive > 1 || workers == 1 {
            break;
        }
    }
    let has_one_core = thread::available_parallelism().is_ok_and(|cores| cores.get() == 1);
    let (diagnosis, sentence, pointer) = match alive {
        0 | 1 if workers == 1 => return Ok(()),
        0 | 1 if has_one_core => {
            let why =
                "No threads ran together, which is right on this one core, but shows nothing.";
            measured.unchecked = Some(why.into());
            return Ok(());
        }
        0 => (
            Diagnosis::NoThreads,
            format!("The boards are right, but with {workers} workers no thread was started."),
            "How could the board be cut so that each thread owns a piece of it?",
        ),
        1 => (
            Diagnosis::NoThreads,
            format!(
                "The boards are right, but with {workers} workers no two threads were seen to run together."
            ),
            "Is each thread joined before the next one starts?",
        ),
        _ if alive > workers => (
            Diagnosis::IgnoresWorkers,
            format!(
                "The boards are right, but {alive} threads run together when `workers` is {workers}."
            ),
            "What decides the number of bands?",
        ),
        _ => return Ok(()),
    };
    measured.finding = Some(Finding::new(diagnosis, sentence, pointer));
    Ok(())
}
