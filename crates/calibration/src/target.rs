use permille_math::{Interval, Permille, Ratio};
use permille_sim::PASS;

/// The value wanted for one measure, and how far off it may be.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub(crate) measure: String,
    pub(crate) value: f64,
    pub(crate) tolerance: f64,
    pub(crate) band: Interval,
}

impl Target {
    /// A target for any measure, in that measure's own unit.
    pub fn new(measure: impl Into<String>, value: Ratio, tolerance: Ratio) -> Self {
        // Adding before rounding keeps an exact value that is on the edge inside it.
        let edge = |offset: Ratio| {
            value.checked_add(offset).map_or(value.to_f64() + offset.to_f64(), Ratio::to_f64)
        };
        let band = Interval::new(edge(-tolerance), edge(tolerance));
        Self {
            measure: measure.into(),
            value: value.to_f64(),
            tolerance: tolerance.abs().to_f64(),
            band,
        }
    }

    /// A target pass rate.
    pub fn pass(rate: Permille, tolerance: Permille) -> Self {
        Self::new(PASS, rate.share(), tolerance.share())
    }

    /// The name of the measure.
    pub fn measure(&self) -> &str {
        &self.measure
    }

    /// Whether a measurement shows that the target is met, or that it is missed; `None` if it shows neither.
    /// This uses a 95% interval, which for a mean allows for its largest values.
    pub fn is_met_by(&self, measure: &permille_sim::Measure) -> Option<bool> {
        let interval = crate::search::bounds(measure, permille_math::Z95, 1.0);
        if self.measure == PASS && self.value > 0.0 && measure.value() == 0.0 {
            // A tolerance may reach down to 0, but a level that is never won is not what was asked for.
            (interval.high() < self.value).then_some(false)
        } else if interval.is_within(self.band) {
            Some(true)
        } else {
            (!interval.overlaps(self.band)).then_some(false)
        }
    }

    /// The values that meet the target.
    pub fn band(&self) -> Interval {
        self.band
    }
}
