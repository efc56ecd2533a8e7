//! The days until the interview. The plan is made afresh from the record each
//! time, so a missed day is simply shared out among those that are left.

use chrono::{Days, NaiveDate};

use super::mocks::FEWEST_STAGES;
use super::progress::{Outstanding, Progress, Urgency};
use super::record::is_today;
use super::task::Task;
use crate::catalogue::{self, Group, Rung};

/// Minutes a day, besides pitches and objections. The first that fits the essential work is used.
const WORKLOADS: [u64; 5] = [45, 60, 90, 120, 180];
/// The rungs that are asked most are learnt within this many days.
const FIRST_DAYS: usize = 3;
/// A day that has this many objections is given no other rung's.
const OBJECTIONS_A_DAY: usize = 12;

pub(crate) struct Timetable {
    /// From today to the day before the interview, or today alone.
    pub(crate) days: Vec<(NaiveDate, Vec<Task>)>,
    /// Essential work for which there is no time.
    pub(crate) left_out: Vec<Task>,
    workload: u64,
    /// The minutes of work that today has already had.
    done_today: u64,
    has_sat_today: bool,
}

impl Timetable {
    /// None if the interview is past. Today has all that is `pressing`, room or not.
    pub(super) fn new(
        progress: &Progress,
        pressing: &[Task],
        today: NaiveDate,
        interview: NaiveDate,
    ) -> Option<Self> {
        let days = usize::try_from((interview - today).num_days()).ok()?;
        let mut plans = WORKLOADS
            .iter()
            .map(|&workload| Self::within(workload, progress, pressing, today, days));
        // On the day itself, there is time only to warm up.
        plans.find(|plan| days == 0 || plan.fits() || plan.workload == WORKLOADS[4])
    }

    /// Whether all is learnt in good time, with a day to repeat it and a day to spare.
    fn fits(&self) -> bool {
        let is_late = |day: usize, task: &Task| match task {
            Task::Learn(rung) if rung.asked_most && day >= FIRST_DAYS => true,
            Task::Learn(rung) => {
                rung.group == Group::Ladder && day > 0 && day + 2 >= self.days.len()
            }
            _ => false,
        };
        let mut days = self.days.iter().enumerate();
        self.left_out.is_empty()
            && !days.any(|(day, (_, tasks))| tasks.iter().any(|task| is_late(day, task)))
    }

