//! One file for each thing that a user asks for.

mod animate;
pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod growth;
pub(crate) mod home;
pub(crate) mod mock;
mod output;
pub(crate) mod quiz;
pub(crate) mod run;
mod stream;
pub(crate) mod study;
