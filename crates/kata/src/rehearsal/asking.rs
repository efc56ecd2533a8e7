//! Putting a question to the learner, and marking the reply. At every prompt
//! they may skip, say that they don't know, or ask a question of their own.

use std::fmt::Display;

use anyhow::Result;

use super::markers::Scheme;
use super::objections::Check;
use super::probes::{Drill, Expected, Probe};
use super::questions::{Questions, is_a_question, is_tentative};
use super::quiz::TestScore;
use super::sitting::Stopped;
use super::words::is_a_pass;
use super::words::order::{self, Order, Subject, Unclear};
use super::{Sitting, boards};
use crate::catalogue::Rung;
use crate::terminal::green_or_red;

const MOST_TEST_BOARDS: usize = 5;

impl Sitting<'_> {
    /// Prompts until `understand` accepts a line. None if the learner passes.
    pub(super) fn ask<T>(
        &mut self,
        prompt: &str,
        understand: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        loop {
            let line = self.line(prompt)?.ok_or(Stopped)?;
            if self.follow_up(&line)? {
                continue;
            }
            if is_a_pass(&line) {
                return Ok(None);
            }
            match understand(&line) {
                Ok(answer) if !is_a_question(&line) || self.is_meant_as_an_answer(&line)? => {
                    return Ok(Some(answer));
                }
                Err(complaint) if !is_a_question(&line) => {
                    self.prose(format!("{complaint}, or skip, or q to stop."))?;
                }
                _ => self.answer(&line)?,
            }
        }
    }

    /// "Is it 4 MB?" may be an answer or a question, and only they know which.
    fn is_meant_as_an_answer(&mut self, line: &str) -> Result<bool> {
        if !is_tentative(line) && Questions::all()?.knows(line) {
            return Ok(false);
        }
        self.confirm("Is that your answer?")
    }

    /// Asks for anything, in their own words.
    pub(super) fn free_words(&mut self, prompt: &str) -> Result<Option<String>> {
        self.ask(prompt, |line| Ok(line.to_owned()))
    }

    pub(super) fn confirm(&mut self, question: impl AsRef<str>) -> Result<bool> {
        self.say(question)?;
        let yes = Expected::yes_if(true);
        let understand = |typed: &str| match yes.read(typed)? {
            said if said.is_whole => Ok(said.value == yes),
            _ => Err("Give just yes or no".into()),
        };
        Ok(self.ask(&yes.prompt(), understand)? == Some(true))
    }

    /// Whether a guess at a reply that was not read whole is what they meant.
    pub(super) fn say_back(&mut self, guess: impl Display) -> Result<bool> {
        self.confirm(format!("I take that as: {guess}. Is that right?"))
    }

    /// Asks for an order of growth, and what its letter means if that is unclear.
    pub(super) fn order(&mut self, subject: Subject, is_a_set: bool) -> Result<Option<Order>> {
        let read = |reply: &str| order::order(reply, subject, is_a_set);
        let understand = |reply: &str| match read(reply) {
            Err(Unclear::NotSquare) => {
                Err("The board is not square. Give it for m rows and n columns".into())
            }
            Err(Unclear::NoOrder) => {
                Err("Give one order in its simplest form, such as O(n)".into())
            }
            _ => Ok(reply.to_owned()),
        };
        while let Some(mut reply) = self.ask("(in big O)", understand)? {
            if let Err(Unclear::Undefined(letter)) = read(&reply) {
                self.say(match letter {
                    '?' => "And what is it a function of?".into(),
                    _ => format!("And what is {letter}?"),
                })?;
                let explain = |meaning: &str| {
                    let complaint = "Say what it counts: rows, all the cells or the live ones";
                    let explained = format!("{reply} where that is {meaning}");
                    read(&explained)
                        .map(|_| explained)
                        .or(Err(complaint.into()))
                };
                let Some(explained) = self.ask(">", explain)? else {
                    break;
                };
                reply = explained;
            }
            if let Ok(said) = read(&reply)
                && (said.is_whole || self.say_back(said.value)?)
            {
                return Ok(Some(said.value));
            }
        }
        Ok(None)
    }

    /// The values in which questions on `rung` are held.
    pub(super) fn scheme(&mut self, rung: &Rung) -> Result<Scheme> {
        if rung.wants_bits {
            return Ok(Scheme::BITS);
        }
        if self.markers.is_none() && rung.points.iter().any(|point| point == "markers") {
            self.markers = Some(self.ask_for_markers()?);
        }
        Ok(self.markers.unwrap_or(Scheme::MARKERS))
    }

    /// They are the learner's own, so they are asked for, and tried.
    fn ask_for_markers(&mut self) -> Result<Scheme> {
        self.show("")?;
        loop {
            self.put_in_words(
                "Which value do you mark a dying cell with, and which a cell that is being born?",
            )?;
            let complaint =
                "Give two small numbers, a third if you also mark a cell that lives on, or bits";
            let understand = |typed: &str| Scheme::read(typed).ok_or(complaint.into());
            let Some(said) = self.ask("(dying then born, or bits)", understand)? else {
                self.say(Scheme::MARKERS.fill("Let's use {markers}."))?;
                return Ok(Scheme::MARKERS);
            };
            let scheme = said.value;
            if !said.is_whole && !self.say_back(scheme.fill("{markers}"))? {
                continue;
            }
            let Some(failure) = Check::ReadsTheMarkers.example(scheme, false) else {
                return Ok(scheme);
            };
            self.show(&failure.picture)?;
            self.explain(scheme.fill(
                "With {markers}, one value has two meanings, so a state is lost. Try again.",
            ))?;
        }
    }

    /// Asks one probe, and gives whether the answer was right.
    fn put(&mut self, probe: &Probe) -> Result<bool> {
        if !probe.picture.is_empty() {
            self.show(format!("\n{}\n", probe.picture.trim_end()))?;
        }
        self.prose(&probe.question)?;
        self.replies.question = probe.question.clone();
        self.is_right(&probe.expected)
    }

    /// Asks one probe, and gives the right answer if theirs was not.
    pub(super) fn probe(&mut self, probe: &Probe) -> Result<bool> {
        let is_right = self.put(probe)?;
        let mark = match is_right {
            true => "Right.".into(),
            false => format!("The answer is {}.", probe.expected.shown()),
        };
        self.show(green_or_red(is_right, &mark))?;
        if let (false, Expected::Board(right)) = (is_right, &probe.expected) {
            self.show(format!("\n{right}"))?;
        }
        self.replies.why = (!is_right).then(|| format!("I asked: {} {mark}", probe.question));
        Ok(is_right)
    }

    pub(super) fn is_right(&mut self, expected: &Expected) -> Result<bool> {
        Ok(self.mark(expected)? == Some(true))
    }

    /// Whether the reply is right. None if they pass.
    pub(super) fn mark(&mut self, expected: &Expected) -> Result<Option<bool>> {
        while let Some(said) = self.ask(&expected.prompt(), |typed| expected.read(typed))? {
            if said.is_whole || self.say_back(said.value.shown())? {
                return Ok(Some(expected.is_met_by(&said.value)));
            }
        }
        Ok(None)
    }

    /// Tests one point. A wrong answer gets a smaller question, and then the picture.
    pub(super) fn drill(&mut self, drill: &Drill) -> Result<bool> {
        if self.put(&drill.probe)? {
            self.replies.why = None;
            return self.show(green_or_red(true, "Right.")).map(|()| true);
        }
        self.replies.why = Some(drill.why.clone());
        self.show("Let's take something smaller.")?;
        self.probe(&drill.smaller)?;
        self.show(format!("\n{}\n", drill.picture.trim_end()))?;
        let (why, answer) = (&drill.why, drill.probe.expected.shown());
        self.explain(format!(
            "{why} The answer to the first question is {answer}."
        ))?;
        Ok(false)
    }

    /// Says why an answer was wrong, and will say it again if asked.
    pub(super) fn explain(&mut self, why: String) -> Result<()> {
        self.replies.why = Some(why.clone());
        self.prose(why)
    }

    /// Asks for boards to test with, and scores them.
    pub(super) fn test_boards(&mut self) -> Result<TestScore> {
        self.put_in_words(format!(
            "Which boards would you test an answer with, if the edges are dead? Give up to {MOST_TEST_BOARDS}, small enough to check by hand, such as 110/011, [[1,0]] or blinker."
        ))?;
        let mut boards = Vec::new();
        while boards.len() < MOST_TEST_BOARDS {
            let understand = |typed: &str| match typed {
                "" | "done" => Ok(None),
                _ => boards::small(typed).map(Some),
            };
            match self
                .ask("(a board, or Enter to finish)", understand)?
                .flatten()
            {
                Some(board) => boards.push(board),
                None => break,
            }
        }
        Ok(TestScore::of(&boards))
    }
}
