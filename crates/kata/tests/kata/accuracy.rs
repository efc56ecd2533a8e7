//! Answers in the styles that people use, each under a line that gives its true
//! order of extra memory. `docs/performance.md` reports on them.

use rstest::rstest;

use crate::sandbox::*;

#[rstest]
#[case("rust", include_str!("../answers/rust.txt"))]
#[case("python", include_str!("../answers/python.txt"))]
#[case("java", include_str!("../answers/java.txt"))]
#[case("cpp", include_str!("../answers/cpp.txt"))]
#[ignore = "judges 30 answers in each language"]
fn each_gets_its_true_order(#[case] language: &str, #[case] answers: &str) {
    let sandbox = Sandbox::bare();
    let answers: Vec<&str> = answers.split("=== ").skip(1).collect();
    assert_eq!(answers.len(), 30);

    let mut untrue = Vec::new();
    for answer in answers {
        let (title, code) = answer.split_once('\n').unwrap();
        let wanted = match title.split_once(':').unwrap().0 {
            "O(1)" => "PASSED\n".into(),
            order => format!("FAILED: extra-memory\nCorrect, and {order};"),
        };
        sandbox.write("answer", code);
        let verdict = sandbox.json(&["check", "sentinel", "answer", "--lang", language]);
        let message = verdict["message"].as_str().unwrap();
        if !message.starts_with(&wanted) {
            untrue.push(format!("{title}\n{message}"));
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}
