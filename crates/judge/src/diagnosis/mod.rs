//! Names the mistake from what the answer did, never from how it is written.
//!
//! Each check looks for one kind of mistake, and speaks only if that kind
//! accounts for everything seen. The first to speak wins. If none does, the
//! report gives the bare facts: a wrong name is worse than none.

mod edges;
mod facts;
mod fit;
mod halts;
mod later;
mod model;
mod names;
mod naming;
mod order;
mod results;
mod shrink;
mod slips;
mod survey;
mod twists;
mod wording;

pub use model::{Counted, Model};
pub use names::Diagnosis;
pub(crate) use shrink::shrink;
pub use slips::Slip;
pub(crate) use survey::Survey;
pub use wording::Wording;

use std::io;
use std::time::Duration;

use fixtures::{Cell, Pattern};

use crate::contract::{Case, Contract, Design, Trial, smallest};

/// Where several names fit, the earlier is the more useful.
const CHECKS: &[Check] = &[
    halts::not_started,
    halts::underflow,
    edges::square_only,
    halts::scans_area,
    twists::no_cycle,
    halts::any_halt,
    results::wrong_shape,
    results::unequal_cells,
    results::markers_left,
    results::swallows_error,
    results::unchanged,
    results::all_die,
    twists::wrong_generation,
    twists::ignores_rule,
    edges::unclipped_or_clipped,
    fit::one_mistake,
    results::shared_rows,
    edges::one_line,
    edges::seams,
    fit::two_mistakes,
    edges::border,
    order::overwrites_in_any_order,
];

/// Puts more cases to the answer, for at most so long.
pub(crate) type Ask<'a> = &'a dyn Fn(Vec<Case>, Duration) -> io::Result<Vec<Trial>>;

type Check = for<'a> fn(&Evidence<'a>) -> Option<Explanation<'a>>;

/// One or two findings, and the trial that shows them best.
type Explanation<'a> = (Vec<Finding>, &'a Trial);

/// What went wrong, and a pointer that does not give the answer away.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) sentence: String,
    pub(crate) pointer: &'static str,
    /// A line of the answer that the sentence speaks of.
    pub(crate) source_line: Option<String>,
}

impl Finding {
    /// The `diagnosis` is `None` for a mistake that has no name.
    pub(crate) fn new(
        diagnosis: impl Into<Option<Diagnosis>>,
        sentence: impl Into<String>,
        pointer: &'static str,
    ) -> Self {
        Self {
            diagnosis: diagnosis.into(),
            sentence: sentence.into(),
            pointer,
            source_line: None,
        }
    }

    /// The same finding with another sentence, which may be empty.
    pub(crate) fn and(mut self, more: &str) -> Self {
        self.sentence = format!("{} {more}", self.sentence).trim_end().into();
        self
    }

    pub(crate) fn and_if(self, applies: bool, more: &str) -> Self {
        if applies { self.and(more) } else { self }
    }

    fn shown_by(self, trial: &Trial) -> Option<Explanation<'_>> {
        Some((vec![self], trial))
    }
}

/// At least one of `trials` must be wrong.
pub(crate) fn diagnose<'a>(
    contract: Contract,
    wording: Wording,
    design: &'a Design,
    trials: &'a [Trial],
) -> Explanation<'a> {
    let evidence_of = |is_wanted: fn(&&Trial) -> bool| {
        let trials = trials.iter().filter(is_wanted);
        let (passes, failures): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.is_right());
        Some(Evidence {
            contract,
            wording,
            design,
            smallest: smallest(failures.iter().copied())?,
            passes,
            failures,
        })
    };
    let mut evidence = evidence_of(|_| true).expect("there is a failure");
    if later::applies(&evidence) {
        if let Some(explanation) = later::explain(&evidence) {
            return explanation;
        }
        // A step that is wrong spoils the later ones too, and says more by itself.
        evidence = evidence_of(|trial| trial.case.generations == 1).unwrap_or(evidence);
    }
    let named = CHECKS.iter().find_map(|check| check(&evidence));
    named.unwrap_or_else(|| (vec![facts::unnamed(&evidence)], evidence.smallest))
}

struct Evidence<'a> {
    contract: Contract,
    wording: Wording,
    design: &'a Design,
    passes: Vec<&'a Trial>,
    /// Never empty.
    failures: Vec<&'a Trial>,
    smallest: &'a Trial,
}

impl<'a> Evidence<'a> {
    /// Failures first, since they rule a theory out soonest.
    fn trials(&self) -> impl Iterator<Item = &'a Trial> {
        self.failures.iter().chain(&self.passes).copied()
    }

    /// The smallest failure of a kind.
    fn failure(&self, of_kind: impl Fn(&Trial) -> bool) -> Option<&'a Trial> {
        smallest(self.failures.iter().copied().filter(|trial| of_kind(trial)))
    }

    fn fails_only(&self, of_kind: impl Fn(&Trial) -> bool) -> bool {
        self.failures.iter().all(|trial| of_kind(trial))
    }

    /// Whether every failure is a board, wrong only in cells that are `suspect`.
    fn wrong_only(&self, suspect: impl Fn(&Trial, Cell) -> bool) -> bool {
        self.fails_only(|trial| {
            got(trial).is_some() && trial.wrong_cells().iter().all(|cell| suspect(trial, cell))
        })
    }

    /// A finding, shown by the smallest failure.
    fn found(
        &self,
        diagnosis: Diagnosis,
        sentence: impl Into<String>,
        pointer: &'static str,
    ) -> Explanation<'a> {
        (
            vec![Finding::new(diagnosis, sentence, pointer)],
            self.smallest,
        )
    }
}

/// The live cells that came back, if a board did.
fn got(trial: &Trial) -> Option<&Pattern> {
    trial.returned().map(|returned| &returned.live)
}
