//! A board that is pasted from a program may have comments, and may spell 0 and
//! 1 in many ways.
//!
//! A comment marker means one of two things. If the board itself began in a
//! comment, the marker is a *margin* to step over on each line. Otherwise it
//! hides the rest of its line.
//!
//! ```text
//!   // [[0, 1],           [[0, 1],  // not [1, 1]
//!   //  [1, 0]]            [1, 0]]
//! ```

use crate::error::{Error, quoted};
use crate::text::Source;

/// How a commented line may begin, and how the lines after it then do.
const MARGINS: [(&str, &str); 10] = [
    ("///", "///"),
    ("//!", "//!"),
    ("//", "//"),
    ("/*", "*"),
    ("*", "*"),
    ("#", "#"),
    ("--", "--"),
    ("%", "%"),
    (">>>", "..."),
    (">", ">"),
];

/// The margin of a board that starts in `line`, or "" outside a comment.
pub(super) fn margin(line: &str) -> &'static str {
    let found = MARGINS.iter().find(|(first, _)| line.starts_with(first));
    found.map_or("", |&(_, later)| later)
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether `line` is a Life file's comment, such as `#C` or `#N Glider`.
pub(super) fn is_life_comment(line: &str) -> bool {
    matches!(line.as_bytes(), [b'#', b'A'..=b'Z' | b'c', b' ', ..])
}

/// Whether `text` begins the answer of a LeetCode example, and so ends its board.
pub(super) fn is_answer(text: &str) -> bool {
    strip_word(text, "output").is_some()
}

/// Takes spaces, line ends, margins and comments, and peeks at the next byte.
#[inline]
pub(super) fn skip_gaps(source: &mut Source, margin: &str) -> Result<Option<u8>, Error> {
    loop {
        match source.ahead()?.bytes().next() {
            Some(b' ' | b'\t') => source.advance(1),
            Some(b'\n' | b'#' | b'/') if skip_line_end_or_comment(source, margin)? => {}
            next => return Ok(next),
        }
    }
}

fn skip_line_end_or_comment(source: &mut Source, margin: &str) -> Result<bool, Error> {
    if source.take("/*")? {
        while let Some(c) = source.ahead()?.chars().next()
            && !source.take("*/")?
        {
            source.advance(c.len_utf8());
        }
        return Ok(true);
    }
    if is_comment(source.ahead()?) {
        source.line()?;
    } else if !source.take("\n")? {
        return Ok(false);
    }
    if !margin.is_empty() {
        while source.take(" ")? || source.take("\t")? {}
        source.take(margin)?;
    }
    Ok(true)
}

/// The value at the start of `text`: all up to a space or punctuation.
pub(super) fn word(text: &str) -> &str {
    let ends = |c: char| c.is_ascii_whitespace() || ",;|()[]{}#/".contains(c);
    let text = prefix(text, 100);
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// What comes next in `text`, for a message.
pub(super) fn found(text: &str) -> String {
    match (word(text), text.chars().next()) {
        (_, None) => "the end of the text".into(),
        (_, Some('\n')) => "the end of the line".into(),
        ("", Some(c)) => quoted(&text[..c.len_utf8()]),
        (word, _) => quoted(word),
    }
}

/// The cell that `word` spells: `1`, `1.`, `1.0e+00`, `1u8`, `"1"` or `True`.
pub(super) fn cell(word: &str) -> Option<u8> {
    match word.trim_matches(['"', '\'']) {
        "0" => Some(0),
        "1" => Some(1),
        word if word.eq_ignore_ascii_case("false") => Some(0),
        word if word.eq_ignore_ascii_case("true") => Some(1),
        word => {
            let (digit, rest) = word.split_at_checked(1)?;
            let decimals = rest.strip_prefix('.').map(|it| it.trim_start_matches('0'));
            let exact = matches!(decimals.unwrap_or(rest), "" | "e+00" | "E+00");
            let typed = ["u8", "i8", "u32", "i32", "i64"].contains(&rest.trim_start_matches('_'));
            digit.parse().ok().filter(|&it| it < 2 && (exact || typed))
        }
    }
}

/// Why the start of `text` is no cell.
pub(super) fn not_a_cell(text: &str) -> String {
    match word(text) {
        "..." | "…" => "cells were left out with `...`; print the whole board \
                        (in numpy, print `board.tolist()`)"
            .into(),
        "" => format!("expected a cell, 0 or 1, but found {}", found(text)),
        word => format!("the value {} is not a cell: 0 or 1", quoted(word)),
    }
}

/// A row or column number.
pub(super) fn coordinate(word: &str) -> Result<i64, Error> {
    word.parse().map_err(|_| {
        Error::new(format!(
            "{} is not a coordinate: a whole number from {} to {}",
            quoted(word),
            i64::MIN,
            i64::MAX
        ))
    })
}

/// What follows `word`, if `text` starts with it in either case.
pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// As much of `text` as fits in `length` bytes.
pub(super) fn prefix(text: &str, length: usize) -> &str {
    let mut ends = (0..=length.min(text.len())).rev();
    ends.find_map(|end| text.get(..end)).unwrap_or(text)
}
