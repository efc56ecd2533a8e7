//! The real binary, driven as a user would drive it.

mod accuracy;
mod answers;
mod candidate;
mod catalogue;
mod check;
mod claims;
mod compare;
mod designs;
mod docs;
mod languages;
mod looking;
mod machine;
mod mock;
mod pitch;
mod plan;
mod practice;
mod project;
mod quiz;
mod run;
mod sandbox;
