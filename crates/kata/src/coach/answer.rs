//! Which file is the learner's answer, when they do not name one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chrono::{DateTime, Local, TimeDelta};

use super::history::History;
use super::practice::{self, Practice};
use super::progress::Progress;
use super::record::Moment;
use crate::catalogue::{self, Rung};
use crate::languages::{LANGUAGES, Language, Overrides, RUST, Source};
use crate::text::kata;

/// A network drive's clock may be two minutes ahead. A later date is no save.
fn is_real(at: &Moment) -> bool {
    *at < Local::now() + TimeDelta::minutes(2)
}

pub(crate) struct AnswerFile {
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

impl AnswerFile {
    /// `file`, or else the answer to `rung`, or to any rung, that was last
    /// started, checked or saved, in `language` if that is given.
    pub(crate) fn find(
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
        let clone = practice::clone_root();
        let mut answers = Vec::new();
        for rung in catalogue::all().filter(|&rung| only.is_none_or(|only| only == rung)) {
            let attempt = |language| {
                Some(Self {
                    rung,
                    path: practice.as_ref()?.attempt(rung, language),
                    place: Place::Attempt(language),
                })
            };
            answers.extend(
                clone
                    .as_ref()
                    .and_then(|clone| Self::in_its_crate(clone, rung)),
            );
            let attempts = LANGUAGES.into_iter().filter_map(attempt);
            answers.extend(attempts.filter(|answer| answer.path.exists()));
        }
        answers.retain(|answer| language.is_none_or(|language| language == answer.language()));
        let touched = |answer: &Self| {
            let saved = answer.saved();
            // The history wins a tie within one second, in its own order.
            let recorded = answer
                .last_work(&history)
                .map(|(index, at)| (at.timestamp(), index + 1));
            (saved.map(|at| (at.timestamp(), 0)).max(recorded), saved)
        };
        Ok(answers.into_iter().max_by_key(touched))
    }

    /// Its text, with what the learner and the record say of it.
    pub(crate) fn read(&self, mut overrides: Overrides) -> Result<Source> {
        overrides.steps_a_set = self.rung.practised()?.steps_a_set();
        overrides.states_the_order = match self.place {
            Place::Attempt(language) => {
                let progress = Progress::of(&Practice::nearest_history()?, language);
                progress.record(self.rung).attempt.was_told_the_order
            }
            Place::Crate => true,
            Place::File => false,
        };
        Source::read_as(&self.path, &overrides)
    }

    pub(super) fn saved(&self) -> Option<Moment> {
        let at = self.path.metadata().and_then(|file| file.modified()).ok()?;
        Some(DateTime::<Local>::from(at).fixed_offset()).filter(is_real)
    }

    /// The place and the time of the last start or check on its rung.
    fn last_work(&self, history: &History) -> Option<(usize, Moment)> {
        let (index, entry) = history.entries.iter().enumerate().rfind(|(_, entry)| {
            entry.is_work() && entry.rung == self.rung.name && entry.is_in(self.language())
        })?;
        is_real(&entry.at).then_some((index, entry.at))
    }

    /// A rung whose crate has an own answer that the record has not seen, since
    /// `cargo test` writes nothing.
    pub(super) fn unrecorded(
        clone: &Path,
        practice: Option<&Practice>,
        history: &History,
    ) -> Option<&'static Rung> {
        let is_unseen = |answer: &Self| {
            let passed = practice.and_then(|it| Source::read(&it.passed(answer.rung, RUST)).ok());
            let has_passed = passed
                .zip(Source::read(&answer.path).ok())
                .is_some_and(|(passed, own)| passed.text == own.text);
            let last_work = answer.last_work(history).map(|(_, at)| at.timestamp());
            !has_passed && answer.saved().map(|at| at.timestamp()) > last_work
        };
        let own = catalogue::all().filter_map(|rung| Self::in_its_crate(clone, rung));
        own.filter(is_unseen)
            .max_by_key(Self::saved)
            .map(|answer| answer.rung)
    }

    /// The last text that passed in `language`, or else the answer in the rung's crate.
    pub(crate) fn for_comparing(
        rung: &'static Rung,
        language: &Language,
        practice: Option<&Practice>,
    ) -> Option<Result<Source>> {
        if let Some(practice) = practice.filter(|it| it.passed(rung, language).exists()) {
            let source = Source::read(&practice.passed(rung, language));
            return Some(source.map(|mut source| {
                // Any files that it uses are beside the attempt.
                source.path = Some(practice.attempt(rung, language));
                source
            }));
        }
        let clone = practice::clone_root().filter(|_| language == RUST)?;
        Self::in_its_crate(&clone, rung).map(|answer| Source::read(&answer.path))
    }

    pub(super) fn in_its_crate(clone: &Path, rung: &'static Rung) -> Option<Self> {
        let function = rung.contract?.signature().function;
        let paths = ["crates", "crates/beyond"]
            .map(|folder| clone.join(folder).join(rung.name).join("src/lib.rs"));
        let path = paths.into_iter().find(|path| path.is_file())?;
        let is_untouched = Source::read(&path)
            .is_ok_and(|source| exports_the_reference(&source.bare_code(), function));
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

/// Whether `function` is still the reference's. An own answer may export its other items.
fn exports_the_reference(code: &str, function: &str) -> bool {
    let lists = code.split("pub use reference::").skip(1);
    let lists = lists.filter_map(|rest| rest.split(';').next());
    let mut names = lists.flat_map(|list| list.split(['{', ',', '}']).map(str::trim));
    names.any(|name| name == function || name == "*" && !code.contains(&format!("fn {function}")))
}
