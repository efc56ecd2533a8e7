//! One call of the answer, put into words.

use fixtures::draw::{self, WIDTH, counted, dimensions, grouped, wrap};
use fixtures::{Cell, Pattern, Window, oracle};

use super::call::{Call, clipped};
use crate::contract::{Fatal, Outcome, Parameter, Returned, Rule, rule};
use crate::harness::channel::MEMORY_CAP;

impl Call {
    /// The input, in a form that can be pasted where it is small enough.
    pub fn input(&self) -> String {
        let case = self.case();
        let cells = case.live.cells();
        let pair = |(row, col): &Cell| format!("({row},{col})");
        let live = match cells.len() {
            0 => "no live cells".into(),
            1..=12 => cells.iter().map(pair).collect::<Vec<_>>().join(", "),
            many => counted(many as u128, "live cell"),
        };
        let mut text = match case.size {
            Some(_) if case.area() <= 25 => case.live.view(case.extent()).brackets(),
            Some(size) => format!("{} with {live}", dimensions(size)),
            None => live,
        };
        if self.contract.takes(Parameter::Workers) {
            text += &format!(", for {}", counted(case.workers as u128, "worker"));
        }
        if self.contract.takes(Parameter::Born) {
            let [born, survives] = [case.rule.birth, case.rule.survival].map(rule::counts);
            text += &format!(", with born = {born:?} and survives = {survives:?}");
        }
        if self.contract.takes(Parameter::Generations) {
            text += &format!(", for {}", counted(case.generations.into(), "generation"));
        } else if case.generations > 1 && self.contract.takes(Parameter::Stream) {
            text += &format!(", through {} chained steps", case.generations);
        } else if case.generations != 1 {
            text += &format!(", at generation {}", case.generations);
        }
        if let Some(row) = case.broken_row {
            text += &format!(", with a read error in place of row {row}");
        }
        text
    }

    pub(super) fn what_happened(&self, window: Window) -> String {
        let (case, whole) = (self.case(), self.case().extent());
        let mut facts = match (&self.trial.outcome, case.broken_row) {
            (Outcome::Fault(fault), _) => {
                let at = if fault.place.is_empty() { "" } else { " at " };
                let message = fault.message.trim_end_matches('.');
                match self.gave_no_cells() {
                    true => format!("{message}."),
                    false => format!(
                        "Yours {}{at}{}: {message}.",
                        self.wording.faulted, fault.place
                    ),
                }
            }
            (Outcome::Fatal(fatal), _) => match fatal {
                Fatal::Timeout(limit) => {
                    format!("Yours was still running after {}.", draw::time(*limit))
                }
                Fatal::Flood => "Yours was still printing when it was stopped.".into(),
                Fatal::OutOfMemory => format!("Yours asked for over {} MiB.", MEMORY_CAP >> 20),
                Fatal::StackOverflow => "Yours overflowed the stack.".into(),
                Fatal::ReadInput => "Yours read standard input.".into(),
                Fatal::Exited(status) => format!("Yours ended the process ({status})."),
            },
            (Outcome::Error(_), Some(row)) => format!(
                "Reading row {row} failed, and yours gave row {} before passing that on.",
                row.saturating_sub(1)
            ),
            (_, Some(row)) => format!("Reading row {row} failed, and yours did not pass that on."),
            (Outcome::Reshaped(rows), _) => match whole.rows() {
                wanted if *rows == wanted => "Yours has a row of another length.".into(),
                wanted if *rows > wanted => {
                    format!("Yours has more than {}.", counted(wanted as u128, "row"))
                }
                wanted => format!(
                    "Yours has {}, not {}.",
                    counted(*rows as u128, "row"),
                    grouped(wanted as u128)
                ),
            },
            (Outcome::Error(_), _) => "Yours gave an error, although every row was read.".into(),
            (Outcome::Done(got), _) => self
                .focus()
                .map(|cell| self.wrong_cell(got, cell))
                .unwrap_or_default(),
        };
        let is_moved = case.size.is_none()
            || window.union(whole) != window
            || window != whole && self.focus().is_some();
        if is_moved && self.got().is_some() {
            facts += &format!(" The pictures start at {:?}.", (window.top, window.left));
        }
        let quote = |line: &String| format!("\n  > {}", clipped(line, WIDTH - 4));
        wrap(&facts, WIDTH) + &self.source_line.as_ref().map(quote).unwrap_or_default()
    }

    fn wrong_cell(&self, got: &Returned, cell: Cell) -> String {
        let case = self.case();
        if !case.is_on_board(cell) {
            return format!("Cell {cell:?} is off the board, and yours has it live.");
        }
        let state = |live: &Pattern| if live.contains(cell) { "live" } else { "dead" };
        let yours = match got.marker(cell) {
            Some(times) if self.contract.steps_a_set() => format!("is listed {times} times"),
            Some(value) => format!("holds {value}"),
            None => format!("is {}", state(&got.live)),
        };
        if case.generations != 1 {
            return format!("In yours, cell {cell:?} {yours}.");
        }
        let count = self.neighbours(cell);
        let reasoning = match case.rule {
            Rule::LIFE => oracle::reasoning(cell, case.live.contains(cell), count),
            _ => format!(
                "Cell {cell:?} is {} with {}, so by this rule it is {} next.",
                state(&case.live),
                counted(count as u128, "live neighbour"),
                state(self.expected())
            ),
        };
        format!("{reasoning} In yours it {yours}.")
    }

    pub(super) fn neighbours(&self, cell: Cell) -> usize {
        let case = self.case();
        let around = case.around(cell, self.contract.edges());
        around.filter(|&other| case.live.contains(other)).count()
    }
}
