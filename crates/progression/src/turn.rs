//! What time and actions do to a player. Live play and studies both go through here.

use crate::cell::Cell;
use crate::probe::{Boost, Lever, Trace};
use crate::rules::{Prize, Reward, Rules};
use crate::state::Pending;
use crate::{DAY, Flow, Ledger, MAX_AMOUNT, ProgressionState};
use permille_config::Fault;
use permille_loot::Pull;
use permille_sim::rng::Chance;

/// The most openings of a loot table or banner in one reward.
const MAX_OPENINGS: i64 = 1000;

/// Why an action cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    DailyLimit,
    NotReady,
    Condition,
    Lacks(usize),
}

/// A player, with luck and a ledger to act on them.
pub(crate) struct Turn<'a, C> {
    pub(crate) rules: &'a Rules,
    pub(crate) state: &'a mut ProgressionState,
    pub(crate) chance: &'a mut C,
    pub(crate) ledger: Option<&'a mut Ledger>,
    pub(crate) boost: Option<Boost>,
    pub(crate) trace: Option<&'a mut Trace>,
    /// Amounts that have been worked out and not yet paid. Each use takes its own off the end.
    pub(crate) stack: Vec<(Prize, i64)>,
}

#[cold]
fn out_of_range(cell: &Cell, what: &str, amount: i64, state: &ProgressionState) -> Fault {
    Fault::at(&cell.path, format_args!("{what}, and on day {} this is {amount}", state.day()))
}

#[cold]
pub(crate) fn too_much(resource: usize, name: &str, state: &ProgressionState) -> Fault {
    Fault::at(
        format_args!("resources.{resource}"),
        format_args!("on day {}, `{name}` passes the limit of 10^15", state.day()),
    )
    .with_help("give it a `limit`")
}

