//! Producers that make producers. Between purchases each count is a polynomial in time, so a wait costs the
//! same however long it is.

use crate::checks::{amount, distinct, length};
use crate::{Big, Price, PriceConfig, QuickPrice};
use permille_config::{Fault, Within};
use serde::{Deserialize, Serialize};

/// Tiers of producers. The first makes the currency, and each other makes the tier before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleChain"))]
#[serde(deny_unknown_fields)]
pub struct ChainConfig {
    /// What is in the bank at the start.
    #[serde(default)]
    start: Big,
    /// The tiers, from the lowest up.
    tiers: Vec<Tier>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleTier"))]
#[serde(deny_unknown_fields)]
struct Tier {
    /// What it is called.
    name: String,
    /// What each one makes in a second.
    output: Big,
    /// How many there are at the start.
    #[serde(default)]
    owned: Big,
    /// What each one costs, going by the number bought. Without this, none are for sale.
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<PriceConfig>,
}

/// A chain of producers in play. Counts are continuous.
#[derive(Clone, Debug)]
pub struct Chain {
    names: Vec<String>,
    outputs: Vec<Big>,
    prices: Vec<Option<QuickPrice>>,
    bought: Vec<u64>,
    /// The bank, and then each tier's count.
    amounts: Vec<Big>,
    earned: Big,
}

impl Chain {
    /// Checks a chain, and starts it.
    ///
    /// # Errors
    /// If it has no tier or more than 20, if two share a name, or if a number is negative.
    pub fn new(config: ChainConfig) -> Result<Self, Fault> {
        length("tiers", &config.tiers, 1..=20)?;
        distinct(&Vec::from_iter(config.tiers.iter().map(|tier| tier.name.as_str())), &[], |at| {
            format!("tiers.{at}")
        })?;
        let (mut amounts, mut outputs, mut prices) =
            (vec![amount("start", config.start)?], Vec::new(), Vec::new());
        for (at, tier) in config.tiers.iter().enumerate() {
            amounts.push(amount(format_args!("tiers.{at}.owned"), tier.owned)?);
            outputs.push(amount(format_args!("tiers.{at}.output"), tier.output)?);
            prices.push(
                tier.price
                    .as_ref()
                    .map(|price| Price::new(price)?.quick())
                    .transpose()
                    .within(format_args!("tiers.{at}.price"))?,
            );
        }
        Ok(Self {
            bought: vec![0; outputs.len()],
            names: config.tiers.into_iter().map(|tier| tier.name).collect(),
            outputs,
            prices,
            amounts,
            earned: Big::ZERO,
        })
    }

    /// Each tier's name and count.
    pub fn tiers(&self) -> impl Iterator<Item = (&str, Big)> {
        self.names.iter().map(String::as_str).zip(self.amounts[1..].iter().copied())
    }

    /// What can be spent.
    pub fn bank(&self) -> Big {
        self.amounts[0]
    }

    /// All that has been earned.
    pub fn earned(&self) -> Big {
        self.earned
    }

    /// What the tiers above make of the amount at a place in some seconds, by Horner's rule.
    fn growth(&self, place: usize, seconds: Big) -> Big {
        let makers = self.outputs.iter().zip(&self.amounts[1..]).skip(place).enumerate();
        makers.rev().fold(Big::ZERO, |inner, (above, (&output, &count))| {
            (count + inner) * output * seconds / Big::from(above as u64 + 1)
        })
    }

    /// What will be earned in some seconds, with nothing bought.
    pub fn earnings_in(&self, seconds: f64) -> Big {
        self.growth(0, Big::from_f64(seconds.max(0.0)).unwrap_or_default())
    }

    /// The seconds until this much more is earned, with nothing bought, if that is within 10^18.
    pub fn seconds_to_earn(&self, sum: Big) -> Option<f64> {
        // Floats from 0 are in the order of their bits, so this halves down to one of them.
        let (mut short, mut enough) = (0, 1e18_f64.to_bits());
        if sum <= Big::ZERO || self.earnings_in(1e18) < sum {
            return (sum <= Big::ZERO).then_some(0.0);
        }
        while enough - short > 1 {
            let middle = short.midpoint(enough);
            if self.earnings_in(f64::from_bits(middle)) < sum {
                short = middle
            } else {
                enough = middle
            }
        }
        Some(f64::from_bits(enough))
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f64) {
        let seconds = Big::from_f64(seconds.max(0.0)).unwrap_or_default();
        self.earned += self.growth(0, seconds);
        // From the bottom up, since each grows from the counts above it as they were.
        for place in 0..self.outputs.len() {
            self.amounts[place] = self.amounts[place] + self.growth(place, seconds);
        }
    }

    /// What the next of a tier costs, if one is for sale.
    pub fn price(&self, tier: usize) -> Option<Big> {
        self.prices
            .get(tier)?
            .as_ref()
            .filter(|price| self.bought[tier] < price.max())?
            .unit(self.bought[tier])
    }

    /// Buys one of a tier, and says whether it could be had.
    pub fn buy(&mut self, tier: usize) -> bool {
        let Some(price) = self.price(tier).filter(|&price| price <= self.bank()) else {
            return false;
        };
        self.amounts[0] = self.bank() - price;
        self.amounts[tier + 1] += Big::ONE;
        self.bought[tier] += 1;
        true
    }

    /// Waits for the cheapest tier and buys it, if that takes no more than `seconds`. It returns the wait.
    pub fn buy_cheapest(&mut self, seconds: f64) -> Option<f64> {
        let (price, tier) =
            (0..self.outputs.len()).filter_map(|tier| Some((self.price(tier)?, tier))).min()?;
        let wait = self.seconds_to_earn(price - self.bank()).filter(|&wait| wait <= seconds)?;
        self.advance(wait);
        // The last digit may have been rounded away.
        self.amounts[0] = self.bank().max(price);
        self.buy(tier).then_some(wait)
    }
}
