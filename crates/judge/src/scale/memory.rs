//! In place is a claim about growth, not about bytes: a list of directions is
//! fine, and one spare row is not. Three shapes tell the cases apart.
//!
//! ```text
//!              wide    tall    square
//! a row        grows   .       a little
//! a column     .       grows   a little
//! the area     grows   grows   grows
//! ```
//!
//! A buffer of a fixed size does not grow, so there is also a ceiling on what
//! a tiny board may take.

use fixtures::draw::{counted, dimensions};

use super::{Series, Shapes, TINY};
use crate::contract::Allowance;
use crate::diagnosis::Finding;
use crate::examiner::Examiner;
use crate::trial::Trial;
use crate::{Contract, Diagnosis};

/// Room for a table of every 4 x 4 block, but not for a row of the widest
/// board. It applies to the heap, to the stack and to statics.
pub(super) const CEILING: usize = 68 << 10;
/// Threads and queues make the memory of a row-by-row answer vary this much.
const SLACK_FOR_ROWS: usize = 4096;

const SPARE_ROOM: &str =
    "A cell is an integer that holds one bit of news. What else could it remember?";
const FIXED_SIZE: &str =
    "A buffer that fits any board is still a buffer. What could the cells themselves remember?";

/// What an answer's extra memory was seen to grow with, on an m x n board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// O(1).
    Constant,
    /// O(n).
    Row,
    /// O(m).
    Column,
    /// O(m + n).
    RowAndColumn,
    /// O(mn).
    Area,
}

impl Growth {
    /// `O(mn)`, and so on.
    pub fn order(self) -> &'static str {
        self.in_words().0
    }

    fn in_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Constant => ("O(1)", "nothing"),
            Self::Row => ("O(n)", "a row"),
            Self::Column => ("O(m)", "a column"),
            Self::RowAndColumn => ("O(m + n)", "a row and a column"),
            Self::Area => ("O(mn)", "the whole area"),
        }
    }

    /// From the bytes that the wide, tall and square boards took beyond small ones.
    fn of([wide, tall, square]: [usize; 3], slack: usize) -> Self {
        match (wide > slack, tall > slack) {
            (false, false) => Self::Constant,
            (true, false) => Self::Row,
            (false, true) => Self::Column,
            _ if square * 3 >= wide.min(tall) => Self::Area,
            _ => Self::RowAndColumn,
        }
    }
}

pub(super) struct Usage {
    contract: Contract,
    hidden_copy: &'static str,
    shapes: Shapes,
    bytes: [usize; 3],
    /// The most that a tiny board took.
    reserved: usize,
    /// None if the boards were too small to tell.
    growth: Option<Growth>,
}

impl Usage {
    /// From the largest size that all three shapes reached, if it was measured.
    pub(super) fn of(examiner: Examiner<'_>, series: &Series, is_large: bool) -> Option<Self> {
        let reached =
            |trials: &Vec<Trial>| trials.iter().take_while(|trial| trial.is_right()).count();
        let last = series.iter().map(reached).min()?.checked_sub(1)?;
        let taken = |shape: usize, index: usize| series[shape].get(index)?.returned()?.bytes;
        let each = |index| Some([taken(0, index)?, taken(1, index)?, taken(2, index)?]);
        // A call on a tiny board may be too short to measure, and then takes little.
        let small = |shape, index| taken(shape, index).unwrap_or(0);
        let (bytes, reserved) = (each(last)?, small(0, 0));
        // The first call may set things up, which the others need not.
        let mut baseline = [small(0, 1).max(small(0, 2)); 3];
        let mut slack = examiner.limits().slack;
        let mut can_tell = last >= TINY;
        if examiner.contract.allowance() == Allowance::Rows {
            // Any fixed number of rows is fine, so compare tall with very tall.
            (baseline[1], slack) = (small(1, TINY), slack.max(SLACK_FOR_ROWS));
            can_tell = is_large && last > TINY;
        }
        let beyond = [0, 1, 2].map(|shape| bytes[shape].saturating_sub(baseline[shape]));
        Some(Self {
            contract: examiner.contract,
            hidden_copy: examiner.profile().wording.hidden_copy,
            shapes: [0, 1, 2].map(|shape| series[shape][last].case.size.unwrap_or_default()),
            bytes,
            reserved,
            growth: can_tell.then(|| Growth::of(beyond, slack)),
        })
    }

