//! A tally as result keys.

use super::Prepared;
use crate::study::object;
use permille_math::{Permille, Ratio};
use permille_sim::{Measure, PASS, Reading, Tally};
use serde_json::{Map, Value, json};

/// A share of 1 in whole permille.
pub(crate) fn floor_permille(share: f64) -> u64 {
    // A share such as 0.29 is stored a hair low, and must not floor to 289.
    (share * 1000.0 + 1e-9) as u64
}

/// A measure's fraction, and its value and 95% interval to six decimals where they are finite.
pub(crate) fn measure_json(measure: &Measure) -> Value {
    let [value, low, high] = [measure.value(), measure.interval().low(), measure.interval().high()];
    let [value, low, high] = [value, low, high].map(|x| (x * 1e6).round() / 1e6);
    json!({ "fraction": measure.fraction(), "value": value, "low": low, "high": high })
}

/// A pass rate with its interval, for a report.
pub(crate) fn pass_text(tally: &Tally) -> String {
    let [low, high] =
        [tally.pass().interval().low(), tally.pass().interval().high()].map(floor_permille);
    format!("{}‰ (95% interval {low} to {high})", Permille::floored(tally.wins(), tally.attempts()))
}

/// An exact reading's measures, by name.
pub(crate) fn exact_json(reading: &Reading) -> Value {
    let one =
        |measure: Measure| json!({ "fraction": measure.fraction(), "value": measure.value() });
    reading.measures().map(|(name, measure)| (name, one(measure))).collect()
}

/// A calibrated level's `measured` when it was worked out, so that nothing was played.
pub(crate) fn unplayed_json(reading: &Reading) -> Map<String, Value> {
    let pass = reading.measure(PASS).ok().map(|pass| floor_permille(pass.value()));
    let means = reading.measures().filter(|measure| measure.0 != PASS);
    object(json!({
        "trials": 0,
        "wins": 0,
        "passPermille": pass,
        "lowPermille": pass,
        "highPermille": pass,
        "movesTotal": 0,
        "means": means.map(|(name, mean)| (name, measure_json(&mean))).collect::<Value>(),
        "exact": exact_json(reading),
    }))
}

/// The keys of a `simulate` result, which are also those of a calibrated level's `measured`.
pub(crate) fn measured_json(
    prepared: &Prepared,
    tally: &Tally,
    first_trial: u64,
) -> Map<String, Value> {
    let interval = tally.pass().interval();
    let players = tally.by_player().iter().map(|&(wins, attempts)| {
        json!({ "attempts": attempts, "wins": wins, "passPermille": Permille::floored(wins, attempts) })
    });
    let means: Map<_, _> =
        tally.means().map(|(name, mean)| (name.to_owned(), measure_json(&mean))).collect();
    let mut keys = object(json!({
        "trials": tally.trials(),
        "firstTrial": first_trial,
        "attempts": tally.attempts(),
        "wins": tally.wins(),
        "losses": tally.losses(),
        "draws": tally.draws(),
        "unfinished": tally.unfinished(),
        "nearMisses": tally.near_misses(),
        "passPermille": Permille::floored(tally.wins(), tally.attempts()),
        "lowPermille": floor_permille(interval.low()),
        "highPermille": floor_permille(interval.high()),
        "attemptsPerWin": Ratio::new(tally.attempts().into(), tally.wins().into()).map(|ratio| ratio.to_string()),
        "movesTotal": tally.moves_total(),
        "means": means,
        "byPlayer": players.collect::<Value>(),
    }));
    keys.extend(prepared.arena.findings(tally));
    keys
}
