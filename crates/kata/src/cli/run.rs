//! `kata run`: read a board, step it, and give the result.

use std::time::Duration;

use anyhow::{Result, bail};
use fixtures::Edges;
use fixtures::draw::counted;
use formats::{Board, Document, Opened};

use super::args::RunArgs;
use super::output::{Destination, Summary};
use super::{animate, input, stream};
use crate::engine::boards::{self, MARGIN};
use crate::engine::repeat::{self, Search};
use crate::engine::{self, Engine, Loaded, choose, cycle, stepping};
use crate::terminal::{self, progress};

/// Where `--until-repeat` gives up, unless told otherwise.
const LONGEST_SEARCH: u64 = 10_000;
/// From here on, watching for a cycle is worth its cost.
const LONG_RUN: u64 = 10_000;

pub(crate) fn run(args: &RunArgs) -> Result<()> {
    if let (Some(rung), Some(edges)) = (args.rung, args.edges)
        && !rung.edges.contains(&edges)
    {
        let own: Vec<_> = rung.edges.iter().map(|edges| edges.name()).collect();
        bail!(
            "--rung {} conflicts with --edges {}: its edges are {}",
            rung.name,
            edges.name(),
            own.join(" or ")
        );
    }
    let generations = args.generations.unwrap_or(match args {
        RunArgs {
            until_repeat: true, ..
        } => LONGEST_SEARCH,
        RunArgs { animate: true, .. } => u64::MAX,
        _ => 1,
    });
    let destination = Destination::of(args)?;
    let Document { format, board } = match stream::suits(args, &destination, generations) {
        false => input::read(&args.board, args.from)?,
        true => match input::read_rows(&args.board, args.from)? {
            Opened::Rows(rows) => return stream::run(rows, generations, args, &destination),
            Opened::Whole(document) => document,
        },
    };

    let wanted = args.edges.unwrap_or(boards::edges(&board));
    let edges = args.rung.map_or(wanted, |rung| rung.edges_for(wanted));
    let board = framed(board, edges)?;
    let rung = args
        .rung
        .map_or_else(|| choose::choose(&board, generations), Ok)?;
    let threads = args.threads.unwrap_or_else(engine::cores);
    let load = |board| choose::load(rung, board, generations, threads);
    let mut engine = load(board)?;
    let ended = step(&mut engine, &load, generations, edges, args)?;
    if engine.reached_the_end() {
        terminal::print_note(
            "note: the pattern reached the edge of the i64 range; cells past it are dead",
        );
    }

    if engine.leaps() && engine.extent().is_err() {
        terminal::print_note(
            "note: the pattern has left the i64 range; hashlife still counts those cells",
        );
    }
    if args.until_repeat {
        announce(&ended, args, &destination)?;
    }
    // These modes have a result of their own, so the board has to be asked for.
    let only_if_asked = args.json || args.until_repeat || args.animate;
    let mut board = None;
    if destination.asked_for || !only_if_asked {
        board = destination.deliver(&*engine, ended.generation, format)?;
    }
    if !args.json {
        return Ok(());
    }
    terminal::print_json(&Summary {
        rung: rung.name,
        edges: edges.name(),
        generation: ended.generation,
        population: engine.population()?,
        seconds: ended.stepping.as_secs_f64(),
        repeat: ended.repeat,
        board,
    })
}

fn framed(board: Board, edges: Edges) -> Result<Board> {
    let was_infinite = boards::bounds(&board).is_none();
    let board = boards::with_edges(board, edges, MARGIN)?;
    if let Some(bounds) = boards::bounds(&board).filter(|_| was_infinite) {
        let size = boards::size(boards::window(bounds));
        terminal::print_note(format!(
            "note: the board is the bounding box plus a margin of {MARGIN}: {size}"
        ));
    }
    Ok(board)
}

fn step(
    engine: &mut Box<dyn Engine>,
    load: &dyn Fn(Board) -> Loaded,
    generations: u64,
    edges: Edges,
    args: &RunArgs,
) -> Result<Search> {
    let mut generation = generations;
    let mut progress = progress::bar(generations);
    if args.until_repeat {
        return repeat::search(engine, load, generations, &mut progress);
    }
    let engine = &mut **engine;
    let stepping = if args.animate {
        generation = animate::play(engine, generations, edges)?;
        Duration::ZERO
    } else if args.rung.is_none() && !engine.leaps() && generations >= LONG_RUN {
        cycle::advance_skipping(engine, generations, &mut progress)?
    } else {
        let _spinner = engine.leaps().then(|| progress::spinner("Leaping..."));
        stepping::advance(engine, generations, |done| {
            progress(done);
            Ok(())
        })?
    };
    Ok(Search {
        generation,
        stepping,
        ..Search::default()
    })
}

fn announce(search: &Search, args: &RunArgs, destination: &Destination) -> Result<()> {
    let advice = match search.is_spreading {
        true => {
            "The pattern is still spreading. If gliders are escaping, as they usually are by now, it will never repeat."
        }
        false => "Raise -n to look further.",
    };
    let generations = counted(search.generation.into(), "generation");
    let finding = match search.repeat {
        Some(repeat) => repeat.to_string(),
        None => format!("No repeat in {generations}, so I gave up. {advice}"),
    };
    if args.json || destination.takes_standard_output() {
        terminal::print_note(finding);
        return Ok(());
    }
    terminal::print_prose(finding)
}
