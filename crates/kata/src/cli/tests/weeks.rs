//! Whole weeks, in which a learner does only what the home screen says. The
//! conversations and the record are real, and two verdicts stand in for all code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use chrono::{Days, Local};
use fixtures::Random;
use judge::{Contract, Verdict};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::cli::{check, home, plan};
use crate::coach::answer::{AnswerFile, Place};
use crate::coach::choices::Choices;
use crate::coach::standing::Standing;
use crate::languages::{Built, RUST, Source};
use crate::rehearsal::tests::talk::*;
use crate::rehearsal::{Judge, Terms};

const WRONG: &str = "wrong";
/// The minutes of a mock that go to each rung's code.
const IN_A_MOCK: [(&str, u64); 4] = [
    ("sentinel", 5),
    ("sparse", 12),
    ("infinite", 6),
    ("the rest", 22),
];

fn judged(source: &Source) -> Verdict {
    static BOTH: LazyLock<[Verdict; 2]> = LazyLock::new(|| {
        let idle = "pub fn game_of_life(_: &mut Vec<Vec<i32>>) {}";
        [&reference("copy"), idle].map(|code| {
            verdict(
                rung("copy"),
                Contract::Plain,
                &Source::new("copy".into(), code, RUST),
            )
            .0
        })
    });
    BOTH[usize::from(source.text.trim() == WRONG)].clone()
}

/// The command and the reason on a page's `Next:` line.
fn next(page: &str) -> String {
    let page = anstream::adapter::strip_str(page).to_string();
    assert!(
        page.lines()
            .all(|line| line.len() <= 80 || line.contains("debrief")),
        "{page}"
    );
    let line = page
        .lines()
        .find(|line| line.starts_with("Next: "))
        .unwrap();
    line.split_once("kata ").unwrap().1.into()
}

struct Learner {
    folder: Folder,
    random: Random,
    /// In how many of ten tries they go wrong.
    slips: usize,
    /// An objection that they get wrong, until they have been shown why.
    misconception: Option<&'static str>,
    /// The day on which they were shown, and the day on which they got it right.
    met_on: Option<u64>,
    mended_on: Option<u64>,
    day: u64,
    minutes: BTreeMap<String, u64>,
    /// For each day, the minutes that went on objections alone.
    on_objections: [u64; 7],
    /// Every page of advice, and every mock.
    seen: String,
    diary: Vec<String>,
}

impl Learner {
    /// Lives the seven days before the interview, apart from those that are `missed`.
    fn week(seed: u64, slips: usize, missed: &[u64], choices: &Choices) -> Self {
        Self::week_holding(None, seed, slips, missed, choices)
    }

    fn week_holding(
        misconception: Option<&'static str>,
        seed: u64,
        slips: usize,
        missed: &[u64],
        choices: &Choices,
    ) -> Self {
        let today = Local::now().date_naive();
        let mut learner = Self {
            folder: Folder::seeded(seed),
            random: Random::new(seed),
            slips,
            misconception,
            met_on: None,
            mended_on: None,
            day: 0,
            on_objections: [0; 7],
            minutes: BTreeMap::new(),
            seen: String::new(),
            diary: Vec::new(),
        };
        let practice = learner.folder.practice();
        practice.change_choices(|it| *it = choices.clone()).unwrap();
        for day in 0..7 {
            practice.set_interview(today + Days::new(7 - day)).unwrap();
            learner.day = day;
            learner.diary.push(format!("DAY {day}"));
            while !missed.contains(&day) && learner.do_the_next_thing() {}
            learner.folder.sleep();
        }
        practice.set_interview(today).unwrap();
        // If midnight has passed meanwhile, the days were miscounted.
        match Local::now().date_naive() == today {
            true => learner,
            false => Self::week_holding(misconception, seed, slips, missed, choices),
        }
    }

    fn standing(&self) -> Standing {
        Standing::of(&self.folder.practice()).unwrap()
    }

    fn home(&self) -> String {
        home::page(&self.standing()).unwrap()
    }

    fn slips(&mut self) -> bool {
        self.random.below(10) < self.slips
    }

