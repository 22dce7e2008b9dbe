//! Exact sums of flat, linear and polynomial prices, in time that does not grow with the count.

use super::Rounding;
use crate::Fraction;
use permille_config::Fault;

const MAX_TERMS: usize = 8;
const MAX_PERIOD: u64 = 10_000;
const MAX_BITS: u64 = 4096;

#[derive(Clone, Debug)]
pub(super) struct Polynomial {
    /// The coefficients, from the constant up.
    terms: Vec<Fraction>,
    /// The value at 0 and its forward differences, from which any sum follows.
    differences: Vec<Fraction>,
    /// What rounding adds to the first 0, 1, 2, … units. That repeats, so one period is kept.
    corrections: Vec<Fraction>,
}

impl Polynomial {
    pub(super) fn new(terms: Vec<Fraction>, rounding: Rounding) -> Result<Self, Fault> {
        if terms.len() > MAX_TERMS + 1 {
            return Err(Fault::new(format_args!("there may be at most {MAX_TERMS} terms")));
        }
        if let Some(at) = terms[1..].iter().position(|term| *term < Fraction::ZERO) {
            return Err(Fault::at(at, "a term cannot be negative: the price would fall to 0"));
        }
        if terms.len() > 1 && terms.iter().any(|term| term.bits() > MAX_BITS) {
            return Err(Fault::new("a polynomial's numbers may have at most 1200 digits"));
        }
        let mut curve = Self { terms, differences: Vec::new(), corrections: vec![Fraction::ZERO] };
        let mut row: Vec<_> = (0..curve.terms.len() as u64).map(|at| curve.unrounded(at)).collect();
        while let Some(first) = row.first() {
            curve.differences.push(first.clone());
            row = row.windows(2).map(|pair| &pair[1] - &pair[0]).collect();
        }
        let repeats = |&period: &u64| {
            let whole = |term: &Fraction| (term * &period.into()).is_whole();
            rounding == Rounding::None || curve.terms[1..].iter().all(whole)
        };
        let period = (1..=MAX_PERIOD).find(repeats).ok_or_else(|| {
            Fault::new("rounded terms may have at most 4 decimal places")
                .with_help("or set `rounding` to `none`")
        })?;
        for at in 0..period {
            let price = curve.unrounded(at);
            let correction = rounding.apply(price.clone()) - price;
            curve.corrections.push(&curve.corrections[at as usize] + &correction);
        }
        Ok(curve)
    }

    /// About the work that making it took.
    pub(super) fn steps(&self) -> u64 {
        let length: u64 = self.terms.iter().map(|term| 10 + term.bits() / 16).sum();
        length * self.corrections.len() as u64
    }

    pub(super) fn unrounded(&self, at: u64) -> Fraction {
        self.terms.iter().rev().fold(Fraction::ZERO, |sum, term| &(sum * &at.into()) + term)
    }

    /// The cost of the first `count` units.
    fn total(&self, count: u64) -> Fraction {
        let period = self.corrections.len() as u64 - 1;
        let periods = &self.corrections[period as usize] * &(count / period).into();
        let (mut sum, mut ways) =
            (&periods + &self.corrections[(count % period) as usize], Fraction::ONE);
        for (chosen, difference) in (0_u64..).zip(&self.differences) {
            ways = ways * &count.saturating_sub(chosen).into() / &(chosen + 1).into();
            sum += difference * &ways;
        }
        sum
    }

    pub(super) fn cost(&self, from: u64, count: u64) -> Fraction {
        self.total(from + count) - self.total(from)
    }
}
