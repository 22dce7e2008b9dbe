//! An economy as a designer writes it.

use permille_config::{Int, Value};
use permille_formula::{FormulaText, Lookup};
use permille_loot::{BoxConfig, Entry, Featured, LuckConfig, Start, Table};
use permille_sim::math::{Permille, Ratio};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How much of each resource, or how many openings of each loot table or banner, by name.
pub(crate) type Amounts = BTreeMap<String, FormulaText>;
type Seconds = Int<1, 1_000_000_000>;

/// Days of a game with any number of resources.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "Progression")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ProgressionConfig {
    /// The days after which the goal is missed.
    pub(crate) days: Int<1, 3650>,
    /// Numbers that formulas can name. Each can be a knob.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) constants: BTreeMap<String, Ratio>,
    /// Tables that formulas can look up by one key or two, as in `cost(level)`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) tables: BTreeMap<String, Lookup>,
    /// Chances that formulas can call: a `battle` or a `duel` with its `inputs` and what they `set`, or the `drop` rule of a banner.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) functions: BTreeMap<String, Value>,
    /// What a player holds, in whole numbers.
    pub(crate) resources: Vec<ResourceConfig>,
    /// What a player can do. In a session, the first that is possible is taken again and again.
    pub(crate) actions: Vec<ActionConfig>,
    /// Tables of random rewards, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) loot: BTreeMap<String, LootConfig>,
    /// Random rewards with pity, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) banners: BTreeMap<String, BannerConfig>,
    /// Conditions whose first day is measured.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) milestones: Vec<MilestoneConfig>,
    /// The condition that wins.
    pub(crate) goal: FormulaText,
    /// What rises as a player gets on, such as `stage`. A wall is a long wait for that. Unless set, it is whatever the goal reads.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<FormulaText>,
}

/// Something that a player holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionResource")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ResourceConfig {
    /// What formulas call it.
    pub(crate) name: String,
    /// How much there is at first.
    #[serde(default)]
    pub(crate) start: Int<0, 1_000_000_000_000_000>,
    /// It gains one each time that this passes, while it is under its cap.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) regain_seconds: Option<Seconds>,
    /// The amount at which it stops regaining. Rewards and gifts may pass it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cap: Option<FormulaText>,
    /// Whether its clock runs on at the cap, so that it gains at fixed times. Unless set, the clock starts afresh when it falls below the cap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) clock_runs_at_cap: bool,
    /// The most that can be held. Anything more is wasted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) limit: Option<FormulaText>,
}

/// Something that a player can do. All its formulas see the values from before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionAction")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ActionConfig {
    /// What reports call it.
    pub(crate) name: String,
    /// A condition for taking it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) when: Option<FormulaText>,
    /// The most times in one day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) per_day: Option<Int<0, 1_000_000>>,
    /// The time before it can be taken again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) cooldown_seconds: Option<Seconds>,
    /// The time until its reward comes, during which it cannot be taken again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) takes_seconds: Option<Seconds>,
    /// What it costs, rounded down.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) costs: Amounts,
    /// Its price in real money, such as 4.99, which makes it an offer. Only a player with a `budget` buys it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) price: Option<Ratio>,
    /// Its chance of success: 1 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) chance: Option<FormulaText>,
    /// What a success gives, rounded down. A negative amount is taken away.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) gives: Amounts,
    /// What a failure gives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) otherwise: Amounts,
}

/// A loot table, whose items are resources. A list is short for a table of those `entries`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum LootConfig {
    Entries(Vec<Entry>),
    Table(Table),
}

impl LootConfig {
    pub(crate) fn table(&self) -> Table {
        match self {
            Self::Entries(entries) => Table::new(entries.clone()),
            Self::Table(table) => table.clone(),
        }
    }
}

// By hand, since serde's `untagged` would lose the places of errors.
impl<'de> Deserialize<'de> for LootConfig {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = LootConfig;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a loot table, or a list of its entries")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<LootConfig, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(items)).map(LootConfig::Entries)
            }

            fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<LootConfig, A::Error> {
                Table::deserialize(MapAccessDeserializer::new(keys)).map(LootConfig::Table)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for LootConfig {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ProgressionLootTable".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["array", "object"], "items": generator.subschema_for::<Entry>(), "description": "A loot table as the kind `loot` takes it, or a list of its entries." })
    }
}

/// A random reward whose chance rises until it is won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionBanner")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct BannerConfig {
    /// The chance of a prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<LuckConfig>,
    /// Or that chance as a formula, in which `pull` counts from 1 since the last prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) chance: Option<FormulaText>,
    /// Or a box, which is drawn from without replacement and refilled when it is empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) r#box: Option<BoxConfig>,
    /// The pulls that earn a free featured prize, again and again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spark: Option<Int<1, 100_000>>,
    /// The pity that a new player has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Start>,
    /// Makes only some prizes the featured one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) featured: Option<Featured>,
    /// What the featured prize gives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) gives: Amounts,
    /// What any other prize gives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) unfeatured: Amounts,
    /// What a pull with no prize gives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) otherwise: Amounts,
}

/// A point on the way to the goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionMilestone")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct MilestoneConfig {
    /// The name of the measure that is its first day.
    pub(crate) name: String,
    /// The condition.
    pub(crate) when: FormulaText,
}

/// When a player is present.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionVisits")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct VisitsConfig {
    /// The time from the start of one visit to the start of the next, in place of `sessionsPerDay`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) every_seconds: Option<Int<60, 1_000_000_000>>,
    /// How long each lasts: five minutes unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) seconds: Option<Seconds>,
}

/// When a payer buys an offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionBuying")
)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Buying {
    /// Whenever they have nothing else to do, and it lets them do something or gives what nothing spends.
    #[default]
    WhenItHelps,
    /// The same, but only after a day with no progress.
    WhenStuck,
}

/// How one kind of player spends a day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ProgressionPlayer")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RoutineConfig {
    /// The sessions of a day, evenly spaced from hour 0.
    #[serde(default)]
    pub(crate) sessions_per_day: Int<1, 1440>,
    /// How long each session lasts, and how often they come if that is no whole number of times a day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) visits: Option<VisitsConfig>,
    /// The chance that they miss any one day after the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) skip_permille: Option<Permille>,
    /// The longest wait for progress that is no wall: two days unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) patience_seconds: Option<Seconds>,
    /// The wait for progress after which they leave for good: none unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(crate) quits_after_seconds: Option<Seconds>,
    /// The actions whose costs they keep back from all others, while their `when` holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) saves_for: Vec<String>,
    /// The real money that they may spend on offers in each `budgetDays`. What is left does not carry over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) budget: Option<Ratio>,
    /// The days that a `budget` is for: 30 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) budget_days: Option<Int<1, 3650>>,
    /// When they buy: `whenItHelps` unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) buys: Option<Buying>,
    /// What they are given before each day's first session.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) daily: Amounts,
    /// The actions that they take, in their own order: all, as listed, unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) order: Option<Vec<String>>,
    /// This is ignored, since the routine says all that they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bot: Option<String>,
}
