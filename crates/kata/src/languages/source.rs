//! An answer, taken from a file as people keep it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fixtures::draw::listed;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{LANGUAGES, Language, RUST, code};
use crate::files::shown;

const LONGEST_SOURCE: u64 = 1 << 20;
const MARKDOWN: [&str; 2] = ["md", "markdown"];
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
    /// The function that `--entry` names.
    pub(super) entry: Option<String>,
    /// The file's absolute path. Types and helpers may be in files beside it.
    pub(super) path: Option<PathBuf>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (shown(path), Vec::new());
        File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_SOURCE,
            "{name} is past the limit of 1 MiB for an answer"
        );
        let extension = path
            .extension()
            .map_or("rs".into(), |end| end.to_string_lossy().to_lowercase());
        let language = called(&extension);
        if language.is_none() && !MARKDOWN.contains(&&*extension) {
            let known = LANGUAGES
                .iter()
                .flat_map(|language| language.extensions)
                .chain(&MARKDOWN[..1]);
            let known = listed(known.map(|extension| format!(".{extension}")), "or");
            bail!("{name} is in no language that can be judged; its name should end in {known}");
        }
        let text = formats::tidy(&formats::decode(&bytes).with_context(|| name.clone())?);
        // In the other languages, an old encoding can spoil only comments and strings.
        if language == Some(RUST)
            && str::from_utf8(&bytes).is_err()
            && let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER)
        {
            let line = before.split('\n').count();
            bail!("{name}, line {line}: this is not UTF-8; save it as UTF-8");
        }
        let source = match language {
            Some(language) => Self::new(name, &text, language),
            None => Self::in_markdown(name, &text)?,
        };
        Ok(Self {
            path: std::path::absolute(path).ok(),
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
        let text = PLUGIN_MARKS
            .iter()
            .find_map(between)
            .unwrap_or_else(|| text.into());
        Self {
            name,
            text,
            language,
            remark: None,
            entry: None,
            path: None,
        }
    }

    /// The last fenced block that has an answer in it, or else simply the last.
    fn in_markdown(name: String, text: &str) -> Result<Self> {
        let (mut blocks, mut open) = (Vec::new(), None);
        for (event, range) in Parser::new(text).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) => {
                    let label = label.split([' ', ',', '[', '{']).next().unwrap_or_default();
                    open = called(&label.to_lowercase());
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
        let is_entry = |word| {
            ["gameOfLife", "step", "advance"]
                .iter()
                .any(|entry| code::is_same_name(word, entry))
        };
        let answers: Vec<_> = blocks
            .iter()
            .filter(|&&(_, start, end)| {
                code::words(&text[start..end]).any(|(_, word)| is_entry(word))
            })
            .collect();
        let Some(&(language, start, end)) = answers.last().copied().or(blocks.last()) else {
            let names = listed(LANGUAGES.map(|language| language.name), "or");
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

    /// The code without its comments and literals, as far as braces languages go.
    pub(crate) fn bare_code(&self) -> String {
        code::masked(&self.text)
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
    /// The last text, or why it could not be read.
    last: Result<Source, String>,
}

impl Watcher {
    pub(crate) fn since(path: &Path, last: Source) -> Self {
        Self {
            path: path.into(),
            last: Ok(last),
        }
    }

    /// If there has been a save: the new text, or why it cannot be read.
    pub(crate) fn saved(&mut self) -> Option<Result<Source, String>> {
        let read = || Source::read(&self.path).map_err(|error| format!("{error:#}"));
        let now = Some(read()).filter(|now| *now != self.last)?;
        // In the middle of a save, the file may be missing, empty or partial.
        let looks_whole = now.as_ref().is_ok_and(|source| !source.text.is_empty());
        thread::sleep(Duration::from_millis(if looks_whole { 10 } else { 300 }));
        self.last = Some(read()).filter(|settled| *settled == now)?;
        Some(now)
    }
}
