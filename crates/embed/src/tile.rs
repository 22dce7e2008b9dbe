//! What takes up a cell.

use permille_boards::{Piece, Special};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// What a tile is. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum TileKind {
    /// There is no tile.
    #[default]
    None = 0,
    /// An ordinary tile.
    Plain = 1,
    /// A special that clears its row.
    Row = 2,
    /// A special that clears its column.
    Column = 3,
    /// A special that clears the nine cells round it.
    Bomb = 4,
    /// A special that clears the cells beside it, and flies to another.
    Homing = 5,
    /// The special that clears a whole colour.
    Rainbow = 6,
    /// One of the level's own pieces that moves with the tiles.
    Custom = 7,
}

/// A tile, a special, or a piece that moves with them.
///
/// As JSON it is `{ "kind": "plain", "color": 2 }`, with a special's name in place of `plain`;
/// `{ "kind": "colorless", "special": "bomb" }`; `{ "kind": "rainbow" }`; `{ "kind": "custom", "piece": 0 }`; or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Tile {
    /// What it is.
    pub kind: TileKind,
    /// Its colour, or -1 if it has none.
    pub color: i8,
    /// For a custom tile, the number of its kind of piece; otherwise -1.
    pub piece: i8,
}

impl Tile {
    /// No tile.
    pub const NONE: Self = Self { kind: TileKind::None, color: -1, piece: -1 };
}

impl Default for Tile {
    fn default() -> Self {
        Self::NONE
    }
}

impl From<Piece> for Tile {
    fn from(piece: Piece) -> Self {
        let special = |special| match special {
            Special::Row => TileKind::Row,
            Special::Column => TileKind::Column,
            Special::Bomb => TileKind::Bomb,
            _ => TileKind::Homing,
        };
        let (kind, color, piece) = match piece {
            Piece::Plain(color) => (TileKind::Plain, color as i8, -1),
            Piece::Special(color, power) => (special(power), color as i8, -1),
            Piece::Colorless(power) => (special(power), -1, -1),
            Piece::Rainbow => (TileKind::Rainbow, -1, -1),
            Piece::Custom(piece) => (TileKind::Custom, -1, piece as i8),
            // Only games that have no session here have others.
            _ => return Self::NONE,
        };
        Self { kind, color, piece }
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.kind == TileKind::None {
            return to.serialize_none();
        }
        let mut keys = to.serialize_map(None)?;
        if self.color < 0 && !matches!(self.kind, TileKind::Rainbow | TileKind::Custom) {
            keys.serialize_entry("kind", "colorless")?;
            keys.serialize_entry("special", &self.kind)?;
            return keys.end();
        }
        keys.serialize_entry("kind", &self.kind)?;
        for (key, number) in [("color", self.color), ("piece", self.piece)] {
            if number >= 0 {
                keys.serialize_entry(key, &number)?;
            }
        }
        keys.end()
    }
}

/// The colours whose bits are set.
pub(crate) fn colors(bits: u8) -> Vec<u8> {
    (0..8).filter(|color| bits >> color & 1 == 1).collect()
}
