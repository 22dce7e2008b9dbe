//! What happens in a move, for a game that animates it.

use crate::Cell;
use permille_sim::{Game, IllegalAction, rng::Chance};
use serde::{Deserialize, Serialize};

/// A game that can say what each move did.
pub trait Animate: Game {
    /// [`Game::apply`], also adding what happened to `events`, in order. The draws and the
    /// result are the same.
    ///
    /// # Errors
    /// If the game is over, or the action is not legal now.
    fn animate(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction>;
}

/// One step of a move. Applied in order to a copy of the board, they give the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Event {
    /// Two cells exchanged their pieces.
    Swapped(Cell, Cell),
    /// The piece in a cell was removed, with anything that rode on it.
    Cleared(Cell),
    /// The piece in a cell lost its support and left the board.
    Dropped(Cell),
    /// A piece fell, or was pushed, into an empty cell, with anything that rides on it.
    Fell {
        /// Where it was.
        from: Cell,
        /// Where it is.
        to: Cell,
    },
    /// A cell has a new piece, in place of any that it had.
    Spawned(Cell, Piece),
    /// A piece went into a chain at this column, and those from there on moved up one.
    Inserted(Cell, Piece),
    /// A cell joined the flooded territory.
    Joined(Cell),
    /// The whole territory took this colour.
    Recolored(u8),
    /// Points were scored.
    Scored(i64),
    /// What follows is to be shown after what came before. Events between two of these happen together.
    Step,
    /// The match-3 piece of this kind lost a hit. If that was its last, it is gone.
    Hit(Cell, u8),
    /// The match-3 piece of this kind was hit, but is unbreakable.
    Struck(Cell, u8),
    /// A cell has a new match-3 piece, or with no hits has lost one. A large piece has one for each cell.
    Placed {
        /// Where.
        cell: Cell,
        /// The number of its kind.
        piece: u8,
        /// The hits that it can take.
        hits: u8,
    },
    /// A match-3 piece that does not go with the tiles moved. If it stands in a tile's place, any
    /// tile at `to` went to `from`.
    Moved {
        /// Where it was.
        from: Cell,
        /// Where it is.
        to: Cell,
        /// The number of its kind.
        piece: u8,
    },
    /// A belt took what was in one cell to another. All those before the next `Step` happen at once.
    Carried {
        /// Where it was.
        from: Cell,
        /// Where it is.
        to: Cell,
    },
    /// A match-3 piece has a new colour, or new colours that it still needs.
    Tinted {
        /// Where.
        cell: Cell,
        /// The number of its kind.
        piece: u8,
        /// A bit for each colour.
        colors: u8,
    },
    /// A match-3 piece's own counter has a new value.
    Ticked {
        /// Where.
        cell: Cell,
        /// The number of its kind.
        piece: u8,
        /// The value.
        value: u8,
    },
    /// The level's counter of this number has this value.
    Counted(u8, i32),
    /// The player got this many more moves, or lost some.
    MovesAdded(i32),
    /// The special in a cell went off.
    Fired(Cell),
    /// A blast covered a cell.
    Blasted(Cell),
    /// A homing piece flew to a cell.
    Targeted(Cell),
    /// A trigger of the match-3 piece of this kind acted.
    Triggered(Cell, u8),
    /// There was no move, so the tiles that follow are dealt again.
    Reshuffled,
    /// The level went on to its board of this number, from 0. Draw it afresh.
    NextBoard(u8),
}

/// What takes up a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Piece {
    /// A tile, bubble or marble of this colour.
    Plain(u8),
    /// A match-3 tile of this colour that does more when it is cleared.
    Special(u8, Special),
    /// The match-3 piece that clears a whole colour.
    Rainbow,
    /// A bubble of stone, which matches nothing.
    Stone,
    /// A match-3 special that has no colour.
    Colorless(Special),
    /// A match-3 obstacle or item, by the number of its kind.
    Custom(u8),
}

/// What a special tile clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Special {
    /// Its row.
    Row,
    /// Its column.
    Column,
    /// The square of nine round it.
    Bomb,
    /// The four cells beside it, and one that it flies to.
    Homing,
}

/// Where the rules put events. Simulation passes `()`, and all the reporting compiles away.
#[allow(dead_code, reason = "unused when no game is switched on")]
pub(crate) trait Sink {
    const LISTENS: bool;

    fn emit(&mut self, event: Event);
}

impl Sink for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: Event) {}
}

impl Sink for Vec<Event> {
    const LISTENS: bool = true;

    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
