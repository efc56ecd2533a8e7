//! The commands and their flags. The doc comments here are the `--help` text.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use fixtures::Edges;
use formats::Format;

use crate::console;
use crate::ladder::{self, LADDER, RUNGS, Rung};

/// Practise the Game of Life interview question (LeetCode 289).
/// With no command: the ladder, your record, and what to do next.
#[derive(Parser)]
#[command(name = "kata", version, verbatim_doc_comment)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Begin a fresh attempt in practice/; the last one is archived
    Start {
        /// The rung to practise
        #[arg(value_parser = RungName, hide_possible_values = true)]
        rung: &'static Rung,
    },
    /// Judge your attempt, or any file
    Check(CheckArgs),
    /// Show the next hint
    Hint {
        /// [default: the rung that you are working on]
        #[arg(value_parser = RungName, hide_possible_values = true)]
        rung: Option<&'static Rung>,
    },
    /// Show the reference answer
    Solution {
        /// The rung whose answer to show
        #[arg(value_parser = RungName, hide_possible_values = true)]
        rung: &'static Rung,
    },
    /// Draw one generation, phase by phase
    Explain {
        /// The rung to explain
        #[arg(value_parser = RungName, hide_possible_values = true)]
        rung: &'static Rung,
        /// A file, -, a built-in name or a board's text
        #[arg(default_value = "example1", value_hint = ValueHint::FilePath)]
        board: OsString,
    },
    /// Step one board with every rung, side by side
    Compare(CompareArgs),
    /// Step a board, and print or save the result
    Run(RunArgs),
    /// Rehearse the talking, for a few minutes
    Quiz {
        /// [default: the whole ladder]
        #[arg(value_parser = RungName, hide_possible_values = true)]
        rung: Option<&'static Rung>,
        /// Ask this seed's questions, whatever your history
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Sit a timed phone screen
    Mock {
        /// The time allowed
        #[arg(long, default_value = "45", value_parser = minutes)]
        minutes: Duration,
    },
    /// Print a completion script for your shell
    Completions {
        /// bash, elvish, fish, powershell or zsh
        #[arg(hide_possible_values = true)]
        shell: Shell,
    },
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// [default: the rung that you are working on]
    #[arg(value_parser = RungName, hide_possible_values = true)]
    pub(crate) rung: Option<&'static Rung>,
    /// A Rust file to judge in place of your attempt
    pub(crate) file: Option<PathBuf>,
    /// Judge again at each save
    #[arg(long)]
    pub(crate) watch: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct CompareArgs {
    /// A file, -, a built-in name or a board's text [default: a demo]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<OsString>,
    /// How many generations [default: 1]
    #[arg(short = 'n', value_name = "N")]
    pub(crate) generations: Option<u64>,
    /// Print the table as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Measure time and memory as size and density grow
    #[arg(long, conflicts_with_all = ["board", "generations", "json"])]
    pub(crate) growth: bool,
    /// Also draw the growth as a chart
    #[arg(long, value_name = "FILE", requires = "growth", conflicts_with_all = ["board", "generations", "json"])]
    pub(crate) svg: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct RunArgs {
    /// A file, - for standard input, a built-in name or a board's text
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) board: OsString,
    /// How many generations [default: 1]
    #[arg(short = 'n', value_name = "N")]
    pub(crate) generations: Option<u64>,
    /// [default: one that suits the board and N]
    #[arg(long, value_parser = RungName, hide_possible_values = true)]
    pub(crate) rung: Option<&'static Rung>,
    /// dead, wrap or infinite [default: the input's]
    #[arg(long, value_parser = edges(), hide_possible_values = true)]
    pub(crate) edges: Option<Edges>,
    /// The input's format [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = format(&Format::ALL), hide_possible_values = true)]
    pub(crate) from: Option<Format>,
    /// leetcode, grid, cells, rle or life106
    #[arg(long, value_name = "FORMAT", value_parser = format(&Format::WRITABLE), hide_possible_values = true)]
    pub(crate) to: Option<Format>,
    /// Save the result here; it may be the input
    #[arg(short = 'o', value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Stop when the board repeats [default N: 10000]
    #[arg(long)]
    pub(crate) until_repeat: bool,
    /// Play in the terminal [default N: no end]
    #[arg(long, conflicts_with_all = ["until_repeat", "json"])]
    pub(crate) animate: bool,
    /// For parallel and packed [default: every core]
    #[arg(long, value_name = "N")]
    pub(crate) threads: Option<usize>,
    /// Print the outcome as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

/// The parser, calling itself whatever the user typed.
pub(crate) fn command() -> clap::Command {
    Cli::command().bin_name(console::kata())
}

pub(crate) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kata", &mut script);
    String::from_utf8_lossy(&script).into()
}

/// A parser for one of `choices`, which go by `name`.
fn one_of<T>(choices: Vec<T>, name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let names = PossibleValuesParser::new(choices.iter().copied().map(name));
    names.try_map(move |given| {
        let choice = choices
            .iter()
            .copied()
            .find(|&choice| name(choice) == given);
        choice.ok_or("not a possible value")
    })
}

/// A rung's name. Clap's own list of choices would not fit the page.
#[derive(Clone)]
struct RungName;

impl TypedValueParser for RungName {
    type Value = &'static Rung;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        given: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let given = console::plain(&given.to_string_lossy());
        ladder::find(&given).ok_or_else(|| {
            let names = |rungs: &[Rung]| {
                rungs
                    .iter()
                    .map(|rung| rung.name)
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            let mut message = format!(
                "there is no rung `{given}`\nThe ladder: {}\nBeyond it: {}\n",
                names(&RUNGS[..LADDER]),
                names(&RUNGS[LADDER..])
            );
            if given.ends_with(".rs") {
                message += &format!(
                    "To judge a file, name its rung first: {} check sentinel FILE\n",
                    console::kata()
                );
            }
            clap::Error::raw(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(RUNGS.iter().map(|rung| rung.name.into())))
    }
}

fn edges() -> impl TypedValueParser<Value = Edges> {
    one_of(vec![Edges::Dead, Edges::Wrap, Edges::Infinite], Edges::name)
}

fn format(choices: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    one_of(choices.to_vec(), Format::name)
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(minutes) if minutes > 0.0 && minutes <= 1440.0 => {
            Ok(Duration::from_secs_f64(minutes * 60.0))
        }
        _ => Err("give a number above 0, up to 1440"),
    }
}
