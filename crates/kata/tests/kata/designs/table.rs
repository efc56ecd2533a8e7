//! One table of designs and mistakes, to which all four languages are held.

use rstest::rstest;

use super::variant;
use crate::sandbox::*;

/// The design, its rung, what is changed in it, the headline, and words of the report.
type Row = (
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str)],
    &'static str,
    &'static str,
);

const PASSED: &str = "PASSED";
const UNJUDGED: &str = "NOT JUDGED YET";
const ONLY_THE_LIVE: (&str, &str) = ("LIVES", "was && (count == 2 || count == 3)");
const COUNTS_ITSELF: (&str, &str) = ("IS_COUNTED", "0 == 0");
const NO_BOUNDS: (&str, &str) = ("IS_INSIDE", "0 == 0");
const NO_NEGATIVES: (&str, &str) = ("IS_INSIDE", "a >= 0 && b >= 0");
const NEVER_CLEARS: (&str, &str) = ("CLEARS", "0 == 1");
const CROSSED: (&str, &str) = ("IS_INSIDE", "0 <= a && a < $W && 0 <= b && b < $H");
/// Where no function is named like a step, any other that fits could be the answer.
const ALONE: (&str, &str) = ("OTHERS", "");

#[rustfmt::skip]
const TABLE: &[Row] = &[
    ("function", "sparse", &[], PASSED, "The loop around it was right"),
    ("size first", "sparse", &[], PASSED, ""),
    ("in place", "infinite", &[], PASSED, ""),
    ("rows", "sparse", &[], PASSED, ""),
    ("map", "infinite", &[], PASSED, ""),
    ("own cell", "sparse", &[], PASSED, ""),
    ("count", "sparse", &[], PASSED, "a number of generations"),
    ("class", "sparse", &[], PASSED, "its cells read from"),
    ("function", "infinite", &[("STEP", "foo"), ALONE, ("HELPER", "")], PASSED, "foo` was judged"),
    ("function", "infinite", &[("FROM", "$LIVE")], "FAILED: wrong-generation", "with a number of generations"),
    ("function", "sparse", &[ONLY_THE_LIVE], "FAILED: wrong-rule", "only the live cells were visited"),
    ("class", "sparse", &[COUNTS_ITSELF], "FAILED: counts-self", ""),
    ("map", "sparse", &[NO_BOUNDS], "FAILED: unclipped", ""),
    ("own cell", "infinite", &[NO_NEGATIVES], "FAILED: clipped", "packed into one key"),
    ("class", "infinite", &[NEVER_CLEARS], "FAILED: keeps-state", "goes wrong at generation 2"),
    ("count", "infinite", &[("FROM", "$LIVE")], "FAILED: wrong-generation", "at generation 2"),
    ("list with duplicates", "infinite", &[], "FAILED: duplicates", "is listed 2 times"),
    ("no result", "sparse", &[], "FAILED: unchanged", ""),
    ("right and wrong", "infinite", &[("FIRST", "old_way"), ("SECOND", "advance")], "FAILED", "advance` was judged"),
    ("right and wrong", "infinite", &[("FIRST", "step"), ("SECOND", "evolve")], UNJUDGED, "evolve` gets FAILED"),
    ("right and wrong", "infinite", &[("FIRST", "foo"), ("SECOND", "baz"), ALONE], UNJUDGED, "choose it with `--entry NAME`"),
    ("class that keeps nothing", "infinite", &[], UNJUDGED, "or you mean to make a new `World` from each result"),
    ("function", "sparse", &[CROSSED], UNJUDGED, "Either your bounds are crossed"),
    ("class", "sparse", &[CROSSED, COUNTS_ITSELF], UNJUDGED, "swap the two sizes where a `World` is made"),
    ("keys", "sparse", &[ALONE, ("HELPER", "")], UNJUDGED, "paste these lines and fill them in"),
    ("grid", "infinite", &[ALONE, ("HELPER", "")], UNJUDGED, "no grid holds a vast board"),
    ("nothing", "infinite", &[ALONE, ("HELPER", "")], UNJUDGED, "no function yet"),
];

/// Judges each row in the variant that each of `seeds` gives it.
fn hold_to_the_table(language: &str, seeds: std::ops::Range<u64>) {
    let sandbox = Sandbox::bare();
    sandbox.write("kept.txt", "a week's work");
    let kept = sandbox
        .path("kept.txt")
        .display()
        .to_string()
        .replace('\\', "/");
    let mut untrue = Vec::new();
    for seed in seeds {
        for (place, &(design, rung, changes, headline, words)) in (0..).zip(TABLE) {
            let changes = [changes, &[("KEPT", &*kept)]].concat();
            let code = variant::write(language, design, rung, &changes, seed * 100 + place);
            sandbox.write("answer", &code);
            let verdict = sandbox.json(&["check", rung, "answer", "--lang", language]);
            let message = verdict["message"].as_str().unwrap();
            assert_fits_the_page(message);
            assert!(!message.contains("__kata"), "{message}");
            assert_eq!(sandbox.read("kept.txt"), "a week's work", "{code}");
            let flat = message.replace('\n', " ");
            let is_true = message.lines().next() == Some(headline) && flat.contains(words);
            if !is_true || (verdict["diagnosis"] == "not-judged") != (headline == UNJUDGED) {
                untrue.push(format!(
                    "{design}, seed {seed}: wanted {headline}\n{code}\n{message}"
                ));
            }
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}

/// `VARIANTS=N` tries N variants of each row, and not just one.
#[rstest]
#[case("rust")]
#[case("python")]
#[case("java")]
#[case("cpp")]
#[ignore = "judges the whole table in each language"]
fn each_row_gets_its_verdict(#[case] language: &str) {
    let count = std::env::var("VARIANTS").map_or(1, |count| count.parse().unwrap());
    hold_to_the_table(language, 0..count);
}
