//! The `kata` command: a coach and a simulator. `docs/architecture.md` has the map
//! of its rooms, and `cli` is the way in.

mod catalogue;
mod cli;
mod coach;
mod engine;
mod files;
mod languages;
mod rehearsal;
mod terminal;
mod text;

fn main() -> std::process::ExitCode {
    cli::run()
}
