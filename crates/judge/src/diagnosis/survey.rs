//! Further questions for an answer that no model fits, to learn which cells it
//! looks at.

use std::io;
use std::time::Duration;

use fixtures::draw::listed;
use fixtures::{Board, Cell, Edges, Pattern, Window};

use super::{Ask, Diagnosis, Finding, got};
use crate::contract::{Case, Rule, Trial};

pub(crate) struct Survey<'a> {
    pub(crate) ask: Ask<'a>,
    pub(crate) edges: Edges,
    /// The time allowed for each list of boards.
    pub(crate) patience: Duration,
}

impl Survey<'_> {
    /// The trials of `cases`, if every one gives a board.
    fn boards(&self, cases: Vec<Case>) -> io::Result<Option<Vec<Trial>>> {
        let asked = cases.len();
        let trials = (self.ask)(cases, self.patience)?;
        let is_whole = trials.len() == asked && trials.iter().all(|trial| got(trial).is_some());
        Ok(is_whole.then_some(trials))
    }

    /// Whether the answer is Life with some rows or columns never counted.
    pub(crate) fn blind_spot(&self) -> io::Result<Option<Finding>> {
        const SIDE: usize = 7;
        const SOUPS: u64 = 300;
        if self.edges == Edges::Infinite {
            return Ok(None);
        }
        let soup = |seed| Case::of(&Board::random(SIDE, SIDE, 40, seed), self.edges);
        let Some(trials) = self.boards((0..SOUPS).map(soup).collect())? else {
            return Ok(None);
        };
        let mut counted = Vec::new();
        for cell in Window::of_size(SIDE, SIDE).cells() {
            let around: Vec<Cell> = trials[0].case.around(cell, self.edges).collect();
            let some = |choice: u32| {
                let chosen = (0..8).filter(move |bit| (choice >> bit) & 1 == 1);
                chosen.map(|bit| around[bit])
            };
            let explains = |&choice: &u32| {
                trials.iter().all(|trial| {
                    let live = &trial.case.live;
                    let count = some(choice).filter(|&other| live.contains(other)).count();
                    got(trial).map(|got| got.contains(cell))
                        == Some(Rule::LIFE.lives(live.contains(cell), count as i32))
                })
            };
            match (0..256).find(explains) {
                Some(choice) => counted.extend(some(choice)),
                None => return Ok(None),
            }
        }
        let never = |noun: &str, line: fn(&Cell) -> i64| {
            let blind: Vec<i64> = (0..SIDE as i64)
                .filter(|&index| counted.iter().all(|cell| line(cell) != index))
                .collect();
            let plural = if blind.len() == 1 { "" } else { "s" };
            (!blind.is_empty() && !counted.is_empty())
                .then(|| format!("{noun}{plural} {}", listed(blind, "and")))
        };
        let lines = [never("row", |cell| cell.0), never("column", |cell| cell.1)];
        let blind = listed(lines.into_iter().flatten(), "or in");
        if blind.is_empty() {
            return Ok(None);
        }
        let sentence = format!(
            "The rule is right, but on {SOUPS} random boards of {SIDE} x {SIDE}, no cell in {blind} was counted as a neighbour."
        );
        let pointer =
            "Take a neighbour there through your bounds check. Which comparison turns it away?";
        Ok(Some(Finding::new(Diagnosis::BlindSpot, sentence, pointer)))
    }

    /// What a cell depends on that it should not: the middle of a roomy board if that
    /// shows anything, or else the wrong cell of `trial`. No sample shows the reverse.
    pub(crate) fn dependence(&self, trial: &Trial) -> io::Result<String> {
        let (case, wrong) = (&trial.case, trial.wrong_cells());
        if case.area() > 49 || (case.generations, case.workers) != (1, 1) {
            return Ok(String::new());
        }
        let roomy = Case::of(&Board::from_fn(5, 5, |_, _| true), self.edges);
        match (self.flip_each_cell(&roomy, (2, 2))?, wrong.cells().first()) {
            (facts, Some(&cell)) if facts.is_empty() => self.flip_each_cell(case, cell),
            (facts, _) => Ok(facts),
        }
    }

    /// Learns which cells matter to `cell`, on many boards of the shape of `case`.
    fn flip_each_cell(&self, case: &Case, cell: Cell) -> io::Result<String> {
        let window = case.extent();
        let soup = |seed| {
            Board::random(window.rows(), window.cols(), 45, seed)
                .pattern()
                .shifted(window.top, window.left)
        };
        let starts = (0..40).map(soup).chain([case.live.clone()]);
        let flips = || [None].into_iter().chain(window.cells().map(Some));
        let variants = |live: Pattern| {
            flips().map(move |flip| Case {
                live: live.differences(&flip.into_iter().collect()),
                ..*case
            })
        };
        let Some(trials) = self.boards(starts.flat_map(variants).collect())? else {
            return Ok(String::new());
        };
        let lives = |trial| got(trial).map(|live| live.contains(cell));
        let matters = |index: usize| {
            let mut groups = trials.chunks(flips().count());
            groups.any(|group| lives(&group[0]) != lives(&group[index]))
        };
        let is_near = |one: i64, other: i64, length: usize| {
            let apart = one.abs_diff(other) as usize;
            apart <= 1 || self.edges == Edges::Wrap && apart == length - 1
        };
        let (rows, cols) = (window.rows(), window.cols());
        let is_a_stranger = |&(index, (row, col)): &(usize, Cell)| {
            !(is_near(cell.0, row, rows) && is_near(cell.1, col, cols)) && matters(index)
        };
        let stranger = (1..).zip(window.cells()).find(is_a_stranger);
        Ok(stranger.map_or(String::new(), |(_, stranger)| format!(
            "On a board of {rows} x {cols}, your cell {cell:?} depends on {stranger:?}, which is no neighbour."
        )))
    }
}
