//! All that the coach knows of the learner, and the one next step that follows.
//! The home screen, `check`, the debrief and the plan all show that step.

use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use chrono::{Local, NaiveDate};

use super::advice;
use super::answer::AnswerFile;
use super::history::{Event, History};
use super::plan::Timetable;
use super::practice::{self, Practice};
use super::progress::Progress;
use super::task::Task;
use crate::catalogue::{self, Rung};
use crate::languages::{Language, RUST};
use crate::text::kata;

pub(crate) struct Standing {
    pub(crate) history: History,
    /// The interview's, or else the one that was last practised in.
    pub(crate) language: &'static Language,
    pub(crate) progress: Progress,
    pub(crate) interview: Option<NaiveDate>,
    /// A rung whose crate has an answer that is not on the record.
    pub(crate) unrecorded: Option<&'static Rung>,
    /// What was wrong with the files that describe the interview.
    pub(crate) notes: Vec<String>,
}

/// The next step, and the reason for it.
pub(crate) struct Step {
    pub(crate) task: Task,
    /// Without the program's name.
    command: String,
    why: &'static str,
}

impl Standing {
    /// By the nearest practice folder, if there is one.
    pub(crate) fn find() -> Result<Self> {
        Self::read(Practice::find()?.as_ref(), practice::clone_root())
    }

    pub(crate) fn of(practice: &Practice) -> Result<Self> {
        Self::read(Some(practice), practice.clone_root())
    }

    fn read(practice: Option<&Practice>, clone: Option<PathBuf>) -> Result<Self> {
        let history = practice
            .map(Practice::history)
            .transpose()?
            .unwrap_or_default();
        let (choices, mut notes) = practice.map(Practice::choices).unwrap_or_default();
        let interview = practice.map_or(Ok(None), Practice::interview);
        if let Err(error) = &interview {
            notes.push(format!("note: there is no plan: {error:#}"));
        }
        let language = choices.language().unwrap_or(history.language());
        let mut progress = Progress::of(&history, language);
        progress.choices = choices;
        Ok(Self {
            language,
            progress,
            interview: interview.unwrap_or_default(),
            notes,
            unrecorded: clone.and_then(|clone| AnswerFile::unrecorded(&clone, practice, &history)),
            history,
        })
    }

    /// None if there is no interview to come. Today begins with what is pressing.
    pub(crate) fn timetable(&self) -> Option<Timetable> {
        let pressing: Vec<Task> = self.pressing().iter().map(|(task, _)| *task).collect();
        Timetable::new(
            &self.progress,
            &pressing,
            Local::now().date_naive(),
            self.interview?,
        )
    }

    pub(crate) fn next(&self) -> Step {
        let planned = || {
            let days = self.timetable()?.days;
            let (day, (_, tasks)) = days
                .iter()
                .enumerate()
                .find(|(_, (_, tasks))| !tasks.is_empty())?;
            let why = [
                "from today's plan",
                "planned for tomorrow",
                "planned for a later day",
            ];
            Some((tasks[0], why[day.min(2)]))
        };
        let first = self.pressing().first().copied().or_else(planned);
        let (task, why) = first.unwrap_or_else(|| advice::unplanned(&self.progress));
        let command = match task {
            Task::Finish(rung) => self.check(rung),
            Task::Learn(rung) | Task::Repeat(rung) => format!("start {}", rung.name),
            Task::Pitch(rung) => format!("pitch {}", rung.name),
            Task::Objections(Some(rung), _) => format!("quiz {} --objections", rung.name),
            Task::Objections(None, _) => "quiz --objections".into(),
            Task::Quiz => "quiz".into(),
            Task::Mock => "mock".into(),
        };
        Step { task, command, why }
    }

    /// The command that checks the right answer to `rung`, among those in any language.
    fn check(&self, rung: &Rung) -> String {
        let language = if self.unrecorded == Some(rung) && self.may_be_in_rust() {
            RUST
        } else {
            self.language
        };
        let mut work = self.history.entries.iter().filter(|entry| entry.is_work());
        match work.any(|entry| entry.rung == rung.name && !entry.is_in(language)) {
            true => format!("check {} --lang {}", rung.name, language.name),
            false => format!("check {}", rung.name),
        }
    }

    fn may_be_in_rust(&self) -> bool {
        self.progress
            .choices
            .language()
            .is_none_or(|chosen| chosen == RUST)
    }

    /// What comes before any plan: work in hand, and then what a mock found.
    fn pressing(&self) -> Vec<(Task, &'static str)> {
        let progress = &self.progress;
        let rungs = progress.subjects();
        let mut tasks = Vec::new();
        let unrecorded = self.unrecorded.filter(|_| self.may_be_in_rust());
        if let Some(rung) = unrecorded.filter(|rung| rungs.contains(rung)) {
            tasks.push((Task::Finish(rung), "put your own answer on the record"));
        }

        let entries = self.history.entries.iter();
        let last = entries
            .filter(|entry| entry.is_in(self.language))
            .rfind(|entry| entry.is_work() || matches!(entry.event, Event::Mock { .. }));
        let open = rungs.iter().copied().find(|&rung| {
            last.is_some_and(|last| last.is_work() && last.rung == rung.name)
                && progress.record(rung).attempt.is_open()
                && unrecorded != Some(rung)
        });
        tasks.extend(open.map(|rung| (Task::Finish(rung), "finish your attempt")));

        let is_weak =
            |rung: &&Rung| progress.record(rung).weak_since.is_some() && progress.is_wanted(rung);
        let mut weak: Vec<_> = catalogue::all().filter(is_weak).collect();
        weak.retain(|&rung| ![open, unrecorded].contains(&Some(rung)));
        weak.sort_by_key(|rung| {
            let record = progress.record(rung);
            (
                Reverse(record.weak_since),
                !rung.asked_most,
                record.passes > 0,
            )
        });
        for rung in weak {
            let task = Task::to_code(rung, &progress.record(rung));
            tasks.push((task, "a weak spot from a mock"));
        }

        let to_pitch = rungs.iter().filter(|it| progress.record(it).needs_a_pitch);
        tasks.extend(to_pitch.map(|rung| (Task::Pitch(rung), "a mock found a gap in it")));
        tasks
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Next: {} {}  ({})", kata(), self.command, self.why)
    }
}
