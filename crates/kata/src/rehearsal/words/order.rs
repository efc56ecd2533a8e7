//! An order of growth, from however the learner puts it.

use std::fmt;

use super::{Reading, is_among, words};

/// Replaced in this order, since [`words`] would drop the symbols. A comma ends a clause.
const SPELT_OUT: [(&str, &str); 18] = [
    ("**", "^"),
    ("^2", " squared "),
    ("^", " power "),
    ("!)", " power)"),
    ("³", " power "),
    ("√", " power "),
    ("in-place", "in place"),
    ("big-o", "o"),
    ("no extra", "constant"),
    ("/", " over "),
    ("-", " minus "),
    (" and ", ", "),
    (" so ", ", "),
    (" since ", ", "),
    (" because ", ", "),
    (" as ", ", "),
    (" for ", " where "),
    (" with ", " where "),
];
/// What words stand for in a formula, in which `R`, `C` and `L` are the rows, the
/// columns and the live cells, and `?` is something that has not been named.
const TERMS: [(&str, &str); 14] = [
    (
        "",
        "order large i think would say it is are that hmm well so just about takes still time \
        memory extra in of to all number size",
    ),
    ("1", "constant none nothing place"),
    ("?", "linear proportional"),
    ("?^", "quadratic"),
    ("R", "row rows height"),
    ("C", "column width"),
    ("RC", "area board"),
    ("L", "live el ell population set points"),
    ("*", "by"),
    ("+", "plus"),
    ("|", "max min"),
    ("^", "squared"),
    ("~", "log"),
    ("!", "power cubed sqrt root factorial"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Constant,
    /// A row, a column, or both.
    Side,
    Area,
    Live,
    LiveLog,
    LiveSquared,
    /// One that no answer here has, such as O(2^n).
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Time,
    Memory,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unclear {
    /// It has none, or several, or one that is not in its simplest form.
    NoOrder,
    /// It is in terms of a letter that was not explained, or of `?`, as "linear" is.
    Undefined(char),
    /// It squares one side of a grid, such as O(n^2).
    NotSquare,
}

/// The order that `reply` gives for `subject`. Just one of its clauses must give one.
pub(crate) fn order(
    reply: &str,
    subject: Subject,
    is_a_set: bool,
) -> Result<Reading<Order>, Unclear> {
    let spell = |text: String, (symbol, word)| text.replace(symbol, word);
    let text = SPELT_OUT.into_iter().fold(reply.to_lowercase(), spell);
    let parts: Vec<&str> = text.split(" where ").collect();
    let (said, meaning) = (parts[0], parts[1..].last().copied().unwrap_or_default());
    let other = match subject {
        Subject::Time => "memory",
        Subject::Memory => "time",
    };
    let mut formulas = Vec::new();
    let mut is_whole = parts.len() <= 2;
    // The comma of max(m, n) ends no clause.
    let mut depth = 0;
    let ends_a_clause = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth <= 0 && [',', ';'].contains(&c)
    };
    for clause in said.split(ends_a_clause) {
        match formula(clause, is_a_set).filter(|_| !words(clause).contains(&other.into())) {
            Some(formula) if formula.is_empty() || formulas.contains(&formula) => {}
            Some(formula) => formulas.push(formula),
            None => is_whole = false,
        }
    }
    let [said] = &formulas[..] else {
        return Err(Unclear::NoOrder);
    };
    // What follows "where" may say what the one letter means.
    let mut said = said.clone();
    if let [letter] = letters(&said)[..]
        && let meaning = meaning.trim_start_matches(&format!("{letter} "))
        && let Some(meaning) = formula(meaning, is_a_set)
        && ["R", "C", "RC", "L"].contains(&&*meaning)
    {
        said = said.replace(letter, &meaning);
    } else {
        is_whole &= meaning.is_empty();
    }
    let value = name(&said, subject, is_a_set)?;
    Ok(Reading { value, is_whole })
}

/// A clause in the [`TERMS`], so that "8 times n log n" is `n~n`. None if any
/// word is unknown.
fn formula(clause: &str, is_a_set: bool) -> Option<String> {
    let all_cells = if is_a_set { "?" } else { "RC" };
    let mut formula = String::new();
    for word in words(clause) {
        match TERMS.iter().find(|(_, words)| is_among(words, &word)) {
            Some((term, _)) => formula += term,
            None if is_among("cells elements input", &word) => formula += all_cells,
            None if word.parse::<u64>().is_ok() => formula += "1",
            None if word.len() == 1 => formula += &word,
            None if is_among("mn nm rc hw wh nn logn nlogn klogk llogl", &word) => {
                formula += &word.replace("log", "~");
            }
            None => return None,
        }
    }
    // A letter such as `a` has been lost.
    if formula.starts_with('*') || formula.ends_with('*') {
        return None;
    }
    // "Live cells" and "live ones" are one thing, and a constant factor is nothing.
    let formula = formula
        .replace("L?", "L")
        .replace("L1", "L")
        .replace('*', "");
    let rest = formula.strip_prefix('1').filter(|rest| !rest.is_empty());
    let formula = rest.unwrap_or(&formula);
    // In "linear in the rows", what comes last says what the first is in.
    Some(match formula.trim_start_matches('?') {
        "" | "^" => formula.replace("??", "?"),
        named => named.into(),
    })
}

/// Each letter that has yet to be given a meaning, once.
fn letters(formula: &str) -> Vec<char> {
    let unnamed = ('a'..='z').chain(['?']);
    unnamed.filter(|&letter| formula.contains(letter)).collect()
}

/// A bare `n` can be the width of a grid's spare row, but anywhere else it needs explaining.
fn name(formula: &str, subject: Subject, is_a_set: bool) -> Result<Order, Unclear> {
    let (letter, shape) = match letters(formula)[..] {
        ['l'] => ('l', formula.replace('l', "L")),
        [letter] => (letter, formula.replace(letter, "n")),
        [one, other] if other != '?' => (one, formula.replace(one, "R").replace(other, "C")),
        _ => ('?', formula.into()),
    };
    Ok(match &*shape {
        "1" => Order::Constant,
        "RC" | "CR" => Order::Area,
        "R" | "C" | "R+C" | "C+R" | "|RC" | "|CR" => Order::Side,
        "L" => Order::Live,
        "L~L" => Order::LiveLog,
        "L^" | "LL" => Order::LiveSquared,
        "n^" | "nn" | "R^" | "C^" if !is_a_set => return Err(Unclear::NotSquare),
        "n" if !is_a_set && subject == Subject::Memory && letter != '?' => Order::Side,
        "n~n" if !is_a_set => Order::Other,
        "n" | "n~n" | "n^" | "nn" => return Err(Unclear::Undefined(letter)),
        // Words that make no formula were perhaps not meant as one.
        _ if formula.contains(['R', 'C', 'L', '?', '+', '|']) => return Err(Unclear::NoOrder),
        _ if formula.contains(['!', '~', '^']) || letters(formula).len() > 2 => Order::Other,
        _ => return Err(Unclear::NoOrder),
    })
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Constant => "O(1)",
            Self::Side => "O(m) or O(n)",
            Self::Area => "O(mn)",
            Self::Live => "O(L) for L live cells",
            Self::LiveLog => "O(L log L) for L live cells",
            Self::LiveSquared => "O(L^2) for L live cells",
            Self::Other => "another order",
        })
    }
}
