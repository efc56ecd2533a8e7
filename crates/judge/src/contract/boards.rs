//! Which boards the judge asks about. Each list runs from small to large, so
//! the first case to end the child is also the smallest.

use std::ops::RangeInclusive;

use fixtures::patterns::{ACORN, BLINKER, EDGE_SHAPES, EXAMPLE_1, GLIDER, PULSAR, R_PENTOMINO};
use fixtures::{Board, Cell, Edges, Pattern, Random, history, oracle};

use super::{Case, Contract, Parameter, Rule};

const QUINTILLION: u64 = 10_u64.pow(18);

/// A hundred or so boards that expose most mistakes. They are small, so that
/// even an answer that prints the whole board for each cell gets through them.
pub(crate) fn first_look(contract: Contract) -> Vec<Case> {
    let mut boards = every_board(1..=4);
    boards.extend(soups(6, 45));
    boards.extend([EXAMPLE_1.board(), Board::random(6, 6, 80, 1)]);
    pose(contract, boards)
}

/// Boards to step again and again, since an answer is right only if it goes on
/// being right. Settle and stream have such cases of their own.
pub(crate) fn later_generations(contract: Contract, counts: RangeInclusive<u64>) -> Vec<Case> {
    if contract.takes(Parameter::Generations) || contract.takes(Parameter::Stream) {
        return Vec::new();
    }
    let mut boards = ["###", "## / #."].map(Board::picture).to_vec();
    boards.extend([BLINKER.board(), R_PENTOMINO.board().padded(1)]);
    boards.push(Board::random(6, 6, 45, 8));
    let mut cases = Vec::new();
    for case in pose(contract, boards) {
        cases.extend(
            counts
                .clone()
                .map(|count| case.clone().for_generations(count)),
        );
    }
    cases
}

/// For an answer that is given a count. A loop that sleeps gets through few boards, so those
/// that test a loop come first. The glider has its first shape again, in another place.
pub(crate) fn for_a_loop(contract: Contract) -> Vec<Case> {
    let glider = Case::of(&GLIDER.board().padded(3), contract.edges());
    let later = later_generations(contract, 1..=5);
    [later, vec![glider.for_generations(9)], first_look(contract)].concat()
}

/// Every board of up to `exhaustive_area` cells, every neighbourhood, random
/// boards ("soups") of many shapes, and several generations in a row.
pub(crate) fn sweep(contract: Contract, exhaustive_area: usize) -> Vec<Case> {
    let mut boards = every_board(5..=exhaustive_area);
    boards.extend((0..512).map(|bits| from_bits(3, 3, bits).padded(1)));
    boards.extend(soups(12, 30).chain(soups(9, 65)));
    boards.extend((1..=24).map(|cols| Board::random(24, cols, 40, 3)));
    boards.extend((1..=24).map(|rows| Board::random(rows, 24, 40, 4)));
    boards.extend([Board::random(16, 16, 80, 1), Board::random(25, 25, 40, 2)]);
    boards.extend(EDGE_SHAPES.map(|shape| shape.board()));
    // A right answer's output is the oracle's, so these are its own next inputs.
    let step = if contract.edges() == Edges::Wrap {
        oracle::wrap
    } else {
        oracle::dead
    };
    boards.extend(history(GLIDER.board().padded(2), 28, step));
    boards.extend(history(R_PENTOMINO.board().padded(4), 20, step));

    let mut cases = pose(contract, boards);
    if contract.edges() == Edges::Infinite {
        let corners = [(-3, -3), (-20, 7), (7, -20), (-40, -40), (30, 30)];
        let placed = soups(8, 45).zip(corners.into_iter().cycle());
        cases.extend(
            placed.map(|(soup, (row, col))| Case::new(None, soup.pattern().shifted(row, col))),
        );
    }
    cases
}

/// What only this contract has to cope with.
pub(crate) fn speciality(contract: Contract) -> Vec<Case> {
    const BILLION: i64 = 1_000_000_000;
    let soup = || Case::of(&Board::random(6, 5, 45, 5), Edges::Dead);
    let for_parameter = |parameter: &Parameter| match parameter {
        Parameter::Cells => {
            let vast = |corners: &[Cell]| {
                Case::new(
                    Some((BILLION as usize, BILLION as usize)),
                    blinkers(corners),
                )
            };
            let far_corner = (BILLION - 1, BILLION - 3);
            vec![
                vast(&[(1, 1), (BILLION - 2, BILLION - 4)]),
                vast(&[(0, 0), (0, BILLION - 3), (BILLION - 1, 0), far_corner]),
            ]
        }
        Parameter::Plane => {
            let (far, farther) = (1 << 32, 1 << 60);
            let places: [&[Cell]; 7] = [
                &[(-BILLION, -BILLION), (BILLION, BILLION)],
                &[(far, far)],
                &[(-far, 5)],
                &[(5, far / 2 - 2)],
                &[(farther, -farther)],
                &[(0, 0), (1, far), (far + 1, 0)],
                &[(-farther, -farther), (farther, farther)],
            ];
            places
                .map(|corners| Case::new(None, blinkers(corners)))
                .into()
        }
        Parameter::Workers => vec![soup().with_workers(100)],
        Parameter::Stream => {
            let broken = (0..6).map(|row| Case {
                broken_row: Some(row),
                ..soup()
            });
            broken
                .chain((2..6).map(|generations| soup().for_generations(generations)))
                .collect()
        }
        Parameter::Born => other_rules(),
        Parameter::Generations => many_generations(),
        Parameter::Board
        | Parameter::Flags
        | Parameter::Rows
        | Parameter::Cols
        | Parameter::Survives => Vec::new(),
    };
    contract
        .signature()
        .parameters
        .iter()
        .flat_map(for_parameter)
        .collect()
}

