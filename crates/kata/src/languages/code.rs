//! Just enough reading of code to find a function in it. The
//! compiler has the last word on anything found here.

use std::ops::Range;

/// `text` with spaces in place of its comments and literals, byte for byte.
pub(super) fn masked(text: &str) -> String {
    mask(text, false)
}

/// Like [`masked`], with Python's comments and quotes.
pub(super) fn masked_python(text: &str) -> String {
    mask(text, true)
}

fn mask(text: &str, is_python: bool) -> String {
    let (mut masked, mut at) = (text.to_owned(), 0);
    while at < text.len() {
        let rest = &text.as_bytes()[at..];
        let until = |opener: usize, end: &str| {
            let found = text[at + opener..].find(end);
            found.map_or(rest.len(), |found| opener + found + end.len())
        };
        let length = match (is_python, rest) {
            (true, [b'#', ..]) => until(1, "\n"),
            (_, [b'"', b'"', b'"', ..]) | (true, [b'\'', b'\'', b'\'', ..]) => {
                until(3, &text[at..at + 3])
            }
            (true, [b'\'', ..]) | (_, [b'"', ..]) => quoted(rest),
            (false, [b'r', b'"' | b'#', ..]) => {
                let hashes = rest[1..].iter().take_while(|&&byte| byte == b'#').count();
                match rest.get(hashes + 1) {
                    Some(b'"') => until(hashes + 2, &format!("\"{}", "#".repeat(hashes))),
                    _ => 0,
                }
            }
            (false, [b'R', b'"', ..]) => {
                let (mark, _) = text[at + 2..].split_once('(').unwrap_or_default();
                until(2, &format!("){mark}\""))
            }
            (false, [b'/', b'/', ..]) => until(2, "\n"),
            (false, [b'/', b'*', ..]) => until(2, "*/"),
            (false, [b'\'', b'\\', _, b'\'', ..]) => 4,
            (false, [b'\'', _, b'\'', ..]) => 3,
            _ => 0,
        };
        if length > 0 {
            blank(&mut masked, at..at + length);
        }
        at += length.max(1);
    }
    masked
}

/// The length of the literal that `text` begins with, and of its quotes.
fn quoted(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

/// Puts spaces in `range`, so that everything else keeps its line and column.
pub(super) fn blank(text: &mut String, range: Range<usize>) {
    let spaces = text[range.clone()]
        .bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    text.replace_range(range, &spaces.collect::<String>());
}

/// Each name in `masked`, with where it starts.
pub(super) fn words(masked: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = masked.split(|c: char| !c.is_alphanumeric() && c != '_');
    let start = |word: &str| word.as_ptr() as usize - masked.as_ptr() as usize;
    pieces
        .filter(|word| !word.is_empty())
        .map(move |word| (start(word), word))
}

/// Each name in `masked` that follows `keyword`, with where it starts.
pub(super) fn after_keyword<'a>(
    masked: &'a str,
    keyword: &'a str,
) -> impl Iterator<Item = (usize, &'a str)> {
    let pairs = words(masked).zip(words(masked).skip(1));
    pairs.filter_map(move |((start, _), (at, name))| {
        (masked[start..at].trim_end() == keyword).then_some((at, name))
    })
}

/// Whether two names differ only in case and underscores.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('_', "")
        .eq_ignore_ascii_case(&other.replace('_', ""))
}

/// Whether `path` is `wanted` or ends with it, whichever way each is spelt.
pub(super) fn ends_with_path(path: &str, wanted: &str) -> bool {
    let plain = |path: &str| {
        format!(
            ".{}",
            path.replace("::", ".").replace('_', "").to_lowercase()
        )
    };
    plain(path).ends_with(&plain(wanted))
}

