//! The entry point that each contract asks for, as Rust text: for the starter
//! file, and for the lines that join an answer to the harness.

use crate::languages::{Entry, code};

pub(super) struct Signature {
    pub(super) function: &'static str,
    /// As the learner should write it.
    declaration: &'static str,
    imports: &'static str,
    /// The harness's function that serves it.
    pub(super) serve: &'static str,
    /// As the harness calls it, in full paths that need no imports.
    parameters: &'static str,
    result: &'static str,
    /// The call, with `{}` for the answer's path.
    call: &'static str,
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

const ROLLING: Signature = Signature {
    declaration: "pub fn game_of_life(board: &mut Vec<Vec<bool>>)",
    serve: "serve_rolling",
    parameters: "board: &mut Vec<Vec<bool>>",
    ..GRID
};

const RULES: Signature = Signature {
    declaration: "pub fn game_of_life(\n    board: &mut Vec<Vec<i32>>,\n    born: &[usize],\n    survives: &[usize],\n)",
    serve: "serve_rules",
    parameters: "board: &mut Vec<Vec<i32>>, born: &[usize], survives: &[usize]",
    call: "{}(board, born, survives)",
    ..GRID
};

const SETTLE: Signature = Signature {
    function: "advance",
    declaration: "pub fn advance(board: &mut Vec<Vec<i32>>, generations: u64)",
    serve: "serve_settle",
    parameters: "board: &mut Vec<Vec<i32>>, generations: u64",
    call: "{}(board, generations)",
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
    pub(super) fn of(entry: Entry) -> &'static Self {
        match entry {
            Entry::Grid => &GRID,
            Entry::Rolling => &ROLLING,
            Entry::Rules => &RULES,
            Entry::Settle => &SETTLE,
            Entry::Sparse => &SPARSE,
            Entry::Infinite => &INFINITE,
            Entry::Parallel => &PARALLEL,
            Entry::Stream => &STREAM,
        }
    }

    /// A function of the harness's type, which calls `owner`'s answer.
    pub(super) fn adapter(&self, owner: &str) -> String {
        let Self {
            parameters, result, ..
        } = self;
        let call = self
            .call
            .replace("{}", &format!("{owner}::{}", self.function));
        format!("pub fn __kata_entry({parameters}) -> {result} {{ {call} }}\n")
    }

    pub(super) fn skeleton(&self) -> String {
        // A bare `todo!()` has no type for `impl Iterator` to stand for.
        let is_lazy = self.declaration.contains("-> impl");
        let body = if is_lazy {
            "std::iter::from_fn(move || todo!())"
        } else {
            "todo!()"
        };
        format!("{}{} {{\n    {body}\n}}\n", self.imports, self.declaration)
    }

    /// How the function in `bare_code` differs from this one.
    pub(super) fn difference(&self, bare_code: &str) -> String {
        let wanted = format!("{} {{", self.declaration);
        let Some((yours, wanted)) =
            parts(bare_code, self.function).zip(parts(&wanted, self.function))
        else {
            return "It may stand alone, or be in `impl Solution`.".into();
        };
        let takes_self = code::words(&yours.parameters).any(|(_, word)| word == "self");
        let types = |parts: &Parts| parts.parameters.replace([' ', ','], "");
        let returns = match (&*yours.result, &*wanted.result) {
            (yours, wanted) if yours.replace(' ', "") == wanted.replace(' ', "") => None,
            ("", _) => Some("Yours returns nothing.".into()),
            (yours, "") => Some(format!(
                "Yours returns `{yours}`, but it should change the board and return nothing."
            )),
            (yours, _) => Some(format!("Yours returns `{yours}`.")),
        };
        let differences = [
            (yours.name != self.function).then(|| format!("Yours is called `{}`.", yours.name)),
            match takes_self {
                true => Some("Yours takes `self`, and it should not.".into()),
                false => (types(&yours) != types(&wanted))
                    .then(|| format!("Yours takes `({})`.", yours.parameters)),
            },
            returns,
        ];
        match differences
            .into_iter()
            .flatten()
            .collect::<Vec<String>>()
            .join(" ")
        {
            none if none.is_empty() => {
                "Yours is not where it can be found: alone, or in `impl Solution`.".into()
            }
            differences => differences,
        }
    }
}

struct Parts {
    name: String,
    parameters: String,
    result: String,
}

/// Of the last function with a name like `function`.
fn parts(bare_code: &str, function: &str) -> Option<Parts> {
    let is_defined = |&(at, word): &(usize, &str)| {
        code::is_same_name(word, function) && bare_code[..at].trim_end().ends_with("fn")
    };
    let (at, name) = code::words(bare_code).filter(is_defined).last()?;
    let list = code::brackets(bare_code, at, ['(', ')'])?;
    let (result, _) = bare_code[list.end..].split_once('{')?;
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(Parts {
        name: name.into(),
        parameters: tidy(&bare_code[list.start + 1..list.end - 1]),
        result: tidy(result.trim().trim_start_matches("->")),
    })
}
