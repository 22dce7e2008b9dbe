//! How a hit's power meets defense.

use permille_config::Int;
use permille_formula::FormulaText;
use permille_rng::Chance;
use serde::{Deserialize, Serialize};

/// How a hit's damage is worked out: by a built-in formula, or by your own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "FightFormula")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Damage {
    /// max(0, power − defense).
    #[default]
    Plain,
    /// max(1, power − U{0..defense}) + U{0..2}.
    Subtractive,
    /// power · k / (k + defense).
    Ratio {
        /// The defense that halves damage.
        #[serde(default)]
        k: Int<1, 1_000_000, 100>,
        /// How damage is made whole.
        #[serde(default)]
        rounding: Rounding,
    },
    /// The weapon's roll if d20 + attack ≥ defense. A 1 misses; a 20 hits and rolls the dice twice.
    ArmorClass,
    /// A formula of the attacker `a` and the defender `b`, which is floored and at least 0.
    Expression(FormulaText),
}

/// How a fraction of damage is made whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "DamageRounding")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Rounding {
    /// Down.
    #[default]
    Floor,
    /// To the nearest, and a half up.
    Nearest,
    /// Up.
    Ceil,
}

impl Damage {
    pub(crate) fn text(&self) -> Option<&FormulaText> {
        if let Self::Expression(text) = self { Some(text) } else { None }
    }

    /// The least defense that has a meaning.
    pub(crate) fn least_defense(&self) -> i64 {
        match self {
            Self::Subtractive => 0,
            Self::Ratio { k, .. } => 1 - k.get(),
            _ => -1_000_000,
        }
    }

    /// The most that a roll of armour may take, and the most that is added after.
    #[inline]
    pub(super) fn spreads(&self, defense: i64) -> (u32, u32) {
        if matches!(self, Self::Subtractive) { (defense as u32, 2) } else { (0, 0) }
    }

    /// What a built-in formula leaves of a hit's power, where `blocked` is the roll of armour.
    #[inline]
    pub(super) fn pierce(&self, power: i64, defense: i64, blocked: i64) -> i64 {
        match self {
            Self::Plain | Self::Expression(_) => (power - defense).max(0),
            Self::Subtractive => (power - blocked).max(1),
            Self::Ratio { k, rounding } => {
                let (part, whole) = (power.max(0) * k.get(), k.get() + defense);
                match rounding {
                    Rounding::Floor => part / whole,
                    Rounding::Nearest => (2 * part + whole) / (2 * whole),
                    Rounding::Ceil => (part + whole - 1) / whole,
                }
            }
            Self::ArmorClass => power.max(0),
        }
    }

    /// Rolls the damage of a hit under a built-in formula.
    #[inline]
    pub(crate) fn wound(&self, power: i64, defense: i64, chance: &mut impl Chance) -> i64 {
        let (armour, extra) = self.spreads(defense);
        let blocked = chance.below(armour + 1).into();
        self.pierce(power, defense, blocked) + i64::from(chance.below(extra + 1))
    }
}
