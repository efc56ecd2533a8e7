//! Trying a claim on a board.

use fixtures::draw::{Panel, counted, grouped, side_by_side};
use fixtures::{Board, Edges, Pattern, Window, history, oracle};
use judge::{Counted, Model};
use serde::Deserialize;

use crate::rehearsal::boards;
use crate::rehearsal::markers::Scheme;

/// Between them, these break every claim that can be broken.
const EXAMPLES: &str = "111 101 11/10 110/011 111/110 010/111 000/111/000 (0,0),(20,20)";
/// A claim about growth is followed for this many generations.
const GENERATIONS: usize = 30;
/// How many times its live cells a bounding box must hold, to be vast.
const VAST: u128 = 100;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Check {
    // Ways to step a board, which are run beside the oracle.
    Overwrites,
    BirthOnTwo,
    CountsSelf,
    ReadsTheMarkers,
    CountsOnes,
    CountsBySize,
    CountsPositives,
    AddsValues,
    LeavesMarkers,
    ShiftsLeft,
    VisitsOnlyTheLive,
    ForgetsTheRowAbove,
    StepsHalvesApart,
    // What a pattern is said never to do.
    Grows,
    BoxShrinks,
    BoxIsVast,
}

pub(crate) struct Trial {
    pub(crate) board: String,
    pub(crate) picture: String,
    pub(crate) breaks_it: bool,
}

impl Check {
    /// What is asked of someone who disagrees.
    pub(super) fn challenge(self, is_a_set: bool) -> String {
        match self {
            Self::Grows => "Give me live cells that grow in number.".into(),
            Self::BoxShrinks => "Give me live cells whose box gets smaller.".into(),
            Self::BoxIsVast => {
                format!("Give me live cells whose box is {VAST} times their number.")
            }
            _ if is_a_set => "Give me live cells on which that goes wrong.".into(),
            _ => "Give me a board, with dead edges, on which that goes wrong.".into(),
        }
    }

    /// A board that breaks the claim, if any does.
    pub(crate) fn example(self, scheme: Scheme, is_a_set: bool) -> Option<Trial> {
        let trials = EXAMPLES
            .split(' ')
            .map(|typed| self.on(typed, scheme, is_a_set));
        trials.flatten().find(|trial| trial.breaks_it)
    }

    /// Tries it on a board as it was typed.
    pub(crate) fn on(self, typed: &str, scheme: Scheme, is_a_set: bool) -> Result<Trial, String> {
        let longest_side = if self == Self::BoxIsVast {
            usize::MAX
        } else {
            12
        };
        let (live, window) =
            boards::read(typed, is_a_set.then_some(Edges::Infinite), longest_side)?;
        let (picture, breaks_it) = match self {
            Self::Grows => over_time(&live, |old, new| new.cells().len() > old.cells().len()),
            Self::BoxShrinks => over_time(&live, |old, new| area(new) < area(old)),
            Self::BoxIsVast => (
                figures(&live),
                area(&live) >= VAST * live.cells().len().max(1) as u128,
            ),
            _ => {
                let board = live.view(window);
                let (right, mine) = (oracle::dead(&board), self.step(&board, scheme));
                let panels = [("the board", &board), ("right", &right), ("my way", &mine)];
                let panels = panels.map(|(title, board)| Panel::new(title, board));
                (side_by_side(&panels), right != mine)
            }
        };
        Ok(Trial {
            board: typed.into(),
            picture: format!("\n{}\n", picture.trim_end()),
            breaks_it,
        })
    }

    /// The next generation, as someone who believes the claim would make it.
    fn step(self, board: &Board, scheme: Scheme) -> Board {
        let [_, dying, born, lives] = scheme.codes;
        let counting =
            |worth: &dyn Fn(i32) -> i32| Counted::new(worth(born), worth(dying), worth(lives));
        let mut model = Model::right(Edges::Dead);
        match self {
            Self::Overwrites => model.reading = Counted::new(1, 0, 1),
            Self::CountsOnes => model.reading = counting(&|cell| (cell == 1).into()),
            Self::CountsBySize => model.reading = counting(&|cell| (cell.abs() == 1).into()),
            Self::CountsPositives => model.reading = counting(&|cell| (cell > 0).into()),
            Self::AddsValues => model.reading = counting(&|cell| cell),
            Self::BirthOnTwo => model.rule.birth |= 1 << 2,
            Self::VisitsOnlyTheLive => model.rule.birth = 0,
            Self::CountsSelf => model.weights.fill(1),
            Self::ForgetsTheRowAbove => model.weights[..3].fill(0),
            Self::LeavesMarkers => return scheme.mark(board, &model.step(board)),
            Self::ShiftsLeft => {
                let shifted = Scheme::of(scheme.codes.map(|code| code << 1));
                return shifted.mark(board, &model.step(board));
            }
            Self::StepsHalvesApart => {
                let halves = board.0.chunks(board.rows().div_ceil(2));
                return Board(
                    halves
                        .flat_map(|half| model.step(&Board(half.into())).0)
                        .collect(),
                );
            }
            _ => model.reading = counting(&|cell| scheme.once_live().contains(&cell).into()),
        }
        // The last pass, which goes wrong only if one value has two meanings.
        let marked = scheme.mark(board, &model.step(board)).0;
        Board::from_fn(board.rows(), board.cols(), |row, col| {
            marked[row][col] != 0 && [born, lives].contains(&marked[row][col])
        })
    }
}

/// The first two generations in a row of which `happens` holds, or else the first two.
fn over_time(live: &Pattern, happens: fn(&Pattern, &Pattern) -> bool) -> (String, bool) {
    let all = history(live.clone(), GENERATIONS, oracle::infinite);
    let found = all.windows(2).position(|pair| happens(&pair[0], &pair[1]));
    let pair = [0, 1].map(|later| found.unwrap_or(0) + later);
    let cells = pair.iter().flat_map(|&number| all[number].cells().to_vec());
    let window = Window::around(cells).unwrap_or(Window::at((0, 0)));
    let panels =
        pair.map(|number| Panel::new(format!("generation {number}"), all[number].view(window)));
    let [before, after] = pair.map(|number| figures(&all[number]));
    (
        format!(
            "{}\nFrom {before}\nto {after}",
            side_by_side(&panels).trim_end()
        ),
        found.is_some(),
    )
}

fn area(live: &Pattern) -> u128 {
    Window::around(live.cells().iter().copied()).map_or(0, Window::area)
}

fn figures(live: &Pattern) -> String {
    let cells = counted(live.cells().len() as u128, "live cell");
    format!("{cells}, in a box of {}", grouped(area(live)))
}
