//! The entry point that each contract asks for, as Rust text: for the starter
//! file, and for the lines that join an answer to the harness.

use fixtures::draw::wrap;
use judge::Contract;

pub(super) struct Signature {
    pub(super) function: &'static str,
    /// As the learner should write it.
    pub(super) declaration: &'static str,
    imports: &'static str,
    /// The harness's function that serves it.
    pub(super) serve: &'static str,
    /// As the harness calls it, in full paths that need no imports.
    pub(super) parameters: &'static str,
    pub(super) result: &'static str,
    /// The call, with `{}` for the answer's path.
    pub(super) call: &'static str,
}

const GRID: Signature = Signature {
    function: "game_of_life",
    declaration: "pub fn game_of_life(board: &mut Vec<Vec<i32>>)",
    imports: "",
    serve: "serve_grid",
    parameters: "board: &mut Vec<Vec<i32>>",
    result: "()",
    call: "{}(board)",
};

const PARALLEL: Signature = Signature {
    declaration: "pub fn game_of_life(board: &mut Vec<Vec<i32>>, workers: usize)",
    serve: "serve_parallel",
    parameters: "board: &mut Vec<Vec<i32>>, workers: usize",
    call: "{}(board, workers)",
    ..GRID
};

const SPARSE: Signature = Signature {
    function: "step",
    declaration: "pub fn step(\n    live: &HashSet<(usize, usize)>,\n    rows: usize,\n    cols: usize,\n) -> HashSet<(usize, usize)>",
    imports: "use std::collections::HashSet;\n\n",
    serve: "serve_sparse",
    parameters: "live: &::std::collections::HashSet<(usize, usize)>, rows: usize, cols: usize",
    result: "::std::collections::HashSet<(usize, usize)>",
    call: "{}(live, rows, cols)",
};

const INFINITE: Signature = Signature {
    declaration: "pub fn step(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>",
    serve: "serve_infinite",
    parameters: "live: &::std::collections::HashSet<(i64, i64)>",
    result: "::std::collections::HashSet<(i64, i64)>",
    call: "{}(live)",
    ..SPARSE
};

const STREAM: Signature = Signature {
    function: "step",
    declaration: "pub fn step(\n    rows: impl Iterator<Item = io::Result<Vec<u8>>>,\n) -> impl Iterator<Item = io::Result<Vec<u8>>>",
    imports: "use std::io;\n\n",
    serve: "serve_stream",
    parameters: "rows: Box<dyn Iterator<Item = ::std::io::Result<Vec<u8>>>>",
    result: "Box<dyn Iterator<Item = ::std::io::Result<Vec<u8>>>>",
    call: "Box::new({}(rows))",
};

impl Signature {
    pub(super) fn of(contract: Contract) -> &'static Self {
        match contract {
            Contract::Parallel => &PARALLEL,
            Contract::Sparse => &SPARSE,
            Contract::Infinite => &INFINITE,
            Contract::Stream => &STREAM,
            _ => &GRID,
        }
    }

    /// A function `name` of the harness's type, which calls `owner`'s answer.
    pub(super) fn adapter(&self, name: &str, owner: &str) -> String {
        let call = self
            .call
            .replace("{}", &format!("{owner}::{}", self.function));
        format!(
            "pub fn {name}({}) -> {} {{ {call} }}\n",
            self.parameters, self.result
        )
    }
}

/// A file with the question, the contract, the signature and a `todo!()`.
pub(crate) fn starter(contract: Contract, question: &str) -> String {
    let Signature {
        imports,
        declaration,
        ..
    } = Signature::of(contract);
    let rule = "A cell is live next if three of its eight neighbours are live, or if two are and it is live now.";
    let preamble = wrap(
        &format!("\"{question}\"\n\n{rule} {}", contract.terms()),
        76,
    );
    let comment: String = preamble
        .lines()
        .map(|line| format!("//! {line}").trim_end().to_owned() + "\n")
        .collect();
    // A bare `todo!()` has no type for `impl Iterator` to stand for.
    let body = if contract == Contract::Stream {
        "std::iter::from_fn(move || todo!())"
    } else {
        "todo!()"
    };
    format!("{comment}\n{imports}{declaration} {{\n    {body}\n}}\n")
}
