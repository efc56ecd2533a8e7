//! A conversation that a test holds one reply at a time.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use chrono::NaiveDate;
use judge::{Contract, Verdict};
use tempfile::TempDir;

use super::candidate;
use crate::catalogue::{self, Rung};
use crate::coach::practice::Practice;
use crate::languages::{self, Built, Executable, Purpose, RUST, Source};
use crate::rehearsal::console::Console;
use crate::rehearsal::{Judge, Sitting, Terms};
use crate::terminal::keyboard::Typed;

pub(crate) fn rung(name: &str) -> &'static Rung {
    catalogue::subjects()
        .find(|rung| rung.name == name)
        .unwrap()
}

pub(crate) fn reference(name: &str) -> String {
    RUST.reference(name).unwrap().into()
}

pub(crate) fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Asserts that `text` has these words, wherever its lines break.
#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(
        flat(text).contains(&flat(words)),
        "no {words:?} in:\n{text}"
    );
}

pub(crate) fn verdict(
    rung: &Rung,
    contract: Contract,
    source: &Source,
) -> (Verdict, Option<Executable>) {
    match languages::build(rung.name, contract, source, Purpose::Judging).unwrap() {
        Built::Executable(executable) => (executable.judge(contract).unwrap(), Some(*executable)),
        Built::Rejected(verdict) => (*verdict, None),
    }
}

/// The sitting's end of a [`Talk`].
struct Line {
    page: String,
    pages: Sender<String>,
    replies: Receiver<(Typed, Duration)>,
    clock: Duration,
}

impl Console for Line {
    fn say(&mut self, text: &str) -> Result<()> {
        let text = anstream::adapter::strip_str(text).to_string();
        assert!(
            text.lines().all(|line| line.chars().count() <= 80
                || line.contains("mock")
                || line.contains("pitches")),
            "{text}"
        );
        self.page += &(text + "\n");
        Ok(())
    }

    fn note(&mut self, text: &str) {
        self.page += &format!("{text}\n");
    }

    fn ask(&mut self, prompt: &str) -> Result<Typed> {
        let _ = self.pages.send(std::mem::take(&mut self.page) + prompt);
        let (typed, wait) = self
            .replies
            .recv()
            .unwrap_or((Typed::Interrupt, Duration::ZERO));
        self.clock += wait;
        Ok(typed)
    }