impl Rules {
    /// Notes the goal and any milestone that now holds.
    #[inline(always)]
    pub(crate) fn judge(&self, state: &mut ProgressionState) -> Result<(), Fault> {
        for (at, (_, when)) in self.milestones.iter().enumerate() {
            if state.reached[at] == 0 && when.get(&state.values)? != 0 {
                state.reached[at] = state.day() as u32;
            }
        }
        state.has_won |= self.goal.get(&state.values)? != 0;
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn obstacle(
        &self,
        state: &ProgressionState,
        at: usize,
    ) -> Result<Option<Obstacle>, Fault> {
        let (action, timer) = (&self.actions[at], state.timers[at]);
        if timer.taken_today >= action.per_day {
            return Ok(Some(Obstacle::DailyLimit));
        }
        if timer.ready_at > state.seconds {
            return Ok(Some(Obstacle::NotReady));
        }
        if let Some(when) = &action.when
            && when.get(&state.values)? == 0
        {
            return Ok(Some(Obstacle::Condition));
        }
        for (resource, cell) in &action.costs {
            match cell.get(&state.values)? {
                cost @ ..0 => {
                    return Err(out_of_range(cell, "a cost cannot be negative", cost, state));
                }
                cost if cost > state.values[*resource] => {
                    return Ok(Some(Obstacle::Lacks(*resource)));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}

impl<'a, C: Chance> Turn<'a, C> {
    #[inline]
    pub(crate) fn new(
        rules: &'a Rules,
        state: &'a mut ProgressionState,
        chance: &'a mut C,
    ) -> Self {
        Self { rules, state, chance, ledger: None, boost: None, trace: None, stack: Vec::new() }
    }

    #[inline(always)]
    fn boosted(&mut self, lever: Lever) -> Option<&mut Boost> {
        self.boost.as_mut().filter(|boost| boost.lever == lever)
    }

    #[inline(always)]
    fn ceiling(&mut self, cell: &Option<Cell>, lever: Lever) -> Result<i64, Fault> {
        let Some(cell) = cell else { return Ok(i64::MAX) };
        let (most, day) =
            (cell.get(&self.state.values)?, self.state.values[self.rules.resources.len()]);
        Ok(self.boosted(lever).map_or(most, |boost| boost.ceiling(most, day as u64)))
    }

    #[inline(always)]
    pub(crate) fn cap(&mut self, resource: usize) -> Result<i64, Fault> {
        self.ceiling(&self.rules.resources[resource].cap, Lever::Cap(resource))
    }

    /// The seconds in which a resource regains one.
    #[inline(always)]
    pub(crate) fn period(&mut self, resource: usize) -> u64 {
        let period = self.rules.resources[resource].regain;
        self.boosted(Lever::Regain(resource)).map_or(period, |boost| boost.seconds(period))
    }

    #[inline(always)]
    fn credit(&mut self, flow: Flow, resource: usize, amount: i64) -> Result<(), Fault> {
        let (rules, held) = (&self.rules.resources[resource], self.state.values[resource]);
        let amount = match self.boosted(Lever::Source(flow, resource)) {
            Some(boost) if amount > 0 => boost.amount(amount),
            _ => amount.max(-held),
        };
        let room = match &rules.limit {
            limit @ Some(_) if amount > 0 => {
                self.ceiling(limit, Lever::Limit(resource))?.saturating_sub(held).max(0)
            }
            _ => i64::MAX,
        };
        let kept = amount.min(room);
        if kept > MAX_AMOUNT - held {
            return Err(too_much(resource, &rules.name, self.state));
        }
        self.state.values[resource] += kept;
        if let Some(ledger) = &mut self.ledger {
            ledger.record(flow, resource, amount, amount - kept);
        }
        Ok(())
    }

    /// Puts a reward's amounts on the stack, all from the values as they are now.
    #[inline(always)]
    fn work_out(&mut self, reward: &Reward) -> Result<(), Fault> {
        for (prize, cell) in reward {
            let amount = cell.roll(&self.state.values, self.chance)?;
            if !matches!(prize, Prize::Resource(_)) && !(0..=MAX_OPENINGS).contains(&amount) {
                return Err(out_of_range(
                    cell,
                    "a reward has 0 to 1000 openings",
                    amount,
                    self.state,
                ));
            }
            self.stack.push((*prize, amount));
        }
        Ok(())
    }

    /// Pays what is on the stack from `first` on.
    #[inline(always)]
    fn pay(&mut self, flow: Flow, first: usize) -> Result<(), Fault> {
        for at in first..self.stack.len() {
            match self.stack[at] {
                (Prize::Resource(resource), amount) => self.credit(flow, resource, amount)?,
                (prize, count) => (0..count).try_for_each(|_| self.open(flow, prize))?,
            }
        }
        self.stack.truncate(first);
        Ok(())
    }

    pub(crate) fn grant(&mut self, flow: Flow, reward: &Reward) -> Result<(), Fault> {
        let first = self.stack.len();
        self.work_out(reward)?;
        self.pay(flow, first)
    }

    pub(crate) fn grant_amounts(
        &mut self,
        flow: Flow,
        amounts: &[(Prize, i64)],
    ) -> Result<(), Fault> {
        let first = self.stack.len();
        self.stack.extend(amounts);
        self.pay(flow, first)
    }

    #[inline(never)]
    fn open(&mut self, flow: Flow, prize: Prize) -> Result<(), Fault> {
        let rules = self.rules;
        match prize {
            Prize::Resource(_) => Ok(()),
            Prize::Loot(table) => {
                // The first apart, since most tables give one entry and need no list.
                let (mut first, mut rest) = (None, Vec::new());
                rules.loot.open(table, self.chance, &mut |table, entry| {
                    let reward = &rules.entries[table][entry];
                    if first.is_none() {
                        first = Some(reward)
                    } else {
                        rest.push(reward)
                    }
                    Ok::<_, Fault>(())
                })?;
                first.into_iter().chain(rest).try_for_each(|reward| self.grant(flow, reward))
            }
            Prize::Banner(at) => {
                let (banner, mut pity) = (&rules.banners[at], self.state.pity[at]);
                let sparks = banner.rules.sparks(pity.pulls);
                let pull = match &banner.chance {
                    None => banner.rules.pull(&mut pity, self.chance),
                    Some(chance) => {
                        self.state.values[rules.resources.len() + 1] = pity.failures as i64 + 1;
                        let is_prize = chance.happens(&self.state.values, self.chance)?;
                        self.state.values[rules.resources.len() + 1] = 0;
                        banner.rules.settle(is_prize, &mut pity, self.chance)
                    }
                };
                let has_sparked = banner.rules.sparks(pity.pulls) > sparks;
                self.state.pity[at] = banner.kept(pity);
                self.grant(
                    flow,
                    match pull {
                        Pull::Nothing => &banner.otherwise,
                        Pull::Other => &banner.unfeatured,
                        Pull::Featured => &banner.gives,
                    },
                )?;
                if has_sparked { self.grant(flow, &banner.gives) } else { Ok(()) }
            }
        }
    }

    /// Takes an action that has no obstacle, and says whether it succeeded.
    #[inline(always)]
    pub(crate) fn take(&mut self, at: usize) -> Result<bool, Fault> {
        let (action, flow, first) = (&self.rules.actions[at], Flow::Action(at), self.stack.len());
        for (resource, cost) in &action.costs {
            self.stack.push((Prize::Resource(*resource), -cost.get(&self.state.values)?));
        }
        let succeeds = match &action.chance {
            Some(chance) => chance.happens(&self.state.values, self.chance)?,
            None => true,
        };
        self.work_out(if succeeds { &action.gives } else { &action.otherwise })?;
        let is_extra = self.boosted(Lever::PerDay(at)).is_some_and(Boost::is_extra);
        let [cooldown, takes] = [action.cooldown, action.takes].map(|seconds| {
            self.boosted(Lever::Timer(at)).map_or(seconds, |boost| boost.seconds(seconds))
        });
        let (timer, now) = (&mut self.state.timers[at], self.state.seconds);
        timer.taken_today = timer.taken_today.saturating_add(u32::from(!is_extra));
        timer.ready_at = now + cooldown.max(takes);
        let journey = &mut self.state.journey;
        journey.spent = journey.spent.saturating_add(action.price);
        journey.spent_of_budget = journey.spent_of_budget.saturating_add(action.price);
        if takes > 0 {
            let (due, amounts) = (now + takes, self.stack.split_off(first + action.costs.len()));
            let place = self.state.pending.partition_point(|earlier| earlier.due <= due);
            self.state.pending.insert(place, Pending { due, action: at, amounts });
        }
        if let Some(ledger) = &mut self.ledger {
            ledger.taken[at] += 1;
        }
        self.pay(flow, first)?;
        self.rules.judge(self.state).map(|()| succeeds)
    }

    /// Lets time pass up to a moment, in one step however long that is. Rewards that fell due come at its end.
    #[inline(never)]
    pub(crate) fn wait_until(&mut self, seconds: u64) -> Result<(), Fault> {
        self.pass_time(seconds)
    }

    /// The same, for the one place that every session passes through.
    #[inline(always)]
    pub(crate) fn pass_time(&mut self, seconds: u64) -> Result<(), Fault> {
        let (rules, before) = (self.rules, self.state.seconds);
        self.state.seconds = seconds;
        if seconds / DAY != before / DAY {
            self.state.timers.iter_mut().for_each(|timer| timer.taken_today = 0);
            self.state.values[rules.resources.len()] = self.state.day() as i64;
        }
        for (clock, &at) in rules.regaining.iter().enumerate().filter(|_| seconds > before) {
            let (period, since) = (self.period(at), self.state.clocks[clock]);
            let room = self.cap(at)?.saturating_sub(self.state.values[at]).max(0);
            let ticks = (seconds - since) / period;
            let gained = room.min(ticks as i64);
            let stops = gained == room && !rules.resources[at].clock_runs_at_cap;
            self.state.clocks[clock] = if stops { seconds } else { since + ticks * period };
            self.credit(Flow::Time, at, gained)?;
            if let Some(ledger) = &mut self.ledger {
                ledger.record(Flow::Time, at, ticks as i64 - gained, ticks as i64 - gained);
            }
        }
        while self.state.pending.first().is_some_and(|pending| pending.due <= seconds) {
            let Pending { action, amounts, .. } = self.state.pending.remove(0);
            self.grant_amounts(Flow::Action(action), &amounts)?;
        }
        rules.judge(self.state)
    }
}
