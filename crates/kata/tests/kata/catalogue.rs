//! Every folder with a `kata.toml` is a whole rung.

use std::fs;
use std::path::PathBuf;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::sandbox::*;

/// Each rung's name and folder, and whether it can be practised.
fn folders() -> Vec<(String, PathBuf, bool)> {
    let mut folders = Vec::new();
    for parent in ["crates", "crates/beyond"] {
        for entry in fs::read_dir(workspace().join(parent)).unwrap() {
            let folder = entry.unwrap().path();
            let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
            match fs::read_to_string(folder.join("kata.toml")) {
                Ok(manifest) => folders.push((name, folder, manifest.contains("\ncontract"))),
                Err(_) => assert!(!folder.join("src/reference.rs").exists(), "{name}"),
            }
        }
    }
    assert!(folders.len() >= 13);
    folders
}

#[test]
fn every_folder_is_a_member_with_all_its_files() {
    let members = fs::read_to_string(workspace().join("Cargo.toml")).unwrap();
    let rungs = Sandbox::new().run(&["start", "?"]).exits(2).err;
    for (name, folder, is_practised) in folders() {
        assert!(members.contains(&format!("/{name}\",")), "{name}");
        assert_says(&rungs, &name);
        // Cargo can notice a new language only in a folder that exists.
        for file in ["src/lib.rs", "tests/judge.rs", "languages"] {
            assert!(!is_practised || folder.join(file).exists(), "{name}/{file}");
        }
    }
}

#[rstest]
#[case::rust("rust", "src/reference.rs")]
#[ignore = "needs Python"]
#[case::python("python", "languages/reference.py")]
#[ignore = "needs Java"]
#[case::java("java", "languages/Solution.java")]
#[ignore = "needs C++"]
#[case::cpp("cpp", "languages/reference.cpp")]
fn every_starter_fails_and_every_reference_passes(#[case] language: &str, #[case] file: &str) {
    let sandbox = Sandbox::new();
    let extension = file.rsplit('.').next().unwrap();
    for (name, folder, is_practised) in folders() {
        let started = sandbox.run(&["start", &name, "--lang", language]);
        let reference = fs::read_to_string(folder.join(file));
        let (true, Ok(reference)) = (is_practised, reference) else {
            started.exits(2);
            continue;
        };
        assert_fits_the_page(&started.exits(0).out);
        let verdict = sandbox.json(&["check", &name]);
        assert_eq!(verdict["diagnosis"], "not-started", "{name}");
        let solution = sandbox.out(&["solution", &name, "--lang", language]);
        assert_eq!(solution, reference, "{name}");
        assert_fits_the_page(&solution);
        sandbox.write(&format!("practice/{name}.{extension}"), reference);
        let report = sandbox.out(&["check", &name]);
        assert_says(&report, &format!("PASSED ({name})"));
        assert_says(&report, "1 check, with the solution seen");
        assert!(!report.contains("Remark"), "{report}");
        assert_fits_the_page(&report);
    }
}
