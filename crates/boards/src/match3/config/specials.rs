//! The keys for special pieces and for tapping.

use permille_config::Int;

keys! {
    "Specials"
    /// Which special pieces are made, and what they do together.
    #[derive(Copy)]
    #[serde(default)]
    pub(crate) struct Specials {
        /// A run of four makes a line piece.
        pub(crate) line: bool,
        /// An L or a T makes a bomb.
        pub(crate) bomb: bool,
        /// A run of five makes a colour piece.
        pub(crate) color: bool,
        /// Swapping two specials combines them.
        pub(crate) combine: bool,
        /// A special caught in a blast goes off too.
        pub(crate) chain: bool,
        /// A square of four is a match, and makes a homing piece. Off unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) homing: Option<bool>,
        /// Specials have no colour. Unless set, that is so only in a tapping level.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) colorless: Option<bool>,
        /// How they are set off: `match` unless set, or `tapOrSwap` if they have no colour.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) fire: Option<Fire>,
        /// Which way a new line piece clears: `across` unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) line_clears: Option<LineClears>,
        /// What a colour piece clears when no swap names a colour: `commonest` unless set.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(crate) color_takes: Option<ColorTakes>,
    }

    "Match3Tap"
    /// The sizes of group that earn each special.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub(crate) struct Tap {
        /// A homing piece, if `specials` has them.
        pub(crate) homing: Int<2, 145, 4>,
        /// A line piece.
        pub(crate) line: Int<2, 145, 5>,
        /// A bomb.
        pub(crate) bomb: Int<2, 145, 7>,
        /// A colour piece.
        pub(crate) color: Int<2, 145, 9>,
    }

    "Match3LineClears"
    /// Which way a new line piece clears.
    #[derive(Copy, Default)]
    pub(crate) enum LineClears {
        /// At right angles to its run.
        #[default]
        Across,
        /// In line with its run.
        Along,
        /// Always its row.
        Row,
        /// Always its column.
        Column,
        /// Either, at random.
        Random,
    }

    "Match3Fire"
    /// How a player sets off a special.
    #[derive(Copy)]
    pub(crate) enum Fire {
        /// By matching its colour.
        Match,
        /// Also by swapping it with anything.
        Swap,
        /// Also by tapping it.
        Tap,
        /// In any of these ways.
        TapOrSwap,
    }

    "Match3ColorTakes"
    /// What a colour piece clears when no swap names a colour.
    #[derive(Copy, Default)]
    pub(crate) enum ColorTakes {
        /// The colour with most tiles.
        #[default]
        Commonest,
        /// A colour drawn as a new tile's is.
        Random,
    }
}

impl Specials {
    /// Typed specials still work in a level that makes none.
    pub(crate) const NONE_MADE: Self = Self {
        line: false,
        bomb: false,
        color: false,
        combine: true,
        chain: true,
        homing: None,
        colorless: None,
        fire: None,
        line_clears: None,
        color_takes: None,
    };
}

impl Default for Specials {
    fn default() -> Self {
        Self { line: true, bomb: true, color: true, ..Self::NONE_MADE }
    }
}
