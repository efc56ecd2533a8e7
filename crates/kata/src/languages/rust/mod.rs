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

mod diagnostics;
mod pasted;
mod signature;

use std::path::PathBuf;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use judge::{Diagnosis, Profile, Program, Verdict};

use super::problems::{self, Problem};
use super::tool::Tool;
use super::{Job, Language, Product, ProductOrVerdict, Purpose, Specimen, cache, code};
use pasted::{SPARE_SOLUTION, standing_alone};
use signature::Declaration;

pub(super) static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    signs: &["fn "],
    comment: "//",
    reference_file: "src/reference.rs",
    skeleton: |signature| Some(Declaration::of(signature)?.skeleton()),
    glue: |_| String::new(),
    function: str::to_owned,
    build,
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

const ATTEMPT: &str = "attempt.rs";

fn build(job: &Job<'_>) -> Result<ProductOrVerdict> {
    let missing = "no Rust compiler found: judging an answer needs `rustc` on your PATH. Install Rust from https://rustup.rs";
    let rustc = &Tool::find("RUSTC", &["rustc"], missing);
    let declaration =
        &Declaration::of(job.signature).context("Rust cannot take these parameters")?;
    let (support, rejection) = thread::scope(|scope| {
        let support = scope.spawn(|| build_support(job, rustc));
        let rejection = build_attempt(job, rustc, declaration);
        (support.join(), rejection)
    });
    let support = support.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    if let Some(verdict) = rejection? {
        return Ok(Err(verdict));
    }
    let serve = declaration.serve;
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
    rustc.run_to("link your answer", job.folder, &link)?;

    let path = job
        .folder
        .join(format!("answer{}", env::consts::EXE_SUFFIX));
    let program = Program::new(path, job.folder.into());
    Ok(Ok(Product {
        program,
        toolchain: support.display().to_string(),
        remarks: left_unrun(&job.source.bare_code()),
    }))
}

fn flags(purpose: Purpose) -> Vec<&'static str> {
    let own = match purpose {
        // As `cargo test` has it, so that the two agree.
        Purpose::Judging => &["-Copt-level=1", "-Cdebug-assertions=on", "-Clto=off"][..],
        Purpose::Racing => &["-Copt-level=3"],
    };
    [
        own,
        &["--crate-type=rlib", "-Awarnings", "-Cembed-bitcode=no"],
    ]
    .concat()
}

fn build_support(job: &Job<'_>, rustc: &Tool) -> Result<PathBuf> {
    let version = rustc.run_to("give its version", job.folder, &["-vV"])?;
    ensure!(
        version.contains("release: "),
        "`{}` is not a Rust compiler; is RUSTC set rightly?",
        rustc.program.display()
    );
    let files = [("harness.rs", judge::HARNESS_SOURCE)];
    let args = [
        &["harness.rs", "--edition=2024"],
        &flags(Purpose::Racing)[..],
    ]
    .concat();
    cache::folder((version, &args), &files, job.folder, |folder| {
        let purpose = format!(
            "build the judge, which needs Rust {} or later",
            env!("CARGO_PKG_RUST_VERSION")
        );
        rustc.run_to(&purpose, folder, &args).map(drop)
    })
}

/// The compiler finds the entry point, so no guess from the text is final.
fn build_attempt(
    job: &Job<'_>,
    rustc: &Tool,
    declaration: &Declaration,
) -> Result<Option<Box<Verdict>>> {
    let (text, bare) = (standing_alone(&job.source.text), job.source.bare_code());
    let uses = |name| code::words(&bare).any(|(_, word)| word == name);
    // In the older edition, `gen` is still a name that a variable may have.
    let editions = if uses("gen") {
        ["2021", "2024"]
    } else {
        ["2024", "2021"]
    };
    let owners = if uses("Solution") {
        &["Solution", "self"][..]
    } else {
        &["self"]
    };
    // An answer in a rung's crate declares this module.
    job.write("reference.rs", job.reference)?;
    // The flag is split at its last `=`.
    let name = job.source.name.replace('=', "_");
    let rename = format!("--remap-path-prefix={ATTEMPT}={name}");
    let compile = |edition: &str, appendix: &str| -> Result<Vec<Problem>> {
        job.write(ATTEMPT, &format!("{text}{appendix}"))?;
        let args = [
            ATTEMPT,
            "--error-format=json",
            "--edition",
            edition,
            &rename,
        ];
        let ran = rustc.run(job.folder, &[&args, &flags(job.purpose)[..]].concat())?;
        let problems = diagnostics::problems(&ran.output, &name, text.lines().count());
        if !ran.succeeded && problems.is_empty() {
            return Err(rustc.failure("compile your answer", &diagnostics::messages(&ran.output)));
        }
        Ok(problems)
    };

    let mut own_problems = None;
    for edition in editions {
        for owner in owners {
            let adapter = declaration.adapter(owner);
            let mut problems = compile(edition, &format!("{SPARE_SOLUTION}{adapter}"))?;
            if problems.is_empty() {
                return Ok(None);
            }
            problems.retain(|problem| problem.line <= text.lines().count());
            if !problems.is_empty() {
                own_problems.get_or_insert(problems);
                break;
            }
        }
        // Only a complaint about editions is worth a second wait.
        if !own_problems
            .iter()
            .flatten()
            .any(diagnostics::may_depend_on_edition)
        {
            break;
        }
    }
    // Our lines can be drawn into a syntax error, so look for one without them.
    let problems = match own_problems {
        Some(problems) => problems,
        None => compile(editions[0], "")?
            .into_iter()
            .filter(|problem| !problem.message.contains("`Solution`"))
            .collect(),
    };
    Ok(Some(match problems[..] {
        [] => job.unfit(&format!("none {}", declaration.difference(&bare))),
        _ => problems::verdict(job.source, &problems),
    }))
}

fn left_unrun(bare: &str) -> Vec<String> {
    let remarks = [
        (
            "#[test]",
            "Your own #[test]s were not run. `cargo test` runs them, in practice/ or in a rung's crate.",
        ),
        ("fn main(", "Your `main` was not run."),
    ];
    let present = remarks.into_iter().filter(|(sign, _)| bare.contains(sign));
    present.map(|(_, remark)| remark.into()).collect()
}
