use super::wait::{PLACES, Wait};
use permille_config::{Fault, Int};
use permille_formula::{FormulaText, Scope};
use permille_math::work::{Effort, products};
use permille_math::{Count, Fraction};
use permille_math::{Permille, gcd};
use permille_rng::Chance;
use serde::{Deserialize, Serialize};

/// The denominator of a pseudo-random constant.
const FINE: u64 = 1_000_000_000_000_000;
const MAX_PITY: i64 = 100_000;

/// A chance that may rise with each failure, until a win resets it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "DropRule"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LuckConfig {
    /// The chance of each try; with `pseudoRandom`, the rate in the long run, before any pity.
    chance_permille: Permille,
    /// Makes try n succeed with n · C, for the C that keeps the rate.
    #[serde(default)]
    pseudo_random: bool,
    /// Makes the chance rise from some try on.
    soft_pity: Option<SoftPity>,
    /// The try that is certain.
    hard_pity: Option<Int<1, 100_000>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "SoftPity"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SoftPity {
    /// The first try with a raised chance.
    from: Int<1, 100_000>,
    /// What that try and each after it adds.
    rise_permille: Permille,
}

/// A checked drop rule. Try n succeeds `base + rise · (n − from + 1)` times in `whole`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Luck {
    base: u64,
    rise: u64,
    from: u64,
    whole: u64,
    /// The first try that cannot fail.
    certain: Option<u64>,
    pseudo_random: bool,
    /// Or each try has the hits that are listed here, and the last of them goes on for ever.
    listed: Vec<u64>,
}

impl Luck {
    /// The rule that a formula of `pull` gives. Its chance must be steady, or come to certainty.
    pub(crate) fn of_formula(text: &FormulaText) -> Result<Self, Fault> {
        let formula = text.parse_without_luck(&Scope::new(["pull"]))?;
        formula.refuse_bare_per_cent()?;
        let mut odds = Vec::new();
        for pull in 1..=if formula.constant().is_some() { 1 } else { MAX_PITY } {
            let (hits, tries) = formula.value(&[pull][..])?.to_odds();
            odds.push((u64::from(hits), u64::from(tries)));
            if hits == tries {
                break;
            }
        }
        let certain = odds.last().filter(|last| last.0 == last.1).map(|_| odds.len() as u64);
        if certain.is_none() && (formula.constant().is_none() || odds[0].0 == 0) {
            return Err(Fault::new(format_args!(
                "a chance must be steady and above 0, or reach 1 by pull {MAX_PITY}"
            )));
        }
        let common = |whole: u64, &(_, tries): &(u64, u64)| {
            (whole / gcd(whole.into(), tries.into()) as u64).checked_mul(tries)
        };
        let whole = odds.iter().try_fold(1, common).unwrap_or(FINE);
        let scaled = |&(hits, tries): &(u64, u64)| {
            (u128::from(hits) * u128::from(whole) / u128::from(tries)) as u64
        };
        let listed = odds.iter().map(scaled).collect();
        Ok(Self { base: 0, rise: 0, from: 1, whole, certain, pseudo_random: false, listed })
    }

