//! Putting large grids to an answer, to see how its memory grows.

use std::io;
use std::time::Duration;

use super::memory::{self, Shapes, Usage};
use super::{Measured, statics};
use crate::contract::{Fatal, Trial, boards};
use crate::diagnosis::Finding;
use crate::process::{Asker, Mode, Record, Run, together};

/// How many fresh measurements it takes to fail an answer.
const MEASUREMENTS: usize = 3;

/// A run for each shape, and the memory if it could be measured. A run is three
/// tiny boards, a smaller one and a larger one.
type Seen<'a> = (Vec<Run>, Option<Usage<'a>>);

/// What is done besides asking those boards under the meter.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Nothing,
    /// The meter's own time and memory are never the learner's, so a call that does
    /// not finish under it is made again without it.
    Retry,
    /// A board with nearly every neighbourhood comes before the larger two, so that a
    /// cache of the rule is full by then and does not seem to grow.
    FillCaches,
}

pub(super) fn examine(asker: Asker<'_>, record: &mut Record) -> io::Result<Measured> {
    let (contract, limits) = (asker.contract, asker.limits());
    let mut measured = Measured::default();
    if contract.limits_memory() && limits.is_native {
        let runtime = asker.program.runtime.as_deref().and_then(statics::size);
        match statics::size(&asker.program.path) {
            Some(bytes) => {
                measured.finding = memory::in_statics(bytes.saturating_sub(runtime.unwrap_or(0)))
            }
            None => measured.unchecked = Some("Statics cannot be measured on this system.".into()),
        }
    }

    let (runs, usage) = match large_boards_first(asker, record)? {
        Some(seen) => seen,
        None => by_stages(asker, record, measured.finding.is_some())?,
    };
    let has_largest = runs[2].trials.get(4).is_some_and(Trial::is_right);
    measured.was_timed = has_largest && !record.cut_short && measured.finding.is_none();
    measured.growth = usage.as_ref().and_then(Usage::growth);
    if contract.limits_memory() {
        let on_the_heap = usage
            .as_ref()
            .and_then(|usage| usage.finding(record.prints));
        measured.finding = measured.finding.or(on_the_stack(&runs)).or(on_the_heap);
        if usage.is_none() {
            measured.unchecked = Some("Its memory could not be measured.".into());
        }
    }
    // Report a wrong board before too much memory.
    let is_wrong = |trial: &Trial| !trial.is_right() && trial.returned().is_some();
    if record.trials.iter().any(is_wrong) {
        measured.finding = None;
    }
    Ok(measured)
}

fn shapes(long: usize, side: usize) -> Shapes {
    [(3, long), (long, 3), (side, side)]
}

fn large_sizes(asker: Asker<'_>) -> [Shapes; 2] {
    let long = asker.limits().longest_side;
    let side = asker.limits().square_side;
    [shapes(long / 7, side * 3 / 10), shapes(long, side)]
}

/// Most answers get through the large boards at once. None for one that does
/// not, and nothing that was seen here is held against it.
fn large_boards_first<'a>(asker: Asker<'a>, record: &mut Record) -> io::Result<Option<Seen<'a>>> {
    if record.cut_short {
        return Ok(None);
    }
    let is_limited = asker.contract.limits_memory();
    let extra = if is_limited {
        Extra::Nothing
    } else {
        Extra::Retry
    };
    let runs = ask(asker, large_sizes(asker), extra)?;
    let usage = Usage::of(asker, &runs);
    let is_within = usage.as_ref().map_or(!is_limited, |usage| !usage.is_over());
    if !is_within || !runs.iter().flat_map(|run| &run.trials).all(Trial::is_right) {
        return Ok(None);
    }
    runs.iter().for_each(|run| record.add(run.clone()));
    Ok(Some((runs, usage)))
}

