//! A table whose entries are sums of money, with odds that follow a level, as a catch follows the rod.

use crate::table::{Entry, whole_weights};
use permille_config::{Fault, Int, Within, lists};
use permille_math::Fraction;
use permille_rng::Chance;

/// Checked entries with a `value`. At a level, counted from 1, each has the odds `weight · level^(rarity − 1)`.
#[derive(Clone, Debug)]
pub struct ValuedTable {
    values: Vec<Fraction>,
    /// Each entry's rarity, less 1.
    powers: Vec<u32>,
    weights: Vec<u32>,
}

impl ValuedTable {
    /// Checks the entries. One with no `value` is a draw of nothing.
    ///
    /// # Errors
    /// If a key is out of range, or an entry gives anything but a value. The fault's path starts with its number.
    pub fn new(entries: &[Entry]) -> Result<Self, Fault> {
        lists::count("", entries.len(), 1..=100)?;
        for (at, entry) in entries.iter().enumerate() {
            let other = entry
                .table
                .as_ref()
                .map(|_| "table")
                .or((!entry.gives.is_empty()).then_some("gives"));
            if let Some(key) = other {
                return Err(Fault::at(
                    key,
                    "there is one currency here, so a drop has only a `value`",
                )
                .within(at));
            } else if entry.value.is_none() && entry.amounts().next().is_some() {
                return Err(Fault::at(at, "the key `value` is missing"));
            }
        }
        let weights = whole_weights(entries)?;
        if weights.iter().all(|&weight| weight == 0) {
            return Err(Fault::new("the draws need at least 1 of these with a weight above 0"));
        }
        Ok(Self {
            values: entries.iter().map(|entry| entry.value.clone().unwrap_or_default()).collect(),
            powers: entries.iter().map(|entry| entry.rarity.map_or(1, Int::u32) - 1).collect(),
            weights,
        })
    }

    /// Each entry's value, its weight as a whole number, and the power of the level that multiplies that.
    pub fn entries(&self) -> impl Iterator<Item = (&Fraction, u32, u32)> {
        (0..self.values.len()).map(|at| (&self.values[at], self.weights[at], self.powers[at]))
    }

    fn mean_of(&self, level: u64, of: &dyn Fn(&Fraction) -> Fraction) -> Fraction {
        let (mut sum, mut total) = (Fraction::ZERO, Fraction::ZERO);
        for (value, weight, power) in self.entries() {
            let odds = Fraction::from(level.max(1)).pow(power) * &u64::from(weight).into();
            (sum, total) = (sum + &odds * &of(value), total + odds);
        }
        sum / total
    }

    /// The mean value of a draw.
    pub fn mean(&self, level: u64) -> Fraction {
        self.mean_of(level, &Fraction::clone)
    }

    /// The variance of that value.
    pub fn variance(&self, level: u64) -> Fraction {
        let mean = self.mean(level);
        self.mean_of(level, &|value| (value - &mean).pow(2))
    }

    /// A random entry's number, and its value.
    pub fn draw(&self, level: u64, chance: &mut impl Chance) -> (usize, &Fraction) {
        // The odds could pass 32 bits. Then draw by weight, and keep the entry with a chance of 1 in `level` for each
        // rarity that it is below the top, which comes to the same odds.
        let level = level.max(1);
        let whole = |(_, weight, power): (_, u32, u32)| {
            level.checked_pow(power)?.checked_mul(weight.into())?.try_into().ok()
        };
        let direct: Option<Vec<u32>> = self.entries().map(whole).collect();
        let top =
            self.entries().filter(|entry| entry.1 > 0).map(|entry| entry.2).max().unwrap_or(0);
        loop {
            let at = chance.weighted(direct.as_ref().unwrap_or(&self.weights)).unwrap_or(0);
            if direct.is_some() || (self.powers[at]..top).all(|_| chance.below_u64(level) == 0) {
                return (at, &self.values[at]);
            }
        }
    }
}
