//! Which function is the answer, and the lines that call it. Names are weighed
//! here, and types in `designs.hpp`.

use fixtures::draw::listed;
use judge::Parameter;

use super::outline::{Item, Outline};
use super::{ADAPTER, ANSWER};
use crate::languages::Job;
use crate::languages::code::{self, mentions};

/// Parts of the names of helpers, which may have a step's types but are no step.
const HELPERS: &str = "print show display draw render write save read load parse input init seed \
                       random neighbo adjacent candidate normali shift translate rotate sort copy";
/// Parts of the names of a parameter that counts generations.
const GENERATIONS: &str = "gen step iter tick turn round time";

pub(super) struct Adapter {
    /// What the starter declares, if the learner has left it out.
    declarations: &'static str,
    /// The body of `kata::answer`.
    body: String,
    /// What to say if that does not compile.
    pub(super) unfit: String,
    pub(super) remarks: Vec<String>,
}

impl Adapter {
    pub(super) fn of(job: &Job<'_>, outline: &Outline) -> Self {
        let mut adapter = Self {
            declarations: "",
            body: "static_assert(false);".into(),
            unfit: "none It may stand alone, or be a method of any class.".into(),
            remarks: Vec::new(),
        };
        if outline.functions.iter().any(Item::is_main) {
            adapter.remarks.push("Your `main` was not run.".into());
        }
        if job.signature.steps_a_set() && !declares_cell(&outline.code) {
            adapter.declarations = "using Cell = kata::Cell;";
        }
        let is_named = |function: &&Item| match job.source.entry() {
            Some(entry) => function
                .path()
                .ends_with(&format!("::{}", entry.replace('.', "::"))),
            None => code::is_same_name(&function.name, &job.function()),
        };
        let named: Vec<&Item> = outline.functions.iter().filter(is_named).collect();
        // A class may have a `step()` of its own beside the one that joins it to the judge.
        if let Some(last) = named.iter().max_by_key(|it| !it.parameters.is_empty()) {
            adapter.call_named(job, outline, last);
            let count = named.iter().filter(|other| other.is_like(last)).count();
            if count > 1 {
                let remark = format!("The file has {count} answers, and the last was judged.");
                adapter.remarks.push(remark);
            }
        } else if let Some(entry) = job.source.entry() {
            adapter.unfit = format!("none It has no function called `{entry}`.");
        } else if outline.functions.is_empty() {
            adapter.unfit = "none It has no function yet.".into();
        } else if job.signature.steps_a_set() {
            adapter.call_fitting(job, outline);
        }
        adapter
    }

    fn call_named(&mut self, job: &Job<'_>, outline: &Outline, function: &Item) {
        let (name, parameters) = (&function.name, &function.parameters);
        if job.source.entry().is_some() {
            self.remarks.push(format!("`{name}` was judged."));
        }
        if job.signature.steps_a_set() {
            self.body = format!("call_named(call, {});", candidate(job, outline, function));
            self.unfit = format!("none Its `{name}` takes `({parameters})`.");
        } else {
            let call = format!("{}({})", callee(function), arguments(job));
            self.body = format!("measure(call, [&] {{ {call}; }});");
            self.unfit = format!("none Yours takes `({parameters})`.");
            if function.needs_an_object {
                self.unfit += " Its class needs a constructor that takes nothing.";
            }
        }
    }

    fn call_fitting(&mut self, job: &Job<'_>, outline: &Outline) {
        let mut candidates = vec!["call".to_owned()];
        let mut names = Vec::new();
        for function in &outline.functions {
            let candidate = candidate(job, outline, function);
            let is_a_helper = function.is_main() || mentions(&function.name, HELPERS);
            if !is_a_helper && !candidates.contains(&candidate) {
                candidates.push(candidate);
                names.push(format!("`{}`", function.name));
            }
        }
        self.body = format!("call_fitting({});", candidates.join(",\n"));
        self.unfit = "none No function in it goes from live cells to live cells.".into();
        if (1..=6).contains(&names.len()) {
            self.unfit += &format!(" It has {}.", listed(names, "and"));
        }
        let takes_a_grid = |function: &&Item| {
            let parameters = function.parameters.replace("std::", "").replace(' ', "");
            code::is_same_name(&function.name, "gameOfLife")
                && parameters.starts_with("vector<vector<int>>")
                && !parameters.contains(',')
        };
        if let Some(function) = outline.functions.iter().find(takes_a_grid) {
            self.unfit = format!("grid {}", function.name);
        }
    }

    /// The learner's `text`, between our lines.
    pub(super) fn around(&self, text: &str) -> String {
        format!(
            "static const bool kata_is_prepared = kata::prepare(); {}
#line 1 \"{ANSWER}\"
{text}

#line 1 \"{ADAPTER}\"
void kata::answer(kata::Call& call) {{ {} }}
",
            self.declarations, self.body
        )
    }
}

fn callee(function: &Item) -> String {
    if function.needs_an_object {
        // As on LeetCode, each call gets a new object.
        format!("std::make_unique<{}>()->{}", function.owner, function.name)
    } else {
        function.path()
    }
}

fn arguments(job: &Job<'_>) -> String {
    let argument = |parameter: &Parameter| match parameter {
        Parameter::Stream => "call.read, call.write".into(),
        _ => format!("call.{}", parameter.kind()),
    };
    let arguments: Vec<String> = job.signature.parameters.iter().map(argument).collect();
    arguments.join(", ")
}

/// The C++ that makes a `kata::Candidate` of `function`.
fn candidate(job: &Job<'_>, outline: &Outline, function: &Item) -> String {
    let sizes = &job.signature.parameters[1..];
    let mut numbers: Vec<String> = sizes
        .iter()
        .map(|it| format!(", call.{}", it.kind()))
        .collect();
    if code::is_size_reversed(&function.parameters, &outline.code) {
        numbers.reverse();
    }
    let last = function
        .parameters
        .rsplit([',', '&'])
        .next()
        .unwrap_or_default();
    if mentions(last, GENERATIONS) {
        numbers.push(", 1".into());
    }
    let path = function.path();
    format!(
        "kata::candidate<{}>(\"{}\",
            [](auto tag) -> decltype(kata::shape_of(tag, &{path})) {{ return {{}}; }},
            [](auto&... given) -> decltype(auto) {{ return {}(given...); }}{})",
        sizes.len(),
        path.trim_start_matches(':'),
        callee(function),
        numbers.concat()
    )
}

fn declares_cell(code: &str) -> bool {
    let mut uses = code::words(code).filter(|&(_, word)| word == "Cell");
    uses.any(|(at, word)| {
        let (before, after) = (code[..at].trim_end(), code[at + word.len()..].trim_start());
        let keywords = ["using", "struct", "class", "enum", "union", "::"];
        keywords.iter().any(|it| before.ends_with(it)) || after.starts_with(';')
    })
}
