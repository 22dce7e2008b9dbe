//! A game on a grid as the board component plays it: sprites that come, go, move and change.

use itertools::Itertools;
use permille_boards::Cell;
use permille_boards::match3::{Match3Config, PieceKind, PieceLayer, Side};
use permille_sim::{Outcome, Status};
use serde::Serialize;
use std::sync::LazyLock;

/// One game from its deal on, for `<permille-board>` and `<permille-replay>`. Cells count along the rows.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) kinds: Vec<KindLook>,
    /// Each look that a step names by its place here.
    pub(crate) looks: Vec<Look>,
    pub(crate) goals: Vec<String>,
    /// The deal, and then each move.
    pub(crate) frames: Vec<Frame>,
}

/// How a kind of piece is drawn and typed.
#[derive(Clone, Debug, Serialize)]
pub struct KindLook {
    name: String,
    symbols: Vec<char>,
    layer: PieceLayer,
    size: (u8, u8),
    hits: u8,
    wears: bool,
    falls: bool,
    exits: bool,
    spreads: bool,
    walls: Vec<Side>,
    gravity: Option<Side>,
    fill: Option<String>,
    icon: Option<String>,
}

impl From<PieceKind> for KindLook {
    /// A team's own `crate` looks like the library's, unless it has a look of its own.
    fn from(mut kind: PieceKind) -> Self {
        static LIBRARY: LazyLock<Vec<PieceKind>> = LazyLock::new(Match3Config::library);
        let is_like = |usual: &&PieceKind| usual.name == kind.name && usual.layer == kind.layer;
        if let Some(usual) = LIBRARY.iter().find(is_like).filter(|_| kind.fill.is_none()) {
            (kind.fill, kind.icon) = (usual.fill, kind.icon.or(usual.icon.clone()));
        }
        Self {
            name: kind.name,
            symbols: kind.symbols,
            layer: kind.layer,
            size: kind.size,
            hits: kind.hits,
            wears: kind.wears,
            falls: kind.falls,
            exits: kind.exits,
            spreads: kind.floods,
            walls: kind.walls,
            gravity: kind.gravity,
            fill: kind.fill.map(|fill| format!("#{fill:06x}")),
            icon: kind.icon,
        }
    }
}

/// What a sprite shows: a tile, or else a piece of some kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Look {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) color: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) special: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kind: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hits: Option<u8>,
    /// A bit for each colour that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) colors: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) counter: Option<u8>,
}

/// A move, and how things stand after it.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    pub(crate) action: String,
    /// The cells that the player touched.
    pub(crate) cells: Vec<u16>,
    pub(crate) steps: Vec<Step>,
    pub(crate) goals_left: Vec<u32>,
    pub(crate) moves_left: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) outcome: Option<&'static str>,
}

/// Changes that are shown together. Sprites go by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Step {
    /// A new board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) terrain: Option<Terrain>,
    /// A sprite, its cell and its look.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) add: Vec<(u32, u16, usize)>,
    /// A sprite and its new look.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) change: Vec<(u32, usize)>,
    /// A sprite and its new cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) r#move: Vec<(u32, u16)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) remove: Vec<u32>,
    /// The cells that a blast covered, or where a piece acted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) flash: Vec<u16>,
}

/// The part of a board that play does not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Terrain {
    /// For each cell `.`, or `_` for a hole and `#` for a wall.
    pub(crate) ground: String,
    pub(crate) exits: Vec<u16>,
    pub(crate) spawners: Vec<u16>,
    /// Where each leaves from and leads to.
    pub(crate) portals: Vec<(u16, u16)>,
}

impl Film {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows_and_columns = (0..self.height).cartesian_product(0..self.width);
        rows_and_columns.map(|(row, column)| Cell::new(column, row))
    }

    pub(crate) fn number(&self, cell: Cell) -> u16 {
        u16::from(cell.row) * u16::from(self.width) + u16::from(cell.column)
    }

    pub(crate) fn look_number(&mut self, look: Look) -> usize {
        self.looks.iter().position(|known| *known == look).unwrap_or_else(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }
}

pub(crate) fn outcome(status: Status) -> Option<&'static str> {
    match status {
        Status::Turn(_) => None,
        Status::Over(Outcome::Win) => Some("win"),
        Status::Over(_) => Some("loss"),
    }
}
