//! An order of growth, from however the learner puts it.

use std::fmt;

use super::{is_among, words};

/// Words that change no order.
const PADDING: &str = "order large i think would say it is that hmm well so just about takes \
    time memory extra in place of to number";
/// What a letter may be said to count, without the padding.
const MEANINGS: [&str; 8] = [
    "",
    "live",
    "live cells",
    "cells",
    "rows",
    "column",
    "width",
    "size board",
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
    /// It is in terms of something that was not explained, such as `n`.
    Undefined(String),
    /// It squares one side of a grid, such as O(n^2).
    NotSquare,
}

/// An order as it was written, before its letters are given a meaning.
#[derive(Default)]
struct Formula {
    letters: Vec<char>,
    is_bracketed: bool,
    is_a_sum: bool,
    has_log: bool,
    is_squared: bool,
    /// Whether it has another power, a root or a factorial.
    is_other: bool,
    /// Whether it has something in its brackets that we cannot read.
    is_unread: bool,
}

/// The order that `reply` gives for `subject`. A bare `n` can be the width of
/// a grid's spare row, but anywhere else it needs explaining.
pub(crate) fn order(reply: &str, subject: Subject, is_a_set: bool) -> Result<Order, Unclear> {
    let words = words(&spelt_out(reply));
    let has = |any: &str| words.iter().any(|word| is_among(any, word));
    let place = |word: &str| words.iter().position(|it| it == word);
    // What follows "where" only says what a letter means.
    let (mut formulas, _) = formulas(&words[..place("where").unwrap_or(words.len())]);
    let (time, memory) = (place("time"), place("memory"));
    let has_both = time.is_some() && memory.is_some();
    // Beside an order in brackets, a mere word such as "rows" is only talk.
    if formulas.iter().any(|formula| formula.is_bracketed) && !(has_both && formulas.len() == 2) {
        formulas.retain(|formula| formula.is_bracketed);
    }
    // With both time and memory given, the orders come in the same sequence.
    if has_both && formulas.len() == 2 {
        formulas.remove(usize::from((time < memory) == (subject == Subject::Time)));
    } else if has(if subject == Subject::Time {
        "memory"
    } else {
        "time"
    }) {
        return Err(Unclear::NoOrder);
    }
    // In "linear in rows times columns", the second says what the first is in.
    if let [first, second, ..] = &formulas[..]
        && first.letters == ['?']
    {
        formulas.remove(usize::from(second.letters.len() == 1));
    }
    let is_denied = has("not") && !formulas.is_empty();
    if formulas.len() > 1 || is_denied || formulas.iter().any(|formula| formula.is_unread) {
        return Err(Unclear::NoOrder);
    }
    let Some(formula) = formulas.first() else {
        return match has("none nothing place") || has("no") && has("extra memory") {
            true => Ok(Order::Constant),
            false => Err(Unclear::NoOrder),
        };
    };

    if formula.is_other {
        return Ok(Order::Other);
    }
    let Some(&letter) = formula.letters.first() else {
        return (!has("per each"))
            .then_some(Order::Constant)
            .ok_or(Unclear::NoOrder);
    };
    if formula.letters.iter().any(|&other| other != letter) {
        let is_plain = formula.letters.len() == 2 && !formula.has_log && !formula.is_squared;
        return match (is_plain, formula.is_a_sum) {
            (true, true) => Ok(Order::Side),
            (true, false) => Ok(Order::Area),
            (false, true) => Err(Unclear::NoOrder),
            (false, false) => Ok(Order::Other),
        };
    }
    // Of the orders in one letter, only n, n^2 and a set's n log n are ever right.
    let degree = formula.letters.len() + usize::from(formula.is_squared);
    if degree > 2 || formula.has_log && (degree < 2 || !is_a_set) {
        return Ok(Order::Other);
    }
    let is_squared =
        formula.is_squared || formula.letters.len() > 1 && !formula.has_log && !formula.is_a_sum;
    if !is_a_set && is_squared && !has("cells area") {
        Err(Unclear::NotSquare)
    } else if is_a_set && (letter == 'l' || has("live population set input points")) {
        Ok(match (is_squared, formula.has_log) {
            (true, _) => Order::LiveSquared,
            (_, true) => Order::LiveLog,
            _ => Order::Live,
        })
    } else if has("width height side row rows column") && !has("cells area") {
        Ok(if is_squared { Order::Area } else { Order::Side })
    } else if has("area board") || !is_a_set && has("cell cells elements size input") {
        Ok(if is_squared && has("cells area") || formula.has_log {
            Order::Other
        } else {
            Order::Area
        })
    } else if !is_a_set && subject == Subject::Memory && letter != '?' {
        Ok(Order::Side)
    } else if letter == '?' {
        Err(Unclear::Undefined("it a function of".into()))
    } else {
        Err(Unclear::Undefined(letter.into()))
    }
}

