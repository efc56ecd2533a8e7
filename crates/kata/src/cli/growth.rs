//! `kata compare --growth`: the sweeps as tables, and as a chart.

use std::path::Path;

use anyhow::Result;
use fixtures::draw;
use judge::Cost;

use super::chart;
use crate::engine::approaches::{BIT, COPY, SENTINEL};
use crate::engine::growth::{self, Sweep};
use crate::terminal::{self, bold, progress};
use crate::{files, text};

pub(crate) fn growth(svg: Option<&Path>) -> Result<()> {
    let status = progress::status("");
    let announce = &mut |message| status.set_message(message);
    let sweeps = [growth::by_size(announce)?, growth::by_density(announce)?];
    drop(status);
    for sweep in &sweeps {
        show(sweep, "Time", |cost| draw::time(cost.time))?;
        show(sweep, "Extra memory", |cost| draw::bytes(cost.extra_bytes))?;
    }
    let crossing = sweeps[1].crossing(&[&COPY, &SENTINEL, &BIT], growth::seconds);
    let leaner = sweeps[1].crossing(&[&COPY], growth::bytes);
    let below = |percent: Option<f64>| {
        percent.map_or("at none of these densities".into(), |percent| {
            format!("below about {percent:.1}% live")
        })
    };
    terminal::print_prose(format!(
        "sparse overtakes the fastest of copy, sentinel and bit {}. It takes less extra memory than copy {}.",
        below(crossing),
        below(leaner),
    ))?;
    if let Some(path) = svg {
        files::write(path, chart::draw(&sweeps, crossing))?;
        terminal::print_note(format!("The chart is in {}", files::shown(path)));
    }
    Ok(())
}

fn show(sweep: &Sweep, what: &str, entry: fn(&Cost) -> String) -> Result<()> {
    let line = |first: &str, rest: Vec<String>| [vec![first.into()], rest].concat();
    let settings = sweep
        .settings
        .iter()
        .map(|setting| format!("{setting}{}", sweep.unit));
    let mut rows = vec![line("", settings.collect())];
    rows.extend(
        sweep
            .costs
            .iter()
            .map(|(rung, costs)| line(rung.name, costs.iter().map(entry).collect())),
    );
    let title = bold(format!(
        "{what} for one generation, {}, by {}",
        sweep.title, sweep.axis
    ));
    terminal::print_line(format!("{title}\n{}\n", text::columns("<>>>>>>>", &rows)))
}
