//! One record, wherever the work was done, and the one next step that follows.

use chrono::Local;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::plan::{on_one_day, pass, plan, with_history};
use crate::sandbox::*;

/// The lines of a mock, each stage of which is its rung, whether it passed, and its checks.
fn mock(at: &str, stages: &[(&str, bool, usize)]) -> Vec<Value> {
    let line = |&(rung, passed, checks): &(&str, bool, usize)| {
        let mut line = pass(rung, at, 20, 0);
        for (field, value) in [
            ("event", json!("mock")),
            ("passed", json!(passed)),
            ("checks", json!(checks)),
            ("mock", json!(at)),
            ("stages", json!(4)),
        ] {
            line[field] = value;
        }
        line
    };
    stages.iter().map(line).collect()
}

fn next(page: &str) -> &str {
    page.lines()
        .find(|line| line.starts_with("Next: "))
        .unwrap_or_else(|| panic!("{page}"))
}

const MONDAY: &str = "2026-01-05T09:00:00Z";
const TUESDAY: &str = "2026-01-06T09:00:00Z";

#[rstest]
#[case::in_place([("copy", true, 1), ("sentinel", true, 1)])]
#[case::already_in_place([("copy", true, 1), ("sentinel", true, 0)])]
#[case::with_edges_that_wrap([("wraparound", true, 1), ("wraparound", true, 1)])]
fn a_stage_of_a_mock_is_a_pass(#[case] stages: [(&str, bool, usize); 2]) {
    let mut lines = [MONDAY, TUESDAY].map(|at| mock(at, &stages)).concat();
    assert_says(
        &with_history(&lines).out(&[]),
        "No second board 2 0:20 mastered",
    );
    lines
        .iter_mut()
        .filter(|line| line["checks"] == 1)
        .for_each(|line| line["hints"] = 1.into());
    assert_says(
        &with_history(&lines).out(&[]),
        "No second board 2 0:20 passed with help",
    );
}

#[test]
fn a_mock_that_was_quit_at_once_counts_for_nothing() {
    let [quit, none] = on_one_day(|today| {
        let lines = mock(&Local::now().to_rfc3339(), &[("wraparound", false, 0)]);
        [&lines[..], &[]].map(|lines| plan(&with_history(lines), today, 7))
    });
    assert_eq!(quit, none);
}

#[test]
fn what_failed_last_and_is_asked_most_comes_first_in_every_place() {
    let earlier = mock(MONDAY, &[("wraparound", false, 1), ("wraparound", true, 1)]);
    let stages = [
        ("copy", false, 1),
        ("sentinel", true, 1),
        ("sparse", false, 0),
        ("infinite", false, 1),
    ];
    let pages = on_one_day(|today| {
        let sandbox = with_history(&[earlier.clone(), mock(TUESDAY, &stages)].concat());
        sandbox.write("mine.rs", reference("copy"));
        let debrief = sandbox.pipe("q\n", &["mock", "--seed", "1"]).out;
        [
            plan(&sandbox, today, 7),
            sandbox.out(&[]),
            sandbox.out(&["check", "copy", "mine.rs"]),
            debrief,
        ]
    });
    for page in &pages {
        assert_eq!(
            next(page),
            "Next: kata start sparse  (a weak spot from a mock)"
        );
    }
    assert_says(&pages[1], "Today: learn sparse, infinite, wraparound");
    assert_says(&pages[1], "0 vouched for");
    assert!(!pages[0].contains("copy"), "{}", pages[0]);
}

#[test]
fn an_answer_that_only_cargo_test_has_seen_is_offered_a_check() {
    let sandbox = Sandbox::new();
    sandbox.write("crates/sentinel/src/lib.rs", reference("sentinel"));
    assert_says(
        &sandbox.out(&[]),
        "Next: kata check sentinel (put your own answer on the record)",
    );
    assert!(!sandbox.path("practice").exists());
    assert_says(&sandbox.out(&["diff", "sentinel"]), "is the same");
    assert_says(&sandbox.out(&["check", "sentinel"]), "1 check, unaided");
    assert_says(&sandbox.out(&[]), "Next: kata start sparse");
}

#[test]
fn looking_says_what_it_costs_and_spares_what_was_written_before() {
    let sandbox = Sandbox::new();
    for rung in ["sentinel", "bit"] {
        sandbox.out(&["start", rung]);
    }
    sandbox.write("practice/sentinel.rs", reference("sentinel"));
    let note = |args| sandbox.run(args).exits(0).err;
    assert_eq!(
        note(&["diff", "sentinel", "bit"]),
        "note: new work on sentinel or bit is aided, for this attempt and an hour\n"
    );
    assert_says(&note(&["solution", "bit"]), "new work on bit is aided");
    assert_eq!(note(&["solution", "packed"]), "");
    sandbox.write("practice/sentinel.rs", reference("sentinel") + "// Done.\n");
    sandbox.write("practice/bit.rs", reference("bit"));
    assert_says(&sandbox.out(&["check", "sentinel"]), "1 check, unaided");
    assert_says(&sandbox.out(&["check", "bit"]), "with the solution seen");
}

