//! Starting a program so that nothing of it outlives us.

use std::io;
use std::process::{Child, Command};

/// A child, and whatever it starts. All of them end when this is dropped, and
/// on Unix also when this process is killed.
pub(super) struct ProcessGroup {
    pub(super) child: Child,
    /// A shell that kills the group when its input closes, however we end.
    leader: Option<Child>,
}

impl ProcessGroup {
    /// Starts `command`. It is taken whole, so that our ends of its pipes close.
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let leader = lead(&mut command)?;
        match command.spawn() {
            Ok(child) => Ok(Self { child, leader }),
            Err(error) => {
                leader.map(|mut leader| leader.wait());
                Err(error)
            }
        }
    }
}

#[cfg(unix)]
fn lead(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let leader = Command::new("/bin/sh")
        .args(["-c", "read nothing; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .process_group(0)
        .spawn()?;
    command.process_group(leader.id().cast_signed());
    Ok(Some(leader))
}

#[cfg(not(unix))]
fn lead(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if let Some(leader) = &mut self.leader {
            // Waiting closes its input first.
            let _ = leader.wait();
        } else if let Ok(None) = self.child.try_wait() {
            // Windows can find a program's children only while it is running.
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.child.id().to_string()])
                .output();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
