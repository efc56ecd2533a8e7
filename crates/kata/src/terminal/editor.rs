//! The line editor, and printing above a line that is half typed. Rustyline's
//! own printer for that stalls when keys come in a burst, as dictated ones do.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use anyhow::Result;
use crossterm::cursor::{MoveToColumn, MoveUp, RestorePosition, SavePosition};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue, style::Print};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::MemHistory;
use rustyline::{ColorMode, Config, Context};

use super::screen;

const PROMPT: &str = "> ";

pub(crate) enum Typed {
    /// What is pasted may have line ends within it.
    Line(String),
    NothingYet,
    /// Ctrl-D, or the end of a pipe.
    End,
    Interrupt,
}

/// The line that is being edited, and the cursor's place in it.
fn draft() -> MutexGuard<'static, Option<(String, usize)>> {
    static DRAFT: Mutex<Option<(String, usize)>> = Mutex::new(None);
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn is_in_use() -> bool {
    draft().is_some()
}

pub(super) fn is_half_typed() -> bool {
    draft().as_ref().is_some_and(|(line, _)| !line.is_empty())
}

pub(super) struct Editor(rustyline::Editor<Follower, MemHistory>);

impl Editor {
    pub(super) fn open() -> Result<(Self, Restorer)> {
        // There is no colour, but only a highlighter is told when the cursor moves.
        let config = Config::builder().color_mode(ColorMode::Forced);
        let config = config.auto_add_history(true).build();
        let mut editor = rustyline::Editor::with_history(config, MemHistory::new())?;
        editor.set_helper(Some(Follower));
        let restorer = Restorer {
            #[cfg(unix)]
            mode: rustix::termios::tcgetattr(io::stdin())?,
        };
        Ok((Self(editor), restorer))
    }

    pub(super) fn line(&mut self) -> Typed {
        let line = self.0.readline(PROMPT);
        *draft() = None;
        match line {
            Ok(line) => Typed::Line(line),
            Err(ReadlineError::Interrupted) => Typed::Interrupt,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.line()
            }
            Err(_) => Typed::End,
        }
    }
}

/// Rustyline sees SIGWINCH only if it comes to the thread that is reading.
#[cfg(unix)]
pub(super) fn tell_of_a_new_width<T>(reader: &JoinHandle<T>, width: &mut u16) {
    use nix::sys::{pthread::pthread_kill, signal::Signal};
    use std::os::unix::thread::JoinHandleExt;

    let now = rustix::termios::tcgetwinsize(io::stdout()).map_or(0, |size| size.ws_col);
    if is_in_use() && std::mem::replace(width, now) != now {
        let _ = pthread_kill(reader.as_pthread_t() as _, Signal::SIGWINCH);
    }
}

#[cfg(not(unix))]
pub(super) fn tell_of_a_new_width<T>(_: &JoinHandle<T>, _: &mut u16) {}

/// Runs `print`, which writes whole lines, and keeps any draft below them.
pub(super) fn above_the_draft(print: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let Some((line, cursor)) = &*draft() else {
        return print();
    };
    let (before, after) = line.split_at(*cursor);
    let before = format!("{PROMPT}{before}");
    let width = usize::from(screen::size().0);
    let rows = |line: &str| 1 + line.chars().count() / width;
    let mut out = io::stdout();
    for _ in 1..before.split('\n').map(rows).sum() {
        queue!(out, MoveUp(1))?;
    }
    execute!(out, MoveToColumn(0), Clear(ClearType::FromCursorDown))?;
    print()?;
    queue!(
        out,
        Print(before),
        SavePosition,
        Print(after),
        RestorePosition
    )?;
    out.flush()
}

/// Puts the terminal back, since the clock may end a sitting in the middle of a line.
pub(super) struct Restorer {
    #[cfg(unix)]
    mode: rustix::termios::Termios,
}

impl Drop for Restorer {
    fn drop(&mut self) {
        if draft().take().is_some() {
            // The escape turns bracketed paste off.
            let _ = execute!(io::stdout(), Print("\x1b[?2004l"), MoveToColumn(0));
            let _ = execute!(io::stdout(), Clear(ClearType::CurrentLine));
        }
        #[cfg(unix)]
        let _ = rustix::termios::tcsetattr(
            io::stdin(),
            rustix::termios::OptionalActions::Flush,
            &self.mode,
        );
        #[cfg(not(unix))]
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Keeps the [`draft`] up to date.
struct Follower;

impl rustyline::hint::Hinter for Follower {
    type Hint = String;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<String> {
        *draft() = Some((line.into(), cursor));
        None
    }
}

impl Highlighter for Follower {
    fn highlight_char(&self, line: &str, cursor: usize, _: CmdKind) -> bool {
        *draft() = Some((line.into(), cursor));
        false
    }
}

impl rustyline::completion::Completer for Follower {
    type Candidate = String;
}

impl rustyline::validate::Validator for Follower {}

impl rustyline::Helper for Follower {}
