//! What a change did once it shipped, and whether that was predicted.

use super::Audience;
use permille_calibration::{Forecast, LoggedLevel};
use permille_config::{Document, Fault, Within, from_value_only};
use permille_study::{Failure, Study};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Whether a change did what was predicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ChangeVerdict {
    /// The rate moved, and is within the predicted interval.
    AsPredicted,
    /// It is clearly above that interval.
    Easier,
    /// It is clearly below it.
    Harder,
    /// The attempts so far show neither.
    Undecided,
}

impl ChangeVerdict {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::AsPredicted => "as predicted",
            Self::Easier => "easier than predicted",
            Self::Harder => "harder than predicted",
            Self::Undecided => "too few attempts",
        }
    }
}

/// A level's latest version against the one before, in unaided wins per attempt.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShippedChange {
    /// The rise in the pass rate.
    pub change_permille: i64,
    /// The low end of its 95% interval.
    pub low_permille: i64,
    /// The high end.
    pub high_permille: i64,
    /// The rate that the study under `predicted` gave for the new version, and the ends of its interval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predicted_permille: Option<[u64; 3]>,
    /// Whether that came true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<ChangeVerdict>,
}

impl ShippedChange {
    pub(super) fn new(level: &LoggedLevel<'_>, predicted: Option<[u64; 3]>) -> Option<Self> {
        let versions = [&level.earlier.last()?.unaided, &level.latest.unaided];
        if versions.iter().any(|seen| seen.attempts == 0) {
            return None;
        }
        let [before, after] = versions.map(|seen| seen.live_rate().forecast());
        // Newcombe's interval for a difference of two rates.
        let rise = after.rate - before.rate;
        let low = rise - libm::hypot(after.rate - after.low, before.high - before.rate);
        let high = rise + libm::hypot(after.high - after.rate, before.rate - before.low);
        let judge = |predicted: [u64; 3]| {
            let [_, least, most] = predicted.map(|permille| permille as f64 / 1000.0);
            let Forecast { rate, low: lowest, high: highest, .. } = after;
            // Too few attempts would bear out any prediction.
            let is_telling = low > 0.0 || high < 0.0 || highest - lowest <= most - least;
            match () {
                () if lowest > most => ChangeVerdict::Easier,
                () if highest < least => ChangeVerdict::Harder,
                () if is_telling && (least..=most).contains(&rate) => ChangeVerdict::AsPredicted,
                () => ChangeVerdict::Undecided,
            }
        };
        Some(Self {
            change_permille: (1000.0 * rise).floor() as i64,
            low_permille: (1000.0 * low).floor() as i64,
            high_permille: (1000.0 * high).ceil() as i64,
            predicted_permille: predicted,
            verdict: predicted.map(judge),
        })
    }
}

/// The levels that a `calibrate` study changed, with what it predicted for people.
pub(super) struct Predictions(Vec<(Option<String>, usize, [u64; 3])>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Predicted {
    pass_permille: u64,
    low_permille: u64,
    high_permille: u64,
}

impl Predictions {
    pub(super) fn read(study: &Study<'_>, file: &str) -> Result<Self, Failure> {
        let result = Document::parse(file, study.host().read(file).within("predicted")?)?;
        let levels = result.value().get("levels").filter(|_| result.value()["kind"] == "calibrate");
        let mut predictions = Vec::new();
        for (at, level) in
            levels.and_then(|levels| levels.as_array()).into_iter().flatten().enumerate()
        {
            let is_changed = level["changed"].as_array().is_some_and(|changes| !changes.is_empty());
            let people =
                from_value_only(&level["people"], &["passPermille", "lowPermille", "highPermille"]);
            if let (true, Ok(Predicted { pass_permille, low_permille, high_permille })) =
                (is_changed, people)
            {
                let name = level["name"].as_str().map(str::to_owned);
                predictions.push((name, at + 1, [pass_permille, low_permille, high_permille]));
            }
        }
        if predictions.is_empty() {
            let message = format_args!(
                "`{file}` is not the result.json of a `calibrate` study that changed a level for people"
            );
            return Err(Fault::at("predicted", message).into());
        }
        Ok(Self(predictions))
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// By the place of the level in the log.
    pub(super) fn by_level(&self, audience: &Audience<'_>) -> BTreeMap<usize, [u64; 3]> {
        let find = audience.finder();
        self.0
            .iter()
            .filter_map(|(name, place, rates)| Some((find(name.as_deref(), *place)?, *rates)))
            .collect()
    }
}
