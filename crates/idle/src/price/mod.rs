//! What the next unit costs, and how many a budget buys.

mod config;
mod geometric;
mod polynomial;
mod quick;

pub use config::{PriceConfig, Rounding};
pub use quick::QuickPrice;

use crate::Fraction;
use config::SoftCap;
use geometric::Geometric;
use permille_config::{Fault, FaultKind, Int, Within};
use polynomial::Polynomial;

/// An exact price curve. A unit is priced from the base, never from the rounded unit before it,
/// and a bulk price is the sum of its units.
///
/// A question whose exact answer would take more than a second or two is refused at once.
/// [`QuickPrice`] has no such limit.
///
/// ```
/// use permille_idle::{Price, Rounding};
///
/// let cursor = Price::geometric(15.into(), "1.15".parse()?, Rounding::Floor)?;
/// assert_eq!(cursor.cost(0, 30)?, 6506.into());
/// assert_eq!(cursor.buy_max(0, &6505.into())?, (29, 5643.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Price {
    /// The stretches of the curve, each with the number owned at its start.
    stretches: Vec<(u64, Curve)>,
    max: Option<u64>,
}

/// One stretch. It numbers its units from 0.
#[derive(Clone, Debug)]
enum Curve {
    Geometric(Geometric),
    Polynomial(Polynomial),
}

impl Curve {
    fn growing(base: Fraction, ratio: &Fraction, rounding: Rounding) -> Result<Self, Fault> {
        if *ratio == Fraction::ONE {
            let flat = Polynomial::new(vec![rounding.apply(base)], Rounding::None);
            return flat.map(Self::Polynomial);
        }
        Geometric::new(base, ratio.clone(), rounding).map(Self::Geometric).within("ratio")
    }

    fn unrounded(&self, at: u64) -> Result<Fraction, Fault> {
        match self {
            Self::Geometric(curve) => curve.unrounded(at),
            Self::Polynomial(curve) => Ok(curve.unrounded(at)),
        }
    }

    fn cost(&self, from: u64, count: u64) -> Result<Fraction, Fault> {
        match self {
            Self::Geometric(curve) => curve.cost(from, count),
            Self::Polynomial(curve) => Ok(curve.cost(from, count)),
        }
    }

    fn buy(&self, from: u64, most: u64, budget: &Fraction) -> Result<(u64, Fraction), Fault> {
        match self {
            Self::Geometric(curve) => curve.buy(from, most, budget),
            Self::Polynomial(curve) => {
                let count = largest(0, most, |count| curve.cost(from, count) <= *budget);
                Ok((count, curve.cost(from, count)))
            }
        }
    }

    fn falling(&self) -> Option<&Geometric> {
        match self {
            Self::Geometric(curve) if curve.ratio < Fraction::ONE => Some(curve),
            _ => None,
        }
    }
}

impl Price {
    /// The most units of anything.
    pub const MAX_UNITS: u64 = 1_000_000_000_000_000;

    /// The curve `base · ratio^owned`.
    ///
    /// # Errors
    /// If a unit would cost nothing, or a budget could buy for ever.
    pub fn geometric(base: Fraction, ratio: Fraction, rounding: Rounding) -> Result<Self, Fault> {
        let (ratio, terms) = (Some(ratio), Vec::new());
        Self::new(&PriceConfig { base, ratio, terms, rounding, soft_cap: None, max: None })
    }

