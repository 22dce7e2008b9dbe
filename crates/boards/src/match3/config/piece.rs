//! The keys of a piece.

use super::{ColorChoice, Side, TriggerConfig};
use permille_config::Int;

keys! {
    "Match3Piece"
    /// An obstacle, a cover or an item.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct PieceConfig {
        /// A piece of the library to start from. The keys given here replace that piece's.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) like: Option<String>,
        /// Its character in layouts. With several, the last is the whole piece, and each one
        /// before it has a hit fewer.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) symbol: Option<String>,
        /// The hits that it takes: as many as it has characters, or `colors`, unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) hits: Option<Int<1, 99>>,
        /// A name under which a goal or a trigger can mean it together with other pieces.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) family: Option<String>,
        /// The columns that it covers: 1 unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) width: Option<Int<1, 3>>,
        /// The rows that it covers: 1 unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) height: Option<Int<1, 3>>,
        /// Where it lies: `tile` unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) layer: Option<PieceLayer>,
        /// It falls and can be swapped, as a tile does. One over a tile rides on that tile, and a large
        /// one only falls.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) falls: Option<bool>,
        /// It leaves the board when it reaches an exit.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) exits: Option<bool>,
        /// What a piece over a tile keeps that tile from doing: `nothing` unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) holds: Option<Hold>,
        /// It lets go of its tile when it has one hit left.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) loosens: Option<bool>,
        /// New tiles come in under it, although it stops those above.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) feeds: Option<bool>,
        /// The beam of a line piece hits it and goes no further.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) stops_beams: Option<bool>,
        /// The sides of its cell that nothing is swapped, falls, spreads or is hit across.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) walls: Option<Vec<Side>>,
        /// The way that tiles fall from its cell.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) gravity: Option<Side>,
        /// What hits it. Unless set: `beside` in a tile's place and else `on`, and also `blast` if it
        /// has no `color` or `colors`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) hit_by: Option<Vec<Cause>>,
        /// Only matches of this colour hit it. With `random`, each piece draws its own.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) color: Option<ColorChoice>,
        /// It needs one hit by a match of each of these colours.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) colors: Option<Vec<Int<0, 7>>>,
        /// The value that its own counter starts with, for its triggers.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) counter: Option<Int<0, 99>>,
        /// Hits do not wear it down.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) unbreakable: Option<bool>,
        /// The piece or special that takes its place when it breaks.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) leaves: Option<String>,
        /// When it takes over other cells.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) spreads: Option<Spread>,
        /// It spreads only to cells that have this piece, and removes it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) onto: Option<String>,
        /// The piece or special that it puts on a tile beside it, after a move that hit it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) produces: Option<String>,
        /// It produces after every so many moves instead.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) every: Option<Int<1, 10_000>>,
        /// The score for each hit: 0 unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) points: Option<Int<0, 1_000_000>>,
        /// What it does, and when.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) triggers: Option<Vec<TriggerConfig>>,
        /// Its colour in pictures, as `#rrggbb`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) fill: Option<String>,
        /// What pictures show on it: a character or two, or an SVG path in a square of 32.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) icon: Option<String>,
    }

    "Match3PieceLayer"
    /// Where a piece lies in its cell.
    #[derive(Copy, Default)]
    #[non_exhaustive]
    pub enum PieceLayer {
        /// Under the tile.
        Under,
        /// In place of a tile.
        #[default]
        Tile,
        /// Over the tile.
        Over,
    }

    "Match3Hold"
    /// What a cover keeps its tile from doing.
    #[derive(Copy, Default)]
    pub(crate) enum Hold {
        /// The tile is free.
        #[default]
        Nothing,
        /// The tile cannot be swapped or tapped.
        Swap,
        /// Nor does it fall, and the cover takes hits in its place. It can still match.
        Tile,
        /// Nor can it match.
        All,
    }

    "Match3Cause"
    /// Something that hits a piece.
    #[derive(Copy)]
    pub(crate) enum Cause {
        /// A match on its cell.
        On,
        /// A match beside it.
        Beside,
        /// A special's blast on its cell.
        Blast,
        /// A tile beside it being cleared by a blast.
        BesideBlast,
        /// For a piece under the tiles: no other piece being left on top of it.
        Uncovered,
        /// Each tile of its colour that is cleared, anywhere on the board.
        Collect,
    }

    "Match3Spread"
    /// When a piece spreads.
    #[derive(Copy)]
    pub(crate) enum Spread {
        /// To one cell, after a move that hit none of its kind.
        Idle,
        /// Through all the cleared cells that join a cleared cell of its own.
        Clears,
    }
}

impl PieceConfig {
    /// These keys, and the other's for those that are not set.
    pub(crate) fn or(&self, other: &Self) -> Self {
        macro_rules! merged {
            ($($key:ident)*) => {
                Self { like: None, $($key: self.$key.clone().or_else(|| other.$key.clone()),)* }
            };
        }
        merged!(
            symbol hits family width height layer falls exits holds loosens feeds stops_beams walls
            gravity hit_by color colors counter unbreakable leaves spreads onto produces every
            points triggers fill icon
        )
    }

    /// Its characters, from the weakest piece to the whole one.
    pub(crate) fn symbols(&self) -> std::str::Chars<'_> {
        self.symbol.as_deref().unwrap_or_default().chars()
    }

    pub(crate) fn whole_hits(&self) -> u8 {
        let implied = self.colors.as_ref().map_or_else(|| self.symbols().count(), Vec::len);
        self.hits.map_or(implied.clamp(1, 99), Int::usize) as u8
    }

    /// Its columns and rows.
    pub(crate) fn size(&self) -> (u8, u8) {
        [self.width, self.height].map(|side| side.unwrap_or_default().get() as u8).into()
    }

    pub(crate) fn is_large(&self) -> bool {
        self.size() != (1, 1)
    }

    pub(crate) fn causes(&self) -> Vec<Cause> {
        self.hit_by.clone().unwrap_or_else(|| {
            let in_place = self.layer.unwrap_or_default() == PieceLayer::Tile;
            let near = if in_place { Cause::Beside } else { Cause::On };
            let is_colored = self.color.is_some() || self.colors.is_some();
            if is_colored { vec![near] } else { vec![near, Cause::Blast] }
        })
    }
}
