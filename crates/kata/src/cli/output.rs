//! Where the board from `kata run` goes, and in what format.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use fixtures::Window;
use fixtures::draw::{counted, grouped};
use flate2::Compression;
use flate2::write::GzEncoder;
use formats::Format;
use serde::Serialize;

use super::args::RunArgs;
use crate::engine::repeat::Repeat;
use crate::engine::{Engine, boards};
use crate::{files, terminal};

/// More cells than this would only scroll past.
const MOST_ON_A_TERMINAL: u128 = 100_000;

pub(super) struct Destination {
    file: Option<PathBuf>,
    /// By `--to`, or by the file's extension.
    pub(super) format: Option<Format>,
    /// Whether `--to` or `-o` was given.
    pub(super) asked_for: bool,
    /// Whether standard output is taken by the JSON object.
    json: bool,
}

impl Destination {
    pub(super) fn of(args: &RunArgs) -> Result<Self> {
        let file = args.output.clone().filter(|path| path.as_os_str() != "-");
        let format = args.to.or(file.as_deref().and_then(Format::from_extension));
        if let Some(format) = format.filter(|format| !Format::WRITABLE.contains(format)) {
            bail!(
                "{} can be read but not written; choose a format with --to",
                format.name()
            );
        }
        let asked_for = args.output.is_some() || args.to.is_some();
        Ok(Self {
            file,
            format,
            asked_for,
            json: args.json,
        })
    }

    pub(super) fn takes_standard_output(&self) -> bool {
        self.asked_for && self.file.is_none()
    }

    /// Writes the engine's board, or a summary of one that is too large. Gives
    /// the text instead, if it belongs inside the JSON object.
    pub(super) fn deliver(
        &self,
        engine: &dyn Engine,
        generation: u64,
        input: Format,
    ) -> Result<Option<String>> {
        let own = Some(input).filter(|format| Format::WRITABLE.contains(format));
        let format = self.format.or(own).unwrap_or(Format::Rle);
        let write = |mut out: &mut dyn Write| {
            let board = engine.board().context("the result is too large to write")?;
            formats::write(&mut out, &board, format)?;
            if matches!(format, Format::Leetcode | Format::Grid)
                && boards::bounds(&board).is_none()
                && let Some(Window { top, left, .. }) = boards::extent(&board)?
            {
                terminal::print_note(format!(
                    "note: the plane is cut to the live cells, from {:?}",
                    (top, left)
                ));
            }
            Ok(())
        };
        if self.json && self.file.is_none() {
            let mut text = Vec::new();
            write(&mut text)?;
            return Ok(Some(String::from_utf8(text)?));
        }
        if self.asked_for {
            return self.write(write).map(|()| None);
        }
        let shown = self.write(|out| {
            ensure!(
                !terminal::shows_output() || engine.population()? <= MOST_ON_A_TERMINAL,
                "that is a lot for a terminal; save it with -o FILE"
            );
            write(out)
        });
        match shown {
            // A refusal comes before the first byte, so the summary stands alone.
            Err(refusal) if super::io_kind(&refusal).is_none() => {
                summarise(engine, generation, &refusal)?
            }
            shown => shown?,
        }
        Ok(None)
    }

    pub(super) fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let Some(file) = &self.file else {
            return files::buffered(terminal::output(), fill);
        };
        let extension = file.extension().unwrap_or_default();
        if !extension.eq_ignore_ascii_case("gz") {
            return files::replace(file, fill);
        }
        files::replace(file, |out| {
            let mut packed = GzEncoder::new(out, Compression::fast());
            let filled = files::buffered(&mut packed, fill)?;
            packed.finish()?;
            Ok(filled)
        })
    }
}

fn summarise(engine: &dyn Engine, generation: u64, reason: &anyhow::Error) -> Result<()> {
    let place = match engine.extent() {
        Ok(Some(extent)) => format!(
            ", within {} from {:?}",
            boards::size(extent),
            (extent.top, extent.left)
        ),
        Ok(None) => String::new(),
        Err(_) => ", some of them past the i64 range".into(),
    };
    let generation = grouped(generation.into());
    let cells = counted(engine.population()?, "live cell");
    terminal::print_prose(format!("Generation {generation} has {cells}{place}."))?;
    terminal::print_note(format!(
        "note: the board is not printed: {}",
        reason.root_cause()
    ));
    Ok(())
}

/// What `--json` prints.
#[derive(Serialize)]
pub(super) struct Summary {
    pub(super) rung: &'static str,
    pub(super) edges: &'static str,
    pub(super) generation: u64,
    pub(super) population: u128,
    pub(super) seconds: f64,
    /// With `--until-repeat`, if one was found.
    pub(super) repeat: Option<Repeat>,
    /// With `--to` and no `-o`.
    pub(super) board: Option<String>,
}