    /// Checks that a win can come, and finds a pseudo-random constant.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: &LuckConfig) -> Result<Self, Fault> {
        let wide = |rate: Permille| (u64::from(rate.fraction().0), u64::from(rate.fraction().1));
        let (hits, tries) = wide(config.chance_permille);
        let (base, rise, from, whole) = match (&config.soft_pity, config.pseudo_random) {
            (Some(_), true) => {
                return Err(Fault::at("softPity", "give `pseudoRandom` or `softPity`, not both"));
            }
            (None, true) if config.chance_permille < Permille::clamped(5) => {
                return Err(Fault::at(
                    "chancePermille",
                    "a pseudo-random rate must be at least 5 permille",
                ));
            }
            // From two thirds up the second try is certain, so the mean is 2 − C.
            (None, true) if 3 * hits >= 2 * tries => (0, 2 * hits - tries, 1, hits),
            (None, true) => (0, constant(hits as f64 / tries as f64), 1, FINE),
            (Some(pity), false) => {
                let (rise, per) = wide(pity.rise_permille);
                let whole = tries / gcd(tries.into(), per.into()) as u64 * per;
                (hits * (whole / tries), rise * (whole / per), pity.from.u64(), whole)
            }
            (None, false) => (hits, 0, 1, tries),
        };
        let risen = if base == whole {
            Some(1)
        } else {
            (rise > 0).then(|| (from - 1).saturating_add((whole - base).div_ceil(rise)))
        };
        let certain = risen.into_iter().chain(config.hard_pity.map(Int::u64)).min();
        if base == 0 && certain.is_none() {
            return Err(Fault::at(
                "chancePermille",
                "with no chance and no pity, this never drops",
            ));
        }
        Ok(Self {
            base,
            rise,
            from,
            whole,
            certain,
            pseudo_random: config.pseudo_random,
            listed: Vec::new(),
        })
    }

    /// The pseudo-random constant C: exact from a rate of two thirds, else to 15 decimals.
    pub fn constant(&self) -> Option<Fraction> {
        self.pseudo_random.then(|| Fraction::new(self.rise, self.whole))
    }

    /// The first try after a win that cannot fail.
    pub fn guarantee(&self) -> Option<u64> {
        self.certain
    }

    fn hits(&self, failures: u64) -> u64 {
        let number = failures.saturating_add(1);
        match self.certain {
            Some(certain) if number >= certain => self.whole,
            _ if !self.listed.is_empty() => {
                self.listed[failures.min(self.listed.len() as u64 - 1) as usize]
            }
            _ => self.base + self.rise * number.saturating_sub(self.from - 1),
        }
    }

    /// The chance of the try after this many failures in a row, as hits and tries.
    pub fn odds(&self, failures: u64) -> (u64, u64) {
        (self.hits(failures), self.whole)
    }

    /// The chance of the try after this many failures in a row.
    pub fn chance(&self, failures: u64) -> Fraction {
        Fraction::new(self.hits(failures), self.whole)
    }

    /// Tries once. `failures` is the player's run of failures, which this keeps up to date.
    pub fn roll(&self, failures: &mut u64, chance: &mut impl Chance) -> bool {
        let won = chance.below_u64(self.whole) < self.hits(*failures);
        *failures = if won { 0 } else { failures.saturating_add(1) };
        won
    }

    /// The tries from one win to the next.
    ///
    /// # Errors
    /// If the exact answer would take too much work, or a number in it passes its limit.
    pub fn wait(&self) -> Result<Wait, Fault> {
        let Some(last) = self.certain else {
            return Ok(Wait::powers([(self.chance(0).complement(), Fraction::ONE)]));
        };
        let bits = last as f64 * f64::from(self.whole.ilog2() + 1);
        if products(last as f64, bits, 64.0) + products(4.0, bits, bits) > Effort::Full.work() {
            return Err(Fault::new(format_args!(
                "a guarantee as late as try {last} is too far to solve exactly"
            )));
        }
        let (part, all) = mean_tries(last - 1, self.whole, |failures| self.hits(failures));
        let waiting = (0..last).scan(Fraction::ONE.scaled(PLACES), |waiting, failures| {
            let next = (&*waiting * &self.chance(failures).complement().scaled(PLACES)) >> PLACES;
            // Rounding must not make a win look certain before it is.
            Some(std::mem::replace(waiting, next.max(Count::ONE)))
        });
        Ok(Wait::listed(Fraction::new(part, all), waiting.collect()))
    }
}

/// The mean tries until a win, as a numerator and a denominator. After some failures the chance is
/// `hits` in `whole`, and after `most` of them a win is certain.
pub fn mean_tries(most: u64, whole: u64, hits: impl Fn(u64) -> u64) -> (Count, Count) {
    // 1 + q₁·(1 + q₂·(1 + …)), from the inside out.
    (0..most).rev().fold((Count::ONE, Count::ONE), |(part, all), failures| {
        let all = all * &whole.into();
        (part * &(whole - hits(failures)).into() + &all, all)
    })
}

/// The C, in parts of `FINE`, at which the mean wait is 1 / `rate`.
fn constant(rate: f64) -> u64 {
    let (mut low, mut high) = (1, FINE);
    while high - low > 1 {
        let middle = low + (high - low) / 2;
        let (step, mut waiting, mut mean, mut number) =
            (middle as f64 / FINE as f64, 1.0, 0.0, 1.0);
        while waiting > 1e-20 {
            mean += waiting;
            waiting *= 1.0 - number * step;
            number += 1.0;
        }
        if mean * rate > 1.0 { low = middle } else { high = middle }
    }
    high
}
