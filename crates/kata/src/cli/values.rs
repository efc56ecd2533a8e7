//! From what is typed for an argument to its value, or to a helpful refusal.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command};
use fixtures::Edges;
use fixtures::draw::listed;
use formats::Format;

use crate::catalogue::{self, Rung};
pub(super) use crate::coach::choices::interview_day as date;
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

/// A parser for a name that the shell can complete. Clap's own list of choices
/// would not fit the page.
#[derive(Clone)]
pub(super) struct Name<T> {
    parse: fn(&OsStr) -> Result<T, String>,
    choices: fn() -> Vec<&'static str>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Name<T> {
    type Value = T;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, given: &OsStr) -> Result<T, clap::Error> {
        (self.parse)(given).map_err(|why| clap::Error::raw(ErrorKind::InvalidValue, why + "\n"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.choices)().into_iter().map(Into::into)))
    }
}

pub(super) const RUNG: Name<&Rung> = Name {
    parse: rung,
    choices: || names(catalogue::all()),
};

/// A rung, or `large` for the follow-up about a large board.
pub(super) const SUBJECT: Name<&Rung> = Name {
    parse: |given| {
        let subject = catalogue::subjects().find(|subject| given == subject.name);
        subject.map_or_else(|| rung(given), Ok)
    },
    choices: || names(catalogue::subjects()),
};

/// A rung that can step any board.
pub(super) const APPROACH: Name<&Approach> = Name {
    parse: |given| {
        let name = rung(given)?.name;
        let approach = approaches::all().find(|approach| approach.name == name);
        approach.ok_or_else(|| {
            format!(
                "{name} is only for practising: try `{} start {name}`",
                kata()
            )
        })
    },
    choices: || approaches::all().map(|approach| approach.name).collect(),
};

/// One side of a diff.
#[derive(Clone)]
pub(crate) enum Code {
    Reference(&'static Rung),
    File(PathBuf),
}

pub(super) const CODE: Name<Code> = Name {
    parse: |given| match (rung(given), Path::new(given)) {
        (Err(_), path) if path.exists() || path.extension().is_some() => {
            Ok(Code::File(path.into()))
        }
        (rung, _) => rung.map(Code::Reference),
    },
    choices: RUNG.choices,
};

fn rung(given: &OsStr) -> Result<&'static Rung, String> {
    let given = text::plain(&given.to_string_lossy());
    catalogue::find(&given).ok_or_else(|| {
        let ladder = names(catalogue::ladder()).join(", ");
        let beyond = names(catalogue::beyond()).join(", ");
        let mut message =
            format!("there is no rung `{given}`\nThe ladder: {ladder}\nBeyond it: {beyond}");
        if Path::new(&given).extension().is_some() {
            let kata = kata();
            message +=
                &format!("\nTo judge a file, name its rung first: {kata} check sentinel FILE");
        }
        message
    })
}

fn names(rungs: impl Iterator<Item = &'static Rung>) -> Vec<&'static str> {
    rungs.map(|rung| rung.name).collect()
}

/// A rung to skip, or `large`, or `none`.
pub(super) fn skipped(text: &str) -> Result<Option<&'static Rung>, String> {
    let subject = catalogue::subject(text);
    let ladder = listed(names(catalogue::ladder()), "or");
    match subject.is_some() || text == "none" {
        true => Ok(subject),
        false => Err(format!("give a rung, such as {ladder}; or large; or none")),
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
