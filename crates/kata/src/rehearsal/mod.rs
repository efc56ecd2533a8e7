//! The conversations: the mock, the pitch and the quiz, what they ask, and the
//! words that they understand. Each is a [`Sitting`], held through a console.
//!
//! Only what was computed is marked. A reply that is not understood is asked
//! for again, and what is guessed from free words only steers the questions.

mod asking;
mod boards;
mod console;
pub(crate) mod hearing;
mod large;
mod markers;
mod mock;
pub(crate) mod objections;
mod pitch;
mod probes;
mod questions;
pub(crate) mod quiz;
mod replying;
mod sitting;
mod transcript;
mod words;

pub(crate) use mock::{Judge, Terms};
pub(crate) use sitting::Sitting;

#[cfg(test)]
pub(crate) mod tests;
