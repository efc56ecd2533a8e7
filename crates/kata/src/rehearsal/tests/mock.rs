//! The mock interview, sat from start to finish.

use std::collections::BTreeSet;
use std::fs;

use judge::Diagnosis;
use pretty_assertions::assert_eq;

use super::candidate;
use super::talk::*;
use crate::coach::hints::{self, Hint};
use crate::coach::record::Attempt;
use crate::terminal::keyboard::Typed;

fn misses_dying() -> String {
    reference("sentinel").replace("board[r][c] > 0", "board[r][c] == 1")
}

fn file(talk: &Talk) -> String {
    fs::read_to_string(talk.file()).unwrap()
}

#[track_caller]
fn submit(talk: &mut Talk, code: &str, done: &str) {
    assert_says(talk.save(code), "Saved, and it compiles.");
    talk.reply(done);
}

/// The first seed whose mock says all of this to a candidate who only asks and skips.
fn seed_with(facts: &[&str]) -> u64 {
    let has_them = |&seed: &u64| {
        let folder = Folder::new();
        let mut talk = folder.mock(&[], false, seed);
        talk.replies(&[("", "what about the edges?"), ("", "skip")]);
        facts.iter().all(|fact| talk.transcript.contains(fact))
    };
    (0..40).find(has_them).unwrap()
}

#[test]
fn a_whole_coached_mock() {
    let folder = Folder::new();
    let attempt = folder
        .practice()
        .attempt(rung("sentinel"), crate::languages::RUST);
    fs::write(&attempt, "my own work").unwrap();
    let mut talk = folder.mock(&[], true, 1);
    assert_says(&talk.page, "You have 45:00");
    talk.save(&reference("copy"));
    talk.replies(&[("(in big O)", "O(mn)"), ("(in big O)", "O(mn)")]);

    assert_eq!(file(&talk), reference("copy"));
    assert_says(
        talk.save(&(reference("copy") + "// Not yet.")),
        "FAILED: extra-memory",
    );
    let rolling_rows = reference("parallel").replace("pub fn game_of_life", "fn unused")
        + "fn game_of_life(board: &mut [Vec<i32>]) { let dead = vec![0; board[0].len()]; step_band(board, dead.clone(), &dead) }";
    talk.save(&rolling_rows);
    talk.replies(&[("(in big O)", "O(n)")]);

    talk.answer_until("3-infinite");
    talk.save(&reference("infinite"));
    talk.replies(&[("(in big O)", "O(k) where k is the number of live cells")]);
    for words in [
        "infinite passed",
        "In in-place: extra-memory",
        "kata start sentinel",
        "Your code, the transcript and this",
    ] {
        assert_says(talk.finish(), words);
    }
    assert_eq!(fs::read_to_string(attempt).unwrap(), "my own work");
}

#[test]
fn an_answer_in_place_skips_the_second_stage_and_quitting_keeps_it() {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], true, 1);
    let plain = talk.file();
    talk.save(&reference("bit"));
    let page = talk.replies(&[("(in big O)", "skip"), ("(in big O)", "I don't know")]);
    assert_says(page, "yours already is.\" \"Which value do you mark");
    talk.answer_until("3-infinite.rs");
    assert_says(
        talk.reply("q"),
        "in-place already in place infinite unfinished",
    );
    assert_says(&talk.page, "kata start infinite");
    assert_eq!(fs::read_to_string(plain).unwrap(), reference("bit"));
}

#[test]
fn the_clock_ends_a_mock() {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], false, 1);
    assert_eq!(talk.send(Typed::NothingYet, 44), "");
    let report = talk.send(Typed::NothingYet, 1);
    assert_says(report, "Time is up. Your debrief (45:00 of 45:00 used)");
    assert_says(report, "infinite not reached MISSED Pace: 0 of 4 stages");
}

#[test]
fn a_mock_that_is_quit_at_once_marks_nothing() {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], false, 1);
    assert_says(talk.reply("q"), "infinite not reached Next: ");
}

#[test]
fn the_clock_stops_for_three_minutes_after_an_answer_that_is_not_judged() {
    let folder = Folder::new();
    let mut talk = folder.mock(&["copy"], false, 1);
    talk.save("fn life(_: u8) {}");
    assert_says(talk.reply("d"), "The clock stops");
    talk.send(Typed::NothingYet, 2);
    assert_says(talk.reply(""), "45:00 left");
    talk.send(Typed::NothingYet, 2);
    assert_says(talk.reply(""), "44:00 left");
}

