//! The search for a [`Model`] that gives exactly the boards that the answer gave.

use std::array;
use std::mem::discriminant;

use fixtures::{Board, Edges};

use super::model::{Beyond, Block, CENTRE, Counted, Model, Reset, Saved, Sweep};
use super::{Evidence, Explanation, edges, got, naming};
use crate::contract::{Rule, Trial};

/// One way to spoil a model.
#[derive(Clone, Copy)]
enum Dial {
    Weights([i32; 9]),
    Order(Counted, Sweep),
    Beyond([Beyond; 4]),
    Block(Block),
    Reset(Reset),
}

impl Dial {
    fn turn(self, model: Model) -> Model {
        match self {
            Self::Weights(weights) => Model { weights, ..model },
            Self::Order(reading, sweep) => Model {
                reading,
                sweep,
                ..model
            },
            Self::Beyond(beyond) => Model { beyond, ..model },
            Self::Block(block) => Model { block, ..model },
            Self::Reset(reset) => Model { reset, ..model },
        }
    }
}

pub(super) fn one_mistake<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let samples = Samples::of(evidence).filter(|samples| !samples.is_unclipped)?;
    samples.explain(samples.with_one_mistake()?)
}

pub(super) fn two_mistakes<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let samples = Samples::of(evidence)?;
    if samples.is_unclipped {
        let (mut findings, trial) = samples.explain(samples.with_one_mistake()?)?;
        findings.push(edges::born_outside());
        return Some((findings, trial));
    }
    let (right, dials) = (samples.right, samples.usual_dials());
    let pairs = dials.iter().enumerate().flat_map(|(index, one)| {
        let others = dials[..index]
            .iter()
            .filter(move |other| discriminant(*other) != discriminant(one));
        others.map(move |other| one.turn(other.turn(right)))
    });
    let with_another_rule = || {
        dials
            .iter()
            .find_map(|dial| samples.with_their_rule(dial.turn(right)))
    };
    samples.explain(
        pairs
            .into_iter()
            .find(|model| samples.fit(model))
            .or_else(with_another_rule)?,
    )
}

/// The small boards that went in, each with the one that came out.
struct Samples<'e, 'a> {
    evidence: &'e Evidence<'a>,
    boards: Vec<(Board, Board)>,
    right: Model,
    /// Whether cells came out off the board, which is then taken as the plane.
    is_unclipped: bool,
}

impl<'e, 'a> Samples<'e, 'a> {
    fn of(evidence: &'e Evidence<'a>) -> Option<Self> {
        // Several workers sweep several bands, in a way that no model follows.
        let is_plain = |Trial { case, .. }: &&Trial| {
            !case.is_large() && (case.workers, case.generations, case.rule) == (1, 1, Rule::LIFE)
        };
        evidence.failures.iter().copied().find(is_plain)?;
        let spills = |trial: &Trial| {
            got(trial).is_some_and(|live| live.iter().any(|cell| !trial.case.is_on_board(cell)))
        };
        let is_unclipped = evidence.failure(spills).is_some();
        let sample = |trial: &Trial| {
            let is_open = trial.case.size.is_none() || is_unclipped;
            let (frame, new) = (
                trial.case.extent().grown(2 * i64::from(is_open)),
                got(trial)?,
            );
            let is_inside = new.iter().all(|cell| frame.contains(cell));
            is_inside.then(|| (trial.case.live.view(frame), new.view(frame)))
        };
        let mut boards: Vec<_> = evidence
            .trials()
            .filter(is_plain)
            .map(sample)
            .collect::<Option<_>>()?;
        // Middling boards rule a model out soonest.
        boards.sort_by_key(|(old, _)| old.rows().abs_diff(7) + old.cols().abs_diff(7));
        let right = Model::right(evidence.contract.edges());
        Some(Self {
            evidence,
            boards,
            right,
            is_unclipped,
        })
    }

