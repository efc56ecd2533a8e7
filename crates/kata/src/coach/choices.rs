//! Which interview the learner has, as `choices.toml` and `interview.txt` tell it.

use std::collections::BTreeMap;

use anyhow::Result;
use chrono::{Local, NaiveDate};
use fixtures::draw::listed;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::catalogue;
use crate::languages::{LANGUAGES, Language};

#[derive(Clone, Default, Deserialize, Serialize)]
pub(crate) struct Choices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    /// The names of the rungs that will not be asked.
    #[serde(default)]
    pub(crate) skip: Vec<String>,
}

impl Choices {
    /// What is known in `text`, in any letter case, and a complaint about each thing that is not.
    pub(super) fn parse(text: &str) -> Result<(Self, Vec<String>)> {
        let text = text.to_lowercase();
        let mut choices: Self = toml_edit::de::from_str(&text)?;
        let keys: BTreeMap<String, IgnoredAny> = toml_edit::de::from_str(&text)?;
        let mut complaints = Vec::new();
        for key in keys
            .keys()
            .filter(|key| !["language", "skip"].contains(&key.as_str()))
        {
            complaints.push(format!("`{key}` is neither `language` nor `skip`"));
        }
        if let Some(name) = choices
            .language
            .take_if(|name| Language::named(name).is_none())
        {
            let names = listed(LANGUAGES.map(|language| language.name), "or");
            complaints.push(format!("`language` must be {names}, and not `{name}`"));
        }
        let is_unknown = |name: &mut String| catalogue::subject(name).is_none();
        for name in choices.skip.extract_if(.., is_unknown) {
            complaints.push(format!("there is no rung `{name}` to skip"));
        }
        Ok((choices, complaints))
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        Language::named(self.language.as_deref()?)
    }
}

/// The day of an interview, as it is given on the command line or in `interview.txt`.
pub(crate) fn interview_day(text: &str) -> Result<NaiveDate, &'static str> {
    let day: NaiveDate = text
        .parse()
        .map_err(|_| "give a real day as year-month-day, such as 2027-01-08")?;
    match (day - Local::now().date_naive()).num_days() {
        ..=730 => Ok(day),
        _ => Err("that is more than two years away"),
    }
}
