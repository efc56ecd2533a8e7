//! C++, built with the user's own `g++` or `clang++`. The answer is compiled
//! after `prelude.hpp` and before an adapter, and `harness.cpp` serves it.

mod adapter;
mod diagnostics;
mod outline;
mod starter;
mod toolchain;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use judge::{Contract, Diagnosis, Limits, Profile, Verdict, Wording};

use super::tool::Tool;
use super::{Control, Job, Language, OrVerdict, OwnMain, Product, Specimen, calling, problems};
use adapter::Adapter;
use diagnostics::Diagnostics;
use outline::Outline;
use toolchain::{Prelude, Toolchain};

pub(super) static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "hpp", "h"],
    signs: &["vector<", "set<"],
    comment: "//",
    masked: super::code::masked,
    reference_file: "languages/reference.cpp",
    skeleton: starter::skeleton,
    glue: [
        "// If your coordinates are `int`, change each `long long` to `int`.
std::set<std::pair<long long, long long>> NAME(
        const std::set<std::pair<long long, long long>>& live,\n        SIZESlong long generations) {
    COMMENTS
    throw std::logic_error(\"not written yet\");
}",
        "long long rows, long long cols, ",
    ],
    function: super::camel_case,
    build,
    own_main,
    profile: Profile {
        limits: Limits {
            exhaustive_area: 10,
            // Under the sanitizer, a list of offsets for each cell takes microseconds.
            square_side: 400,
            // Narrow, so that a hash such as `row ^ col` collides no more as it grows.
            crowd: (512, 28),
            // The stack is counted too, and a library call may deepen it.
            slack: 4096,
            ..Profile::RUST.limits
        },
        wording: Wording {
            fault: Diagnosis::Exception,
            faults: "stops with an error",
            faulted: "stopped",
            placeholder: "a `throw`",
            stack_overflow: None,
            shallow_copy: "Note that `auto& old = board` is no copy.",
            lost_result: "Note that a parameter or a loop variable without `&` is a copy.",
            hidden_copy: "That is easily done without meaning to: a helper that takes the board without `&`, or a lambda with `[=]`, copies all of it.",
            negative_index: "",
            shared_rows: None,
            end_of_range: None,
        },
    },
    // Each reads past the end of a row, but within what is allocated for it.
    controls: &[
        Control {
            contract: Contract::Plain,
            code: "void gameOfLife(vector<vector<int>>& board) {
                board[0].reserve(99);
                volatile int past = board[0][board[0].size()];
            }",
            mistake: Diagnosis::Exception,
            unchecked: "This toolchain does not catch an index outside a vector.",
        },
        Control {
            contract: Contract::Rolling,
            code: "void gameOfLife(vector<vector<bool>>& board) {
                board[0].reserve(99);
                volatile bool past = board[0][board[0].size()];
            }",
            mistake: Diagnosis::Exception,
            unchecked: "This toolchain does not catch an index outside a vector<bool>.",
        },
        Control {
            contract: Contract::Stream,
            code: "void step(function<bool(vector<int>&)>, function<void(const vector<int>&)>) {
                vector<int> row;
                row.reserve(99);
                volatile int past = row[0];
            }",
            mistake: Diagnosis::Exception,
            unchecked: "This toolchain does not catch an index outside a vector.",
        },
    ],
    specimen: Specimen {
        code: include_str!("specimen.cpp"),
        bugs: &[
            ("auto old", "auto& old", Diagnosis::Overwrites),
            (">>& board", ">> board", Diagnosis::Unchanged),
            (
                "r != i || c != j",
                "r != i && c != j",
                Diagnosis::WrongNeighbours,
            ),
            ("max(0, i - 1)", "max(1, i - 1)", Diagnosis::Border),
            (
                "c < min(n, j + 2)",
                "c <= min(n, j + 1)",
                Diagnosis::Exception,
            ),
            ("count += ", "count = ", Diagnosis::AllDie),
            ("count == 3 ||", "count >= 3 ||", Diagnosis::WrongRule),
        ],
    },
};

/// The file names that the compiler is told, for the learner's lines and for ours.
const ANSWER: &str = "kata-answer";
const ADAPTER: &str = "kata-adapter";
const LONGEST_LISTING: Duration = Duration::from_secs(5);

