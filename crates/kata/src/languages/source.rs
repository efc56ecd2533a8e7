//! An answer, taken from a file as people keep it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fixtures::draw::listed;
use judge::Contract;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::calling::Role;
use super::{LANGUAGES, Language, RUST, code};
use crate::files::shown;

const LONGEST_SOURCE: u64 = 1 << 20;
/// What editors' plugins write before and after the part that they submit.
const PLUGIN_MARKS: [[&str; 2]; 3] = [
    ["@lc code=start", "@lc code=end"],
    ["@lc code=begin", "@lc code=end"],
    ["leetcode submit region begin", "leetcode submit region end"],
];

#[derive(Clone, PartialEq)]
pub(crate) struct Source {
    /// The name that messages should give it.
    pub(crate) name: String,
    /// The answer alone, with each line at its own number.
    pub(crate) text: String,
    pub(crate) language: &'static Language,
    pub(super) remark: Option<String>,
    /// The file's absolute path. Types and helpers may be in files beside it.
    pub(crate) path: Option<PathBuf>,
    /// Whether it is only the part that an editor's plugin had marked.
    pub(super) is_a_part: bool,
    pub(super) overrides: Overrides,
}

/// What the learner and the record say about a file, where the file cannot.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Overrides {
    pub(crate) language: Option<&'static Language>,
    /// The name of the function to judge.
    pub(crate) entry: Option<String>,
    /// Whether it answers a question about a set of live cells.
    pub(crate) steps_a_set: bool,
    /// Whether that question stated the order of the two sizes.
    pub(crate) states_the_order: bool,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::read_as(path, &Overrides::default())
    }

    pub(crate) fn read_as(path: &Path, overrides: &Overrides) -> Result<Self> {
        let name = shown(path);
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_SOURCE,
            "{name} is past the limit of 1 MiB for an answer"
        );
        let text = formats::tidy(&formats::decode(&bytes).with_context(|| name.clone())?);
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let source = match (&*extension, overrides.language.or(called(&extension))) {
            ("md" | "markdown", _) => Self::in_markdown(name, &text, overrides)?,
            (_, Some(language)) => Self::new(name, &text, language),
            ("" | "txt", None) => match written_in(&text) {
                Some(language) => Self::new(name, &text, language),
                None => bail!("cannot tell what language {name} is in; say which with --lang"),
            },
            (_, None) => {
                let known = LANGUAGES.iter().flat_map(|language| language.extensions);
                let known = listed(known.chain(&["md"]).map(|end| format!(".{end}")), "or");
                bail!(
                    "{name} is in no language that can be judged; its name should end in {known}, or else give --lang"
                );
            }
        };
        // In the other languages, an old encoding can spoil only comments and strings.
        if source.language == RUST
            && str::from_utf8(&bytes).is_err()
            && let Some((before, _)) = source.text.split_once(char::REPLACEMENT_CHARACTER)
        {
            let line = before.split('\n').count();
            bail!(
                "{}, line {line}: this is not UTF-8; save it as UTF-8",
                source.name
            );
        }
        Ok(Self {
            path: std::path::absolute(path).ok(),
            overrides: overrides.clone(),
            ..source
        })
    }

    pub(crate) fn new(name: String, text: &str, language: &'static Language) -> Self {
        let between = |[begin, end]: &[&str; 2]| {
            let start = text.rfind(begin)?;
            let start = start + text[start..].find('\n')?;
            let end = start + text[start..].find(end)?;
            Some(only(text, start, text[..end].rfind('\n')?))
        };
        let part = PLUGIN_MARKS.iter().find_map(between);
        Self {
            name,
            is_a_part: part.is_some(),
            text: part.unwrap_or_else(|| text.into()),
            language,
            remark: None,
            path: None,
            overrides: Overrides::default(),
        }
    }

    /// The last fenced block that has an answer in it, or else simply the last.
    fn in_markdown(name: String, text: &str, overrides: &Overrides) -> Result<Self> {
        let only_in = overrides.language;
        let mut blocks = Vec::new();
        let mut open = None;
        for (event, range) in Parser::new(text).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                    let label = label.split([' ', ',', '[', '{']).next().unwrap_or_default();
                    open = if label.is_empty() {
                        only_in
                    } else {
                        called(&label.to_lowercase())
                    };
                    open = open.filter(|&language| only_in.is_none_or(|only| only == language));
                    blocks.extend(open.map(|language| (language, usize::MAX, 0)));
                }
                Event::Text(_) if open.is_some() => {
                    if let Some((_, start, end)) = blocks.last_mut() {
                        (*start, *end) = ((*start).min(range.start), range.end);
                    }
                }
                _ => open = None,
            }
        }
        blocks.retain(|(_, start, end)| start < end);
        let has_an_answer = |&&(language, start, end): &&(&Language, usize, usize)| {
            let code = (language.masked)(&text[start..end]);
            match overrides.steps_a_set {
                true => code::words(&code).any(|(_, name)| {
                    Role::of(name) == Role::Step && code::definitions(&code, name).next().is_some()
                }),
                false => names_an_entry_point(&code),
            }
        };
        let answers: Vec<_> = blocks.iter().filter(has_an_answer).collect();
        let Some(&(language, start, end)) = answers.last().copied().or(blocks.last()) else {
            let languages = only_in.map_or(LANGUAGES.to_vec(), |only| vec![only]);
            let names = listed(languages.iter().map(|language| language.name), "or");
            bail!("{name} has no block of code whose fence is labelled {names}");
        };
        let start = text[..start].rfind('\n').unwrap_or(0);
        let remark = (answers.len() > 1).then(|| {
            format!(
                "The file has {} answers, and the last was judged.",
                answers.len()
            )
        });
        Ok(Self {
            remark,
            ..Self::new(name, &only(text, start, end), language)
        })
    }

    /// The same, judged by `entry` if it has such a function.
    pub(crate) fn preferring(mut self, entry: &str) -> Self {
        let name = entry.rsplit(['.', ':']).next().unwrap_or_default();
        if self.defines(name) {
            self.overrides.entry = Some(entry.into());
        }
        self
    }

    /// Whether it has a function of this name.
    pub(super) fn defines(&self, name: &str) -> bool {
        code::definitions(&self.bare_code(), name).next().is_some()
    }

    /// The function that `--entry` names.
    pub(super) fn entry(&self) -> Option<&str> {
        self.overrides.entry.as_deref()
    }

    /// The code without its comments and literals.
    pub(crate) fn bare_code(&self) -> String {
        (self.language.masked)(&self.text)
    }

    /// Whether it calls or exports any of the reference that is beside it.
    pub(crate) fn uses_the_reference(&self) -> bool {
        let code: String = self.bare_code().split_whitespace().collect();
        code.contains("modreference;")
            && (code.contains("reference::") || code.contains("referenceas"))
    }
}

