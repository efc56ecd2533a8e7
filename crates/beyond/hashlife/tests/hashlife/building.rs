//! Getting a pattern in, from cells or from nodes, and looking at it.

use fixtures::patterns::*;
use fixtures::{Board, Cell, Pattern, Random};
use hashlife::{Error, Node, Universe};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{oracle_after, pattern, universe};

/// Rows 0 to 2 are `.#.`, `..#` and `###`, with column 0 in the lowest bit.
const GLIDER_LEAF: Node = Node::Leaf(0x07_04_02);

/// One live cell, at (7, 7).
const LAST_CELL_LEAF: Node = Node::Leaf(1 << 63);

fn branch(level: u8, children: [u32; 4]) -> Node {
    Node::Branch { level, children }
}

/// The square at `level` that is tiled with copies of `leaf`.
pub(crate) fn tiled(leaf: Node, level: u8) -> Vec<Node> {
    let branches = (4..=level).map(|level| branch(level, [u32::from(level) - 3; 4]));
    [leaf].into_iter().chain(branches).collect()
}

#[rstest]
#[case::no_cells(Universe::from_cells(&[]))]
#[case::no_nodes(Universe::from_nodes(&[], (0, 0)))]
#[case::a_dead_leaf(Universe::from_nodes(&[Node::Leaf(0)], (0, 0)))]
#[case::an_empty_branch(Universe::from_nodes(&[branch(90, [0; 4])], (0, 0)))]
fn an_empty_universe_stays_empty(#[case] empty: Result<Universe, Error>) {
    let mut empty = empty.unwrap();
    empty.advance(u64::MAX).unwrap();
    assert_eq!(pattern(&empty), Pattern::default());
    assert_eq!(empty.bounding_box(), Ok(None));
    assert_eq!(empty.distinct_squares(), 0);
}

#[test]
fn cells_may_be_shuffled_and_repeated() {
    let soup = Board::random(70, 90, 30, 1).pattern();
    let mut cells = soup.cells().repeat(2);
    Random::new(1).shuffle(&mut cells);
    assert_eq!(pattern(&Universe::from_cells(&cells).unwrap()), soup);
}

#[test]
fn blocks_rest_in_the_very_corners_of_the_i64_range() {
    let ends = [i64::MIN, i64::MIN + 1, i64::MAX - 1, i64::MAX];
    let blocks: Pattern = ends
        .iter()
        .flat_map(|&row| ends.map(|col| (row, col)))
        .collect();
    let mut corners = universe(&blocks);
    corners.advance(u64::MAX).unwrap();
    assert_eq!(pattern(&corners), blocks);
    let whole_range = ((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(corners.bounding_box(), Ok(Some(whole_range)));
}

#[rstest]
#[case::a_leaf(&[], &[(7, 7)])]
#[case::north_east(&[branch(4, [0, 1, 0, 0])], &[(7, 15)])]
#[case::south_west(&[branch(4, [0, 0, 1, 0])], &[(15, 7)])]
#[case::shared(&[branch(4, [0, 0, 0, 1]), branch(5, [2, 2, 0, 0])], &[(15, 15), (15, 31)])]
#[case::unused_nodes(&[branch(9, [0; 4]), branch(4, [1, 0, 0, 0])], &[(7, 7)])]
fn nodes_put_cells_in_their_places(#[case] branches: &[Node], #[case] cells: &[Cell]) {
    let nodes = [&[LAST_CELL_LEAF], branches].concat();
    assert_eq!(
        Universe::from_nodes(&nodes, (0, 0))
            .unwrap()
            .cells()
            .unwrap(),
        cells
    );
}

#[rstest]
#[case::origin((0, 0))]
#[case::as_in_golly((-15, -16))]
#[case::extreme((i64::MIN + 5, i64::MAX - 99))]
fn nodes_may_have_any_corner(#[case] corner: Cell) {
    let glider = Board::picture(".#...... / ..#..... / ###.....");
    let is_live = |row: usize, col: usize| row % 8 < 3 && glider.0[row % 8][col % 8] == 1;
    let fleet = Board::from_fn(32, 32, is_live)
        .pattern()
        .shifted(corner.0, corner.1);

    let mut universe = Universe::from_nodes(&tiled(GLIDER_LEAF, 5), corner).unwrap();
    assert_eq!(pattern(&universe), fleet);
    universe.advance(37).unwrap();
    assert_eq!(pattern(&universe), oracle_after(&fleet, 37));
}

#[test]
fn a_vast_tree_is_never_expanded() {
    let half = 1 << 49;
    let mut fleet = Universe::from_nodes(&tiled(GLIDER_LEAF, 50), (1 - half, -half)).unwrap();
    // Long enough for each glider to take the place of the next.
    fleet.advance(32).unwrap();

    assert_eq!(fleet.population(), 5 << (2 * 47));
    let corners = ((9 - half, 8 - half), (half + 3, half + 2));
    assert_eq!(fleet.bounding_box(), Ok(Some(corners)));
    let glider = GLIDER.pattern().shifted(1, 0);
    assert_eq!(fleet.cells_within((0, 0), (7, 7)), glider.cells());
}

#[rstest]
#[case::one_cell((2, 1), (2, 1), &[(2, 1)])]
#[case::one_column((i64::MIN, 2), (i64::MAX, 2), &[(1, 2), (2, 2)])]
#[case::elsewhere((3, 3), (99, 99), &[])]
#[case::inside_out((2, 2), (0, 0), &[])]
fn a_window_includes_its_corners(#[case] from: Cell, #[case] to: Cell, #[case] cells: &[Cell]) {
    assert_eq!(universe(&GLIDER.pattern()).cells_within(from, to), cells);
}

#[test]
fn equal_squares_count_once() {
    let twice_over = [
        GLIDER_LEAF,
        GLIDER_LEAF,
        branch(4, [1, 0, 0, 0]),
        branch(4, [2, 0, 0, 0]),
        branch(5, [3, 4, 0, 0]),
        branch(5, [0, 0, 4, 3]),
        branch(6, [5, 6, 5, 0]),
    ];
    let universe = Universe::from_nodes(&twice_over, (0, 0)).unwrap();
    assert_eq!(universe.distinct_squares(), 1 + 2 + 1);
}

#[rstest]
#[case::level_of_a_leaf(branch(3, [0; 4]))]
#[case::level_zero(branch(0, [1; 4]))]
#[case::too_high(branch(121, [0; 4]))]
#[case::its_own_child(branch(4, [1, 2, 0, 0]))]
#[case::missing_child(branch(4, [0, 0, 0, 9]))]
#[case::skips_a_level(branch(5, [1, 0, 0, 0]))]
#[should_panic(expected = "does not fit the tree")]
fn a_malformed_tree_is_refused(#[case] node: Node) {
    let _ = Universe::from_nodes(&[GLIDER_LEAF, node], (0, 0));
}
