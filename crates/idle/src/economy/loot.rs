//! Random drops whose odds follow a level, as a catch follows the rod.

use crate::checks::{amount, find, length};
use crate::{Big, Fraction, ToBig};
use permille_config::{Fault, Int, Within};
use permille_sim::rng::Chance;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IdleLoot"))]
#[serde(deny_unknown_fields)]
pub(super) struct LootConfig {
    /// The item that raises the level, which is 1 with none owned.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    /// What a click may bring.
    drops: Vec<DropConfig>,
}

/// Its odds are weight · level^(rarity − 1).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IdleDrop"))]
#[serde(deny_unknown_fields)]
struct DropConfig {
    /// What it pays.
    value: Fraction,
    /// How much a higher level favours it.
    #[serde(default)]
    rarity: Int<1, 10>,
    /// Its odds at level 1.
    #[serde(default)]
    weight: Int<1, 1_000_000>,
}

impl LootConfig {
    pub(super) fn build(&self, items: &[&str]) -> Result<(Loot, Option<usize>), Fault> {
        length("drops", &self.drops, 1..=100)?;
        let mut tiers = Vec::new();
        for (at, drop) in self.drops.iter().enumerate() {
            let value = amount(format_args!("drops.{at}.value"), drop.value.to_big())?;
            tiers.resize(tiers.len().max(drop.rarity.usize()), (Big::ZERO, Big::ZERO));
            let (tier, weight) =
                (&mut tiers[drop.rarity.usize() - 1], Big::from(drop.weight.u64()));
            *tier = (tier.0 + value * weight, tier.1 + weight);
        }
        let item = self.level.as_ref().map(|name| find("item", name, items));
        Ok((Loot { drops: self.drops.clone(), tiers }, item.transpose().within("level")?))
    }
}

/// A table of drops. At a level, each has the odds `weight · level^(rarity − 1)`.
#[derive(Clone, Debug)]
pub struct Loot {
    drops: Vec<DropConfig>,
    /// For each rarity, its drops' total weighted value and total weight.
    tiers: Vec<(Big, Big)>,
}

impl Loot {
    /// The mean value of a drop. Levels start at 1.
    pub fn mean(&self, level: u64) -> Fraction {
        let (mut values, mut weights) = (Fraction::ZERO, Fraction::ZERO);
        for drop in &self.drops {
            let odds =
                Fraction::from(level.max(1)).pow(drop.rarity.u32() - 1) * &drop.weight.u64().into();
            (values, weights) = (values + &odds * &drop.value, weights + odds);
        }
        values / weights
    }

    /// The mean and the standard deviation of the sum of this many drops.
    pub fn spread(&self, level: u64, drops: Big) -> (Big, Big) {
        let (mean, mut squares, mut weights) = (self.mean(level), Fraction::ZERO, Fraction::ZERO);
        for drop in &self.drops {
            let odds =
                Fraction::from(level.max(1)).pow(drop.rarity.u32() - 1) * &drop.weight.u64().into();
            let off = &drop.value - &mean;
            (squares, weights) = (squares + &odds * &(&off * &off), weights + odds);
        }
        let variance = (squares / weights).to_big() * drops;
        (mean.to_big() * drops, variance.root(2).unwrap_or(Big::ZERO))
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
        // The odds could pass 64 bits. So draw by weight, and keep the drop with a chance of 1 in
        // `level` for each rarity that it is below the top, which comes to the same odds.
        let weights: Vec<u32> = self.drops.iter().map(|drop| drop.weight.u32()).collect();
        let whole = |drop: &DropConfig| {
            level
                .checked_pow(drop.rarity.u32() - 1)?
                .checked_mul(drop.weight.u64())?
                .try_into()
                .ok()
        };
        let direct: Option<Vec<u32>> = self.drops.iter().map(whole).collect();
        loop {
            let at = chance.weighted(direct.as_ref().unwrap_or(&weights)).unwrap_or(0);
            let mut below_top = self.drops[at].rarity.usize()..self.tiers.len();
            if direct.is_some() || below_top.all(|_| chance.below_u64(level) == 0) {
                return (at, self.drops[at].value.to_big());
            }
        }
    }
}
