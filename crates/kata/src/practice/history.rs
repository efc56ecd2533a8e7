//! The history file: one JSON object a line, only ever appended to.
//!
//! Each line carries the format's version and stands alone, so a torn or
//! damaged line costs that line and nothing else.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};
use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};

use crate::console::shown;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    version: u32,
    /// With the offset, so that "a different day" means the learner's day.
    pub(crate) at: DateTime<FixedOffset>,
    #[serde(flatten)]
    pub(crate) event: Event,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Start {
        rung: String,
    },
    Hint {
        rung: String,
    },
    Solution {
        rung: String,
    },
    Fail {
        rung: String,
        mistake: Option<String>,
    },
    Pass {
        rung: String,
        #[serde(flatten)]
        effort: Effort,
    },
    Quiz {
        rung: String,
        topic: String,
        right: bool,
    },
    /// One coding stage of a mock interview.
    Mock {
        rung: String,
        passed: bool,
        #[serde(flatten)]
        effort: Effort,
    },
}

/// What an attempt took.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// None if the start was never recorded.
    pub(crate) seconds: Option<u64>,
    pub(crate) checks: usize,
    pub(crate) hints: usize,
    pub(crate) solution_seen: bool,
    /// Each name once.
    pub(crate) mistakes: Vec<String>,
}

impl Effort {
    pub(crate) fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.solution_seen
    }

    /// Counts a failed check, and says whether its mistake is a new one.
    pub(crate) fn fail(&mut self, mistake: Option<&str>) -> bool {
        self.checks += 1;
        let new = mistake.filter(|mistake| !self.mistakes.iter().any(|made| made == mistake));
        self.mistakes.extend(new.map(String::from));
        new.is_some()
    }
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) entries: Vec<Entry>,
    /// The numbers of the lines that are damaged, or of a later version.
    pub(crate) unread: Vec<usize>,
}

pub(super) fn read(path: &Path) -> Result<History> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.with_context(|| format!("cannot read {}", shown(path)))?,
    };
    let mut history = History::default();
    for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).split('\n')) {
        let line = line.trim_start_matches('\u{feff}').trim();
        match serde_json::from_str::<Entry>(line) {
            Ok(entry) if entry.version == VERSION => history.entries.push(entry),
            _ if line.is_empty() => {}
            _ => history.unread.push(number),
        }
    }
    Ok(history)
}

pub(super) fn append(path: &Path, event: Event) -> Result<()> {
    let at = Local::now().fixed_offset().trunc_subsecs(0);
    let line = serde_json::to_string(&Entry {
        version: VERSION,
        at,
        event,
    })?;
    let write = || -> io::Result<()> {
        let mut file = File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(path)?;
        // A write that was cut short must not take this line down with it.
        let mut last = *b"\n";
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let fresh_line = if last == *b"\n" { "" } else { "\n" };
        file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
        file.sync_data()
    };
    write().with_context(|| format!("cannot write {}", shown(path)))
}
