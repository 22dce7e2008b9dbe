//! The search for one setting that meets several targets.
//!
//! `descend` picks the settings by nonlinear least squares, and this module samples, confirms and judges them.
//! A hit must pass the test of every target (an intersection-union test). So a setting that is wrong for one
//! target passes no more often than it would for that target alone, and the risk need not be shared out.

mod descend;

use super::confirm::{FIRST_FRESH, POWER_Z, RULED_OUT_Z};
use super::looks::{LEAST_TRIALS, single_z};
use super::sample::{FIRST_SAMPLE, bounds, standard_error};
use super::{History, Point, Search, StageResult, Stop};
use crate::{Budget, Calibrated, Joint, Reach, Target, Verdict};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::Z95;
use permille_sim::{Knob, Measure, Model, ModelError, Reading, Setting};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const MAX_TARGETS: usize = 64;
/// With no more settings than this, the coarse search is skipped.
const MIN_COARSE_SETTINGS: u64 = 16;
/// A sampled setting is confirmed at once if every estimate is within this share of its tolerance.
const CLOSE_SHARE: f64 = 0.6;
/// A second confirmation of one setting may be this many times as long as the first.
const RETRY_MULTIPLE: u64 = 16;

struct JointSearch<'a> {
    model: &'a dyn Model,
    knobs: &'a [Knob],
    targets: &'a [Target],
    history: &'a mut History,
    /// Each setting's measures, in the targets' order; `None` if the model refused it.
    observations: BTreeMap<Point, Option<Vec<Measure>>>,
    /// The model's first refusal of a setting, which is the error if it refuses them all.
    refusal: Option<ModelError>,
    /// Every setting is sampled on the trials from 0 up to this, so that luck cancels between them.
    trials: u64,
    stage_limit: Budget,
    spent: Budget,
    confirmations: u32,
    /// The settings that have had a confirmation.
    tried: BTreeSet<Point>,
    /// Whether `coarse_search` is running, whose small samples only find a start and confirm nothing.
    is_coarse: bool,
}

pub(crate) fn search(
    model: &dyn Model,
    targets: &[Target],
    budget: Budget,
    history: &mut History,
) -> Result<Joint, ModelError> {
    if !(1..=MAX_TARGETS).contains(&targets.len()) {
        let found = targets.len();
        return Err(ModelError::Failed(Fault::new(format_args!(
            "expected 1 to {MAX_TARGETS} targets, found {found}"
        ))));
    }
    for target in targets {
        history.tails.entry(target.measure.clone()).or_default().known_bounds =
            model.value_bounds(&target.measure);
    }
    let mut search = JointSearch {
        model,
        knobs: model.knobs(),
        targets,
        history,
        observations: BTreeMap::new(),
        refusal: None,
        trials: 0,
        stage_limit: budget,
        spent: Budget { trials: 0, settings: 0, ..budget },
        confirmations: 0,
        tried: BTreeSet::new(),
        is_coarse: false,
    };
    let (found, blocked) = match search.decide(budget) {
        Err(Stop::Hit(hit)) => (*hit, None),
        Err(Stop::Error(error)) => return Err(error),
        outcome => {
            let (verdict, blocked) = outcome.unwrap_or((Verdict::Undecided, None));
            let nearest = search.best().ok_or_else(|| {
                let unread =
                    || ModelError::Failed(Fault::new("the budget does not cover one setting"));
                search.refusal.take().unwrap_or_else(unread)
            })?;
            (search.measure_afresh(&nearest, reserved_trials(budget).max(1), verdict)?, blocked)
        }
    };
    let measures = search.measures(&found.reading)?;
    let met = measures.iter().zip(targets).map(|(m, t)| m.projected(Z95, 1.0).is_within(t.band));
    Ok(Joint { met: met.collect(), found, blocked, settings_read: search.spent.settings })
}

/// The trials held back to measure the best setting, in case nothing hits.
fn reserved_trials(budget: Budget) -> u64 {
    (budget.trials / 10).min(10 * LEAST_TRIALS)
}

/// A measure's signed distance from its target, in tolerances. Far from the target it grows like a
/// logarithm. That makes measures that multiply nearly linear, and keeps one wild residual from drowning
/// the others.
fn residual(target: &Target, measure: &Measure) -> f64 {
    let value = measure.value();
    if measure.is_rate() && target.tolerance > 0.0 {
        // A rate flattens toward 0 and 1, and its log odds do not.
        let slack = target.tolerance / 20.0;
        let log_odds = |rate: f64| {
            libm::log((rate.clamp(0.0, 1.0) + slack) / (1.0 - rate.clamp(0.0, 1.0) + slack))
        };
        let room = (log_odds(target.band.high()) - log_odds(target.band.low())) / 2.0;
        return (log_odds(value) - log_odds(target.value)) / room.max(1e-9);
    }
    let size = target.value.abs();
    let room = if target.tolerance > 0.0 { target.tolerance } else { (size / 1000.0).max(1e-9) };
    let far = (size + room) * 1e9;
    let bent = |x: f64| libm::asinh(x.clamp(-far, far) / room);
    (bent(value) - bent(target.value)) / (bent(size + room) - bent(size))
}