/// Whether `reply` has one order, perhaps what its letter means, and nothing else.
pub(crate) fn is_whole(reply: &str) -> bool {
    let words = words(&spelt_out(reply));
    let end = words.iter().position(|word| is_among("where for", word));
    let (order, meaning) = words.split_at(end.unwrap_or(words.len()));
    let (formulas, outside) = formulas(order);
    let mut meaning: Vec<&str> = meaning.iter().skip(1).map(String::as_str).collect();
    meaning.retain(|word| !is_among(PADDING, word) && !is_among("k l m n", word));
    formulas.len() == 1
        && outside.iter().all(|word| is_among(PADDING, word))
        && MEANINGS.contains(&&*meaning.join(" "))
}

/// `reply` with words for the symbols that [`words`] would drop.
fn spelt_out(reply: &str) -> String {
    let symbols = [
        ("**", "^"),
        ("^2", " squared "),
        ("^", " power "),
        ("!)", " power)"),
        ("³", " power "),
        ("√", " power "),
        ("/", " over "),
        ("-", " minus "),
        ("(", " open "),
        (")", " close "),
    ];
    let spell = |text: String, (symbol, word)| text.replace(symbol, word);
    symbols.into_iter().fold(reply.into(), spell)
}

/// Each order that is mentioned, and the words that are in none. "Linear" is an
/// order in the letter `?`.
fn formulas(words: &[String]) -> (Vec<Formula>, Vec<&String>) {
    let mut found: Vec<Formula> = Vec::new();
    let mut outside = Vec::new();
    let mut is_inside = false;
    // How many of an O's brackets are open.
    let mut depth = 0;
    for (index, word) in words.iter().enumerate() {
        let previous = words[..index].last().map_or("", String::as_str);
        // A number is an order in "O(1)" and in "1", but not in "one copy".
        let is_an_order = previous == "order" || depth > 0 || words.len() == 1;
        let mut current = found.last_mut().filter(|_| is_inside);
        if let Some(formula) = &mut current {
            // A letter such as `a` has been lost, or the power is 2.5 or 20.
            formula.is_unread |= matches!(
                (previous, &**word),
                ("open", "close" | "by") | ("by", "close")
            );
            formula.is_other |= previous == "squared" && word.parse::<u64>().is_ok();
        }
        let letters = match &**word {
            "open" if previous == "order" || depth > 0 => {
                if depth == 0 {
                    found.push(Formula {
                        is_bracketed: true,
                        ..Formula::default()
                    });
                }
                (depth, is_inside) = (depth + 1, true);
                continue;
            }
            "close" if depth > 0 => {
                depth -= 1;
                is_inside = depth > 0;
                continue;
            }
            "constant" => "",
            "linear" | "proportional" => "?",
            "quadratic" => "??",
            "mn" | "nm" | "rc" | "hw" | "wh" | "nn" => word,
            "row" | "rows" | "height" => "m",
            "column" | "width" => "n",
            "live" | "el" | "ell" | "population" => "l",
            "cells" if current.as_ref().is_none_or(|it| it.letters.is_empty()) => "?",
            "nlogn" | "klogk" | "llogl" => &word[..1].repeat(2),
            "logn" => "n",
            letter if letter.len() == 1 && letter != "i" && word.parse::<u8>().is_err() => word,
            number if number.parse::<u64>().is_ok() && is_an_order => "",
            _ => {
                let is_other = is_among("power cubed sqrt root factorial", word);
                let joins = is_among("by plus max min log squared of and number cells", word);
                if let Some(formula) = current {
                    formula.is_a_sum |= is_among("plus max min", word);
                    formula.has_log |= word == "log";
                    formula.is_squared |= word == "squared";
                    formula.is_other |= is_other;
                    formula.is_unread |= depth > 0 && !joins && !is_other;
                }
                is_inside &= joins || is_other || depth > 0 || word == "open";
                outside.extend((!is_inside).then_some(word));
                continue;
            }
        };
        if !is_inside {
            let before = &words[index.saturating_sub(2)..index];
            found.push(Formula {
                is_a_sum: before.iter().any(|word| word == "max" || word == "min"),
                has_log: before.iter().any(|word| word == "log"),
                ..Formula::default()
            });
        }
        is_inside = !["constant", "linear", "proportional", "quadratic"].contains(&&**word);
        if let Some(formula) = found.last_mut() {
            formula.letters.extend(letters.chars());
            formula.has_log |= word.contains("log");
        }
    }
    (found, outside)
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
