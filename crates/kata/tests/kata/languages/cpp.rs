//! What only C++ can get right or wrong.

use rstest::rstest;

use super::Language::Cpp;
use super::assert_verdict;
use crate::sandbox::*;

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

/// A right step on the plane, between any two collections of any cells.
const ADVANCE: &str = "
template <class Next, class Live> Next after(const Live& live, long long rows = 0, long long cols = 0) {
    map<pair<long long, long long>, int> tally;
    for (auto& [row, col] : live) for (int k = 0; k < 9; k++)
        tally[{row + k / 3 - 1LL, col + k % 3 - 1LL}] += k == 4 ? 1 : 2;
    Next next;
    for (auto [cell, count] : tally) {
        auto [row, col] = cell;
        bool is_off = rows > 0 && (row < 0 || row >= rows || col < 0 || col >= cols);
        if (count >= 5 && count <= 7 && !is_off) next.insert(next.end(), {row, col});
    }
    return next;
}
using Pairs = set<pair<long long, long long>>;
";

#[test]
#[ignore = "needs a C++ compiler"]
fn a_parameter_with_a_default_may_be_left_out() {
    let step = "Pairs step(const Pairs& now, bool is_loud = false) { return after<Pairs>(now); }";
    assert_verdict(
        &Cpp.judged("infinite", &(ADVANCE.to_owned() + step)),
        "pass",
        "",
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_ordering_that_is_not_strict_is_named_as_a_cause() {
    let step =
        "struct At { long long r, c; bool operator<(At o) const { return r < o.r || c < o.c; } };
        set<At> step(const set<At>& live) { return after<set<At>>(live); }";
    let verdict = Cpp.judged("infinite", &(ADVANCE.to_owned() + step));
    assert_eq!(verdict["passed"], false);
    assert_says(
        verdict["message"].as_str().unwrap(),
        "each of (0, 1) and (1, 0) before the other",
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_entry_is_chosen_and_32_bits_are_a_full_pass() {
    let sandbox = Sandbox::bare();
    let narrow = "using Cells = set<pair<int, int>>; Cells step(Cells live) { return live; }
        Cells other(Cells live) { return after<Cells>(live); }";
    sandbox.write(
        "mine.cpp",
        ADVANCE.replace("{row, col});", "{int(row), int(col)});") + narrow,
    );
    let report = sandbox.out(&["check", "infinite", "mine.cpp", "--entry", "other"]);
    assert_says(&report, "PASSED (infinite)");
    assert_says(&report, "32 bits");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_glue_joins_a_class_that_is_defined_beside_the_answer() {
    let sandbox = Sandbox::bare();
    sandbox.write(
        "world.h",
        "struct World { set<pair<long long, long long>> cells; void step(); };",
    );
    let definition = "void World::step() { cells = after<Pairs>(cells); }";
    sandbox.write(
        "world.cpp",
        format!("#include \"world.h\"\n{ADVANCE}{definition}"),
    );
    let own = "#include \"world.h\"\n";
    sandbox.write("mine.cpp", own);
    let report = sandbox.run(&["check", "infinite", "mine.cpp"]).exits(1).out;
    let glue = &report[report.find("std::set").unwrap()..=report.rfind('}').unwrap()];
    let glue = glue.replace(
        "throw",
        "World world{live}; while (generations--) world.step(); return world.cells; //",
    );
    sandbox.write("mine.cpp", own.to_owned() + &glue);
    assert_verdict(
        &sandbox.json(&["check", "infinite", "mine.cpp"]),
        "pass",
        "",
    );
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::the_reference("rolling", "", "", "PASSED  ")]
#[case::past_a_row_of_bits("rolling", "min(col + 2, n)", "col + 2", "FAILED: exception")]
#[case::the_whole_library(
    "bit",
    "using",
    "#include <bits/stdc++.h>\nauto w = setw(2);\nusing",
    "PASSED  "
)]
#[case::a_name_of_the_librarys(
    "copy",
    "using namespace std;",
    "#include <bits/stdc++.h>\nusing std::vector, std::min, std::max;\nint next[1];\nstd::deque<int> none;\nint first() { return next[0]; }",
    "PASSED  "
)]
#[case::an_empty_optional(
    "copy",
    "int count = 0;",
    "int count = *optional<int>();",
    "or a container was empty"
)]
#[ignore = "needs Clang 19 and libc++"]
fn libcxx_is_checked_as_closely(
    #[case] rung: &str,
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] words: &str,
) {
    let sandbox = Sandbox::bare();
    sandbox.write("mine.cpp", Cpp.spoilt(rung, right, wrong));
    let mut command = sandbox.command(&["check", rung, "mine.cpp"]);
    command.env("CXX", "clang++-19 -stdlib=libc++");
    let report = Ran::from(command, "").out;
    assert!(report.contains(words), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_sanitizer_that_hangs_is_tried_only_once() {
    // With the sanitizer, this compiler's programs leave a mark and never reach `main`.
    let tools = Sandbox::bare();
    let hang = format!(
        "#ifdef __SANITIZE_ADDRESS__
        #include <stdio.h>
        #include <unistd.h>
        static int hangs = (fclose(fopen({:?}, \"w\")), pause());
        #endif\n",
        tools.path("tried")
    );
    tools.write("hang.h", hang);
    let script = format!(
        "case \"$*\" in *-fsanitize=address*) set -- -include {:?} \"$@\" ;; esac; exec g++ \"$@\"",
        tools.path("hang.h")
    );
    tools.write("compiler", script);
    let check = |text: &str| {
        tools.write("mine.cpp", text);
        let mut command = tools.command(&["check", "bit", "mine.cpp"]);
        command.env("CXX", format!("sh {}", tools.path("compiler").display()));
        command.env("XDG_CACHE_HOME", tools.path("cache"));
        Ran::from(command, "").out
    };

    let report = check(&Cpp.reference("bit"));
    assert!(report.starts_with("PASSED  "), "{report}");
    assert_says(&report, "AddressSanitizer does not run here");
    std::fs::remove_file(tools.path("tried")).unwrap();
    let spare_row =
        |allocation| Cpp.doing(&format!("static void* volatile row; row = {allocation};"));
    assert_says(
        &check(&spare_row("new int[board[0].size()]")),
        "extra-memory",
    );
    assert_says(
        &check(&spare_row("calloc(board[0].size(), 4)")),
        "not fully checked",
    );
    assert!(!tools.path("tried").exists());
}

#[cfg(unix)]
#[rstest]
#[case::it_cannot_be_made("*c++-header*) exit 1")]
#[case::it_fails_to_load_later(
    "*answer.cpp*) [ -e \"$(echo \"$*\" | grep -o '[^ ]*prelude.hpp').gch\" ] && exit 1"
)]
#[ignore = "needs g++"]
fn the_precompiled_header_only_saves_time(#[case] fault: &str) {
    let tools = Sandbox::bare();
    tools.write(
        "compiler",
        format!("case \"$*\" in {fault} ;; esac; exec g++ \"$@\""),
    );
    // This needs C++20, so the standard must not have been lowered.
    tools.write(
        "mine.cpp",
        Cpp.reference("infinite") + "std::span<int> none;",
    );
    let mut command = tools.command(&["check", "infinite", "mine.cpp"]);
    command.env("CXX", format!("sh {}", tools.path("compiler").display()));
    command.env("XDG_CACHE_HOME", tools.path("cache"));
    assert_says(&Ran::from(command, "").exits(0).out, "PASSED (infinite)");
}
