//! Typed or dictated English, reduced to words that can be compared. Both
//! `O(m*n)` and "oh of m times n" become `order m by n`.

pub(crate) mod numbers;
pub(crate) mod order;
pub(crate) mod phrase;
pub(crate) mod similarity;

/// Replaced in this order, before the text is split into words.
const SPELT_OUT: &[(&str, &str)] = &[
    ("’", "'"),
    ("−", "-"),
    ("can't", "can not"),
    ("cannot", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("'m", " am"),
    ("'re", " are"),
    ("'ll", " will"),
    ("'ve", " have"),
    ("'d", " would"),
    ("'s", " is"),
    ("c++", " cpp "),
    ("c plus plus", " cpp "),
    ("<=", " at most "),
    ("->", " to "),
    ("=>", " to "),
    ("→", " to "),
    (">>=", " shift right "),
    (">>", " shift right "),
    ("<<", " shift left "),
    (">=", " at least "),
    ("!=", " not equal "),
    ("==", " equal "),
    ("=", " means "),
    (">", " greater than "),
    ("&&", " and "),
    ("&", " amp "),
    ("%", " mod "),
    ("+", " plus "),
    ("*", " by "),
    ("×", " by "),
    ("·", " by "),
    ("^2", " squared "),
    ("²", " squared "),
    ("-1", " minus 1"),
    ("- 1", " minus 1"),
    ("[]", " empty "),
    ("sixty four", "64"),
    ("sixty-four", "64"),
    ("thirty two", "32"),
    ("thirty-two", "32"),
    // Dictation's usual slips.
    ("snap shot", "snapshot"),
    ("back up", "backup"),
    ("module oh", "modulo"),
    ("hash said", "hash set"),
    ("shift write", "shift right"),
    ("centennial", "sentinel"),
    ("negative one", "minus 1"),
    ("negative 1", "minus 1"),
];

/// Each word, and those that are taken to mean the same.
const SYNONYMS: &[(&str, &str)] = &[
    ("", "a an the um uh er erm like basically actually please"),
    ("0", "zero zeros zeroes"),
    ("1", "one ones"),
    ("2", "two twos"),
    ("3", "three threes"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("board", "boards grid grids matrix matrices array arrays"),
    ("by", "times x"),
    ("centre", "center middle"),
    (
        "change",
        "changes changed changing update updates updated updating modify modified modifying mutate mutated mutating alter",
    ),
    ("column", "columns col cols"),
    ("coordinate", "coordinates coord coords position positions"),
    ("die", "dies dying died death"),
    (
        "edge",
        "edges border borders boundary boundaries boundry boundries",
    ),
    ("large", "big huge massive"),
    ("live", "alive living"),
    ("m", "em"),
    ("memory", "space storage ram"),
    ("mod", "modulo module modulus modular remainder"),
    ("n", "en"),
    (
        "neighbour",
        "neighbours neighbor neighbors neighbouring neighboring nbr nbrs adjacent surrounding",
    ),
    ("not", "dont cant doesnt isnt wont"),
    ("old", "original originally previous previously prior"),
    ("order", "o oh"),
    ("what", "whats"),
    ("wrap", "rap"),
];

/// What was made of a reply.
pub(crate) struct Reading<T> {
    pub(crate) value: T,
    /// If any of it went unread, the value is only a guess, and must be said back.
    pub(crate) is_whole: bool,
}

impl<T> Reading<T> {
    pub(crate) fn whole(value: T) -> Self {
        Self {
            value,
            is_whole: true,
        }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        Reading {
            value: change(self.value),
            is_whole: self.is_whole,
        }
    }
}

/// The words of `text`, in lower case, with symbols and synonyms spelt one way.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut text = text.to_lowercase();
    for (symbol, spelling) in SPELT_OUT {
        text = text.replace(symbol, spelling);
    }
    let mut words: Vec<String> = Vec::new();
    for word in letters_or_digits(&text).iter().map(String::as_str) {
        let is_listed = |(_, others): &&(&str, &str)| is_among(others, word);
        let word = SYNONYMS.iter().find(is_listed).map_or(word, |(one, _)| one);
        let follows_order = words.last().is_some_and(|last| last == "order");
        if !(word.is_empty() || word == "of" && follows_order) {
            words.push(word.into());
        }
    }
    words
}

/// Each run of letters and each run of digits, so that `8mn` is two words.
fn letters_or_digits(text: &str) -> Vec<String> {
    let text: Vec<char> = text.chars().collect();
    let pieces = text.split(|c| !c.is_alphanumeric());
    let runs = pieces.flat_map(|piece| piece.chunk_by(|a, b| a.is_numeric() == b.is_numeric()));
    runs.map(String::from_iter).collect()
}

/// The [`words`] without their endings, so that "wrapping" is "wraps".
pub(crate) fn stems(text: &str) -> Vec<String> {
    words(text).iter().map(|word| stem(word)).collect()
}

fn stem(word: &str) -> String {
    let mut stem = word.replace("ies", "y").replace("ied", "y");
    for ending in ["s", "ing", "ed", "e"] {
        if stem.len() >= ending.len() + 3 && stem.ends_with(ending) && !stem.ends_with("ss") {
            stem.truncate(stem.len() - ending.len());
        }
    }
    if ["pp", "tt", "nn", "gg"]
        .iter()
        .any(|doubled| stem.ends_with(doubled))
    {
        stem.pop();
    }
    stem
}

/// Whether `word` is in `list`, whose words are separated by spaces.
pub(crate) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// Whether a reply declines to answer, as "skip" and "I don't know" do.
pub(crate) fn is_a_pass(reply: &str) -> bool {
    const PADDING: &str =
        "i am do have really honestly sorry to this it that 1 question let is us can we ok okay";
    let mut words = words(reply);
    words.retain(|word| !is_among(PADDING, word));
    matches!(
        &*words.join(" "),
        "s" | "skip"
            | "pass"
            | "next"
            | "move on"
            | "not know"
            | "dunno"
            | "idk"
            | "no idea"
            | "no clue"
            | "not sure"
            | "unsure"
            | "not remember"
            | "forget"
            | "give up"
    ) || reply == "?"
}
