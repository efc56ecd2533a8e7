//! From a learner's file to a program that the judge can question. Each
//! language is one folder, and one row of [`LANGUAGES`].

/// The name and the text of each of these files, which are beside the caller.
macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}

mod cache;
mod calling;
mod code;
mod controls;
mod cpp;
mod java;
mod own_main;
mod problems;
mod python;
mod rust;
mod source;
mod tool;
mod unfit;

pub(crate) use own_main::run_main;
pub(crate) use source::{Overrides, Source, Watcher};

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fixtures::draw::wrap;
use judge::{Call, Case, Contract, Diagnosis, Profile, Program, Signature, Verdict};

use crate::catalogue;
use crate::files::{Scratch, shown};
use calling::{Answer, Design};
use controls::Control;
use own_main::OwnMain;

pub(crate) static LANGUAGES: [&Language; 4] = [RUST, &python::PYTHON, &java::JAVA, &cpp::CPP];
pub(crate) static RUST: &Language = &rust::RUST;

pub(crate) struct Language {
    /// As in `--lang` and in the history.
    pub(crate) name: &'static str,
    /// As in a sentence.
    pub(crate) title: &'static str,
    /// The first is the one that we write.
    pub(crate) extensions: &'static [&'static str],
    /// What only this language has on the line that declares an answer.
    signs: &'static [&'static str],
    /// What begins a comment.
    pub(crate) comment: &'static str,
    /// Blanks its comments and literals.
    masked: fn(&str) -> String,
    /// Where a rung's folder keeps the answer.
    reference_file: &'static str,
    /// The declarations, with a placeholder for the answer.
    skeleton: fn(Signature) -> String,
    /// The lines that join any design to the judge, with places for their `NAME`, their
    /// `COMMENTS` and any `SIZES`; and how those sizes are declared.
    glue: [&'static str; 2],
    /// From a function's name in snake case to this language's.
    function: fn(&str) -> String,
    build: fn(&Job<'_>) -> Result<OrVerdict<Product>>,
    /// Builds the file to run by itself. None if there is nothing in it to run.
    own_main: fn(&Job<'_>) -> Result<OrVerdict<Option<OwnMain>>>,
    profile: Profile,
    /// Besides the plain copy, which every language must catch.
    controls: &'static [Control],
    /// A short answer, for the quiz to spoil.
    pub(crate) specimen: Specimen,
}

/// A right answer to the plain question, and ways to make it wrong.
pub(crate) struct Specimen {
    pub(crate) code: &'static str,
    /// Each replaces a part of one line, and so makes a mistake of that name.
    pub(crate) bugs: &'static [(&'static str, &'static str, Diagnosis)],
}

impl Language {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| language.name == name)
    }

    pub(crate) fn reference(&self, rung: &str) -> Result<&'static str> {
        let reference = catalogue::find(rung).and_then(|rung| rung.file(self.reference_file));
        let missing = || anyhow!("{rung} is in Rust only, and not in {}", self.title);
        reference.ok_or_else(missing)
    }

    /// A file with `preamble` as a comment, the signature and a placeholder.
    pub(crate) fn starter(&self, contract: Contract, preamble: &str) -> String {
        self.blank(preamble) + &(self.skeleton)(contract.signature())
    }

    /// A file with `preamble` as a comment, and nothing else.
    pub(crate) fn blank(&self, preamble: &str) -> String {
        let commented = |line| format!("{} {line}", self.comment).trim_end().to_owned() + "\n";
        wrap(preamble, 76)
            .lines()
            .map(commented)
            .collect::<String>()
            + "\n"
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        name + &word[..1].to_uppercase() + &word[1..]
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// Quick to compile, with every check on.
    Judging,
    /// Optimised, and with no check that takes time.
    Racing,
}

/// What a language needs to build one answer.
struct Job<'a> {
    signature: Signature,
    source: &'a Source,
    reference: &'static str,
    purpose: Purpose,
    /// An empty folder to work in.
    folder: &'a Path,
    /// False on a second try, which does without the cache and every speed-up in it.
    uses_the_cache: bool,
}

impl Job<'_> {
    /// Does `work` in a new folder, which lasts as long as the [`Scratch`] is kept.
    /// If the machine lets it down, it is done once more without the cache.
    fn with<T>(
        signature: Signature,
        source: &Source,
        reference: &'static str,
        purpose: Purpose,
        work: impl Fn(&Job<'_>) -> Result<T>,
    ) -> Result<(T, Scratch)> {
        let attempt = |uses_the_cache| -> Result<_> {
            let scratch = Scratch::new()?;
            let folder = scratch.path();
            let done = work(&Job {
                signature,
                source,
                reference,
                purpose,
                folder,
                uses_the_cache,
            })?;
            Ok((done, scratch))
        };
        attempt(true).or_else(|error| match error.downcast_ref().map(io::Error::kind) {
            Some(ErrorKind::Interrupted | ErrorKind::TimedOut) => Err(error),
            _ => attempt(false),
        })
    }

    /// The name that the starter gives the function.
    fn function(&self) -> String {
        (self.source.language.function)(self.signature.function)
    }

    /// The parameters, as a harness is told them.
    fn kinds(&self) -> Vec<String> {
        let parameters = self.signature.parameters.iter();
        parameters.map(|parameter| parameter.kind()).collect()
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", shown(&path)))
    }

    /// The verdict on an answer that cannot be called. See [`unfit::verdict`].
    fn unfit(&self, line: &str) -> Box<Verdict> {
        unfit::verdict(self.source, self.signature, line).into()
    }
}

