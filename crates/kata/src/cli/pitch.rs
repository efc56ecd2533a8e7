//! `kata pitch`: explain a rung and be questioned on it, or have a file listened to.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::args::PitchArgs;
use crate::catalogue::Rung;
use crate::coach::practice::Practice;
use crate::files::shown;
use crate::rehearsal::Sitting;
use crate::rehearsal::hearing::{self, Statement};
use crate::terminal;
use crate::terminal::keyboard::Keyboard;

const LONGEST_PITCH: u64 = 1 << 16;

pub(super) fn pitch(args: &PitchArgs) -> Result<()> {
    // A rung with no pitch is refused before anything is read or made.
    if let Some(Rung { name, points, .. }) = args.rung {
        ensure!(
            !points.is_empty(),
            "{name} has no pitch; the rungs of the ladder do"
        );
    }
    if let Some((rung, file)) = args.rung.zip(args.file.as_deref()) {
        ensure!(
            !rung.is_the_large_board(),
            "the large board has only questions, so there is nothing to listen for"
        );
        return listen_to_file(rung, file, args.json);
    }
    let mut keyboard = Keyboard::open()?;
    Sitting::open(&mut keyboard, Practice::find_or_make()?, None, args.seed)?.pitch(args.rung)
}

fn listen_to_file(rung: &'static Rung, file: &Path, as_json: bool) -> Result<()> {
    let read = || -> Result<String> {
        let input: Box<dyn Read> = match file == Path::new("-") {
            true => Box::new(terminal::input(
                "Type the pitch, then end the input (Ctrl-D, or Ctrl-Z on Windows).",
            )),
            false => Box::new(File::open(file)?),
        };
        let mut bytes = Vec::new();
        input.take(LONGEST_PITCH + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= LONGEST_PITCH,
            "it is past the limit of 64 KiB for a pitch"
        );
        Ok(formats::decode(&bytes)?)
    };
    let text = read().with_context(|| format!("cannot read {}", shown(file)))?;
    let hearing = hearing::listen(rung, &text)?;
    if !as_json {
        terminal::print_line(hearing.report())?;
        let remind = |claim: &Statement| {
            terminal::print_prose(format!("\nIn case I heard you rightly: {}", claim.means))
        };
        return hearing.wrong.iter().try_for_each(remind);
    }
    let names = |all: &[Statement]| all.iter().map(|one| one.name).collect::<Vec<_>>();
    terminal::print_json(&json!({
        "rung": rung.name,
        "words": hearing.words,
        "heard": names(&hearing.heard),
        "missed": names(&hearing.missed),
        "wrong": names(&hearing.wrong),
    }))
}
