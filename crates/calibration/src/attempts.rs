//! Pass rates from real players' attempts.

use crate::LiveRate;
use itertools::Itertools;
use permille_config::order::Ordered;
use permille_math::{Interval, Z95};
use permille_rng::{Chance, Purpose, Stream};

const RESAMPLES: usize = 1000;
/// Past this many players, resampling has all but reached the formula that is its limit.
const MAX_RESAMPLED: usize = 5000;

/// What some players did on one level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observed {
    /// Their attempts.
    pub attempts: u64,
    /// Their wins.
    pub wins: u64,
    /// How many made an attempt.
    pub players: u64,
    /// The mean of those players' own wins per attempt. It is above the pass rate, in which
    /// whoever is stuck counts most.
    pub mean_of_rates: f64,
    /// 95% for wins per attempt, from resampling players, since one's attempts are not independent.
    pub interval: Interval,
}

impl Observed {
    /// From each player's attempts and wins, in any order. Sums stop at `u64::MAX`.
    pub fn of(players: impl IntoIterator<Item = (u64, u64)>, seed: u64) -> Self {
        let players =
            players.into_iter().filter(|&player| player != (0, 0)).sorted_unstable().collect_vec();
        let (attempts, wins) = totals(players.iter().copied());
        let rates = players.iter().filter(|player| player.0 > 0).map(|&player| rate(player));
        let (count, pass) = (rates.clone().count(), rate((attempts, wins)));
        let spread = if players.len() <= MAX_RESAMPLED {
            resampled(&players, seed)
        } else {
            limiting(&players, attempts, pass)
        };
        // Resampling sees no doubt where players are few or all alike, and there is never less
        // than independent attempts would leave.
        let least = Interval::wilson(pass.min(1.0), attempts as f64, Z95);
        let interval =
            Interval::new(spread.low().min(least.low()).max(0.0), spread.high().max(least.high()));
        Self {
            attempts,
            wins,
            players: count as u64,
            mean_of_rates: rates.sum::<f64>() / count.max(1) as f64,
            interval,
        }
    }

    /// Wins per attempt, with as many independent attempts as would leave the same doubt.
    pub fn live_rate(&self) -> LiveRate {
        let pass = rate((self.attempts, self.wins)).min(1.0);
        let independent =
            Interval::wilson(pass, self.attempts as f64, Z95).width() / self.interval.width();
        LiveRate::new(pass, Some((self.attempts as f64 * independent * independent).max(1.0)))
    }
}

fn totals(players: impl Iterator<Item = (u64, u64)>) -> (u64, u64) {
    players.fold((0, 0), |sum, player| {
        (sum.0.saturating_add(player.0), sum.1.saturating_add(player.1))
    })
}

fn rate((attempts, wins): (u64, u64)) -> f64 {
    wins as f64 / attempts.max(1) as f64
}

fn resampled(players: &[(u64, u64)], seed: u64) -> Interval {
    let mut chance = Stream::new(seed, Purpose::new("resample"), 0);
    let mut draw = |_| {
        rate(totals(
            (0..players.len()).map(|_| players[chance.below(players.len() as u32) as usize]),
        ))
    };
    let rates = (0..RESAMPLES).map(&mut draw).ordered_by(f64::total_cmp).collect_vec();
    Interval::new(rates[RESAMPLES / 40], rates[RESAMPLES - 1 - RESAMPLES / 40])
}

fn limiting(players: &[(u64, u64)], attempts: u64, pass: f64) -> Interval {
    let misses = players.iter().map(|&(attempts, wins)| wins as f64 - pass * attempts as f64);
    let half = Z95 * misses.map(|miss| miss * miss).sum::<f64>().sqrt() / attempts.max(1) as f64;
    Interval::new(pass - half, pass + half)
}
