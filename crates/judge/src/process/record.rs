//! Everything that has been asked so far.

use std::io;
use std::time::Duration;

use super::{Asker, Mode, Run, together};
use crate::contract::{Case, Design, Fatal, Trial};

#[derive(Default)]
pub(crate) struct Record {
    pub(crate) trials: Vec<Trial>,
    /// Whether the answer prints anything.
    pub(crate) prints: bool,
    /// Whether it was too slow for some cases to be asked.
    pub(crate) cut_short: bool,
    pub(crate) design: Design,
}

impl Record {
    pub(crate) fn add(&mut self, mut run: Run) {
        // A call that was stopped for printing is excused, unless the board is tiny
        // or vast, or it was asked for several generations.
        let is_excused = |trial: &mut Trial| {
            let Trial { case, .. } = &*trial;
            let is_modest = case.area() > 36 && !case.is_vast() && case.generations == 1;
            is_modest && trial.ended_by(&Fatal::Flood)
        };
        self.cut_short |= run.trials.pop_if(is_excused).is_some();
        self.prints |= !run.prints.is_empty();
        self.trials.extend(run.trials);
        self.design = run.design;
    }

    pub(crate) fn all_right(&self) -> bool {
        self.trials.iter().all(Trial::is_right)
    }

    /// Asks a list within `total`. A long one is shared between two processes.
    pub(crate) fn ask(
        &mut self,
        asker: Asker<'_>,
        cases: Vec<Case>,
        total: Duration,
    ) -> io::Result<()> {
        let (asked, before) = (cases.len(), self.trials.len());
        let mut shares = vec![Vec::new(); if asked < 2000 { 1 } else { 2 }];
        let processes = shares.len();
        for (index, case) in cases.into_iter().enumerate() {
            // In pairs, since a parallel answer's cases alternate light and heavy.
            shares[index / 2 % processes].push(case);
        }
        shares.retain(|share| !share.is_empty());
        for run in together(shares, |share| asker.ask_for(total, share, Mode::Plain))? {
            self.add(run);
        }
        self.cut_short |= self.trials.len() < before + asked;
        Ok(())
    }
}
