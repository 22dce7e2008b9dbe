use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::{Interval, Permille};
use serde::{Deserialize, Serialize};

/// The pass rates between which a level is neither dull nor daunting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct FlowConfig {
    /// Players are bored by a level passed more often than this.
    bored_above_permille: Permille,
    /// Players are anxious on a level passed less often than this.
    anxious_below_permille: Permille,
}

impl Default for FlowConfig {
    fn default() -> Self {
        Self {
            bored_above_permille: Permille::clamped(800),
            anxious_below_permille: Permille::clamped(500),
        }
    }
}

impl FlowConfig {
    /// The lowest and highest pass rates that are in flow.
    ///
    /// # Errors
    /// If the bounds of flow are the wrong way round.
    pub fn bounds(&self) -> Result<(Permille, Permille), Fault> {
        let (low, high) = (self.anxious_below_permille, self.bored_above_permille);
        if low > high {
            let message = format_args!("anxious below {low} and bored above {high} overlap");
            return Err(Fault::at("anxiousBelowPermille", message));
        }
        Ok((low, high))
    }
}

/// How a level feels, judged by its pass rate alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
pub enum Feel {
    /// Too easy.
    Bored,
    /// Between the thresholds, both included.
    Flow,
    /// Too hard.
    Anxious,
}

/// Some of a campaign's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "FlowShare"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Share {
    /// How many.
    pub levels: u64,
    /// Their share of all levels, floored.
    pub share_permille: u64,
}

/// A level harder than the one before it, after which the campaign eases or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Peak {
    /// Its number, from 1. A run of equally hard levels is one peak, at its first.
    pub index: u64,
    /// Its pass rate.
    pub pass_permille: Permille,
    /// The levels since the peak before.
    pub gap: Option<u64>,
    /// How much the pass rate rises straight after it, floored.
    pub relief_permille: Option<u64>,
}

/// The shape of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Flow {
    /// The thresholds used.
    pub thresholds: FlowConfig,
    /// How each level feels.
    pub feels: Vec<Feel>,
    /// The levels that are too easy.
    pub bored: Share,
    /// The levels in flow.
    pub flow: Share,
    /// The levels that are too hard.
    pub anxious: Share,
    /// The levels of each type, for those that have one. Types are put in lower case.
    pub types: std::collections::BTreeMap<String, Share>,
    /// The peaks, in order.
    pub peaks: Vec<Peak>,
}

impl Flow {
    /// Reads a campaign from each level's pass rate and, where it has one, its type.
    ///
    /// # Errors
    /// If the bounds of flow are the wrong way round.
    pub fn read(
        levels: &[(Permille, Option<&str>)],
        thresholds: FlowConfig,
    ) -> Result<Self, Fault> {
        let (low, high) = thresholds.bounds()?;
        let feel = |pass| match (pass < low, pass > high) {
            (true, _) => Feel::Anxious,
            (_, true) => Feel::Bored,
            _ => Feel::Flow,
        };
        let feels = levels.iter().map(|level| feel(level.0)).collect_vec();
        let share = |count: usize| Share {
            levels: count as u64,
            share_permille: Permille::floored(count as u64, levels.len() as u64),
        };
        let [bored, flow, anxious] = [Feel::Bored, Feel::Flow, Feel::Anxious]
            .map(|wanted| share(feels.iter().filter(|&&feel| feel == wanted).count()));
        let types = levels
            .iter()
            .filter_map(|level| Some(level.1?.trim().to_lowercase()))
            .ordered()
            .dedup_with_count();
        let types = types.map(|(count, name)| (name, share(count))).collect();
        Ok(Self {
            thresholds,
            feels,
            bored,
            flow,
            anxious,
            types,
            peaks: peaks(levels, |a, b| levels[a].0 == levels[b].0),
        })
    }

    /// The same for pass rates that were measured, each with its interval. Levels whose intervals overlap
    /// count as equally hard, so that noise makes no peak.
    ///
    /// # Errors
    /// If the bounds of flow are the wrong way round.
    pub fn read_measured(
        levels: &[(Permille, Option<&str>)],
        intervals: &[Interval],
        thresholds: FlowConfig,
    ) -> Result<Self, Fault> {
        if intervals.len() != levels.len() {
            return Err(Fault::new("expected an interval for each level"));
        }
        let peaks =
            peaks(levels, |a, b| levels[a].0 == levels[b].0 || intervals[a].overlaps(intervals[b]));
        Ok(Self { peaks, ..Self::read(levels, thresholds)? })
    }
}

fn peaks(
    levels: &[(Permille, Option<&str>)],
    are_alike: impl Fn(usize, usize) -> bool,
) -> Vec<Peak> {
    let steps = (0..levels.len()).dedup_by(|&a, &b| are_alike(a, b));
    let steps = steps.map(|index| (levels[index].0, index as u64 + 1)).collect_vec();
    let mut peaks: Vec<Peak> = Vec::new();
    for (at, &(pass, index)) in steps.iter().enumerate().skip(1) {
        let next = steps.get(at + 1).map(|step| step.0);
        if pass < steps[at - 1].0 && next.is_none_or(|next| next > pass) {
            let relief = next.and_then(|next| next.value().checked_sub(pass.value()));
            peaks.push(Peak {
                index,
                pass_permille: pass,
                gap: peaks.last().map(|before| index - before.index),
                relief_permille: relief.map(|rise| rise.floor() as u64),
            });
        }
    }
    peaks
}