    fn do_the_next_thing(&mut self) -> bool {
        let standing = self.standing();
        let home = home::page(&standing).unwrap();
        let plan = plan::page(&standing, standing.interview.unwrap());
        let is_mistaken = self.misconception.is_some() && self.mended_on.is_none();
        assert!(
            !(is_mistaken && home.contains("Ready: ")),
            "{:#?}",
            self.diary
        );
        let advice = next(&home);
        assert_eq!(next(&plan), advice);
        assert_eq!(next(&check::next_step(&standing).unwrap()), advice);
        self.seen += &(plan.split_once("\n\n").unwrap().1.to_owned() + "\n");
        let Some((_, today)) = home.split_once("Today:") else {
            return false;
        };
        let words: Vec<&str> = advice.split("  ").next().unwrap().split(' ').collect();
        let first = today.split([',', ';', '.']).next().unwrap();
        let subject = words[words.len().min(2) - 1];
        assert!(flat(first).ends_with(subject), "{home}");
        self.diary.push(advice.clone());
        assert!(self.diary.len() < 300, "{:#?}", self.diary);

        let (practice, language) = (self.folder.practice(), standing.language);
        let mut spend =
            |name: &str, minutes| *self.minutes.entry(name.into()).or_default() += minutes;
        match words[..] {
            ["start", name] => {
                spend(name, standing.next().task.minutes());
                practice.start(rung(name), language, "").unwrap();
            }
            ["check", name] => {
                let (rung, place) = (rung(name), Place::Attempt(language));
                let answer = AnswerFile {
                    rung,
                    path: practice.attempt(rung, language),
                    place,
                };
                let source = Source::new(
                    name.into(),
                    if self.slips() { WRONG } else { "right" },
                    language,
                );
                practice
                    .record_a_check(&answer, &source, &judged(&source))
                    .unwrap();
            }
            ["pitch", name] => {
                spend(name, 5);
                self.talk(self.folder.pitch(name, None));
            }
            ["quiz", name, "--objections"] => {
                let minutes = standing.next().task.minutes();
                spend(name, minutes);
                self.on_objections[self.day as usize] += minutes;
                self.talk(self.folder.objections(Some(name)));
            }
            ["quiz"] => {
                spend("the rest", 10);
                self.talk(self.folder.quiz(None, None));
            }
            ["mock"] => {
                IN_A_MOCK
                    .into_iter()
                    .for_each(|(name, minutes)| spend(name, minutes));
                let mock = self.talk(self.mock());
                let (_, debrief) = mock.split_once("Your debrief").unwrap();
                assert_eq!(next(debrief), next(&self.home()));
                self.seen.extend(
                    mock.lines()
                        .filter(|line| line.starts_with("Stage") || line.contains("edges wrap")),
                );
            }
            _ => panic!("{advice}"),
        }
        true
    }

    fn mock(&self) -> Talk {
        let judge = Judge {
            build: |_, _, source| Ok(Built::Rejected(judged(source).into())),
            verdict: |_, _, source| Ok(Some((judged(source), None))),
        };
        let terms = Terms {
            allowed: Duration::from_secs(45 * 60),
            stages: &[],
            is_coached: false,
            has_a_twist: false,
        };
        self.folder
            .sit(None, move |sitting| sitting.mock(&terms, judge))
    }

    fn talk(&mut self, mut talk: Talk) -> String {
        while !talk.is_over() {
            if self.slips() || talk.shows("something smaller") {
                talk.reply("skip");
            } else if talk.shows("Do you agree?") && Some(talk.objection()) == self.misconception {
                if self.met_on.is_none() {
                    self.met_on = Some(self.day);
                    assert_says(talk.answer_wrongly(), "Missed.");
                } else {
                    self.mended_on.get_or_insert(self.day);
                    talk.answer();
                }
            } else if talk.shows("(quit).") {
                fs::write(talk.file(), "right").unwrap();
                talk.reply("done");
            } else {
                talk.answer();
            }
        }
        talk.transcript.clone()
    }

