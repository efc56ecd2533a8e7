//! The mock interview, sat from start to finish.

use fixtures::{Board, oracle};
use pretty_assertions::assert_eq;

use crate::sandbox::*;

/// Waits for the next coding stage, and gives its file.
fn stage(kata: &mut Conversation) -> String {
    kata.until("Write your answer in ");
    let path = kata.until("\n").trim().into();
    kata.until("(quit).");
    path
}

fn talk(kata: &mut Conversation, grades: &[&str]) {
    for grade in grades {
        kata.until("press Enter.");
        kata.type_line("");
        assert_says(&kata.until("(y or n)"), "A model answer");
        kata.type_line(grade);
    }
}

#[test]
fn a_whole_coached_mock() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    sandbox.write("practice/sentinel.rs", "my own work");
    let mut kata = Conversation::start(sandbox.command(&["mock", "--coached"]));
    assert_says(&kata.until("Stage 1"), "You have 45:00");
    sandbox.write(&stage(&mut kata), reference("copy"));
    talk(&mut kata, &["y", "y"]);

    let in_place = stage(&mut kata);
    assert_eq!(sandbox.read(&in_place), reference("copy"));
    sandbox.write(&in_place, reference("copy") + "// Not yet.");
    kata.until("FAILED: extra-memory");
    kata.type_line("h");
    kata.until("Hint 1 of 3");
    let rolling_rows = reference("parallel").replace("pub fn game_of_life", "fn unused")
        + "fn game_of_life(board: &mut [Vec<i32>]) { let dead = vec![0; board[0].len()]; step_band(board, dead.clone(), &dead) }";
    sandbox.write(&in_place, rolling_rows);
    talk(&mut kata, &["y", "n"]);

    sandbox.write(&stage(&mut kata), reference("infinite"));
    talk(&mut kata, &["y"]);
    let report = kata.rest();
    for words in [
        "infinite passed",
        "Mistakes in in-place: extra-memory",
        "4 of 5",
        "To practise kata start sentinel kata quiz",
    ] {
        assert_says(&report, words);
    }
    assert_fits_the_page(&report);
    assert_eq!(sandbox.read("practice/sentinel.rs"), "my own work");
    assert_says(&sandbox.out(&[]), "extra-memory on sentinel");
}

#[test]
fn an_answer_in_place_skips_the_second_stage_and_quitting_keeps_it() {
    let sandbox = Sandbox::new();
    let mut kata = Conversation::start(sandbox.command(&["mock", "--coached"]));
    let plain = stage(&mut kata);
    sandbox.write(&plain, reference("bit"));
    talk(&mut kata, &["y"; 4]);
    assert!(stage(&mut kata).ends_with("3-infinite.rs"));
    kata.type_line("q");
    assert_says(
        &kata.rest(),
        "in-place already in place infinite unfinished",
    );
    assert_eq!(sandbox.read(&plain), reference("bit"));
    assert_says(
        &sandbox.out(&[]),
        "Next: kata start infinite (a weak spot in your last mock)",
    );
}

