//! Finds the folders that have a `kata.toml`, and lists them for
//! `src/catalogue.rs`.
//!
//! Cargo watches a folder with everything below it. So this never watches a
//! rung's whole folder, where a learner may be editing `src/lib.rs`.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

const REFERENCE: &str = "src/reference.rs";

fn main() -> Result<(), Box<dyn Error>> {
    // A new rung is a new member of the workspace.
    watch("../../Cargo.toml");
    let mut folders = String::new();
    for parent in ["..", "../beyond"] {
        for name in names_in(parent)? {
            let folder = format!("{parent}/{name}");
            let Ok(manifest) = fs::read_to_string(format!("{folder}/kata.toml")) else {
                continue;
            };
            writeln!(folders, "({name:?}, &[")?;
            for (key, file) in files_of(&folder, &manifest)? {
                let path = format!("/{folder}/{file}");
                let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
                writeln!(folders, "({key:?}, {text}),")?;
            }
            writeln!(folders, "]),")?;
        }
    }
    let out = env::var_os("OUT_DIR").ok_or("Cargo has not set OUT_DIR")?;
    fs::write(Path::new(&out).join("folders.rs"), format!("&[{folders}]"))?;
    Ok(())
}

/// The files to embed: the name that `kata` asks for, and the real one.
fn files_of(folder: &str, manifest: &str) -> io::Result<Vec<(String, String)>> {
    watch(&format!("{folder}/kata.toml"));
    let solution = solution_in(manifest).unwrap_or(REFERENCE);
    let mut files = vec![(REFERENCE.into(), solution.into())];
    for file in ["kata.toml", "pitch.toml", "objections.toml", "README.md"] {
        if Path::new(folder).join(file).is_file() {
            files.push((file.into(), file.into()));
        }
    }
    let languages = format!("{folder}/languages");
    if Path::new(&languages).is_dir() {
        watch(&languages);
        for name in names_in(&languages)? {
            // Compilers and editors leave files here that are not text.
            if fs::read_to_string(format!("{languages}/{name}")).is_ok() {
                let file = format!("languages/{name}");
                files.push((file.clone(), file));
            }
        }
    }
    Ok(files)
}

/// The path in a line such as `solution = "src/adder.rs"`. A TOML library here
/// would lengthen the first build.
fn solution_in(manifest: &str) -> Option<&str> {
    let mut lines = manifest.lines().filter_map(|line| line.split_once('='));
    let (_, value) = lines.find(|(name, _)| name.trim() == "solution")?;
    value.split(['"', '\'']).nth(1)
}

fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn watch(path: &str) {
    println!("cargo::rerun-if-changed={path}");
}
