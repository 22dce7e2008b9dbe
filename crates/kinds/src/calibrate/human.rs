//! Tuning bots to people's pass rates, with what a `fit` study found.

use super::Calibrate;
use crate::campaign::{Aim, Level, OwnFeatures, Quantity};
use crate::people::{Fitted, FittedRegression, PeopleBasis, PeopleForecast};
use permille_calibration::{Forecast, HumanMap};
use permille_config::{Fault, Within};
use permille_math::{Interval, Permille, Ratio};
use permille_sim::{Measure, ModelError, PASS};
use permille_study::{Failure, Host, PreparedGame, Study};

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

    /// Checks the keys that go with a regression or a live level, or only with one.
    pub(super) fn check_people(&self, levels: &[Level]) -> Result<(), Fault> {
        let stray = levels.iter().position(|level| !level.keys.features.is_empty());
        if let (Some(at), None) = (stray, self.regression()) {
            return Err(
                Fault::at(at, "`features` needs a `fit` that is a regression").within("levels")
            );
        }
        let is_pass = self.target_keys().quantity() == Quantity::Pass;
        let is_plain = |level: &Level| {
            self.target_keys().quantity().measure() == PASS && level.also.is_empty()
        };
        if self.regression().is_some() && !levels.iter().all(is_plain) {
            return Err(Fault::at(
                "fit",
                "a regression predicts only pass rates, so it takes no other `measure` and no `also`",
            ));
        }
        match levels.iter().position(|level| level.live.is_some() && !is_plain(level)) {
            Some(at) => Err(Fault::at(at, "a live level is retuned only for its pass rate, so it takes no other `measure` and no `also`").within("levels")),
            None if !is_pass && self.human_map.is_some() => Err(Fault::at("measure", "a map to people's rates works only on pass rates")),
            None => Ok(()),
        }
    }

    /// What a fit or a map predicts for people on a game that gave this reading. `mix` is its bots' own pass rate.
    pub(super) fn fitted_forecast(
        &self,
        level: (&PreparedGame, &OwnFeatures),
        pass: &Measure,
        mix: f64,
        host: &dyn Host,
    ) -> Result<Option<PeopleForecast>, ModelError> {
        let map = self.human_map.clone().and_then(|points| HumanMap::new(points).ok());
        let mapped = |rate: f64| map.as_ref().map_or(rate, |map| map.human(rate));
        let range = Interval::new(mapped(pass.interval().low()), mapped(pass.interval().high()));
        let predicted = Forecast::new(mapped(pass.value()), range);
        if let Some(fitted) = &self.fitted {
            return fitted.forecast(level, predicted, mix, host).map(Some);
        }
        let Some(map) = &map else { return Ok(None) };
        // A map that is written out is the designer's word, as far as its points go.
        let ends = map.points().first().zip(map.points().last()).map(|(first, last)| {
            Interval::new(first[0].share().to_f64(), last[0].share().to_f64())
        });
        Ok(Some(match ends.is_some_and(|ends| ends.overlaps(pass.interval())) {
            true => PeopleForecast::new(predicted, PeopleBasis::Fitted),
            false => PeopleForecast::unknown(predicted.rate, "nothing is known of people, since the bots' rate lies beyond the points of `humanMap`".to_owned()),
        }))
    }

    /// Replaces each target band with the bots' rates that the map takes into it.
    pub(super) fn aim_at_people(&self, levels: &mut [Level]) -> Result<(), Fault> {
        let Some(points) = &self.human_map else { return Ok(()) };
        let map = HumanMap::new(points.clone()).within("humanMap")?;
        for level in levels.iter_mut().filter(|level| level.live.is_none()) {
            let Some(aim) = level.aim else { continue };
            let (target, tolerance) = (aim.target.to_f64(), aim.tolerance.to_f64());
            // In tenths of a permille, rounded inward.
            let low = (10_000.0 * map.bot(target - tolerance) - 1e-6).ceil() as i128;
            let high = ((10_000.0 * map.bot(target + tolerance) + 1e-6).floor() as i128)
                .max(low + 1)
                .min(10_000);
            let half = |sum: i128| Ratio::new(sum, 20_000).unwrap_or(Ratio::ZERO);
            level.human_band = Some(Interval::new(target - tolerance, target + tolerance));
            level.human_target = Permille::from_share(aim.target).ok();
            level.aim =
                Some(Aim { target: half(high + low), tolerance: half((high - low).max(1)) });
        }
        Ok(())
    }
}
