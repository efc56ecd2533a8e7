//! What people type in place of the answer that was wanted. None of it is marked.

use rstest::rstest;

use super::talk::*;
use crate::rehearsal::hearing::listen;

/// A mock, at the first page that has `words`.
fn mock_at(folder: &Folder, words: &str) -> Talk {
    let mut talk = folder.mock(&[], false, 1);
    assert_says(talk.answer_until(words), words);
    talk
}

#[rstest]
#[case("do dead cells matter here?", "A dead cell is born with exactly three")]
#[case(
    "is it ok to stash a 2 in a cell as long as I clean it up",
    "What may a cell hold?"
)]
#[case("can I have a minute to think", "Of course. You have 45:00 left.")]
#[case("why is that wrong?", "I have not said that it is.")]
#[case("topics", "What lies beyond the edges?")]
fn a_question_gets_its_reply(#[case] question: &str, #[case] reply: &str) {
    assert_says(mock_at(&Folder::new(), "Stage 1").reply(question), reply);
}

#[test]
fn at_any_prompt_a_question_is_answered_and_the_prompt_comes_back() {
    let folder = Folder::new();
    let talks = [
        folder.mock(&[], false, 1),
        folder.pitch("sentinel", Some(1)),
        folder.quiz(None, Some(1)),
    ];
    for mut talk in talks {
        while !talk.is_over() {
            let (page, before) = (talk.page.clone(), talk.transcript.clone());
            let history = folder.history();
            let reply = talk.reply("Do diagonals count?");
            assert_says(reply, "The eight around it");
            assert_eq!(reply.rsplit('\n').next(), page.rsplit('\n').next());
            // Here "no" could be an answer, but is first taken as a correction.
            assert_says(talk.reply("no"), "Is it one of these?");
            talk.reply("1");
            assert_eq!(folder.history(), history);
            (talk.page, talk.transcript) = (page, before);
            talk.answer();
        }
    }
    assert!(!folder.history().contains(r#""right":false"#));
}

#[rstest]
#[case(
    "(agree or disagree)",
    "no, you are right",
    "I take that as: disagree."
)]
#[case(
    "(agree or disagree)",
    "yes, but that is wrong",
    "I take that as: agree."
)]
#[case(
    "(a size",
    "for each of the 8 kb rows I take the index modulo the size",
    "I take that as: 8.0 kB."
)]
fn words_that_were_not_read_are_asked_about(
    #[case] prompt: &str,
    #[case] typed: &str,
    #[case] doubt: &str,
) {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, prompt);
    let history = folder.history();
    assert_says(talk.reply(typed), doubt);
    assert_says(talk.reply("no"), prompt);
    assert_eq!(folder.history(), history);
}

#[test]
fn markers_may_be_named_in_either_order() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "(dying then born");
    assert_says(
        talk.reply("2 for born and 3 for dying"),
        "I take that as: 3 for dying and 2 for being born",
    );
}

#[test]
fn a_wrong_answer_can_be_asked_about() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "A large board");
    talk.reply("1 kB");
    assert_says(
        talk.reply("why is that wrong?"),
        "how much memory does it take? The answer is",
    );
}

#[test]
fn a_size_that_is_unclear_is_asked_for_again() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "A large board");
    let page = talk.page.clone();
    for typed in ["hmm, 1000*1000*4", "about sixteen megs"] {
        assert_says(talk.reply(typed), "Give just a size in digits");
    }
    talk.replies(&[("a size", "is it 4 bytes?"), ("Is that your answer?", "no")]);
    assert!(!folder.history().contains("as-integers"));
    talk.page = page;
    assert_says(talk.answer(), "Right.");
    let page = talk.reply("I'd split it into chunks and run them on multiple threads");
    assert!(page.starts_with("\"I do not mark that."), "{page}");
}

#[test]
fn a_representation_is_said_back() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "represent it?");
    let page = talk.replies(&[
        (">", "Roughly how many live cells are we talking about?"),
        ("Very few of them", "a big 2D array, and I set every cell"),
        ("it will not fit", "what about a hash set?"),
        ("Is that your answer?", "yes"),
        ("I take it that you store nothing for a dead cell.", "no"),
    ]);
    assert!(page.starts_with("\"Let's keep only"), "{page}");
}

#[test]
fn what_was_asked_can_be_corrected() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "Stage 1");
    talk.replies(&[
        ("", "does the board wrap?"),
        ("What lies beyond the edges?", "no"),
        ("Sorry. Is it one of these?", "skip"),
        (
            "I did not catch a question about the edges. Did you ask one?",
            "no",
        ),
        ("I did not catch a question about the size.", "yes"),
        ("How large is the board?", "q"),
    ]);
    assert_says(&talk.page, "you did not ask about the edges.");
}

#[test]
fn costs_that_are_swapped_are_questioned() {
    let report = |pitch| listen(rung("sentinel"), pitch).unwrap().report();
    assert_says(
        &report("It takes O(1) time and O(mn) space."),
        "I would question cost",
    );
    assert_says(
        &report("It takes O(mn) time and O(1) space."),
        "mentioned cost",
    );
}

#[test]
fn thinking_aloud_is_never_answered_as_a_question() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "Stage 1");
    let mut answered = Vec::new();
    for remark in [
        "I'm going to count the neighbours with two nested loops",
        "oh it's the negative index isn't it",
        "oh it's the negative index isn't it?",
        "when the count is three it gets born",
        "so I need a copy of the board first",
        "I'll take a second pass to clean up the markers",
        "that is it for the counting, now the rule",
        "hmm, I need to skip the cell itself here",
        "let me write a helper for the neighbours",
        "I think the bounds check is right",
        "now I return the board",
        "ok so the loop over the rows is done and the columns come next",
        "I have no idea why I called this variable n, renaming it",
        "what I want is a set of the live ones",
        "that should be a less than",
        "I'll print the count to see what's wrong",
        "rows first, then columns",
        "looks good so far",
        "wait, that reads the new value",
        "off by one there",
    ] {
        let page = talk.reply(remark);
        if !page.starts_with("\"Go on.\"") && !page.contains("Is it one of these?") {
            answered.push(format!("{remark}: {}", page.lines().next().unwrap()));
        }
    }
    assert_eq!(answered, [""; 0]);
}

#[test]
fn a_question_that_was_taken_for_a_remark_is_one_key_away() {
    let folder = Folder::new();
    let mut talk = mock_at(&folder, "Stage 1");
    talk.replies(&[
        ("", "I assume that the board does not wrap"),
        ("For \"What lies beyond the edges?\", enter 1.", "1"),
        ("What lies beyond the edges? ", "I can't see what is wrong"),
        ("You are stuck?", "that should do it"),
        ("Shall I look at it now?", "no"),
    ]);
}
