//! What holdings earn.

use super::{Economy, Loot};
use crate::Big;

/// The earnings of some holdings, in parts, so that one purchase is quick to weigh.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Income {
    pub(super) multiplier: Big,
    /// Each producer's total, before the multiplier and the soft cap.
    pub(super) parts: Vec<Big>,
    /// Their sum, and the sum of those that need no manager or have one.
    pub(super) raw: Big,
    pub(super) raw_unattended: Big,
    /// What a click pays before the multiplier, apart from its share of idle income.
    pub(super) touch: Big,
    /// A second's idle income.
    pub(crate) idle: Big,
    /// What a click pays on average.
    pub(crate) click: Big,
    /// The part of `idle` that goes on while the player is away.
    pub(crate) unattended: Big,
}

impl Economy {
    pub(crate) fn income(&self, owned: &[u64], multiplier: Big) -> Income {
        let parts = (0..self.producers()).map(|at| self.part(at, owned)).collect();
        self.income_of(parts, self.mean_touch(owned), owned, multiplier)
    }

    pub(super) fn income_of(
        &self,
        parts: Vec<Big>,
        touch: Big,
        owned: &[u64],
        multiplier: Big,
    ) -> Income {
        let raw: Big = parts.iter().copied().sum();
        let idle = self.capped(raw * multiplier);
        let click = touch * multiplier + self.0.config.click.share * idle;
        let managed = (0..parts.len()).filter(|&at| self.is_managed(at, owned));
        let (raw_unattended, unattended) = if managed.clone().count() == parts.len() {
            (raw, idle)
        } else {
            let raw: Big = managed.map(|at| parts[at]).sum();
            (raw, self.capped(raw * multiplier))
        };
        Income { multiplier, parts, raw, raw_unattended, touch, idle, click, unattended }
    }

    pub(super) fn is_managed(&self, producer: usize, owned: &[u64]) -> bool {
        self.0.managers[producer].is_none_or(|manager| owned[manager] > 0)
    }

    /// Whether an item changes what a click pays.
    pub(super) fn touches(&self, item: usize) -> bool {
        let upgrade = item.checked_sub(self.producers());
        self.0.loot.as_ref().is_some_and(|loot| loot.1 == Some(item))
            || upgrade.is_some_and(|upgrade| {
                self.0.improved_by[self.producers()].binary_search(&upgrade).is_ok()
            })
    }

    /// What the idle income gains when the producers' sum goes up from `raw`, at which it is `idle`.
    pub(super) fn rise(&self, (raw, idle): (Big, Big), more: Big, multiplier: Big) -> Big {
        match &self.0.config.soft_cap {
            Some(cap) if (raw + more) * multiplier > cap.above => {
                self.capped((raw + more) * multiplier) - idle
            }
            _ => more * multiplier,
        }
    }

    /// What a click pays when it drops something of this value.
    pub(crate) fn click_with(&self, owned: &[u64], income: &Income, drop: Big) -> Big {
        self.touch(owned, drop) * income.multiplier + self.0.config.click.share * income.idle
    }

    /// The loot table and its present level.
    pub(crate) fn loot_at(&self, owned: &[u64]) -> Option<(&Loot, u64)> {
        let (loot, item) = self.0.loot.as_ref()?;
        Some((loot, 1 + item.map_or(0, |item| owned[item])))
    }

    pub(super) fn mean_touch(&self, owned: &[u64]) -> Big {
        self.touch(
            owned,
            self.loot_at(owned).map_or(Big::ZERO, |(loot, level)| loot.quick_mean(level)),
        )
    }

    fn touch(&self, owned: &[u64], drop: Big) -> Big {
        self.improved(self.producers(), self.0.config.click.flat + drop, owned)
    }

    fn improved(&self, target: usize, mut output: Big, owned: &[u64]) -> Big {
        let (mut boost, mut times) = (Big::ONE, Big::ONE);
        for &at in &self.0.improved_by[target] {
            let (upgrade, levels) = (&self.0.config.upgrades[at], owned[self.producers() + at]);
            if levels > 0 {
                output += upgrade.add * levels.into();
                boost += upgrade.boost * levels.into();
                times = times * upgrade.multiply.pow(levels);
            }
        }
        output * boost * times
    }

