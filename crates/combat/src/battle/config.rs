//! A battle as a designer writes it.

use crate::fight::{Damage, Fighter, Stats, Tactic};
use permille_config::Int;
use permille_formula::FormulaText;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A party fight with speed, skills, statuses and phases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Battle"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BattleConfig {
    /// How a plain attack does damage.
    #[serde(default)]
    pub(crate) formula: Damage,
    /// What fighters can do besides attack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) skills: Vec<SkillConfig>,
    /// What skills can leave on a fighter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) statuses: Vec<StatusConfig>,
    /// The player's side.
    pub(crate) party: Vec<Fighter>,
    /// The other side.
    pub(crate) enemies: Vec<Fighter>,
    /// Whom the enemies aim at.
    #[serde(default)]
    pub(crate) enemy_tactic: Tactic,
    /// Whether the enemies go first among fighters of the same `speed`.
    #[serde(default)]
    pub(crate) ambushed: bool,
    /// The rounds after which it is cut short, as a draw.
    #[serde(default)]
    pub(crate) round_limit: Int<1, 10_000, 100>,
    /// Whether that limit is a rule of the game, at which the party loses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) round_limit_loses: bool,
}

/// Something that a fighter can do with a turn. Its formulas see the user as `a` and the target as `b`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleSkill"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SkillConfig {
    /// What fighters' lists call it.
    pub(crate) name: String,
    /// Whom it is used on.
    #[serde(default)]
    pub(crate) target: Aim,
    /// When a fighter that follows its list uses it: whenever it can, unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) when: Option<FormulaText>,
    /// What it takes from the user's stats, such as `mana`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) costs: Stats,
    /// What it adds to them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) gains: Stats,
    /// The user's turns before it can be used again.
    #[serde(default)]
    pub(crate) cooldown: Int<0, 1000>,
    /// How often each fighter can use it in a battle, as with potions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) uses: Option<Int<1, 1000>>,
    /// Its damage, which hits, misses and is critical as an attack is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) damage: Option<FormulaText>,
    /// The hit points that it restores.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) heal: Option<FormulaText>,
    /// The damage that it will absorb.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shield: Option<FormulaText>,
    /// The status that it leaves, unless it misses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) status: Option<String>,
    /// The chance of that: 1 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) status_chance: Option<FormulaText>,
}

/// Whom a skill is used on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SkillTarget"))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Aim {
    /// One foe.
    #[default]
    Foe,
    /// Every foe who stands.
    AllFoes,
    /// One of the user's side, who may be the user.
    Ally,
    /// Every one of that side who stands.
    AllAllies,
    /// The user.
    User,
}

/// Something that lasts on a fighter. Its formulas are worked out when it is left, by `a` on `b`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BattleStatus"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct StatusConfig {
    /// What skills call it. A formula reads the stacks of it as a stat of that name.
    pub(crate) name: String,
    /// How many of the holder's turns it lasts through.
    #[serde(default)]
    pub(crate) turns: Int<1, 1000>,
    /// The damage at the start of each of those turns. A negative amount heals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) damage: Option<FormulaText>,
    /// Whether the holder loses those turns.
    #[serde(default)]
    pub(crate) stun: bool,
    /// What it adds to the holder's stats.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) changes: Stats,
    /// What leaving it again does.
    #[serde(default)]
    pub(crate) stacking: Stacking,
    /// The most stacks. One more replaces the oldest.
    #[serde(default)]
    pub(crate) max_stacks: Int<1, 100, 10>,
}

/// What leaving a status on a fighter that has it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "StatusStacking"))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Stacking {
    /// It starts afresh.
    #[default]
    Refresh,
    /// Its turns are added to those left.
    Extend,
    /// It counts again, with turns of its own.
    Stack,
    /// Nothing.
    Ignore,
}
