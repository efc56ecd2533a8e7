//! What the interviewer asks around the coding.

use anyhow::Result;
use fixtures::Edges;
use fixtures::draw::listed;
use judge::{Parameter, Verdict};

use super::Interview;
use super::claims;
use super::script::Stage;
use crate::catalogue::{self, Rung};
use crate::rehearsal::pitch::OBJECTIONS_A_PITCH;
use crate::rehearsal::questions::Questions;
use crate::rehearsal::quiz::Question;
use crate::rehearsal::words::order::{Order, Subject};
use crate::rehearsal::{probes, quiz};

/// What a candidate should ask before coding, and the topics that would do.
const WORTH_ASKING: [(&str, &[&str]); 2] = [
    ("the edges", &["edges"]),
    ("the size", &["size", "memory", "complexity"]),
];

/// The file for a set stage has no signature, so the interviewer says this.
pub(super) fn what_it_takes(stage: &Stage) -> &'static str {
    match stage.contract.signature().takes(Parameter::Rows) {
        true => {
            "Your function takes the live cells, each as (row, col), and the numbers of rows and of columns, in that order."
        }
        false => "Your function takes only the live cells.",
    }
}

impl Interview<'_, '_> {
    /// Marks what was asked before the first submission. If a question went
    /// unmatched, only the candidate can say what it was about.
    pub(super) fn settle_what_was_asked(&mut self) -> Result<()> {
        if !self.script.is_left_open || self.card.asking.is_some() {
            return Ok(());
        }
        let mut unasked = Vec::new();
        for (subject, topics) in WORTH_ASKING {
            let replies = &self.sitting.replies;
            if replies.heard.iter().any(|topic| topics.contains(topic)) {
                continue;
            }
            let check = format!("I did not catch a question about {subject}. Did you ask one?");
            if replies.unmatched > 0 && self.sitting.confirm(check)? {
                let mut all = Questions::all()?.topics().into_iter();
                let topic = all.find(|topic| topic.name == topics[0]);
                topic.map(|topic| self.sitting.reply(topic)).transpose()?;
            } else {
                unasked.push(subject);
            }
        }
        let text = match &unasked[..] {
            [] => "Asking: you asked about the edges and the size first.".into(),
            _ => format!("Asking: you did not ask about {}.", listed(&unasked, "or")),
        };
        self.card.asking = Some((unasked.is_empty(), text));
        Ok(())
    }

    pub(super) fn ask_the_cost(&mut self, stage: &Stage, verdict: &Verdict) -> Result<()> {
        let is_a_set = stage.contract.steps_a_set();
        for cost @ (subject, right) in claims::costs(stage.contract, verdict) {
            if self.costs_asked.contains(&cost) {
                continue;
            }
            self.sitting.put_in_words(match subject {
                Subject::Time if is_a_set => "How much time does that take?",
                Subject::Time => "For m rows and n columns, how much time does that take?",
                Subject::Memory => "How much extra memory does it use?",
            })?;
            let said = self.sitting.order(subject, is_a_set)?;
            // The judge cannot tell a sorted set's time from a hashed one's.
            let is_right =
                said == Some(right) || (right, said) == (Order::Live, Some(Order::LiveLog));
            let outcome = match said {
                Some(said) if is_right => format!("{said}, and you had it right"),
                Some(said) => format!("{right}, and I read your answer as {said}"),
                None => format!("{right}, and you did not say"),
            };
            self.sitting.say(match said {
                Some(said) if is_right => format!("Yes, {said}."),
                _ => format!("I make it {outcome}."),
            })?;
            let subject = match subject {
                Subject::Time => "time",
                Subject::Memory => "extra memory",
            };
            let text = format!("Cost ({}): the {subject} is {outcome}.", stage.title);
            self.sitting.replies.why =
                (!is_right).then(|| format!("I measured your code, and its {subject} is {right}."));
            self.card.mark(is_right, text);
            self.costs_asked.push(cost);
        }
        Ok(())
    }

