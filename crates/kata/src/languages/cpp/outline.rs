//! Which function of a C++ file is the answer, and how to call it.

use std::ops::Range;

use crate::languages::code::{self, blank, brackets, words};

pub(super) struct Outline {
    /// The file without `main`, or any answer that would clash with the last.
    pub(super) text: String,
    /// Such as `::Solution().gameOfLife`. None if there is no such function.
    pub(super) callee: Option<String>,
    pub(super) declares_cell: bool,
    /// What to say if the call does not compile.
    pub(super) difference: String,
    pub(super) remarks: Vec<String>,
}

/// A class, a namespace or a function, from its keyword or type to its last brace.
struct Item<'a> {
    name: &'a str,
    is_class: bool,
    range: Range<usize>,
    parameters: &'a str,
}

impl Outline {
    pub(super) fn of(text: &str, function: &str) -> Self {
        let (bare, mut text, mut remarks) = (code::masked(text), text.to_owned(), Vec::new());
        let (scopes, answers) = (
            scopes(&bare),
            functions(&bare, |name| code::is_same_name(name, function)),
        );
        let around = |item: &Item<'_>| -> Vec<&Item<'_>> {
            scopes
                .iter()
                .filter(|scope| scope.range.contains(&item.range.start))
                .collect()
        };
        for main in functions(&bare, |name| name == "main")
            .iter()
            .filter(|main| around(main).is_empty())
        {
            blank(&mut text, main.range.clone());
            remarks.push("Your `main` was not run.".into());
        }
        let declares = ["using Cell", "struct Cell", "> Cell;"];
        let declares_cell = declares
            .iter()
            .any(|declaration| bare.contains(declaration));
        let Some(last) = answers.last() else {
            let difference = "It may stand alone, or be a method of any class.".into();
            return Self {
                text,
                callee: None,
                declares_cell,
                difference,
                remarks,
            };
        };

        // A method may be defined outside its class, as `Solution::gameOfLife`.
        let path = |item: &Item<'_>| -> Vec<String> {
            let before = bare[..item.name.as_ptr() as usize - bare.as_ptr() as usize].trim_end();
            let class = before
                .strip_suffix("::")
                .and_then(|before| words(before).last());
            let scopes = around(item)
                .into_iter()
                .filter(|scope| scope.range != item.range)
                .map(|scope| scope.name);
            scopes
                .chain(class.map(|(_, class)| class))
                .map(String::from)
                .collect()
        };
        let owners = path(last);
        let is_the_owner = |scope: &&Item<'_>| {
            scope.is_class && [path(scope), vec![scope.name.into()]].concat() == owners
        };
        let mut classes: Vec<&Item<'_>> = scopes.iter().filter(is_the_owner).collect();
        let class = classes
            .iter()
            .rposition(|class| class.range.start < last.range.end)
            .map(|place| classes.remove(place));
        let arity = |item: &Item<'_>| item.parameters.matches(',').count();
        let rivals: Vec<&Item<'_>> = answers
            .iter()
            .filter(|other| arity(other) == arity(last))
            .collect();
        let clashes = |other: &&&Item<'_>| {
            other.range != last.range && other.name == last.name && path(other) == owners
        };
        for item in rivals.iter().filter(clashes).chain(&classes) {
            blank(&mut text, item.range.clone());
        }
        remarks.extend((rivals.len() > 1).then(|| {
            format!(
                "The file has {} answers, and the last was judged.",
                rivals.len()
            )
        }));

        let owner: String = owners.iter().map(|name| format!("::{name}")).collect();
        let callee = match class.is_some() {
            // As on LeetCode, each call gets a new object.
            true => format!("std::make_unique<{owner}>()->{}", last.name),
            false => format!("{owner}::{}", last.name),
        };
        let parameters = last
            .parameters
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let difference = format!("Yours takes `{parameters}`, or returns something else.");
        Self {
            text,
            callee: Some(callee),
            declares_cell,
            difference,
            remarks,
        }
    }
}

/// The classes and the named namespaces, outermost first.
fn scopes(bare: &str) -> Vec<Item<'_>> {
    let all: Vec<(usize, &str)> = words(bare).collect();
    let scope = |pair: &[(usize, &'_ str)]| {
        let [(start, keyword), (at, name)] = *pair else {
            return None;
        };
        let after = bare[at + name.len()..]
            .trim_start()
            .trim_start_matches("final")
            .trim_start();
        let opens = after.starts_with('{') || after.starts_with(':') && !after.starts_with("::");
        let is_scope = ["class", "struct", "namespace"].contains(&keyword)
            && opens
            && bare[start + keyword.len()..at].trim().is_empty();
        let body = brackets(bare, at, ['{', '}']).filter(|_| is_scope)?;
        Some(Item {
            name: &bare[at..at + name.len()],
            is_class: keyword != "namespace",
            range: start..body.end,
            parameters: "",
        })
    };
    all.windows(2)
        .filter(|pair| ["class", "struct", "namespace"].contains(&pair[0].1))
        .filter_map(scope)
        .collect()
}

/// The functions with such a name that have a body, in order.
fn functions(bare: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<Item<'_>> {
    let function = |(at, name): (usize, &str)| {
        bare[at + name.len()..]
            .trim_start()
            .starts_with('(')
            .then_some(())?;
        let list = brackets(bare, at, ['(', ')'])?;
        let body = brackets(bare, list.end, ['{', '}'])?;
        let is_a_call = bare[list.end..body.start].contains([';', ')', ',', '}']);
        // Its type begins on the same line, after whatever ended there.
        let line = bare[..at]
            .trim_end()
            .rfind(['\n', ';', '{', '}'])
            .map_or(0, |end| end + 1);
        let has_a_type =
            !bare[line..at].trim().is_empty() && !bare[line..at].trim_end().ends_with("public:");
        let name = &bare[at..at + name.len()];
        (has_a_type && !is_a_call).then(|| Item {
            name,
            is_class: false,
            range: line..body.end,
            parameters: &bare[list],
        })
    };
    words(bare)
        .filter(|(_, name)| is_wanted(name))
        .filter_map(function)
        .collect()
}