/// Each count on its own, and then rules at random.
fn other_rules() -> Vec<Case> {
    let mut random = Random::new(289);
    let mut any_counts = || random.bits() as u16 & Rule::ANY_COUNT;
    let alone = (0..=8).flat_map(|count| [Rule::new(1 << count, 0), Rule::new(0, 1 << count)]);
    let mut rules: Vec<Rule> = alone.chain([Rule::new(0, 0)]).collect();
    rules.extend((0..20).map(|_| Rule::new(any_counts(), any_counts())));
    let mut boards = every_board(1..=3);
    boards.extend(["### / #.# / ###", "### / ### / ###"].map(Board::picture));
    boards.extend([20, 50, 80].map(|percent| Board::random(7, 9, percent, 7)));
    let under = |case: &Case, rule| Case {
        rule,
        ..case.clone()
    };
    let cases = pose(Contract::Rules, boards);
    let each = |case| rules.iter().map(move |&rule| under(case, rule));
    cases.iter().flat_map(each).collect()
}

/// Boards that die, stand still or go round, soon or late. The row of ten
/// ends in a cycle of 15, and the pulsar is in one of 3.
fn many_generations() -> Vec<Case> {
    let mut boards = ["#", "###", "## / #."].map(Board::picture).to_vec();
    boards.extend([BLINKER.board(), Board::picture("#.. / .#. / ..#")]);
    boards.extend([
        Board::picture(".#. / ### / ...").padded(3),
        GLIDER.board().padded(2),
    ]);
    boards.extend((0..6).map(|seed| Board::random(7, 8, 40, seed)));
    boards.extend([
        PULSAR.board().padded(1),
        Board::picture("##########").padded(5),
    ]);
    let counts = [
        0,
        2,
        3,
        4,
        7,
        12,
        31,
        QUINTILLION,
        QUINTILLION - 1,
        (1 << 32) + 2,
    ];
    let cases = pose(Contract::Settle, boards);
    let all_for = |count| {
        cases
            .iter()
            .map(move |case| case.clone().for_generations(count))
    };
    counts.into_iter().flat_map(all_for).collect()
}

/// Boards that take 199 and 213 generations to reach their cycles.
pub(crate) fn slow_to_settle() -> Vec<Case> {
    let boards = [ACORN.board().padded(5), R_PENTOMINO.board().padded(11)];
    let case = |board| Case::of(board, Edges::Dead).for_generations(QUINTILLION);
    boards.iter().map(case).collect()
}

/// Cases that interviewers leave open, and the remark that a different answer
/// to them earns.
pub(crate) fn open_question(
    contract: Contract,
    end_of_range: Option<&'static str>,
) -> Option<(Vec<Case>, &'static str)> {
    match contract.edges() {
        Edges::Wrap => Some((
            every_board(1..=6)
                .iter()
                .map(|board| Case::of(board, Edges::Wrap))
                .collect(),
            "On a wrapped board with a side of 1 or 2, yours differs from the reference, which counts \
             all eight offsets even where they land on the same cell. Ask the interviewer.",
        )),
        Edges::Infinite => Some((
            [(i64::MAX, i64::MAX - 2), (i64::MIN, i64::MIN)]
                .map(|corner| Case::new(None, blinkers(&[corner])))
                .into(),
            end_of_range?,
        )),
        Edges::Dead => None,
    }
}

/// A soup for measuring time and memory.
pub(crate) fn soup(contract: Contract, (rows, cols): (usize, usize), percent: usize) -> Case {
    let case = Case::of(&Board::random(rows, cols, percent, 6), contract.edges());
    case.with_workers(if contract.takes(Parameter::Workers) {
        4
    } else {
        1
    })
}

fn pose(contract: Contract, mut boards: Vec<Board>) -> Vec<Case> {
    boards.retain(|board| board.rows().min(board.cols()) >= contract.shortest_side());
    boards.sort_by_key(|board| board.rows() * board.cols());
    let cases = boards.iter().map(|board| Case::of(board, contract.edges()));
    if !contract.takes(Parameter::Workers) {
        return cases.collect();
    }
    // Each board also goes to a lone worker, who has no seams to get wrong.
    let teams = [2, 3, 4, 0, 9].into_iter().cycle();
    let both = |(case, team): (Case, usize)| [case.clone(), case.with_workers(team)];
    cases.zip(teams).flat_map(both).collect()
}

fn every_board(areas: RangeInclusive<usize>) -> Vec<Board> {
    let mut boards = Vec::new();
    for area in areas {
        for rows in (1..=area).filter(|rows| area % rows == 0) {
            boards.extend((0..1 << area).map(|bits| from_bits(rows, area / rows, bits)));
        }
    }
    boards
}

fn from_bits(rows: usize, cols: usize, bits: u32) -> Board {
    Board::from_fn(rows, cols, |row, col| (bits >> (row * cols + col)) & 1 == 1)
}

/// One soup of every shape up to `side` x `side`.
fn soups(side: usize, percent: usize) -> impl Iterator<Item = Board> {
    let seed = move |index| (index * 100 + percent) as u64;
    (0..side * side)
        .map(move |index| Board::random(index / side + 1, index % side + 1, percent, seed(index)))
}

/// Rows of three, each with its left end at one of `places`.
fn blinkers(places: &[Cell]) -> Pattern {
    let row_of_three = |&(row, col): &Cell| (0..3).map(move |right| (row, col + right));
    places.iter().flat_map(row_of_three).collect()
}
