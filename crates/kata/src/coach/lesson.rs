//! A rung's `README.md`, read by its headings.

use anyhow::{Context, Result};
use judge::{Contract, Parameter};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use crate::catalogue::Rung;

pub(crate) struct Lesson {
    /// The question, as an interviewer puts it.
    pub(crate) question: String,
    /// From a nudge to an outline. A rung that is only read has none.
    pub(crate) hints: Vec<String>,
    /// The spoken answer.
    pub(crate) minute: String,
    /// Questions to answer aloud, each with its model answer.
    pub(crate) talking_points: Vec<(&'static str, String)>,
}

impl Rung {
    pub(crate) fn lesson(&self) -> Result<Lesson> {
        let readme = self.file("README.md").unwrap_or_default();
        Lesson::parse(readme).with_context(|| format!("the {} lesson", self.name))
    }
}

impl Lesson {
    fn parse(markdown: &'static str) -> Result<Self> {
        // Only the hints are folded away.
        let folded = markdown.split("</summary>").skip(1);
        let points = sections(section(markdown, "Check yourself")?, HeadingLevel::H3);
        Ok(Self {
            question: prose(section(markdown, "The question")?),
            hints: folded
                .filter_map(|hint| hint.split("</details>").next())
                .map(prose)
                .collect(),
            minute: prose(section(markdown, "Say it in a minute")?),
            talking_points: points
                .into_iter()
                .map(|(question, answer)| (question, prose(answer)))
                .collect(),
        })
    }
}

/// The question, the rule and the terms, for the top of a starter.
pub(crate) fn preamble(question: &str, contract: Contract) -> String {
    let rule = match contract.signature().takes(Parameter::Born) {
        true => "",
        false => {
            "A cell is live next if three of its eight neighbours are live, or if two are and it is live now."
        }
    };
    format!("\"{question}\"\n\n{rule} {}", contract.terms())
}

/// What stands under a second-level heading.
pub(super) fn section<'a>(markdown: &'a str, heading: &str) -> Result<&'a str> {
    let found = sections(markdown, HeadingLevel::H2)
        .into_iter()
        .find(|(title, _)| *title == heading);
    found
        .map(|(_, body)| body)
        .with_context(|| format!("there is no heading `{heading}`"))
}

/// Each heading of this level, and everything up to the next.
fn sections(markdown: &str, wanted: HeadingLevel) -> Vec<(&str, &str)> {
    let mut sections = Vec::new();
    let mut end = markdown.len();
    let events: Vec<_> = Parser::new(markdown).into_offset_iter().collect();
    for (event, place) in events.into_iter().rev() {
        if matches!(event, Event::Start(Tag::Heading { level, .. }) if level == wanted) {
            let title = markdown[place.clone()].trim_start_matches('#').trim();
            sections.insert(0, (title, &markdown[place.end..end]));
            end = place.start;
        }
    }
    sections
}

/// One line of plain text, with code still in its backticks.
pub(super) fn prose(markdown: &str) -> String {
    let words = |event| match event {
        Event::Text(text) => text.into_string(),
        Event::Code(code) => format!("`{code}`"),
        _ => " ".into(),
    };
    let text: String = Parser::new(markdown).map(words).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;

    #[test]
    fn a_missing_heading_is_an_error_even_if_code_looks_like_it() {
        let markdown = "## One\n\n> a `b`\n> c\n\n```\n## Two\n```\n";
        assert_eq!(prose(section(markdown, "One").unwrap()), "a `b` c ## Two");
        assert_eq!(
            section(markdown, "Two").unwrap_err().to_string(),
            "there is no heading `Two`"
        );
    }

    #[test]
    fn every_lesson_is_complete() {
        for rung in catalogue::all() {
            let (name, lesson) = (rung.name, rung.lesson().unwrap());
            let readme = rung.file("README.md").unwrap();
            for heading in [
                "The question",
                "The idea",
                "Why it is right",
                "The cost",
                "The usual mistakes",
                "What comes next",
            ] {
                assert!(
                    section(readme, heading).unwrap().len() > 40,
                    "{name}: {heading}"
                );
            }
            let spoken_words = lesson.minute.split(' ').count();
            assert!(
                (120..=165).contains(&spoken_words),
                "{name}: {spoken_words} words"
            );
            assert_eq!(lesson.hints.len(), rung.contract.map_or(0, |_| 3), "{name}");
            assert!(lesson.talking_points.len() >= 2, "{name}");
        }
    }
}
