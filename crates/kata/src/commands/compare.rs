//! `kata compare`: the answers side by side, and what each one cost.

use anyhow::Result;
use fixtures::draw::{Panel, counted, grouped, side_by_side};
use fixtures::{Edges, Window};
use formats::Board;
use serde::Serialize;
use serde_json::json;

use crate::cli::CompareArgs;
use crate::comparison::{self, Entry};
use crate::console::{self, bold, row};
use crate::ladder::{LADDER, RUNGS};
use crate::world::{self, MARGIN};
use crate::{Outcome, input};

/// A glider about to meet the corner, where the three kinds of edge part ways.
const DEMONSTRATION: (&str, u64) = (".... / ..#. / ...# / .###", 4);
/// The most `(rows, cols)` in a picture.
const LARGEST_PICTURE: (usize, usize) = (25, 40);
/// Past this many columns, rungs that agree share a picture.
const WIDEST_OF_SIX: usize = 8;

pub(crate) fn compare(args: &CompareArgs) -> Result<Outcome> {
    let (board, usual_generations) = match &args.board {
        Some(board) => (input::read(board, None)?.board, 1),
        None => (
            world::matrix(&fixtures::Board::picture(DEMONSTRATION.0)),
            DEMONSTRATION.1,
        ),
    };
    let generations = args.generations.unwrap_or(usual_generations);
    let entries = comparison::run(&board, generations)?;
    let disagreement = comparison::disagreement(&entries);
    if args.json {
        console::json(&summary(&entries, generations, disagreement.is_none()))?;
    } else {
        show_boards(&board, generations, &entries, disagreement.is_none())?;
        show_costs(&entries)?;
    }
    Ok(match disagreement {
        None => Outcome::Done,
        Some((one, other)) => {
            console::note(format!(
                "{} and {} have the same edges, but disagree.",
                one.name(),
                other.name()
            ));
            Outcome::Failed
        }
    })
}

fn show_boards(start: &Board, generations: u64, entries: &[Entry], agreed: bool) -> Result<()> {
    let extent = world::extent(start)?.unwrap_or(Window::at((0, 0)));
    let (size, cells) = (
        world::size(extent),
        counted(world::population(start)?, "live cell"),
    );
    console::say(bold(format!(
        "{} of {size}, with {cells}",
        counted(generations.into(), "generation")
    )))?;
    let is_pattern = world::bounds(start).is_none();
    if is_pattern {
        console::say(format!(
            "Rungs with edges get the bounding box plus a margin of {MARGIN}."
        ))?;
    }

    let mut panels =
        Vec::from_iter(picture(start, extent).map(|(_, picture)| Panel::new("start\n", picture)));
    let mut remarks = Vec::new();
    let on_the_ladder = |entry: &&Entry| {
        !entry.yours
            && RUNGS[..LADDER]
                .iter()
                .any(|rung| rung.name == entry.rung.name)
    };
    for edges in [Edges::Dead, Edges::Wrap, Edges::Infinite] {
        let group = entries
            .iter()
            .filter(|entry| entry.edges == edges && entry.result.is_ok());
        let Some(Ok(first)) = group.clone().next().map(|entry| &entry.result) else {
            continue;
        };
        let own_pictures = !agreed || !is_pattern && extent.cols() <= WIDEST_OF_SIX;
        let drawn = group.filter(|entry| !agreed || on_the_ladder(entry) || !own_pictures);
        let before = panels.len();
        for entry in drawn.take(if own_pictures { usize::MAX } else { 1 }) {
            let board = entry
                .result
                .as_ref()
                .ok()
                .and_then(|result| result.board.as_ref());
            let Some((window, picture)) = board.and_then(|board| picture(board, extent)) else {
                continue;
            };
            let name = if own_pictures {
                entry.name()
            } else {
                "any rung".into()
            };
            panels.push(Panel::new(format!("{name}\n({})", edges.name()), picture));
            if (window.top, window.left) != (extent.top, extent.left) && panels.len() == before + 1
            {
                remarks.push(format!(
                    "The {} picture starts at {:?}.",
                    edges.name(),
                    (window.top, window.left)
                ));
            }
        }
        if panels.len() == before {
            remarks.push(format!(
                "With {}: {}, too large to draw.",
                console::edges(edges),
                counted(first.population, "live cell")
            ));
        }
    }
    remarks.extend(agreed.then(|| "Rungs with the same edges agree.".into()));
    let pictures = if panels.is_empty() {
        String::new()
    } else {
        side_by_side(&panels) + "\n"
    };
    console::show(format!("\n{pictures}"))?;
    console::tell(remarks.join("\n"))
}

