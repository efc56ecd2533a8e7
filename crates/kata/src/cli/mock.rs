//! `kata mock`: a phone screen, against the clock.

use anyhow::{Result, bail};
use judge::{Contract, Diagnosis};

use super::args::MockArgs;
use super::{judging, start};
use crate::catalogue;
use crate::coach::practice::Practice;
use crate::coach::standing::Standing;
use crate::languages::{Language, Source};
use crate::rehearsal::{Judge, Sitting, Terms};
use crate::terminal::keyboard::Keyboard;

pub(super) fn mock(args: &MockArgs) -> Result<()> {
    for rung in &args.stages {
        rung.practised()?;
    }
    let language = start::chosen_by(Standing::find, args.language.lang, &args.stages)?;
    try_the_toolchain(language)?;
    let terms = Terms {
        allowed: args.minutes,
        stages: &args.stages,
        is_coached: args.coached,
        has_a_twist: args.twists,
    };
    let judge = Judge {
        build: judging::build,
        verdict: judging::judge,
    };
    let mut keyboard = Keyboard::open()?;
    let practice = Practice::find_or_make()?;
    Sitting::open(&mut keyboard, practice, Some(language), args.seed)?.mock(&terms, judge)
}

/// Fails now, before a clock starts, if an answer could not be built and run.
fn try_the_toolchain(language: &'static Language) -> Result<()> {
    let contract = Contract::Plain;
    let starter = Source::new(
        "the starter".into(),
        &language.starter(contract, ""),
        language,
    );
    match judging::judge(catalogue::first_with(contract)?, contract, &starter)? {
        Some((verdict, _)) if verdict.diagnosis() != Some(Diagnosis::NotStarted) => {
            bail!(
                "your {} toolchain cannot build or run the starter:\n{}",
                language.title,
                verdict.body()
            )
        }
        _ => Ok(()),
    }
}
