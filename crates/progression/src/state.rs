use crate::journey::Journey;
use crate::rules::Prize;
use crate::{DAY, Progression};
use permille_config::Fault;

/// One player's holdings and timers. It must be used with the rules that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgressionState {
    /// Each resource, then the day and the number of a banner's pull, as formulas read them.
    pub(crate) values: Vec<i64>,
    pub(crate) seconds: u64,
    pub(crate) timers: Vec<Timer>,
    /// For each resource that regains, when it began to regain its next.
    pub(crate) clocks: Vec<u64>,
    /// Rewards on their way, soonest first.
    pub(crate) pending: Vec<Pending>,
    /// The counters of each banner.
    pub(crate) pity: Vec<permille_loot::Pity>,
    /// The day on which each milestone was reached, or 0.
    pub(crate) reached: Vec<u32>,
    pub(crate) has_won: bool,
    /// The days that a routine has played to their end.
    pub(crate) days_played: u32,
    pub(crate) journey: Journey,
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timer {
    pub(crate) taken_today: u32,
    pub(crate) ready_at: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pending {
    pub(crate) due: u64,
    pub(crate) action: usize,
    pub(crate) amounts: Vec<(Prize, i64)>,
}

impl ProgressionState {
    /// How much there is of each resource, in order.
    pub fn amounts(&self) -> &[i64] {
        &self.values[..self.values.len() - 2]
    }

    /// The time since the start.
    pub fn seconds(&self) -> u64 {
        self.seconds
    }

    /// The day, counted from 1.
    pub fn day(&self) -> u64 {
        self.seconds / DAY + 1
    }

    /// Whether the goal has held.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// The hundredths of real money that they have spent on offers.
    pub fn spent_cents(&self) -> i64 {
        self.journey.spent
    }

    /// The day on which a routine's first wall began, if it has met one.
    pub fn wall_day(&self) -> Option<u32> {
        self.journey.wall.map(|wall| wall.day)
    }

    /// The day on which a routine left for good, if it has.
    pub fn quit_day(&self) -> Option<u32> {
        self.journey.quit_on
    }

    /// The day on which each milestone was first reached, if it has been.
    pub fn milestones(&self) -> impl Iterator<Item = Option<u32>> {
        self.reached.iter().map(|&day| (day > 0).then_some(day))
    }
}

impl Progression {
    /// A player at the start.
    pub fn new_player(&self) -> ProgressionState {
        let rules = &self.0;
        let mut state = ProgressionState {
            values: rules.resources.iter().map(|resource| resource.start).chain([1, 0]).collect(),
            seconds: 0,
            timers: vec![Timer::default(); rules.actions.len()],
            clocks: vec![0; rules.regaining.len()],
            journey: Journey::default(),
            pending: Vec::new(),
            pity: rules.banners.iter().map(|banner| banner.rules.new_player()).collect(),
            reached: vec![0; rules.milestones.len()],
            has_won: false,
            days_played: 0,
            fault: None,
        };
        state.fault = rules.judge(&mut state).and_then(|()| rules.mark_start(&mut state)).err();
        state
    }
}
