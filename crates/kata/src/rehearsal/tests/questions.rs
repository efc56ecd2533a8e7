//! Understanding a candidate's questions and commands.

use judge::Contract;

use crate::rehearsal::questions::{Command, Questions};

fn names(questions: &Questions, line: &str) -> Vec<String> {
    let (topics, unclear) = questions.understand(line);
    let names = topics.into_iter().map(|topic| topic.name.clone());
    names.chain(unclear.map(|_| "unsure".into())).collect()
}

#[test]
fn each_topic_is_understood_and_has_a_reply_for_every_contract() {
    let questions = Questions::all().unwrap();
    for topic in questions.topics() {
        assert_eq!(names(questions, &topic.question), [&*topic.name]);
        for &contract in Contract::ALL {
            assert_ne!(topic.reply(contract, true), "", "{}", topic.name);
        }
        for key in topic.replies.keys() {
            let is_known = ["reply", "set", "talking"].contains(&&**key);
            assert!(is_known || Contract::named(key).is_some(), "{key}");
        }
    }
}

#[test]
fn a_command_is_the_whole_line() {
    for (line, command) in [
        ("i think i'm done.", Some(Command::Done)),
        ("i'm not done", None),
        ("run it on the glider", Some(Command::Run("the glider"))),
        ("run me through the rules", None),
        ("runtime?", None),
        ("let's move on", Some(Command::Skip)),
    ] {
        assert_eq!(Command::of(line), command, "{line}");
    }
}

#[test]
fn several_questions_in_a_line_get_several_answers() {
    let questions = Questions::all().unwrap();
    let names = |line| names(questions, line);
    assert_eq!(
        names("how big can it get, and must it be in-place"),
        ["size", "memory"]
    );
    assert_eq!(
        names("does it wrap? who won the cup final?"),
        ["edges", "unsure"]
    );
    assert_eq!(names("what do you have for lunch?"), ["unsure"]);
}

#[test]
fn a_slip_of_the_finger_is_put_right() {
    let questions = Questions::all().unwrap();
    for slip in ["diagnoals", "diagonnals", "diagonls", "diagomals"] {
        assert_eq!(
            names(questions, &format!("{slip}?")),
            ["neighbours"],
            "{slip}"
        );
    }
}