/// Modest boards come first. They make a better report, and an answer that
/// copies the board for each cell would never finish a large one.
fn by_stages<'a>(asker: Asker<'a>, record: &mut Record, has_failed: bool) -> io::Result<Seen<'a>> {
    let (modest, usage) = measure(asker, record, [shapes(120, 19), shapes(600, 42)])?;
    let is_over = usage.as_ref().is_some_and(Usage::is_over);
    let is_decided = is_over && !usage.as_ref().is_some_and(Usage::may_be_more);
    if has_failed || is_decided || !record.all_right() || record.cut_short {
        return Ok((modest, usage));
    }
    let patience = patience_for_large(asker, &modest);
    let (large, at_large) = measure(asker.waiting(patience), record, large_sizes(asker))?;
    // What the modest boards showed stands, if the large ones show nothing.
    Ok((large, at_large.or(usage.filter(|_| is_over))))
}

/// Measures once, and again for as long as the least that was seen is too much.
fn measure<'a>(asker: Asker<'a>, record: &mut Record, sizes: [Shapes; 2]) -> io::Result<Seen<'a>> {
    let usage_again = |extra| ask(asker, sizes, extra).map(|runs| Usage::of(asker, &runs));
    let runs = ask(asker, sizes, Extra::Retry)?;
    runs.iter().for_each(|run| record.add(run.clone()));

    let mut usage = Usage::of(asker, &runs);
    for _ in 1..MEASUREMENTS {
        if let Some(so_far) = usage.take_if(|usage| usage.is_over()) {
            let again = usage_again(Extra::Nothing)?;
            usage = again.map(|again| so_far.least(&again));
        }
    }
    if usage.as_ref().is_some_and(Usage::may_be_a_cache) {
        let filled = usage_again(Extra::FillCaches)?;
        usage = filled.filter(|filled| !filled.is_over()).or(usage);
    }
    Ok((runs, usage))
}

/// Gives each shape a process, or a buffer kept from another would go uncounted.
fn ask(asker: Asker<'_>, sizes: [Shapes; 2], extra: Extra) -> io::Result<Vec<Run>> {
    let contract = asker.contract;
    let stack = contract.limits_memory().then_some(memory::CEILING);
    together(0..3, |shape| {
        let tiny = [((3, 4), 45), ((3, 4), 45), ((4, 3), 100)];
        // The largest boards are emptier, since each live cell travels as text.
        let percent = |(rows, cols)| if rows * cols > 100_000 { 12 } else { 35 };
        let rest = sizes.map(|shapes| (shapes[shape], percent(shapes[shape])));
        let soup = |(size, percent)| boards::soup(contract, size, percent);
        let varied = (extra == Extra::FillCaches).then_some(((48, 48), 50));
        let mut cases: Vec<_> = tiny
            .into_iter()
            .chain(varied)
            .chain(rest)
            .map(soup)
            .collect();
        let mut run = asker.ask(cases.clone(), Mode::Measure { stack })?;

        let was_stopped = |trial: &Trial| trial.halted() && !trial.ended_by(&Fatal::StackOverflow);
        if extra == Extra::Retry
            && let Some(stopped) = run.trials.iter().position(was_stopped)
        {
            run.trials.truncate(stopped);
            run.trials
                .extend(asker.ask(cases.split_off(stopped), Mode::Plain)?.trials);
        }
        if varied.is_some() && run.trials.get(tiny.len()).is_some_and(Trial::is_right) {
            run.trials.remove(tiny.len());
        }
        Ok(run)
    })
}

fn on_the_stack(runs: &[Run]) -> Option<Finding> {
    let mut trials = runs.iter().flat_map(|run| &run.trials);
    trials
        .find(|trial| trial.ended_by(&Fatal::StackOverflow))
        .map(memory::on_the_stack)
}

/// Time is judged by its growth, so a slow answer or machine gets longer.
fn patience_for_large(asker: Asker<'_>, modest: &[Run]) -> Duration {
    let limits = asker.limits();
    let usual = limits.large_board;
    let cells = limits.square_side.pow(2).max(3 * limits.longest_side);
    let for_a_cell = modest.iter().filter_map(|run| {
        let trial = run.trials.get(3)?;
        Some(trial.returned()?.time / trial.case.area() as u32)
    });
    let if_linear = for_a_cell.min().unwrap_or_default() * cells as u32;
    (if_linear * 3).clamp(usual, usual * 3)
}
