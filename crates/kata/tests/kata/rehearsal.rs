//! The quiz and the mock interview, sat from start to finish.

use fixtures::{Board, oracle};
use pretty_assertions::assert_eq;

use crate::sandbox::*;

/// Works out a drill's answer from its picture, with the oracle.
fn solve(page: &str) -> String {
    let rows = page
        .lines()
        .filter(|line| line.starts_with("  ") && line.contains(['#', '.']));
    let board = Board::picture(&rows.map(|line| &line[5..]).collect::<Vec<_>>().join("/"));
    let page = page.replace('\n', " ");
    let digit = |after| usize::from(page.split(after).nth(1).unwrap().as_bytes()[0] - b'0');
    if page.contains("in the tally?") {
        let tallied = |letter: &char| {
            let cell = page
                .split(&format!("{letter}:("))
                .nth(1)
                .unwrap()
                .split(')')
                .next()
                .unwrap();
            let (row, col) = cell.split_once(',').unwrap();
            let cell = (row.parse().unwrap(), col.parse().unwrap());
            (cell.0 >= 0 || page.contains("is infinite"))
                && oracle::live_neighbours(&board.pattern(), cell) > 0
        };
        let letters: String = ('a'..='d').filter(tallied).collect();
        return if letters.is_empty() {
            "none".into()
        } else {
            letters
        };
    }
    let (row, col) = (digit("in row "), digit(", column "));
    let next = if page.contains("edges wrap") {
        oracle::wrap(&board)
    } else {
        oracle::dead(&board)
    };
    let code = (2 * next.0[row][col] + board.0[row][col]) as usize;
    match page {
        _ if page.contains("first pass?") => ["0", "2", "-1", "1"][code].into(),
        _ if page.contains("shift?") => format!("{code:02b}"),
        _ => ["dead", "live"][code >> 1].into(),
    }
}

/// Sits a quiz, getting every drill right. Gives all that was printed.
fn sit(sandbox: &Sandbox, args: &[&str], spoken: &str) -> String {
    let mut kata = Conversation::start(sandbox.command(args));
    let mut transcript = kata.until(" questions.");
    for _ in 0..transcript[..1].parse().unwrap() {
        transcript += &(kata.until("\nQuestion ") + &kata.until("\n"));
        let mut page = kata.until("\n");
        if page == "\n" {
            // Each prompt is a line that offers a choice.
            while !page.lines().last().unwrap().contains(" or ") {
                page += &kata.until(") ");
            }
            kata.type_line(&solve(&page));
        } else {
            kata.type_line("");
            kata.type_line(spoken);
        }
        transcript += &page;
    }
    transcript + &kata.rest()
}

#[test]
fn the_oracle_gets_full_marks() {
    let sandbox = Sandbox::new();
    for seed in 0..12 {
        let transcript = sit(&sandbox, &["quiz", "--seed", &seed.to_string()], "y");
        assert_says(&transcript, "8 of 8 right.");
        assert_fits_the_page(&transcript);
    }
}

#[test]
fn a_seed_repeats_a_quiz_whatever_happened_between() {
    let sandbox = Sandbox::new();
    let [first, again, other] =
        ["7", "7", "8"].map(|seed| sit(&sandbox, &["quiz", "--seed", seed], "n"));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn wrong_answers_are_marked_wrong_and_nonsense_is_asked_again() {
    let ran = Sandbox::new().pipe(
        &"what?\n2\nn\n".repeat(12),
        &["quiz", "sentinel", "--seed", "1"],
    );
    assert_says(&ran.out, "No: ");
    assert_says(&ran.out, "To go over (sentinel): a cell's marker");
}

#[test]
fn what_was_missed_comes_back_first() {
    let sandbox = Sandbox::new();
    let missed = |transcript: &str| {
        let mut lines: Vec<String> = transcript
            .lines()
            .filter(|line| line.starts_with("To go over"))
            .map(String::from)
            .collect();
        lines.sort();
        lines
    };
    let first = sit(&sandbox, &["quiz"], "n");
    assert_says(&sandbox.out(&[]), "kata quiz (4 missed questions");
    let second = sit(&sandbox, &["quiz"], "n");
    assert_eq!(missed(&first), missed(&second));
    sit(&sandbox, &["quiz"], "y");
    assert!(!sandbox.out(&[]).contains("missed"));
}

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
fn a_whole_mock() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    sandbox.write("practice/sentinel.rs", "my own work");
    let mut kata = Conversation::start(sandbox.command(&["mock"]));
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
    let mut kata = Conversation::start(sandbox.command(&["mock"]));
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
    let report = Conversation::start(sandbox.command(&["mock", "--minutes", "0.002"])).rest();
    assert_says(&report, "Time is up");
    assert_says(&report, "infinite not reached");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_mock_with_its_report() {
    let sandbox = Sandbox::new();
    let mut kata = Conversation::start(sandbox.command(&["mock"]));
    stage(&mut kata);
    kata.signal("INT");
    assert_says(&kata.rest(), "plain unfinished");
    assert_says(
        &sandbox.read("practice/history.jsonl"),
        r#""event":"mock","rung":"copy","passed":false"#,
    );
}
