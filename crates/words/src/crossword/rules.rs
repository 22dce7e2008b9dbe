//! The settings of a reactive puzzle.

use super::Difficulty;
use super::grid::MAX_SIDE;
use permille_config::Int;
use serde::{Deserialize, Serialize};

/// How a puzzle answers its solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordMode")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    /// Every word is there from the start.
    Static,
    /// Each solved word brings another, and a long stall makes later ones easier.
    Reactive,
    /// A shorter stall also brings an easy word across the entry.
    #[default]
    Hints,
}

/// The settings of a [`Session`](super::Session). The defaults are Biemer and Cooper's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "ReactiveCrossword")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SessionConfig {
    /// How the puzzle answers its solver.
    pub(super) mode: Mode,
    /// How rare the first words are.
    pub(super) difficulty: Difficulty,
    /// The words in the whole puzzle, hints included.
    pub(super) words: Int<2, 200, 20>,
    /// The rows and columns of the grid, in whose middle the first word goes.
    pub(super) size: Int<4, { MAX_SIDE as i64 }, 41>,
    /// The chance of passing a word over.
    pub(super) skip_permille: Int<0, 990, 200>,
    /// The seconds stuck that bring a hint.
    pub(super) hint_seconds: Int<1, 86_400, 30>,
    /// The seconds stuck that make later words easier.
    pub(super) ease_seconds: Int<1, 86_400, 60>,
    /// What that multiplies the place in the list by.
    pub(super) ease_permille: Int<0, 1000, 900>,
    /// Starts up to this share of the list past the difficulty's first word, so that puzzles of
    /// one difficulty do not share most of their words.
    pub(super) spread_permille: Int<0, 1000>,
}

impl SessionConfig {
    /// The words in a whole puzzle.
    pub fn words(&self) -> u32 {
        self.words.u32()
    }

    /// The same settings in another mode and difficulty.
    #[must_use]
    pub fn at(self, mode: Mode, difficulty: Difficulty) -> Self {
        Self { mode, difficulty, ..self }
    }
}
