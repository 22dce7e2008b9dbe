//! Turning candidates into verdicts.
//!
//! A confirmation is a sequential test on fresh trials. It may end in a hit only at the trial counts
//! that `looks` fixed before it began, which bounds the risk of a false hit. Giving up early can only
//! lower that risk.

use super::looks::{LEAST_TRIALS, Looks, single_z};
use super::sample::{FIRST_SAMPLE, bounds, standard_error};
use super::slope::Slope;
use super::{Point, Search, StageResult, Stop};
use crate::{Budget, Calibrated, Reach, Verdict};
use itertools::Itertools;
use permille_config::Fault;
use permille_math::Interval;
use permille_sim::{ModelError, Setting};

/// The standard errors added when sizing a confirmation, which give one look a power of about 80%.
pub(super) const POWER_Z: f64 = 0.85;
/// The standard errors by which a setting must be outside the band to be ruled out.
pub(super) const RULED_OUT_Z: f64 = 3.5;
/// The search numbers its trials from 0, and fresh trials are numbered from here.
pub(super) const FIRST_FRESH: u64 = crate::Calibrator::FIRST_FRESH_TRIAL;

impl Search<'_> {
    /// The critical value that the next confirmation would have with a single look.
    pub(super) fn next_z(&self) -> f64 {
        single_z(self.confirmations)
    }

    /// The fresh trials needed to confirm a setting, if the budget has them. If `safe`, it allows for bad
    /// luck and for some error in the estimate. Otherwise it assumes that the estimate is right.
    fn confirmation_size(&self, point: &Point, safe: bool) -> Option<u64> {
        let (observation, band) = (&self.history.observations[point], self.target.band);
        if observation.measure.is_exact() {
            return band.contains(observation.measure.value()).then_some(0);
        }
        let (z, doubt) = match safe {
            true => (
                self.next_z() + POWER_Z,
                (standard_error(&observation.measure) / 2.0).min(self.target.tolerance / 5.0),
            ),
            false => (self.next_z(), 0.0),
        };
        let room = Interval::new(band.low() + doubt, band.high() - doubt);
        let left = self.trials_left();
        let sizes =
            std::iter::successors(Some(LEAST_TRIALS), |&n| n.checked_add(n / 2000 * 100 + 100));
        let mut sizes =
            sizes.take_while(|&n| n < left).chain((left >= FIRST_SAMPLE).then_some(left));
        sizes.find(|&n| {
            bounds(&observation.measure, z, n as f64 / observation.trials as f64).is_within(room)
        })
    }

    /// The trials that a verdict on this setting needs, to be nearly sure of meeting the rarest event that
    /// the budget allows for.
    pub(super) fn trials_for_rare_values(&self, point: &Point) -> u64 {
        self.history
            .observations
            .get(point)
            .map_or(0, |observation| self.tail().trials_needed(&observation.measure, self.budget))
    }

    fn least_trials(&self, point: &Point) -> u64 {
        self.trials_for_rare_values(point).max(LEAST_TRIALS)
    }

    /// The trials that may still be spent, apart from `reserved_trials`.
    pub(super) fn trials_left(&self) -> u64 {
        (self.budget.trials - self.reserved_trials()).saturating_sub(self.spent.trials)
    }

    /// The trials held back to measure the closest setting, in case nothing hits.
    fn reserved_trials(&self) -> u64 {
        (self.budget.trials / 10).min(10 * LEAST_TRIALS)
    }

    /// Confirms a setting if that costs only a few times the trials that it has had, or if the budget is
    /// about to run out. Otherwise it samples the setting further, since a rough estimate near the band's
    /// edge asks for a vast confirmation.
    pub(super) fn confirm_or_sample(&mut self, point: &Point) -> StageResult {
        let (trials, left) = (self.history.observations[point].trials, self.trials_left());
        let last_chance =
            || self.confirmation_size(point, false).filter(|_| left < 6 * trials).map(|_| left);
        match self.confirmation_size(point, true).or_else(last_chance) {
            Some(needed)
                if needed
                    <= (5 * trials)
                        .max(3 * LEAST_TRIALS)
                        .max(self.trials_for_rare_values(point))
                    || left < 6 * trials =>
            {
                self.confirm(point, needed, None)?
            }
            _ => drop(self.sample(point, trials + trials / 2 + 1)?),
        }
        self.choose_candidate();
        Ok(())
    }

    /// Tests a setting on fresh trials, and stops with a hit if its whole interval is in the band.
    /// `planned` is the size that a test with a single look would have.
    pub(super) fn confirm(
        &mut self,
        point: &Point,
        planned: u64,
        slope: Option<Slope>,
    ) -> StageResult {
        if self.trials_left() < self.trials_for_rare_values(point) {
            return Err(Stop::OutOfBudget);
        }
        let Looks { counts, z } =
            Looks::new(self.confirmations, planned, self.least_trials(point)..=self.trials_left());
        self.confirmations += 1;
        let (mut so_far, last) = (None::<Calibrated>, counts[counts.len() - 1]);
        for (played, count) in [0].iter().chain(&counts).tuple_windows() {
            let mut found =
                self.measure_afresh(point, count - played, Verdict::Hit).map_err(Stop::Error)?;
            if let Some(mut earlier) = so_far {
                earlier.reading.merge(&found.reading).map_err(Stop::Error)?;
                found.fresh_trials.start = earlier.fresh_trials.start;
                found.reading = earlier.reading;
            }
            let Ok(fresh) = found.reading.measure(&self.target.measure) else { break };
            let fresh = self.tail().widen(fresh);
            if bounds(&fresh, z, 1.0).is_within(self.target.band) {
                return Err(Stop::Hit(Box::new(found)));
            }
            // Stop for futility if the last look would fail even with one standard error of luck in the
            // trials to come.
            let (share, (off, error)) =
                (*count as f64 / last as f64, self.estimated_error(point, slope));
            let hoped = share * self.distance_from_target(&fresh, 0.0)
                + (1.0 - share) * (off.abs() - error);
            let margin = bounds(&fresh, z, 1.0 / share).width() / 2.0;
            if fresh.is_exact() || hoped + margin > self.target.tolerance {
                break;
            }
            so_far = Some(found);
        }
        Ok(())
    }

    /// Plays this many fresh trials of a setting, and gives them as an answer with this verdict. An exact
    /// setting is not played again.
    fn measure_afresh(
        &mut self,
        point: &Point,
        trials: u64,
        verdict: Verdict,
    ) -> Result<Calibrated, ModelError> {
        let exact = self
            .history
            .observations
            .get(point)
            .filter(|observation| observation.measure.is_exact());
        let (reading, fresh_trials) = match exact {
            Some(observation) => (observation.reading.clone(), 0..0),
            None => {
                let search_trials = self
                    .history
                    .observations
                    .values()
                    .map(|observation| observation.search_trials)
                    .max()
                    .unwrap_or(0);
                if search_trials > FIRST_FRESH {
                    return Err(ModelError::Failed(Fault::new(
                        "the search has used up its trial numbers",
                    )));
                }
                let first = FIRST_FRESH + self.history.fresh_used;
                self.history.fresh_used += trials;
                let reading = self.read(point, first..first + trials)?;
                self.record(point, &reading, trials, 0)?;
                self.record_curve(point, &reading);
                (reading, first..first + trials)
            }
        };
        let read = self.history.observations.len() + self.history.invalid.len();
        Ok(Calibrated {
            verdict,
            setting: Setting::new(self.knobs, point),
            reading,
            fresh_trials,
            trials_spent: self.spent.trials,
            exhaustive: read as u64 == self.setting_count(),
        })
    }

    /// Works on every setting that may yet be in the band, the most promising first, until one is a hit or
    /// all are ruled out.
    pub(super) fn resolve_borderline(&mut self) -> StageResult {
        self.stage_limit.trials = self.budget.trials - self.reserved_trials();
        let mut open: Vec<Point> = self.history.observations.keys().cloned().collect();
        loop {
            let observation = |point: &Point| &self.history.observations[point];
            open.retain(|point| {
                bounds(&observation(point).measure, RULED_OUT_Z, 1.0).overlaps(self.target.band)
            });
            let hope = |point: &Point| {
                self.distance_from_target(&observation(point).measure, -RULED_OUT_Z)
            };
            let Some(point) = open.iter().min_by(|a, b| hope(a).total_cmp(&hope(b))).cloned()
            else {
                return Ok(());
            };
            self.confirm_or_sample(&point)?;
        }
    }

    /// The answer when nothing hit, which is the setting closest to the target. `decided` says that the
    /// search ran to its end, so that the target is out of reach.
    pub(super) fn report_miss(mut self, decided: bool) -> Result<Calibrated, ModelError> {
        let limit = Budget { trials: self.budget.trials - self.reserved_trials(), ..self.budget };
        self.stage_limit = limit;
        // The best of many small samples is mostly the luckiest (the winner's curse), so the leaders get
        // more trials before one is picked.
        let race = self.run_stage(self.budget_for(40 * LEAST_TRIALS, 0), |search| {
            while let Some(leader) = search.closest_to_target(-RULED_OUT_Z) {
                let observation = &search.history.observations[&leader];
                if observation.measure.is_exact() || observation.trials >= 2 * LEAST_TRIALS {
                    break;
                }
                search.sample(&leader, 2 * observation.trials)?;
            }
            Ok(())
        });
        if let Err(Stop::Error(error)) = race {
            return Err(error);
        }
        let nearest = match (self.closest_to_target(1.0), self.history.invalid.values().next()) {
            (None, Some(refusal)) => return Err(refusal.clone()),
            (nearest, _) => nearest.unwrap_or_else(|| self.template.clone()),
        };
        let below = self
            .history
            .observations
            .values()
            .filter(|observation| observation.measure.value() < self.target.value)
            .count();
        let reach = if below == 0 || below == self.history.observations.len() {
            Reach::Limits
        } else {
            Reach::Gap
        };
        let verdict = if decided { Verdict::OutOfReach(reach) } else { Verdict::Undecided };
        self.measure_afresh(&nearest, self.reserved_trials().max(1), verdict)
    }
}
