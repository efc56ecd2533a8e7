//! The rungs. Each declares itself in the `kata.toml` of its own folder, and
//! `build.rs` embeds that file with the lesson and the references.

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};
use judge::Contract;
use toml_edit::{DocumentMut, Item};

use crate::text::kata;

/// The path and the text of each embedded file of a folder.
type Files = &'static [(&'static str, &'static str)];

static FOLDERS: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));
static RUNGS: LazyLock<Result<Vec<Rung>>> = LazyLock::new(load);

/// A rung, with the fields of its `kata.toml`. One that is only read has no
/// `contract` or `target`, and names the file with its idea as `solution`.
pub(crate) struct Rung {
    /// The folder's name.
    pub(crate) name: &'static str,
    pub(crate) group: Group,
    /// Its place in the order, within its group.
    place: u64,
    /// The follow-up, in a few words.
    pub(crate) asks: String,
    /// As in "in place takes you 19 minutes".
    pub(crate) skill: String,
    pub(crate) contract: Option<Contract>,
    /// The minutes in which a prepared candidate writes it.
    pub(crate) target: u64,
    /// Whether an answer is meant to use shifts and masks.
    pub(crate) wants_bits: bool,
    /// When it is the right answer for a large board, if it ever is.
    pub(crate) when_large: Option<String>,
    /// Whether the plan puts it first.
    pub(crate) asked_most: bool,
    /// Whether a pass of a higher rung does in place of its own.
    pub(crate) vouched_for: bool,
    /// Whether being ready takes a right answer on each of its points.
    pub(crate) must_explain: bool,
    /// What its pitch should say, and should not.
    pub(crate) points: Vec<String>,
    pub(crate) false_claims: Vec<String>,
    files: Files,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    Ladder,
    /// Beyond the ladder, but a mock interview may ask for it.
    Twist,
    Further,
}

/// Fails if a `kata.toml` is faulty, in which case there are no rungs.
pub(crate) fn check() -> Result<()> {
    match &*RUNGS {
        Ok(_) => Ok(()),
        Err(error) => bail!("{error:#}"),
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Rung> + Clone {
    RUNGS.iter().flatten()
}

pub(crate) fn ladder() -> impl Iterator<Item = &'static Rung> + Clone {
    all().filter(|rung| rung.group == Group::Ladder)
}

pub(crate) fn twists() -> impl Iterator<Item = &'static Rung> {
    all().filter(|rung| rung.group == Group::Twist)
}

pub(crate) fn beyond() -> impl Iterator<Item = &'static Rung> {
    all().filter(|rung| rung.group != Group::Ladder)
}

pub(crate) fn find(name: &str) -> Option<&'static Rung> {
    all().find(|rung| rung.name == name)
}

/// The lowest rung that has this contract.
pub(crate) fn first_with(contract: Contract) -> Result<&'static Rung> {
    let rung = all().find(|rung| rung.contract == Some(contract));
    rung.with_context(|| format!("no rung has the contract `{}`", contract.name()))
}

fn load() -> Result<Vec<Rung>> {
    let mut rungs = Vec::new();
    for &(name, files) in FOLDERS {
        rungs.push(Rung::parse(name, files).with_context(|| format!("{name}/kata.toml"))?);
    }
    rungs.sort_by_key(|rung| (rung.group, rung.place));
    Ok(rungs)
}

fn file(files: Files, path: &str) -> Option<&'static str> {
    let (_, text) = files.iter().find(|(name, _)| *name == path)?;
    Some(text)
}

/// A list of texts in a TOML table. It is empty if there is no such key.
pub(crate) fn texts(table: &Item, key: &str) -> Result<Vec<String>> {
    let Some(item) = table.get(key) else {
        return Ok(Vec::new());
    };
    let texts = item.as_array().and_then(|list| {
        list.iter()
            .map(|it| it.as_str().map(String::from))
            .collect()
    });
    texts.with_context(|| format!("`{key}` must be a list of texts in quotes"))
}

/// A `kata.toml`, from which each field is taken as it is read.
struct Manifest(DocumentMut);

