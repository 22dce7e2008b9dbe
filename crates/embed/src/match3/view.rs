//! A position with all that a front end needs to draw it.

use crate::tile::{Tile, colors};
use crate::{Cell, Outcome};
use permille_boards::match3::{self as rules, Match3, Match3State};
use permille_sim::{Diagnose, Game};
use serde::{Serialize, Serializer};

/// A copy of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BoardView {
    /// The columns.
    pub width: u8,
    /// The rows.
    pub height: u8,
    /// Everything at each place, row by row from the top.
    pub spots: Vec<Vec<Spot>>,
    /// The level's kinds of piece, in the order that numbers them.
    pub kinds: Vec<PieceKind>,
    /// Every goal, with those of later boards last.
    pub goals: Vec<Goal>,
    /// The level's counters, in the order that numbers them.
    pub counters: Vec<Counter>,
    /// The points scored.
    pub score: i64,
    /// The moves that the player still has.
    pub moves_left: u32,
    /// Which of the level's boards is in play, from 0.
    pub board: usize,
    /// How much of the goals is done, in permille.
    pub progress_permille: u32,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
    /// What lost the game, if it was not for want of moves: a piece's name, or a few words.
    pub lost_to: Option<String>,
}

impl BoardView {
    /// Of any position under these rules.
    pub fn new(rules: &Match3, state: &Match3State) -> Self {
        let (width, height) = (rules.width(), rules.height());
        let row = |row| {
            Vec::from_iter((0..width).map(|column| Spot::new(rules, state, Cell::new(column, row))))
        };
        let outcome = Outcome::of(rules.status(state));
        let loss = rules.early_loss(state).filter(|_| outcome == Some(Outcome::Loss));
        Self {
            width,
            height,
            spots: (0..height).map(row).collect(),
            kinds: rules.piece_kinds().into_iter().map(PieceKind::new).collect(),
            goals: rules.goal_progress(state).map(Goal::new).collect(),
            counters: rules.counter_values(state).map(Counter::new).collect(),
            score: state.score(),
            moves_left: state.moves_left(),
            board: state.board_number(),
            progress_permille: rules.progress(state) / (permille_sim::DONE / 1000),
            outcome,
            lost_to: loss.map(|loss| rules.early_loss_names().swap_remove(loss)),
        }
    }
}

/// What a place on a board is. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum Ground {
    /// It can hold a tile.
    Cell = 0,
    /// Tiles fall through it.
    Hole = 1,
    /// Tiles stop at it.
    Wall = 2,
}

/// Where a piece lies. The numbers are those of the C interface, and never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum Layer {
    /// Under the tile.
    Under = 0,
    /// In place of a tile.
    Tile = 1,
    /// Over the tile.
    Over = 2,
}

impl From<rules::PieceLayer> for Layer {
    fn from(layer: rules::PieceLayer) -> Self {
        match layer {
            rules::PieceLayer::Under => Self::Under,
            rules::PieceLayer::Over => Self::Over,
            _ => Self::Tile,
        }
    }
}

pub use rules::Side;

/// Everything at one place on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Spot {
    /// What the place is.
    pub ground: Ground,
    /// The tile, special or falling piece in it.
    pub tile: Tile,
    /// The obstacles, covers and items in it, from the lowest layer up.
    pub pieces: Vec<PlacedPiece>,
    /// Whether items leave from here.
    pub exit: bool,
    /// Whether a spawner with its own colours or drops feeds it.
    pub spawner: bool,
    /// The number of the portal that leaves from here.
    pub portal_from: Option<u8>,
    /// The number of a portal that leads here.
    pub portal_to: Option<u8>,
}

