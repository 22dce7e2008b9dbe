//! Predicting a change to a live level from the rate that people have on it now.
//!
//! Bots say badly how hard a level is for people, and far better how much a change moves it. So people's
//! log-odds are taken to move by a multiple of the bots', which is 1 unless people's own wins say otherwise.

use crate::Forecast;
use crate::odds::{logistic, logit, soft_logit};
use permille_math::{Interval, Z95};
use permille_sim::{Histogram, Measure};

/// The standard error of that multiple, as `cargo xtask bench people` measures it on simulated people.
const SLOPE_ERROR: f64 = 0.2;
/// The same once the moves of people's wins have given it. People play to the limit that they see, which
/// those cannot show.
const MEASURED_SLOPE_ERROR: f64 = 0.1;
/// What each unit of log-odds between the bots and people adds to the error: unlike players answer unlike.
const ERROR_PER_OFFSET: f64 = 0.1;
/// The fewest wins from which a rate at a lower move limit is read.
const MIN_WINS: f64 = 20.0;
/// The changes of log-odds over which the multiple is measured. A smaller one is mostly noise.
const MEASURED_CHANGES: [f64; 2] = [0.4, 1.5];
/// A rate of 0 or 1 with no count of attempts is taken to rest on this many.
const ATTEMPTS_AT_AN_END: f64 = 1000.0;

/// People's pass rate on a level as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveRate {
    rate: f64,
    attempts: Option<f64>,
}

impl LiveRate {
    /// Wins per attempt, with the independent attempts behind that. With none, the rate is taken as exact.
    pub fn new(rate: f64, attempts: Option<f64>) -> Self {
        Self { rate, attempts }
    }

    /// The rate, with its 95% interval.
    pub fn forecast(self) -> Forecast {
        let exact = Interval::new(self.rate, self.rate);
        let range = self.attempts.map_or(exact, |count| Interval::wilson(self.rate, count, Z95));
        Forecast::new(self.rate, range)
    }

    /// Its log-odds, and their variance.
    fn odds(self) -> (f64, f64) {
        let is_at_an_end = self.rate <= 0.0 || self.rate >= 1.0;
        match self.attempts.or(is_at_an_end.then_some(ATTEMPTS_AT_AN_END)) {
            Some(count) => {
                let wins = self.rate * count;
                (
                    soft_logit(self.rate, 0.5 / count),
                    1.0 / (wins + 0.5) + 1.0 / (count - wins + 0.5),
                )
            }
            None => (logit(self.rate), 0.0),
        }
    }
}

/// The log-odds of the bots' rate, and their variance.
fn odds_of(bots: &Measure) -> (f64, f64) {
    let margin = 0.5 / bots.count().max(ATTEMPTS_AT_AN_END as u64) as f64;
    let range = bots.interval();
    let error = (soft_logit(range.high(), margin) - soft_logit(range.low(), margin)) / (2.0 * Z95);
    (soft_logit(bots.value(), margin), error * error)
}

/// What ties bots' pass rates on a level, at any setting, to people's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    live: LiveRate,
    /// The bots' log-odds on the level as written, and their variance.
    bots: (f64, f64),
    slope: f64,
    slope_error: f64,
}

impl Anchor {
    /// From people's rate and the bots' on the level as written.
    pub fn new(live: LiveRate, bots: &Measure) -> Self {
        let bots = odds_of(bots);
        let unlike = ERROR_PER_OFFSET * (bots.0 - live.odds().0);
        Self { live, bots, slope: 1.0, slope_error: libm::hypot(SLOPE_ERROR, unlike) }
    }

    /// Measures how strongly people answer a change, for one of about the size that `target` asks.
    ///
    /// A win with three moves left would have been won with three fewer. So `moves_left`, the count of people's
    /// wins with 0, 1, 2… moves left, gives their rate at every lower limit, as `bot_moves`, the moves that the
    /// bots' wins took under `limit`, gives the bots'.
    #[must_use]
    pub fn with_moves(
        self,
        moves_left: &[u64],
        bot_moves: &Histogram,
        limit: i64,
        target: f64,
    ) -> Self {
        let people_wins =
            |cut: usize| moves_left[cut..].iter().map(|&count| count as f64).sum::<f64>();
        let bot_wins = |cut: usize| {
            let quick = bot_moves.iter().filter(|&(moves, _)| moves <= limit - cut as i64);
            quick.map(|(_, count)| count as f64).sum::<f64>()
        };
        // The fall in log-odds when only some of the wins are kept, and its relative variance.
        let fall = |odds: f64, kept: f64, all: f64| {
            let (share, rate) = (kept / all, logistic(odds) * kept / all);
            let fall = odds - logit(rate);
            let variance = (1.0 - share) / kept / ((1.0 - rate) * (1.0 - rate));
            (kept >= MIN_WINS && all - kept >= MIN_WINS).then_some((fall, variance / (fall * fall)))
        };
        let odds = self.live.odds().0;
        let wanted =
            (soft_logit(target, 1e-6) - odds).abs().clamp(MEASURED_CHANGES[0], MEASURED_CHANGES[1]);
        let cuts = (1..moves_left.len()).filter_map(|cut| {
            fall(odds, people_wins(cut), people_wins(0)).zip(fall(
                self.bots.0,
                bot_wins(cut),
                bot_wins(0),
            ))
        });
        let miss = |fall: f64| (fall - wanted).abs();
        let Some((people, bots)) = cuts.min_by(|a, b| miss(a.0.0).total_cmp(&miss(b.0.0))) else {
            return self;
        };
        // The measured multiple and the assumed one are weighted by their precision.
        let (noise, prior) = (people.1 + bots.1, self.slope_error * self.slope_error);
        let weight = prior / (prior + noise);
        Self {
            slope: libm::pow(people.0 / bots.0, weight),
            slope_error: libm::hypot((weight * noise).sqrt(), MEASURED_SLOPE_ERROR)
                .min(self.slope_error),
            ..self
        }
    }

    /// The bots' rate at which people are predicted to have this one.
    pub fn bots_for(&self, people: f64) -> f64 {
        logistic(self.bots.0 + (logit(people.clamp(0.0, 1.0)) - self.live.odds().0) / self.slope)
    }

    /// People's rate at a setting where the bots measure this. The 95% interval covers the attempts behind the
    /// live rate, the bots' trials, and the model's error, which grows with the change.
    pub fn forecast(&self, bots: &Measure) -> Forecast {
        let ((before, live_variance), (after, variance)) = (self.live.odds(), odds_of(bots));
        let change = self.slope * (after - self.bots.0);
        let chance = live_variance + self.slope * self.slope * (variance + self.bots.1);
        let reach = Z95 * libm::hypot(chance.sqrt(), self.slope_error * change);
        let odds = before + change;
        Forecast::new(logistic(odds), Interval::new(logistic(odds - reach), logistic(odds + reach)))
    }
}
