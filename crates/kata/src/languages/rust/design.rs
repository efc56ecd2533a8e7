//! Building an answer of the learner's own design. Each way to call it that the
//! text allows gets one line, and the compiler turns away those that do not fit.

use anyhow::Result;
use judge::Parameter;

use super::compiler::Compiler;
use super::signature::{Function, functions};
use super::ways::{self, Struct};
use crate::languages::calling::{self, Role, Way};

/// The functions of the file, but for its `main` and its tests.
pub(super) fn candidates(bare: &str) -> Vec<Function> {
    let is_a_candidate = |it: &Function| it.path != "main" && !it.path.starts_with("tests::");
    functions(bare).filter(is_a_candidate).collect()
}

/// Builds every way that compiles into `__kata_entry`, and lists them.
pub(super) fn build(compiler: &Compiler<'_>, bare: &str) -> Result<Vec<calling::Function>> {
    let sizes = 2 * usize::from(compiler.job.signature.takes(Parameter::Rows));
    let all = candidates(bare);
    let structs = Struct::all_in(bare);

    // Each line, and for a way, its constant, the place of its function and its facts.
    let conversions = structs.iter().filter_map(Struct::conversion);
    let mut lines: Vec<_> = conversions.map(|line| (line, None)).collect();
    let is_named = compiler.job.source.entry().is_some();
    let may_be_run = |(_, it): &(usize, &Function)| is_named || Role::of(&it.name) >= Role::Plain;
    for (place, step) in all.iter().enumerate().filter(may_be_run) {
        for (closure, facts) in ways::of(step, &all, &structs, sizes) {
            let name = format!("__kata_{}", lines.len());
            let line = format!("const {name}: @Way = {closure};");
            lines.push((line, Some((name, place, facts))));
        }
    }
    let appendix = |lines: &[(String, _)]| {
        let ours: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
        let shapes = include_str!("shapes.rs");
        ours.replace('@', "__kata_shapes::") + &format!("mod __kata_shapes {{\n{shapes}}}\n")
    };
    // The compiler stops between its phases, so one error can hide another.
    loop {
        let refused = compiler.refused_lines(&appendix(&lines))?;
        let (count, mut number) = (lines.len(), 0..);
        lines.retain(|_| !refused.contains(&number.next().unwrap_or_default()));
        if lines.len() == count {
            break;
        }
    }

    let listed = |function: &Function| calling::Function {
        path: function.path.clone(),
        ways: Vec::new(),
    };
    let mut listed: Vec<_> = all.iter().map(listed).collect();
    let mut table = String::new();
    for (number, (constant, place, facts)) in lines.iter().flat_map(|it| it.1.clone()).enumerate() {
        let name = number.to_string();
        listed[place].ways.push(Way { name, facts });
        table += &format!("{constant}, ");
    }
    let entry = format!("pub static __kata_entry: &[@Way] = &[{table}];");
    lines.push((entry, None));
    let problems = compiler.compile(&appendix(&lines), "--emit=link")?;
    if !problems.is_empty() {
        listed.iter_mut().for_each(|function| function.ways.clear());
    }
    // A constructor is no candidate, and would only crowd a report.
    listed.retain(|it| !it.ways.is_empty() || !it.path.ends_with("::new"));
    Ok(listed)
}
