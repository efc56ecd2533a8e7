//! The answers that are compared. All are in one language, and all are built
//! and run in the same way, so that only their code differs.

use anyhow::{Result, anyhow, bail, ensure};
use judge::{Diagnosis, Growth, Program};

use super::approaches::Approach;
use super::{for_each, measure};
use crate::catalogue::{self, Rung};
use crate::languages::{self, Built, Executable, Language, Purpose, RUST, Source};

/// How much of the judge an answer must get through, to be compared.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Test {
    /// A few small boards, for an answer that has passed before.
    Glance,
    /// This alone shows its order of memory.
    Whole,
}

/// A reference, or one of the learner's answers.
pub(crate) struct Entrant {
    pub(crate) rung: &'static Approach,
    /// The name of the learner's file. None for a reference.
    pub(crate) file: Option<String>,
    /// Of its extra memory: a reference's as stated, and the learner's as measured.
    pub(crate) order: Option<&'static str>,
    /// None for a reference that runs inside `kata`. An error is why it is left out.
    built: Result<Option<Executable>>,
}

impl Entrant {
    pub(crate) fn name(&self) -> String {
        let whose = if self.is_yours() { "your " } else { "" };
        format!("{whose}{}", self.rung.name)
    }

    pub(crate) fn is_yours(&self) -> bool {
        self.file.is_some()
    }

    /// None if it runs inside `kata`. An error is why it is left out.
    pub(crate) fn program(&self) -> Result<Option<&Program>> {
        match &self.built {
            Ok(built) => Ok(built.as_ref().map(|built| &built.program)),
            Err(why) => bail!("{why:#}"),
        }
    }

    /// A reference that runs inside `kata`.
    pub(super) fn built_in(rung: &'static Approach) -> Self {
        Self {
            rung,
            file: None,
            order: Some(rung.complexity[1]),
            built: Ok(None),
        }
    }

    fn reference(rung: &'static Approach, language: &'static Language) -> Self {
        let built = match (practised(rung), language.reference(rung.name)) {
            (_, Err(_)) => Err(anyhow!("there is a reference only in Rust")),
            (None, _) => Ok(None),
            (Some(practised), Ok(text)) => {
                build(practised, &Source::new(rung.name.into(), text, language)).map(Some)
            }
        };
        Self {
            built,
            ..Self::built_in(rung)
        }
    }

    fn yours(
        rung: &'static Approach,
        practised: &Rung,
        source: Result<Source>,
        test: Test,
    ) -> Self {
        let (mut file, mut order) = (String::new(), None);
        let built = source.and_then(|source| {
            let (built, contract) = (build(practised, &source)?, practised.practised()?);
            file = source.name;
            if test == Test::Glance && judge::is_right_at_a_glance(contract, &built.program)? {
                return Ok(Some(built));
            }
            let verdict = built.judge(contract)?;
            ensure!(
                verdict.diagnosis() != Some(Diagnosis::NotJudged),
                "it is not plain how to call {file}; try --entry"
            );
            ensure!(
                verdict.passed(),
                "{file} does not pass ({})",
                verdict.headline()
            );
            order = match contract.steps_a_set() {
                true => measure::follows_the_live_cells(rung, &built.program)?.then_some("O(L)"),
                false => verdict.growth().map(Growth::order),
            };
            Ok(Some(built))
        });
        Self {
            rung,
            file: Some(file),
            order,
            built,
        }
    }
}

/// Each of `rungs`, followed by the learner's answer if `answer` finds one.
pub(crate) fn all(
    rungs: &[&'static Approach],
    language: &'static Language,
    answer: impl Fn(&'static Rung) -> Option<(Result<Source>, Test)> + Sync,
) -> Vec<Entrant> {
    let yours = for_each(rungs, |rung| {
        let practised = practised(rung)?;
        let (source, test) = answer(practised)?;
        Some(Entrant::yours(rung, practised, source, test))
    });
    // With nothing of the learner's to match, Rust's references need no compiler.
    let is_alone = language == RUST && yours.iter().flatten().all(|it| it.built.is_err());
    let references = for_each(rungs, |rung| match is_alone {
        true => Entrant::built_in(rung),
        false => Entrant::reference(rung, language),
    });
    let pairs = references.into_iter().zip(yours);
    pairs
        .flat_map(|(reference, yours)| [reference].into_iter().chain(yours))
        .collect()
}

fn practised(rung: &Approach) -> Option<&'static Rung> {
    catalogue::find(rung.name).filter(|rung| rung.contract.is_some())
}

fn build(rung: &Rung, source: &Source) -> Result<Executable> {
    match languages::build(rung.name, rung.practised()?, source, Purpose::Racing)? {
        Built::Executable(executable) => Ok(*executable),
        Built::Rejected(verdict) if verdict.is_a_mistake() => {
            bail!("{} does not compile", source.name)
        }
        Built::Rejected(_) => bail!("it is not plain how to call {}; try --entry", source.name),
    }
}
