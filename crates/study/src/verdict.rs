use permille_calibration::{Reach, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

/// Whether a search met its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum VerdictName {
    /// A setting was confirmed to meet them.
    Hit,
    /// No setting meets them.
    OutOfReach,
    /// The budget ran out first.
    Undecided,
}

impl VerdictName {
    /// A verdict's name, and why its target is out of reach if it is.
    pub fn split(verdict: Verdict) -> (Self, Option<Reach>) {
        match verdict {
            Verdict::Hit => (Self::Hit, None),
            Verdict::OutOfReach(reach) => (Self::OutOfReach, Some(reach)),
            Verdict::Undecided => (Self::Undecided, None),
        }
    }

    /// The verdict as a report says it.
    pub fn words(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::OutOfReach => "out of reach",
            Self::Undecided => "undecided",
        }
    }
}
