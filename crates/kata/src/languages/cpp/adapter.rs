//! Which function is the answer, and the lines that call it.

use judge::Parameter;

use super::outline::{Item, Outline};
use super::{ADAPTER, ANSWER};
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
            unfit: "none It may stand alone, or be a method of any class.".into(),
            remarks: Vec::new(),
        };
        if outline.functions.iter().any(Item::is_main) {
            adapter.remarks.push("Your `main` was not run.".into());
        }
        let is_a_set = matches!(
            job.signature.parameters[0],
            Parameter::Cells | Parameter::Plane
        );
        if is_a_set && !declares_cell(&outline.code) {
            adapter.declarations = "using Cell = kata::Cell;";
        }
        let name = job.function();
        let is_named = |function: &&Item| code::is_same_name(&function.name, &name);
        let named: Vec<&Item> = outline.functions.iter().filter(is_named).collect();
        if let Some(last) = named.last() {
            let count = named.iter().filter(|other| other.is_like(last)).count();
            if count > 1 {
                let remark = format!("The file has {count} answers, and the last was judged.");
                adapter.remarks.push(remark);
            }
            let mut call = format!("{}({})", callee(last), arguments(job));
            if is_a_set {
                call = format!("call.live = {call}");
            }
            adapter.body = format!("measure(call, [&] {{ {call}; }});");
            let parameters = &last.parameters;
            adapter.unfit =
                format!("none Yours takes `({parameters})`, or returns something else.");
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

fn callee(function: &Item) -> String {
    let Item { owner, name, .. } = function;
    if function.needs_an_object {
        // As on LeetCode, each call gets a new object.
        format!("std::make_unique<{owner}>()->{name}")
    } else {
        format!("{owner}::{name}")
    }
}

fn arguments(job: &Job<'_>) -> String {
    let argument = |parameter: &Parameter| match parameter {
        Parameter::Flags => "call.flags".into(),
        _ => format!("call.{}", parameter.name()),
    };
    let arguments: Vec<String> = job.signature.parameters.iter().map(argument).collect();
    arguments.join(", ")
}

fn declares_cell(code: &str) -> bool {
    let mut uses = code::words(code).filter(|&(_, word)| word == "Cell");
    uses.any(|(at, word)| {
        let (before, after) = (code[..at].trim_end(), code[at + word.len()..].trim_start());
        let keywords = ["using", "struct", "class", "enum", "union", "::"];
        keywords.iter().any(|it| before.ends_with(it)) || after.starts_with(';')
    })
}
