//! Listening to the minute's explanation of a rung. What is heard only steers
//! the probes, and is never recorded.
//!
//! A rung's `kata.toml` names its `points` and `false-claims`. Each is a table
//! in its `pitch.toml`, or else in that of the nearest rung below it:
//!
//! | Field | Holds |
//! |---|---|
//! | `means` | the point in a few words, or why the claim is false |
//! | `phrases` | ways to say it, each a [`Phrase`]; without any, its objection's `subject` |
//! | `needs` | phrases of which one must also be said, if there are any |
//! | `unless` | phrases of which none may be said |
//! | `unless-near` | phrases that make a false claim true, if they are beside it |
//! | `against` | the point that a false claim undoes |

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result};
use fixtures::draw::{WIDTH, counted, wrap};
use serde::Deserialize;

use super::objections;
use super::words::order::{self, Order, Subject};
use super::words::phrase::Phrase;
use super::words::stems;
use crate::catalogue::{self, Rung};
use crate::text::clock;

/// About what can be said clearly in a minute.
const WORDS_A_MINUTE: usize = 165;

/// Near these words, a false claim is being warned of and not made.
const DOUBT_BEFORE: &str = "not|never|no|if|instead|rather|without|avoid|naive|naively|tempting|tempted\
    |mistake|wrong|trap|bug|think|otherwise|unlike|than|people|careful|pitfall|gotcha|why|myth";
const DOUBT_AFTER: &str =
    "wrong|fail|break|miss|bug|mistake|corrupt|mess|ruin|trap|but|false|would|not_work|not_true";
const NEAR: usize = 8;

type Tables = BTreeMap<String, Statement>;

/// A point, or a false claim.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Statement {
    #[serde(skip)]
    pub(crate) name: &'static str,
    pub(crate) means: String,
    against: Option<String>,
    phrases: Vec<Phrase>,
    needs: Vec<Phrase>,
    unless: Vec<Phrase>,
    unless_near: Vec<Phrase>,
}

/// What was made of a pitch.
pub(crate) struct Hearing {
    pub(crate) words: usize,
    pub(crate) heard: Vec<Statement>,
    pub(crate) missed: Vec<Statement>,
    pub(crate) wrong: Vec<Statement>,
}

impl Hearing {
    /// Whether a false claim went against this point.
    fn is_undone(&self, point: &Statement) -> bool {
        self.wrong
            .iter()
            .any(|claim| claim.against.as_deref() == Some(point.name))
    }

    /// It is all a guess, so it neither approves nor accuses.
    pub(crate) fn report(&self) -> String {
        let mut lines = Vec::new();
        let mut line = |label: &str, text: &str| {
            let text = wrap(text, WIDTH - 17).replace('\n', &format!("\n{:17}", ""));
            lines.push(format!("{label:17}{text}"));
        };
        let describe = |point: &Statement| format!("{}: {}", point.name, point.means);
        for point in &self.heard {
            line("mentioned", &describe(point));
        }
        for point in &self.missed {
            let is_undone = self.is_undone(point);
            let label = if is_undone {
                "I would question"
            } else {
                "I did not catch"
            };
            line(label, &describe(point));
        }
        let fit = match self.words <= WORDS_A_MINUTE {
            true => "which fits in a minute",
            false => "so cut it to fit in a minute",
        };
        let length = format!(
            "\nA mention is no proof: I listen for words, and cannot tell whether they are true. That is {}, or about {} aloud, {fit}.",
            counted(self.words as u128, "word"),
            clock((self.words * 60).div_ceil(WORDS_A_MINUTE) as u64)
        );
        lines.push(wrap(&length, WIDTH));
        lines.join("\n")
    }
}

pub(crate) fn listen(rung: &'static Rung, pitch: &str) -> Result<Hearing> {
    let stems = stems(pitch);
    let mut tables = tables(rung)?;
    let mut wrong = statements(rung, &mut tables, &rung.false_claims)?;
    let is_constant = gives_a_constant_time(pitch);
    wrong.retain(|claim| {
        let is_meant = |place| !is_doubted(claim, &stems, place);
        claim.places(&stems).iter().any(is_meant) || is_constant && claim.name == "constant-time"
    });
    let mut hearing = Hearing {
        words: pitch.split_whitespace().count(),
        heard: Vec::new(),
        missed: Vec::new(),
        wrong,
    };
    for point in statements(rung, &mut tables, &rung.points)? {
        if hearing.is_undone(&point) || point.places(&stems).is_empty() {
            hearing.missed.push(point);
        } else {
            hearing.heard.push(point);
        }
    }
    Ok(hearing)
}

/// Whether a sentence gives both costs, and O(1) as the time. A phrase cannot
/// tell which order goes with which.
fn gives_a_constant_time(pitch: &str) -> bool {
    pitch.to_lowercase().split(['.', '\n']).any(|sentence| {
        let read = |subject| order::order(sentence, subject, false).map(|it| it.value);
        read(Subject::Time) == Ok(Order::Constant)
            && read(Subject::Memory).is_ok_and(|memory| memory != Order::Constant)
    })
}

/// Whether the words around `place` take back the claim that is made there.
fn is_doubted(claim: &Statement, stems: &[String], place: &Range<usize>) -> bool {
    let around = |reach: usize| {
        let before = &stems[place.start.saturating_sub(reach)..place.start];
        (
            before,
            &stems[place.end..stems.len().min(place.end + reach)],
        )
    };
    let (before, after) = around(NEAR);
    // A word of doubt counts only in the claim's own clause.
    let clause = before
        .rsplit(|stem| ["and", "so", "but"].contains(&&**stem))
        .next();
    if Phrase::new(DOUBT_BEFORE).is_in(clause.unwrap_or_default())
        || Phrase::new(DOUBT_AFTER).is_in(after)
    {
        return true;
    }
    let (before, after) = around(NEAR / 2);
    claim
        .unless_near
        .iter()
        .any(|phrase| phrase.is_in(before) || phrase.is_in(after))
}

/// The tables of each `pitch.toml` up to this rung's. A higher one replaces a lower.
fn tables(rung: &'static Rung) -> Result<Tables> {
    let mut tables = Tables::new();
    let below = catalogue::all().take_while(|&lower| lower != rung);
    for rung in below.chain([rung]) {
        let file = toml_edit::de::from_str::<Tables>(rung.file("pitch.toml").unwrap_or_default());
        tables.extend(file.with_context(|| format!("{}/pitch.toml", rung.name))?);
    }
    Ok(tables)
}

fn statements(
    rung: &Rung,
    tables: &mut Tables,
    names: &'static [String],
) -> Result<Vec<Statement>> {
    let statement = |name: &'static String| {
        let table = tables.remove(name);
        let table = table.with_context(|| format!("{}/pitch.toml has no `{name}`", rung.name))?;
        let mut statement = Statement { name, ..table };
        if statement.phrases.is_empty() {
            statement.phrases = objections::answering(rung, name)?.subject.clone();
        }
        Ok(statement)
    };
    names.iter().map(statement).collect()
}

impl Statement {
    /// Each place where it is said.
    fn places(&self, stems: &[String]) -> Vec<Range<usize>> {
        let has_any = |phrases: &[Phrase]| phrases.iter().any(|phrase| phrase.is_in(stems));
        if has_any(&self.unless) || !(self.needs.is_empty() || has_any(&self.needs)) {
            return Vec::new();
        }
        self.phrases
            .iter()
            .flat_map(|phrase| phrase.places(stems))
            .collect()
    }
}
