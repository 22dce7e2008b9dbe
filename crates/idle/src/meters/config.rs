//! Meters as a designer writes them.

use super::Meters;
use crate::checks::{distinct, find, length};
use permille_config::{Fault, Int, Within};
use permille_math::Ratio;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub(super) const MAX_METERS: usize = 8;

/// A change to each meter.
pub(super) type Effects = [i32; MAX_METERS];
type Level = Int<0, 100_000>;
type Change = Int<-100_000, 100_000, 0>;
type Changes = BTreeMap<String, Change>;

/// Meters, what moves them, and what a player can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleMeters")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MetersConfig {
    /// The length of a tick.
    #[serde(deserialize_with = "permille_config::duration::seconds")]
    #[cfg_attr(feature = "schema", schemars(transform = permille_config::duration::allow_units))]
    pub(super) tick_seconds: Ratio,
    /// The meters.
    pub(super) meters: Vec<Meter>,
    /// What happens each tick, in order, after the meters drift.
    #[serde(default)]
    rules: Vec<RuleConfig>,
    /// What a player can do. It takes no time.
    #[serde(default)]
    pub(super) actions: Vec<Action>,
    /// Stops the ticks while the player is away.
    #[serde(default)]
    pub(super) pause_while_away: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "IdleMeter"))]
#[serde(deny_unknown_fields)]
pub(super) struct Meter {
    /// What it is called.
    pub(super) name: String,
    /// Its level at birth.
    start: Level,
    /// 100 unless set.
    #[serde(default)]
    max: Int<1, 100_000, 100>,
    /// Its change each tick.
    #[serde(default)]
    drift: Change,
    /// Whether the creature dies when it is at 0.
    #[serde(default)]
    vital: bool,
}

/// If `any` of these meters is `below` a level, `then` these changes, or `otherwise` those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleMeterRule")
)]
#[serde(deny_unknown_fields)]
struct RuleConfig {
    /// The meters that it watches.
    any: Vec<String>,
    /// The level that one must be under.
    below: Level,
    /// The change to each meter, by name, if one is.
    #[serde(default)]
    then: Changes,
    /// The same if none is.
    #[serde(default)]
    otherwise: Changes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleMeterAction")
)]
#[serde(deny_unknown_fields)]
pub(super) struct Action {
    /// What it is called.
    pub(super) name: String,
    /// The change to each meter, by name.
    changes: Changes,
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub(super) watched: Vec<usize>,
    pub(super) below: i32,
    pub(super) then: Effects,
    pub(super) otherwise: Effects,
}

fn each<T, U>(
    key: &str,
    list: &[T],
    read: impl Fn(&T) -> Result<U, Fault>,
) -> Result<Vec<U>, Fault> {
    length(key, list, 0..=16)?;
    list.iter().enumerate().map(|(at, entry)| read(entry).within(at).within(key)).collect()
}

impl Meters {
    /// Reads the rules from JSON text.
    ///
    /// # Errors
    /// If the text is not JSON, or breaks a rule of the config. The error gives the line and the key.
    #[inline]
    pub fn from_json(text: &str) -> Result<Self, permille_config::Error> {
        permille_config::Document::parse("<text>", text)?.read(Self::new)
    }

    /// Checks the rules.
    ///
    /// # Errors
    /// If a key is out of range or the whole makes no sense. The fault's path names the key.
    pub fn new(config: MetersConfig) -> Result<Self, Fault> {
        if !(0.001..=1e9).contains(&config.tick_seconds.to_f64()) {
            return Err(Fault::at("tickSeconds", "expected 0.001 to 10^9 seconds"));
        }
        length("meters", &config.meters, 1..=MAX_METERS)?;
        let names: Vec<_> = config.meters.iter().map(|meter| meter.name.as_str()).collect();
        distinct(&names, &[], |at| format!("meters.{at}"))?;
        each("meters", &config.meters, |meter| match (i64::from(meter.vital), meter.max.get()) {
            (least, most) if (least..=most).contains(&meter.start.get()) => Ok(()),
            (least, most) => Err(Fault::at("start", format_args!("expected {least} to {most}"))),
        })?;
        let effects = |key: &str, changes: &Changes| {
            let mut effects = Effects::default();
            for (name, change) in changes {
                effects[find("meter", name, &names).within(name).within(key)?] =
                    change.get() as i32;
            }
            Ok::<_, Fault>(effects)
        };
        let rules = each("rules", &config.rules, |rule| {
            Ok(Rule {
                watched: each("any", &rule.any, |name| find("meter", name, &names))?,
                below: rule.below.get() as i32,
                then: effects("then", &rule.then)?,
                otherwise: effects("otherwise", &rule.otherwise)?,
            })
        })?;
        let actions =
            each("actions", &config.actions, |action| effects("changes", &action.changes))?;
        let column = |of: fn(&Meter) -> i64| {
            std::array::from_fn(|at| config.meters.get(at).map_or(0, |meter| of(meter) as i32))
        };
        let meters = Self {
            start: column(|meter| meter.start.get()),
            max: column(|meter| meter.max.get()),
            drift: column(|meter| meter.drift.get()),
            vital: (0..names.len()).filter(|&at| config.meters[at].vital).collect(),
            rules,
            actions,
            config,
        };
        distinct(&meters.actions(), &[], |at| format!("actions.{at}"))?;
        Ok(meters)
    }
}
