//! What the designer allows, and when.

use super::KnobConfig;
use crate::agents::Lives;
use crate::{LevelConfig, Region};
use permille_config::Int;
use serde::{Deserialize, Serialize};

/// A level, and how it may be changed for a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelDesign")
)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AdapterConfig {
    /// The level and its rules.
    pub(super) level: LevelConfig,
    /// What may change.
    pub(super) knobs: Vec<KnobConfig>,
    /// Regions in which nothing may. Keys, doors, the start, the goal and landmarks are always locked.
    #[serde(default)]
    pub(super) locks: Vec<Region>,
    /// Caps on a change.
    #[serde(default)]
    pub(super) limits: Limits,
    /// Whether every change waits for a person.
    #[serde(default)]
    pub(super) important: bool,
    /// What a proposer should know of the level.
    #[serde(default)]
    pub(super) notes: String,
    /// Each agent's attempts at each version.
    #[serde(default)]
    pub(super) trials: Int<1, 100_000, 400>,
    /// The deaths that end an attempt.
    #[serde(default)]
    pub(super) lives: Lives,
}

impl AdapterConfig {
    /// The path of the level's file, for the caller to read.
    pub fn file(&self) -> Option<&str> {
        self.level.file()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelLimits")
)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Limits {
    /// The knobs that may move at a time.
    pub(super) changes: Int<1, 2, 2>,
    /// How far each may move at a time.
    pub(super) step: Int<1, 64, 2>,
    /// How far all together may be from the original.
    pub(super) drift: Int<0, 4096, 4>,
    /// The checkpoints that may be added.
    pub(super) checkpoints: Int<0, 64, 1>,
    /// The proposals that are heard before the fall-back.
    pub(super) rounds: Int<1, 20, 3>,
    /// What a change must add to the pass rate of the player's agent.
    pub(super) gain_permille: Int<0, 1000, 50>,
    /// How many tiles from a trouble spot the search looks for knobs.
    pub(super) reach: Int<0, 65_535, 8>,
}

/// What the game is doing, and what the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlaySession")
)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct Session {
    /// When the request is made.
    pub moment: Moment,
    /// How the level is played.
    pub mode: Mode,
    /// Whether the player has turned changes off.
    pub opted_out: bool,
    /// Whether the player has fixed the difficulty.
    pub fixed_difficulty: bool,
}

/// When a request is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "PlayMoment")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Moment {
    /// As the level loads.
    #[default]
    Load,
    /// After a death.
    Respawn,
    /// As a save is restored.
    Restore,
    /// With the player in the level, which must not change under them.
    Playing,
}

/// How a level is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "PlayMode"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    /// For its own sake.
    #[default]
    Normal,
    /// Against other players.
    Ranked,
    /// Against the clock.
    Timed,
}

impl Session {
    /// Why the level may not change at all.
    pub(super) fn bar(self) -> Option<&'static str> {
        match self.mode {
            Mode::Ranked => Some("levels never change in ranked mode"),
            Mode::Timed => Some("levels never change in timed mode"),
            Mode::Normal if self.opted_out => Some("level changes are turned off"),
            Mode::Normal => self.fixed_difficulty.then_some("the difficulty is fixed"),
        }
    }
}
