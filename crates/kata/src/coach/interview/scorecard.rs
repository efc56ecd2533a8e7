//! How a mock went, against the rubric in `docs/rehearsal.md`.

use std::fmt::Write;

use fixtures::Board;
use fixtures::draw::{WIDTH, counted, listed, wrap};

use super::claims::Claim;
use super::questions::Topic;
use super::{HINT_MINUTES, Stage};
use crate::coach::history::Effort;
use crate::coach::progress::went_badly;
use crate::coach::quiz::TestScore;
use crate::text::{clock, columns, row};

/// What a candidate should ask before coding. Either topic of a pair will do.
const WORTH_ASKING: [(&str, &[Topic]); 3] = [
    ("the edges", &[Topic::Edges]),
    ("the size", &[Topic::Size, Topic::Memory]),
    ("the number of generations", &[Topic::Generations]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Passed,
    /// The first answer was already in place.
    NotNeeded,
    Skipped,
    Unfinished,
    NotReached,
}

pub(crate) struct Played {
    pub(crate) stage: Stage,
    pub(crate) ending: Ending,
    pub(crate) effort: Effort,
    /// What the judge said of each wrong submission.
    pub(crate) diagnoses: Vec<String>,
    /// Each with the order that the candidate gave.
    pub(crate) claims: Vec<(Claim, &'static str)>,
}

impl Played {
    pub(crate) fn new(stage: Stage, ending: Ending) -> Self {
        Self {
            stage,
            ending,
            effort: Effort::default(),
            diagnoses: Vec::new(),
            claims: Vec::new(),
        }
    }

    fn is_in_time(&self) -> bool {
        self.ending == Ending::Passed
            && self.effort.seconds.unwrap_or(0) <= self.stage.rung.target * 60
    }
}

#[derive(Default)]
pub(crate) struct Scorecard {
    pub(crate) is_coached: bool,
    /// What was asked before the first submission.
    pub(crate) asked: Vec<Topic>,
    pub(crate) stages: Vec<Played>,
    /// The board that was given, the right result, and the candidate's.
    pub(crate) dry_run: Option<[Board; 3]>,
    pub(crate) tests: Option<TestScore>,
    /// The questions answered aloud, with the candidate's own marks.
    pub(crate) spoken: Vec<(&'static str, bool)>,
}

impl Scorecard {
    /// Everything but what to practise, laid out for the page.
    pub(crate) fn text(&self) -> String {
        let mut text = format!("Measured\n\n{}\n\n", self.table());
        for (is_met, line) in if self.is_coached {
            Vec::new()
        } else {
            self.rubric()
        } {
            let line = wrap(&line, WIDTH - 8).replace('\n', "\n        ");
            let _ = writeln!(text, "{:8}{line}", if is_met { "met" } else { "MISSED" });
        }
        for played in &self.stages {
            let title = played.stage.title;
            let lines = match &played.effort.mistakes[..] {
                _ if !self.is_coached => played
                    .diagnoses
                    .iter()
                    .map(|diagnosis| format!("\nIn {title}: {diagnosis}"))
                    .collect(),
                [] => Vec::new(),
                mistakes => vec![format!("Mistakes in {title}: {}.", mistakes.join(", "))],
            };
            lines
                .iter()
                .for_each(|line| _ = writeln!(text, "{}", wrap(line, WIDTH)));
        }
        if !self.spoken.is_empty() {
            let well = self.spoken.iter().filter(|(_, well)| *well).count();
            let _ = writeln!(
                text,
                "\nMarked by you, and not checked\n\nSpoken questions: {well} of {}.",
                self.spoken.len()
            );
        }
        for (topic, _) in self.spoken.iter().filter(|(_, well)| !well) {
            let _ = writeln!(text, "{}", wrap(&format!("To go over: {topic}"), WIDTH));
        }
        text.trim_end().into()
    }

    fn table(&self) -> String {
        let line = |Played {
                        stage,
                        ending,
                        effort,
                        ..
                    }: &Played| {
            let result = match ending {
                Ending::NotReached => return row![stage.title, "not reached"],
                Ending::NotNeeded => return row![stage.title, "already in place"],
                Ending::Passed => "passed",
                Ending::Skipped => "skipped",
                Ending::Unfinished => "unfinished",
            };
            let (time, target) = (
                clock(effort.seconds.unwrap_or(0)),
                clock(stage.rung.target * 60),
            );
            row![
                stage.title,
                result,
                time,
                target,
                effort.wrong,
                effort.hints
            ]
        };
        let heading = row!["stage", "result", "time", "target", "wrong", "hints"];
        columns(
            "<<>>>>",
            &[heading]
                .into_iter()
                .chain(self.stages.iter().map(line))
                .collect::<Vec<_>>(),
        )
    }

    /// Each line of the rubric, and whether it was met.
    fn rubric(&self) -> Vec<(bool, String)> {
        let is_unasked = |(_, topics): &&(&str, &[Topic])| {
            !topics.iter().any(|topic| self.asked.contains(topic))
        };
        let unasked = listed(
            WORTH_ASKING.iter().filter(is_unasked).map(|(name, _)| name),
            "or",
        );
        let asking = match &*unasked {
            "" => "Asking: you asked about the edges, the size and the generations first.".into(),
            _ => format!("Asking: before you submitted, you did not ask about {unasked}."),
        };
        let count = |of: fn(&Played) -> usize| self.stages.iter().map(of).sum::<usize>();
        let (in_time, passed) = (
            count(|played| played.is_in_time().into()),
            count(|played| (played.ending == Ending::Passed).into()),
        );
        let (wrong, hints) = (
            count(|played| played.effort.wrong),
            count(|played| played.effort.hints),
        );
        let cost = if hints > 0 {
            format!(", which cost {} minutes", hints as u64 * HINT_MINUTES)
        } else {
            String::new()
        };
        let mut lines = vec![
            (unasked.is_empty(), asking),
            (
                in_time == self.stages.len(),
                format!(
                    "Pace: {in_time} of {} stages passed within the target.",
                    self.stages.len()
                ),
            ),
            (
                wrong == 0 && passed > 0,
                format!(
                    "Care: {}, and {} passed.",
                    counted(wrong as u128, "wrong submission"),
                    counted(passed as u128, "stage")
                ),
            ),
            (
                hints == 0,
                format!("Independence: {}{cost}.", counted(hints as u128, "hint")),
            ),
        ];
        for played in &self.stages {
            lines.extend(played.claims.iter().map(|(claim, said)| {
                let Claim {
                    subject, measured, ..
                } = claim;
                (
                    claim.accepts(said),
                    format!(
                        "Cost: for the {subject} of {}, you said {said}; {measured}.",
                        played.stage.title
                    ),
                )
            }));
        }
        lines.extend(self.dry_run.as_ref().map(|[given, right, said]| {
            let slip = if right == said {
                "as you said".into()
            } else {
                format!("and you said {}", said.brackets())
            };
            (
                right == said,
                format!(
                    "Dry run: {} becomes {}, {slip}.",
                    given.brackets(),
                    right.brackets()
                ),
            )
        }));
        lines.extend(
            self.tests
                .as_ref()
                .map(|score| (score.is_good(), format!("Tests: {}", score.summary()))),
        );
        lines
    }

    /// The commands that would help most, without the program's name.
    pub(crate) fn to_practise(&self) -> Vec<String> {
        let is_weak = |played: &&Played| match played.ending {
            Ending::NotNeeded => false,
            // The clock ran out on an earlier stage, which is the one to work on.
            Ending::NotReached => self.is_coached,
            ending => went_badly(ending == Ending::Passed, &played.effort) || !played.is_in_time(),
        };
        let mut commands: Vec<String> = self
            .stages
            .iter()
            .filter(is_weak)
            .map(|played| format!("start {}", played.stage.rung.name))
            .collect();
        commands.dedup();
        let has_misclaimed = |played: &Played| {
            played
                .claims
                .iter()
                .any(|(claim, said)| !claim.accepts(said))
        };
        let needs_the_quiz = self.spoken.iter().any(|(_, well)| !well)
            || self
                .dry_run
                .as_ref()
                .is_some_and(|[_, right, said]| right != said)
            || self.tests.as_ref().is_some_and(|score| !score.is_good())
            || self.stages.iter().any(has_misclaimed);
        commands.extend(needs_the_quiz.then(|| "quiz".into()));
        let has_missed = !self.is_coached && self.rubric().iter().any(|(is_met, _)| !is_met);
        commands.extend((commands.is_empty() && has_missed).then(|| "mock".into()));
        commands
    }
}
