//! `kata quiz`: a few minutes of questions.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use fixtures::Random;

use crate::console::{self, bold};
use crate::keyboard::Keyboard;
use crate::ladder::{LADDER, RUNGS, Rung};
use crate::practice::Practice;
use crate::practice::progress::Progress;
use crate::quiz;

pub(crate) fn quiz(rung: Option<&'static Rung>, seed: Option<u64>) -> Result<()> {
    let practice = Practice::find_or_make()?;
    // A seed must give the same quiz again, so it leaves the history out.
    let progress = if seed.is_some() {
        Progress::default()
    } else {
        practice.progress()?
    };
    let mut random = Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let missed_before = quiz::missed(&progress);
    let has_misses = |rung: &Rung| {
        missed_before
            .iter()
            .any(|question| question.rung.name == rung.name)
    };
    let rungs: Vec<&Rung> = match rung {
        Some(rung) => vec![rung],
        None => RUNGS[..LADDER]
            .iter()
            .chain(RUNGS[LADDER..].iter().filter(|rung| has_misses(rung)))
            .collect(),
    };
    let questions = quiz::pick(&rungs, &progress, &mut random);

    let keyboard = Keyboard::until(None);
    console::say(format!(
        "{} questions. In the pictures # is live and . is dead. Type q to stop.",
        questions.len()
    ))?;
    let (mut asked, mut missed) = (0, Vec::new());
    for question in &questions {
        console::say(format!(
            "\n{}",
            bold(format!(
                "Question {} of {}: {}",
                asked + 1,
                questions.len(),
                question.rung.name
            ))
        ))?;
        let Some(right) = question.ask(&keyboard, &practice, &mut random)? else {
            break;
        };
        asked += 1;
        missed.extend((!right).then_some(question));
    }

    console::say(format!(
        "\n{}",
        bold(format!("{} of {asked} right.", asked - missed.len()))
    ))?;
    for question in missed {
        console::tell(format!(
            "To go over ({}): {}",
            question.rung.name, question.topic
        ))?;
    }
    Ok(())
}
