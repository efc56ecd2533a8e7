//! One failed trial, drawn and put into words.
//!
//! ```text
//! input     expected    yours
//! # # #      .[#].       .[.].
//! ```

use fixtures::draw::{Panel, WIDTH, counted, grouped, side_by_side, symbol, wrap};
use fixtures::{Cell, Edges, Pattern, Window, oracle};

use crate::harness::{MEMORY_CAP, STACK_SIZE};
use crate::trial::{Fatal, Outcome, Returned, Trial};
use crate::{Case, Contract};

/// The most of a board that is drawn.
const VIEW: (i64, i64) = (5, 10);
const PRINTED_LINES: usize = 4;

pub(crate) fn evidence(contract: Contract, trial: &Trial, prints: &str) -> String {
    let case = &trial.case;
    let wrong = trial.wrong_cells().cells().first().copied();
    let window = view(trial, wrong);
    let draw = |title: &str, live: &Pattern, markers: &[(Cell, i64)]| {
        let entry = |cell| match markers.iter().find(|marker| marker.0 == cell) {
            Some(&(_, value)) => symbol(value),
            None if !live.contains(cell) && !case.is_on_board(cell) => String::new(),
            None => symbol(live.contains(cell).into()),
        };
        Panel::new(format!(" {title}"), picture(window, wrong, entry))
    };
    let mut panels = vec![draw("input", &case.live, &[])];
    if case.broken_row.is_none() {
        panels.push(draw("expected", &trial.expected, &[]));
        panels.extend(
            trial
                .returned()
                .map(|got| draw("yours", &got.live, &got.markers)),
        );
    }

    let mut facts = what_happened(contract, trial, wrong);
    let whole = case.extent();
    if case.size.is_none() || window.union(whole) != window || window != whole && wrong.is_some() {
        facts += &format!(" The pictures start at {:?}.", (window.top, window.left));
    }
    format!(
        "{}\n\n{}\n{}\n{}",
        wrap(&describe(contract, case), WIDTH),
        side_by_side(&panels),
        wrap(&facts, WIDTH),
        capped(prints),
    )
}

/// The input, in a form that can be pasted where it is small enough.
fn describe(contract: Contract, case: &Case) -> String {
    let cells = case.live.cells();
    let live = match cells.len() {
        0 => "no live cells".into(),
        1..=12 => format!("{cells:?}")
            .replace(['[', ']'], "")
            .replace(", ", ",")
            .replace("),", "), "),
        many => counted(many as u128, "live cell"),
    };
    let mut text = match case.size {
        Some(_) if case.area() <= 25 => case.live.view(case.extent()).brackets(),
        Some((rows, cols)) => format!(
            "{} x {} with {live}",
            grouped(rows as u128),
            grouped(cols as u128)
        ),
        None => live,
    };
    if contract == Contract::Parallel {
        text += &format!(", for {}", counted(case.workers as u128, "worker"));
    }
    if let Some(row) = case.broken_row {
        text += &format!(", with a read error in place of row {row}");
    }
    if case.generations > 1 {
        text += &format!(", through {} chained steps", case.generations);
    }
    format!("Smallest failing board: {text}")
}

fn what_happened(contract: Contract, trial: &Trial, wrong: Option<Cell>) -> String {
    match (&trial.outcome, trial.case.broken_row) {
        (Outcome::Panic { place, message }, _) => {
            // A place inside the standard library would only mislead.
            let own = !place.is_empty() && !is_in_std(place);
            let at = if own {
                format!(" at {place}")
            } else {
                String::new()
            };
            format!("Yours panicked{at}: {message}.")
        }
        (Outcome::Fatal(fatal), _) => match fatal {
            Fatal::Timeout(limit) => format!("Yours was still running after {limit:?}."),
            Fatal::OutOfMemory => format!("Yours asked for over {} MiB.", MEMORY_CAP >> 20),
            Fatal::StackOverflow => format!("Yours overflowed a {} MiB stack.", STACK_SIZE >> 20),
            Fatal::ReadInput => "Yours read standard input.".into(),
            Fatal::Exited(status) => format!("Yours ended the process ({status})."),
        },
        (Outcome::Error(_), Some(row)) => format!(
            "Reading row {row} failed, and yours gave row {} before its Err.",
            row.saturating_sub(1)
        ),
        (_, Some(row)) => format!("Reading row {row} failed, and yours gave no Err."),
        (Outcome::Reshaped(rows), _) => match trial.case.extent().rows() {
            wanted if *rows == wanted => "Yours has a row of another length.".into(),
            wanted if *rows > wanted => {
                format!("Yours has more than {}.", counted(wanted as u128, "row"))
            }
            wanted => format!("Yours has {}, not {wanted}.", counted(*rows as u128, "row")),
        },
        (Outcome::Error(_), _) => "Yours gave an Err, although every row was read.".into(),
        (Outcome::Done(got), _) => wrong
            .map(|cell| wrong_cell(contract, &trial.case, got, cell))
            .unwrap_or_default(),
    }
}

