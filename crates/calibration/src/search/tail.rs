//! Means with rare large values, such as a chest or a jackpot.
//!
//! A sample that has met too few such values understates both the mean and its variance, so the
//! normal interval is too narrow just when it is wrong.

use super::looks::RISK;
use crate::Budget;
use permille_math::Interval;
use permille_sim::Measure;

/// How far single values of one measure have been seen to lie from its mean, at any setting.
#[derive(Clone, Copy, Default)]
pub(super) struct Tail {
    /// The greatest distances seen below the mean and above it.
    absolute: [f64; 2],
    /// The greatest distances as multiples of the mean, since a knob often scales a rare prize with the
    /// rest.
    relative: [f64; 2],
    /// The least and greatest possible values, if the model states them.
    pub(super) known_bounds: Option<Interval>,
}

fn distances(measure: &Measure) -> Option<[f64; 2]> {
    let extremes = measure.extremes()?;
    Some([measure.value() - extremes.low(), extremes.high() - measure.value()])
}

impl Tail {
    /// Takes in a measure's extremes. Returns whether they are over a tenth further out than any seen
    /// before.
    pub(super) fn learn(&mut self, measure: &Measure) -> bool {
        let mut grew = false;
        for (side, distance) in distances(measure).into_iter().flatten().enumerate() {
            let multiple = distance / measure.value().abs().max(1.0);
            if distance > 1.1 * self.absolute[side] || multiple > 1.1 * self.relative[side] {
                self.absolute[side] = self.absolute[side].max(distance);
                self.relative[side] = self.relative[side].max(multiple);
                grew = true;
            }
        }
        grew
    }

    /// A setting's measure, allowing for values that only other settings have shown.
    pub(super) fn widen(&self, measure: Measure) -> Measure {
        let mean = measure.value();
        let [below, above] =
            [0, 1].map(|side| self.absolute[side].min(self.relative[side] * mean.abs().max(1.0)));
        measure.reaching(self.known_bounds.unwrap_or(Interval::new(mean - below, mean + above)))
    }

    /// The trials that meet an event of one in `budget.rarest` at least once, but for a chance of `RISK`.
    /// It is 0 if rare values cannot mislead: for a rate, or a measure with known bounds.
    pub(super) fn trials_needed(&self, measure: &Measure, budget: Budget) -> u64 {
        if measure.extremes().is_none() || self.known_bounds.is_some() {
            return 0;
        }
        (-libm::log(RISK) * budget.rarest as f64).ceil() as u64
    }
}

/// [`Measure::projected`], with a score interval for a mean. If the true mean is `d` higher because
/// values `m` above it are commoner than they look, the true variance is `d m` greater, so `d` solves
/// `d² = z² (variance + d m) / n`. For a rate this is Wilson's interval.
pub(crate) fn bounds(measure: &Measure, z: f64, scale: f64) -> Interval {
    let plain = measure.projected(z, scale);
    let Some(distances) = distances(measure) else { return plain };
    let half = plain.width() / 2.0;
    let [below, above] = distances.map(|distance| {
        // Values are whole, so one that has not been seen would differ by at least 1.
        let pull = z * z * distance.max(1.0) / (2.0 * measure.count() as f64 * scale);
        pull + (pull * pull + half * half).sqrt()
    });
    Interval::new(measure.value() - below, measure.value() + above)
}
