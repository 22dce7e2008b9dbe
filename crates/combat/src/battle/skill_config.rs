//! Skills and statuses as a designer writes them.

use crate::fight::Stats;
use permille_config::Int;
use permille_formula::FormulaText;
use permille_math::Permille;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Declares the skill and the effect, which both have the keys of an effect between keys of their own. Serde's
/// `flatten` would lose the places of errors.
macro_rules! with_effect_keys {
    (
        { $($(#[$($about:tt)*])* $key:ident: $type:ty,)* }
        $(#[$($skill:tt)*])* pub struct SkillConfig { $($skill_before:tt)* } { $($skill_after:tt)* }
        $(#[$($effect:tt)*])* pub(crate) struct EffectConfig { $($before:tt)* } { $($after:tt)* }
    ) => {
        $(#[$($skill)*])*
        pub struct SkillConfig { $($skill_before)* $($(#[$($about)*])* pub(crate) $key: $type,)* $($skill_after)* }

        $(#[$($effect)*])*
        pub(crate) struct EffectConfig { $($before)* $($(#[$($about)*])* pub(crate) $key: $type,)* $($after)* }

        impl SkillConfig {
            /// The effect whose keys stand in the skill itself.
            fn own_effect(&self) -> EffectConfig {
                EffectConfig { $($key: self.$key.to_owned(),)* ..EffectConfig::default() }
            }
        }
    };
}

/// An effect's formulas but for its gains, as written or once checked: both types give them the same names.
macro_rules! formulas_of {
    ($effect:expr) => {
        [
            &$effect.when,
            &$effect.chance,
            &$effect.damage,
            &$effect.direct_damage,
            &$effect.revive,
            &$effect.heal,
            &$effect.shield,
            &$effect.status_chance,
        ]
        .into_iter()
        .flatten()
    };
}
pub(super) use formulas_of;

with_effect_keys! {
    {
        /// How many times it happens: once unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        times: Option<Int<1, 20>>,
        /// Whether it makes one swing of a plain attack.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        attack: bool,
        /// Its damage, which hits, misses and is critical as an attack is.
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<FormulaText>,
        /// Damage that cannot miss, is never critical, and sets off no trigger for a hit.
        #[serde(skip_serializing_if = "Option::is_none")]
        direct_damage: Option<FormulaText>,
        /// The hit points with which it raises a fallen fighter.
        #[serde(skip_serializing_if = "Option::is_none")]
        revive: Option<FormulaText>,
        /// The hit points that it restores.
        #[serde(skip_serializing_if = "Option::is_none")]
        heal: Option<FormulaText>,
        /// The damage that it will absorb.
        #[serde(skip_serializing_if = "Option::is_none")]
        shield: Option<FormulaText>,
        /// The statuses that it lifts: names, `harmful` for those that foes left, `helpful` for the rest, or `all`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cleanse: Vec<String>,
        /// The status that it leaves, unless it misses.
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<String>,
        /// The chance of that, such as "40%": certain unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        status_chance: Option<FormulaText>,
        /// Which of the `summons` it calls to the user's side.
        #[serde(skip_serializing_if = "Option::is_none")]
        summon: Option<String>,
    }

    /// Something that a fighter does with a turn or, with `on`, a passive. Its formulas see the user as `a` and the target as `b`. The keys of one effect may stand in the skill itself.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "BattleSkill"))]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub struct SkillConfig {
        /// What fighters' lists call it.
        pub(crate) name: String,
        /// The event that sets it off, which makes it a passive.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) on: Option<Trigger>,
        /// For `lowHp`, the share of its hit points that the user falls below.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) below_permille: Option<Permille>,
        /// Whom it is used on. Unless set, that is a foe, but the user for a skill that only helps, and a fallen ally for one that revives.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) target: Option<Aim>,
        /// When a fighter that follows its list uses it, or when a passive works: always, unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) when: Option<FormulaText>,
        /// The chance that it works at all, such as "30%": certain unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) chance: Option<FormulaText>,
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
        /// The element of its hits: the user's unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) element: Option<String>,
    } {
        /// What it does, in order, after any effect that stands in the skill itself.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(crate) effects: Vec<EffectConfig>,
    }

    /// One thing that a skill does. For each target, its keys act in the order in which they are listed here.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "BattleEffect"))]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    pub(crate) struct EffectConfig {
        /// Whom it acts on: the skill's target unless set. A `heal` or `shield` that would so go to a foe goes to the user.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) target: Option<Aim>,
        /// A condition on each target.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) when: Option<FormulaText>,
        /// The chance for each target: certain unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) chance: Option<FormulaText>,
    } {
        /// What it adds to the target's stats for good.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub(crate) gains: Stats,
    }
}

impl SkillConfig {
    /// Its effects, each with its path from the skill.
    pub(crate) fn all_effects(&self) -> impl Iterator<Item = (String, EffectConfig)> {
        let own = self.own_effect();
        let is_given = !own.is_empty() || own.status_chance.is_some() || own.times.is_some();
        let listed = self
            .effects
            .iter()
            .enumerate()
            .map(|(at, effect)| (format!(".effects.{at}"), effect.clone()));
        is_given.then_some((String::new(), own)).into_iter().chain(listed)
    }
}

impl EffectConfig {
    pub(crate) fn hurts(&self) -> bool {
        self.attack || self.damage.is_some() || self.direct_damage.is_some()
    }

    /// Whether it has anything that is meant for the user's own side.
    pub(crate) fn helps(&self) -> bool {
        self.heal.is_some() || self.shield.is_some() || self.summon.is_some()
    }

    /// Whether it has anything that may be meant for either side.
    pub(crate) fn alters(&self) -> bool {
        self.status.is_some() || !self.cleanse.is_empty() || !self.gains.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !(self.hurts() || self.helps() || self.alters() || self.revive.is_some())
    }

    pub(crate) fn formulas(&self) -> impl Iterator<Item = &FormulaText> {
        formulas_of!(self).chain(self.gains.values())
    }
}

/// Whom a skill or an effect is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkillTarget")
)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Aim {
    /// One foe. For a passive it is the foe in the event.
    Foe,
    /// Every foe who stands.
    AllFoes,
    /// A foe drawn by lot.
    RandomFoe,
    /// The foe with the fewest hit points left.
    WeakestFoe,
    /// One of the user's side, who may be the user.
    Ally,
    /// Every one of that side who stands.
    AllAllies,
    /// The one of that side with the least share of its hit points left.
    WeakestAlly,
    /// One of that side who has fallen.
    FallenAlly,
    /// The user.
    User,
}

/// The event that sets a passive off. Its `when` sees the other fighter in the event as `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "SkillTrigger")
)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Trigger {
    /// The user enters the battle.
    Start,
    /// The user's turn begins.
    TurnStart,
    /// The user's turn ends.
    TurnEnd,
    /// The user hits a foe.
    Hit,
    /// A foe hits the user, who still stands.
    BeingHit,
    /// The user fells a foe.
    Kill,
    /// The user falls.
    Death,
    /// Another of the user's side falls.
    AllyDeath,
    /// The user falls below `belowPermille` of its hit points, and still stands.
    LowHp,
}

/// Something that lasts on a fighter. Its formulas are worked out when it is left, by `a` on `b`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "BattleStatus")
)]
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
    /// Whether foes must pick the holder when they pick one target.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) taunt: bool,
    /// The passives that the holder has meanwhile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) passives: Vec<String>,
    /// What it adds to the holder's stats. Under `hp` it adds to the most that the holder can have.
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
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "StatusStacking")
)]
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