impl Manifest {
    fn text(&mut self, key: &str) -> Result<String> {
        let item = self.0.remove(key).unwrap_or_default();
        let text = item.as_str().map(String::from);
        text.with_context(|| format!("`{key}` must be text in quotes"))
    }

    fn optional_text(&mut self, key: &str) -> Result<Option<String>> {
        self.0.contains_key(key).then(|| self.text(key)).transpose()
    }

    fn texts(&mut self, key: &str) -> Result<Vec<String>> {
        let texts = texts(self.0.as_item(), key);
        self.0.remove(key);
        texts
    }

    fn number(&mut self, key: &str) -> Result<u64> {
        let item = self.0.remove(key).unwrap_or_default();
        let number = item.as_integer().and_then(|number| number.try_into().ok());
        number.with_context(|| format!("`{key}` must be a whole number"))
    }

    fn flag(&mut self, key: &str) -> Result<bool> {
        let item = self.0.remove(key).unwrap_or(Item::from(false));
        item.as_bool()
            .with_context(|| format!("`{key}` must be true or false"))
    }
}

impl Rung {
    fn parse(name: &'static str, files: Files) -> Result<Self> {
        let mut manifest = Manifest(file(files, "kata.toml").unwrap_or_default().parse()?);
        let group = match &*manifest.text("group")? {
            "ladder" => Group::Ladder,
            "twist" => Group::Twist,
            "further" => Group::Further,
            other => bail!("`group` must be ladder, twist or further, and not `{other}`"),
        };
        let mut rung = Self {
            name,
            group,
            place: manifest.number("place")?,
            asks: manifest.text("asks")?,
            skill: manifest.text("skill")?,
            contract: None,
            target: 0,
            wants_bits: manifest.flag("wants-bits")?,
            when_large: manifest.optional_text("when-large")?,
            asked_most: manifest.flag("asked-most")?,
            vouched_for: manifest.flag("vouched-for")?,
            must_explain: manifest.flag("must-explain")?,
            points: manifest.texts("points")?,
            false_claims: manifest.texts("false-claims")?,
            files,
        };
        if group != Group::Further || manifest.0.remove("solution").is_none() {
            let contract = manifest.text("contract")?;
            let unknown = || format!("the judge has no contract `{contract}`");
            rung.contract = Some(Contract::named(&contract).with_context(unknown)?);
            rung.target = manifest.number("target")?;
        }
        if let Some((key, _)) = manifest.0.iter().next() {
            bail!("`{key}` is not a field of this rung");
        }
        Ok(rung)
    }

    /// The text of a file in its folder, such as `languages/reference.py`.
    pub(crate) fn file(&self, path: &str) -> Option<&'static str> {
        file(self.files, path)
    }

    /// The contract, or an error that says what to do with this rung instead.
    pub(crate) fn practised(&self) -> Result<Contract> {
        let (name, kata) = (self.name, kata());
        self.contract.ok_or_else(|| {
            anyhow!("{name} is for reading, not practising: try `{kata} explain {name}`")
        })
    }

    /// The next rung up the ladder.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        ladder().skip_while(|&rung| rung != self).nth(1)
    }
}

impl PartialEq for Rung {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(
        "\"ladder\"",
        "\"ladders\"",
        "`group` must be ladder, twist or further"
    )]
    #[case("\"plain\"", "\"plane\"", "the judge has no contract `plane`")]
    #[case("target = 8", "target = -8", "`target` must be a whole number")]
    #[case("asks =", "ask =", "`asks` must be text")]
    #[case("place =", "colour = 1\nplace =", "`colour` is not a field")]
    fn a_faulty_field_is_named(#[case] right: &str, #[case] wrong: &str, #[case] error: &str) {
        let text = find("copy").unwrap().file("kata.toml").unwrap();
        let files = vec![("kata.toml", &*text.replace(right, wrong).leak())];
        let said = Rung::parse("copy", files.leak()).err().unwrap().to_string();
        assert!(said.contains(error), "{said}");
    }
}
