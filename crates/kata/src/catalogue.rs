//! The rungs. Each declares itself in the `kata.toml` of its own folder, and
//! `build.rs` embeds that file with the lesson and the references.

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use judge::Contract;
use serde::{Deserialize, Deserializer, de};

use crate::text::kata;

/// The path and the text of each embedded file of a folder.
type Files = &'static [(&'static str, &'static str)];

static FOLDERS: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));
const LARGE: Files = &[
    ("kata.toml", include_str!("../large/kata.toml")),
    ("objections.toml", include_str!("../large/objections.toml")),
];
/// The rungs in order, and then the large board, which is no rung.
static SUBJECTS: LazyLock<Result<Vec<Rung>>> = LazyLock::new(load);

/// A rung, with the fields of its `kata.toml`. One that is only read has no
/// `contract` or `target`, and names the file with its idea as `solution`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Rung {
    /// The folder's name.
    #[serde(skip)]
    pub(crate) name: &'static str,
    pub(crate) group: Group,
    /// Its place in the order, within its group.
    place: u64,
    /// The follow-up, in a few words.
    pub(crate) asks: String,
    /// As in "in place takes you 19 minutes".
    pub(crate) skill: String,
    #[serde(default, deserialize_with = "contract")]
    pub(crate) contract: Option<Contract>,
    solution: Option<String>,
    /// The minutes in which a prepared candidate writes it.
    #[serde(default)]
    pub(crate) target: u64,
    /// Whether an answer is meant to use shifts and masks.
    #[serde(default)]
    pub(crate) wants_bits: bool,
    /// When it is the right answer for a large board, if it ever is.
    pub(crate) when_large: Option<String>,
    /// Whether the plan puts it first, and being ready takes each of its objections.
    #[serde(default)]
    pub(crate) asked_most: bool,
    /// Whether a pass of a higher rung does in place of its own.
    #[serde(default)]
    pub(crate) vouched_for: bool,
    /// Whether being ready takes a right answer on each of its points.
    #[serde(default)]
    pub(crate) must_explain: bool,
    /// What its pitch should say, and should not.
    #[serde(default)]
    pub(crate) points: Vec<String>,
    #[serde(default)]
    pub(crate) false_claims: Vec<String>,
    /// What may be put to the learner, from any `objections.toml`.
    #[serde(default)]
    pub(crate) objections: Vec<String>,
    #[serde(skip)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Group {
    Ladder,
    /// Beyond the ladder, but a mock interview may ask for it.
    Twist,
    Further,
}

/// Fails if a `kata.toml` is faulty, in which case there are no rungs.
pub(crate) fn check() -> Result<()> {
    match &*SUBJECTS {
        Ok(_) => Ok(()),
        Err(error) => bail!("{error:#}"),
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Rung> + Clone {
    subjects().filter(|subject| !subject.is_the_large_board())
}

/// The follow-up about a large board. It is questioned and recorded as a rung
/// is, but has no code of its own.
pub(crate) fn large() -> Result<&'static Rung> {
    subject("large").context("there is no catalogue")
}

/// All that can be talked about: the rungs, and the large board.
pub(crate) fn subjects() -> impl Iterator<Item = &'static Rung> + Clone {
    SUBJECTS.iter().flatten()
}

pub(crate) fn ladder() -> impl Iterator<Item = &'static Rung> + Clone {
    all().filter(|rung| rung.group == Group::Ladder)
}

pub(crate) fn twists() -> impl Iterator<Item = &'static Rung> {
    all().filter(|rung| rung.group == Group::Twist)
}

pub(crate) fn beyond() -> impl Iterator<Item = &'static Rung> {
    all().filter(|rung| rung.group != Group::Ladder)
}

pub(crate) fn find(name: &str) -> Option<&'static Rung> {
    all().find(|rung| rung.name == name)
}

/// A rung, or the large board.
pub(crate) fn subject(name: &str) -> Option<&'static Rung> {
    subjects().find(|subject| subject.name == name)
}

/// The lowest rung that has this contract.
pub(crate) fn first_with(contract: Contract) -> Result<&'static Rung> {
    let rung = all().find(|rung| rung.contract == Some(contract));
    rung.with_context(|| format!("no rung has the contract `{}`", contract.name()))
}

fn load() -> Result<Vec<Rung>> {
    let mut rungs = Vec::new();
    for &(name, files) in [("large", LARGE)].iter().chain(FOLDERS) {
        rungs.push(Rung::parse(name, files).with_context(|| format!("{name}/kata.toml"))?);
    }
    rungs.sort_by_key(|rung| (rung.is_the_large_board(), rung.group, rung.place));
    Ok(rungs)
}

fn file(files: Files, path: &str) -> Option<&'static str> {
    let (_, text) = files.iter().find(|(name, _)| *name == path)?;
    Some(text)
}

fn contract<'a, D: Deserializer<'a>>(field: D) -> Result<Option<Contract>, D::Error> {
    let name = String::deserialize(field)?;
    let unknown = || de::Error::custom(format!("the judge has no contract `{name}`"));
    Contract::named(&name).ok_or_else(unknown).map(Some)
}

impl Rung {
    fn parse(name: &'static str, files: Files) -> Result<Self> {
        let rung: Self = toml_edit::de::from_str(file(files, "kata.toml").unwrap_or_default())?;
        let is_only_read =
            rung.group == Group::Further && rung.solution.is_some() || name == "large";
        ensure!(
            is_only_read || rung.contract.is_some() && rung.target > 0,
            "a rung that is practised needs a `contract` and a `target`"
        );
        Ok(Self {
            name,
            files,
            ..rung
        })
    }

    pub(crate) fn is_the_large_board(&self) -> bool {
        self.name == "large"
    }

    /// The text of a file in its folder, such as `languages/reference.py`.
    pub(crate) fn file(&self, path: &str) -> Option<&'static str> {
        file(self.files, path)
    }

    /// The contract, or an error that says what to do with this rung instead.
    pub(crate) fn practised(&self) -> Result<Contract> {
        let (name, kata) = (self.name, kata());
        self.contract.ok_or_else(|| {
            anyhow!("{name} is for reading, not practising: try `{kata} explain {name}`")
        })
    }
}

impl PartialEq for Rung {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(
        "\"ladder\"",
        "\"ladders\"",
        "expected one of `ladder`, `twist`, `further`"
    )]
    #[case("\"plain\"", "\"plane\"", "the judge has no contract `plane`")]
    #[case("target = 8", "target = -8", "integer `-8`")]
    #[case("asks =", "ask =", "unknown field `ask`")]
    #[case("place =", "colour = 1\nplace =", "unknown field `colour`")]
    #[case("target = 8", "", "a `contract` and a `target`")]
    fn a_faulty_field_is_named(#[case] right: &str, #[case] wrong: &str, #[case] error: &str) {
        let text = find("copy").unwrap().file("kata.toml").unwrap();
        let files = vec![("kata.toml", &*text.replace(right, wrong).leak())];
        let said = Rung::parse("copy", files.leak()).err().unwrap().to_string();
        assert!(said.contains(error), "{said}");
    }
}
