//! The whole terminal, taken over for an animation.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::event::{self, Event, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style::Print};

pub(crate) use crossterm::event::KeyCode as Key;

/// The columns and the lines.
pub(crate) fn size() -> (u16, u16) {
    terminal::size()
        .ok()
        .filter(|&(width, _)| width > 0)
        .unwrap_or((80, 24))
}

/// It puts the terminal back as it was, however the animation ends.
pub(crate) struct Screen(Receiver<Event>);

impl Screen {
    pub(crate) fn take() -> Result<Self> {
        ensure!(io::stdout().is_terminal(), "--animate needs a terminal");
        terminal::enable_raw_mode()?;
        // On a terminal that has been closed, reading never returns.
        let (sender, events) = mpsc::channel();
        thread::spawn(move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {});
        let screen = Self(events);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// The next key, if one comes in time. Ctrl-C and a closed terminal count
    /// as Escape, and a change of size as a key that does nothing.
    pub(crate) fn key(&self, wait: Duration) -> Option<Key> {
        if !io::stdout().is_terminal() {
            return Some(Key::Esc);
        }
        Some(match self.0.recv_timeout(wait) {
            Err(mpsc::RecvTimeoutError::Timeout) => return None,
            Err(mpsc::RecvTimeoutError::Disconnected) => Key::Esc,
            Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                Key::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => Key::Esc,
                code => code,
            },
            Ok(_) => Key::Null,
        })
    }

    pub(crate) fn draw(&self, frame: &[String]) -> Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in (0..).zip(frame) {
            queue!(
                bytes,
                cursor::MoveTo(0, row),
                Print(line),
                Clear(ClearType::UntilNewLine)
            )?;
        }
        let mut out = io::stdout().lock();
        Ok(out.write_all(&bytes).and_then(|()| out.flush())?)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