fn names_an_entry_point(text: &str) -> bool {
    let mut functions = Contract::ALL
        .iter()
        .map(|contract| contract.signature().function);
    functions.any(|function| code::words(text).any(|(_, word)| code::is_same_name(word, function)))
}

/// The one language in which the lines that name an entry point are written.
fn written_in(text: &str) -> Option<&'static Language> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| names_an_entry_point(line))
        .collect();
    let has_a_sign = |language: &&Language| {
        language
            .signs
            .iter()
            .any(|sign| lines.iter().any(|line| line.contains(sign)))
    };
    match LANGUAGES.into_iter().filter(has_a_sign).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The language with this extension, or this label on a Markdown fence.
fn called(word: &str) -> Option<&'static Language> {
    let word = word.trim_end_matches(char::is_numeric);
    LANGUAGES.into_iter().find(|language| {
        language.extensions.contains(&word)
            || language.name == word
            || language.title.eq_ignore_ascii_case(word)
    })
}

/// A part of `text`, after as many empty lines as came before it.
fn only(text: &str, start: usize, end: usize) -> String {
    "\n".repeat(text[..start].matches('\n').count()) + &text[start..end] + "\n"
}

/// Notices saves by comparing a file's text. That works however an editor
/// saves, and on drives that send no file events.
pub(crate) struct Watcher {
    path: PathBuf,
    overrides: Overrides,
    /// The last text, or why it could not be read.
    last: Result<Source, String>,
}

impl Watcher {
    pub(crate) fn since(path: &Path, last: Source) -> Self {
        Self {
            path: path.into(),
            overrides: last.overrides.clone(),
            last: Ok(last),
        }
    }

    /// If there has been a save: the new text, or why it cannot be read.
    pub(crate) fn saved(&mut self) -> Option<Result<Source, String>> {
        let read =
            || Source::read_as(&self.path, &self.overrides).map_err(|error| format!("{error:#}"));
        let now = Some(read()).filter(|now| *now != self.last)?;
        // In the middle of a save, the file may be missing, empty or partial.
        let looks_whole = now.as_ref().is_ok_and(|source| !source.text.is_empty());
        thread::sleep(Duration::from_millis(if looks_whole { 10 } else { 300 }));
        self.last = Some(read()).filter(|settled| *settled == now)?;
        Some(now)
    }
}
