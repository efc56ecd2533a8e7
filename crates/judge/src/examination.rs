//! The order of questioning. Each stage is reached only by an answer that got
//! through the one before.
//!
//! ```text
//! first look ──> sweep ──> the rung's speciality ──> large boards ──> pass
//! ```

use std::io;
use std::time::Duration;

use fixtures::Edges;
use fixtures::draw::grouped;

use crate::diagnosis::Finding;
use crate::examiner::{Examiner, Mode, Run, together};
use crate::reply::Design;
use crate::scale::{self, Measured};
use crate::trial::{Fatal, Trial, smallest};
use crate::{Case, Contract, Diagnosis, Parameter, Program, Verdict, boards, inquest};

/// Puts the rung's questions to `program`. An error means that it could not
/// be run at all, and says nothing about the answer.
pub fn judge(contract: Contract, program: &Program) -> io::Result<Verdict> {
    let examiner = Examiner::new(contract, program);
    let mut record = Record::default();
    small_boards(examiner, &mut record)?;
    if record.cut_short && record.all_right() && !record.swept {
        return Ok(Verdict::fail(vec![too_slow(record.trials.len())], None));
    }
    conclude(examiner, record)
}

/// Like [`judge()`], but skips the small boards. That is enough for a control.
pub fn judge_large_boards(contract: Contract, program: &Program) -> io::Result<Verdict> {
    conclude(Examiner::new(contract, program), Record::default())
}

fn conclude(examiner: Examiner<'_>, mut record: Record) -> io::Result<Verdict> {
    let mut measured = Measured::default();
    if record.all_right() {
        measured = scale::examine(examiner, &mut record)?;
    }
    let mut verdict = loop {
        if let Some(finding) = measured.finding.take() {
            break Verdict::fail(vec![finding], None);
        } else if record.all_right() {
            break pass(examiner, &record, &measured)?;
        } else if let Some(verdict) = inquest::explain(examiner, &record.trials, &record.design)? {
            break verdict;
        }
        // A wait that does not happen again was the machine's.
        record.trials.retain(|trial| !trial.never_returned());
        record.cut_short = true;
    };
    verdict.measured = measured;
    Ok(record
        .design
        .notes
        .iter()
        .fold(verdict, Verdict::with_remark))
}

/// Everything that has been asked so far.
#[derive(Default)]
pub(crate) struct Record {
    pub(crate) trials: Vec<Trial>,
    /// Whether the answer prints anything.
    pub(crate) prints: bool,
    /// Whether it was too slow for some cases to be asked.
    pub(crate) cut_short: bool,
    swept: bool,
    design: Design,
}

impl Record {
    pub(crate) fn add(&mut self, mut run: Run) {
        // Printing explains a wait for a modest job, but not for a tiny or an
        // endless one.
        let is_excused = |trial: &mut Trial| {
            let Trial { case, .. } = &*trial;
            let is_modest = case.area() > 36 && !case.is_vast() && case.generations == 1;
            is_modest && trial.ended_by(&Fatal::Flood)
        };
        self.cut_short |= run.trials.pop_if(is_excused).is_some();
        self.prints |= !run.prints.is_empty();
        self.trials.extend(run.trials);
        self.design = run.design;
    }

    pub(crate) fn all_right(&self) -> bool {
        self.trials.iter().all(Trial::is_right)
    }

    /// Asks a list within `total`. A long one is dealt out to two processes.
    fn ask(&mut self, examiner: Examiner<'_>, cases: Vec<Case>, total: Duration) -> io::Result<()> {
        let (asked, before) = (cases.len(), self.trials.len());
        let mut hands = vec![Vec::new(); if asked < 2000 { 1 } else { 2 }];
        let players = hands.len();
        for (index, case) in cases.into_iter().enumerate() {
            // In pairs, since a parallel answer's cases alternate light and heavy.
            hands[index / 2 % players].push(case);
        }
        hands.retain(|hand| !hand.is_empty());
        for run in together(hands, |hand| examiner.ask_for(total, hand, Mode::Plain))? {
            self.add(run);
        }
        self.cut_short |= self.trials.len() < before + asked;
        Ok(())
    }
}

fn small_boards(examiner: Examiner<'_>, record: &mut Record) -> io::Result<()> {
    let (contract, limits) = (examiner.contract, examiner.limits());
    record.ask(examiner, boards::first_look(contract), limits.list)?;
    let area_of_the_smallest = |kind: fn(&Trial) -> bool| {
        let trial = smallest(record.trials.iter().filter(|trial| kind(trial)));
        trial.map_or(u128::MAX, |trial| trial.case.area())
    };
    let halts_at = area_of_the_smallest(Trial::halted);
    let fails_at = area_of_the_smallest(|trial| !trial.is_right());
    if halts_at <= 5 || record.cut_short && record.all_right() {
        return Ok(());
    }

    // Once a small board has failed, larger exhaustive ones would add only time.
    let exhaustive = boards::exhaustive_area(contract, examiner.profile());
    let mut cases = boards::sweep(contract, fails_at.min(exhaustive as u128) as usize);
    // Halting is slow, so after one only a smaller board is worth finding.
    cases.retain(|case| case.area() < halts_at);
    let total = if record.prints {
        limits.list / 2
    } else {
        limits.list * 2
    };
    record.ask(examiner, cases, total)?;
    record.swept = true;

    if record.all_right() {
        let patience = if contract.steps_a_set() {
            limits.glance
        } else {
            limits.small_board
        };
        let mut cases = boards::speciality(contract);
        cases.retain(|case| !record.design.is_narrow || case.fits_32_bits());
        record.ask(examiner.waiting(patience), cases, Duration::MAX)?;
    }
    if record.all_right() && contract.takes(Parameter::Generations) {
        let examiner = examiner.waiting(limits.large_board);
        record.ask(examiner, boards::slow_to_settle(), Duration::MAX)?;
    }
    Ok(())
}

fn pass(examiner: Examiner<'_>, record: &Record, measured: &Measured) -> io::Result<Verdict> {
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
    let is_too_narrow = record.design.is_narrow && examiner.contract.edges() == Edges::Infinite;
    if is_too_narrow {
        let why = "Your coordinates have 32 bits, so cells further out than 10^9 were left out. Widen them to 64 bits, and check again.";
        unchecked.push(why.into());
    }

    let mut remarks: Vec<String> = measured.caveat.map(String::from).into_iter().collect();
    if let Some((cases, remark)) = boards::open_question(examiner.contract, examiner.profile())
        && !is_too_narrow
    {
        let glance = examiner.limits().glance;
        let run = examiner
            .waiting(glance)
            .ask_for(glance, cases, Mode::Plain)?;
        remarks.extend(
            run.trials
                .iter()
                .any(|trial| !trial.is_right())
                .then(|| remark.into()),
        );
    }
    let (boards, claim) = (grouped(record.trials.len() as u128), measured.claim);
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
