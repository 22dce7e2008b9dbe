//! A routine's days and sessions.

use crate::keys::Buying;
use crate::plain::{Moment, Pause};
use crate::routine::Habits;
use crate::rules::Rules;
use crate::turn::{Obstacle, Turn, too_much};
use crate::{DAY, Flow, ProgressionState};
use itertools::Itertools;
use permille_config::Fault;
use permille_sim::rng::{Chance, Purpose, Stream};

/// The actions after which a session is taken never to end.
const MAX_SESSION: u32 = 1_000_000;
const CALENDAR: Purpose = Purpose::new("calendar");

impl Rules {
    /// Whether it bears on what a player can do or has achieved, other than by being spent.
    pub(crate) fn is_watched(&self, resource: usize) -> bool {
        let of_actions = self
            .actions
            .iter()
            .flat_map(|action| action.when.iter().chain(action.costs.iter().map(|cost| &cost.1)));
        let ceilings = self.resources.iter().flat_map(|own| own.cap.iter().chain(&own.limit));
        let marks =
            self.milestones.iter().map(|own| &own.1).chain([&self.goal]).chain(&self.progress);
        of_actions
            .chain(ceilings)
            .chain(marks)
            .any(|cell| cell.formula.inputs().contains(&resource))
    }

    pub(crate) fn least_of_use(&self, resource: usize) -> i64 {
        if self.resources[resource].regain == 0 || self.is_watched(resource) {
            return 0;
        }
        let costs =
            self.actions.iter().flat_map(|action| &action.costs).filter(|cost| cost.0 == resource);
        costs.map(|cost| cost.1.constant().unwrap_or(0)).min().unwrap_or(i64::MAX)
    }
}

