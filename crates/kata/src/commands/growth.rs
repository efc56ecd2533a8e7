//! `kata compare --growth`: the sweeps as tables, and as a chart.

use std::path::Path;

use anyhow::Result;
use judge::Cost;

use crate::console::{self, bold};
use crate::growth::{self, Sweep};
use crate::{chart, files};

pub(crate) fn growth(svg: Option<&Path>) -> Result<()> {
    let sweeps = [growth::by_size()?, growth::by_density()?];
    for sweep in &sweeps {
        show(sweep, "Time", |cost| console::time(cost.time))?;
        show(sweep, "Extra memory", |cost| {
            console::bytes(cost.extra_bytes)
        })?;
    }
    let crossing = sweeps[1].crossing(&["copy", "sentinel", "bit"], growth::seconds);
    let leaner = sweeps[1].crossing(&["copy"], growth::bytes);
    let below = |percent: Option<f64>| {
        percent.map_or("at none of these densities".into(), |percent| {
            format!("below about {percent:.1}% live")
        })
    };
    console::tell(format!(
        "sparse overtakes the fastest of copy, sentinel and bit {}. It takes less extra memory than copy {}.",
        below(crossing),
        below(leaner),
    ))?;
    if let Some(path) = svg {
        files::write(path, chart::draw(&sweeps, crossing)?)?;
        console::note(format!("The chart is in {}", console::shown(path)));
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
    console::say(format!("{title}\n{}\n", console::table("<>>>>>>>", &rows)))
}
