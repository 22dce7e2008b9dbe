//! Exact fractions, which are two machine words until they need more.

use crate::MAX_BITS;
use crate::small::Small;
use permille_math::{Fraction, Ratio};
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

/// Two floats that differ by less than this share of their size differ only by rounding.
const ROUNDING_ERROR: f64 = 1e-14;
/// A float within that error of a number with this many digits is taken to be that number.
const SHORT_DIGITS: i32 = 9;

/// An exact fraction, or an irrational number, which reads as its first 15 digits. It prints as `23/20`, and with `{:#}` as a decimal where one is exact.
#[derive(Clone)]
pub struct Number(Repr);

#[derive(Clone)]
enum Repr {
    /// The denominator is positive. They are reduced only when they would overflow, since that takes most of the time.
    Small(i64, i64),
    Big(Arc<Fraction>),
    /// Finite and not 0. It keeps all its digits for further arithmetic, so that `log(8) / log(2)` is 3.
    Irrational(f64),
}

impl Number {
    /// Zero.
    pub const ZERO: Self = Self(Repr::Small(0, 1));
    /// One.
    pub const ONE: Self = Self(Repr::Small(1, 1));

    /// The denominator must be positive.
    #[inline]
    pub(crate) fn wide(numerator: i128, denominator: i128) -> Self {
        match (i64::try_from(numerator), i64::try_from(denominator)) {
            (Ok(numerator), Ok(denominator)) => Self(Repr::Small(numerator, denominator)),
            _ => Self::reduced(numerator, denominator),
        }
    }

    #[cold]
    fn reduced(numerator: i128, denominator: i128) -> Self {
        Self::shrunk(Fraction::from_big_parts(numerator, denominator.unsigned_abs().into()))
    }

    fn shrunk(value: Fraction) -> Self {
        let (numerator, denominator) = value.big_parts();
        match (i64::try_from(numerator), i64::try_from(denominator)) {
            (Ok(numerator), Ok(denominator)) => Self(Repr::Small(numerator, denominator)),
            _ => Self(Repr::Big(Arc::new(value))),
        }
    }

    #[inline(always)]
    pub(crate) fn small(&self) -> Option<Small> {
        match self.0 {
            Repr::Small(numerator, denominator) => Some(Small { numerator, denominator }),
            _ => None,
        }
    }

    /// Its value as the fraction that the other crates use. An irrational number gives its first 15 digits.
    pub fn to_fraction(&self) -> Fraction {
        match &self.0 {
            Repr::Small(numerator, denominator) => {
                Fraction::from_big_parts(*numerator, denominator.unsigned_abs().into())
            }
            Repr::Big(value) => Fraction::clone(value),
            Repr::Irrational(value) => {
                let text = format!("{value:.14e}").replace('.', "");
                let digits = text.split_once('e').and_then(|(digits, exponent)| {
                    Self::decimal(digits, exponent.parse::<i64>().ok()? - 14)
                });
                digits.map_or(Fraction::ZERO, |number| number.to_fraction())
            }
        }
    }

    /// The bits of its longer part, or 0 while it fits machine words.
    pub(crate) fn extra_bits(&self) -> usize {
        match &self.0 {
            Repr::Small(..) | Repr::Irrational(_) => 0,
            Repr::Big(value) => value.bits() as usize,
        }
    }

    #[inline(always)]
    fn combine(
        &self,
        other: &Self,
        small: impl FnOnce([i128; 4]) -> (i128, i128),
        big: fn(Fraction, Fraction) -> Fraction,
        float: fn(f64, f64) -> f64,
    ) -> Option<Self> {
        match (&self.0, &other.0) {
            (&Repr::Small(a, b), &Repr::Small(c, d)) => {
                let (numerator, denominator) = small([a.into(), b.into(), c.into(), d.into()]);
                Some(Self::wide(numerator, denominator))
            }
            _ => self.combine_big(other, big, float),
        }
    }

    #[cold]
    fn combine_big(
        &self,
        other: &Self,
        big: fn(Fraction, Fraction) -> Fraction,
        float: fn(f64, f64) -> f64,
    ) -> Option<Self> {
        if self.is_irrational() || other.is_irrational() {
            let (a, b) = (self.to_f64(), other.to_f64());
            let result = float(a, b);
            // Outside a float's range, the first 15 digits are worked with exactly.
            if a.is_normal()
                && b.is_normal()
                && (result.is_normal() || cancels(a.abs(), b.abs()))
                && result.is_finite()
            {
                return Self::near(result);
            }
        }
        Some(Self::shrunk(big(self.to_fraction(), other.to_fraction())))
            .filter(|result| result.extra_bits() <= MAX_BITS)
    }

