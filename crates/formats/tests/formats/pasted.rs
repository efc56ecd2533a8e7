//! Boards as candidates paste and type them.

use formats::Format::{self, Grid, Leetcode, Pairs, Picture};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::{EXAMPLE, infinite, matrix, read, read_as, read_file};

#[rstest]
#[case("leetcode.txt", Leetcode)]
#[case("leetcode-example.txt", Leetcode)]
#[case("python.txt", Leetcode)]
#[case("java.txt", Leetcode)]
#[case("rust.txt", Leetcode)]
#[case("numpy.txt", Leetcode)]
#[case("digits.txt", Grid)]
#[case("spreadsheet.csv", Grid)]
#[case("powershell.txt", Grid)]
#[case("picture.txt", Picture)]
fn each_file_holds_the_example(#[case] name: &str, #[case] format: Format) {
    let document = read_file(name).unwrap();
    assert_eq!((document.format, document.board), (format, matrix(EXAMPLE)));
}

#[rstest]
#[case::json_object(r#"{"board": [[0, 1], [1, 1]], "steps": 2}"#)]
#[case::json_indented("[\n  [\n    0,\n    1\n  ],\n  [\n    1,\n    1\n  ]\n]")]
#[case::c_array("int board[2][2] = {{0, 1}, {1, 1}};")]
#[case::java_rows("new int[][]{new int[]{0, 1}, new int[]{1, 1}}")]
#[case::rust_type("let board: [[u8; 2]; 2] = [[0u8, 1], [1, 1]];")]
#[case::named_x("x = [[0, 1], [1, 1]]")]
#[case::numpy_repr("array([[0, 1],\n       [1, 1]], dtype=int8)")]
#[case::numpy_booleans("[[False  True]\n [ True  True]]")]
#[case::strings(r#"[["0","1"],["1","1"]]"#)]
#[case::python_prompt(">>> b = [[0, 1],\n...      [1, 1]]")]
#[case::remarks("[ # top\n[0, 1], // not [1, 0]\n/* nor\n[0, 0] */ [1, 1]]")]
#[case::in_line_comments("// Input: board = [[0,1],\n//  [1,1]]\n// Output: [[1,1],[1,1]]")]
#[case::in_hash_comments("# board = [\n#   [0, 1],\n#   [1, 1],\n# ]")]
#[case::in_a_block_comment("/**\n * Example 1:\n *\n * Input: [[0,1],\n * [1,1]]\n */")]
#[case::markdown("**Input:** `[[0,1],[1,1]]`\n**Output:** `[[1,1],[1,1]]`")]
#[case::web_spaces("[[0,\u{a0}1],\u{200b}[1,\u{a0}1]]")]
#[case::full_width("输入：board = [[0，1]，[1，1]]")]
#[case::empty_quoted_row("0E+00,1E+00\n1,1\n\"\",\"\"")]
#[case::typed_digits("01/11")]
#[case::typed_and_spaced("0 1 / 1 1")]
#[case::tabs("0\t1\n1\t1")]
#[case::quoted_csv("\"a\",\"b\"\n\"0\",\"1\"\n\"1\",\"1\"")]
#[case::savetxt("0.000000e+00 1.000000e+00\n1.000000e+00 1.000000e+00")]
#[case::printed_rows("[0, 1]\n[1, 1]")]
#[case::table("| a | b |\n|---|---|\n| 0 | 1 |\n| 1 | 1 |")]
#[case::dated_title("Board 1\n2024-01-05\n\n  01\n\n  11\n")]
#[case::digits_with_remarks("####\n# 1 0\n####\n0 1 # on/off\n// 0/0\n1 1 // last")]
#[case::digits_with_an_answer("Input:\n0 1\n1 1\nOutput:\n1 1\n1 1")]
#[case::digits_in_comments("// 0 1\n// 1 1")]
#[case::fenced("```text\n01\n11\n```")]
#[case::typed_picture(".#/##")]
#[case::spaced_picture(". O\nO O")]
#[case::titled_picture("# A corner\n.*\n**")]
#[case::picture_in_comments("// .X\n// XX")]
fn every_spelling_gives_the_same_matrix(#[case] text: &str) {
    assert_eq!(read(text).unwrap().board, matrix(".# / ##"));
}

#[rstest]
#[case::one_cell("1", "#")]
#[case::one_list("[0,1,0]", ".#.")]
#[case::two_columns("0 1\n1 0\n0 0", ".# / #. / ..")]
#[case::solid_top("###\n#..", "### / #..")]
#[case::solid_below_a_title("Block\n##\n##", "## / ##")]
#[case::solid("##\n##", "## / ##")]
fn doubtful_shapes_are_matrices(#[case] text: &str, #[case] picture: &str) {
    assert_eq!(read(text).unwrap().board, matrix(picture));
}

#[rstest]
#[case::lines("(0, 1)\n(5, -2)\n")]
#[case::typed("(5,-2) (0,1) (0,1)")]
#[case::python("live = {(0, 1), (5, -2)}")]
#[case::rust("let live = HashSet::from([\n    (0, 1), // first\n    (5, -2),\n]);")]
#[case::typeset_minus("(0, 1), (5, \u{2212}2)")]
fn pairs_are_row_then_column(#[case] text: &str) {
    let document = read(text).unwrap();
    assert_eq!(document.format, Pairs);
    assert_eq!(document.board, infinite(&[(0, 1), (5, -2)]));
    assert_eq!(document, read_file("pairs.txt").unwrap());
}

#[rstest]
#[case("[[0,1],[1,1]]", Pairs, &[(0, 1), (1, 1)])]
#[case("0 1\n1 1", Pairs, &[(0, 1), (1, 1)])]
#[case("0 1\n1 1", Format::Life106, &[(1, 0), (1, 1)])]
#[case(".O\n\nO", Format::Cells, &[(0, 1), (2, 0)])]
#[case("ob2o", Format::Rle, &[(0, 0), (0, 2), (0, 3)])]
fn a_format_can_be_asked_for(
    #[case] text: &str,
    #[case] format: Format,
    #[case] live: &[(i64, i64)],
) {
    assert_eq!(read_as(text, format).unwrap().board, infinite(live));
}
