//! A model whose move limit is a knob takes fewer trials, at the same risk.

use permille_calibration::sim::math::Permille;
use permille_calibration::sim::rng::{Purpose, Stream};
use permille_calibration::sim::{
    Attempt, Knob, Model, ModelError, Outcome, Reading, Regime, Setting, Tally,
};
use permille_calibration::{Campaign, Target, Verdict};
use std::ops::Range;

const TARGETS: [u32; 15] = [619, 518, 428, 372, 91, 420, 136, 41, 81, 188, 108, 96, 517, 280, 38];

/// The moves that a goal takes are logistic, so the true pass rate is known.
struct Level {
    knobs: [Knob; 2],
    seed: u64,
    /// The moves that one more of the goal takes, and their spread for a goal of 1.
    pace: [f64; 2],
    /// The goal is met this many at a time, as tiles are cleared in threes.
    stride: i64,
    offers_families: bool,
}

impl Level {
    fn mean_and_scale(&self, setting: &Setting) -> (f64, f64) {
        let (asked, stride) = (setting.integer(1), self.stride);
        let whole_strides = (asked + stride - 1) / stride * stride;
        let goal = (3 * whole_strides + 2 * asked) as f64 / 5.0;
        (self.pace[0] * goal, self.pace[1] * goal.sqrt())
    }

    fn truth(&self, setting: &Setting) -> f64 {
        let (mean, scale) = self.mean_and_scale(setting);
        1.0 / (1.0 + libm::exp((mean - setting.integer(0) as f64) / scale))
    }
}

impl Model for Level {
    fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    fn read(&self, setting: &Setting, trials: Range<u64>) -> Result<Reading, ModelError> {
        let (mean, scale) = self.mean_and_scale(setting);
        let mut tally = Tally::new(Regime::new(self.seed), 1, &[]);
        let purpose = Purpose::new("moves").numbered(setting.integer(1) as u32);
        let mut luck = Stream::new(self.seed, purpose, trials.start);
        for _ in trials {
            let unit = (f64::from(luck.next_u32()) + 0.5) / 4_294_967_296.0;
            let needed = (mean + scale * libm::log(unit / (1.0 - unit))).ceil().max(1.0) as u32;
            let limit = setting.integer(0) as u32;
            let mut attempt =
                Attempt::new(if needed <= limit { Outcome::Win } else { Outcome::Loss });
            attempt.moves = needed.min(limit);
            tally.record(0, &[attempt])?;
        }
        Ok(tally.into())
    }

    fn move_limit_knob(&self) -> Option<usize> {
        self.offers_families.then_some(0)
    }
}

/// The mean trials of a level over some seeds. Every level must be a hit, and nearly all true ones.
fn cost(
    targets: &[u32],
    tolerance: u32,
    (pace, stride): ([f64; 2], i64),
    offers_families: bool,
    seeds: u64,
) -> u64 {
    let (mut trials, mut wrong) = (0, 0);
    for seed in 0..seeds {
        let knobs =
            [("moves", 15, 35, 25), ("goal", 10, 90, 30)].map(|(name, min, max, template)| {
                Knob::integers(name, min, max).unwrap().with_template(template.into())
            });
        let level = Level { knobs, seed, pace, stride, offers_families };
        let target =
            |rate: u32| Target::pass(Permille::clamped(rate), Permille::clamped(tolerance));
        let mut campaign = Campaign::new([&level as &dyn Model]);
        targets.iter().for_each(|&rate| campaign.add_level(0, [target(rate)]));
        for (found, &rate) in campaign.solve(&|_| Ok(())).unwrap().iter().zip(targets) {
            assert_eq!(found.verdict, Verdict::Hit);
            wrong += u64::from(!target(rate).band().contains(level.truth(&found.setting)));
            trials += found.trials_spent;
        }
    }
    let levels = seeds * targets.len() as u64;
    assert!(wrong * 40 <= levels, "{wrong} false hits in {levels}");
    trials / levels
}

#[test]
fn a_campaign_takes_under_half_the_trials() {
    for pace in [[1.17, 0.85], [0.6, 0.45], [0.9, 1.3]] {
        let [with, without] = [true, false].map(|offers| cost(&TARGETS, 20, (pace, 1), offers, 8));
        assert!(with <= 12_000 && 2 * with < without, "{pace:?}: {with} against {without}");
    }
}

#[test]
fn a_level_alone_gains_too() {
    for (rate, tolerance) in [(500, 20), (150, 20), (800, 30), (40, 10), (300, 50)] {
        let [with, without] =
            [true, false].map(|offers| cost(&[rate], tolerance, ([1.17, 0.85], 1), offers, 40));
        assert!(4 * with < 3 * without, "{rate}: {with} against {without}");
    }
}

#[test]
fn a_goal_that_is_met_in_threes_costs_little_more() {
    for pace in [[1.17, 0.85], [0.75, 0.7]] {
        let cost = cost(&TARGETS, 20, (pace, 3), true, 8);
        assert!(cost <= 12_000, "{pace:?}: {cost}");
    }
}