#[test]
fn the_clock_ends_a_mock() {
    let sandbox = Sandbox::new();
    // Nothing is typed and the input stays open, so only the clock can end it.
    let report =
        Conversation::start(sandbox.command(&["mock", "--coached", "--minutes", "0.002"])).rest();
    assert_says(&report, "Time is up");
    assert_says(&report, "infinite not reached");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_mock_with_its_report() {
    let sandbox = Sandbox::new();
    let mut kata = Conversation::start(sandbox.command(&["mock", "--coached"]));
    stage(&mut kata);
    kata.signal("INT");
    assert_says(&kata.rest(), "plain unfinished");
    assert_says(
        &sandbox.read("practice/history.jsonl"),
        r#""event":"mock","rung":"copy","passed":false"#,
    );
}

/// The first seed whose opening has these facts.
fn seed_with(sandbox: &Sandbox, facts: &[&str]) -> String {
    let has_them = |seed: &String| {
        let ran = sandbox.pipe(
            "what about the edges?\nhow big is it?\n",
            &["mock", "--seed", seed],
        );
        facts.iter().all(|fact| ran.out.contains(fact))
    };
    (0..40).map(|seed| seed.to_string()).find(has_them).unwrap()
}

fn reply(kata: &mut Conversation, prompt: &str, line: &str) -> String {
    let page = kata.until(prompt);
    kata.type_line(line);
    page
}

#[test]
fn a_phone_screen_and_its_debrief() {
    let sandbox = Sandbox::new();
    let seed = seed_with(&sandbox, &["stays dead", "no room"]);
    let mut kata = Conversation::start(sandbox.command(&["mock", "--seed", &seed]));
    let opening = stage(&mut kata);
    assert!(
        !["edge", "memory"]
            .iter()
            .any(|word| sandbox.read(&opening).contains(word))
    );
    kata.type_line("is it nice out?");
    reply(&mut kata, "1. What lies beyond the edges?", "1");
    reply(&mut kata, "stays dead", "hint");
    kata.until("Hint 1 of 3");

    sandbox.write(&opening, misses_dying());
    let mut heard = reply(&mut kata, "Saved, and it compiles.", "done");
    heard += &kata.until("[[1,1,1]]");
    sandbox.write(&opening, reference("sentinel"));
    heard += &reply(&mut kata, "Saved, and it compiles.", "d");
    assert!(!heard.contains("misses-dying"), "{heard}");
    // However slow the machine, the hint has taken two of the 45 minutes.
    let minutes_left = heard.rsplit_once(" left").unwrap().0.rsplit('\n').next();
    let minutes_left = minutes_left.unwrap().split(':').next().unwrap();
    assert!(minutes_left.parse::<u64>().unwrap() <= 43, "{heard}");
    reply(&mut kata, "(in big O)", "O(1) time, no idea");
    reply(&mut kata, "(in big O)", "constant");
    let page = kata.until("(its rows");
    let rows: Vec<_> = page
        .lines()
        .filter(|line| line.starts_with("  ") && line.contains(['#', '.']))
        .map(|line| &line[5..])
        .collect();
    kata.type_line(&oracle::dead(&Board::picture(&rows.join("/"))).brackets());
    GOOD_TESTS
        .into_iter()
        .for_each(|board| kata.type_line(board));
    for _ in 0..2 {
        stage(&mut kata);
        kata.type_line("skip");
    }
    talk(&mut kata, &["y", "y"]);

    let debrief = kata.rest();
    for words in [
        "opening passed",
        "MISSED Asking: before you submitted, you did not ask about the size or the number of generations",
        "MISSED Care: 1 wrong submission",
        "MISSED Independence: 1 hint, which cost 2 minutes",
        "MISSED Cost: for the time of opening, you said O(1); it grew as O(mn): 90,000 cells took",
        "met Cost: for the memory of opening, you said O(1); it grew as O(1)",
        "met Dry run",
        "met Tests: Your boards catch 12 of 12",
        "In opening: misses-dying. A neighbour that is about to die",
        "Marked by you, and not checked Spoken questions: 2 of 2",
        "To practise kata start sentinel",
    ] {
        assert_says(&debrief, words);
    }
    assert_fits_the_page(&debrief);
    let saved = std::fs::read_to_string(sandbox.path(&opening).with_file_name("debrief.txt"));
    assert_says(&debrief, &saved.unwrap());
    assert_says(&sandbox.out(&[]), "you reached 3 stages and passed 1");
}

#[test]
fn a_fact_holds_whether_or_not_it_was_asked_for() {
    let sandbox = Sandbox::new();
    let seed = seed_with(&sandbox, &["The edges wrap"]);
    let mut kata = Conversation::start(sandbox.command(&["mock", "--seed", &seed]));
    sandbox.write(&stage(&mut kata), reference("bit"));
    reply(&mut kata, "Saved, and it compiles.", "done");
    reply(&mut kata, "I don't think that is right.", "q");
    assert_says(&kata.rest(), "it does not wrap");
}
