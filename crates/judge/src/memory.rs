//! In place is a claim about growth, not about bytes: a `vec!` of directions
//! is fine, and one spare row is not. Three shapes tell the cases apart.
//!
//! ```text
//!              wide    tall    square
//! a row        grows   .       a little
//! a column     .       grows   a little
//! the area     grows   grows   grows
//! ```

use fixtures::draw::{counted, grouped};

use crate::contract::Allowance;
use crate::diagnosis::Finding;
use crate::trial::Trial;
use crate::{Contract, Diagnosis};

/// A wide, a tall and a square board, as `(rows, cols)`.
pub(crate) type Shapes = [(usize, usize); 3];

/// These stand in when an answer is too slow for the large ones.
pub(crate) const SMALL: Shapes = [(3, 120), (120, 3), (19, 19)];
pub(crate) const LARGE: Shapes = [(3, 20_000), (20_000, 3), (300, 300)];

/// Room for a small list of neighbours that happens to be longer.
const SLACK: usize = 256;

/// The most that the answer took on boards too small to show growth.
pub(crate) fn baseline(contract: Contract, trials: &[Trial]) -> usize {
    // Only taller boards keep every worker busy, each with rows of its own.
    let small = |trial: &&Trial| contract.allowance() == Allowance::Rows || trial.case.area() <= 12;
    let returned = trials.iter().filter(small).filter_map(Trial::returned);
    returned.map(|got| got.cost.extra_bytes).max().unwrap_or(0)
}

/// The finding, if taking `bytes` on `shapes` is more than the rung allows.
pub(crate) fn growth(
    contract: Contract,
    shapes: Shapes,
    baseline: usize,
    bytes: [usize; 3],
    prints: bool,
) -> Option<Finding> {
    let [wide, tall, square] = bytes.map(|bytes| bytes.saturating_sub(baseline));
    let (with_width, with_height) = (wide > SLACK, tall > SLACK);
    let with_area = with_width && with_height && square * 3 >= wide.min(tall);
    let (asked, pointer) = match contract.allowance() {
        Allowance::Constant if with_width || with_height => (
            "O(1)",
            "A cell is an i32 that holds one bit of news. What else could it remember?",
        ),
        Allowance::Rows if with_height => (
            if contract == Contract::Parallel {
                "O(workers x width)"
            } else {
                "O(width)"
            },
            "Which old rows does one new row depend on? When can the rest go?",
        ),
        Allowance::RowsOrColumns if with_area => (
            "no second board",
            "For how long is a cell's old state needed, and where could it wait?",
        ),
        _ => return None,
    };
    let (order, by) = match (with_width, with_height) {
        (true, false) => ("O(n)", "a row"),
        (false, _) => ("O(m)", "a column"),
        _ if with_area => ("O(mn)", "the whole area"),
        _ => ("O(m + n)", "a row and a column"),
    };
    let measured: Vec<String> = shapes
        .iter()
        .zip(bytes)
        .map(|(&(rows, cols), bytes)| {
            let (rows, cols) = (grouped(rows as u128), grouped(cols as u128));
            format!("{} on {rows} x {cols}", counted(bytes as u128, "byte"))
        })
        .collect();
    let caveat = if prints {
        " Text that is built to be printed counts too."
    } else {
        ""
    };
    let sentence = format!(
        "Correct, and {order}; this rung asks for {asked}. Your extra memory grows by {by}: {}.{caveat}",
        measured.join(", "),
    );
    Some(Finding::new(Diagnosis::ExtraMemory, sentence, pointer))
}
