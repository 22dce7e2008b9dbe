//! What a `generate` study may say.

use crate::campaign::OneOrEach;
use permille_calibration::Ramp;
use permille_calibration::generate::{FeelWishes, Lever, Size, Symmetry};
use permille_config::Int;
use permille_math::Permille;
use permille_study::{GameKeys, PlayerKeys, TurnLimit};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub(super) const MAX_LEVELS: usize = 2000;
pub(super) type LevelNumber = Int<1, { MAX_LEVELS as i64 }>;

/// Makes levels with fixed layouts, goals and moves, and confirms each at its target pass rate.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Generate {
    /// The game's name, with the keys that all its levels share. It needs no moves, goals or layout.
    #[schemars(with = "Map<String, Value>")]
    pub(super) game: GameKeys,
    /// The mix of players: the crowd for match-3, one `greedy` bot for a battle, and otherwise one random bot, unless set.
    pub(super) players: Option<Vec<PlayerKeys>>,
    /// The result.json of a `fit` study, which gives the players and any map or regression. Targets are then people's.
    pub(super) fit: Option<String>,
    /// Each level's target pass rate.
    pub(super) targets_permille: Option<Vec<Permille>>,
    /// Target pass rates along a line or a saw-tooth, in place of a list.
    pub(super) ramp: Option<Ramp>,
    /// How far a pass rate may be from its target, for all levels or as a list: 20 unless set.
    #[schemars(with = "Option<OneOrEach>")]
    pub(super) tolerance_permille: Option<Value>,
    /// The least and most moves of a level.
    pub(super) moves: MoveRange,
    /// The pieces, each with the level at which it is first met.
    #[serde(default)]
    pub(super) pieces: Vec<Debut>,
    /// Groups of pieces, of which no two may be in one level.
    #[serde(default)]
    pub(super) apart: Vec<Vec<String>>,
    /// The most kinds of piece in one level: 3, or as many as an example has, unless set.
    pub(super) max_kinds: Option<Int<1, 8>>,
    /// The ideas that levels are built round: names of the game's own, `all` for all of those, and your own with their sketches.
    pub(super) ideas: Option<Vec<Value>>,
    /// Levels whose style new ones follow: a list of rows, or a file that they are taken `from`.
    #[schemars(with = "Option<Examples>")]
    pub(super) examples: Option<Value>,
    /// The share of levels that should have each feature, such as `chambers` or `portals`.
    #[serde(default)]
    pub(super) shares_permille: BTreeMap<String, Permille>,
    /// Wishes for how each level feels.
    #[serde(default)]
    pub(super) feel: FeelWishes,
    /// Whether each piece's first level is a tutorial, with a fixed deal and a scripted first move.
    #[serde(default)]
    pub(super) tutorials: bool,
    /// What retuning may change in a drawing, beside its moves: all three unless set.
    pub(super) retune: Option<Vec<Lever>>,
    /// The sizes that a board may have: 7, 8 or 9 cells each way unless set.
    pub(super) sizes: Option<Vec<Size>>,
    /// How each board mirrors itself.
    #[serde(default)]
    pub(super) symmetry: Symmetry,
    /// What is special about some levels. Rows with an `index` change those levels of the curve; otherwise there is a row for each.
    pub(super) levels: Option<Vec<Row>>,
    /// Levels to keep from an earlier run.
    pub(super) keep: Option<Keep>,
    /// The trials after which a level is given up.
    #[serde(default)]
    pub(super) max_trials_per_level: Int<1000, 100_000_000, 300_000>,
    /// The actions after which a game is stopped and counted as unfinished.
    #[serde(default)]
    pub(super) turn_limit: TurnLimit,
}

/// A range of move limits.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveRange {
    /// The least.
    pub(super) min: Int<1, 500>,
    /// The most.
    pub(super) max: Int<1, 500>,
}

/// A piece, and where players first meet it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PieceDebut")]
pub(super) struct Debut {
    /// Its name in the game.
    pub(super) name: String,
    /// The level that brings it in, from 1. With 0, players know it already.
    pub(super) from: Int<0, 1_000_000>,
    /// The most of it that its first level may have.
    pub(super) most: Option<Int<1, 144>>,
}

/// Levels whose style new ones follow.
#[derive(JsonSchema)]
#[schemars(untagged, rename = "ExampleLevels")]
#[expect(dead_code, reason = "it is read by hand, for clearer errors, and this is only its schema")]
enum Examples {
    Rows(Vec<ExampleRow>),
    File(ExampleFile),
}

/// Examples in another file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExampleFile {
    /// A study that has `levels`, or its result.json.
    pub(super) from: String,
    /// The numbers of the levels to take, from 1: all unless set.
    pub(super) levels: Option<Vec<LevelNumber>>,
}

/// One example. Other keys, such as a level sheet has, say nothing of its style.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ExampleRow {
    /// The whole level.
    pub(super) game: Option<GameKeys>,
    /// Or its changes to the shared keys, by path.
    pub(super) set: Option<Map<String, Value>>,
}

/// Levels of an earlier run.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "KeptLevels")]
pub(super) struct Keep {
    /// That run's result.json.
    pub(super) from: String,
    /// The numbers of the levels, from 1.
    pub(super) levels: Vec<LevelNumber>,
}

/// Rows of characters.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "it is read by hand, for clearer errors, and this is only its schema")]
enum LockedRows {
    List(Vec<String>),
    Text(String),
}

/// What is special about one level.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "EpisodeLevel")]
pub(super) struct Row {
    /// Its place, from 1.
    pub(super) index: Option<LevelNumber>,
    /// What reports call it.
    pub(super) name: Option<String>,
    /// Any tag, such as `boss`.
    pub(super) r#type: Option<String>,
    /// Its target pass rate.
    pub(super) target_permille: Option<Permille>,
    /// How far its pass rate may be from the target.
    pub(super) tolerance_permille: Option<Permille>,
    /// Its own range of moves.
    pub(super) moves: Option<MoveRange>,
    /// The pieces that it must have, and no others.
    pub(super) pieces: Option<Vec<String>>,
    /// The idea that it is built round.
    pub(super) idea: Option<String>,
    /// How its own board mirrors itself.
    pub(super) symmetry: Option<Symmetry>,
    /// Whether it has a fixed deal and a scripted first move.
    pub(super) tutorial: Option<bool>,
    /// Its board as rows of the game's characters, with `?` for each cell that may be chosen. One text may hold them, with `/` between.
    #[schemars(with = "Option<LockedRows>")]
    pub(super) locked: Option<Value>,
    /// A whole level that you drew, to be retuned.
    pub(super) game: Option<GameKeys>,
    /// Or such a level as changes to the shared keys, by path.
    pub(super) set: Option<Map<String, Value>>,
    /// Whether that level is only measured, with nothing changed.
    #[serde(default)]
    pub(super) keep: bool,
    /// Where its faults lie in the study.
    #[serde(skip)]
    pub(super) path: String,
}
