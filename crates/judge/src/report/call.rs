//! One call of the answer, and its pictures.
//!
//! ```text
//! input     expected    yours
//! #[#]#      .[#].       .[.].
//! ```

use std::io;

use fixtures::draw::{self, Panel, WIDTH, counted, side_by_side, symbol, wrap};
use fixtures::{Cell, Pattern, Window};

use crate::contract::{Case, Contract, Fatal, FaultKind, Outcome, Trial};
use crate::diagnosis::Wording;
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
    pub(super) contract: Contract,
    pub(super) wording: Wording,
    prints: String,
    /// The line of the answer at which it stopped.
    pub(super) source_line: Option<String>,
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

    /// Whether it had to be stopped.
    pub fn never_returned(&self) -> bool {
        self.trial.never_returned()
    }

    /// Whether it had to be stopped, or waited for somebody to type.
    pub fn was_stopped(&self) -> bool {
        self.never_returned() || self.trial.ended_by(&Fatal::ReadInput)
    }

    /// Whether it returned something other than cells.
    pub fn gave_no_cells(&self) -> bool {
        self.trial.fault() == Some(FaultKind::NotCells)
    }

    /// Whether it stopped with an error that the wrong type of argument would cause too.
    pub fn is_a_misfit(&self) -> bool {
        self.trial.fault() == Some(FaultKind::Misfit)
    }

    /// The last generation of this call alone, where `earlier` ran all the others.
    /// None if that left no board to go on from.
    pub fn since(mut self, earlier: &Self) -> Option<Self> {
        let (live, _) = earlier.got().filter(|(_, markers)| markers.is_empty())?;
        self.trial.case = self.case().with_live(live.clone())?.for_generations(1);
        self.trial.expected = self.case().expected(self.contract.edges());
        if let Some(fresh) = self.prints.strip_prefix(&earlier.prints) {
            self.prints = fresh.into();
        }
        Some(self)
    }

    /// The input as a sentence, and the right result beside the answer's. It
    /// gives no reason, as an interviewer would not.
    pub fn pictures(&self, title: &str) -> String {
        let halt = self.halt().map(|halt| format!("\n{halt}"));
        self.boards(title) + &halt.unwrap_or_default()
    }

    pub(crate) fn report(&self, title: &str) -> String {
        let reason = self.what_happened(self.view(REPORT_VIEW));
        let lines = self.printed_lines();
        let prints = match lines.len() {
            0 => String::new(),
            1..=REPORT_PRINTS => "\nYour prints for this board:\n".into(),
            _ => "\nYour first prints for this board:\n".into(),
        };
        let quote = |line: &String| format!("  | {}\n", clipped(line, WIDTH - 4));
        let filled = lines.iter().filter(|line| !line.trim().is_empty());
        let quoted: String = filled.take(REPORT_PRINTS).map(quote).collect();
        format!("{}\n{reason}\n{prints}{quoted}", self.boards(title))
    }

    fn boards(&self, title: &str) -> String {
        let window = self.view(REPORT_VIEW);
        let panels = self.panels(window, &|cell| Some(cell) == self.focus(), false);
        let input = wrap(&format!("{title}: {}", self.input()), WIDTH);
        format!("{input}\n\n{panels}")
    }

    /// What the answer printed, with a bar before each line.
    pub fn prints(&self) -> String {
        let lines = self.printed_lines();
        let quote =
            |line: &String| format!("  | {}", clipped(line, 1000)).trim_end().to_owned() + "\n";
        let mut text: String = lines.iter().take(TRACE_PRINTS).map(quote).collect();
        // Past this much, the middle of what was printed has been dropped.
        if lines.len() > TRACE_PRINTS || self.prints.len() > 1 << 16 {
            text += "The rest of the prints are not shown.\n";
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
        let window = self.view(TRACE_VIEW);
        let wrong = self.trial.wrong_cells();
        text += &self.panels(window, &|cell| wrong.contains(cell), true);
        if self.is_right() {
            return text + "\nYours is right.";
        }
        if let count @ 1.. = wrong.cells().len() as u128 {
            text += &format!("\nYours has {}, in brackets.", counted(count, "wrong cell"));
        }
        text + "\n" + &self.what_happened(window)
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
    pub(super) fn focus(&self) -> Option<Cell> {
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
        let wrong = self.trial.wrong_cells();
        let unseen = wrong.iter().filter(|&cell| !window.contains(cell));
        let mut text = side_by_side(&panels);
        if let count @ 1.. = unseen.count() as u128 {
            let unseen = counted(count, "wrong cell");
            text += &format!("The pictures are cut, and leave out {unseen}.\n");
        }
        text
    }

    /// All of the board where that fits, or else the part around the trouble.
    fn view(&self, (rows, cols): (i64, i64)) -> Window {
        let (case, focus) = (self.case(), self.focus());
        let wrong = self.trial.wrong_cells();
        let shown = self.expected().iter().chain(wrong.iter());
        let all = shown.map(Window::at).fold(case.extent(), Window::union);
        let (row, col) = focus.or(case.live.iter().next()).unwrap_or_default();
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
