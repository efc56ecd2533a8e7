//! Probes for the rungs that keep both states in one cell.

use fixtures::draw::{Panel, counted, side_by_side};
use fixtures::{Board, Random, oracle};

use super::grids::{
    COLS, REACHED, ROWS, at, board_where, counts, neighbours, panel, picture, window,
};
use super::{Drill, Expected, Probe, numbered_entries};
use crate::rehearsal::markers::Scheme;

impl Scheme {
    fn key(&self) -> String {
        match self.is_binary {
            true => "The right bit is the present state, and the left bit the next.".into(),
            false => self.fill("The markers are {markers}."),
        }
    }

    fn show(&self, code: i32) -> String {
        if self.is_binary {
            format!("{code:02b}")
        } else {
            code.to_string()
        }
    }

    fn expect(&self, codes: &[i32]) -> Expected {
        let codes = codes.iter().map(|&code| code.into()).collect();
        if self.is_binary {
            Expected::Bits(codes)
        } else {
            Expected::Numbers(codes)
        }
    }

    fn so_far(&self, board: &Board) -> String {
        let entry = |cell| self.show(at(&self.midway(board), cell));
        numbered_entries(window(), Some(REACHED), entry)
    }

    pub(super) fn first_pass(&self, random: &mut Random) -> Drill {
        let changes = |board: &Board, cell| at(board, cell) != at(&oracle::dead(board), cell);
        let board = board_where(random, |board| {
            changes(board, (1, 1)) && changes(board, REACHED)
        });
        let row = self.midway(&board).0.remove(1);
        let question = format!(
            "{} The first pass goes in reading order, and is about to do {REACHED:?}. What is in row 1 now?",
            self.key()
        );
        let smaller = format!(
            "Take one cell. (1, 1) is {}, and has {}. What does the first pass leave in it?",
            ["dead", "live"][at(&board, (1, 1)) as usize],
            counted(neighbours(&board, (1, 1)) as u128, "live neighbour")
        );
        let so_far = Panel::new("    so far", self.so_far(&board));
        Drill {
            probe: Probe::new(question, self.expect(&row)).below(picture(&board, None)),
            smaller: Probe::new(smaller, self.expect(&row[1..2])),
            picture: side_by_side(&[panel("old", &board, None), counts(&board), so_far]),
            why: "A cell that has been visited holds both of its states. From the brackets on, nothing has been written.".into(),
        }
    }

    pub(super) fn old_state(&self, random: &mut Random) -> Drill {
        let visited = [(0, 1), (0, 2), (0, 3), (1, 1)];
        let is_misread = |board: &Board| {
            let midway = self.midway(board);
            let ones = Board::from_fn(ROWS, COLS, |row, col| midway.0[row][col] == 1);
            visited
                .iter()
                .any(|&cell| at(&midway, cell) == self.codes[2])
                && neighbours(&ones, REACHED) != neighbours(board, REACHED)
        };
        let board = board_where(random, is_misread);
        let question = "The first pass has reached the cell in brackets. How many live neighbours must it count?";
        let count = Probe::new(
            format!("{} {question}", self.key()),
            Expected::number(neighbours(&board, REACHED)),
        )
        .below(self.so_far(&board));
        let kind = 1 + random.below(3);
        let smaller = format!(
            "One neighbour holds {}. Does it count as live?",
            self.show(self.codes[kind])
        );
        let midway = Panel::new("    so far", self.so_far(&board));
        Drill {
            probe: count,
            smaller: Probe::new(smaller, Expected::yes_if(kind % 2 == 1)),
            picture: side_by_side(&[midway, panel("as it must be read", &board, Some(REACHED))]),
            why: match self.is_binary {
                true => "Only the right bit tells the present state, so count `cell & 1`.".into(),
                false => self.fill("The cells that were live hold {live}, so count just those."),
            },
        }
    }

    pub(super) fn second_pass(&self, random: &mut Random) -> Drill {
        let mut kinds = [0, 1, 2, 3, random.below(4)];
        random.shuffle(&mut kinds);
        let before = kinds
            .map(|kind| format!("{:>2}", self.show(self.codes[kind])))
            .join(" ");
        let after = kinds.map(|kind| kind as i64 / 2);
        let question = format!(
            "{} The first pass has left this row. What must it hold at the end?",
            self.key()
        );
        let kind = 1 + random.below(2);
        let smaller = format!(
            "Take one cell, which holds {}. What must it hold at the end?",
            self.show(self.codes[kind])
        );
        Drill {
            probe: Probe::new(question, Expected::Numbers(after.into())).below(format!("  {before}")),
            smaller: Probe::new(smaller, Expected::number(kind / 2)),
            picture: format!(
                "  before  {before}\n  after   {}",
                after.map(|cell| format!("{cell:>2}")).join(" ")
            ),
            why: match self.is_binary {
                true => "A shift to the right drops the present state and leaves the next.".into(),
                false => "The second pass leaves 0 in a cell that is dying, and 1 in one that is being born.".into(),
            },
        }
    }
}
