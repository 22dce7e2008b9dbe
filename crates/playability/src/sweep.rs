use crate::{Change, Sample, blocks};
use itertools::Itertools;
use permille_config::Fault;
use permille_config::order::Ordered;
use permille_math::{Permille, Ratio};
use permille_sim::{Knob, Measure, Model, ModelError, Reading, Setting};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The win rates between which a game is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct BandLimits {
    /// The band starts at the first win rate under this.
    below_permille: Permille,
    /// It ends at the last above this.
    above_permille: Permille,
}

impl Default for BandLimits {
    fn default() -> Self {
        Self { below_permille: Permille::clamped(900), above_permille: Permille::clamped(100) }
    }
}

impl BandLimits {
    /// Checks that there is room between the two.
    ///
    /// # Errors
    /// If one of those does not hold.
    pub fn checked(self) -> Result<Self, Fault> {
        if self.above_permille >= self.below_permille {
            return Err(Fault::new("`abovePermille` must be less than `belowPermille`"));
        }
        Ok(self)
    }

    /// The lower and the upper rate, as shares of 1.
    pub fn shares(self) -> [f64; 2] {
        [self.above_permille, self.below_permille].map(|rate| rate.share().to_f64())
    }
}

/// The stretch of a [`Sweep`] in which the game is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Band {
    /// Its least value of the knob.
    pub from: Ratio,
    /// Its greatest.
    pub to: Ratio,
    /// How many values it has, both ends included.
    pub width: u64,
    /// Whether it reaches an end of the sweep, and so may go on beyond.
    pub clipped: bool,
}

/// One measure at every value of one knob, all on the same trials.
#[derive(Clone, Debug)]
pub struct Sweep {
    points: Vec<(Ratio, Measure)>,
    effect: Change,
    rises: bool,
    falls: bool,
}

impl Sweep {
    /// The most values that a swept knob may have.
    pub(crate) const MAX_VALUES: u64 = 1000;

    /// Walks knob number `knob` of a model, with the others at home.
    ///
    /// # Errors
    /// If the game or model refuses a setting or fails, or the work is cancelled.
    pub fn of(
        model: &impl Model,
        knob: usize,
        measure: &str,
        trials: Range<u64>,
    ) -> Result<Self, ModelError> {
        let knobs = model.knobs();
        let swept = knobs.get(knob).ok_or_else(|| Fault::new("the model has no such knob"))?;
        let ranges = if model.is_exact() { vec![trials] } else { blocks(trials) };
        let mut positions = knobs.iter().map(Knob::home).collect_vec();
        Self::along(swept, measure, |position| {
            positions[knob] = position;
            model.read_each(&Setting::new(knobs, &positions), &ranges)
        })
    }

    /// Checks that a knob has few enough values to be swept.
    ///
    /// # Errors
    /// If one of those does not hold.
    pub fn check(knob: &Knob) -> Result<(), Fault> {
        let (count, most) = (knob.positions(), Self::MAX_VALUES);
        if count > most {
            let fault =
                Fault::new(format_args!("{count} values are more than the {most} of a sweep"));
            return Err(fault.with_help("use a larger `step`"));
        }
        Ok(())
    }

    /// Walks a knob. `read` gives the readings of the same [`blocks`] at each of its positions.
    ///
    /// # Errors
    /// If the game or model refuses a setting or fails, or the work is cancelled.
    pub fn along(
        knob: &Knob,
        measure: &str,
        mut read: impl FnMut(u64) -> Result<Vec<Reading>, ModelError>,
    ) -> Result<Self, ModelError> {
        Self::check(knob)?;
        let samples: Vec<_> =
            (0..knob.positions()).map(|at| Sample::new(&read(at)?, measure)).try_collect()?;
        // The pairs compared are picked by their values, so every pair counts as a look.
        let looks = samples.len() * (samples.len() - 1) / 2;
        let (mut least, mut most, mut rises, mut falls) = (&samples[0], &samples[0], false, false);
        for sample in &samples {
            rises |= least.change_to(sample, looks)?.interval().low() > 0.0;
            falls |= most.change_to(sample, looks)?.interval().high() < 0.0;
            if sample.total().value() < least.total().value() {
                least = sample;
            } else if sample.total().value() > most.total().value() {
                most = sample;
            }
        }
        let points =
            (0..).zip(&samples).map(|(at, sample)| (knob.value(at), sample.total().clone()));
        Ok(Self { points: points.collect(), effect: least.change_to(most, looks)?, rises, falls })
    }

    /// Each value of the knob, in rising order, with the measure there.
    pub fn points(&self) -> &[(Ratio, Measure)] {
        &self.points
    }

    /// The highest point less the lowest.
    pub fn effect(&self) -> Change {
        self.effect
    }

    /// False if the measure both rises and falls, each beyond noise.
    pub fn is_monotone(&self) -> bool {
        !(self.rises && self.falls)
    }

    /// `rises`, `falls`, `both` or `flat`, counting only what is beyond noise.
    pub fn direction(&self) -> &'static str {
        match (self.rises, self.falls) {
            (true, true) => "both",
            (true, false) => "rises",
            (false, true) => "falls",
            (false, false) => "flat",
        }
    }

    /// From the first win rate under the upper limit to the last above the lower, walking from
    /// the sweep's easier end. `None` if that leaves no value.
    pub fn band(&self, limits: BandLimits) -> Option<Band> {
        let ([low, high], mut points) = (limits.shares(), self.points.iter().collect_vec());
        if points.first()?.1.value() < points.last()?.1.value() {
            points.reverse();
        }
        let first = points.iter().position(|point| point.1.value() < high)?;
        let last = points.iter().rposition(|point| point.1.value() > low)?;
        let (a, b) = (points[first].0, points[last].0);
        Some(Band {
            from: a.min(b),
            to: a.max(b),
            width: last.checked_sub(first)? as u64 + 1,
            clipped: first == 0 || last + 1 == points.len(),
        })
    }

    /// The numbers of these sweeps by falling [effect](Self::effect); equals keep their order.
    pub fn rank<'a>(sweeps: impl IntoIterator<Item = &'a Self>) -> Vec<usize> {
        let effects = sweeps.into_iter().map(|sweep| sweep.effect.difference()).enumerate();
        effects.ordered_by(|a, b| b.1.total_cmp(&a.1)).map(|(at, _)| at).collect()
    }
}