fn build(job: &Job<'_>) -> Result<OrVerdict<Product>> {
    let toolchain = Toolchain::find(job)?;
    let outline = Outline::of(&toolchain.preprocess(job)?);
    let adapter = Adapter::of(job, &outline);
    let compile = |text: &str, prelude| toolchain.compile(job, &adapter.around(text), prelude, &[]);

    // The file is changed only where the compiler will not take it as it is.
    let mut text = job.source.text.clone();
    let mut ran = compile(&text, Prelude::LeetCode)?;
    if !ran.succeeded {
        text = outline.without_extras(&text, &Diagnostics::read(&ran.output).redefined);
        if text != job.source.text {
            ran = compile(&text, Prelude::LeetCode)?;
        }
    }
    if !ran.succeeded && diagnostics::may_clash_with_the_library(&ran.output) {
        let alone = compile(&text, Prelude::Bare)?;
        if alone.succeeded {
            ran = alone;
        }
    }
    if diagnostics::undefined(&ran.output).is_some() {
        let beside = definitions_beside(job, &outline);
        if !beside.is_empty() {
            ran = toolchain.compile(job, &adapter.around(&text), Prelude::LeetCode, &beside)?;
        }
    }

    if let Some(verdict) = rejection(job, &ran.output) {
        return Ok(Err(verdict));
    } else if Diagnostics::read(&ran.output).is_adapter_wrong {
        return Ok(Err(job.unfit(&adapter.unfit)));
    } else if !ran.succeeded {
        let compiler = &toolchain.compiler;
        return Err(compiler.failure("compile your answer", &ran.output));
    }

    let mut remarks = adapter.remarks;
    let mut args = vec![job.source.name.clone()];
    args.extend(job.kinds());
    if !toolchain.is_sanitized() {
        remarks.push(
            "AddressSanitizer does not run here, so pointers and `malloc` were not checked.".into(),
        );
        if ["malloc", "calloc", "realloc"]
            .iter()
            .any(|name| outline.has_word(name))
        {
            args.push("uncounted".into());
        }
    }
    let built = Tool::built(job.folder, "answer");
    // Only the compiler knows which ways fit, so the program that it made lists them.
    let listing = match job.signature.steps_a_set() {
        true => built.run_within(LONGEST_LISTING, job.folder, &args)?.output,
        false => String::new(),
    };
    let program = built.as_program(job.folder, args.into_iter().map(Into::into).collect());
    Ok(Ok(Product {
        functions: calling::Function::read(listing.replace('\0', "").lines()),
        // Clang links the sanitizer, and its megabytes of statics, into the program.
        program: program.with_runtime(toolchain.support.join("probe")),
        toolchain: toolchain.identity.clone(),
        remarks,
    }))
}

fn own_main(job: &Job<'_>) -> Result<OrVerdict<Option<OwnMain>>> {
    if !job.source.defines("main") {
        return Ok(Ok(None));
    }
    let toolchain = Toolchain::find(job)?;
    let ran = toolchain.compile_alone(job)?;
    if let Some(verdict) = rejection(job, &ran.output) {
        return Ok(Err(verdict));
    } else if !ran.succeeded {
        return Err(toolchain
            .compiler
            .failure("compile your answer", &ran.output));
    }
    let tool = Tool::built(job.folder, "answer");
    Ok(Ok(Some(OwnMain {
        tool,
        args: Vec::new(),
        file_name: Some(ANSWER),
    })))
}

/// The verdict, if the compiler or the linker has found fault with the learner's own lines.
fn rejection(job: &Job<'_>, output: &str) -> Option<Box<Verdict>> {
    if let Some(name) = diagnostics::undefined(output) {
        let message = format!("`{name}` is declared, but never defined.");
        return Some(Verdict::compile_error("Your answer does not link.", message).into());
    }
    let found = Diagnostics::read(output).problems;
    (!found.is_empty()).then(|| problems::verdict(job.source, &found))
}

/// The files that go with the learner's headers, as `cell.cpp` does with `cell.h`.
fn definitions_beside(job: &Job<'_>, outline: &Outline) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let Some(answer) = &job.source.path else {
        return files;
    };
    for header in &outline.headers {
        let header = answer.with_file_name(header.file_name().unwrap_or_default());
        for file in ["cpp", "cc", "cxx"].map(|extension| header.with_extension(extension)) {
            if file.is_file() && file != *answer && file != header {
                files.push(file);
            }
        }
    }
    files
}
