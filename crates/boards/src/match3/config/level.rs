//! The keys of a whole level.

use super::{Falling, PieceConfig, Rows, SpawnerConfig, Specials, Tap, TriggerConfig};
use permille_config::Int;
use permille_sim::math::Permille;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A match-3 level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Match3Config {
    /// Columns: the layout's, or else 8, unless set.
    pub(crate) width: Option<Int<3, 12, 8>>,
    /// Rows: the layout's, or else 8, unless set.
    pub(crate) height: Option<Int<3, 12, 8>>,
    /// How many colours there are. They are numbered from 0.
    #[serde(default)]
    pub(crate) colors: Int<3, 8, 6>,
    /// How often each colour spawns. All are alike unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) color_weights: Option<Vec<Int<0, 1000>>>,
    /// The moves that a player has.
    pub(crate) moves: Int<1, 10_000>,
    /// What a cleared cell scores in a move's first wave. Wave k scores k times this.
    #[serde(default)]
    pub(crate) cell_value: Int<0, 1_000_000, 10>,
    /// What must all be done to win.
    pub(crate) goals: Vec<GoalConfig>,
    /// The board as rows of characters: `.` tile, `_` hole, `0` to `7` a tile of that colour,
    /// `S` stone, `L` lock, `B` blocker, `v` item, `j` jelly, `J` double jelly, `I` ice,
    /// `-` row piece, `|` column piece, `*` bomb, `@` colour piece; `+` homing piece, `#` wall,
    /// `~` empty cell, `=` exit, and the characters of `pieces` and `spawners`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) layout: Option<Rows>,
    /// More rows of the same characters, under any names, for cells that hold several things.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) layers: Option<BTreeMap<String, Rows>>,
    /// The library's pieces that the level takes as they are, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) library: Option<Vec<String>>,
    /// Your own obstacles, covers and items, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pieces: Option<BTreeMap<String, PieceConfig>>,
    /// Kinds of cell where tiles come in, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spawners: Option<BTreeMap<String, SpawnerConfig>>,
    /// How tiles come in and settle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) falling: Option<Falling>,
    /// How the board gets its first colours: `allAtOnce` unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) deal: Option<Deal>,
    /// Makes it a game of tapping groups, with no swaps. `{}` has the usual sizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tap: Option<Tap>,
    /// Obstacles put on plain cells at random, afresh in each game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scatter: Option<Scatter>,
    /// Layers over the tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) covers: Option<Covers>,
    /// Switches special pieces on. `{}` is all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) specials: Option<Specials>,
    /// The most items that are let onto the board at a time: 1 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) items_at_once: Option<Int<1, 12, 1>>,
    /// Named ways across the board, for triggers. Each is cells and straight stretches, as in `"a5-h5 h4"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) paths: Option<BTreeMap<String, String>>,
    /// The values that named counters start with. Any other that a trigger adds to starts at 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) counters: Option<BTreeMap<String, Int<-1_000_000, 1_000_000, 0>>>,
    /// What the level itself does at the end of a move, or when a counter reaches a value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) triggers: Option<Vec<TriggerConfig>>,
    /// Further boards, each played when the goals of the one before are met, with the moves that are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) boards: Option<Vec<BoardConfig>>,
    /// What progress counts towards a goal with a `count` of pieces: `hits` unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<Progress>,
    /// For each star, the share of wins that should score less than it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stars_permille: Option<Vec<Permille>>,
}

impl Match3Config {
    /// Writes out the keys on which real games differ, so that a stored level says how it is played.
    pub fn write_out(&mut self) {
        self.falling.get_or_insert_default();
        self.deal.get_or_insert_default();
        for piece in self.pieces.iter_mut().flat_map(BTreeMap::values_mut) {
            if piece.like.is_none() {
                piece.hit_by = Some(piece.causes());
            }
        }
    }

    /// Each board as a level of its own.
    pub(crate) fn each_board(&self) -> Vec<Self> {
        let later = self.boards.iter().flatten().cloned().map(|board| Self {
            goals: board.goals,
            layout: board.layout,
            layers: board.layers,
            falling: board.falling.or_else(|| {
                self.falling.clone().map(|falling| Falling { portals: Vec::new(), ..falling })
            }),
            paths: board.paths,
            triggers: board.triggers,
            scatter: None,
            covers: self.covers.as_ref().map(|covers| Covers {
                ice_value: covers.ice_value,
                jelly_value: covers.jelly_value,
                ..Covers::default()
            }),
            ..self.clone()
        });
        [self.clone()].into_iter().chain(later).collect()
    }
}

