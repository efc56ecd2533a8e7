//! The days until the interview. The plan is made afresh from the record each
//! time, so a missed day is simply shared out among those that are left.

use chrono::{Days, NaiveDate};

use super::progress::Progress;
use crate::catalogue::{self, Rung};

/// Minutes a day. The first that fits all the essential work is used.
const WORKLOADS: [u64; 5] = [45, 60, 90, 120, 180];
const MOCK_MINUTES: u64 = 45;
const QUIZ_MINUTES: u64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Task {
    /// A rung that has never been passed.
    Learn(&'static Rung),
    Repeat(&'static Rung),
    Quiz,
    Mock,
}

impl Task {
    pub(crate) fn minutes(self) -> u64 {
        match self {
            Self::Learn(rung) => 2 * rung.target,
            Self::Repeat(rung) => rung.target,
            Self::Quiz => QUIZ_MINUTES,
            Self::Mock => MOCK_MINUTES,
        }
    }
}

pub(crate) struct Plan {
    /// From today to the day before the interview, or today alone.
    pub(crate) days: Vec<(NaiveDate, Vec<Task>)>,
    /// Essential work for which there is no time.
    pub(crate) left_out: Vec<Task>,
    workload: u64,
    /// The minutes of work that today has already had.
    done_today: u64,
}

impl Plan {
    /// None if the interview is past.
    pub(crate) fn new(progress: &Progress, today: NaiveDate, interview: NaiveDate) -> Option<Self> {
        let days = usize::try_from((interview - today).num_days()).ok()?;
        let mut plans = WORKLOADS
            .iter()
            .map(|&workload| Self::within(workload, progress, today, days));
        // On the day itself, there is time only to warm up.
        let fits =
            |plan: &Self| days == 0 || plan.left_out.is_empty() || plan.workload == WORKLOADS[4];
        plans.find(fits)
    }

    fn within(workload: u64, progress: &Progress, today: NaiveDate, days: usize) -> Self {
        let is_today = |rung: &&Rung| {
            progress
                .record(rung)
                .last_pass
                .is_some_and(|pass| pass.date_naive() == today)
        };
        let has_sat_today = progress
            .mocks
            .last()
            .is_some_and(|mock| mock.at.date_naive() == today);
        let passed_today: u64 = catalogue::ladder()
            .chain(catalogue::twists())
            .filter(is_today)
            .map(|rung| 2 * rung.target)
            .sum();
        let mut plan = Self {
            days: (0..days.max(1) as u64)
                .map(|day| (today + Days::new(day), Vec::new()))
                .collect(),
            left_out: Vec::new(),
            workload,
            done_today: passed_today + if has_sat_today { MOCK_MINUTES } else { 0 },
        };
        // The last three are two days apart, and any others a fortnight.
        let before_the_end = [1, 3, 5].into_iter().chain((19..days / 2).step_by(14));
        for before in before_the_end.filter(|&before| before == 1 && days > 0 || 2 * before <= days)
        {
            if days > before || !has_sat_today {
                plan.days[days - before].1.push(Task::Mock);
            }
        }
        let firsts = plan.add_first_passes(progress);
        plan.add_repetitions(progress, today, firsts);
        plan.add_extras(progress);
        plan.days
            .iter_mut()
            .for_each(|(_, tasks)| tasks.sort_by_key(|task| matches!(task, Task::Mock)));
        plan
    }

    /// New rungs in order, and then weak spots. Gives the day of each.
    fn add_first_passes(&mut self, progress: &Progress) -> Vec<(&'static Rung, usize)> {
        let (mut firsts, mut earliest) = (Vec::new(), 0);
        for rung in catalogue::ladder().filter(|rung| progress.record(rung).passes == 0) {
            let day = self.require(Task::Learn(rung), earliest);
            earliest = day.unwrap_or(earliest);
            firsts.extend(day.map(|day| (rung, day)));
        }
        for rung in catalogue::ladder().chain(catalogue::twists()) {
            let record = progress.record(rung);
            if record.shaky && !(record.passes == 0 && rung.group == catalogue::Group::Ladder) {
                let task = if record.passes == 0 {
                    Task::Learn(rung)
                } else {
                    Task::Repeat(rung)
                };
                firsts.extend(self.require(task, 0).map(|day| (rung, day)));
            }
        }
        firsts
    }

    /// Enough to master each rung, at gaps that double. Weak rungs come back sooner.
    fn add_repetitions(
        &mut self,
        progress: &Progress,
        today: NaiveDate,
        firsts: Vec<(&Rung, usize)>,
    ) {
        let usual_gap = (self.days.len() as i64 / 7).clamp(1, 7);
        let mut seconds = Vec::new();
        for rung in catalogue::ladder() {
            let record = progress.record(rung);
            let is_weak =
                record.slow_minutes(rung).is_some() || record.mistakes.values().sum::<usize>() >= 2;
            if record.is_mastered() && record.slow_minutes(rung).is_none() {
                continue;
            }
            let planned = firsts
                .iter()
                .find(|(first, _)| *first == rung)
                .map(|&(_, day)| day as i64);
            let Some(last) = planned.or(record
                .last_pass
                .map(|pass| (pass.date_naive() - today).num_days()))
            else {
                continue;
            };
            let gap = if is_weak { 1 } else { usual_gap };
            let due = (last + gap).max(0) as usize;
            // With no later day, a repetition is impossible and not merely short of time.
            let day = if due < self.days.len() {
                self.require(Task::Repeat(rung), due)
            } else {
                None
            };
            seconds.extend(
                day.filter(|_| record.unaided_days.is_empty())
                    .map(|day| (rung, day + 2 * gap as usize)),
            );
        }
        for (rung, due) in seconds {
            self.place(Task::Repeat(rung), due);
        }
    }

    /// What there is still room for: the twists, a last look at the ladder, and a quiz.
    fn add_extras(&mut self, progress: &Progress) {
        let is_learning =
            |(_, tasks): &(_, Vec<Task>)| tasks.iter().any(|task| matches!(task, Task::Learn(_)));
        let (length, after_the_ladder) = (
            self.days.len(),
            self.days.iter().rposition(is_learning).unwrap_or(0),
        );
        for rung in catalogue::twists() {
            let record = progress.record(rung);
            if record.passes == 0 && !record.shaky && self.left_out.is_empty() {
                self.place(Task::Learn(rung), after_the_ladder.max(length / 3));
            }
        }
        let last_week = length.saturating_sub(7);
        for rung in catalogue::ladder() {
            let is_planned = |(_, tasks): &(_, Vec<Task>)| {
                tasks.contains(&Task::Repeat(rung)) || tasks.contains(&Task::Learn(rung))
            };
            let is_stale = progress
                .record(rung)
                .last_pass
                .is_none_or(|pass| (self.days[last_week].0 - pass.date_naive()).num_days() > 3);
            if is_stale
                && progress.record(rung).passes + last_week > 0
                && !self.days[last_week..].iter().any(is_planned)
            {
                self.place(Task::Repeat(rung), last_week);
            }
        }
        self.place(Task::Quiz, length.saturating_sub(2));
    }

    fn require(&mut self, task: Task, earliest: usize) -> Option<usize> {
        let day = self.place(task, earliest);
        self.left_out.extend(day.is_none().then_some(task));
        day
    }

    /// Puts `task` on the first day from `earliest` that has room.
    fn place(&mut self, task: Task, earliest: usize) -> Option<usize> {
        let spent = |day: usize| {
            self.days[day]
                .1
                .iter()
                .map(|task| task.minutes())
                .sum::<u64>()
                + if day == 0 { self.done_today } else { 0 }
        };
        let day = (earliest..self.days.len())
            .find(|&day| spent(day) + task.minutes() <= self.workload)?;
        self.days[day].1.push(task);
        Some(day)
    }
}
