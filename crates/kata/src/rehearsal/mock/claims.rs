//! What the candidate says about their answer, and what is made of it.

use judge::{Contract, Growth, Parameter, Verdict};

use crate::rehearsal::words::order::{Order, Subject};
use crate::rehearsal::words::phrase::Phrase;
use crate::rehearsal::words::stems;

/// A question about the cost of an answer that has passed.
#[derive(PartialEq)]
pub(crate) struct Cost {
    pub(crate) subject: Subject,
    pub(crate) question: &'static str,
    /// The first is how it is usually put.
    pub(crate) right: Vec<Order>,
}

impl Cost {
    /// Only what was measured is asked about.
    pub(crate) fn all(contract: Contract, verdict: &Verdict) -> Vec<Self> {
        let mut costs = Vec::new();
        // With these, the cost depends on more than the board.
        if [Parameter::Generations, Parameter::Workers]
            .into_iter()
            .any(|it| contract.signature().takes(it))
        {
            return costs;
        }
        if verdict.was_timed() {
            let (question, right) = match contract.steps_a_set() {
                true => (
                    "How much time does that take?",
                    vec![Order::Live, Order::LiveLog],
                ),
                false => (
                    "For m rows and n columns, how much time does that take?",
                    vec![Order::Area],
                ),
            };
            costs.push(Self {
                subject: Subject::Time,
                question,
                right,
            });
        }
        if let Some(growth) = verdict.growth() {
            costs.push(Self {
                subject: Subject::Memory,
                question: "How much extra memory does it use?",
                right: vec![match growth {
                    Growth::Constant => Order::Constant,
                    Growth::Row | Growth::Column | Growth::RowAndColumn => Order::Side,
                    Growth::Area => Order::Area,
                }],
            });
        }
        costs
    }
}

/// Whether a way to represent a vast board seems to leave out its dead cells.
pub(crate) fn sounds_sparse(reply: &str) -> bool {
    let says = |phrase| Phrase::new(phrase).is_in(&stems(reply));
    let has_a_set = says(
        "set|hashset|map|hashmap|dictionary|dict|hash|coordinate|pair|tuple|point|sparse|tile|chunk|quadtree|quad_tree",
    );
    says("live") || has_a_set && !says("2_d|every_cell|each_cell|all_cells")
}
