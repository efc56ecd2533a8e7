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

/// Each shape's trials: three tiny boards, a smaller one and a larger one.
type Series = Vec<Vec<Trial>>;

pub(super) fn examine(asker: Asker<'_>, record: &mut Record) -> io::Result<Measured> {
    let (contract, limits) = (asker.contract, asker.limits());
    let mut measured = Measured {
        claim: memory::claim(contract.allowance()),
        ..Measured::default()
    };
    if contract.limits_memory() && limits.is_native {
        let runtime = asker.program.runtime.as_deref().and_then(statics::size);
        match statics::size(&asker.program.path) {
            Some(bytes) => {
                measured.finding = memory::in_statics(bytes.saturating_sub(runtime.unwrap_or(0)))
            }
            None => measured.caveat = Some("Statics are not measured on this system."),
        }
    }

    // Modest boards come first: an answer that copies the board for each cell
    // would never finish a large one.
    let (mut series, mut usage) =
        measure(asker, record, [shapes(120, 19), shapes(600, 42)], false)?;
    let is_over = usage.as_ref().is_some_and(Usage::is_over);
    let is_decided = is_over && !usage.as_ref().is_some_and(Usage::may_be_more);
    if measured.finding.is_none() && !is_decided && record.all_right() && !record.cut_short {
        let (long, side) = (limits.longest_side, limits.square_side);
        let sizes = [shapes(long / 7, side * 3 / 10), shapes(long, side)];
        let patience = patience_for_large(limits.large_board, &series, side * side);
        let (large, at_large) = measure(asker.waiting(patience), record, sizes, true)?;
        // What the modest boards showed stands, if the large ones show nothing.
        if at_large.is_some() || !is_over {
            usage = at_large;
        }
        series = large;
        time_the_squares(&series[2], &mut measured);
    }

    measured.growth = usage.as_ref().and_then(Usage::growth);
    if contract.limits_memory() {
        let on_the_heap = usage
            .as_ref()
            .and_then(|usage| usage.finding(record.prints));
        measured.finding = measured.finding.or(on_the_stack(&series)).or(on_the_heap);
        if usage.is_none() {
            measured.unchecked = Some("Its memory could not be measured.".into());
        }
    }
    // A wrong board is the more pressing news.
    let is_wrong = |trial: &Trial| !trial.is_right() && trial.returned().is_some();
    if record.trials.iter().any(is_wrong) {
        measured.finding = None;
    }
    Ok(measured)
}

fn shapes(long: usize, side: usize) -> Shapes {
    [(3, long), (long, 3), (side, side)]
}

/// Measures once, and again for as long as the least that was seen is too much.
fn measure<'a>(
    asker: Asker<'a>,
    record: &mut Record,
    sizes: [Shapes; 2],
    is_large: bool,
) -> io::Result<(Series, Option<Usage<'a>>)> {
    let trials = |runs: &[Run]| -> Series { runs.iter().map(|run| run.trials.clone()).collect() };
    let runs = ask(asker, sizes)?;
    let series = trials(&runs);
    runs.into_iter().for_each(|run| record.add(run));

    let mut usage = Usage::of(asker, &series, is_large);
    for _ in 1..MEASUREMENTS {
        if let Some(so_far) = usage.take_if(|usage| usage.is_over()) {
            let again = Usage::of(asker, &trials(&ask(asker, sizes)?), is_large);
            usage = again.map(|again| so_far.least(&again));
        }
    }
    Ok((series, usage))
}

/// Gives each shape a process, or a buffer kept from another would go uncounted.
fn ask(asker: Asker<'_>, sizes: [Shapes; 2]) -> io::Result<Vec<Run>> {
    let contract = asker.contract;
    let stack = contract.limits_memory().then_some(memory::CEILING);
    together(0..3, |shape| {
        let tiny = [((3, 4), 45), ((3, 4), 45), ((4, 3), 100)];
        // The largest boards are emptier, since each live cell travels as text.
        let percent = |(rows, cols)| if rows * cols > 100_000 { 12 } else { 35 };
        let rest = sizes.map(|shapes| (shapes[shape], percent(shapes[shape])));
        let soup = |(size, percent)| boards::soup(contract, size, percent);
        let mut cases: Vec<_> = tiny.into_iter().chain(rest).map(soup).collect();
        let mut run = asker.ask(cases.clone(), Mode::Measure { stack })?;

        // The meter's own time and memory are never the learner's, so a call
        // that does not finish under it is made again without it.
        let was_stopped = |trial: &Trial| trial.halted() && !trial.ended_by(&Fatal::StackOverflow);
        if let Some(stopped) = run.trials.iter().position(was_stopped) {
            run.trials.truncate(stopped);
            run.trials
                .extend(asker.ask(cases.split_off(stopped), Mode::Plain)?.trials);
        }
        Ok(run)
    })
}

fn on_the_stack(series: &Series) -> Option<Finding> {
    let mut trials = series.iter().flatten();
    trials
        .find(|trial| trial.ended_by(&Fatal::StackOverflow))
        .map(memory::on_the_stack)
}

fn time_the_squares(squares: &[Trial], measured: &mut Measured) {
    if let [_, _, _, smaller, larger] = squares
        && let (Some(before), Some(after)) = (smaller.returned(), larger.returned())
    {
        measured.benchmark = Some((smaller.case.clone(), before.cost()));
        measured.timings = Some([
            (smaller.case.area(), before.time),
            (larger.case.area(), after.time),
        ]);
    }
}

/// Time is judged by its growth, so a slow answer or machine gets longer.
fn patience_for_large(usual: Duration, modest: &Series, cells: usize) -> Duration {
    let for_a_cell = modest.iter().filter_map(|trials| {
        let trial = trials.get(3)?;
        Some(trial.returned()?.time / trial.case.area() as u32)
    });
    let if_linear = for_a_cell.min().unwrap_or_default() * cells as u32;
    (if_linear * 3).clamp(usual, usual * 3)
}
