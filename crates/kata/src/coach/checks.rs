//! What a check counts for, and what a look at the reference costs.

use anyhow::Result;
use chrono::Local;
use judge::Verdict;

use super::answer::{AnswerFile, Place};
use super::history::{self, Effort, Event};
use super::practice::Practice;
use super::progress::Progress;
use super::record::Attempt;
use crate::catalogue::Rung;
use crate::languages::{LANGUAGES, Language, Source};

impl Practice {
    /// Records a mistake or a pass. Gives the effort if this is the attempt's
    /// first complete pass.
    pub(crate) fn record_a_check(
        &self,
        answer: &AnswerFile,
        source: &Source,
        verdict: &Verdict,
    ) -> Result<Option<Effort>> {
        let (rung, language) = (answer.rung, source.language);
        // No other terminal comes between reading the record and adding to it.
        let _lock = self.lock()?;
        let mut record = Progress::of(&self.history()?, language).record(rung);
        // A crate has no `start`, so other text on a later day is a new attempt.
        let is_rewritten = std::fs::read_to_string(self.passed(rung, language))
            .is_ok_and(|last| last != source.text);
        if answer.place == Place::Crate && is_rewritten && record.attempt.has_rested() {
            let start = Event::Start {
                untimed: true,
                blank: false,
            };
            self.append(rung, language, start)?;
            record.attempt = Attempt::default();
        }
        if verdict.is_a_mistake() {
            let mut mistakes = history::mistakes(verdict).into_iter();
            let (mistake, also) = (mistakes.next(), mistakes.next());
            self.append(rung, language, Event::Fail { mistake, also })?;
        }
        let attempt = &record.attempt;
        if !verdict.is_a_complete_pass() || attempt.passed {
            return Ok(None);
        }
        let now = Local::now().fixed_offset();
        // All that is known of an untimed answer is when it was saved.
        let began = attempt.started.or(answer.saved()).unwrap_or(now);
        let effort = Effort {
            seconds: attempt
                .started
                .and_then(|at| (now - at).num_seconds().try_into().ok()),
            checks: attempt.effort.checks + 1,
            solution_seen: source.uses_the_reference()
                || record.had_seen_the_reference(began, Some(fingerprint(source))),
            ..attempt.effort.clone()
        };
        self.append(rung, language, Event::Pass(effort.clone()))?;
        Ok(Some(effort))
    }

    /// Records a look at the reference, with what had been written before it.
    pub(crate) fn record_a_look(&self, rung: &'static Rung, language: &Language) -> Result<()> {
        let in_its_crate = self
            .clone_root()
            .and_then(|clone| AnswerFile::in_its_crate(&clone, rung));
        let attempts = LANGUAGES.map(|language| self.attempt(rung, language));
        let paths = attempts
            .into_iter()
            .chain(in_its_crate.map(|answer| answer.path));
        let sources = paths.filter_map(|path| Source::read(&path).ok());
        let written = sources.map(|source| fingerprint(&source)).collect();
        self.record(rung, language, Event::Solution { written })
    }
}

/// A checksum of the code, which a formatter or a new comment leaves as it was.
fn fingerprint(source: &Source) -> u32 {
    let mut checksum = flate2::Crc::new();
    source
        .bare_code()
        .split_whitespace()
        .for_each(|word| checksum.update(word.as_bytes()));
    checksum.sum()
}
