//! Tuning bots to people's pass rates, with what a `fit` study found.

use super::Calibrate;
use crate::campaign::{Aim, Level};
use crate::people::{Fitted, FittedRegression};
use permille_calibration::HumanMap;
use permille_config::{Fault, Within};
use permille_math::{Permille, Ratio};
use permille_sim::PASS;
use permille_study::{Failure, Study};

impl Calibrate {
    /// Takes the players, their retries and any map or regression from the file that `fit` names.
    pub(super) fn take_fit(&mut self, study: &Study<'_>) -> Result<(), Failure> {
        let Some(file) = &self.fit else { return Ok(()) };
        if self.players.is_some() || self.retry.is_some() || self.human_map.is_some() {
            return Err(Fault::at(
                "fit",
                "`fit` gives `players`, `retry` and `humanMap`, so leave those out",
            )
            .into());
        }
        let fitted = Fitted::read(study, file)?;
        (self.players, self.retry, self.human_map) =
            (Some(fitted.players.clone()), fitted.retry, fitted.human_map.clone());
        self.fitted = Some(fitted);
        Ok(())
    }

    pub(super) fn regression(&self) -> Option<&FittedRegression> {
        self.fitted.as_ref()?.regression.as_ref()
    }

    /// Checks the keys that go with a regression, or only with one.
    pub(super) fn check_regression(&self, levels: &[Level]) -> Result<(), Fault> {
        if self.regression().is_none() {
            let stray = levels.iter().position(|level| {
                level.keys.human_permille.is_some() || !level.keys.features.is_empty()
            });
            return stray.map_or(Ok(()), |at| {
                Err(Fault::at(
                    at,
                    "`humanPermille` and `features` need a `fit` that is a regression",
                )
                .within("levels"))
            });
        }
        if self.target_keys().quantity().measure() != PASS
            || levels.iter().any(|level| !level.also.is_empty())
        {
            return Err(Fault::at(
                "fit",
                "a regression predicts only pass rates, so it takes no other `measure` and no `also`",
            ));
        }
        Ok(())
    }

    /// People's rate and the ends of its interval, from those of the reading that was tuned.
    pub(super) fn for_people(&self, pass: [f64; 3]) -> [f64; 3] {
        let map = self.human_map.clone().and_then(|points| HumanMap::new(points).ok());
        map.map_or(pass, |map| pass.map(|rate| map.human(rate)))
    }

    /// Replaces each target band with the bots' rates that the map takes into it.
    pub(super) fn aim_at_people(&self, levels: &mut [Level]) -> Result<(), Fault> {
        let Some(points) = &self.human_map else { return Ok(()) };
        if self.measure.is_some() {
            return Err(Fault::at("measure", "a map to people's rates works only on pass rates"));
        }
        let map = HumanMap::new(points.clone()).within("humanMap")?;
        for level in levels {
            let Some(aim) = level.aim else { continue };
            let (target, tolerance) = (aim.target.to_f64(), aim.tolerance.to_f64());
            // In tenths of a permille, rounded inward.
            let low = (10_000.0 * map.bot(target - tolerance) - 1e-6).ceil() as i128;
            let high = ((10_000.0 * map.bot(target + tolerance) + 1e-6).floor() as i128)
                .max(low + 1)
                .min(10_000);
            let half = |sum: i128| Ratio::new(sum, 20_000).unwrap_or(Ratio::ZERO);
            level.human_target = Permille::from_share(aim.target).ok();
            level.aim =
                Some(Aim { target: half(high + low), tolerance: half((high - low).max(1)) });
        }
        Ok(())
    }
}
