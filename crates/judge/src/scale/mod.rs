//! What only large boards show: how memory and time grow, and whether threads
//! run together.

mod memory;
mod speed;
mod statics;
mod threads;

pub use memory::Growth;

use std::io;
use std::time::Duration;

use crate::contract::Allowance;
use crate::diagnosis::Finding;
use crate::examination::Record;
use crate::examiner::{Examiner, Mode, together};
use crate::trial::{Fatal, Trial};
use crate::{Case, Cost, Parameter, boards};
use memory::Usage;

#[derive(Clone, Debug, Default)]
pub(crate) struct Measured {
    /// What is wrong with an answer whose boards are all right.
    pub(crate) finding: Option<Finding>,
    /// What a complete pass may say, to follow "Right on all boards".
    pub(crate) claim: &'static str,
    /// Why the rung's constraint could not be checked.
    pub(crate) unchecked: Option<String>,
    pub(crate) caveat: Option<&'static str>,
    pub(crate) growth: Option<Growth>,
    pub(crate) benchmark: Option<(Case, Cost)>,
    /// The cells and the time of a smaller board, and of the largest.
    pub(crate) timings: Option<[(u128, Duration); 2]>,
}

/// A wide, a tall and a square board, as `(rows, cols)`.
type Shapes = [(usize, usize); 3];

/// Each shape's trials, from tiny boards up.
type Series = Vec<Vec<Trial>>;

/// How many tiny boards begin a series.
const TINY: usize = 3;

pub(crate) fn examine(examiner: Examiner<'_>, record: &mut Record) -> io::Result<Measured> {
    if examiner.contract.steps_a_set() {
        return speed::examine(examiner, record);
    }
    let mut measured = grids(examiner, record)?;
    if examiner.contract.takes(Parameter::Workers) && record.all_right() && !record.cut_short {
        threads::examine(examiner, &mut measured)?;
    }
    Ok(measured)
}

fn grids(examiner: Examiner<'_>, record: &mut Record) -> io::Result<Measured> {
    let (allowance, limits) = (examiner.contract.allowance(), examiner.limits());
    let shapes = |long, side| [(3, long), (long, 3), (side, side)];
    let (long, side) = (limits.longest_side, limits.square_side);
    let is_bounded = allowance != Allowance::Unlimited;
    let mut measured = Measured {
        claim: memory::claim(allowance),
        ..Measured::default()
    };
    if is_bounded && limits.is_native {
        let runtime = examiner.program.runtime.as_deref().and_then(statics::size);
        match statics::size(&examiner.program.path) {
            Some(bytes) => {
                measured.finding = memory::in_statics(bytes.saturating_sub(runtime.unwrap_or(0)))
            }
            None => measured.caveat = Some("Statics are not measured on this system."),
        }
    }

    // Modest boards come first: an answer that copies the board for each cell
    // would never finish a large one.
    let mut series = ask(examiner, record, [shapes(120, 19), shapes(600, 42)])?;
    let convict = |series: &Series, is_large, prints| {
        let overflowed = series
            .iter()
            .flatten()
            .find(|trial| trial.ended_by(&Fatal::StackOverflow));
        let on_the_stack = overflowed.filter(|_| is_bounded).map(memory::on_the_stack);
        on_the_stack.or_else(|| Usage::of(examiner, series, is_large)?.finding(prints))
    };
    measured.finding = measured.finding.or(convict(&series, false, record.prints));
    let is_large = measured.finding.is_none() && record.all_right() && !record.cut_short;
    if is_large {
        let patience = patience_for_large(limits.large_board, &series, side * side);
        let sizes = [shapes(long / 7, side * 3 / 10), shapes(long, side)];
        series = ask(examiner.waiting(patience), record, sizes)?;
        measured.finding = convict(&series, true, record.prints);
    }
    // A wrong board is the more pressing news.
    if record
        .trials
        .iter()
        .any(|trial| !trial.is_right() && trial.returned().is_some())
    {
        measured.finding = None;
    }

    let usage = Usage::of(examiner, &series, is_large);
    if usage.is_none() && is_bounded {
        measured.unchecked = Some("Its memory could not be measured.".into());
    }
    measured.growth = usage.and_then(|usage| usage.growth());
    if let [.., smaller, largest] = &series[2][..]
        && let (Some(before), Some(after)) = (smaller.returned(), largest.returned())
        && is_large
        && !record.cut_short
    {
        measured.benchmark = Some((smaller.case.clone(), before.cost()));
        measured.timings = Some([
            (smaller.case.area(), before.time),
            (largest.case.area(), after.time),
        ]);
    }
    Ok(measured)
}

/// Gives each shape a process, or a buffer kept from another would go uncounted.
fn ask(examiner: Examiner<'_>, record: &mut Record, sizes: [Shapes; 2]) -> io::Result<Series> {
    let contract = examiner.contract;
    let stack = (contract.allowance() != Allowance::Unlimited).then_some(memory::CEILING);
    let runs = together(0..3, |shape| {
        let tiny: [_; TINY] = [((3, 4), 45), ((3, 4), 45), ((4, 3), 100)];
        // The largest boards are emptier, since each live cell travels as text.
        let percent = |(rows, cols)| if rows * cols > 100_000 { 12 } else { 35 };
        let rest = sizes.map(|shapes| (shapes[shape], percent(shapes[shape])));
        let soup = |(size, percent)| boards::soup(contract, size, percent);
        let cases = tiny.into_iter().chain(rest).map(soup).collect();
        examiner.ask(cases, Mode::Measure { stack })
    })?;
    let series = runs.iter().map(|run| run.trials.clone()).collect();
    runs.into_iter().for_each(|run| record.add(run));
    Ok(series)
}

/// Time is judged by its growth, so a slow answer or machine gets longer.
fn patience_for_large(usual: Duration, modest: &Series, cells: usize) -> Duration {
    let for_a_cell = modest.iter().filter_map(|trials| {
        let trial = trials.get(TINY)?;
        Some(trial.returned()?.time / trial.case.area() as u32)
    });
    let if_linear = for_a_cell.min().unwrap_or_default() * cells as u32;
    (if_linear * 3).clamp(usual, usual * 3)
}
