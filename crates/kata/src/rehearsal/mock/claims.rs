//! What the candidate says about their answer, and what is made of it.

use judge::{Contract, Growth, Parameter, Verdict};

use crate::rehearsal::words::order::{Order, Subject};
use crate::rehearsal::words::phrase::Phrase;
use crate::rehearsal::words::stems;

/// The costs to ask about, for an answer that has passed: only those that were measured.
pub(crate) fn costs(contract: Contract, verdict: &Verdict) -> Vec<(Subject, Order)> {
    // With these, the cost depends on more than the board.
    let takes = |parameter| contract.signature().takes(parameter);
    if takes(Parameter::Generations) || takes(Parameter::Workers) {
        return Vec::new();
    }
    let time = verdict.was_timed().then(|| match contract.steps_a_set() {
        true => (Subject::Time, Order::Live),
        false => (Subject::Time, Order::Area),
    });
    let memory = verdict.growth().map(|growth| match growth {
        Growth::Constant => (Subject::Memory, Order::Constant),
        Growth::Row | Growth::Column | Growth::RowAndColumn => (Subject::Memory, Order::Side),
        Growth::Area => (Subject::Memory, Order::Area),
    });
    time.into_iter().chain(memory).collect()
}

/// Whether a way to represent a vast board seems to leave out its dead cells.
pub(crate) fn sounds_sparse(reply: &str) -> bool {
    let says = |phrase| Phrase::new(phrase).is_in(&stems(reply));
    let has_a_set = says(
        "set|hashset|map|hashmap|dictionary|dict|hash|coordinate|pair|tuple|point|sparse|tile|chunk|quadtree|quad_tree",
    );
    says("live") || has_a_set && !says("2_d|every_cell|each_cell|all_cells")
}
