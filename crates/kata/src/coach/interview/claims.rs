//! What the candidate says that their answer costs, against what was measured.

use fixtures::draw::{grouped, time};
use judge::{Contract, Growth, Verdict};

/// A question about the cost of an answer that has passed.
pub(crate) struct Claim {
    /// `time` or `memory`.
    pub(crate) subject: &'static str,
    pub(crate) question: &'static str,
    right: Vec<&'static str>,
    pub(crate) measured: String,
}

impl Claim {
    /// Only what was measured is asked about.
    pub(crate) fn all(contract: Contract, verdict: &Verdict) -> Vec<Self> {
        let is_a_set = contract.steps_a_set();
        let speed = verdict.timings().map(|[(few, quick), (many, slow)]| Self {
            subject: "time",
            question: match is_a_set {
                true => "With L live cells, how much time does your answer take?",
                false => "For m rows and n columns, how much time does your answer take?",
            },
            right: if is_a_set {
                vec!["O(L)", "O(L log L)"]
            } else {
                vec!["O(mn)"]
            },
            measured: format!(
                "it grew as {}: {} cells took {}, and {} took {}",
                if is_a_set { "O(L), or nearly" } else { "O(mn)" },
                grouped(few),
                time(quick),
                grouped(many),
                time(slow)
            ),
        });
        let memory = verdict.growth().map(|growth| Self {
            subject: "memory",
            question: "And how much extra memory?",
            // Rolling along the shorter side shows as neither or as both.
            right: [growth.order()]
                .into_iter()
                .chain((growth == Growth::RowAndColumn).then_some("O(max(m, n))"))
                .collect(),
            measured: format!("it grew as {}", growth.order()),
        });
        // One generation says nothing about the cost of many.
        speed
            .into_iter()
            .chain(memory)
            .filter(|_| contract != Contract::Settle)
            .collect()
    }

    pub(crate) fn accepts(&self, order: &str) -> bool {
        self.right.contains(&order)
    }
}

/// The order that was typed, spelt as ours are. "No idea" is an answer too.
pub(crate) fn order(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let inside = typed
        .split_once("o(")
        .and_then(|(_, rest)| rest.rsplit_once(')'));
    let mut bare = inside.map_or(&*typed, |(inside, _)| inside).to_owned();
    for (word, letter) in [
        ("rows", "m"),
        ("height", "m"),
        ("columns", "n"),
        ("cols", "n"),
        ("width", "n"),
        ("live", "l"),
        ("times", ""),
    ] {
        bare = bare.replace(word, letter);
    }
    bare.retain(|c| !" *x×·().".contains(c));
    // A constant factor changes nothing.
    let unscaled = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    Some(
        match if unscaled.is_empty() {
            &*bare
        } else {
            unscaled
        } {
            "1" | "constant" | "none" => "O(1)",
            "n" => "O(n)",
            "m" => "O(m)",
            "m+n" | "n+m" => "O(m + n)",
            "mam,n" | "man,m" => "O(max(m, n))",
            "mn" | "nm" => "O(mn)",
            "n^2" | "n2" | "n²" | "nn" => "O(n^2)",
            "mn^2" | "m^2n^2" => "O((mn)^2)",
            "l" => "O(L)",
            "llogl" => "O(L log L)",
            "l^2" | "l²" | "ll" => "O(L^2)",
            _ if ["no idea", "know", "unsure", "not sure", "pass", "?"]
                .iter()
                .any(|words| typed.contains(words)) =>
            {
                "no idea"
            }
            _ => return None,
        },
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_order_may_be_typed_in_many_ways() {
        for (typed, order) in [
            ("O(m*n)", Some("O(mn)")),
            ("it is o(rows x cols), I think", Some("O(mn)")),
            ("O(8mn)", Some("O(mn)")),
            ("constant", Some("O(1)")),
            ("O(1) time, no idea", Some("O(1)")),
            ("O(L log(L))", Some("O(L log L)")),
            ("I don't know", Some("no idea")),
            ("fast", None),
            ("", None),
        ] {
            assert_eq!(super::order(typed), order, "{typed}");
        }
    }
}
