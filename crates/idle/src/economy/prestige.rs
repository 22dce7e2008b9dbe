//! What starting again earns.

use super::config::one;
use crate::checks::positive;
use crate::{Big, ToBig};
use permille_config::{Fault, Int};
use serde::{Deserialize, Serialize};

/// Earnings x are worth floor(coefficient · (x / scale)^(1 / root)) points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdlePrestige")
)]
#[serde(deny_unknown_fields)]
pub(super) struct PrestigeConfig {
    /// Which earnings count: `lifetime` unless set.
    #[serde(default)]
    from: Earnings,
    /// The earnings that are worth `coefficient` points.
    scale: Big,
    /// 2 unless set.
    #[serde(default)]
    root: Int<1, 16, 2>,
    /// 1 unless set.
    #[serde(default = "one")]
    coefficient: Big,
    /// All income is multiplied by 1 + bonus · points.
    bonus: Big,
    /// The items that a reset keeps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) keeps: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "IdleEarnings")
)]
#[serde(rename_all = "camelCase")]
enum Earnings {
    /// Those of all runs set the total of points.
    #[default]
    Lifetime,
    /// Those of each run add points.
    Run,
}

/// How earnings become points, and points a multiplier.
#[derive(Clone, Debug)]
pub struct Prestige(PrestigeConfig);

impl Prestige {
    pub(super) fn new(config: PrestigeConfig) -> Result<Self, Fault> {
        positive("scale", config.scale)?;
        positive("bonus", config.bonus)?;
        if positive("coefficient", config.coefficient)?.magnitude().abs() > 100 {
            return Err(Fault::at("coefficient", "expected 1e-100 to 1e100"));
        }
        Ok(Self(config))
    }

    /// What these earnings are worth. The root is taken in integers, so the points are exact
    /// while they are under 10^18.
    pub fn points(&self, earnings: Big) -> Big {
        let PrestigeConfig { scale, root, coefficient, .. } = self.0;
        let rough = earnings.checked_div(scale).and_then(|share| share.root(root.u32()));
        let rough = rough.and_then(|rough| rough.checked_mul(coefficient)).unwrap_or(Big::ZERO);
        let exact = || {
            // Shifting both by the scale's exponent keeps the fraction short.
            let shift = Big::new(1, -scale.magnitude())?;
            let share =
                (earnings * shift).to_fraction()?.checked_div(&(scale * shift).to_fraction()?)?;
            (share * coefficient.to_fraction()?.pow(root.u32())).floored_root(root.u32())
        };
        let points = (-1..18).contains(&rough.magnitude()).then(exact).flatten();
        points.map_or(rough.floor(), |points| points.to_big())
    }

    /// What points multiply all income by.
    pub fn multiplier(&self, points: Big) -> Big {
        Big::ONE + self.0.bonus * points
    }

    /// The points held after a reset, when earlier runs earned `before` and this one `run`.
    pub(crate) fn after_reset(&self, held: Big, before: Big, run: Big) -> Big {
        match self.0.from {
            Earnings::Lifetime => self.points(before + run).max(held),
            Earnings::Run => held + self.points(run),
        }
    }

    /// What this run must earn for a reset to add `more` points.
    pub(crate) fn needed(&self, held: Big, before: Big, more: Big) -> Big {
        let worth =
            |points: Big| (points / self.0.coefficient).pow(self.0.root.u64()) * self.0.scale;
        match self.0.from {
            Earnings::Lifetime => worth(held + more) - before,
            Earnings::Run => worth(more),
        }
    }
}
