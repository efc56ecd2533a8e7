//! Bare `kata`: the ladder, your record on it, and the next thing to do.

use std::cmp::Reverse;

use anyhow::Result;
use fixtures::draw::counted;

use super::{or_note, plan};
use crate::catalogue::{self, Rung};
use crate::coach::advice::{Advice, advise, not_ready};
use crate::coach::history::History;
use crate::coach::practice::Practice;
use crate::coach::progress::{Progress, Record};
use crate::coach::quiz;
use crate::terminal::{self, bold};
use crate::text::{self, clock, kata, row};

pub(super) fn home() -> Result<()> {
    let history = Practice::nearest_history()?;
    warn_of_unread_lines(&history);
    let language = history.language();
    let progress = Progress::of(&history, language);

    let mut rows = vec![row![
        "",
        "rung",
        "the interviewer asks",
        "passes",
        "best",
        "status"
    ]];
    for (number, rung) in (1..).zip(catalogue::ladder()) {
        let record = progress.record(rung);
        let best = record.best_seconds.map(clock).unwrap_or_default();
        rows.push(row![
            number,
            rung.name,
            rung.asks,
            record.passes,
            best,
            status(&record)
        ]);
    }
    let title = bold(format!(
        "The Game of Life ladder (LeetCode 289), in {}",
        language.title
    ));
    terminal::print_line(format!("{title}\n\n{}\n", text::columns("<<<>><", &rows)))?;
    let with_status = |rung: &Rung| match status(&progress.record(rung)) {
        "" => rung.name.into(),
        status => format!("{} ({status})", rung.name),
    };
    terminal::print_prose(format!(
        "Beyond it: {}.",
        catalogue::beyond()
            .map(with_status)
            .collect::<Vec<_>>()
            .join(", ")
    ))?;

    show_mistakes(&progress)?;
    if let Some(last) = progress.mocks.last() {
        let (mocks, day, reached) = (
            progress.mocks.len(),
            last.at.format("%-d %B"),
            counted(last.reached as u128, "stage"),
        );
        terminal::print_prose(format!(
            "Mocks: {mocks}. In the last, on {day}, you reached {reached} and passed {}.",
            last.passed
        ))?;
    }
    terminal::print_prose(match not_ready(&progress) {
        Some(reason) => format!("Not ready yet: {reason}."),
        None => "Ready: the six are mastered and within their targets, and you passed every stage of your last mock.".into(),
    })?;
    let interview =
        Practice::find()?.and_then(|practice| or_note("there is no plan", practice.interview()));
    plan::today(&progress, interview.flatten())?;
    let last = history
        .entries
        .iter()
        .rfind(|entry| entry.is_work() && entry.is_in(language));
    suggest(
        &progress,
        last.and_then(|entry| catalogue::find(entry.event.rung())),
    )
}

fn status(record: &Record) -> &'static str {
    match record {
        _ if record.is_mastered() => "mastered",
        _ if record.attempt.is_open() => "in progress",
        Record { passes: 0, .. } => "",
        _ if record.unaided_days.is_empty() => "passed with help",
        _ if !record.is_right_first_time => "passed after a fix",
        _ => "passed",
    }
}

/// The three that were made in the most attempts.
fn show_mistakes(progress: &Progress) -> Result<()> {
    let on_rung = |rung: &'static Rung| {
        progress
            .record(rung)
            .mistakes
            .into_iter()
            .map(|(name, times)| (times, name, rung.name))
    };
    let mut mistakes: Vec<_> = catalogue::all().flat_map(on_rung).collect();
    mistakes.sort_by_key(|&(times, ..)| Reverse(times));
    let phrase = |(times, name, rung): &(usize, String, &str)| {
        format!(
            "{} on {rung} ({})",
            text::plain(name),
            counted(*times as u128, "attempt")
        )
    };
    match mistakes.iter().take(3).map(phrase).collect::<Vec<_>>() {
        phrases if phrases.is_empty() => Ok(()),
        phrases => {
            terminal::print_prose(format!("Your commonest mistakes: {}.", phrases.join(", ")))
        }
    }
}

fn suggest(progress: &Progress, current: Option<&'static Rung>) -> Result<()> {
    let start = |rung: &Rung| format!("start {}", rung.name);
    let (command, why) = match advise(progress, current) {
        Advice::Finish(rung) => (format!("check {}", rung.name), "finish your attempt"),
        Advice::Repair(rung) => (start(rung), "a weak spot in your last mock"),
        Advice::Climb(rung) => (start(rung), "the lowest rung not yet passed"),
        Advice::Repeat(rung) => (start(rung), "once more, without help"),
        Advice::Rehearse => ("mock".into(), "put it together against the clock"),
    };
    terminal::print_line(format!(
        "\nNext: {}  ({why})",
        bold(format!("{} {command}", kata()))
    ))?;
    terminal::print_line(match quiz::missed(progress)?.len() as u128 {
        0 => format!("Every command: {} help", kata()),
        missed => format!(
            "Then: {} quiz  ({} to go over)",
            kata(),
            counted(missed, "missed question")
        ),
    })
}

fn warn_of_unread_lines(history: &History) {
    if let [first, ..] = history.unread[..] {
        let lines = counted(history.unread.len() as u128, "line");
        terminal::print_note(format!(
            "note: skipped {lines} of history.jsonl, from line {first}: damaged, or written by a later kata. Nothing was removed."
        ));
    }
}
