//! Written by kata. `cargo kata` runs this from any folder below `practice/`,
//! and this runs the real one in the clone above.

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/../../Cargo.toml");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--release", "--manifest-path", manifest]);
    // The rest is the clone's own alias, which the one in `practice/` hides.
    cargo.args(["--package", "kata", "--quiet"]);
    cargo.args(["--config", "term.progress.when='always'"]);
    cargo.args(["--config", "term.progress.width=72", "--"]);
    cargo.args(env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut cargo));
    #[cfg(not(unix))]
    return Ok(ExitCode::from(cargo.status()?.code().unwrap_or(2) as u8));
}
