//! A form of words to listen for, such as `second|final pass ... turn|clean_up`.
//!
//! `|` parts alternatives, `_` joins the words of one alternative, and `...`
//! stands for a few words or none. Endings and synonyms do not matter.

use std::ops::Range;

use serde::Deserialize;

use super::stems;

/// The most words that `...` stands for.
const LONGEST_GAP: usize = 6;

#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Phrase(Vec<Term>);

#[derive(Clone)]
enum Term {
    AnyOf(Vec<Vec<String>>),
    Gap,
}

impl Phrase {
    pub(crate) fn new(phrase: &str) -> Self {
        let term = |term: &str| match term {
            "..." => Term::Gap,
            _ => Term::AnyOf(term.split('|').map(stems).collect()),
        };
        Self(phrase.split_whitespace().map(term).collect())
    }

    /// Each place in `stems` where it is said.
    pub(crate) fn places(&self, stems: &[String]) -> Vec<Range<usize>> {
        let place = |start| Some(start..end_of(&self.0, stems, start)?);
        (0..stems.len()).filter_map(place).collect()
    }

    pub(crate) fn is_in(&self, stems: &[String]) -> bool {
        !self.places(stems).is_empty()
    }
}

impl From<String> for Phrase {
    fn from(phrase: String) -> Self {
        Self::new(&phrase)
    }
}

/// Where `terms` end, if they begin at `start`.
fn end_of(terms: &[Term], stems: &[String], start: usize) -> Option<usize> {
    let rest = stems.get(start..)?;
    match terms {
        [] => Some(start),
        [Term::Gap, later @ ..] => {
            (0..=LONGEST_GAP).find_map(|gap| end_of(later, stems, start + gap))
        }
        [Term::AnyOf(choices), later @ ..] => choices
            .iter()
            .filter(|choice| !choice.is_empty() && rest.starts_with(choice))
            .find_map(|choice| end_of(later, stems, start + choice.len())),
    }
}
