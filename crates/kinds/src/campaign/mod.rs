//! A campaign's levels and targets, for every kind that has them: their keys, verdicts and reports.

mod aim;
mod charts;
mod checked;
mod diagnosis;
pub(crate) mod flow;
mod keys;
mod listed;
mod quantity;
pub(crate) mod survivors;
mod targets;
mod template;
mod written;

pub use aim::{FurtherResult, LevelAim};
pub(crate) use charts::{MAX_PICTURES, Plotted, gallery, targets_chart, title};
pub use checked::{CheckedLevel, KnobChange};
pub(crate) use diagnosis::{describe_levels, describe_losses, worst_goal};
pub(crate) use keys::{Also, LevelKeys, OneOrEach, OwnFeatures, TargetKeys};
pub use listed::{ListedLevel, listed_levels};
pub(crate) use quantity::{Aim, Quantity};
pub(crate) use targets::{Level, Live, check_level_count, check_level_pairs};
pub(crate) use template::{scaled, template};
pub(crate) use written::{AUTOMATIC_TRIALS, play_until_judged};
pub use written::{AsWritten, Judgement};

/// A campaign with more levels has no percentiles or diagnosis, which would double its size.
pub(crate) const MAX_DETAILED_LEVELS: usize = 10_000;
/// The most levels on each side of a `diff`.
pub(crate) const MAX_PAIRED_LEVELS: usize = 10_000;
