//! What the skilled bot values.

/// What it is worth to clear, at one go, all that the goals need from the board.
pub(super) const BOARD: i64 = 100_000;

/// Names the weights, and gives their tuned values in the same order.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Weight {
            $($(#[$doc])* $name,)*
        }

        pub(crate) const COUNT: usize = [$(Weight::$name),*].len();
        pub(crate) const NAMES: [&str; COUNT] = [$(stringify!($name)),*];
        /// Found by the test `tune`. They are part of the bot's seeded output.
        pub(crate) const TUNED: Weights = Weights([$($value),*]);
    };
}

weights! {
    /// A tile cleared, which brings a new one in.
    Tile = 1824,
    /// A tile that has fallen: matching low stirs more of the board.
    Stirred = 59,
    /// A hit on a piece that is in the way of tiles.
    Opening = 695,
    /// More, if a goal lies under that piece.
    Uncovering = 71,
    Line = 1074,
    Bomb = 8970,
    Homing = 2811,
    Rainbow = 65448,
    /// Two specials side by side.
    Combination = 17295,
    /// More, if one is a colour piece.
    RainbowCombination = 6497,
    /// Two specials a step from being side by side.
    NearCombination = 2619,
    /// A special that the next move could set off.
    Ready = 3105,
    /// A next move that makes three, four, an L or T, or five.
    Three = 136,
    Four = 3495,
    Corner = 3298,
    Five = 25034,
    /// Like tiles side by side.
    Pair = 502,
    /// In a tapping level, a tile with two like neighbours or more.
    Clump = 536,
    /// In thousandths of its worth, a goal's cell in the line of fire of a special.
    Aimed = 614,
    /// Likewise, one that the next move could clear.
    Reachable = 459,
    /// Likewise, one through which tiles have moved.
    Refreshed = 66,
    /// Likewise, a goal's cell at an edge or corner, where few matches reach.
    Remote = 118,
    /// In thousandths of a wanted colour's tile: a new tile, which may have it, and a colour piece.
    Turnover = 523,
    RainbowForColor = 3089,
    /// In thousandths, what a colour's and an item's units count for beside those of pieces.
    ColorUnit = 556,
    ItemUnit = 1088,
    /// In thousandths of a unit, added to those on the board before sharing its worth among them.
    Padding = 568,
    /// In thousandths, what prospects count for with one move to follow, and with two.
    LastButOne = 294,
    LastButTwo = 184,
    /// At a glance: a tile matched, a tile over one, a special made, and a special touched.
    GlanceTile = 1824,
    GlanceStirred = 150,
    GlanceSpecial = 6000,
    GlanceFired = 8000,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights(pub(crate) [i32; COUNT]);

impl std::ops::Index<Weight> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, weight: Weight) -> &i32 {
        &self.0[weight as usize]
    }
}
