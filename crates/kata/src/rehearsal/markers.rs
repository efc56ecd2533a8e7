//! The values with which an answer in place keeps both states in one cell.

use fixtures::Board;
use fixtures::draw::listed;

use super::words::{Reading, numbers};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scheme {
    /// What a cell holds if it stays dead, dies, is born or lives on.
    pub(super) codes: [i32; 4],
    /// Whether they are shown as two bits.
    pub(super) is_binary: bool,
}

impl Scheme {
    /// As in the sentinel lesson.
    pub(super) const MARKERS: Self = Self::of([0, 2, -1, 1]);
    pub(super) const BITS: Self = Self {
        is_binary: true,
        ..Self::of([0, 1, 2, 3])
    };
    /// No markers at all: each new state is written over the old.
    pub(super) const NONE: Self = Self::of([0, 0, 1, 1]);

    pub(super) const fn of(codes: [i32; 4]) -> Self {
        Self {
            codes,
            is_binary: false,
        }
    }

    /// The board as a first pass in reading order leaves it, if it counts each
    /// neighbour as `worth` says.
    pub(super) fn mark(self, start: &Board, worth: impl Fn(i32) -> i32) -> Board {
        let mut cells = start.padded(1).0;
        let mut marked = start.clone();
        for row in 0..start.rows() {
            for col in 0..start.cols() {
                let own = start.0[row][col];
                let block = cells[row..row + 3]
                    .iter()
                    .flat_map(|cells| &cells[col..col + 3]);
                let count = block.map(|&cell| worth(cell)).sum::<i32>() - worth(own);
                let lives = count == 3 || count == 2 && own == 1;
                marked.0[row][col] = self.codes[2 * usize::from(lives) + own as usize];
                cells[row + 1][col + 1] = marked.0[row][col];
            }
        }
        marked
    }

    /// Both passes.
    pub(super) fn step(self, start: &Board, worth: impl Fn(i32) -> i32) -> Board {
        let marked = self.mark(start, worth).0;
        Board::from_fn(start.rows(), start.cols(), |row, col| {
            marked[row][col] != 0 && self.codes[2..].contains(&marked[row][col])
        })
    }

    /// The values that a cell that was live can hold.
    pub(super) fn once_live(self) -> Vec<i32> {
        let mut values = vec![1, self.codes[1], self.codes[3]];
        values.retain(|&value| value != 0);
        values.sort_by_key(|&value| (value != 1, value));
        values.dedup();
        values
    }

    /// `text`, with these values in place of `{markers}` and `{live}`.
    pub(super) fn fill(self, text: &str) -> String {
        let markers = match self.codes {
            [_, dying, born, 1] => format!("{dying} for dying and {born} for being born"),
            [_, dying, born, lives] => {
                format!("{dying} for dying, {born} for being born and {lives} for living on")
            }
        };
        let live = listed(self.once_live(), "or");
        text.replace("{markers}", &markers).replace("{live}", &live)
    }

    pub(super) fn read(typed: &str) -> Option<Reading<Self>> {
        if typed.contains("bit") {
            let (value, is_whole) = (Self::of(Self::BITS.codes), typed == "bits");
            return Some(Reading { value, is_whole });
        }
        let numbers = numbers::integers(typed)?;
        let small = |&number: &i64| i16::try_from(number).ok().map(i32::from);
        let is_born_first = typed.split("born").skip(1).any(|it| it.contains("dying"));
        let codes = match numbers
            .value
            .iter()
            .map(small)
            .collect::<Option<Vec<_>>>()?[..]
        {
            [born, dying] if is_born_first => [0, dying, born, 1],
            [dying, born] => [0, dying, born, 1],
            [dying, born, lives] => [0, dying, born, lives],
            _ => return None,
        };
        Some(numbers.map(|_| Self::of(codes)))
    }
}
