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

use std::{panic, thread};

pub(crate) use stepper::{Engine, Loaded, boards, chain, cycle, repeat, stepping};

/// The default for rungs that use threads.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `job` for all the `items` at once.
fn for_each<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| job(item))).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results
            .map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
            .collect()
    })
}
