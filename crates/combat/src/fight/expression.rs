//! Damage by a team's own formula.

use super::{Fighter, Formula, Rounding};
use permille_config::{Fault, Int, Within};
use permille_dice::{Distribution, Fraction};
use permille_formula::{FormulaText, Inputs, Number, Scope};
use permille_rng::Chance;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_DAMAGE: i64 = 1_000_000_000_000_000;
/// The most outcomes, over all rolls of the weapon, of a hit that is worked out exactly.
const MAX_OUTCOMES: usize = 500_000;

/// The first inputs of a damage formula: the weapon's roll, that with `attack` and any critical, and whether it is one.
pub(crate) const HIT: [&str; 3] = ["roll", "power", "critical"];

/// How a hit's damage is worked out: by a built-in formula, or by your own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FightFormula"))]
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

impl From<Formula> for Damage {
    fn from(formula: Formula) -> Self {
        match formula {
            Formula::Plain => Self::Plain,
            Formula::Subtractive => Self::Subtractive,
            Formula::Ratio { k, rounding } => Self::Ratio { k, rounding },
            Formula::ArmorClass => Self::ArmorClass,
        }
    }
}

impl Damage {
    /// The built-in formula. An expression takes its hits and criticals as the plain one does.
    pub(crate) fn built_in(&self) -> Formula {
        match *self {
            Self::Plain | Self::Expression(_) => Formula::Plain,
            Self::Subtractive => Formula::Subtractive,
            Self::Ratio { k, rounding } => Formula::Ratio { k, rounding },
            Self::ArmorClass => Formula::ArmorClass,
        }
    }

    pub(crate) fn text(&self) -> Option<&FormulaText> {
        if let Self::Expression(text) = self { Some(text) } else { None }
    }

    /// A fighter as it is played, and the numbers that formulas can name.
    pub(crate) fn resolve(
        &self,
        fighter: &Fighter,
    ) -> Result<(Fighter, BTreeMap<String, Number>), Fault> {
        let (fighter, values) = fighter.resolved(self.text().is_some())?;
        fighter.check(self.built_in()).map(|()| (fighter, values))
    }
}

/// A damage formula whose first inputs are [`HIT`].
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    formula: permille_formula::Formula,
    /// Where it is in the config.
    path: String,
    /// Whether a critical multiplies its result, since it makes nothing of one itself.
    multiplies: bool,
}

impl Expression {
    pub(crate) fn new(text: &FormulaText, scope: &Scope, path: &str) -> Result<Self, Fault> {
        let formula = text.parse(scope).within(path)?;
        Ok(Self {
            multiplies: !formula.inputs().iter().any(|input| (1..HIT.len()).contains(input)),
            formula,
            path: path.to_owned(),
        })
    }

    /// For one attacker and one defender, whose stats are then constants. Its other inputs are their hit points left.
    pub(crate) fn between(
        text: &FormulaText,
        sides: [&(Fighter, BTreeMap<String, Number>); 2],
    ) -> Result<Self, Fault> {
        let mut scope = Scope::new(HIT.into_iter().chain(["a.hpLeft", "b.hpLeft"]));
        for (side, (_, values)) in ["a", "b"].into_iter().zip(sides) {
            for (name, value) in values {
                scope.constant(&format!("{side}.{name}"), value.clone());
            }
        }
        let this = Self::new(text, &scope, "formula.expression")
            .map_err(|fault| Self::blame(&fault, sides.map(|side| &side.0)))?;
        this.check_weapon(&sides[0].0).map(|()| this)
    }

    pub(crate) fn check_weapon(&self, attacker: &Fighter) -> Result<(), Fault> {
        if attacker.damage.is_none() || self.formula.inputs().iter().any(|&input| input < 2) {
            return Ok(());
        }
        let fault = Fault::at(
            &self.path,
            format_args!("`{}` has a weapon, which this formula leaves out", attacker.name()),
        );
        Err(fault.with_help("use `roll` for the weapon's roll, or `power` for that with `attack`"))
    }

    /// Says who was fighting.
    pub(crate) fn blame(fault: &Fault, [attacker, defender]: [&Fighter; 2]) -> Fault {
        let named = Fault::at(
            fault.path(),
            format_args!(
                "for `{}` against `{}`: {}",
                attacker.name(),
                defender.name(),
                fault.message()
            ),
        );
        fault.help().into_iter().fold(named, Fault::with_help)
    }

    pub(crate) fn may_hurt(&self) -> bool {
        self.formula.constant().is_none_or(|damage| *damage > Number::ZERO)
    }

    #[inline]
    fn floored(&self, value: Number, attacker: &Fighter, is_critical: bool) -> i64 {
        let value = if is_critical && self.multiplies {
            value.checked_mul(&attacker.crit_multiplier.into()).unwrap_or(value)
        } else {
            value
        };
        value
            .floor()
            .unwrap_or_else(|| if value > Number::ZERO { MAX_DAMAGE } else { 0 })
            .clamp(0, MAX_DAMAGE)
    }

    #[inline]
    pub(crate) fn roll(
        &self,
        inputs: &(impl Inputs + ?Sized),
        attacker: &Fighter,
        is_critical: bool,
        chance: &mut impl Chance,
    ) -> Result<i64, Fault> {
        match self.formula.roll(inputs, chance) {
            Ok(value) => Ok(self.floored(value, attacker, is_critical)),
            Err(error) => Err(Fault::from(error).within(&self.path)),
        }
    }

    /// The damage over some hits, each with its values of [`HIT`] and its chance.
    pub(crate) fn distribution(
        &self,
        hits: impl Iterator<Item = ([i64; 3], Fraction)>,
        attacker: &Fighter,
    ) -> Result<Distribution, Fault> {
        let refuse = |why: &str| {
            Fault::at(&self.path, why).with_help("measure this fight with the kind `simulate`")
        };
        if self.formula.inputs().iter().any(|&input| input >= HIT.len()) {
            return Err(refuse("damage that depends on the hit points left has no exact odds"));
        }
        let (mut chances, mut outcomes) = (BTreeMap::<i64, Fraction>::new(), 0);
        for (hit, chance) in hits.filter(|(_, chance)| !chance.is_zero()) {
            let odds =
                self.formula.distribution(&hit[..]).map_err(Fault::from).within(&self.path)?;
            outcomes += odds.len();
            if outcomes > MAX_OUTCOMES {
                return Err(refuse("this has too many outcomes to list exactly"));
            }
            for (value, own) in odds {
                *chances.entry(self.floored(value, attacker, hit[2] != 0)).or_default() +=
                    own.to_fraction() * &chance;
            }
        }
        let whole = chances.values().fold(Fraction::ONE, |whole, chance| {
            Fraction::new((chance * &whole).parts().1, 1_u64) * &whole
        });
        Ok(Distribution::from_ways(
            chances.iter().map(|(&damage, chance)| (damage, (chance * &whole).parts().0)),
        )
        .expect("the chances add up to 1"))
    }
}
