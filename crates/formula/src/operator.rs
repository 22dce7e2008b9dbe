//! The operations that have no luck in them.

use crate::{Error, ErrorKind, MAX_BITS, Number};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Not,
    Truth,
    Abs,
    Floor,
    Ceil,
    Round,
    Truncate,
    Sqrt,
    Log,
    Exp,
    Sin,
    Cos,
    Tan,
    Atan,
    Tanh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Has the divisor's sign, as in a spreadsheet.
    Modulo,
    /// Has the dividend's sign, as in JavaScript and C#.
    Remainder,
    Power,
    Min,
    Max,
    Log,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

#[cold]
pub(crate) fn too_large(span: &Range<usize>) -> Error {
    Error::new(
        ErrorKind::TooLarge,
        format_args!(
            "this overflows: a number may have {MAX_BITS} bits, or 308 digits if it is irrational"
        ),
        span.clone(),
    )
}

impl Unary {
    #[inline]
    pub(crate) fn apply(self, x: &Number) -> Option<Number> {
        let is_negative = || *x < Number::ZERO;
        Some(match self {
            Self::Negate => x.negated(),
            Self::Not => x.is_zero().into(),
            Self::Truth => (!x.is_zero()).into(),
            Self::Abs if is_negative() => x.negated(),
            Self::Abs => x.clone(),
            Self::Floor => x.floored(),
            Self::Ceil => x.negated().floored().negated(),
            Self::Round => return round(x),
            Self::Truncate => x.truncated(),
            _ => return self.irrational(x),
        })
    }

    #[inline(never)]
    fn irrational(self, x: &Number) -> Option<Number> {
        let function = match self {
            Self::Log => libm::log,
            Self::Exp => libm::exp,
            Self::Sin => libm::sin,
            Self::Cos => libm::cos,
            Self::Tan => libm::tan,
            Self::Atan => libm::atan,
            Self::Tanh => libm::tanh,
            _ => return x.exact_root().or_else(|| Number::near(x.to_f64().sqrt())),
        };
        Number::near(function(x.to_f64()))
    }

    /// Why `apply` gave nothing.
    #[cold]
    pub(crate) fn error(self, x: &Number, span: &Range<usize>) -> Error {
        match self {
            Self::Sqrt if *x < Number::ZERO => {
                Error::new(ErrorKind::Domain, "a negative number has no square root", span.clone())
            }
            Self::Log if *x <= Number::ZERO => {
                Error::new(ErrorKind::Domain, "only a number above 0 has a logarithm", span.clone())
            }
            _ => too_large(span),
        }
    }
}

/// A half goes away from zero, as in a spreadsheet.
fn round(x: &Number) -> Option<Number> {
    if *x < Number::ZERO {
        return Some(round(&x.negated())?.negated());
    }
    Some(x.checked_add(&Number::wide(1, 2))?.floored())
}

impl Binary {
    pub(crate) fn is_comparison(self) -> bool {
        use Binary::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        matches!(self, Less | AtMost | Greater | AtLeast | Equal | Unequal)
    }

    pub(crate) fn apply(self, a: &Number, b: &Number) -> Option<Number> {
        Some(match self {
            Self::Add => return a.checked_add(b),
            Self::Subtract => return a.checked_sub(b),
            Self::Multiply => return a.checked_mul(b),
            Self::Divide => return a.checked_div(b),
            Self::Modulo | Self::Remainder | Self::Power | Self::Log => {
                return self.apply_rare(a, b);
            }
            Self::Min => a.min(b).clone(),
            Self::Max => a.max(b).clone(),
            Self::Less => a.compare(b).is_lt().into(),
            Self::AtMost => a.compare(b).is_le().into(),
            Self::Greater => a.compare(b).is_gt().into(),
            Self::AtLeast => a.compare(b).is_ge().into(),
            Self::Equal => a.compare(b).is_eq().into(),
            Self::Unequal => a.compare(b).is_ne().into(),
        })
    }

    #[inline(never)]
    fn apply_rare(self, a: &Number, b: &Number) -> Option<Number> {
        match (self, b.to_integer()) {
            (Self::Modulo, _) => a.checked_sub(&a.checked_div(b)?.floored().checked_mul(b)?),
            (Self::Remainder, _) => a.checked_sub(&a.checked_div(b)?.truncated().checked_mul(b)?),
            (Self::Log, _) => Number::near(libm::log(a.to_f64()) / libm::log(b.to_f64()))
                .filter(|_| *b > Number::ZERO),
            (_, Some(2)) => a.checked_mul(a),
            (_, Some(exponent @ 0..)) => a.checked_pow(exponent.unsigned_abs()),
            (_, Some(exponent)) => {
                Number::ONE.checked_div(&a.checked_pow(exponent.unsigned_abs())?)
            }
            (_, None) => Number::near(libm::pow(a.to_f64(), b.to_f64())),
        }
    }

    /// Why `apply` gave nothing.
    #[cold]
    pub(crate) fn error(self, a: &Number, b: &Number, span: &Range<usize>) -> Error {
        let (kind, message) = match self {
            Self::Divide | Self::Modulo | Self::Remainder if b.is_zero() => {
                (ErrorKind::DivisionByZero, "this is a division by zero")
            }
            Self::Power if a.is_zero() => {
                (ErrorKind::DivisionByZero, "0 to a negative power is a division by zero")
            }
            Self::Power if *a < Number::ZERO && b.floored() != *b => {
                (ErrorKind::Domain, "a negative number has only whole powers")
            }
            Self::Log => (
                ErrorKind::Domain,
                "a logarithm needs a number and a base above 0, and a base other than 1",
            ),
            _ => return too_large(span),
        };
        Error::new(kind, message, span.clone())
    }
}
