//! The days until the interview. The plan is made afresh from the record each
//! time, so a missed day is simply shared out among those that are left.

use chrono::{Days, NaiveDate};

use super::progress::Progress;
use crate::catalogue::{self, Rung};

/// Minutes a day, besides a pitch. The first that fits the essential work is used.
const WORKLOADS: [u64; 5] = [45, 60, 90, 120, 180];
/// The rungs that are asked most are learnt within this many days.
const FIRST_DAYS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Task {
    /// A rung that has never been passed.
    Learn(&'static Rung),
    Repeat(&'static Rung),
    Pitch(&'static Rung),
    Quiz,
    Mock,
}

impl Task {
    pub(crate) fn minutes(self) -> u64 {
        match self {
            Self::Learn(rung) => 2 * rung.target,
            Self::Repeat(rung) => rung.target,
            Self::Pitch(_) => 5,
            Self::Quiz => 10,
            Self::Mock => 45,
        }
    }

    /// Without the program's name.
    pub(crate) fn command(self) -> String {
        match self {
            Self::Learn(rung) | Self::Repeat(rung) => format!("start {}", rung.name),
            Self::Pitch(rung) => format!("pitch {}", rung.name),
            Self::Quiz => "quiz".into(),
            Self::Mock => "mock".into(),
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
        plans.find(|plan| days == 0 || plan.fits() || plan.workload == WORKLOADS[4])
    }

    fn fits(&self) -> bool {
        let mut later = self
            .days
            .iter()
            .skip(FIRST_DAYS)
            .flat_map(|(_, tasks)| tasks);
        self.left_out.is_empty()
            && !later.any(|task| matches!(task, Task::Learn(rung) if rung.asked_most))
    }

    fn within(workload: u64, progress: &Progress, today: NaiveDate, days: usize) -> Self {
        let dates = (0..days.max(1) as u64).map(|day| today + Days::new(day));
        let mut plan = Self {
            days: dates.map(|date| (date, Vec::new())).collect(),
            left_out: Vec::new(),
            workload,
            done_today: 0,
        };
        for rung in catalogue::all() {
            let record = progress.record(rung);
            if record
                .last_pass
                .is_some_and(|pass| pass.date_naive() == today)
            {
                let task = if record.passes == 1 {
                    Task::Learn(rung)
                } else {
                    Task::Repeat(rung)
                };
                plan.done_today += task.minutes();
            }
        }
        let has_sat_today = progress
            .mocks
            .last()
            .is_some_and(|mock| mock.at.date_naive() == today);
        if has_sat_today {
            plan.done_today += Task::Mock.minutes();
        }
        // The last three are two days apart, and any others a fortnight.
        for before in [1, 3, 5].into_iter().chain((19..days / 2).step_by(14)) {
            let is_late_enough = before == 1 && days > 0 || 2 * before <= days;
            if is_late_enough && (days > before || !has_sat_today) {
                plan.days[days - before].1.push(Task::Mock);
            }
        }
        plan.add_the_ladder(progress);
        plan.add_extras(progress);
        plan.add_pitches(progress);
        for (_, tasks) in &mut plan.days {
            tasks.sort_by_key(|task| match task {
                Task::Learn(_) => 0,
                Task::Repeat(_) => 1,
                Task::Pitch(_) | Task::Quiz => 2,
                Task::Mock => 3,
            });
        }
        plan
    }

    /// What is asked most is learnt and repeated before the rest is given room.
    fn add_the_ladder(&mut self, progress: &Progress) {
        let syllabus = progress.syllabus();
        let (first, rest): (Vec<_>, Vec<_>) = syllabus
            .iter()
            .partition(|rung| rung.asked_most || rung.vouched_for);
        let mut earliest = 0;
        let mut third_passes = Vec::new();
        for rungs in [first, rest] {
            for &rung in &rungs {
                let record = progress.record(rung);
                if record.passes == 0 {
                    earliest = self
                        .require(Task::Learn(rung), earliest)
                        .unwrap_or(earliest);
                } else if record.shaky {
                    self.require(Task::Repeat(rung), 0);
                }
            }
            for rung in rungs.into_iter().filter(|rung| !rung.vouched_for) {
                third_passes.extend(self.add_a_repeat(rung, progress).map(|due| (rung, due)));
            }
        }
        for rung in catalogue::all().filter(|rung| !syllabus.contains(rung)) {
            let record = progress.record(rung);
            if record.shaky {
                self.require(
                    if record.passes == 0 {
                        Task::Learn(rung)
                    } else {
                        Task::Repeat(rung)
                    },
                    0,
                );
            }
        }
        for (rung, due) in third_passes {
            self.place(Task::Repeat(rung), due);
        }
    }

    /// A weak rung comes back sooner. If mastering it will take another pass
    /// still, this gives the day for that one, after twice the gap.
    fn add_a_repeat(&mut self, rung: &'static Rung, progress: &Progress) -> Option<usize> {
        let record = progress.record(rung);
        let is_slow = record.slow_minutes(rung).is_some();
        if record.is_mastered() && !is_slow {
            return None;
        }
        let is_weak = is_slow || record.mistakes.values().sum::<usize>() >= 2;
        let gap = if is_weak {
            1
        } else {
            (self.days.len() / 7).clamp(1, 7)
        };
        let last = match self.last_day_with(rung) {
            Some(day) => day as i64,
            None => (record.last_pass?.date_naive() - self.days[0].0).num_days(),
        };
        let due = (last + gap as i64).max(0) as usize;
        // No day is late enough, so it is not reported as left out for lack of time.
        if due >= self.days.len() {
            return None;
        }
        let day = self.require(Task::Repeat(rung), due)?;
        record.unaided_days.is_empty().then_some(day + 2 * gap)
    }

    /// What there is still room for: the twists, a last look at the ladder, and a quiz.
    fn add_extras(&mut self, progress: &Progress) {
        let syllabus = progress.syllabus();
        if syllabus
            .iter()
            .all(|rung| progress.record(rung).is_mastered())
        {
            for rung in catalogue::twists() {
                if progress.record(rung).passes == 0 && self.last_day_with(rung).is_none() {
                    self.place(Task::Learn(rung), 0);
                }
            }
        }
        let last_week = self.days.len().saturating_sub(7);
        for rung in syllabus.into_iter().filter(|rung| !rung.vouched_for) {
            let passed = progress
                .record(rung)
                .last_pass
                .map(|pass| pass.date_naive());
            let last = self
                .last_day_with(rung)
                .map(|day| self.days[day].0)
                .or(passed);
            if last.is_some_and(|last| (self.days[last_week].0 - last).num_days() > 3) {
                self.place(Task::Repeat(rung), last_week);
            }
        }
        self.place(Task::Quiz, self.days.len().saturating_sub(2));
    }

    /// One on each day of work and each day of the last week, unless a mock
    /// has its own. The rungs that are asked most take turns.
    fn add_pitches(&mut self, progress: &Progress) {
        let mut turns: Vec<&'static Rung> = catalogue::ladder()
            .filter(|rung| rung.asked_most && !rung.points.is_empty())
            .collect();
        turns.sort_by_key(|rung| progress.last_probed(rung));
        let last_probed = turns.last().and_then(|rung| progress.last_probed(rung));
        let last_week = self.days.len().saturating_sub(7);
        let mut learnt: Vec<Task> = Vec::new();
        for (day, (date, tasks)) in self.days.iter_mut().enumerate() {
            learnt.extend(tasks.iter());
            let is_due = day >= last_week || !tasks.is_empty() || day == 0 && self.done_today > 0;
            let is_done = last_probed.is_some_and(|at| at.date_naive() == *date);
            let is_learnt = |rung: &&'static Rung| {
                progress.record(rung).passes > 0 || learnt.contains(&Task::Learn(rung))
            };
            if let Some(turn) = turns.iter().position(is_learnt)
                && is_due
                && !is_done
                && !tasks.contains(&Task::Mock)
            {
                tasks.push(Task::Pitch(turns[turn]));
                turns[turn..].rotate_left(1);
            }
        }
    }

    fn last_day_with(&self, rung: &'static Rung) -> Option<usize> {
        let is_on_it = |task: &Task| *task == Task::Learn(rung) || *task == Task::Repeat(rung);
        self.days
            .iter()
            .rposition(|(_, tasks)| tasks.iter().any(is_on_it))
    }

    fn require(&mut self, task: Task, earliest: usize) -> Option<usize> {
        let day = self.place(task, earliest);
        if day.is_none() {
            self.left_out.push(task);
        }
        day
    }

    /// Puts `task` on the first day from `earliest` that has room.
    fn place(&mut self, task: Task, earliest: usize) -> Option<usize> {
        for (day, (_, tasks)) in self.days.iter_mut().enumerate().skip(earliest) {
            let done = if day == 0 { self.done_today } else { 0 };
            let planned: u64 = tasks.iter().map(|task| task.minutes()).sum();
            if done + planned + task.minutes() <= self.workload {
                tasks.push(task);
                return Some(day);
            }
        }
        None
    }
}
