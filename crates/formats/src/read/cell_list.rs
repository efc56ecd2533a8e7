//! A listed cell takes 16 bytes, so a list that turns out to be past the limit
//! would cost half a gigabyte before it was refused. Instead, each run of cells
//! is noted as a step from the one before, typically in three bytes, and the
//! list is built only when the whole text has proved good.

use std::iter;

use crate::limits::check_live;
use crate::{Board, Bounds, Cell, Error};

#[derive(Default)]
pub(super) struct CellList {
    /// Three numbers for each run: rows down, columns right, and length.
    notes: Vec<u8>,
    last: Cell,
    count: u64,
}

impl CellList {
    /// Adds a run of `length` cells that goes right from `first`, within `i64`.
    pub(super) fn push(&mut self, first: Cell, length: u64) -> Result<(), Error> {
        check_live(u128::from(self.count) + u128::from(length))?;
        self.count += length;
        self.note(first.0.wrapping_sub(self.last.0));
        self.note(first.1.wrapping_sub(self.last.1));
        self.note(length.cast_signed());
        self.last = first;
        Ok(())
    }

    pub(super) fn finish(self, bounds: Option<Bounds>) -> Board {
        let mut live = Vec::with_capacity(self.count as usize);
        let (mut row, mut col): Cell = (0, 0);
        let mut numbers = self.numbers();
        while let (Some(down), Some(right), Some(length)) =
            (numbers.next(), numbers.next(), numbers.next())
        {
            (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
            live.extend((0..length).map(|along| (row, col + along)));
        }
        live.sort_unstable();
        live.dedup();
        Board::Sparse { bounds, live }
    }

    /// Signed LEB128: seven bits to a byte, whose top bit says that more follow.
    fn note(&mut self, mut number: i64) {
        while !(-64..64).contains(&number) {
            self.notes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.notes.push(number as u8 & 0x7f);
    }

    fn numbers(&self) -> impl Iterator<Item = i64> {
        let mut bytes = self.notes.iter();
        iter::from_fn(move || {
            let (mut number, mut shift) = (0, 0);
            loop {
                let byte = *bytes.next()?;
                if byte < 0x80 {
                    let signed = (byte << 1).cast_signed() >> 1;
                    return Some(number | i64::from(signed) << shift);
                }
                number |= i64::from(byte & 0x7f) << shift;
                shift += 7;
            }
        })
    }
}
