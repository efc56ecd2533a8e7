//! What the interviewer says when the candidate asks something.

use fixtures::Edges;
use judge::Contract;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Edges,
    Size,
    Memory,
    Generations,
    Values,
    Neighbours,
    Input,
    Output,
}

/// Each topic, how it might be asked, and the words that point to it. A word
/// that ends in `-` may have any ending.
pub(crate) const TOPICS: [(Topic, &str, &str); 8] = [
    (
        Topic::Edges,
        "What lies beyond the edges?",
        "edge- border- boundar- wrap- tor- outside beyond corner- bounds infinite finite",
    ),
    (
        Topic::Size,
        "How large is the board?",
        "size- big- large- huge dimension- small dense density sparse constraint- wide tall",
    ),
    (
        Topic::Memory,
        "May I use extra memory?",
        "memory space place inplace copy allocat- extra second auxiliary buffer",
    ),
    (
        Topic::Generations,
        "One generation, or many?",
        "generations steps iterat- repeat- times once ticks rounds",
    ),
    (
        Topic::Values,
        "May a cell hold other values for a while?",
        "value- marker- bit bits integer- int ints bool- encod- type temporar-",
    ),
    (
        Topic::Neighbours,
        "Which cells are neighbours, and do all change at once?",
        "neighbo- diagonal- simultaneous- adjacent rule rules",
    ),
    (
        Topic::Input,
        "Can the board be empty or ragged?",
        "empty null none valid- invalid ragged jagged rectang- square",
    ),
    (
        Topic::Output,
        "Should I return the board, or change it?",
        "return- output mutat- modif- print-",
    ),
];

/// The topics that a typed question is about. Empty if that cannot be told.
pub(crate) fn topics(question: &str) -> Vec<Topic> {
    let question = question
        .to_lowercase()
        .replace("edge case", "valid")
        .replace("corner case", "valid");
    let question = question
        .replace("one generation", "generations")
        .replace("single generation", "generations")
        .replace("one step", "steps");
    let words: Vec<&str> = question.split(|c: char| !c.is_alphanumeric()).collect();
    let is_used = |sign: &str| match sign.strip_suffix('-') {
        Some(stem) => words.iter().any(|word| word.starts_with(stem)),
        None => words.contains(&sign),
    };
    let found = TOPICS
        .iter()
        .filter(|(_, _, signs)| signs.split(' ').any(is_used));
    let found: Vec<Topic> = found.map(|&(topic, ..)| topic).collect();
    // A heap of words is no question.
    if found.len() > 3 { Vec::new() } else { found }
}

pub(crate) fn reply(topic: Topic, contract: Contract, runs_long: bool) -> &'static str {
    use Contract::*;
    match (topic, contract) {
        (Topic::Edges, _) => match contract.edges() {
            Edges::Dead => "Everything beyond the edges is dead, and stays dead.",
            Edges::Wrap => {
                "The edges wrap: the top meets the bottom, and the left meets the right. The board is at least 3 x 3."
            }
            Edges::Infinite => {
                "There are no edges. A coordinate may be negative, and needs 64 bits."
            }
        },
        (Topic::Size | Topic::Memory, Plain | Wrapped) => {
            "It is small, so memory is no worry for now. Do not fix a size in the code, though."
        }
        (Topic::Size | Topic::Memory, NoSecondBoard) => {
            "It is very large, and I have no room for a second one. A few spare rows are fine."
        }
        (Topic::Size | Topic::Memory, Rolling) => {
            "It is very tall. You may keep a few rows, and no more."
        }
        (Topic::Size | Topic::Memory, Settle) => {
            "It is small, and you may use what memory you like."
        }
        (Topic::Size | Topic::Memory, Sparse | Infinite) => {
            "Far too large to store, but few cells are live. Time and memory should follow those."
        }
        (Topic::Size | Topic::Memory, _) => "It is very large, so I want constant extra memory.",
        (Topic::Generations, Settle) => "Any number, from 0 to 10^18.",
        (Topic::Generations, _) if runs_long => {
            "One for each call, but I will call it a great many times. We may come back to that."
        }
        (Topic::Generations, _) => "Just one.",
        (Topic::Values | Topic::Output, Sparse | Infinite) => {
            "You get the set of live cells. Return the next set."
        }
        (Topic::Values, Rolling) => "They are booleans, and can hold nothing else.",
        (Topic::Values, _) => {
            "They are integers. They must be 0 or 1 when you return; until then they are yours."
        }
        (Topic::Neighbours, _) => {
            "All eight cells around it, with the diagonals. Every cell changes at the same moment."
        }
        (Topic::Input, Sparse | Infinite) => "The set may be empty. You need not check it.",
        (Topic::Input, _) => {
            "It is a rectangle with at least one cell, and not always a square. You need not check it."
        }
        (Topic::Output, _) => "Change the board that I give you, and return nothing.",
    }
}

#[cfg(test)]
mod tests {
    use super::Topic::*;
    use super::*;

    #[test]
    fn each_listed_question_is_understood() {
        for (topic, question, _) in TOPICS {
            assert!(topics(question).contains(&topic), "{question}");
        }
    }

    #[test]
    fn a_question_is_matched_by_its_words() {
        assert_eq!(topics("Does it wrap around?"), [Edges]);
        assert_eq!(
            topics("how BIG can it get, and must it be in-place"),
            [Size, Memory]
        );
        assert_eq!(topics("any edge cases?"), [Input]);
        assert_eq!(topics("what do you have for lunch?"), []);
    }
}
