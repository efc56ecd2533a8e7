//! The files that make `practice/` a Cargo project, whatever is in it.

use anyhow::{Context, Result};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

pub(super) const PACKAGE: &str = "name = \"kata-practice\"";

const BUILD_SCRIPT: &str = ".targets/build.rs";
/// Cargo wants one target, even before the first attempt.
const EMPTY_TARGET: &str = ".targets/main.rs";
/// A package of its own, so that saving an attempt does not relink it. Windows
/// cannot replace it while `--watch` runs in another terminal.
const FORWARDER: &str = ".forwarder";
const FORWARDER_MANIFEST: &str =
    "[package]\nname = \"kata-forwarder\"\nedition = \"2024\"\npublish = false\n";
/// The whole of each attempt's target. The build script writes what it includes.
const TARGET: &str = "#![allow(dead_code, unused_imports)]\ninclude!(concat!(env!(\"OUT_DIR\"), \"/\", env!(\"CARGO_CRATE_NAME\"), \".rs\"));\n";

/// Each file's name and text. `manifest` is the present one, whose other
/// contents are kept, and `attempts` are the rungs that have one in Rust.
pub(super) fn files(manifest: Option<&str>, attempts: &[&str]) -> Result<Vec<(String, String)>> {
    let fresh = format!(
        "[package]\n{PACKAGE}\nedition = \"2024\"\npublish = false\n\n\
         # A project of its own, so that a broken attempt breaks nothing else.\n[workspace]\n"
    );
    let mut manifest: DocumentMut = manifest
        .unwrap_or(&fresh)
        .parse()
        .context("practice/Cargo.toml is not valid TOML")?;
    let package = manifest
        .get_mut("package")
        .and_then(Item::as_table_like_mut);
    package
        .context("practice/Cargo.toml has no [package]")?
        .entry("build")
        .or_insert(value(BUILD_SCRIPT));
    manifest.entry("bin").or_insert_with(|| {
        let settings = [
            ("name", value("practice")),
            ("path", value(EMPTY_TARGET)),
            ("test", value(false)),
        ];
        Item::ArrayOfTables([Table::from_iter(settings)].into_iter().collect())
    });

    let members = manifest
        .entry("workspace")
        .or_insert(Table::new().into())
        .as_table_like_mut()
        .and_then(|workspace| {
            let members = workspace.entry("members").or_insert(value(Array::new()));
            members.as_array_mut()
        })
        .context("practice/Cargo.toml has an odd `workspace`")?;
    if !members
        .iter()
        .any(|member| member.as_str() == Some(FORWARDER))
    {
        members.push(FORWARDER);
    }

    let mut files = vec![
        (
            BUILD_SCRIPT.into(),
            [
                include_str!("build_script.rs"),
                include_str!("../../languages/rust/pasted.rs"),
            ]
            .join("\n"),
        ),
        (EMPTY_TARGET.into(), "fn main() {}\n".into()),
        (format!("{FORWARDER}/Cargo.toml"), FORWARDER_MANIFEST.into()),
        (
            format!("{FORWARDER}/src/main.rs"),
            include_str!("forwarder.rs").into(),
        ),
    ];
    for &name in attempts {
        let examples = manifest
            .entry("example")
            .or_insert(ArrayOfTables::new().into());
        let examples = examples
            .as_array_of_tables_mut()
            .context("practice/Cargo.toml has an odd `example`")?;
        let is_named = |example: &Table| example.get("name").and_then(Item::as_str) == Some(name);
        if !examples.iter().any(is_named) {
            // An example that is a library needs no `main`, and builds on its own.
            examples.push(
                [
                    ("name", value(name)),
                    ("crate-type", value(Array::from_iter(["lib"]))),
                ]
                .into_iter()
                .collect(),
            );
        }
        let path = format!(".targets/{name}.rs");
        for example in examples.iter_mut().filter(|example| is_named(example)) {
            example["path"] = value(&path);
            example["test"] = value(true);
        }
        files.push((path, TARGET.into()));
    }
    files.push(("Cargo.toml".into(), manifest.to_string()));
    Ok(files)
}

/// Cargo's settings, with an alias that works from any folder below `practice/`.
/// An alias cannot name the clone itself: it has no relative paths, and no spaces.
pub(super) fn with_alias(settings: &str) -> Result<String> {
    let mut settings: DocumentMut = settings
        .parse()
        .context("practice/.cargo/config.toml is not valid TOML")?;
    let aliases = settings
        .entry("alias")
        .or_insert(Table::new().into())
        .as_table_like_mut();
    aliases
        .context("practice/.cargo/config.toml has an odd `alias`")?
        .insert("kata", value("run --quiet --package kata-forwarder --"));
    Ok(settings.to_string())
}