#[test]
fn the_interviews_language_holds_whatever_is_practised() {
    let sandbox = with_history(&[pass("sentinel", MONDAY, 60, 0), pass("bit", MONDAY, 60, 0)]);
    let day = (Local::now().date_naive() + chrono::Days::new(7)).to_string();
    let page = sandbox.out(&["plan", &day, "--lang", "python", "--skip", "wraparound,bit"]);
    assert_says(
        &page,
        "The interview is in Python, without wraparound or bit.",
    );
    assert_eq!(page.matches("wraparound").count(), 1, "{page}");
    assert_says(&page, "pitch sentinel, large");
    assert_eq!(sandbox.read("practice/interview.txt"), day + "\n");

    sandbox.out(&["start", "copy", "--lang", "rust"]);
    let home = sandbox.out(&[]);
    for words in [
        "in Python",
        "0 skipped",
        "In Rust you have passed sentinel and bit.",
        "Next: kata start copy",
    ] {
        assert_says(&home, words);
    }
    assert_says(&sandbox.out(&["start", "copy"]), "copy_rung.py");
    assert_says(&sandbox.out(&[]), "Next: kata check copy --lang python");
    assert_says(
        &sandbox.out(&["plan", "--skip", "none"]),
        "The interview is in Python. ",
    );
    assert_says(
        &sandbox.run(&["plan", "--skip", "nothing"]).exits(2).err,
        "give a rung, such as copy",
    );
    sandbox.write("practice/choices.toml", "language = \"cobol\"");
    assert_says(
        &sandbox.run(&[]).exits(0).err,
        "choices.toml: `language` must be rust, python",
    );
    let notes = sandbox.run(&["mock"]).exits(0).err;
    assert_eq!(notes.matches("choices.toml").count(), 1, "{notes}");
}

/// `practice-4.txt` holds a folder that the fourth release wrote, with Python's `copy.py`.
#[test]
fn a_copy_py_is_carried_over_whole() {
    let sandbox = Sandbox::new();
    let files = sandbox.unpack(include_str!("../practice-4.txt"));
    assert_says(&sandbox.out(&[]), "Python");
    for (name, text) in &files {
        assert_eq!(
            sandbox.read(&name.replace("copy.py", "copy_rung.py")),
            *text
        );
    }
    assert_eq!(sandbox.list("practice/passed"), ["copy_rung.py"]);
    assert!(!sandbox.path("practice/copy.py").exists());

    // An editor that still had the old name open saves it again.
    sandbox.write("practice/copy.py", "# later work");
    sandbox.out(&[]);
    assert_eq!(sandbox.read("practice/copy_rung.py"), "# later work");
    let archived = format!("practice/archive/{}", sandbox.list("practice/archive")[0]);
    assert_eq!(sandbox.read(&archived), files[1].1);
}

#[test]
#[ignore = "needs Python"]
fn no_attempt_hides_one_of_pythons_own_modules() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "copy", "--lang", "python"]);
    sandbox.write("practice/sentinel.py", "import copy\ncopy.deepcopy([[1]])");
    let mut python = std::process::Command::new("python3");
    python.arg(sandbox.path("practice/sentinel.py"));
    Ran::from(python, "").exits(0);
}

/// `practice-3.txt` holds a folder that the third release wrote, with two mocks.
#[test]
fn a_folder_from_the_third_release_opens_whole() {
    let sandbox = Sandbox::new();
    let files = sandbox.unpack(include_str!("../practice-3.txt"));
    let home = sandbox.run(&[]).exits(0);
    assert_eq!(home.err, "");
    for words in [
        "No second board 1 0:0",
        "in progress",
        "Mocks: 2.",
        "8 January",
        "missed question",
    ] {
        assert_says(&home.out, words);
    }
    assert_eq!(
        next(&home.out),
        "Next: kata start sparse  (a weak spot from a mock)"
    );
    sandbox.out(&["plan", "--lang", "rust", "--skip", "bit"]);
    for (name, text) in &files {
        assert_eq!(sandbox.read(name), *text, "{name}");
    }
}

#[test]
fn crossed_sizes_are_a_mistake_only_where_the_question_gave_their_order() {
    let sandbox = Sandbox::new();
    let crossed =
        reference("sparse").replacen("tally(live, rows, cols)", "tally(live, cols, rows)", 1);
    let verdict = |args: &[&str]| {
        sandbox.write("practice/sparse.rs", &crossed);
        let verdict = sandbox.json(args);
        let message = verdict["message"].as_str().unwrap();
        assert_says(message, "swap the two sizes in `step(live: &HashSet<Cell>,");
        verdict["diagnosis"].clone()
    };
    for start in [&["start", "sparse"][..], &["start", "sparse", "--blank"]] {
        sandbox.out(start);
        assert_says(&sandbox.read("practice/sparse.rs"), "in that order");
        assert_eq!(verdict(&["check"]), "square-only");
    }
    assert_eq!(
        verdict(&["check", "sparse", "practice/sparse.rs"]),
        "not-judged"
    );

    // An earlier release's blank page gave no order.
    let history = sandbox.read("practice/history.jsonl");
    let blank = history.replace(r#""event":"start","#, r#""event":"start","blank":true,"#);
    sandbox.write("practice/history.jsonl", blank);
    assert_eq!(verdict(&["check"]), "not-judged");
}

#[rstest]
#[case("rung", "Sentinel")]
#[case("language", "Python")]
fn a_line_with_a_name_that_is_not_known_is_skipped_with_a_note(
    #[case] field: &str,
    #[case] name: &str,
) {
    let mut lines = [MONDAY, TUESDAY].map(|at| pass("sentinel", at, 60, 0));
    lines[1][field] = name.into();
    let home = with_history(&lines).run(&[]).exits(0);
    assert_says(&home.err, "skipped 1 line of history.jsonl, from line 2");
    assert_says(&home.out, "No second board 1 1:00 passed");
}
