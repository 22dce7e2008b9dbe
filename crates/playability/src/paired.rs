//! Differences between two runs of the same trials.
//!
//! Trials are cut into fixed blocks, and each block of one run is paired with the same block of
//! the other. Luck that the runs share cancels as it would trial by trial, yet all that is asked
//! of a model is a reading of a range.

use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::{Interval, Z95, z_for_tail};
use permille_sim::rng::{Chance, Purpose, Stream};
use permille_sim::{Measure, ModelError, Reading};
use std::ops::Range;

/// Enough that Student's t is within half a per cent of the normal.
const BLOCKS: u64 = 256;
/// Fewer blocks say nothing of their own spread.
const FEWEST_BLOCKS: usize = 5;
/// The deviations past the threshold at which a change is found four times in five.
const Z_POWER: f64 = 0.841_621_233_572_914;

/// The imagined runs from which a joint threshold is read.
const DRAWS: usize = 4000;
/// Past this many pairs that takes too long, and Bonferroni's bound is used.
const MOST_JOINT: usize = 1000;

/// Cuts trials into the blocks that are paired: at most 256, as equal as can be.
pub fn blocks(trials: Range<u64>) -> Vec<Range<u64>> {
    let count = u128::from(trials.end.saturating_sub(trials.start));
    let parts = count.min(BLOCKS.into());
    let edge = |at: u128| trials.start + (count * at / parts) as u64;
    (0..parts).map(|at| edge(at)..edge(at + 1)).collect()
}

/// One measure, block by block.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    total: Measure,
    /// How far each block pulls the estimate from the total; none for an exact measure.
    pulls: Vec<f64>,
}

impl Sample {
    /// The named measure in the readings of some [`blocks`].
    ///
    /// # Errors
    /// If the readings lack the measure, or are not of the same trials.
    pub fn new(readings: &[Reading], measure: &str) -> Result<Self, ModelError> {
        let mut total = Reading::default();
        readings.iter().try_for_each(|reading| total.merge(reading))?;
        let total = total.measure(measure)?;
        // Weighting by counts keeps this right where players retry, and trials differ in attempts.
        let pull = |reading: &Reading| {
            let is_reached = |part: &Measure| part.value().is_finite() && total.value().is_finite();
            reading.measure(measure).ok().filter(is_reached).map_or(0.0, |part| {
                (part.value() - total.value()) * part.count() as f64 / total.count().max(1) as f64
            })
        };
        let pulls = readings.iter().filter(|_| !total.is_exact()).map(pull).collect();
        Ok(Self { total, pulls })
    }

    /// The measure over all the blocks.
    pub fn total(&self) -> &Measure {
        &self.total
    }

    /// How `new`, measured on the same blocks, differs from this. Of `comparisons` such intervals,
    /// all hold the truth at least 95% of the time.
    ///
    /// # Errors
    /// If the readings lack the measure, or are not of the same trials.
    pub fn change_to(&self, new: &Self, comparisons: usize) -> Result<Change, Fault> {
        self.change_at(new, bonferroni(comparisons))
    }

    /// Each block's pull on the difference to `new`.
    fn pulls_to(&self, new: &Self) -> Vec<f64> {
        let pairs = self.pulls.iter().copied().zip_longest(new.pulls.iter().copied());
        pairs.map(|pair| pair.or(0.0, 0.0)).map(|(old, new)| new - old).collect()
    }

    /// The variance of one imagined trial that differs, so that a handful of real ones prove nothing.
    fn unseen(&self, new: &Self) -> f64 {
        let count = self.total.count().max(new.total.count()).max(1) as f64;
        1.0 / (count * count)
    }

    fn change_at(&self, new: &Self, deviations: f64) -> Result<Change, Fault> {
        let lengths = [self.pulls.len(), new.pulls.len()];
        if lengths[0] != lengths[1] && !lengths.contains(&0) {
            return Err(Fault::new("samples of different trials cannot be paired"));
        }
        let blocks = lengths[0].max(lengths[1]);
        let [was, is] = [self.total.value(), new.total.value()];
        let mut change = Change {
            // Two measures that are both never reached do not differ.
            difference: if was == is { 0.0 } else { is - was },
            deviations,
            paired: 0.0,
            unpaired: 0.0,
            margin: 0.0,
            bound: if self.total.is_rate() { 1.0 } else { f64::INFINITY },
        };
        if blocks > 0 {
            let pull = |sample: &Self, at| sample.pulls.get(at).copied().unwrap_or(0.0);
            let variance = |term: fn(f64, f64) -> f64| {
                let sum: f64 = (0..blocks).map(|at| term(pull(self, at), pull(new, at))).sum();
                sum * blocks as f64 / (blocks - 1).max(1) as f64
            };
            change.paired = variance(|old, new| (new - old) * (new - old));
            change.unpaired = variance(|old, new| old * old + new * new);
            change.margin =
                student(change.deviations, blocks) * libm::sqrt(change.paired + self.unseen(new));
        }
        Ok(change)
    }
}