    fn has_more_already(&mut self) -> bool {
        false
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

/// A practice folder, and a seed for the sittings that are given none.
pub(crate) struct Folder(TempDir, u64);

impl Folder {
    pub(crate) fn new() -> Self {
        Self::seeded(0)
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        Self(TempDir::new().unwrap(), 1000 * seed)
    }

    pub(crate) fn practice(&self) -> Practice {
        Practice::at(self.0.path())
    }

    pub(crate) fn history(&self) -> String {
        fs::read_to_string(self.0.path().join("history.jsonl")).unwrap_or_default()
    }

    /// Moves all that is on the record one day into the past.
    pub(crate) fn sleep(&self) {
        let lines = self.history();
        let earlier = |line: &str| {
            let (before, after) = line.split_once(r#""at":""#).unwrap();
            let day = after[..10]
                .parse::<NaiveDate>()
                .unwrap()
                .pred_opt()
                .unwrap();
            format!("{before}\"at\":\"{day}{}\n", &after[10..])
        };
        let history: String = lines.lines().map(earlier).collect();
        fs::write(self.0.path().join("history.jsonl"), history).unwrap();
    }

    pub(crate) fn pitch(&self, name: &str, seed: Option<u64>) -> Talk {
        let rung = rung(name);
        self.sit(seed, move |sitting| sitting.pitch(Some(rung)))
    }

    pub(crate) fn quiz(&self, name: Option<&str>, seed: Option<u64>) -> Talk {
        let rung = name.map(rung);
        self.sit(seed, move |sitting| sitting.quiz(rung))
    }

    pub(crate) fn objections(&self, name: Option<&str>) -> Talk {
        let rung = name.map(rung);
        self.sit(None, move |sitting| sitting.objections_alone(rung))
    }

    /// A mock in Rust, with the real judge.
    pub(crate) fn mock(&self, stages: &[&str], is_coached: bool, seed: u64) -> Talk {
        self.any_mock(stages, is_coached, Some(seed))
    }

    /// One in which the history counts.
    pub(crate) fn mock_unseeded(&self, stages: &[&str]) -> Talk {
        self.any_mock(stages, false, None)
    }

    fn any_mock(&self, stages: &[&str], is_coached: bool, seed: Option<u64>) -> Talk {
        let stages: Vec<_> = stages.iter().map(|name| rung(name)).collect();
        let judge = Judge {
            build: |rung, contract, source| {
                languages::build(rung.name, contract, source, Purpose::Judging)
            },
            verdict: |rung, contract, source| Ok(Some(verdict(rung, contract, source))),
        };
        self.sit(seed, move |sitting| {
            let terms = Terms {
                allowed: Duration::from_secs(45 * 60),
                stages: &stages,
                is_coached,
                has_a_twist: false,
            };
            sitting.mock(&terms, judge)
        })
    }

    /// With no seed, the history counts, and the draws are still fixed.
    pub(crate) fn sit(
        &self,
        seed: Option<u64>,
        hold: impl FnOnce(&mut Sitting<'_>) -> Result<()> + Send + 'static,
    ) -> Talk {
        let (pages, from_the_sitting) = mpsc::channel();
        let (to_the_sitting, replies) = mpsc::channel();
        let (practice, lines) = (self.practice(), self.history().lines().count());
        let draws = self.1;
        let sitting = thread::spawn(move || {
            let mut line = Line {
                page: String::new(),
                pages,
                replies,
                clock: Duration::ZERO,
            };
            let mut sitting = Sitting::open(&mut line, practice, None, seed).unwrap();
            sitting.random = fixtures::Random::new(seed.unwrap_or(lines as u64 + draws));
            hold(&mut sitting).unwrap();
            line.page
        });
        let mut talk = Talk {
            pages: from_the_sitting,
            replies: Some(to_the_sitting),
            sitting: Some(sitting),
            page: String::new(),
            transcript: String::new(),
        };
        talk.turn_the_page();
        talk
    }
}

pub(crate) struct Talk {
    pages: Receiver<String>,
    replies: Option<Sender<(Typed, Duration)>>,
    sitting: Option<JoinHandle<String>>,
    /// What has been shown since the last reply, up to the prompt.
    pub(crate) page: String,
    pub(crate) transcript: String,
}

impl Talk {
    pub(crate) fn is_over(&self) -> bool {
        self.sitting.is_none()
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        flat(&self.page).contains(words)
    }

    /// Types a line, and gives the next page.
    pub(crate) fn reply(&mut self, line: &str) -> &str {
        self.transcript += &format!(" {line}\n");
        self.send(Typed::Line(line.into()), 0)
    }

    /// Types each line, once the page has the words before it.
    #[track_caller]
    pub(crate) fn replies(&mut self, exchanges: &[(&str, &str)]) -> &str {
        for (words, line) in exchanges {
            assert_says(&self.page, words);
            self.reply(line);
        }
        &self.page
    }

    pub(crate) fn send(&mut self, typed: Typed, minutes_later: u64) -> &str {
        assert!(!self.is_over(), "{}", self.transcript);
        let wait = Duration::from_secs(60 * minutes_later);
        self.replies.as_ref().unwrap().send((typed, wait)).unwrap();
        self.turn_the_page();
        &self.page
    }

    /// The file of the stage that is being coded.
    pub(crate) fn file(&self) -> PathBuf {
        let (_, after) = self
            .transcript
            .rsplit_once("Write your answer in ")
            .unwrap();
        after.lines().next().unwrap().into()
    }

    pub(crate) fn save(&mut self, code: &str) -> &str {
        fs::write(self.file(), code).unwrap();
        self.send(Typed::NothingYet, 0)
    }

    /// Answers rightly, and skips any coding, until a page has `words` or it is over.
    pub(crate) fn answer_until(&mut self, words: &str) -> &str {
        while !self.is_over() && !self.shows(words) {
            self.answer();
        }
        &self.page
    }

    pub(crate) fn answer(&mut self) -> &str {
        self.reply(&candidate::answer(&self.page, &self.transcript))
    }

    /// The name of the objection that was last raised.
    pub(crate) fn objection(&self) -> &'static str {
        &candidate::objection(&self.transcript).name
    }

    /// Takes the wrong side of an objection.
    pub(crate) fn answer_wrongly(&mut self) -> &str {
        let agrees = candidate::answer(&self.page, &self.transcript) == "agree";
        self.reply(if agrees { "disagree" } else { "agree" })
    }

    /// Answers all that is left rightly, and gives the transcript.
    pub(crate) fn finish(&mut self) -> &str {
        self.answer_until("\0");
        &self.transcript
    }

    fn turn_the_page(&mut self) {
        let last_page = |_| self.sitting.take().unwrap().join().unwrap();
        self.page = self.pages.recv().unwrap_or_else(last_page);
        self.transcript += &self.page;
    }
}

/// The sitting ends before its folder is removed.
impl Drop for Talk {
    fn drop(&mut self) {
        self.replies = None;
        self.sitting.take().map(JoinHandle::join);
    }
}
