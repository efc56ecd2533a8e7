//! The quiz, sat from start to finish.

use fixtures::{Board, oracle};
use pretty_assertions::assert_eq;

use crate::sandbox::*;

/// Works out a drill's answer from its picture, with the oracle.
fn solve(page: &str) -> String {
    if page.contains("Which line") {
        let right = include_str!("../../src/languages/rust/specimen.rs").lines();
        let same = page
            .lines()
            .skip(1)
            .zip(right)
            .take_while(|(shown, right)| shown[5..] == **right);
        return (same.count() + 1).to_string();
    }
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
            while !page
                .lines()
                .last()
                .is_some_and(|line| line.starts_with('(') && line.contains(" or "))
            {
                page += &kata.until(") ");
            }
            kata.type_line(&solve(&page));
        } else if page.starts_with("Which boards") {
            GOOD_TESTS
                .into_iter()
                .for_each(|board| kata.type_line(board));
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
        &"what?\n2\nn\n\n".repeat(12),
        &["quiz", "sentinel", "--seed", "1"],
    );
    assert_says(&ran.out, "The answer is ");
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

#[test]
fn test_boards_are_scored_beside_leetcodes_examples() {
    let sandbox = Sandbox::new();
    let mut quizzes = (0..20).map(|seed| {
        sandbox
            .pipe(
                "7x\n111\n\n",
                &["quiz", "copy", "--seed", &seed.to_string()],
            )
            .out
    });
    let page = quizzes
        .find(|page| page.lines().nth(3).unwrap().starts_with("Which boards"))
        .unwrap();
    for words in [
        "I cannot use that board",
        "caught an answer that writes while it is still counting",
        "MISSED an answer that lets a crowded cell live",
        "LeetCode's two examples catch 10",
    ] {
        assert_says(&page, words);
    }
}

#[test]
fn a_quiz_counts_neighbours_only_once() {
    let transcript = sit(&Sandbox::new(), &["quiz", "--seed", "3"], "y");
    let times = |words| transcript.replace('\n', " ").matches(words).count();
    assert_eq!(
        ["Take the cell", "Which line", "Which boards"].map(times),
        [1, 1, 1]
    );
}
