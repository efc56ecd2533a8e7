//! The order of questioning. Each stage is reached only by an answer that got
//! through the one before.
//!
//! ```text
//! first look ──> sweep ──> the rung's speciality ──> large boards ──> pass
//! ```

mod failure;
mod in_a_test;
mod readings;

pub use in_a_test::{test, test_within};
pub use readings::{is_right_at_a_glance, try_readings};

use std::io;
use std::time::Duration;

use fixtures::Edges;
use fixtures::draw::grouped;

use crate::contract::{Allowance, Case, Contract, Parameter, Trial, boards, smallest};
use crate::diagnosis::{Diagnosis, Finding};
use crate::measure::{self, Measured};
use crate::process::{Asker, Mode, Program, Record};
use crate::report::{Call, Verdict};

/// Puts the rung's questions to `program`. An error means that it could not
/// be run at all, and says nothing about the answer.
pub fn judge(contract: Contract, program: &Program) -> io::Result<Verdict> {
    let asker = Asker::new(contract, program);
    let mut record = Record::default();
    let later = |counts| boards::later_generations(contract, counts);
    let cases = match asker.takes_a_count() {
        true => boards::for_a_loop(contract),
        false => [boards::first_look(contract), later(2..=5)].concat(),
    };
    record.ask(asker, cases, asker.limits().list)?;
    let mut remark = None;
    if asker.takes_a_count() {
        // Nobody asked for a count of 0, so it may be refused, but not answered wrongly.
        let mut run = asker.ask(later(0..=0), Mode::Plain)?;
        remark = run.trials.iter().any(Trial::halted).then_some(
            "Yours gives no board for 0 generations. Say whether you mean to refuse that count.",
        );
        run.trials.retain(|trial| !trial.halted());
        record.trials.extend(run.trials);
    }
    if record.cut_short && record.all_right() {
        return Ok(Verdict::fail(vec![too_slow(record.trials.len())], None));
    }
    sweep(asker, &mut record)?;
    let verdict = conclude(asker, record)?;
    Ok(match remark {
        Some(remark) if verdict.passed() => verdict.with_remark(remark),
        _ => verdict,
    })
}

/// Like [`judge()`], but skips the small boards. That is enough for a control.
pub fn judge_large_boards(contract: Contract, program: &Program) -> io::Result<Verdict> {
    conclude(Asker::new(contract, program), Record::default())
}

/// Runs `program` on one case, in a fresh process, and keeps what it prints.
pub fn call(contract: Contract, program: &Program, case: &Case) -> io::Result<Call> {
    let asker = Asker::new(contract, program);
    match case.is_large() {
        true => Call::make(asker.waiting(asker.limits().large_board), case),
        false => Call::make(asker, case),
    }
}

fn conclude(asker: Asker<'_>, mut record: Record) -> io::Result<Verdict> {
    let mut measured = Measured::default();
    if record.all_right() {
        measured = measure::examine(asker, &mut record)?;
    }
    let mut verdict = loop {
        if let Some(finding) = measured.finding.take() {
            break Verdict::fail(vec![finding], None);
        } else if record.all_right() {
            break pass(asker, &record, &measured)?;
        } else if let Some(verdict) = failure::explain(asker, &record.trials, &record.design)? {
            break verdict;
        }
        // The time-out did not happen again, so the machine was busy.
        record.trials.retain(|trial| !trial.never_returned());
        record.cut_short = true;
    };
    verdict.measured = measured;
    verdict.remarks.extend(record.design.notes);
    Ok(verdict)
}

fn sweep(asker: Asker<'_>, record: &mut Record) -> io::Result<()> {
    let (contract, limits) = (asker.contract, asker.limits());
    let area_of_the_smallest = |kind: fn(&Trial) -> bool| {
        let trial = smallest(record.trials.iter().filter(|trial| kind(trial)));
        trial.map_or(u128::MAX, |trial| trial.case.area())
    };
    let halts_at = area_of_the_smallest(Trial::halted);
    let fails_at = area_of_the_smallest(|trial| !trial.is_right());
    if halts_at <= 5 {
        return Ok(());
    }

    // Once a small board has failed, larger exhaustive ones would add only time.
    let exhaustive = asker.exhaustive_area();
    let mut cases = boards::sweep(contract, fails_at.min(exhaustive as u128) as usize);
    // Halting is slow, so after one only a smaller board is worth finding.
    cases.retain(|case| case.area() < halts_at);
    let total = if record.prints {
        limits.list / 2
    } else {
        limits.list * 2
    };
    record.ask(asker, cases, total)?;

    if record.all_right() {
        let patience = if contract.steps_a_set() {
            limits.glance
        } else {
            limits.small_board
        };
        let mut cases = boards::speciality(contract);
        cases.retain(|case| !record.design.is_narrow || case.fits_32_bits());
        record.ask(asker.waiting(patience), cases, Duration::MAX)?;
    }
    if record.all_right() && contract.takes(Parameter::Generations) {
        let asker = asker.waiting(limits.large_board);
        record.ask(asker, boards::slow_to_settle(), Duration::MAX)?;
    }
    Ok(())
}

fn pass(asker: Asker<'_>, record: &Record, measured: &Measured) -> io::Result<Verdict> {
    let mut unchecked = Vec::new();
    if record.cut_short {
        let (cause, cure) = match record.prints {
            true => (
                "Printing slowed your answer",
                " Take out the prints, and check again.",
            ),
            false => ("Your answer was slow, or the machine is busy", ""),
        };
        unchecked.push(format!(
            "{cause}, so some of the boards were left out.{cure}"
        ));
    }
    unchecked.extend(measured.unchecked.clone());

    let mut remarks = Vec::new();
    let is_narrow = record.design.is_narrow && asker.contract.edges() == Edges::Infinite;
    if is_narrow {
        remarks.push("Your coordinates have 32 bits, so they run out about two billion cells from the origin, and no cell past one billion was tried. Say so in the interview.".into());
    }
    if let Some((cases, remark)) =
        boards::open_question(asker.contract, asker.profile().wording.end_of_range)
        && !is_narrow
    {
        let glance = asker.limits().glance;
        let run = asker.waiting(glance).ask_for(glance, cases, Mode::Plain)?;
        if run.trials.iter().any(|trial| !trial.is_right()) {
            remarks.push(remark.into());
        }
    }
    let boards = grouped(record.trials.len() as u128);
    let claim = match asker.contract.allowance() {
        Allowance::Constant => ", in O(1) extra memory",
        Allowance::Rows => ", in memory that does not grow with the height",
        Allowance::RowsOrColumns => ", with no second board",
        Allowance::Unlimited => "",
    };
    let summary = match unchecked[..] {
        [] => format!("Right on all {boards} boards{claim}."),
        _ => format!("Right on the {boards} boards that were tried."),
    };
    Ok(Verdict::pass(summary, unchecked, remarks))
}

fn too_slow(boards: usize) -> Finding {
    Finding::new(
        Diagnosis::Timeout,
        format!(
            "It got through only {boards} tiny boards in the time allowed, too few to judge it by."
        ),
        "Is it sleeping, or printing many thousands of lines for each board?",
    )
}
