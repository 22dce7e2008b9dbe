//! The keys of triggers and their effects.

use super::{Cause, ColorChoice, Names};
use permille_config::Int;

keys! {
    "Match3Trigger"
    /// Something that a piece or a level does, and when.
    pub(crate) struct TriggerConfig {
        /// When it acts.
        pub(crate) on: Moment,
        /// For `hit`: only hits with these causes.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) by: Option<Vec<Cause>>,
        /// For `hit`: only matches of this colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) color: Option<Int<0, 7>>,
        /// For `hit` and `moveEnd`: only each nth time.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) every: Option<Int<1, 10_000>>,
        /// For `moveEnd`: only after such a move.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[serde(rename = "if")]
        pub(crate) condition: Option<Condition>,
        /// For `arrive`: `exit`, a path, a cell such as `c8`, or a piece that lies under or over the tiles.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[serde(rename = "where")]
        pub(crate) place: Option<String>,
        /// For `counter`: one of the level's counters, or the piece's own unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) counter: Option<String>,
        /// For `counter`: the value that it gets to or passes, from the side on which it starts.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) reaches: Option<Int<-1_000_000, 1_000_000, 0>>,
        /// All the pieces of the kind act once, as one, and not each by itself.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) together: Option<bool>,
        /// Its effects, in order.
        #[serde(rename = "do")]
        pub(crate) effects: Vec<EffectConfig>,
    }

    "Match3Moment"
    /// When a trigger acts.
    #[derive(Copy)]
    pub(crate) enum Moment {
        /// The piece takes a hit, even if it is unbreakable.
        Hit,
        /// The piece takes its last hit, or leaves by an exit.
        Broken,
        /// A move has ended, and the game goes on.
        MoveEnd,
        /// The piece comes to rest somewhere.
        Arrive,
        /// A counter reaches a value.
        Counter,
    }

    "Match3Condition"
    /// The moves after which a trigger acts.
    #[derive(Copy)]
    pub(crate) enum Condition {
        /// Those that hit this piece.
        Hit,
        /// Those that hit no piece of its kind.
        Idle,
    }

    "Match3Effect"
    /// One thing that a trigger does, and the cells that it does it to.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct EffectConfig {
        /// Takes this many hits from the pieces that `of` names, or from the piece itself. Any other
        /// cells are blasted.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) damage: Option<Int<1, 99>>,
        /// Puts this piece or special on each cell that has room. From a list, it draws for each cell.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) place: Option<Names>,
        /// Replaces the piece, or those that `of` names, with this piece or special, or one from a list.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[serde(rename = "become")]
        pub(crate) turn_into: Option<Names>,
        /// For `place` and `become`: how often each of the list is drawn. All are alike unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) weights: Option<Vec<Int<0, 1000>>>,
        /// For `place`: only on cells that have this piece under them, which it removes.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) onto: Option<String>,
        /// Gives the piece, or the tiles, this colour: a number, `next` or `random`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) recolor: Option<ColorChoice>,
        /// Moves the piece one step: `left`, `right`, `up`, `down`, `random`, or along a path.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[serde(rename = "move")]
        pub(crate) step: Option<String>,
        /// Moves the tiles of the cells one step in a direction or along a path. The last comes round to the first.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) shift: Option<String>,
        /// Adds this to a counter, the score or the moves.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) add: Option<Int<-1_000_000, 1_000_000, 0>>,
        /// For `add`: `score`, `moves` or one of the level's counters. Unless set, it is the piece's own counter.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) to: Option<String>,
        /// Takes away the piece, those that `of` names, or else the tiles, with no hit.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) remove: Option<bool>,
        /// Ends the game.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) end: Option<Ending>,
        /// The cells: `self`, `beside`, `area`, `row`, `column`, `cross`, `board`, `cleared` or a path.
        /// Unless set it is `self`, or `board` with `of` or `random`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) at: Option<String>,
        /// For `area`: how many cells it reaches each way, 1 unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) radius: Option<Int<1, 11>>,
        /// Only the cells with this piece or family. `self` is the piece's own kind.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) of: Option<String>,
        /// Only this many of the cells, at random.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) random: Option<Int<1, 144>>,
    }

    "Match3Ending"
    /// How a trigger ends the game.
    #[derive(Copy)]
    pub(crate) enum Ending {
        Win,
        Lose,
    }
}

impl TriggerConfig {
    /// A trigger with one effect and no conditions.
    pub(crate) fn new(on: Moment, effect: EffectConfig) -> Self {
        Self {
            on,
            by: None,
            color: None,
            every: None,
            condition: None,
            place: None,
            counter: None,
            reaches: None,
            together: None,
            effects: vec![effect],
        }
    }
}
