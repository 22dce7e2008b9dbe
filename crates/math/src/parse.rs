//! Text to exact numbers, never through a float.

use crate::Ratio;
use core::str::FromStr;

/// The most digits, counting those that an exponent stands for, in a fraction that is read.
pub(crate) const MAX_DIGITS: u64 = 20_000;

/// Why text or a value is not the number wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// It is not written as a number.
    #[error("expected a number such as 25, 1.15, \"23/20\" or \"115%\"")]
    Malformed,
    /// A comma could mark decimals or thousands.
    #[error("a comma could mark decimals or thousands: write 1.5 or 1500")]
    Comma,
    /// It is a fraction over zero.
    #[error("the denominator is zero")]
    ZeroDenominator,
    /// It has too many digits to keep exactly.
    #[error("the number has too many digits to keep exactly (38 at most)")]
    TooLong,
    /// It has too many digits even for a fraction of any size.
    #[error("more than the limit of {MAX_DIGITS} digits")]
    TooManyDigits,
    /// It is a rate below 0 or above 1000‰.
    #[error("a rate in permille must be from 0 to 1000")]
    NotARate,
    /// It is a rate finer than can be drawn.
    #[error("a rate in permille may have at most 6 decimal places")]
    TooFine,
}

impl FromStr for Ratio {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let text = text.trim();
        let (top, bottom) = if let Some(share) = text.strip_suffix('%') {
            (decimal(share)?, Self::from(100))
        } else if let Some(share) = text.strip_suffix('‰') {
            (decimal(share)?, Self::from(1000))
        } else if let Some((top, bottom)) = text.split_once('/') {
            (decimal(top)?, decimal(bottom)?)
        } else {
            return decimal(text);
        };
        if bottom == Self::ZERO {
            return Err(NumberError::ZeroDenominator);
        }
        top.checked_div(bottom).ok_or(NumberError::TooLong)
    }
}

/// The parts of a decimal such as `-1.25e3`, of any length.
pub(crate) struct Decimal<'a> {
    pub(crate) is_negative: bool,
    pub(crate) whole: &'a str,
    pub(crate) places: &'a str,
    pub(crate) exponent: i128,
}

impl<'a> Decimal<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, NumberError> {
        let text = text.trim();
        let (is_negative, text) = match text.strip_prefix(['-', '−']) {
            Some(rest) => (true, rest),
            None => (false, text.strip_prefix('+').unwrap_or(text)),
        };
        if text.contains(',') && text.bytes().all(|b| b.is_ascii_digit() || b == b',' || b == b'.')
        {
            return Err(NumberError::Comma);
        }
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let mut digits = whole.bytes().chain(places.bytes()).peekable();
        if digits.peek().is_none() || !digits.all(|digit| digit.is_ascii_digit()) {
            return Err(NumberError::Malformed);
        }
        let exponent = exponent.parse().map_err(|_| NumberError::Malformed)?;
        Ok(Self { is_negative, whole, places, exponent })
    }
}

fn decimal(text: &str) -> Result<Ratio, NumberError> {
    let Decimal { is_negative, whole, places, exponent } = Decimal::parse(text)?;
    let exponent = i32::try_from(exponent).map_err(|_| NumberError::Malformed)?;
    let sign = if is_negative { -1 } else { 1 };
    let digits = || whole.bytes().chain(places.bytes());
    let zeros = digits().rev().take_while(|&digit| digit == b'0').count();
    let significant = whole.len() + places.len() - zeros;
    if significant == 0 {
        return Ok(Ratio::ZERO);
    }
    let exact = || {
        let value = digits().take(significant).try_fold(0_i128, |sum, digit| {
            sum.checked_mul(10)?.checked_add((digit - b'0').into())
        })?;
        let shift = i64::from(exponent) + zeros as i64 - places.len() as i64;
        let scale = 10_i128.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
        if shift < 0 {
            Ratio::new(sign * value, scale)
        } else {
            Ratio::new(sign * value.checked_mul(scale)?, 1)
        }
    };
    exact().ok_or(NumberError::TooLong)
}
