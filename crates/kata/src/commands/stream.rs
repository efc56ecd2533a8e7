//! `kata run --rung stream`, on rows of 0 and 1: from the input, through a
//! chain of steps, to the output, with the board never in memory.

use std::cell::Cell;
use std::io::{self, Write};
use std::iter;
use std::time::{Duration, Instant};

use anyhow::Result;
use fixtures::Edges;
use fixtures::draw::counted;
use formats::{Format, Rows};

use super::output::Destination;
use super::run::Summary;
use crate::cli::RunArgs;
use crate::console;

/// Each link of the chain takes stack, and a window of its own.
const LONGEST_CHAIN: u64 = 1000;

type Stream<'a> = Box<dyn Iterator<Item = io::Result<Vec<u8>>> + 'a>;

/// Whether nothing that was asked for needs the whole board.
pub(super) fn suits(args: &RunArgs, destination: &Destination, generations: u64) -> bool {
    args.rung.is_some_and(|rung| rung.name == "stream")
        && destination
            .format
            .is_none_or(|format| format == Format::Grid)
        && generations <= LONGEST_CHAIN
        && !(args.until_repeat || args.animate || args.json && destination.takes_standard_output())
}

pub(super) fn run(
    rows: Rows,
    generations: u64,
    args: &RunArgs,
    destination: &Destination,
) -> Result<()> {
    let (reading, producing) = (Cell::default(), Cell::default());
    let link = |rows, _| Box::new(stream::reference::step(rows)) as Stream;
    let chain = timed(
        (0..generations).fold(timed(rows, &reading), link),
        &producing,
    );

    let drain = |mut out: &mut dyn Write| {
        let (mut population, mut spinner, started) = (0, None, Instant::now());
        for (written, row) in (1..).zip(chain) {
            let row = row?;
            formats::write_row(&mut out, &row)?;
            population += u128::from(row.iter().map(|&cell| u64::from(cell)).sum::<u64>());
            // Rows that go to the terminal are their own sign of progress.
            if written % 256 == 0
                && started.elapsed().as_secs() > 0
                && (args.json || args.output.is_some())
            {
                spinner
                    .get_or_insert_with(|| console::spinner(""))
                    .set_message(counted(written, "row"));
            }
        }
        Ok(population)
    };
    let population = if args.json && !destination.was_asked_for() {
        drain(&mut io::sink())?
    } else {
        destination.write(drain)?
    };
    if args.json {
        let stepping = producing.get().saturating_sub(reading.get());
        console::json(&Summary {
            rung: "stream",
            edges: Edges::Dead.name(),
            generation: generations,
            population,
            seconds: stepping.as_secs_f64(),
            repeat: None,
            board: None,
        })?;
    }
    Ok(())
}

/// Adds the time spent waiting for each row to `total`.
fn timed<'a>(
    mut rows: impl Iterator<Item = io::Result<Vec<u8>>> + 'a,
    total: &'a Cell<Duration>,
) -> Stream<'a> {
    Box::new(iter::from_fn(move || {
        let started = Instant::now();
        let row = rows.next();
        total.set(total.get() + started.elapsed());
        row
    }))
}
