//! `kata compare`: the answers side by side, and what each one cost.

use std::process::ExitCode;

use anyhow::Result;
use fixtures::draw::{self, Panel, WIDTH, counted, grouped, side_by_side, wrap};
use fixtures::{Edges, Pattern, Window};
use formats::Board;
use serde::Serialize;
use serde_json::json;

use super::args::CompareArgs;
use super::{entrants, input};
use crate::engine::approaches::{BEYOND, LADDER};
use crate::engine::boards::{self, MARGIN};
use crate::engine::comparison::{self, Run};
use crate::engine::entrant::Entrant;
use crate::engine::measure::Stepped;
use crate::languages::Language;
use crate::terminal::{self, bold, progress};
use crate::text::{self, row};

/// A glider about to meet the corner, so that each kind of edge gives another result.
const DEMONSTRATION: (&str, u64) = (".... / ..#. / ...# / .###", 4);
/// The most `(rows, cols)` in a picture.
const LARGEST_PICTURE: (usize, usize) = (25, 40);
/// Past this many columns, rungs that agree share a picture.
const WIDEST_OF_SIX: usize = 8;

pub(crate) fn compare(args: &CompareArgs) -> Result<ExitCode> {
    let (board, usual_generations) = match &args.board {
        Some(board) => (input::read(board, None)?.board, 1),
        None => (
            boards::matrix(&fixtures::Board::picture(DEMONSTRATION.0)),
            DEMONSTRATION.1,
        ),
    };
    let generations = args.generations.unwrap_or(usual_generations);
    let (language, entrants) = entrants::find(args)?;
    let status = progress::status("");
    let announce = |name| status.set_message(format!("Timing {name}..."));
    let runs = comparison::compare(&entrants, &board, generations, &announce);
    drop(status);
    let disagreement = comparison::disagreement(&runs);
    let agreed = disagreement.is_none();
    if args.json {
        terminal::print_json(&summary(&runs, language, generations, agreed))?;
    } else {
        show_boards(&board, generations, &runs, agreed)?;
        show_costs(&runs, language)?;
        entrants::suggest(args, language, &entrants)?;
    }
    let Some([one, other]) = disagreement else {
        return Ok(ExitCode::SUCCESS);
    };
    let (one, other) = (one.name(), other.name());
    terminal::print_note(format!(
        "{one} and {other} have the same edges, but disagree."
    ));
    Ok(ExitCode::FAILURE)
}

