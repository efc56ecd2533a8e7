//! Bare `kata`: the ladder, your record on it, and the next thing to do.

use std::cmp::Reverse;

use anyhow::Result;
use fixtures::draw::{WIDTH, counted, listed, wrap};

use super::plan;
use crate::catalogue::{self, Group, Rung};
use crate::coach::advice::not_ready;
use crate::coach::history::History;
use crate::coach::progress::Progress;
use crate::coach::standing::Standing;
use crate::coach::task::Task;
use crate::languages::LANGUAGES;
use crate::rehearsal::{objections, quiz};
use crate::terminal::{self, bold};
use crate::text::{self, clock, kata, row};

pub(super) fn home() -> Result<()> {
    let standing = standing()?;
    warn_of_unread_lines(&standing.history);
    terminal::print_line(page(&standing)?)
}

/// The learner's standing, with a note of any file that could not be used.
pub(super) fn standing() -> Result<Standing> {
    let standing = Standing::find()?;
    standing.notes.iter().for_each(terminal::print_note);
    Ok(standing)
}

pub(super) fn page(standing: &Standing) -> Result<String> {
    let Standing {
        progress, language, ..
    } = standing;
    let (next, kata) = (standing.next(), kata());
    let mut notes = Vec::new();
    if !standing.history.entries.is_empty() {
        notes.extend(in_other_languages(standing));
        notes.extend(commonest_mistakes(progress));
        notes.extend(last_mock(progress));
        let reasons: Vec<String> = [not_ready(progress), objections::left(progress)?]
            .into_iter()
            .flatten()
            .collect();
        notes.push(match reasons.is_empty() {
            true => "Ready: you have mastered each rung within its target, you have answered the probes and every objection on what is asked most, and you passed every stage of your last mock.".into(),
            false => format!("Not ready yet: {}.", reasons.join(". ")),
        });
    }
    if let Some(rung @ Rung { name, .. }) = standing.unrecorded
        && next.task != Task::Finish(rung)
    {
        notes.push(format!("Your answer in the {name} crate is not on the record: `{kata} check {name} --lang rust`."));
    }
    let mut steps = bold(&next);
    let missed = quiz::missed(progress)?.len();
    if missed > 0 && next.task != Task::Quiz {
        let missed = counted(missed as u128, "missed question");
        steps += &format!("\nThen: {kata} quiz  ({missed} to go over)");
    } else if standing.interview.is_none() {
        steps += &format!("\nThen: {kata} plan YYYY-MM-DD  (the day of your interview)");
    }
    let mut parts = vec![
        bold(format!(
            "The Game of Life ladder (LeetCode 289), in {}",
            language.title
        )),
        table(progress),
        wrap(&notes.join("\n"), WIDTH),
        wrap(&plan::today(standing), WIDTH),
        steps,
    ];
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("\n\n"))
}

fn in_other_languages(standing: &Standing) -> impl Iterator<Item = String> {
    let others = LANGUAGES
        .into_iter()
        .filter(|&other| other != standing.language);
    others.filter_map(|language| {
        let progress = Progress::of(&standing.history, language);
        let passed = catalogue::all().filter(|rung| progress.record(rung).passes > 0);
        let names = listed(passed.map(|rung| rung.name), "and");
        (!names.is_empty()).then(|| format!("In {} you have passed {names}.", language.title))
    })
}

/// The ladder, and any rung beyond it that has been begun.
fn table(progress: &Progress) -> String {
    let mut rows = vec![row![
        "",
        "rung",
        "the interviewer asks",
        "passes",
        "best",
        "status"
    ]];
    for (number, rung) in (1..).zip(catalogue::all()) {
        let record = progress.record(rung);
        let best = record.best_seconds.map(clock).unwrap_or_default();
        let status = status(rung, progress);
        let number = match rung.group {
            Group::Ladder => format!("{number}"),
            _ if status.is_empty() => continue,
            _ => String::new(),
        };
        let Rung { name, asks, .. } = rung;
        rows.push(row![number, name, asks, record.passes, best, status]);
    }
    text::columns("<<<>><", &rows)
}

fn status(rung: &Rung, progress: &Progress) -> &'static str {
    match progress.record(rung) {
        _ if progress.is_skipped(rung) => "skipped",
        record if record.is_mastered() => "mastered",
        record if record.attempt.is_open() => "in progress",
        record if record.passes == 0 && progress.is_vouched_for(rung) => "vouched for",
        record if record.passes == 0 => "",
        record if record.unaided_days.is_empty() => "passed with help",
        record if !record.is_right_first_time => "passed after a fix",
        _ => "passed",
    }
}

/// The three that were made in the most attempts, if that is more than one.
fn commonest_mistakes(progress: &Progress) -> Option<String> {
    let mut mistakes = Vec::new();
    for rung in catalogue::all() {
        for (name, times) in progress.record(rung).mistakes {
            mistakes.push((times, text::plain(&name), rung.name));
        }
    }
    mistakes.retain(|&(times, ..)| times > 1);
    mistakes.sort_by_key(|&(times, ..)| Reverse(times));
    let phrase = |(times, name, rung)| format!("{name} on {rung} ({times} attempts)");
    let phrases: Vec<String> = mistakes.into_iter().take(3).map(phrase).collect();
    (!phrases.is_empty()).then(|| format!("Your commonest mistakes: {}.", phrases.join(", ")))
}

fn last_mock(progress: &Progress) -> Option<String> {
    let last = progress.mocks.last()?;
    Some(format!(
        "Mocks: {}. In the last, on {}, you reached {} and passed {}.",
        progress.mocks.len(),
        last.at.format("%-d %B"),
        counted(last.reached as u128, "stage"),
        last.passed
    ))
}

fn warn_of_unread_lines(history: &History) {
    if let [first, ..] = history.unread[..] {
        let lines = counted(history.unread.len() as u128, "line");
        terminal::print_note(format!(
            "note: skipped {lines} of history.jsonl, from line {first}: damaged, or written by a later kata. Nothing was removed."
        ));
    }
}
