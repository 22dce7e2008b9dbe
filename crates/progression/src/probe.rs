//! One small change to an economy, and the record of a player who has it.

use crate::{Flow, ProgressionState};

/// Something that a designer could give more of. Resources and actions go by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lever {
    /// What a flow gives of a resource.
    Source(Flow, usize),
    /// The speed at which a resource regains.
    Regain(usize),
    /// Its `cap`.
    Cap(usize),
    /// Its `limit`.
    Limit(usize),
    /// An action's `perDay`.
    PerDay(usize),
    /// The speed of its timers.
    Timer(usize),
}

impl Lever {
    /// The action that it changes, if any.
    pub fn action(self) -> Option<usize> {
        match self {
            Self::Source(Flow::Action(at), _) | Self::PerDay(at) | Self::Timer(at) => Some(at),
            _ => None,
        }
    }
}

/// A lever, raised by some quarters. Amounts are whole, so parts of one are carried until they add up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Boost {
    pub(crate) lever: Lever,
    quarters: i64,
    carry: i64,
}

impl Boost {
    pub(crate) fn new(lever: Lever, quarters: i64) -> Self {
        Self { lever, quarters, carry: 0 }
    }

    pub(crate) fn amount(&mut self, amount: i64) -> i64 {
        let more = amount.saturating_mul(self.quarters).saturating_add(self.carry);
        self.carry = more % 4;
        amount.saturating_add(more / 4)
    }

    /// A cap or a limit on one day. A cap of 1 is 2 on one day in four.
    pub(crate) fn ceiling(&self, most: i64, day: u64) -> i64 {
        most.saturating_add(most.saturating_mul(self.quarters).saturating_add(day as i64 % 4) / 4)
    }

    pub(crate) fn seconds(&self, seconds: u64) -> u64 {
        (seconds * 4).div_ceil(4 + self.quarters as u64)
    }

    /// Whether this use of an action is one of the extra ones, which do not count toward its `perDay`.
    pub(crate) fn is_extra(&mut self) -> bool {
        self.carry += self.quarters;
        let is_extra = self.carry >= 4 + self.quarters;
        self.carry %= 4 + self.quarters;
        is_extra
    }
}

/// When a player got where, by the starts of their sessions.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// Each new distance, with its time. The goal is at `i64::MAX`.
    pub(crate) steps: Vec<(i64, u64)>,
    pub(crate) milestones: Vec<Option<u64>>,
    pub(crate) spent: i64,
}

impl Trace {
    pub(crate) fn record(&mut self, state: &ProgressionState, start: u64) {
        let distance = if state.has_won { i64::MAX } else { state.journey.distance() };
        if distance > self.distance() {
            self.steps.push((distance, start));
        }
        self.milestones.resize(state.reached.len(), None);
        for (time, _) in self.milestones.iter_mut().zip(&state.reached).filter(|(_, day)| **day > 0)
        {
            time.get_or_insert(start);
        }
        self.spent = state.journey.spent;
    }

    pub(crate) fn distance(&self) -> i64 {
        self.steps.last().map_or(0, |step| step.0)
    }

    pub(crate) fn time_to(&self, distance: i64) -> Option<u64> {
        let step = self.steps.get(self.steps.partition_point(|step| step.0 < distance));
        if distance > 0 { step.map(|step| step.1) } else { Some(0) }
    }
}
