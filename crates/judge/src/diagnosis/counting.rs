//! Mistakes in which cells are counted, or in what the count means. Both are
//! inferred from the boards, so they need not be on any list.

use std::array;
use std::borrow::Borrow;
use std::collections::BTreeMap;

use super::model::{CENTRE, Model, Rule};
use super::{Diagnosis, Evidence, Finding, got};
use crate::trial::Trial;

const DIRECTIONS: [&str; 9] = [
    "the upper-left neighbour",
    "the neighbour above",
    "the upper-right neighbour",
    "the left-hand neighbour",
    "the cell itself",
    "the right-hand neighbour",
    "the lower-left neighbour",
    "the neighbour below",
    "the lower-right neighbour",
];

pub(super) fn counts_self<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let all_nine = Model {
        weights: [1; 9],
        ..evidence.right_model()
    };
    evidence.fits(&all_nine).then(|| {
        evidence.found(
            Diagnosis::CountsSelf,
            "A live cell counts as its own neighbour: nine cells, not eight. (Surviving on one or two would act the same.)",
            "How many cells does your neighbour loop look at?",
        )
    })
}

pub(super) fn wrong_neighbours<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let right = evidence.right_model();
    // Every way to count each cell of the block never, once or twice.
    let weights = |code: i32| array::from_fn(|place| code / 3_i32.pow(place as u32) % 3);
    let suspects = (0..3_i32.pow(9)).map(|code| Model {
        weights: weights(code),
        ..right
    });
    // With so few cells counted that nothing is born, the rule says it better.
    let suspects =
        suspects.filter(|model| model.weights.iter().sum::<i32>() - model.weights[CENTRE] >= 3);
    let seen = blocks_seen(evidence)?;
    let explains = |model: &Model| {
        let lives = |block: &[i32; 9]| {
            model
                .rule
                .lives(block[CENTRE] == 1, model.count_block(block))
        };
        seen.iter().all(|(block, &lived)| lives(block) == lived) && evidence.fits(model)
    };
    // Offsets that also find the cells to look at can miss every birth.
    let barren = |model| Model {
        rule: Rule {
            birth: 0,
            ..Rule::LIFE
        },
        ..model
    };
    let barren_suspects = suspects.clone().filter(|model| *model != right).map(barren);
    let model = suspects.chain(barren_suspects).find(explains)?;

    let oddities = |weight: i32, how: &str| {
        let odd = (0..9)
            .filter(|&place| model.weights[place] == weight && right.weights[place] != weight);
        let places: Vec<&str> = odd.map(|place| DIRECTIONS[place]).collect();
        (!places.is_empty()).then(|| format!("{how} {}", in_words(&places, "and")))
    };
    let faults = [
        oddities(0, "never count"),
        oddities(1, "count"),
        oddities(2, "count twice"),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    Some(evidence.found(
        Diagnosis::WrongNeighbours,
        format!("You {}.", faults.join(", and you ")),
        "Draw your offsets on a 3 x 3 grid. Is each square but the middle there once?",
    ))
}

pub(super) fn wrong_rule<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let mut rule = Rule {
        birth: 0,
        survival: 0,
    };
    for (block, _) in blocks_seen(evidence)?.iter().filter(|&(_, &lives)| lives) {
        let counts = if block[CENTRE] == 1 {
            &mut rule.survival
        } else {
            &mut rule.birth
        };
        *counts |= 1 << evidence.right_model().count_block(block);
    }
    if !evidence.fits(&Model {
        rule,
        ..evidence.right_model()
    }) {
        return None;
    }
    let life = Rule::LIFE;
    let differences = [
        (rule.birth & !life.birth, "a dead cell is born"),
        (life.birth & !rule.birth, "a dead cell is not born"),
        (rule.survival & !life.survival, "a live cell survives"),
        (life.survival & !rule.survival, "a live cell dies"),
    ];
    let differences: Vec<String> = differences
        .into_iter()
        .filter(|&(counts, _)| counts != 0)
        .map(|(counts, what)| format!("{what} on a count of {}", in_words(&digits(counts), "or")))
        .collect();
    let pointer = match rule {
        Rule {
            birth: 0,
            survival: 0,
        } => "Everything dies. Does a new live state ever reach the result?",
        Rule { birth: 0, .. } => "Is a dead cell ever looked at, and can it come to life?",
        _ if rule.survival == life.survival | 1 => {
            "Is a live cell with no live neighbours ever looked at?"
        }
        _ if rule.birth == life.birth | 1 << 8 => {
            "How large can a count be, and does yours have room for it?"
        }
        _ => "Say the four rules aloud. Is each in your code, and is the count complete?",
    };
    let (birth, survival) = (digits(rule.birth).concat(), digits(rule.survival).concat());
    let sentence = format!(
        "Your rule is B{birth}/S{survival}, and Life is B3/S23: in yours {}.",
        differences.join(", and ")
    );
    Some(evidence.found(Diagnosis::WrongRule, sentence, pointer))
}

/// For each 3 x 3 block seen away from the edges, whether its centre lived.
/// None if the answer is not even consistent about that.
fn blocks_seen(evidence: &Evidence<'_>) -> Option<BTreeMap<[i32; 9], bool>> {
    let mut seen = BTreeMap::new();
    for trial in evidence
        .trials()
        .filter(|trial| trial.case.area() <= 25 * 25)
    {
        let case = &trial.case;
        let frame = case.extent().grown(if case.size.is_none() { 2 } else { 0 });
        let (old, new) = (case.live.view(frame).0, got(trial)?.view(frame).0);
        for (rows, new_row) in old.windows(3).zip(new.iter().skip(1)) {
            for left in 0..frame.cols().saturating_sub(2) {
                let block = array::from_fn(|place| rows[place / 3][left + place % 3]);
                let lives = new_row[left + 1] == 1;
                if *seen.entry(block).or_insert(lives) != lives {
                    return None;
                }
            }
        }
    }
    Some(seen)
}

fn digits(counts: u16) -> Vec<String> {
    let counts = (0..=8).filter(|count| (counts >> count) & 1 == 1);
    counts.map(|count| count.to_string()).collect()
}

/// `a, b and c`.
fn in_words(items: &[impl Borrow<str>], conjunction: &str) -> String {
    match items {
        [only] => only.borrow().into(),
        [earlier @ .., last] => format!("{} {conjunction} {}", earlier.join(", "), last.borrow()),
        [] => String::new(),
    }
}
