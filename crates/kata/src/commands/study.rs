//! `start`, `hint`, `solution` and `explain`.

use std::ffi::OsStr;

use anyhow::{Context, Result, ensure};
use fixtures::Window;

use crate::console::{self, bold, kata, shown};
use crate::explain::{LONGEST_SIDE, Scene};
use crate::ladder::Rung;
use crate::practice::Practice;
use crate::practice::history::Event;
use crate::{attempt, input, world};

pub(crate) fn start(rung: &Rung) -> Result<()> {
    let question = rung.lesson.question();
    let starter = attempt::starter(rung.practised()?, &question);
    let practice = Practice::find_or_make()?;
    let archived = practice.start(rung, &starter)?;
    console::tell(format!("\"{question}\"\n\n"))?;
    if let Some(archived) = archived {
        console::say(format!("Your last attempt is kept in {}", shown(&archived)))?;
    }
    console::say(format!(
        "Write your answer in {}",
        bold(shown(&practice.attempt(rung)))
    ))?;
    console::say(format!(
        "Then: {}  (add --watch to judge each save)",
        bold(format!("{} check", kata()))
    ))
}

/// The rung that was named, or else the one being worked on.
pub(super) fn named_or_current(named: Option<&'static Rung>) -> Result<&'static Rung> {
    let rung = match (named, Practice::find()?) {
        (None, Some(practice)) => practice.current()?,
        (named, _) => named,
    };
    rung.with_context(|| {
        format!(
            "there is no attempt yet: begin with `{} start copy`",
            kata()
        )
    })
}

pub(crate) fn hint(rung: Option<&'static Rung>) -> Result<()> {
    let rung = named_or_current(rung)?;
    rung.practised()?;
    let hints = rung.lesson.hints();
    let taken =
        |progress: &crate::practice::progress::Progress| progress.record(rung).attempt.effort.hints;
    let before = Practice::find_or_make()?.record(|progress| {
        (taken(progress) < hints.len()).then(|| Event::Hint {
            rung: rung.name.into(),
        })
    })?;
    if taken(&before) < hints.len() {
        return show_hint(&hints, taken(&before));
    }
    (0..hints.len()).try_for_each(|index| show_hint(&hints, index))?;
    console::say(format!(
        "That is every hint. The answer: {} solution {}",
        kata(),
        rung.name
    ))
}

pub(super) fn show_hint(hints: &[String], index: usize) -> Result<()> {
    console::say(bold(format!("Hint {} of {}", index + 1, hints.len())))?;
    console::tell(&hints[index])
}

pub(crate) fn solution(rung: &Rung) -> Result<()> {
    if let Some(practice) = Practice::find()? {
        practice.record(|_| {
            Some(Event::Solution {
                rung: rung.name.into(),
            })
        })?;
    }
    console::show(rung.solution)
}

pub(crate) fn explain(rung: &Rung, board: &OsStr) -> Result<()> {
    let (board, edges) = (input::read(board, None)?.board, rung.edges[0]);
    let gains_edges = world::bounds(&board).is_none() && edges != fixtures::Edges::Infinite;
    let board = world::with_edges(board, edges, 1)?;
    let window = world::extent(&board)?.unwrap_or(Window::at((0, 0)));
    ensure!(
        window.rows().max(window.cols()) <= LONGEST_SIDE,
        "explain draws up to {LONGEST_SIDE} x {LONGEST_SIDE}, and this board is {}; try `{} run`",
        world::size(window),
        kata(),
    );
    let scene = Scene {
        old: world::within(&board, window)?.view(window),
        corner: (window.top, window.left),
    };
    let margin = if gains_edges {
        ", 1 cell out from the pattern"
    } else {
        ""
    };
    console::say(format!(
        "{}, with {}{margin}\n",
        bold(rung.name),
        console::edges(edges)
    ))?;
    console::say((rung.explain)(&scene)?)
}
