//! One conversation, from its first line to its last.

use std::fmt;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::Result;
use fixtures::Random;
use fixtures::draw::{WIDTH, wrap};

use super::console::Console;
use super::markers::Scheme;
use super::objections::Objection;
use super::probes::has_a_drill;
use super::quiz::Question;
use super::replying::Replies;
use crate::coach::history::{Event, History};
use crate::coach::practice::Practice;
use crate::coach::progress::Progress;
use crate::coach::standing::Standing;
use crate::languages::Language;
use crate::terminal::bold;
use crate::terminal::keyboard::Typed;
use crate::text::clock;

pub(crate) struct Sitting<'a> {
    pub(super) console: &'a mut dyn Console,
    pub(super) practice: Practice,
    pub(super) language: &'static Language,
    /// With a seed it has only the choices, so that the history changes no question.
    pub(super) progress: Progress,
    pub(super) random: Random,
    /// When the time is up, by the console's clock.
    pub(super) deadline: Option<Duration>,
    pub(super) replies: Replies,
    /// Each question that has been marked, with what to say of it if it was missed.
    pub(super) marks: Vec<(Question, Option<String>)>,
    /// The objections whose subjects the learner has spoken of.
    pub(super) touched: Vec<&'static Objection>,
    /// Mistakes in the code. They only choose the objections.
    pub(super) suspected: Vec<String>,
    /// The learner's own, once they have been asked for.
    pub(super) markers: Option<Scheme>,
    pub(super) transcript: Option<File>,
}

/// The learner has quit, or the clock has run out.
#[derive(Debug)]
pub(super) struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("stopped")
    }
}

impl std::error::Error for Stopped {}

/// [`Stopped`] is an ordinary way to end.
pub(super) fn unless_stopped(result: Result<()>) -> Result<()> {
    result.or_else(|error| error.downcast().map(|Stopped| ()))
}

impl<'a> Sitting<'a> {
    /// In `language`, or else in that of the home screen.
    pub(crate) fn open(
        console: &'a mut dyn Console,
        practice: Practice,
        language: Option<&'static Language>,
        seed: Option<u64>,
    ) -> Result<Self> {
        let standing = Standing::of(&practice)?;
        standing.notes.iter().for_each(|note| console.note(note));
        let language = language.unwrap_or(standing.language);
        let history = seed.map_or(standing.history, |_| History::default());
        let mut progress = Progress::of(&history, language);
        progress.choices = standing.progress.choices;
        Ok(Self {
            console,
            practice,
            language,
            progress,
            random: Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(()))),
            deadline: None,
            replies: Replies::default(),
            marks: Vec::new(),
            touched: Vec::new(),
            suspected: Vec::new(),
            markers: None,
            transcript: None,
        })
    }

    pub(super) fn record(&mut self, asked: Question, miss: Option<String>, wording: Option<usize>) {
        let (rung, point) = (asked.rung, asked.point());
        // A point that has no probe is shown by its objections.
        let shows_a_point = asked.is_an_objection()
            && rung.points.iter().any(|name| name == point)
            && !has_a_drill(rung, point);
        let shown = shows_a_point.then_some((point, None));
        for (topic, wording) in shown.into_iter().chain([(asked.topic, wording)]) {
            let event = Event::Quiz {
                topic: topic.into(),
                right: miss.is_none(),
                self_marked: asked.is_self_marked(),
                wording,
                in_a_mock: self.is_a_mock(),
            };
            let recorded = self.practice.record(rung, self.language, event);
            self.or_note("this answer was not recorded", recorded);
        }
        self.marks.push((asked, miss));
    }

    /// Whether a question, or any on a point, has been marked.
    pub(super) fn has_asked(&self, name: &str) -> bool {
        let mut asked = self.marks.iter().map(|(question, _)| question);
        asked.any(|it| it.topic == name || it.point() == name)
    }

    /// Such as "2 of 3", and the misses, if any question of this kind has been marked.
    pub(super) fn score(&self, kind: fn(&Question) -> bool) -> Option<(String, Vec<String>)> {
        let marks = self.marks.iter().filter(|(question, _)| kind(question));
        let all = marks.clone().count();
        let misses: Vec<String> = marks.filter_map(|(_, miss)| miss.clone()).collect();
        (all > 0).then(|| (format!("{} of {all}", all - misses.len()), misses))
    }

    /// Notes a failure and goes on, since a full disk must not end a conversation.
    pub(super) fn or_note<T>(&mut self, what: &str, result: Result<T>) -> Option<T> {
        let note = |error: &_| self.console.note(&format!("note: {what}: {error:#}"));
        result.inspect_err(note).ok()
    }

    /// Shows lines as they are.
    pub(super) fn show(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.transcribe(text.as_ref());
        self.console.say(text.as_ref())
    }

    /// Shows sentences, broken to fit the page.
    pub(super) fn prose(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.show(wrap(text.as_ref(), WIDTH))
    }

    /// Shows what the interviewer says.
    pub(super) fn say(&mut self, words: impl AsRef<str>) -> Result<()> {
        self.prose(format!("\"{}\"", words.as_ref()))
    }

    /// Says a question, and will say it again if asked.
    pub(super) fn put_in_words(&mut self, question: impl Into<String>) -> Result<()> {
        self.replies.question = question.into();
        self.say(self.replies.question.clone())
    }

    pub(super) fn heading(&mut self, title: impl fmt::Display) -> Result<()> {
        let left = self.deadline.map(|_| format!("  ({})", self.time_left()));
        self.show(format!("\n{}{}", bold(title), left.unwrap_or_default()))
    }

    pub(super) fn is_a_mock(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(self.console.clock()))
    }

    pub(super) fn time_left(&self) -> String {
        match self.left() {
            Some(left) => format!("{} left", clock(left.as_secs_f64().round() as u64)),
            None => "no limit".into(),
        }
    }

    /// Waits a moment for a line, which comes trimmed and in lower case.
    pub(super) fn poll(&mut self, prompt: &str) -> Result<Typed> {
        if self.left() == Some(Duration::ZERO) {
            return Err(Stopped.into());
        }
        let line = match self.console.ask(prompt)? {
            Typed::Line(line) => line,
            Typed::Interrupt => return Err(Stopped.into()),
            other => return Ok(other),
        };
        self.transcribe_a_reply(prompt, &line);
        self.listen_for_subjects(&line)?;
        match line.trim().to_lowercase().replace(['–', '−'], "-") {
            line if line == "q" || line == "quit" => Err(Stopped.into()),
            line => Ok(Typed::Line(line)),
        }
    }

    /// What was typed during a wait is no reply to a question that has yet to be shown.
    pub(super) fn set_aside_what_was_typed(&mut self) -> Result<()> {
        while self.console.has_more_already() && matches!(self.poll("")?, Typed::Line(_)) {
            self.show("That was typed before my next question, so it is not your answer.")?;
        }
        Ok(())
    }

    /// The next line, or None at the end of the input.
    pub(super) fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            match self.poll(prompt)? {
                Typed::Line(line) => return Ok(Some(line)),
                Typed::NothingYet => {}
                Typed::End | Typed::Interrupt => return Ok(None),
            }
        }
    }
}
