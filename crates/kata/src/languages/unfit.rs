//! What to say about an answer that cannot be called.

use judge::{Contract, Signature, Verdict};

use super::{Source, code};
use crate::text::{kata, plain, quoted};

/// The verdict for a front end's or a harness's `unfit` line, which goes on
/// `none WHAT WAS FOUND`, `several NAME...` or `grid NAME`.
pub(super) fn verdict(source: &Source, signature: Signature, line: &str) -> Verdict {
    let line = plain(line);
    let (kind, found) = line.split_once(' ').unwrap_or((&line, ""));
    let (name, language) = (&source.name, source.language);
    let (message, code) = match kind {
        "several" => {
            let names =
                fixtures::draw::listed(found.split(' ').map(|name| format!("`{name}`")), "or");
            let message = format!(
                "The answer in {name} could be {names}. Call it `step`, or choose it with `--entry NAME`."
            );
            (message, String::new())
        }
        "grid" => {
            let function = found.rsplit(['.', ':']).next().unwrap_or_default();
            let entry = match code::is_same_name(function, Contract::Plain.signature().function) {
                true => String::new(),
                false => format!(" --entry {function}"),
            };
            let message = format!(
                "`{found}` takes a grid, so it cannot be given a vast board. The copy rung will check it as it is: `{} check copy {}{entry}`. For this rung, take only the live cells:",
                kata(),
                quoted(name)
            );
            (message, (language.skeleton)(signature).unwrap_or_default())
        }
        "missing" => {
            let flags = found.split_whitespace().map(|it| format!("`--entry {it}`"));
            let advice = match fixtures::draw::listed(flags.take(4), "or") {
                flags if flags.is_empty() => "It may stand alone, or be a method.".into(),
                flags => format!("To judge another function, add {flags}."),
            };
            return verdict(source, signature, &format!("none {advice}"));
        }
        _ if signature.steps_a_set() => {
            let message = format!(
                "{name} compiles, but the judge cannot tell how to call it. {found} Any design will do, if you add a `step` that joins it to the judge. Paste this, and fill it in:"
            );
            (message, (language.glue)(signature))
        }
        _ => {
            let usual = (language.function)(signature.function);
            let function = source.entry().unwrap_or(&usual);
            let message = format!(
                "{name} has no `{function}` that the judge can call. {found} It should be:"
            );
            (message, (language.skeleton)(signature).unwrap_or_default())
        }
    };
    Verdict::unjudged(&message, code)
}