    /// What the bonuses on all income multiply by, when there are at least `least` of every producer.
    pub(super) fn shared_factors(&self, least: u64) -> impl Iterator<Item = Big> {
        self.0.config.bonuses.iter().filter_map(move |bonus| bonus.factor(least))
    }

    pub(super) fn least_owned(&self, owned: &[u64]) -> u64 {
        owned[..self.producers()].iter().copied().min().unwrap_or(0)
    }

    /// What each of a producer earns when there are `count` of it, and at least `least` of every one.
    pub(super) fn each(&self, at: usize, count: u64, least: u64, owned: &[u64]) -> Big {
        let producer = &self.0.config.producers[at];
        let own = producer.bonuses.iter().filter_map(|bonus| bonus.factor(count));
        let each = own
            .chain(self.shared_factors(least))
            .fold(self.improved(at, producer.output, owned), |each, factor| each * factor);
        producer.cycle_seconds.map_or(each, |cycle| each / cycle)
    }

    fn part(&self, at: usize, owned: &[u64]) -> Big {
        let least = if self.0.config.bonuses.is_empty() { 0 } else { self.least_owned(owned) };
        self.each(at, owned[at], least, owned) * owned[at].into()
    }

    fn capped(&self, income: Big) -> Big {
        let Some(cap) = self.0.config.soft_cap.as_ref().filter(|cap| income > cap.above) else {
            return income;
        };
        let root = (income / cap.above).root(cap.power.denominator() as u32);
        cap.above * root.unwrap_or(Big::ONE).pow(cap.power.numerator() as u64)
    }

    /// What one more of an item adds to a second's income, at `clicks` a second. `owned` is left
    /// as it was.
    pub(crate) fn gain(&self, item: usize, owned: &mut [u64], now: &Income, clicks: Big) -> Big {
        let changed = match item.checked_sub(self.producers()) {
            Some(upgrade) => self.0.improves[upgrade].clone(),
            None if self.0.config.bonuses.is_empty() => vec![item],
            None => (0..self.producers()).collect(),
        };
        owned[item] += 1;
        // Differences of parts keep a small gain that a difference of totals would round away.
        let raw: Big = changed.iter().map(|&at| self.part(at, owned) - now.parts[at]).sum();
        let touch = if self.touches(item) { self.mean_touch(owned) - now.touch } else { Big::ZERO };
        owned[item] -= 1;
        let idle = self.rise((now.raw, now.idle), raw, now.multiplier);
        idle + clicks * (touch * now.multiplier + self.0.config.click.share * idle)
    }

    /// Whether each item's gain is fixed and its price never falls.
    pub(crate) fn is_additive(&self) -> bool {
        let config = &self.0.config;
        config.upgrades.is_empty()
            && config.bonuses.is_empty()
            && config.soft_cap.is_none()
            && self.0.loot.as_ref().is_none_or(|loot| loot.1.is_none())
            && config.producers.iter().all(|producer| producer.bonuses.is_empty())
            && self.0.items.iter().all(|item| item.price.rises())
    }

    /// About how many steps it takes to weigh every item once.
    pub(crate) fn effort(&self) -> u64 {
        let config = &self.0.config;
        let part =
            |at: usize| 1 + self.0.improved_by[at].len() + config.producers[at].bonuses.len();
        let everything: usize = (0..self.producers()).map(part).sum();
        let wide = match config.bonuses.len() {
            0 => 0,
            bonuses => self.0.items.len() * (everything + self.producers() * bonuses),
        };
        let improved: usize = self.0.improves.iter().flatten().copied().map(part).sum();
        let clicks = self.0.improved_by[self.producers()].len() + 1;
        let extras = self.0.items.len() * if config.soft_cap.is_some() { 6 } else { 1 };
        let drops = self.loot().map_or(0, |loot| loot.rarities());
        (improved + 2 * everything + wide + clicks * (clicks + drops) + extras) as u64
    }
}
