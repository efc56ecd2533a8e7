//! A rung's `README.md`, read by its headings.

/// The Markdown of a lesson.
#[derive(Clone, Copy)]
pub(crate) struct Lesson(pub(crate) &'static str);

impl Lesson {
    /// The question, as an interviewer puts it.
    pub(crate) fn question(self) -> String {
        prose(self.section("The question"))
    }

    /// From a nudge to an outline.
    pub(crate) fn hints(self) -> Vec<String> {
        let folded = self.section("Hints").split("</summary>").skip(1);
        folded
            .filter_map(|hint| hint.split("</details>").next())
            .map(prose)
            .collect()
    }

    /// Questions to answer aloud, each with its model answer.
    pub(crate) fn talking_points(self) -> impl Iterator<Item = (&'static str, String)> {
        let points = self.section("Check yourself").split("\n### ").skip(1);
        points
            .filter_map(|point| point.split_once('\n'))
            .map(|(question, answer)| (question.trim(), prose(answer)))
    }

    fn section(self, heading: &str) -> &'static str {
        let mut sections = self.0.split("\n## ");
        sections
            .find_map(|section| section.strip_prefix(heading))
            .unwrap_or_default()
    }
}

/// One line, without quotation marks in the margin.
fn prose(markdown: &str) -> String {
    let lines = markdown.lines().map(|line| line.trim_start_matches('>'));
    lines
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use crate::ladder::RUNGS;

    #[test]
    fn every_lesson_is_complete() {
        for rung in RUNGS {
            let (name, lesson) = (rung.name, rung.lesson);
            for heading in [
                "The question",
                "The idea",
                "Why it is right",
                "The cost",
                "The usual mistakes",
                "What comes next",
            ] {
                assert!(lesson.section(heading).len() > 40, "{name}: {heading}");
            }
            let spoken_words = super::prose(lesson.section("Say it in a minute"))
                .split(' ')
                .count();
            assert!(
                (120..=165).contains(&spoken_words),
                "{name}: {spoken_words} words"
            );
            assert_eq!(
                lesson.hints().len(),
                rung.contract.map_or(0, |_| 3),
                "{name}"
            );
            assert!(lesson.talking_points().count() >= 2, "{name}");
        }
    }
}
