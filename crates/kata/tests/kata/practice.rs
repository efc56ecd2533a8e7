//! The practice folder: nothing in it is lost, and the ladder reflects it.

use std::process::Command;
use std::thread;
use std::time::{Duration, SystemTime};

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::sandbox::*;

/// One line of each kind, as format 1 has them. Every release must read these.
const FORMAT_1: &str = r#"{"version":1,"at":"2026-01-05T09:00:00+01:00","event":"start","rung":"copy"}
{"version":1,"at":"2026-01-05T09:01:00+01:00","event":"fail","rung":"copy","mistake":"overwrites"}
{"version":1,"at":"2026-01-05T09:02:00+01:00","event":"fail","rung":"copy","mistake":null}
{"version":1,"at":"2026-01-05T09:05:00+01:00","event":"pass","rung":"copy","seconds":300,"checks":3,"hints":0,"solution_seen":false,"mistakes":["overwrites"]}
{"version":1,"at":"2026-01-06T00:10:00+01:00","event":"start","rung":"copy"}
{"version":1,"at":"2026-01-06T00:12:05+01:00","event":"pass","rung":"copy","seconds":125,"checks":1,"hints":0,"solution_seen":false,"mistakes":[]}
{"version":1,"at":"2026-01-06T09:00:00+01:00","event":"start","rung":"bit"}
{"version":1,"at":"2026-01-06T09:01:00+01:00","event":"hint","rung":"bit"}
{"version":1,"at":"2026-01-06T09:02:00+01:00","event":"solution","rung":"bit"}
{"version":1,"at":"2026-01-06T09:03:00+01:00","event":"pass","rung":"bit","seconds":180,"checks":1,"hints":1,"solution_seen":true,"mistakes":[]}
{"version":1,"at":"2026-01-06T10:00:00+01:00","event":"quiz","rung":"sentinel","topic":"a cell's marker","right":false}
{"version":1,"at":"2026-01-06T11:00:00+01:00","event":"mock","rung":"copy","passed":true,"seconds":200,"checks":2,"hints":0,"solution_seen":false,"mistakes":["overwrites"]}
"#;

#[test]
fn format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("practice/history.jsonl", FORMAT_1);
    let ran = sandbox.run(&[]).exits(0);
    assert_eq!(ran.err, "");
    for words in [
        "3 2:05 mastered",
        "1 3:00 passed with help",
        "overwrites on copy (2 attempts)",
        "Next: kata start sentinel",
        "1 missed question",
    ] {
        assert_says(&ran.out, words);
    }
    assert_fits_the_page(&ran.out);
}

/// `practice-2.txt` holds a folder that the second release wrote, in two languages.
#[test]
fn a_folder_from_the_second_release_opens_whole() {
    let sandbox = Sandbox::new();
    let files = sandbox.unpack(include_str!("../practice-2.txt"));
    let home = sandbox.run(&[]).exits(0);
    assert_eq!(home.err, "");
    for words in [
        "in Python",
        "1 0:04 in progress",
        "you reached 1 stage and passed 0",
        "8 January",
    ] {
        assert_says(&home.out, words);
    }
    assert_eq!(sandbox.json(&["check", "bit"])["diagnosis"], "not-started");
    let is_generated = |name: &str| name.ends_with(".toml") || name.contains(".targets");
    for (name, text) in files.iter().filter(|(name, _)| !is_generated(name)) {
        let name = name.replace("copy.py", "copy_rung.py");
        assert!(sandbox.read(&name).starts_with(text), "{name}");
    }
}

#[test]
fn two_passes_on_one_day_are_not_mastery() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "practice/history.jsonl",
        FORMAT_1
            .replace("01-06T00", "01-05T23")
            .replace("01-06T11", "01-05T23"),
    );
    assert_says(&sandbox.out(&[]), "3 2:05 passed 2 sentinel");
}