    /// The sum, or `None` past [`MAX_BITS`].
    #[inline]
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        self.combine(
            other,
            |[a, b, c, d]| if b == d { (a + c, b) } else { (a * d + c * b, b * d) },
            |a, b| a + b,
            |a, b| if cancels(a, -b) { 0.0 } else { a + b },
        )
    }

    /// The difference, or `None` past [`MAX_BITS`].
    #[inline]
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        self.combine(
            other,
            |[a, b, c, d]| if b == d { (a - c, b) } else { (a * d - c * b, b * d) },
            |a, b| a - b,
            |a, b| if cancels(a, b) { 0.0 } else { a - b },
        )
    }

    /// The product, or `None` past [`MAX_BITS`].
    #[inline]
    pub fn checked_mul(&self, other: &Self) -> Option<Self> {
        self.combine(other, |[a, b, c, d]| (a * c, b * d), |a, b| a * b, |a, b| a * b)
    }

    /// The quotient, or `None` past [`MAX_BITS`] or for a division by zero.
    #[inline]
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        if other.is_zero() {
            return None;
        }
        self.combine(
            other,
            |[a, b, c, d]| if c < 0 { (-a * d, -b * c) } else { (a * d, b * c) },
            |a, b| a / b,
            |a, b| a / b,
        )
    }

    pub(crate) fn checked_pow(&self, mut exponent: u64) -> Option<Self> {
        let (mut result, mut square) = (Self::ONE, self.clone());
        loop {
            if exponent & 1 == 1 {
                result = result.checked_mul(&square)?;
            }
            exponent >>= 1;
            if exponent == 0 {
                return Some(result);
            }
            square = square.checked_mul(&square)?;
        }
    }

    #[inline]
    pub(crate) fn negated(&self) -> Self {
        match &self.0 {
            &Repr::Small(a, b) => Self::wide(-i128::from(a), b.into()),
            Repr::Big(value) => Self::shrunk(-Fraction::clone(value)),
            Repr::Irrational(value) => Self(Repr::Irrational(-value)),
        }
    }

    #[inline]
    pub(crate) fn floored(&self) -> Self {
        match &self.0 {
            &Repr::Small(a, b) => Self(Repr::Small(if b == 1 { a } else { a.div_euclid(b) }, 1)),
            _ => self.floored_slowly(),
        }
    }

    #[cold]
    fn floored_slowly(&self) -> Self {
        match self.0 {
            Repr::Irrational(value) if value.abs() < 1e9 => (value.floor() as i64).into(),
            _ => Self::shrunk(self.to_fraction().floored()),
        }
    }

    pub(crate) fn truncated(&self) -> Self {
        if *self < Self::ZERO { self.negated().floored().negated() } else { self.floored() }
    }

    /// As `cmp`, but an irrational number equals any that differs only by rounding.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let is_rounded = self.is_irrational() || other.is_irrational();
        if is_rounded && cancels(self.to_f64(), other.to_f64()) {
            Ordering::Equal
        } else {
            self.cmp(other)
        }
    }

    #[cold]
    fn cmp_slowly(&self, other: &Self) -> Ordering {
        if self.is_irrational() || other.is_irrational() {
            let (a, b) = (self.to_f64(), other.to_f64());
            if !cancels(a, b) {
                return a.total_cmp(&b);
            }
        }
        self.to_fraction().cmp(&other.to_fraction())
    }

    fn is_irrational(&self) -> bool {
        matches!(self.0, Repr::Irrational(_))
    }

    /// Whether it is 0, which a condition takes for false.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0, _))
    }

    /// The greatest whole number not above it, if that fits.
    #[inline]
    pub fn floor(&self) -> Option<i64> {
        if let Repr::Small(whole, _) = self.floored().0 { Some(whole) } else { None }
    }

    /// Its value, if that is a whole number and fits.
    #[inline]
    pub fn to_integer(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(a, 1) => Some(a),
            Repr::Small(a, b) if a % b == 0 => Some(a / b),
            _ => None,
        }
    }

    /// Its value, if its parts fit 128 bits.
    pub fn to_ratio(&self) -> Option<Ratio> {
        match &self.0 {
            &Repr::Small(a, b) => Ratio::new(a.into(), b.into()),
            _ => self.to_fraction().to_ratio(),
        }
    }

    /// The same number, in the form that further arithmetic is quickest on.
    #[must_use]
    #[inline]
    pub fn in_lowest_terms(&self) -> Self {
        match self.0 {
            Repr::Small(whole, 1) => Self(Repr::Small(whole, 1)),
            Repr::Small(0, _) => Self::ZERO,
            Repr::Small(a, b) => {
                let common = gcd(a.unsigned_abs(), b.unsigned_abs()) as i64;
                Self(Repr::Small(a / common, b / common))
            }
            _ => self.clone(),
        }
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        match self.0 {
            Repr::Small(a, b) if a.unsigned_abs().max(b.unsigned_abs()) <= 1 << 53 => {
                a as f64 / b as f64
            }
            Repr::Irrational(value) => value,
            _ => self.to_fraction().to_f64(),
        }
    }

    /// As a chance: hits and tries in lowest terms. It is kept from 0 to 1, and one too fine for 32 bits is floored to them.
    #[inline]
    pub fn to_odds(&self) -> (u32, u32) {
        const FINEST: u32 = 1 << 31;
        match self.0 {
            Repr::Small(..=0, _) => (0, 1),
            Repr::Small(a, b) if a >= b => (1, 1),
            Repr::Small(1, b) if b <= FINEST.into() => (1, b as u32),
            Repr::Small(a, b) => {
                let common = gcd(a.unsigned_abs(), b.unsigned_abs()) as i64;
                u32::try_from(b / common).map_or_else(
                    |_| ((i128::from(a) * i128::from(FINEST) / i128::from(b)) as u32, FINEST),
                    |tries| ((a / common) as u32, tries),
                )
            }
            _ if *self <= Self::ZERO => (0, 1),
            _ if *self >= Self::ONE => (1, 1),
            _ => {
                ((self.to_fraction() * Fraction::from(FINEST)).floor().unwrap_or(0) as u32, FINEST)
            }
        }
    }

    /// The result of working with floats. One that is a hair from a short number is that number, so
    /// that `log(1000, 10)` and `sqrt(3)^2` are 3.
    pub(crate) fn near(value: f64) -> Option<Self> {
        if !value.is_normal() {
            return value.is_finite().then_some(Self::ZERO);
        }
        let places = SHORT_DIGITS - 1 - libm::log10(value.abs()).floor() as i32;
        if let Ok(places @ ..=18) = u32::try_from(places) {
            let scale = 10_i64.pow(places);
            let scaled = value * scale as f64;
            if cancels(scaled, scaled.round()) {
                return Some(Self::reduced(scaled.round() as i128, scale.into()));
            }
        }
        Some(Self(Repr::Irrational(value)))
    }

    /// These digits times ten to a power.
    pub(crate) fn decimal(digits: &str, exponent: i64) -> Option<Self> {
        if exponent.unsigned_abs() > MAX_BITS as u64 / 3 {
            return None;
        }
        let value = Fraction::from_big_decimal(digits.parse().ok()?, exponent);
        Some(Self::shrunk(value)).filter(|number| number.extra_bits() <= MAX_BITS)
    }

    /// Its square root, if that is a fraction.
    pub(crate) fn exact_root(&self) -> Option<Self> {
        let ratio = Some(self).filter(|number| !number.is_irrational())?.to_ratio()?;
        let root = |part: i128| part.checked_isqrt().filter(|root| root * root == part);
        Some(Self::wide(root(ratio.numerator())?, root(ratio.denominator())?))
    }
}

