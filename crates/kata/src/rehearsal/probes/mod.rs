//! Questions that test one point of a pitch. Each is drawn afresh, and marked
//! by computing its answer.

mod answers;
mod grids;
mod in_place;
mod sets;

pub(crate) use answers::Expected;
pub(crate) use grids::dry_run;

use fixtures::draw::{marked, symbol};
use fixtures::{Cell, Pattern, Random, Window};

use super::markers::Scheme;
use crate::catalogue::Rung;

pub(crate) struct Probe {
    /// Shown above the question, unless it is empty.
    pub(crate) picture: String,
    pub(crate) question: String,
    pub(crate) expected: Expected,
}

/// How one point is tested.
pub(crate) struct Drill {
    pub(crate) probe: Probe,
    /// Asked after a wrong answer.
    pub(crate) smaller: Probe,
    /// Shown after that, with the reason below it.
    pub(crate) picture: String,
    pub(crate) why: String,
}

/// None for a point that no sum would test better than an objection does.
pub(super) fn drill(
    rung: &Rung,
    point: &str,
    scheme: Scheme,
    random: &mut Random,
) -> Option<Drill> {
    let edges = rung.contract?.edges();
    Some(match point {
        "copy" => grids::copy(random),
        "edges" | "modulo" => grids::edges(edges, random),
        "markers" | "two-bits" => scheme.first_pass(random),
        "old-state" | "mask" => scheme.old_state(random),
        "second-pass" | "shift" => scheme.second_pass(random),
        "live-set" => sets::live_set(random),
        "tally" => sets::tally(random),
        "clip" | "unbounded" => sets::at_zero(edges, random),
        _ => return None,
    })
}

pub(super) fn has_a_drill(rung: &Rung, point: &str) -> bool {
    drill(rung, point, Scheme::MARKERS, &mut Random::new(0)).is_some()
}

impl Probe {
    pub(crate) fn new(question: impl Into<String>, expected: Expected) -> Self {
        Self {
            picture: String::new(),
            question: question.into(),
            expected,
        }
    }

    pub(crate) fn below(self, picture: String) -> Self {
        Self { picture, ..self }
    }
}

fn one_of<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len())]
}

/// A picture of `live`, with its rows and columns numbered.
fn numbered(live: &Pattern, window: Window, focus: Option<Cell>) -> String {
    numbered_entries(window, focus, |cell| symbol(live.contains(cell).into()))
}

/// `entry` for each cell of `window`, with the one in focus in brackets.
pub(crate) fn numbered_entries(
    window: Window,
    focus: Option<Cell>,
    entry: impl Fn(Cell) -> String,
) -> String {
    let with_heading = Window {
        top: window.top - 1,
        ..window
    };
    let entry = |(row, col): Cell| match row < window.top {
        true => col.to_string(),
        false => entry((row, col)),
    };
    let cells = marked(with_heading, &entry, &|cell| Some(cell) == focus);
    let numbers = (window.top..).map(|row| row.to_string());
    let rows = [String::new()]
        .into_iter()
        .chain(numbers)
        .zip(cells.lines());
    let line = |(number, row)| format!("{number:>3} {row}").trim_end().to_owned();
    rows.map(line).collect::<Vec<_>>().join("\n")
}
