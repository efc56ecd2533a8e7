//! `kata run --rung stream`, on rows of 0 and 1: straight from the input to the
//! output.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use fixtures::Edges;
use fixtures::draw::counted;
use formats::{Format, Rows};

use super::args::RunArgs;
use super::output::{Destination, Summary};
use crate::engine::approaches::STREAM;
use crate::engine::chain;
use crate::terminal::{self, progress};

/// Whether nothing that was asked for needs the whole board.
pub(super) fn suits(args: &RunArgs, destination: &Destination, generations: u64) -> bool {
    args.rung == Some(&STREAM)
        && destination
            .format
            .is_none_or(|format| format == Format::Grid)
        && generations <= chain::LONGEST
        && !(args.until_repeat || args.animate || args.json && destination.takes_standard_output())
}

pub(super) fn run(
    rows: Rows,
    generations: u64,
    args: &RunArgs,
    destination: &Destination,
) -> Result<()> {
    // Rows that go to the terminal are their own sign of progress.
    let unseen = args.json || args.output.is_some() || !terminal::shows_output();
    let started = Instant::now();
    let mut spinner = None;
    let mut report = |written| {
        if unseen && started.elapsed().as_secs() > 0 {
            let spinner = spinner.get_or_insert_with(|| progress::spinner(""));
            spinner.set_message(counted(written, "row"));
        }
    };
    let write = |out: &mut dyn Write| chain::run(rows, generations, out, &mut report);
    let (population, stepping) = if args.json && !destination.asked_for {
        write(&mut io::sink())?
    } else {
        destination.write(write)?
    };
    drop(spinner);
    if !args.json {
        return Ok(());
    }
    terminal::print_json(&Summary {
        rung: STREAM.name,
        edges: Edges::Dead.name(),
        generation: generations,
        population,
        seconds: stepping.as_secs_f64(),
        repeat: None,
        board: None,
    })
}
