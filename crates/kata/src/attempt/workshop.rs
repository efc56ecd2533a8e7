//! Builds an answer with the user's own `rustc`, in a temporary folder.
//!
//! ```text
//! the answer + one adapter   ──>  a library ──┐
//!                                             ├──> a program
//! the harness + the reference ──> a library ──┘
//! ```
//!
//! As the root of its own crate, the answer may have a `main`, private items
//! and `//!` comments. The second library is built beside it, and cached.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use judge::{Contract, Program, Verdict};
use tempfile::TempDir;

use super::errors::first_errors;
use super::signature::Signature;
use super::{Source, cache};
use crate::interrupt;

/// Stands in for LeetCode's own. Through `*`, it gives way to the answer's.
const SPARE_SOLUTION: &str = "\nmod __kata { pub struct Solution; } use __kata::*;\n";
/// The newest first. In the older, `gen` is still a name that a variable may have.
const EDITIONS: [&str; 2] = ["2024", "2021"];
const COMPILE_LIMIT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Hash)]
pub(crate) enum Build {
    /// Quick to compile, with overflow checks.
    ForJudging,
    /// As the references inside `kata` are built.
    ForRacing,
}

pub(crate) enum Built {
    Program(Program),
    Rejected(Verdict),
}

pub(crate) struct Workshop {
    folder: TempDir,
    signature: &'static Signature,
    build: Build,
    /// A digest of what the second library is made from.
    sources: u64,
}

/// What `rustc` said, if it refused.
type Errors = Option<String>;

impl Workshop {
    pub(crate) fn new(contract: Contract, reference: &str, build: Build) -> Result<Self> {
        let folder = TempDir::with_prefix("kata-").context("cannot make a temporary folder")?;
        interrupt::clear_up(folder.path());
        let signature = Signature::of(contract);
        let Signature {
            serve,
            parameters,
            result,
            ..
        } = signature;
        let support = format!(
            "mod harness; mod reference; {}
             pub fn serve(attempt: fn({parameters}) -> {result}) {{
                 harness::{serve}(if std::env::args_os().len() > 1 {{ by_the_book }} else {{ attempt }})
             }}",
            signature.adapter("by_the_book", "reference"),
        );
        let main = "fn main() { support::serve(attempt::__kata_entry) }";
        let files = [
            ("harness.rs", judge::HARNESS_SOURCE),
            ("reference.rs", reference),
            ("support.rs", &support),
            ("main.rs", main),
        ];
        for (name, text) in files {
            fs::write(folder.path().join(name), text)?;
        }
        Ok(Self {
            folder,
            signature,
            build,
            sources: cache::digest(files),
        })
    }

    /// Fails now, before a clock starts, if there is no compiler.
    pub(crate) fn require_compiler() -> Result<()> {
        start(rustc().arg("--version").stdout(Stdio::null()))?.wait()?;
        Ok(())
    }

    pub(crate) fn judge(&self, contract: Contract, source: &Source) -> Result<Verdict> {
        match self.build(source)? {
            Built::Program(program) => {
                judge::judge(contract, &program).context("cannot run your answer")
            }
            Built::Rejected(verdict) => Ok(verdict),
        }
    }

    /// The answer that was last built.
    pub(crate) fn program(&self) -> Program {
        Program::new(
            self.path(&format!("answer{}", env::consts::EXE_SUFFIX)),
            self.folder.path().into(),
        )
    }

    /// The reference, compiled just as that answer was.
    pub(crate) fn reference(&self) -> Program {
        self.program().with_args(["reference"])
    }

    pub(crate) fn build(&self, source: &Source) -> Result<Built> {
        let (support, rejection) = thread::scope(|scope| {
            let support = scope.spawn(|| self.build_support());
            let rejection = self.build_attempt(source);
            (support.join(), rejection)
        });
        support.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        if let Some(verdict) = rejection? {
            return Ok(Built::Rejected(verdict));
        }
        let libraries = [
            "--extern=support=libsupport.rlib",
            "--extern=attempt=libattempt.rlib",
        ];
        let program = ["--crate-name=answer", "-Copt-level=0", "-Cstrip=debuginfo"];
        if let Some(errors) =
            self.rustc("main.rs", EDITIONS[0], &[&libraries[..], &program].concat())?
        {
            bail!("your answer compiles, but rustc cannot link it:\n{errors}");
        }
        Ok(Built::Program(self.program()))
    }