/// The deviations that none of `count` normal values passes 95% of the time, however they relate.
fn bonferroni(count: usize) -> f64 {
    z_for_tail(0.025 / count.max(1) as f64)
}

/// The same for these pairs' differences, related as they are. Wins, moves and score move together,
/// so this is less than Bonferroni's. Each imagined run weights every block by a near-normal draw.
fn joint_threshold(pairs: &[(&Sample, &Sample)]) -> f64 {
    let bound = bonferroni(pairs.len());
    if !(2..=MOST_JOINT).contains(&pairs.len()) {
        return bound;
    }
    let standardised = |(old, new): &(&Sample, &Sample)| {
        let pulls = old.pulls_to(new);
        let spread =
            libm::sqrt(pulls.iter().map(|pull| pull * pull).sum::<f64>() + old.unseen(new));
        pulls.iter().map(|pull| pull / spread).collect_vec()
    };
    let rows = pairs.iter().map(standardised).collect_vec();
    let mut weights = vec![0.0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    let mut stream = Stream::new(0, Purpose::new("joint threshold"), 0);
    let greatest = (0..DRAWS).map(|_| {
        // The ones among 31 fair bits have a mean of 15.5 and a variance of 7.75.
        weights.fill_with(|| {
            (f64::from(stream.below(1 << 31).count_ones()) - 15.5) / libm::sqrt(7.75)
        });
        let deviation = |row: &Vec<f64>| {
            row.iter().zip(&weights).map(|(pull, weight)| pull * weight).sum::<f64>().abs()
        };
        rows.iter().map(deviation).fold(0.0, f64::max)
    });
    greatest.ordered_by(f64::total_cmp).nth(DRAWS * 95 / 100).map_or(bound, |z| z.clamp(Z95, bound))
}

/// Student's t with the tail that `z` has on the normal, for the mean of `count` values.
fn student(z: f64, count: usize) -> f64 {
    if count < FEWEST_BLOCKS {
        return f64::INFINITY;
    }
    let free = (count - 1) as f64;
    libm::sqrt(free * libm::expm1(z * z * (free - 1.5) / ((free - 1.0) * (free - 1.0))))
}

/// A new estimate less an old one, with its paired interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    difference: f64,
    margin: f64,
    /// The most that the difference could be, either way.
    bound: f64,
    deviations: f64,
    /// The variance of the difference, and what it would be on unrelated trials.
    paired: f64,
    unpaired: f64,
}

impl Change {
    /// The change in each pair of old and new, all measured on the same blocks. The intervals all
    /// hold together 95% of the time.
    ///
    /// # Errors
    /// If the readings lack the measure, or are not of the same trials.
    pub fn together(pairs: &[(&Sample, &Sample)]) -> Result<Vec<Self>, Fault> {
        let deviations = joint_threshold(pairs);
        pairs.iter().map(|(old, new)| old.change_at(new, deviations)).collect()
    }

    /// New less old. For a rate it is a share of 1.
    pub fn difference(&self) -> f64 {
        self.difference
    }

    /// Where the true difference lies. With fewer than five trials, that is anywhere.
    pub fn interval(&self) -> Interval {
        let end = |margin: f64| (self.difference + margin).clamp(-self.bound, self.bound);
        Interval::new(end(-self.margin), end(self.margin))
    }

    /// Whether it is beyond noise.
    pub fn is_real(&self) -> bool {
        self.difference.abs() > self.margin
    }

    /// The trials of each side that find a change of this size four times in five: paired, and
    /// on unrelated trials. `trials` is how many this one had. `None` unless sampled and real.
    pub fn trials_needed(&self, trials: u64) -> Option<(u64, u64)> {
        let reach = (self.deviations + Z_POWER) / self.difference;
        let needed = |variance: f64| {
            (libm::ceil(trials as f64 * variance * reach * reach) as u64).max(FEWEST_BLOCKS as u64)
        };
        (self.is_real() && self.margin > 0.0).then(|| (needed(self.paired), needed(self.unpaired)))
    }
}

#[test]
fn student_is_within_one_per_cent_of_the_tables() {
    for (count, t) in [(5, 2.776), (10, 2.262), (31, 2.042), (121, 1.980)] {
        assert!((student(Z95, count) / t - 1.0).abs() < 0.01, "{count}");
    }
}
