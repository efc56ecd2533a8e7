//! From a learner's file to a verdict.

mod cache;
mod errors;
mod signature;
mod workshop;

pub(crate) use signature::starter;
pub(crate) use workshop::{Build, Built, Workshop};

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::console::shown;

const LONGEST_SOURCE: u64 = 1 << 20;

/// The text of an answer, and the name that messages should give it.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (shown(path), Vec::new());
        File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_SOURCE,
            "{name} is past the limit of 1 MiB for an answer"
        );
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            anyhow!("{name}, line {line}: this is not UTF-8, which Rust needs; save it as UTF-8")
        })?;
        Ok(Self { name, text })
    }
}

/// Notices saves by comparing a file's text. That works however an editor
/// saves, and on drives that send no file events.
pub(crate) struct Watcher {
    path: PathBuf,
    last: Source,
}

impl Watcher {
    pub(crate) fn since(path: &Path, last: Source) -> Self {
        Self {
            path: path.into(),
            last,
        }
    }

    /// The new text, if there has been a save.
    pub(crate) fn saved(&mut self) -> Option<Source> {
        // In the middle of a save, the file may be missing, empty or partial.
        let read = || {
            Source::read(&self.path)
                .ok()
                .filter(|source| !source.text.is_empty())
        };
        let source = read().filter(|source| *source != self.last)?;
        thread::sleep(Duration::from_millis(10));
        self.last = read().filter(|settled| *settled == source)?;
        Some(source)
    }
}
