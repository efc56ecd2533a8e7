//! One call of the answer, drawn and put into words.
//!
//! ```text
//! input     expected    yours
//! #[#]#      .[#].       .[.].
//! ```

use std::io;

use fixtures::draw::{
    self, Panel, WIDTH, counted, dimensions, grouped, side_by_side, symbol, wrap,
};
use fixtures::{Cell, Edges, Pattern, Window, oracle};

use crate::contract::{Case, Contract, Fatal, Outcome, Parameter, Returned, Rule, Trial, rule};
use crate::diagnosis::Wording;
use crate::harness::exchange::MEMORY_CAP;
use crate::process::{Asker, Mode, plain};

/// The most `(rows, cols)` that are drawn in a report, and in a trace.
const REPORT_VIEW: (i64, i64) = (5, 10);
const TRACE_VIEW: (i64, i64) = (25, 25);
/// The most lines of prints that are shown in a report, and in a trace.
const REPORT_PRINTS: usize = 4;
const TRACE_PRINTS: usize = 1000;

/// A board, the right result, and what the answer did and printed.
#[derive(Clone, Debug)]
pub struct Call {
    pub(crate) trial: Trial,
    contract: Contract,
    wording: Wording,
    prints: String,
    /// The line of the answer at which it stopped.
    source_line: Option<String>,
}

impl Call {
    /// Asks one case of a fresh process, and keeps what the answer prints.
    pub(crate) fn make(asker: Asker<'_>, case: &Case) -> io::Result<Self> {
        let mut run = asker.ask(vec![case.clone()], Mode::Prints)?;
        match run.trials.pop() {
            Some(trial) => Ok(Self::new(asker, trial, run.prints)),
            None => Err(io::Error::other("the answer's process did not reply")),
        }
    }

    pub(crate) fn new(asker: Asker<'_>, trial: Trial, prints: String) -> Self {
        let source_line = match &trial.outcome {
            Outcome::Fault(fault) => asker.program.line_at(&fault.place),
            _ => None,
        };
        Self {
            trial,
            contract: asker.contract,
            wording: asker.profile().wording,
            prints,
            source_line,
        }
    }

    /// What the answer was given.
    pub fn case(&self) -> &Case {
        &self.trial.case
    }

    /// The cells that should be live.
    pub fn expected(&self) -> &Pattern {
        &self.trial.expected
    }

    /// If a board came back: its live cells, and those that hold other values.
    pub fn got(&self) -> Option<(&Pattern, &[(Cell, String)])> {
        self.trial
            .returned()
            .map(|got| (&got.live, &got.markers[..]))
    }

    /// Whether the answer gave the right result.
    pub fn is_right(&self) -> bool {
        self.trial.is_right()
    }

    /// The input as a sentence, and the right result beside the answer's. It
    /// gives no reason, as an interviewer would not.
    pub fn pictures(&self, title: &str) -> String {
        let window = self.view(REPORT_VIEW);
        let panels = self.panels(window, &|cell| Some(cell) == self.focus(), false);
        let input = wrap(&format!("{title}: {}", self.input()), WIDTH);
        let halt = self.halt();
        format!(
            "{input}\n\n{panels}{}",
            halt.map(|halt| format!("\n{halt}")).unwrap_or_default()
        )
    }

    pub(crate) fn report(&self, title: &str) -> String {
        let reason = self
            .got()
            .map(|_| format!("\n{}", self.what_happened(self.view(REPORT_VIEW))));
        let lines = self.printed_lines();
        let prints = match lines.len() {
            0 => String::new(),
            1..=REPORT_PRINTS => "\nYour prints for this board:\n".into(),
            _ => "\nYour first prints for this board:\n".into(),
        };
        let quote = |line: &String| format!("  | {}\n", clipped(line, WIDTH - 4));
        let filled = lines.iter().filter(|line| !line.trim().is_empty());
        let quoted: String = filled.take(REPORT_PRINTS).map(quote).collect();
        format!(
            "{}{}\n{prints}{quoted}",
            self.pictures(title),
            reason.unwrap_or_default()
        )
    }

    /// What the answer printed, with a bar before each line.
    pub fn prints(&self) -> String {
        let lines = self.printed_lines();
        let quote =
            |line: &String| format!("  | {}", clipped(line, 1000)).trim_end().to_owned() + "\n";
        let mut text: String = lines.iter().take(TRACE_PRINTS).map(quote).collect();
        // Past this much, the middle of what was printed has been dropped.
        if lines.len() > TRACE_PRINTS || self.prints.len() > 1 << 16 {
            text += "That is a flood, so the rest of the prints are not shown.\n";
        }
        text
    }

    /// In words, what stopped the answer, if no board came back.
    pub fn halt(&self) -> Option<String> {
        let is_halted = self.got().is_none();
        is_halted.then(|| self.what_happened(self.view(REPORT_VIEW)))
    }

