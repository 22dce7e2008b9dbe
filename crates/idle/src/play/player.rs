//! Who plays, and what they choose to buy.

use super::clock::{Clock, Moment, Rates};
use crate::economy::{Market, Outlook};
use crate::{Big, Economy};
use permille_config::{Fault, Int};
use serde::{Deserialize, Serialize};

/// A rule for choosing what to save for. Of equals, it takes the first listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdlePolicy")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Policy {
    /// The least price / gain + (price − bank) / income.
    #[default]
    PaybackPlusWait,
    /// The least price / gain.
    Payback,
    /// The least price.
    Cheapest,
    /// The first producer not yet owned, or else the last; and any upgrade that is cheaper.
    NextTier,
    /// As `paybackPlusWait`, but it also weighs buying all the way to a producer's next bonus.
    TowardBonus,
}

impl Policy {
    /// The policies that look one purchase ahead, which races compare.
    pub const ALL: &[Self] =
        &[Self::PaybackPlusWait, Self::Payback, Self::Cheapest, Self::NextTier];
}

/// A way of playing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdlePlayer")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Player {
    /// What reports call this player.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// What to buy: `paybackPlusWait` unless set.
    #[serde(default)]
    policy: Policy,
    /// Clicks a second while present: 0 unless set.
    #[serde(default)]
    pub(super) clicks_per_second: Big,
    /// The visits of a day, evenly spaced, in place of `visits.everySeconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    sessions_per_day: Option<Int<1, 1440>>,
    /// When they are present: always, unless this or `sessionsPerDay` is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<Visits>,
    /// The longest wait between purchases that they accept: 600, or with visits, two days.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    patience_seconds: Option<Int<1, 1_000_000_000>>,
    /// Whether they reset when their patience runs out at a wall, and not at the best moment.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) resets_at_wall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleVisits")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Visits {
    /// The time from the start of one visit to the start of the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    every_seconds: Option<Int<1, 1_000_000_000>>,
    /// How long each lasts: five minutes unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    seconds: Option<Int<1, 1_000_000_000>>,
}

/// Something for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The item's number.
    pub item: usize,
    /// What the next one costs.
    pub price: Big,
    /// What it adds to a second's income, clicks included.
    pub gain: Big,
}

impl Offer {
    /// The seconds that it takes to earn its price; `None` if it earns nothing.
    pub fn payback(&self) -> Option<Big> {
        self.price.checked_div(self.gain)
    }
}

impl Player {
    /// A player who is always present.
    pub fn active(policy: Policy, clicks_per_second: Big) -> Self {
        Self { policy, clicks_per_second, ..Self::default() }
    }

    /// The same player with another policy.
    #[must_use]
    pub fn with_policy(&self, policy: Policy) -> Self {
        Self { policy, ..self.clone() }
    }

    /// The period of their visits and the length of each, unless they are always present.
    pub(super) fn schedule(&self) -> Option<(Big, Big)> {
        let every = self
            .visits
            .and_then(|visits| visits.every_seconds)
            .map(|seconds| Big::from(seconds.u64()));
        let period =
            every.or(self.sessions_per_day.map(|count| Big::from(86_400) / count.u64().into()))?;
        let length =
            self.visits.and_then(|visits| visits.seconds).map(|seconds| seconds.u64().into());
        Some((period, length.unwrap_or(period.min(300.into()))))
    }

    pub(super) fn outlook(&self, clock: &Clock) -> Outlook {
        Outlook {
            clicks: self.clicks_per_second,
            mean_clicks: clock.mean_clicks(),
            away: clock.away_share(),
            toward_bonuses: self.policy == Policy::TowardBonus,
        }
    }

    /// Their name, if they have one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Their clicks a second while they are present.
    pub fn clicks_per_second(&self) -> Big {
        self.clicks_per_second
    }

    /// Whether they never leave.
    pub(crate) fn is_always_present(&self) -> bool {
        self.schedule().is_none()
    }

