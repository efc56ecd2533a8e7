//! Lines that the user types, in a way that a clock or Ctrl-C can cut short.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::signals;
use crate::{terminal, text};

pub(crate) struct Keyboard {
    lines: Receiver<String>,
    deadline: Option<Instant>,
}

pub(crate) enum Typed {
    /// Trimmed, and in lower case.
    Line(String),
    NothingYet,
    /// `q`, Ctrl-C, the end of the input, or the deadline.
    Stop,
}

impl Keyboard {
    pub(crate) fn until(deadline: Option<Instant>) -> Self {
        signals::defer();
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(io::Result::ok);
            lines.try_for_each(|line| {
                sender.send(String::from_utf8_lossy(&line).trim().to_lowercase())
            })
        });
        Self { lines, deadline }
    }

    /// The time that is left, if there is a limit.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn bring_the_deadline_forward(&mut self, by: Duration) {
        self.deadline = self
            .time_left()
            .map(|left| Instant::now() + left.saturating_sub(by));
    }

    /// Waits for a line, but only for a moment.
    pub(crate) fn poll(&self) -> Typed {
        if signals::raised() || self.time_left() == Some(Duration::ZERO) {
            return Typed::Stop;
        }
        match self.lines.recv_timeout(Duration::from_millis(25)) {
            Ok(line) if line == "q" || line == "quit" => Typed::Stop,
            Ok(line) => Typed::Line(line),
            Err(RecvTimeoutError::Timeout) => Typed::NothingYet,
            Err(RecvTimeoutError::Disconnected) => Typed::Stop,
        }
    }

    /// Prompts until `understand` accepts a line, and prints each complaint. None means stop.
    pub(crate) fn ask<T>(
        &self,
        prompt: &str,
        understand: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>> {
        terminal::print(format!("{prompt} "))?;
        loop {
            let line = match self.poll() {
                Typed::Line(line) => line,
                Typed::NothingYet => continue,
                Typed::Stop => return terminal::print_line("").map(|()| None),
            };
            // A terminal echoes the line, and a pipe does not.
            if !io::stdin().is_terminal() {
                terminal::print_line(text::plain(&line))?;
            }
            match understand(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(complaint) => {
                    terminal::print_prose(format!("{complaint}, or q to stop."))?;
                    terminal::print(format!("{prompt} "))?;
                }
            }
        }
    }
}
