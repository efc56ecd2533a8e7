//! `kata hint` and `kata solution`: help, which the record remembers.

use anyhow::Result;
use fixtures::draw::listed;

use super::{judging, or_note, start};
use crate::catalogue::Rung;
use crate::coach::answer::{AnswerFile, Place};
use crate::coach::hints::{self, Hint};
use crate::coach::history::{Event, mistakes};
use crate::coach::practice::{self, Practice};
use crate::coach::progress::Progress;
use crate::languages::{Language, Source};
use crate::terminal::{self, bold};
use crate::text::{kata, plain};

/// Goes with each suggestion of a command that shows a reference.
pub(super) const AIDED: &str =
    "A look makes this attempt aided, and the next if it begins within an hour.";

pub(super) fn hint(rung: Option<&'static Rung>) -> Result<()> {
    let answer = AnswerFile::find(None, rung, None);
    let (rung, language, answer) = match (rung, answer) {
        (Some(rung), Err(_)) => (rung, start::chosen(None, &[rung])?, None),
        (_, answer) => answer.map(|answer| (answer.rung, answer.language(), Some(answer)))?,
    };
    let contract = rung.practised()?;
    let progress = Progress::of(&Practice::nearest_history()?, language);
    let mut attempt = progress.record(rung).attempt;
    // `cargo test` leaves no record, so an answer in a crate is judged now.
    if let Some(answer) = answer.filter(|answer| answer.place == Place::Crate) {
        let Some((verdict, _)) = judging::judge(rung, contract, &Source::read(&answer.path)?)?
        else {
            return Ok(());
        };
        attempt.passed = verdict.passed();
        attempt.last_failure = verdict.is_a_mistake().then(|| mistakes(&verdict));
    }
    let lesson = rung.lesson()?.hints;
    let name = rung.name;
    let kata = kata();
    let mistake = match hints::next(rung, &attempt)? {
        Hint::Passed => {
            return terminal::print_prose(format!(
                "You have passed {name}. To see your code beside the reference: {kata} diff {name}\n{AIDED}"
            ));
        }
        Hint::NoMore {
            on_mistakes,
            lesson_applies,
        } => {
            on_mistakes.iter().try_for_each(terminal::print_prose)?;
            if lesson_applies {
                (0..lesson.len()).try_for_each(|index| show(&lesson, index))?;
            }
            let trace = if on_mistakes.is_empty() {
                String::new()
            } else {
                format!("\nTo look inside your code: {kata} trace")
            };
            return terminal::print_line(format!(
                "That is every hint. The answer: {kata} solution {name}\n{AIDED}{trace}"
            ));
        }
        Hint::FromLesson(index) => show(&lesson, index).map(|()| None)?,
        Hint::OnMistake { name, text } => {
            terminal::print_line(bold(format!("About your last check ({})", plain(&name))))?;
            terminal::print_prose(text).map(|()| Some(name))?
        }
    };
    let event = Event::Hint { mistake };
    let recorded = Practice::find_or_make().and_then(|it| it.record(rung, language, event));
    or_note(
        "this hint was not recorded, so the next will be the same",
        recorded,
    );
    Ok(())
}

fn show(hints: &[String], index: usize) -> Result<()> {
    terminal::print_line(bold(format!("Hint {} of {}", index + 1, hints.len())))?;
    terminal::print_prose(&hints[index])
}

pub(super) fn solution(rung: &'static Rung, language: Option<&'static Language>) -> Result<()> {
    let language = start::chosen(language, &[rung])?;
    let code = language.reference(rung.name)?;
    look_at(&[rung], language);
    terminal::print(code)
}

/// Records that these rungs' references are seen, and says what that costs.
pub(super) fn look_at(rungs: &[&'static Rung], language: &Language) {
    let record = || -> Result<()> {
        // Outside a clone, merely reading makes no folder.
        let practice = match practice::clone_root() {
            Some(_) => Some(Practice::find_or_make()?),
            None => Practice::find()?,
        };
        let Some(practice) = practice else {
            return Ok(());
        };
        rungs
            .iter()
            .try_for_each(|rung| practice.record_a_look(rung, language))?;
        let practised = rungs.iter().filter(|rung| rung.contract.is_some());
        let names = listed(practised.map(|rung| rung.name), "or");
        if !names.is_empty() {
            terminal::print_note(format!(
                "note: new work on {names} is aided, for this attempt and an hour"
            ));
        }
        Ok(())
    };
    or_note("that you saw the solution was not recorded", record());
}
