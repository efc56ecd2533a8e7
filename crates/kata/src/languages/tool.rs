//! Finding and running a program of the user's toolchain.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use judge::{Program, Watch};

use crate::terminal::signals;

const LONGEST_COMPILE: Duration = Duration::from_secs(120);
/// Past this, a program is taken to be running away. A compiler may hold more.
const MOST_KILOBYTES: u64 = 500 << 10;

pub(super) struct Tool {
    pub(super) program: OsString,
    /// What followed the program's name, as in `CXX="g++ -O1"`.
    flags: Vec<String>,
    /// What to say if it is not there.
    pub(super) missing: &'static str,
}

pub(super) struct Ran {
    pub(super) succeeded: bool,
    /// Standard output and standard error together.
    pub(super) output: String,
    /// Why it had to be stopped, if it was.
    pub(super) stopped: Option<String>,
}

impl Tool {
    fn at(path: PathBuf, missing: &'static str) -> Self {
        Self {
            program: path.into(),
            flags: Vec::new(),
            missing,
        }
    }

    /// The command that `variable` holds, or else the first of `usual` on the PATH.
    pub(super) fn find(variable: &str, usual: &[&str], missing: &'static str) -> Self {
        let usual = usual
            .iter()
            .find(|name| on_the_path(name).is_some())
            .unwrap_or(&usual[0]);
        let named = env::var(variable).unwrap_or_default();
        // A path may have spaces in it.
        let mut words = match Path::new(&named).is_file() {
            true => vec![named.clone()],
            false => named.split_whitespace().map(String::from).collect(),
        }
        .into_iter();
        let mut program = PathBuf::from(words.next().unwrap_or(usual.to_string()));
        // It will be run from another folder.
        if program.components().count() > 1 {
            program = std::path::absolute(&program).unwrap_or(program);
        }
        Self {
            flags: words.collect(),
            ..Self::at(program, missing)
        }
    }

    /// A program that was built in `folder`.
    pub(super) fn built(folder: &Path, name: &str) -> Self {
        let path = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        Self::at(path, "the compiler made no program")
    }

    /// This tool with `args`, for the judge to run inside `folder`.
    pub(super) fn as_program(&self, folder: &Path, args: Vec<OsString>) -> Program {
        let args = self.flags.iter().map(OsString::from).chain(args);
        Program::new(self.program.clone().into(), folder.into()).with_args(args)
    }

    pub(super) fn run(&self, folder: &Path, args: &[impl AsRef<OsStr>]) -> Result<Ran> {
        let ran = self.run_within(LONGEST_COMPILE, folder, args)?;
        let Some(why) = ran.stopped else {
            return Ok(ran);
        };
        let why = format!("{} {why}", self.program.display());
        Err(io::Error::new(ErrorKind::TimedOut, why).into())
    }

    pub(super) fn run_within(
        &self,
        limit: Duration,
        folder: &Path,
        args: &[impl AsRef<OsStr>],
    ) -> Result<Ran> {
        let name = self.program.display();
        let mut command = Command::new(&self.program);
        command.args(&self.flags).args(args);
        // Messages in English, and a compiler's own temporary files among ours.
        command.envs([("LC_MESSAGES", "C"), ("LANGUAGE", "C")]);
        command.env("TMPDIR", folder);
        // Otherwise, on macOS, a program with the sanitizer begins with a warning.
        command.env("MallocNanoZone", "0");
        // Windows looks for DLLs along the PATH, where another program's may come first.
        let path = on_the_path(&self.program).unwrap_or(self.program.clone().into());
        if let Some(own) = path.parent().filter(|own| own.is_absolute()) {
            let folders = [own.into()].into_iter().chain(search_path());
            command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
        }
        let mut watch = match Watch::start(command, folder, Watch::FLOOD) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("{} (`{name}` was not found)", self.missing)
            }
            watch => watch.with_context(|| format!("cannot run {name}"))?,
        };
        let is_a_compiler = limit == LONGEST_COMPILE;
        let (succeeded, stopped) = loop {
            let why = match watch.tick()? {
                _ if signals::is_cancelled() => "was interrupted by Ctrl-C".into(),
                _ if !is_a_compiler && watch.has_read() => "asked for input, and gets none".into(),
                Some(status) => break (status.success(), None),
                _ if watch.has_had(limit) => {
                    format!("was still running after {} s", limit.as_secs())
                }
                _ if is_a_compiler => continue,
                _ if watch.printed() > Watch::FLOOD => "printed over 8 MiB".into(),
                _ if watch.kilobytes() > Some(MOST_KILOBYTES) => "ran out of memory".into(),
                _ => continue,
            };
            break (false, Some(why));
        };
        Ok(Ran {
            succeeded,
            output: watch.end(),
            stopped,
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

    /// The tool's own complaint.
    pub(super) fn failure(&self, purpose: &str, output: &str) -> anyhow::Error {
        let mut said: String = output.trim().chars().take(1000).collect();
        if said.is_empty() {
            said = "it gave no reason".into();
        }
        anyhow!("`{}` could not {purpose}: {said}", self.program.display())
    }
}

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

fn on_the_path(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let mut file = name.as_ref().to_owned();
    file.push(env::consts::EXE_SUFFIX);
    let mut paths = search_path().into_iter().map(|folder| folder.join(&file));
    paths.find(|path| path.is_file())
}