/// Toolchains differ in what comes before `library/`.
fn is_in_std(place: &str) -> bool {
    let place = place.replace('\\', "/");
    [
        "library/core/src/",
        "library/alloc/src/",
        "library/std/src/",
    ]
    .iter()
    .any(|folder| place.contains(folder))
}

fn wrong_cell(contract: Contract, case: &Case, got: &Returned, cell: Cell) -> String {
    if !case.is_on_board(cell) {
        return format!("Cell {cell:?} is off the board, and yours has it live.");
    }
    let yours = match got.markers.iter().find(|marker| marker.0 == cell) {
        Some((_, value)) => format!("holds {value}"),
        None if got.live.contains(cell) => "is live".into(),
        None => "is dead".into(),
    };
    if case.generations > 1 {
        return format!("In yours, cell {cell:?} {yours}.");
    }
    let neighbours = match case.size {
        // The judge's tori are at least 3 x 3, so the nine cells are distinct.
        Some((rows, cols)) if contract.edges() == Edges::Wrap => {
            let near =
                |one: i64, other: i64, len: usize| (one - other + 1).rem_euclid(len as i64) <= 2;
            let others = case.live.cells().iter().filter(|&&other| other != cell);
            others
                .filter(|other| near(other.0, cell.0, rows) && near(other.1, cell.1, cols))
                .count()
        }
        _ => oracle::live_neighbours(&case.live, cell),
    };
    let reasoning = oracle::reasoning(cell, case.live.contains(cell), neighbours);
    format!("{reasoning} In yours it {yours}.")
}

/// All of the board where that fits, or else the part around the trouble.
fn view(trial: &Trial, wrong: Option<Cell>) -> Window {
    let case = &trial.case;
    let all = trial
        .expected
        .cells()
        .iter()
        .copied()
        .chain(wrong)
        .map(Window::at)
        .fold(case.extent(), Window::union);
    let (row, col) = wrong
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
    let (top, bottom) = fit(all.top, all.bottom, row, VIEW.0);
    let (left, right) = fit(all.left, all.right, col, VIEW.1);
    Window {
        top,
        left,
        bottom,
        right,
    }
}

/// Brackets take the place of the spaces on either side of the marked cell.
fn picture(window: Window, marked: Option<Cell>, entry: impl Fn(Cell) -> String) -> String {
    let row_of = |row| (window.left..=window.right).map(move |col| (row, col));
    let rows = window.top..=window.bottom;
    let width = rows
        .clone()
        .flat_map(row_of)
        .map(|cell| entry(cell).len())
        .max()
        .unwrap_or(1);
    let mut text = String::new();
    for row in rows {
        let mut gap = ' ';
        for cell in row_of(row) {
            let is_marked = Some(cell) == marked;
            text += &format!(
                "{}{:>width$}",
                if is_marked { '[' } else { gap },
                entry(cell)
            );
            gap = if is_marked { ']' } else { ' ' };
        }
        text.extend([gap, '\n']);
    }
    text
}

fn capped(prints: &str) -> String {
    let runtime = |line: &&str| {
        line.contains("overflowed its stack") || line.starts_with("fatal runtime error")
    };
    let mut lines = prints
        .lines()
        .filter(|line| !line.trim().is_empty() && !runtime(line));
    let mut text = String::new();
    for line in lines.by_ref().take(PRINTED_LINES) {
        // Control characters stay text, and cannot drive the terminal.
        let plain = line.chars().map(|c| if c.is_control() { ' ' } else { c });
        text += &format!("  | {}\n", plain.take(WIDTH - 4).collect::<String>());
    }
    match (text.is_empty(), lines.next()) {
        (true, _) => text,
        (false, None) => format!("\nYour prints for this board:\n{text}"),
        (false, Some(_)) => format!("\nYour first prints for this board:\n{text}"),
    }
}
