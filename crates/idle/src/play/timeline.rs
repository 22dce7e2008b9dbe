//! One player's purchases, and what can be read from them.

use super::clock::{Clock, Moment, Rates};
use super::{Offer, Player};
use crate::economy::Market;
use crate::{Big, Economy, Goal};
use permille_config::Fault;

/// How far to play. Work is counted in steps, not time, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The game time at which play stops.
    pub seconds: u64,
    /// The most work for one timeline or search. A step takes some tens of nanoseconds.
    pub steps: u64,
}

impl Limits {
    /// The most purchases in one timeline, which bounds its memory.
    pub(crate) const MAX_PURCHASES: usize = 1_000_000;

    /// This much game time, and a few seconds' work at most.
    pub fn until(seconds: u64) -> Self {
        Self { seconds, steps: 50_000_000 }
    }
}

/// One purchase, and how things stood after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Purchase {
    /// When it was made.
    pub seconds: f64,
    /// The item's number.
    pub item: usize,
    /// Its price.
    pub price: Big,
    /// All that had been earned.
    pub earned: Big,
    /// The idle income a second.
    pub idle: Big,
    /// The income a second from clicks, while present.
    pub manual: Big,
    moment: Moment,
    rates: Rates,
}

/// A wait for one purchase that is longer than the player's patience.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// When the wait began.
    pub seconds: f64,
    /// How long it lasts. The last may run past the end of play.
    pub wait: f64,
    /// The item waited for.
    pub item: usize,
}

/// What a player did.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// The start, as a purchase of nothing, and then the purchases.
    events: Vec<Purchase>,
    opening: Vec<u64>,
    owned: Vec<u64>,
    bank: Big,
    /// What was being saved for when time ran out, and when it would be bought.
    awaited: Option<(usize, f64)>,
    clock: Clock,
    patience: f64,
    end: f64,
    cut_short: bool,
    steps: u64,
}

impl Economy {
    /// Plays until the time is up. It costs what the purchases cost, however long the waits are.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn play(&self, player: &Player, limits: Limits) -> Result<Timeline, Fault> {
        self.timeline(player, limits, (Big::ONE, self.opening().1), None, &[])
    }

    /// Plays until these goals are met. For a [`Goal::Bank`] use [`race`](Self::race).
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn play_to(
        &self,
        player: &Player,
        goals: &[Goal],
        limits: Limits,
    ) -> Result<Timeline, Fault> {
        self.timeline(player, limits, (Big::ONE, self.opening().1), None, goals)
    }

    /// Plays to hold `sum` in the bank, buying only what brings that nearer.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn race(&self, player: &Player, sum: Big, limits: Limits) -> Result<Timeline, Fault> {
        self.timeline(
            player,
            limits,
            (Big::ONE, self.opening().1),
            Some(crate::checks::positive("", sum)?),
            &[],
        )
    }

    pub(super) fn timeline(
        &self,
        player: &Player,
        limits: Limits,
        (multiplier, owned): (Big, Vec<u64>),
        hoard: Option<Big>,
        goals: &[Goal],
    ) -> Result<Timeline, Fault> {
        player.check()?;
        let (clock, bank) = (Clock::new(self, player), self.opening().0);
        let mut market = Market::new(self, player.outlook(&clock), owned.clone(), multiplier);
        let mut line = Timeline {
            events: Vec::new(),
            opening: owned.clone(),
            owned,
            bank,
            awaited: None,
            clock,
            patience: player.patience(),
            end: limits.seconds as f64,
            cut_short: false,
            steps: 0,
        };
        let (clicks, mut moment, mut earned) = (clock.mean_clicks(), Moment::default(), Big::ZERO);
        let (mut item, mut price, mut now) = (0, Big::ZERO, 0.0);
        loop {
            let income = &market.income;
            let (seconds, rates, idle) = (now, clock.rates(income), income.idle);
            let manual = income.click * player.clicks_per_second;
            line.events.push(Purchase {
                seconds,
                item,
                price,
                earned,
                idle,
                manual,
                moment,
                rates,
            });
            line.steps = market.steps;
            let met = |goal: &Goal| match *goal {
                Goal::Earned(sum) => earned >= sum,
                Goal::Income(sum) => idle >= sum,
                Goal::Own(item, count) => line.owned.get(item).is_some_and(|&owned| owned >= count),
                Goal::Bank(_) => true,
            };
            let done = !goals.is_empty() && goals.iter().all(met);
            line.cut_short =
                !done && (line.steps > limits.steps || line.events.len() > Limits::MAX_PURCHASES);
            if done || line.cut_short {
                line.end = seconds;
                return Ok(line);
            }

            let pace = idle + income.click * clicks;
            // In a race, the gain must repay the price in the time that saving would still take.
            let is_wanted = |offer: &Offer| {
                hoard.is_none_or(|sum| {
                    offer.price * pace < (sum - line.bank.max(offer.price)) * offer.gain
                })
            };
            let chosen = player.choose(
                &market,
                self.producers(),
                (&clock, moment, rates),
                line.bank,
                is_wanted,
            );
            let saved =
                |offer: Offer| Some((offer, clock.earn(moment, rates, offer.price - line.bank)?));
            let Some((offer, (then, came))) = chosen.and_then(saved) else { return Ok(line) };
            now = clock.seconds(then);
            if now > line.end {
                line.awaited = Some((offer.item, now));
                return Ok(line);
            }
            // One absence may pay for the whole goal.
            if hoard.is_some_and(|sum| line.bank + came >= sum) {
                return Ok(line);
            }
            (item, price, moment, earned) = (offer.item, offer.price, then, earned + came);
            line.bank = (came - (price - line.bank)).max(Big::ZERO);
            line.owned[item] += 1;
            market.buy(item);
        }
    }
}

