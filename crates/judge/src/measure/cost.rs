//! What an answer costs, for setting it beside another. A meter slows an
//! answer down, so memory and time are taken in separate runs.

use std::io;
use std::time::Duration;

use fixtures::patterns::GLIDER;
use fixtures::{Pattern, draw};

use crate::contract::{Case, Fatal, Outcome, Returned};
use crate::harness::Cost;
use crate::process::{Mode, Program};

/// A runtime sets things up during its first calls.
const CALLS_BEFORE_WEIGHING: usize = 4;
/// Java compiles a method once it has been called about 200 times.
const CALLS_BEFORE_TIMING: usize = 300;

impl Program {
    /// The live cells that the answer makes of each case, and its cost under the
    /// meter. An error says why it gave none, such as a call past `patience`.
    pub fn weigh(&self, cases: &[Case], patience: Duration) -> io::Result<Vec<(Pattern, Cost)>> {
        let mut asked = vec![tiny(&cases[0], GLIDER.pattern()); CALLS_BEFORE_WEIGHING];
        // What is held with nothing to step is the harness's.
        asked.push(tiny(&cases[0], Pattern::default()).for_generations(0));
        asked.extend_from_slice(cases);
        let outcomes = self.outcomes(&asked, patience, true)?;
        let mut outcomes = outcomes.into_iter().skip(CALLS_BEFORE_WEIGHING);
        let held = outcomes.next().and_then(|idle| returned(idle).ok()?.bytes);
        let weighed = |outcome| {
            let Returned {
                live, time, bytes, ..
            } = returned(outcome)?;
            let bytes = bytes.ok_or_else(|| io::Error::other("its memory cannot be counted"))?;
            let extra_bytes = bytes.saturating_sub(held.unwrap_or(0));
            Ok((live, Cost { time, extra_bytes }))
        };
        outcomes.map(weighed).collect()
    }

    /// The best time for each case, over so many calls with no meter.
    pub fn time(&self, cases: &[(Case, usize)], patience: Duration) -> io::Result<Vec<Duration>> {
        let mut asked = vec![tiny(&cases[0].0, GLIDER.pattern()); CALLS_BEFORE_TIMING];
        asked.extend(
            cases
                .iter()
                .flat_map(|(case, calls)| vec![case.clone(); *calls]),
        );
        let outcomes = self.outcomes(&asked, patience, false)?.into_iter();
        let times = outcomes.map(|outcome| Ok(returned(outcome)?.time));
        let mut times = times.skip(CALLS_BEFORE_TIMING);
        let best = |(_, calls): &(Case, usize)| {
            let mut times = times.by_ref().take(*calls);
            times.try_fold(Duration::MAX, |best, time: io::Result<_>| {
                Ok(best.min(time?))
            })
        };
        cases.iter().map(best).collect()
    }

    /// One for each case.
    fn outcomes(&self, cases: &[Case], call: Duration, weighs: bool) -> io::Result<Vec<Outcome>> {
        let (outcomes, _, design) =
            self.run(cases, call, Duration::MAX, Mode::Compare { weighs })?;
        let why = match outcomes.last() {
            Some(Outcome::Fatal(Fatal::Timeout(limit))) => {
                format!("it would take over {}", draw::time(*limit))
            }
            Some(Outcome::Fatal(Fatal::OutOfMemory)) => "it ran out of memory".into(),
            Some(Outcome::Fatal(Fatal::Flood)) => "it prints too much".into(),
            _ if design.is_narrow && !cases.iter().all(Case::fits_32_bits) => {
                "the board is past the range of its 32-bit coordinates".into()
            }
            _ if outcomes.len() < cases.len() => "it stopped with an error".into(),
            _ => return Ok(outcomes),
        };
        Err(io::Error::other(why))
    }
}

/// One generation of `live`, on a tiny board of the same kind as `case`.
fn tiny(case: &Case, live: Pattern) -> Case {
    Case::new(case.size.map(|_| (4, 4)), live)
}

fn returned(outcome: Outcome) -> io::Result<Returned> {
    match outcome {
        Outcome::Done(returned) => Ok(returned),
        _ => Err(io::Error::other("it stopped with an error")),
    }
}