#[test]
fn a_mock_that_cannot_save_does_not_say_that_it_has() {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], false, 1);
    // Like a full disk, a folder in its place makes the write fail.
    fs::create_dir(talk.file().with_file_name("debrief.txt")).unwrap();
    let report = talk.reply("q");
    assert_says(report, "note: the debrief was not saved");
    assert!(
        report.contains("Your debrief") && !report.contains("Your code"),
        "{report}"
    );
}

#[test]
fn a_phone_screen_climbs_the_ladder() {
    let folder = Folder::new();
    let mut talk = folder.mock(
        &[],
        false,
        seed_with(&["beyond the edges is dead", "Which boards"]),
    );
    let opening = talk.file();
    assert!(!file(&talk).contains("edge"));
    let page = talk.reply("is the weather nice beyond the office?");
    assert_says(page, "I am not sure what you are asking");
    assert_says(
        talk.reply("1"),
        "What lies beyond the edges? Everything beyond",
    );
    submit(&mut talk, &reference("copy"), "I think I'm done");
    talk.replies(&[
        ("(in big O)", "O(1) per cell, O(mn) total"),
        ("Give one order", "O(mn log mn)"),
        ("(in big O)", "O(n^2)"),
        ("The board is not square.", "O(1), give or take"),
        ("I take that as: O(1).", "no"),
        ("(in big O)", "rows times columns"),
    ]);

    talk.answer_until("Stage 2");
    submit(&mut talk, &misses_dying(), "done");
    assert!(
        talk.shows("[[1,1,1]]") && !talk.shows("misses-dying"),
        "{}",
        talk.page
    );
    assert_says(talk.reply("hint"), "A neighbour that is about to die");
    assert_says(&talk.page, "43:00 left");
    submit(&mut talk, &reference("sentinel"), "d");
    talk.replies(&[("(in big O)", "constant, it's in place")]);
    // The mistake in the code chooses the objection.
    talk.answer_until("Do you agree?");
    assert_eq!(talk.objection(), "count-the-ones");

    talk.answer_until("do about it?");
    talk.replies(&[(">", "pack it into a bitset"), ("30 kB)", "1 GB")]);
    talk.answer_until("represent it?");
    talk.replies(&[
        (">", "are most of the cells dead?"),
        ("Very few of them", "a 2D array"),
    ]);
    assert!(!opening.with_file_name("3-sparse.rs").exists());
    talk.replies(&[
        ("need to remember?", "a set of the live ones"),
        ("Is that right?", "yes"),
    ]);
    assert!(!file(&talk).contains("fn "));
    submit(&mut talk, &reference("sparse"), "d");
    talk.replies(&[
        ("(in big O)", "O(n)"),
        ("what is n?", "the number of live cells"),
    ]);

    assert_eq!(file(&talk), reference("sparse"));
    assert_says(
        talk.reply("can x be negative, and are there duplicates?"),
        "needs 64 bits.\" \"Can a cell be listed twice? No.",
    );
    talk.answer_until("empty line");
    talk.reply("I keep a set of the live cells");
    talk.finish();
    for words in [
        "sparse passed",
        "infinite skipped",
        "MISSED Asking: you did not ask about the size.",
        "MISSED Care: 1 wrong submission",
        "MISSED Independence: 1 hint, which cost 2 minutes",
        "MISSED Cost (opening): the time is O(mn), and I read your answer as another order.",
        "met Cost (opening): the extra memory is O(mn)",
        "met Cost (in-place): the extra memory is O(1)",
        "met Cost (sparse): the time is O(L)",
        "met Tests: Your boards catch 12 of 12",
        "met Objections: you answered 5 of 5 rightly.",
        "MISSED Large board: 1 of 2",
        "met Probe (infinite): It was right.",
        "In in-place: misses-dying. A neighbour that is about to die",
        "kata start infinite (a weak spot from a mock)",
    ] {
        assert_says(&talk.page, words);
    }
    assert_says(
        &talk.page,
        &fs::read_to_string(opening.with_file_name("debrief.txt")).unwrap(),
    );
}

#[test]
fn a_fact_holds_whether_or_not_it_was_asked_for() {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], false, seed_with(&["The edges wrap"]));
    submit(&mut talk, &reference("bit"), "done");
    assert_says(&talk.page, "I don't think that is right.");
    talk.answer_until("Stage 2");
    assert_says(talk.reply("q"), "it does not wrap");
    assert_says(&talk.page, "met Dry run");
}