    #[track_caller]
    fn assert_kept_to_what_is_asked_most(&self) {
        let most: u64 = ["sentinel", "sparse", "infinite"]
            .iter()
            .map(|&name| self.minutes[name])
            .sum();
        let all: u64 = self.minutes.values().sum();
        println!("{most} of {all} minutes");
        assert!(2 * most > all, "{:?}", self.minutes);
    }

    #[track_caller]
    fn assert_is_ready(&self) {
        assert!(
            self.home().contains("\nReady: "),
            "{:#?}\n{}",
            self.diary,
            self.home()
        );
        let minutes = self.on_objections;
        println!("minutes on objections: {minutes:?}");
        assert!(minutes.iter().all(|&day| day <= 10), "{minutes:?}");
    }
}

#[rstest]
#[case::every_day(1, &[])]
#[case::two_days_missed_early(2, &[1, 2])]
#[case::two_days_missed_late(3, &[3, 5])]
fn a_strong_learner_is_ready_by_the_day(#[case] seed: u64, #[case] missed: &[u64]) {
    let learner = Learner::week(seed, 0, missed, &Choices::default());
    learner.assert_is_ready();
    assert!(
        learner.standing().progress.mocks.len() >= 2,
        "{:#?}",
        learner.diary
    );
}

/// They never speak of it, so only the plan can bring it up.
#[track_caller]
fn assert_is_found_out(misconception: &'static str, seed: u64) {
    let learner = Learner::week_holding(Some(misconception), seed, 0, &[], &Choices::default());
    let (met, mended) = (learner.met_on.unwrap(), learner.mended_on.unwrap());
    println!("{misconception}: met on day {met}, and mended on day {mended}");
    assert!(
        met < 3 && mended > met,
        "{misconception}: {:#?}",
        learner.diary
    );
    learner.assert_is_ready();
}

#[rstest]
fn nobody_is_ready_with_a_misconception(
    #[values("box-only-grows", "set-is-always-smaller")] misconception: &'static str,
) {
    assert_is_found_out(misconception, 1);
}

#[test]
#[ignore = "slow"]
fn nobody_is_ready_with_any_misconception() {
    let subjects = ["sentinel", "sparse", "infinite", "large"].map(rung);
    let all = BTreeSet::from_iter(subjects.iter().flat_map(|rung| &rung.objections));
    assert_eq!(all.len(), 34);
    for (seed, misconception) in (30..).zip(all) {
        assert_is_found_out(misconception, seed);
    }
}

#[test]
#[ignore = "slow"]
fn many_more_weeks() {
    let pairs = (0..6).flat_map(|first| (first + 1..6).map(move |second| [first, second]));
    for (seed, missed) in (10..).zip(pairs) {
        let week = |slips, missed| Learner::week(seed, slips, missed, &Choices::default());
        week(0, &[]).assert_is_ready();
        week(0, &missed).assert_is_ready();
        week(5, &[]).assert_kept_to_what_is_asked_most();
    }
}

#[rstest]
fn a_weak_learner_spends_most_of_the_week_on_what_is_asked_most(#[values(1, 2)] seed: u64) {
    let learner = Learner::week(seed, 5, &[], &Choices::default());
    learner.assert_kept_to_what_is_asked_most();
    assert_says(&learner.home(), "Not ready yet");
}

#[rstest]
#[case(0, &["wraparound"])]
#[case(0, &["copy", "sparse", "large"])]
#[case(5, &["sentinel", "infinite"])]
fn nobody_is_sent_to_a_skipped_rung(#[case] slips: usize, #[case] skip: &[&str]) {
    let choices = Choices {
        language: Some("python".into()),
        skip: skip.iter().map(|&name| name.into()).collect(),
    };
    let learner = Learner::week(1, slips, &[], &choices);
    let history = learner.folder.history();
    for name in skip {
        assert!(!learner.seen.contains(name), "{}", learner.seen);
        assert!(
            !history.contains(&format!(r#""rung":"{name}""#)),
            "{history}"
        );
    }
    assert!(!history.contains("rust"));
    if slips == 0 {
        learner.assert_is_ready();
    }
}
