//! Patterns as the Life community saves them.

use fixtures::Board as Picture;
use fixtures::Cell;
use formats::{Board, Bounds, Format, Node};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{GLIDER, dense, infinite, read, read_file, read_named};

#[rstest]
#[case("glider.rle", &GLIDER)]
#[case("glider-bare.rle", &GLIDER)]
#[case("glider-untidy.rle", &GLIDER)]
#[case("glider.rle.gz", &GLIDER)]
#[case("glider-placed.rle", &[(20, -9), (21, -8), (22, -10), (22, -9), (22, -8)])]
#[case("gap.rle", &[(0, 0), (12, 0)])]
#[case("gap.cells", &[(0, 1), (2, 0), (2, 1), (2, 2)])]
#[case("blocks-105.lif", &[(-1, -1), (-1, 0), (0, -1), (0, 0), (0, 11)])]
#[case("far-106.lif", &[(1, 0), (i64::MAX, -3_000_000_000_000)])]
fn each_file_holds_its_cells(#[case] name: &str, #[case] live: &[Cell]) {
    assert_eq!(read_file(name).unwrap().board, infinite(live));
}

#[rstest]
#[case::wrong_size("x = 1, y = 999999999999\nbo$2bo$3o!")]
#[case::no_final_mark("x = 3, y = 3\nbo$2bo$3o")]
#[case::titled("My glider\n#\n#O\n#C [[ ZOOM 4 ]]\nx = 3, y = 3\nbo$2bo$3o!")]
#[case::r_is_no_rule_in_rle("#N Glider\n#R -1 -1\nx = 3, y = 3\nbo$\n#C aside\n2bo$3o!")]
#[case::bare_over_lines("b\no$2bo$3o!")]
#[case::bare_below_a_comment("#C ox\nbo$2bo$3o!")]
#[case::history("x = 3, y = 3, rule = LifeHistory\nBA$.DC$EAA!")]
#[case::unbounded_torus("x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!")]
#[case::cells("!Name: Glider\n!\n.O\n..O\nOOO")]
#[case::life_105("#Life 1.05\n#R 23/3\n#P\n.*\n..*\n***")]
#[case::life_105_unsigned("#P 0 0\n.*\n..*\n***")]
fn every_spelling_gives_the_glider(#[case] text: &str) {
    assert_eq!(read(text).unwrap().board, infinite(&GLIDER));
}

#[rstest]
fn every_spelling_of_the_rule_is_life(
    #[values(
        "B3/S23",
        "b3/s23",
        "B3S23",
        "S23/B3",
        "B3/S32",
        "23/3",
        "Life",
        "Conway's Life"
    )]
    rule: &str,
) {
    let text = format!("x = 3, y = 3, rule = {rule}\nbo$2bo$3o!");
    assert_eq!(read(text).unwrap().board, infinite(&GLIDER));
}

#[test]
fn comments_may_run_far_before_the_header() {
    let text = "#C [[0, 1]] (1, 2)\n#C ..**..\n".repeat(10_000) + "x = 3, y = 3\nbo$2bo$3o!";
    assert_eq!(read(text).unwrap().board, infinite(&GLIDER));
}

#[rstest]
#[case::centred("x = 2, y = 1", "..... / ..... / .##.. / .....")]
#[case::in_the_corner_without_a_size("x = 0, y = 0", "##... / ..... / ..... / .....")]
#[case::in_the_corner_if_too_large("x = 9, y = 1", "##... / ..... / ..... / .....")]
#[case::where_it_is_told("#CXRLE Pos=1,1 Gen=7\nx = 2, y = 1", "..... / ..... / ..... / ...##")]
fn a_pattern_sits_on_its_grid_as_in_golly(
    #[case] header: &str,
    #[case] picture: &str,
    #[values('T', 'P')] kind: char,
) {
    let text = format!("{header}, rule = B3/S23:{kind}5,4\n2o!");
    let expected = dense(&Picture::picture(picture), (-2, -2), kind == 'T');
    assert_eq!(read(text).unwrap().board, expected);
}

#[test]
fn a_vast_grid_is_a_list_with_bounds() {
    let bounds = Some(Bounds {
        top: -500_000_000,
        left: -500_000_000,
        rows: 1_000_000_000,
        cols: 1_000_000_000,
        wraps: true,
    });
    let live = vec![(0, -1), (0, 0), (0, 1)];
    let document = read("x = 3, y = 1, rule = Life:T1000000000\n3o!").unwrap();
    assert_eq!(document.board, Board::Sparse { bounds, live });
}

#[rstest]
#[case("a.cells", ".O\nOO", Format::Cells)]
#[case("a.CELLS.gz", ".O\nOO", Format::Cells)]
#[case("a.txt", ".O\nOO", Format::Picture)]
#[case("a.lif", "0 1\n1 1", Format::Life106)]
#[case("a.txt", "0 1\n1 1", Format::Grid)]
#[case("a.rle", "[[0,1]]", Format::Leetcode)]
fn the_extension_settles_only_what_is_open(
    #[case] name: &str,
    #[case] text: &str,
    #[case] format: Format,
) {
    assert_eq!(read_named(text, name).unwrap().format, format);
}

#[test]
fn a_cells_file_may_start_with_a_dead_row() {
    let document = read_named("\n.O", "a.cells").unwrap();
    assert_eq!(document.board, infinite(&[(1, 1)]));
}

#[test]
fn a_macrocell_stays_a_tree() {
    let document = read("[M2] (golly 3.3)\n#R B3/S23\n.*$$*$\n4 1 0 0 1\n").unwrap();
    let (level, children) = (4, [1, 0, 0, 1]);
    let nodes = vec![
        Node::Leaf(1 << 1 | 1 << 16),
        Node::Branch { level, children },
    ];
    let corner = (-7, -8);
    assert_eq!(document.board, Board::Tree { nodes, corner });
}
