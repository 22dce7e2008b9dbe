//! The move limit at which one design meets its target, from readings at any limits.

use super::Evaluation;
use crate::odds::logit;
use crate::search::crossing::square;

/// The moves on each side of a limit that give the slope there.
const WINDOW: u32 = 3;
/// The usual rise of a pass rate's logit for each move, times the limit, and the wins that this guess counts for.
const USUAL_SLOPE: (f64, f64) = (5.0, 4.0);
/// The share of a step away from a reading by which the slope may be wrong.
const SLOPE_ERROR: f64 = 0.15;

fn smoothed(hits: f64, tries: f64) -> f64 {
    logit((hits + 0.5) / (tries + 1.0))
}

#[derive(Default)]
pub(super) struct Estimate {
    /// Each reading's limit, logit and attempts.
    readings: Vec<(f64, f64, f64)>,
    /// The sum of weighted slopes, and of their weights.
    slopes: (f64, f64),
    pub(super) trials: u64,
}

impl Estimate {
    pub(super) fn add(&mut self, limit: u32, played: &Evaluation) {
        let pass = played.stratified();
        let attempts = pass.count() as f64;
        self.readings.push((limit.into(), smoothed(pass.value() * attempts, attempts), attempts));
        let tally = &played.tally;
        self.trials += tally.trials();
        // Quick wins show what fewer moves would give, and losses that were played on what more would.
        let fewer = WINDOW.min(limit - 1);
        let quick = tally
            .winning_moves()
            .iter()
            .filter(|&(moves, _)| moves <= i64::from(limit - fewer))
            .map(|(_, count)| count)
            .sum::<u64>() as f64;
        let (more, saved) = match tally.diagnosis().filter(|diagnosis| diagnosis.losses() > 0) {
            Some(diagnosis) => {
                (WINDOW, diagnosis.saved_by(WINDOW) as f64 / diagnosis.losses() as f64)
            }
            None => (0, 0.0),
        };
        let (slow, all) =
            (tally.wins() as f64 + saved * tally.losses() as f64, tally.attempts() as f64);
        let rise = (smoothed(slow, all) - smoothed(quick, all)) / f64::from((fewer + more).max(1));
        self.slopes = (self.slopes.0 + rise * (slow - quick), self.slopes.1 + slow - quick);
    }

    pub(super) fn slope(&self) -> f64 {
        let usual = USUAL_SLOPE.0 / self.readings.last().map_or(1.0, |reading| reading.0);
        ((self.slopes.0 + usual * USUAL_SLOPE.1) / (self.slopes.1 + USUAL_SLOPE.1)).max(0.01)
    }

    /// The limit that meets the target, in fractions of a move, and its standard error.
    pub(super) fn crossing(&self, target: f64) -> (f64, f64) {
        let slope = self.slope();
        let (mut sum, mut weights) = (0.0, 0.0);
        for &(limit, value, attempts) in &self.readings {
            let steps = (logit(target) - value) / slope;
            let noise = 1.0 / (attempts * target * (1.0 - target) * square(slope));
            let weight = 1.0 / (noise + square(SLOPE_ERROR * steps));
            (sum, weights) = (sum + weight * (limit + steps), weights + weight);
        }
        (sum / weights, (1.0 / weights).sqrt())
    }
}