impl Spot {
    pub(super) fn new(rules: &Match3, state: &Match3State, cell: Cell) -> Self {
        let spot = rules.spot(state, cell.into());
        let placed = |piece: &rules::PlacedPiece<'_>| PlacedPiece {
            piece: piece.kind,
            name: piece.name.to_owned(),
            symbol: piece.symbol,
            layer: piece.layer.into(),
            hits: piece.hits,
            colors: piece.colors,
            counter: piece.counter,
            corner: piece.corner.into(),
            width: piece.size.0,
            height: piece.size.1,
        };
        Self {
            ground: match spot.ground {
                rules::Ground::Cell => Ground::Cell,
                rules::Ground::Wall => Ground::Wall,
                _ => Ground::Hole,
            },
            tile: spot.tile.map_or(Tile::NONE, Tile::from),
            pieces: spot.pieces.iter().map(placed).collect(),
            exit: spot.exit,
            spawner: spot.spawner,
            portal_from: spot.portal_from,
            portal_to: spot.portal_to,
        }
    }
}

/// An obstacle, a cover or an item, on a board. A large one is in each of its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlacedPiece {
    /// The number of its kind.
    pub piece: u8,
    /// The designer's name for it.
    pub name: String,
    /// Its character in a layout, with these hits.
    pub symbol: char,
    /// Where it lies.
    pub layer: Layer,
    /// The hits that it can still take; `None` if nothing breaks it.
    pub hits: Option<u8>,
    /// A bit for each colour whose matches hit it, or 0 if any do. JSON lists the colours.
    #[serde(serialize_with = "as_colors")]
    pub colors: u8,
    /// Its own counter, if it has one.
    pub counter: Option<u8>,
    /// Its top left cell.
    pub corner: Cell,
    /// Its columns.
    pub width: u8,
    /// Its rows.
    pub height: u8,
}

fn as_colors<S: Serializer>(bits: &u8, to: S) -> Result<S::Ok, S::Error> {
    colors(*bits).serialize(to)
}

/// A kind of piece, for drawing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PieceKind {
    /// The designer's name for it.
    pub name: String,
    /// Its characters in a layout, from the weakest piece to the whole one.
    pub symbols: String,
    /// Where it lies.
    pub layer: Layer,
    /// Its columns.
    pub width: u8,
    /// Its rows.
    pub height: u8,
    /// The hits that a whole one takes.
    pub hits: u8,
    /// Whether hits wear it down.
    pub wears: bool,
    /// Whether it falls. One of a single cell that does goes wherever events take its cell's tile.
    pub falls: bool,
    /// Whether it leaves by an exit.
    pub exits: bool,
    /// The sides of its cell that it walls off.
    pub walls: Vec<Side>,
    /// The way that tiles fall from its cell, if it bends gravity.
    pub gravity: Option<Side>,
    /// Its colour in pictures, as `#rrggbb`, if it has its own.
    pub fill: Option<String>,
    /// What pictures show on it: a character or two, or if longer an SVG path in a square of 32.
    pub icon: Option<String>,
}

impl PieceKind {
    pub(super) fn new(kind: rules::PieceKind) -> Self {
        Self {
            name: kind.name,
            symbols: String::from_iter(kind.symbols),
            layer: kind.layer.into(),
            width: kind.size.0,
            height: kind.size.1,
            hits: kind.hits,
            wears: kind.wears,
            falls: kind.falls,
            exits: kind.exits,
            walls: kind.walls,
            gravity: kind.gravity,
            fill: kind.fill.map(|fill| format!("#{fill:06x}")),
            icon: kind.icon,
        }
    }
}

/// A goal, and how much of it is still to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Goal {
    /// What results call it.
    pub name: String,
    /// The board that has it, from 0.
    pub board: usize,
    /// How much it asked for.
    pub amount: u32,
    /// How much is still to do.
    pub left: u32,
    /// The colour that it collects, if it does.
    pub color: Option<u8>,
    /// The first kind of piece that it counts, if it counts any.
    pub piece: Option<u8>,
}

impl Goal {
    pub(super) fn new(goal: rules::GoalProgress<'_>) -> Self {
        let rules::GoalProgress { name, board, amount, left, color, piece, .. } = goal;
        Self { name: name.to_owned(), board, amount, left, color, piece }
    }
}

/// One of a level's counters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counter {
    /// The designer's name for it.
    pub name: String,
    /// Its value.
    pub value: i32,
}

impl Counter {
    pub(super) fn new((name, value): (&str, i32)) -> Self {
        Self { name: name.to_owned(), value }
    }
}
