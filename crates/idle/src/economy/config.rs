//! An economy as a designer writes it.

use super::{LootConfig, PrestigeConfig};
use crate::{Big, PriceConfig};
use permille_config::Int;
use permille_math::Ratio;
use serde::{Deserialize, Serialize};

/// The most of one item that an economy counts.
pub(crate) const MAX_OWNED: u64 = 1_000_000_000;
pub(super) type Count = Int<0, { MAX_OWNED as i64 }>;

pub(crate) fn one() -> Big {
    Big::ONE
}

/// One currency, and what earns and spends it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleEconomy")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct EconomyConfig {
    /// What is in the bank at the start of each run.
    #[serde(default)]
    pub(super) start: Big,
    /// What a click pays: 1 unless set.
    #[serde(default)]
    pub(super) click: Click,
    /// What earns without clicks, from the lowest tier up.
    pub(super) producers: Vec<Producer>,
    /// What improves producers or clicks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) upgrades: Vec<Upgrade>,
    /// Multipliers of all income, for owning so many of every producer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) bonuses: Vec<Bonus>,
    /// What players work toward.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) milestones: Vec<MilestoneConfig>,
    /// Slows idle income past a threshold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) soft_cap: Option<IncomeCap>,
    /// The share of its price that selling an item returns: 0 unless set.
    #[serde(default)]
    pub(super) refund: Big,
    /// What time away pays.
    #[serde(default)]
    pub(super) offline: Offline,
    /// What starting again earns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) prestige: Option<PrestigeConfig>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleClick"))]
#[serde(deny_unknown_fields)]
pub(super) struct Click {
    /// A fixed sum.
    #[serde(default)]
    pub(super) flat: Big,
    /// Plus this share of a second's idle income.
    #[serde(default)]
    pub(super) share: Big,
    /// Plus a random drop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) loot: Option<LootConfig>,
}

impl Default for Click {
    fn default() -> Self {
        Self { flat: Big::ONE, share: Big::ZERO, loot: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleProducer")
)]
#[serde(deny_unknown_fields)]
pub(super) struct Producer {
    /// What it is called.
    pub(super) name: String,
    /// What each one costs.
    pub(super) price: PriceConfig,
    /// What each one earns in a second, or in a cycle.
    pub(super) output: Big,
    /// The length of its cycle. Its income is spread evenly over that.
    #[serde(
        rename = "cycleSeconds",
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "permille_config::duration::seconds"
    )]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(super) cycle_seconds: Option<Big>,
    /// The upgrade that keeps it working. Without that, it earns only while the player is present.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) manager: Option<String>,
    /// How many a run starts with.
    #[serde(default)]
    pub(super) owned: Count,
    /// Multipliers for owning many.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) bonuses: Vec<Bonus>,
    /// What must be owned before it is for sale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) requires: Option<Holding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleBonus"))]
#[serde(deny_unknown_fields)]
pub(super) struct Bonus {
    /// The number owned at which it applies.
    pub(super) at: Int<1, { MAX_OWNED as i64 }>,
    /// It applies again after each this many more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) every: Option<Int<1, { MAX_OWNED as i64 }>>,
    /// What it multiplies the producer's output by.
    pub(super) multiply: Big,
}

impl Bonus {
    /// What it multiplies by at this count.
    pub(super) fn factor(&self, count: u64) -> Option<Big> {
        let past = count.checked_sub(self.at.u64())?;
        Some(self.multiply.pow(1 + self.every.map_or(0, |every| past / every.u64())))
    }

    /// The next count above this one at which it applies.
    pub(super) fn next(&self, count: u64) -> Option<u64> {
        match count.checked_sub(self.at.u64()) {
            None => Some(self.at.u64()),
            Some(past) => self.every.map(|every| count + every.u64() - past % every.u64()),
        }
    }
}

/// At n levels, output is (output + n·add) · (1 + n·boost) · multiply^n. Several upgrades' `add`s
/// and `boost`s are summed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleUpgrade")
)]
#[serde(deny_unknown_fields)]
pub(super) struct Upgrade {
    /// What it is called.
    pub(super) name: String,
    /// With only a `base`, it is sold once.
    pub(super) price: PriceConfig,
    /// A producer's name, `click`, or `all` for every producer.
    pub(super) target: String,
    /// Further targets that it improves in the same way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) also: Vec<String>,
    /// What each level adds to the output of one.
    #[serde(default)]
    pub(super) add: Big,
    /// The share that each level adds.
    #[serde(default)]
    pub(super) boost: Big,
    /// What each level multiplies by.
    #[serde(default = "one")]
    pub(super) multiply: Big,
    /// What must be owned before it is for sale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) requires: Option<Holding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleHolding")
)]
#[serde(deny_unknown_fields)]
pub(super) struct Holding {
    /// A producer or upgrade.
    pub(super) item: String,
    /// How many: 1 unless set.
    #[serde(default)]
    pub(super) count: Int<1, { MAX_OWNED as i64 }>,
}

/// A name, and one of `when`, `earned`, `income`, `bank` and `own`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleMilestone")
)]
#[serde(deny_unknown_fields)]
pub(super) struct MilestoneConfig {
    /// What it is called.
    pub(super) name: String,
    /// A condition such as `earned >= 1e6`, for `earned`, `income`, `bank` or an item's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) when: Option<String>,
    /// Earn this much in a run, spent or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) earned: Option<Big>,
    /// Reach this idle income a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) income: Option<Big>,
    /// Hold this much at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bank: Option<Big>,
    /// Own this many of an item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) own: Option<Holding>,
}

/// An idle income x past `above` becomes above · (x / above)^power.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleIncomeCap")
)]
#[serde(deny_unknown_fields)]
pub(super) struct IncomeCap {
    /// The income a second at which it starts.
    pub(super) above: Big,
    /// From 0, a hard cap, to 1.
    pub(super) power: Ratio,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleOffline")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub(super) struct Offline {
    /// The most of one absence that is paid: 8 hours unless set.
    #[serde(deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(super) cap_seconds: Int<0, 1_000_000_000_000, 28_800>,
    /// The share of idle income that it pays: all unless set.
    pub(super) rate: Big,
    /// Stops the game while the player is away.
    pub(super) pause: bool,
}

impl Default for Offline {
    fn default() -> Self {
        Self { cap_seconds: Int::default(), rate: Big::ONE, pause: false }
    }
}
