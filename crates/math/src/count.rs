use alloc::vec::Vec;
use core::{fmt, iter::Sum, ops};
use dashu_int::{UBig, ops::BitTest};

/// A number of ways: a whole number from 0, of any size.
///
/// Long exact calculations count ways over a common denominator, which is far quicker than
/// reducing a [`Fraction`](crate::Fraction) at every step. Going below 0 panics.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) UBig);

impl Count {
    /// Zero.
    pub const ZERO: Self = Self(UBig::ZERO);
    /// One.
    pub const ONE: Self = Self(UBig::ONE);

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Its binary digits, for estimating what a calculation will cost.
    pub fn bits(&self) -> u64 {
        self.0.bit_len() as u64
    }

    /// It raised to a power.
    #[must_use]
    pub fn pow(&self, exponent: u32) -> Self {
        Self(self.0.pow(exponent as usize))
    }

    /// Its quotient, floored.
    #[doc(hidden)]
    #[must_use]
    pub fn over(self, divisor: &Self) -> Self {
        Self(self.0 / &divisor.0)
    }

    /// Its digits in base 2^64, the lowest first.
    #[doc(hidden)]
    pub fn limbs(&self) -> Vec<u64> {
        let limb =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |limb, &byte| limb << 8 | u64::from(byte));
        self.0.to_le_bytes().chunks(8).map(limb).collect()
    }

    /// The number with these [`limbs`](Self::limbs).
    #[doc(hidden)]
    pub fn from_limbs(limbs: &[u64]) -> Self {
        Self(UBig::from_le_bytes(
            &limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect::<Vec<_>>(),
        ))
    }

    /// The ways to choose `k` of `n` things.
    pub fn choose(n: u32, k: u32) -> Self {
        let Some(rest) = n.checked_sub(k) else { return Self::ZERO };
        Self((0..k.min(rest)).fold(UBig::ONE, |ways, taken| ways * (n - taken) / (taken + 1)))
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

#[doc(hidden)]
impl From<UBig> for Count {
    fn from(count: UBig) -> Self {
        Self(count)
    }
}

#[doc(hidden)]
impl From<Count> for UBig {
    fn from(count: Count) -> Self {
        count.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An operator on a wrapper, for a borrowed right side.
macro_rules! operators {
    ($wrapper:ident: $($name:ident $method:ident),*) => {$(
        impl core::ops::$name<&$wrapper> for &$wrapper {
            type Output = $wrapper;

            #[inline]
            fn $method(self, other: &$wrapper) -> $wrapper {
                $wrapper(core::ops::$name::$method(&self.0, &other.0))
            }
        }

        impl core::ops::$name<&$wrapper> for $wrapper {
            type Output = $wrapper;

            #[inline]
            fn $method(self, other: &$wrapper) -> $wrapper {
                $wrapper(core::ops::$name::$method(self.0, &other.0))
            }
        }
    )*};
}
pub(crate) use operators;
operators!(Count: Add add, Sub sub, Mul mul);

impl ops::AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl ops::Shr<u32> for Count {
    type Output = Self;

    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits as usize)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, |sum, count| Self(sum.0 + count.0))
    }
}