impl<C: Chance> Turn<'_, C> {
    fn first_possible(&self, habits: &Habits) -> Result<Option<usize>, Fault> {
        for &action in &habits.order {
            if self.rules.hindrance(self.state, habits, action)?.is_none() {
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    /// Takes every action that is possible at this moment, and counts them off `allowed`.
    #[inline(always)]
    fn act(&mut self, habits: &Habits, allowed: &mut u32) -> Result<(), Fault> {
        let boosted = self.boost.and_then(|boost| boost.lever.action()).unwrap_or(usize::MAX);
        while !self.state.has_won {
            if *allowed == 0 {
                return Err(self.endless(habits)?);
            }
            let pause = if self.ledger.is_some() || !habits.saves_for.is_empty() {
                self.first_possible(habits)?.map_or(Pause::Idle, Pause::Before)
            } else {
                let ProgressionState { values, timers, seconds, reached, .. } = &mut *self.state;
                let moment = Moment { order: &habits.order, seconds: *seconds, reached, boosted };
                self.rules.take_plain(&moment, values, timers, allowed, self.chance)?
            };
            match pause {
                Pause::Idle => break,
                Pause::Before(action) => {
                    self.rules.obstacle(self.state, action)?;
                    self.take(action)?;
                    *allowed -= 1;
                }
                Pause::Judge => self.rules.judge(self.state)?,
                Pause::TooMuch(at) => {
                    return Err(too_much(at, &self.rules.resources[at].name, self.state));
                }
            }
        }
        Ok(())
    }

    /// The first moment before `end` at which something new may be possible, or else `end`.
    #[inline(always)]
    fn next_event(&mut self, habits: &Habits, end: u64) -> Result<u64, Fault> {
        let (rules, now) = (self.rules, self.state.seconds);
        let midnight = self.state.values[rules.resources.len()] as u64 * DAY;
        let mut next =
            self.state.pending.first().map_or(end, |pending| pending.due.min(end)).min(midnight);
        for ready_at in habits.timed.iter().map(|&action| self.state.timers[action].ready_at) {
            next = if ready_at > now { next.min(ready_at) } else { next };
        }
        for (clock, &at) in rules.regaining.iter().enumerate() {
            // What an offer would make possible depends on every unit.
            let wanted = if habits.budget > 0 { 0 } else { rules.resources[at].least_of_use };
            let ticks = wanted.saturating_sub(self.state.values[at]).max(1) as u64;
            let due =
                self.period(at).saturating_mul(ticks).saturating_add(self.state.clocks[clock]);
            if due < next && self.state.values[at] < self.cap(at)? {
                next = due;
            }
        }
        Ok(next.max(now + 1))
    }

    /// Plays from `start` until just before `end`, while timers run.
    #[inline(always)]
    fn session(&mut self, habits: &Habits, start: u64, end: u64) -> Result<(), Fault> {
        let (mut allowed, is_stuck) = (MAX_SESSION, self.state.journey.wait(start) >= DAY);
        self.state.journey.is_stalled = true;
        loop {
            self.act(habits, &mut allowed)?;
            if self.state.has_won {
                return Ok(());
            }
            if habits.budget > 0
                && (habits.buys == Buying::WhenItHelps || is_stuck && self.is_still_stuck(start)?)
                && let Some(offer) = self.rules.offer_that_helps(self.state, habits)?
            {
                self.take(offer)?;
                allowed -= 1;
                continue;
            }
            match self.next_event(habits, end)? {
                next if next < end => self.wait_until(next)?,
                _ => break,
            }
        }
        self.state.journey.left_at = end - 1;
        self.rules.note_progress(self.state, start)?;
        self.note_shortages(habits)
    }

    fn is_still_stuck(&mut self, start: u64) -> Result<bool, Fault> {
        self.rules.note_progress(self.state, start).map(|()| self.state.journey.is_stalled)
    }

    #[inline]
    fn note_shortages(&mut self, habits: &Habits) -> Result<(), Fault> {
        let Some(ledger) = &mut self.ledger else { return Ok(()) };
        ledger.sessions += 1;
        for &action in &habits.order {
            if let Some(Obstacle::Lacks(resource)) =
                self.rules.hindrance(self.state, habits, action)?
            {
                ledger.note_shortage(action, resource);
            }
        }
        Ok(())
    }

    /// Plays on a little, to see which actions go round.
    #[cold]
    fn endless(&mut self, habits: &Habits) -> Result<Fault, Fault> {
        let mut taken = Vec::new();
        while taken.len() < 10_000
            && let Some(action) = self.first_possible(habits)?
        {
            self.take(action)?;
            taken.push(action);
        }
        let names = taken
            .iter()
            .unique()
            .map(|&action| format!("`{}`", self.rules.actions[action].name))
            .join(", ");
        let path = taken.first().map_or("actions".to_owned(), |action| format!("actions.{action}"));
        let fault = Fault::at(
            path,
            format_args!(
                "a session on day {} never ends: after {MAX_SESSION} actions it still takes {names}",
                self.state.day()
            ),
        );
        Ok(fault.with_help("give an action a cost that is not won back, a `when`, or a `perDay`"))
    }

    fn skips_today(&mut self, habits: &Habits) -> bool {
        let (hits, tries) = habits.skips;
        if hits == 0 {
            return false;
        }
        let calendar =
            *self.state.journey.calendar.get_or_insert_with(|| self.chance.below(u32::MAX));
        let day = self.state.days_played;
        day > 0 && Stream::new(calendar.into(), CALENDAR, day.into()).odds(hits, tries)
    }

    /// The gifts are the player's keys, not the economy's.
    fn give_daily(&mut self, habits: &Habits) -> Result<(), Fault> {
        self.grant(Flow::Gift, &habits.daily).map_err(|fault| {
            match fault.path().starts_with("daily") {
                true => Fault::new(format_args!("a player's {fault}")),
                false => fault,
            }
        })?;
        self.rules.judge(self.state)
    }

    pub(crate) fn day(&mut self, habits: &Habits) -> Result<(), Fault> {
        let (dawn, last) =
            (u64::from(self.state.days_played) * DAY, u64::from(self.rules.days) * DAY);
        if habits.budget > 0 && self.state.days_played.is_multiple_of(habits.budget_days) {
            self.state.journey.spent_of_budget = 0;
        }
        let is_skipped = self.skips_today(habits);
        self.state.journey.away += u64::from(is_skipped) * DAY;
        let mut number = habits.first_session_from(dawn);
        let (mut start, mut is_first) = (habits.start_of(number), true);
        while start < dawn + DAY && !is_skipped {
            let next = habits.start_of(number + 1);
            self.pass_time(start.max(self.state.seconds))?;
            if !self.state.has_won {
                self.rules.note_wait(self.state, habits, start);
                if self.state.journey.quit_on.is_some() {
                    return Ok(());
                }
                if is_first && !habits.daily.is_empty() {
                    self.give_daily(habits)?;
                }
                let end = (start + habits.length).min(next);
                self.session(habits, start, if start < last { end.min(last) } else { end })?;
            }
            if let Some(trace) = &mut self.trace {
                trace.record(self.state, start);
            }
            if self.state.has_won {
                return Ok(());
            }
            (number, start, is_first) = (number + 1, next, false);
        }
        self.state.days_played += 1;
        // What has regained is otherwise added only when something could use it.
        if self.state.days_played == self.rules.days {
            self.wait_until(self.state.journey.left_at.max(self.state.seconds))?;
        }
        Ok(())
    }
}
