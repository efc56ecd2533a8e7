//! Whether the objections are true, fair and complete, and how they are raised.

use std::collections::BTreeSet;

use fixtures::Board;
use pretty_assertions::assert_eq;
use rstest::rstest;

use super::candidate::{self, FALSE, OWN_MARKERS};
use super::talk::*;
use crate::catalogue::{self, Rung};
use crate::rehearsal::markers::Scheme;
use crate::rehearsal::objections::{self, Check, Objection};
use crate::rehearsal::probes::has_a_drill;

fn with_objections() -> impl Iterator<Item = (&'static Rung, Vec<&'static Objection>)> {
    let all = catalogue::subjects().map(|rung| (rung, objections::of(rung).unwrap()));
    all.filter(|(rung, _)| !rung.points.is_empty())
}

fn is_false(rung: &Rung, objection: &Objection, markers: Scheme) -> bool {
    let scheme = if rung.wants_bits {
        Scheme::BITS
    } else {
        markers
    };
    let is_a_set = rung.contract.is_some_and(|it| it.steps_a_set());
    objection.is_false
        || objection
            .check
            .is_some_and(|check| check.example(scheme, is_a_set).is_some())
}

#[test]
fn each_subject_has_enough_and_every_false_claim_is_covered() {
    for (rung, all) in with_objections() {
        assert!(
            all.len() >= if rung.name == "large" { 6 } else { 8 },
            "{}",
            rung.name
        );
        for claim in &rung.false_claims {
            assert!(all.iter().any(|it| it.covers(claim)), "{claim}");
        }
        for point in rung.points.iter().filter(|_| rung.contract.is_some()) {
            let count = all.iter().filter(|it| it.point == *point).count();
            assert!(has_a_drill(rung, point) || count >= 2, "{point}");
        }
        for it in &all {
            assert!(it.wordings.len() >= 3, "{}", it.name);
            let has_a_second = all.iter().filter(|other| other.point == it.point).count() > 1;
            assert!(has_a_second || !rung.must_explain, "{}", it.name);
            let is_listed = FALSE.iter().any(|(name, _)| *name == it.name);
            assert_eq!(is_false(rung, it, OWN_MARKERS), is_listed, "{}", it.name);
        }
    }
}

#[test]
fn agreeing_or_disagreeing_or_going_by_length_does_no_better_than_chance() {
    let mut ranks = [BTreeSet::new(), BTreeSet::new(), BTreeSet::new()];
    for (rung, all) in with_objections() {
        for markers in [Scheme::MARKERS, OWN_MARKERS] {
            let false_ones = all.iter().filter(|it| is_false(rung, it, markers)).count();
            assert!((2 * false_ones).abs_diff(all.len()) <= 1, "{}", rung.name);
        }
        for it in all.iter().filter(|it| !it.reasons.is_empty()) {
            let length = |reason: &String| OWN_MARKERS.fill(reason).len();
            let longer = it
                .reasons
                .iter()
                .filter(|other| length(other) > length(&it.reasons[0]));
            ranks[longer.count()].insert(&it.name);
        }
    }
    let total: usize = ranks.iter().map(BTreeSet::len).sum();
    assert!(3 * ranks[0].len() <= total, "{ranks:#?}");
    assert!(
        ranks.iter().all(|rank| 5 * rank.len() <= 2 * total),
        "{ranks:#?}"
    );
}

/// A claim is called true when none of a few examples breaks it. Every board of
/// 3 x 3 must agree, whatever the markers.
#[test]
fn the_examples_break_all_that_can_be_broken() {
    let rows =
        |bits: u32| Board::from_fn(3, 3, |row, col| bits >> (3 * row + col) & 1 == 1).brackets();
    let boards: Vec<String> = (0..512).map(rows).collect();
    let values = [-2, -1, 0, 1, 2, 3];
    let pairs = values
        .into_iter()
        .flat_map(|dying| values.map(|born| [0, dying, born, 1]));
    for codes in pairs.chain([[0, 1, 2, 3], [0, 2, 3, 4], [0, 1, 2, -1], [0, -1, 2, 3]]) {
        let scheme = Scheme::of(codes);
        let holds = |check: Check| {
            let holds = check.example(scheme, false).is_none();
            let is_unbroken = |board: &String| !check.on(board, scheme, false).unwrap().breaks_it;
            assert!(!holds || boards.iter().all(is_unbroken), "{codes:?}");
            holds
        };
        let [_, dying, born, lives] = codes;
        let can_work = BTreeSet::from(codes).len() == 4;
        assert_eq!(holds(Check::ReadsTheMarkers), can_work, "{codes:?}");
        if can_work {
            assert_eq!(
                holds(Check::CountsBySize),
                dying.abs() == 1 && lives.abs() == 1
            );
            assert_eq!(
                holds(Check::CountsPositives),
                dying.min(lives) > 0 && born < 0
            );
            // These two have no reasons to choose from.
            assert!(!holds(Check::CountsOnes) && !holds(Check::LeavesMarkers));
        }
    }
}

