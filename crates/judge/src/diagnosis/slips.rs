//! Well-known wrong answers, for a learner to aim test boards at.

use fixtures::{Board, Edges, oracle};

use super::Diagnosis;
use super::model::{Beyond, Counted, Model};

/// An answer with one common mistake, on a board with dead edges.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    /// The name that the judge would give it.
    pub diagnosis: Diagnosis,
    /// What it does wrong, in a few words.
    pub description: &'static str,
    model: Model,
}

impl Slip {
    /// The mistakes that a good set of test boards should catch.
    pub fn all() -> Vec<Self> {
        use Beyond::{Nowhere, OppositeSide, TooSoon};
        use Diagnosis::*;
        let slip = |diagnosis, description, spoil: fn(&mut Model)| {
            let mut model = Model::right(Edges::Dead);
            spoil(&mut model);
            Self {
                diagnosis,
                description,
                model,
            }
        };
        vec![
            slip(Overwrites, "writes while it is still counting", |model| {
                model.reading = Counted::OVERWRITTEN;
            }),
            slip(MissesDying, "skips neighbours marked as dying", |model| {
                model.reading.dying = 0;
            }),
            slip(
                CountsNewborn,
                "counts neighbours marked as newborn",
                |model| {
                    model.reading.born = 1;
                },
            ),
            slip(MarksDead, "marks a crowded dead cell as dying", |model| {
                model.reading.marked_dead = 0x1f0;
            }),
            slip(CountsSelf, "counts the cell itself", |model| {
                model.weights = [1; 9];
            }),
            slip(
                WrongNeighbours,
                "forgets the upper-right neighbour",
                |model| {
                    model.weights[2] = 0;
                },
            ),
            slip(WrongRule, "lets a crowded cell live", |model| {
                model.rule.survival = 0x1fc;
            }),
            slip(WrongRule, "lets a lone cell live", |model| {
                model.rule.survival = 0b1101;
            }),
            slip(WrongRule, "gives birth on three or more", |model| {
                model.rule.birth = 0x1f8;
            }),
            slip(Border, "wraps at the top and left", |model| {
                model.beyond = [OppositeSide, Nowhere, OppositeSide, Nowhere];
            }),
            slip(Border, "never counts the first row", |model| {
                model.beyond[0] = TooSoon;
            }),
            slip(Border, "never counts the last row", |model| {
                model.beyond[1] = TooSoon;
            }),
        ]
    }

    /// Whether this answer gets `board` wrong.
    pub fn is_caught_by(&self, board: &Board) -> bool {
        self.model.step(board) != oracle::dead(board)
    }
}
