//! A figure for people, and the verdict that it bears out.

use permille_calibration::Forecast;
use permille_math::Interval;
use permille_study::{VerdictName, permille_figures, six_decimals};
use schemars::JsonSchema;
use serde::Serialize;

/// What a figure for people rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum PeopleBasis {
    /// People have played the level as it stands.
    Measured,
    /// They have played it before the change, and bots give the change.
    Anchored,
    /// A fit to other levels, or a map.
    Fitted,
    /// Nothing: the level is unlike any that was fitted, or the log lacks it. The interval holds every rate.
    Unknown,
}

impl PeopleBasis {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Measured => "measured",
            Self::Anchored => "anchored",
            Self::Fitted => "fitted",
            Self::Unknown => "unknown",
        }
    }
}

/// What people are predicted to do on a level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PeopleForecast {
    /// Their wins per attempt, floored.
    pub pass_permille: u64,
    /// The low end of its 95% interval, which includes the model's error.
    pub low_permille: u64,
    /// The high end.
    pub high_permille: u64,
    /// Their attempts per win.
    pub attempts_per_win: Option<f64>,
    /// What it rests on.
    pub basis: PeopleBasis,
    /// The fit's mean error on levels that it had not seen.
    pub error_permille: Option<u64>,
    /// If the level is no hit: what is known, and what data would settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
    #[serde(skip)]
    pub(crate) figures: [f64; 3],
}

impl PeopleForecast {
    pub(crate) fn new(Forecast { rate, low, high, .. }: Forecast, basis: PeopleBasis) -> Self {
        let [pass_permille, low_permille, high_permille] = permille_figures([rate, low, high]);
        Self {
            pass_permille,
            low_permille,
            high_permille,
            attempts_per_win: (rate > 0.0).then(|| six_decimals(1.0 / rate)),
            basis,
            error_permille: None,
            doubt: None,
            figures: [rate, low, high],
        }
    }

    /// A guess that nothing bears out, with the reason.
    pub(crate) fn unknown(guess: f64, why: String) -> Self {
        Self {
            doubt: Some(why),
            ..Self::new(Forecast::new(guess, Interval::new(0.0, 1.0)), PeopleBasis::Unknown)
        }
    }

    pub(crate) fn interval(&self) -> Interval {
        Interval::new(self.figures[1], self.figures[2])
    }

    /// The verdict for people, given that of the search. It fills in the doubt that is left.
    pub(crate) fn judge(&mut self, searched: VerdictName, band: Interval) -> VerdictName {
        let is_within = self.basis != PeopleBasis::Unknown && self.interval().is_within(band);
        if is_within && searched == VerdictName::Hit {
            return VerdictName::Hit;
        } else if searched == VerdictName::OutOfReach && !self.interval().overlaps(band) {
            return VerdictName::OutOfReach;
        }
        let Self { pass_permille: rate, low_permille: low, high_permille: high, .. } = *self;
        // Enough for an interval half as wide as the band.
        let variance = (self.figures[0] * (1.0 - self.figures[0])).max(0.01);
        let attempts =
            (64.0 * variance / (band.width() * band.width()) / 100.0).ceil() as u64 * 100;
        let settle = format!("about {attempts} attempts by people on this version would settle it");
        let known = match self.basis {
            _ if is_within => return VerdictName::Undecided,
            PeopleBasis::Measured => format!(
                "people pass it at {rate}‰ ({low} to {high}), which may be on target, so it is left as it is"
            ),
            PeopleBasis::Anchored => format!(
                "people should pass it at {rate}‰ ({low} to {high}), which is not all within the tolerance"
            ),
            PeopleBasis::Fitted => format!(
                "the fit gives people {rate}‰ ({low} to {high}), which is not all within the tolerance"
            ),
            PeopleBasis::Unknown => self.doubt.take().unwrap_or_default(),
        };
        self.doubt = Some(format!("{known}; {settle}"));
        VerdictName::Undecided
    }
}
