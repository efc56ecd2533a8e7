//! From what is typed for an argument to its value, or to a helpful refusal.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{Local, NaiveDate};
use clap::Arg;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use fixtures::Edges;
use fixtures::draw::listed;
use formats::Format;

use crate::catalogue::{self, Rung};
use crate::engine::approaches::{self, Approach};
use crate::languages::{LANGUAGES, Language};
use crate::text::{self, kata};

/// A parser for one of `choices`, which go by `name`.
fn one_of<T>(choices: Vec<T>, name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let names = PossibleValuesParser::new(choices.iter().copied().map(name));
    names.try_map(move |given| {
        let choice = choices
            .iter()
            .copied()
            .find(|&choice| name(choice) == given);
        choice.ok_or("not a possible value")
    })
}

/// A rung's name. Clap's own list of choices would not fit the page.
#[derive(Clone)]
pub(super) struct RungName;

impl TypedValueParser for RungName {
    type Value = &'static Rung;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let given = text::plain(&given.to_string_lossy());
        catalogue::find(&given).ok_or_else(|| {
            let ladder = names(catalogue::ladder());
            let beyond = names(catalogue::beyond());
            let mut message =
                format!("there is no rung `{given}`\nThe ladder: {ladder}\nBeyond it: {beyond}\n");
            if Path::new(&given).extension().is_some() {
                message += &format!(
                    "To judge a file, name its rung first: {} check sentinel FILE\n",
                    kata()
                );
            }
            clap::Error::raw(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(catalogue::all().map(|rung| rung.name.into())))
    }
}

fn names(rungs: impl Iterator<Item = &'static Rung>) -> String {
    rungs.map(|rung| rung.name).collect::<Vec<_>>().join(", ")
}

/// A rung's name, or `large` for the follow-up about a large board.
#[derive(Clone)]
pub(super) struct SubjectName;

impl TypedValueParser for SubjectName {
    type Value = &'static Rung;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let subject = catalogue::subjects().find(|subject| given == subject.name);
        subject.map_or_else(|| RungName.parse_ref(command, arg, given), Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            catalogue::subjects().map(|subject| subject.name.into()),
        ))
    }
}

/// One side of a diff.
#[derive(Clone)]
pub(crate) enum Code {
    Reference(&'static Rung),
    File(PathBuf),
}

/// A rung's name, or else a file's.
#[derive(Clone)]
pub(super) struct RungOrFile;

impl TypedValueParser for RungOrFile {
    type Value = Code;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Code, clap::Error> {
        let path = Path::new(given);
        match RungName.parse_ref(command, arg, given) {
            Err(_) if path.exists() || path.extension().is_some() => Ok(Code::File(path.into())),
            rung => rung.map(Code::Reference),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        RungName.possible_values()
    }
}

/// A rung to skip, or `large`, or `none`.
pub(super) fn skipped(text: &str) -> Result<Option<&'static Rung>, String> {
    let subject = catalogue::subjects().find(|subject| subject.name == text);
    let ladder = listed(catalogue::ladder().map(|rung| rung.name), "or");
    match subject.is_some() || text == "none" {
        true => Ok(subject),
        false => Err(format!("give a rung, such as {ladder}; or large; or none")),
    }
}

/// The name of a rung that can step any board.
#[derive(Clone)]
pub(super) struct ApproachName;

impl TypedValueParser for ApproachName {
    type Value = &'static Approach;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let name = RungName.parse_ref(command, arg, given)?.name;
        approaches::all()
            .find(|approach| approach.name == name)
            .ok_or_else(|| {
                let message = format!(
                    "{name} is only for practising: try `{} start {name}`\n",
                    kata()
                );
                clap::Error::raw(ErrorKind::InvalidValue, message)
            })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            approaches::all().map(|approach| approach.name.into()),
        ))
    }
}

pub(super) fn edges() -> impl TypedValueParser<Value = Edges> {
    one_of(vec![Edges::Dead, Edges::Wrap, Edges::Infinite], Edges::name)
}

pub(super) fn format(choices: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    one_of(choices.to_vec(), Format::name)
}

pub(super) fn minutes(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(minutes) if minutes > 0.0 && minutes <= 1440.0 => {
            Ok(Duration::from_secs_f64(minutes * 60.0))
        }
        _ => Err("give a number above 0, up to 1440"),
    }
}

pub(super) fn language() -> impl TypedValueParser<Value = &'static Language> {
    one_of(LANGUAGES.to_vec(), |language| language.name)
}

/// It goes into code that we write, so it must be nothing but a name.
pub(super) fn function_name(text: &str) -> Result<String, &'static str> {
    let is_in_a_name = |c: char| c.is_alphanumeric() || "_.:".contains(c);
    match !text.is_empty() && text.chars().all(is_in_a_name) {
        true => Ok(text.into()),
        false => Err("give the function's name alone, such as next_generation"),
    }
}

pub(super) fn date(text: &str) -> Result<NaiveDate, &'static str> {
    let day: NaiveDate = text
        .parse()
        .map_err(|_| "give a real day as year-month-day, such as 2027-01-08")?;
    match (day - Local::now().date_naive()).num_days() {
        ..=730 => Ok(day),
        _ => Err("that is more than two years away"),
    }
}
