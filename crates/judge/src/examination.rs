//! The order of questioning. Each stage is reached only by an answer that got
//! through the one before.
//!
//! ```text
//! first look ──> sweep ──> the rung's speciality ──> large boards ──> pass
//! ```

use std::io;
use std::time::Duration;

use fixtures::draw::grouped;

use crate::child::Limits;
use crate::contract::Allowance;
use crate::diagnosis::{self, Finding};
use crate::memory::{self, Shapes};
use crate::trial::{Fatal, Outcome, Trial, smallest};
use crate::{Case, Contract, Diagnosis, Program, Verdict, report, shrink, syllabus};

/// For one small board, which a right answer does in microseconds.
const PATIENCE: Duration = Duration::from_secs(2);
/// For one large board, which a right answer does in milliseconds.
const LONG_PATIENCE: Duration = Duration::from_secs(4);
/// For a call whose result cannot change the verdict.
const GLANCE: Duration = Duration::from_millis(250);

/// Puts the rung's questions to `program`. An error means that it could not
/// be run at all, and says nothing about the answer.
pub fn judge(contract: Contract, program: &Program) -> io::Result<Verdict> {
    let examination = Examination {
        contract,
        program,
        trials: Vec::new(),
        prints: false,
        hurried: false,
    };
    examination.verdict()
}

struct Examination<'a> {
    contract: Contract,
    program: &'a Program,
    trials: Vec<Trial>,
    prints: bool,
    /// Whether the answer was too slow for some cases to be asked.
    hurried: bool,
}

