//! Triggers and effects, with their names resolved.

use crate::match3::cells::Plane;
use crate::match3::config::{ColorChoice, Condition, Ending, Side};
use crate::match3::kind::{HitBy, Kinds, PieceOrSpecial};

/// The most triggers that a board may have, with those of its pieces.
pub(crate) const MAX_TRIGGERS: usize = 128;
pub(crate) const MAX_COUNTERS: usize = 8;
/// A piece's own counter stays between 0 and this.
pub(crate) const MAX_OWN_COUNTER: u8 = 99;

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    /// Its kind of piece, or `None` for the level's.
    pub(crate) owner: Option<usize>,
    pub(crate) when: When,
    /// Each piece acts by itself. Otherwise they act together, which is often the same and quicker.
    pub(crate) one_by_one: bool,
    pub(crate) effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Hit {
        by: Option<HitBy>,
        color: Option<u8>,
        every: u8,
    },
    Broken,
    MoveEnd {
        every: u32,
        condition: Option<Condition>,
    },
    /// On these cells, or on one that has one of these kinds.
    Arrive {
        cells: Plane,
        kinds: Kinds,
    },
    /// One of the level's counters, or else the piece's own, gets to a value from below or from above.
    Counter {
        counter: Option<usize>,
        value: i32,
        rising: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub(crate) action: Action,
    pub(crate) region: Region,
    /// Only the cells with one of these kinds.
    pub(crate) of: Option<Kinds>,
    /// Only this many cells, or pieces, at random.
    pub(crate) random: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Region {
    Own,
    Beside,
    Area(u8),
    /// Rows, columns or both, on the turned board.
    Lines {
        rows: bool,
        columns: bool,
    },
    Cleared,
    Cells(Plane),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Hits on the pieces that the effect is `of`, or else a blast.
    Damage(u8),
    /// `spreads` says whether a `spread` goal counts it.
    Place {
        choice: Choice,
        onto: Option<usize>,
        spreads: bool,
    },
    Become(Choice),
    /// Of the pieces that the effect is `of` and that have a colour, or else of the tiles.
    Recolor(ColorChoice),
    Move(Way),
    Shift(Way),
    Add(Total, i32),
    Remove,
    End(Ending),
}

/// Pieces or specials, each with its weight.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) options: Vec<PieceOrSpecial>,
    pub(crate) weights: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(crate) enum Way {
    Side(Side),
    Random,
    /// The bits of its cells, in order. The last leads to the first.
    Path(Vec<u8>),
}

/// What an effect adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    /// The counters of the pieces that the effect is `of`.
    Own,
    Counter(usize),
    Score,
    Moves,
}

/// One of a level's counters.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub(crate) name: String,
    pub(crate) start: i32,
}

impl Effect {
    /// What it can put on the board.
    pub(crate) fn products(&self) -> impl Iterator<Item = PieceOrSpecial> {
        let choice = match &self.action {
            Action::Place { choice, .. } | Action::Become(choice) => Some(choice),
            _ => None,
        };
        let options =
            choice.into_iter().flat_map(|choice| choice.options.iter().zip(&choice.weights));
        options.filter(|option| *option.1 > 0).map(|option| *option.0)
    }

    /// The kinds that it wears down or takes away.
    pub(crate) fn victims(&self) -> Kinds {
        match self.action {
            Action::Damage(_) | Action::Remove | Action::Become(_) => self.of.unwrap_or(0),
            Action::Place { onto: Some(onto), .. } => 1 << onto,
            _ => 0,
        }
    }

    pub(crate) fn is_blast(&self) -> bool {
        matches!(self.action, Action::Damage(_)) && self.of.is_none()
    }
}

impl When {
    /// Whether a counter that goes from one value to another sets it off.
    pub(crate) fn is_reached(self, which: Option<usize>, before: i32, after: i32) -> bool {
        match self {
            Self::Counter { counter, value, rising: true } if counter == which => {
                before < value && after >= value
            }
            Self::Counter { counter, value, .. } if counter == which => {
                before > value && after <= value
            }
            _ => false,
        }
    }
}
