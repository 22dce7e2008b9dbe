//! A short cut for a sampled model whose strongest knob has fine steps.
//!
//! It estimates the measure's slope along that knob, takes secant steps to the target, and confirms
//! there. That costs far less than the full search, which decides the side of each setting on the way.

use super::sample::{FIRST_SAMPLE, standard_error};
use super::{Point, Search, StageResult, moved};
use permille_sim::Measure;

/// The short cut needs a knob with this many positions. With fewer, one step is seldom finer than a
/// tolerance.
const MIN_POSITIONS: u64 = 128;
/// The trials for each setting while the slope is estimated.
const PILOT_SAMPLE: u64 = 4 * FIRST_SAMPLE;
/// If one step of the knob moves the measure by more tolerances than this, it may jump over the band.
const MAX_STEP_TOLERANCES: f64 = 1.5;
/// The standard errors by which two settings must differ for their slope to be trusted. Bisection ends when
/// they differ by half as many.
const CLEAR_RISE: f64 = 8.0;
/// Two secant steps come before the first confirmation. Each samples its setting until the standard error
/// is this many tolerances.
const APPROACH_ERRORS: [f64; 2] = [1.0, 0.55];
/// A setting's estimate also uses those whose measures differ from it by up to this many tolerances.
const NEIGHBOUR_TOLERANCES: f64 = 3.0;
/// The relative error that is assumed of a slope, since the measure is not really straight.
const SLOPE_ERROR: f64 = 0.2;
/// How many times a pilot sample should meet the rare values that make most of a mean's variance.
const RARE_EVENTS: f64 = 16.0;
const MAX_CONFIRMATIONS: u32 = 5;

/// A knob, and the measure's change for each of its steps near the target.
#[derive(Clone, Copy)]
pub(super) struct Slope {
    knob: usize,
    step: f64,
}

