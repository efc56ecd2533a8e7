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

    pub(super) const fn of(codes: [i32; 4]) -> Self {
        Self {
            codes,
            is_binary: false,
        }
    }

    /// The board that a first pass leaves, on its way from `old` to `new`.
    pub(super) fn mark(self, old: &Board, new: &Board) -> Board {
        let mut marked = old.clone();
        for (cell, next) in marked.0.iter_mut().flatten().zip(new.0.concat()) {
            *cell = self.codes[(2 * next + *cell) as usize];
        }
        marked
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
