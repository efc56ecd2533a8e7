//! A case, the right result, and what the answer did.

use std::time::Duration;

use fixtures::{Cell, Pattern};

use super::Case;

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
    /// It stopped with an error, and the process went on.
    Fault(Fault),
    /// The process ended, or had to be ended, without a reply.
    Fatal(Fatal),
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// `FILE:LINE`, with or without `:COLUMN`. Empty if it is not known.
    pub(crate) place: String,
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// The starter's placeholder was reached.
    Unwritten,
    IndexBelow,
    IndexAbove,
    /// Out of range, on a side that is not known.
    Index,
    /// A check that does not say which: an index was out of range, or a container empty.
    Check,
    /// A negative number was made unsigned, and used as an index.
    WrappedIndex,
    Underflow,
    Overflow,
    /// A collection was asked to be larger than any can be.
    Capacity,
    /// An error that the wrong type of argument would cause too.
    Misfit,
    /// It gave something other than cells.
    NotCells,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fatal {
    Timeout(Duration),
    /// It did not return, and had printed enough to account for that.
    Flood,
    OutOfMemory,
    StackOverflow,
    ReadInput,
    /// With the exit status, in words.
    Exited(String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Returned {
    pub(crate) live: Pattern,
    /// The cells that are neither 0 nor 1. One that is listed twice holds 2.
    pub(crate) markers: Vec<(Cell, String)>,
    pub(crate) time: Duration,
    /// The extra memory, if it was measured.
    pub(crate) bytes: Option<usize>,
    /// `FILE:LINE` of the answer's largest allocation, if the harness can tell.
    pub(crate) allocated_at: Option<String>,
    /// The most threads that ran together, if the judge asked.
    pub(crate) threads: Option<usize>,
    /// Another board, which was returned while this one was left alone.
    pub(crate) instead: Option<Pattern>,
}

/// What a harness found out about an answer of the learner's own design.
#[derive(Clone, Debug, Default)]
pub(crate) struct Design {
    /// Remarks for the verdict, such as which function was called.
    pub(crate) notes: Vec<String>,
    /// Its coordinates have only 32 bits.
    pub(crate) is_narrow: bool,
    /// Two cells at one place are different keys.
    pub(crate) has_unequal_cells: bool,
    /// It returns nothing, and so can only change what it is given.
    pub(crate) is_void: bool,
    /// Two rows of its board are one object.
    pub(crate) shares_rows: bool,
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
        matches!(self.outcome, Outcome::Fault(_) | Outcome::Fatal(_))
    }

    pub(crate) fn fault(&self) -> Option<FaultKind> {
        match &self.outcome {
            Outcome::Fault(fault) => Some(fault.kind),
            _ => None,
        }
    }

    pub(crate) fn ended_by(&self, cause: &Fatal) -> bool {
        matches!(&self.outcome, Outcome::Fatal(fatal) if fatal == cause)
    }

    pub(crate) fn never_returned(&self) -> bool {
        matches!(
            self.outcome,
            Outcome::Fatal(Fatal::Timeout(_) | Fatal::Flood)
        )
    }

    /// The cells that differ from the right board, in reading order.
    pub(crate) fn wrong_cells(&self) -> Pattern {
        let Some(got) = self.returned() else {
            return Pattern::default();
        };
        let wrong = self.expected.differences(&got.live);
        let marked = got.markers.iter().map(|marker| marker.0);
        wrong.iter().chain(marked).collect()
    }
}

/// The easiest of `trials` to read.
pub(crate) fn smallest<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Option<&'a Trial> {
    trials.into_iter().min_by_key(|trial| trial.case.bulk())
}

impl Returned {
    /// What `cell` holds, if that is neither 0 nor 1.
    pub(crate) fn marker(&self, cell: Cell) -> Option<&str> {
        let marker = self.markers.iter().find(|marker| marker.0 == cell)?;
        Some(&marker.1)
    }
}
