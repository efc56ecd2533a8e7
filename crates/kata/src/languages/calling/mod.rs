//! How an answer of the learner's own design is called. A language lists the functions
//! in the file, and the ways of calling each that its types allow. The rest is the same
//! for all four:
//!
//! 1. Choose before running, in `choice.rs`.
//! 2. Make the usual call, in `usual.rs`.
//! 3. Never take the kindest: here, all that was chosen is an answer, or a part of one.
//! 4. When two things could be meant, say both, in `doubts.rs`.

mod choice;
mod doubts;
mod listing;
mod usual;

pub(super) use choice::Role;
pub(super) use doubts::{of_several, unless_crossed};
pub(super) use listing::{Function, Way};

use std::io;

use judge::{Contract, Program, Reading};

use super::{OrVerdict, Source};
use usual::Tried;

/// A function to judge. A file passes only if each of its answers does.
#[derive(Default)]
pub(super) struct Answer {
    pub(super) path: String,
    pub(super) reading: Reading,
    /// How it is called. Empty if there was no choice.
    pub(super) how_called: String,
}

/// Why something that was chosen is not judged, in a sentence or two.
enum Refusal {
    /// It is no step of live cells, so another function may be.
    NoStep(String),
    /// It may be a wrong step, or a right one that we would call wrongly.
    Doubt(String),
}

/// A file that has been built.
pub(super) struct Design<'a> {
    pub(super) contract: Contract,
    pub(super) source: &'a Source,
    pub(super) program: &'a Program,
    pub(super) functions: &'a [Function],
}

impl Design<'_> {
    /// At least one answer, or else the verdict that says why none can be judged.
    pub(super) fn answers(&self) -> io::Result<OrVerdict<Vec<Answer>>> {
        let mut fitting: Vec<&Function> = self.functions.iter().collect();
        fitting.retain(|it| !it.ways.is_empty());
        if !self.contract.steps_a_set() {
            // A grid's function has one name and one signature.
            let mut only = Answer::default();
            only.reading
                .way
                .extend(fitting.iter().map(|it| &*it.ways[0].name));
            only.how_called
                .extend(self.source.entry().map(|it| format!("`{it}` was judged.")));
            return Ok(Ok(vec![only]));
        }
        let mut seen = self.choose_among(&fitting)?;
        // A `gameOfLife` may turn out to be for a grid, so its types did not fit after all.
        let is_no_step = |it: &Result<_, _>| matches!(it, Err(Refusal::NoStep(_)));
        let is_spare = |it: &&Function| it.role() != Role::Step || it.is_called("gameOfLife");
        let had_only_that = self.source.entry().is_none() && fitting.iter().all(is_spare);
        if had_only_that && !seen.is_empty() && seen.iter().all(is_no_step) {
            fitting.retain(|it| it.role() == Role::Plain);
            seen.extend(self.choose_among(&fitting)?);
        }

        let is_in_doubt = seen.iter().any(|it| matches!(it, Err(Refusal::Doubt(_))));
        let (mut answers, mut refusals) = (Vec::<Answer>::new(), Vec::new());
        for each in seen {
            match each {
                Ok(answer) if answers.iter().any(|it| it.reading == answer.reading) => {}
                Ok(answer) => answers.push(answer),
                Err(Refusal::NoStep(why) | Refusal::Doubt(why)) => refusals.push(why),
            }
        }
        refusals.dedup();
        if answers.is_empty() || is_in_doubt {
            return Ok(Err(self.uncalled(&answers, refusals).into()));
        }
        let last = answers.len() - 1;
        answers[last].how_called += &format!(" {}", refusals.join(" "));
        Ok(Ok(answers))
    }

    fn choose_among(&self, fitting: &[&Function]) -> io::Result<Vec<Result<Answer, Refusal>>> {
        let chosen = match self.chosen(fitting) {
            Ok(chosen) => chosen,
            Err(several) => return Ok(vec![Err(doubts::which_of(&several))]),
        };
        if let [only] = chosen[..]
            && self.is_promised(only)
        {
            return Ok(vec![Ok(self.answer(only, &only.ways[0]))]);
        }
        let (mut seen, mut pending) = (Vec::new(), self.outermost(&chosen));
        while !pending.is_empty() {
            let function = pending.remove(0);
            let mut inner = chosen.clone();
            inner.retain(|it| self.is_around(function, it));
            let inner = self.outermost(&inner);
            let tried = self.usual(function, &inner)?;
            // One that only shows a step leaves that step to be judged.
            if let Err(Refusal::NoStep(_)) = tried {
                pending.extend(&inner);
            }
            seen.push(match tried {
                Ok(tried) => Ok(self.answer_in(function, &tried, &inner)?),
                Err(refusal) => Err(refusal),
            });
        }
        Ok(seen)
    }

    /// The function itself, or the step that it rightly repeats. That is the one to give
    /// thousands of boards, since a loop may print and sleep.
    fn answer_in(
        &self,
        function: &Function,
        outer: &Tried<'_>,
        inner: &[&Function],
    ) -> io::Result<Answer> {
        let is_right = |it: &Tried<'_>| {
            let program = self.program.clone().with_reading(it.way.reading());
            judge::is_right_at_a_glance(self.contract, &program)
        };
        if let (&[inner], true) = (inner, outer.way.is("count"))
            && let Ok(step) = self.usual(inner, &[])?
            && outer.agrees_with(&step)
        {
            let mut answer = self.answer(inner, step.way);
            if is_right(outer)? {
                answer.how_called += " The loop around it was right on a few boards.";
                return Ok(answer);
            } else if !is_right(&step)? {
                return Ok(answer);
            }
        }
        Ok(self.answer(function, outer.way))
    }

    fn answer(&self, function: &Function, way: &Way) -> Answer {
        let is_a_rival = |it: &Function| it.role() >= Role::Plain && !it.ways.is_empty();
        let is_alone = self.functions.iter().filter(|it| is_a_rival(it)).count() == 1;
        let (path, reading, mut how) = (function.path.clone(), way.reading(), way.in_words());
        if self.contract == Contract::Sparse && !self.source.overrides.states_the_order {
            how.push("its first size as the limit of a cell's first number".into());
        }
        let how_called = match fixtures::draw::listed(&how, "and") {
            _ if how.is_empty() && is_alone && function.name() == "step" => String::new(),
            _ if how.is_empty() => format!("`{path}` was judged."),
            how => format!("`{path}` was judged, with {how}."),
        };
        Answer {
            path,
            reading,
            how_called,
        }
    }
}
