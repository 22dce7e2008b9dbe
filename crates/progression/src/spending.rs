//! What a player keeps back, and what they pay for.

use crate::routine::Habits;
use crate::rules::{Action, Prize, Rules};
use crate::turn::Obstacle;
use crate::{MAX_AMOUNT, ProgressionState};
use permille_config::Fault;
use permille_sim::math::Ratio;
use permille_sim::rng::{Purpose, Stream};

const MAX_CENTS: i128 = 100_000_000_000;
const GUESS: Purpose = Purpose::new("guess");

/// A sum of real money in hundredths.
pub(crate) fn cents(sum: Ratio) -> Result<i64, Fault> {
    let cents =
        sum.checked_mul(100.into()).filter(|cents| cents.denominator() == 1).map(Ratio::floor);
    let cents = cents.filter(|cents| (0..=MAX_CENTS).contains(cents));
    cents.map(|cents| cents as i64).ok_or_else(|| {
        Fault::new("expected a sum from 0 to 1,000,000,000, with at most two decimals")
    })
}

impl Rules {
    /// How much of a resource the player keeps for an action that they save for.
    fn kept(
        &self,
        state: &ProgressionState,
        action: &Action,
        resource: usize,
    ) -> Result<i64, Fault> {
        let Some((_, cost)) = action.costs.iter().find(|cost| cost.0 == resource) else {
            return Ok(0);
        };
        if action.when.as_ref().map_or(Ok(1), |when| when.get(&state.values))? == 0 {
            return Ok(0);
        }
        // Stamina comes back, and may be what earns the rest, so it is kept only once the rest is there.
        if self.resources[resource].regain > 0 {
            for (other, cost) in
                action.costs.iter().filter(|cost| self.resources[cost.0].regain == 0)
            {
                if cost.get(&state.values)? > state.values[*other] {
                    return Ok(0);
                }
            }
        }
        Ok(cost.get(&state.values)?.max(0))
    }

    /// Why the rules do not allow an action now, or the player will not spend on it what they are saving.
    pub(crate) fn hindrance(
        &self,
        state: &ProgressionState,
        habits: &Habits,
        at: usize,
    ) -> Result<Option<Obstacle>, Fault> {
        let obstacle = self.obstacle(state, at)?;
        if obstacle.is_some() || habits.saves_for.is_empty() {
            return Ok(obstacle);
        }
        for (resource, cost) in &self.actions[at].costs {
            let cost = cost.get(&state.values)?;
            let mut left = state.values[*resource] - cost;
            for &saved in habits.saves_for.iter().take_while(|&&saved| saved != at) {
                left = left.saturating_sub(self.kept(state, &self.actions[saved], *resource)?);
            }
            if left < 0 && cost > 0 {
                return Ok(Some(Obstacle::Lacks(*resource)));
            }
        }
        Ok(None)
    }

    /// For a player with nothing else to do: the first offer within their budget that gives what nothing spends, or of
    /// which as many as they can buy would make one of their actions possible.
    #[inline(never)]
    pub(crate) fn offer_that_helps(
        &self,
        state: &mut ProgressionState,
        habits: &Habits,
    ) -> Result<Option<usize>, Fault> {
        for &at in &habits.offers {
            let offer = &self.actions[at];
            let affordable = (habits.budget - state.journey.spent_of_budget) / offer.price;
            if affordable <= 0 || self.hindrance(state, habits, at)?.is_some() {
                continue;
            }
            let today = i64::from(offer.per_day - state.timers[at].taken_today);
            let count = if offer.cooldown + offer.takes > 0 { 1 } else { affordable.min(today) };
            let mut hoped = state.values.clone();
            for (prize, cell) in &offer.gives {
                // A guess at a lucky amount takes none of the game's luck.
                let amount = match cell.formula.has_luck() {
                    true => cell.roll(&state.values, &mut Stream::new(0, GUESS, 0))?.max(1),
                    false => cell.get(&state.values)?,
                };
                match *prize {
                    Prize::Resource(resource)
                        if self.resources[resource].is_spent || amount <= 0 =>
                    {
                        let most = self.resources[resource]
                            .limit
                            .as_ref()
                            .map_or(Ok(MAX_AMOUNT), |limit| limit.get(&state.values))?;
                        let sum = hoped[resource].saturating_add(amount.saturating_mul(count));
                        hoped[resource] = sum.min(most.max(hoped[resource])).clamp(0, MAX_AMOUNT);
                    }
                    _ if amount > 0 => return Ok(Some(at)),
                    _ => {}
                }
            }
            let real = std::mem::replace(&mut state.values, hoped);
            let helps = habits
                .order
                .iter()
                .any(|&action| self.hindrance(state, habits, action) == Ok(None));
            state.values = real;
            if helps {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }
}
