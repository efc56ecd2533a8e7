//! Names the mistake from what the answer did, never from how it is written.
//!
//! Each detective looks for one kind of mistake, and speaks only if that kind
//! accounts for everything seen. The first to speak wins. If none does, the
//! report gives the bare facts: a wrong name is worse than none.

mod counting;
mod edges;
mod halts;
mod model;
mod names;
mod order;
mod results;

pub use names::Diagnosis;

use fixtures::Pattern;

use crate::Contract;
use crate::trial::{Trial, smallest};
use model::Model;

/// Where several names fit, the earlier is the more useful.
const DETECTIVES: &[Detective] = &[
    halts::not_started,
    halts::underflow,
    edges::square_only,
    halts::scans_area,
    halts::any_halt,
    results::wrong_shape,
    results::markers_left,
    results::swallows_error,
    results::unchanged,
    counting::counts_self,
    order::reads_new_values,
    edges::unclipped_or_clipped,
    counting::wrong_neighbours,
    counting::wrong_rule,
    edges::seams,
    edges::border,
    order::overwrites_in_any_order,
];

/// Gives its finding, and the trial that shows it best.
type Detective = for<'a> fn(&Evidence<'a>) -> Option<(Finding, &'a Trial)>;

/// What went wrong, and a pointer that does not give the answer away.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) diagnosis: Option<Diagnosis>,
    pub(crate) sentence: String,
    pub(crate) pointer: &'static str,
}

impl Finding {
    pub(crate) fn new(
        diagnosis: Diagnosis,
        sentence: impl Into<String>,
        pointer: &'static str,
    ) -> Self {
        Self {
            diagnosis: Some(diagnosis),
            sentence: sentence.into(),
            pointer,
        }
    }
}

/// The finding and the trial to show with it, unless every trial is right.
pub(crate) fn diagnose(contract: Contract, trials: &[Trial]) -> Option<(Finding, &Trial)> {
    let (passes, failures): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.is_right());
    let smallest = smallest(failures.iter().copied())?;
    let evidence = Evidence {
        contract,
        passes,
        failures,
        smallest,
    };
    let unnamed = || Finding {
        diagnosis: None,
        sentence: "The next generation is wrong, and no single known mistake explains it.".into(),
        pointer: "Trace your code by hand on this board. There may be two mistakes at once.",
    };
    let named = DETECTIVES.iter().find_map(|detective| detective(&evidence));
    Some(named.unwrap_or_else(|| (unnamed(), smallest)))
}

struct Evidence<'a> {
    contract: Contract,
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

    /// A finding, shown by the smallest failure.
    fn found(
        &self,
        diagnosis: Diagnosis,
        sentence: impl Into<String>,
        pointer: &'static str,
    ) -> (Finding, &'a Trial) {
        (Finding::new(diagnosis, sentence, pointer), self.smallest)
    }

    /// The right program for this rung, for a detective to spoil.
    fn right_model(&self) -> Model {
        Model::right(self.contract.edges())
    }

    /// Whether `model` gives exactly the boards that the answer gave.
    fn fits(&self, model: &Model) -> bool {
        self.trials().all(|trial| model.predicts(trial))
    }
}

/// The live cells that came back, if a board did.
fn got(trial: &Trial) -> Option<&Pattern> {
    trial.returned().map(|returned| &returned.live)
}
