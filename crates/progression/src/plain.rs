//! The loop in which a study spends its time: actions that only move a few resources, with no ledger.
//! It does what `Turn::take` does, with everything that it touches in registers or on the stack.

use crate::MAX_AMOUNT;
use crate::rules::{Action, Prize, Rules};
use crate::state::Timer;
use permille_config::Fault;
use permille_sim::rng::Chance;

/// The most costs of a plain action, and the most amounts in each of its rewards.
const MAX_AMOUNTS: usize = 4;

/// Why the loop handed back.
pub(crate) enum Pause {
    /// No action is possible.
    Idle,
    /// This action is next, and is not plain or may be at fault.
    Before(usize),
    /// The goal or a new milestone holds, or the loop has taken all the actions that it was allowed.
    Judge,
    /// This resource would pass the most that can be held.
    TooMuch(usize),
}

/// What the loop needs to know of an action, if it is plain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plain {
    /// Whether failing, and succeeding, can change the goal or a milestone.
    is_judged: [bool; 2],
    /// The resources that each of those gives.
    paid: [[u8; MAX_AMOUNTS]; 2],
}

impl Plain {
    pub(crate) fn of(action: &Action, rules: &Rules) -> Option<Self> {
        let conditions = rules.milestones.iter().map(|(_, when)| when).chain([&rules.goal]);
        let is_read = |resource| conditions.clone().any(|c| c.formula.inputs().contains(&resource));
        let (mut is_judged, mut paid) =
            ([action.costs.iter().any(|cost| is_read(cost.0)); 2], [[0; MAX_AMOUNTS]; 2]);
        for (outcome, reward) in [&action.otherwise, &action.gives].into_iter().enumerate() {
            for (at, (prize, _)) in reward.iter().enumerate() {
                let &Prize::Resource(resource) = prize else { return None };
                rules.resources[resource].limit.is_none().then_some(())?;
                is_judged[outcome] |= is_read(resource);
                *paid[outcome].get_mut(at)? = resource.try_into().ok()?;
            }
        }
        (action.takes == 0 && action.price == 0 && action.costs.len() <= MAX_AMOUNTS)
            .then_some(Self { is_judged, paid })
    }
}

/// One moment of one player.
pub(crate) struct Moment<'a> {
    pub(crate) order: &'a [usize],
    pub(crate) seconds: u64,
    pub(crate) reached: &'a [u32],
    /// An action that an experiment has changed, or `usize::MAX`.
    pub(crate) boosted: usize,
}

impl Rules {
    /// Takes plain actions for as long as they come first, and counts them off `allowed`.
    #[inline(never)]
    pub(crate) fn take_plain(
        &self,
        moment: &Moment<'_>,
        values: &mut [i64],
        timers: &mut [Timer],
        allowed: &mut u32,
        chance: &mut impl Chance,
    ) -> Result<Pause, Fault> {
        let (mut costs, mut amounts) = ([0; MAX_AMOUNTS], [0; MAX_AMOUNTS]);
        // No time passes, so the actions that lead the list and wait for a timer are looked at only once.
        let waits = |timer: &Timer, action: &Action| {
            timer.taken_today >= action.per_day || timer.ready_at > moment.seconds
        };
        let mut order = moment.order;
        while let [first, others @ ..] = order
            && waits(&timers[*first], &self.actions[*first])
        {
            order = others;
        }
        let mut rest = order.iter();
        'actions: while let Some(&at) = rest.next() {
            let (action, timer) = (&self.actions[at], &mut timers[at]);
            if waits(timer, action) {
                continue;
            }
            if let Some(when) = &action.when
                && when.get(values)? == 0
            {
                continue;
            }
            for (index, (resource, cell)) in action.costs.iter().enumerate() {
                let cost = cell.get(values)?;
                if cost > values[*resource] {
                    continue 'actions;
                } else if cost < 0 {
                    return Ok(Pause::Before(at));
                }
                costs[index % MAX_AMOUNTS] = cost;
            }
            let Some(plain) = action.plain.as_ref().filter(|_| at != moment.boosted) else {
                return Ok(Pause::Before(at));
            };

            let succeeds = match &action.chance {
                Some(odds) => odds.happens(values, chance)?,
                None => true,
            };
            let reward = if succeeds { &action.gives } else { &action.otherwise };
            for ((_, cell), amount) in reward.iter().zip(&mut amounts) {
                *amount = cell.roll(values, chance)?;
            }
            timer.taken_today = timer.taken_today.saturating_add(1);
            timer.ready_at = moment.seconds + action.cooldown;
            for ((resource, _), cost) in action.costs.iter().zip(costs) {
                values[*resource] -= cost;
            }
            let paid = &plain.paid[usize::from(succeeds)];
            for (&resource, &amount) in paid.iter().zip(&amounts).take(reward.len()) {
                let held = &mut values[usize::from(resource)];
                // Under 0 or over the most is one rare case.
                match held.wrapping_add(amount) {
                    sum if sum as u64 <= MAX_AMOUNT as u64 => *held = sum,
                    _ if amount < 0 => *held = 0,
                    _ => return Ok(Pause::TooMuch(resource.into())),
                }
            }

            *allowed -= 1;
            if *allowed == 0
                || plain.is_judged[usize::from(succeeds)] && self.has_news(moment, values)?
            {
                return Ok(Pause::Judge);
            }
            rest = order.iter();
        }
        Ok(Pause::Idle)
    }

    #[inline(always)]
    fn has_news(&self, moment: &Moment<'_>, values: &[i64]) -> Result<bool, Fault> {
        for ((_, when), &day) in self.milestones.iter().zip(moment.reached) {
            if day == 0 && when.get(values)? != 0 {
                return Ok(true);
            }
        }
        Ok(self.goal.get(values)? != 0)
    }
}
