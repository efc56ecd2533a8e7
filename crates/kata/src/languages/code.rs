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
            (true, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
                until(3, &text[at..at + 3])
            }
            (true, [b'\'', ..]) | (_, [b'"', ..]) => quoted(rest),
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

/// Whether `text` has any of the `parts`, which are separated by spaces.
pub(super) fn mentions(text: &str, parts: &str) -> bool {
    let text = text.to_lowercase();
    parts.split(' ').any(|part| text.contains(part))
}

/// Whether the first size in `parameters` bounds a cell's second coordinate, as
/// `width` does for (row, col), and `height` for (x, y).
pub(super) fn is_size_reversed(parameters: &str, masked: &str) -> bool {
    let names = || words(masked).map(|(_, word)| word);
    let is_x_first = names().find(|word| ["x", "y", "row"].contains(word)) == Some("x")
        && names().any(|word| word == "y")
        && !masked.contains("x < h");
    for (_, word) in words(&parameters.to_lowercase()) {
        if word == "w" || mentions(word, "width cols columns") {
            return !is_x_first;
        } else if word == "h" || mentions(word, "height") {
            return is_x_first;
        } else if mentions(word, "rows") {
            break;
        }
    }
    false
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
    fn the_order_of_the_size_follows_the_names_of_the_coordinates() {
        for (parameters, code, is_reversed) in [
            ("rows, cols", "x, y", false),
            ("width, height", "row, col", true),
            ("width, height", "x, y", false),
            ("height, width", "x, y", true),
            ("height, width", "within(x, limit); r, c", false),
            ("height, width", "x < height && y < width", false),
        ] {
            assert_eq!(is_size_reversed(parameters, code), is_reversed, "{code}");
        }
    }

    #[test]
    fn brackets_nest() {
        assert_eq!(brackets("f(a(b)) (c)", 0, ['(', ')']), Some(1..7));
        assert_eq!(brackets("f(a(b)", 0, ['(', ')']), None);
    }
}