/// Whether the difference of two floats is only their rounding.
fn cancels(a: f64, b: f64) -> bool {
    (a - b).abs() <= ROUNDING_ERROR * a.abs().min(b.abs())
}

/// By the binary method, for numbers above 0.
#[inline]
fn gcd(mut a: u64, mut b: u64) -> u64 {
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b));
    }
    a << twos
}

impl From<i64> for Number {
    #[inline]
    fn from(whole: i64) -> Self {
        Self(Repr::Small(whole, 1))
    }
}

impl From<Small> for Number {
    #[inline(always)]
    fn from(small: Small) -> Self {
        Self(Repr::Small(small.numerator, small.denominator))
    }
}

impl From<bool> for Number {
    #[inline]
    fn from(holds: bool) -> Self {
        i64::from(holds).into()
    }
}

impl From<Ratio> for Number {
    #[inline]
    fn from(ratio: Ratio) -> Self {
        Self::wide(ratio.numerator(), ratio.denominator())
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (&Repr::Small(a, b), &Repr::Small(c, d)) => {
                (i128::from(a) * i128::from(d)).cmp(&(i128::from(c) * i128::from(b)))
            }
            _ => self.cmp_slowly(other),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_ratio() {
            Some(ratio) => ratio.fmt(f),
            None => write!(f, "{}", self.to_fraction()),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
