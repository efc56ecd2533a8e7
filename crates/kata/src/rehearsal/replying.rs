//! Answering the learner's own questions, at whatever prompt they come. Each is
//! said back, so that they can correct it.

use anyhow::Result;
use judge::Contract;

use super::Sitting;
use super::questions::{Questions, Topic, is_a_question};

const UNSURE: &str = "I am not sure what you are asking. Is it one of these?";

/// What the interviewer needs in order to reply, and what it has been asked.
#[derive(Default)]
pub(super) struct Replies {
    /// The problem that is being talked about.
    pub(super) contract: Option<Contract>,
    /// The question that was last put to the learner.
    pub(super) question: String,
    /// The target of the stage that is being coded, if one is.
    pub(super) minutes: Option<u64>,
    /// Why the last answer was wrong, if it was.
    pub(super) why: Option<String>,
    /// The topics that have been answered.
    pub(super) heard: Vec<&'static str>,
    /// How many questions were never matched to a topic.
    pub(super) unmatched: usize,
    /// The topics that were just offered by number.
    offered: Vec<&'static Topic>,
    /// The line that was just answered, and how much had been heard before it.
    last: Option<(String, usize)>,
    has_said_how_to_correct: bool,
}

impl Replies {
    /// Whether the candidate has just said that they have finished.
    pub(super) fn take_done(&mut self) -> bool {
        let is_done = self.heard.pop_if(|topic| *topic == "done").is_some();
        self.last.take_if(|_| is_done);
        is_done
    }
}

impl Sitting<'_> {
    /// Deals with `topics`, a number from a menu, or `no` after a reply. Gives
    /// false for any other line.
    pub(super) fn follow_up(&mut self, line: &str) -> Result<bool> {
        let offered = std::mem::take(&mut self.replies.offered);
        let last = self.replies.last.take();
        let place = line.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        if let Some(topic) = place.and_then(|place| offered.get(place)) {
            self.replies.unmatched = self.replies.unmatched.saturating_sub(1);
            self.reply(topic)?;
        } else if line == "topics" {
            self.offer("You can ask any of these.", Questions::all()?.topics())?;
        } else if let Some((asked, before)) = last.filter(|_| line == "no") {
            let mistaken = self.replies.heard.split_off(before);
            let nearest = Questions::all()?.nearest(&asked, &mistaken);
            self.offer("Sorry. Is it one of these?", nearest)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Takes a line that is typed while coding. Thinking aloud has the same
    /// words as asking, so only what has the form of a question is answered.
    pub(super) fn take_a_remark(&mut self, line: &str) -> Result<()> {
        let questions = Questions::all()?;
        let is_a_brief_one = line.ends_with('?') && line.split_whitespace().count() <= 4;
        if is_a_question(line) || is_a_brief_one || questions.has_the_phrasing(line) {
            return self.answer(line);
        }
        if line.contains('?') {
            return self.offer(UNSURE, questions.nearest(line, &[]));
        }
        self.say("Go on.")?;
        let needs_more = |topic: &&Topic| !["pause", "thinking"].contains(&&*topic.name);
        if let Some(topic) = questions.topics_in(line).into_iter().find(needs_more) {
            self.prose(format!("For \"{}\", enter 1.", topic.question))?;
            self.replies.unmatched += 1;
            self.replies.offered = vec![topic];
        }
        Ok(())
    }

    /// Answers each question in `line`.
    pub(super) fn answer(&mut self, line: &str) -> Result<()> {
        let before = self.replies.heard.len();
        let questions = Questions::all()?;
        let (topics, unclear) = questions.understand(line);
        for topic in topics {
            self.reply(topic)?;
            self.replies.last = Some((line.into(), before));
        }
        if let Some(unclear) = unclear {
            self.offer(UNSURE, questions.nearest(unclear, &[]))?;
        }
        if self.replies.last.is_some() && !self.replies.has_said_how_to_correct {
            self.replies.has_said_how_to_correct = true;
            self.show("If I mishear a question, say no. For all that I can answer, say topics.")?;
        }
        Ok(())
    }

    pub(super) fn reply(&mut self, topic: &'static Topic) -> Result<()> {
        let now = &self.replies;
        let why = now.why.as_deref();
        let reply = topic
            .reply(
                now.contract.unwrap_or(Contract::InPlace),
                now.minutes.is_some(),
            )
            .replace("{question}", &now.question)
            .replace("{why}", why.unwrap_or("I have not said that it is."))
            .replace("{time}", &self.time_left())
            .replace("{minutes}", &now.minutes.unwrap_or(0).to_string());
        self.replies.heard.push(&topic.name);
        self.say(format!("{} {reply}", topic.question))
    }

    fn offer(&mut self, words: &str, topics: Vec<&'static Topic>) -> Result<()> {
        self.say(format!("{words} Give its number."))?;
        for (number, topic) in (1..).zip(&topics) {
            self.show(format!("{number:>3}. {}", topic.question))?;
        }
        self.replies.unmatched += 1;
        self.replies.offered = topics;
        Ok(())
    }
}
