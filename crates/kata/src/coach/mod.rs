//! The coach: what there is to practise, what the learner has done, and what
//! they should do next. It returns data, and prints nothing.

pub(crate) mod advice;
pub(crate) mod answer;
mod checks;
pub(crate) mod choices;
pub(crate) mod diff;
pub(crate) mod hints;
pub(crate) mod history;
pub(crate) mod lesson;
mod mocks;
pub(crate) mod plan;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod record;
pub(crate) mod standing;
pub(crate) mod task;
