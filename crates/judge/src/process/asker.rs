//! Putting cases to one program, and marking what comes back.

use std::io;
use std::panic::resume_unwind;
use std::thread;
use std::time::Duration;

use super::{Limits, Profile, Program};
use crate::contract::{Case, Contract, Design, Parameter, Trial};
use crate::harness::channel::{COMPARING, GATE, MODE, STACK};

/// What a harness is asked to do besides calling the answer.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Plain,
    /// Pass on every print at once, and find the line of any fault.
    Prints,
    /// Measure memory, perhaps on a stack of only so many bytes.
    Measure {
        stack: Option<usize>,
    },
    /// Hold each new thread for this long, to see how many run together.
    Gate(Duration),
    /// Give the answer's own processor time, which a busy machine does not add to.
    Time,
    /// Weigh even the least memory, or else count none, so that the time is true.
    Compare {
        weighs: bool,
    },
}

impl Mode {
    pub(crate) fn variables(self) -> Vec<(&'static str, String)> {
        let mode = |name: &str| (MODE, name.into());
        match self {
            Self::Plain => vec![mode("plain")],
            Self::Prints => vec![mode("prints")],
            Self::Time => vec![mode("time")],
            Self::Measure { stack: None } => vec![mode("measure")],
            Self::Measure { stack: Some(bytes) } => {
                vec![mode("measure"), (STACK, bytes.to_string())]
            }
            Self::Compare { weighs } => {
                let name = if weighs { "measure" } else { "plain" };
                vec![mode(name), (COMPARING, "1".into())]
            }
            Self::Gate(wait) => vec![mode("plain"), (GATE, wait.as_millis().to_string())],
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub(crate) contract: Contract,
    pub(crate) program: &'a Program,
    /// The time allowed for one call.
    patience: Duration,
}

/// What came of asking a list of cases.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) trials: Vec<Trial>,
    pub(crate) prints: String,
    pub(crate) design: Design,
}

impl<'a> Asker<'a> {
    pub(crate) fn new(contract: Contract, program: &'a Program) -> Self {
        let patience = program.profile.limits.small_board;
        Self {
            contract,
            program,
            patience,
        }
    }

    pub(crate) fn waiting(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub(crate) fn profile(self) -> &'a Profile {
        &self.program.profile
    }

    pub(crate) fn limits(self) -> &'a Limits {
        &self.program.profile.limits
    }

    /// Whether the answer's own design runs all the generations in one call.
    pub(crate) fn takes_a_count(self) -> bool {
        self.program.readings[0].takes_a_count
    }

    /// Asks `cases` of one process, in order, until one is fatal.
    pub(crate) fn ask(self, cases: Vec<Case>, mode: Mode) -> io::Result<Run> {
        self.ask_for(Duration::MAX, cases, mode)
    }

    /// Like [`Self::ask`], but asks no more once `total` is spent.
    pub(crate) fn ask_for(self, total: Duration, cases: Vec<Case>, mode: Mode) -> io::Result<Run> {
        let (outcomes, prints, design) = self.program.run(&cases, self.patience, total, mode)?;
        let trial = |(case, outcome): (Case, _)| Trial {
            expected: case.expected(self.contract.edges()),
            case,
            outcome,
        };
        let trials = cases.into_iter().zip(outcomes).map(trial).collect();
        Ok(Run {
            trials,
            prints,
            design,
        })
    }

    /// The judge tries every board with at most this many cells. Threads take so
    /// long to start that an answer with workers gets fewer.
    pub(crate) fn exhaustive_area(self) -> usize {
        match self.contract.takes(Parameter::Workers) {
            true => 6,
            false => self.limits().exhaustive_area,
        }
    }
}

/// Does `job` for each of `items`, all at the same time.
pub(crate) fn together<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    job: impl Fn(T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    thread::scope(|scope| {
        let job = &job;
        let start = |item| scope.spawn(move || job(item));
        let threads: Vec<_> = items.into_iter().map(start).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results
            .map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}