/// The part of `board` that holds its live cells and the `start`, if it fits.
fn picture(board: &Board, start: Window) -> Option<(Window, fixtures::Board)> {
    let fits =
        |window: &Window| window.rows() <= LARGEST_PICTURE.0 && window.cols() <= LARGEST_PICTURE.1;
    let live = world::list(Some(board).filter(|_| fits(&start))?).ok()?;
    let window = Some(
        live.iter()
            .copied()
            .map(Window::at)
            .fold(start, Window::union),
    )
    .filter(fits)?;
    Some((
        window,
        live.into_iter().collect::<fixtures::Pattern>().view(window),
    ))
}

fn show_costs(entries: &[Entry]) -> Result<()> {
    let mut rows = vec![row![
        "rung",
        "edges",
        "live",
        "time",
        "measured",
        "extra memory",
        "measured"
    ]];
    let mut left_out: Vec<(String, Vec<String>)> = Vec::new();
    for entry in entries {
        if !entry.yours && entry.rung.name == RUNGS[LADDER].name {
            rows.push(Vec::new());
        }
        let [time, memory] = if entry.yours {
            [""; 2]
        } else {
            entry.rung.complexity
        };
        let (name, edges) = (entry.name(), entry.edges.name());
        rows.push(match &entry.result {
            Ok(result) => row![
                name,
                edges,
                grouped(result.population),
                time,
                console::time(result.cost.time),
                memory,
                console::bytes(result.cost.extra_bytes)
            ],
            Err(error) => {
                let reason = format!("{error:#}");
                match left_out.iter_mut().find(|(known, _)| *known == reason) {
                    Some((_, names)) => names.push(name.clone()),
                    None => left_out.push((reason, vec![name.clone()])),
                }
                row![name, edges, "-", time, "-", memory, "-"]
            }
        });
    }
    console::say(format!("\n{}\n", console::table("<<>>>>>", &rows)))?;
    console::say("The board is m x n with L live cells; t is threads, and w is bits in a word.")?;
    left_out.iter().try_for_each(|(reason, names)| {
        console::tell(format!("Left out {}: {reason}.", names.join(", ")))
    })
}

/// What `--json` prints.
#[derive(Serialize)]
struct Summary {
    generation: u64,
    agree: bool,
    rows: Vec<Row>,
    left_out: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct Row {
    rung: &'static str,
    yours: bool,
    edges: &'static str,
    population: u128,
    seconds: f64,
    extra_bytes: usize,
}

fn summary(entries: &[Entry], generation: u64, agree: bool) -> Summary {
    let (mut rows, mut left_out) = (Vec::new(), Vec::new());
    for entry in entries {
        let (rung, yours) = (entry.rung.name, entry.yours);
        match &entry.result {
            Ok(result) => rows.push(Row {
                rung,
                yours,
                edges: entry.edges.name(),
                population: result.population,
                seconds: result.cost.time.as_secs_f64(),
                extra_bytes: result.cost.extra_bytes,
            }),
            Err(error) => left_out
                .push(json!({ "rung": rung, "yours": yours, "reason": format!("{error:#}") })),
        }
    }
    Summary {
        generation,
        agree,
        rows,
        left_out,
    }
}
