//! All that a conversation knows of the learner and of time.

use std::time::Duration;

use anyhow::Result;

use crate::terminal;
use crate::terminal::keyboard::{Keyboard, Typed};

pub(crate) trait Console {
    /// Shows whole lines.
    fn say(&mut self, text: &str) -> Result<()>;

    /// Tells of a failure of the machine, which is no part of the conversation.
    fn note(&mut self, text: &str);

    /// Waits for a reply to `prompt`, but only for a moment.
    fn ask(&mut self, prompt: &str) -> Result<Typed>;

    /// Whether more has been typed or pasted, before it was asked for.
    fn has_more_already(&mut self) -> bool;

    /// The time since the conversation began.
    fn clock(&self) -> Duration;
}

impl Console for Keyboard {
    fn say(&mut self, text: &str) -> Result<()> {
        self.end_the_prompt("")?;
        terminal::print_line(text)
    }

    fn note(&mut self, text: &str) {
        terminal::print_note(text);
    }

    fn ask(&mut self, prompt: &str) -> Result<Typed> {
        self.poll(prompt)
    }

    fn has_more_already(&mut self) -> bool {
        self.peek()
    }

    fn clock(&self) -> Duration {
        self.opened.elapsed()
    }
}