    pub(super) fn patience(&self) -> f64 {
        self.patience_seconds.map_or(if self.is_always_present() { 600 } else { 172_800 }, Int::u64)
            as f64
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        crate::checks::amount("clicksPerSecond", self.clicks_per_second)?;
        match (
            self.visits.map(|visits| visits.every_seconds),
            self.sessions_per_day,
            self.schedule(),
        ) {
            (Some(Some(_)), Some(_), _) => {
                Err(Fault::at("visits.everySeconds", "give this or `sessionsPerDay`, not both"))
            }
            (Some(None), None, _) => Err(Fault::at("visits", "the key `everySeconds` is missing")),
            (.., Some((period, length))) if length > period => {
                Err(Fault::at("visits.seconds", "a visit cannot be longer than `everySeconds`"))
            }
            _ => Ok(()),
        }
    }

    /// What to save for, of the offers that are `wanted`. The bank fills at these rates from this moment.
    pub(super) fn choose(
        &self,
        market: &Market<'_>,
        producers: usize,
        (clock, moment, rates): (&Clock, Moment, Rates),
        bank: Big,
        wanted: impl Fn(&Offer) -> bool,
    ) -> Option<Offer> {
        let is_open =
            |offer: &Offer| (rates.present > Big::ZERO || offer.price <= bank) && wanted(offer);
        let quotes = || market.quotes.iter().flatten();
        let offers = || quotes().map(|quote| quote.offer).filter(is_open);
        let weighs_wait = self.policy != Policy::Payback;
        let outlook = clock.waits(moment, rates);
        // The offer with the least score under a bound. A wait only adds to a payback, so few are worked out.
        let least = |is_for_visit: bool, mut bound: Option<Big>| {
            let (mut best, time_left) = (None, bound);
            for quote in quotes() {
                let payback = if is_for_visit { quote.present_payback } else { quote.payback };
                let Some(payback) =
                    payback.filter(|&payback| bound.is_none_or(|bound| payback < bound))
                else {
                    continue;
                };
                let total = payback + outlook.until(quote.offer.price - bank);
                let score = if weighs_wait { total } else { payback };
                if bound.is_none_or(|bound| score < bound)
                    && time_left.is_none_or(|left| total < left)
                    && is_open(&quote.offer)
                {
                    (best, bound) = (Some(quote.offer), Some(score));
                }
            }
            best
        };
        let chosen = match self.policy {
            Policy::Cheapest => None,
            // What repays itself before a visit ends leaves more to spend on the absence, so it comes first.
            Policy::Payback | Policy::PaybackPlusWait | Policy::TowardBonus => {
                outlook.left.and_then(|left| least(true, Some(left))).or_else(|| least(false, None))
            }
            Policy::NextTier => {
                let tiers = || offers().filter(|offer| offer.item < producers);
                let tier =
                    tiers().find(|offer| market.owned[offer.item] == 0).or(tiers().next_back());
                let upgrades =
                    offers().filter(|offer| offer.item >= producers && offer.gain > Big::ZERO);
                tier.into_iter().chain(upgrades).min_by_key(|offer| offer.price)
            }
        };
        // What gains nothing now may still unlock something that does.
        chosen.or_else(|| offers().min_by_key(|offer| offer.price))
    }
}

impl Economy {
    /// What is for sale to a player at the start, with its gain while they are present.
    ///
    /// # Errors
    /// If the player's keys, or the goal, do not suit this economy.
    pub fn first_offers(&self, player: &Player) -> Result<Vec<Offer>, Fault> {
        player.check()?;
        let clicks = player.clicks_per_second;
        let outlook =
            Outlook { clicks, mean_clicks: clicks, away: Big::ZERO, toward_bonuses: false };
        let market = Market::new(self, outlook, self.opening().1, Big::ONE);
        Ok(market.quotes.iter().flatten().map(|quote| quote.offer).collect())
    }
}
