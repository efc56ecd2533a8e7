//! What the record counts, the plan that follows from it, and being ready.

use chrono::{Days, Local, NaiveDate};
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::sandbox::*;

const LADDER: [&str; 6] = [
    "copy",
    "sentinel",
    "bit",
    "wraparound",
    "sparse",
    "infinite",
];

/// What `run` gives for today's date. If midnight passes meanwhile, it runs again.
pub(crate) fn on_one_day<T>(run: impl Fn(NaiveDate) -> T) -> T {
    loop {
        let today = Local::now().date_naive();
        let result = run(today);
        if Local::now().date_naive() == today {
            return result;
        }
    }
}

/// The plan for an interview that is this many days after `today`.
pub(crate) fn plan(sandbox: &Sandbox, today: NaiveDate, away: u64) -> String {
    sandbox.out(&["plan", &(today + Days::new(away)).to_string()])
}

pub(crate) fn pass(rung: &str, at: &str, seconds: u64, wrong: usize) -> Value {
    json!({
        "version": 1, "at": at, "event": "pass", "rung": rung, "language": "rust", "seconds": seconds,
        "checks": wrong + 1, "hints": 0, "solution_seen": false, "mistakes": [], "wrong": wrong,
    })
}

pub(crate) fn with_history(lines: &[Value]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "practice/history.jsonl",
        lines
            .iter()
            .map(|line| format!("{line}\n"))
            .collect::<String>(),
    );
    sandbox
}

#[rstest]
#[case::a_night_apart("2026-01-06T09:00:00Z", 0, "mastered")]
#[case::either_side_of_midnight("2026-01-06T00:01:00Z", 0, "passed 2")]
#[case::in_another_time_zone("2026-01-06T13:00:00+13:00", 0, "passed 2")]
#[case::never_right_at_once("2026-01-06T09:00:00Z", 1, "passed after a fix")]
fn mastery_takes_two_real_days(#[case] second: &str, #[case] wrong: usize, #[case] status: &str) {
    let sandbox =
        with_history(&["2026-01-05T23:59:00Z", second].map(|at| pass("copy", at, 60, wrong)));
    assert_says(&sandbox.out(&[]), &format!("2 1:00 {status}"));
}

#[test]
fn reading_the_solution_just_before_starting_is_not_unaided() {
    let sandbox = Sandbox::new();
    let solution = sandbox.out(&["solution", "copy"]);
    sandbox.out(&["start", "copy"]);
    sandbox.write("practice/copy.rs", solution);
    assert_says(&sandbox.out(&["check"]), "with the solution seen");
}

#[test]
fn being_ready_has_a_reason() {
    let days = ["2026-01-05T09:00:00Z", "2026-01-06T09:00:00Z"];
    let mut lines: Vec<Value> = days
        .iter()
        .flat_map(|at| LADDER.map(|rung| pass(rung, at, 300, 0)))
        .collect();
    let home = |lines: &[Value]| with_history(lines).out(&[]);
    assert_says(&home(&lines[..6]), "Next: kata mock");
    let answer = |rung: &str, topic: &str| json!({ "version": 1, "at": days[1], "event": "quiz", "rung": rung, "topic": topic, "right": true });
    for (rung, points) in [
        (
            "sentinel",
            "simultaneous markers old-state second-pass cost",
        ),
        ("infinite", "live-set tally rule locality unbounded cost"),
        ("large", "as-integers as-bits work"),
    ] {
        for topic in points.split(' ') {
            assert_says(
                &home(&lines),
                &format!("a pitch on {rung} has yet to show {topic}"),
            );
            lines.push(answer(rung, topic));
        }
    }
    assert_says(&home(&lines), "you have not sat a mock");
    // A harder rung vouches for copy.
    lines.retain(|line| line["rung"] != "copy");
    assert_says(&home(&lines), "0 vouched for");
    for rung in ["copy", "sparse", "rules"] {
        let mut stage = pass(rung, days[1], 300, 0);
        (stage["event"], stage["passed"], stage["mock"]) =
            ("mock".into(), true.into(), "first".into());
        lines.push(stage);
    }
    // The five objections that in place shares with infinite count once.
    for (folder, unmet) in [("sentinel", 34), ("infinite", 19), ("kata/large", 6)] {
        let page = home(&lines);
        assert_says(
            &page,
            &format!("Not ready yet: {unmet} objections not yet met."),
        );
        assert_says(&page, "Next: kata quiz --objections");
        let manifest = workspace().join("crates").join(folder).join("kata.toml");
        let manifest = std::fs::read_to_string(manifest).unwrap();
        let (_, names) = manifest.split_once("objections = ").unwrap();
        for name in names.split('"').skip(1).step_by(2) {
            let mut line = answer(folder.trim_start_matches("kata/"), name);
            line["wording"] = 0.into();
            lines.push(line);
        }
    }
    assert_says(&home(&lines), "Ready: ");
    for (field, value, left) in [
        ("self_marked", true, "1 objection not yet met."),
        (
            "right",
            false,
            "1 objection missed: whether the bounding box only grows.",
        ),
    ] {
        let mut line = answer("infinite", "box-only-grows");
        (line["wording"], line[field]) = (1.into(), value.into());
        let page = home(&[&lines[..], &[line]].concat());
        assert_says(&page, &format!("Not ready yet: {left}"));
    }
    lines.push(pass("sentinel", "2026-01-07T09:00:00Z", 19 * 60, 0));
    assert_says(
        &home(&lines),
        "in place takes you 19 minutes, and the target is 10",
    );
}

