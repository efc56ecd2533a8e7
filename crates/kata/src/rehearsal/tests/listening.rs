//! How well questions and pitches are understood, on a model-labelled set. The
//! phrases are tuned on it, so it guards them and is no measure of accuracy.

use crate::catalogue;
use crate::rehearsal::hearing::{Statement, listen};
use crate::rehearsal::questions::Questions;

/// Each line has its topics, with `|` between any that would do, and a question.
const QUESTIONS: &str = include_str!("../../../tests/listening/questions.tsv");
/// Each pitch is headed `=== rung | the points that it makes | its false claim`.
const PITCHES: &str = include_str!("../../../tests/listening/pitches.txt");

#[test]
fn most_questions_are_answered_and_few_wrongly() {
    let questions = Questions::all().unwrap();
    let mut unanswered = Vec::new();
    let mut wrong = Vec::new();
    for line in QUESTIONS.lines() {
        let (topics, question) = line.split_once('\t').unwrap();
        let (answers, _) = questions.understand(&question.to_lowercase());
        let answers: Vec<&str> = answers.iter().map(|topic| &*topic.name).collect();
        let is_answered = |any: &str| any == "-" || any.split('|').any(|it| answers.contains(&it));
        if !answers.iter().all(|answer| topics.contains(answer)) {
            wrong.push(question);
        } else if !topics.split(',').all(is_answered) {
            unanswered.push(question);
        }
    }
    assert_eq!(QUESTIONS.lines().count(), 100);
    assert!(wrong.len() <= 3, "{wrong:#?}");
    assert!(wrong.len() + unanswered.len() <= 15, "{unanswered:#?}");
}

#[test]
fn most_points_are_heard_truly_and_no_true_pitch_is_accused() {
    let mut points = 0;
    let mut misheard = Vec::new();
    for pitch in PITCHES.split("=== ").skip(1) {
        let (heading, text) = pitch.split_once('\n').unwrap();
        let fields: Vec<&str> = heading.trim().split(" | ").collect();
        let rung = catalogue::find(fields[0]).unwrap();
        let hearing = listen(rung, text).unwrap();
        assert!(fields[2] != "-" || hearing.wrong.is_empty(), "{text}");
        for point in &rung.points {
            points += 1;
            let is_made = fields[1].split(", ").any(|made| made == point);
            if is_made != hearing.heard.iter().any(|heard| heard.name == point) {
                misheard.push((point, text));
            }
        }
    }
    assert_eq!(points, 235);
    assert!(misheard.len() <= 1, "{misheard:#?}");
}

fn names(statements: &[Statement]) -> Vec<&str> {
    statements.iter().map(|statement| statement.name).collect()
}

#[test]
fn each_lessons_own_minute_is_heard_whole() {
    for rung in catalogue::all().filter(|rung| !rung.points.is_empty()) {
        let hearing = listen(rung, &rung.lesson().unwrap().minute).unwrap();
        assert_eq!(names(&hearing.heard), rung.points, "{}", rung.name);
        assert_eq!(names(&hearing.wrong), [""; 0], "{}", rung.name);
    }
}

#[test]
fn a_false_claim_is_heard_only_when_it_is_meant() {
    let wrong = |pitch| {
        listen(catalogue::find("sentinel").unwrap(), pitch)
            .unwrap()
            .wrong
    };
    assert_eq!(names(&wrong("O(1) time, banana")), ["constant-time"]);
    assert_eq!(
        names(&wrong("I count the cells equal to 1")),
        ["count-the-ones"]
    );
    for pitch in [
        "I can't count the cells equal to 1",
        "counting the cells equal to one misses some",
        "it is oh of m n time oh of one space",
    ] {
        assert!(wrong(pitch).is_empty(), "{pitch}");
    }
}

#[test]
fn plain_words_are_heard() {
    let pitch = "I go through the live ones and mark each spot they touch. The simulation only \
        looks at the neighbours of the cells that are alive right now.";
    let hearing = listen(catalogue::find("infinite").unwrap(), pitch).unwrap();
    assert_eq!(names(&hearing.heard), ["tally", "locality"]);
}
