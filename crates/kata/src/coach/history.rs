//! The history file: one JSON object a line, only ever appended to.
//!
//! Each line carries the format's version and stands alone, so a torn or
//! damaged line costs that line and nothing else.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};
use chrono::{DateTime, FixedOffset, Local, SubsecRound};
use serde::{Deserialize, Serialize};

use crate::catalogue::{self, Rung};
use crate::files::shown;
use crate::languages::{LANGUAGES, Language, RUST};

const VERSION: u32 = 1;

/// One line of the history: an event on a rung, and when it happened.
#[derive(Serialize, Deserialize)]
pub(crate) struct LoggedEvent {
    version: u32,
    /// With the offset, so that "a different day" means the learner's day.
    pub(crate) at: DateTime<FixedOffset>,
    pub(crate) rung: String,
    #[serde(flatten)]
    pub(crate) event: Event,
    /// The oldest lines have none, and are Rust.
    pub(crate) language: Option<String>,
}

impl LoggedEvent {
    /// None unless its version, its rung and its language are all known.
    fn parse(line: &str) -> Option<Self> {
        let entry: Self = serde_json::from_str(line).ok()?;
        catalogue::subject(&entry.rung)?;
        Language::named(entry.language.as_deref().unwrap_or(RUST.name))?;
        (entry.version == VERSION).then_some(entry)
    }

    pub(crate) fn is_in(&self, language: &Language) -> bool {
        self.language.as_deref().unwrap_or(RUST.name) == language.name
    }

    /// Whether it is the start or a check of an attempt.
    pub(crate) fn is_work(&self) -> bool {
        matches!(
            self.event,
            Event::Start { .. } | Event::Fail { .. } | Event::Pass(_)
        )
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Start {
        /// An answer in a rung's crate is noticed only when it is checked.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        untimed: bool,
        /// Whether it began on a page that gave no order of the sizes, as blank ones once did.
        #[serde(default, skip_serializing)]
        blank: bool,
    },
    Hint {
        /// What it spoke to, unless it was one of the lesson's.
        #[serde(skip_serializing_if = "Option::is_none")]
        mistake: Option<String>,
    },
    Solution {
        /// The fingerprint of each answer to it, as it stood before the look.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        written: Vec<u32>,
    },
    Fail {
        mistake: Option<String>,
        /// A second mistake.
        #[serde(skip_serializing_if = "Option::is_none")]
        also: Option<String>,
    },
    Pass(Effort),
    /// One question of a quiz, one objection, or one probe, whose topic is its point.
    Quiz {
        topic: String,
        right: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        self_marked: bool,
        /// Which way an objection was put. Nothing else has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        wording: Option<usize>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        in_a_mock: bool,
    },
    /// One coding stage of a mock interview.
    Mock {
        passed: bool,
        #[serde(flatten)]
        effort: Effort,
        /// The name of its folder.
        mock: Option<String>,
        #[serde(default)]
        coached: bool,
        /// How many the mock has. Older mocks had three.
        stages: Option<usize>,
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
    /// The checks at which it compiled, and was wrong.
    #[serde(default)]
    pub(crate) wrong: usize,
}

/// What the history calls a verdict's mistakes.
pub(crate) fn mistakes(verdict: &judge::Verdict) -> Vec<String> {
    let names = verdict.diagnoses().into_iter().map(judge::Diagnosis::name);
    names.map(String::from).collect()
}

/// Typing errors come with any rung, and say nothing about this one.
pub(super) fn is_about_life(mistake: &str) -> bool {
    mistake != judge::Diagnosis::CompileError.name()
}

impl Effort {
    pub(crate) fn is_unaided(&self) -> bool {
        self.hints == 0 && !self.solution_seen
    }

    /// Counts a failed check, and gives those of its mistakes that are new.
    pub(crate) fn fail(&mut self, mistakes: &[String]) -> Vec<String> {
        self.checks += 1;
        self.wrong += usize::from(mistakes.iter().all(|mistake| is_about_life(mistake)));
        let new: Vec<String> = mistakes
            .iter()
            .filter(|mistake| !self.mistakes.contains(mistake))
            .cloned()
            .collect();
        self.mistakes.extend(new.clone());
        new
    }
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) entries: Vec<LoggedEvent>,
    /// The numbers of the lines that are damaged, or of a later version.
    pub(crate) unread: Vec<usize>,
}

impl History {
    pub(crate) fn parse(text: &str) -> Self {
        let mut history = Self::default();
        for (number, line) in (1..).zip(text.split('\n')) {
            let line = line.trim_start_matches('\u{feff}').trim();
            match LoggedEvent::parse(line) {
                Some(entry) => history.entries.push(entry),
                _ if line.is_empty() => {}
                _ => history.unread.push(number),
            }
        }
        history
    }

    /// The language that was last practised in. A rung that is in Rust alone
    /// says nothing about that.
    pub(crate) fn language(&self) -> &'static Language {
        let is_a_choice = |entry: &&LoggedEvent| {
            let has_it = |language: &&Language| language.reference(&entry.rung).is_ok();
            (entry.is_work() || matches!(entry.event, Event::Mock { .. }))
                && LANGUAGES.iter().all(has_it)
        };
        let last = self.entries.iter().rfind(is_a_choice);
        last.and_then(|entry| Language::named(entry.language.as_deref()?))
            .unwrap_or(RUST)
    }
}

/// Makes the file if it is missing, and never empties it.
pub(super) fn open_to_append(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).read(true).append(true).open(path)
}

pub(super) fn append(path: &Path, rung: &Rung, language: &Language, event: Event) -> Result<()> {
    let at = Local::now().fixed_offset().trunc_subsecs(0);
    let line = serde_json::to_string(&LoggedEvent {
        version: VERSION,
        at,
        rung: rung.name.into(),
        event,
        language: Some(language.name.into()),
    })?;
    let write = || -> io::Result<()> {
        let mut file = open_to_append(path)?;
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