#[rstest]
#[case::torn(br#"{"version":1,"at":"2026-01-07T09:00"#)]
#[case::binary(b"\xff\x00\xfe\n")]
#[case::from_a_later_version(
    b"{\"version\":2,\"at\":\"2026-01-07T09:00:00Z\",\"event\":\"start\",\"rung\":\"bit\"}\n"
)]
fn a_bad_line_costs_only_itself(#[case] line: &[u8]) {
    let sandbox = Sandbox::new();
    let before = [FORMAT_1.as_bytes(), line].concat();
    sandbox.write("practice/history.jsonl", &before);
    sandbox.out(&["start", "sparse"]);
    let ran = sandbox.run(&[]).exits(0);
    assert_says(&ran.err, "skipped 1 line of history.jsonl, from line 13");
    assert_says(&ran.out, "mastered");
    assert_says(&ran.out, "0 in progress");
    assert!(
        std::fs::read(sandbox.path("practice/history.jsonl"))
            .unwrap()
            .starts_with(&before)
    );
}

#[test]
fn starting_again_archives_every_attempt() {
    let sandbox = Sandbox::new();
    for text in ["first", "second"] {
        sandbox.out(&["start", "bit"]);
        sandbox.write("practice/bit.rs", text);
    }
    assert_says(
        &sandbox.out(&["start", "bit"]),
        "Your last attempt is kept in",
    );
    let archive = sandbox.list("practice/archive");
    let kept: Vec<_> = archive
        .iter()
        .map(|name| sandbox.read(&format!("practice/archive/{name}")))
        .collect();
    assert_eq!(kept, ["first", "second"]);
    assert_says(&sandbox.read("practice/bit.rs"), "todo!()");
}

#[test]
fn several_terminals_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    let rungs = [
        "copy",
        "sentinel",
        "bit",
        "wraparound",
        "sparse",
        "infinite",
    ];
    thread::scope(|scope| {
        for rung in rungs {
            let sandbox = &sandbox;
            scope.spawn(move || {
                ["start", "hint", "hint"].map(|command| sandbox.out(&[command, rung]))
            });
        }
    });
    assert_eq!(sandbox.read("practice/history.jsonl").lines().count(), 18);
    assert_eq!(
        sandbox
            .read("practice/Cargo.toml")
            .matches("[[example]]")
            .count(),
        6
    );
    assert_eq!(sandbox.run(&[]).err, "");
}

#[test]
fn hints_come_one_at_a_time_and_start_again_with_the_attempt() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sparse"]);
    for number in 1..=3 {
        assert!(
            sandbox
                .out(&["hint"])
                .starts_with(&format!("Hint {number} of 3"))
        );
    }
    assert_says(&sandbox.out(&["hint"]), "kata solution sparse");
    sandbox.out(&["start", "sparse"]);
    assert_says(&sandbox.out(&["hint"]), "Hint 1 of 3");
}

#[test]
fn a_hint_speaks_to_a_failure_under_cargo_test() {
    let sandbox = Sandbox::new();
    sandbox.write("crates/sentinel/src/lib.rs", misses_dying());
    assert_says(&sandbox.out(&["hint"]), "(misses-dying)");
    sandbox.write("crates/sentinel/src/lib.rs", reference("sentinel"));
    assert_says(&sandbox.out(&["hint"]), "You have passed sentinel");
}

#[test]
fn a_mistake_made_once_is_not_a_common_one() {
    let sandbox = Sandbox::new();
    let without_the_mock = FORMAT_1.trim_end().rsplit_once('\n').unwrap().0;
    sandbox.write("practice/history.jsonl", without_the_mock);
    assert!(!sandbox.out(&[]).contains("commonest"));
}

