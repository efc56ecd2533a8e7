//! The real binary, driven as a user would drive it.

mod check;
mod claims;
mod compare;
mod docs;
mod practice;
mod rehearsal;
mod run;
mod sandbox;
