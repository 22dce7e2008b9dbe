//! The exact fraction that chances, means and prices are given in.

mod text;

use crate::{Count, Permille, Ratio};
use core::{iter::Sum, ops};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// An exact fraction of any size, in lowest terms.
///
/// It parses from `1.15`, `23/20`, `115%`, `2.5M` or `1e400`, and prints and serialises as text, such as
/// `553/40` or `350`. Dividing by zero panics, as it does for integers.
///
/// ```
/// use permille_math::Fraction;
///
/// let third: Fraction = "1/3".parse()?;
/// assert_eq!(third.complement().pow(2).to_string(), "4/9");
/// assert_eq!("1e400".parse::<Fraction>()?.floored_root(200), Some(100.into()));
/// # Ok::<(), permille_math::NumberError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(RBig);

impl Fraction {
    /// Zero.
    pub const ZERO: Self = Self(RBig::ZERO);
    /// One.
    pub const ONE: Self = Self(RBig::ONE);
    /// The most digits, counting those that an exponent stands for, in a number that is read.
    pub const MAX_DIGITS: u64 = crate::parse::MAX_DIGITS;

    /// `part / whole`.
    pub fn new(part: impl Into<Count>, whole: impl Into<Count>) -> Self {
        Self::from_big_parts(part.into().0, whole.into().0)
    }

    // These are hidden so that the type of big integers is no part of the API.
    #[doc(hidden)]
    pub fn from_big_parts(numerator: impl Into<IBig>, denominator: UBig) -> Self {
        Self(RBig::from_parts(numerator.into(), denominator))
    }

    #[doc(hidden)]
    pub fn from_big_integer(whole: impl Into<IBig>) -> Self {
        Self(whole.into().into())
    }

    /// `digits` times ten to a power, whose size the caller has checked.
    #[doc(hidden)]
    pub fn from_big_decimal(digits: IBig, exponent: i64) -> Self {
        let scale = UBig::from(10_u8).pow(exponent.unsigned_abs() as usize);
        if exponent < 0 {
            Self::from_big_parts(digits, scale)
        } else {
            Self::from_big_integer(digits * scale)
        }
    }

    #[doc(hidden)]
    pub fn big_parts(&self) -> (&IBig, &UBig) {
        (self.0.numerator(), self.0.denominator())
    }

    /// The numerator without its sign, and the denominator.
    pub fn parts(&self) -> (Count, Count) {
        (Count(self.0.numerator().unsigned_abs()), Count(self.0.denominator().clone()))
    }

    /// The binary digits of its longer part, for estimating what a calculation will cost.
    pub fn bits(&self) -> u64 {
        self.0.numerator().unsigned_abs().bit_len().max(self.0.denominator().bit_len()) as u64
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether it is a whole number.
    pub fn is_whole(&self) -> bool {
        self.0.denominator().is_one()
    }

    /// The value as a float.
    pub fn to_f64(&self) -> f64 {
        let size = quotient(&self.0.numerator().unsigned_abs(), self.0.denominator());
        if *self < Self::ZERO { -size } else { size }
    }

    /// The same value, if its parts fit 128 bits.
    pub fn to_ratio(&self) -> Option<Ratio> {
        Ratio::new(self.0.numerator().try_into().ok()?, self.0.denominator().try_into().ok()?)
    }

    /// The quotient, or `None` for a division by zero.
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| self / other)
    }

    /// The greatest whole number not above it, if that fits.
    pub fn floor(&self) -> Option<i64> {
        self.0.floor().try_into().ok()
    }

    /// The greatest whole number not above it, of any size.
    #[must_use]
    pub fn floored(&self) -> Self {
        Self::from_big_integer(self.0.floor())
    }

    /// The least whole number not below it, of any size.
    #[must_use]
    pub fn ceiled(&self) -> Self {
        Self::from_big_integer(self.0.ceil())
    }

    /// The floor of the `degree`-th root of its size. `None` if that does not fit, or for degree 0.
    pub fn floor_root(&self, degree: u32) -> Option<i64> {
        self.root_of_size(degree)?.try_into().ok()
    }

    /// The floor of its `degree`-th root, of any size. `None` for a negative number, or for degree 0.
    pub fn floored_root(&self, degree: u32) -> Option<Self> {
        self.root_of_size(degree).filter(|_| *self >= Self::ZERO).map(Self::from_big_integer)
    }

    fn root_of_size(&self, degree: u32) -> Option<UBig> {
        let whole = self.0.numerator().unsigned_abs() / self.0.denominator();
        match degree as usize {
            0 => None,
            degree if whole.bit_len() <= degree => Some(whole.min(UBig::ONE)),
            degree => Some(whole.nth_root(degree)),
        }
    }

    /// Its size times 2^`bits`, floored: a fixed-point number.
    pub fn scaled(&self, bits: u32) -> Count {
        Count((self.0.numerator().unsigned_abs() << bits as usize) / self.0.denominator())
    }

    /// It raised to a power.
    #[must_use]
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent as _))
    }

    /// 1 less it: the chance of the opposite.
    #[must_use]
    pub fn complement(&self) -> Self {
        Self::ONE - self
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Fraction {
            fn from(whole: $integer) -> Self {
                Self::from_big_integer(whole)
            }
        }
    )*};
}
from_integers!(i32 u32 i64 u64 i128);

impl From<Ratio> for Fraction {
    fn from(ratio: Ratio) -> Self {
        Self::from_big_parts(ratio.numerator(), ratio.denominator().unsigned_abs().into())
    }
}

/// The rate as a share of 1.
impl From<Permille> for Fraction {
    fn from(rate: Permille) -> Self {
        rate.share().into()
    }
}

crate::count::operators!(Fraction: Add add, Sub sub, Mul mul, Div div);

macro_rules! owned_operators {
    ($($name:ident $method:ident),*) => {$(
        impl ops::$name for Fraction {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                ops::$name::$method(self, &other)
            }
        }
    )*};
}
owned_operators!(Add add, Sub sub, Mul mul, Div div);

impl ops::Neg for Fraction {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl ops::AddAssign for Fraction {
    fn add_assign(&mut self, other: Self) {
        self.0 = other.0 + &self.0;
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |sum, term| sum + &term)
    }
}

/// `part / whole` as a float, by integer steps that are the same on every machine.
pub fn quotient(part: &UBig, whole: &UBig) -> f64 {
    let shift = 120 + whole.bit_len() as i64 - part.bit_len() as i64;
    let digits = match usize::try_from(shift) {
        Ok(shift) => (part << shift) / whole,
        Err(_) => (part >> shift.unsigned_abs() as usize) / whole,
    };
    // In two steps, since one power of two may be out of a float's range where the result is not.
    let power = |exponent: i64| f64::from_bits(((1023 + exponent.clamp(-1022, 1023)) as u64) << 52);
    u128::try_from(digits).unwrap_or(u128::MAX) as f64
        * power(-shift / 2)
        * power(shift / 2 - shift)
}
