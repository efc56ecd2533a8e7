//! Writing for people: results to standard output, the rest to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use fixtures::Edges;
use fixtures::draw::{WIDTH, wrap};
use indicatif::{ProgressBar, ProgressStyle};

use crate::interrupt;

/// What the user types to run this program.
pub(crate) fn kata() -> &'static str {
    let through_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "kata");
    if through_cargo { "cargo kata" } else { "kata" }
}

/// Prints `text` as it is, and a line end. Styles reach only a terminal.
pub(crate) fn say(text: impl Display) -> anyhow::Result<()> {
    show(format!("{}\n", text.to_string().trim_end_matches(' ')))
}

/// Prints `text` with no line end. If the reader has gone, the command winds
/// down as for Ctrl-C, and keeps its exit status.
pub(crate) fn show(text: impl Display) -> anyhow::Result<()> {
    let mut out = anstream::stdout().lock();
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => interrupt::raise(),
        result => result?,
    }
    Ok(())
}

/// Prints one JSON object, on one line.
pub(crate) fn json(object: &impl serde::Serialize) -> anyhow::Result<()> {
    say(serde_json::to_string(object)?)
}

/// Prints prose, broken to fit the page.
pub(crate) fn tell(prose: impl AsRef<str>) -> anyhow::Result<()> {
    say(wrap(prose.as_ref(), WIDTH))
}

/// Prints prose that is not the result.
pub(crate) fn note(prose: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", wrap(&plain(prose.as_ref()), WIDTH));
}

/// `text` without the control characters that could drive a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub(crate) fn bold(text: impl Display) -> String {
    styled(Style::new(), text)
}

/// Green or red, for words that already say which.
pub(crate) fn judged(good: bool, text: impl Display) -> String {
    let colour = if good {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    styled(colour.on_default(), text)
}

fn styled(style: Style, text: impl Display) -> String {
    let style = style.bold();
    format!("{style}{text}{style:#}")
}

/// Rows in columns. Each character of `alignments` is `<` or `>`.
pub(crate) fn table(alignments: &str, rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let entries = rows.iter().filter_map(|row| row.get(column));
        entries
            .map(|entry| entry.chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let pad = |(column, (entry, alignment))| match alignment {
            '>' => format!("{entry:>0$}", width(column)),
            _ => format!("{entry:<0$}", width(column)),
        };
        let entries: Vec<String> = row
            .iter()
            .zip(alignments.chars())
            .enumerate()
            .map(pad)
            .collect();
        entries.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A table row from anything that displays.
macro_rules! row {
    ($($entry:expr),* $(,)?) => { vec![$($entry.to_string()),*] };
}
pub(crate) use row;

/// `412 ns`, `3.1 ms`.
pub(crate) fn time(duration: Duration) -> String {
    scaled(duration.as_nanos() as f64, ["ns", "µs", "ms", "s"])
}

/// `0 B`, `1.4 MB`.
pub(crate) fn bytes(bytes: usize) -> String {
    scaled(bytes as f64, ["B", "kB", "MB", "GB"])
}

fn scaled(mut amount: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while amount >= 999.5 && unit + 1 < units.len() {
        amount /= 1000.0;
        unit += 1;
    }
    let decimals = usize::from(unit > 0 && amount < 9.95);
    format!("{amount:.decimals$} {}", units[unit])
}

/// `4:05`, or `1:04:05` past an hour.
pub(crate) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `dead edges`, and so on.
pub(crate) fn edges(edges: Edges) -> &'static str {
    match edges {
        Edges::Dead => "dead edges",
        Edges::Wrap => "wrapped edges",
        Edges::Infinite => "no edges",
    }
}

/// `path` as seen from the current folder, if it is inside it.
pub(crate) fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path
        .strip_prefix(here)
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty());
    plain(&short.unwrap_or(path).display().to_string())
}

/// A line on a terminal's standard error that says what is going on, and clears
/// itself. It has no thread, whose allocations would spoil a measurement.
pub(crate) fn status(message: impl Into<String>) -> ProgressBar {
    let status = ProgressBar::new_spinner().with_message(message.into());
    status.tick();
    status
}

/// A [`status`] that keeps moving.
pub(crate) fn spinner(message: impl Into<String>) -> ProgressBar {
    let spinner = status(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

/// A bar that counts up to `generations`. It clears itself.
pub(crate) fn progress_bar(generations: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:20}] generation {human_pos}, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(generations).with_style(style.progress_chars("#>-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_keep_two_or_three_figures() {
        assert_eq!(
            [0, 999, 1440, 999_600].map(bytes),
            ["0 B", "999 B", "1.4 kB", "1.0 MB"]
        );
        assert_eq!(time(Duration::from_micros(31_200)), "31 ms");
        assert_eq!([245, 3845].map(clock), ["4:05", "1:04:05"]);
    }
}
