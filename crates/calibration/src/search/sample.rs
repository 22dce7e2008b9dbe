//! Playing a setting for just long enough to say which side of the target it is on.

pub(super) use super::tail::bounds;
use super::{Observation, Point, Search, Side, StageResult, Stop};
use permille_config::Fault;
use permille_math::Interval;
use permille_sim::{Measure, ModelError, Reading, Setting};
use std::ops::Range;

/// The trials that a setting gets first, which are enough to dismiss one that is far from the target.
pub(super) const FIRST_SAMPLE: u64 = 64;
/// A sampled setting is close if it is within this share of the tolerance from the target. One nearer the
/// band's edge is too dear to confirm: the trials needed grow with the inverse square of its distance from
/// that edge.
const CLOSE_SHARE: f64 = 0.6;
/// `CLOSE_SHARE` for the template. Leaving the designer's values unchanged is worth a dearer confirmation.
const TEMPLATE_CLOSE_SHARE: f64 = 0.75;
/// Once a setting's standard error is down to this share of the tolerance, its estimate is taken at face
/// value.
const PRECISE_SHARE: f64 = 1.0 / 3.0;

pub(super) fn standard_error(measure: &Measure) -> f64 {
    let interval = bounds(measure, 1.0, 1.0);
    // What is surely never reached needs no more trials.
    if interval.low() == f64::INFINITY { 0.0 } else { (interval.width() / 2.0).min(f64::MAX) }
}

