//! Overwriting in a set, whose cells come in no fixed order.

use std::collections::HashSet;

use fixtures::oracle::{self, Fate};
use fixtures::{Cell, Pattern};

use super::{Evidence, Explanation, got, naming};
use crate::contract::Trial;

/// A hash set gives its cells in no fixed order, so no one sweep can fit. Ask
/// instead whether each small board has some order that would.
pub(super) fn overwrites_in_any_order<'a>(evidence: &Evidence<'a>) -> Option<Explanation<'a>> {
    let small = |trial: &&Trial| trial.case.area() <= 9;
    let plenty = evidence.failures.iter().copied().filter(small).count() >= 20;
    let is_set = evidence.contract.steps_a_set();
    let explained = is_set && plenty && evidence.trials().filter(small).all(has_an_order);
    explained
        .then(naming::changes_its_set)?
        .shown_by(evidence.smallest)
}

/// Whether the changes can be made one at a time, each by the rule, with every
/// other cell having some moment at which the rule leaves it alone.
fn has_an_order(trial: &Trial) -> bool {
    let (old, Some(new)) = (&trial.case.live, got(trial)) else {
        return false;
    };
    let changes = old.differences(new);
    let mut restless: Vec<Cell> = oracle::infinite(old).iter().chain(old.iter()).collect();
    restless.retain(|&cell| trial.case.is_on_board(cell) && !changes.contains(cell));

    let (mut reached, mut pending) = (HashSet::from([old.cells().to_vec()]), vec![old.clone()]);
    while let Some(now) = pending.pop() {
        let flips = |cell| {
            Fate::of(now.contains(cell), oracle::live_neighbours(&now, cell)).lives()
                != now.contains(cell)
        };
        restless.retain(|&cell| flips(cell));
        let is_due = |&cell: &Cell| now.contains(cell) == old.contains(cell) && flips(cell);
        for cell in changes.iter().filter(is_due) {
            let next = now.differences(&Pattern::from_iter([cell]));
            if reached.insert(next.cells().to_vec()) {
                pending.push(next);
            }
        }
    }
    restless.is_empty() && reached.contains(new.cells())
}
