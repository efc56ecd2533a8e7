//! `kata diff`: two answers' code, side by side.

use std::path::Path;

use anyhow::{Result, bail};

use super::args::DiffArgs;
use super::values::Code::{File, Reference};
use super::{hint, start};
use crate::catalogue::Rung;
use crate::coach::answer::AnswerFile;
use crate::coach::diff::{Row, line_up};
use crate::languages::Source;
use crate::terminal::{self, bold, green_or_red};
use crate::text::plain;

const GUTTER: usize = 3;

pub(super) fn diff(args: &DiffArgs) -> Result<()> {
    let overrides = args.overrides.overrides();
    let named = overrides.language;
    let file = |path: &Path| Source::read_as(path, &overrides);
    let beside_the_reference = |rung: &'static Rung, source: Source| -> Result<_> {
        let code = named.unwrap_or(source.language).reference(rung.name)?;
        hint::look_at(&[rung], source.language);
        let name = format!("the {} reference", rung.name);
        Ok([(source.name, source.text), (name, code.into())])
    };
    let [left, right] = match (&args.one, &args.other) {
        (&Reference(one), &Some(Reference(other))) => {
            let language = start::chosen(named, &[one, other])?;
            let codes = [
                language.reference(one.name)?,
                language.reference(other.name)?,
            ];
            hint::look_at(&[one, other], language);
            [(one.name, codes[0]), (other.name, codes[1])]
                .map(|(name, code)| (name.into(), code.into()))
        }
        (File(one), Some(File(other))) => [file(one)?, file(other)?].map(|it| (it.name, it.text)),
        (Reference(rung), Some(File(path))) | (File(path), Some(Reference(rung))) => {
            beside_the_reference(rung, file(path)?)?
        }
        (Reference(rung), None) => {
            let answer = AnswerFile::find(named, Some(rung), None)?;
            beside_the_reference(rung, file(&answer.path)?)?
        }
        (File(_), None) => bail!("name a rung or a second file, to show beside that one"),
    };
    let [left_code, right_code] =
        [&left.1, &right.1].map(|code| plain(&code.replace('\t', "    ")));
    let runs = line_up(&left_code, &right_code);
    let names = [&*left.0, &*right.0];
    if runs.iter().flatten().all(|row| row.is_same) {
        return terminal::print_prose(format!(
            "The code of {} and {} is the same.",
            left.0, right.0
        ));
    }
    let column = terminal::width().saturating_sub(GUTTER) / 2;
    let lines = || {
        runs.iter()
            .flatten()
            .flat_map(|row| [row.left, row.right])
            .flatten()
    };
    // A long line or two can be folded, but code that is all folded is unreadable.
    let fits = lines().filter(|line| line.chars().count() > column).count() * 8 <= lines().count()
        && column >= 38;
    let longest = lines()
        .chain(names)
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    let page = if fits {
        two_columns(names, &runs, column.min(longest))
    } else {
        one_column(names, &runs)
    };
    terminal::print_line(page.join("\n"))
}

fn two_columns(names: [&str; 2], runs: &[Vec<Row<'_>>], column: usize) -> Vec<String> {
    let pieces = |line: Option<&str>| -> Vec<String> {
        let mut rest: Vec<char> = line.unwrap_or("").chars().collect();
        let spaces = rest.iter().take_while(|&&c| c == ' ').count();
        let indent = spaces.min(column / 4) + 4;
        let mut pieces = Vec::new();
        while rest.len() > column {
            let cut = rest[..=column]
                .iter()
                .rposition(|&c| c == ' ')
                .filter(|&cut| cut > column / 2)
                .unwrap_or(column);
            pieces.push(rest.splice(..cut, vec![' '; indent]).collect());
        }
        pieces.push(rest.into_iter().collect());
        pieces
    };
    let mut page = vec![
        bold(format!("{:column$}   {}", names[0], names[1])),
        format!("{0}   {0}", "-".repeat(column)),
    ];
    for row in runs.iter().flatten() {
        let (left, right) = (pieces(row.left), pieces(row.right));
        let mark = match (row.left, row.right) {
            _ if row.is_same => ' ',
            (_, None) => '<',
            (None, _) => '>',
            _ => '|',
        };
        for index in 0..left.len().max(right.len()) {
            let [left, right] =
                [&left, &right].map(|pieces| pieces.get(index).map_or("", String::as_str));
            let left = format!("{left:column$}");
            page.push(match row.is_same {
                true => format!("{left}   {right}").trim_end().into(),
                false if right.is_empty() => format!("{} {mark}", green_or_red(false, left)),
                false => format!(
                    "{} {mark} {}",
                    green_or_red(false, left),
                    green_or_red(true, right)
                ),
            });
        }
    }
    page
}

fn one_column(names: [&str; 2], runs: &[Vec<Row<'_>>]) -> Vec<String> {
    let marked = |mark: char, line: &str| format!("{mark} {line}").trim_end().to_owned();
    let mut page = vec![bold(format!(
        "Lines with - are from {}, and lines with + from {}.",
        names[0], names[1]
    ))];
    for run in runs {
        let left = run.iter().filter_map(|row| row.left);
        let right = run.iter().filter_map(|row| row.right);
        if run.iter().all(|row| row.is_same) {
            page.extend(right.map(|line| marked(' ', line)));
        } else {
            page.extend(left.map(|line| green_or_red(false, marked('-', line))));
            page.extend(right.map(|line| green_or_red(true, marked('+', line))));
        }
    }
    page
}
