//! A formula with its place in the config, and with the values that it has given so far.

use crate::memo::Memo;
use permille_config::{Fault, Within};
use permille_formula::{Formula, FormulaText, Number, Scope};
use permille_sim::rng::Chance;

/// What a formula's value is needed as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading {
    /// Floored, and at the end of the range if it is past it.
    Whole,
    Truth,
    /// Hits in the high half and tries in the low.
    Odds,
}

#[derive(Debug)]
pub(crate) struct Cell {
    pub(crate) formula: Formula,
    pub(crate) path: String,
    reading: Reading,
    constant: Option<i64>,
    memo: Memo,
}

impl Reading {
    #[inline]
    fn of(self, number: &Number) -> i64 {
        match self {
            Self::Whole => number
                .floor()
                .unwrap_or_else(|| if *number > Number::ZERO { i64::MAX } else { -i64::MAX })
                .max(-i64::MAX),
            Self::Truth => i64::from(!number.is_zero()),
            Self::Odds => {
                let (hits, tries) = number.to_odds();
                i64::from(hits) << 32 | i64::from(tries)
            }
        }
    }
}

impl Cell {
    pub(crate) fn new(
        text: &FormulaText,
        scope: &Scope,
        path: String,
        reading: Reading,
    ) -> Result<Self, Fault> {
        let formula = text.parse(scope).within(&path)?;
        let constant = formula.constant().map(|number| reading.of(number));
        if reading == Reading::Odds {
            formula.refuse_bare_per_cent().within(&path)?;
        } else if reading == Reading::Whole
            && formula
                .constant()
                .is_some_and(|amount| !amount.is_zero() && amount.floor() == Some(0))
        {
            return Err(Fault::at(path, "resources are whole numbers, so this would always be 0")
                .with_help("count the resource in smaller units"));
        }
        Ok(Self { memo: Memo::new(&formula), formula, path, reading, constant })
    }

    /// For a place where the value is needed before anything happens.
    pub(crate) fn without_luck(self) -> Result<Self, Fault> {
        self.formula.refuse_luck().map_err(Fault::from).within(&self.path).map(|()| self)
    }

    pub(crate) fn constant(&self) -> Option<i64> {
        self.constant
    }

    /// The value of a cell that has no luck.
    #[inline(always)]
    pub(crate) fn get(&self, values: &[i64]) -> Result<i64, Fault> {
        match self.constant.or_else(|| self.memo.get(values, 0)) {
            Some(known) => Ok(known),
            None => self.remember(values, 0),
        }
    }

    #[inline(always)]
    pub(crate) fn roll(&self, values: &[i64], chance: &mut impl Chance) -> Result<i64, Fault> {
        if !self.formula.has_luck() {
            return self.get(values);
        }
        let Some(sides) = self.memo.die else { return self.work_out(values, chance) };
        let face = chance.below(sides);
        self.memo.get(values, face).map_or_else(|| self.remember(values, face), Ok)
    }

    #[cold]
    fn remember(&self, values: &[i64], face: u32) -> Result<i64, Fault> {
        self.memo
            .hashed(&self.formula, values, || self.work_out(values, &mut Loaded(face)))
            .inspect(|&value| self.memo.set(values, face, value))
    }

    #[inline(never)]
    fn work_out(&self, values: &[i64], chance: &mut impl Chance) -> Result<i64, Fault> {
        match self.formula.roll(values, chance) {
            Ok(number) => Ok(self.reading.of(&number)),
            Err(error) => Err(Fault::from(error).within(&self.path)),
        }
    }

    /// Draws on a cell that is read as odds.
    #[inline(always)]
    pub(crate) fn happens(&self, values: &[i64], chance: &mut impl Chance) -> Result<bool, Fault> {
        let odds = self.roll(values, chance)?;
        Ok(chance.odds((odds >> 32) as u32, odds as u32))
    }

    /// Its mean value, or 0 if that cannot be had.
    pub(crate) fn mean(&self, values: &[i64]) -> f64 {
        let value = |number: &Number| {
            if self.reading == Reading::Odds {
                number.to_f64().clamp(0.0, 1.0)
            } else {
                self.reading.of(number) as f64
            }
        };
        self.formula.distribution(values).map_or(0.0, |odds| {
            odds.iter().map(|(number, chance)| value(number) * chance.to_f64()).sum()
        })
    }
}

/// A die that has been rolled already.
struct Loaded(u32);

impl Chance for Loaded {
    fn below(&mut self, _: u32) -> u32 {
        self.0
    }
}
