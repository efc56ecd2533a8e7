//! Where the board from `kata run` goes, and in what format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fixtures::draw::{counted, grouped};
use formats::Format;

use crate::cli::RunArgs;
use crate::engine::Engine;
use crate::{console, files, world};

/// More cells than this would only scroll past.
const MOST_ON_A_TERMINAL: u128 = 100_000;

pub(super) struct Destination {
    file: Option<PathBuf>,
    /// By `--to`, or by the file's extension.
    pub(super) format: Option<Format>,
    /// Whether standard output is taken by the JSON object.
    json: bool,
}

impl Destination {
    pub(super) fn of(args: &RunArgs) -> Self {
        let file = args.output.clone().filter(|path| path.as_os_str() != "-");
        let format = args.to.or(file.as_deref().and_then(Format::from_extension));
        Self {
            file,
            format,
            json: args.json,
        }
    }

    pub(super) fn was_asked_for(&self) -> bool {
        self.file.is_some() || self.format.is_some()
    }

    pub(super) fn takes_standard_output(&self) -> bool {
        self.file.is_none() && self.format.is_some()
    }

    /// Writes the engine's board, or a summary of one that is too large. Gives
    /// the text instead, if it belongs inside the JSON object.
    pub(super) fn deliver(
        &self,
        engine: &dyn Engine,
        generation: u64,
        input: Format,
    ) -> Result<Option<String>> {
        let own = if Format::WRITABLE.contains(&input) {
            input
        } else {
            Format::Rle
        };
        let format = self.format.unwrap_or(own);
        let write =
            |mut out: &mut dyn Write| Ok(formats::write(&mut out, &engine.board()?, format)?);
        if self.json && self.file.is_none() {
            let mut text = Vec::new();
            write(&mut text)?;
            return Ok(Some(String::from_utf8(text)?));
        }
        if self.was_asked_for() {
            let cannot = || format!("cannot write the result as {}", format.name());
            return self.write(write).with_context(cannot).map(|()| None);
        }
        let shown = self.write(|out| {
            ensure!(
                !io::stdout().is_terminal() || engine.population()? <= MOST_ON_A_TERMINAL,
                "that is a lot for a terminal; save it with -o FILE"
            );
            write(out)
        });
        match shown {
            // A refusal comes before the first byte, so the summary stands alone.
            Err(refusal) if crate::io_kind(&refusal).is_none() => {
                summarise(engine, generation, &refusal)?
            }
            shown => shown?,
        }
        Ok(None)
    }

    pub(super) fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        match &self.file {
            Some(file) => files::replace(file, fill),
            None => files::buffered(io::stdout().lock(), fill),
        }
    }
}

fn summarise(engine: &dyn Engine, generation: u64, reason: &anyhow::Error) -> Result<()> {
    let place = match engine.extent() {
        Ok(Some(extent)) => format!(
            ", within {} from {:?}",
            world::size(extent),
            (extent.top, extent.left)
        ),
        Ok(None) => String::new(),
        Err(_) => ", some of them past the i64 range".into(),
    };
    let (generation, cells) = (
        grouped(generation.into()),
        counted(engine.population()?, "live cell"),
    );
    console::tell(format!("Generation {generation} has {cells}{place}."))?;
    console::note(format!("note: the board is not printed: {reason}"));
    Ok(())
}
