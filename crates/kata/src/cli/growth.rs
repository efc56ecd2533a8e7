//! `kata compare --growth`: the sweeps as tables, and as a chart.

use std::time::{Duration, Instant};

use anyhow::Result;
use fixtures::draw;
use judge::Cost;

use super::args::CompareArgs;
use super::{chart, entrants};
use crate::engine::approaches::{BIT, COPY, SENTINEL};
use crate::engine::growth::{self, Sweep};
use crate::files;
use crate::terminal::{self, bold, progress};
use crate::text::{self, row};

/// For the whole command. What the compilers leave of it decides the sizes.
const BUDGET: Duration = Duration::from_secs(15);

pub(crate) fn growth(args: &CompareArgs) -> Result<()> {
    let started = Instant::now();
    let (language, entrants) = entrants::find(args)?;
    let status = progress::status("Choosing the sizes...");
    let announce = |name| status.set_message(format!("Measuring {name}..."));
    let left = BUDGET.saturating_sub(started.elapsed());
    let (sweeps, left_out) = growth::sweeps(&entrants, left, &announce)?;
    drop(status);
    terminal::print_line(format!("{}\n", bold(format!("In {}", language.title))))?;
    if left_out.len() < entrants.len() {
        for sweep in &sweeps {
            show(sweep, "Time", |cost| draw::time(cost.time))?;
            show(sweep, "Extra memory", |cost| draw::bytes(cost.extra_bytes))?;
        }
        let crossing = sweeps[1].crossing(&[&COPY, &SENTINEL, &BIT], growth::seconds);
        terminal::print_prose(format!(
            "sparse overtakes the fastest of copy, sentinel and bit {}. It takes less extra memory than copy {}.",
            in_words(crossing),
            in_words(sweeps[1].crossing(&[&COPY], growth::bytes)),
        ))?;
        if let Some(path) = &args.svg {
            files::write(path, chart::draw(language.title, &sweeps, crossing))?;
            terminal::print_note(format!("The chart is in {}", files::shown(path)));
        }
    }
    entrants::show_left_out(left_out.iter().map(|(entrant, why)| (*entrant, why)))?;
    entrants::suggest(args, language, &entrants)
}

fn in_words(crossing: Option<f64>) -> String {
    match crossing {
        None => "at none of these densities".into(),
        Some(f64::INFINITY) => "at all of these densities".into(),
        Some(percent) => format!("below about {percent:.1}% live"),
    }
}

fn show(sweep: &Sweep<'_>, what: &str, entry: fn(&Cost) -> String) -> Result<()> {
    let label = |setting| format!("{setting}{}", sweep.unit);
    let mut rows = vec![row![""]];
    rows[0].extend(sweep.settings.iter().map(label));
    for (entrant, costs) in &sweep.costs {
        rows.push([row![entrant.name()], costs.iter().map(entry).collect()].concat());
    }
    let title = bold(format!(
        "{what} for one generation, {}, by {}",
        sweep.title, sweep.axis
    ));
    terminal::print_line(format!("{title}\n{}\n", text::columns("<>>>>>>>", &rows)))
}