impl Examination<'_> {
    fn verdict(mut self) -> io::Result<Verdict> {
        self.ask(syllabus::first_look(self.contract), within(5))?;
        if self.hurried && self.all_right() {
            return Ok(too_slow(self.trials.len()));
        }
        self.sweep()?;
        if self.all_right() {
            self.ask(syllabus::speciality(self.contract), Limits::each(PATIENCE))?;
        }
        if self.all_right()
            && let Some(finding) = self.large_boards()?
        {
            return Ok(Verdict::of(finding, None));
        }
        match diagnosis::diagnose(self.contract, &self.trials) {
            Some((finding, trial)) => self.fail(finding, trial),
            None => self.pass(),
        }
    }

    fn ask(&mut self, cases: Vec<Case>, limits: Limits) -> io::Result<()> {
        let asked = cases.len();
        let trials = self.program.run(cases, self.contract.edges(), limits)?;
        self.hurried |= trials.len() < asked;
        self.trials.extend(trials);
        Ok(())
    }

    fn all_right(&self) -> bool {
        self.trials.iter().all(Trial::is_right)
    }

    fn sweep(&mut self) -> io::Result<()> {
        let halt = smallest(self.trials.iter().filter(|trial| trial.halted()));
        let smaller_than = halt.map_or(u128::MAX, |trial| trial.case.area());
        if smaller_than <= 5 {
            return Ok(());
        }
        if halt.is_none() {
            let example = Case::of(
                &fixtures::patterns::EXAMPLE_1.board(),
                self.contract.edges(),
            );
            self.prints = !self.program.prints(&example, GLANCE)?.is_empty();
        }
        let failure = smallest(self.trials.iter().filter(|trial| !trial.is_right()));
        let failed_area = failure.map_or(u128::MAX, |trial| trial.case.area());
        let mut cases = syllabus::sweep(self.contract, failed_area);
        // Halting is slow, so after one only a smaller board is worth finding.
        cases.retain(|case| case.area() < smaller_than);
        self.ask(cases, within(if self.prints { 3 } else { 7 }))
    }

    /// Finds what is wrong with an answer whose boards are all right.
    fn large_boards(&mut self) -> io::Result<Option<Finding>> {
        let baseline = memory::baseline(self.contract, &self.trials);
        let measure = |this: &mut Self, shapes| -> io::Result<_> {
            let bytes = this.probe(shapes)?;
            Ok(bytes
                .map(|bytes| memory::growth(this.contract, shapes, baseline, bytes, this.prints)))
        };
        let Some(mut growth) = measure(self, memory::SMALL)? else {
            return Ok(None);
        };
        if !self.hurried {
            growth = measure(self, memory::LARGE)?.unwrap_or(growth);
        }
        let timed_out =
            |trial: &mut Trial| matches!(trial.outcome, Outcome::Fatal(Fatal::Timeout(_)));
        // Printing or copying a large board for each of its cells never ends.
        if (self.prints || growth.is_some()) && self.trials.pop_if(timed_out).is_some() {
            self.hurried = true;
        }
        if !self.all_right() {
            return Ok(None);
        }
        let last = self.trials.last().and_then(Trial::returned);
        let unthreaded = self.contract == Contract::Parallel
            && !self.hurried
            && last.is_some_and(|got| got.threads < 2);
        Ok(unthreaded.then(no_threads).or(growth))
    }

    /// The extra bytes on each shape, if all of them come out right.
    fn probe(&mut self, shapes: Shapes) -> io::Result<Option<[usize; 3]>> {
        let mut bytes = [0; 3];
        for (bytes, (rows, cols)) in bytes.iter_mut().zip(shapes) {
            if self.contract.steps_a_set() && rows != cols {
                continue;
            }
            // A process each, or a buffer kept from the last would go uncounted.
            let case = syllabus::probe(self.contract, rows, cols);
            self.ask(vec![case], Limits::each(LONG_PATIENCE))?;
            match self
                .trials
                .last()
                .filter(|trial| trial.is_right())
                .and_then(Trial::returned)
            {
                Some(got) => *bytes = got.cost.extra_bytes,
                None => return Ok(None),
            }
        }
        Ok(Some(bytes))
    }

    fn fail(&self, finding: Finding, trial: &Trial) -> io::Result<Verdict> {
        if matches!(
            finding.diagnosis,
            Some(Diagnosis::NotStarted | Diagnosis::ReadsInput)
        ) {
            return Ok(Verdict::of(finding, None));
        }
        let trial = shrink::shrink(self.contract, self.program, trial.clone(), PATIENCE)?;
        let prints = self.program.prints(&trial.case, GLANCE)?;
        let evidence = report::evidence(self.contract, &trial, &prints);
        Ok(Verdict::of(finding, Some(evidence)))
    }

    fn pass(self) -> io::Result<Verdict> {
        let mut remarks = Vec::new();
        if self.hurried {
            let cause = if self.prints {
                "Printing slowed your answer"
            } else {
                "Your answer was slow"
            };
            remarks.push(format!(
                "{cause}, so some of the usual boards were left out."
            ));
        }
        if let Some((cases, remark)) = syllabus::open_question(self.contract) {
            let limits = Limits {
                call: GLANCE * 2,
                total: GLANCE * 2,
            };
            let trials = self.program.run(cases, self.contract.edges(), limits)?;
            remarks.extend(
                trials
                    .iter()
                    .any(|trial| !trial.is_right())
                    .then(|| remark.into()),
            );
        }
        let memory = match self.contract.allowance() {
            Allowance::Constant => ", in O(1) extra memory",
            Allowance::Rows => ", in memory that does not grow with the height",
            Allowance::RowsOrColumns => ", with no second board",
            Allowance::Unlimited => "",
        };
        let message = format!(
            "Right on all {} boards{memory}.",
            grouped(self.trials.len() as u128)
        );
        let benchmark = self.trials.last().filter(|_| !self.hurried);
        let benchmark =
            benchmark.and_then(|trial| Some((trial.case.clone(), trial.returned()?.cost)));
        Ok(Verdict::pass(message, remarks, benchmark))
    }
}

fn within(seconds: u64) -> Limits {
    let total = Duration::from_secs(seconds);
    Limits {
        call: PATIENCE,
        total,
    }
}

fn too_slow(boards: usize) -> Verdict {
    let finding = Finding::new(
        Diagnosis::Timeout,
        format!("It got through only {boards} tiny boards in 5 seconds, too few to judge it by."),
        "Is it sleeping, or printing many thousands of lines for each board?",
    );
    Verdict::of(finding, None)
}

fn no_threads() -> Finding {
    Finding::new(
        Diagnosis::NoThreads,
        "The boards are right, but 4 workers on a 300 x 300 board started fewer than two threads.",
        "How could the board be cut so that each thread owns a piece of it?",
    )
}
