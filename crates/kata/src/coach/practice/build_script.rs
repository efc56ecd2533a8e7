//! Written by kata. It lets Cargo build each attempt as it was pasted, even
//! with an `impl Solution` whose type only LeetCode declares.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    println!("cargo::rerun-if-changed=.targets");
    for target in fs::read_dir(".targets")? {
        let name = target?.file_name();
        if name == "build.rs" || name == "main.rs" {
            continue;
        }
        let attempt = env::current_dir()?.join(&name);
        println!("cargo::rerun-if-changed={}", attempt.display());
        let text = fs::read_to_string(&attempt).unwrap_or_default();
        let alone = standing_alone(&text);
        let code = if text.is_empty() {
            String::new()
        } else if alone == text && !text.contains("Solution") && !text.contains("crate::") {
            format!("#[path = {attempt:?}] mod attempt;")
        } else if alone == text && !text.contains("//!") && !text.contains("#![") {
            format!("include!({attempt:?});{SPARE_SOLUTION}")
        } else {
            // An included file may not have these, so build a copy without them.
            alone.replace("//!", "// ").replace("#![", "// ") + SPARE_SOLUTION
        };
        fs::write(Path::new(&out).join(name), code)?;
    }
    Ok(())
}
