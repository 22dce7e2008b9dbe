//! The stopping rule of a confirmation, which is a group sequential test.
//!
//! A *look* is a trial count at which the test may end in a hit. All looks share one critical value, as
//! in Pocock's design, and it is raised to pay for the extra chances that they give.

use permille_math::z_for_tail;
use std::f64::consts::{SQRT_2, TAU};

/// The greatest chance of a false hit for one target, over all its confirmations.
pub(crate) const RISK: f64 = 0.025;
/// With fewer trials than this, the normal approximation is too rough.
pub(crate) const LEAST_TRIALS: u64 = 1000;
/// The trials at each look, in per cent of what a test with a single look would need.
const LOOK_PERCENTS: [u64; 6] = [70, 88, 110, 137, 171, 214];

/// Alpha spending: the part of `RISK` that a confirmation gets when `earlier` have gone before it. The
/// parts sum to no more than the whole. The first, which is usually the only one, gets three quarters.
fn risk(earlier: u32) -> f64 {
    let left = |used: f64| RISK / ((used + 1.0) * (used + 1.0));
    left(earlier.into()) - left(f64::from(earlier) + 1.0)
}

/// The critical value, in standard errors, of a confirmation with a single look.
pub(crate) fn single_z(earlier: u32) -> f64 {
    z_for_tail(risk(earlier))
}

/// The looks of one confirmation, all fixed before it starts.
pub(crate) struct Looks {
    pub(crate) counts: Vec<u64>,
    /// The standard errors by which the measure must be inside the band, at any one look.
    pub(crate) z: f64,
}

impl Looks {
    /// Looks spread round `planned` trials, and held within a range. If the range is empty, its end wins.
    pub(crate) fn new(earlier: u32, planned: u64, range: std::ops::RangeInclusive<u64>) -> Self {
        let count =
            |share| (planned.saturating_mul(share) / 100).max(*range.start()).min(*range.end());
        let mut counts = LOOK_PERCENTS.map(count).to_vec();
        counts.dedup();
        // A false hit needs a first look past z, or a rise through z between two looks. Two looks
        // are normal values at an angle whose cosine is their correlation, and Rice's formula
        // bounds the chance of such a rise by that angle.
        let angle = |pair: &[u64]| libm::acos((pair[0] as f64 / pair[1] as f64).sqrt());
        let turns = counts.windows(2).map(angle).sum::<f64>() / TAU;
        let chance = |z: f64| libm::erfc(z / SQRT_2) / 2.0 + turns * libm::exp(-z * z / 2.0);
        let (mut low, mut high) = (0.0_f64, 40.0);
        for _ in 0..32 {
            let z = low.midpoint(high);
            if chance(z) > risk(earlier) { low = z } else { high = z }
        }
        Self { counts, z: high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use permille_sim::Measure;

    /// The exact chance that some look shows a rate to be on one side of its true value.
    fn false_hits(looks: &Looks, rate: f64, above: bool) -> f64 {
        let (mut chances, mut ended) = (vec![1.0], 0.0);
        for trials in 1..=*looks.counts.last().unwrap() {
            chances.push(0.0);
            for wins in (1..chances.len()).rev() {
                chances[wins] = chances[wins] * (1.0 - rate) + chances[wins - 1] * rate;
            }
            chances[0] *= 1.0 - rate;
            if looks.counts.contains(&trials) {
                for (wins, chance) in (0..).zip(&mut chances) {
                    let seen = Measure::rate(wins, trials).projected(looks.z, 1.0);
                    if if above { seen.low() >= rate } else { seen.high() <= rate } {
                        ended += std::mem::take(chance);
                    }
                }
            }
        }
        ended
    }

    #[test]
    fn a_setting_on_the_edge_passes_about_as_often_as_allowed() {
        let looks = Looks::new(0, 1500, LEAST_TRIALS..=u64::MAX);
        assert_eq!(looks.counts.len(), LOOK_PERCENTS.len());
        for (rate, above) in [(0.52, false), (0.48, true), (0.06, false), (0.02, true)] {
            let chance = false_hits(&looks, rate, above);
            // Rare wins are skewed, which the normal bound does not know.
            let most = if rate < 0.05 { RISK } else { risk(0) };
            assert!(risk(0) / 2.0 < chance && chance <= most, "{rate}: {chance}");
        }
    }

    #[test]
    fn all_confirmations_together_keep_to_the_risk() {
        assert!((0..100_000).map(risk).sum::<f64>() <= RISK);
    }

    #[test]
    fn a_budget_cuts_the_looks_and_eases_them() {
        let [one, two, all] =
            [500, 8000, u64::MAX].map(|most| Looks::new(0, 10_000, LEAST_TRIALS..=most));
        assert_eq!((&one.counts[..], &two.counts[..]), (&[500][..], &[7000, 8000][..]));
        assert!((one.z - single_z(0)).abs() < 1e-6 && one.z < two.z && two.z < all.z);
    }
}
