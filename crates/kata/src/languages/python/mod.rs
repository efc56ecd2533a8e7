//! Python, run by the user's own interpreter. `front_end.py` finds the answer
//! in the file and compiles it, and `harness.py` serves it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fixtures::draw::WIDTH;
use judge::{Diagnosis, Limits, Parameter, Profile, Program, Signature, Wording};

use super::problems::FrontEnd;
use super::tool::Tool;
use super::{Job, Language, OrVerdict, OwnMain, Product, Specimen, cache};

const MODULES: &[(&str, &str)] = files![
    "front_end.py",
    "own_main.py",
    "search.py",
    "statement.py",
    "demonstration.py",
    "harness.py",
    "answer.py",
    "calls.py",
    "design.py",
    "ways.py",
    "cells.py",
    "meter.py"
];

pub(super) static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    signs: &["def "],
    comment: "#",
    masked: super::code::masked_python,
    reference_file: "languages/reference.py",
    skeleton,
    glue: [
        "def NAME(live: set[tuple[int, int]]SIZES,\n                 generations: int):
    COMMENTS
    raise NotImplementedError",
        ", rows: int, cols: int",
    ],
    function: super::camel_case,
    build,
    own_main,
    profile: Profile {
        // Python has no narrow integers, so smaller boards hide nothing.
        limits: Limits {
            exhaustive_area: 9,
            longest_side: 2100,
            // A bit for each cell of this square is well over the slack.
            square_side: 80,
            crowd: (512, 28),
            // Each index above 256 is an object, and a cell's neighbours need several.
            slack: 700,
            is_native: false,
            ..Profile::RUST.limits
        },
        wording: Wording {
            fault: Diagnosis::Exception,
            faults: "raises an exception",
            faulted: "raised an exception",
            placeholder: "a `raise NotImplementedError`",
            stack_overflow: None,
            shallow_copy: "Note that `board[:]`, `list(board)` and `board.copy()` share their rows.",
            lost_result: "Note that `board = new` changes only a local name; `board[:] = new` changes the list.",
            hidden_copy: "",
            negative_index: "In Python, `board[-1]` is the last row, and raises no IndexError.",
            shared_rows: Some("`[[0] * n] * m` makes one row, and refers to it m times."),
            end_of_range: None,
        },
    },
    controls: &[],
    specimen: Specimen {
        code: include_str!("specimen.py"),
        bugs: &[
            (
                "[[0] * n for _ in range(m)]",
                "board[:]",
                Diagnosis::Overwrites,
            ),
            (
                "[[0] * n for _ in range(m)]",
                "[[0] * n] * m",
                Diagnosis::SharedRows,
            ),
            ("board[:] = new", "board = new", Diagnosis::Unchanged),
            (
                "0 <= r < m and 0 <= c < n",
                "r < m and c < n",
                Diagnosis::Border,
            ),
            (
                "(r, c) != (i, j)",
                "r != i and c != j",
                Diagnosis::WrongNeighbours,
            ),
            (
                "range(j - 1, j + 2)",
                "range(j - 1, j + 1)",
                Diagnosis::WrongNeighbours,
            ),
            ("count == 3 or", "count >= 3 or", Diagnosis::WrongRule),
        ],
    },
};

fn skeleton(signature: Signature) -> String {
    let name = super::camel_case(signature.function);
    let declare = |&it: &Parameter| format!("{}: {}", it.name(), type_of(it));
    let parameters: Vec<_> = signature.parameters.iter().map(declare).collect();
    let parameters = parameters.join(", ");
    let body = "raise NotImplementedError";
    match signature.parameters[0] {
        Parameter::Cells | Parameter::Plane => format!(
            "Cell = tuple[int, int]\n\n\ndef {name}({parameters}) -> set[Cell]:\n    {body}\n"
        ),
        Parameter::Stream => format!(
            "from collections.abc import Iterator\n\nRow = list[int]\n\n\n\
             def {name}({parameters}) -> Iterator[Row]:\n    {body}\n"
        ),
        _ => {
            let mut head = format!("    def {name}(self, {parameters}) -> None:");
            if head.len() > WIDTH {
                head = format!("    def {name}(\n        self, {parameters}\n    ) -> None:");
            }
            format!("class Solution:\n{head}\n        {body}\n")
        }
    }
}

fn type_of(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Board => "list[list[int]]",
        Parameter::Flags => "list[list[bool]]",
        Parameter::Cells | Parameter::Plane => "set[Cell]",
        Parameter::Stream => "Iterator[Row]",
        Parameter::Rows | Parameter::Cols | Parameter::Generations | Parameter::Workers => "int",
        Parameter::Born | Parameter::Survives => "list[int]",
    }
}

/// Python, and the folder that holds our modules. The answer is written out for them.
fn prepare(job: &Job<'_>) -> Result<(Tool, PathBuf)> {
    let missing = "judging Python needs Python 3.9 or later on your PATH. Install it from https://www.python.org";
    // On Windows, `python3` is often only a link to the Microsoft Store.
    let usual = if cfg!(windows) {
        ["py", "python"]
    } else {
        ["python3", "python"]
    };
    let python = Tool::find("PYTHON", &usual, missing);
    job.write("answer.txt", &job.source.text)?;
    // Python compiles these when it first imports them, and keeps the result beside them.
    let modules = cache::folder(job, "python", MODULES, |_| Ok(()))?;
    Ok((python, modules))
}

fn own_main(job: &Job<'_>) -> Result<OrVerdict<Option<OwnMain>>> {
    let (tool, modules) = prepare(job)?;
    let mut args = running("own_main", &modules);
    args.extend([
        job.source.name.clone().into(),
        job.source.path.clone().unwrap_or_default().into(),
    ]);
    Ok(Ok(Some(OwnMain {
        tool,
        args,
        file_name: None,
    })))
}

fn build(job: &Job<'_>) -> Result<OrVerdict<Product>> {
    let (python, modules) = prepare(job)?;
    let mut args = running("front_end", &modules);
    args.extend([
        job.function().into(),
        job.kinds().join(" ").into(),
        job.source.entry().unwrap_or_default().into(),
        job.source.name.clone().into(),
        job.source.path.clone().unwrap_or_default().into(),
    ]);
    let output = python.run_to("read your answer", job.folder, &args)?;
    let FrontEnd {
        arguments,
        remarks,
        functions,
    } = match FrontEnd::read(job, &output) {
        Ok(found) => found,
        Err(verdict) => return Ok(Err(verdict)),
    };
    // The interpreter itself starts sooner than a version manager's stand-in.
    let [interpreter, version] = &arguments[..] else {
        return Err(python.failure("read your answer", &output));
    };
    let mut args = running("harness", &modules);
    args.push(job.folder.join("contents.bin").into());
    let program = Program::new(interpreter.into(), job.folder.into()).with_args(args);
    Ok(Ok(Product {
        program,
        functions,
        toolchain: format!("{interpreter} {version} {MODULES:?}"),
        remarks,
    }))
}

/// The arguments that make Python call `main` in one of our modules, with those that follow.
fn running(module: &str, modules: &Path) -> Vec<OsString> {
    // This line runs on any version, which the modules would not.
    let line = format!(
        "import sys; sys.version_info < (3, 9) and sys.exit('it is older than Python 3.9'); \
         sys.path.insert(0, sys.argv[1]); sys.dont_write_bytecode = False; \
         import {module}; sys.dont_write_bytecode = True; {module}.main(*sys.argv[2:])"
    );
    vec!["-c".into(), line.into(), modules.into()]
}
