//! How a mock went, against the rubric in `docs/rehearsal.md`.

use fixtures::draw::{WIDTH, counted, wrap};

use super::HINT_MINUTES;
use super::script::Stage;
use crate::coach::history::Effort;
use crate::text::{clock, columns, row};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Passed,
    /// It was right as far as the judge could check, and is not recorded.
    Unchecked,
    /// The first answer was already in place.
    NotNeeded,
    Skipped,
    Unfinished,
    NotReached,
}

pub(crate) struct Played {
    pub(crate) stage: Stage,
    pub(crate) ending: Ending,
    /// The target.
    pub(crate) minutes: u64,
    pub(crate) effort: Effort,
    /// What the judge said of each wrong submission.
    pub(crate) diagnoses: Vec<String>,
}

impl Played {
    pub(crate) fn new(stage: &Stage, ending: Ending) -> Self {
        Self {
            stage: stage.clone(),
            ending,
            minutes: stage.minutes(false),
            effort: Effort::default(),
            diagnoses: Vec::new(),
        }
    }

    pub(crate) fn is_passed(&self) -> bool {
        matches!(
            self.ending,
            Ending::Passed | Ending::Unchecked | Ending::NotNeeded
        )
    }

    fn is_within_the_target(&self) -> bool {
        self.effort.seconds.unwrap_or(0) <= self.minutes * 60
    }

    /// Whether the mock ended while it could still have been passed in time.
    fn was_cut_short(&self) -> bool {
        matches!(self.ending, Ending::Unfinished | Ending::NotReached)
            && self.is_within_the_target()
    }

    fn row(&self) -> Vec<String> {
        let title = self.stage.title;
        let result = match self.ending {
            Ending::NotReached => return row![title, "not reached"],
            Ending::NotNeeded => return row![title, "already in place"],
            Ending::Passed => "passed",
            Ending::Unchecked => "not fully checked",
            Ending::Skipped => "skipped",
            Ending::Unfinished => "unfinished",
        };
        let time = clock(self.effort.seconds.unwrap_or(0));
        row![
            title,
            result,
            time,
            clock(self.minutes * 60),
            self.effort.wrong,
            self.effort.hints
        ]
    }
}

/// One line of the rubric: whether it was met, and what to say.
type Mark = (bool, String);

#[derive(Default)]
pub(crate) struct Scorecard {
    /// What was asked before the first submission, once that has come.
    pub(crate) asking: Option<Mark>,
    pub(crate) stages: Vec<Played>,
    talk: Vec<Mark>,
}

impl Scorecard {
    /// Adds a line about something that the candidate said.
    pub(crate) fn mark(&mut self, is_met: bool, text: String) {
        self.talk.push((is_met, text));
    }

    /// Everything but the next step, laid out for the page.
    pub(crate) fn text(&self, is_coached: bool, is_out_of_time: bool) -> String {
        let mut rows = vec![row!["stage", "result", "time", "target", "wrong", "hints"]];
        rows.extend(self.stages.iter().map(Played::row));
        let mut text = columns("<<>>>>", &rows) + "\n\n";
        let coding = (!is_coached).then(|| self.coding(is_out_of_time));
        let marks = self.asking.iter().chain(coding.iter().flatten());
        for (is_met, words) in marks.chain(&self.talk) {
            let line = wrap(words, WIDTH - 8).replace('\n', "\n        ");
            text += &format!("{:8}{line}\n", if *is_met { "met" } else { "MISSED" });
        }
        for played in &self.stages {
            for diagnosis in &played.diagnoses {
                let line = format!("In {}: {diagnosis}", played.stage.title);
                text += &format!("\n{}\n", wrap(&line, WIDTH));
            }
        }
        text.trim_end().into()
    }

    /// Only what happened is marked.
    fn coding(&self, is_out_of_time: bool) -> Vec<Mark> {
        let mut stages: Vec<&Played> = self.stages.iter().collect();
        stages.retain(|played| is_out_of_time || !played.was_cut_short());
        let passes = stages.iter().filter(|played| played.is_passed());
        let passed = passes.clone().count();
        let in_time = passes
            .filter(|played| played.is_within_the_target())
            .count();
        let pace = format!(
            "Pace: {in_time} of {} passed within the target.",
            counted(stages.len() as u128, "stage")
        );

        let total = |of: fn(&Effort) -> usize| -> usize {
            self.stages.iter().map(|played| of(&played.effort)).sum()
        };
        let wrong = total(|effort| effort.wrong);
        let care = format!(
            "Care: {}, and {} passed.",
            counted(wrong as u128, "wrong submission"),
            counted(passed as u128, "stage")
        );

        let hints = total(|effort| effort.hints);
        let mut independence = format!("Independence: {}", counted(hints as u128, "hint"));
        if hints > 0 {
            independence += &format!(", which cost {} minutes", hints as u64 * HINT_MINUTES);
        }
        let marks = [
            (!stages.is_empty()).then_some((in_time == stages.len(), pace)),
            (passed + wrong > 0).then_some((wrong == 0, care)),
            (passed + hints > 0).then_some((hints == 0, independence + ".")),
        ];
        marks.into_iter().flatten().collect()
    }
}
