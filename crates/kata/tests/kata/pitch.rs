//! A pitch from a file or a pipe. `src/rehearsal/tests` holds the conversations.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::sandbox::*;

const DICTATED: &str = "every cell changes at the same time so I use two for dying and minus one \
    for being born then I count the cells equal to one it is oh of m n";

#[test]
fn a_file_is_only_listened_to() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", DICTATED);
    let heard = json!({
        "rung": "sentinel", "words": 33, "heard": ["simultaneous", "markers", "cost"],
        "missed": ["old-state", "second-pass"], "wrong": ["count-the-ones"],
    });
    assert_eq!(sandbox.json(&["pitch", "sentinel", "mine.txt"]), heard);
    let page = sandbox
        .pipe(&DICTATED.repeat(6), &["pitch", "sentinel", "-"])
        .out;
    assert_says(
        &page,
        "In case I heard you rightly: Counting the cells equal to 1 misses",
    );
    assert_says(&page, "cut it to fit in a minute");
    assert!(!sandbox.path("practice").exists());
    assert_fits_the_page(&sandbox.out(&["help", "pitch"]));
    assert_says(
        &sandbox.run(&["pitch", "packed"]).exits(2).err,
        "has no pitch",
    );
    assert_says(
        &sandbox.run(&["pitch", "bit", "gone.txt"]).exits(2).err,
        "cannot read gone.txt",
    );
}

#[test]
fn a_pitch_can_be_piped_in() {
    let typed = "Signed coordinates.\n\n".to_owned() + &"skip\n".repeat(14);
    let ran = Sandbox::new().pipe(&typed, &["pitch", "infinite", "--seed", "1"]);
    let page = ran.exits(0).out;
    assert_says(&page, "> Signed coordinates. > mentioned unbounded");
    assert_says(&page, "(agree or disagree) skip");
    assert_says(&page, "Objection 2");
    assert_fits_the_page(&page);
}

#[test]
fn a_transcript_has_all_that_was_said_as_it_was_typed() {
    let sandbox = Sandbox::new();
    let typed = "Signed Coordinates.\n\n".to_owned() + &"skip\n".repeat(20);
    let page = sandbox.pipe(&typed, &["pitch", "infinite"]).exits(0).out;
    let folder = &sandbox.list("practice/pitches")[0];
    let transcript = sandbox.read(&format!("practice/pitches/{folder}/transcript.txt"));
    let (heading, said) = transcript.split_once("\n\n").unwrap();
    assert!(
        heading.starts_with("A pitch on the Game of Life"),
        "{heading}"
    );
    assert_says(said, "> Signed Coordinates.");
    assert_says(&page, &said.replace("\n> skip", " skip"));
    assert_says(&page, folder);
}

#[test]
fn the_large_boards_objections_can_be_asked_alone() {
    let ran = Sandbox::new().pipe("q\n", &["quiz", "large", "--objections"]);
    assert_says(&ran.exits(0).out, "Question 1 of 6: large");
}
