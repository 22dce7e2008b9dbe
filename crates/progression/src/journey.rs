//! How far a player has come, how long they have waited for more, and what they have paid.

use crate::routine::Habits;
use crate::rules::Rules;
use crate::{DAY, ProgressionState};
use permille_config::Fault;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Journey {
    /// The least and greatest value so far of `progress`, or of each resource that the goal reads. Either way counts,
    /// since a goal may be to pay off a debt.
    pub(crate) spans: Vec<[i64; 2]>,
    milestones: usize,
    /// The start of the last session with progress.
    pub(crate) gained_at: u64,
    /// The time since then that was in skipped days, which is no wait.
    pub(crate) away: u64,
    /// Whether a session has begun since then.
    pub(crate) is_stalled: bool,
    /// The last second of the last session.
    pub(crate) left_at: u64,
    pub(crate) wall: Option<Wall>,
    pub(crate) quit_on: Option<u32>,
    /// In hundredths: in all, and since the budget was last renewed.
    pub(crate) spent: i64,
    pub(crate) spent_of_budget: i64,
    /// The luck that decides which days are skipped, apart from the game's so that a change of the rules skips the same.
    pub(crate) calendar: Option<u32>,
}

/// The first wait for progress that passed a player's patience.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wall {
    pub(crate) day: u32,
    pub(crate) at: i64,
    pub(crate) spent: i64,
}

impl Journey {
    /// The time for which a player who has had a session with no progress has waited by `now`.
    #[inline]
    pub(crate) fn wait(&self, now: u64) -> u64 {
        if self.is_stalled {
            now.saturating_sub(self.gained_at).saturating_sub(self.away)
        } else {
            0
        }
    }

    /// A number that rises with each step of progress.
    pub(crate) fn distance(&self) -> i64 {
        let widths = self.spans.iter().map(|[low, high]| high.saturating_sub(*low));
        widths.reduce(i64::saturating_add).unwrap_or(self.milestones as i64)
    }
}

impl Rules {
    pub(crate) fn spans(&self) -> usize {
        self.tracked.len() + usize::from(self.progress.is_some())
    }

    /// Has progress count from where the player is now.
    pub(crate) fn mark_start(&self, state: &mut ProgressionState) -> Result<(), Fault> {
        let own = self.progress.as_ref().map(|cell| cell.get(&state.values)).transpose()?;
        let values = own.into_iter().chain(self.tracked.iter().map(|&at| state.values[at]));
        state.journey.spans = values.map(|value| [value; 2]).collect();
        state.journey.milestones = state.milestones().flatten().count();
        Ok(())
    }

    /// Ends the wait if the session that began at `start` has brought anything new.
    #[inline(always)]
    pub(crate) fn note_progress(
        &self,
        state: &mut ProgressionState,
        start: u64,
    ) -> Result<(), Fault> {
        let (journey, mut has_gained) = (&mut state.journey, false);
        if let Some(cell) = &self.progress {
            let (value, best) = (cell.get(&state.values)?, &mut journey.spans[0][1]);
            (has_gained, *best) = (value > *best, value.max(*best));
        } else {
            for ([low, high], &at) in journey.spans.iter_mut().zip(&self.tracked) {
                let value = state.values[at];
                has_gained |= value < *low || value > *high;
                (*low, *high) = (value.min(*low), value.max(*high));
            }
            let milestones = state.reached.iter().filter(|&&day| day > 0).count();
            has_gained |= std::mem::replace(&mut journey.milestones, milestones) < milestones;
        }
        if has_gained {
            (journey.gained_at, journey.away, journey.is_stalled) = (start, 0, false);
        }
        Ok(())
    }

    /// As a session is due at `now`: notes a wall, and whether the player has left for good.
    #[inline]
    pub(crate) fn note_wait(&self, state: &mut ProgressionState, habits: &Habits, now: u64) {
        let (journey, wait) = (&state.journey, state.journey.wait(now));
        if wait <= habits.patience || journey.spans.is_empty() {
            return;
        }
        let at = self.tracked.first().map_or(journey.spans[0][1], |&at| state.values[at]);
        let wall = Wall { day: (journey.gained_at / DAY + 1) as u32, at, spent: journey.spent };
        state.journey.wall.get_or_insert(wall);
        state.journey.quit_on = (wait > habits.quits_after).then_some((now / DAY + 1) as u32);
    }
}
