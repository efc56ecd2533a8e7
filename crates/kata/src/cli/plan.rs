//! `kata plan`: the days until the interview, and what to do on each.

use anyhow::{Context, Result};
use chrono::{Local, NaiveDate};
use fixtures::draw::{WIDTH, counted, wrap};

use crate::coach::plan::{Plan, Task};
use crate::coach::practice::Practice;
use crate::coach::progress::Progress;
use crate::terminal::{self, bold};
use crate::text::kata;

pub(super) fn plan(date: Option<NaiveDate>) -> Result<()> {
    let today = Local::now().date_naive();
    let stored = || Practice::find()?.map_or(Ok(None), |practice| practice.interview());
    let interview = date.map_or_else(stored, |date| Ok(Some(date)))?;
    let interview = interview.with_context(|| {
        format!(
            "say when the interview is: {} plan {}",
            kata(),
            today + chrono::Days::new(7)
        )
    })?;
    let history = Practice::nearest_history()?;
    let Some(plan) = Plan::new(
        &Progress::of(&history, history.language()),
        today,
        interview,
    ) else {
        return terminal::print_prose(is_past(interview));
    };
    if date.is_some() {
        Practice::find_or_make()?.set_interview(interview)?;
    }

    terminal::print_line(format!("{}\n", bold(countdown(today, interview))))?;
    for (day, tasks) in plan.days.iter().filter(|(_, tasks)| !tasks.is_empty()) {
        let day = day.format("%a %e %b");
        let minutes: u64 = tasks.iter().map(|task| task.minutes()).sum();
        let tasks = wrap(&in_words(tasks), WIDTH - 21).replace('\n', &format!("\n{:21}", ""));
        terminal::print_line(format!("{day}  {minutes:>3} min  {tasks}"))?;
    }
    if !plan.left_out.is_empty() {
        terminal::print_prose(format!(
            "\nThere is no time to {}.",
            in_words(&plan.left_out)
        ))?;
    }
    terminal::print_prose(format!(
        "\nBegin a rung with `{0} start RUNG`. The plan follows your record, so a missed day is shared out again; `{0}` shows today's part.",
        kata()
    ))
}

/// Prints today's part of the plan, and gives its first task.
pub(super) fn today(progress: &Progress, interview: NaiveDate) -> Result<Option<Task>> {
    let today = Local::now().date_naive();
    let Some(plan) = Plan::new(progress, today, interview) else {
        return terminal::print_prose(is_past(interview)).map(|()| None);
    };
    let tasks = &plan.days[0].1;
    let work = match &tasks[..] {
        [] => "Nothing more is planned for today.".into(),
        _ => format!("Today: {}.", in_words(tasks)),
    };
    terminal::print_prose(format!("\n{} {work}", countdown(today, interview)))?;
    Ok(tasks.first().copied())
}

fn countdown(today: NaiveDate, interview: NaiveDate) -> String {
    match (interview - today).num_days() {
        0 => "Your interview is today, so only warm up.".into(),
        1 => "Your interview is tomorrow.".into(),
        days => format!(
            "Your interview is in {}, on {}.",
            counted(days as u128, "day"),
            interview.format("%A %-d %B")
        ),
    }
}

fn is_past(interview: NaiveDate) -> String {
    format!(
        "{} is past, so there is nothing to plan. For another interview: {} plan YYYY-MM-DD",
        interview.format("%-d %B %Y"),
        kata()
    )
}

/// `learn copy, bit; repeat sparse; mock`.
fn in_words(tasks: &[Task]) -> String {
    let parts = |task: &Task| match task {
        Task::Learn(rung) => ("learn ", rung.name),
        Task::Repeat(rung) => ("repeat ", rung.name),
        Task::Pitch(rung) => ("pitch ", rung.name),
        Task::Quiz => ("take a ", "quiz"),
        Task::Mock => ("sit a ", "mock"),
    };
    let group = |alike: &[Task]| {
        parts(&alike[0]).0.to_owned()
            + &alike
                .iter()
                .map(|task| parts(task).1)
                .collect::<Vec<_>>()
                .join(", ")
    };
    tasks
        .chunk_by(|one, other| parts(one).0 == parts(other).0)
        .map(group)
        .collect::<Vec<_>>()
        .join("; ")
}
