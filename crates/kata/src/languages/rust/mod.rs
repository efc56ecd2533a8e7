//! Rust, built with the user's own `rustc`.
//!
//! ```text
//! the answer + one adapter ──> a library ──┐
//!                                          ├──> a program
//! the harness ───────────────> a library ──┘
//! ```
//!
//! As the root of its own crate, the answer may have a `main`, private items
//! and `//!` comments. The second library is built beside it, and cached.

mod compiler;
mod design;
mod diagnostics;
mod pasted;
// Written out after an answer. As a module here, it is checked like the rest.
#[cfg(test)]
#[allow(dead_code, clippy::unnecessary_cast)]
mod shapes;
mod signature;
mod ways;

use std::path::PathBuf;
use std::thread;

use anyhow::{Result, ensure};
use judge::{Diagnosis, Profile};

use super::calling::{Function, Role, Way};
use super::problems;
use super::tool::Tool;
use super::{Job, Language, OrVerdict, OwnMain, Product, Purpose, Source, Specimen, cache, code};
use compiler::{ATTEMPT, Compiler, flags};
use pasted::standing_alone;
use signature::Declaration;

pub(super) static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    signs: &["fn "],
    comment: "//",
    masked: super::code::masked,
    reference_file: "src/reference.rs",
    skeleton: |signature| Declaration::of(signature, None).skeleton(),
    glue: [
        "// If your coordinates have 32 bits, write i32 for each i64.
fn NAME(\n    live: &[(i64, i64)]SIZES, generations: u64,\n) -> Vec<(i64, i64)> {
    COMMENTS
    todo!()
}",
        ", rows: i64, cols: i64",
    ],
    function: str::to_owned,
    build,
    own_main,
    profile: Profile::RUST,
    controls: &[],
    specimen: Specimen {
        code: include_str!("specimen.rs"),
        bugs: &[
            ("+= old[r][c]", "+= board[r][c]", Diagnosis::Overwrites),
            (
                "if (r, c) != (i, j)",
                "if r != i && c != j",
                Diagnosis::WrongNeighbours,
            ),
            ("n.min(j + 2)", "n.min(j + 1)", Diagnosis::WrongNeighbours),
            ("m.min(i + 2)", "n.min(i + 2)", Diagnosis::SquareOnly),
            ("i.saturating_sub(1)", "i - 1", Diagnosis::Underflow),
            ("count += ", "count = ", Diagnosis::AllDie),
            ("count == 3 ||", "count >= 3 ||", Diagnosis::WrongRule),
        ],
    },
};

fn build(job: &Job<'_>) -> Result<OrVerdict<Product>> {
    let rustc = &rustc();
    let declaration = &Declaration::of(job.signature, job.source.entry());
    let (support, attempt) = thread::scope(|scope| {
        let support = scope.spawn(|| build_support(job, rustc));
        let attempt = build_attempt(job, rustc, declaration);
        (support.join(), attempt)
    });
    let support = support.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    let (serve, functions) = match attempt? {
        Ok(served) => served,
        Err(verdict) => return Ok(Err(verdict)),
    };
    job.write(
        "answer.rs",
        &format!("fn main() {{ harness::{serve}(attempt::__kata_entry) }}"),
    )?;
    let harness = format!(
        "--extern=harness={}",
        support.join("libharness.rlib").display()
    );
    let link = [
        "answer.rs",
        "--edition=2024",
        "-Cstrip=debuginfo",
        "--extern=attempt=libattempt.rlib",
        &harness,
    ];
    if functions.iter().any(|it| !it.ways.is_empty()) {
        rustc.run_to("link your answer", job.folder, &link)?;
    }

    let has_tests = job.source.bare_code().contains("#[test]");
    let remark = "Your own #[test]s were not run. `cargo test` runs them, in practice/ or in a rung's crate.";
    Ok(Ok(Product {
        program: Tool::built(job.folder, "answer").as_program(job.folder, Vec::new()),
        functions,
        toolchain: support.display().to_string(),
        remarks: has_tests.then(|| remark.into()).into_iter().collect(),
    }))
}

fn rustc() -> Tool {
    let missing = "no Rust compiler found: judging an answer needs `rustc` on your PATH. Install Rust from https://rustup.rs";
    Tool::find("RUSTC", &["rustc"], missing)
}

/// The likelier first. In the older, `gen` is still a name that a variable may have.
fn editions(bare: &str) -> [&'static str; 2] {
    match code::words(bare).any(|(_, word)| word == "gen") {
        true => ["2021", "2024"],
        false => ["2024", "2021"],
    }
}

