//! The quiz, sat from start to finish.

use pretty_assertions::assert_eq;

use super::talk::*;
use crate::coach::progress::Progress;
use crate::languages::RUST;
use crate::rehearsal::boards;
use crate::rehearsal::quiz::{TestScore, missed};

/// Gets every marked question right, and gives `spoken` as the mark of the others.
fn sit(folder: &Folder, seed: Option<u64>, spoken: &str) -> String {
    let mut talk = folder.quiz(None, seed);
    while talk.answer_until("that much?").contains("that much?") {
        talk.reply(spoken);
    }
    talk.transcript.clone()
}

#[test]
fn the_oracle_gets_full_marks() {
    let folder = Folder::new();
    for seed in 0..8 {
        let transcript = sit(&folder, Some(seed), "y");
        assert_says(
            &transcript,
            "6 of 6 right. Marked by you, and so not counted: 2 of 2.",
        );
        assert_eq!(transcript.matches("\nObjection\n").count(), 2);
    }
}

#[test]
fn a_seed_repeats_a_quiz_whatever_happened_between() {
    let folder = Folder::new();
    let [first, again, other] = [7, 7, 8].map(|seed| sit(&folder, Some(seed), "n"));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn every_question_can_be_skipped_and_nonsense_is_asked_again() {
    let folder = Folder::new();
    let mut talk = folder.quiz(Some("sentinel"), Some(1));
    while !talk.is_over() {
        if !talk.shows("press Enter") {
            assert_says(talk.reply("banana"), "or skip, or q to stop");
        }
        talk.reply("skip");
    }
    assert_says(&talk.page, "0 of 6 right.");
    assert_says(&talk.page, "To go over (sentinel): finding the bug");
    assert_says(&talk.page, "To go over (sentinel): whether");
}

#[test]
fn what_was_missed_comes_back_first() {
    let folder = Folder::new();
    let to_go_over = |transcript: &str| {
        let lines = transcript
            .lines()
            .filter(|line| line.starts_with("To go over"));
        let mut lines: Vec<String> = lines.map(String::from).collect();
        lines.sort();
        lines
    };
    let count = || {
        missed(&Progress::of(&folder.practice().history().unwrap(), RUST))
            .unwrap()
            .len()
    };
    let first = sit(&folder, None, "n");
    assert_eq!(count(), 2);
    assert_eq!(to_go_over(&first), to_go_over(&sit(&folder, None, "n")));
    sit(&folder, None, "y");
    assert_eq!(count(), 0);
}

#[test]
fn test_boards_are_scored_beside_leetcodes_examples() {
    let folder = Folder::new();
    let mut talk = folder.quiz(Some("copy"), Some(1));
    talk.answer_until("Which boards");
    assert_says(talk.reply("7x"), "I cannot use that board");
    assert_eq!(talk.reply("empty board"), "(a board, or Enter to finish)");
    talk.reply("111");
    let page = talk.reply("");
    for words in [
        "caught an answer that writes while it is still counting",
        "MISSED an answer that lets a crowded cell live",
        "LeetCode's two examples catch 10",
    ] {
        assert_says(page, words);
    }
}

#[test]
fn the_boards_that_the_docs_advise_are_good_tests() {
    let docs = include_str!("../../../../../docs/interview.md");
    let commands = docs
        .lines()
        .filter_map(|line| line.strip_prefix("$ cargo kata run "));
    let boards: Vec<_> = commands
        .map(|board| boards::small(board.trim_matches('\'')).unwrap())
        .collect();
    assert_says(&TestScore::of(&boards).summary(), "catch 12 of 12");
}
