//! Running a compiler so that it cannot outlive us.
//!
//! A compiler is started by a second copy of `kata`, its supervisor, which
//! holds a pipe from the first. However we end, the pipe closes, and the
//! supervisor ends the compiler and everything that it started.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail};

const SUPERVISE: &str = "--supervise-a-compiler";
/// The supervisor's exit status if there is no such program, as in a shell.
const NOT_FOUND: u8 = 127;
const TICK: Duration = Duration::from_millis(100);
const LONGEST_COMPILE: Duration = Duration::from_secs(120);

/// A program of the user's toolchain.
pub(super) struct Tool {
    pub(super) program: OsString,
    /// What to say if it is not there.
    pub(super) missing: &'static str,
}

pub(super) struct Ran {
    pub(super) succeeded: bool,
    /// Standard output and standard error together.
    pub(super) output: String,
}

impl Tool {
    /// The program that `variable` names, or else the first of `usual` on the PATH.
    pub(super) fn find(variable: &str, usual: &[&str], missing: &'static str) -> Self {
        let is_on_the_path = |name: &&&str| {
            let (file, path) = (
                format!("{name}{}", env::consts::EXE_SUFFIX),
                env::var_os("PATH"),
            );
            env::split_paths(&path.unwrap_or_default()).any(|folder| folder.join(&file).is_file())
        };
        let named = env::var_os(variable).filter(|program| !program.is_empty());
        let mut program = named.unwrap_or_else(|| {
            usual
                .iter()
                .find(is_on_the_path)
                .unwrap_or(&usual[0])
                .into()
        });
        // It will be run from another folder.
        if Path::new(&program).components().count() > 1 {
            program = std::path::absolute(&program).map_or(program, Into::into);
        }
        Self { program, missing }
    }

    pub(super) fn run(&self, folder: &Path, args: &[impl AsRef<OsStr>]) -> Result<Ran> {
        let name = self.program.to_string_lossy();
        let (mut reader, writer) = io::pipe()?;
        let mut command = Command::new(own_executable()?);
        command
            .arg(SUPERVISE)
            .arg(&self.program)
            .args(args)
            .current_dir(folder);
        // Messages in English, and a compiler's own temporary files among ours.
        command
            .env("LC_MESSAGES", "C")
            .env("LANGUAGE", "C")
            .env("TMPDIR", folder);
        command
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command
            .spawn()
            .with_context(|| format!("cannot run {name}"))?;
        let _lifeline = supervisor.stdin.take();
        drop(command);

        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = reader.read_to_end(&mut bytes);
            sender.send(bytes)
        });
        // Counted in ticks, so that the time spent under Ctrl-Z is left out.
        let mut waits = (0..LONGEST_COMPILE.as_millis() / TICK.as_millis())
            .map(|_| receiver.recv_timeout(TICK));
        let Some(Ok(bytes)) = waits.find(|wait| *wait != Err(RecvTimeoutError::Timeout)) else {
            bail!(
                "{name} was still running after {} s",
                LONGEST_COMPILE.as_secs()
            );
        };
        let status = supervisor.wait()?;
        if status.code() == Some(NOT_FOUND.into()) {
            bail!("{} (`{name}` was not found)", self.missing);
        }
        let output = String::from_utf8_lossy(&bytes).into();
        Ok(Ran {
            succeeded: status.success(),
            output,
        })
    }

    /// Like [`Self::run`], for a job that only a broken machine could fail.
    pub(super) fn run_to(
        &self,
        purpose: &str,
        folder: &Path,
        args: &[impl AsRef<OsStr>],
    ) -> Result<String> {
        let ran = self.run(folder, args)?;
        if ran.succeeded {
            Ok(ran.output)
        } else {
            Err(self.failure(purpose, &ran.output))
        }
    }

    pub(super) fn failure(&self, purpose: &str, output: &str) -> anyhow::Error {
        let said: String = output.trim().chars().take(1000).collect();
        let said = if said.is_empty() {
            "it gave no reason"
        } else {
            &said
        };
        anyhow::anyhow!(
            "`{}` could not {purpose}: {said}",
            self.program.to_string_lossy()
        )
    }
}

/// On Linux this still works after `kata` has been rebuilt under a running `--watch`.
fn own_executable() -> io::Result<std::path::PathBuf> {
    let own = Path::new("/proc/self/exe");
    if own.exists() {
        Ok(own.into())
    } else {
        env::current_exe()
    }
}

/// Does the supervisor's job, if that is what this process was started for.
pub(crate) fn supervise_if_asked() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|first| first == SUPERVISE)?;
    let mut compiler = match Command::new(args.next()?)
        .args(args)
        .stdin(Stdio::null())
        .spawn()
    {
        Ok(compiler) => compiler,
        Err(error) if error.kind() == ErrorKind::NotFound => return Some(NOT_FOUND.into()),
        Err(error) => {
            eprintln!("{error}");
            return Some(ExitCode::FAILURE);
        }
    };
    let orphaned = thread::spawn(|| io::stdin().read(&mut [0]));
    while !orphaned.is_finished() {
        match compiler.try_wait() {
            Ok(None) => thread::sleep(Duration::from_millis(1)),
            Ok(Some(status)) if status.success() => return Some(ExitCode::SUCCESS),
            _ => return Some(ExitCode::FAILURE),
        }
    }
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::KILL);
    let _ = compiler.kill();
    Some(ExitCode::FAILURE)
}
