//! The usual case of arithmetic: fractions of two machine words, which stay in registers.

use crate::operator::Binary;

/// A fraction that need not be in lowest terms. Its denominator is positive, but for [`Small::SPILLED`].
#[derive(Clone, Copy)]
pub(crate) struct Small {
    pub(crate) numerator: i64,
    pub(crate) denominator: i64,
}

impl Small {
    /// Stands for a value that is held elsewhere.
    pub(crate) const SPILLED: Self = Self { numerator: 0, denominator: 0 };

    #[inline(always)]
    pub(crate) fn whole(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }

    #[inline(always)]
    pub(crate) fn is_spilled(self) -> bool {
        self.denominator == 0
    }

    #[inline(always)]
    pub(crate) fn floored(self) -> Self {
        match self.denominator {
            1 => self,
            denominator => Self::whole(self.numerator.div_euclid(denominator)),
        }
    }

    /// What [`Binary::apply`] gives, or `None` if that must be asked.
    #[inline(always)]
    pub(crate) fn apply(self, operator: Binary, other: Self) -> Option<Self> {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        if other.is_spilled() {
            return None;
        }
        // Both numerators, over one denominator.
        let common = || match b == d {
            true => Some((a, c, b)),
            false => Some((a.checked_mul(d)?, c.checked_mul(b)?, b.checked_mul(d)?)),
        };
        let compare =
            |holds: fn(&i64, &i64) -> bool| common().map(|(a, c, _)| (i64::from(holds(&a, &c)), 1));
        let (numerator, denominator) = match operator {
            Binary::Add => common().and_then(|(a, c, under)| Some((a.checked_add(c)?, under)))?,
            Binary::Subtract => {
                common().and_then(|(a, c, under)| Some((a.checked_sub(c)?, under)))?
            }
            Binary::Multiply => (a.checked_mul(c)?, b.checked_mul(d)?),
            Binary::Divide if c > 0 => (a.checked_mul(d)?, b.checked_mul(c)?),
            Binary::Power if (c, d) == (2, 1) => (a.checked_mul(a)?, b.checked_mul(b)?),
            Binary::Min => common().map(|(x, y, _)| if x <= y { (a, b) } else { (c, d) })?,
            Binary::Max => common().map(|(x, y, _)| if x > y { (a, b) } else { (c, d) })?,
            Binary::Less => compare(i64::lt)?,
            Binary::AtMost => compare(i64::le)?,
            Binary::Greater => compare(i64::gt)?,
            Binary::AtLeast => compare(i64::ge)?,
            Binary::Equal => compare(i64::eq)?,
            Binary::Unequal => compare(i64::ne)?,
            Binary::Remainder if (b, d) == (1, 1) => (a.checked_rem(c)?, 1),
            Binary::Divide | Binary::Modulo | Binary::Remainder | Binary::Power | Binary::Log => {
                return None;
            }
        };
        Some(Self { numerator, denominator })
    }
}

#[cfg(test)]
mod tests {
    use super::{Binary::*, Small};
    use crate::Number;

    #[test]
    fn it_agrees_with_arithmetic_in_full_wherever_it_answers() {
        let numerators = [i64::MIN, -(1 << 32), -7, -1, 0, 1, 2, 6, 1 << 31, 3 << 31, i64::MAX];
        let values = numerators.iter().flat_map(|&numerator| {
            [1, 2, 3, 1 << 32, i64::MAX].map(|denominator| Small { numerator, denominator })
        });
        let mut answered = 0;
        for (a, b) in values.clone().flat_map(|a| values.clone().map(move |b| (a, b))) {
            let arithmetic = [Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max];
            let comparisons = [Less, AtMost, Greater, AtLeast, Equal, Unequal];
            for operator in arithmetic.into_iter().chain(comparisons) {
                let Some(quick) = a.apply(operator, b) else { continue };
                assert_eq!(Some(Number::from(quick)), operator.apply(&a.into(), &b.into()));
                answered += 1;
            }
        }
        assert!(answered > 10_000);
    }
}
