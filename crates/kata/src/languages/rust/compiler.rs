//! Compiling the learner's file, with some lines of ours after it.

use anyhow::Result;

use super::diagnostics;
use super::pasted::SPARE_SOLUTION;
use super::signature::Declaration;
use crate::languages::problems::Problem;
use crate::languages::tool::Tool;
use crate::languages::{Job, Purpose};

pub(super) const ATTEMPT: &str = "attempt.rs";

pub(super) struct Compiler<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) rustc: &'a Tool,
    pub(super) text: String,
    pub(super) edition: &'static str,
}

impl Compiler<'_> {
    pub(super) fn compile(&self, appendix: &str, emit: &str) -> Result<Vec<Problem>> {
        self.run(&format!("{SPARE_SOLUTION}{appendix}"), emit)
    }

    /// The lines of `appendix`, counted from 0, that have an error.
    pub(super) fn refused_lines(&self, appendix: &str) -> Result<Vec<usize>> {
        let first = (self.text.clone() + SPARE_SOLUTION).lines().count() + 1;
        let problems = self.compile(appendix, "--emit=metadata")?;
        Ok(problems
            .iter()
            .filter_map(|problem| problem.line.checked_sub(first))
            .collect())
    }

    fn run(&self, appendix: &str, emit: &str) -> Result<Vec<Problem>> {
        self.job
            .write(ATTEMPT, &format!("{}{appendix}", self.text))?;
        // The flag is split at its last `=`.
        let name = self.job.source.name.replace('=', "_");
        let rename = format!("--remap-path-prefix={ATTEMPT}={name}");
        let args = [
            ATTEMPT,
            "--error-format=json",
            "--edition",
            self.edition,
            emit,
            &rename,
        ];
        let ran = self.rustc.run(
            self.job.folder,
            &[&args, &flags(self.job.purpose)[..]].concat(),
        )?;
        let problems = diagnostics::problems(&ran.output, &name, self.text.lines().count());
        if !ran.succeeded && problems.is_empty() {
            let said = diagnostics::messages(&ran.output);
            return Err(self.rustc.failure("compile your answer", &said));
        }
        Ok(problems)
    }

    /// None if the answer has the starter's signature, and has been built.
    /// Otherwise, the problems in its own lines.
    pub(super) fn as_the_starter(
        &self,
        declaration: &Declaration,
        owners: &[&str],
    ) -> Result<Option<Vec<Problem>>> {
        for owner in owners {
            let mut problems = self.compile(&declaration.adapter(owner), "--emit=link")?;
            if problems.is_empty() {
                return Ok(None);
            }
            problems.retain(|problem| problem.line <= self.text.lines().count());
            if !problems.is_empty() {
                return Ok(Some(problems));
            }
        }
        // Our lines can be drawn into a syntax error, so look for one without them.
        let mut problems = self.run("", "--emit=metadata")?;
        problems.retain(|problem| !problem.message.contains("`Solution`"));
        Ok(Some(problems))
    }
}

pub(super) fn flags(purpose: Purpose) -> Vec<&'static str> {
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
