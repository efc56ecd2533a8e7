//! The simulator: choosing, measuring and explaining the rungs that can step a
//! board. The stepping itself is in the `stepper` crate.

#[cfg(test)]
mod agreement;
pub(crate) mod approaches;
pub(crate) mod choose;
pub(crate) mod comparison;
pub(crate) mod entrant;
pub(crate) mod explain;
pub(crate) mod growth;
pub(crate) mod measure;

pub(crate) use stepper::{Engine, Loaded, boards, chain, cycle, repeat, stepping};

/// The default for rungs that use threads.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
