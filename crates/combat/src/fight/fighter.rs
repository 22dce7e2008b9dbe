use crate::battle::{ATTACK, DEFENSE, Kind};
use permille_config::{Fault, Int};
use permille_dice::Expr;
use permille_formula::{FormulaText, Number, Scope};
use permille_math::{Permille, Ratio};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One who fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Fighter"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Fighter {
    /// What reports call it.
    pub(crate) name: String,
    /// Its hit points. This and the next three may be formulas, as its `stats` may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hp: Option<FormulaText>,
    /// Added to its damage; with `armorClass`, to its d20 instead. It is 0 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attack: Option<FormulaText>,
    /// Its armour; with `armorClass`, the number to reach. It is 0 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) defense: Option<FormulaText>,
    /// The faster acts first. It is 0 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) speed: Option<FormulaText>,
    /// Its place in the battle's `elements`, for its hits and against those of others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) element: Option<String>,
    /// Its weapon, such as `1d8+3`.
    pub(crate) damage: Option<Expr>,
    /// Its chance to hit: 1000 unless set.
    #[serde(default = "always")]
    pub(super) hit_permille: Permille,
    /// What each miss in a row adds to that chance.
    #[serde(default)]
    pub(super) streak_permille: Permille,
    /// The chance that a hit is critical.
    #[serde(default)]
    pub(super) crit_permille: Permille,
    /// What a critical multiplies the weapon's dice by, or `attack` if there is no weapon, rounding
    /// down: 2 unless set.
    #[serde(default = "double")]
    pub(super) crit_multiplier: Ratio,
    /// How many of it there are.
    #[serde(default)]
    pub(crate) count: Int<1, 100>,
    /// Its swings in each turn.
    #[serde(default)]
    pub(crate) swings: Int<1, 20>,
    /// Whether each swing is rolled against every foe who stands.
    #[serde(default)]
    pub(crate) hits_all: bool,
    /// Its level, for formulas: 1 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<Int<1, 1_000_000>>,
    /// More numbers, by name. Each may be a formula of `level` and of the others. With `maxHp` or `mhp` among them, `hp` is what it has left.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) stats: Stats,
    /// The names of its skills and passives, in the order in which it prefers them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) skills: Vec<String>,
    /// How it changes as it is hurt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) phases: Vec<Phase>,
}

/// Numbers or formulas, by name.
pub(crate) type Stats = BTreeMap<String, FormulaText>;

/// What a fighter becomes once its hit points have fallen far enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BattlePhase")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Phase {
    /// The share of its hit points under which this begins.
    pub(crate) below_permille: Permille,
    /// Its skills from then on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) skills: Option<Vec<String>>,
    /// Its stats from then on. Formulas see the fighter as `a`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) stats: Stats,
}

pub(crate) fn always() -> Permille {
    Permille::ALL
}

fn double() -> Ratio {
    2.into()
}

/// Something of a fighter's that a point can be put into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stat {
    /// One hit point.
    Hp,
    /// One point of attack.
    Attack,
    /// One point of defense.
    Defense,
    /// Ten permille of the chance to hit.
    Hit,
    /// Ten permille of the chance of a critical.
    Crit,
}

impl Fighter {
    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many of it there are.
    pub fn count(&self) -> u32 {
        self.count.u32()
    }

    /// Its swings in each turn.
    pub fn swings(&self) -> u32 {
        self.swings.u32()
    }

    /// The same fighter, so many times.
    ///
    /// # Errors
    /// If that is not 1 to 100.
    pub fn times(&self, count: u32) -> Result<Self, Fault> {
        Ok(Self { count: Int::new(count.into())?, ..self.clone() })
    }

    /// The stats that have keys of their own.
    pub(crate) fn keyed_stats(&self) -> [(&'static str, &Option<FormulaText>); 4] {
        [
            ("hp", &self.hp),
            ("attack", &self.attack),
            ("defense", &self.defense),
            ("speed", &self.speed),
        ]
    }

    /// Writes out an attack and a defense of 0 that nothing else gives, so that they can be knobs.
    pub(crate) fn complete(&mut self, shared: &Stats) {
        for (name, value) in [("attack", &mut self.attack), ("defense", &mut self.defense)] {
            if !self.stats.keys().chain(shared.keys()).any(|own| own.eq_ignore_ascii_case(name)) {
                value.get_or_insert(0.into());
            }
        }
    }

    /// Adds points to a stat, given what this fighter comes to. `None` if that is out of range.
    pub(super) fn raise(&mut self, kind: &Kind, stat: Stat, points: i64) -> Option<()> {
        let rate = |rate: Permille| {
            Permille::from_share(rate.share().checked_add(Ratio::new(points.into(), 100)?)?).ok()
        };
        let (name, key, value) = match stat {
            Stat::Hit => return rate(self.hit_permille).map(|rate| self.hit_permille = rate),
            Stat::Crit => return rate(self.crit_permille).map(|rate| self.crit_permille = rate),
            Stat::Hp => ("hp", &mut self.hp, Number::from(kind.hp)),
            Stat::Attack => ("attack", &mut self.attack, kind.stats[ATTACK].clone()),
            Stat::Defense => ("defense", &mut self.defense, kind.stats[DEFENSE].clone()),
        };
        *key = Some(value.checked_add(&points.into())?.to_string().as_str().into());
        self.stats.retain(|own, _| !own.eq_ignore_ascii_case(name));
        Some(())
    }

    /// What its numbers do that may not be meant.
    pub fn warnings(&self) -> Vec<String> {
        let Some(weapon) = &self.damage else { return Vec::new() };
        let mut warnings = weapon.warnings();
        let (low, high) = weapon.bounds();
        let rolled = (high - weapon.bonus()).abs().max((low - weapon.bonus()).abs());
        let attack = self
            .attack
            .as_ref()
            .and_then(|text| text.parse(&Scope::default()).ok()?.constant()?.floor());
        let is_mostly_flat = 4 * rolled < attack.unwrap_or(0).saturating_add(weapon.bonus());
        if self.crit_permille != Permille::ZERO
            && self.crit_multiplier > Ratio::ONE
            && is_mostly_flat
        {
            let share = if rolled == 0 { "nothing" } else { "next to nothing" };
            warnings.push(format!("a critical multiplies only the dice of `{weapon}`, which for `{}` is {share}; to multiply flat damage, give it as `attack` with no `damage`, or as a die such as `d{{300}}`", self.name));
        }
        warnings
    }
}
