//! How much memory an answer held, and whether its contract allows that.
//!
//! A buffer of a fixed size does not grow, so there is also a ceiling on what
//! a tiny board may take.

use fixtures::draw::{counted, dimensions};

use super::Growth;
use crate::contract::{Allowance, Parameter, Trial};
use crate::diagnosis::{Diagnosis, Finding};
use crate::process::{Asker, Run};

/// Room for a table of every 4 x 4 block, but not for a row of the widest
/// board. It applies to the heap, to the stack and to statics.
pub(super) const CEILING: usize = 68 << 10;
/// Threads and queues make the memory of a row-by-row answer vary this much.
const SLACK_FOR_ROWS: usize = 4096;

const SPARE_ROOM: &str =
    "A cell is an integer, and 0 and 1 use only one of its bits. What else could it remember?";
const ONE_ROW: &str = "Where is a whole row made? A comprehension or a slice builds one, even to \
    put it back in place. Could each cell be written where it is, with all that it must remember?";
const FIXED_SIZE: &str =
    "A buffer that fits any board is still a buffer. What could the cells themselves remember?";

/// A wide, a tall and a square board, as `(rows, cols)`.
pub(super) type Shapes = [(usize, usize); 3];

/// The bytes that were held on the boards of one shape.
#[derive(Clone, Copy)]
struct Held {
    /// On the first tiny board, which may also set things up.
    first: usize,
    tiny: usize,
    smaller: usize,
    larger: usize,
}

impl Held {
    /// From the trials of three tiny boards, a smaller and a larger one.
    fn of(run: &Run) -> Option<Self> {
        let right = |index: usize| run.trials.get(index).filter(|trial| trial.is_right());
        let bytes = |index| right(index)?.returned()?.bytes;
        Some(Self {
            first: bytes(0)?,
            tiny: bytes(1)?.max(bytes(2)?),
            smaller: bytes(3)?,
            larger: bytes(4)?,
        })
    }

    fn least(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            tiny: self.tiny.min(other.tiny),
            smaller: self.smaller.min(other.smaller),
            larger: self.larger.min(other.larger),
        }
    }

    /// The bytes beyond `baseline`, or 0 unless they grow from size to size. A
    /// cost that is paid once, on the way to the smaller board, is no growth.
    fn growth_from(self, baseline: usize, slack: usize) -> usize {
        let beyond = self.larger.saturating_sub(baseline);
        let grows = beyond > slack && self.larger > self.smaller + beyond / 4;
        if grows { beyond } else { 0 }
    }
}

pub(super) struct Usage<'a> {
    asker: Asker<'a>,
    /// The larger board of each shape.
    shapes: Shapes,
    held: [Held; 3],
    allocated_at: Option<String>,
}

impl<'a> Usage<'a> {
    /// From each shape's trials, if all of them were right and were measured.
    pub(super) fn of(asker: Asker<'a>, runs: &[Run]) -> Option<Self> {
        let [wide, tall, square] = runs else {
            return None;
        };
        let held = [Held::of(wide)?, Held::of(tall)?, Held::of(square)?];
        let largest = [wide, tall, square].map(|run| &run.trials[4]);
        // Where a few rows are allowed, only the tall board shows what is too much.
        let telling = match asker.contract.allowance() {
            Allowance::Rows => &largest[1..2],
            _ => &largest,
        };
        let fullest = telling
            .iter()
            .filter_map(|trial| trial.returned())
            .max_by_key(|got| got.bytes);
        Some(Self {
            asker,
            shapes: largest.map(|trial| trial.case.size.unwrap_or_default()),
            held,
            allocated_at: fullest?.allocated_at.clone(),
        })
    }

    /// Noise only adds, so the least of two measurements is the truer.
    pub(super) fn least(self, other: &Self) -> Self {
        let held = [0, 1, 2].map(|shape| self.held[shape].least(other.held[shape]));
        Self { held, ..self }
    }

