//! The numbers in a reply, such as `-3`, `four`, `1e6`, `10^9` or `4 MB`. Any
//! figure or symbol that is not understood makes the whole reply unreadable.

use fixtures::Pattern;

use super::{Reading, is_among, words};

/// Words that change no number.
const PADDING: &str = "i think would say it is that hmm well so and about around roughly \
    approximately cell cells live neighbour line reads memory";
/// Words that change a number, and are not read.
const UNREAD: &str = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen \
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred quarter not";
/// Replaced before a reply is split into words.
const AS_FIGURES: [(&str, &str); 5] = [
    (" none", " 0"),
    (" half a ", " 0.5 "),
    (" a million", " 1 million"),
    ("minus ", "-"),
    ("negative ", "-"),
];
/// Up to here, a float holds every whole number.
const LARGEST: f64 = 1e15;

#[derive(Clone, Copy)]
struct Number {
    value: f64,
    is_a_size: bool,
}

/// The whole numbers in `typed`.
pub(crate) fn integers(typed: &str) -> Option<Reading<Vec<i64>>> {
    let numbers = numbers(typed)?;
    let is_an_integer =
        |it: &Number| !it.is_a_size && it.value.fract() == 0.0 && it.value.abs() <= LARGEST;
    let all_are = numbers.value.iter().all(is_an_integer);
    all_are.then(|| numbers.map(|all| all.iter().map(|it| it.value as i64).collect()))
}

/// Cells such as `0,0 4,7` or `(0, 0) and (4, 7)`.
pub(crate) fn cells(typed: &str) -> Option<Reading<Pattern>> {
    let ends: &[char] = match typed.contains(['(', '[']) {
        true => &['(', ')', '[', ']'],
        false => &[' ', ';', '\n'],
    };
    let is_one_cell =
        |part: &str| integers(part).is_some_and(|it| [0, 2].contains(&it.value.len()));
    let is_dictated = !typed.contains([',', '(', '[']);
    let is_in_pairs = is_dictated || typed.replace(", ", ",").split(ends).all(is_one_cell);
    let numbers = integers(typed).filter(|it| !it.value.is_empty() && it.value.len() % 2 == 0)?;
    let pairs = |all: Vec<i64>| all.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    is_in_pairs.then(|| numbers.map(pairs))
}

/// One amount, such as `80,000` or `4 MB`. Any working beside it is not read.
pub(crate) fn amount(typed: &str, is_a_size: bool) -> Option<Reading<f64>> {
    let conclusion = typed.rsplit('=').next()?.rsplit(", so ").next()?;
    let mut joined = String::new();
    for part in conclusion.split(',') {
        let is_thousands = part.chars().take_while(char::is_ascii_digit).count() == 3;
        joined += &format!("{}{part}", if is_thousands { "" } else { " " });
    }
    let mut said = numbers(&joined)?;
    let sizes = said.value.iter().filter(|it| it.is_a_size && is_a_size);
    let number = match said.value[..] {
        [only] => only,
        _ => *sizes.max_by(|one, other| one.value.total_cmp(&other.value))?,
    };
    said.is_whole &= said.value.len() == 1 && number.is_a_size == is_a_size && conclusion == typed;
    Some(said.map(|_| number.value))
}

fn numbers(typed: &str) -> Option<Reading<Vec<Number>>> {
    let mut all: Vec<Number> = Vec::new();
    // It may be half of anything.
    let mut is_whole = !typed.contains("half");
    let mut is_after_a_number = false;
    let spell = |text: String, (words, figures): (&str, &str)| text.replace(words, figures);
    let text = AS_FIGURES.into_iter().fold(format!(" {typed}"), spell);
    for piece in text.split(|c: char| c.is_whitespace() || ",;()[]{}~".contains(c)) {
        // A piece may be both figures and a word, as 4mb and -one are.
        let piece = piece.trim_end_matches(['.', '?', '!']);
        let figures = piece.trim_end_matches(|c: char| c.is_alphabetic() || "'’".contains(c));
        let mut words = words(&piece[figures.len()..]);
        match words.first_mut() {
            Some(word) if figures == "-" => word.insert(0, '-'),
            _ if figures.is_empty() => {}
            _ => words.insert(0, figures.into()),
        }
        for word in words {
            let last = all
                .last_mut()
                .filter(|last| is_after_a_number && !last.is_a_size);
            is_after_a_number = true;
            if let Some((last, (scale, is_a_size))) = last.zip(scale(&word)) {
                (last.value, last.is_a_size) = (last.value * scale, is_a_size);
            } else if word.contains(|c: char| !c.is_alphabetic()) {
                all.push(Number {
                    value: figure(&word)?,
                    is_a_size: false,
                });
            } else if is_among(UNREAD, &word) {
                return None;
            } else {
                is_whole &= is_among(PADDING, &word);
                is_after_a_number = false;
            }
        }
    }
    Some(Reading {
        value: all,
        is_whole,
    })
}

fn figure(text: &str) -> Option<f64> {
    let text = text.replace('_', "").replace("**", "^");
    if let Some((base, power)) = text.split_once('^') {
        let base: u8 = base.parse().ok()?;
        return Some(f64::from(base).powi(power.parse().ok()?));
    }
    // With a 0 in front, it is the end of a longer number, such as 1,000.
    let is_cut_off = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    text.parse().ok().filter(|_| !is_cut_off)
}

/// What a word multiplies a number by, and whether that makes it a size in bytes.
fn scale(word: &str) -> Option<(f64, bool)> {
    Some(match word.strip_suffix('s').unwrap_or(word) {
        "k" | "thousand" => (1e3, false),
        "m" | "million" => (1e6, false),
        "billion" => (1e9, false),
        "bit" => (0.125, true),
        "kbit" | "kilobit" => (125.0, true),
        "mbit" | "megabit" => (125e3, true),
        "b" | "byte" => (1.0, true),
        "kb" | "kib" | "kilobyte" => (1e3, true),
        "mb" | "mib" | "meg" | "megabyte" => (1e6, true),
        "gb" | "gib" | "gig" | "gigabyte" => (1e9, true),
        _ => return None,
    })
}
