//! The words that differ from one language to the next.

use super::Diagnosis;

/// Each of these goes into a sentence of the judge's, or follows one.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// The name for an answer that stops with an error.
    pub fault: Diagnosis,
    /// As in "Your answer panics".
    pub faults: &'static str,
    /// As in "Yours panicked".
    pub faulted: &'static str,
    /// What a starter has in place of an answer.
    pub placeholder: &'static str,
    /// What the runtime prints as it dies of a stack overflow.
    pub stack_overflow: Option<&'static str>,
    /// How a copy can fail to be one.
    pub shallow_copy: &'static str,
    /// How a new board can fail to reach the caller.
    pub lost_result: &'static str,
    /// How a copy can be made without meaning to.
    pub hidden_copy: &'static str,
    /// How an index below zero can reach the far side.
    pub negative_index: &'static str,
    /// How rows come to be one row, if they can.
    pub shared_rows: Option<&'static str>,
    /// The remark on an answer that differs at the very end of 64 bits.
    pub end_of_range: Option<&'static str>,
}