/// Lets the search go on after a stage has run out of its share of the budget.
fn ignoring_budget(stage: StageResult) -> StageResult {
    if matches!(stage, Err(Stop::OutOfBudget)) { Ok(()) } else { stage }
}

impl JointSearch<'_> {
    /// Stops with a hit, or returns the verdict and the index of any target that is out of reach by itself.
    fn decide(&mut self, budget: Budget) -> StageResult<(Verdict, Option<usize>)> {
        let size = self.setting_count();
        let is_exhaustive = size <= budget.settings;
        // Some budget is kept for confirming, and for showing that a target is out of reach.
        let settings =
            if is_exhaustive { budget.settings } else { budget.settings - budget.settings / 4 };
        self.stage_limit = Budget { trials: budget.trials / 5 * 3, settings, ..budget };
        self.choose_trials(&[]).map_err(Stop::Error)?;
        let start = self.coarse_search(budget)?;
        ignoring_budget(self.explore(start, is_exhaustive))?;
        self.stage_limit = Budget { trials: budget.trials - reserved_trials(budget), ..budget };

        let met_rare_values = self.meet_rare_values(budget).map_err(Stop::Error)?;
        let open = |(point, measures): (&Point, &Option<Vec<Measure>>)| {
            let mut pairs = measures.as_ref()?.iter().zip(self.targets);
            pairs.all(|(m, t)| bounds(m, RULED_OUT_Z, 1.0).overlaps(t.band)).then(|| point.clone())
        };
        let open = self.observations.iter().filter_map(open);
        let open = open.ordered_by(|a, b| self.loss(a).total_cmp(&self.loss(b))).collect_vec();
        ignoring_budget(open.iter().take(8).try_for_each(|point| self.confirm(point, u64::MAX)))?;

        let exhausted = met_rare_values && self.observations.len() as u64 == size;
        for (at, target) in self.targets.iter().enumerate() {
            let measures = || self.observations.values().flatten().map(|measures| &measures[at]);
            if measures().any(|measure| bounds(measure, RULED_OUT_Z, 1.0).overlaps(target.band)) {
                continue;
            }
            let one_sided = measures().map(|measure| measure.value() < target.value).all_equal();
            let reach = if one_sided { Reach::Limits } else { Reach::Gap };
            if exhausted || (one_sided && self.is_beyond_limits(target).map_err(Stop::Error)?) {
                return Ok((Verdict::OutOfReach(reach), Some(at)));
            }
        }
        let ruled_out = exhausted && open.is_empty();
        Ok((
            if ruled_out { Verdict::OutOfReach(Reach::Conflict) } else { Verdict::Undecided },
            None,
        ))
    }

    /// Searches with a sixteenth of the usual trials for each setting, and then with a quarter. Returns the
    /// setting from which the full search should start.
    fn coarse_search(&mut self, budget: Budget) -> StageResult<Point> {
        let mut start = self.knobs.iter().map(Knob::home).collect_vec();
        let (stage_limit, spent_settings) = (self.stage_limit, self.spent.settings);
        if self.model.is_exact() || self.setting_count() <= MIN_COARSE_SETTINGS {
            return Ok(start);
        }
        self.is_coarse = true;
        for fraction in [16, 4] {
            self.trials = (self.trials / fraction).max(FIRST_SAMPLE).min(self.trials);
            self.stage_limit.trials = stage_limit.trials.min(self.spent.trials + budget.trials / 8);
            ignoring_budget(self.explore(start.clone(), false))?;
            start = self.best().unwrap_or(start);
            self.observations.clear();
            self.stage_limit = stage_limit;
            self.spent.settings = spent_settings;
            self.choose_trials(&start).map_err(Stop::Error)?;
        }
        self.is_coarse = false;
        Ok(start)
    }

    /// The trials that a verdict on these measures needs, to be nearly sure of meeting their rare values.
    fn trials_for_rare_values(&self, measures: &[Measure]) -> u64 {
        let needed = |(measure, target): (&Measure, &Target)| {
            self.history.tails[&target.measure].trials_needed(measure, self.stage_limit)
        };
        measures.iter().zip(self.targets).map(needed).max().unwrap_or(0)
    }

    /// Samples the best setting for long enough to meet its rare values, and widens every observation by
    /// them. Returns false if the budget cannot pay for that.
    fn meet_rare_values(&mut self, budget: Budget) -> Result<bool, ModelError> {
        let Some(nearest) = self.best() else { return Ok(true) };
        let needed = self.observations[&nearest]
            .as_deref()
            .map_or(0, |measures| self.trials_for_rare_values(measures));
        if needed > self.trials {
            if self.spent.trials + needed > budget.trials - reserved_trials(budget) {
                return Ok(false);
            }
            self.read(&nearest, 0..needed)?;
        }
        for measures in self.observations.values_mut().flatten() {
            for (measure, target) in measures.iter_mut().zip(self.targets) {
                *measure = self.history.tails[&target.measure].widen(measure.clone());
            }
        }
        Ok(true)
    }

    /// Whether the search for this one target alone, on the budget that is left, shows that the knobs'
    /// limits stop short of it.
    fn is_beyond_limits(&mut self, target: &Target) -> Result<bool, ModelError> {
        let left = Budget {
            trials: self.stage_limit.trials.saturating_sub(self.spent.trials),
            settings: self.stage_limit.settings.saturating_sub(self.spent.settings),
            ..self.stage_limit
        };
        if left.settings == 0
            || self.best().is_none()
            || (self.trials > 0 && left.trials < LEAST_TRIALS)
        {
            return Ok(false);
        }
        let read = |history: &History| (history.observations.len() + history.invalid.len()) as u64;
        let before = read(self.history);
        let alone = Search::new(self.model, target, left, self.history)?.run()?;
        self.spent.trials += alone.trials_spent;
        self.spent.settings += read(self.history) - before;
        Ok(alone.verdict == Verdict::OutOfReach(Reach::Limits))
    }

    fn setting_count(&self) -> u64 {
        self.knobs.iter().fold(1, |size, knob| size.saturating_mul(knob.positions()))
    }

    /// Sets `trials` from a pilot sample of one setting, for a standard error of a quarter of each
    /// tolerance.
    fn choose_trials(&mut self, point: &[u64]) -> Result<(), ModelError> {
        if self.model.is_exact() {
            return Ok(());
        }
        let most = (self.stage_limit.trials / 40).clamp(1, FIRST_FRESH);
        let pilot = (4 * FIRST_SAMPLE).min(most);
        let needed = match self.read(point, 0..pilot) {
            Ok(reading) => (self.measures(&reading)?.iter().zip(self.targets))
                .map(|(measure, target)| 4.0 * standard_error(measure) / target.tolerance)
                .fold(1.0, |most, excess| (excess * excess).max(most)),
            Err(ModelError::Invalid(_)) => 4.0,
            Err(error) => return Err(error),
        };
        self.trials = ((needed * pilot as f64) as u64).min(most);
        Ok(())
    }

    fn read(&mut self, point: &[u64], trials: Range<u64>) -> Result<Reading, ModelError> {
        self.spent.trials += trials.end - trials.start;
        let reading = self.model.read(&Setting::new(self.knobs, point), trials)?;
        for target in self.targets {
            if let (Ok(measure), Some(tail)) =
                (reading.measure(&target.measure), self.history.tails.get_mut(&target.measure))
            {
                tail.learn(&measure);
            }
        }
        Ok(reading)
    }

    fn measures(&self, reading: &Reading) -> Result<Vec<Measure>, ModelError> {
        let measure = |target: &Target| match reading.measure(&target.measure) {
            Ok(measure) if measure.value().is_nan() => {
                Err(Fault::new(format_args!("`{}` is not a number", target.measure)).into())
            }
            Ok(measure) if self.model.is_exact() && !measure.is_exact() => Err(ModelError::Failed(
                Fault::new("a model that says it is exact gave an estimate"),
            )),
            found => {
                Ok(self.history.tails[&target.measure].widen(found.map_err(ModelError::Failed)?))
            }
        };
        self.targets.iter().map(measure).collect()
    }

    /// Samples a setting if it is new, and confirms it if it is close to every target. Returns its
    /// residuals, or `None` if the model refuses it.
    fn sample(&mut self, point: &Point) -> StageResult<Option<Vec<f64>>> {
        if !self.observations.contains_key(point) {
            if self.spent.settings >= self.stage_limit.settings
                || self.spent.trials + self.trials > self.stage_limit.trials
            {
                return Err(Stop::OutOfBudget);
            }
            self.spent.settings += 1;
            let measures = match self
                .read(point, 0..self.trials)
                .and_then(|reading| self.measures(&reading))
            {
                Ok(measures) => Some(measures),
                Err(refusal @ ModelError::Invalid(_)) => {
                    self.refusal.get_or_insert(refusal);
                    None
                }
                Err(error) => return Err(Stop::Error(error)),
            };
            let close = |(measure, target): (&Measure, &Target)| match measure.is_exact() {
                true => target.band.contains(measure.value()),
                false => (measure.value() - target.value).abs() <= CLOSE_SHARE * target.tolerance,
            };
            let close = measures
                .as_ref()
                .is_some_and(|measures| measures.iter().zip(self.targets).all(close));
            self.observations.insert(point.clone(), measures);
            if close && self.is_coarse {
                // The coarse search has found its start, and ends as it would on its budget.
                return Err(Stop::OutOfBudget);
            } else if close {
                self.confirm(point, u64::MAX)?;
            } else if !self.is_coarse && self.trials > 0 {
                self.confirm_best_so_far()?;
            }
        }
        Ok(self.residuals(point))
    }

    /// Confirms the best setting even if it is near a band's edge, once that would cost under a quarter of
    /// what the search has spent.
    fn confirm_best_so_far(&mut self) -> StageResult {
        match self.best().filter(|nearest| !self.tried.contains(nearest)) {
            Some(nearest) => self.confirm(&nearest, self.spent.trials / 4),
            None => Ok(()),
        }
    }

    fn residuals(&self, point: &Point) -> Option<Vec<f64>> {
        let measures = self.observations.get(point)?.as_ref()?;
        Some(measures.iter().zip(self.targets).map(|(m, target)| residual(target, m)).collect())
    }

    /// The sum of the residuals' eighth powers. It ranks settings nearly as their largest residual does,
    /// but still rewards a gain on the others.
    fn loss(&self, point: &Point) -> f64 {
        let eighth = |residual: &f64| (0..3).fold(*residual, |power, _| power * power);
        self.residuals(point).map_or(f64::INFINITY, |residuals| residuals.iter().map(eighth).sum())
    }

    /// The sampled setting with the least `loss`.
    fn best(&self) -> Option<Point> {
        let valid = self.observations.iter().filter(|(_, measures)| measures.is_some());
        let ranked = valid.map(|(point, _)| (self.loss(point), point));
        ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1.clone())
    }

    /// Tests a setting with a single look at up to `most` fresh trials, and stops with a hit if it meets
    /// every target. A test that fails narrowly sizes a second one, which is cheaper than finding another
    /// setting.
    fn confirm(&mut self, point: &Point, mut most: u64) -> StageResult {
        let targets = self.targets;
        let within = |measures: &[Measure], z: f64, scale: f64| {
            let mut pairs = measures.iter().zip(targets);
            pairs.all(|(m, target)| bounds(m, z, scale).is_within(target.band))
        };
        let Some(Some(mut measures)) = self.observations.get(point).cloned() else { return Ok(()) };
        let mut read = self.trials.max(1);
        for _ in 0..2 {
            let z = single_z(self.confirmations);
            let left = self.stage_limit.trials.saturating_sub(self.spent.trials);
            let least = self.trials_for_rare_values(&measures).max(LEAST_TRIALS);
            let mut sizes = std::iter::successors(Some(least), |&n| n.checked_add(n / 4))
                .take_while(|&n| n <= most && (n <= left / 2 || self.trials == 0));
            let enough = |&n: &u64| within(&measures, z + 2.0 * POWER_Z, n as f64 / read as f64);
            let Some(trials) = sizes.find(enough) else { break };
            self.confirmations += 1;
            self.tried.insert(point.clone());
            let found = self.measure_afresh(point, trials, Verdict::Hit).map_err(Stop::Error)?;
            measures = self.measures(&found.reading).map_err(Stop::Error)?;
            if within(&measures, z, 1.0) {
                return Err(Stop::Hit(Box::new(found)));
            }
            (read, most) = (trials, RETRY_MULTIPLE * trials);
        }
        Ok(())
    }

    fn measure_afresh(
        &mut self,
        point: &Point,
        trials: u64,
        verdict: Verdict,
    ) -> Result<Calibrated, ModelError> {
        let first = FIRST_FRESH + self.history.fresh_used;
        let fresh_trials = if self.model.is_exact() { 0..0 } else { first..first + trials };
        self.history.fresh_used += fresh_trials.end - fresh_trials.start;
        Ok(Calibrated {
            verdict,
            setting: Setting::new(self.knobs, point),
            reading: self.read(point, fresh_trials.clone())?,
            fresh_trials,
            trials_spent: self.spent.trials,
            exhaustive: self.observations.len() as u64 == self.setting_count(),
        })
    }
}
