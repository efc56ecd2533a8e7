//! The lines that call the answer. On a set they offer each function to
//! `designs.hpp`, which works out from its types how it could be called.

use judge::Parameter;

use super::outline::{Item, Outline};
use super::{ADAPTER, ANSWER};
use crate::languages::calling::Role;
use crate::languages::{Job, code};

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
            unfit: "missing".into(),
            remarks: Vec::new(),
        };
        let wanted = job.source.entry().map_or(job.function(), String::from);
        let is_named = |function: &&Item| code::ends_with_path(&function.path(), &wanted);
        let named: Vec<&Item> = outline.functions.iter().filter(is_named).collect();
        let last = named.iter().max_by_key(|it| !it.parameters.is_empty());
        let count = last.map_or(0, |last| named.iter().filter(|it| it.is_like(last)).count());
        if count > 1 {
            let remark = format!("The file has {count} answers, and the last was judged.");
            adapter.remarks.push(remark);
        }

        if job.signature.steps_a_set() {
            if !declares_cell(&outline.code) {
                adapter.declarations = "using Cell = kata::Cell;";
            }
            adapter.unfit = "none One of its functions could not be called.".into();
            adapter.body = "Ways ways{call};\n".into();
            let mut offered = Vec::new();
            for function in outline.functions.iter().filter(|it| !it.is_main()) {
                if !offered.contains(&function.path()) {
                    adapter.body += &offer(job, outline, function);
                    offered.push(function.path());
                }
            }
        } else if let Some(function) = last {
            // As on LeetCode, each call gets a new object.
            let object = format!("std::make_unique<{}>()->", function.owner);
            let call = format!("{}({})", callee(function, &object), arguments(job));
            adapter.body = format!("measure(call, [&] {{ {call}; }});");
            adapter.unfit = format!("none Yours takes `({})`.", function.parameters);
            if function.needs_an_object {
                adapter.unfit += " Its class needs a constructor that takes nothing.";
            }
        } else if job.signature.parameters == [Parameter::Board] {
            let takes_a_board = |it: &&Item| {
                let types = it.parameters.replace("std::", "").replace(' ', "");
                types.contains("vector<vector<int>>") && !types.contains(',')
            };
            for other in outline.functions.iter().filter(takes_a_board) {
                adapter.unfit += &format!(" {}", other.name);
            }
        }
        adapter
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

fn callee(function: &Item, object: &str) -> String {
    match function.needs_an_object {
        true => format!("{object}{}", function.name),
        false => function.path(),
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

/// The C++ that lists `function`, and offers each way to call it.
fn offer(job: &Job<'_>, outline: &Outline, function: &Item) -> String {
    let (path, sizes) = (function.path(), job.signature.parameters.len() - 1);
    let owner = if function.needs_an_object {
        &function.owner
    } else {
        "Nobody"
    };
    let call = format!("{}(given...)", callee(function, "world."));
    let caller =
        format!("[](auto& world, auto&... given) -> decltype({call}) {{ return {call}; }}");
    let shown = path.trim_start_matches(':');
    let listed = format!("ways.function(\"function {shown}\");\n");
    // It will not be run, so no time goes into compiling calls of it.
    if Role::of(&function.name) < Role::Plain && job.source.entry().is_none() {
        return listed;
    }
    let class = outline.classes.iter().rfind(|class| class.path() == owner);
    let read = |field| {
        format!(
            ", std::pair(\"{field}\", [](auto& world) -> decltype((world.{field})) {{ return world.{field}; }})"
        )
    };
    let names = class.iter().flat_map(|class| &class.fields);
    let fields: String = names.map(read).collect();
    format!(
        "{listed} offer<{sizes}, {owner}>(ways,
            [](auto tag) -> decltype(shape_of(tag, &{path})) {{ return {{}}; }},
            {caller}{fields});\n"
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
