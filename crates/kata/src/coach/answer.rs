//! Which file is the learner's answer, when they do not name one.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::practice::{self, Practice};
use crate::catalogue::{self, Rung};
use crate::languages::{LANGUAGES, Language, RUST, Source};
use crate::text::kata;

/// A network drive's clock may be this far ahead. A later date is no save.
const CLOCK_DRIFT: Duration = Duration::from_secs(120);

pub(crate) struct Answer {
    pub(crate) rung: &'static Rung,
    pub(crate) path: PathBuf,
    pub(crate) place: Place,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// In `practice/`.
    Attempt(&'static Language),
    /// In the rung's own `lib.rs`.
    Crate,
    /// Anywhere else. Nothing is recorded about it.
    File,
}

impl Answer {
    /// `file`, or else the answer to `rung`, or to any rung, that was last
    /// started, checked or saved.
    pub(crate) fn find(rung: Option<&'static Rung>, file: Option<&Path>) -> Result<Self> {
        Self::find_in(None, rung, file)
    }

    /// Like [`Self::find`], among the attempts in one language if that is given.
    pub(crate) fn find_in(
        language: Option<&Language>,
        rung: Option<&'static Rung>,
        file: Option<&Path>,
    ) -> Result<Self> {
        if let Some((rung, file)) = rung.zip(file) {
            return Ok(Self {
                rung,
                path: file.into(),
                place: Place::File,
            });
        }
        Self::latest(language, rung)?.with_context(|| {
            let at = rung
                .map(|rung| format!(" at {}", rung.name))
                .unwrap_or_default();
            let first = rung.map_or("copy", |rung| rung.name);
            let flag = language.map(|language| format!(" --lang {}", language.name));
            format!(
                "there is no attempt{at} yet: begin with `{} start {first}{}`",
                kata(),
                flag.unwrap_or_default()
            )
        })
    }

    fn latest(language: Option<&Language>, only: Option<&'static Rung>) -> Result<Option<Self>> {
        let practice = Practice::find()?;
        let history = Practice::nearest_history()?;
        let mut answers = Vec::new();
        for rung in catalogue::all().filter(|&rung| only.is_none_or(|only| only == rung)) {
            let attempt = |language| {
                Some(Self {
                    rung,
                    path: practice.as_ref()?.attempt(rung, language),
                    place: Place::Attempt(language),
                })
            };
            let attempts: Vec<Self> = LANGUAGES
                .into_iter()
                .filter_map(attempt)
                .filter(|answer| answer.path.exists())
                .collect();
            if attempts.is_empty() {
                answers.extend(Self::in_its_crate(rung));
            }
            answers.extend(attempts);
        }
        answers.retain(|answer| language.is_none_or(|language| language == answer.language()));
        let touched = |answer: &Self| {
            let is_real = |at: &SystemTime| *at < SystemTime::now() + CLOCK_DRIFT;
            let seconds = |at: SystemTime| {
                at.duration_since(SystemTime::UNIX_EPOCH)
                    .map_or(0, |since| since.as_secs())
            };
            let saved = answer
                .path
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .filter(is_real);
            let mut entries = history.entries.iter().enumerate();
            let last = entries.rfind(|(_, entry)| {
                entry.is_work()
                    && entry.event.rung() == answer.rung.name
                    && entry.is_in(answer.language())
            });
            // The history wins a tie within one second, in its own order.
            let recorded = last
                .map(|(index, entry)| (SystemTime::from(entry.at), index + 1))
                .filter(|(at, _)| is_real(at));
            saved
                .map(|at| (at, 0))
                .into_iter()
                .chain(recorded)
                .map(|(at, order)| (seconds(at), order))
                .max()
        };
        Ok(answers.into_iter().max_by_key(touched))
    }

    /// The last text that passed, or else the answer in the rung's crate. Also
    /// says whether it is known to have passed.
    pub(crate) fn for_comparing(rung: &'static Rung) -> Result<Option<(Source, bool)>> {
        if let Some(practice) = Practice::find()? {
            let mut languages = [practice.history()?.language()]
                .into_iter()
                .chain(LANGUAGES);
            if let Some(language) =
                languages.find(|language| practice.passed(rung, language).exists())
            {
                let mut source = Source::read(&practice.passed(rung, language))?;
                // Any files that it uses are beside the attempt.
                source.path = Some(practice.attempt(rung, language));
                return Ok(Some((source, true)));
            }
        }
        let in_its_crate = Self::in_its_crate(rung).map(|answer| Source::read(&answer.path));
        Ok(in_its_crate.transpose()?.map(|source| (source, false)))
    }

    fn in_its_crate(rung: &'static Rung) -> Option<Self> {
        let clone = practice::clone_root().filter(|_| rung.contract.is_some())?;
        let paths = ["crates", "crates/beyond"]
            .map(|folder| clone.join(folder).join(rung.name).join("src/lib.rs"));
        let path = paths.into_iter().find(|path| path.is_file())?;
        let is_untouched = Source::read(&path)
            .is_ok_and(|source| source.bare_code().contains("pub use reference::"));
        (!is_untouched).then_some(Self {
            rung,
            path,
            place: Place::Crate,
        })
    }

    pub(crate) fn language(&self) -> &'static Language {
        match self.place {
            Place::Attempt(language) => language,
            _ => RUST,
        }
    }
}
