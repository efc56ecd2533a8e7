//! What the judge concludes, and how that reads.

use std::fmt;
use std::io::{self, Write};
use std::process::{ExitCode, Termination};

use fixtures::draw::{WIDTH, wrap};

use crate::diagnosis::Finding;
use crate::{Case, Cost, Diagnosis};

/// A pass or a failure. It displays as a report of one screen, and a `#[test]`
/// can return it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verdict {
    passed: bool,
    diagnosis: Option<Diagnosis>,
    message: String,
    /// Already laid out, and shown as it is.
    evidence: Option<String>,
    remarks: Vec<String>,
    benchmark: Option<(Case, Cost)>,
}

impl Verdict {
    /// The verdict on an answer that could not be built. `details` is shown as
    /// it is, below `message`.
    pub fn compile_error(message: &str, details: String) -> Self {
        let finding = Finding::new(Diagnosis::CompileError, message, "");
        Self::of(finding, Some(details))
    }

    pub(crate) fn of(finding: Finding, evidence: Option<String>) -> Self {
        let pointer = (!finding.pointer.is_empty()).then(|| format!("Think: {}", finding.pointer));
        Self {
            passed: false,
            diagnosis: finding.diagnosis,
            message: finding.sentence,
            evidence,
            remarks: pointer.into_iter().collect(),
            benchmark: None,
        }
    }

    pub(crate) fn pass(
        message: String,
        remarks: Vec<String>,
        benchmark: Option<(Case, Cost)>,
    ) -> Self {
        Self {
            passed: true,
            diagnosis: None,
            message,
            evidence: None,
            remarks: remarks
                .iter()
                .map(|remark| format!("Remark: {remark}"))
                .collect(),
            benchmark,
        }
    }

    /// Whether the answer is right and keeps to the rung's constraint.
    pub fn passed(&self) -> bool {
        self.passed
    }

    /// The mistake, where a single one accounts for everything seen.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        self.diagnosis
    }

    /// After a pass, a 300 x 300 soup and what the answer took to step it.
    pub fn benchmark(&self) -> Option<&(Case, Cost)> {
        self.benchmark.as_ref()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.passed, self.diagnosis) {
            (true, _) => writeln!(f, "PASSED")?,
            (false, Some(diagnosis)) => writeln!(f, "FAILED: {}", diagnosis.name())?,
            (false, None) => writeln!(f, "FAILED")?,
        }
        writeln!(f, "{}", wrap(&self.message, WIDTH))?;
        if let Some(evidence) = &self.evidence {
            writeln!(f, "\n{}", evidence.trim_end())?;
        }
        for remark in &self.remarks {
            writeln!(f, "\n{}", wrap(remark, WIDTH))?;
        }
        Ok(())
    }
}

impl Termination for Verdict {
    fn report(self) -> ExitCode {
        if !self.passed {
            println!("\n{self}");
            return ExitCode::FAILURE;
        }
        // The test runner would swallow a passing test's `println!`.
        let _ = writeln!(io::stdout(), "\n{self}");
        ExitCode::SUCCESS
    }
}
