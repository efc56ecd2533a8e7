//! A mock as a process. `src/rehearsal/tests` holds the conversations.

use rstest::rstest;

use crate::sandbox::*;

#[test]
fn the_real_clock_ends_a_mock() {
    let sandbox = Sandbox::new();
    // Nothing is typed and the input stays open, so only the clock can end it.
    let command = sandbox.command(&["mock", "--minutes", "0.002", "--seed", "1"]);
    assert_says(&Conversation::start(command).rest(), "Time is up");
    let refused = sandbox.run(&["mock", "--stages", "copy,packed"]).exits(2);
    assert_says(&refused.err, "for reading");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_mock_with_its_report() {
    let sandbox = Sandbox::new();
    let mut kata = Conversation::start(sandbox.command(&["mock", "--coached", "--seed", "1"]));
    kata.until("Write your answer in ");
    sandbox.write(kata.until("\n").trim(), reference("copy"));
    kata.until("(in big O)");
    kata.type_line("skip\nskip");
    kata.until("(quit).");
    kata.signal("INT");
    assert_says(&kata.rest(), "in-place unfinished");
    assert_says(
        &sandbox.read("practice/history.jsonl"),
        r#""rung":"sentinel","event":"mock","passed":false"#,
    );
    assert_says(&sandbox.out(&[]), "you reached 2 stages and passed 1");
}

/// Each has a program whose body is `BODY`, a check that `CHECK` is true, and an endless loop.
#[rstest]
#[case::rust(
    "rust",
    "fn main() { println!(\"began\"); BODY }",
    "assert!(CHECK);",
    "loop {}"
)]
#[case::rust_tests(
    "rust",
    "#[test] fn mine() { println!(\"began\"); BODY }",
    "assert!(CHECK);",
    "loop {}"
)]
#[ignore = "needs Python"]
#[case::python(
    "python",
    "print('began')\nif __name__ == '__main__':\n    BODY",
    "assert CHECK",
    "while True: pass"
)]
#[ignore = "needs a JDK"]
#[case::java(
    "java",
    "class Main { public static void main(String[] args) { System.out.println(\"began\"); BODY } }",
    "assert CHECK;",
    "while (true) {}"
)]
#[ignore = "needs a C++ compiler"]
#[case::cpp(
    "cpp",
    "#include <cassert>\n#include <cstdio>\nint main() { puts(\"began\"); BODY }",
    "assert(CHECK);",
    "for (volatile int i = 0;; i = 1) {}"
)]
fn run_main_runs_the_learners_own_tests(
    #[case] language: &str,
    #[case] program: &str,
    #[case] check: &str,
    #[case] for_ever: &str,
) {
    let sandbox = Sandbox::new();
    let args = [
        "mock", "--stages", "copy", "--seed", "1", "--lang", language,
    ];
    let mut kata = Conversation::start(sandbox.command(&args));
    kata.until("Write your answer in ");
    let path = kata.until("\n").trim().to_owned();
    let starter = sandbox.read(&path);
    kata.until("(quit).");
    let mut run_main = |body: Option<&str>| {
        if let Some(body) = body {
            sandbox.write(&path, starter.clone() + &program.replace("BODY", body));
            kata.until("(quit).");
        }
        kata.type_line("run main");
        kata.until("(quit).")
    };
    assert_says(
        &run_main(None),
        if language == "python" {
            "No test was run"
        } else {
            "There is no `main`"
        },
    );
    for (body, ending) in [
        (&*check.replace("CHECK", "1 + 1 == 2"), "It ran to its end."),
        (
            &check.replace("CHECK", "1 + 1 == 3"),
            "It ended with a failure.",
        ),
    ] {
        let shown = run_main(Some(body));
        assert_says(&shown, "began");
        assert_says(&shown, ending);
    }
    let broken = run_main(Some("1 +"));
    assert!(
        broken.contains("compile") || broken.contains("SyntaxError"),
        "{broken}"
    );
    // The limit is the same for all, and takes seconds to reach.
    if language != "rust" {
        assert_says(&run_main(Some(for_ever)), "It was stopped");
    }
}

/// A mock that has just been told to run `program`, which follows the starter.
fn running_main(sandbox: &Sandbox, language: &str, program: &str) -> Conversation {
    let args = [
        "mock", "--stages", "copy", "--seed", "1", "--lang", language,
    ];
    let mut kata = Conversation::start(sandbox.command(&args));
    kata.until("Write your answer in ");
    let path = kata.until("\n").trim().to_owned();
    kata.until("(quit).");
    sandbox.write(&path, sandbox.read(&path) + program);
    kata.until("(quit).");
    kata.type_line("run main");
    kata
}

#[rstest]
#[case::a_flood(
    "rust",
    r#"fn main() { loop { println!("{:9000}", 1) } }"#,
    "printed over 8 MiB"
)]
#[case::input(
    "rust",
    "fn main() { std::io::stdin().lines().count(); }",
    "asked for input"
)]
#[ignore = "needs Python"]
#[case::a_number("python", "print(int(input()))", "asked for input")]
#[ignore = "needs Python"]
#[case::a_function(
    "python",
    "def test_x(): assert 1 == 2",
    "(failures=1) It ended with a failure"
)]
#[ignore = "needs Python"]
#[case::a_right_one("python", "def test_x(): pass\ndef test_y(n): pass", "Ran 1 test")]
#[ignore = "needs Python"]
#[case::a_method(
    "python",
    "class TestIt:\n  def test_x(self): assert 0",
    "(failures=1)"
)]
#[ignore = "needs Python"]
#[case::a_test_case(
    "python",
    "import unittest\nclass Mine(unittest.TestCase):\n  def test_x(self): self.fail()",
    "(failures=1) It ended with a failure"
)]
fn run_main_says_what_happened(#[case] language: &str, #[case] program: &str, #[case] words: &str) {
    let sandbox = Sandbox::new();
    assert_says(
        &running_main(&sandbox, language, program).until("(quit)."),
        words,
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_run_main_stops_only_the_program() {
    let sandbox = Sandbox::new();
    let began = sandbox.path("began");
    let program =
        format!("fn main() {{ std::fs::write({began:?}, []); loop {{ std::thread::park() }} }}");
    let mut kata = running_main(&sandbox, "rust", &program);
    eventually(|| began.exists());
    kata.signal("INT");
    assert_says(
        &kata.until("(quit)."),
        "stopped, as it was interrupted by Ctrl-C",
    );
    kata.type_line("run");
    assert_says(&kata.until("(quit)."), "Yours panicked");
    kata.signal("INT");
    assert_says(&kata.rest(), "unfinished");
}

/// Windows gives no time to save anything when a terminal is closed.
#[cfg(unix)]
#[test]
fn the_transcript_and_the_record_are_written_as_a_mock_goes() {
    let sandbox = Sandbox::new();
    let mut kata = Conversation::start(sandbox.command(&["mock", "--coached", "--seed", "1"]));
    kata.until("Write your answer in ");
    let path = kata.until("\n").trim().to_owned();
    sandbox.write(&path, reference("copy"));
    kata.until("(in big O)");
    kata.type_line("O(MN)");
    kata.until("(in big O)");
    kata.signal("KILL");
    let transcript = sandbox.read(&path.replace("1-plain.rs", "transcript.txt"));
    for words in [
        "Stage 1 of 3",
        "| pub fn game_of_life",
        "PASSED",
        "(in big O) > O(MN) \"Yes, O(mn).\"",
    ] {
        assert_says(&transcript, words);
    }
    assert_says(&sandbox.out(&[]), "you reached 1 stage and passed 1");
}
