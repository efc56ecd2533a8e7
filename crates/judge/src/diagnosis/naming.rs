//! What it means when a dial of the [`Model`] had to be turned.

use fixtures::Edges;
use fixtures::draw::listed;

use super::model::{Beyond, Block, CENTRE, Counted, Model, Reset, Saved};
use super::{Diagnosis, Evidence, Finding, edges, results};
use crate::contract::{Contract, Rule, rule};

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

/// One finding for each way in which `model` is not right.
pub(super) fn findings(model: &Model, evidence: &Evidence<'_>) -> Vec<Finding> {
    let right = Model::right(evidence.contract.edges());
    // In a set, the wrong offsets are also why nothing is born.
    let is_barren_set =
        evidence.contract.steps_a_set() && model.weights != right.weights && model.rule.birth == 0;
    let findings = [
        (model.reading != right.reading).then(|| order(model, evidence)),
        (model.weights != right.weights).then(|| neighbours(model.weights, right.weights)),
        (model.block != right.block).then(|| block(model.block, evidence)),
        (model.reset != right.reset).then(|| count_carries(model.reset)),
        (model.rule != right.rule && !is_barren_set).then(|| wrong_rule(model.rule, evidence)),
        (model.beyond != right.beyond).then(|| border(model.beyond, evidence)),
    ];
    findings.into_iter().flatten().collect()
}

fn order(model: &Model, evidence: &Evidence<'_>) -> Finding {
    let unsaved = match model.sweep.saved {
        _ if evidence.contract.steps_a_set() => return changes_its_set(),
        _ if model.reading != Counted::OVERWRITTEN => return reading(model.reading),
        Saved::Neither => return reading(model.reading).and(evidence.wording.shallow_copy),
        Saved::ThisLine => {
            "The row that you are on is read rightly, but the row before it is read after it has been updated."
        }
        Saved::LineBefore => {
            "The row before is read rightly, but the row that you are on is read while it is being updated."
        }
    };
    let diagnosis = match evidence.contract {
        Contract::Rolling => Diagnosis::UnsavedRow,
        _ => Diagnosis::Overwrites,
    };
    let unsaved = if model.sweep.by_columns {
        unsaved.replace("row", "column")
    } else {
        unsaved.into()
    };
    Finding::new(
        diagnosis,
        unsaved,
        "Which old rows are needed, and is each copied before it changes?",
    )
}

pub(super) fn changes_its_set() -> Finding {
    Finding::new(
        Diagnosis::Overwrites,
        "Later cells count their neighbours' new states, as when cells are added to or removed from the set that is being counted.",
        "When you reach a cell, which of its neighbours have already changed?",
    )
}

fn reading(reading: Counted) -> Finding {
    let (diagnosis, sentence, pointer) = match (reading.born, reading.dying, reading.surviving) {
        _ if reading.marked_dead != 0 => (
            Diagnosis::MarksDead,
            "Some dead cells get the marker for dying, so later cells count them as live.",
            "Does your test for dying check that the cell is live, on both sides of its \"or\"?",
        ),
        (1, 0, 1) => (
            Diagnosis::Overwrites,
            "Later cells count their neighbours' new states. Either you write while still counting, or your test reads a marker as the new state.",
            "When you reach a cell, which of its neighbours have already changed?",
        ),
        (0, 0, 1) => (
            Diagnosis::MissesDying,
            "A neighbour that is about to die no longer counts as live, as when you count only the 1s after marking it.",
            "Which values on the board mean \"was live\"?",
        ),
        (1, 1, 1) => (
            Diagnosis::CountsNewborn,
            "A neighbour that is about to be born already counts as live, as when you count everything but 0 after marking it.",
            "Which values on the board mean \"was dead\"?",
        ),
        (_, _, 1) => (
            Diagnosis::AddsMarkers,
            "A marked neighbour adds its marker's value to the count, instead of 0 or 1.",
            "Adding up the neighbours works on a board of 0s and 1s. Is it still one?",
        ),
        (_, _, 0) => (
            Diagnosis::MissingMask,
            "A live neighbour stops counting once its next state is stored in it. Either you compare its whole value with 1, or storing the next state wipes out the present one.",
            "A visited cell holds two facts. Which one does the count need?",
        ),
        _ => (
            Diagnosis::MissingMask,
            "A neighbour's whole value goes into the count, the next state along with the present one.",
            "A visited cell holds two facts. Which one does the count need?",
        ),
    };
    Finding::new(diagnosis, sentence, pointer)
}

fn neighbours(weights: [i32; 9], right: [i32; 9]) -> Finding {
    if weights == [1; 9] {
        return Finding::new(
            Diagnosis::CountsSelf,
            "A live cell counts as its own neighbour: nine cells, not eight. (Surviving on one or two would act the same.)",
            "How many cells does your neighbour loop look at?",
        );
    }
    if (0..9).all(|place| place % CENTRE == 0 || weights[place] == 0)
        && weights[0] > 1
        && weights[0] == weights[8]
    {
        return mixed_axes(
            "The same offset is added to the row and to the column, so only one diagonal is counted.",
        );
    }
    let oddities = |(weight, how): (i32, &str)| {
        let odd = (0..9).filter(|&place| weights[place] == weight && right[place] != weight);
        let places = listed(odd.map(|place| DIRECTIONS[place]), "and");
        (!places.is_empty()).then(|| format!("{how} {places}"))
    };
    let faults = [(0, "leaves out"), (1, "takes in"), (2, "takes in twice")].map(oddities);
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    let is_lopsided = weights.iter().ne(weights.iter().rev());
    let when_tallied = "If each live cell adds to its neighbours' counts, the offsets at fault are the opposite ones.";
    Finding::new(
        Diagnosis::WrongNeighbours,
        format!("A cell's count {}.", faults.join(", and it ")),
        "Draw your offsets on a 3 x 3 grid. Is each square but the middle there once?",
    )
    .and_if(is_lopsided, when_tallied)
}

