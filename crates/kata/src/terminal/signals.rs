//! Ctrl-C, and other requests to stop. By default the program clears up its
//! temporary files and exits; a command with more to do can [`defer`] that.
//! Our child processes notice that we are gone, and end by themselves.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{process, thread};

use crate::files;

static RAISED: AtomicBool = AtomicBool::new(false);
static DEFERRED: AtomicBool = AtomicBool::new(false);
static CAN_CANCEL: AtomicBool = AtomicBool::new(false);
static CANCELLED: AtomicBool = AtomicBool::new(false);

/// Whether the command should wind down.
pub(crate) fn raised() -> bool {
    RAISED.load(SeqCst)
}

pub(crate) fn raise() {
    RAISED.store(true, SeqCst);
}

/// Gives the handler a moment, when a child has seen Ctrl-C before we have.
pub(crate) fn wait_for_it() {
    thread::sleep(Duration::from_millis(100));
}

/// From now on the caller watches [`raised`], and stops in its own way.
pub(crate) fn defer() {
    DEFERRED.store(true, SeqCst);
}

/// While `work` goes on, Ctrl-C is meant for it alone. It must watch [`is_cancelled`].
pub(crate) fn cancellable<T>(work: impl FnOnce() -> T) -> T {
    CAN_CANCEL.store(true, SeqCst);
    let done = work();
    CAN_CANCEL.store(false, SeqCst);
    CANCELLED.store(false, SeqCst);
    done
}

pub(crate) fn is_cancelled() -> bool {
    CAN_CANCEL.load(SeqCst) && CANCELLED.load(SeqCst)
}

/// Without a handler Ctrl-C still works; it only leaves the temporary files.
#[cfg(unix)]
pub(crate) fn listen() {
    use std::io::{IsTerminal, stdout};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` ignores a hang-up and redirects our output, and we must not undo that.
    let hang_up = stdout().is_terminal().then_some(SIGHUP);
    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))
    {
        // A closed terminal may hang up twice, which is not the user insisting.
        let is_new = |&signal: &i32| signal != SIGHUP || !raised();
        let handle = |signal| handle(signal == SIGINT);
        thread::spawn(move || signals.forever().filter(is_new).for_each(handle));
    }
}

#[cfg(not(unix))]
pub(crate) fn listen() {
    let _ = ctrlc::set_handler(|| handle(true));
}

fn handle(is_ctrl_c: bool) {
    if is_ctrl_c && CAN_CANCEL.load(SeqCst) {
        return CANCELLED.store(true, SeqCst);
    }
    let asked_before = RAISED.swap(true, SeqCst);
    if !DEFERRED.load(SeqCst) || asked_before {
        files::remove_temporaries();
        process::exit(130);
    }
}