    /// All that was printed, every wrong cell, and the right neighbour counts.
    pub fn trace(&self) -> String {
        let mut text = self.prints();
        if !text.is_empty() {
            text += "\n";
        }
        let (window, wrong) = (self.view(TRACE_VIEW), self.trial.wrong_cells());
        text += &self.panels(window, &|cell| wrong.contains(cell), true);
        match wrong.cells().len() as u128 {
            _ if self.is_right() => text += "\nYours is right.",
            0 => text += &format!("\n{}", self.what_happened(window)),
            count => {
                let wrong = counted(count, "wrong cell");
                text += &format!(
                    "\nYours has {wrong}, in brackets.\n{}",
                    self.what_happened(window)
                );
            }
        }
        text
    }

    fn printed_lines(&self) -> Vec<String> {
        let runtime = self.wording.stack_overflow;
        let is_own = |line: &&str| !runtime.is_some_and(|words| line.contains(words));
        let kept = self.prints.get(..1 << 16).unwrap_or(&self.prints);
        let mut lines: Vec<String> = kept.lines().take_while(is_own).map(plain).collect();
        while lines.pop_if(|line| line.trim().is_empty()).is_some() {}
        lines
    }

    /// The wrong cell to speak of. A marker that is left says the most.
    fn focus(&self) -> Option<Cell> {
        let marker = self.got()?.1.first().map(|marker| marker.0);
        let wrong = self.trial.wrong_cells();
        // On a vast board, a stray cell has nothing near it to draw.
        let is_lost = |cell: &&Cell| self.case().is_vast() && self.expected().contains(**cell);
        let lost = wrong.cells().iter().find(is_lost);
        marker.or(lost.or(wrong.cells().first()).copied())
    }

    fn panels(&self, window: Window, marked: &dyn Fn(Cell) -> bool, with_counts: bool) -> String {
        let case = self.case();
        let panel = |title: &str, entry: &dyn Fn(Cell) -> String| {
            Panel::new(format!(" {title}"), draw::marked(window, entry, marked))
        };
        let state = |live: &Pattern, cell| match live.contains(cell) {
            false if !case.is_on_board(cell) => String::new(),
            live => symbol(live.into()),
        };
        let mut panels = vec![panel("input", &|cell| state(&case.live, cell))];
        if case.broken_row.is_none() {
            if with_counts && case.generations == 1 {
                panels.push(panel("neighbours", &|cell| {
                    self.neighbours(cell).to_string()
                }));
            }
            panels.push(panel("expected", &|cell| state(self.expected(), cell)));
            panels.extend(self.trial.returned().map(|got| {
                let entry = |cell| {
                    got.marker(cell)
                        .map_or_else(|| state(&got.live, cell), String::from)
                };
                panel("yours", &entry)
            }));
        }
        side_by_side(&panels)
    }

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
        } else if case.generations > 1 {
            text += &format!(", through {} chained steps", case.generations);
        }
        if let Some(row) = case.broken_row {
            text += &format!(", with a read error in place of row {row}");
        }
        text
    }

    fn what_happened(&self, window: Window) -> String {
        let (case, whole) = (self.case(), self.case().extent());
        let mut facts = match (&self.trial.outcome, case.broken_row) {
            (Outcome::Fault(fault), _) => {
                let at = if fault.place.is_empty() { "" } else { " at " };
                let message = fault.message.trim_end_matches('.');
                format!(
                    "Yours {}{at}{}: {message}.",
                    self.wording.faulted, fault.place
                )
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
        if case.size.is_none()
            || window.union(whole) != window
            || window != whole && self.focus().is_some()
        {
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

    fn neighbours(&self, cell: Cell) -> usize {
        let Case { size, live, .. } = self.case();
        let Some((rows, cols)) = size.filter(|_| self.contract.edges() == Edges::Wrap) else {
            return oracle::live_neighbours(live, cell);
        };
        let wrapped = |(down, right): (i64, i64)| {
            (
                (cell.0 + down).rem_euclid(rows as i64),
                (cell.1 + right).rem_euclid(cols as i64),
            )
        };
        let offsets = (0..9)
            .filter(|&place| place != 4)
            .map(|place| (place / 3 - 1, place % 3 - 1));
        offsets
            .filter(|&offset| live.contains(wrapped(offset)))
            .count()
    }

    /// All of the board where that fits, or else the part around the trouble.
    fn view(&self, (rows, cols): (i64, i64)) -> Window {
        let (case, focus) = (self.case(), self.focus());
        let shown = self.expected().cells().iter().copied().chain(focus);
        let all = shown.map(Window::at).fold(case.extent(), Window::union);
        let (row, col) = focus
            .or(case.live.cells().first().copied())
            .unwrap_or_default();
        // Saturating, because a wrong answer may return any coordinates at all.
        let fit = |first: i64, last: i64, focus: i64, length: i64| {
            let start = focus
                .saturating_sub(length / 2)
                .min(last.saturating_sub(length - 1))
                .max(first);
            (start, start.saturating_add(length - 1).min(last))
        };
        let (top, bottom) = fit(all.top, all.bottom, row, rows);
        let (left, right) = fit(all.left, all.right, col, cols);
        Window {
            top,
            left,
            bottom,
            right,
        }
    }
}

pub(crate) fn clipped(line: &str, width: usize) -> String {
    match line.chars().count() > width {
        true => line.chars().take(width - 3).chain("...".chars()).collect(),
        false => line.into(),
    }
}
