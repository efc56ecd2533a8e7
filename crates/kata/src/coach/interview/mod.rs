//! What a mock interview asks. One seed gives one interview.

pub(crate) mod claims;
pub(crate) mod questions;
pub(crate) mod scorecard;

use anyhow::Result;
use fixtures::{Edges, Random};
use judge::{Contract, Growth};

use super::progress::Progress;
use crate::catalogue::{self, Rung};

/// How many things there are to code.
pub(crate) const STAGES: usize = 3;
/// What a hint takes off the clock.
pub(crate) const HINT_MINUTES: u64 = 2;

const OPENING: &str = "I have a grid of cells, each live (1) or dead (0). A live cell lives on if \
    two or three of its eight neighbours are live, and a dead one comes to life if exactly three \
    are. Update my grid to the next generation.";
const IN_PLACE: &str =
    "Can you do it in place? Any scheme will do, as long as there is no second board.";

/// Something to code.
#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) title: &'static str,
    /// Whose hints and target it uses, and whose record it feeds.
    pub(crate) rung: &'static Rung,
    pub(crate) contract: Contract,
    pub(crate) question: String,
}

impl Stage {
    fn new(title: &'static str, rung: &'static Rung, contract: Contract, question: &str) -> Self {
        Self {
            title,
            rung,
            contract,
            question: question.into(),
        }
    }

    fn of(rung: &'static Rung) -> Result<Self> {
        Ok(Self::new(
            rung.name,
            rung,
            rung.practised()?,
            &rung.lesson()?.question,
        ))
    }

    /// Whether this asks only for less memory than the first answer took.
    pub(crate) fn is_needless(&self, first: Option<Growth>) -> bool {
        self.title == "in-place" && first.is_some_and(|growth| growth != Growth::Area)
    }
}

pub(crate) struct Script {
    /// The opening, and then every follow-up in the order of preference.
    pub(crate) stages: Vec<Stage>,
    /// Whether the opening will be run for many generations.
    pub(crate) runs_long: bool,
}

impl Script {
    /// Always the same three stages.
    pub(crate) fn coached() -> Result<Self> {
        let plain = Stage {
            title: "plain",
            ..Stage::of(catalogue::first_with(Contract::Plain)?)?
        };
        let in_place = Stage::new(
            "in-place",
            catalogue::first_with(Contract::InPlace)?,
            Contract::NoSecondBoard,
            IN_PLACE,
        );
        Ok(Self {
            stages: vec![
                plain,
                in_place,
                Stage::of(catalogue::first_with(Contract::Infinite)?)?,
            ],
            runs_long: false,
        })
    }

    /// An opening whose facts vary, and follow-ups that favour weak or new rungs.
    pub(crate) fn drawn(progress: &Progress, random: &mut Random) -> Result<Self> {
        let [wraps, is_large, runs_long] = [(); 3].map(|()| random.below(3) == 0);
        let (rung, contract) = match (wraps, is_large) {
            (false, false) => (catalogue::first_with(Contract::Plain)?, Contract::Plain),
            (false, true) => (
                catalogue::first_with(Contract::InPlace)?,
                Contract::NoSecondBoard,
            ),
            (true, false) => (catalogue::first_with(Contract::Torus)?, Contract::Wrapped),
            (true, true) => (catalogue::first_with(Contract::Torus)?, Contract::Torus),
        };
        let mut pool = catalogue::ladder()
            .filter(|rung| rung.contract.is_some_and(Contract::steps_a_set))
            .chain(catalogue::twists())
            .map(Stage::of)
            .collect::<Result<Vec<_>>>()?;
        if !wraps {
            let question = "Now the edges wrap: the row above the first is the last, and so too for the columns.";
            pool.push(Stage::new(
                "wraparound",
                catalogue::first_with(Contract::Torus)?,
                Contract::Wrapped,
                question,
            ));
        }
        pool.extend(match contract {
            Contract::Plain => Some(Stage::new(
                "in-place",
                catalogue::first_with(Contract::InPlace)?,
                Contract::NoSecondBoard,
                IN_PLACE,
            )),
            Contract::Wrapped => Some(Stage::new(
                "in-place",
                catalogue::first_with(Contract::Torus)?,
                Contract::Torus,
                "Can you do it in place, with constant extra memory?",
            )),
            _ => None,
        });

        let mut stages = vec![Stage::new("opening", rung, contract, OPENING)];
        while !pool.is_empty() {
            let weight = |stage: &Stage| weight(stage, progress, runs_long);
            let mut ticket = random.below(pool.iter().map(weight).sum());
            let is_drawn = |stage: &Stage| {
                ticket
                    .checked_sub(weight(stage))
                    .map(|rest| ticket = rest)
                    .is_none()
            };
            let mut stage = pool.remove(pool.iter().position(is_drawn).unwrap_or(0));
            if stage.contract.edges() == Edges::Dead
                && (wraps || stages.iter().any(|earlier| earlier.title == "wraparound"))
            {
                stage.question += " For this one, everything beyond the edges is dead.";
            }
            // The two set rungs are so alike that either gives the other away.
            pool.retain(|other| !(other.contract.steps_a_set() && stage.contract.steps_a_set()));
            stages.push(stage);
        }
        // In place is asked straight after the opening, which it edits, or not at all.
        if let Some(place) = stages.iter().position(|stage| stage.title == "in-place") {
            let in_place = stages.remove(place);
            stages.splice(1..1, (place < STAGES).then_some(in_place));
        }
        Ok(Self { stages, runs_long })
    }
}

fn weight(stage: &Stage, progress: &Progress, runs_long: bool) -> usize {
    let record = progress.record(stage.rung);
    let need = match record {
        _ if record.shaky || record.slow_minutes(stage.rung).is_some() => 8,
        _ if record.passes == 0 && !record.met_in_a_mock => 6,
        _ if !record.is_mastered() => 2,
        _ => 1,
    };
    // Some follow-ups come naturally after the opening.
    let is_natural = stage.title == "in-place" || runs_long && stage.contract == Contract::Settle;
    need * if is_natural { 3 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::history::History;
    use crate::languages::RUST;

    fn times_asked(history: &str, rung: &Rung) -> usize {
        let progress = Progress::of(&History::parse(history), RUST);
        let asks = |&seed: &u64| {
            let script = Script::drawn(&progress, &mut Random::new(seed)).unwrap();
            script.stages[1..STAGES]
                .iter()
                .any(|stage| stage.rung == rung)
        };
        (0..100).filter(asks).count()
    }

    #[test]
    fn what_has_been_passed_is_asked_less_than_what_went_badly() {
        let line = |event: &str| {
            format!(
                r#"{{"version":1,"at":"2026-01-05T09:00:00Z",{event},"rung":"rules","seconds":60,"checks":1,"hints":0,"solution_seen":false,"mistakes":[]}}"#
            )
        };
        let [passed, new, shaky] = [
            line(r#""event":"pass""#),
            String::new(),
            line(r#""event":"mock","passed":false"#),
        ]
        .map(|history| times_asked(&history, catalogue::find("rules").unwrap()));
        assert!(
            0 < passed && 2 * passed < new && new < shaky,
            "{passed} {new} {shaky}"
        );
    }
}
