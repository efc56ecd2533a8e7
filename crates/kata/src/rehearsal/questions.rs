//! What the interviewer makes of a typed question. The topics are in
//! `questions.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use judge::Contract;
use serde::Deserialize;

use crate::rehearsal::words::phrase::Phrase;
use crate::rehearsal::words::similarity::Index;
use crate::rehearsal::words::{is_among, stems, words};

/// A topic scores its likeness to the question, from 0 to 1, and this for a cue.
const CUE: f64 = 0.38;
/// The least score that is answered, and by how much it must lead the next.
const SURE: f64 = 0.38;
const LEAD: f64 = 0.08;
/// The least likeness at which a line may be taken for unrelated talk.
const UNRELATED: f64 = 0.3;
/// The least for each part of a sentence that is not plainly two questions.
const VERY_SURE: f64 = 0.7;

/// A new question may begin at one of these words...
const OPENERS: &str = "what what's whats how is are do does can could may should will would must when which am why where";
/// ...if one of these comes before it.
const JOINERS: &str = "and also plus";
const REQUESTS: &str = "tell remind show explain repeat";
const HESITATIONS: &str = " um uh hmm so well ok okay sorry wait but and";

#[derive(Deserialize)]
struct File {
    unrelated: Vec<String>,
    #[serde(flatten)]
    topics: BTreeMap<String, Topic>,
}

#[derive(Deserialize)]
pub(crate) struct Topic {
    #[serde(skip)]
    pub(crate) name: String,
    /// As the interviewer says it back.
    pub(crate) question: String,
    cues: Vec<Phrase>,
    phrasings: Vec<String>,
    #[serde(flatten)]
    pub(super) replies: BTreeMap<String, String>,
}

pub(crate) struct Questions {
    topics: Vec<Topic>,
    index: Index,
}

impl Questions {
    /// They are indexed when first needed, which in many sittings is never.
    pub(crate) fn all() -> Result<&'static Self> {
        static ALL: LazyLock<Result<Questions>> = LazyLock::new(Questions::load);
        ALL.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn load() -> Result<Self> {
        let file: File =
            toml_edit::de::from_str(include_str!("questions.toml")).context("questions.toml")?;
        let mut topics = Vec::new();
        let mut examples = Vec::new();
        for (name, topic) in file.topics {
            examples.push([topic.phrasings.clone(), vec![topic.question.clone()]].concat());
            topics.push(Topic { name, ..topic });
        }
        examples.push(file.unrelated);
        let index = Index::new(&examples);
        Ok(Self { topics, index })
    }

    /// Each topic that `line` asks about, and a part of it that is unclear, if one is.
    pub(crate) fn understand<'a>(&self, line: &'a str) -> (Vec<&Topic>, Option<&'a str>) {
        let mut found: Vec<&Topic> = Vec::new();
        let mut unclear = None;
        for sentence in line.split_inclusive(['?', ';']) {
            let topics = self.topics_in(sentence);
            // A word or two, such as "right?", only rounds off what came before.
            if topics.is_empty() && sentence.split_whitespace().count() > 2 {
                unclear = Some(sentence);
            }
            for topic in topics {
                if !found.iter().any(|earlier| earlier.name == topic.name) {
                    found.push(topic);
                }
            }
        }
        let unclear = found.is_empty().then_some(line).or(unclear);
        (found, unclear)
    }

    pub(crate) fn topics(&self) -> Vec<&Topic> {
        self.topics.iter().collect()
    }

    /// The three topics that are most like `line`, other than those named.
    pub(crate) fn nearest(&self, line: &str, other_than: &[&str]) -> Vec<&Topic> {
        let topics = self.ranked(line).into_iter().map(|(topic, _)| topic);
        let others = topics.filter(|topic| !other_than.contains(&&*topic.name));
        others.take(3).collect()
    }

    /// Whether `line` is plainly about some topic.
    pub(crate) fn knows(&self, line: &str) -> bool {
        !self.topics_in(line).is_empty()
    }

    /// Whether `line` is word for word one of the ways to put a topic, such as "I'm stuck".
    pub(crate) fn has_the_phrasing(&self, line: &str) -> bool {
        let said = stems(line);
        let mut phrasings = self.topics.iter().flat_map(|topic| &topic.phrasings);
        phrasings.any(|phrasing| stems(phrasing) == said)
    }

    /// A sentence is taken as several questions only if each part is clear.
    pub(crate) fn topics_in(&self, sentence: &str) -> Vec<&Topic> {
        let words: Vec<&str> = sentence.split_whitespace().collect();
        for (at, bar) in breaks(&words) {
            let rest = words[at..].join(" ");
            if let Some(first) = self.topic_of(&words[..at].join(" "), bar)
                && self.ranked(&rest)[0].1 >= bar
            {
                return [vec![first], self.topics_in(&rest)].concat();
            }
        }
        self.topic_of(sentence, SURE).into_iter().collect()
    }

    fn topic_of(&self, question: &str, bar: f64) -> Option<&Topic> {
        match self.ranked(question)[..] {
            [(topic, best), (_, next), ..] if best >= bar && best - next >= LEAD => Some(topic),
            _ => None,
        }
    }

    /// Each topic with its score, the best first.
    fn ranked(&self, question: &str) -> Vec<(&Topic, f64)> {
        let stems = self.index.stems(question);
        let mut ranked = Vec::new();
        let mut likeness = self.index.likeness(&stems);
        // The last group is of unrelated talk, and counts against every topic.
        let unrelated = likeness.pop().unwrap_or_default();
        let is_unrelated = unrelated > UNRELATED && likeness.iter().all(|&other| other < unrelated);
        let doubt = if is_unrelated { 2.0 * unrelated } else { 0.0 };
        for (topic, likeness) in self.topics.iter().zip(likeness) {
            let cues = topic.cues.iter().filter(|cue| cue.is_in(&stems)).count();
            ranked.push((topic, likeness + CUE * (cues as f64).sqrt() - doubt));
        }
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        ranked
    }
}

