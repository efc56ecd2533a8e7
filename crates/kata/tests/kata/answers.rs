//! Rust answers as people keep them, and what a verdict says as data.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::sandbox::*;

/// `ANSWER` stands for a right one in `impl Solution`, and `STEP` for a call of one.
fn judged(rung: &str, name: &str, text: &str) -> Value {
    let code = include_str!("../../src/languages/rust/specimen.rs");
    let in_place = format!(
        "mod right {{\n{}}}\nright::game_of_life(board);",
        reference("bit")
    );
    let sandbox = Sandbox::bare();
    sandbox.write(
        name,
        text.replace("ANSWER", &format!("Solution {{\n{code}}}"))
            .replace("STEP", &in_place),
    );
    sandbox.json(&["check", rung, name])
}

#[rstest]
#[case::markdown(
    "notes.md",
    "# 289\n```rust\nimpl ANSWER\n```\n```rust\nlet x = 1;\n```\n"
)]
#[case::plain_text("a.txt", "impl ANSWER")]
#[case::no_extension("answer", "impl ANSWER")]
#[case::a_plugin(
    "a.rs",
    "use leetgo::*;\n// @lc code=begin\nimpl ANSWER\n// @lc code=end\nfn main() { run!() }"
)]
#[case::a_module_from_a_web_page("a.rs", "use crate::problems::Solution;\nimpl\u{a0}super::ANSWER")]
fn it_passes_as_it_is_kept(#[case] name: &str, #[case] text: &str) {
    let verdict = judged("copy", name, text);
    assert_eq!(
        [&verdict["passed"], &verdict["complete"]],
        [true, true],
        "{verdict}"
    );
}

#[rstest]
#[case::returns(
    "fn game_of_life(b: &mut Vec<Vec<i32>>) -> bool { true }",
    "Yours returns `bool`"
)]
#[case::takes_self(
    "impl Solution { fn game_of_life(&self, b: &mut Vec<Vec<i32>>) {} }",
    "Yours takes `self`"
)]
#[case::other_cells(
    "fn game_of_life(b: &mut Vec<Vec<u8>>) {}",
    "Yours takes `(b: &mut Vec<Vec<u8>>)`"
)]
#[case::other_case(
    "fn gameOfLife(b: &mut Vec<Vec<i32>>) {}",
    "Yours is called `gameOfLife`"
)]
#[case::leetcodes_crates(
    "use itertools::Itertools;\nimpl ANSWER",
    "LeetCode has `itertools`, but here only `std`"
)]
#[case::a_missing_import(
    "impl Solution { fn game_of_life(_: &mut Vec<Vec<i32>>) { HashSet::<u8>::new(); } }",
    "add `use std::collections::HashSet;`"
)]
#[case::an_old_name_and_a_typo(
    "fn game_of_life(b: &mut Vec<Vec<i32>>) { let gen = 1; b[0][0] = gne; }",
    "cannot find value `gne`"
)]
#[case::a_lint_that_cargo_denies(
    "fn game_of_life(_: &mut Vec<Vec<i32>>) { [0; 3][3]; }",
    "will panic at runtime"
)]
#[case::a_line_in_markdown("fn game_of_life(_: &mut Vec<Vec<i32>>) { oops }", "a.md:4:42")]
fn a_compile_error_says_what_is_wrong(#[case] text: &str, #[case] words: &str) {
    let verdict = judged("copy", "a.md", &format!("Notes\n\n```rust\n{text}\n```"));
    let message = verdict["message"].as_str().unwrap();
    assert_says(message, words);
    let is_valid_rust = message.contains("that the judge can call");
    let name = if is_valid_rust {
        "not-judged"
    } else {
        "compile-error"
    };
    assert!(
        verdict["diagnosis"] == name && !message.contains("__kata"),
        "{message}"
    );
}

#[rstest]
#[case::debug_assertions(
    "debug_assert!(board.len() > 1);",
    "panic",
    "> debug_assert!(board.len() > 1);"
)]
#[cfg_attr(
    target_os = "linux",
    case::a_static(
        "static OLD: std::sync::Mutex<[u8; 1 << 20]> = std::sync::Mutex::new([0; 1 << 20]); OLD.lock().unwrap()[board.len()] = 1;",
        "extra-memory",
        "its statics hold"
    )
)]
fn what_the_compiler_hides_is_still_seen(
    #[case] line: &str,
    #[case] name: &str,
    #[case] words: &str,
) {
    let verdict = judged(
        "bit",
        "a.rs",
        &format!("fn game_of_life(board: &mut Vec<Vec<i32>>) {{\n{line}\nSTEP }}"),
    );
    assert_eq!(verdict["diagnosis"], name);
    assert_says(verdict["message"].as_str().unwrap(), words);
}