    fn with_one_mistake(&self) -> Option<Model> {
        let (right, is_set) = (self.right, self.evidence.contract.steps_a_set());
        let dials = self.usual_dials().into_iter().chain(self.rare_dials());
        // In a set, offsets that also find the cells to look at can miss every birth.
        let barren = Model {
            rule: Rule::new(0, Rule::LIFE.survival),
            ..right
        };
        let barren = every_weighting()
            .filter(|_| is_set)
            .map(|dial| dial.turn(barren));
        let mut models = dials.map(|dial| dial.turn(right));
        (models.find(|model| self.fit(model)))
            .or_else(|| self.with_their_rule(right))
            .or_else(|| barren.into_iter().find(|model| self.fit(model)))
    }

    fn explain(&self, model: Model) -> Option<Explanation<'a>> {
        let findings = naming::findings(&model, self.evidence);
        (!findings.is_empty()).then_some((findings, self.evidence.smallest))
    }

    /// Whether `agrees` accepts each cell's old state, count and new state.
    fn replay(&self, model: &Model, mut agrees: impl FnMut(bool, i32, bool) -> bool) -> bool {
        self.boards.iter().all(|(old, new)| {
            let walked = model.walk(old, |row, col, count| {
                let lives = new.0[row][col] == 1;
                agrees(old.0[row][col] == 1, count, lives).then_some(lives)
            });
            walked.is_some()
        })
    }

    fn fit(&self, model: &Model) -> bool {
        self.replay(model, |live, count, lives| {
            model.rule.lives(live, count) == lives
        })
    }

    /// `model` with whichever rule makes it fit, if one does. The rule is read
    /// off the boards, so it need not be on any list.
    fn with_their_rule(&self, model: Model) -> Option<Model> {
        let mut seen = [[None; 9]; 2];
        let is_consistent = self.replay(&model, |live, count, lives| {
            match seen[usize::from(live)].get_mut(count as usize) {
                Some(before) => *before.get_or_insert(lives) == lives,
                None => !lives,
            }
        });
        let [birth, survival] = [false, true].map(|live| {
            let lives = |count: usize| {
                seen[usize::from(live)][count].unwrap_or(Rule::LIFE.lives(live, count as i32))
            };
            (0..9).map(|count| u16::from(lives(count)) << count).sum()
        });
        is_consistent.then_some(Model {
            rule: Rule::new(birth, survival),
            ..model
        })
    }

    /// The mistakes that are common enough to look for in pairs.
    fn usual_dials(&self) -> Vec<Dial> {
        let weighted = |changes: &[(usize, i32)]| {
            let mut weights = self.right.weights;
            changes
                .iter()
                .for_each(|&(place, change)| weights[place] += change);
            Dial::Weights(weights)
        };
        let around = || (0..9).filter(|&place| place != CENTRE);
        let mut dials = vec![weighted(&[(CENTRE, 1)])];
        for saved in [Saved::Neither, Saved::ThisLine, Saved::LineBefore] {
            let sweep = Sweep {
                saved,
                ..Sweep::default()
            };
            dials.extend(usual_readings().map(|reading| Dial::Order(reading, sweep)));
        }
        dials.extend(around().map(|missing| weighted(&[(missing, -1)])));
        for missing in around() {
            let others = around().filter(|&twice| twice != missing);
            dials.extend(others.map(|twice| weighted(&[(missing, -1), (twice, 1)])));
        }
        let shapes = [
            [0, 1, 0, 1, 0, 1, 0, 1, 0],
            [1, 0, 1, 0, 0, 0, 1, 0, 1],
            [1, 1, 0, 1, 0, 0, 0, 0, 0],
        ];
        dials.extend(shapes.map(Dial::Weights));
        dials.extend([Reset::EachLine, Reset::Never].map(Dial::Reset));
        for (beyond, sides) in self
            .other_edges()
            .flat_map(|beyond| USUAL_SIDES.map(|sides| (beyond, sides)))
        {
            let side = |side: usize| {
                if (sides >> side) & 1 == 1 {
                    beyond
                } else {
                    self.right.beyond[0]
                }
            };
            dials.push(Dial::Beyond(array::from_fn(side)));
        }
        dials
    }

    fn rare_dials(&self) -> impl Iterator<Item = Dial> {
        let markers =
            (-3..=5).flat_map(|born| (-3..=5).map(move |dying| Counted::new(born, dying, 1)));
        let readings = usual_readings()
            .chain(markers)
            .filter(|&reading| reading != Counted::RIGHT);
        let orders = readings
            .flat_map(|reading| every_sweep().map(move |sweep| Dial::Order(reading, sweep)));
        let edges: Vec<Beyond> = self.other_edges().chain([self.right.beyond[0]]).collect();
        let choices = edges.len();
        let edges = (0..choices.pow(4) - 1).map(move |code| {
            Dial::Beyond(array::from_fn(|side| {
                edges[code / choices.pow(side as u32) % choices]
            }))
        });
        let mut blocks = vec![Block::RowRow, Block::ColCol, Block::ColRow];
        if self.evidence.wording.shared_rows.is_some() {
            blocks.extend([Block::LastRow, Block::OfLastRows]);
        }
        let diagonals = [0, 2].map(|centre| Dial::Weights([3, 0, 0, 0, centre, 0, 0, 0, 3]));
        let rest = blocks.into_iter().map(Dial::Block).chain(diagonals);
        orders.chain(edges).chain(rest).chain(every_weighting())
    }

    /// What may lie beyond an edge, other than the right thing.
    fn other_edges(&self) -> impl Iterator<Item = Beyond> {
        use Beyond::*;
        let has_edges = self.evidence.contract.edges() != Edges::Infinite && !self.is_unclipped;
        let all = [Nowhere, OppositeSide, SameSide, WrappedNumber, TooSoon].into_iter();
        all.filter(move |&beyond| has_edges && beyond != self.right.beyond[0])
    }
}