#[test]
fn named_stages_come_in_order_and_run_gives_nothing_away() {
    let folder = Folder::new();
    let mut talk = folder.mock(&["sentinel", "rules"], false, 1);
    assert!(talk.file().ends_with("1-sentinel.rs"));
    assert_says(talk.reply("run"), "not yet implemented");
    talk.save(&misses_dying().replace(
        "mark_changes(board);",
        "println!(\"here\"); mark_changes(board);",
    ));
    let shown = talk.reply("run 111");
    assert_says(
        shown,
        "| here input your result 0 1 2 0 1 2 0 # # # 0 . . .",
    );
    assert!(
        !shown.contains("expected") && !shown.contains("wrong"),
        "{shown}"
    );
    assert_says(talk.reply("run glider"), "your result");
    assert_says(talk.reply("run 12"), "I cannot use that board");
    talk.answer_until("Stage 2");
    assert!(talk.file().ends_with("2-rules.rs"));
    assert!(!talk.reply("q").contains("wrong submission"));
}

#[test]
fn every_mock_finds_that_only_live_cells_are_visited_and_asks_nothing_twice() {
    for seed in 0..20 {
        let folder = Folder::new();
        let mut talk = folder.mock(&[], false, seed);
        while !talk.is_over() {
            if talk.shows("Do you agree?") && talk.objection() == "only-live-cells-change" {
                assert_says(talk.reply("yes"), "the board right my way");
            }
            if !talk.is_over() {
                talk.answer();
            }
        }
        assert_says(
            &talk.page,
            "MISSED Objection: It is false that only the live cells need visiting, as the board 111 shows. You agreed.",
        );
        let history = folder.history();
        let topics: Vec<_> = history
            .split(r#""topic":""#)
            .skip(1)
            .map(|it| it.split('"').next())
            // These are recorded with each objection on them.
            .filter(|it| !matches!(it, Some("simultaneous" | "rule" | "locality" | "cost")))
            .collect();
        assert_eq!(
            topics.len(),
            BTreeSet::from_iter(&topics).len(),
            "{history}"
        );
    }
}

#[test]
fn a_miss_brings_a_second_on_the_same_point() {
    for seed in 0..10 {
        let folder = Folder::new();
        let mut talk = folder.mock(&["sentinel"], false, seed);
        talk.answer_until("Do you agree?");
        let first = candidate::objection(&talk.transcript);
        assert_says(talk.reply("I don't know"), "Objection, on the same point");
        let second = candidate::objection(&talk.transcript);
        assert!(first.point == second.point && first.name != second.name);
        assert_says(talk.reply("skip"), "The pitch");
        assert_says(
            talk.finish(),
            "MISSED Objections: you answered 2 of 4 rightly.",
        );
    }
}

#[test]
fn a_hint_never_advises_a_command_that_a_mock_lacks() {
    let names = Diagnosis::ALL
        .iter()
        .map(|mistake| vec![mistake.name().to_owned()]);
    for names in names.chain([Vec::new()]) {
        let mut attempt = Attempt::default();
        attempt.last_failure = Some(names);
        for name in ["sentinel", "infinite"] {
            let Ok(Hint::OnMistake { text, .. }) = hints::next(rung(name), &attempt) else {
                panic!("no hint for {:?}", attempt.last_failure);
            };
            assert!(!text.contains("trace"), "{text}");
        }
    }
}

#[test]
fn run_leaves_the_cells_where_they_were_typed_and_says_how_it_called() {
    let folder = Folder::new();
    let mut talk = folder.mock(&["sparse"], false, 1);
    talk.answer_until("(quit).");
    talk.save(&reference("sparse").replace("fn step", "fn tick"));
    for typed in ["run {(0,0),(0,1),(0,2)}", "run 0,0 0,1 0,2"] {
        assert_says(
            talk.reply(typed),
            "0 1 2 3 0 1 2 3 0 # # # . 0 . # . . 1 . . . . 1 . # . .",
        );
    }
    let how = talk.page.lines().next().unwrap().to_owned();
    assert!(how.contains("`tick"), "{how}");
    assert_says(talk.reply("done"), &how);
    assert_says(&talk.page, "That looks right to me.");
}
