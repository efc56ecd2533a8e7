//! `kata start`: a fresh attempt.

use anyhow::Result;

use super::or_note;
use crate::catalogue::{self, Rung};
use crate::coach::lesson::preamble;
use crate::coach::practice::Practice;
use crate::coach::standing::Standing;
use crate::files::shown;
use crate::languages::{Language, RUST};
use crate::terminal::{self, bold};
use crate::text::kata;

pub(super) fn start(
    rung: &Rung,
    language: Option<&'static Language>,
    is_blank: bool,
) -> Result<()> {
    if rung.is_the_large_board() {
        return large();
    }
    let contract = rung.practised()?;
    let language = chosen(language, &[rung])?;
    let question = rung.lesson()?.question;
    let preamble = preamble(&question, contract);
    let page = match is_blank {
        true => language.blank(&preamble),
        false => language.starter(contract, &preamble),
    };
    let practice = Practice::find_or_make()?;
    let archived = practice.start(rung, language, &page)?;
    or_note(
        "the Cargo project is out of date",
        practice.refresh_project(),
    );
    terminal::print_prose(format!("\"{question}\"\n\n"))?;
    if let Some(archived) = archived {
        terminal::print_line(format!("Your last attempt is kept in {}", shown(&archived)))?;
    }
    terminal::print_line(format!(
        "Write your answer in {}",
        bold(shown(&practice.attempt(rung, language)))
    ))?;
    terminal::print_line(format!(
        "Then: {}  (add --watch to judge each save)",
        bold(format!("{} check", kata()))
    ))
}

/// The rungs that answer "what if the board is large?", and when each does.
fn large() -> Result<()> {
    terminal::print_prose(
        "\"The board is very large. What would you do?\" Ask how large it is, and how much of it is live. Then choose:",
    )?;
    for rung in catalogue::all() {
        if let Some(when) = &rung.when_large {
            let command = if rung.contract.is_some() {
                "start"
            } else {
                "explain"
            };
            let command = bold(format!("{} {command} {}", kata(), rung.name));
            terminal::print_line(format!("\n{command}"))?;
            terminal::print_prose(when)?;
        }
    }
    terminal::print_line(format!("\nTo be questioned on it: {} pitch large", kata()))
}

/// The language that was named, or else the interview's or the last one used, if
/// it has these rungs.
pub(super) fn chosen(
    named: Option<&'static Language>,
    rungs: &[&Rung],
) -> Result<&'static Language> {
    chosen_by(super::home::standing, named, rungs)
}

/// As [`chosen`], for a caller that gives the notes on its `standing` itself.
pub(super) fn chosen_by(
    standing: fn() -> Result<Standing>,
    named: Option<&'static Language>,
    rungs: &[&Rung],
) -> Result<&'static Language> {
    let has_them = |language: &Language| {
        rungs
            .iter()
            .try_for_each(|rung| language.reference(rung.name).map(drop))
    };
    match named {
        Some(language) => has_them(language).map(|()| language),
        None => {
            let last = standing()?.language;
            Ok(if has_them(last).is_ok() { last } else { RUST })
        }
    }
}
