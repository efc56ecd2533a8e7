//! A signature as Rust text: for the starter, and for the lines that join an
//! answer to the harness.

use judge::Parameter::{self, *};
use judge::Signature;

use crate::languages::code;

const ROWS: &str = "Iterator<Item = io::Result<Vec<u8>>>";

pub(super) struct Declaration {
    function: String,
    /// Each as `name: Type`.
    parameters: Vec<String>,
    /// Empty if nothing is returned.
    result: String,
    imports: &'static str,
    /// The harness's function that serves it.
    pub(super) serve: &'static str,
}

impl Declaration {
    /// `entry` is another name for the function.
    pub(super) fn of(signature: Signature, entry: Option<&str>) -> Self {
        let serve = match signature.parameters {
            [Flags] => "serve_rolling",
            [Board, Workers] => "serve_parallel",
            [Board, Born, Survives] => "serve_rules",
            [Board, Generations] => "serve_settle",
            [Cells, Rows, Cols] => "serve_sparse",
            [Plane] => "serve_infinite",
            [Stream] => "serve_stream",
            _ => "serve_grid",
        };
        let typed = |&it: &Parameter| format!("{}: {}", it.name(), type_of(it));
        let cells = type_of(signature.parameters[0]);
        let (result, imports) = match signature.parameters[0] {
            Cells | Plane => (cells.replace('&', ""), "use std::collections::HashSet;\n\n"),
            Stream => (cells, "use std::io;\n\n"),
            _ => (String::new(), ""),
        };
        Self {
            function: entry.unwrap_or(signature.function).replace('.', "::"),
            parameters: signature.parameters.iter().map(typed).collect(),
            result,
            imports,
            serve,
        }
    }

    /// As rustfmt would write it in 80 columns.
    fn header(&self) -> String {
        let arrow = if self.result.is_empty() { "" } else { " -> " };
        let with =
            |list: String| format!("pub fn {}({list}){arrow}{} {{", self.function, self.result);
        match with(self.parameters.join(", ")) {
            line if line.len() <= 80 => line,
            _ => with(format!("\n    {},\n", self.parameters.join(",\n    "))),
        }
    }

    fn is_lazy(&self) -> bool {
        self.result.starts_with("impl ")
    }

    pub(super) fn skeleton(&self) -> String {
        // A bare `todo!()` has no type for `impl Iterator` to stand for.
        let body = match self.is_lazy() {
            true => "std::iter::from_fn(move || todo!())",
            false => "todo!()",
        };
        format!("{}{}\n    {body}\n}}\n", self.imports, self.header())
    }

    /// A function of the harness's type, which calls `owner`'s answer. Its paths
    /// are written in full, so that it needs no imports.
    pub(super) fn adapter(&self, owner: &str) -> String {
        let names: Vec<&str> = self
            .parameters
            .iter()
            .flat_map(|it| it.split(':').next())
            .collect();
        let mut call = format!("{owner}::{}({})", self.function, names.join(", "));
        if self.is_lazy() {
            call = format!("Box::new({call})");
        }
        let header =
            (self
                .header()
                .replacen(&format!("fn {}", self.function), "fn __kata_entry", 1))
            .replace(&format!("impl {ROWS}"), &format!("Box<dyn {ROWS}>"))
            .replace("HashSet", "::std::collections::HashSet")
            .replace("io::", "::std::io::");
        format!("{header} {call} }}\n")
    }

    /// An `unfit` line on how the function in `bare_code` differs from this one.
    pub(super) fn difference(&self, bare_code: &str) -> String {
        let is_it = |function: &Function| code::is_same_name(&function.name, &self.function);
        let bare = |text: &str| text.replace([' ', ','], "");
        let wanted = bare(&self.parameters.concat());
        let Some(yours) = functions(bare_code).filter(is_it).last() else {
            let types = |it: &Function| bare(it.parameters.split_once(':').unwrap_or_default().1);
            let fits = |it: &Function| {
                wanted.ends_with(&format!(":{}", types(it))) && it.result == self.result
            };
            let others: Vec<String> = functions(bare_code)
                .filter(fits)
                .map(|it| it.name)
                .collect();
            return match others[..] {
                [] => "none It may stand alone, or be in `impl Solution`.".into(),
                _ => format!("missing {}", others.join(" ")),
            };
        };

        let mut differences = Vec::new();
        if yours.name != self.function {
            differences.push(format!("Yours is called `{}`.", yours.name));
        }
        if code::words(&yours.parameters).any(|(_, word)| word == "self") {
            differences.push("Yours takes `self`, and it should not.".into());
        } else if bare(&yours.parameters) != wanted {
            differences.push(format!("Yours takes `({})`.", yours.parameters));
        }
        match (&*yours.result, &*self.result) {
            (yours, wanted) if bare(yours) == bare(wanted) => {}
            ("", _) => differences.push("Yours returns nothing.".into()),
            (yours, "") => differences.push(format!(
                "Yours returns `{yours}`, but it should change the board and return nothing."
            )),
            (yours, _) => differences.push(format!("Yours returns `{yours}`.")),
        }
        if differences.is_empty() {
            return "none Yours is not where it can be found: alone, or in `impl Solution`.".into();
        }
        format!("none {}", differences.join(" "))
    }
}

fn type_of(parameter: Parameter) -> String {
    match parameter {
        Board => "&mut Vec<Vec<i32>>".into(),
        Flags => "&mut Vec<Vec<bool>>".into(),
        Cells => "&HashSet<(usize, usize)>".into(),
        Plane => "&HashSet<(i64, i64)>".into(),
        Stream => format!("impl {ROWS}"),
        Rows | Cols | Workers => "usize".into(),
        Born | Survives => "&[usize]".into(),
        Generations => "u64".into(),
    }
}

/// A function of the learner's, as it is written.
pub(super) struct Function {
    /// Its name, after each module and type that it is in.
    pub(super) path: String,
    pub(super) name: String,
    pub(super) parameters: String,
    pub(super) result: String,
}

impl Function {
    pub(super) fn each_parameter(&self) -> Vec<&str> {
        code::separated(&self.parameters)
    }
}

pub(super) fn functions(bare_code: &str) -> impl Iterator<Item = Function> {
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    code::after_keyword(bare_code, "fn").filter_map(move |(at, name)| {
        let list = code::brackets(bare_code, at, ['(', ')'])?;
        let (result, _) = bare_code[list.end..].split_once('{')?;
        Some(Function {
            path: path(bare_code, at, name),
            name: name.into(),
            parameters: tidy(&bare_code[list.start + 1..list.end - 1]),
            result: tidy(result.trim().trim_start_matches("->")),
        })
    })
}

/// `name`, after each module and type that is open at `at`.
pub(super) fn path(bare: &str, at: usize, name: &str) -> String {
    let mut path = String::new();
    for (start, _) in code::words(&bare[..at]).filter(|(_, word)| ["mod", "impl"].contains(word)) {
        if let Some(body) = code::brackets(bare, start, ['{', '}'])
            && body.contains(&at)
            && !bare[start..body.start].contains([';', ')'])
            && let Some((_, owner)) = code::words(&bare[start..body.start]).last()
        {
            path += &format!("{owner}::");
        }
    }
    path + name
}