    fn within(
        workload: u64,
        progress: &Progress,
        pressing: &[Task],
        today: NaiveDate,
        days: usize,
    ) -> Self {
        let dates = (0..days.max(1) as u64).map(|day| today + Days::new(day));
        let mut plan = Self {
            days: dates.map(|date| (date, Vec::new())).collect(),
            left_out: Vec::new(),
            workload,
            done_today: progress.done_today.iter().map(|task| task.minutes()).sum(),
            has_sat_today: false,
        };
        plan.days[0].1.extend(pressing);
        for mock in progress.mocks.iter().filter(|mock| is_today(mock.at)) {
            let minutes = mock.seconds / 60;
            let is_whole = mock.reached >= mock.stages.clamp(2, FEWEST_STAGES) || minutes >= 30;
            plan.done_today += if is_whole {
                Task::Mock.minutes()
            } else {
                minutes
            };
            plan.has_sat_today |= is_whole;
        }
        let was_learnt = |rung: &'static Rung| {
            progress.record(rung).passes > 0 && !progress.done_today.contains(&Task::Learn(rung))
        };
        // The last three are two days apart, and any others a fortnight.
        for before in [1, 3, 5].into_iter().chain((19..days / 2).step_by(14)) {
            // Once the rungs are learnt, a mock must not slip away as its day comes nearer.
            let mut needed = progress
                .syllabus()
                .into_iter()
                .filter(|rung| rung.asked_most || before > 3);
            let is_late_enough =
                (before == 1 || needed.all(was_learnt)) && before <= days || 2 * before <= days;
            if is_late_enough && (days > before || !plan.has_sat_today) {
                plan.days[days - before].1.push(Task::Mock);
            }
        }
        plan.add_the_ladder(progress);
        plan.add_extras(progress);
        plan.add_pitches(progress);
        plan.add_spare_pitches(progress);
        plan.add_objections(progress);
        for (day, (_, tasks)) in plan.days.iter_mut().enumerate() {
            tasks.sort_by_key(|task| match task {
                _ if day == 0 && pressing.contains(task) => 0,
                Task::Finish(_) | Task::Learn(_) => 1,
                Task::Repeat(_) => 2,
                Task::Pitch(_) => 3,
                Task::Objections(..) | Task::Quiz => 4,
                Task::Mock => 5,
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
                if progress.record(rung).passes == 0 && self.last_day_with(rung).is_none() {
                    earliest = self
                        .require(Task::Learn(rung), earliest)
                        .unwrap_or(earliest);
                }
            }
            for rung in rungs.into_iter().filter(|rung| !rung.vouched_for) {
                third_passes.extend(self.add_a_repeat(rung, progress).map(|due| (rung, due)));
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
            for rung in catalogue::twists().filter(|rung| !progress.is_skipped(rung)) {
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
        // One that has been taken today is not asked for again.
        let earliest = self
            .days
            .len()
            .saturating_sub(2)
            .max(progress.has_quizzed_today.into());
        self.place(Task::Quiz, earliest);
    }

    /// A subject with points left to show gets a pitch on each day of work, from
    /// when it is learnt, until there have been enough to show them.
    fn add_pitches(&mut self, progress: &Progress) {
        for rung in progress.subjects() {
            let pitch = Task::Pitch(rung);
            let Some(learnt) = self.day_learnt(rung, progress) else {
                continue;
            };
            let was_pitched_today = progress.record(rung).last_pitched.is_some_and(is_today);
            let is_pressing = self.days[0].1.contains(&pitch);
            let first = learnt.max((was_pitched_today || is_pressing).into());
            let wanted = progress
                .pitches_to_go(rung)
                .saturating_sub(is_pressing.into());
            for day in self.days_of_work(first).into_iter().take(wanted) {
                self.days[day].1.push(pitch);
            }
        }
    }

    /// No day of work goes by in silence. If it has no pitch and no mock, it gets
    /// a pitch on whatever is asked most and has waited longest.
    fn add_spare_pitches(&mut self, progress: &Progress) {
        let last_pitched = |rung: &&Rung| progress.record(rung).last_pitched;
        let mut queue = progress.subjects();
        let has_pitched_today = queue.iter().filter_map(last_pitched).any(is_today);
        queue.retain(|rung| rung.asked_most);
        queue.sort_by_key(last_pitched);
        for day in self.days_of_work((self.has_sat_today || has_pitched_today).into()) {
            let is_talk = |task: &Task| matches!(task, Task::Pitch(_) | Task::Mock);
            let is_learnt =
                |rung: &&Rung| self.day_learnt(rung, progress).is_some_and(|it| it <= day);
            if !self.days[day].1.iter().any(is_talk)
                && let Some(place) = queue.iter().position(is_learnt)
            {
                let rung = queue.remove(place);
                self.days[day].1.push(Task::Pitch(rung));
                queue.push(rung);
            }
        }
    }

    /// From `first` on, the days that have any work, and all of the last week.
    fn days_of_work(&self, first: usize) -> Vec<usize> {
        let has_work = |day: usize| !self.days[day].1.is_empty() || day == 0 && self.done_today > 0;
        let days = first..self.days.len();
        days.filter(|&day| has_work(day) || day + 7 >= self.days.len())
            .collect()
    }

    /// A rung's objections are met on the day that it is learnt, or the next that
    /// has room. The large board's come last.
    fn add_objections(&mut self, progress: &Progress) {
        let asked_most = catalogue::ladder().filter(|rung| rung.asked_most);
        let last = asked_most
            .filter_map(|rung| self.day_learnt(rung, progress))
            .max();
        let mut met = vec![0; self.days.len()];
        met[0] = progress.objections_met_today();
        for alike in progress.outstanding().chunk_by(|a, b| a.rung == b.rung) {
            let rung = alike[0].rung;
            let learnt = match rung.is_the_large_board() {
                true => last,
                false => self.day_learnt(rung, progress),
            };
            let mut due = learnt.unwrap_or(0);
            // The last day is kept for what is missed.
            while met[due] >= OBJECTIONS_A_DAY && due + 2 < self.days.len() {
                due += 1;
            }
            for (day, (_, tasks)) in self.days.iter_mut().enumerate() {
                let is_due =
                    |it: &&Outstanding| day == due.max((it.urgency == Urgency::Resting).into());
                let count = alike.iter().filter(is_due).count();
                tasks.extend((count > 0).then_some(Task::Objections(Some(rung), count)));
                met[day] += count;
            }
        }
    }

    /// The day by which `rung` has been coded. The large board has no code, and
    /// is talked about after in place, or any rung above that.
    fn day_learnt(&self, rung: &Rung, progress: &Progress) -> Option<usize> {
        if rung.is_the_large_board() {
            let above_copy = catalogue::ladder().skip(1);
            return above_copy
                .filter_map(|rung| self.day_learnt(rung, progress))
                .min();
        }
        let is_passed = progress.record(rung).passes > 0;
        let mut days = self.days.iter();
        days.position(|(_, tasks)| is_passed || tasks.iter().any(|task| task.codes(rung)))
    }

    fn last_day_with(&self, rung: &Rung) -> Option<usize> {
        let has_it = |(_, tasks): &(_, Vec<Task>)| tasks.iter().any(|task| task.codes(rung));
        self.days.iter().rposition(has_it)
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
