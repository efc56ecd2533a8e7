//! The docs cannot drift: each `console` block is run, and each link followed.
//!
//! A line of `...` ends the comparison, where timings follow. To rewrite the
//! blocks from real output, run this test with `UPDATE_DOCS=1`.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::sandbox::*;

fn pages(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.extension().is_some_and(|extension| extension == "md") {
            found.push(path);
        } else if path.is_dir()
            && (folder != workspace() || path.ends_with("crates") || path.ends_with("docs"))
        {
            found.extend(pages(&path));
        }
    }
    found
}

/// `block` with each command's real output.
fn replay(block: &str, sandbox: &Sandbox) -> String {
    let mut replayed = String::new();
    for exchange in block.split("$ cargo kata").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap();
        let args: Vec<&str> = line
            .split_whitespace()
            .map(|word| word.trim_matches('\''))
            .collect();
        let mut command = sandbox.command(&args);
        command.env("CARGO_PKG_NAME", "kata");
        let ran = Ran::from(command, "");
        let mut real = (ran.err + &ran.out).replace('\\', "/");
        if shown.lines().last() == Some("...") {
            let kept = real.lines().take(shown.lines().count() - 1);
            real = kept
                .chain(["..."])
                .map(|line| format!("{line}\n"))
                .collect();
        }
        replayed += &format!("$ cargo kata{line}\n{real}");
    }
    replayed
}

#[test]
fn worked_examples_are_real() {
    let sandbox = Sandbox::new();
    sandbox.out(&["start", "sentinel"]);
    sandbox.write("practice/sentinel.rs", misses_dying());
    let mut blocks = 0;
    for page in pages(workspace()) {
        let text = fs::read_to_string(&page).unwrap();
        let mut parts = text.split("```console\n");
        let mut real = parts.next().unwrap().to_owned();
        for (block, after) in parts.map(|part| part.split_once("```").unwrap()) {
            real += &format!("```console\n{}```{after}", replay(block, &sandbox));
            blocks += 1;
        }
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&page, real).unwrap();
        } else {
            assert_eq!(text, real, "{}", page.display());
        }
    }
    assert!(blocks >= 10, "only {blocks} examples were found");
}

/// The anchors that GitHub gives to the headings of a page.
fn anchors(markdown: &str) -> Vec<String> {
    let outside_code = markdown.split("```").step_by(2).flat_map(str::lines);
    let headings = outside_code.filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches('#').trim().to_lowercase();
        let kept = |c: char| c.is_alphanumeric() || " -_".contains(c);
        title.replace(|c| !kept(c), "").replace(' ', "-")
    };
    headings.map(anchor).collect()
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let mut target = match file {
        "" => page.to_owned(),
        _ => page.parent().unwrap().join(file),
    };
    if anchor.is_empty() {
        return target.exists();
    }
    if target.is_dir() {
        target.push("README.md");
    }
    fs::read_to_string(target).is_ok_and(|text| anchors(&text).iter().any(|it| it == anchor))
}

#[test]
fn links_lead_somewhere() {
    for page in pages(workspace()) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1);
        for link in links.filter_map(|rest| rest.split(')').next()) {
            let sound = link.starts_with("https://") || leads_somewhere(&page, link);
            assert!(sound, "{}: {link}", page.display());
        }
    }
}

#[test]
fn a_link_to_a_missing_heading_leads_nowhere() {
    let sandbox = Sandbox::bare();
    sandbox.write("page.md", "## `C++`, in short\n```sh\n# a comment\n```\n");
    let leads = |link| leads_somewhere(&sandbox.path("page.md"), link);
    assert!(leads("#c-in-short") && leads("page.md#c-in-short"));
    assert!(!leads("#a-comment") && !leads("page.md#in-short") && !leads("gone.md"));
}

#[test]
fn the_manual_lists_every_mistake() {
    let manual = fs::read_to_string(workspace().join("docs/practice.md")).unwrap();
    for mistake in judge::Diagnosis::ALL {
        assert_says(&manual, &format!("`{}`", mistake.name()));
    }
}
