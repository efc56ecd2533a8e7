//! Whether a set answer's time follows its live cells. With 32 times as many,
//! the time for each cell should stay about the same; a quadratic answer's
//! grows up to 32 times. A ratio holds on any machine, fast or slow.

use std::io;
use std::time::Duration;

use fixtures::draw::{grouped, time};

use super::Measured;
use crate::diagnosis::Finding;
use crate::examination::Record;
use crate::examiner::{Examiner, Mode};
use crate::trial::{Fatal, Outcome, Trial};
use crate::{Case, Diagnosis, boards};

const SCALE: usize = 32;
/// A growth above this earns another look, at twice the size.
const DOUBTFUL: f64 = 2.2;
const LARGEST_STRETCH: usize = 4;
/// Caches and a logarithm together stay well below this.
const DAMNING: f64 = 8.0;
/// A busy machine can spoil one round, so it takes this many to fail.
const STRIKES: usize = 3;

pub(super) fn examine(examiner: Examiner<'_>, record: &mut Record) -> io::Result<Measured> {
    let (rows, cols) = examiner.limits().crowd;
    let soup = |rows| boards::soup(examiner.contract, (rows, cols), 35);
    let cells = |case: &Case| case.live.cells().len() as u128;
    let examiner = examiner.waiting(examiner.limits().large_board);
    let (few, mut measured) = (soup(rows / SCALE), Measured::default());
    let (mut stretch, mut strikes) = (1, 0);
    for round in 0.. {
        // The first round is cheap. In the others, the small calls together
        // take as long as the large one, so that a busy machine slows both.
        let (calls, in_a_row) = if round == 0 {
            (8, 1)
        } else {
            (2 * SCALE, SCALE)
        };
        let many = soup(rows * stretch);
        let cases = [vec![few.clone(); calls], vec![many.clone()]].concat();
        let mut run = examiner.ask(cases, Mode::Plain)?;
        let smaller = best_mean(&run.trials[..run.trials.len().min(calls)], in_a_row);
        let last = run.trials.get(calls).map(|trial| trial.outcome.clone());
        let is_right = run.trials.iter().all(Trial::is_right);
        if round == 0 || !is_right {
            run.trials
                .dedup_by(|one, other| one.is_right() && one.case.area() == other.case.area());
            record.add(run);
        }
        let (larger, over) = match last {
            Some(Outcome::Fatal(Fatal::Timeout(limit))) => (limit, "over "),
            Some(Outcome::Done(got)) if is_right => {
                measured.benchmark.get_or_insert((many.clone(), got.cost()));
                (got.time, "")
            }
            _ => break,
        };
        let [few, many] = [&few, &many].map(cells);
        measured.timings = Some([(few, smaller), (many, larger)]);
        let growth = larger.div_duration_f64(smaller) * few as f64 / many as f64;
        strikes += usize::from(growth > DAMNING);
        if growth > DAMNING && (strikes == STRIKES || !is_right) {
            let (few, many, smaller, larger) =
                (grouped(few), grouped(many), time(smaller), time(larger));
            let evidence =
                format!("{few} live cells took {smaller}, and {many} took {over}{larger}");
            measured.finding = Some(quadratic(&evidence));
            break;
        }
        match growth {
            _ if growth > DAMNING => {}
            _ if growth > DOUBTFUL && stretch < LARGEST_STRETCH && is_right => stretch *= 2,
            _ => break,
        }
    }
    Ok(measured)
}

/// The mean time of the quickest stretch of so many calls in a row.
fn best_mean(trials: &[Trial], in_a_row: usize) -> Duration {
    let total = |trials: &[Trial]| {
        trials
            .iter()
            .filter_map(Trial::returned)
            .map(|got| got.time)
            .sum::<Duration>()
    };
    trials
        .chunks_exact(in_a_row)
        .map(total)
        .min()
        .unwrap_or_default()
        / in_a_row as u32
}

fn quadratic(evidence: &str) -> Finding {
    Finding::new(
        Diagnosis::Quadratic,
        format!(
            "The boards are right, but the time grows much faster than the live cells: {evidence}."
        ),
        "Is a list searched, or the set copied or walked, once for each cell?",
    )
}