    pub(super) fn growth(&self) -> Option<Growth> {
        self.growth.filter(|_| self.reserved <= CEILING)
    }

    /// The finding, if this is more than the rung allows.
    pub(super) fn finding(&self, prints: bool) -> Option<Finding> {
        use Growth::*;
        let (asked, pointer) = match (self.contract.allowance(), self.growth) {
            (Allowance::Unlimited, _) => return None,
            _ if self.reserved > CEILING => {
                let bytes = counted(self.reserved as u128, "byte");
                return Some(fixed(&format!(
                    "it reserves {bytes} even for a board of 3 x 4"
                )));
            }
            (_, None | Some(Constant)) => return None,
            (Allowance::Constant, _) => ("O(1)", SPARE_ROOM),
            (Allowance::Rows, Some(Column | RowAndColumn | Area)) => (
                match self.contract {
                    Contract::Parallel => "O(workers x width)",
                    _ => "O(width)",
                },
                "Which old rows does one new row depend on? When can the rest go?",
            ),
            (Allowance::RowsOrColumns, Some(Area)) => (
                "no second board",
                "For how long is a cell's old state needed, and where could it wait?",
            ),
            _ => return None,
        };
        let (order, by) = self.growth?.in_words();
        let figure = |(&size, bytes): (&(usize, usize), usize)| {
            format!("{} on {}", counted(bytes as u128, "byte"), dimensions(size))
        };
        let figures: Vec<String> = self.shapes.iter().zip(self.bytes).map(figure).collect();
        let finding = Finding::new(
            Diagnosis::ExtraMemory,
            format!(
                "Correct, and {order}; this rung asks for {asked}. Your extra memory grows by {by}: {}.",
                figures.join(", ")
            ),
            pointer,
        );
        let printing = if prints {
            "Text that is built to be printed counts too."
        } else {
            ""
        };
        let hidden = if self.growth == Some(Area) {
            self.hidden_copy
        } else {
            ""
        };
        Some(finding.and(printing).and(hidden))
    }
}

pub(super) fn claim(allowance: Allowance) -> &'static str {
    match allowance {
        Allowance::Constant => ", in O(1) extra memory",
        Allowance::Rows => ", in memory that does not grow with the height",
        Allowance::RowsOrColumns => ", with no second board",
        Allowance::Unlimited => "",
    }
}

pub(super) fn in_statics(bytes: usize) -> Option<Finding> {
    let held = format!("its statics hold about {}", counted(bytes as u128, "byte"));
    (bytes > CEILING).then(|| fixed(&held))
}

/// For a trial that overflowed a stack the size of the ceiling.
pub(super) fn on_the_stack(trial: &Trial) -> Finding {
    if trial.case.area() <= 12 {
        return fixed("it keeps a large array on the stack, even for a board of 3 x 4");
    }
    Finding::new(
        Diagnosis::ExtraMemory,
        "Small boards are right, but the stack grows with the board: recursion is memory too.",
        "What does each frame remember, and where else could that be kept?",
    )
}

fn fixed(what: &str) -> Finding {
    let ceiling = CEILING >> 10;
    let sentence = format!("Correct, but {what}. Past {ceiling} KiB, that is room for a board.");
    Finding::new(Diagnosis::ExtraMemory, sentence, FIXED_SIZE)
}

#[cfg(test)]
mod tests {
    use super::Growth::{self, *};

    #[test]
    fn three_shapes_tell_the_growths_apart() {
        for (bytes, growth) in [
            ([256, 0, 200], Constant),
            ([8750, 0, 125], Row),
            ([0, 70_000, 1000], Column),
            ([70_000, 70_000, 2000], RowAndColumn),
            ([26_250, 26_250, 125_000], Area),
        ] {
            assert_eq!(Growth::of(bytes, 256), growth, "{bytes:?}");
        }
    }
}