/// For each function called `name`, where its name is and what its body says.
pub(super) fn definitions<'a>(
    masked: &'a str,
    name: &'a str,
) -> impl Iterator<Item = (usize, &'a str)> {
    let named = words(masked).filter(move |(_, word)| *word == name);
    named.filter_map(|(at, name)| {
        let is_a_condition = |(_, word)| ["if", "in", "while", "match"].contains(&word);
        let line = masked[..at].rsplit('\n').next()?;
        if !masked[at + name.len()..]
            .trim_start()
            .starts_with(['(', '<', '['])
            || words(line).last().is_some_and(is_a_condition)
        {
            return None;
        }
        let (before, rest) = (
            &masked[..at],
            &masked[brackets(masked, at, ['(', ')'])?.end..],
        );
        if before.trim_end().ends_with("def") {
            let indent = |line: &str| line.len() - line.trim_start().len();
            let own = indent(before.rsplit('\n').next()?);
            let is_inside = |line: &&str| line.trim().is_empty() || indent(line) > own;
            let mut lines = rest.split_inclusive('\n');
            let length =
                lines.next()?.len() + lines.take_while(is_inside).map(str::len).sum::<usize>();
            return Some((at, &rest[..length]));
        }
        // A call is followed by the end of its statement, or of a condition.
        let body = brackets(rest, 0, ['{', '}'])?;
        let head = &rest[..body.start];
        let is_a_call = head.matches(')').count() > head.matches('(').count()
            || head.matches(';').count() > head.matches('[').count()
            || head.contains('}');
        (!is_a_call).then(|| (at, &rest[body]))
    })
}

/// Each name that a function called `caller` calls, and whether it does so on an object.
pub(super) fn calls<'a>(masked: &'a str, caller: &'a str) -> Vec<(&'a str, bool)> {
    let mut calls = Vec::new();
    for (_, body) in definitions(masked, caller) {
        let is_called = |&(at, name): &(usize, &str)| body[at + name.len()..].starts_with('(');
        let on_an_object =
            |at: usize| body[..at].trim_end().ends_with('.') || body[..at].ends_with("->");
        let called = words(body).filter(is_called);
        calls.extend(called.map(|(at, name)| (name, on_an_object(at))));
    }
    calls
}

/// The parts of a list, split at each comma that is in no brackets.
pub(super) fn separated(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_a_comma = |letter| {
        depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
        letter == ',' && depth <= 0
    };
    let parts = list.split(is_a_comma).map(str::trim);
    parts.filter(|part| !part.is_empty()).collect()
}

/// The first pair of these brackets at or after `from`, with the brackets.
pub(super) fn brackets(
    masked: &str,
    from: usize,
    [open, close]: [char; 2],
) -> Option<Range<usize>> {
    let start = from + masked[from..].find(open)?;
    let mut depth = 0;
    let closes = |&(_, c): &(usize, char)| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    };
    let (length, _) = masked[start..].char_indices().find(closes)?;
    Some(start..start + length + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_nothing_else() {
        let text = "a /* { é */ '{' \"\\\"}\" 'b // }\nc";
        assert_eq!(masked(text).len(), text.len());
        assert_eq!(
            masked(text).split_whitespace().collect::<Vec<_>>(),
            ["a", "'b", "c"]
        );
        assert_eq!(masked("\"open é").trim(), "");
        let python = masked_python("'''it's''' a // 2 'b' # c & 1\nd");
        assert_eq!(python.split_whitespace().collect::<String>(), "a//2d");
    }

    #[test]
    fn a_raw_string_ends_where_its_language_says() {
        let text = r##"a r"C:\" b r#"x"y"# c R"-(")")-" d """ " """ e"##;
        assert_eq!(masked(text).split_whitespace().collect::<String>(), "abcde");
    }

    #[test]
    fn a_function_calls_what_its_own_body_does() {
        for code in [
            "fn a(x: X) -> [i64; 2] { b(x) } fn b(x: X) { x.c(a); } fn main() { if (b(1)) { a(1) } }",
            "def a(x):\n    y = 1\n\n    return b(x)\ndef b(x): x.c(a)\na(b(1))",
        ] {
            assert_eq!(calls(code, "a"), [("b", false)]);
            assert_eq!(calls(code, "b"), [("c", true)]);
        }
    }

    #[test]
    fn brackets_nest() {
        assert_eq!(brackets("f(a(b)) (c)", 0, ['(', ')']), Some(1..7));
        assert_eq!(brackets("f(a(b)", 0, ['(', ')']), None);
    }
}
