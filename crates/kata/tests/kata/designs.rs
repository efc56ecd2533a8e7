//! Sparse and infinite, as the learner chooses to represent them.

mod table;
mod variant;

use rstest::rstest;
use serde_json::Value;

use crate::sandbox::*;

/// The rule, for each design to be a thin layer over.
const NEXT: &str = "
use std::collections::*;
macro_rules! next { ($cells:expr) => {{
    let live: HashSet<(i64, i64)> = $cells.collect();
    let mut tally = HashMap::new();
    for (r, c) in &live { for k in 0..9 { *tally.entry((r + k / 3 - 1, c + k % 3 - 1)).or_insert(0) += 1 } }
    tally.retain(|cell, n| *n == 3 || *n == 4 && live.contains(cell));
    tally.into_keys()
}} }
";
const TICK: &str = "fn tick(live: &[(i64, i64)]) -> BTreeSet<(i64, i64)> { next!(live.iter().copied()).collect() }";

/// The learner's own row in the JSON of a `compare`.
fn your_row(sandbox: &Sandbox, args: &[&str]) -> serde_json::Value {
    let json = sandbox.json(args);
    let mut rows = json["rows"].as_array().unwrap().iter();
    rows.find(|row| row["yours"] == true).unwrap().clone()
}

fn judged(rung: &str, code: &str, flags: &[&str]) -> String {
    let sandbox = Sandbox::bare();
    sandbox.write("cell.rs", "pub type Cell = [i64; 2];");
    sandbox.write("a.rs", NEXT.to_owned() + &code.replace("TICK", TICK));
    let verdict: Value = sandbox.json(&[&["check", rung, "a.rs"], flags].concat());
    let message = verdict["message"].as_str().unwrap();
    assert!(!message.contains("__kata"), "{message}");
    assert_fits_the_page(message);
    message.into()
}

#[rstest]
#[case::narrow(
    "fn step(live: &HashSet<(i32, i32)>) -> HashSet<(i32, i32)> { next!(live.iter().map(|&(r, c)| (r as i64, c as i64))).map(|(r, c)| (r as i32, c as i32)).collect() }",
    "PASSED",
    "they run out about two billion cells from the origin"
)]
#[case::a_number_that_is_no_count(
    "fn step(live: Vec<(i64, i64)>, size: i64) -> Vec<(i64, i64)> { live }",
    "NOT JUDGED YET",
    "`step` was given some live cells, and the judge found no next generation"
)]
#[case::a_helper_makes_way(
    "TICK\nfn next_neighbours(live: &[(i64, i64)]) -> Vec<(i64, i64)> { live[1..].into() }",
    "PASSED",
    "`tick` was judged."
)]
#[case::an_error_only_at_no_generations(
    "fn evolve(live: Vec<(i64, i64)>, n: u32) -> Vec<(i64, i64)> { let next = next!(live.into_iter()).collect(); if n - 1 == 0 { next } else { evolve(next, n - 1) } }",
    "PASSED",
    "no board for 0 generations"
)]
#[case::a_number_that_may_be_a_count(
    "fn step(live: Vec<(i64, i64)>, _: u32) -> Vec<(i64, i64)> { next!(live.into_iter()).collect() }",
    "NOT JUDGED YET",
    "Either that is the number of generations"
)]
#[case::a_loop_that_only_shows(
    "TICK\nfn simulate(live: &mut Vec<(i64, i64)>, n: u32) { for _ in 0..n { println!(\"{:?}\", tick(live)) } }",
    "PASSED",
    "`simulate` was given some live cells, and the judge found no next generation"
)]
#[case::a_loop_that_drops_each_result(
    "TICK\nfn simulate(live: Vec<(i64, i64)>, n: u32) -> Vec<(i64, i64)> { for _ in 0..n { tick(&live); } live }",
    "FAILED: unchanged",
    "`simulate` was judged"
)]
#[case::an_object_of_one_field_that_keeps_nothing(
    "struct World(Vec<(i64, i64)>);\nimpl World { fn step(&self) -> Vec<(i64, i64)> { next!(self.0.iter().copied()).collect() } }",
    "NOT JUDGED YET",
    "keeps nothing"
)]
#[case::a_raw_string("const PATH: &str = r\"C:\\\";\nTICK", "PASSED", "`tick` was judged")]
#[case::another_crate("extern crate elsewhere;\nTICK", "FAILED: compile-error", "Only `std`")]
fn the_verdict_is_true(#[case] code: &str, #[case] headline: &str, #[case] words: &str) {
    let message = judged("infinite", code, &[]);
    assert_eq!(message.lines().next(), Some(headline), "{message}");
    assert_says(&message, words);
}

