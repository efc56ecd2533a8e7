//! The stream rung at full stretch: one step for each generation, each reading
//! the rows of the one before, with the board never in memory.

use std::cell::Cell;
use std::time::{Duration, Instant};
use std::{io, iter};

use anyhow::Result;

use crate::references;

/// The most generations. Each link takes stack, and a window of its own.
pub(crate) const LONGEST: u64 = 1000;

type Row = io::Result<Vec<u8>>;
type Rows<'a> = Box<dyn Iterator<Item = Row> + 'a>;

/// Hands each final row to `write`. Gives the population and the time spent
/// stepping, without the reading or the writing.
pub(crate) fn run(
    rows: impl Iterator<Item = Row>,
    generations: u64,
    mut write: impl FnMut(&[u8]) -> io::Result<()>,
) -> Result<(u128, Duration)> {
    let (reading, producing) = (Cell::default(), Cell::default());
    let link = |rows, _| Box::new(references::stream::step(rows)) as Rows;
    let mut population = 0;
    for row in timed(
        (0..generations).fold(timed(rows, &reading), link),
        &producing,
    ) {
        let row = row?;
        write(&row)?;
        population += u128::from(row.iter().map(|&cell| u64::from(cell)).sum::<u64>());
    }
    Ok((population, producing.get().saturating_sub(reading.get())))
}

/// Adds the time spent waiting for each row to `total`.
fn timed<'a>(mut rows: impl Iterator<Item = Row> + 'a, total: &'a Cell<Duration>) -> Rows<'a> {
    Box::new(iter::from_fn(move || {
        let started = Instant::now();
        let row = rows.next();
        total.set(total.get() + started.elapsed());
        row
    }))
}
