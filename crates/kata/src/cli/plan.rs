//! `kata plan`: the days until the interview, and what to do on each.

use anyhow::{Result, ensure};
use chrono::{Days, Local, NaiveDate};
use fixtures::draw::{WIDTH, counted, listed, wrap};

use super::args::PlanArgs;
use crate::coach::practice::Practice;
use crate::coach::standing::Standing;
use crate::coach::task::Task;
use crate::terminal::{self, bold};
use crate::text::kata;

pub(super) fn plan(args: &PlanArgs) -> Result<()> {
    let today = Local::now().date_naive();
    if let Some(date) = args.date {
        if date < today {
            return terminal::print_prose(is_past(date));
        }
        Practice::find_or_make()?.set_interview(date)?;
    }
    let has_chosen = args.lang.is_some() || args.skip.is_some();
    if has_chosen {
        let notes = Practice::find_or_make()?.change_choices(|choices| {
            if let Some(language) = args.lang {
                choices.language = Some(language.name.into());
            }
            if let Some(rungs) = &args.skip {
                choices.skip = rungs.iter().flatten().map(|it| it.name.into()).collect();
            }
        })?;
        notes.iter().for_each(terminal::print_note);
    }
    let standing = super::home::standing()?;
    if let Some(interview) = standing.interview {
        return terminal::print_line(page(&standing, interview));
    }
    let command = format!("{} plan {}", kata(), today + Days::new(7));
    ensure!(has_chosen, "say when the interview is: {command}");
    terminal::print_prose(format!(
        "{} For a plan, say when it is: {command}",
        choices(&standing)
    ))
}

pub(super) fn page(standing: &Standing, interview: NaiveDate) -> String {
    let Some(timetable) = standing.timetable() else {
        return wrap(&is_past(interview), WIDTH);
    };
    let mut page = format!(
        "{}\n{}\n\n",
        bold(countdown(interview)),
        wrap(&choices(standing), WIDTH)
    );
    for (day, tasks) in timetable.days.iter().filter(|(_, tasks)| !tasks.is_empty()) {
        let day = day.format("%a %e %b");
        let minutes: u64 = tasks.iter().map(|task| task.minutes()).sum();
        let tasks = wrap(&in_words(tasks), WIDTH - 21).replace('\n', &format!("\n{:21}", ""));
        page += &format!("{day}  {minutes:>3} min  {tasks}\n");
    }
    let mut notes = format!(
        "The plan follows your record, so a missed day is shared out again; `{}` shows today's part.",
        kata()
    );
    if !timetable.left_out.is_empty() {
        notes = format!(
            "There is no time to {}.\n\n{notes}",
            in_words(&timetable.left_out)
        );
    }
    format!(
        "{page}\n{}\n\n{}",
        wrap(&notes, WIDTH),
        bold(standing.next())
    )
}

/// Today's part of the plan, or nothing if there is no interview.
pub(super) fn today(standing: &Standing) -> String {
    let (Some(interview), Some(timetable)) = (standing.interview, standing.timetable()) else {
        return standing.interview.map(is_past).unwrap_or_default();
    };
    let countdown = countdown(interview);
    match &timetable.days[0].1[..] {
        [] => format!("{countdown} Nothing more is planned for today."),
        tasks => format!("{countdown} Today: {}.", in_words(tasks)),
    }
}

fn choices(standing: &Standing) -> String {
    let (choices, title) = (&standing.progress.choices, standing.language.title);
    let language = match choices.language {
        Some(_) => format!("The interview is in {title}"),
        None => format!("The plan is in {title} (--lang sets the interview's language)"),
    };
    match &choices.skip[..] {
        [] => language + ".",
        names => format!("{language}, without {}.", listed(names, "or")),
    }
}

fn countdown(interview: NaiveDate) -> String {
    match (interview - Local::now().date_naive()).num_days() {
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
        Task::Finish(rung) => ("finish ", rung.name),
        Task::Learn(rung) => ("learn ", rung.name),
        Task::Repeat(rung) => ("repeat ", rung.name),
        Task::Pitch(rung) => ("pitch ", rung.name),
        Task::Objections(rung, _) => (
            "meet the objections on ",
            rung.map_or("large", |rung| rung.name),
        ),
        Task::Quiz => ("take a ", "quiz"),
        Task::Mock => ("sit a ", "mock"),
    };
    let group = |alike: &[Task]| {
        let names: Vec<_> = alike.iter().map(|task| parts(task).1).collect();
        parts(&alike[0]).0.to_owned() + &names.join(", ")
    };
    tasks
        .chunk_by(|one, other| parts(one).0 == parts(other).0)
        .map(group)
        .collect::<Vec<_>>()
        .join("; ")
}
