//! Lines that the user types or pipes in. They are read on another thread, so
//! that a clock, a save or Ctrl-C need not wait for Enter.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;

pub(crate) use super::editor::Typed;
use super::editor::{self, Editor};
use super::signals;
use crate::{terminal, text};

pub(crate) struct Keyboard {
    pub(crate) opened: Instant,
    reader: JoinHandle<Option<()>>,
    /// The window's width, as the reader last heard of it.
    width: u16,
    requests: Sender<()>,
    lines: Receiver<Typed>,
    is_reading: bool,
    /// A line that came before it was asked for.
    early: Option<Typed>,
    /// The prompt that has been shown, and not yet answered.
    prompt: Option<String>,
    /// None unless both ends are a terminal.
    editing: Option<editor::Restorer>,
}

impl Keyboard {
    pub(crate) fn open() -> Result<Self> {
        signals::defer();
        let is_a_terminal = io::stdin().is_terminal() && terminal::shows_output();
        let (mut editor, editing) = is_a_terminal.then(Editor::open).transpose()?.unzip();
        let (requests, wanted) = mpsc::channel();
        let (sender, lines) = mpsc::channel();
        let reader = thread::spawn(move || {
            let mut read = || editor.as_mut().map_or_else(piped_line, Editor::line);
            wanted.iter().try_for_each(|()| sender.send(read()).ok())
        });
        Ok(Self {
            opened: Instant::now(),
            reader,
            width: 0,
            requests,
            lines,
            is_reading: false,
            early: None,
            prompt: None,
            editing,
        })
    }

    /// Shows `prompt` once, and waits for a line, but only for a moment.
    pub(crate) fn poll(&mut self, prompt: &str) -> Result<Typed> {
        if self.prompt.as_deref() != Some(prompt) {
            match (&self.editing, prompt) {
                (_, "") | (Some(_), ">") => {}
                (Some(_), _) => terminal::print_line(prompt)?,
                (None, _) => terminal::print(format!("{prompt} "))?,
            }
            self.prompt = Some(prompt.into());
        }
        if signals::raised() {
            return Ok(Typed::Interrupt);
        }
        editor::tell_of_a_new_width(&self.reader, &mut self.width);
        let Some(typed) = self.receive(Duration::from_millis(25)) else {
            return Ok(Typed::NothingYet);
        };
        match &typed {
            // A terminal echoes the line, and a pipe does not.
            Typed::Line(line) if !io::stdin().is_terminal() => self.end_the_prompt(line)?,
            Typed::Line(_) => self.prompt = None,
            _ => self.end_the_prompt("")?,
        }
        Ok(typed)
    }

    /// Ends the line that a prompt began, if there is one.
    pub(crate) fn end_the_prompt(&mut self, echo: &str) -> Result<()> {
        match self.prompt.take() {
            Some(prompt) if !prompt.is_empty() && self.editing.is_none() => {
                terminal::print_line(text::plain(echo.trim()))
            }
            _ => Ok(()),
        }
    }

    /// Some terminals paste as if by typing, and only the speed tells the two apart.
    pub(crate) fn peek(&mut self) -> bool {
        if self.editing.is_some() {
            self.early = self.receive(Duration::from_millis(150));
        }
        self.early.is_some() || editor::is_half_typed()
    }

    fn receive(&mut self, patience: Duration) -> Option<Typed> {
        if self.early.is_some() {
            return self.early.take();
        }
        self.is_reading = self.is_reading || self.requests.send(()).is_ok();
        let typed = match self.lines.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => return None,
            received => received.unwrap_or(Typed::End),
        };
        self.is_reading = false;
        Some(typed)
    }
}

fn piped_line() -> Typed {
    match io::stdin().lock().split(b'\n').next() {
        Some(Ok(line)) => Typed::Line(String::from_utf8_lossy(&line).into()),
        _ => Typed::End,
    }
}
