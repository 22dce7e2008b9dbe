//! What happens in a move, in one flat shape that every language can hold without allocating.

use crate::tile::{Tile, colors};
use permille_boards as boards;
use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(deny_unknown_fields)]
#[repr(C)]
pub struct Cell {
    /// Columns from the left.
    pub column: u8,
    /// Rows from the top.
    pub row: u8,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }
}

impl From<boards::Cell> for Cell {
    fn from(boards::Cell { column, row }: boards::Cell) -> Self {
        Self { column, row }
    }
}

impl From<Cell> for boards::Cell {
    fn from(Cell { column, row }: Cell) -> Self {
        Self { column, row }
    }
}

/// As a spreadsheet names it: `a1` is the top left.
impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        boards::Cell::from(*self).fmt(f)
    }
}

/// What an event says. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum EventKind {
    /// What follows is to be shown after what came before. Events between two of these happen together.
    #[default]
    Step = 0,
    /// `cell` and `to` exchanged their tiles.
    Swapped = 1,
    /// The tile in `cell` was removed, with anything that rode on it.
    Cleared = 2,
    /// The tile in `cell` left the board by an exit.
    Dropped = 3,
    /// The tile in `cell` fell into `to`, which was empty, with anything that rides on it.
    Fell = 4,
    /// `cell` has the new `tile`, in place of any that it had.
    Spawned = 5,
    /// The player scored `value` points.
    Scored = 6,
    /// The `piece` in `cell` lost a hit. If that was its last, it is gone.
    Hit = 7,
    /// The `piece` in `cell` was hit, but is unbreakable.
    Struck = 8,
    /// `cell` has a new `piece` with `value` hits, or with none has lost one. A large piece has an event for each cell.
    Placed = 9,
    /// The `piece` in `cell` moved to `to`. If it stands in a tile's place, any tile there went the other way.
    Moved = 10,
    /// A belt took what was in `cell` to `to`. All those before the next step happen at once.
    Carried = 11,
    /// The `piece` in `cell` has new colours: a bit for each in `value`.
    Tinted = 12,
    /// The own counter of the `piece` in `cell` is now `value`.
    Ticked = 13,
    /// The level's counter whose number is in `piece` is now `value`.
    Counted = 14,
    /// The player got `value` more moves, or lost some.
    MovesAdded = 15,
    /// The special in `cell` went off.
    Fired = 16,
    /// A blast covered `cell`.
    Blasted = 17,
    /// A homing special flew to `cell`.
    Targeted = 18,
    /// A trigger of the `piece` in `cell` acted.
    Triggered = 19,
    /// There was no move, so the tiles that follow are dealt again.
    Reshuffled = 20,
    /// The level went on to its board number `value`, from 0. Draw it afresh.
    NextBoard = 21,
    /// In Flood, `cell` joined the territory.
    Joined = 22,
    /// In Flood, the whole territory took the colour `value`.
    Recolored = 23,
}

/// One step of a move. Applied in order to a copy of the board, they give the board after it.
///
/// Its kind says which fields it uses. As JSON it has `kind` and only those, under names that say what they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Event {
    /// A number: points, hits, moves or colours.
    pub value: i64,
    /// What happened.
    pub kind: EventKind,
    /// Where it happened, or where something came from.
    pub cell: Cell,
    /// Where something went.
    pub to: Cell,
    /// The new tile.
    pub tile: Tile,
    /// The number of a kind of piece.
    pub piece: u8,
}

