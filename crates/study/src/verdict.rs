use crate::GateDetails;
use crate::expect::Judged;
use permille_calibration::{Reach, Target, Verdict};
use permille_config::Fault;
use permille_sim::Reading;
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

/// Whether a search met its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum VerdictName {
    /// A setting was confirmed to meet them.
    Hit,
    /// No setting meets them.
    OutOfReach,
    /// The budget ran out first, or games were cut short.
    Undecided,
    /// The values as written miss them. Only the gate says this, since it tunes nothing.
    Miss,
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
            Self::Miss => "miss",
        }
    }

    /// Whether readings of the values as written meet their targets.
    ///
    /// # Errors
    /// If the reading lacks a target's measure.
    pub fn as_written(targets: &[Target], reading: &Reading) -> Result<Self, Fault> {
        let mut verdict = Self::Hit;
        for target in targets {
            match target.is_met_by(&reading.measure(target.measure())?) {
                Some(false) => return Ok(Self::Miss),
                Some(true) => {}
                None => verdict = Self::Undecided,
            }
        }
        Ok(verdict)
    }

    /// For the gate: that the verdict at this path is a hit. Only a clear miss is hard.
    pub fn expectation(self, path: &str) -> GateDetails {
        Arc::new(vec![Judged::implied(path.to_owned(), "hit", self.words(), self == Self::Miss)])
    }
}
