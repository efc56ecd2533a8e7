//! What the interviewer does when the candidate runs or submits their code.

use anyhow::Result;
use fixtures::draw::{Panel, side_by_side, symbol};
use fixtures::{Edges, Pattern, Window};
use judge::{Call, Case, Diagnosis, Verdict};

use super::Interview;
use super::script::Stage;
use crate::coach::history::mistakes;
use crate::languages::{self, Built, Executable, Source};
use crate::rehearsal::boards;
use crate::rehearsal::probes::numbered_entries;
use crate::text::plain;

/// The longest side of a board for `run`.
const LONGEST_SIDE: usize = 25;

impl Interview<'_, '_> {
    /// Runs the candidate's code as a shared editor would, with no word on
    /// whether the result is right.
    pub(super) fn run(&mut self, stage: &Stage, source: &Source, what: &str) -> Result<()> {
        let board = match what {
            "main" | "tests" | "my tests" | "the tests" => {
                return self.sitting.show(languages::run_main(source)?);
            }
            "" => "example1",
            board => board,
        };
        let set = Some(stage.contract.edges()).filter(|_| stage.contract.steps_a_set());
        let (live, window) = match boards::read(board, set, LONGEST_SIDE) {
            Ok(board) => board,
            Err(complaint) => return self.sitting.prose(complaint + "."),
        };
        let executable = match (self.judge.build)(stage.rung, stage.contract, source)? {
            Built::Executable(executable) => executable,
            Built::Rejected(verdict) => return self.sitting.show(verdict.body()),
        };
        let (case, window) = if stage.contract.edges() == Edges::Infinite {
            (Case::new(None, live), window)
        } else {
            let size = (window.rows(), window.cols());
            (
                Case::new(Some(size), live.view(window).pattern()),
                Window::of_size(size.0, size.1),
            )
        };
        self.say_how_it_is_called(&executable)?;
        let call = executable.call(stage.contract, &case)?;
        self.sitting.show(call.prints() + &result(&call, window))
    }

    pub(super) fn say_how_it_is_called(&mut self, executable: &Executable) -> Result<()> {
        executable
            .how_called()
            .map_or(Ok(()), |how| self.sitting.prose(how))
    }

    /// What an interviewer says of a submission: a board, and never a name.
    pub(super) fn react(&mut self, verdict: &Verdict) -> Result<()> {
        let sitting = &mut self.sitting;
        let words = match (verdict.diagnosis(), verdict.failure()) {
            _ if verdict.is_a_complete_pass() => "That looks right to me.",
            _ if verdict.passed() => {
                sitting.say("That is right as far as I could check.")?;
                return sitting.show(verdict.body());
            }
            (Some(Diagnosis::KeepsState), Some(_)) => {
                "It goes wrong when I call it more than once."
            }
            (_, Some(call)) => {
                let pictures = call.pictures("\"I don't think that is right.\" Try this board");
                return sitting.show(pictures.trim_end());
            }
            (Some(Diagnosis::NotStarted), _) => "I don't see an answer yet. Have you saved it?",
            (Some(Diagnosis::ExtraMemory), _) => {
                "The results are right, but that takes more memory than I have room for."
            }
            (Some(Diagnosis::Quadratic | Diagnosis::ScansArea | Diagnosis::Timeout), _) => {
                "That is too slow for my boards."
            }
            (Some(Diagnosis::ReadsInput), _) => "It is waiting for me to type something.",
            _ => &verdict.explanation(),
        };
        sitting.say(words)
    }
}

fn result(call: &Call, board: Window) -> String {
    let Some((live, markers)) = call.got() else {
        return call.halt().unwrap_or_default();
    };
    let near = board.grown(1);
    let (inside, outside): (Vec<_>, Vec<_>) =
        live.cells().iter().partition(|&&cell| near.contains(cell));
    let window = Window::around(inside).map_or(board, |spread| spread.union(board));
    let picture = |live: &Pattern, markers: &[(_, String)]| {
        numbered_entries(window, None, |cell| {
            match markers.iter().find(|(at, _)| *at == cell) {
                Some((_, marker)) => plain(marker),
                None => symbol(live.contains(cell).into()),
            }
        })
    };
    let input = Panel::new("    input", picture(call.case().live(), &[]));
    let result = Panel::new("    your result", picture(live, markers));
    let mut text = format!("\n{}", side_by_side(&[input, result]));
    if let Some(first) = outside.first() {
        text += &format!("There are live cells outside the picture, such as {first:?}.");
    }
    text.trim_end().into()
}

/// A wrong submission, as the debrief tells it.
pub(super) fn diagnosis(verdict: &Verdict) -> String {
    let mut text = mistakes(verdict).join(" and ");
    if !text.is_empty() {
        text += ". ";
    }
    text += &verdict.explanation();
    if let Some(call) = verdict.failure() {
        text += &format!(" It failed on {}.", call.input());
    }
    text
}
