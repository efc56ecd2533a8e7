//! Keeping a child process within bounds, and leaving nothing of it behind.

use std::fs::{self, File};
use std::io::{self, PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use crate::trial::Fatal;

/// A virus scanner can hold up a new executable for a long time.
const START_UP: Duration = Duration::from_secs(30);

/// How long a run may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// One call that takes longer has timed out.
    pub(crate) call: Duration,
    /// After this, the remaining cases go unasked.
    pub(crate) total: Duration,
}

impl Limits {
    pub(crate) const fn each(call: Duration) -> Self {
        let total = Duration::MAX;
        Self { call, total }
    }
}

/// Drains `reader`, and keeps a few kilobytes from each end.
pub(crate) fn both_ends(mut reader: PipeReader) -> Vec<u8> {
    const END: usize = 4096;
    let (mut kept, mut chunk) = (Vec::new(), [0; END]);
    while let Ok(length @ 1..) = reader.read(&mut chunk) {
        kept.extend(&chunk[..length]);
        if kept.len() > 2 * END {
            kept.drain(END..kept.len() - END);
        }
    }
    kept
}

/// A child that is ended however its watcher returns.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    /// Waits for the child to stop, and says why an unanswered request would
    /// be its fault. None means that the time for the whole run was spent.
    pub(crate) fn watch(mut self, replies: &File, limits: Limits) -> io::Result<Option<Fatal>> {
        let (mut written, mut silent, mut total) = (0, Duration::ZERO, Duration::ZERO);
        loop {
            if let Some(status) = self.0.try_wait()? {
                if ended_by_ctrl_c(status) {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                return Ok(Some(Fatal::Exited(status.to_string())));
            }
            let asleep = Instant::now();
            thread::sleep(Duration::from_micros(500));
            // A stalled or suspended machine is not the answer's fault.
            let tick = asleep.elapsed().min(Duration::from_millis(50));
            let length = replies.metadata()?.len();
            silent = if length > written {
                Duration::ZERO
            } else {
                silent + tick
            };
            total += if length > 0 { tick } else { Duration::ZERO };
            written = length;
            if silent > if written == 0 { START_UP } else { limits.call } {
                return Ok(Some(Fatal::Timeout(limits.call)));
            }
            // Only between calls, so that a late endless loop is still caught.
            if total > limits.total && silent.is_zero() {
                return Ok(None);
            }
        }
    }
}

/// Ctrl-C reaches the child too, and that is no crash of its own.
fn ended_by_ctrl_c(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(2);
    #[cfg(not(unix))]
    return status.code() == Some(0xC000_013A_u32.cast_signed());
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A new folder that is removed when dropped.
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(crate) fn inside(parent: &Path) -> io::Result<Self> {
        let mut number = 0;
        loop {
            let path = parent.join(format!("judge-{}-{number}", process::id()));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                result => return result.map(|()| Self(path)),
            }
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