/// Its `main` is run as one more test.
fn own_main(job: &Job<'_>) -> Result<OrVerdict<Option<OwnMain>>> {
    let bare = job.source.bare_code();
    let appendix = match code::definitions(&bare, "main").next() {
        Some(_) => "#[test] fn your_main() -> impl std::process::Termination { main() }",
        None if bare.contains("#[test]") => "",
        None => return Ok(Ok(None)),
    };
    write_modules(job, &bare)?;
    let (text, [edition, _]) = (standing_alone(&job.source.text), editions(&bare));
    let problems = Compiler {
        job,
        rustc: &rustc(),
        text,
        edition,
    }
    .compile(appendix, "--test")?;
    if !problems.is_empty() {
        return Ok(Err(problems::verdict(job.source, &problems)));
    }
    Ok(Ok(Some(OwnMain {
        tool: Tool::built(job.folder, "attempt"),
        args: vec!["--nocapture".into(), "--test-threads=1".into()],
        file_name: None,
    })))
}

fn build_support(job: &Job<'_>, rustc: &Tool) -> Result<PathBuf> {
    let version = rustc.run_to("give its version", job.folder, &["-vV"])?;
    ensure!(
        version.contains("release: "),
        "`{}` is not a Rust compiler; check RUSTC",
        rustc.program.display()
    );
    let files = [("harness.rs", judge::HARNESS_SOURCE)];
    let args = [
        &["harness.rs", "--edition=2024"],
        &flags(Purpose::Racing)[..],
    ]
    .concat();
    cache::folder(job, (version, &args), &files, |folder| {
        let purpose = format!(
            "build the judge, which needs Rust {} or later",
            env!("CARGO_PKG_RUST_VERSION")
        );
        rustc.run_to(&purpose, folder, &args).map(drop)
    })
}

/// The harness's function that serves the library, and the functions in it. The compiler finds
/// the entry point, so no guess from the text is final.
fn build_attempt(
    job: &Job<'_>,
    rustc: &Tool,
    declaration: &Declaration,
) -> Result<OrVerdict<(&'static str, Vec<Function>)>> {
    let bare = job.source.bare_code();
    write_modules(job, &bare)?;
    // A loop, or a second attempt, has to be judged beside a `step` that is the starter's.
    let is_run = |name| Role::of(name) > Role::Plain;
    let all = design::candidates(&bare);
    let has_rivals = all.iter().any(|it| it.name != "step" && is_run(&it.name));
    let owners: &[&str] = match job.source.entry() {
        None if has_rivals && job.signature.steps_a_set() => &[],
        _ if code::words(&bare).any(|(_, word)| word == "Solution") => &["Solution", "self"],
        _ => &["self"],
    };

    let mut first_problems = None;
    for edition in editions(&bare) {
        let text = standing_alone(&job.source.text);
        let compiler = Compiler {
            job,
            rustc,
            text,
            edition,
        };
        let Some(problems) = compiler.as_the_starter(declaration, owners)? else {
            let path = job.source.entry().map_or(job.function(), String::from);
            let ways = vec![Way::default()];
            return Ok(Ok((declaration.serve, vec![Function { path, ways }])));
        };
        if problems.is_empty() {
            return Ok(match job.signature.steps_a_set() {
                true => Ok(("serve_ways", design::build(&compiler, &bare)?)),
                false => Err(job.unfit(&declaration.difference(&bare))),
            });
        }
        // Only a complaint about editions is worth a second wait.
        let first = first_problems.get_or_insert(problems);
        if !first.iter().any(diagnostics::may_depend_on_edition) {
            break;
        }
    }
    let problems = first_problems.unwrap_or_default();
    Ok(Err(problems::verdict(job.source, &problems)))
}

/// Puts each module that the answer declares where the compiler will look for it.
fn write_modules(job: &Job<'_>, bare: &str) -> Result<()> {
    // An answer in a rung's crate declares this one.
    job.write("reference.rs", job.reference)?;
    for (_, module) in code::after_keyword(bare, "mod") {
        let name = format!("{module}.rs");
        let beside = job
            .source
            .path
            .as_ref()
            .map(|path| path.with_file_name(&name));
        if let Some(path) = beside.filter(|path| path.is_file() && name != ATTEMPT) {
            job.write(&name, &Source::read(&path)?.text)?;
        }
    }
    Ok(())
}
