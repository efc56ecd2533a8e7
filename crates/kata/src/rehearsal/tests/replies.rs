//! Reading the reply to a probe, and the words that it is made of.

use fixtures::{Board, Edges};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;

use crate::rehearsal::boards;
use crate::rehearsal::probes::Expected::{self, *};
use crate::rehearsal::words::order::{self, Subject};
use crate::rehearsal::words::phrase::Phrase;
use crate::rehearsal::words::{is_a_pass, stems, words};

fn cells() -> Expected {
    Cells([(-1, 5), (0, 5)].into_iter().collect())
}

fn stance() -> Expected {
    Either(["agree", "disagree"], 1)
}

/// "right" or "wrong" if it is marked, what is said back, or "again".
fn outcome(expected: &Expected, typed: &str) -> String {
    match expected.read(&typed.to_lowercase()) {
        Err(_) => "again".into(),
        Ok(said) if !said.is_whole => format!("{}?", said.value.shown()),
        Ok(said) if expected.is_met_by(&said.value) => "right".into(),
        Ok(_) => "wrong".into(),
    }
}

#[test]
fn an_answer_is_marked_or_said_back_or_asked_for_again() {
    for (expected, typed, wanted) in [
        (Numbers(vec![2, -1, 0]), "[2,-1,0]", "right"),
        (Numbers(vec![2, -1, 0]), "two minus one zero", "right"),
        (Numbers(vec![2, -1, 0]), "2 1 0", "wrong"),
        (Numbers(vec![2, -1, 0]), "2 -1", "again"),
        (Numbers(vec![1, 0]), "1,000", "again"),
        (Numbers(vec![0, 1, 1]), "011", "right"),
        (Numbers(vec![0, 1, 1]), "0-1-1", "right"),
        (
            Expected::number(3),
            "I think it's 3 live neighbours.",
            "right",
        ),
        (Expected::number(3), "fewer than 3", "3?"),
        (Expected::number(3), "3.5", "again"),
        (Expected::number(3), "not 2", "again"),
        (Bits(vec![2, 1, 3]), "10 01 11", "right"),
        (Bits(vec![2, 1, 3]), "2 1 3", "right"),
        (Bytes(4_000_000), "about four megabytes", "right"),
        (Bytes(4_000_000), "4 MB?", "right"),
        (Bytes(4_000_000), "4,000,000 bytes", "right"),
        (Bytes(4_000_000), "4 kb", "wrong"),
        (Bytes(4_000_000), "1000 * 1000 * 4 = 3.8MiB", "3.8 MB?"),
        (Bytes(4_000_000), "4 mb, at 4 bytes each", "4.0 MB?"),
        (Bytes(4_000_000), "a million ints is 4 mb", "4.0 MB?"),
        (Bytes(4_000_000), "4 megawords", "4 B?"),
        (Bytes(4_000_000), "4", "4 B?"),
        (Bytes(4_000_000), "hmm, 1000*1000*4", "again"),
        (Bytes(16_000_000), "about sixteen megs", "again"),
        (Bytes(500_000), "half a meg", "500 kB?"),
        (Bytes(125_000), "1 megabit", "right"),
        (Bytes(125_000), "a million bits", "right"),
        (Estimate(80_000), "80,000", "right"),
        (Estimate(80_000), "8e4", "right"),
        (Estimate(80_000), "10 thousand live, so 80k", "80,000?"),
        (Estimate(80_000), "eighty thousand", "again"),
        (Estimate(80_000), "8 x 10^4", "again"),
        (Estimate(80_000), "lots", "again"),
        (Expected::yes_if(false), "y", "wrong"),
        (Expected::yes_if(false), "no, it is not", "no?"),
        (Expected::yes_if(true), "not sure, maybe yes", "again"),
        (
            Expected::yes_if(true),
            "yes, since it cannot change",
            "yes?",
        ),
        (stance(), "No, that's wrong.", "right"),
        (stance(), "I don't agree", "right"),
        (stance(), "that isn't true", "disagree?"),
        (stance(), "I guess I disagree then", "disagree?"),
        (Letter('c'), "just c", "right"),
        (Letter('c'), "(a)", "wrong"),
        (Letter('c'), "um I think it's b?", "b?"),
        (Letter('c'), "the last one", "c?"),
        (Letter('c'), "a and c", "again"),
        (Letter('c'), "banana", "again"),
        (cells(), "{(0, 5), (-1, 5)}", "right"),
        (cells(), "zero five minus one five", "right"),
        (cells(), "0,5 1,5", "wrong"),
        (cells(), "0,5 but never -1,5", "(-1,5) (0,5)?"),
        (cells(), "(0, 5, -1) (5)", "again"),
    ] {
        assert_eq!(outcome(&expected, typed), wanted, "{typed}");
    }
}

