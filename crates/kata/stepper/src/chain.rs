//! The stream rung over many generations: one step for each generation, each reading
//! the rows of the one before, with the board never in memory.

use std::cell::Cell;
use std::io::{BufWriter, Write};
use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;
use formats::Rows;

use crate::references;

/// The most generations. Each one takes stack, and a window of its own.
pub const LONGEST: u64 = 1000;

/// Writes each final row to `out`, and now and then tells `progress` how many.
/// Gives the population and the time spent stepping, without the reading or
/// the writing.
pub fn run(
    rows: Rows,
    generations: u64,
    out: &mut dyn Write,
    progress: &mut dyn FnMut(u128),
) -> Result<(u128, Duration)> {
    let (reading, producing) = (Cell::default(), Cell::default());
    let mut rows = timed(rows, &reading);
    for _ in 0..generations {
        rows = Box::new(references::stream::step(rows));
    }
    let mut out = BufWriter::with_capacity(1 << 17, out);
    let mut population = 0;
    for (written, row) in (1..).zip(timed(rows, &producing)) {
        let row = row?;
        formats::write_row(&mut out, &row)?;
        population += u128::from(row.iter().map(|&cell| u64::from(cell)).sum::<u64>());
        if written % 256 == 0 {
            progress(written);
        }
    }
    out.flush()?;
    Ok((population, producing.get().saturating_sub(reading.get())))
}

/// Adds the time spent waiting for each row to `total`.
fn timed<'a>(mut rows: Rows<'a>, total: &'a Cell<Duration>) -> Rows<'a> {
    Box::new(iter::from_fn(move || {
        let started = Instant::now();
        let row = rows.next();
        total.set(total.get() + started.elapsed());
        row
    }))
}
