//! Sparse and infinite, in Rust, as the learner chooses to represent them.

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
#[case::a_slice(
    "infinite",
    "TICK\nfn neighbours(_: &[(i64, i64)]) -> Vec<(i64, i64)> { vec![] }",
    "tick"
)]
#[case::changed_in_place(
    "infinite",
    "mod cell;\nfn go(live: &mut Vec<cell::Cell>, rounds: u32) { assert_eq!(rounds, 1); *live = next!(live.iter().map(|&[r, c]| (r, c))).map(|(r, c)| [r, c]).collect() }",
    "go"
)]
#[case::own_types(
    "infinite",
    "#[derive(PartialEq, Eq, Hash)] struct P { x: i64, y: i64 }\nstruct World(HashSet<P>);\nimpl World { fn clear(&mut self) {}\nfn evolve(self) -> World { World(next!(self.0.iter().map(|p| (p.x, p.y))).map(|(x, y)| P { x, y }).collect()) } }",
    "World::evolve"
)]
#[case::the_size_first(
    "sparse",
    "fn step(m: u32, n: u32, live: Vec<(u32, u32)>) -> Vec<(u32, u32)> { next!(live.iter().map(|&(r, c)| (r as i64, c as i64))).map(|(r, c)| (r as u32, c as u32)).filter(|&(r, c)| r < m && c < n).collect() }",
    "step"
)]
#[case::the_width_first(
    "sparse",
    "fn step(live: &HashSet<(usize, usize)>, width: usize, height: usize) -> HashSet<(usize, usize)> { next!(live.iter().map(|&(r, c)| (r as i64, c as i64))).map(|(r, c)| (r as usize, c as usize)).filter(|&(r, c)| r < height && c < width).collect() }",
    "step"
)]
fn it_passes_and_says_what_was_judged(#[case] rung: &str, #[case] code: &str, #[case] name: &str) {
    let message = judged(rung, code, &[]);
    assert!(message.starts_with("PASSED\n"), "{message}");
    assert_says(&message, &format!("`{name}` was judged"));
}

#[rstest]
#[case::narrow(
    "fn step(live: &HashSet<(i32, i32)>) -> HashSet<(i32, i32)> { next!(live.iter().map(|&(r, c)| (r as i64, c as i64))).map(|(r, c)| (r as i32, c as i32)).collect() }",
    "PASSED, but not fully checked",
    "Widen them to 64 bits"
)]
#[case::wrong(
    "fn evolve(live: Vec<(i64, i64)>) -> Vec<(i64, i64)> { next!(live.into_iter()).filter(|cell| cell.0 >= 0).collect() }",
    "FAILED: clipped",
    "`evolve` was judged"
)]
#[case::several(
    "TICK\nfn evolve(_: &mut Vec<(i64, i64)>) {}",
    "FAILED: compile-error",
    "could be `tick` or `evolve`"
)]
#[case::a_grid(
    "fn game_of_life(_: &mut Vec<Vec<i32>>) {}",
    "FAILED: compile-error",
    "check copy a.rs"
)]
#[case::a_number_that_is_no_count(
    "fn step(live: Vec<(i64, i64)>, size: i64) -> Vec<(i64, i64)> { live }",
    "FAILED: compile-error",
    "It has `step`, but"
)]
#[case::an_empty_page("", "FAILED: compile-error", "no function yet")]
fn the_verdict_is_true(#[case] code: &str, #[case] headline: &str, #[case] words: &str) {
    let message = judged("infinite", code, &[]);
    assert_eq!(message.lines().next(), Some(headline), "{message}");
    assert_says(&message, words);
}

#[test]
fn an_entry_chooses_among_several() {
    let code = "TICK\nfn step(_: &mut Vec<(i64, i64)>) {}";
    assert_says(&judged("infinite", code, &[]), "FAILED: unchanged");
    assert_says(&judged("infinite", code, &["--entry", "tick"]), "PASSED");
}

#[test]
fn any_other_design_is_joined_by_the_lines_that_are_printed() {
    let packed = "fn advance(keys: Vec<i128>) -> Vec<i128> { next!(keys.iter().map(|&k| ((k >> 64) as i64, k as i64))).map(pack).collect() }\n\
                  fn pack((r, c): (i64, i64)) -> i128 { (r as i128) << 64 | c as u64 as i128 }\n";
    let message = judged("infinite", packed, &[]);
    let glue = &message[message.find("pub fn step").unwrap()..];
    assert_says(
        &judged("infinite", &(packed.to_owned() + glue), &[]),
        "FAILED: not-started",
    );
    let filled = "advance(live.iter().copied().map(pack).collect()).iter().map(|&k| ((k >> 64) as i64, k as i64)).collect() //";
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
    let rows = sandbox.json(&["compare", "glider"])["rows"].take();
    let yours = rows
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["yours"] == true);
    assert_eq!(yours.unwrap()["population"], 5);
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
