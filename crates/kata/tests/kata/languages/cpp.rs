//! What only C++ can get right or wrong.

use rstest::rstest;

use super::Language::Cpp;
use super::assert_verdict;

/// An answer that changes nothing.
const IDLE: &str = "class Solution {\nvoid gameOfLife(vector<vector<int>>& board) {}\n};\n";

#[rstest]
#[case::an_old_attempt("RIGHT#if 0\nIDLE#endif\n", "pass", "O(1)")]
#[case::three_attempts("IDLEIDLERIGHT", "pass", "3 answers, and the last")]
#[case::a_name_from_a_macro(
    "#define solve gameOfLife\nRIGHTvoid solve(vector<vector<int>>& board) {}",
    "unchanged",
    "2 answers, and the last"
)]
#[case::a_main_with_no_return("RIGHTint main() { exit(1); }", "pass", "`main` was not run")]
#[case::a_name_of_the_librarys("RIGHTint y1 = 0;", "pass", "O(1)")]
#[case::cpp_23(
    "RIGHTconst auto none = 0uz;\nbool b = string().contains('x');",
    "pass",
    "O(1)"
)]
#[case::faster_streams("RIGHTbool fast = ios::sync_with_stdio(false);", "pass", "O(1)")]
#[case::a_global_vector("RIGHTvector<int> old(1000 * 1000);", "extra-memory", "reserves")]
#[case::a_global_that_fails("RIGHTint x = vector<int>(1)[1];", "exception", "index 1 is outside")]
#[ignore = "needs a C++ compiler"]
fn the_file_is_read_as_the_compiler_reads_it(
    #[case] text: &str,
    #[case] name: &str,
    #[case] words: &str,
) {
    let text = text.replace("IDLE", IDLE);
    let text = text.replace("RIGHT", &Cpp.reference("bit"));
    assert_verdict(&Cpp.judged("bit", &text), name, words);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a C++ compiler"]
fn a_copy_is_shown_with_its_line() {
    let verdict = Cpp.judged("bit", &Cpp.reference("copy"));
    assert_verdict(&verdict, "extra-memory", "const auto old = board;");
}
