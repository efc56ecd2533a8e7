//! From a learner's file to a program that the judge can question. Each
//! language is one folder, and one row of [`LANGUAGES`].

mod cache;
mod code;
mod cpp;
mod java;
mod problems;
mod python;
mod rust;
mod source;
mod tool;

pub(crate) use source::{Source, Watcher};
pub(crate) use tool::supervise_if_asked;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fixtures::draw::wrap;
use judge::{Call, Case, Contract, Diagnosis, Profile, Program, Verdict};

use crate::files::{Scratch, shown};

pub(crate) static LANGUAGES: [&Language; 4] = [RUST, &python::PYTHON, &java::JAVA, &cpp::CPP];
pub(crate) static RUST: &Language = &rust::RUST;

pub(crate) struct Language {
    /// As in `--lang` and in the history.
    pub(crate) name: &'static str,
    /// As in a sentence.
    pub(crate) title: &'static str,
    /// The first is the one that we write.
    pub(crate) extensions: &'static [&'static str],
    /// What begins a comment.
    pub(crate) comment: &'static str,
    /// Each rung that it can be practised on, and the answer.
    references: &'static [(&'static str, &'static str)],
    /// The declarations, with a placeholder for the answer.
    skeleton: fn(Entry) -> String,
    build: fn(&Job<'_>) -> Result<ProductOrVerdict>,
    profile: Profile,
    /// A short answer, for the quiz to spoil.
    pub(crate) specimen: Specimen,
}

/// A right answer to the plain question, and ways to make it wrong.
pub(crate) struct Specimen {
    pub(crate) code: &'static str,
    /// Each replaces a part of one line, and so makes a mistake of that name.
    pub(crate) bugs: &'static [(&'static str, &'static str, Diagnosis)],
}

/// The answers in `languages/FILE` of each rung that has them.
macro_rules! references_in {
    ($file:literal) => {
        $crate::languages::references_in!($file:
            "copy" "copy", "sentinel" "sentinel", "bit" "bit",
            "wraparound" "wraparound", "sparse" "sparse", "infinite" "infinite",
            "rolling" "beyond/rolling", "rules" "beyond/rules", "settle" "beyond/settle")
    };
    ($file:literal: $($rung:literal $folder:literal),*) => {
        &[$(($rung, include_str!(concat!("../../../../", $folder, "/languages/", $file)))),*]
    };
}
use references_in;

impl Language {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| language.name == name)
    }

    pub(crate) fn reference(&self, rung: &str) -> Result<&'static str> {
        let reference = self.references.iter().find(|(name, _)| *name == rung);
        let missing = || anyhow!("{rung} is in Rust only, and not in {}", self.title);
        reference.map(|(_, code)| *code).ok_or_else(missing)
    }

    /// A file with `preamble` as a comment, the signature and a placeholder.
    pub(crate) fn starter(&self, contract: Contract, preamble: &str) -> String {
        let commented = |line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n";
        let comment: String = wrap(preamble, 76).lines().map(commented).collect();
        format!("{comment}\n{}", (self.skeleton)(Entry::of(contract)))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The signatures that an answer can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Grid,
    Rolling,
    Rules,
    Settle,
    Sparse,
    Infinite,
    Parallel,
    Stream,
}

impl Entry {
    pub(crate) fn of(contract: Contract) -> Self {
        match contract {
            Contract::Rolling => Self::Rolling,
            Contract::Rules => Self::Rules,
            Contract::Settle => Self::Settle,
            Contract::Sparse => Self::Sparse,
            Contract::Infinite => Self::Infinite,
            Contract::Parallel => Self::Parallel,
            Contract::Stream => Self::Stream,
            _ => Self::Grid,
        }
    }

    /// As a harness is told it.
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The function's name, in every language but Rust.
    fn function(self) -> &'static str {
        match self {
            Self::Sparse | Self::Infinite | Self::Stream => "step",
            Self::Settle => "advance",
            _ => "gameOfLife",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Quick to compile, with every check on.
    Judging,
    /// For Rust, optimised as the references inside `kata` are.
    Racing,
}

/// What a language needs to build one answer.
struct Job<'a> {
    entry: Entry,
    source: &'a Source,
    reference: &'static str,
    purpose: Purpose,
    /// An empty folder to work in.
    folder: &'a Path,
}

impl Job<'_> {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", shown(&path)))
    }

    /// The verdict on an answer that has no entry point, or the wrong one.
    fn wrong_signature(&self, function: &str, difference: &str) -> Box<Verdict> {
        let name = &self.source.name;
        let message = format!(
            "{name} has no `{function}` with the signature that is wanted. {difference} It should be:"
        );
        Verdict::compile_error(&message, (self.source.language.skeleton)(self.entry)).into()
    }
}

/// What a language builds, or else the verdict on an answer that does not compile.
type ProductOrVerdict = Result<Product, Box<Verdict>>;

struct Product {
    program: Program,
    remarks: Vec<String>,
}

pub(crate) enum Built {
    Executable(Box<Executable>),
    Rejected(Box<Verdict>),
}

pub(crate) struct Executable {
    pub(crate) program: Program,
    remarks: Vec<String>,
    scratch: Scratch,
}

/// Builds an answer to `rung`. An error is the machine's, and never the learner's.
pub(crate) fn build(
    rung: &str,
    contract: Contract,
    source: &Source,
    purpose: Purpose,
) -> Result<Built> {
    let (language, scratch) = (source.language, Scratch::new()?);
    let job = Job {
        entry: Entry::of(contract),
        source,
        reference: language.reference(rung)?,
        purpose,
        folder: scratch.path(),
    };
    Ok(match (language.build)(&job)? {
        Err(verdict) => Built::Rejected(verdict),
        Ok(Product { program, remarks }) => Built::Executable(Box::new(Executable {
            program: program
                .with_profile(language.profile)
                .with_source(&source.text),
            remarks: source.remark.iter().cloned().chain(remarks).collect(),
            scratch,
        })),
    })
}

impl Executable {
    pub(crate) fn judge(&self, contract: Contract) -> Result<Verdict> {
        let verdict = self.blaming_the_machine(judge::judge(contract, &self.program))?;
        Ok(self.remarks.iter().fold(verdict, Verdict::with_remark))
    }

    pub(crate) fn call(&self, contract: Contract, case: &Case) -> Result<Call> {
        self.blaming_the_machine(judge::call(contract, &self.program, case))
    }

    fn blaming_the_machine<T>(&self, result: io::Result<T>) -> Result<T> {
        let advice = match result.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::PermissionDenied) => {
                " (if it is mounted noexec, set TMPDIR to another folder)"
            }
            _ => "",
        };
        let folder = self.scratch.path().parent().unwrap_or(self.scratch.path());
        result.with_context(|| format!("cannot run your answer in {}{advice}", shown(folder)))
    }
}
