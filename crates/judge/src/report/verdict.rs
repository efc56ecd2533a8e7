//! What the judge concludes. It is data, and displays as a report.

use std::fmt;
use std::io::{self, Write};
use std::process::{ExitCode, Termination};

use fixtures::draw::{WIDTH, wrap};

use super::Call;
use super::call::clipped;
use crate::diagnosis::{Diagnosis, Finding};
use crate::measure::{Growth, Measured};

/// A pass or a failure. It displays as a report of one screen, and a `#[test]`
/// can return it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Verdict {
    /// Empty for a pass.
    findings: Vec<Finding>,
    /// What a pass claims.
    summary: String,
    /// Why a pass is not complete.
    unchecked: Vec<String>,
    pub(crate) remarks: Vec<String>,
    failure: Option<Call>,
    details: Option<String>,
    pub(crate) measured: Measured,
    /// Whether each of the well-known examples came out right.
    pub(crate) examples: Vec<(&'static str, bool)>,
}

impl Verdict {
    /// The verdict on an answer that could not be built. `details` is shown as
    /// it is, below `message`.
    pub fn compile_error(message: &str, details: String) -> Self {
        Self::unrun(Diagnosis::CompileError, message, details)
    }

    /// The verdict on valid code that could not be called, or that could mean two things.
    /// It is neither a pass nor a mistake.
    pub fn unjudged(message: &str, details: String) -> Self {
        Self::unrun(Diagnosis::NotJudged, message, details)
    }

    fn unrun(diagnosis: Diagnosis, message: &str, details: String) -> Self {
        Self {
            details: Some(details).filter(|it| !it.is_empty()),
            ..Self::fail(vec![Finding::new(diagnosis, message, "")], None)
        }
    }

    /// The verdict on an answer whose boards are right, where a measure cannot
    /// be trusted.
    pub fn unmeasured(why: &str) -> Self {
        let summary = "Right on the boards that were tried.".into();
        Self::pass(summary, vec![why.into()], Vec::new())
    }

    pub(crate) fn fail(findings: Vec<Finding>, failure: Option<Call>) -> Self {
        Self {
            findings,
            failure,
            ..Self::default()
        }
    }

    pub(crate) fn pass(summary: String, unchecked: Vec<String>, remarks: Vec<String>) -> Self {
        Self {
            summary,
            unchecked,
            remarks,
            ..Self::default()
        }
    }

    /// The same verdict, with something more to say.
    pub fn with_remark(mut self, remark: impl Into<String>) -> Self {
        self.remarks.push(remark.into());
        self
    }

    /// Whether nothing was found wrong. See also [`Self::is_complete`].
    pub fn passed(&self) -> bool {
        self.findings.is_empty()
    }

    /// False if it was not judged, or passed with its large boards or constraint unchecked.
    pub fn is_complete(&self) -> bool {
        self.unchecked.is_empty() && self.diagnosis() != Some(Diagnosis::NotJudged)
    }

    /// Whether it passed with everything checked, as it must to be recorded.
    pub fn is_a_complete_pass(&self) -> bool {
        self.passed() && self.is_complete()
    }

    /// Whether this is a failure, other than that of an untouched starter or of
    /// code that could not be called.
    pub fn is_a_mistake(&self) -> bool {
        let is_excused = matches!(
            self.diagnosis(),
            Some(Diagnosis::NotStarted | Diagnosis::NotJudged)
        );
        !self.passed() && !is_excused
    }

    /// The first of the [`Self::diagnoses`].
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        self.diagnoses().first().copied()
    }

    /// The mistakes that together account for everything seen.
    pub fn diagnoses(&self) -> Vec<Diagnosis> {
        self.findings
            .iter()
            .filter_map(|finding| finding.diagnosis)
            .collect()
    }

    /// The smallest board found to fail.
    pub fn failure(&self) -> Option<&Call> {
        self.failure.as_ref()
    }

    /// How the extra memory of a grid answer grew, if that was measured.
    pub fn growth(&self) -> Option<Growth> {
        self.measured.growth
    }

    /// Whether it got through the large boards on which its time is measured.
    pub fn was_timed(&self) -> bool {
        self.measured.was_timed
    }

    /// The first line of the report, such as `FAILED: overwrites`.
    pub fn headline(&self) -> String {
        let names: Vec<_> = self.diagnoses().into_iter().map(Diagnosis::name).collect();
        match (self.passed(), self.is_complete()) {
            (true, true) => "PASSED".into(),
            (true, false) => "PASSED, but not fully checked".into(),
            _ if self.diagnosis() == Some(Diagnosis::NotJudged) => "NOT JUDGED YET".into(),
            _ if names.is_empty() => "FAILED".into(),
            _ => format!("FAILED: {}", names.join(" and ")),
        }
    }

    /// What a pass claims, or what is wrong, in plain sentences.
    pub fn explanation(&self) -> String {
        let sentences = self
            .findings
            .iter()
            .map(|finding| finding.sentence.as_str());
        self.summary.clone() + &sentences.collect::<Vec<_>>().join("\n")
    }

    /// The rest of the report.
    pub fn body(&self) -> String {
        let prose = |label: &str, text: &str| wrap(&format!("{label}{text}"), WIDTH);
        let pointers = self.findings.iter().map(|finding| finding.pointer);
        let pointers = pointers.collect::<Vec<_>>().join(" ");

        let mut parts = vec![prose("", &self.explanation())];
        let quoted = self
            .findings
            .iter()
            .flat_map(|finding| &finding.source_line);
        parts.extend(quoted.map(|line| format!("  > {}", clipped(line, WIDTH - 4))));
        parts.extend(self.details.clone());
        parts.extend(
            self.failure
                .as_ref()
                .map(|call| call.report("Smallest failing board")),
        );
        if !pointers.is_empty() {
            parts.push(prose("Think: ", &pointers));
        }
        parts.extend(self.unchecked.iter().map(|why| prose("Not checked: ", why)));
        parts.extend(self.remarks.iter().map(|remark| prose("Remark: ", remark)));
        let parts: Vec<&str> = parts.iter().map(|part| part.trim_end()).collect();
        parts.join("\n\n")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.headline(), self.body())
    }
}

impl Termination for Verdict {
    fn report(self) -> ExitCode {
        let mark = |&(name, right): &(&str, bool)| {
            format!(
                "your answer on {name} ... {}\n",
                if right { "right" } else { "WRONG" }
            )
        };
        let examples: String = self.examples.iter().map(mark).collect();
        if !self.passed() {
            println!("\n{examples}\n{self}");
            return ExitCode::FAILURE;
        }
        // The test runner would swallow a passing test's `println!`.
        let _ = writeln!(io::stdout(), "\n{examples}\n{self}");
        ExitCode::SUCCESS
    }
}