#[test]
fn an_entry_chooses_among_several() {
    let code = "TICK\nfn step(_: &mut Vec<(i64, i64)>) {}";
    assert_says(
        &judged("infinite", code, &[]),
        "`tick` passes and `step` gets FAILED",
    );
    assert_says(
        &judged("infinite", code, &["--entry", "step"]),
        "FAILED: unchanged",
    );
    assert_says(&judged("infinite", code, &["--entry", "tick"]), "PASSED");
}

#[test]
fn a_markdown_page_is_judged_by_its_last_block_with_a_step() {
    let sandbox = Sandbox::bare();
    let blocks = [
        &reference("copy"),
        &(NEXT.to_owned() + TICK),
        "tick(&glider);",
    ];
    sandbox.write(
        "a.md",
        blocks.map(|it| format!("```rust\n{it}\n```\n")).concat(),
    );
    for rung in ["copy", "infinite"] {
        assert_says(&sandbox.out(&["check", rung, "a.md"]), "PASSED");
    }
}

#[test]
fn a_trace_keeps_the_object_and_the_places_of_the_cells() {
    let sandbox = Sandbox::bare();
    let never_clears = [("CLEARS", "false"), ("IS_INSIDE", "true")];
    sandbox.write(
        "a.rs",
        variant::write("rust", "class", "sparse", &never_clears, 1),
    );
    let trace = |board| sandbox.run(&["trace", "sparse", "a.rs", "-n", "2", "--board", board]);
    let later = trace("blinker").exits(1).out;
    let (first, second) = later.split_once("Call 2 of 2").unwrap();
    assert_says(first, "Yours is right");
    assert_says(second, "wrong cell");
    assert_says(
        &trace("{(0,0),(0,1),(0,2)}").out,
        "(-1, 1) is off the board",
    );
}

#[test]
fn compare_takes_an_entry_and_what_cannot_be_called_is_no_mistake() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "infinite", "--blank"]);
    let two = [("FIRST", "tick"), ("SECOND", "evolve")];
    sandbox.write(
        "practice/infinite.rs",
        variant::write("rust", "right and wrong", "infinite", &two, 1),
    );
    sandbox.run(&["check"]).exits(1);
    assert_says(
        &sandbox.out(&["check", "--entry", "tick"]),
        "1 check, unaided",
    );
    assert_says(&sandbox.out(&["compare", "glider"]), "try --entry");
    assert_eq!(
        your_row(&sandbox, &["compare", "glider", "--entry", "tick"])["population"],
        5
    );
}

#[test]
fn any_other_design_is_joined_by_the_lines_that_are_printed() {
    let packed = "fn advance(keys: Vec<i128>) -> Vec<i128> { next!(keys.iter().map(|&k| ((k >> 64) as i64, k as i64))).map(pack).collect() }\n\
                  fn pack((r, c): (i64, i64)) -> i128 { (r as i128) << 64 | c as u64 as i128 }\n";
    let message = judged("infinite", packed, &[]);
    assert_says(&message, "to scan the board for them is `scans-area`");
    let glue = &message[message.find("// If your").unwrap()..];
    assert_says(
        &judged("infinite", &(packed.to_owned() + glue), &[]),
        "FAILED: not-started",
    );
    let filled = "(0..generations).fold(live.iter().copied().map(pack).collect(), |keys, _| advance(keys)).iter().map(|&k| ((k >> 64) as i64, k as i64)).collect() //";
    let whole = packed.to_owned() + &glue.replace("todo!", filled);
    assert_says(&judged("infinite", &whole, &[]), "PASSED");
}

#[test]
fn a_blank_page_has_the_question_and_no_code() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "infinite", "--blank"]);
    let page = sandbox.read("practice/infinite.rs");
    assert_says(&page, "the board is infinite");
    assert!(
        page.trim().lines().all(|line| line.starts_with("//")),
        "{page}"
    );

    sandbox.write("practice/cell.rs", "pub type Cell = (i64, i64);");
    let own = "mod cell;\n".to_owned() + &TICK.replace("[(i64, i64)]", "[cell::Cell]");
    sandbox.write("practice/infinite.rs", page + NEXT + &own);
    assert_says(&sandbox.out(&["check"]), "1 check, unaided");
    assert_says(
        &sandbox.out(&["trace", "--board", "glider"]),
        "Yours is right",
    );
    assert_eq!(your_row(&sandbox, &["compare", "glider"])["population"], 5);
}

#[test]
fn a_large_board_has_several_answers() {
    let sandbox = Sandbox::new();
    let page = sandbox.out(&["start", "large"]);
    assert_fits_the_page(&page);
    assert_says(&page, "kata start stream It does not fit in memory");
    assert_says(&page, "kata start sparse Nearly all of it is dead");
    assert_eq!(sandbox.list(""), ["crates"]);
}