impl Event {
    /// `None` for what only games that have no session here can do.
    pub(crate) fn new(event: boards::Event) -> Option<Self> {
        use EventKind as Kind;
        use boards::Event as From;
        let plain = |kind| Self { kind, ..Self::default() };
        let number = |kind, value| Self { value, ..plain(kind) };
        let at = |kind, cell: boards::Cell| Self { cell: cell.into(), ..plain(kind) };
        let way = |kind, from, to: boards::Cell| Self { to: to.into(), ..at(kind, from) };
        let of =
            |kind, cell, piece, value: u8| Self { piece, value: value.into(), ..at(kind, cell) };
        Some(match event {
            From::Step => plain(Kind::Step),
            From::Swapped(a, b) => way(Kind::Swapped, a, b),
            From::Cleared(cell) => at(Kind::Cleared, cell),
            From::Dropped(cell) => at(Kind::Dropped, cell),
            From::Fell { from, to } => way(Kind::Fell, from, to),
            From::Spawned(cell, tile) => Self { tile: tile.into(), ..at(Kind::Spawned, cell) },
            From::Scored(points) => number(Kind::Scored, points),
            From::Hit(cell, piece) => of(Kind::Hit, cell, piece, 0),
            From::Struck(cell, piece) => of(Kind::Struck, cell, piece, 0),
            From::Placed { cell, piece, hits } => of(Kind::Placed, cell, piece, hits),
            From::Moved { from, to, piece } => Self { piece, ..way(Kind::Moved, from, to) },
            From::Carried { from, to } => way(Kind::Carried, from, to),
            From::Tinted { cell, piece, colors } => of(Kind::Tinted, cell, piece, colors),
            From::Ticked { cell, piece, value } => of(Kind::Ticked, cell, piece, value),
            From::Counted(piece, value) => Self { piece, ..number(Kind::Counted, value.into()) },
            From::MovesAdded(moves) => number(Kind::MovesAdded, moves.into()),
            From::Fired(cell) => at(Kind::Fired, cell),
            From::Blasted(cell) => at(Kind::Blasted, cell),
            From::Targeted(cell) => at(Kind::Targeted, cell),
            From::Triggered(cell, piece) => of(Kind::Triggered, cell, piece, 0),
            From::Reshuffled => plain(Kind::Reshuffled),
            From::NextBoard(board) => number(Kind::NextBoard, board.into()),
            From::Joined(cell) => at(Kind::Joined, cell),
            From::Recolored(color) => number(Kind::Recolored, color.into()),
            _ => return None,
        })
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        use EventKind::*;
        let mut keys = to.serialize_map(None)?;
        keys.serialize_entry("kind", &self.kind)?;
        match self.kind {
            Step | Scored | Counted | MovesAdded | Reshuffled | NextBoard | Recolored => {}
            Swapped => keys.serialize_entry("cells", &[self.cell, self.to])?,
            Fell | Moved | Carried => {
                keys.serialize_entry("from", &self.cell)?;
                keys.serialize_entry("to", &self.to)?;
            }
            _ => keys.serialize_entry("cell", &self.cell)?,
        }
        match self.kind {
            Spawned => keys.serialize_entry("piece", &self.tile)?,
            Counted => keys.serialize_entry("counter", &self.piece)?,
            Hit | Struck | Placed | Moved | Tinted | Ticked | Triggered => {
                keys.serialize_entry("piece", &self.piece)?
            }
            _ => {}
        }
        match self.kind {
            Scored => keys.serialize_entry("points", &self.value)?,
            Placed => keys.serialize_entry("hits", &self.value)?,
            Tinted => keys.serialize_entry("colors", &colors(self.value as u8))?,
            Ticked | Counted => keys.serialize_entry("value", &self.value)?,
            MovesAdded => keys.serialize_entry("moves", &self.value)?,
            NextBoard => keys.serialize_entry("board", &self.value)?,
            Recolored => keys.serialize_entry("color", &self.value)?,
            _ => {}
        }
        keys.end()
    }
}

/// The last move's events, in buffers that are kept so that a move allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct EventLog {
    /// As the rules list them.
    pub(crate) raw: Vec<boards::Event>,
    flat: Vec<Event>,
}

impl EventLog {
    /// Makes what the rules have listed the last move's events.
    pub(crate) fn publish(&mut self) -> &[Event] {
        self.flat.clear();
        self.flat.extend(self.raw.drain(..).filter_map(Event::new));
        &self.flat
    }

    pub(crate) fn last(&self) -> &[Event] {
        &self.flat
    }
}
