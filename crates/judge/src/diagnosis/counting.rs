//! Mistakes in which cells are counted, or in what the count means. Both are
//! inferred from the boards, so they need not be on any list.

use fixtures::Window;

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
    let digits = |code: i32| std::array::from_fn(|place| code / 3_i32.pow(place as u32) % 3);
    let suspects = (0..3_i32.pow(9)).map(|code| Model {
        weights: digits(code),
        ..right
    });
    // With so few cells counted that nothing is born, the rule says it better.
    let mut suspects =
        suspects.filter(|model| model.weights.iter().sum::<i32>() - model.weights[CENTRE] >= 3);
    // Tiny boards suit many suspects; one busy board rules out nearly all.
    let busy = evidence
        .failure(|trial| trial.case.live.cells().len() >= 10)
        .unwrap_or(evidence.smallest);
    if busy.case.area() > 25 * 25 {
        return None;
    }
    let model = suspects.find(|model| model.predicts(busy) && evidence.fits(model))?;

    let oddities = |weight: i32, how: &str| {
        let odd = (0..9)
            .filter(|&place| model.weights[place] == weight && right.weights[place] != weight);
        let places: Vec<&str> = odd.map(|place| DIRECTIONS[place]).collect();
        (!places.is_empty()).then(|| format!("{how} {}", places.join(" and ")))
    };
    let faults = [
        oddities(0, "never count"),
        oddities(1, "count"),
        oddities(2, "twice count"),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    Some(evidence.found(
        Diagnosis::WrongNeighbours,
        format!("You {}.", faults.join(", and you ")),
        "Draw your offsets on a 3 x 3 grid. Is each square but the middle there once?",
    ))
}

pub(super) fn wrong_rule<'a>(evidence: &Evidence<'a>) -> Option<(Finding, &'a Trial)> {
    let rule = observed_rule(evidence)?;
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
        .map(|(counts, what)| format!("{what} on a count of {}", listed(counts, " or ")))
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
        _ if (rule.birth >> 8) & 1 == 1 => {
            "How large can a count be, and does yours have room for it?"
        }
        _ => "Say the four rules aloud, and find each one in your code.",
    };
    let (birth, survival) = (listed(rule.birth, ""), listed(rule.survival, ""));
    let sentence = format!(
        "Your rule is B{birth}/S{survival}, and Life is B3/S23: in yours {}.",
        differences.join(", and ")
    );
    Some(evidence.found(Diagnosis::WrongRule, sentence, pointer))
}

/// The counts on which some cell was seen to be born, or to survive.
fn observed_rule(evidence: &Evidence<'_>) -> Option<Rule> {
    let mut rule = Rule {
        birth: 0,
        survival: 0,
    };
    let right = evidence.right_model();
    for trial in evidence.trials() {
        let case = &trial.case;
        if case.is_vast() || case.generations > 1 {
            return None;
        }
        let frame: Window = case.extent().grown(i64::from(case.size.is_none()));
        let old = case.live.view(frame);
        for &cell in got(trial)?
            .cells()
            .iter()
            .filter(|&&cell| frame.contains(cell))
        {
            let count = right.count(
                &old,
                (cell.0 - frame.top) as usize,
                (cell.1 - frame.left) as usize,
            );
            let counts = if case.live.contains(cell) {
                &mut rule.survival
            } else {
                &mut rule.birth
            };
            *counts |= 1 << count;
        }
    }
    Some(rule)
}

fn listed(counts: u16, separator: &str) -> String {
    let counts = (0..=8).filter(|count| (counts >> count) & 1 == 1);
    counts
        .map(|count| count.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}