impl Search<'_> {
    /// Stops with a hit, or returns and leaves its observations to the full search. `corner` is where
    /// `screen_knobs` points.
    pub(super) fn follow_slope(&mut self, corner: &Point) -> StageResult {
        let mut pilot_trials = Some(PILOT_SAMPLE);
        while let Some(trials) = pilot_trials {
            pilot_trials = self.follow_slope_with(corner, trials)?;
        }
        Ok(())
    }

    /// One attempt, with this many trials in each pilot sample. If it meets values too rare for such
    /// samples, its slope means little, and it returns a larger size to try again with.
    fn follow_slope_with(&mut self, corner: &Point, pilot_trials: u64) -> StageResult<Option<u64>> {
        let (template, knobs) = (self.template.clone(), self.knobs);
        let strongest =
            (0..knobs.len()).max_by(|&a, &b| self.sensitivity(a).total_cmp(&self.sensitivity(b)));
        // A measure that is never reached at one end has no slope to follow.
        let fine = |&at: &usize| {
            knobs[at].is_ordered()
                && knobs[at].positions() >= MIN_POSITIONS
                && self.effects[at].is_finite()
        };
        let Some(knob) = strongest.filter(fine).filter(|_| !self.model.is_exact()) else {
            return Ok(None);
        };
        let Some((position, slope)) = self.rough_crossing(knob, corner[knob], pilot_trials)? else {
            return Ok(None);
        };
        let (mut point, tolerance) = (moved(&template, knob, position), self.target.tolerance);
        if slope.step.abs() > MAX_STEP_TOLERANCES * tolerance
            || self.sample(&point, pilot_trials)?.is_none()
        {
            return Ok(None);
        }
        // The trials that would bring the standard error down to this, judging by one setting's.
        let trials_for = |search: &Self, point: &Point, error: f64| {
            let observation = &search.history.observations[point];
            let ratio = standard_error(&observation.measure) / error;
            (observation.trials as f64 * ratio * ratio) as u64
        };
        for share in APPROACH_ERRORS {
            if let longer @ Some(_) = self.larger_pilot(&point, pilot_trials) {
                return Ok(longer);
            }
            let trials = trials_for(self, &point, share * tolerance).max(pilot_trials);
            point = self.toward_target(&point, slope);
            if trials > self.trials_left() / 8 || self.sample(&point, trials)?.is_none() {
                return Ok(None);
            }
        }
        for _ in 0..MAX_CONFIRMATIONS {
            if let longer @ Some(_) = self.larger_pilot(&point, pilot_trials) {
                return Ok(longer);
            }
            // The second secant step uses the observations round the setting that the first one reaches.
            let next = self.toward_target(&self.toward_target(&point, slope), slope);
            let miss = self.estimated_error(&next, Some(slope)).0.abs();
            // This confirmation is sized more tightly than others, since even one that fails shows where to
            // step next.
            let trials = trials_for(self, &point, (tolerance - 0.4 * miss) / (self.next_z() + 1.0));
            if miss > 0.75 * tolerance
                || trials > self.trials_left() / 4
                || self.sample(&next, FIRST_SAMPLE)?.is_none()
            {
                break;
            }
            self.confirm(&next, trials, Some(slope))?;
            point = next;
        }
        self.choose_candidate();
        Ok(None)
    }

    /// The pilot size that would meet a setting's most extreme values `RARE_EVENTS` times, if that is far
    /// more than `present`.
    fn larger_pilot(&self, point: &Point, present: u64) -> Option<u64> {
        let measure = &self.history.observations[point].measure;
        let extremes = measure.extremes().filter(|_| self.trials_for_rare_values(point) > 0)?;
        let distance = (extremes.high() - measure.value()).max(measure.value() - extremes.low());
        // A value that is `distance` off one time in `rarity` gives about this variance.
        let deviations = distance / standard_error(measure);
        let rarity = deviations * deviations / measure.count() as f64;
        let trials = ((RARE_EVENTS * rarity) as u64).min(self.trials_left() / 50);
        (trials > 4 * present).then_some(trials)
    }

    /// A setting's measure less the target, and the standard error of that. Given a slope, it is the
    /// inverse-variance mean of the setting and its neighbours along that knob, each moved along the slope.
    pub(super) fn estimated_error(&self, point: &Point, slope: Option<Slope>) -> (f64, f64) {
        if let Some(estimate) = self.curve_estimate(point).filter(|_| slope.is_none()) {
            return estimate;
        }
        let (mut sum, mut weights) = (0.0, 0.0);
        for (other, observation) in &self.history.observations {
            let rise = match slope {
                _ if other == point => 0.0,
                Some(Slope { knob, step }) if moved(other, knob, point[knob]) == *point => {
                    step * (point[knob] as f64 - other[knob] as f64)
                }
                _ => continue,
            };
            if rise.abs() <= NEIGHBOUR_TOLERANCES * self.target.tolerance {
                let (error, bend) = (standard_error(&observation.measure), SLOPE_ERROR * rise);
                let weight = 1.0 / (error * error + bend * bend).max(1e-100);
                sum += weight * (observation.measure.value() + rise - self.target.value);
                weights += weight;
            }
        }
        if weights > 0.0 { (sum / weights, (1.0 / weights).sqrt()) } else { (0.0, f64::INFINITY) }
    }

    /// The setting at which the slope puts the target.
    fn toward_target(&self, from: &Point, slope: Slope) -> Point {
        let steps = self.estimated_error(from, Some(slope)).0 / slope.step;
        let position = libm::round(from[slope.knob] as f64 - steps) as u64;
        moved(from, slope.knob, position.min(self.knobs[slope.knob].positions() - 1))
    }

    /// Bisects one knob from the template toward position `far` on pilot samples, until noise would decide
    /// the next step. Returns the position at which the measure passes the target, and the slope over the
    /// narrowest bracket whose ends clearly differed.
    fn rough_crossing(
        &mut self,
        knob: usize,
        far: u64,
        trials: u64,
    ) -> StageResult<Option<(u64, Slope)>> {
        let (template, goal) = (self.template.clone(), self.target.value);
        let mut read = |position: u64| self.sample(&moved(&template, knob, position), trials);
        let mut ends = [template[knob], far];
        let (Some(start), Some(end)) = (read(ends[0])?, read(ends[1])?) else { return Ok(None) };
        let starts_below = start.value() < goal;
        let side = |measure: &Measure| usize::from((measure.value() < goal) != starts_below);
        if side(&end) == 0 {
            return Ok(None);
        }
        let (mut measures, mut clear) = ([start, end], None);
        loop {
            let noise = standard_error(&measures[0]).max(standard_error(&measures[1]));
            let rise = measures[1].value() - measures[0].value();
            let step = rise / (ends[1] as f64 - ends[0] as f64);
            if rise.abs() > CLEAR_RISE * noise {
                clear = Some(step);
            }
            if ends[0].abs_diff(ends[1]) < 2 || rise.abs() < CLEAR_RISE / 2.0 * noise {
                let at = libm::round(ends[0] as f64 + (goal - measures[0].value()) / step) as u64;
                let slope = Slope { knob, step: clear.unwrap_or(step) };
                return Ok(Some((at.min(ends[0].max(ends[1])), slope)));
            }
            let middle = ends[0].midpoint(ends[1]);
            let Some(measure) = read(middle)? else { return Ok(None) };
            let at = side(&measure);
            (ends[at], measures[at]) = (middle, measure);
        }
    }
}
