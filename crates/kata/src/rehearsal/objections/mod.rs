//! Claims that the interviewer raises, since listening for them finds few.
//! About half are true.
//!
//! A `kata.toml` names its `objections`. Each is a table, with the fields of
//! [`Objection`], in the `objections.toml` of the lowest rung that it is about.
//! In its texts, `{markers}` and `{live}` stand for the learner's own values.

mod checks;
mod raising;

pub(super) use checks::Check;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use fixtures::draw::counted;
use serde::Deserialize;

use super::words::phrase::Phrase;
use crate::catalogue::{self, Rung};
use crate::coach::progress::{Outstanding, Progress, Urgency};

/// How many of the objections that were missed are named.
const MOST_NAMED: usize = 3;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Objection {
    #[serde(skip)]
    pub(super) name: String,
    /// What it is about. In a mock, a miss brings another on the same point.
    pub(super) point: String,
    /// As in "it is false that ...".
    pub(super) claim: String,
    /// Words that bring it up, whatever is said with them.
    pub(super) subject: Vec<Phrase>,
    /// Each is true or false by itself, whatever answer the learner has written.
    pub(super) wordings: Vec<String>,
    /// How it is tried on a board. It is false if some board breaks it.
    pub(super) check: Option<Check>,
    /// For one that is false, and has no check.
    #[serde(default)]
    pub(super) is_false: bool,
    /// Three to choose from when no board breaks it. The first is right.
    #[serde(default)]
    pub(super) reasons: Vec<String>,
    pub(super) why: String,
    /// The false claims of a pitch, and the judge's mistakes, that it answers.
    #[serde(default)]
    covers: Vec<String>,
    /// Whether a mock raises it until it has been answered rightly on two days.
    #[serde(default)]
    pub(super) in_every_mock: bool,
}

impl Objection {
    pub(super) fn covers(&self, name: &str) -> bool {
        self.name == name || self.covers.iter().any(|covered| covered == name)
    }
}

fn all() -> Result<&'static [Objection]> {
    static ALL: LazyLock<Result<Vec<Objection>>> = LazyLock::new(load);
    ALL.as_deref().map_err(|error| anyhow!("{error:#}"))
}

pub(super) fn named(name: &str) -> Result<&'static Objection> {
    let found = all()?.iter().find(|objection| objection.name == name);
    found.with_context(|| format!("a kata.toml names `{name}`, which is no objection"))
}

/// Those that can be raised about `rung`.
pub(super) fn of(rung: &Rung) -> Result<Vec<&'static Objection>> {
    rung.objections.iter().map(|name| named(name)).collect()
}

/// The one that answers a false claim of `rung`'s pitch.
pub(super) fn answering(rung: &Rung, claim: &str) -> Result<&'static Objection> {
    let found = of(rung)?.into_iter().find(|it| it.covers(claim));
    found.with_context(|| format!("{}/kata.toml: no objection covers `{claim}`", rung.name))
}

/// What is outstanding, if anything is: "7 objections not yet met, and 1 missed: whether ...".
pub(crate) fn left(progress: &Progress) -> Result<Option<String>> {
    let outstanding = progress.outstanding();
    let mut missed = Vec::new();
    let was_met = |it: &&Outstanding| !matches!(it.urgency, Urgency::Unknown(_));
    for objection in outstanding.iter().filter(was_met) {
        missed.push(format!("whether {}", named(objection.name)?.claim));
    }
    let (misses, unmet) = (missed.len(), outstanding.len() - missed.len());
    if misses > MOST_NAMED {
        missed.splice(MOST_NAMED.., [format!("and {} more", misses - MOST_NAMED)]);
    }
    let objections = |count| counted(count as u128, "objection");
    let missed = missed.join("; ");
    Ok(match (unmet, misses) {
        (0, 0) => None,
        (_, 0) => Some(format!("{} not yet met", objections(unmet))),
        (0, _) => Some(format!("{} missed: {missed}", objections(misses))),
        _ => Some(format!(
            "{} not yet met, and {misses} missed: {missed}",
            objections(unmet)
        )),
    })
}

fn load() -> Result<Vec<Objection>> {
    let mut all = Vec::new();
    for rung in catalogue::subjects() {
        let text = rung.file("objections.toml").unwrap_or_default();
        let tables: BTreeMap<String, Objection> = toml_edit::de::from_str(text)
            .with_context(|| format!("{}/objections.toml", rung.name))?;
        all.extend(
            tables
                .into_iter()
                .map(|(name, table)| Objection { name, ..table }),
        );
    }
    Ok(all)
}
