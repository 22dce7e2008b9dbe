//! Between exact fractions and [`Big`].

use super::Big;
use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use permille_math::Fraction;

impl Big {
    /// The same value. `None` if its exponent passes [`Fraction::MAX_DIGITS`].
    pub fn to_fraction(self) -> Option<Fraction> {
        if self == Self::ZERO {
            return Some(Fraction::ZERO);
        }
        (self.magnitude().unsigned_abs() <= Fraction::MAX_DIGITS)
            .then(|| Fraction::from_big_decimal(self.mantissa.into(), self.exponent))
    }
}

/// Rounds a [`Fraction`], such as a price, to the numbers that economies run on.
pub trait ToBig {
    /// The nearest [`Big`].
    fn to_big(&self) -> Big;
}

impl ToBig for Fraction {
    fn to_big(&self) -> Big {
        let (top, bottom) = self.big_parts();
        // Cut to about 25 digits, of which the first 19 decide the rounding.
        let bits = top.unsigned_abs().bit_len() as i64 - bottom.bit_len() as i64;
        let exponent = bits * 30_103 / 100_000 - 25;
        let scale = UBig::from(10_u8).pow(exponent.unsigned_abs() as usize);
        let digits = if exponent < 0 { top * scale / bottom } else { top / (bottom * scale) };
        let big = i128::try_from(digits).ok().and_then(|digits| Big::new(digits, exponent));
        big.expect("a number that fits in memory fits a Big")
    }
}
