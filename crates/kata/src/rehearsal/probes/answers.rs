//! The kinds of answer that a probe can want, and how each is read and marked.

use fixtures::draw::{bytes, grouped};
use fixtures::{Board, Pattern};

use crate::rehearsal::boards;
use crate::rehearsal::words::{Reading, is_among, numbers, words};

/// An estimate may be this far out, which also allows for 1,024 in place of 1,000.
const ROUGHLY: f64 = 0.15;
/// Words that change no choice.
const PADDING: &str = "i do did think would say it is that hmm well so";
/// Other ways to say yes, and no.
const YES_AND_NO: [&str; 2] = [
    "yes y yeah yep true right correct agree agreed",
    "no n nope false wrong disagree",
];
const LETTERS: [(char, &str); 3] = [
    ('a', "a first"),
    ('b', "b second middle"),
    ('c', "c third last"),
];

#[derive(PartialEq)]
pub(crate) enum Expected {
    /// These, in this order.
    Numbers(Vec<i64>),
    /// The same, where 2 and 3 may also be written 10 and 11.
    Bits(Vec<i64>),
    /// About this many.
    Estimate(u64),
    Bytes(u64),
    /// Two words, and the index of the right one.
    Either([&'static str; 2], usize),
    /// One of a, b and c.
    Letter(char),
    Cells(Pattern),
    Board(Board),
}

impl Expected {
    pub(crate) fn number(number: usize) -> Self {
        Self::Numbers(vec![number as i64])
    }

    pub(crate) fn yes_if(is_so: bool) -> Self {
        Self::Either(["yes", "no"], usize::from(!is_so))
    }

    pub(crate) fn prompt(&self) -> String {
        match self {
            Self::Numbers(all) | Self::Bits(all) if all.len() > 1 => {
                format!("({} numbers)", all.len())
            }
            Self::Numbers(_) | Self::Bits(_) | Self::Estimate(_) => "(a number, in digits)".into(),
            Self::Bytes(_) => "(a size in digits, such as 30 kB)".into(),
            Self::Either([one, other], _) => format!("({one} or {other})"),
            Self::Letter(_) => "(a, b or c)".into(),
            Self::Cells(_) => "(cells, such as 4,7 4,8)".into(),
            Self::Board(_) => "(its rows, such as 100/001)".into(),
        }
    }

    /// A right answer, as it might be typed.
    pub(crate) fn shown(&self) -> String {
        let spaced = |parts: Vec<String>| parts.join(" ");
        match self {
            Self::Numbers(all) => spaced(all.iter().map(i64::to_string).collect()),
            Self::Bits(all) => spaced(all.iter().map(|code| format!("{code:02b}")).collect()),
            Self::Estimate(count) => grouped((*count).into()),
            Self::Bytes(size) => bytes(*size as usize),
            Self::Either(both, right) => both[*right].into(),
            Self::Letter(right) => right.to_string(),
            Self::Cells(all) if all.cells().is_empty() => "none".into(),
            Self::Cells(all) => spaced(
                all.cells()
                    .iter()
                    .map(|(row, col)| format!("({row},{col})"))
                    .collect(),
            ),
            Self::Board(board) => board.brackets(),
        }
    }

    /// `typed` as an answer of this kind, or else what to give instead.
    pub(crate) fn read(&self, typed: &str) -> Result<Reading<Self>, String> {
        let amount = |is_a_size| numbers::amount(typed, is_a_size).map(|it| it.map(|it| it as u64));
        let said = match self {
            Self::Numbers(right) => exactly(right.len(), typed).map(|it| it.map(Self::Numbers)),
            Self::Bits(right) => exactly(right.len(), &decimal(typed)).map(|it| it.map(Self::Bits)),
            Self::Estimate(_) => amount(false).map(|it| it.map(Self::Estimate)),
            Self::Bytes(_) => amount(true).map(|it| it.map(Self::Bytes)),
            Self::Either(both, _) => {
                choice(both, typed).map(|it| it.map(|it| Self::Either(*both, it)))
            }
            Self::Letter(_) => letter(typed).map(|it| it.map(Self::Letter)),
            Self::Cells(_) if typed == "none" => {
                Some(Reading::whole(Self::Cells(Pattern::default())))
            }
            Self::Cells(_) => numbers::cells(typed).map(|it| it.map(Self::Cells)),
            Self::Board(right) => {
                let said = boards::small(typed)?;
                if (said.rows(), said.cols()) != (right.rows(), right.cols()) {
                    return Err(format!("Give {} rows of {}", right.rows(), right.cols()));
                }
                Some(Reading::whole(Self::Board(said)))
            }
        };
        said.ok_or_else(|| format!("Give just {}", self.prompt().trim_matches(['(', ')'])))
    }

    pub(crate) fn is_met_by(&self, said: &Self) -> bool {
        match (self, said) {
            (Self::Estimate(right), Self::Estimate(said))
            | (Self::Bytes(right), Self::Bytes(said)) => {
                (*said as f64 / *right as f64 - 1.0).abs() <= ROUGHLY
            }
            _ => self == said,
        }
    }
}

fn exactly(count: usize, typed: &str) -> Option<Reading<Vec<i64>>> {
    // A row may be typed as 0110, and dictation writes it as 0-1-1-0.
    let is_dictated = count > 2 && typed.split('-').all(|part| part.len() == 1);
    let run = if is_dictated {
        &typed.replace('-', "")
    } else {
        typed
    };
    if count > 1 && run.len() == count && run.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(Reading::whole(
            run.bytes().map(|digit| i64::from(digit - b'0')).collect(),
        ));
    }
    numbers::integers(typed).filter(|said| said.value.len() == count)
}

/// `typed`, with 0 to 3 in place of 00 to 11.
fn decimal(typed: &str) -> String {
    let code = |word: &str| match u8::from_str_radix(word, 2) {
        Ok(code) if word.len() == 2 => code.to_string(),
        _ => word.into(),
    };
    let words = typed.split([' ', ',', '[', ']']);
    let codes: Vec<String> = words
        .map(|word| code(word.trim_start_matches("0b")))
        .collect();
    codes.join(" ")
}

/// The first of a, b and c that a reply names.
fn letter(typed: &str) -> Option<Reading<char>> {
    let mut words: Vec<&str> = typed.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !is_among(" only just it is s i think say option", word));
    if words.iter().any(|word| is_among("and or not", word)) {
        return None;
    }
    let named = |word: &&str| LETTERS.iter().find(|(_, names)| is_among(names, word));
    let &(value, _) = words.iter().find_map(named)?;
    Some(Reading {
        value,
        is_whole: words == [value.to_string()],
    })
}

/// The first of two words that a reply names.
fn choice(both: &[&str; 2], typed: &str) -> Option<Reading<usize>> {
    let names = if is_among(YES_AND_NO[0], both[0]) {
        &YES_AND_NO
    } else {
        both
    };
    if let Some(initial) = both.iter().position(|it| typed == &it[..1]) {
        return Some(Reading::whole(initial));
    }
    let mut words = words(typed);
    words.retain(|word| !is_among(PADDING, word));
    if words.iter().any(|word| is_among("idea clue maybe", word)) {
        return None;
    }
    let place = |word: &String| names.iter().position(|names| is_among(names, word));
    let first = words.iter().position(|word| place(word).is_some())?;
    let said = place(&words[first])?;
    let is_denied = words[..first].contains(&"not".into());
    let agrees = |word| place(word) == Some(said);
    Some(Reading {
        value: said ^ usize::from(is_denied),
        is_whole: words.iter().all(agrees) || words == ["not", "agree"],
    })
}