#[rstest]
#[case(Check::VisitsOnlyTheLive, "block", "blinker")]
#[case(Check::Grows, "glider", "111/010")]
#[case(Check::BoxShrinks, "blinker", "100/010/001")]
#[case(Check::BoxIsVast, "0,0 9,18", "0, 0  9, 19")]
#[case(Check::ShiftsLeft, "empty board", "block")]
fn a_board_is_really_tried(#[case] check: Check, #[case] holds: &str, #[case] breaks: &str) {
    let breaks_it = |board| check.on(board, Scheme::BITS, true).unwrap().breaks_it;
    assert_eq!([holds, breaks].map(breaks_it), [false, true]);
}

/// A pitch on infinite, at the objection that only live cells need visiting.
fn at_the_objection(folder: &Folder) -> Talk {
    let mut talk = folder.pitch("infinite", Some(1));
    talk.reply("Only live cells can change.");
    talk.answer_until("Objection 1");
    assert_eq!(talk.objection(), "only-live-cells-change");
    talk
}

#[test]
fn a_board_that_proves_nothing_is_drawn_and_they_try_again() {
    let folder = Folder::new();
    let again = "my way . . . . . . . . . . . . . # # . . # # . . # # .";
    let tries = |last| {
        [
            ("agree?", "I disagree"),
            ("Give me live cells", "block"),
            (again, last),
        ]
    };
    assert_says(
        at_the_objection(&folder).replies(&tries("blinker")),
        "Right.",
    );
    assert_says(
        at_the_objection(&folder).replies(&tries("beehive")),
        "It is false that only the live cells need visiting, as the board 111 shows.",
    );
    assert_says(
        &folder.history(),
        r#""topic":"only-live-cells-change","right":false"#,
    );
}

#[test]
fn a_missed_objection_comes_back_on_another_day_in_other_words() {
    let folder = Folder::new();
    let mut talk = at_the_objection(&folder);
    let wording = |talk: &Talk| talk.page.split("Objection").nth(1).unwrap().to_owned();
    let first = wording(&talk);
    talk.reply("agree");
    assert_says(talk.finish(), "You agreed.");

    for _ in 0..4 {
        folder.pitch("sparse", None).finish();
    }
    assert_eq!(folder.history().matches("only-live").count(), 1);
    assert_says(
        folder.pitch("infinite", None).finish(),
        "1 missed: whether only the live cells need visiting.",
    );

    folder.sleep();
    let mut talk = folder.pitch("infinite", None);
    talk.answer_until("Objection 1");
    assert_eq!(talk.objection(), "only-live-cells-change");
    assert_ne!(wording(&talk), first);
    assert_says(talk.finish(), "you know every point of infinite");
}

#[test]
fn the_candidate_can_answer_every_one() {
    let folder = Folder::new();
    for (rung, all) in with_objections() {
        let mut talk = folder.objections(Some(rung.name));
        assert!(!talk.finish().contains("To go over"));
        for objection in all {
            assert_says(&folder.history(), &format!("\"{}\"", objection.name));
        }
    }
}

