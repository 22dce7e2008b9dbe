//! The keys for how tiles come in and settle.

use permille_config::Int;

keys! {
    "Match3Falling"
    /// How tiles come in and settle.
    #[derive(Default)]
    #[serde(default)]
    pub(crate) struct Falling {
        /// The way that tiles fall.
        pub(crate) gravity: Side,
        /// Where tiles come in, apart from typed spawners.
        pub(crate) spawn: Spawn,
        /// Which gaps take a tile from the side.
        pub(crate) slide: Slide,
        /// Cells whose tile falls to another place.
        pub(crate) portals: Vec<Portal>,
    }

    "Match3Gravity"
    /// A direction on the board, or a side of a cell.
    #[derive(Copy, Default)]
    pub enum Side {
        /// Towards the last row.
        #[default]
        Down,
        /// Towards the first row.
        Up,
        /// Towards the first column.
        Left,
        /// Towards the last column.
        Right,
    }

    "Match3Spawn"
    /// Where tiles come in.
    #[derive(Copy, Default)]
    pub(crate) enum Spawn {
        /// At the top of each column that no wall closes, and under each piece that `feeds`.
        #[default]
        Top,
        /// Also under every wall and every fixed piece.
        Segments,
        /// Only at typed spawners.
        Typed,
    }

    "Match3Slide"
    /// Which gaps take a tile from their upper right, or else their upper left.
    #[derive(Copy, Default)]
    pub(crate) enum Slide {
        /// Any that cannot be fed from straight above.
        #[default]
        Diagonal,
        /// Only those right under a wall or a fixed piece.
        Corners,
        /// None.
        Off,
    }

    "Match3Portal"
    /// A tile in one cell falls to another.
    pub(crate) struct Portal {
        /// The cell that it leaves, such as `c4`.
        pub(crate) from: String,
        /// The cell that it falls to.
        pub(crate) to: String,
    }

    "Match3Spawner"
    /// Cells where new tiles come in.
    pub(crate) struct SpawnerConfig {
        /// Its character in layouts.
        pub(crate) symbol: String,
        /// How often it spawns each colour: as the level does, unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) color_weights: Option<Vec<Int<0, 1000>>>,
        /// What it spawns in place of some tiles. Its cells count their tiles together.
        #[serde(default)]
        pub(crate) drops: Vec<DropConfig>,
    }

    "Match3Drop"
    /// Something that a spawner lets in now and then.
    pub(crate) struct DropConfig {
        /// A falling piece or a special. `line` is a row or a column piece, at random.
        pub(crate) piece: String,
        /// Every so many tiles.
        pub(crate) every: Int<1, 10_000>,
        /// The number of the first such tile: `every`, unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) first: Option<Int<1, 10_000>>,
        /// For a piece: it is skipped while the board has this many.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) at_once: Option<Int<1, 144>>,
    }
}
