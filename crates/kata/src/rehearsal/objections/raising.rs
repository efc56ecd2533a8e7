//! Choosing an objection, and putting it to the learner.

use anyhow::Result;
use judge::Contract;

use super::Objection;
use super::checks::{Check, Trial};
use crate::catalogue::Rung;
use crate::coach::progress::Urgency;
use crate::coach::record::is_today;
use crate::coach::standing::Standing;
use crate::rehearsal::Sitting;
use crate::rehearsal::markers::Scheme;
use crate::rehearsal::probes::Expected;
use crate::rehearsal::quiz::Question;
use crate::rehearsal::words::stems;
use crate::terminal::green_or_red;
use crate::text::kata;

impl Sitting<'_> {
    /// We cannot hear whether free words are true, but we can hear what they are about.
    pub(crate) fn listen_for_subjects(&mut self, words: &str) -> Result<()> {
        let stems = stems(words);
        let is_touched = |it: &&Objection| it.subject.iter().any(|phrase| phrase.is_in(&stems));
        self.touched.extend(super::all()?.iter().filter(is_touched));
        Ok(())
    }

    /// Whose `objection` is: `rung`'s if it can be, or else that of one that is not skipped.
    fn owner(&self, rung: &'static Rung, objection: &Objection) -> Option<&'static Rung> {
        let mut rungs = [rung].into_iter().chain(self.progress.subjects());
        rungs.find(|rung| rung.objections.contains(&objection.name))
    }

    /// The most urgent that the learner's words have touched, on any rung.
    fn next_touched(&self, rung: &'static Rung) -> Option<&'static Objection> {
        let waiting = self.touched.iter().filter(|it| !self.has_asked(&it.name));
        let owned = waiting.filter_map(|&it| Some((self.owner(rung, it)?, it)));
        let next = owned.min_by_key(|(rung, it)| self.progress.urgency(rung, &it.name));
        next.map(|(_, objection)| objection)
    }

    /// One that has been touched, or else the one of `rung`'s that most needs
    /// raising, among those on `point` if that is given.
    pub(crate) fn next_objection(
        &mut self,
        rung: &'static Rung,
        point: Option<&str>,
    ) -> Result<Option<&'static Objection>> {
        let mut all = super::of(rung)?;
        all.retain(|it| !self.has_asked(&it.name) && point.is_none_or(|point| it.point == point));
        self.random.shuffle(&mut all);
        let most_needed = all.into_iter().min_by_key(|it| {
            let urgency = self.progress.urgency(rung, &it.name);
            let last = self.progress.answer(rung, &it.name);
            let wants_a_day = last.is_none_or(|last| last.days_right < 2 && !is_today(last.at));
            (
                urgency == Urgency::Resting,
                !self.suspected.iter().any(|name| it.covers(name)),
                !(it.in_every_mock && self.is_a_mock() && wants_a_day),
                urgency,
                self.has_asked(&it.point),
            )
        });
        Ok(self.next_touched(rung).or(most_needed))
    }

    /// Raises each that has been touched, one on each of `points`, and at least
    /// `fewest` in all.
    pub(crate) fn raise(
        &mut self,
        rung: &'static Rung,
        fewest: usize,
        mut points: Vec<&str>,
    ) -> Result<()> {
        let mut raised = 0;
        while raised < fewest || !points.is_empty() || self.next_touched(rung).is_some() {
            // The first is the most urgent of all, whatever its point.
            let point = points.first().copied().filter(|_| raised > 0);
            let Some(next) = self.next_objection(rung, point)? else {
                break;
            };
            raised += 1;
            self.object(rung, next, &format!("Objection {raised}"))?;
            points.retain(|&point| point != next.point || !rung.objections.contains(&next.name));
        }
        Ok(())
    }

    /// Raises it under `heading`, and records how it went.
    pub(crate) fn object(
        &mut self,
        rung: &'static Rung,
        objection: &'static Objection,
        heading: &str,
    ) -> Result<()> {
        let rung = self.owner(rung, objection).unwrap_or(rung);
        let scheme = self.scheme(rung)?;
        let is_a_set = rung.contract.is_some_and(Contract::steps_a_set);
        let example = objection
            .check
            .and_then(|check| check.example(scheme, is_a_set));
        let is_false = objection.is_false || example.is_some();
        let last = self
            .progress
            .answer(rung, &objection.name)
            .and_then(|last| last.wording);
        let count = objection.wordings.len();
        let wording = last.map_or_else(|| self.random.below(count), |last| (last + 1) % count);

        self.heading(heading)?;
        self.replies.contract = rung.contract;
        self.put_in_words(scheme.fill(&objection.wordings[wording]) + " Do you agree?")?;
        let stance = Expected::Either(["agree", "disagree"], is_false.into());
        let fault = match (self.mark(&stance)?, objection.check.filter(|_| is_false)) {
            (None, _) => Some("did not say"),
            (Some(false), _) => Some(if is_false { "agreed" } else { "disagreed" }),
            (Some(true), Some(check)) => (!self.ask_for_a_board(check, scheme, is_a_set)?)
                .then_some("gave no board that shows it"),
            (Some(true), None) => (!self.ask_for_the_reason(objection, scheme)?)
                .then_some("did not choose the reason"),
        };

        let truth = format!("It is {} that {}", !is_false, objection.claim);
        let proof = match &example {
            Some(Trial { board, .. }) => format!("{truth}, as the board {board} shows."),
            None => scheme.fill(&format!("{truth}: {}.", objection.reasons[0])),
        };
        let why = scheme.fill(&objection.why);
        if fault.is_some() {
            self.show(green_or_red(false, "Missed."))?;
            self.explain(format!("{proof} {why}"))?;
            example
                .iter()
                .try_for_each(|trial| self.show(trial.picture.trim_end()))?;
        } else {
            self.replies.why = None;
            self.show(green_or_red(true, "Right."))?;
            self.prose(why)?;
        }
        let miss = fault.map(|fault| format!("{proof} You {fault}."));
        self.record(Question::objection(rung, objection), miss, Some(wording));
        Ok(())
    }

    pub(crate) fn say_what_is_left(&mut self) -> Result<()> {
        let progress = Standing::of(&self.practice)?.progress;
        let outstanding = progress.outstanding();
        let advice = match outstanding.iter().all(|it| it.urgency == Urgency::Resting) {
            true => "What was missed today comes back tomorrow".into(),
            false => format!("The quick way through is `{} quiz --objections`", kata()),
        };
        self.prose(match super::left(&progress)? {
            Some(left) => format!("In all, {left}. {advice}."),
            None => "No objection stands between you and being ready.".into(),
        })
    }

    /// A board that does not break the claim is drawn, and they try once more.
    fn ask_for_a_board(&mut self, check: Check, scheme: Scheme, is_a_set: bool) -> Result<bool> {
        let prompt = match is_a_set {
            true => "(rows such as 100/001, or cells such as 0,0 4,7)",
            false => "(its rows, such as 100/001)",
        };
        for words in [
            check.challenge(is_a_set),
            "What I said holds for that one. Try another.".into(),
        ] {
            self.say(words)?;
            let Some(trial) = self.ask(prompt, |typed| check.on(typed, scheme, is_a_set))? else {
                break;
            };
            self.show(&trial.picture)?;
            if trial.breaks_it {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn ask_for_the_reason(&mut self, objection: &Objection, scheme: Scheme) -> Result<bool> {
        let mut places = [0, 1, 2];
        self.random.shuffle(&mut places);
        self.say("Why?")?;
        let mut right = 'a';
        for (letter, place) in ('a'..).zip(places) {
            self.prose(scheme.fill(&format!("{letter}: {}", objection.reasons[place])))?;
            right = if place == 0 { letter } else { right };
        }
        self.is_right(&Expected::Letter(right))
    }
}