    pub(super) fn dry_run(&mut self, edges: Edges) -> Result<()> {
        self.sitting.heading("A dry run")?;
        let probe = probes::dry_run(edges, &mut self.sitting.random);
        let is_right = self.sitting.probe(&probe)?;
        let text = format!(
            "Dry run: you {} the next board by hand.",
            if is_right { "found" } else { "did not find" }
        );
        self.card.mark(is_right, text);
        Ok(())
    }

    pub(super) fn testing(&mut self) -> Result<()> {
        self.sitting.heading("Testing")?;
        let score = self.sitting.test_boards()?;
        self.card
            .mark(score.is_good(), format!("Tests: {}", score.summary()));
        self.sitting.say(if score.is_good() {
            "Those would catch most mistakes."
        } else {
            "Some mistakes would get past those. More on that later."
        })
    }

    pub(super) fn large_board(&mut self) -> Result<()> {
        self.sitting.heading("A large board")?;
        let right = self.sitting.estimate_a_large_board(2)?;
        let text = format!("Large board: {right} of 2 estimates were right.");
        self.card.mark(right == 2, text);
        self.object(catalogue::large()?)
    }

    /// Raises one objection, or each that was touched. If the last is missed, a
    /// second follows on the same point.
    pub(super) fn object(&mut self, rung: &'static Rung) -> Result<()> {
        self.sitting.raise(rung, 1, Vec::new())?;
        if let Some((missed, Some(_))) = self.sitting.marks.last()
            && let Some(second) = self.sitting.next_objection(rung, Some(missed.point()))?
        {
            let heading = "Objection, on the same point";
            self.sitting.object(rung, second, heading)?;
        }
        Ok(())
    }

    /// Asks how a vast board is to be held. The judge will mark what is written,
    /// so this only nudges.
    pub(super) fn ask_the_representation(&mut self, stage: &Stage) -> Result<()> {
        let mut start = "Let's keep only the coordinates of the live cells.";
        for question in [
            "How would you represent it?",
            "If that has a place for every cell, it will not fit. What is the least that you need to remember?",
        ] {
            self.sitting.say(question)?;
            let Some(reply) = self.sitting.free_words(">")? else {
                break;
            };
            let check = "I take it that you store nothing for a dead cell. Is that right?";
            if claims::sounds_sparse(&reply) && self.sitting.confirm(check)? {
                start = "Good.";
                break;
            }
        }
        let takes = what_it_takes(stage);
        self.sitting.say(format!(
            "{start} {takes} It returns the next generation's live cells. The names and types are yours to choose."
        ))
    }

    pub(super) fn pitch(&mut self) -> Result<()> {
        let mut rungs = self.card.stages.iter().map(|played| played.stage.rung);
        let Some(rung) = rungs.rfind(|rung| !rung.points.is_empty()) else {
            return self
                .sitting
                .raise(self.script.stages()[0].rung, 0, Vec::new());
        };
        let sitting = &mut self.sitting;
        sitting.heading(format!("The pitch: {}", rung.name))?;
        let hearing = sitting.hear(rung)?;
        // One sum is enough, and none on a point that has been tested already.
        let mut points = quiz::to_probe(rung, &hearing, &sitting.progress, &mut sitting.random);
        points.retain(|point| probes::has_a_drill(rung, point) && !sitting.has_asked(point));
        if let Some(point) = points.first() {
            sitting.heading(format!("Probe: {point}"))?;
            sitting.question(Question::probe(rung, point))?;
            let miss = sitting.marks.last().and_then(|(_, miss)| miss.as_deref());
            let text = miss.unwrap_or("It was right.");
            self.card
                .mark(miss.is_none(), format!("Probe ({}): {text}", rung.name));
        }
        sitting.raise(rung, OBJECTIONS_A_PITCH, Vec::new())
    }
}
