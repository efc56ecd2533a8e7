//! `kata quiz`: a few minutes of questions.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use fixtures::{Board, Random};

use super::{input, or_note};
use crate::catalogue::{self, Rung};
use crate::coach::history::Event;
use crate::coach::practice::Practice;
use crate::coach::progress::Progress;
use crate::coach::quiz::{self, Kind, Puzzle, Question, TestScore};
use crate::languages::Language;
use crate::terminal::keyboard::Keyboard;
use crate::terminal::{self, bold, green_or_red};

const MOST_TEST_BOARDS: usize = 5;

pub(super) fn quiz(rung: Option<&'static Rung>, seed: Option<u64>) -> Result<()> {
    let practice = Practice::find_or_make()?;
    let language = practice.history()?.language();
    let (progress, mut random) = seeded(seed, &practice, language)?;
    let missed_before = quiz::missed(&progress)?;
    let has_misses = |rung: &&Rung| missed_before.iter().any(|question| question.rung == *rung);
    let ladder = || {
        catalogue::ladder()
            .chain(catalogue::beyond().filter(has_misses))
            .collect()
    };
    let questions = quiz::pick(
        rung.map_or_else(ladder, |rung| vec![rung]),
        &progress,
        &mut random,
    )?;

    let (keyboard, total) = (Keyboard::until(None), questions.len());
    terminal::print_line(format!(
        "{total} questions. In the pictures # is live and . is dead. Type q to stop."
    ))?;
    let (mut asked, mut missed) = (0, Vec::new());
    for question in &questions {
        terminal::print_line(format!(
            "\n{}",
            bold(format!(
                "Question {} of {total}: {}",
                asked + 1,
                question.rung.name
            ))
        ))?;
        let Some(right) = ask(question, &keyboard, &practice, language, &mut random)? else {
            break;
        };
        asked += 1;
        missed.extend((!right).then_some(question));
    }

    terminal::print_line(format!(
        "\n{}",
        bold(format!("{} of {asked} right.", asked - missed.len()))
    ))?;
    for question in missed {
        terminal::print_prose(format!(
            "To go over ({}): {}",
            question.rung.name, question.topic
        ))?;
    }
    Ok(())
}

/// A seed must give the same questions again, so it leaves the history out.
pub(super) fn seeded(
    seed: Option<u64>,
    practice: &Practice,
    language: &Language,
) -> Result<(Progress, Random)> {
    Ok(match seed {
        Some(seed) => (Progress::default(), Random::new(seed)),
        None => (
            Progress::of(&practice.history()?, language),
            Random::new(RandomState::new().hash_one(())),
        ),
    })
}

/// Asks, records and says whether it was right. None if the user stopped.
pub(super) fn ask(
    question: &Question,
    keyboard: &Keyboard,
    practice: &Practice,
    language: &Language,
    random: &mut Random,
) -> Result<Option<bool>> {
    let right = match &question.kind {
        Kind::Spoken { model_answer } => talk(question.topic, model_answer, keyboard)?,
        Kind::Drill(drill) => mark(&(drill.pose)(question.rung, language, random), keyboard)?,
        Kind::Testing => test_boards(keyboard)?
            .map(|score| show_score(&score))
            .transpose()?,
    };
    let (rung, topic) = (question.rung.name.into(), question.topic.into());
    let recorded = practice.record(language, |_| {
        right.map(|right| Event::Quiz { rung, topic, right })
    });
    or_note("this answer was not recorded", recorded);
    Ok(right)
}

fn talk(question: &str, model_answer: &str, keyboard: &Keyboard) -> Result<Option<bool>> {
    terminal::print_prose(question)?;
    if keyboard
        .ask("Answer aloud, then press Enter.", |_| Some(()))?
        .is_none()
    {
        return Ok(None);
    }
    terminal::print_line(format!("\n{}", bold("A model answer")))?;
    terminal::print_prose(model_answer)?;
    keyboard.ask("Did you say that much? (y or n)", |typed| match typed {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    })
}

fn mark(puzzle: &Puzzle, keyboard: &Keyboard) -> Result<Option<bool>> {
    terminal::print_line(format!("\n{}\n", puzzle.picture))?;
    terminal::print_prose(&puzzle.question)?;
    let Some(answer) = keyboard.ask(puzzle.prompt, puzzle.understand)? else {
        return Ok(None);
    };
    let right = answer == puzzle.answer;
    let headline = if right {
        "Right.".into()
    } else {
        format!("The answer is {}.", puzzle.answer)
    };
    terminal::print_line(green_or_red(right, headline))?;
    terminal::print_prose(&puzzle.why)?;
    Ok(Some(right))
}

/// Asks for boards to test with, and scores them.
pub(super) fn test_boards(keyboard: &Keyboard) -> Result<Option<TestScore>> {
    terminal::print_prose(format!(
        "Which boards would you test an answer with, if the edges are dead? Give up to {MOST_TEST_BOARDS}, small enough to check by hand, such as 110/011 or [[1,0]]."
    ))?;
    let mut boards: Vec<Board> = Vec::new();
    while boards.len() < MOST_TEST_BOARDS {
        let understand = |typed: &str| (!typed.is_empty()).then(|| input::typed(typed)).transpose();
        match keyboard.ask_until("(a board, or Enter to finish)", understand)? {
            None => return Ok(None),
            Some(None) => break,
            Some(Some(board)) => boards.push(board),
        }
    }
    Ok(Some(TestScore::of(&boards)))
}

fn show_score(score: &TestScore) -> Result<bool> {
    terminal::print_line(green_or_red(
        score.is_good(),
        if score.is_good() {
            "Good tests."
        } else {
            "Too many slip through."
        },
    ))?;
    for (mark, slips) in [("caught", &score.caught), ("MISSED", &score.missed)] {
        for slip in slips {
            terminal::print_line(format!("  {mark}  an answer that {}", slip.description))?;
        }
    }
    terminal::print_prose(score.tally())?;
    Ok(score.is_good())
}
