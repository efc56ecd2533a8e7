//! `kata quiz`: a few minutes of questions.

use anyhow::{Result, ensure};

use crate::catalogue::Rung;
use crate::coach::practice::Practice;
use crate::rehearsal::Sitting;
use crate::terminal::keyboard::Keyboard;

pub(super) fn quiz(rung: Option<&'static Rung>, objections: bool, seed: Option<u64>) -> Result<()> {
    if let Some(rung) = rung.filter(|_| objections) {
        ensure!(
            !rung.objections.is_empty(),
            "{} has no objections; the rungs of the ladder do",
            rung.name
        );
    }
    let mut keyboard = Keyboard::open()?;
    let mut sitting = Sitting::open(&mut keyboard, Practice::find_or_make()?, None, seed)?;
    match objections {
        true => sitting.objections_alone(rung),
        false => sitting.quiz(rung),
    }
}
