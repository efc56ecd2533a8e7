//! Finding the step in an answer of the learner's own design. Each function and
//! each struct gets one line that tries it, and the compiler turns away the
//! lines that do not fit.

use anyhow::Result;
use judge::Parameter;

use super::compiler::Compiler;
use super::signature::{Function, functions};
use crate::languages::code;

/// Parts of the names that people give to a step, and to its helpers.
const LIKE_A_STEP: &str = "step next tick gen evol advance life update iterate";
const LIKE_A_HELPER: &str = "neighb candidate born birth surviv cells";
const LIKE_GENERATIONS: [&str; 8] = [
    "gen", "step", "round", "time", "iter", "tick", "turn", "count",
];

/// The path of the function that was built to be called, or else an `unfit` line.
pub(super) fn build(compiler: &Compiler<'_>, bare: &str) -> Result<Result<String, String>> {
    let job = compiler.job;
    let is_bounded = job.signature.takes(Parameter::Rows);
    let all: Vec<(String, Function)> = functions(bare)
        .map(|function| (path(bare, function.at, &function.name), function))
        .filter(|(path, _)| path != "main" && !path.starts_with("tests::"))
        .collect();
    let entry = |name: &str, path: &str| {
        let is_reversed = all.iter().any(|(other, function)| {
            other == path && code::is_size_reversed(&function.parameters, bare)
        });
        let size = if is_reversed {
            "(size.1, size.0)"
        } else {
            "size"
        };
        format!(
            "pub fn {name}(live: &[(i64, i64)], size: (i64, i64), meter: &mut dyn FnMut(&mut dyn FnMut())) \
             -> (Vec<(i64, i64)>, bool) {{ __kata_shapes::call::<{is_bounded}, _, _>({path}, live, {size}, meter) }}"
        )
    };

    // Each line of ours, and the function that it tries, if it tries one.
    let mut lines: Vec<(String, Option<&str>)> = structs(bare).map(|line| (line, None)).collect();
    for (number, (path, function)) in all.iter().enumerate() {
        let is_named = |name: &str| [path, &function.name].contains(&&name.replace('.', "::"));
        if job.source.entry().is_none_or(is_named) && !takes_an_unknown_number(function) {
            lines.push((entry(&format!("__kata_{number}"), path), Some(path)));
        }
    }
    let appendix = |lines: &[(String, Option<&str>)]| {
        let ours: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
        format!(
            "{ours}mod __kata_shapes {{\n{}}}\n",
            include_str!("shapes.rs")
        )
    };
    // The compiler stops between its phases, so one error can hide another.
    loop {
        let refused = compiler.refused_lines(&appendix(&lines))?;
        let count = lines.len();
        let numbered = lines.into_iter().enumerate();
        let kept = numbered.filter(|(number, _)| !refused.contains(number));
        lines = kept.map(|(_, line)| line).collect();
        if lines.len() == count {
            break;
        }
    }

    let fitting: Vec<&str> = lines.iter().filter_map(|(_, path)| *path).collect();
    Ok(match choose(fitting, job.source.entry().is_some())[..] {
        [] => Err(nothing_fits(&all, job.source.entry())),
        [path] => {
            lines.retain(|(_, path)| path.is_none());
            lines.push((entry("__kata_entry", path), None));
            match compiler.compile(&appendix(&lines))?.first() {
                None => Ok(path.into()),
                Some(problem) => Err(format!("none Calling `{path}` gave: {}.", problem.message)),
            }
        }
        ref several => Err(format!("several {}", several.join(" "))),
    })
}

/// Those that are most likely to be meant.
fn choose(mut paths: Vec<&str>, was_named: bool) -> Vec<&str> {
    let has =
        |path: &str, parts| code::mentions(path.rsplit(':').next().unwrap_or_default(), parts);
    paths.retain(|path| was_named || has(path, LIKE_A_STEP) || !has(path, LIKE_A_HELPER));
    let preferences: [&dyn Fn(&&str) -> bool; 3] = [
        &|path| *path == "step",
        &|path| path.ends_with("::step"),
        &|path| has(path, LIKE_A_STEP),
    ];
    if let Some(is_preferred) = preferences.iter().find(|is| paths.iter().any(is)) {
        paths.retain(is_preferred);
    }
    paths
}

/// Whether it takes a number, besides the size, that is not named like a count of generations.
fn takes_an_unknown_number(function: &Function) -> bool {
    let typed = function.parameters.replace("::", "");
    let mut names: Vec<_> = typed
        .split(':')
        .filter_map(|part| code::words(part).last())
        .collect();
    names.pop();
    let takes_self = code::words(&typed).any(|(_, word)| word == "self");
    let is_generations = |&(_, name): &(usize, &str)| {
        ["n", "k"].contains(&name) || LIKE_GENERATIONS.iter().any(|part| name.contains(part))
    };
    (names.len() + usize::from(takes_self)) % 2 == 0 && !names.last().is_some_and(is_generations)
}

fn nothing_fits(all: &[(String, Function)], entry: Option<&str>) -> String {
    let takes_a_grid = |(_, function): &&(String, Function)| {
        function.name == "game_of_life" && function.parameters.contains("Vec<")
    };
    let paths = all.iter().take(6).map(|(path, _)| format!("`{path}`"));
    match (entry, all.iter().find(takes_a_grid)) {
        (Some(name), _) => format!("none It has no `{name}` that goes from cells to cells."),
        (_, Some((path, _))) => format!("grid {path}"),
        _ if all.is_empty() => "none It has no function yet.".into(),
        _ => format!(
            "none It has {}, but nothing that takes just what this rung gives, and gives cells back.",
            fixtures::draw::listed(paths, "and")
        ),
    }
}

/// `name`, after each module and type that is open at `at`.
fn path(bare: &str, at: usize, name: &str) -> String {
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

/// For each struct, a line that makes it a cell or a collection of cells, if
/// the number of its fields allows that.
fn structs(bare: &str) -> impl Iterator<Item = String> {
    code::after_keyword(bare, "struct").filter_map(|(at, name)| {
        let is_a_tuple = bare[at + name.len()..].trim_start().starts_with('(');
        let body = code::brackets(bare, at, if is_a_tuple { ['(', ')'] } else { ['{', '}'] })?;
        let body = bare[body].replace("::", "");
        let mut fields: Vec<&str> = body.split(':').filter_map(|part| Some(code::words(part).last()?.1)).collect();
        fields.pop();
        if is_a_tuple {
            // A collection has a type in angle brackets, or no comma.
            fields = if body.contains(',') && !body.contains('<') { vec!["0", "1"] } else { vec!["0"] };
        }
        let name = path(bare, at, name);
        let line = match fields[..] {
            [cells] => format!(
                "impl @Cells for {name} {{ fn of(places: &[@Place]) -> Self {{ Self {{ {cells}: @Cells::of(places) }} }} \
                 fn places(&self) -> Vec<@Place> {{ @Cells::places(&self.{cells}) }} }}"
            ),
            [row, col] => format!(
                "impl @Cell for {name} {{ fn at(place: @Place) -> Self {{ Self {{ {row}: @Number::of(place.0), {col}: @Number::of(place.1) }} }} \
                 fn place(&self) -> @Place {{ (@Number::value(self.{row}), @Number::value(self.{col})) }} }}"
            ),
            _ => return None,
        };
        Some(line.replace('@', "__kata_shapes::"))
    })
}