#[test]
fn an_attempt_is_recorded_once_with_its_mistakes() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    sandbox.out(&["hint"]);
    sandbox.write("practice/sentinel.rs", misses_dying());
    sandbox.run(&["check"]).exits(1);
    assert_says(&sandbox.out(&[]), "Next: kata check sentinel");
    sandbox.write("practice/sentinel.rs", reference("sentinel"));
    sandbox.out(&["check"]);
    sandbox.out(&["check"]);
    let history = sandbox.read("practice/history.jsonl");
    assert_eq!(history.matches(r#""event":"pass""#).count(), 1);
    assert_says(
        &history,
        r#""checks":2,"hints":1,"solution_seen":false,"mistakes":["misses-dying"]"#,
    );

    // What passed is what is compared, whatever has happened to the file since.
    sandbox.out(&["start", "sentinel"]);
    let rows = &sandbox.json(&["compare", "example1"])["rows"];
    assert_eq!(
        (&rows[2]["rung"], &rows[2]["yours"], &rows[2]["population"]),
        (&"sentinel".into(), &true.into(), &5.into())
    );
}

#[test]
fn it_is_a_cargo_project_in_which_attempts_break_alone() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy"]);
    sandbox.out(&["start", "stream"]);
    sandbox.write("practice/copy.rs", "not Rust");
    let cargo_check = |name| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args([
                "check",
                "--offline",
                "--target-dir",
                "target",
                "--example",
                name,
            ])
            .current_dir(sandbox.path("practice"));
        Ran::from(cargo, "").status == 0
    };
    assert_eq!(["copy", "stream"].map(cargo_check), [false, true]);
}

#[test]
fn it_is_found_from_below_and_made_at_the_clones_root() {
    let sandbox = Sandbox::new();
    let from = |folder, args| {
        let mut command = sandbox.command(args);
        command
            .current_dir(sandbox.path(folder))
            .env("CARGO_PKG_NAME", "kata");
        Ran::from(command, "").exits(0).out
    };
    assert_says(
        &from("crates/kata", &["start", "bit"]),
        "Then: cargo kata check",
    );
    assert_says(&from("practice/.cargo", &[]), "Next: cargo kata check bit");
}

#[test]
fn someone_elses_practice_folder_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("practice/scales.txt", "C major");
    assert_says(
        &sandbox.run(&["start", "bit"]).exits(2).err,
        "already holds other files",
    );
    assert_eq!(sandbox.list("practice"), ["scales.txt"]);
}

#[test]
fn the_current_attempt_follows_the_last_save() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "bit"]);
    sandbox.out(&["start", "sparse"]);
    assert_says(&sandbox.out(&["hint"]), "You cannot visit every cell");
    let saved = std::fs::File::options()
        .append(true)
        .open(sandbox.path("practice/bit.rs"))
        .unwrap();
    saved
        .set_modified(SystemTime::now() + Duration::from_secs(60))
        .unwrap();
    assert_says(&sandbox.out(&["hint"]), "How many bits");
    saved
        .set_modified(SystemTime::now() + Duration::from_secs(86_400))
        .unwrap();
    assert_says(&sandbox.out(&["hint"]), "Count the other way round");
}

#[cfg(unix)]
#[test]
fn starting_never_writes_through_a_link() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy"]);
    sandbox.write("elsewhere.rs", "mine");
    std::os::unix::fs::symlink(
        sandbox.path("elsewhere.rs"),
        sandbox.path("practice/bit.rs"),
    )
    .unwrap();
    assert_says(&sandbox.out(&["start", "bit"]), "Your last attempt is kept");
    assert_eq!(sandbox.read("elsewhere.rs"), "mine");
    assert_says(&sandbox.read("practice/bit.rs"), "todo!()");
}

#[test]
fn attempts_in_different_languages_live_side_by_side() {
    let sandbox = Sandbox::new();
    sandbox.write("practice/history.jsonl", FORMAT_1);
    sandbox.write("practice/copy.rs", "mine");
    sandbox.out(&["start", "copy", "--lang", "python"]);
    assert_says(&sandbox.out(&["start", "bit"]), "bit.py");
    assert_says(&sandbox.out(&["start", "parallel"]), "parallel.rs");
    assert_eq!(sandbox.read("practice/copy.rs"), "mine");
    assert_says(&sandbox.out(&["solution", "bit"]), "def gameOfLife");
    let home = sandbox.out(&[]);
    assert!(
        home.contains("in Python") && !home.contains("mastered"),
        "{home}"
    );
    sandbox.out(&["start", "sparse", "--lang", "rust"]);
    assert_says(&sandbox.out(&[]), "3 2:05 mastered");
}
