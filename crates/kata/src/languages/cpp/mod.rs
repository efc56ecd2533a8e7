//! C++, built with the user's own `g++` or `clang++`. `prelude.hpp` comes
//! before the answer and is precompiled; `harness.cpp` serves it.

mod outline;
mod starter;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use judge::{Diagnosis, Limits, Parameter, Profile, Program, Signature, Verdict, Wording};

use super::problems::{self, Problem};
use super::tool::Tool;
use super::{Job, Language, Product, ProductOrVerdict, Specimen, cache};
use outline::Outline;

pub(super) static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "hpp", "h"],
    signs: &["vector<", "set<"],
    comment: "//",
    reference_file: "languages/reference.cpp",
    skeleton: starter::skeleton,
    glue: |signature| starter::skeleton(signature).unwrap_or_default(),
    function: super::camel_case,
    build,
    profile: Profile {
        limits: Limits {
            exhaustive_area: 10,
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
    controls: &[],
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
const ALWAYS: [&str; 6] = [
    "-Og",
    "-g1",
    "-pthread",
    "-fno-access-control",
    "-Werror=return-type",
    "-fdiagnostics-color=never",
];
/// These catch an index out of range on a plain array or pointer.
const SANITIZED: [&str; 3] = [
    "-fsanitize=address,bounds",
    "-fsanitize-undefined-trap-on-error",
    "-DKATA_SANITIZED",
];

fn build(job: &Job<'_>) -> Result<ProductOrVerdict> {
    let missing = "judging C++ needs `g++` or `clang++`, with C++17 or later, on your PATH. Install GCC or Clang";
    let compiler = &Tool::find("CXX", &["g++", "clang++"], missing);
    let version = compiler.run_to("give its version", job.folder, &["--version"])?;
    let files = [
        ("prelude.hpp", include_str!("prelude.hpp")),
        ("harness.cpp", include_str!("harness.cpp")),
        ("guards.hpp", include_str!("guards.hpp")),
        ("meter.hpp", include_str!("meter.hpp")),
        (
            "probe.cpp",
            "#include <optional>\nint main() { return std::optional<int>(0).value(); }\n",
        ),
        // For a library that has no such header of its own.
        ("spare/bits/stdc++.h", ""),
    ];
    let support = cache::folder((version, ALWAYS, SANITIZED), &files, job.folder, |folder| {
        build_support(compiler, folder)
    })?;
    let flags = fs::read_to_string(support.join("flags")).context("cannot read the cache")?;

    let outline = Outline::of(&job.source.text, &job.function());
    let adapter = outline
        .callee
        .as_deref()
        .map(|callee| adapter(job.signature, callee));
    let cell = if steps_a_set(job.signature) && !outline.declares_cell {
        "using Cell = kata::Cell;"
    } else {
        ""
    };
    let text = format!(
        "{cell}\n#line 1 \"{ANSWER}\"\n{}\n\n#line 1 \"{ADAPTER}\"\n{}",
        outline.text,
        adapter.as_deref().unwrap_or("")
    );
    job.write("answer.cpp", &text)?;
    let path = job
        .folder
        .join(format!("answer{}", env::consts::EXE_SUFFIX));
    let inside = |name| support.join(name).display().to_string();
    let (prelude, spare, harness) = (inside("prelude.hpp"), inside("spare"), inside("harness.o"));
    let mut args: Vec<&str> = flags
        .lines()
        .chain(["-include", &prelude, "-idirafter", &spare, "answer.cpp"])
        .collect();
    args.extend(if adapter.is_some() {
        vec![&*harness, "-o", "answer"]
    } else {
        vec!["-fsyntax-only"]
    });
    // A fixed address lets the harness look up the line of a fault.
    args.extend(cfg!(target_os = "linux").then_some("-no-pie"));
    let ran = compiler.run(job.folder, &args)?;

    let (own, is_adapter_wrong) = errors(&ran.output);
    if !own.is_empty() {
        return Ok(Err(problems::verdict(job.source, &own)));
    } else if is_adapter_wrong || ran.succeeded && adapter.is_none() {
        return Ok(Err(job.unfit(&format!("none {}", outline.difference))));
    } else if let Some((_, rest)) = ran.output.split_once("undefined reference to ") {
        let message = format!(
            "{} is declared, but never defined.",
            rest.lines().next().unwrap_or_default()
        );
        return Ok(Err(Verdict::compile_error(
            "Your answer does not link.",
            message,
        )
        .into()));
    } else if !ran.succeeded {
        return Err(compiler.failure("compile your answer", &ran.output));
    }
    let mut remarks = outline.remarks;
    if !flags.contains(SANITIZED[0]) {
        remarks.push("This compiler has no AddressSanitizer, so only the indices of containers were checked.".into());
    }
    let mut args = vec![job.source.name.clone()];
    args.extend(job.signature.parameters.iter().map(|it| it.kind()));
    let program = Program::new(path, job.folder.into()).with_args(args);
    // Clang links the sanitizer, and its megabytes of statics, into the program.
    let program = program.with_runtime(support.join("probe"));
    Ok(Ok(Product {
        program,
        toolchain: support.display().to_string(),
        remarks,
    }))
}

fn steps_a_set(signature: Signature) -> bool {
    matches!(signature.parameters[0], Parameter::Cells | Parameter::Plane)
}

fn adapter(signature: Signature, callee: &str) -> String {
    let argument = |parameter: &Parameter| match parameter {
        Parameter::Flags => "call.flags".into(),
        _ => format!("call.{}", parameter.name()),
    };
    let arguments: Vec<String> = signature.parameters.iter().map(argument).collect();
    let mut call = format!("{callee}({})", arguments.join(", "));
    if steps_a_set(signature) {
        call = format!("call.live = {call}");
    }
    format!("void kata::answer(kata::Call& call) {{ {call}; }}\n")
}

/// Finds the best flags that work here, and builds the rest with them.
fn build_support(compiler: &Tool, folder: &Path) -> Result<()> {
    let probe = Tool::at(folder.join("probe"), "the compiler made no program");
    let choices = [&SANITIZED[..], &[]].map(|checks| {
        ["-std=c++20", "-std=c++17"].map(|standard| [&ALWAYS[..], &[standard], checks].concat())
    });
    let mut reason = String::new();
    for flags in choices.concat() {
        let with = |more: &[&'static str]| [&flags[..], more].concat();
        let mut ran = compiler.run(folder, &with(&["probe.cpp", "-o", "probe"]))?;
        if ran.succeeded {
            ran = probe.run(folder, &[""; 0])?;
        }
        if !ran.succeeded {
            reason = ran.output;
            continue;
        }
        compiler.run_to(
            "compile the headers",
            folder,
            &with(&["-x", "c++-header", "prelude.hpp", "-o", "prelude.hpp.gch"]),
        )?;
        // The harness reads the stack beyond its own frames, so it is not watched.
        let mut plain = with(&["-O1", "-c", "harness.cpp"]);
        plain.retain(|flag| !flag.starts_with("-fsanitize"));
        compiler.run_to("build the judge", folder, &plain)?;
        return Ok(fs::write(folder.join("flags"), flags.join("\n"))?);
    }
    bail!(
        "{}; {}",
        compiler.failure("build and run a C++17 program", &reason),
        compiler.missing
    )
}

/// The errors in the learner's lines, and whether there were any in ours. An
/// error inside a template is put at the line that used it.
fn errors(output: &str) -> (Vec<Problem>, bool) {
    let (mut own, mut is_adapter_wrong, mut used_at) = (Vec::new(), false, None);
    for line in output.lines() {
        let place = line.strip_prefix(ANSWER).and_then(|rest| {
            let mut numbers = rest.split(':').skip(1).map(str::parse::<usize>);
            Some((numbers.next()?.ok()?, numbers.next()?.unwrap_or(1)))
        });
        used_at = place.or(used_at);
        let Some((_, message)) = line.split_once(" error: ") else {
            continue;
        };
        // A full disk is reported at whichever line was being compiled.
        let is_a_missing_header = message.contains("No such file") || message.contains("not found");
        if line.contains("compiler error: ")
            || line.contains("fatal error: ") && !is_a_missing_header
        {
            continue;
        }
        // An unclosed brace draws our lines in, but is the learner's.
        let is_unclosed = message.contains("at end of input") || message.contains("expected '}'");
        let at_the_end = is_unclosed.then_some((usize::MAX, 1));
        match if line.starts_with(ADAPTER) {
            at_the_end
        } else {
            used_at.filter(|_| !line.starts_with("collect2"))
        } {
            Some((line, column))
                if !message.contains("kata::") && !message.contains("linker command") =>
            {
                own.push(Problem {
                    message: message.into(),
                    line,
                    column,
                    notes: Vec::new(),
                });
            }
            _ => is_adapter_wrong |= line.starts_with(ADAPTER),
        }
    }
    (own, is_adapter_wrong)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_full_disk_is_no_error_of_the_learners() {
        for file in [super::ANSWER, super::ADAPTER] {
            let output =
                format!("{file}:1:9: fatal error: error writing to a.s: No space left on device");
            assert!(matches!(super::errors(&output), (own, false) if own.is_empty()));
        }
    }
}
