//! The practice folder as a Cargo project, old and new, and answers in a crate.

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::sandbox::*;

fn cargo(sandbox: &Sandbox, folder: &str, args: &[&str]) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(args)
        .arg("--offline")
        .env("CARGO_TARGET_DIR", sandbox.path("target"))
        .current_dir(sandbox.path(folder));
    Ran::from(cargo, "")
}

#[test]
fn cargo_builds_it_at_all_times_and_runs_the_learners_tests() {
    let sandbox = Sandbox::new();
    sandbox.out(&["hint", "copy"]);
    cargo(&sandbox, "practice", &["check"]).exits(0);
    for rung in ["copy", "bit", "sparse"] {
        sandbox.out(&["start", rung]);
    }
    let pasted = "impl Solution { pub fn game_of_life(_: &mut Vec<Vec<i32>>) {} }\n#[test] fn mine() { panic!() }";
    sandbox.write("practice/copy.rs", pasted);
    sandbox.write(
        "practice/bit.rs",
        format!("//! Notes.\nuse crate::problems::Solution;\n{pasted}"),
    );
    std::fs::remove_file(sandbox.path("practice/sparse.rs")).unwrap();
    let ran = cargo(&sandbox, "practice", &["test", "--no-fail-fast"]);
    assert_eq!(
        ran.out.matches("test mine ... FAILED").count(),
        2,
        "{}",
        ran.err
    );
    assert_says(
        &sandbox.run(&["check", "copy"]).out,
        "Your own #[test]s were not run",
    );
}

/// `practice-1.txt` holds a folder that was written by the first release, with every kind of event.
#[test]
fn a_folder_from_the_first_release_opens_whole() {
    let sandbox = Sandbox::new();
    let files = sandbox.unpack(include_str!("../practice-1.txt"));
    for kind in ["start", "hint", "solution", "fail", "pass", "quiz", "mock"] {
        assert_says(
            &sandbox.read("practice/history.jsonl"),
            &format!(r#""event":"{kind}""#),
        );
    }
    let home = sandbox.run(&[]).exits(0);
    assert_eq!(home.err, "");
    for words in [
        "in Rust",
        "passed with help",
        "in progress",
        "Mocks: 1.",
        "1 missed question",
    ] {
        assert_says(&home.out, words);
    }
    assert_eq!(
        sandbox.json(&["compare", "example1"])["rows"][1]["yours"],
        true
    );
    assert_eq!(sandbox.json(&["check", "bit"])["diagnosis"], "not-started");
    cargo(&sandbox, "practice", &["check", "--examples"]).exits(0);
    for (name, text) in files.iter().filter(|(name, _)| !name.ends_with(".toml")) {
        assert!(sandbox.read(name).starts_with(text), "{name}");
    }
}

#[rstest::rstest]
#[case(
    "pub use reference::finalise; pub fn game_of_life(_: &mut [Vec<i32>]) {}",
    true
)]
#[case(
    "pub use reference::*; pub fn game_of_life(_: &mut [Vec<i32>]) {}",
    true
)]
#[case("pub use reference::{finalise, game_of_life};", false)]
#[case("pub use reference::*;", false)]
fn an_answer_in_its_crate_may_export_more(#[case] code: &str, #[case] is_own: bool) {
    let sandbox = Sandbox::new();
    sandbox.write(
        "crates/sentinel/src/lib.rs",
        format!("pub mod reference; {code}"),
    );
    let ran = sandbox.run(&["check", "sentinel"]);
    let words = if is_own {
        "FAILED: unchanged"
    } else {
        "there is no attempt"
    };
    assert_says(&(ran.out + &ran.err), words);
}

#[test]
fn an_answer_in_its_crate_is_found_and_counts() {
    let sandbox = Sandbox::new();
    let lib = std::fs::read_to_string(workspace().join("crates/sentinel/src/lib.rs")).unwrap();
    sandbox.write("crates/sentinel/src/lib.rs", &lib);
    assert_says(
        &sandbox.run(&["check"]).exits(2).err,
        "there is no attempt yet",
    );
    let own = |code: String| {
        lib.replace(
            "pub use reference::game_of_life;",
            &code.replace("//!", "//"),
        )
    };
    sandbox.write("crates/sentinel/src/lib.rs", own(misses_dying()));
    assert_says(&sandbox.run(&["trace"]).exits(1).out, "1 wrong cell");
    sandbox.write("crates/sentinel/src/lib.rs", own(reference("sentinel")));
    assert_eq!(
        sandbox.json(&["compare", "example1"])["rows"][2]["yours"],
        true
    );
    assert_says(&sandbox.out(&["check"]), "1 check, unaided");
    assert_says(&sandbox.out(&[]), "No second board 1 passed");
    assert_says(&sandbox.out(&["diff", "sentinel"]), "- pub mod reference;");
}

/// A practice folder in a stand-in for the clone, which has the real alias.
fn clone_with_an_attempt() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy"]);
    let settings = std::fs::read_to_string(workspace().join(".cargo/config.toml")).unwrap();
    sandbox.write(".cargo/config.toml", settings);
    sandbox.write(
        "Cargo.toml",
        "[package]\nname = \"kata\"\nedition = \"2024\"\n",
    );
    sandbox.write(
        "src/main.rs",
        r#"fn main() { println!("{:?}", std::env::args().nth(1)) }"#,
    );
    sandbox
}

#[test]
fn cargo_kata_works_quietly_from_any_folder() {
    let sandbox = clone_with_an_attempt();
    sandbox.write("practice/mock/a day/notes", "");
    for folder in ["", "practice", "practice/mock/a day"] {
        let ran = cargo(&sandbox, folder, &["kata", "check"]).exits(0);
        assert_says(&ran.out, r#"Some("check")"#);
        assert!(!ran.err.contains("Running"), "{}", ran.err);
    }
}

#[test]
fn saving_an_attempt_does_not_relink_the_forwarder() {
    let sandbox = clone_with_an_attempt();
    let forwarder = format!(
        "target/debug/kata-forwarder{}",
        std::env::consts::EXE_SUFFIX
    );
    let linked_at = || {
        cargo(&sandbox, "practice", &["kata", "check"]).exits(0);
        let metadata = sandbox.path(&forwarder).metadata().unwrap();
        metadata.modified().unwrap()
    };
    let first = linked_at();
    sandbox.write("practice/copy.rs", misses_dying());
    assert_eq!(linked_at(), first);
}
