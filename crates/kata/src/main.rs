//! The `kata` command: a coach and a simulator, in five rooms.
//!
//! | Room | Job |
//! |---|---|
//! | `cli` | the arguments, and one file for each command, which asks below for data and shows it |
//! | `terminal` | printing, colour, keys, progress and signals |
//! | `coach` | the lessons, practice folder, history, plan, quiz and interview |
//! | `languages` | one folder for each: its starter, its build, its harness and its errors |
//! | `engine` | stepping, choosing, measuring and explaining a board |
//!
//! ```text
//! cli ──> terminal, coach, languages, engine
//! coach ──> languages ──> judge
//! engine ──> the references, formats
//! ```
//!
//! Any room may use `catalogue`, `references`, `files` and `text`, which use no room.

mod catalogue;
mod cli;
mod coach;
mod engine;
mod files;
mod languages;
mod references;
mod terminal;
mod text;

fn main() -> std::process::ExitCode {
    cli::run()
}