keys! {
    "Match3Board"
    /// A further board of a level. It has the size, colours and pieces of the first.
    pub(crate) struct BoardConfig {
        /// What must all be done to finish it.
        goals: Vec<GoalConfig>,
        /// Its rows of characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        layout: Option<Rows>,
        /// More rows, for cells that hold several things.
        #[serde(skip_serializing_if = "Option::is_none")]
        layers: Option<BTreeMap<String, Rows>>,
        /// How its tiles come in and settle: as on the first board, without its portals, unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        falling: Option<Falling>,
        /// Its named ways across the board.
        #[serde(skip_serializing_if = "Option::is_none")]
        paths: Option<BTreeMap<String, String>>,
        /// What it does at the end of a move, or when a counter reaches a value.
        #[serde(skip_serializing_if = "Option::is_none")]
        triggers: Option<Vec<TriggerConfig>>,
    }

    "Match3Deal"
    /// How a board gets colours that make no match.
    #[derive(Copy, Default)]
    pub(crate) enum Deal {
        /// Every tile is drawn, and then those in the middle of a match are drawn again.
        #[default]
        AllAtOnce,
        /// Column by column, each tile is drawn again while it would complete a match.
        CellByCell,
    }

    "Match3Progress"
    /// What progress counts towards a goal with a `count` of pieces.
    #[derive(Copy, Default)]
    pub(crate) enum Progress {
        /// Every hit on the pieces that the goal needs.
        #[default]
        Hits,
        /// Only the pieces that are gone.
        Pieces,
    }

    "Scatter"
    /// How many of each obstacle to place.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub(crate) struct Scatter {
        /// Each breaks after two clears beside it.
        pub(crate) stones: Int<0, 144>,
        /// Each holds its tile until a clear beside it.
        pub(crate) locks: Int<0, 144>,
        /// Each goes with a clear beside it. After a move that removes none, one spreads.
        pub(crate) blockers: Int<0, 144>,
        /// Each goes with a clear on top of it.
        pub(crate) jellies: Int<0, 144>,
    }

    "Covers"
    /// Covers, at random on plain cells or typed on any.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Covers {
        /// A cell's chance of two layers of ice.
        pub(crate) ice_permille: Int<0, 1000>,
        /// Its chance of two layers of jelly.
        pub(crate) double_jelly_permille: Int<0, 1000>,
        /// Its chance of one.
        pub(crate) jelly_permille: Int<0, 1000>,
        /// The points for a layer of ice.
        pub(crate) ice_value: Int<0, 1_000_000, 30>,
        /// The points for a layer of jelly.
        pub(crate) jelly_value: Int<0, 1_000_000, 20>,
        /// Rows of `j`, `J`, `I` and `.`, for covers on cells that the layout uses for something else.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) layout: Option<Vec<String>>,
    }

    "Match3Clear"
    /// What a goal may ask to be cleared away.
    #[derive(Copy)]
    pub(crate) enum Clear {
        Jelly,
        Ice,
        Stones,
        Locks,
        Blockers,
        /// Every piece under or over a tile, but for locks.
        Covers,
        /// Locks, and every piece in a tile's place.
        Obstacles,
        All,
    }

    "Match3Goal"
    /// Something to be done.
    pub(crate) enum GoalConfig {
        /// Clear this many tiles of a colour. Cascades count.
        Collect {
            /// The colour, numbered from 0.
            color: Int<0, 7>,
            /// How many.
            count: Int<1, 1_000_000>,
        },
        /// Reach this score, which counts from the first board.
        Score(Int<1, 1_000_000_000>),
        /// Remove every layer of this kind.
        Clear(Clear),
        /// Bring this many items to the bottom.
        Drop(Int<1, 1000>),
        /// Break or deliver pieces, or set off specials.
        Remove {
            /// The name of a piece, or `row`, `column`, `line`, `bomb`, `homing` or `color`.
            piece: String,
            /// How many: every one on the board, unless set.
            #[serde(skip_serializing_if = "Option::is_none")]
            count: Option<Int<1, 1_000_000>>,
        },
        /// Spread a piece to new cells.
        Spread {
            /// The name of a piece that `spreads`, or that a trigger places.
            piece: String,
            /// How many cells.
            count: Int<1, 1_000_000>,
        },
        /// Bring one of the level's counters up to a value.
        Reach {
            /// The counter's name.
            counter: String,
            /// The value.
            count: Int<1, 1_000_000>,
        },
    }
}
