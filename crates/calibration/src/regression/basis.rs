//! From a level's features to the terms of the regression. Nothing here looks at people's rates, so
//! levels that are left out of a fit may share it.

use super::Sample;
use super::ridge::{add_outer, dot};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// The main directions of the features, whose products let the fit bend.
const COMPONENTS: usize = 4;
/// The levels that it takes to learn a bend.
const LEVELS_TO_BEND: usize = 40;
/// Products are made smaller than features, so that the penalty holds them back more.
const PRODUCT_SCALE: f64 = 0.7;
/// A bend is not followed further out than this many deviations, where it would turn back.
const BEND_LIMIT: f64 = 3.0;
/// A feature more skewed than this is tried on a logarithmic scale.
const SKEWED: f64 = 0.5;

/// How one feature is straightened and standardised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "FeatureScale")
)]
#[serde(rename_all = "camelCase")]
struct Scale {
    /// If set, the feature becomes the logarithm of its distance from `origin`, which is straight within `unit` of that.
    unit: Option<f64>,
    /// Where that distance is from.
    origin: f64,
    /// The mean of what it becomes.
    mean: f64,
    /// Its standard deviation, or 0 for a feature that never varies.
    deviation: f64,
}

/// The mean, the standard deviation and the skewness.
fn moments(values: &[f64]) -> [f64; 3] {
    let count = values.len().max(1) as f64;
    let mean = values.iter().sum::<f64>() / count;
    let [second, third] = values
        .iter()
        .map(|value| value - mean)
        .fold([0.0; 2], |sums, off| [sums[0] + off * off, sums[1] + off * off * off])
        .map(|sum| sum / count);
    [mean, second.sqrt(), third / (second * second.sqrt())]
}

impl Scale {
    fn new(values: &[f64]) -> Self {
        let [mean, deviation, skew] = moments(values);
        let (least, most) = values.iter().fold((f64::MAX, f64::MIN), |(least, most), &value| {
            (least.min(value), most.max(value))
        });
        if least >= most || !deviation.is_normal() {
            return Self { unit: None, origin: 0.0, mean: 0.0, deviation: 0.0 };
        }
        let plain = Self { unit: None, origin: 0.0, mean, deviation };
        if skew.abs() <= SKEWED {
            return plain;
        }
        // A long tail to the left is measured down from the top.
        let origin = if skew > 0.0 { least.min(0.0) } else { most };
        let mut distances = values
            .iter()
            .map(|value| (value - origin).abs())
            .filter(|&distance| distance > 0.0)
            .collect_vec();
        let low = distances.len() / 20;
        let unit = *distances.select_nth_unstable_by(low, f64::total_cmp).1;
        let bent = Self { unit: Some(unit), origin, ..plain };
        let [mean, deviation, bent_skew] =
            moments(&values.iter().map(|&value| bent.straighten(value)).collect_vec());
        if bent_skew.abs() < skew.abs() { Self { mean, deviation, ..bent } } else { plain }
    }

    fn straighten(&self, value: f64) -> f64 {
        let distance = value - self.origin;
        self.unit.map_or(value, |unit| libm::log(1.0 + distance.abs() / unit).copysign(distance))
    }

    /// A value that is missing counts as the mean.
    fn standardise(&self, value: f64) -> f64 {
        if value.is_finite() && self.deviation > 0.0 {
            (self.straighten(value) - self.mean) / self.deviation
        } else {
            0.0
        }
    }
}

/// The terms are a constant, each feature, and the product of each pair of components.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "RegressionBasis")
)]
pub(super) struct Basis {
    /// For each feature.
    scales: Vec<Scale>,
    /// The principal components of the standardised features, scaled so that the first has a variance of 1.
    components: Vec<Vec<f64>>,
}

impl Basis {
    /// The basis and each level's terms in turn, unless no feature varies.
    pub(super) fn new(levels: &[Sample]) -> Option<(Self, Vec<f64>)> {
        let width = levels[0].features.len();
        let column = |feature: usize| {
            levels
                .iter()
                .map(|level| level.features[feature])
                .filter(|value| value.is_finite())
                .collect_vec()
        };
        let mut basis = Self {
            scales: (0..width).map(|feature| Scale::new(&column(feature))).collect(),
            components: Vec::new(),
        };
        if basis.scales.iter().all(|scale| scale.deviation == 0.0) {
            return None;
        }
        let standard =
            levels.iter().flat_map(|level| basis.standardised(&level.features)).collect_vec();
        if levels.len() >= LEVELS_TO_BEND {
            basis.components = components(&standard, width);
        }
        let mut terms = Vec::with_capacity(levels.len() * basis.terms());
        standard.chunks(width).for_each(|level| basis.push_terms(level, &mut terms));
        Some((basis, terms))
    }

    pub(super) fn features(&self) -> usize {
        self.scales.len()
    }

    pub(super) fn terms(&self) -> usize {
        1 + self.features() + self.components.len() * (self.components.len() + 1) / 2
    }

    pub(super) fn takes(&self, features: usize) -> bool {
        self.features() == features && self.components.len() <= COMPONENTS
    }

    fn standardised<'a>(&'a self, features: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
        let padded = features.iter().copied().chain(std::iter::repeat(f64::NAN));
        self.scales.iter().zip(padded).map(|(scale, value)| scale.standardise(value))
    }

    pub(super) fn expand(&self, features: &[f64]) -> Vec<f64> {
        let mut terms = Vec::new();
        self.push_terms(&self.standardised(features).collect_vec(), &mut terms);
        terms
    }

    fn push_terms(&self, standard: &[f64], terms: &mut Vec<f64>) {
        terms.push(1.0);
        terms.extend(standard);
        let mut scores = [0.0; COMPONENTS];
        for (at, component) in self.components.iter().take(COMPONENTS).enumerate() {
            scores[at] = dot(component, standard).clamp(-BEND_LIMIT, BEND_LIMIT);
            // A pair stands for both of its orders.
            terms.extend(
                scores[..at]
                    .iter()
                    .map(|other| std::f64::consts::SQRT_2 * PRODUCT_SCALE * other * scores[at]),
            );
            terms.push(PRODUCT_SCALE * scores[at] * scores[at]);
        }
    }
}

/// By power iteration, taking each component out before seeking the next.
fn components(standard: &[f64], width: usize) -> Vec<Vec<f64>> {
    let mut covariance = vec![0.0; width * width];
    let share = width as f64 / standard.len() as f64;
    standard.chunks(width).for_each(|level| add_outer(&mut covariance, level, share));
    for [row, column] in (0..width).array_combinations() {
        covariance[row * width + column] = covariance[column * width + row];
    }
    let (mut found, mut greatest) = (Vec::new(), 0.0_f64);
    while found.len() < COMPONENTS.min(width) {
        let (mut vector, mut variance) =
            ((0..width).map(|at| 1.0 / (at + 2) as f64).collect_vec(), 0.0);
        for _ in 0..64 {
            vector = covariance.chunks(width).map(|row| dot(row, &vector)).collect();
            variance = dot(&vector, &vector).sqrt();
            vector.iter_mut().for_each(|value| *value /= variance.max(f64::MIN_POSITIVE));
        }
        if variance < 1e-6 {
            break;
        }
        for (row, &factor) in covariance.chunks_mut(width).zip(&vector) {
            row.iter_mut()
                .zip(&vector)
                .for_each(|(cell, other)| *cell -= variance * factor * other);
        }
        greatest = greatest.max(variance);
        found.push(vector.iter().map(|value| value / greatest.sqrt()).collect());
    }
    found
}
