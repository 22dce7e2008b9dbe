//! Keeping neighbouring levels' settings alike.

use permille_math::{Interval, Ratio};
use permille_sim::{Knob, Model, ModelError, Reading, Setting};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// How each level's setting is tied to that of the level before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[non_exhaustive]
pub struct Smoothing {
    /// Prefers the setting nearest the previous level's, in place of the template's.
    pub near_previous: bool,
    /// The knobs that may never fall from one level to the next.
    pub rising: Vec<String>,
    /// The knobs that may never rise.
    pub falling: Vec<String>,
}

impl Smoothing {
    /// Whether it ties nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A model whose knobs start from the previous level's values, and go only the ways allowed.
pub(crate) struct Tied<'a> {
    model: &'a dyn Model,
    knobs: Vec<Knob>,
    /// The model's position for position 0 of each knob here.
    offsets: Vec<u64>,
}

impl<'a> Tied<'a> {
    /// `previous` has the values of the level before, by the names of its knobs.
    pub(crate) fn new(
        model: &'a dyn Model,
        smoothing: &Smoothing,
        previous: &[(&str, Ratio)],
    ) -> Self {
        let tie = |knob: &Knob| {
            let is_own = |name: &str| name.trim().eq_ignore_ascii_case(knob.name());
            let Some(&(_, value)) = previous.iter().find(|(name, _)| is_own(name)) else {
                return (knob.clone(), 0);
            };
            let near = knob.clone().with_template(value);
            let (mut first, mut last) = (0, knob.positions() - 1);
            let nearest = near.home();
            if smoothing.rising.iter().any(|name| is_own(name)) {
                first = last.min(nearest + u64::from(knob.value(nearest) < value));
            }
            if smoothing.falling.iter().any(|name| is_own(name)) {
                last = first.max(nearest.saturating_sub(u64::from(knob.value(nearest) > value)));
            }
            ((if smoothing.near_previous { &near } else { knob }).narrowed(first, last), first)
        };
        let (knobs, offsets) = model.knobs().iter().map(tie).unzip();
        Self { model, knobs, offsets }
    }

    pub(crate) fn setting_of_model(&self, setting: &Setting) -> Setting {
        let positions = setting
            .positions()
            .iter()
            .zip(&self.offsets)
            .map(|(position, offset)| position + offset);
        Setting::new(self.model.knobs(), &Vec::from_iter(positions))
    }
}

impl Model for Tied<'_> {
    fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    fn read(&self, setting: &Setting, trials: Range<u64>) -> Result<Reading, ModelError> {
        self.model.read(&self.setting_of_model(setting), trials)
    }

    fn is_exact(&self) -> bool {
        self.model.is_exact()
    }

    fn move_limit_knob(&self) -> Option<usize> {
        self.model.move_limit_knob()
    }

    fn value_bounds(&self, measure: &str) -> Option<Interval> {
        self.model.value_bounds(measure)
    }
}
