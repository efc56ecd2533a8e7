//! `kata start`: a fresh attempt.

use anyhow::Result;
use judge::{Contract, Parameter};

use super::or_note;
use crate::catalogue::Rung;
use crate::coach::practice::Practice;
use crate::files::shown;
use crate::languages::{Language, RUST};
use crate::terminal::{self, bold};
use crate::text::kata;

pub(super) fn start(rung: &Rung, language: Option<&'static Language>) -> Result<()> {
    let (contract, language) = (rung.practised()?, chosen(language, &[rung])?);
    let question = rung.lesson()?.question;
    let practice = Practice::find_or_make()?;
    let archived = practice.start(
        rung,
        language,
        &language.starter(contract, &preamble(&question, contract))?,
    )?;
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

/// The question, the rule and the terms, for the top of a starter.
pub(super) fn preamble(question: &str, contract: Contract) -> String {
    let rule = match contract.signature().takes(Parameter::Born) {
        true => "",
        false => {
            "A cell is live next if three of its eight neighbours are live, or if two are and it is live now."
        }
    };
    format!("\"{question}\"\n\n{rule} {}", contract.terms())
}

/// The language that was named, or else the last one used if it has these rungs.
pub(super) fn chosen(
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
        None => Ok(Some(Practice::nearest_history()?.language())
            .filter(|last| has_them(last).is_ok())
            .unwrap_or(RUST)),
    }
}
