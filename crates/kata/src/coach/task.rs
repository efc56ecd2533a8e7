//! One thing to do, and how long it takes.

use super::record::Record;
use crate::catalogue::Rung;

const SECONDS_AN_OBJECTION: u64 = 40;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Task {
    /// An answer that is in hand.
    Finish(&'static Rung),
    /// A rung that has never been passed.
    Learn(&'static Rung),
    Repeat(&'static Rung),
    Pitch(&'static Rung),
    /// This many objections, on one rung or on whatever is left.
    Objections(Option<&'static Rung>, usize),
    Quiz,
    Mock,
}

impl Task {
    pub(super) fn to_code(rung: &'static Rung, record: &Record) -> Self {
        if record.passes == 0 {
            Self::Learn(rung)
        } else {
            Self::Repeat(rung)
        }
    }

    pub(crate) fn minutes(self) -> u64 {
        match self {
            Self::Learn(rung) => 2 * rung.target,
            Self::Finish(rung) | Self::Repeat(rung) => rung.target,
            Self::Pitch(_) => 5,
            Self::Objections(_, count) => (count as u64 * SECONDS_AN_OBJECTION).div_ceil(60),
            Self::Quiz => 10,
            Self::Mock => 45,
        }
    }

    pub(super) fn codes(self, rung: &Rung) -> bool {
        matches!(self, Self::Finish(it) | Self::Learn(it) | Self::Repeat(it) if it == rung)
    }
}