/// What a language builds, or else the verdict on an answer that does not compile.
type OrVerdict<T> = Result<T, Box<Verdict>>;

struct Product {
    program: Program,
    /// On a set, all the functions in the file. On a grid, at most the answer.
    functions: Vec<calling::Function>,
    /// Changes whenever the toolchain or the harness does.
    toolchain: String,
    remarks: Vec<String>,
}

pub(crate) enum Built {
    Executable(Box<Executable>),
    Rejected(Box<Verdict>),
}

pub(crate) struct Executable {
    pub(crate) program: Program,
    /// There is at least one, and `program` calls the last.
    answers: Vec<Answer>,
    source: Source,
    reference: &'static str,
    toolchain: String,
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
    build_with(source.language.reference(rung)?, contract, source, purpose)
}

fn build_with(
    reference: &'static str,
    contract: Contract,
    source: &Source,
    purpose: Purpose,
) -> Result<Built> {
    let language = source.language;
    let (built, scratch) = Job::with(contract.signature(), source, reference, purpose, |job| {
        let mut product = match (language.build)(job)? {
            Ok(product) => product,
            Err(verdict) if source.is_a_part => {
                let remark = "Only the part between the editor plugin's two marks was judged.";
                return Ok(Err(verdict.with_remark(remark).into()));
            }
            Err(verdict) => return Ok(Err(verdict)),
        };
        product.program = product
            .program
            .with_profile(language.profile)
            .with_source(&source.text);
        if contract == Contract::Sparse {
            (product.functions.iter_mut()).for_each(calling::Function::add_the_other_order);
        }
        let (program, functions) = (&product.program, &product.functions[..]);
        let answers = Design {
            contract,
            source,
            program,
            functions,
        }
        .answers();
        Ok(with_the_folder(job.folder, answers)?.map(|answers| (product, answers)))
    })?;
    let (mut product, answers) = match built {
        Ok(built) => built,
        Err(verdict) => return Ok(Built::Rejected(verdict)),
    };
    let last = answers[answers.len() - 1].reading.clone();
    product.remarks.extend(source.remark.clone());
    if source.defines("main") {
        product.remarks.push("Your `main` was not run.".into());
    }
    Ok(Built::Executable(Box::new(Executable {
        program: product.program.with_reading(last),
        answers,
        source: source.clone(),
        reference,
        toolchain: product.toolchain,
        remarks: product.remarks,
        scratch,
    })))
}

impl Executable {
    pub(crate) fn judge(&self, contract: Contract) -> Result<Verdict> {
        let verdicts = self.answers.iter().map(|it| self.judge_one(contract, it));
        let verdict = calling::of_several(&self.answers, verdicts.collect::<Result<_>>()?);
        let remarks = self.how_called().into_iter().chain(self.remarks.clone());
        Ok(remarks.fold(verdict, Verdict::with_remark))
    }

    fn judge_one(&self, contract: Contract, answer: &Answer) -> Result<Verdict> {
        let program = self.program.clone().with_reading(answer.reading.clone());
        let verdict = with_the_folder(self.scratch.path(), judge::judge(contract, &program))?;
        let verdict = controls::confirm(self, contract, verdict)?;
        let has_a_wrong_board = verdict.failure().is_some_and(|it| !it.never_returned());
        Ok(match contract == Contract::Sparse && has_a_wrong_board {
            true => calling::unless_crossed(verdict, answer, &self.source, &program)?,
            false => verdict,
        })
    }

    /// How the answers are called, if there was any choice. The verdict says so too.
    pub(crate) fn how_called(&self) -> Option<String> {
        let each: Vec<&str> = self.answers.iter().map(|it| &*it.how_called).collect();
        Some(each.join(" ").trim().to_owned()).filter(|it| !it.is_empty())
    }

    pub(crate) fn call(&self, contract: Contract, case: &Case) -> Result<Call> {
        let called = judge::call(contract, &self.program, case);
        with_the_folder(self.scratch.path(), called)
    }
}

/// Adds where a program could not be run, if it could not.
fn with_the_folder<T>(scratch: &Path, result: io::Result<T>) -> Result<T> {
    let advice = match result.as_ref().map_err(io::Error::kind) {
        Err(ErrorKind::PermissionDenied) => {
            " (if it is mounted noexec, set TMPDIR to another folder)"
        }
        _ => "",
    };
    let folder = scratch.parent().unwrap_or(scratch);
    result.with_context(|| format!("cannot run your answer in {}{advice}", shown(folder)))
}