#[test]
fn objections_alone_go_on_until_none_is_left() {
    let folder = Folder::new();
    let mut talk = folder.objections(None);
    assert_says(&talk.page, "34 questions.");
    talk.answer_until("Do you agree?");
    let missed = candidate::objection(&talk.transcript);
    talk.reply("skip");
    talk.answer_until("Question 11");
    let left = format!(
        "24 objections not yet met, and 1 missed: whether {}.",
        missed.claim
    );
    assert_says(talk.reply("q"), &left);

    let mut talk = folder.objections(None);
    assert_says(talk.finish(), "24 of 24 right. In all, 1 objection missed");
    assert_says(&talk.page, "comes back tomorrow");

    folder.sleep();
    let mut talk = folder.objections(None);
    assert_says(talk.finish(), "1 of 1 right. No objection stands");
    assert_eq!(talk.objection(), missed.name);
    assert_says(
        &folder.objections(Some("sparse")).page,
        "you have answered. 12 questions.",
    );
}

#[test]
fn objections_that_were_all_missed_today_make_no_empty_quiz() {
    let folder = Folder::new();
    let mut talk = folder.objections(Some("large"));
    while !talk.is_over() {
        talk.reply("skip");
    }
    assert_eq!(
        folder.objections(Some("large")).page,
        "Each of those was missed today, and comes back tomorrow.\n"
    );
}

const TWO_MISCONCEPTIONS: &str = "I keep a hash set of live coordinates, which can be negative. \
    The bounding box of the live cells grows monotonically until it becomes stable or periodic. \
    And the set always uses less memory than the array would. O(L) time and space.";

/// Answers the rest rightly, and gives the names of the objections that come.
fn raised(talk: &mut Talk) -> Vec<&'static str> {
    let mut names = Vec::new();
    while talk.answer_until("Do you agree?").contains("(agree or") {
        names.push(talk.objection());
        talk.answer();
    }
    names
}

#[rstest]
fn each_subject_of_a_pitch_is_raised_first(#[values(false, true)] is_a_mock: bool) {
    let folder = Folder::new();
    // Having been answered before is no excuse.
    folder.objections(None).finish();
    let mut talk = match is_a_mock {
        true => folder.mock(&["sparse"], false, 1),
        false => folder.pitch("infinite", None),
    };
    talk.answer_until("empty line");
    talk.reply(TWO_MISCONCEPTIONS);
    talk.reply("");
    assert_eq!(
        BTreeSet::from_iter(raised(&mut talk).into_iter().take(2)),
        ["box-only-grows", "set-is-always-smaller"].into()
    );
}

#[rstest]
#[case("Stage 1", "hmm, the area that it covers keeps getting bigger")]
#[case("Stage 1", "does the bounding box ever shrink?")]
#[case("Stage 1", "the box around everything only gets roomier")]
#[case("do about it?", "the box would never shrink")]
#[case("represent it?", "an array for the bounding box")]
fn words_at_any_prompt_choose_the_next_objection(#[case] prompt: &str, #[case] words: &str) {
    let folder = Folder::new();
    let mut talk = folder.mock(&[], false, 1);
    talk.answer_until(prompt);
    talk.reply(words);
    assert_eq!(raised(&mut talk)[0], "box-only-grows");
}

#[test]
fn a_spoken_answer_in_a_quiz_chooses_one_too() {
    let folder = Folder::new();
    let mut talk = folder.quiz(Some("rolling"), None);
    talk.reply("a set would be cheaper");
    assert_eq!(raised(&mut talk), ["set-is-always-smaller"]);
}

#[test]
fn only_one_is_in_every_mock_and_only_for_two_days() {
    let all = with_objections().flat_map(|(_, all)| all);
    let always = all.filter(|it| it.in_every_mock).map(|it| &*it.name);
    let always = Vec::from_iter(BTreeSet::from_iter(always));
    assert_eq!(always, ["only-live-cells-change"]);

    let folder = Folder::new();
    let mut met = Vec::new();
    for day in 0..6 {
        let names = raised(&mut folder.mock_unseeded(&["infinite"]));
        assert_eq!(names.contains(&always[0]), day < 2, "{names:?}");
        met.extend(names);
        folder.sleep();
    }
    // Otherwise the least recently met comes first, so nothing else came twice.
    assert_eq!((met.len(), BTreeSet::from_iter(met).len()), (18, 17));
}

#[test]
fn a_lessons_own_minute_touches_only_a_few() {
    for rung in catalogue::ladder() {
        let folder = Folder::new();
        let mut talk = folder.pitch(rung.name, Some(1));
        talk.reply(&rung.lesson().unwrap().minute);
        let names = raised(&mut talk);
        assert!(names.len() <= 3, "{}: {names:?}", rung.name);
    }
}
