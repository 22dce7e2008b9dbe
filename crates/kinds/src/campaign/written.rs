//! Measuring a level as it is written, with nothing tuned.

use super::Quantity;
use crate::people::{PeopleBasis, PeopleForecast};
use permille_calibration::Target;
use permille_config::Fault;
use permille_math::Interval;
use permille_sim::{ModelError, PASS, Reading};
use permille_study::{MeanEstimate, VerdictName, permille_figures};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::{Range, RangeInclusive};

/// The least and most trials of a level that is played until its targets are judged.
pub(crate) const AUTOMATIC_TRIALS: RangeInclusive<u64> = 4000..=128_000;

/// Whether a level that was only measured meets its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Judgement {
    /// Each 95% interval lies within its tolerance.
    Hit,
    /// An interval lies partly within its tolerance, or attempts were cut short.
    Undecided,
    /// An interval lies wholly outside its tolerance.
    Miss,
}

impl Judgement {
    /// The worst of the verdicts on these targets, if there are any.
    pub(crate) fn of(targets: &[Target], reading: &Reading) -> Result<Option<Self>, Fault> {
        let is_cut_short = reading.tally().is_some_and(|tally| tally.cut_short() > 0);
        let verdict = match VerdictName::as_written(targets, reading)? {
            _ if is_cut_short => Self::Undecided,
            VerdictName::Hit => Self::Hit,
            VerdictName::Miss => Self::Miss,
            _ => Self::Undecided,
        };
        Ok((!targets.is_empty()).then_some(verdict))
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Undecided => "undecided",
            Self::Miss => "miss",
        }
    }
}

impl From<Judgement> for VerdictName {
    fn from(judgement: Judgement) -> Self {
        match judgement {
            Judgement::Hit => Self::Hit,
            Judgement::Undecided => Self::Undecided,
            Judgement::Miss => Self::Miss,
        }
    }
}

/// What a level measures before it is tuned.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AsWritten {
    /// Whether it meets its targets.
    pub verdict: Judgement,
    /// The trials played, or 0 if it was worked out exactly.
    pub trials: u64,
    /// Wins per attempt, floored.
    pub pass_permille: u64,
    /// The low end of its 95% interval.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// The study's measure. For a pass rate it is a share of 1.
    pub value: MeanEstimate,
}

impl AsWritten {
    pub(crate) fn new(
        verdict: Judgement,
        quantity: Quantity<'_>,
        reading: &Reading,
    ) -> Result<Self, Fault> {
        let pass = reading.measure(PASS)?;
        let [pass_permille, low_permille, high_permille] =
            permille_figures(Quantity::Pass.figures(&pass));
        Ok(Self {
            verdict,
            trials: reading
                .tally()
                .map_or(if pass.is_exact() { 0 } else { pass.count() }, |tally| tally.trials()),
            pass_permille,
            low_permille,
            high_permille,
            value: MeanEstimate::of(quantity.figures(&reading.measure(quantity.measure())?)),
        })
    }

    /// Replaces the pass rate with people's, and gives only a verdict that their interval bears out. For a level
    /// that `is_live`, the bots have no say.
    pub(crate) fn judge_for_people(
        &mut self,
        people: &PeopleForecast,
        band: Interval,
        quantity: Quantity<'_>,
        is_live: bool,
    ) {
        self.verdict = match (people.interval(), self.verdict) {
            (range, _) if !range.overlaps(band) => Judgement::Miss,
            (range, bots) if range.is_within(band) && people.basis != PeopleBasis::Unknown => {
                if is_live {
                    Judgement::Hit
                } else {
                    bots
                }
            }
            _ => Judgement::Undecided,
        };
        [self.pass_permille, self.low_permille, self.high_permille] =
            permille_figures(people.figures);
        if quantity.measure() == PASS {
            self.value = MeanEstimate::of(quantity.of_pass(people.figures));
        }
    }
}

/// Plays from trial `first`, doubling the count until each target is clearly missed or is measured to a third
/// of its tolerance. A hit never ends it early, since repeated looks would make a false one likelier.
pub(crate) fn play_until_judged(
    play: &dyn Fn(Range<u64>) -> Result<Reading, ModelError>,
    targets: &[Target],
    first: u64,
    rarest: u64,
) -> Result<Reading, ModelError> {
    let (mut reading, mut played) = (Reading::default(), 0);
    loop {
        let count = (2 * played).max(*AUTOMATIC_TRIALS.start());
        reading.merge(&play(first + played..first + count)?)?;
        played = count;
        let is_settled = |target: &Target| {
            reading.measure(target.measure()).is_ok_and(|measure| {
                // Four times the rarity meets such an event 49 times in 50.
                let has_met_rare = measure.extremes().is_none() || played >= 4 * rarest;
                let is_clear_miss = !measure.projected(4.0, 1.0).overlaps(target.band());
                has_met_rare
                    && (is_clear_miss || 3.0 * measure.interval().width() <= target.band().width())
            })
        };
        if played >= (4 * rarest).max(*AUTOMATIC_TRIALS.end()) || targets.iter().all(is_settled) {
            return Ok(reading);
        }
    }
}
