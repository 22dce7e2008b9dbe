//! A level's name and targets, as results give them.

use super::targets::Further;
use super::{Aim, Level, Quantity};
use permille_config::Fault;
use permille_math::{Permille, Ratio};
use permille_sim::Reading;
use permille_study::MeanEstimate;
use schemars::JsonSchema;
use serde::Serialize;

/// A level's place, name and target.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LevelAim {
    /// Its place, from 1.
    pub index: u64,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    /// Its target, for a pass rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_permille: Option<Permille>,
    /// How far the pass rate may be from that.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_rate")]
    pub tolerance_permille: Option<Ratio>,
    /// Its target, for any other measure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Ratio>,
    /// How far the measure may be from that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<Ratio>,
    /// The target as given, if a map turned it into one for bots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub human_target_permille: Option<Permille>,
}

/// As a rate is written, which is a decimal where one is exact.
fn as_rate<S: serde::Serializer>(tolerance: &Option<Ratio>, to: S) -> Result<S::Ok, S::Error> {
    match tolerance
        .and_then(|permille| Permille::from_share(permille.checked_div(1000.into())?).ok())
    {
        Some(rate) => rate.serialize(to),
        None => tolerance.serialize(to),
    }
}

impl LevelAim {
    pub(crate) fn new(at: usize, level: &Level, quantity: Quantity<'_>) -> Self {
        let (pass, other) =
            if quantity == Quantity::Pass { (level.aim, None) } else { (None, level.aim) };
        Self {
            index: at as u64 + 1,
            name: level.keys.name.clone(),
            r#type: level.keys.r#type.clone(),
            target_permille: pass.and_then(|aim| Permille::from_share(aim.target).ok()),
            tolerance_permille: pass.map(|aim| quantity.scale(aim.tolerance)),
            target: other.map(|aim| aim.target),
            tolerance: other.map(|aim| aim.tolerance),
            human_target_permille: level.human_target,
        }
    }

    pub(crate) fn aim(&self) -> Option<Aim> {
        let target = self.target.or(self.target_permille.map(Permille::share))?;
        let tolerance =
            self.tolerance.or_else(|| self.tolerance_permille?.checked_div(1000.into()))?;
        Some(Aim { target, tolerance })
    }
}

/// A further target of a level, and what the level gives.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FurtherResult {
    /// The mean.
    pub measure: String,
    /// The value wanted.
    pub target: Ratio,
    /// How far from that it may be.
    pub tolerance: Ratio,
    /// What the level gives.
    pub measured: MeanEstimate,
    /// Whether the whole interval is within the tolerance.
    pub met: bool,
}

impl FurtherResult {
    /// Each further target of a level, if it has any.
    pub(crate) fn all(level: &Level, reading: &Reading) -> Result<Option<Vec<Self>>, Fault> {
        let one = |also: &Further| {
            let found = reading.measure(&also.measure)?;
            Ok(Self {
                measure: also.measure.clone(),
                target: also.target,
                tolerance: also.tolerance,
                measured: MeanEstimate::new(&found),
                met: found.interval().is_within(also.aim().band()),
            })
        };
        (!level.also.is_empty()).then(|| level.also.iter().map(one).collect()).transpose()
    }
}
