//! What only large boards show: how memory and time grow, and whether threads
//! run together.

mod cost;
mod grids;
mod growth;
mod memory;
mod speed;
mod statics;
mod threads;

pub use growth::Growth;

use std::io;

use crate::contract::Parameter;
use crate::diagnosis::Finding;
use crate::process::{Asker, Record};

#[derive(Clone, Debug, Default)]
pub(crate) struct Measured {
    /// What is wrong with an answer whose boards are all right.
    pub(crate) finding: Option<Finding>,
    /// Why the rung's constraint could not be checked.
    pub(crate) unchecked: Option<String>,
    pub(crate) growth: Option<Growth>,
    pub(crate) was_timed: bool,
}

pub(crate) fn examine(asker: Asker<'_>, record: &mut Record) -> io::Result<Measured> {
    if asker.contract.steps_a_set() {
        return speed::examine(asker, record);
    }
    let mut measured = grids::examine(asker, record)?;
    if asker.contract.takes(Parameter::Workers) && record.all_right() && !record.cut_short {
        threads::examine(asker, &mut measured)?;
    }
    Ok(measured)
}