fn block(block: Block, evidence: &Evidence<'_>) -> Finding {
    let around = match block {
        Block::RowRow => "(row, row)",
        Block::ColCol => "(col, col)",
        Block::ColRow => "(col, row)",
        _ => return results::rows_are_shared(evidence),
    };
    mixed_axes(&format!(
        "For the cell at (row, col), you count the neighbours of {around}."
    ))
}

fn mixed_axes(sentence: &str) -> Finding {
    let pointer = "Is each row made only from rows, and each column only from columns?";
    Finding::new(Diagnosis::MixedAxes, sentence, pointer)
}

fn count_carries(reset: Reset) -> Finding {
    let when = if reset == Reset::Never {
        "does not go back to zero"
    } else {
        "goes back to zero only for each row"
    };
    Finding::new(
        Diagnosis::CountCarries,
        format!("The count {when}, so each cell starts with the last one's."),
        "Inside which loop is the counter set to 0?",
    )
}

fn wrong_rule(rule: Rule, evidence: &Evidence<'_>) -> Finding {
    let life = Rule::LIFE;
    let on = |counts: u16, what: &str| {
        (counts != 0).then(|| {
            format!(
                "{what} on a count of {}",
                listed(rule::counts(counts), "or")
            )
        })
    };
    let (never_born, never_dies) = (rule.birth == 0, rule.survival == Rule::ANY_COUNT);
    let differences = [
        on(rule.birth & !life.birth, "a dead cell is born"),
        match never_born {
            true => Some("no count gives a birth".into()),
            false => on(life.birth & !rule.birth, "a dead cell is not born"),
        },
        match never_dies {
            true => Some("no count kills a live cell".into()),
            false => on(rule.survival & !life.survival, "a live cell survives"),
        },
        on(life.survival & !rule.survival, "a live cell dies"),
    ];
    let pointer = match rule {
        _ if never_born => "Is a dead cell ever looked at, and does a birth reach the result?",
        _ if never_dies => {
            "Can your test for dying ever be true, and does a death reach the result?"
        }
        _ if rule.survival == life.survival | 1 => {
            "Is a live cell with no live neighbours ever looked at?"
        }
        _ if rule.birth == life.birth | 1 << 8 => {
            "How large can a count be, and does yours have room for it?"
        }
        _ if rule == Rule::new(life.birth, life.survival << 1) => {
            "Is the cell itself taken off a count that never included it?"
        }
        _ => "Say the four rules aloud. Is each in your code, and is the count complete?",
    };
    let differences: Vec<String> = differences.into_iter().flatten().collect();
    let sentence = format!(
        "In yours, {}. (That rule is written {rule}, and Life is {life}.)",
        differences.join(", and ")
    );
    // A cell that is never looked at acts just as one that a condition misses.
    let on_a_set = match evidence.contract.steps_a_set() {
        true if never_born => {
            "On a set, that usually means that only the live cells were visited; or else no condition gives a birth."
        }
        true if rule.survival & 1 == 1 && !never_dies => {
            "A live cell with no live neighbour is never in a tally, so nothing removes it; or else a condition keeps it."
        }
        _ => "",
    };
    Finding::new(Diagnosis::WrongRule, sentence, pointer).and(on_a_set)
}

fn border(beyond: [Beyond; 4], evidence: &Evidence<'_>) -> Finding {
    let at = |kind: Beyond, names: [&'static str; 4]| {
        let sides = (0..4).filter(|&side| beyond[side] == kind);
        listed(sides.map(|side| names[side]), "and")
    };
    let sides = |kind| at(kind, ["top", "bottom", "left", "right"]);
    let has = |kind| beyond.contains(&kind);
    let wraps = evidence.contract.edges() == Edges::Wrap;
    match beyond {
        _ if has(Beyond::TooSoon) => {
            let lines = at(
                Beyond::TooSoon,
                [
                    "the first row",
                    "the last row",
                    "the first column",
                    "the last column",
                ],
            );
            edges::at_the_edge("").and(&format!(
                "Cells in {lines} are left out of their neighbours' counts."
            ))
        }
        _ if has(Beyond::WrappedNumber) => edges::at_the_edge(
            ": stepping back from 0 wraps to the largest unsigned number, whose remainder is the far side only when the length is a power of two",
        ),
        _ if has(Beyond::SameSide) => edges::at_the_edge(
            ": an edge cell is counted twice, as when an index is clamped to keep it in range",
        ),
        _ if wraps => edges::at_the_edge(&format!(
            ": it does not wrap at the {}",
            sides(Beyond::Nowhere)
        )),
        [_, bottom, _, right] => {
            let how = format!(
                ": it wraps at the {}, although the edges are dead",
                sides(Beyond::OppositeSide)
            );
            let only_below_zero = [bottom, right] == [Beyond::Nowhere; 2];
            edges::at_the_edge(&how).and_if(only_below_zero, evidence.wording.negative_index)
        }
    }
}
