//! Lines that the user types, in a way that a clock or Ctrl-C can cut short.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::{console, interrupt};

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
        interrupt::defer();
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut lines = io::stdin().lock().split(b'\n').map_while(io::Result::ok);
            lines.try_for_each(|line| {
                sender.send(String::from_utf8_lossy(&line).trim().to_lowercase())
            })
        });
        Self { lines, deadline }
    }

    /// Waits for a line, but only for a moment.
    pub(crate) fn poll(&self) -> Typed {
        if interrupt::raised()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            return Typed::Stop;
        }
        match self.lines.recv_timeout(Duration::from_millis(25)) {
            Ok(line) if line == "q" || line == "quit" => Typed::Stop,
            Ok(line) => Typed::Line(line),
            Err(RecvTimeoutError::Timeout) => Typed::NothingYet,
            Err(RecvTimeoutError::Disconnected) => Typed::Stop,
        }
    }

    /// Prompts until `understand` accepts a line. None means stop.
    pub(crate) fn ask<T>(
        &self,
        prompt: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        console::show(format!("{prompt} "))?;
        loop {
            let line = match self.poll() {
                Typed::Line(line) => line,
                Typed::NothingYet => continue,
                Typed::Stop => return console::say("").map(|()| None),
            };
            // A terminal echoes the line, and a pipe does not.
            if !io::stdin().is_terminal() {
                console::say(console::plain(&line))?;
            }
            match understand(&line) {
                Some(answer) => return Ok(Some(answer)),
                None => {
                    console::show(format!("Give one of the choices, or q to stop.\n{prompt} "))?
                }
            }
        }
    }
}