impl Timeline {
    /// The purchases, in order.
    pub fn purchases(&self) -> &[Purchase] {
        &self.events[1..]
    }

    /// How many of each item were owned at the end.
    pub fn owned(&self) -> &[u64] {
        &self.owned
    }

    /// How many of each item were owned at a time.
    pub(super) fn owned_at(&self, seconds: f64) -> Vec<u64> {
        let mut owned = self.opening.clone();
        self.purchases()
            .iter()
            .take_while(|purchase| purchase.seconds <= seconds)
            .for_each(|purchase| owned[purchase.item] += 1);
        owned
    }

    /// The game time that it covers.
    pub fn seconds(&self) -> f64 {
        self.end
    }

    /// Whether the limit on work or purchases ended it early.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }

    /// The work that it took.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    fn last(&self) -> &Purchase {
        &self.events[self.events.len() - 1]
    }

    /// The idle income a second at the end.
    pub fn income(&self) -> Big {
        self.last().idle
    }

    /// All that was earned by a time, or by the end if that is sooner.
    pub fn earned_by(&self, seconds: f64) -> Big {
        let seconds = seconds.min(self.end);
        let event =
            &self.events[self.events.partition_point(|event| event.seconds <= seconds).max(1) - 1];
        let until = Big::from_f64(seconds).unwrap_or_default();
        event.earned + self.clock.earned_until(event.moment, event.rates, until)
    }

    /// When a goal was met, if it was by the end. A [`Goal::Bank`] counts only what is saved
    /// after the last purchase, as in a [race](Economy::race).
    pub fn reached(&self, goal: Goal) -> Option<f64> {
        match goal {
            Goal::Income(sum) => {
                self.events.iter().find(|event| event.idle >= sum).map(|e| e.seconds)
            }
            Goal::Own(item, count) => {
                let Some(skipped) = count.checked_sub(self.opening.get(item)? + 1) else {
                    return Some(0.0);
                };
                let mut bought = self.purchases().iter().filter(|purchase| purchase.item == item);
                bought.nth(skipped.try_into().ok()?).map(|purchase| purchase.seconds)
            }
            Goal::Earned(sum) => self.earning(sum).map(|(seconds, _)| seconds),
            Goal::Bank(sum) => {
                let (then, _) =
                    self.clock.earn(self.last().moment, self.last().rates, sum - self.bank)?;
                Some(self.clock.seconds(then)).filter(|&seconds| seconds <= self.end)
            }
        }
    }

    /// When earnings reached `sum`, and what they then were.
    pub(super) fn earning(&self, sum: Big) -> Option<(f64, Big)> {
        let next = self.events.partition_point(|event| event.earned < sum);
        let event = &self.events[next.max(1) - 1];
        let (then, came) = self.clock.earn(event.moment, event.rates, sum - event.earned)?;
        let latest = self.events.get(next).map_or(f64::INFINITY, |next| next.seconds);
        let seconds = self.clock.seconds(then).min(latest);
        (seconds <= self.end).then_some((seconds, (event.earned + came).max(sum)))
    }

    /// When idle income first passed the income from clicks.
    pub fn idle_overtakes(&self) -> Option<f64> {
        self.events.iter().find(|event| event.idle > event.manual).map(|event| event.seconds)
    }

    /// The waits that passed the player's patience, in order.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        let ends = self.purchases().iter().map(|purchase| (purchase.item, purchase.seconds));
        let waits = self.events.iter().zip(ends.chain(self.awaited));
        waits
            .map(|(from, (item, until))| Wall {
                seconds: from.seconds,
                wait: until - from.seconds,
                item,
            })
            .filter(|wall| wall.wait > self.patience)
    }
}