    fn build_support(&self) -> Result<()> {
        let library = self.path("libsupport.rlib");
        if library.exists() {
            return Ok(());
        }
        let version = start(
            rustc()
                .arg("-vV")
                .current_dir(self.folder.path())
                .stdout(Stdio::piped()),
        )?;
        let cached =
            cache::Slot::new((self.sources, self.build, version.wait_with_output()?.stdout));
        if let Some(bytes) = cached.get() {
            return Ok(fs::write(library, bytes)?);
        }
        if let Some(errors) = self.rustc("support.rs", EDITIONS[0], &["--crate-type=rlib"])? {
            let needed = env!("CARGO_PKG_RUST_VERSION");
            bail!(
                "rustc cannot build the judge, which needs Rust {needed} or later:\n{}",
                first_errors(&errors, "harness.rs")
            );
        }
        cached.put(&fs::read(library)?);
        Ok(())
    }

    /// The compiler finds the entry point, so no guess from the text is final.
    fn build_attempt(&self, source: &Source) -> Result<Option<Verdict>> {
        let has_solution = source.text.contains("Solution");
        let owners = if has_solution {
            &["Solution", "self"][..]
        } else {
            &["self"]
        };
        // The flag is split at its last `=`.
        let name = source.name.replace('=', "_");
        let rename = format!("--remap-path-prefix=attempt.rs={name}");
        let compile = |edition: &str, appendix: &str| {
            fs::write(
                self.path("attempt.rs"),
                format!("{}{appendix}", source.text),
            )?;
            self.rustc("attempt.rs", edition, &["--crate-type=rlib", &rename])
        };
        for edition in EDITIONS {
            for owner in owners {
                let adapter = self.signature.adapter("__kata_entry", owner);
                if compile(edition, &format!("{SPARE_SOLUTION}{adapter}"))?.is_none() {
                    return Ok(None);
                }
            }
        }

        // Compile it bare, so that none of our lines can show in an error.
        let mut errors = compile(EDITIONS[0], "")?;
        if errors.as_ref().is_some_and(|errors| {
            errors.contains("`Solution` in this scope") || errors.contains("type `Solution`")
        }) {
            errors = compile(EDITIONS[0], SPARE_SOLUTION)?;
        }
        let Signature {
            function,
            declaration,
            ..
        } = self.signature;
        Ok(Some(match errors {
            Some(errors) => Verdict::compile_error(
                "Your answer does not compile.",
                first_errors(&errors, &name),
            ),
            None => Verdict::compile_error(
                &format!(
                    "{} has no `{function}` with the signature that is wanted. It may stand alone, or be in `impl Solution`:",
                    source.name
                ),
                declaration.to_string(),
            ),
        }))
    }

    fn rustc(&self, file: &str, edition: &str, args: &[&str]) -> Result<Errors> {
        let log = self.path(&format!("{file}.log"));
        let mut command = rustc();
        command
            .args([
                file,
                "--edition",
                edition,
                "--cap-lints=allow",
                "--color=never",
                "--diagnostic-width=80",
                "-Cembed-bitcode=no",
            ])
            .args(match self.build {
                Build::ForJudging => &["-Copt-level=1", "-Coverflow-checks=on", "-Clto=off"][..],
                Build::ForRacing => &["-Copt-level=3"],
            })
            .args(args)
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(fs::File::create(&log)?);
        let mut compiler = start(&mut command)?;
        let started = Instant::now();
        while compiler.try_wait()?.is_none() {
            if started.elapsed() > COMPILE_LIMIT {
                compiler.kill()?;
                compiler.wait()?;
                bail!(
                    "rustc was still compiling after {COMPILE_LIMIT:?}; is there an endless loop in a constant?"
                );
            }
            thread::sleep(Duration::from_millis(1));
        }
        let errors = String::from_utf8_lossy(&fs::read(log)?).into_owned();
        Ok((!compiler.wait()?.success()).then_some(errors))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

fn start(rustc: &mut Command) -> Result<Child> {
    match rustc.spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!(
                "no Rust compiler found: judging an answer needs `rustc` on your PATH. Install Rust from https://rustup.rs"
            )
        }
        started => started.context("cannot run rustc"),
    }
}
