//! Estimating the move limit at which a pass curve crosses its target, even for a curve that was never played.
//!
//! The logit of a pass rate is nearly straight in the move limit. The limit at which it crosses the target
//! is nearly straight in another knob, such as a goal's size. So a line through the crossings of
//! neighbouring curves predicts the crossing of one between them.

use crate::odds::logit;
use itertools::Itertools;

/// A curve's slope is taken over this many move limits on each side of the target.
const SLOPE_WINDOW: usize = 3;
/// The relative error that is assumed when extrapolating along a curve's slope to the crossing.
const SLOPE_ERROR: f64 = 0.15;
/// How far, in logits, one crossing lies off the line through its neighbours: at least, and until that is measured.
const LEAST_ROUGHNESS: f64 = 0.008;
const USUAL_ROUGHNESS: f64 = 0.04;
/// The well-measured crossings that the usual roughness counts as.
const USUAL_WEIGHT: f64 = 0.5;
/// How far the true crossings bend away from a line, in logits, for each squared logit between two curves.
const CURVATURE: f64 = 0.04;

/// The pass rate at each position of the move limit, with the other knobs fixed.
#[derive(Default)]
pub(super) struct PassCurve {
    /// The wins and attempts at each position. It is empty if the model refused the setting.
    pub(super) counts: Vec<(u64, u64)>,
    /// The wins and attempts of only those trials that were played at the greatest limit. They cover every
    /// position alike, so their differences give the slope.
    pub(super) at_greatest_limit: Vec<(u64, u64)>,
    /// The trials numbered from 0 up to this have been played.
    pub(super) search_trials: u64,
}

/// An estimate of the position of the move limit, between whole ones, at which a curve meets the target.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) position: f64,
    pub(super) variance: f64,
}

pub(crate) fn square(x: f64) -> f64 {
    x * x
}

/// A pass rate with half a win and half a loss added (Jeffreys' prior), so that its logit is finite.
fn smoothed(&(wins, trials): &(u64, u64)) -> f64 {
    (wins as f64 + 0.5) / (trials as f64 + 1.0)
}

impl PassCurve {
    /// The rise of the logit for each position near the target, and the wins behind it as a weight. `None`
    /// if the curve stays far from the target.
    pub(super) fn slope(&self, target: f64) -> Option<(f64, f64)> {
        let miss = |position: usize| {
            (logit(smoothed(&self.at_greatest_limit[position])) - logit(target)).abs()
        };
        let nearest = (0..self.at_greatest_limit.len())
            .min_by(|&a, &b| miss(a).total_cmp(&miss(b)))
            .filter(|&nearest| miss(nearest) < 1.0)?;
        let [low, high] = [
            nearest.saturating_sub(SLOPE_WINDOW),
            (nearest + SLOPE_WINDOW).min(self.at_greatest_limit.len() - 1),
        ];
        let rise = logit(smoothed(&self.at_greatest_limit[high]))
            - logit(smoothed(&self.at_greatest_limit[low]));
        let wins_between = self.at_greatest_limit[high].0 - self.at_greatest_limit[low].0;
        (wins_between > 0).then(|| (rise / (high - low) as f64, wins_between as f64))
    }

    /// The crossing, extrapolated along `slope` from the one position that gives it the least variance.
    pub(super) fn crossing(&self, target: f64, slope: f64) -> Option<Crossing> {
        let from = |(position, counts): (usize, &(u64, u64))| {
            let steps = (logit(target) - logit(smoothed(counts))) / slope;
            let noise = 1.0 / (counts.1 as f64 * target * (1.0 - target) * square(slope));
            (counts.1 > 0 && (steps * slope).abs() < 1.0).then(|| Crossing {
                position: position as f64 + steps,
                variance: noise + square(SLOPE_ERROR * steps),
            })
        };
        self.counts
            .iter()
            .enumerate()
            .filter_map(from)
            .min_by(|a, b| a.variance.total_cmp(&b.variance))
    }
}

/// The variance of true crossings about a line through their neighbours, beyond what sampling explains. A goal of tiles
/// that come in threes makes a staircase, where a score makes a ramp. It is a moment estimate, as in a random-effects model.
pub(super) fn roughness(measured: &[(u64, Crossing)], slope: f64) -> f64 {
    let usual = square(USUAL_ROUGHNESS / slope);
    let (mut sum, mut weights) = (USUAL_WEIGHT * usual, USUAL_WEIGHT);
    for (&(from, before), &(at, own), &(to, after)) in measured.iter().tuple_windows() {
        let share = (at - from) as f64 / (to - from) as f64;
        let residual = own.position - (1.0 - share) * before.position - share * after.position;
        let [of_before, of_after] = [1.0 - share, share].map(square);
        let noise = own.variance + of_before * before.variance + of_after * after.variance;
        let parts = 1.0 + of_before + of_after;
        let weight = square(usual / (usual + noise / parts));
        sum += weight * (square(residual) - noise) / parts;
        weights += weight;
    }
    (sum / weights).max(square(LEAST_ROUGHNESS / slope))
}

/// The crossing of the curve at position `at` of another knob. It is the inverse-variance mean of that
/// curve's own crossing, if it was measured, and the one that its neighbours predict.
pub(super) fn pooled(
    measured: &[(u64, Crossing)],
    at: u64,
    slope: f64,
    roughness: f64,
) -> Option<Crossing> {
    let own = measured.iter().find(|(position, _)| *position == at).map(|&(_, crossing)| crossing);
    match (own, from_neighbours(measured, at, slope, roughness)) {
        (Some(own), Some(line)) => {
            let variance = 1.0 / (1.0 / own.variance + 1.0 / line.variance);
            Some(Crossing {
                position: variance * (own.position / own.variance + line.position / line.variance),
                variance,
            })
        }
        (own, line) => own.or(line),
    }
}

/// The crossing at `at` that a weighted least-squares line through the other curves' crossings predicts.
/// Far ones count for less.
fn from_neighbours(
    measured: &[(u64, Crossing)],
    at: u64,
    slope: f64,
    roughness: f64,
) -> Option<Crossing> {
    let others = || measured.iter().filter(|(position, _)| *position != at);
    let fit = |moves_per_step: f64| {
        let points = others().map(move |&(position, crossing)| {
            let x = position as f64 - at as f64;
            let bend = CURVATURE * square(x * moves_per_step * slope) / slope;
            (x, crossing.position, 1.0 / (crossing.variance + roughness + square(bend)))
        });
        let sum = |term: &dyn Fn(f64, f64) -> f64| {
            points.clone().map(|(x, y, weight)| weight * term(x, y)).sum::<f64>()
        };
        let total = sum(&|_, _| 1.0);
        let (mean_x, mean_y) = (sum(&|x, _| x) / total, sum(&|_, y| y) / total);
        let spread = sum(&|x, _| square(x - mean_x));
        let rise = sum(&|x, y| (x - mean_x) * (y - mean_y)) / spread;
        // If the crossings scatter about the line more than their variances explain, its prediction is that
        // much less sure.
        let scatter =
            sum(&|x, y| square(y - mean_y - rise * (x - mean_x))) / (others().count() - 1) as f64;
        let variance = (1.0 / total + square(mean_x) / spread + roughness) * scatter.max(1.0);
        (rise, Crossing { position: mean_y - rise * mean_x, variance })
    };
    (others().count() >= 2)
        .then(|| fit(fit(0.0).0).1)
        .filter(|line| line.position.is_finite() && line.variance.is_finite())
}
