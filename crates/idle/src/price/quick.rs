//! A price curve in [`Big`] numbers.

use super::{Curve, Geometric, Polynomial, Price, Rounding, end_of, largest, spans};
use crate::{Big, Fraction, ToBig};
use permille_config::Fault;

/// A [`Price`] in [`Big`] numbers, for a game loop: a question takes well under a microsecond,
/// or some microseconds on a polynomial.
///
/// Rounded prices and their sums are exact while they are under 10^18. Other prices on a
/// geometric curve are off by at most about `(owned + 4)` · 10^-17 of themselves.
#[derive(Clone, Debug)]
pub struct QuickPrice {
    stretches: Vec<(u64, Stretch)>,
    limit: u64,
    rises: bool,
    steps: u64,
}

#[derive(Clone, Debug)]
enum Stretch {
    /// The exact costs of the first 0, 1, 2, … units.
    Table(Vec<i128>),
    Series(Series),
    Polynomial(Polynomial),
}

#[derive(Clone, Debug)]
struct Series {
    first: Big,
    /// The ratio less 1.
    rise: Big,
    /// The ratio's base-10 logarithm.
    slope: f64,
    /// The ratio to the powers 0 to 256, and to 256 times those.
    powers: [Vec<Big>; 2],
}

impl Series {
    fn new(first: Big, curve: &Geometric) -> Result<Self, Fault> {
        let (ratio, slope) = (curve.ratio.to_big(), curve.slope());
        if slope.abs() < 4e-10 {
            return Err(Fault::at(
                "ratio",
                "a ratio must be 1, or differ from it by 10^-9 or more",
            ));
        }
        let table = |ratio: Big| -> Vec<Big> {
            std::iter::successors(Some(Big::ONE), |&power| Some(power * ratio)).take(257).collect()
        };
        let low = table(ratio);
        let high = table(low[256]);
        Ok(Self { first, rise: ratio - Big::ONE, slope, powers: [low, high] })
    }

    #[inline]
    fn power(&self, power: u64) -> Big {
        let [low, high] = &self.powers;
        let part = |table: &[Big], shift: u32| table[(power >> shift & 255) as usize];
        match power {
            ..256 => part(low, 0),
            256..65_536 => part(low, 0) * part(high, 8),
            _ => part(low, 0) * part(high, 8) * high[256].pow(power >> 16),
        }
    }

    /// The cost of `count` units of which the first costs `unit`.
    #[inline]
    fn sum(&self, unit: Big, count: u64) -> Big {
        unit * ((self.power(count) - Big::ONE) / self.rise)
    }
}

impl Price {
    /// The same curve in [`Big`] numbers.
    ///
    /// # Errors
    /// If a number of the curve cannot be held as a [`Big`].
    pub fn quick(&self) -> Result<QuickPrice, Fault> {
        let (mut stretches, mut start, mut steps) = (Vec::new(), 0, 0);
        for (curve, _, count) in spans(&self.stretches, 0, self.limit()) {
            match curve {
                Curve::Polynomial(curve) => {
                    steps += curve.steps();
                    stretches.push((start, Stretch::Polynomial(curve.clone())));
                }
                Curve::Geometric(curve) => {
                    let (table, unlisted) = listed(curve, count)?;
                    let length = table.len() as u64 - 1;
                    steps += 200
                        + length * (8 + (length * curve.ratio.bits() + curve.base.bits()) / 1000);
                    if length > 0 {
                        stretches.push((start, Stretch::Table(table)));
                    }
                    if length < count {
                        stretches
                            .push((start + length, Stretch::Series(Series::new(unlisted, curve)?)));
                    }
                }
            }
            start += count;
        }
        let rises = self.stretches.iter().all(|(_, curve)| curve.falling().is_none());
        Ok(QuickPrice { stretches, limit: self.limit(), rises, steps })
    }
}

/// The running costs of the units whose rounding shows in 18 digits, and the price after those.
fn listed(curve: &Geometric, count: u64) -> Result<(Vec<i128>, Big), Fault> {
    let room = 18.0 - curve.base.to_big().log10();
    let length = match curve.rounding {
        Rounding::None => 0,
        _ if room < 0.0 && curve.ratio > Fraction::ONE => 0,
        _ if curve.ratio > Fraction::ONE => {
            ((room / curve.slope()) as u64).saturating_add(1).min(count)
        }
        _ => count,
    };
    let advice = |fault: Fault| fault.with_help("set `max`, or set `rounding` to `none`");
    let mut table = vec![0_i128];
    for price in curve.walk(0, length).map_err(advice)? {
        let total = i128::try_from(price).ok().and_then(|p| p.checked_add(table[table.len() - 1]));
        table.push(
            total.ok_or_else(|| advice(Fault::new("a falling price is too large to round")))?,
        );
    }
    Ok((table, curve.unrounded(length)?.to_big()))
}

impl QuickPrice {
    /// The most that can be owned.
    pub fn max(&self) -> u64 {
        self.limit
    }

    /// The work that making it took.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether no unit is cheaper than the one before.
    pub(crate) fn rises(&self) -> bool {
        self.rises
    }

    /// The price of the next unit; `None` once all are owned.
    #[inline]
    pub fn unit(&self, owned: u64) -> Option<Big> {
        (owned < self.limit).then(|| self.sum(owned, 1))
    }

    /// The price of the next `count` units.
    ///
    /// # Errors
    /// If more would be owned than the curve allows, or a price passes its limit.
    pub fn cost(&self, owned: u64, count: u64) -> Result<Big, Fault> {
        end_of(owned, count, self.limit).map(|_| self.sum(owned, count))
    }

    fn sum(&self, owned: u64, count: u64) -> Big {
        let part = |(stretch, from, count): (&Stretch, u64, u64)| match stretch {
            Stretch::Table(sums) => (sums[(from + count) as usize] - sums[from as usize]).into(),
            Stretch::Series(series) => series.sum(series.first * series.power(from), count),
            Stretch::Polynomial(curve) => curve.cost(from, count).to_big(),
        };
        spans(&self.stretches, owned, owned + count).map(part).sum()
    }

    /// The `n` with `cost(n) ≤ budget < cost(n + 1)`, or all that are left for sale.
    ///
    /// A logarithm gives only the first guess: the answer is checked against the costs.
    #[inline]
    pub fn buy_max(&self, owned: u64, budget: Big) -> u64 {
        let most = self.limit.saturating_sub(owned);
        match self.stretches.last() {
            Some((start, Stretch::Series(series)))
                if self.rises && most > 0 && budget > Big::ZERO =>
            {
                let unit = series.first * series.power(owned.saturating_sub(*start));
                let grown = (budget.checked_div(unit))
                    .and_then(|units| units.checked_mul(series.rise)?.checked_add(Big::ONE));
                let guess = grown.map_or(most, |grown| (grown.log10() / series.slope) as u64);
                match start.checked_sub(owned) {
                    Some(listed @ 1..) => {
                        let guess = if guess > 0 { guess.saturating_add(listed) } else { 0 };
                        largest(guess, most, |count| self.sum(owned, count) <= budget)
                    }
                    _ => largest(guess, most, |count| series.sum(unit, count) <= budget),
                }
            }
            _ => largest(0, most, |count| self.sum(owned, count) <= budget),
        }
    }
}
