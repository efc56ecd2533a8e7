//! The user's compiler, with the best flags that work for it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};

use super::ANSWER;
use crate::languages::tool::{Ran, Tool};
use crate::languages::{Job, Purpose, cache};

const FILES: &[(&str, &str)] = &[
    ("call.hpp", include_str!("call.hpp")),
    ("cells.hpp", include_str!("cells.hpp")),
    ("designs.hpp", include_str!("designs.hpp")),
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("harness.cpp", include_str!("harness.cpp")),
    ("guards.hpp", include_str!("guards.hpp")),
    ("meter.hpp", include_str!("meter.hpp")),
    ("probe.cpp", "int main() {}\n"),
    ("spare/bits/stdc++.h", include_str!("library.hpp")),
];
const NEEDED: &str = "judging C++ needs `g++` or `clang++`, with C++17 or later, on your PATH. Install GCC or Clang; on Windows, take the MinGW-w64 GCC from MSYS2";
const ALWAYS: &str = "-pthread -fno-access-control -Werror=return-type -fdiagnostics-color=never";
const JUDGING: &str = "-Og -g1";
const RACING: &str = "-O2 -DKATA_UNCHECKED";
/// The first is C++23, under the name that older compilers know too.
const STANDARDS: [&str; 3] = ["-std=c++2b", "-std=c++20", "-std=c++17"];
/// These catch an index out of range on a plain array, and on a pointer.
const BOUNDS: &str = "-fsanitize=bounds -fsanitize-undefined-trap-on-error";
const SANITIZED: &str = "-fsanitize=address -DKATA_SANITIZED";
/// On some releases of macOS, a program with the sanitizer never starts.
const LONGEST_START: Duration = Duration::from_secs(5);

/// What comes before an answer.
#[derive(Clone, Copy)]
pub(super) enum Prelude {
    /// The whole library, and `using namespace std`.
    LeetCode,
    /// Only what our call needs.
    Bare,
}

pub(super) struct Toolchain {
    pub(super) compiler: Tool,
    /// The folder that holds [`FILES`], and what is built from them.
    pub(super) support: PathBuf,
    /// Changes whenever the compiler or one of [`FILES`] does.
    pub(super) identity: String,
    flags: String,
}

impl Toolchain {
    pub(super) fn find(job: &Job<'_>) -> Result<Self> {
        let compiler = Tool::find("CXX", &["g++", "clang++"], NEEDED);
        let version = compiler.run_to("give its version", job.folder, &["--version"])?;
        // The sanitizer cannot start under `ulimit -v`, which may come and go.
        let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
        let address_space = limits.lines().find(|line| line.contains("address space"));
        let flags = (ALWAYS, JUDGING, RACING, STANDARDS, BOUNDS, SANITIZED);
        let recipe = (env::var_os("CXX"), version, address_space, flags);
        let is_racing = job.purpose == Purpose::Racing;
        let support = cache::folder(job, (&recipe, is_racing), FILES, |to| {
            build_support(&compiler, to, is_racing, job.uses_the_cache)
        })?;
        let flags = fs::read_to_string(support.join("flags")).context("cannot read the cache")?;
        Ok(Self {
            compiler,
            support,
            identity: format!("{recipe:?} {FILES:?}"),
            flags,
        })
    }

    pub(super) fn is_sanitized(&self) -> bool {
        self.flags.contains(SANITIZED)
    }

    /// What the preprocessor makes of the answer. If that fails it is the answer
    /// as it is, and compiling will say what is wrong.
    pub(super) fn preprocess(&self, job: &Job<'_>) -> Result<String> {
        let mut text = format!("#line 1 \"{ANSWER}\"\n");
        for line in job.source.text.lines() {
            // The library is slow to read, and the answer is not in it.
            let directive = line.replace([' ', '\t'], "");
            if !directive.starts_with("#include<") || line.contains("/*") || line.contains("*/") {
                text += line;
            }
            text.push('\n');
        }
        job.write("own.cpp", &text)?;
        self.run(
            job,
            ["-E", "own.cpp", "-o", "own.ii"].map(Into::into).into(),
        )?;
        let seen = fs::read(job.folder.join("own.ii")).unwrap_or_default();
        if seen.is_empty() {
            return Ok(format!("# 1 \"{ANSWER}\"\n{}", job.source.text));
        }
        Ok(String::from_utf8_lossy(&seen).into())
    }