/// Where a second question may begin, with the likeliest places first, and how
/// clear each part must then be.
fn breaks(words: &[&str]) -> Vec<(usize, f64)> {
    let mut breaks = Vec::new();
    // In "if it is on an edge, does it wrap?", the first part is no question.
    if words
        .first()
        .is_some_and(|first| is_among("if when for", first))
    {
        return breaks;
    }
    for at in 2..words.len() {
        let is_joined = is_among(JOINERS, words[at - 1]) || words[at - 1].ends_with([',', '.']);
        match (is_joined, is_among(OPENERS, words[at])) {
            (true, true) => breaks.push((at, SURE)),
            (false, false) => {}
            _ => breaks.push((at, VERY_SURE)),
        }
    }
    breaks.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    breaks
}

/// Whether a line has the form of a question. "A set?" and "4 MB?" have not, and
/// nor has "when it is 3, it lives".
pub(crate) fn is_a_question(line: &str) -> bool {
    let mut words = line
        .split([' ', ',', '?'])
        .filter(|word| !is_among(HESITATIONS, word));
    let opens = |word| is_among(OPENERS, word);
    let asks_at_once = match words.next().unwrap_or_default() {
        "when" | "where" => words.clone().next().is_some_and(opens),
        first => opens(first) || is_among(REQUESTS, first),
    };
    asks_at_once || line.ends_with('?') && words.any(opens)
}

/// Whether a question may be an answer that is offered with some doubt.
pub(crate) fn is_tentative(line: &str) -> bool {
    let forms = "is_it|what_about|how_about|be|use|what_i";
    Phrase::new(forms).is_in(&stems(line))
}

/// What the candidate can tell the interviewer to do, while coding.
#[derive(Debug, PartialEq)]
pub(crate) enum Command<'a> {
    Done,
    Hint,
    Skip,
    /// With a board or `main`, as it was typed, or with nothing.
    Run(&'a str),
}

impl<'a> Command<'a> {
    pub(crate) fn of(line: &'a str) -> Option<Self> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        if verb == "run" {
            let mut board = rest.trim();
            for padding in ["it", "my code", "on "] {
                board = board.trim_start_matches(padding).trim_start();
            }
            // "Run me through the rules" is a question.
            let words = board
                .split(' ')
                .filter(|word| word.contains(char::is_alphabetic));
            if words.count() <= 2 {
                return Some(Self::Run(board));
            }
        }
        let mut words = words(line);
        words.retain(|word| !is_among("ok okay i am think it this let is us now", word));
        match &*words.join(" ") {
            "d" | "done" | "finished" | "submit" => Some(Self::Done),
            "h" | "hint" => Some(Self::Hint),
            "s" | "skip" | "move on" | "give up" => Some(Self::Skip),
            _ => None,
        }
    }
}

impl Topic {
    pub(crate) fn reply(&self, contract: Contract, is_coding: bool) -> &str {
        let keys = [
            if is_coding { "" } else { "talking" },
            contract.name(),
            if contract.steps_a_set() { "set" } else { "" },
            "reply",
        ];
        let reply = keys.into_iter().find_map(|key| self.replies.get(key));
        reply.map_or("", String::as_str)
    }
}
