//! Bad input is told where it is at fault, and why.

use formats::{Document, Error, Format};
use rstest::rstest;

use crate::{read, read_as, read_file};

#[track_caller]
fn assert_refused(result: Result<Document, Error>, place: &str, cause: &str) {
    let message = result.unwrap_err().to_string();
    let (line, column) = place.split_once(':').unwrap();
    let located = message.starts_with(&format!("line {line}, column {column}: "));
    assert!(located && message.contains(cause), "{message}");
}

#[rstest]
#[case("bad-ragged.txt", "1:14", "row 2 has 2 cells, the first has 3")]
#[case("bad-marker.txt", "1:13", "the value `2`")]
#[case("bad-unclosed.txt", "2:1", "the text ends inside a row")]
#[case("bad-numpy-cut.txt", "1:9", "cells were left out with `...`")]
#[case("bad-rule.rle", "1:22", "the rule `B36/S23` is not Life")]
#[case("bad-count.rle", "2:20", "`99999999999999999999999` is past the limit")]
fn each_bad_file_is_refused(#[case] name: &str, #[case] place: &str, #[case] cause: &str) {
    assert_refused(read_file(name), place, cause);
}

#[rstest]
#[case::no_rows("[[]]", "1:3", "row 1 has no cells")]
#[case::deep("[[[0]]]", "1:3", "too deep")]
#[case::closed_early("[[0,1]],[1,0]]", "1:9", "the matrix is closed")]
#[case::multiplied("[[0,1]] * 3", "1:9", "the matrix is closed")]
#[case::repeated("vec![vec![0; 3]; 3]", "1:12", "found `;`")]
#[case::wrong_bracket("[[0,1},[1,0]]", "1:6", "found `}`")]
#[case::slip_in_the_first_row("0x0\n001", "1:2", "the value `x`")]
#[case::letter_for_a_digit("O10\n001", "1:1", "the value `O`")]
#[case::word_in_the_first_row("NaN;1\n0;1", "1:1", "the value `NaN`")]
#[case::failed_formula("#N/A,1\n0,1", "1:1", "a failed formula")]
#[case::rule_without_a_size("rule = B36/S23\n3o!", "1:8", "is not Life")]
#[case::slip_in_the_first_pair("(0; 1)\n(2, 3)", "1:3", "found `;`")]
#[case::marker("0 1 0\n0 -1 0", "2:3", "the value `-1`")]
#[case::ragged_digits("010/01", "1:5", "row 2 has 2 cells")]
#[case::empty_field("0,,1\n1,,0", "1:2", "a cell is missing")]
#[case::rows_or_cells("010 001", "1:1", "`/` between rows")]
#[case::mixed_separators("0 1; 1 0", "1:4", "mixes separators")]
#[case::bare_coordinates("5 -2\n3 4", "1:1", "--from life106")]
#[case::slip_in_a_picture(".q.\n..#", "1:2", "`q` is not a cell")]
#[case::unknown_top_row("🟪🟪🟪\n⬜🟩⬜", "1:1", "`🟪` is not a cell")]
#[case::unknown_rows_below_a_title("Mine\n🟪🟧🟪\n~~~\n.#.", "2:1", "`🟪` is not a cell")]
#[case::mostly_unknown_top_row("⬜🟪🟪\n⬜🟩⬜", "1:2", "`🟪` is not a cell")]
#[case::one_letter_for_a_row("D D D\n. # .", "1:1", "`D` is not a cell")]
#[case::unknown_row_in_a_comment("// ~~~\n// .#.", "1:4", "`~` is not a cell")]
#[case::unknown_row_above_digits("?,?,?\n0,1,0", "1:1", "the value `?`")]
#[case::dashes_that_underline_nothing("My board\n---\n.#.", "2:1", "`-` is not a cell")]
#[case::dashes_above_noughts("---\nOXO", "1:1", "`-` is not a cell")]
#[case::dashes_among_dots(".#.\n---", "2:1", "`-` is not a cell")]
#[case::rule_with_no_space("#rB36/S23\nx = 3, y = 1\n3o!", "1:3", "`B36/S23` is not Life")]
#[case::rule_with_no_space_in_105("#Life 1.05\n#R23/36\n*", "2:3", "`23/36` is not Life")]
#[case::rule_with_no_space_in_a_tree("[M2]\n#RB36/S23\n*$", "2:3", "`B36/S23` is not Life")]
#[case::rule_spelt_out("#Rule: HighLife\n3o!", "1:8", "`HighLife` is not Life")]
#[case::a_state_of_two_letters("x = 1, y = 1\npA!", "2:2", "`A` is not part")]
#[case::a_wall("x = 1, y = 1, rule = LifeSuper\nF!", "2:1", "`F` is not part")]
#[case::mcell("#MCell 4.20\n#RULE 23/3\n#L 3A", "1:1", "an MCell file")]
#[case::the_wrong_size("4 5\n.....\n.***.", "1:1", "the value `4`")]
#[case::wide_characters("■□\n□?", "2:2", "`?` is not a cell")]
#[case::triple("((0,1,0),(0,0,1))", "1:6", "a pair holds two numbers")]
#[case::open_pair("(0, 1) (2, 3", "1:13", "before a bracket is closed")]
#[case::past_i64("#Life 1.06\n0 9223372036854775808", "2:3", "not a coordinate")]
#[case::three_numbers("#Life 1.06\n0 1 2", "2:1", "expected two numbers")]
#[case::rule_in_105("#Life 1.05\n#R 23/36\n*", "2:4", "`23/36` is not Life")]
#[case::rule_in_a_comment("#r 3/23\nx = 1, y = 1\no!", "1:4", "`3/23` is not Life")]
#[case::other_state("x = 2, y = 1\nAB!", "2:2", "`B` is not part of a Life pattern")]
#[case::cut_run("x = 2, y = 1\no$2", "2:4", "in the middle of a run")]
#[case::runs_in_the_header("x = 3, y = 1 3o!", "1:1", "on a line of its own")]
#[case::off_the_grid("x = 2, y = 2, rule = Life:T2,2\n3o!", "2:2", "past the grid")]
#[case::off_the_plane("#CXRLE Pos=9223372036854775807,0\n2o!", "2:2", "64-bit")]
#[case::later_node("[M2]\n*$\n4 0 2 0 0", "3:5", "an earlier node")]
#[case::wrong_level("[M2]\n*$\n5 1 0 0 0", "3:3", "not one level below")]
#[case::wide_leaf("[M2]\n*********$", "2:9", "8 rows of 8")]
#[case::no_root("[M2]\n*$\n4 1 0 0 0\n.*$", "4:4", "before the root")]
#[case::escapes("\u{1b}[2Jhello", "1:1", r"`\u{1b}[2Jhello`")]
fn the_fault_is_found(#[case] text: &str, #[case] place: &str, #[case] cause: &str) {
    assert_refused(read(text), place, cause);
}

