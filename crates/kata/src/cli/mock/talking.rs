//! What the interviewer asks between the stages of a mock. Nothing is marked
//! aloud, and no model answer is shown, while it could give a later stage away.

use anyhow::Result;
use fixtures::{Board, Edges, oracle};
use judge::Verdict;

use super::Interview;
use crate::cli::{input, quiz};
use crate::coach::interview::claims::{self, Claim};
use crate::coach::interview::{STAGES, Stage};
use crate::coach::quiz::{Question, numbered, spoken};
use crate::terminal;

/// For each stage of a coached mock, which of its lesson's questions follow it.
const COACHED_QUESTIONS: [&[usize]; STAGES] = [&[0, 2], &[0, 1], &[0]];

/// None from any of these means that the candidate or the clock has stopped.
impl Interview {
    pub(super) fn talk_after(
        &mut self,
        stage: &Stage,
        number: usize,
        passed: Option<&Verdict>,
    ) -> Result<Option<()>> {
        if self.card.is_coached {
            let all = spoken(stage.rung)?;
            let chosen = COACHED_QUESTIONS[number - 1]
                .iter()
                .filter_map(|&index| all.get(index).cloned());
            return self.ask_aloud(chosen.collect());
        }
        let claims = passed
            .map(|verdict| Claim::all(stage.contract, verdict))
            .unwrap_or_default();
        if self.ask_the_cost(claims)?.is_none() {
            return Ok(None);
        }
        if number == 1 {
            return self.ask_about_testing(stage.contract.edges());
        }
        let mut questions = Vec::new();
        for played in self.card.stages.iter().skip(1).filter(|_| number == STAGES) {
            let mut all = spoken(played.stage.rung)?;
            self.random.shuffle(&mut all);
            questions.extend(all.pop());
        }
        self.ask_aloud(questions)
    }

    fn ask_the_cost(&mut self, claims: Vec<Claim>) -> Result<Option<()>> {
        for claim in claims {
            terminal::print_prose(format!("\n\"{}\"", claim.question))?;
            let complaint =
                "Give an order such as O(1), O(n), O(mn), O(L) or O(L^2), or say \"no idea\"";
            let Some(said) = self.keyboard.ask_until("(in big O)", |typed| {
                claims::order(typed).ok_or(complaint.into())
            })?
            else {
                return Ok(None);
            };
            if let Some(played) = self.card.stages.last_mut() {
                played.claims.push((claim, said));
            }
        }
        Ok(Some(()))
    }

    fn ask_about_testing(&mut self, edges: Edges) -> Result<Option<()>> {
        let (step, side): (fn(&Board) -> Board, _) = if edges == Edges::Wrap {
            (oracle::wrap, 4)
        } else {
            (oracle::dead, 3)
        };
        // Worth running by hand only if something is born, and something dies.
        let is_telling = |board: &Board| {
            let (old, new) = (board.pattern(), step(board).pattern());
            let kept = new
                .cells()
                .iter()
                .filter(|&&cell| old.contains(cell))
                .count();
            old.cells().len() <= 5 && kept < old.cells().len() && kept < new.cells().len()
        };
        let boards = std::iter::repeat_with(|| Board::random(3, side, 40, self.random.bits()));
        let Some(board) = boards.into_iter().find(is_telling) else {
            return Ok(Some(()));
        };
        self.heading("A dry run")?;
        let beyond = if edges == Edges::Wrap {
            "The edges wrap"
        } else {
            "The edges are dead"
        };
        terminal::print_line(format!(
            "\"{beyond}. Without running it, what should come of this board?\"\n\n{}\n",
            numbered(&board)
        ))?;
        let example = vec!["0".repeat(side); 3].join("/");
        let understand = |typed: &str| match input::typed(typed)? {
            typed if (typed.rows(), typed.cols()) == (3, side) => Ok(typed),
            _ => Err(format!("Give 3 rows of {side}")),
        };
        let Some(typed) = self
            .keyboard
            .ask_until(&format!("(its rows, such as {example})"), understand)?
        else {
            return Ok(None);
        };
        self.card.dry_run = Some([board.clone(), step(&board), typed]);
        self.heading("Testing")?;
        self.card.tests = quiz::test_boards(&self.keyboard)?;
        Ok(self.card.tests.as_ref().map(drop))
    }

    fn ask_aloud(&mut self, questions: Vec<Question>) -> Result<Option<()>> {
        for question in questions {
            self.heading("The interviewer asks")?;
            let Some(right) = quiz::ask(
                &question,
                &self.keyboard,
                &self.practice,
                self.language,
                &mut self.random,
            )?
            else {
                return Ok(None);
            };
            self.card.spoken.push((question.topic, right));
        }
        Ok(Some(()))
    }
}
