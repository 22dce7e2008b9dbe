//! A battle as a designer writes it.

use super::{SkillConfig, StatusConfig, Tactic};
use crate::fight::{Damage, Fighter, Stats};
use permille_config::Int;
use permille_formula::Lookup;
use permille_math::Ratio;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Declares a struct that has the keys of a battle's rules before its own, and a method `battle` that gives those
/// rules two sides. Serde's `flatten` would lose the places of errors.
#[doc(hidden)]
#[macro_export]
macro_rules! with_battle_rules {
    ($(#[$($attribute:tt)*])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$($attribute)*])*
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct $name {
            /// How a plain attack does damage.
            #[serde(default)]
            pub(crate) formula: $crate::fight::Damage,
            /// Numbers that every formula can name. Each can be a knob.
            #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
            pub(crate) constants: std::collections::BTreeMap<String, $crate::math::Ratio>,
            /// Tables that every formula can look up by one key or two, as in `growth(level)`.
            #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
            pub(crate) tables: std::collections::BTreeMap<String, $crate::formula::Lookup>,
            /// The stats of every fighter that does not give them itself. A formula sees that fighter's other stats.
            #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
            pub(crate) stats: std::collections::BTreeMap<String, $crate::formula::FormulaText>,
            /// For each element of a hit, what it multiplies damage by against each element of a defender: 1 unless set.
            #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
            pub(crate) elements: std::collections::BTreeMap<String, std::collections::BTreeMap<String, $crate::math::Ratio>>,
            /// What fighters can do besides attack, passives included.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub(crate) skills: Vec<$crate::battle::SkillConfig>,
            /// What skills can leave on a fighter.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub(crate) statuses: Vec<$crate::battle::StatusConfig>,
            /// Who skills can call in. The `count` of each is the most that a side can have at once.
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            pub(crate) summons: Vec<$crate::fight::Fighter>,
            /// Who acts when.
            #[serde(default)]
            pub(crate) turn_order: $crate::battle::TurnOrder,
            /// How a fighter with several `swings` aims them.
            #[serde(default)]
            pub(crate) swing_target: $crate::battle::SwingTarget,
            /// The rounds after which it is cut short, as a draw. Unless set, it is 100 with skills, phases or a gauge, and otherwise there is no limit.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub(crate) round_limit: Option<$crate::config::Int<1, 10_000>>,
            /// Whether that limit is a rule of the game, at which the party loses.
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            pub(crate) round_limit_loses: bool,
            $($own)*
        }

        impl $name {
            /// A battle of these two sides under its rules.
            pub fn battle(&self, party: Vec<$crate::fight::Fighter>, enemies: Vec<$crate::fight::Fighter>) -> $crate::battle::BattleConfig {
                $crate::battle::BattleConfig::of_parts(
                    (&self.formula, &self.constants, &self.tables, &self.stats, &self.elements),
                    (&self.skills, &self.statuses, &self.summons),
                    (self.turn_order, self.swing_target, self.round_limit, self.round_limit_loses),
                    [party, enemies],
                )
            }
        }
    };
}

with_battle_rules! {
    /// A party against its enemies.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "Battle"))]
    pub struct BattleConfig {
        /// The player's side.
        pub(crate) party: Vec<Fighter>,
        /// The other side.
        pub(crate) enemies: Vec<Fighter>,
        /// Further groups of enemies. Each comes when the one before has fallen.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(crate) waves: Vec<Vec<Fighter>>,
        /// Whom the enemies aim at.
        #[serde(default)]
        pub(crate) enemy_tactic: Tactic,
        /// Whether the enemies go first among fighters of the same `speed`.
        #[serde(default)]
        pub(crate) ambushed: bool,
    }
}

type Named<T> = BTreeMap<String, T>;
type Numbers<'a> =
    (&'a Damage, &'a Named<Ratio>, &'a Named<Lookup>, &'a Stats, &'a Named<Named<Ratio>>);

impl BattleConfig {
    #[doc(hidden)]
    pub fn of_parts(
        (formula, constants, tables, stats, elements): Numbers<'_>,
        (skills, statuses, summons): (&[SkillConfig], &[StatusConfig], &[Fighter]),
        (turn_order, swing_target, round_limit, round_limit_loses): (
            TurnOrder,
            SwingTarget,
            Option<Int<1, 10_000>>,
            bool,
        ),
        [party, enemies]: [Vec<Fighter>; 2],
    ) -> Self {
        Self {
            formula: formula.clone(),
            constants: constants.clone(),
            tables: tables.clone(),
            stats: stats.clone(),
            elements: elements.clone(),
            skills: skills.to_vec(),
            statuses: statuses.to_vec(),
            summons: summons.to_vec(),
            turn_order,
            swing_target,
            round_limit,
            round_limit_loses,
            party,
            enemies,
            waves: Vec::new(),
            enemy_tactic: Tactic::default(),
            ambushed: false,
        }
    }

    /// The same with the enemies' tactic, whether they go first, and their further waves.
    #[must_use]
    pub fn with_enemies(
        self,
        enemy_tactic: Tactic,
        ambushed: bool,
        waves: Vec<Vec<Fighter>>,
    ) -> Self {
        Self { enemy_tactic, ambushed, waves, ..self }
    }
}

/// Who acts when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum TurnOrder {
    /// Everyone acts once a round, the fastest first, by their `speed` when the round begins.
    #[default]
    Speed,
    /// The same, but those who have yet to act are sorted again after each turn.
    Dynamic,
    /// Each fighter's gauge fills at its `speed`, and it acts whenever that is full. Twice the speed is twice the turns.
    Gauge,
    /// One whole side acts and then the other, each as it is listed, whatever their `speed`.
    Sides,
}

/// How a fighter with several `swings` aims them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum SwingTarget {
    /// It picks a target for each, and each is a move.
    #[default]
    Each,
    /// All go to one target, and to the first who stands once that has fallen.
    Same,
}
