//! `kata check`: judge an attempt or a file, once or at each save.

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use fixtures::draw::{self, WIDTH, counted};
use fixtures::{Cell, Pattern};
use judge::{Call, Contract, Diagnosis, Verdict};
use serde_json::{Value, json};

use super::args::CheckArgs;
use super::{judging, or_note};
use crate::catalogue::Rung;
use crate::coach::answer::{AnswerFile, Place};
use crate::coach::history::{self, Effort};
use crate::coach::practice::Practice;
use crate::coach::standing::Standing;
use crate::coach::task::Task;
use crate::files::shown;
use crate::languages::{Source, Watcher};
use crate::terminal::{self, bold, signals};
use crate::text::{clock, kata, quoted};

pub(super) fn check(args: &CheckArgs) -> Result<ExitCode> {
    let (answer, source) = args.answer.read()?;
    let mut status = once(&answer, &source, args)?;

    let mut watcher = Watcher::since(&answer.path, source);
    while args.watch && !signals::raised() {
        terminal::print_note(format!("\nWatching {}. Ctrl-C stops.", shown(&answer.path)));
        let saved = loop {
            match watcher.saved() {
                Some(saved) => break saved,
                None => thread::sleep(Duration::from_millis(25)),
            }
        };
        terminal::print_note("-".repeat(WIDTH));
        // Whatever went wrong may be mended by the next save.
        match saved
            .map_err(anyhow::Error::msg)
            .and_then(|source| once(&answer, &source, args))
        {
            Ok(latest) => status = latest,
            Err(error) => terminal::print_note(format!("error: {error:#}")),
        }
    }
    Ok(status)
}

fn once(answer: &AnswerFile, source: &Source, args: &CheckArgs) -> Result<ExitCode> {
    let rung = answer.rung;
    let contract = rung.practised()?;
    let Some((mut verdict, _)) = judging::judge(rung, contract, source)? else {
        return Ok(ExitCode::FAILURE);
    };
    if let Some(remark) = without_bits(rung, source).filter(|_| verdict.passed()) {
        verdict = verdict.with_remark(remark);
    }
    let is_recorded = answer.place != Place::File;
    let mut effort = None;
    if is_recorded {
        let recorded = record(answer, source, &verdict);
        effort = or_note("this check was not recorded", recorded).flatten();
    }
    if args.json {
        terminal::print_json(&as_json(rung, contract, source, &verdict))?;
    } else {
        judging::show(&verdict, rung.name)?;
        if verdict.is_a_complete_pass() {
            what_next(answer, source, effort)?;
        } else if verdict.passed() {
            terminal::print_prose(
                "\nA pass that is not fully checked does not count towards your record.",
            )?;
        } else if is_recorded
            && (verdict.is_a_mistake() || verdict.diagnosis() == Some(Diagnosis::NotStarted))
        {
            let trace = verdict
                .failure()
                .map(|_| format!(", or {} trace", kata()))
                .unwrap_or_default();
            let elsewhere = if args.watch {
                ", in another terminal"
            } else {
                ""
            };
            terminal::print_prose(format!(
                "\nEdit {}. Stuck? {} hint{trace}{elsewhere}",
                source.name,
                kata()
            ))?;
        }
    }
    Ok(if verdict.passed() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn record(answer: &AnswerFile, source: &Source, verdict: &Verdict) -> Result<Option<Effort>> {
    let practice = Practice::find_or_make()?;
    let effort = practice.record_a_check(answer, source, verdict)?;
    if verdict.is_a_complete_pass() {
        let kept = practice.keep_passed(answer.rung, source.language, &source.text);
        or_note("this answer was not kept for `compare`", kept);
    }
    or_note(
        "the Cargo project is out of date",
        practice.refresh_project(),
    );
    Ok(effort)
}

/// Markers and bits behave alike, so only the text can tell them apart.
fn without_bits(rung: &Rung, source: &Source) -> Option<String> {
    let code: String = source.bare_code().split_whitespace().collect();
    let signs = [
        ">>1", ">>=", "<<", "&1", "&2", "&3", "|=", "|2", "0b", "0x", "/2", "/=2", "%2",
    ];
    let remark = "This is in place, but it seems to use no shift or mask. An interviewer who asks for bits wants the next state in bit 1.";
    (rung.wants_bits && !signs.iter().any(|sign| code.contains(sign))).then(|| remark.into())
}

fn what_next(answer: &AnswerFile, source: &Source, effort: Option<Effort>) -> Result<()> {
    if let Some(effort) = effort {
        let time = effort
            .seconds
            .map(|seconds| format!("{} and ", clock(seconds)))
            .unwrap_or_default();
        let help = match effort.hints as u128 {
            _ if effort.solution_seen => "with the solution seen".into(),
            0 => "unaided".into(),
            hints => format!("with {}", counted(hints, "hint")),
        };
        terminal::print_line(format!(
            "\nThat took {time}{}, {help}.",
            counted(effort.checks as u128, "check")
        ))?;
    }
    let kata = kata();
    let file = if answer.place == Place::File {
        quoted(&source.name)
    } else {
        String::new()
    };
    terminal::print_line(format!(
        "\nSee it beside the reference: {kata} diff {} {file}",
        answer.rung.name
    ))?;
    terminal::print_line(super::hint::AIDED)?;
    let standing = or_note("there is no next step", super::home::standing());
    standing.map_or(Ok(()), |standing| {
        terminal::print_line(next_step(&standing)?)
    })
}

pub(super) fn next_step(standing: &Standing) -> Result<String> {
    let next = standing.next();
    let follow_up = match next.task {
        Task::Learn(rung) if !rung.vouched_for => format!(
            "\nThe interviewer goes on: \"{}\"\n\n",
            rung.lesson()?.question
        ),
        _ => String::new(),
    };
    Ok(format!("{}\n{}", draw::wrap(&follow_up, WIDTH), bold(next)))
}

fn as_json(rung: &Rung, contract: Contract, source: &Source, verdict: &Verdict) -> Value {
    let failure = verdict.failure();
    let board = |call: &Call, live: &Pattern, markers: &[(Cell, String)]| {
        let size = call.case().size();
        let Some((rows, cols)) = size.filter(|_| !contract.steps_a_set()) else {
            let (rows, cols) = size.unzip();
            return json!({ "rows": rows, "cols": cols, "live": live.cells() });
        };
        let mut board = json!(live.view(fixtures::Window::of_size(rows, cols)).0);
        for ((row, col), marker) in markers {
            board[*row as usize][*col as usize] =
                marker.parse().map_or_else(|_| json!(marker), Value::Number);
        }
        board
    };
    let got = |call: &Call| call.got().map(|(live, markers)| board(call, live, markers));
    json!({
        "rung": rung.name,
        "language": source.language.name,
        "passed": verdict.passed(),
        "complete": verdict.is_complete(),
        "diagnosis": verdict.diagnosis().map(Diagnosis::name),
        "diagnoses": history::mistakes(verdict),
        "message": verdict.to_string(),
        "board": failure.map(|call| board(call, call.case().live(), &[])),
        "expected": failure.map(|call| board(call, call.expected(), &[])),
        "got": failure.and_then(got),
    })
}
