//! What a click may drop: a table of the loot crate, in this crate's numbers.

use crate::checks::{amount, find};
use crate::{Big, Fraction, ToBig};
use permille_config::{Fault, Within};
use permille_loot::{Entry, ValuedTable};
use permille_sim::rng::Chance;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleLoot"))]
#[serde(deny_unknown_fields)]
pub(super) struct LootConfig {
    /// The item that raises the level, which is 1 with none owned.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    /// What a click may bring, as in any loot table, each with its `value`.
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Vec<Entry>>,
    /// Another name for `entries`.
    #[serde(skip_serializing_if = "Option::is_none")]
    drops: Option<Vec<Entry>>,
}

impl LootConfig {
    pub(super) fn build(&self, items: &[&str]) -> Result<(Loot, Option<usize>), Fault> {
        let (key, entries) = match (&self.entries, &self.drops) {
            (Some(entries), None) => ("entries", entries),
            (None, Some(entries)) => ("drops", entries),
            (None, None) => return Err(Fault::new("the key `entries` is missing")),
            _ => return Err(Fault::at("drops", "give `entries` or `drops`, not both")),
        };
        let (table, mut tiers) = (ValuedTable::new(entries).within(key)?, Vec::new());
        for (at, (value, weight, power)) in table.entries().enumerate() {
            let value = amount(format_args!("{key}.{at}.value"), value.to_big())?;
            tiers.resize(tiers.len().max(power as usize + 1), (Big::ZERO, Big::ZERO));
            let (tier, weight) = (&mut tiers[power as usize], Big::from(u64::from(weight)));
            *tier = (tier.0 + value * weight, tier.1 + weight);
        }
        let item = self.level.as_ref().map(|name| find("item", name, items));
        Ok((Loot { table, tiers }, item.transpose().within("level")?))
    }
}

/// A table of drops. At a level, each has the odds `weight · level^(rarity − 1)`.
#[derive(Clone, Debug)]
pub struct Loot {
    table: ValuedTable,
    /// For each rarity, its drops' total weighted value and total weight.
    tiers: Vec<(Big, Big)>,
}

impl Loot {
    /// The mean value of a drop. Levels start at 1.
    pub fn mean(&self, level: u64) -> Fraction {
        self.table.mean(level)
    }

    /// The mean and the standard deviation of the sum of this many drops.
    pub fn spread(&self, level: u64, drops: Big) -> (Big, Big) {
        let variance = self.table.variance(level).to_big() * drops;
        (self.mean(level).to_big() * drops, variance.root(2).unwrap_or(Big::ZERO))
    }

    pub(super) fn quick_mean(&self, level: u64) -> Big {
        let raise = |sums: (Big, Big), tier: &(Big, Big)| {
            (sums.0 * level.into() + tier.0, sums.1 * level.into() + tier.1)
        };
        let (values, weights) = self.tiers.iter().rev().fold((Big::ZERO, Big::ZERO), raise);
        values / weights
    }

    pub(super) fn rarities(&self) -> usize {
        self.tiers.len()
    }

    /// A random drop's place in the table, and its value.
    pub(crate) fn draw(&self, level: u64, chance: &mut impl Chance) -> (usize, Big) {
        let (at, value) = self.table.draw(level, chance);
        (at, value.to_big())
    }
}