/// The lines of a plan that are days.
fn days(page: &str) -> Vec<&str> {
    page.lines()
        .filter(|line| line.contains(" min  "))
        .collect()
}

#[rstest]
fn what_is_asked_most_comes_first_and_a_mock_last(#[values(1, 2, 7, 90)] away: u64) {
    let (today, [page, again, home]) = on_one_day(|today| {
        let sandbox = Sandbox::new();
        let page = plan(&sandbox, today, away);
        (today, [page, sandbox.out(&["plan"]), sandbox.out(&[])])
    });
    assert_fits_the_page(&page);
    let order = [
        "copy",
        "sentinel",
        "sparse",
        "infinite",
        "bit",
        "wraparound",
    ];
    let firsts = order.map(|rung| page.find(&format!(" {rung}")).unwrap());
    let fourth_day = (today + Days::new(3)).format("%a %e %b").to_string();
    assert!(
        firsts[3] < page.find(&fourth_day).unwrap_or(page.len()),
        "{page}"
    );
    assert!(
        !page.contains("rolling") && !page.contains("repeat copy"),
        "{page}"
    );
    assert!(
        away < 7 || 2 * page.matches("pitch").count() > days(&page).len(),
        "{page}"
    );
    assert!(
        firsts.is_sorted() && days(&page)[0].contains("learn copy"),
        "{page}"
    );
    let last_day = (today + Days::new(away - 1)).format("%a %e %b").to_string();
    assert!(
        page.split_once(&last_day).unwrap().1.contains("mock"),
        "{page}"
    );
    assert_eq!(page.contains("repeat"), away > 1, "{page}");
    assert_eq!(again, page);
    assert_says(&home, "Today: learn copy");
}

#[test]
fn a_weak_spot_comes_back_sooner() {
    let page = on_one_day(|today| {
        let yesterday = format!("{}T12:00:00Z", today - Days::new(1));
        let seconds = |rung| if rung == "sparse" { 3000 } else { 60 };
        let passes = LADDER.map(|rung| pass(rung, &yesterday, seconds(rung), 0));
        plan(&with_history(&passes), today, 30)
    });
    let mut repeats = days(&page);
    repeats.retain(|day| day.contains("repeat"));
    assert!(
        repeats[0].contains("repeat sparse;") && repeats[1].contains("repeat sentinel"),
        "{page}"
    );
}

#[test]
fn twists_come_once_the_six_are_held() {
    let days = ["2026-01-05T09:00:00Z", "2026-01-06T09:00:00Z"];
    let passes = days
        .map(|at| LADDER.map(|rung| pass(rung, at, 300, 0)))
        .concat();
    let page = |passes| on_one_day(|today| plan(&with_history(passes), today, 14));
    assert!(!page(&passes[..11]).contains("rolling"));
    assert_says(&page(&passes), "learn rolling");
}

#[test]
fn a_day_that_is_past_or_no_day_at_all() {
    let sandbox = Sandbox::new();
    assert_says(
        &sandbox.run(&["plan"]).exits(2).err,
        "say when the interview is",
    );
    assert_says(
        &sandbox.run(&["plan", "2027-02-30"]).exits(2).err,
        "give a real day",
    );
    let page = on_one_day(|today| plan(&sandbox, today, 0));
    assert_says(&page, "only warm up");
    assert_says(
        &sandbox.out(&["plan", "2020-01-08"]),
        "8 January 2020 is past",
    );
    sandbox.write("practice/interview.txt", "2020-01-08\n");
    assert_says(&sandbox.out(&[]), "8 January 2020 is past");
    sandbox.write("practice/interview.txt", "soon");
    assert_says(
        &sandbox.run(&[]).exits(0).err,
        "interview.txt: give a real day",
    );
    sandbox.write("practice/interview.txt", "3027-01-08");
    assert_says(
        &sandbox.run(&[]).exits(0).err,
        "interview.txt: that is more than two years away",
    );
}

#[rstest]
#[case(
    "Language = 'Python'\nSKIP = ['Wraparound']",
    "in Python, without wraparound.",
    ""
)]
#[case(
    "lang = 'python'\nskip = ['bit']",
    "language), without bit.",
    "`lang` is neither `language` nor `skip`"
)]
#[case(
    "language = 'java'\nskip = ['wrap', 'bit']",
    "in Java, without bit.",
    "there is no rung `wrap` to skip"
)]
#[case("language = python", "The plan is in Rust", "line 1, column 12")]
fn what_is_known_of_the_choices_is_used_and_the_rest_is_named(
    #[case] file: &str,
    #[case] used: &str,
    #[case] named: &str,
) {
    let sandbox = Sandbox::new();
    plan(&sandbox, Local::now().date_naive(), 7);
    sandbox.write("practice/choices.toml", file);
    let ran = sandbox.run(&["plan"]).exits(0);
    assert_says(&ran.out, used);
    assert_says(&ran.err, named);
    assert_eq!(ran.err.is_empty(), named.is_empty());

    assert_says(&sandbox.run(&["plan", "--lang", "cpp"]).exits(0).err, named);
    assert_eq!(sandbox.run(&["plan"]).exits(0).err, "");
}

#[test]
fn two_choices_that_are_made_at_once_are_both_kept() {
    let sandbox = with_history(&[]);
    for _ in 0..10 {
        sandbox.write("practice/choices.toml", "");
        std::thread::scope(|scope| {
            scope.spawn(|| sandbox.out(&["plan", "--lang", "java"]));
            sandbox.out(&["plan", "--skip", "bit"]);
        });
        assert_eq!(
            sandbox.read("practice/choices.toml"),
            "language = \"java\"\nskip = [\"bit\"]\n"
        );
    }
}
