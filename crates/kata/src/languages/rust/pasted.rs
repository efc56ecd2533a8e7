// Making a pasted answer stand alone. The build script in `practice/` ends with
// this file, so it uses only `std`.

/// Stands in for LeetCode's own. Through `*`, it gives way to the answer's.
pub(crate) const SPARE_SOLUTION: &str = "\nmod __kata { pub struct Solution; } use __kata::*;\n";

/// `text` without what ties it to the crate that it was written in. All else
/// keeps its line and column.
pub(crate) fn standing_alone(text: &str) -> String {
    let mut alone = String::new();
    for line in text.split_inclusive('\n') {
        let code = line.split("//").next().unwrap_or_default().trim_end();
        let is_from_above = code.starts_with("use super::") || code.starts_with("use crate::");
        let is_a_tie = ["use super::*;", "#![deny(warnings)]"].contains(&code);
        if is_a_tie || is_from_above && code.ends_with("::Solution;") {
            alone += &line[code.len()..];
        } else {
            alone += &line
                .replace("impl super::Solution", "impl        Solution")
                .replace("impl crate::Solution", "impl        Solution");
        }
    }
    alone
}
