//! A mock interview: what is asked, what is understood, and how it went.

pub(crate) mod claims;
pub(crate) mod questions;
pub(crate) mod scorecard;
pub(crate) mod script;

/// What a hint takes off the clock.
pub(crate) const HINT_MINUTES: u64 = 2;
