//! The pitch, and the probes that follow it.

use std::collections::BTreeSet;

use fixtures::{Board, Random, Window};
use rstest::rstest;

use super::talk::*;
use crate::coach::history::History;
use crate::coach::progress::Progress;
use crate::languages::RUST;
use crate::rehearsal::markers::Scheme;
use crate::rehearsal::probes::drill;
use crate::terminal::keyboard::Typed;

const DICTATED: &str = "every cell changes at the same time so I use two for dying and minus one \
    for being born then I count the cells equal to one it is oh of m n";

#[rstest]
fn the_oracle_answers_every_probe(
    #[values("copy", "sentinel", "bit", "wraparound", "sparse", "infinite")] rung: &str,
) {
    let folder = Folder::new();
    for seed in 0..12 {
        let mut talk = folder.pitch(rung, Some(seed));
        let transcript = talk.finish();
        assert_says(transcript, "The lesson's own minute");
        assert_says(transcript, "Objection 2");
        assert!(
            !transcript.contains("Go over") && !transcript.contains("Missed."),
            "{transcript}"
        );
    }
    assert_says(
        folder.pitch(rung, None).finish(),
        &format!("you know every point of {rung}"),
    );
}

#[test]
fn what_was_not_caught_is_probed_and_a_claim_that_was_heard_is_raised() {
    let folder = Folder::new();
    let mut talk = folder.pitch("sentinel", Some(1));
    talk.reply(DICTATED);
    talk.reply("");
    let transcript = talk.finish();
    assert_says(transcript, "2 for dying and 3 for being born");
    assert!(
        !transcript
            .split("own minute")
            .next()
            .unwrap()
            .contains("-1"),
        "{transcript}"
    );
    for topic in ["old-state", "second-pass", "count-the-ones"] {
        assert_says(
            &folder.history(),
            &format!(r#""topic":"{topic}","right":true"#),
        );
    }
}

#[test]
fn the_large_board_can_be_asked_by_itself() {
    let folder = Folder::new();
    let first = folder.pitch("large", None).finish().to_owned();
    assert_says(&first, "Probes: 3 of 3 right. Objections: 2 of 2 right.");
    assert_says(
        &first,
        "every point of large. In all, 32 objections not yet met.",
    );
}

#[test]
fn a_list_of_keywords_earns_nothing() {
    let folder = Folder::new();
    let mut talk = folder.pitch("sentinel", Some(1));
    talk.reply("simultaneous markers positive second pass linear");
    let page = talk.reply("");
    assert!(
        !page.contains("did not catch") && !page.contains("heard"),
        "{page}"
    );
    assert_says(
        page,
        "mentioned cost: the time and the memory A mention is no proof",
    );
    while !talk.is_over() {
        talk.reply("I don't know");
    }
    assert_says(&talk.page, "Probes: 0 of");
    assert_says(&talk.page, "Objections: 0 of 2 right");
    assert!(!folder.history().contains("true"));
}

#[test]
fn a_wrong_answer_gets_a_smaller_question_and_then_the_picture() {
    let folder = Folder::new();
    let mut talk = folder.pitch("copy", Some(1));
    let page = talk.replies(&[
        ("empty line", "skip"),
        ("What is its count?", "9"),
        ("something smaller. Which of the two", "copy"),
    ]);
    assert!(
        page.starts_with("Right.") && page.contains("neighbours"),
        "{page}"
    );
    assert_says(&folder.history(), r#""topic":"copy","right":false"#);
}

#[test]
fn the_end_of_the_input_ends_a_pitch_and_does_not_lose_it() {
    let folder = Folder::new();
    let mut talk = folder.pitch("wraparound", Some(1));
    talk.reply("I take each index modulo the size.");
    assert_says(talk.send(Typed::End, 0), "mentioned modulo");
}

#[rstest]
#[case::the_old_state_is_lost("0 and 2", "0 for dying and 2 for being born")]
#[case::one_value_for_both("2 2", "2 for dying and 2 for being born")]
#[case::born_as_a_one("2, 1", "2 for dying and 1 for being born")]
#[case::the_new_state_is_lost("1 2", "1 for dying and 2 for being born")]
fn markers_that_cannot_work_fail_on_a_board(#[case] typed: &str, #[case] said: &str) {
    let folder = Folder::new();
    let mut talk = folder.pitch("sentinel", Some(1));
    let page = talk.replies(&[("empty line", "skip"), ("Which value", typed)]);
    assert_says(page, "the board right my way");
    assert_says(page, &format!("With {said}, one value has two meanings"));
    assert_says(talk.reply("–1 2"), "Probe 1 of 3");
    assert_says(
        &talk.page,
        "The markers are -1 for dying and 2 for being born.",
    );
}

#[test]
fn markers_among_words_are_said_back() {
    let folder = Folder::new();
    folder.pitch("sentinel", Some(1)).replies(&[
        ("empty line", "skip"),
        ("Which value", "3 if it is born and 2 if it dies"),
        (
            "I take that as: 3 for dying and 2 for being born. Is that right?",
            "no",
        ),
        ("Which value", "bits"),
        ("Probe 1 of 3", "q"),
    ]);
}

#[rstest]
#[case("infinite", "live-set", 20)]
#[case("infinite", "unbounded", 20)]
#[case("sparse", "clip", 20)]
fn the_cells_of_a_probe_cannot_be_memorised(
    #[case] name: &str,
    #[case] point: &str,
    #[case] fewest: usize,
) {
    let shape = |seed| {
        let drill = drill(rung(name), point, Scheme::MARKERS, &mut Random::new(seed));
        let picture = drill.unwrap().probe.picture;
        let rows = picture
            .lines()
            .map(|row| row.replace(|c| !"#.".contains(c), ""));
        let live = Board::picture(&rows.collect::<Vec<_>>().join("\n")).pattern();
        let corner = Window::around(live.cells().iter().copied()).unwrap();
        live.shifted(-corner.top, -corner.left).cells().to_vec()
    };
    let shapes: BTreeSet<_> = (0..46).map(shape).collect();
    assert!(shapes.len() >= fewest, "{shapes:?}");
}

#[rstest]
#[case("copy", "edges", "a cell's next state")]
#[case("sentinel", "markers", "a cell's marker")]
#[case("bit", "two-bits", "a cell's bit code")]
#[case("wraparound", "modulo", "a cell's next state")]
#[case("infinite", "tally", "which cells are in the tally")]
fn an_answer_under_a_former_topic_still_counts(
    #[case] name: &str,
    #[case] point: &str,
    #[case] former: &str,
) {
    let knows = |answers: &[(&str, bool)]| {
        let line = |(topic, right): &(&str, bool)| {
            format!(
                r#"{{"version":1,"at":"2026-01-05T09:00:00Z","event":"quiz","rung":"{name}","topic":"{topic}","right":{right}}}"#
            )
        };
        let lines: Vec<String> = answers.iter().map(line).collect();
        let progress = Progress::of(&History::parse(&lines.join("\n")), RUST);
        progress
            .unknown_points(rung(name))
            .iter()
            .all(|it| *it != point)
    };
    assert!(knows(&[(former, true)]));
    assert!(!knows(&[(former, false)]) && !knows(&[(former, true), (point, false)]));
}
