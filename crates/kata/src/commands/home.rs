//! Bare `kata`: the ladder, your record on it, and the next thing to do.

use std::cmp::Reverse;

use anyhow::Result;
use fixtures::draw::counted;

use crate::console::{self, bold, kata, row};
use crate::ladder::{LADDER, RUNGS, Rung};
use crate::practice::Practice;
use crate::practice::advice::{Advice, advise};
use crate::practice::history::History;
use crate::practice::progress::{Progress, Record};
use crate::quiz;

pub(crate) fn home() -> Result<()> {
    let history = Practice::find()?
        .map(|practice| practice.history())
        .transpose()?
        .unwrap_or_default();
    warn_of_unread_lines(&history);
    let progress = Progress::of(&history);

    let mut rows = vec![row![
        "",
        "rung",
        "the interviewer asks",
        "passes",
        "best",
        "status"
    ]];
    rows.extend(
        RUNGS
            .iter()
            .enumerate()
            .map(|(index, rung)| line(index, rung, &progress.record(rung))),
    );
    let table = console::table("<<<>><", &rows);
    let mut lines: Vec<&str> = table.lines().collect();
    lines.insert(1 + LADDER, "   -- beyond the ladder --");
    console::say(format!(
        "{}\n\n{}\n",
        bold("The Game of Life ladder (LeetCode 289)"),
        lines.join("\n")
    ))?;

    show_mistakes(&progress)?;
    console::tell("A rung is mastered after two unaided passes on different days.")?;
    suggest(&progress)
}

fn line(index: usize, rung: &Rung, record: &Record) -> Vec<String> {
    let status = match record {
        _ if rung.contract.is_none() => "to read",
        _ if record.is_mastered() => "mastered",
        _ if record.attempt.is_open() => "in progress",
        Record { passes: 0, .. } => "",
        _ if record.unaided_days.is_empty() => "passed with help",
        _ => "passed",
    };
    let number = if index < LADDER {
        (index + 1).to_string()
    } else {
        String::new()
    };
    let passes = rung
        .contract
        .map(|_| record.passes.to_string())
        .unwrap_or_default();
    let best = record.best_seconds.map(console::clock).unwrap_or_default();
    row![number, rung.name, rung.asks, passes, best, status]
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
    let mut mistakes: Vec<_> = RUNGS.iter().flat_map(on_rung).collect();
    mistakes.sort_by_key(|&(times, ..)| Reverse(times));
    let phrase = |(times, name, rung): &(usize, String, &str)| {
        format!(
            "{} on {rung} ({})",
            console::plain(name),
            counted(*times as u128, "attempt")
        )
    };
    match mistakes.iter().take(3).map(phrase).collect::<Vec<_>>() {
        phrases if phrases.is_empty() => Ok(()),
        phrases => console::tell(format!("Your commonest mistakes: {}.", phrases.join(", "))),
    }
}

fn suggest(progress: &Progress) -> Result<()> {
    let start = |rung: &Rung| format!("start {}", rung.name);
    let (command, why) = match advise(progress) {
        Advice::Finish(rung) => (format!("check {}", rung.name), "finish your attempt"),
        Advice::Repair(rung) => (start(rung), "a weak spot in your last mock"),
        Advice::Climb(rung) => (start(rung), "the lowest rung not yet passed"),
        Advice::Repeat(rung) => (start(rung), "once more, without help"),
        Advice::Rehearse => ("mock".into(), "put it together against the clock"),
    };
    console::say(format!(
        "\nNext: {}  ({why})",
        bold(format!("{} {command}", kata()))
    ))?;
    match quiz::missed(progress).len() as u128 {
        0 => console::say(format!("Every command: {} help", kata())),
        missed => console::say(format!(
            "Then: {} quiz  ({} to go over)",
            kata(),
            counted(missed, "missed question")
        )),
    }
}

fn warn_of_unread_lines(history: &History) {
    if let [first, ..] = history.unread[..] {
        let lines = counted(history.unread.len() as u128, "line");
        console::note(format!(
            "note: skipped {lines} of history.jsonl, from line {first}: damaged, or written by a later kata. Nothing was removed."
        ));
    }
}
