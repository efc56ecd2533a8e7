//! The commands and their flags. The doc comments here are the `--help` text.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use chrono::NaiveDate;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use fixtures::Edges;
use formats::Format;

use super::values::{
    APPROACH, CODE, Code, RUNG, SUBJECT, date, edges, format, function_name, language, minutes,
    skipped,
};
use crate::catalogue::Rung;
use crate::coach::answer::AnswerFile;
use crate::engine::approaches::Approach;
use crate::languages::{Language, Overrides, Source};
use crate::text::kata;

/// Practise the Game of Life interview question (LeetCode 289).
/// With no command: the ladder, your record, and what to do next.
#[derive(Parser)]
#[command(name = "kata", bin_name = kata(), version, verbatim_doc_comment)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Begin a fresh attempt in practice/; the last one is archived
    Start {
        /// The rung to practise, or `large` to choose one
        #[arg(value_parser = SUBJECT, hide_possible_values = true)]
        rung: &'static Rung,
        #[command(flatten)]
        language: LanguageArg,
        /// Give the question alone, with no signature
        #[arg(long)]
        blank: bool,
    },
    /// Judge your attempt, or any file
    Check(CheckArgs),
    /// Show the next hint
    Hint {
        /// [default: the rung that you are working on]
        #[arg(value_parser = RUNG, hide_possible_values = true)]
        rung: Option<&'static Rung>,
    },
    /// Show the reference answer
    Solution {
        /// The rung whose answer to show
        #[arg(value_parser = RUNG, hide_possible_values = true)]
        rung: &'static Rung,
        #[command(flatten)]
        language: LanguageArg,
    },
    /// Show two answers' code side by side
    Diff(DiffArgs),
    /// Run your own code on one board, and look inside it
    Trace(TraceArgs),
    /// Draw one generation, phase by phase
    Explain {
        /// The rung to explain
        #[arg(value_parser = APPROACH, hide_possible_values = true)]
        rung: &'static Approach,
        /// A file, -, a built-in name or a board's text
        #[arg(default_value = "example1", value_hint = ValueHint::FilePath)]
        board: OsString,
    },
    /// Step one board with each rung, side by side
    Compare(CompareArgs),
    /// Step a board, and print or save the result
    Run(RunArgs),
    /// Explain a rung in a minute, and be questioned on it
    Pitch(PitchArgs),
    /// Answer a few minutes of questions
    Quiz {
        /// [default: the whole ladder]
        #[arg(value_parser = SUBJECT, hide_possible_values = true)]
        rung: Option<&'static Rung>,
        /// Meet objections alone, the missed and the unmet first
        #[arg(long)]
        objections: bool,
        /// Ask this seed's questions, whatever your history
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Sit a timed phone screen
    Mock(MockArgs),
    /// Spread the work over the days until your interview
    Plan(PlanArgs),
    /// Print a completion script for your shell
    Completions {
        /// bash, elvish, fish, powershell or zsh
        #[arg(hide_possible_values = true)]
        shell: Shell,
    },
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    pub(crate) answer: AnswerArgs,
    /// Judge again at each save
    #[arg(long)]
    pub(crate) watch: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct AnswerArgs {
    /// [default: the rung that you are working on]
    #[arg(value_parser = RUNG, hide_possible_values = true)]
    rung: Option<&'static Rung>,
    /// A file to use in place of your attempt
    file: Option<PathBuf>,
    #[command(flatten)]
    overrides: OverrideArgs,
}

impl AnswerArgs {
    pub(crate) fn read(&self) -> Result<(AnswerFile, Source)> {
        self.rung.map(Rung::practised).transpose()?;
        let answer = AnswerFile::find(self.overrides.lang, self.rung, self.file.as_deref())?;
        let source = answer.read(self.overrides.overrides())?;
        Ok((answer, source))
    }
}

#[derive(Args)]
pub(crate) struct LanguageArg {
    /// rust, python, java or cpp [default: the last]
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), hide_possible_values = true)]
    pub(crate) lang: Option<&'static Language>,
}

