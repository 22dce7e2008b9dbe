//! What a level is about, and where it stands in its episode.

use permille_math::Permille;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a team says of all its levels. A fault in it has the path of the key of the same name in a study.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The ideas to build levels round, as the game's designer reads them. With none, it uses its own.
    pub ideas: Option<Vec<Value>>,
    /// The configs of levels that new ones should belong with.
    pub examples: Vec<Value>,
    /// The share of levels that should have each feature, by its name.
    pub shares_permille: BTreeMap<String, Permille>,
}

/// What a design is about, in its designer's words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// The idea that it is built round.
    pub idea: String,
    /// Any text that is the same for designs that were drawn from one sketch, or none if it had no sketch.
    pub sketch: String,
    /// Any text that is the same for boards of the same outline.
    pub outline: String,
    /// The kinds of piece on it.
    pub pieces: Vec<String>,
    /// The names of its features, such as `chambers`.
    pub features: Vec<String>,
    /// What a player can see that makes it hard.
    pub hard_because: Vec<String>,
    /// The move that a tutorial starts with.
    pub first_move: Option<String>,
    /// The characters of the pieces that make sense alone, such as a key.
    pub solitary: String,
    /// Pairs of cells that are joined although they do not touch, as column and row.
    pub links: Vec<[(usize, usize); 2]>,
}

/// A level's place among the others.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Context {
    /// Pieces that players know, which may stand in for any but the first of the brief's.
    pub other_pieces: Vec<String>,
    /// Groups of pieces, of which no two may be in one level.
    pub apart: Vec<Vec<String>>,
    /// The most kinds of piece, if there is a limit.
    pub max_kinds: Option<usize>,
    /// Whether the designer may choose another size.
    pub is_size_free: bool,
    /// The idea that it must be built round.
    pub idea: Option<String>,
    /// The piece that players first meet here.
    pub lesson: Option<Lesson>,
    /// Whether it has a fixed deal and a scripted first move.
    pub is_tutorial: bool,
    /// What retuning a drawing must leave alone.
    pub fixed: Vec<Lever>,
    /// The latest levels before it, in order.
    pub earlier: Arc<[Intent]>,
    /// The latest first designs that came to nothing, for this level or an earlier one.
    pub rejected: Vec<Intent>,
    /// The first designs that were already tried for it. A designer may ask less of each as this grows.
    pub attempt: u32,
}

/// A piece's first level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Its name.
    pub piece: String,
    /// The most of it that the level may have, unless that is left to the designer.
    pub most: Option<u32>,
}

impl Lesson {
    /// The first level of a piece.
    pub fn new(piece: &str, most: Option<u32>) -> Self {
        Self { piece: piece.to_owned(), most }
    }
}

/// Something that retuning may change in a drawing, beside its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "RetuneLever")
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Lever {
    /// The number and strength of its pieces. A goal that counts them keeps its share.
    Pieces,
    /// The counts of its other goals, such as tiles to collect.
    Goals,
    /// The number of its colours.
    Colors,
}

impl Lever {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Pieces, Self::Goals, Self::Colors];
}

/// What a designer saw in a few games that it watched move by move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Playtest {
    /// The games.
    pub games: u64,
    /// The share of moves that did nothing for a goal.
    pub idle_moves: f64,
    /// In a lesson, the share of games in which its piece acted within the first moves.
    pub shown: Option<f64>,
}