    /// Checks that every unit costs something, and that no budget buys for ever.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: &PriceConfig) -> Result<Self, Fault> {
        let PriceConfig { base, ratio, terms, rounding, soft_cap, max } = config;
        if *base <= Fraction::ZERO {
            return Err(Fault::at("base", "a price must be above 0"));
        }
        if rounding.apply(base.clone()) == Fraction::ZERO {
            let fault = Fault::at("base", "the first price rounds down to 0");
            return Err(fault.with_help("set `rounding` to `ceil` or `none`"));
        }
        let first = match (ratio, terms.is_empty()) {
            (Some(_), false) => {
                return Err(Fault::at("terms", "give `ratio` or `terms`, not both"));
            }
            (_, true) => {
                Curve::growing(base.clone(), ratio.as_ref().unwrap_or(&Fraction::ONE), *rounding)?
            }
            (None, false) => {
                let all = [base].into_iter().chain(terms).cloned().collect();
                Curve::Polynomial(Polynomial::new(all, *rounding).within("terms")?)
            }
        };
        let mut price = Self { stretches: vec![(0, first)], max: max.map(Int::u64) };
        if let Some(SoftCap { after, ratio }) = soft_cap {
            let start = match price.stretches[0].1 {
                Curve::Polynomial(_) if terms.is_empty() => Ok(base.clone()),
                ref first => first.unrounded(after.u64()).within("after"),
            };
            let tail = start.and_then(|start| Curve::growing(start, ratio, *rounding));
            price.stretches.push((after.u64(), tail.within("softCap")?));
        }
        let last_ratio = if soft_cap.is_some() { "softCap.ratio" } else { "ratio" };
        price.check_falling(*rounding).within(last_ratio)?;
        Ok(price)
    }

    fn check_falling(&mut self, rounding: Rounding) -> Result<(), Fault> {
        let (start, last) = &self.stretches[self.stretches.len() - 1];
        match (last.falling(), rounding, self.max) {
            // Rounded up, a falling price settles at 1.
            (Some(curve), Rounding::Ceil, None) => {
                let flat = Curve::growing(Fraction::ONE, &Fraction::ONE, rounding)?;
                self.stretches.push((start + curve.units_above_one()?, flat));
            }
            (Some(_), _, None) => {
                let fault = Fault::new("a ratio under 1 lets a finite budget buy for ever");
                return Err(fault.with_help("use a ratio of 1 or more, or set `max`"));
            }
            _ => {}
        }
        for (curve, from, count) in spans(&self.stretches, 0, self.limit()) {
            let ends = if curve.falling().is_some() { vec![0, count - 1] } else { vec![0] };
            for end in ends {
                if curve.cost(from + end, 1)? == Fraction::ZERO {
                    let fault = Fault::new("the price falls until it rounds down to 0");
                    return Err(fault.with_help("lower `max`, or round up"));
                }
            }
        }
        Ok(())
    }

    fn limit(&self) -> u64 {
        self.max.unwrap_or(Self::MAX_UNITS)
    }

    /// The most that can be owned, if the curve sets that.
    pub fn max(&self) -> Option<u64> {
        self.max
    }

    /// The price of the next unit.
    ///
    /// # Errors
    /// If more would be owned than the curve allows, or a price passes its limit.
    pub fn unit(&self, owned: u64) -> Result<Fraction, Fault> {
        self.cost(owned, 1)
    }

    /// The price of the next `count` units.
    ///
    /// # Errors
    /// If more would be owned than the curve allows, or a price passes its limit.
    pub fn cost(&self, owned: u64, count: u64) -> Result<Fraction, Fault> {
        spans(&self.stretches, owned, end_of(owned, count, self.limit())?).try_fold(
            Fraction::ZERO,
            |sum, (curve, from, count)| Ok(sum + curve.cost(from, count)?),
        )
    }

    /// The `n` with `cost(n) ≤ budget < cost(n + 1)`, or all that are left for sale, and their cost.
    ///
    /// # Errors
    /// If more would be owned than the curve allows, or a price passes its limit.
    pub fn buy_max(&self, owned: u64, budget: &Fraction) -> Result<(u64, Fraction), Fault> {
        end_of(owned, 0, self.limit())?;
        if *budget < Fraction::ZERO {
            return Err(Fault::new("a budget cannot be negative"));
        }
        let (mut bought, mut spent) = (0, Fraction::ZERO);
        for (curve, from, most) in spans(&self.stretches, owned, self.limit()) {
            let (count, cost) = curve.buy(from, most, &(budget - &spent))?;
            (bought, spent) = (bought + count, spent + cost);
            if count < most {
                return Ok((bought, spent));
            }
        }
        let endless = || Fault::new("the budget reaches the limit of 10^15 units");
        self.max.map(|_| (bought, spent)).ok_or_else(endless)
    }

    /// What selling the last `count` units returns: `share` of what they cost, never more.
    ///
    /// # Errors
    /// If fewer are owned, or the share is out of range.
    pub fn refund(&self, owned: u64, count: u64, share: &Fraction) -> Result<Fraction, Fault> {
        if !(Fraction::ZERO..=Fraction::ONE).contains(share) {
            return Err(Fault::new("a refund's share must be from 0 to 1"));
        }
        Ok(&self.cost(left_after(owned, count)?, count)? * share)
    }
}

pub(crate) fn left_after(owned: u64, sold: u64) -> Result<u64, Fault> {
    owned.checked_sub(sold).ok_or_else(|| {
        Fault::new(format_args!("cannot sell {sold} of {owned}")).with_kind(FaultKind::NotOwned)
    })
}

fn end_of(owned: u64, count: u64, limit: u64) -> Result<u64, Fault> {
    let end = owned.checked_add(count).filter(|&end| end <= limit);
    end.ok_or_else(|| {
        Fault::new(format_args!("at most {limit} can be owned")).with_kind(FaultKind::NotForSale)
    })
}

/// The part of each stretch that lies from `from` up to `to`: its first unit there and how many.
#[inline]
fn spans<T>(stretches: &[(u64, T)], from: u64, to: u64) -> impl Iterator<Item = (&T, u64, u64)> {
    stretches.iter().enumerate().filter_map(move |(at, (start, curve))| {
        let end = stretches.get(at + 1).map_or(to, |next| next.0.min(to));
        let first = from.max(*start);
        (first < end).then(|| (curve, first - start, end - first))
    })
}

/// An `n` up to `most` that fits while `n + 1` does not, sought outward from a guess. 0 must fit.
#[inline]
fn largest(guess: u64, most: u64, mut fits: impl FnMut(u64) -> bool) -> u64 {
    let (mut low, mut high, mut at, mut stride) = (0, most + 1, guess.min(most), 1_u64);
    while high - low > 1 {
        if at == 0 || fits(at) {
            (low, at) = (at, at.saturating_add(stride));
        } else {
            (high, at) = (at, at.saturating_sub(stride));
        }
        stride = stride.saturating_mul(2);
        if at <= low || at >= high {
            at = low.midpoint(high);
        }
    }
    low
}