    /// None if a buffer hides it, or the boards were too small to tell.
    pub(super) fn growth(&self) -> Option<Growth> {
        let mut baselines = self.held.map(|held| held.tiny);
        let mut slack = self.asker.limits().slack;
        if self.asker.contract.allowance() == Allowance::Rows {
            if !self.is_large() {
                return None;
            }
            // Any fixed number of rows is fine, so compare tall with very tall.
            baselines[1] = self.held[1].smaller;
            slack = slack.max(SLACK_FOR_ROWS);
        }
        let grown = [0, 1, 2].map(|shape| self.held[shape].growth_from(baselines[shape], slack));
        let [(_, long), _, (side, _)] = self.shapes;
        (self.reserved() <= CEILING).then(|| Growth::of(grown, long / side))
    }

    /// Whether these are the largest boards, which alone show everything.
    fn is_large(&self) -> bool {
        self.shapes[0].1 == self.asker.limits().longest_side
    }

    fn reserved(&self) -> usize {
        self.held[0].first
    }

    /// Whether the excess is small enough to be a cache of the 512 neighbourhoods.
    pub(super) fn may_be_a_cache(&self) -> bool {
        self.excess().is_some() && self.held[1].larger <= 2 * CEILING
    }

    /// Whether larger boards could show a higher order.
    pub(super) fn may_be_more(&self) -> bool {
        !self.is_large() && self.reserved() <= CEILING && self.growth() != Some(Growth::Area)
    }

    /// What the contract asks for and a pointer, if the growth is more than that.
    fn excess(&self) -> Option<(&'static str, &'static str)> {
        use Growth::*;
        let contract = self.asker.contract;
        let about_rows = "Which old rows does one new row depend on? When can the rest go?";
        match (contract.allowance(), self.growth()?) {
            (Allowance::Unlimited, _) | (_, Constant) | (Allowance::Rows, Row) => None,
            (Allowance::Constant, Row) => Some(("O(1)", ONE_ROW)),
            (Allowance::Constant, _) => Some(("O(1)", SPARE_ROOM)),
            (Allowance::Rows, _) if contract.takes(Parameter::Workers) => {
                Some(("O(workers x width)", about_rows))
            }
            (Allowance::Rows, _) => Some(("O(width)", about_rows)),
            (Allowance::RowsOrColumns, Area) => Some((
                "no second board",
                "For how long is a cell's old state needed, and where could it wait?",
            )),
            (Allowance::RowsOrColumns, _) => None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.excess().is_some() || self.asker.contract.limits_memory() && self.reserved() > CEILING
    }

    /// The finding, if this is more than the contract allows.
    pub(super) fn finding(&self, prints: bool) -> Option<Finding> {
        let (Some((asked, pointer)), Some(growth)) = (self.excess(), self.growth()) else {
            let bytes = counted(self.reserved() as u128, "byte");
            let reserves = format!("it reserves {bytes} even for a board of 3 x 4");
            return self.is_over().then(|| fixed(&reserves));
        };
        let (order, by) = growth.in_words();
        let at_least = if self.may_be_more() { "at least " } else { "" };
        let figures = [0, 1, 2].map(|shape| {
            let bytes = counted(self.held[shape].larger as u128, "byte");
            format!("{bytes} on {}", dimensions(self.shapes[shape]))
        });
        let sentence = format!(
            "Correct, and {at_least}{order}; this rung asks for {asked}. Your extra memory grows by {by}: {}.",
            figures.join(", ")
        );
        let mut finding = Finding::new(Diagnosis::ExtraMemory, sentence, pointer)
            .and_if(prints, "Text that is built to be printed counts too.")
            .and_if(
                growth == Growth::Area,
                self.asker.profile().wording.hidden_copy,
            );
        if let Some(place) = &self.allocated_at {
            finding = finding.and(&format!("The largest part is allocated at {place}."));
            finding.source_line = self.asker.program.line_at(place);
        }
        Some(finding)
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
    let sentence =
        format!("Correct, but {what}. Anything over {ceiling} KiB counts as a hidden buffer.");
    Finding::new(Diagnosis::ExtraMemory, sentence, FIXED_SIZE)
}
