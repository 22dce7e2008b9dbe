//! Ability scores, and curves from level to number.

use permille_config::{Fault, Int, Within};
use permille_dice::Fraction;
use permille_formula::{FormulaText, Scope};
use permille_math::Ratio;
use serde::{Deserialize, Serialize};

/// The highest level of a curve.
pub const MAX_LEVEL: u32 = 1000;
const MAX_VALUE: i64 = 1_000_000_000_000_000;

/// An ability score's modifier: floor((score − 10) / 2).
pub fn modifier(score: i32) -> i64 {
    (i64::from(score) - 10).div_euclid(2)
}

/// The proficiency bonus: 2 + floor((level − 1) / 4).
pub fn proficiency(level: u32) -> i64 {
    2 + (i64::from(level) - 1).div_euclid(4)
}

/// The armour class without armour: 10 + the dexterity modifier.
pub fn armor_class(dexterity: i32) -> i64 {
    10 + modifier(dexterity)
}

/// A number for each level from 1. It is computed exactly and then rounded down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "GrowthCurve")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Curve {
    /// base + gain · (level − 1).
    Linear {
        /// The value at level 1.
        base: Ratio,
        /// What each level adds.
        gain: Ratio,
    },
    /// base + gain · floor((level − 1) / every).
    Step {
        /// The value at level 1.
        base: Ratio,
        /// What each step adds.
        gain: Ratio,
        /// The levels from step to step.
        every: Int<1, 1000>,
    },
    /// base · level^exponent.
    Power {
        /// The value at level 1.
        base: Ratio,
        /// From 0 to 10, such as "3/2".
        exponent: Ratio,
    },
    /// base · ratio^(level − 1).
    Exponential {
        /// The value at level 1.
        base: Ratio,
        /// What each level multiplies by.
        ratio: Ratio,
    },
    /// A class's hit points: base + the constitution modifier · level.
    Class {
        /// The class's own hit points.
        base: Int<0, 1_000_000>,
        /// The ability score.
        constitution: Int<1, 1000>,
    },
    /// The value of each level in turn.
    Table(Vec<i64>),
    /// A formula of `level`.
    Formula(FormulaText),
    /// The running total of another curve, from level 1 to this one.
    Total(Box<Curve>),
}

impl Curve {
    /// The value at a level from 1 to [`MAX_LEVEL`].
    ///
    /// # Errors
    /// If the level is out of range, or the value passes its limit.
    pub fn at(&self, level: u32) -> Result<i64, Fault> {
        let past = Int::<1, { MAX_LEVEL as i64 }>::new(level.into())?.u32() - 1;
        let line = |base: Ratio, gain: Ratio, steps: u32| {
            (Fraction::from(gain) * &i64::from(steps).into() + &base.into()).floor()
        };
        let value = match *self {
            Self::Linear { base, gain } => line(base, gain, past),
            Self::Step { base, gain, every } => line(base, gain, past / every.u32()),
            Self::Power { base, exponent } => {
                if base < Ratio::ZERO
                    || exponent < Ratio::ZERO
                    || exponent > 10.into()
                    || exponent.denominator() > 100
                {
                    return Err(Fault::at(
                        "power",
                        "expected a base from 0, and an exponent from 0 to 10 in hundredths at the finest",
                    ));
                }
                let (power, root) = (exponent.numerator() as u32, exponent.denominator() as u32);
                (Fraction::from(base).pow(root) * &Fraction::from(i64::from(level)).pow(power))
                    .floor_root(root)
            }
            Self::Exponential { ratio, .. } if ratio <= Ratio::ZERO => {
                return Err(Fault::at("exponential.ratio", "expected a ratio above 0"));
            }
            Self::Exponential { base, ratio } => {
                (Fraction::from(ratio).pow(past) * &base.into()).floor()
            }
            Self::Class { base, constitution } => {
                Some(base.get() + modifier(constitution.get() as i32) * i64::from(level))
            }
            Self::Formula(ref text) => text
                .parse(&Scope::new(["level"]))
                .and_then(|formula| Ok(formula.value(&[i64::from(level)][..])?))
                .within("formula")?
                .floor(),
            Self::Total(_) => self.up_to(level)?.pop(),
            Self::Table(ref values) => {
                let short =
                    || Fault::at("table", format_args!("there is no value for level {level}"));
                Some(*values.get(past as usize).ok_or_else(short)?)
            }
        };
        within_limit(value, level)
    }

    /// The value at each level from 1 to this one.
    ///
    /// # Errors
    /// As [`at`](Self::at).
    pub fn up_to(&self, last: u32) -> Result<Vec<i64>, Fault> {
        let Self::Total(each) = self else {
            return (1..=last).map(|level| self.at(level)).collect();
        };
        let (mut values, mut total) = (each.up_to(last).within("total")?, 0);
        for (value, level) in values.iter_mut().zip(1..) {
            total = within_limit(Some(total + *value), level)?;
            *value = total;
        }
        Ok(values)
    }
}

fn within_limit(value: Option<i64>, level: u32) -> Result<i64, Fault> {
    let value = value.filter(|value| (-MAX_VALUE..=MAX_VALUE).contains(value));
    value.ok_or_else(|| Fault::new(format_args!("at level {level} this passes the limit of 10^15")))
}
