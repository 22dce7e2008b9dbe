//! A level as a designer writes it.

/// Declares config types, which all read and write alike.
macro_rules! keys {
    ($($name:literal $item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = $name))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}

mod falling;
mod level;
mod piece;
mod specials;
mod spellings;
mod trigger;

pub use falling::Side;
pub(crate) use falling::{Falling, Portal, Slide, Spawn, SpawnerConfig};
pub use level::Match3Config;
pub(crate) use level::{Clear, Covers, Deal, GoalConfig, Progress};
pub use piece::PieceLayer;
pub(crate) use piece::{Cause, Hold, PieceConfig, Spread};
pub(crate) use specials::{ColorTakes, Fire, LineClears, Specials, Tap};
pub(crate) use spellings::{ColorChoice, Names, Rows};
pub(crate) use trigger::{Condition, EffectConfig, Ending, Moment, TriggerConfig};
