//! What a fit has seen, and how far it erred on levels that were left out of it.

use itertools::Itertools;
use permille_calibration::Forecast;
use permille_calibration::odds::{logistic, soft_logit};
use permille_config::from_value_only;
use permille_math::{Interval, Permille, Z95};
use serde::Deserialize;
use serde_json::Value;

/// Added to each side of a rate, so that a level at 0‰ or 1000‰ does not count as a vast error.
const MARGIN: f64 = 0.01;
/// How far a rate may lie beyond those of the fit, which were themselves measured with noise.
const RATE_SLACK: f64 = 0.03;

/// A level of a fit's result.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SeenLevel {
    human_permille: Permille,
    left_out_permille: u64,
    bot_permille: Vec<u64>,
}

pub(super) struct Evidence(Vec<SeenLevel>);

impl Evidence {
    /// From the `levels` of a fit's result. Those that nobody has played show nothing.
    pub(super) fn new(levels: &Value) -> Self {
        let read = |level| {
            from_value_only(level, &["humanPermille", "leftOutPermille", "botPermille"]).ok()
        };
        Self(levels.as_array().into_iter().flatten().filter_map(read).collect())
    }

    /// Why a level on which the bots have these rates, and people are predicted to have this one, is unlike those of the fit.
    pub(super) fn novelty(&self, people: f64, bots: &[f64]) -> Option<String> {
        let outside = |who: &str, rate: f64, seen: &dyn Fn(&SeenLevel) -> Option<f64>| {
            let (least, most) = self.0.iter().filter_map(seen).minmax().into_option()?;
            (rate < least - RATE_SLACK || rate > most + RATE_SLACK).then(|| {
                let [rate, least, most] = [rate, least, most].map(|rate| (1000.0 * rate).round());
                format!("the fit saw only levels that {who} at {least}‰ to {most}‰, and here that is {rate}‰")
            })
        };
        if self.0.len() < 2 {
            return Some("the fit's result lists no levels, so its error is not known".to_owned());
        }
        let of_bot = |(at, &rate): (usize, &f64)| {
            let who = if bots.len() > 1 {
                format!("bot {} passes", at + 1)
            } else {
                "its bots pass".to_owned()
            };
            outside(&who, rate, &|level| Some(*level.bot_permille.get(at)? as f64 / 1000.0))
        };
        let of_people =
            || outside("people pass", people, &|level| Some(level.human_permille.share().to_f64()));
        bots.iter().enumerate().find_map(of_bot).or_else(of_people)
    }

    /// A prediction whose interval covers only its trials, widened by the fit's errors on levels left out.
    pub(super) fn widen(&self, trials: Forecast) -> Forecast {
        let miss = |level: &SeenLevel| {
            let predicted = (level.left_out_permille as f64 / 1000.0).min(1.0);
            soft_logit(level.human_permille.share().to_f64(), MARGIN)
                - soft_logit(predicted, MARGIN)
        };
        let count = self.0.len().max(2) as f64;
        let error = (self.0.iter().map(miss).map(|miss| miss * miss).sum::<f64>() / count).sqrt();
        // Student's t, to within a few per cent.
        with_error(trials, [(Z95 + 3.0 / (count - 1.0)) * error; 2])
    }
}

/// Adds independent errors below and above a prediction, in log-odds.
fn with_error(trials: Forecast, [below, above]: [f64; 2]) -> Forecast {
    let [odds, low, high] =
        [trials.rate, trials.low, trials.high].map(|rate| soft_logit(rate, MARGIN));
    let rate = |odds: f64| (logistic(odds) * (1.0 + 2.0 * MARGIN) - MARGIN).clamp(0.0, 1.0);
    let ends = [odds - libm::hypot(odds - low, below), odds + libm::hypot(high - odds, above)];
    Forecast::new(trials.rate, Interval::new(rate(ends[0]), rate(ends[1])))
}

/// A prediction's interval for its trials together with the model's own interval round it.
pub(super) fn combined(trials: Forecast, model: Forecast) -> Forecast {
    let [odds, low, high] =
        [model.rate, model.low, model.high].map(|rate| soft_logit(rate, MARGIN));
    with_error(trials, [odds - low, high - odds])
}