/// One bit each for the top, the bottom, the left and the right, from the lowest.
const USUAL_SIDES: [u8; 9] = [0b1111, 0b0101, 0b1010, 0b0011, 0b1100, 1, 2, 4, 8];

fn usual_readings() -> impl Iterator<Item = Counted> {
    let values = [
        (1, 0, 1),
        (0, 0, 1),
        (1, 1, 1),
        (0, 1, 0),
        (2, 1, 3),
        (4, 1, 5),
        (10, 1, 11),
    ];
    let markers = [(-1, 2, 1), (2, -1, 1), (3, 2, 1), (2, 3, 1)];
    let values = values.into_iter().chain(markers);
    // Crowded, lonely, both, and every count but three.
    let marked = [0x1f0, 0x003, 0x1f3, 0x1f7].map(|marked_dead| Counted {
        marked_dead,
        ..Counted::RIGHT
    });
    values
        .map(|(born, dying, surviving)| Counted::new(born, dying, surviving))
        .chain(marked)
}

fn every_sweep() -> impl Iterator<Item = Sweep> {
    (0..24).map(|choices| Sweep {
        by_columns: choices & 1 != 0,
        last_line_first: choices & 2 != 0,
        last_cell_first: choices & 4 != 0,
        saved: [Saved::Neither, Saved::ThisLine, Saved::LineBefore][choices / 8],
    })
}

/// Every way to count each cell of the block never, once or twice. With so few
/// counted that nothing is born, the rule says it better.
fn every_weighting() -> impl Iterator<Item = Dial> {
    let weights = |code: i32| array::from_fn(|place| code / 3_i32.pow(place as u32) % 3);
    let is_wrong = |weights: &[i32; 9]| *weights != Model::right(Edges::Dead).weights;
    let can_bear = |weights: &[i32; 9]| weights.iter().sum::<i32>() - weights[CENTRE] >= 3;
    (0..3_i32.pow(9))
        .map(weights)
        .filter(is_wrong)
        .filter(can_bear)
        .map(Dial::Weights)
}