    /// Builds `text`, the files `beside` it and the harness into the program `answer`.
    pub(super) fn compile(
        &self,
        job: &Job<'_>,
        text: &str,
        prelude: Prelude,
        beside: &[PathBuf],
    ) -> Result<Ran> {
        job.write("answer.cpp", text)?;
        let header = self.support.join(match prelude {
            Prelude::LeetCode => "prelude.hpp",
            Prelude::Bare => "designs.hpp",
        });
        let harness = self.support.join("harness.o");
        let mut args = vec!["-include".into(), header, harness, "answer.cpp".into()];
        args.extend_from_slice(beside);
        args.extend(["-o".into(), "answer".into()]);
        if cfg!(target_os = "linux") {
            // A fixed address lets the harness look up the line of a fault.
            args.push("-no-pie".into());
        }
        self.run(job, args)
    }

    /// Builds the answer with its own `main`, and no harness, into the program `answer`.
    pub(super) fn compile_alone(&self, job: &Job<'_>) -> Result<Ran> {
        let text = &job.source.text;
        // What the harness would supply. As for the judge, a leak is no failure.
        let stand_in = r#"void kata::out_of_range(size_t, size_t) { throw std::out_of_range("vector"); }
            extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }
            static const int kata_prints_at_once = setvbuf(stdout, nullptr, _IONBF, 0);"#;
        job.write(
            "answer.cpp",
            &format!("#undef main\n{stand_in}\n#line 1 \"{ANSWER}\"\n{text}\n"),
        )?;
        let prelude = self.support.join("prelude.hpp");
        let args = [
            "-include".into(),
            prelude,
            "answer.cpp".into(),
            "-oanswer".into(),
        ];
        self.run(job, args.into())
    }

    fn run(&self, job: &Job<'_>, more: Vec<PathBuf>) -> Result<Ran> {
        let mut args: Vec<PathBuf> = self.flags.split_whitespace().map(Into::into).collect();
        args.extend(["-idirafter".into(), self.support.join("spare")]);
        if let Some(folder) = job.source.path.as_deref().and_then(Path::parent) {
            args.extend(["-iquote".into(), folder.into()]);
        }
        args.extend(more);
        self.compiler.run(job.folder, &args)
    }
}

/// Finds the best flags that work here, and builds the rest with them.
fn build_support(compiler: &Tool, folder: &Path, is_racing: bool, wants_speed: bool) -> Result<()> {
    let run = |args: String| compiler.run(folder, &args.split_whitespace().collect::<Vec<_>>());
    let works = |flags: &str| -> Result<bool> {
        if !run(format!("{flags} probe.cpp -o probe"))?.succeeded {
            return Ok(false);
        }
        let probe = Tool::built(folder, "probe");
        Ok(probe.run_within(LONGEST_START, folder, &[""; 0])?.succeeded)
    };
    let mut flags = format!("{ALWAYS} {}", if is_racing { RACING } else { JUDGING });
    if cfg!(windows) {
        // The library's DLL may be another program's, and would not use our `operator new`.
        flags += " -static";
    }
    for more in [BOUNDS, SANITIZED] {
        if !is_racing && works(&format!("{flags} {more}"))? {
            flags += &format!(" {more}");
        }
    }
    let mut complaint = String::new();
    for standard in STANDARDS {
        let mut flags = format!("{flags} {standard}");
        // Our own checks of an index must match the library's declarations.
        let checked = format!("{flags} -DKATA_OWN_CHECKS");
        if !is_racing && run(format!("{checked} -fsyntax-only -x c++ call.hpp"))?.succeeded {
            flags = checked;
        }
        // The harness reads the stack beyond its own frames, so it is not watched.
        let level = if is_racing { "-O2" } else { "-O1" };
        let mut ran = run(format!("{flags} -fno-sanitize=all {level} -c harness.cpp"))?;
        if ran.succeeded {
            // The precompiled header only saves time, so it is kept only if it loads.
            let load = || {
                run(format!(
                    "{flags} -fsyntax-only -include prelude.hpp probe.cpp"
                ))
            };
            let precompile = format!("{flags} -c -x c++-header prelude.hpp -o prelude.hpp.gch");
            if !(wants_speed && run(precompile)?.succeeded && load()?.succeeded) {
                let _ = fs::remove_file(folder.join("prelude.hpp.gch"));
                ran = load()?;
            }
        }
        if ran.succeeded {
            // The program's statics are compared with those of one with no answer.
            ran = run(format!("{flags} probe.cpp -o probe"))?;
        }
        if ran.succeeded {
            return Ok(fs::write(folder.join("flags"), flags)?);
        }
        complaint = ran.output;
    }
    Err(compiler
        .failure("build the judge", &complaint)
        .context(NEEDED))
}