#[test]
fn a_failure_as_json() {
    let mut verdict = judged(
        "sentinel",
        "a.rs",
        &reference("sentinel").replace("    finalise(board);", ""),
    );
    verdict["message"].take();
    let expected = json!({
        "rung": "sentinel", "language": "rust", "passed": false, "complete": true, "message": null,
        "diagnosis": "markers-left", "diagnoses": ["markers-left"],
        "board": [[1]], "expected": [[0]], "got": [[2]],
    });
    assert_eq!(verdict, expected);
    let of_a_set = judged(
        "infinite",
        "a.rs",
        &reference("infinite").replace("select(live, tally(live))", "live.clone()"),
    );
    assert_eq!(
        of_a_set["got"],
        json!({ "rows": null, "cols": null, "live": [[0, 0]] })
    );
}

#[test]
fn a_pass_that_was_not_fully_checked_does_not_count() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    let chatty = r#"board.iter().skip(99).for_each(|_| println!("{}", str::from_utf8(&[b'-'; 999]).unwrap())); mark_changes(board);"#;
    sandbox.write(
        "practice/sentinel.rs",
        reference("sentinel").replace("mark_changes(board);", chatty),
    );
    let verdict = sandbox.json(&["check"]);
    assert_eq!(
        [&verdict["passed"], &verdict["complete"]],
        [true, false],
        "{verdict}"
    );
    assert_says(&sandbox.out(&[]), "0 in progress");
}

#[test]
fn the_reference_under_another_name_is_no_unaided_pass() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy"]);
    sandbox.write("practice/copy.rs", "mod reference; pub use reference::*;");
    assert_says(&sandbox.out(&["check"]), "with the solution seen");
}

#[test]
fn a_language_that_is_not_plain_is_asked_for() {
    let sandbox = Sandbox::new();
    let text = reference("sentinel").replace("pub fn game_of_life", "pub fn\ngame_of_life");
    sandbox.write("a.txt", text);
    for command in ["check", "trace", "diff"] {
        assert_says(
            &sandbox.run(&[command, "copy", "a.txt"]).exits(2).err,
            "--lang",
        );
        sandbox.out(&[command, "copy", "a.txt", "--lang", "rust"]);
    }
}

#[test]
fn a_language_chooses_among_attempts() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", "rust"]);
    sandbox.out(&["start", "copy", "--lang", "python"]);
    assert_eq!(
        sandbox.json(&["check", "--lang", "rust"])["language"],
        "rust"
    );
    let refusal = sandbox.run(&["check", "--lang", "java"]).exits(2).err;
    assert_says(&refusal, "start copy --lang java");
}

#[test]
fn markers_pass_on_the_bit_rung_with_a_remark() {
    let verdict = judged(
        "bit",
        "a.rs",
        &(reference("sentinel") + "// Not `cell & 1`."),
    );
    assert_eq!(verdict["passed"], true);
    assert_says(verdict["message"].as_str().unwrap(), "no shift or mask");
}

#[test]
fn a_fixed_number_of_rows_is_fine_on_a_stream() {
    let read_ahead = "pub fn step(mut rows: impl Iterator<Item = std::io::Result<Vec<u8>>>) -> impl Iterator<Item = std::io::Result<Vec<u8>>> {
        right::step(std::iter::from_fn(move || Some(rows.by_ref().take(64).collect::<Vec<_>>()).filter(|lot| !lot.is_empty())).flatten())
    }";
    let verdict = judged(
        "stream",
        "a.rs",
        &format!("mod right {{\n{}}}\n{read_ahead}", reference("stream")),
    );
    assert_eq!(
        [&verdict["passed"], &verdict["complete"]],
        [true, true],
        "{verdict}"
    );
}

fn copy_folder(from: &std::path::Path, to: &std::path::Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

#[test]
#[ignore = "builds a second copy of the rungs"]
fn an_answer_may_replace_the_whole_of_lib_rs() {
    let sandbox = Sandbox::bare();
    copy_folder(&workspace().join("crates"), &sandbox.path("crates"));
    for file in ["Cargo.toml", "Cargo.lock"] {
        std::fs::copy(workspace().join(file), sandbox.path(file)).unwrap();
    }
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo
        .args(["test", "--offline"])
        .current_dir(sandbox.path(""));
    cargo.env("CARGO_TARGET_DIR", sandbox.path("target"));
    let mut rungs = 0;
    for parent in ["crates", "crates/beyond"] {
        for name in sandbox.list(parent) {
            let source = sandbox.path(&format!("{parent}/{name}/src"));
            if std::fs::copy(source.join("reference.rs"), source.join("lib.rs")).is_ok() {
                cargo.args(["-p", &name]);
                rungs += 1;
            }
        }
    }
    let ran = cargo.output().unwrap();
    let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    assert!(ran.status.success() && rungs > 6, "{said}");
    assert_eq!(said.matches("PASSED").count(), rungs, "{said}");
}