#[rstest]
#[case("K40*,20", "a Klein bottle")]
#[case("C40,20", "a cross-surface")]
#[case("S30", "a sphere")]
#[case("T30+7,20", "a shifted torus")]
#[case("T0,68", "an infinitely wide torus")]
#[case("P30,0", "an infinitely tall plane")]
fn other_grids_are_refused_by_name(#[case] grid: &str, #[case] name: &str) {
    let text = format!("x = 1, y = 1, rule = B3/S23:{grid}\no!");
    assert_refused(read(text), "1:22", name);
}

#[rstest]
fn a_mistyped_name_is_not_a_board(
    #[values(
        "glidr",
        "blob",
        "bob",
        "ox",
        "board.txt",
        "a.rle",
        "./a.b",
        "example3",
        "/tmp/x"
    )]
    name: &str,
) {
    assert_refused(read(name), "1:1", "there is no board");
}

#[test]
fn an_empty_file_has_no_board() {
    let message = read_file("bad-empty.txt").unwrap_err().to_string();
    assert_eq!(message, "there is no board: the input is empty");
}

#[test]
fn a_matrix_with_no_rows_is_called_empty() {
    assert_eq!(
        read(" [ ]\n").unwrap_err().to_string(),
        "there is no board: the matrix is empty"
    );
}

#[test]
fn the_format_that_was_asked_for_does_the_refusing() {
    assert_refused(read_as("[[0,1]]", Format::Rle), "1:1", "`[` is not part");
}

#[test]
fn places_stay_right_far_into_the_text() {
    let tall = "0 1\r\n".repeat(100_000) + "0 7";
    assert_refused(read(tall), "100001:3", "the value `7`");
    let wide = format!("[[{}7]]", "0,".repeat(100_000));
    assert_refused(read(wide), "1:200003", "the value `7`");
}

#[test]
fn long_text_is_shortened() {
    let cause = format!("`{}...` is not", "z".repeat(40));
    assert_refused(read("z".repeat(5000)), "1:1", &cause);
}