fn show_boards(start: &Board, generations: u64, runs: &[Run<'_>], agreed: bool) -> Result<()> {
    let extent = boards::extent(start)?.unwrap_or(Window::at((0, 0)));
    let size = boards::size(extent);
    let cells = counted(boards::population(start)?, "live cell");
    let heading = format!(
        "{} of {size}, with {cells}",
        counted(generations.into(), "generation")
    );
    terminal::print_line(bold(wrap(&heading, WIDTH)))?;
    let is_pattern = boards::bounds(start).is_none();
    if is_pattern {
        terminal::print_line(format!(
            "Rungs with edges get the bounding box plus a margin of {MARGIN}."
        ))?;
    }

    let mut page = Page::default();
    if fits(&extent) {
        page.panels.push(Panel::new(
            "start\n",
            boards::within(start, extent)?.view(extent),
        ));
    }
    let room_for_six = !is_pattern && extent.cols() <= WIDEST_OF_SIX;
    for edges in [Edges::Dead, Edges::Wrap, Edges::Infinite] {
        let group = runs.iter().filter(|run| run.edges == edges);
        let mut group = group.filter_map(|run| Some((run, run.result.as_ref().ok()?)));
        if room_for_six || !agreed {
            let is_of_the_six = |it: &Entrant| !it.is_yours() && LADDER.contains(&it.rung);
            for (run, result) in group.filter(|(run, _)| !agreed || is_of_the_six(run.entrant)) {
                page.add(&run.entrant.name(), edges, result, extent);
            }
        } else if let Some((_, result)) = group.next() {
            page.add("any rung", edges, result, extent);
        }
    }
    page.remarks.dedup();
    if agreed && runs.iter().any(|run| run.result.is_ok()) {
        page.remarks.push("Rungs with the same edges agree.".into());
    }
    if !page.panels.is_empty() {
        terminal::print(format!("\n{}", side_by_side(&page.panels)))?;
    }
    terminal::print_prose(format!("\n{}", page.remarks.join("\n")))
}

#[derive(Default)]
struct Page {
    panels: Vec<Panel>,
    remarks: Vec<String>,
}

impl Page {
    /// Adds the picture of a result, or a remark in its place.
    fn add(&mut self, name: &str, edges: Edges, result: &Stepped, start: Window) {
        let small = result
            .board
            .as_ref()
            .filter(|_| result.population <= (LARGEST_PICTURE.0 * LARGEST_PICTURE.1) as u128);
        let Some((window, picture)) = small.and_then(|board| view(board, start)) else {
            let cells = counted(result.population, "live cell");
            let why = if result.population > 0 {
                ", too large to draw"
            } else {
                ""
            };
            return self.remarks.push(format!(
                "With {}: {cells}{why}.",
                boards::edges_in_words(edges)
            ));
        };
        self.panels
            .push(Panel::new(format!("{name}\n({})", edges.name()), picture));
        let corner = (window.top, window.left);
        if corner != (start.top, start.left) {
            self.remarks.push(format!(
                "The {} picture starts at {corner:?}.",
                edges.name()
            ));
        }
    }
}

fn fits(window: &Window) -> bool {
    window.rows() <= LARGEST_PICTURE.0 && window.cols() <= LARGEST_PICTURE.1
}

/// The live cells of `board`, together with the `start` if both fit.
fn view(board: &Board, start: Window) -> Option<(Window, fixtures::Board)> {
    let live: Pattern = boards::list(board).ok()?.into_iter().collect();
    let cells = Window::around(live.cells().iter().copied());
    let both = cells.map_or(start, |cells| cells.union(start));
    let window = Some(both).filter(fits).or(cells.filter(fits))?;
    Some((window, live.view(window)))
}

fn show_costs(runs: &[Run<'_>], language: &Language) -> Result<()> {
    let mut rows = vec![row![
        "rung",
        "edges",
        "live",
        "time",
        "measured",
        "ratio",
        "extra memory",
        "measured"
    ]];
    for run in runs {
        let (entrant, result) = (run.entrant, run.result.as_ref());
        let is_yours = entrant.is_yours();
        if !is_yours && entrant.rung == BEYOND[0] {
            rows.push(Vec::new());
        }
        let measured = |entry: fn(&Stepped) -> String| result.map_or("-".into(), entry);
        rows.push(row![
            entrant.name(),
            run.edges.name(),
            measured(|result| briefly(result.population)),
            if is_yours {
                ""
            } else {
                entrant.rung.complexity[0]
            },
            measured(|result| draw::time(result.cost.time)),
            run.ratio(runs)
                .map(|ratio| format!("{ratio:.*}x", if ratio < 0.1 { 2 } else { 1 }))
                .unwrap_or_default(),
            entrant.order.unwrap_or("-"),
            measured(|result| draw::bytes(result.cost.extra_bytes)),
        ]);
    }
    let has_beyond = runs.iter().any(|run| BEYOND.contains(&run.entrant.rung));
    if !runs.iter().any(|run| run.entrant.is_yours()) {
        // There is nothing to give a ratio for.
        rows.iter_mut()
            .filter(|row| !row.is_empty())
            .for_each(|row| drop(row.remove(5)));
    } else if has_beyond {
        // Their times are wide, and the table must fit the page.
        rows[0][6] = "memory".into();
    }
    let heading = bold(format!("In {}", language.title));
    terminal::print_line(format!(
        "\n{heading}\n\n{}\n",
        text::columns("<<>>>>>>", &rows)
    ))?;
    let more = if has_beyond {
        "; t is threads, and w is bits in a word"
    } else {
        ""
    };
    terminal::print_line(format!("The board is m x n with L live cells{more}."))?;
    let left_out = runs
        .iter()
        .filter_map(|run| Some((run.entrant, run.result.as_ref().err()?)));
    entrants::show_left_out(left_out)
}

/// A count that fits its column.
fn briefly(count: u128) -> String {
    if count < 1_000_000_000_000 {
        grouped(count)
    } else {
        format!("{count:.4e}")
    }
}

/// What `--json` prints.
#[derive(Serialize)]
struct Summary {
    language: &'static str,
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
    ratio: Option<f64>,
    extra_bytes: usize,
    order: Option<&'static str>,
}

fn summary(runs: &[Run<'_>], language: &Language, generation: u64, agree: bool) -> Summary {
    let mut rows = Vec::new();
    let mut left_out = Vec::new();
    for run in runs {
        let rung = run.entrant.rung.name;
        let yours = run.entrant.is_yours();
        match &run.result {
            Ok(result) => rows.push(Row {
                rung,
                yours,
                edges: run.edges.name(),
                population: result.population,
                seconds: result.cost.time.as_secs_f64(),
                ratio: run.ratio(runs),
                extra_bytes: result.cost.extra_bytes,
                order: run.entrant.order,
            }),
            Err(error) => left_out
                .push(json!({ "rung": rung, "yours": yours, "reason": format!("{error:#}") })),
        }
    }
    Summary {
        language: language.name,
        generation,
        agree,
        rows,
        left_out,
    }
}