impl Search<'_> {
    /// Samples a setting, half as much again each time, until its side is clear. A close one may become the
    /// candidate.
    pub(super) fn classify(&mut self, point: &Point) -> StageResult<Side> {
        let mut trials = FIRST_SAMPLE;
        loop {
            self.sample(point, trials)?;
            let Some(observation) = self.history.observations.get(point) else {
                return Ok(Side::Invalid);
            };
            match self.side(point, observation) {
                None => trials = observation.trials + observation.trials / 2 + 1,
                Some(side) => {
                    let nearer = |best: &Point| {
                        self.distance_from_template(point) < self.distance_from_template(best)
                    };
                    if side == Side::Close && self.candidate.as_ref().is_none_or(nearer) {
                        self.candidate = Some(point.clone());
                    }
                    return Ok(side);
                }
            }
        }
    }

    /// A setting's side of the target, or `None` if its trials so far leave that in doubt.
    fn side(&self, point: &Point, observation: &Observation) -> Option<Side> {
        let (measure, target) = (&observation.measure, self.target);
        let off = if measure.value() < target.value { Side::Below } else { Side::Above };
        if measure.is_exact() {
            return Some(if target.band.contains(measure.value()) { Side::Close } else { off });
        }
        let reach = target.tolerance
            * if *point == self.template { TEMPLATE_CLOSE_SHARE } else { CLOSE_SHARE };
        let close = Interval::new(target.value - reach, target.value + reach);
        if standard_error(measure) <= target.tolerance * PRECISE_SHARE {
            Some(if close.contains(measure.value()) { Side::Close } else { off })
        } else {
            (!bounds(measure, 2.0, 1.0).overlaps(close)).then_some(off)
        }
    }

    /// Makes the close setting nearest the template the candidate, if there is any.
    pub(super) fn choose_candidate(&mut self) {
        let close = self
            .history
            .observations
            .iter()
            .filter(|(point, observation)| self.side(point, observation) == Some(Side::Close));
        let nearest = close.map(|entry| entry.0).min_by(|a, b| {
            self.distance_from_template(a).total_cmp(&self.distance_from_template(b))
        });
        self.candidate = nearest.cloned();
    }

    /// Plays a setting until it has this many trials in all. Returns its measure, or `None` if the model
    /// refuses it.
    pub(super) fn sample(&mut self, point: &Point, trials: u64) -> StageResult<Option<Measure>> {
        if self.history.invalid.contains_key(point) {
            return Ok(None);
        }
        let (from, more) = match self.history.observations.get(point) {
            Some(observation) if observation.measure.is_exact() || observation.trials >= trials => {
                return Ok(Some(observation.measure.clone()));
            }
            Some(observation) => (observation.search_trials, trials - observation.trials),
            None if self.spent.settings >= self.stage_limit.settings => {
                return Err(Stop::OutOfBudget);
            }
            None => (0, if self.model.is_exact() { 0 } else { trials }),
        };
        if more > self.stage_limit.trials.saturating_sub(self.spent.trials) {
            return Err(Stop::OutOfBudget);
        }
        self.spent.settings += u64::from(from == 0);
        match self.read(point, from..from + more) {
            Ok(reading) => self.record(point, &reading, more, more).map(Some).map_err(Stop::Error),
            Err(refusal @ ModelError::Invalid(_)) if from == 0 => {
                self.history.invalid.insert(point.clone(), refusal);
                Ok(None)
            }
            Err(error) => Err(Stop::Error(error)),
        }
    }

    /// Plays exactly these trials and charges them to the budget. It records nothing.
    pub(super) fn read(
        &mut self,
        point: &Point,
        trials: Range<u64>,
    ) -> Result<Reading, ModelError> {
        let count = trials.end - trials.start;
        let reading = self.model.read(&Setting::new(self.knobs, point), trials)?;
        let measure = reading.measure(&self.target.measure).map_err(ModelError::Failed)?;
        if measure.value().is_nan() {
            return Err(
                Fault::new(format_args!("`{}` is not a number", self.target.measure)).into()
            );
        }
        if self.model.is_exact() && !measure.is_exact() {
            return Err(ModelError::Failed(Fault::new(
                "a model that says it is exact gave an estimate",
            )));
        }
        self.spent.trials += count;
        Ok(reading)
    }

    /// Pools a new reading into the setting's observation, and returns the pooled measure. `search_trials`
    /// equals `trials` if they continue the search's own numbers, and is 0 if they were fresh.
    pub(super) fn record(
        &mut self,
        point: &Point,
        new: &Reading,
        trials: u64,
        search_trials: u64,
    ) -> Result<Measure, ModelError> {
        // A tally's histograms would make thousands of settings heavy, so only measures are kept.
        let mut reading = new
            .measures()
            .fold(Reading::default(), |kept, (name, measure)| kept.with(name, measure));
        if self.history.statistic.is_some() {
            reading = reading.with(
                &self.target.measure,
                new.measure(&self.target.measure).map_err(ModelError::Failed)?,
            );
        }
        let before = self.history.observations.get(point);
        before.into_iter().try_for_each(|before| reading.merge(&before.reading))?;
        let (trials, search_trials) = before.map_or((trials, search_trials), |b| {
            (b.trials + trials, b.search_trials + search_trials)
        });
        let measure = reading.measure(&self.target.measure).map_err(ModelError::Failed)?;
        let tail = self.history.tails.entry(self.target.measure.clone()).or_default();
        if tail.learn(&measure) {
            for observation in self.history.observations.values_mut() {
                observation.measure = tail.widen(observation.measure.clone());
            }
        }
        let measure = tail.widen(measure);
        self.history.observations.insert(
            point.clone(),
            Observation { reading, measure: measure.clone(), search_trials, trials },
        );
        Ok(measure)
    }

    /// How far a measure is from the target, plus `errors` standard errors. So a positive `errors` is
    /// pessimistic, and a negative one optimistic.
    pub(super) fn distance_from_target(&self, measure: &Measure, errors: f64) -> f64 {
        let miss = (measure.value() - self.target.value).abs();
        if measure.is_exact() || miss.is_infinite() {
            miss
        } else {
            miss + errors * standard_error(measure)
        }
    }

    /// The observed setting with the least `distance_from_target`. A tie goes to the one nearest the
    /// template.
    pub(super) fn closest_to_target(&self, errors: f64) -> Option<Point> {
        let rank = |(point, observation): (&Point, &Observation)| {
            (
                self.distance_from_target(&observation.measure, errors),
                self.distance_from_template(point),
            )
        };
        let ranked = self.history.observations.iter().map(|entry| (rank(entry), entry.0));
        ranked
            .min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))
            .map(|best| best.1.clone())
    }
}
