//! What both kinds of `kata compare` begin and end with: whose answers are
//! compared, and what there is to say about the rest.

use anyhow::{Error, Result};
use fixtures::draw::listed;

use super::args::CompareArgs;
use super::{hint, start};
use crate::catalogue;
use crate::coach::answer::AnswerFile;
use crate::coach::practice::Practice;
use crate::engine::approaches::{self, BEYOND, LADDER};
use crate::engine::entrant::{self, Entrant, Test};
use crate::languages::{LANGUAGES, Language};
use crate::terminal::{self, progress};
use crate::text::{kata, quoted};

pub(super) fn find(args: &CompareArgs) -> Result<(&'static Language, Vec<Entrant>)> {
    let language = start::chosen(args.language.lang, &[])?;
    let is_shown = |rung: &_| args.all || args.json || LADDER.contains(rung);
    let rungs: Vec<_> = approaches::all().filter(is_shown).collect();
    let practice = Practice::find()?;
    let _spinner = progress::spinner(format!("Building the answers in {}...", language.title));
    let entrants = entrant::all(&rungs, language, |rung| {
        let source = AnswerFile::for_comparing(rung, language, practice.as_ref())?;
        if let Some(entry) = &args.entry {
            return Some((source.map(|it| it.preferring(entry)), Test::Whole));
        }
        // An answer in a rung's crate may never have been judged.
        let has_passed = practice.iter().any(|it| it.passed(rung, language).exists());
        let test = match has_passed && args.growth {
            true => Test::Glance,
            false => Test::Whole,
        };
        Some((source, test))
    });
    Ok((language, entrants))
}

/// Gives each reason once, with all who are left out for it.
pub(super) fn show_left_out<'a>(all: impl Iterator<Item = (&'a Entrant, &'a Error)>) -> Result<()> {
    let mut left_out: Vec<(String, Vec<String>)> = Vec::new();
    for (entrant, reason) in all {
        let reason = format!("{reason:#}");
        match left_out.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, names)) => names.push(entrant.name()),
            None => left_out.push((reason, vec![entrant.name()])),
        }
    }
    left_out.iter().try_for_each(|(reason, names)| {
        terminal::print_prose(format!("Left out {}: {reason}.", names.join(", ")))
    })
}

/// Says what else could be compared.
pub(super) fn suggest(args: &CompareArgs, language: &Language, entrants: &[Entrant]) -> Result<()> {
    let practice = Practice::find()?;
    for other in LANGUAGES.into_iter().filter(|&other| other != language) {
        let answer = |rung| AnswerFile::for_comparing(rung, other, practice.as_ref());
        if catalogue::all().filter_map(answer).next().is_some() {
            let (title, name) = (other.title, other.name);
            terminal::print_line(format!("Add --lang {name} for your answers in {title}."))?;
        }
    }
    if !args.all {
        let beyond = BEYOND.into_iter().map(|rung| rung.name);
        let beyond = beyond.filter(|name| language.reference(name).is_ok());
        terminal::print_line(format!("Add --all for {}.", listed(beyond, "and")))?;
    }
    let passing = entrants.iter().filter(|entrant| entrant.program().is_ok());
    let files: Vec<_> = passing.flat_map(|entrant| &entrant.file).collect();
    let (kata, name) = (kata(), language.name);
    terminal::print_line(match files[..] {
        [one, other, ..] => {
            let (one, other) = (quoted(one), quoted(other));
            format!("For your own code side by side:\n  {kata} diff {one} {other}")
        }
        _ => format!(
            "For the code side by side: {kata} diff sentinel bit --lang {name}\n{}",
            hint::AIDED
        ),
    })
}
