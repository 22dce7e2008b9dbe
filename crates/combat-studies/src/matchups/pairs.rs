//! Measuring each pair of a roster.

use crate::battles::Mix;
use itertools::Itertools;
use permille_combat::battle::Battle;
use permille_combat::matchups::Roster;
use permille_math::z_for_tail;
use permille_sim::{Measure, ModelError, map_in_order};
use permille_study::Study;
use std::ops::Range;

/// The trials that are played between two looks at whether to stop.
const BATCH: u64 = 2000;

/// How the first of two fighters does against the second, over both sides.
pub(super) struct Pair {
    /// Its wins, with a draw as half of one.
    pub(super) score: Measure,
    /// The share of draws.
    pub(super) draws: f64,
    /// The battles that a limit cut short.
    pub(super) cut_short: u64,
}

impl Pair {
    /// Whether an even roster would give figures like these 19 times in 20.
    pub(super) fn are_even(pairs: &[Self]) -> bool {
        let z = z_for_tail(0.025 / pairs.len() as f64);
        pairs.iter().all(|pair| pair.score.projected(z, 1.0).contains(0.5))
    }
}

pub(super) fn pairs(roster: &Roster) -> Vec<[usize; 2]> {
    (0..roster.names().len()).array_combinations().collect()
}

/// Each pair: exactly where it can be, and else from these trials.
pub(super) fn measure(
    roster: &Roster,
    mix: &Mix,
    study: &Study<'_>,
    trials: Range<u64>,
) -> Result<Vec<Pair>, ModelError> {
    let go_on = || if study.host().is_cancelled() { Err(ModelError::Cancelled) } else { Ok(()) };
    let pair = |&[one, other]: &[usize; 2]| {
        go_on()?;
        if let Some([wins, losses]) = roster.exact(one, other) {
            let draws = (wins.complement() - &losses).to_f64();
            return Ok(Pair {
                score: Measure::exact(wins.to_f64() + draws / 2.0),
                draws,
                cut_short: 0,
            });
        }
        let (mut wins, mut cut_short) = ([0; 2], 0);
        // Both sides have the same luck, so that twins come out exactly even.
        for (side, (first, second)) in [(one, other), (other, one)].into_iter().enumerate() {
            let simulation = mix.seat(roster.battle(first, second)?, study.seed())?;
            for first in trials.clone().step_by(BATCH as usize) {
                go_on()?;
                let tally = Battle::run_trials(&simulation, first..trials.end.min(first + BATCH))?;
                wins[side] += tally.wins();
                wins[1 - side] += tally.losses();
                cut_short += if roster.is_timed() { 0 } else { tally.cut_short() };
            }
        }
        let games = 2 * (trials.end - trials.start);
        let draws = games - wins[0] - wins[1];
        Ok(Pair {
            score: Measure::rate(wins[0] + draws / 2, games),
            draws: draws as f64 / games as f64,
            cut_short,
        })
    };
    map_in_order(&pairs(roster), pair).into_iter().collect()
}
