//! Exact sums of `base · ratio^n`.

use super::{Rounding, largest};
use crate::{Big, Fraction, ToBig};
use dashu_int::UBig;
use dashu_int::ops::{DivRem, UnsignedAbs};
use permille_config::Fault;

/// The longest fraction to work with: reducing one takes time with the square of this.
const MAX_BITS: u64 = 1 << 19;
/// The most units times bits to add up one by one: about a second.
const MAX_WORK: u64 = 20_000_000_000;

#[derive(Clone, Debug)]
pub(super) struct Geometric {
    pub(super) base: Fraction,
    pub(super) ratio: Fraction,
    /// `None` too where every price is whole as it is.
    pub(super) rounding: Rounding,
}

impl Geometric {
    /// The ratio is not 1.
    pub(super) fn new(base: Fraction, ratio: Fraction, rounding: Rounding) -> Result<Self, Fault> {
        if ratio <= Fraction::ZERO {
            return Err(Fault::new("the ratio must be above 0"));
        }
        if ratio.bits() > 333 {
            return Err(Fault::new("a ratio may have at most 100 digits"));
        }
        let rounding = if base.is_whole() && ratio.is_whole() { Rounding::None } else { rounding };
        Ok(Self { base, ratio, rounding })
    }

    /// Refuses to reach unit `end` if that, with `steps` units added one by one, would take long.
    /// An `end` that it allows is far below 2^32.
    fn afford(&self, end: u64, steps: u64) -> Result<(), Fault> {
        let bits = end.saturating_mul(self.ratio.bits()).saturating_add(self.base.bits());
        if bits > MAX_BITS || bits.saturating_mul(steps) > MAX_WORK {
            let fault = Fault::new(format_args!(
                "exact prices up to about {end} units are past the limit on work"
            ));
            return Err(fault.with_help("use fewer units, or a ratio with fewer digits"));
        }
        Ok(())
    }

    pub(super) fn unrounded(&self, at: u64) -> Result<Fraction, Fault> {
        self.afford(at, 0)?;
        Ok(&self.base * &self.ratio.pow(at as u32))
    }

    /// The next `count` rounded prices.
    ///
    /// A price is kept as a whole part and a remainder, so a step needs no long division.
    pub(super) fn walk(&self, from: u64, count: u64) -> Result<impl Iterator<Item = UBig>, Fault> {
        self.afford(from + count, count)?;
        let first = self.unrounded(from)?;
        let (top, mut bottom) = (first.big_parts().0, first.big_parts().1.clone());
        let (mut whole, mut rest) = top.unsigned_abs().div_rem(&bottom);
        let (up, down) = (self.ratio.big_parts().0.unsigned_abs(), self.ratio.big_parts().1);
        Ok((0..count).map(move |_| {
            let price = &whole + u8::from(self.rounding == Rounding::Ceil && !rest.is_zero());
            let (next, spill) = (&whole * &up).div_rem(down);
            let over = spill * &bottom + &rest * &up;
            bottom *= down;
            let (carry, left) = over.div_rem(&bottom);
            (whole, rest) = (next + carry, left);
            price
        }))
    }

    pub(super) fn cost(&self, from: u64, count: u64) -> Result<Fraction, Fault> {
        if self.rounding != Rounding::None {
            return Ok(Fraction::from_big_integer(self.walk(from, count)?.sum::<UBig>()));
        }
        self.afford(from + count, 0)?;
        let series =
            (self.ratio.pow(count as u32) - Fraction::ONE) / (&self.ratio - &Fraction::ONE);
        Ok(self.unrounded(from)? * series)
    }

    /// The base-10 logarithm of the ratio, which may be very near 1.
    pub(super) fn slope(&self) -> f64 {
        match (&self.ratio - &Fraction::ONE).to_big().to_f64() {
            rise @ -0.5.. => libm::log1p(rise) / std::f64::consts::LN_10,
            _ => self.ratio.to_big().log10(),
        }
    }

    /// For a falling price: a number of units after which it is at most 1.
    pub(super) fn units_above_one(&self) -> Result<u64, Fault> {
        let units = ((self.base.to_big().log10() / -self.slope()) as u64).saturating_add(2);
        self.afford(units, units).map(|()| units)
    }

    pub(super) fn buy(
        &self,
        from: u64,
        most: u64,
        budget: &Fraction,
    ) -> Result<(u64, Fraction), Fault> {
        let first = self.base.to_big().log10() + self.slope() * from as f64;
        // Far out of reach, the next price need not be worked out.
        if first > (budget.to_big() + Big::ONE).log10() + 1.0 {
            return Ok((0, Fraction::ZERO));
        }
        let first = self.unrounded(from)?.to_big();
        let rise = (&self.ratio - &Fraction::ONE).to_big();
        let units = |budget: Big| match budget * rise / first {
            _ if rise < Big::ZERO => most,
            x if x < Big::ONE => {
                (libm::log1p(x.to_f64()) / std::f64::consts::LN_10 / self.slope()) as u64
            }
            x => ((x + Big::ONE).log10() / self.slope()) as u64,
        };
        let reach = |budget: Big| units(budget).saturating_add(2).min(most);
        if self.rounding == Rounding::None {
            let most = reach(budget.to_big());
            self.afford(from + most, 0)?;
            let fits = |count| self.cost(from, count).is_ok_and(|cost| cost <= *budget);
            let count = largest(units(budget.to_big()), most, fits);
            return Ok((count, self.cost(from, count)?));
        }
        // Rounding down takes less than half off a price of 1 or more.
        let prices = self.walk(from, reach(budget.to_big() * 2.into()))?;
        let (limit, mut count, mut spent) =
            (budget.floored().big_parts().0.unsigned_abs(), 0, UBig::ZERO);
        for price in prices {
            let total = &spent + price;
            if total > limit {
                break;
            }
            (count, spent) = (count + 1, total);
        }
        Ok((count, Fraction::from_big_integer(spent)))
    }
}