#[derive(Args)]
pub(crate) struct OverrideArgs {
    /// rust, python, java or cpp [default: the file's]
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), hide_possible_values = true)]
    lang: Option<&'static Language>,
    /// The function to call, if several could be meant
    #[arg(long, value_name = "NAME", value_parser = function_name)]
    entry: Option<String>,
}

impl OverrideArgs {
    pub(crate) fn overrides(&self) -> Overrides {
        Overrides {
            language: self.lang,
            entry: self.entry.clone(),
            ..Overrides::default()
        }
    }
}

#[derive(Args)]
pub(crate) struct DiffArgs {
    /// A rung, for its reference, or a file
    #[arg(value_name = "RUNG|FILE", value_parser = CODE, hide_possible_values = true)]
    pub(crate) one: Code,
    /// [default: your attempt at that rung]
    #[arg(value_name = "RUNG|FILE", value_parser = CODE, hide_possible_values = true)]
    pub(crate) other: Option<Code>,
    #[command(flatten)]
    pub(crate) overrides: OverrideArgs,
}

#[derive(Args)]
pub(crate) struct TraceArgs {
    #[command(flatten)]
    pub(crate) answer: AnswerArgs,
    /// A file, name or text [default: the one that you fail]
    #[arg(long, value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<OsString>,
    /// How many generations, up to 100 [default: 1]
    #[arg(short = 'n', value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100))]
    pub(crate) generations: Option<u64>,
}

#[derive(Args)]
pub(crate) struct MockArgs {
    /// The time allowed
    #[arg(long, default_value = "45", value_parser = minutes)]
    pub(crate) minutes: Duration,
    /// Sit this seed's interview, whatever your history
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) language: LanguageArg,
    /// Three fixed stages, with every save judged
    #[arg(long)]
    pub(crate) coached: bool,
    /// Code these rungs, in this order
    #[arg(long, value_name = "RUNG,...", value_delimiter = ',', value_parser = RUNG, hide_possible_values = true)]
    pub(crate) stages: Vec<&'static Rung>,
    /// Draw a follow-up from the twists too
    #[arg(long, conflicts_with_all = ["stages", "coached"])]
    pub(crate) twists: bool,
}

#[derive(Args)]
pub(crate) struct PlanArgs {
    /// The day of the interview, such as 2027-01-08
    #[arg(value_parser = date)]
    pub(crate) date: Option<NaiveDate>,
    /// The interview's: rust, python, java or cpp
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), hide_possible_values = true)]
    pub(crate) lang: Option<&'static Language>,
    /// Leave these rungs out, or `none`
    #[arg(long, value_name = "RUNG,...", value_delimiter = ',', value_parser = skipped)]
    pub(crate) skip: Option<Vec<MaybeRung>>,
}

/// Under this name, clap leaves the `Option` to the parser.
type MaybeRung = Option<&'static Rung>;

#[derive(Args)]
pub(crate) struct PitchArgs {
    /// A rung, or `large` [default: the one that needs it most]
    #[arg(value_parser = SUBJECT, hide_possible_values = true)]
    pub(crate) rung: Option<&'static Rung>,
    /// Only listen to this file, or -, and record nothing
    pub(crate) file: Option<PathBuf>,
    /// Print what was heard as one JSON object
    #[arg(long, requires = "file")]
    pub(crate) json: bool,
    /// Ask this seed's questions, whatever your history
    #[arg(long, conflicts_with = "file")]
    pub(crate) seed: Option<u64>,
}

#[derive(Args)]
pub(crate) struct CompareArgs {
    /// A file, -, a built-in name or a board's text [default: a demo]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<OsString>,
    /// How many generations [default: 1]
    #[arg(short = 'n', value_name = "N")]
    pub(crate) generations: Option<u64>,
    #[command(flatten)]
    pub(crate) language: LanguageArg,
    /// Add the rungs beyond the ladder
    #[arg(long)]
    pub(crate) all: bool,
    /// The function to run in each of your answers that has it
    #[arg(long, value_name = "NAME", value_parser = function_name)]
    pub(crate) entry: Option<String>,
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
    #[arg(long, value_parser = APPROACH, hide_possible_values = true)]
    pub(crate) rung: Option<&'static Approach>,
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

pub(crate) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kata", &mut script);
    String::from_utf8_lossy(&script).into()
}