#[rstest]
#[case("(0,0) and (1e6, 1e6)", Some(1_000_000))]
#[case("0,0 10^9,10^9", Some(1_000_000_000))]
#[case("(0,0) (1_000_000, 1_000_000)", Some(1_000_000))]
#[case("(0,0) (1m, 1m)", Some(1_000_000))]
#[case("(0,0), (1 billion, 1 billion)", Some(1_000_000_000))]
#[case("[[0,0],[7,7]]", Some(7))]
#[case("(0,0) (1,000,000, 1,000,000)", None)]
#[case("0,0 1,000 1,000", None)]
#[case("(0,0) (1,500, 1,500)", None)]
#[case("(0,0) (1e99, 1e99)", None)]
#[case("(0,0) (n, n)", None)]
#[case("[[0,0],[1,1]]", None)]
fn a_far_cell_is_read_or_asked_for_again(#[case] typed: &str, #[case] far: Option<i64>) {
    let read = boards::read(typed, Some(Edges::Infinite), usize::MAX);
    assert_eq!(
        read.ok().map(|(live, _)| live.cells().to_vec()),
        far.map(|far| vec![(0, 0), (far, far)])
    );
}

#[test]
fn rows_are_read_as_they_are_typed() {
    for typed in [
        "110/011",
        "110 011",
        "110;011",
        "1 1 0 / 0 1 1",
        "1,1,0 0,1,1",
        "[[1, 1, 0], [0, 1, 1]]",
        "##./.##",
    ] {
        assert_eq!(
            boards::small(typed),
            Ok(Board::picture("##.\n.##")),
            "{typed}"
        );
    }
    for typed in [
        "111.",
        "2,1",
        "11,10",
        "110/01",
        "110//011",
        "[[1,1]] [[1]]",
        "",
        "[]",
    ] {
        assert_eq!(
            boards::small(typed).unwrap_err(),
            "I cannot use that board. Give rows such as 110/011, or a name such as blinker",
            "{typed}"
        );
    }
}

/// Whether a reply is marked as it stands.
type Reader = fn(&str) -> bool;

fn is_marked(expected: Expected, typed: &str) -> bool {
    expected.read(typed).is_ok_and(|said| said.is_whole)
}

fn is_an_order(typed: &str) -> bool {
    order::order(typed, Subject::Time, true).is_ok_and(|said| said.is_whole)
}

fn is_a_set(typed: &str) -> bool {
    boards::read(typed, Some(Edges::Infinite), usize::MAX).is_ok()
}

const WHOLE: [(&str, Reader); 15] = [
    ("3", |it| is_marked(Expected::number(3), it)),
    ("2 -1 0", |it| is_marked(Numbers(vec![0; 3]), it)),
    ("10 01", |it| is_marked(Bits(vec![0; 2]), it)),
    ("8 million", |it| is_marked(Estimate(1), it)),
    ("about 4 mb", |it| is_marked(Bytes(1), it)),
    ("i agree", |it| is_marked(stance(), it)),
    ("b", |it| is_marked(Letter('a'), it)),
    ("(0, 5) (-1, 5)", |it| is_marked(cells(), it)),
    ("0,0 4,7", is_a_set),
    ("the glider", is_a_set),
    ("110/011", |it| boards::small(it).is_ok()),
    ("[[1, 1], [0, 1]]", |it| boards::small(it).is_ok()),
    ("o(mn)", is_an_order),
    ("o(l) time", is_an_order),
    ("o(k) where k is the number of live cells", is_an_order),
];

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// What is added has a meaning, and no reader knows it.
    #[test]
    fn a_reply_with_anything_left_unread_is_never_marked(
        (reply, is_marked) in select(&WHOLE[..]),
        unread in "[qzj]{3,6}|never|twice|dozen|except|[2-9]7[/^+%-]x|[2-9]\\.5\\.1|½",
        separator in select(&[" ", ", ", "; "][..]),
        place: prop::sample::Index,
    ) {
        prop_assert!(is_marked(reply), "{reply}");
        let mut parts: Vec<&str> = reply.split(' ').collect();
        let place = place.index(parts.len() + 1);
        let unread = if place == parts.len() { unread } else { unread + separator };
        parts.insert(place, &unread);
        let typed = parts.join(" ");
        prop_assert!(!is_marked(&typed), "{typed}");
    }

    #[test]
    fn no_reply_makes_a_reader_panic(
        (_, is_marked) in select(&WHOLE[..]),
        typed in "([-0-9e^_,. ()/#é\\[\\]]|minus |o\\(| billion){0,14}",
    ) {
        is_marked(&typed);
    }
}

#[test]
fn typing_and_dictation_come_to_the_same_words() {
    assert_eq!(words("O(m*n)"), words("oh of em times n"));
    assert_eq!(words("-1 % 5"), words("negative one modulo five"));
    assert_eq!(stems("wrapping passes"), stems("wraps pass"));
}

#[test]
fn a_pass_is_the_whole_reply() {
    for reply in [
        "skip",
        "Sorry, I don't know.",
        "i have no idea",
        "I'm not sure",
    ] {
        assert!(is_a_pass(reply), "{reply}");
    }
    for reply in [
        "",
        "no",
        "not sure, maybe 3",
        "skip the cells off the board",
    ] {
        assert!(!is_a_pass(reply), "{reply}");
    }
}

#[test]
fn a_gap_is_short_and_the_order_matters() {
    let phrase = Phrase::new("second|final pass ... clean_up");
    let is_in = |text| phrase.is_in(&stems(text));
    assert!(is_in("A final pass then cleans up."));
    assert!(!is_in("I clean up in a second pass"));
    assert!(!is_in("second pass 1 2 3 4 5 6 7 clean up"));
}
