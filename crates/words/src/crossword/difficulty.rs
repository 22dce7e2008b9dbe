//! How hard a puzzle is, whether it is laid out whole or built as it is solved.

use super::bank::{EASIEST, HARD};
use serde::{Deserialize, Serialize};

/// How many words a layout picks from a bank, and how rare a session's first words are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "CrosswordDifficulty")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Difficulty {
    /// 4 of the bank's first 1,000; a session starts at a surprisal of 1.32.
    VeryEasy,
    /// 6 of its first 3,000; 6.40.
    Easy,
    /// 10 of its first 10,000; 11.49. It may be written `medium`.
    #[default]
    #[serde(alias = "medium")]
    Normal,
    /// 16 of its first 40,000; 16.57.
    Hard,
    /// 20 of its first 100,000; 21.66.
    VeryHard,
}

impl Difficulty {
    /// A layout's words, its tries, and how far down the bank it looks.
    pub(super) fn numbers(self) -> (usize, u32, usize) {
        match self {
            Self::VeryEasy => (4, 8, 1000),
            Self::Easy => (6, 8, 3000),
            Self::Normal => (10, 12, 10_000),
            Self::Hard => (16, 16, 40_000),
            Self::VeryHard => (20, 24, 100_000),
        }
    }

    pub(super) fn surprisal(self) -> f64 {
        [EASIEST, 6.40, 11.49, HARD, 21.66][self as usize]
    }
}
