//! A case, the right result, and what the answer did.

use std::time::Duration;

use fixtures::{Cell, Pattern};

use crate::{Case, Cost};

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) expected: Pattern,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Done(Returned),
    /// The board came back another shape, with this many rows.
    Reshaped(usize),
    /// A stream gave an `Err`, after this many rows.
    Error(usize),
    Panic {
        place: String,
        message: String,
    },
    /// The process ended, or had to be ended, without a reply.
    Fatal(Fatal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fatal {
    Timeout(Duration),
    OutOfMemory,
    StackOverflow,
    ReadInput,
    /// With the exit status, in words.
    Exited(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Returned {
    pub(crate) live: Pattern,
    /// The cells that are neither 0 nor 1.
    pub(crate) markers: Vec<(Cell, i64)>,
    pub(crate) cost: Cost,
    /// How many new threads ran.
    pub(crate) threads: usize,
}

impl Trial {
    pub(crate) fn is_right(&self) -> bool {
        match (&self.outcome, self.case.broken_row) {
            (Outcome::Done(got), None) => got.markers.is_empty() && got.live == self.expected,
            // The row above the broken one cannot be known either.
            (Outcome::Error(rows), Some(broken)) => *rows <= broken.saturating_sub(1),
            _ => false,
        }
    }

    pub(crate) fn returned(&self) -> Option<&Returned> {
        match &self.outcome {
            Outcome::Done(returned) => Some(returned),
            _ => None,
        }
    }

    pub(crate) fn halted(&self) -> bool {
        matches!(self.outcome, Outcome::Panic { .. } | Outcome::Fatal(_))
    }

    pub(crate) fn panicked_with(&self, words: &str) -> bool {
        matches!(&self.outcome, Outcome::Panic { message, .. } if message.contains(words))
    }

    /// The cells that differ from the right board, in reading order.
    pub(crate) fn wrong_cells(&self) -> Pattern {
        let Some(got) = self.returned() else {
            return Pattern::default();
        };
        let either = self.expected.cells().iter().chain(got.live.cells());
        either
            .copied()
            .filter(|&cell| self.expected.contains(cell) != got.live.contains(cell))
            .chain(got.markers.iter().map(|&(cell, _)| cell))
            .collect()
    }
}

/// The easiest of `trials` to read.
pub(crate) fn smallest<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Option<&'a Trial> {
    trials.into_iter().min_by_key(|trial| trial.case.bulk())
}

impl Outcome {
    /// Reads one reply from the harness.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        Some(match kind {
            "done" => Self::Done(Returned::parse(rest)?),
            "reshaped" => Self::Reshaped(rest.parse().ok()?),
            "error" => Self::Error(rest.parse().ok()?),
            "memory" => Self::Fatal(Fatal::OutOfMemory),
            "panic" => {
                let (place, message) = rest.split_once('\t').unwrap_or(("", rest));
                let (place, message) = (place.into(), message.into());
                Self::Panic { place, message }
            }
            _ => return None,
        })
    }
}

impl Returned {
    fn parse(numbers: &str) -> Option<Self> {
        let mut numbers = numbers.split_ascii_whitespace();
        let mut next = || numbers.next()?.parse::<i64>().ok();
        let cost = Cost {
            time: Duration::from_nanos(next()?.try_into().ok()?),
            extra_bytes: next()?.try_into().ok()?,
        };
        let threads = next()?.try_into().ok()?;
        let (mut live, mut markers) = (Vec::new(), Vec::new());
        while let Some(row) = next() {
            match ((row, next()?), next()?) {
                (cell, 1) => live.push(cell),
                marker => markers.push(marker),
            }
        }
        Some(Self {
            live: live.into_iter().collect(),
            markers,
            cost,
            threads,
        })
    }
}
