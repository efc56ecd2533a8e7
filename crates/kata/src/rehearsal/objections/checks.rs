//! Trying a claim on a board.

use fixtures::draw::{Panel, counted, grouped, side_by_side};
use fixtures::{Board, Edges, Pattern, Window, history, oracle};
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

    fn step(self, board: &Board, scheme: Scheme) -> Board {
        let was_live = |cell| scheme.once_live().contains(&cell).into();
        let all = |_, _| true;
        let is_top = |row| row < board.rows() / 2;
        match self {
            Self::Overwrites => Scheme::NONE.step(board, |cell| cell),
            Self::CountsOnes => scheme.step(board, |cell| (cell == 1).into()),
            Self::CountsBySize => scheme.step(board, |cell| (cell.abs() == 1).into()),
            Self::CountsPositives => scheme.step(board, |cell| (cell > 0).into()),
            Self::AddsValues => scheme.step(board, |cell| cell),
            Self::LeavesMarkers => scheme.mark(board, was_live),
            Self::ShiftsLeft => Scheme::of(scheme.codes.map(|code| code << 1))
                .mark(board, |cell| [1, 2, 6].contains(&cell).into()),
            Self::BirthOnTwo => by_rule(board, all, |_, count| count == 2 || count == 3),
            Self::CountsSelf => by_rule(board, all, |live, n| lives(live, n + usize::from(live))),
            Self::VisitsOnlyTheLive => by_rule(board, all, |live, n| live && lives(live, n)),
            Self::ForgetsTheRowAbove => by_rule(board, |row, other| other >= row, lives),
            Self::StepsHalvesApart => {
                by_rule(board, |row, other| is_top(row) == is_top(other), lives)
            }
            _ => scheme.step(board, was_live),
        }
    }
}

fn lives(is_live: bool, count: usize) -> bool {
    oracle::Fate::of(is_live, count).lives()
}

/// Steps `board` by `rule`, counting only the rows that each row `sees`.
fn by_rule(
    board: &Board,
    sees: impl Fn(usize, usize) -> bool,
    rule: fn(bool, usize) -> bool,
) -> Board {
    let live = board.live_set();
    Board::from_fn(board.rows(), board.cols(), |row, col| {
        let is_counted =
            |&&(r, c): &&(usize, usize)| r.abs_diff(row).max(c.abs_diff(col)) == 1 && sees(row, r);
        rule(
            live.contains(&(row, col)),
            live.iter().filter(is_counted).count(),
        )
    })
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
