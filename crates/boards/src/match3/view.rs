//! A position as a front end, a report or a replay sees it.

use super::board::Board;
use super::cells::each_bit;
use super::config::{PieceLayer, Side, Spread};
use super::kind::{Coloring, Kind};
use super::level::Level;
use super::level::goals::{Aim, Goal};
use super::position::Match3State;
use super::tiles::Power;
use crate::{Cell, Piece, Special};

/// Everything at one place on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot<'a> {
    /// What the place is.
    pub ground: Ground,
    /// The tile, special or falling piece in it.
    pub tile: Option<Piece>,
    /// The obstacles, covers and items in it, from the lowest layer up.
    pub pieces: Vec<PlacedPiece<'a>>,
    /// Whether items leave from here.
    pub exit: bool,
    /// Whether a spawner with its own colours or drops feeds it.
    pub spawner: bool,
    /// The number of the portal that leaves from here.
    pub portal_from: Option<u8>,
    /// The number of a portal that leads here.
    pub portal_to: Option<u8>,
}

/// What a place on a board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// It can hold a tile.
    Cell,
    /// Tiles fall through it.
    #[default]
    Hole,
    /// Tiles stop at it.
    Wall,
}

/// An obstacle, a cover or an item, on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlacedPiece<'a> {
    /// Its kind's number, as events and [`Piece::Custom`] give it.
    pub kind: u8,
    /// The designer's name for it.
    pub name: &'a str,
    /// The character for a piece with these hits, or else its first.
    pub symbol: char,
    /// Where it lies.
    pub layer: PieceLayer,
    /// The hits that it can still take; `None` if nothing breaks it.
    pub hits: Option<u8>,
    /// A bit for each colour whose matches hit it, or 0 if any do.
    pub colors: u8,
    /// Its own counter, if it has one.
    pub counter: Option<u8>,
    /// Its top left cell.
    pub corner: Cell,
    /// Its columns and rows.
    pub size: (u8, u8),
}

/// A kind of piece, for drawing it or designing with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceKind {
    /// The designer's name for it.
    pub name: String,
    /// Its characters, from the weakest piece to the whole one.
    pub symbols: Vec<char>,
    /// Where it lies.
    pub layer: PieceLayer,
    /// Its columns and rows.
    pub size: (u8, u8),
    /// The hits that a whole one takes.
    pub hits: u8,
    /// Whether hits wear it down.
    pub wears: bool,
    /// Whether it falls.
    pub falls: bool,
    /// Whether it leaves by an exit.
    pub exits: bool,
    /// Whether it spreads through cleared cells.
    pub floods: bool,
    /// Whether it spreads after a move that did not hit it.
    pub creeps: bool,
    /// The sides of its cell that it walls off.
    pub walls: Vec<Side>,
    /// The way that tiles fall from its cell, if it bends gravity.
    pub gravity: Option<Side>,
    /// Its colour in pictures, as `0xrrggbb`, if it has its own.
    pub fill: Option<u32>,
    /// What pictures show on it: a character or two, or if longer an SVG path in a square of 32.
    pub icon: Option<String>,
}

impl PieceKind {
    pub(super) fn new(name: &str, config: &super::config::PieceConfig) -> Self {
        Self {
            name: name.to_owned(),
            symbols: config.symbols().collect(),
            layer: config.layer.unwrap_or_default(),
            size: config.size(),
            hits: config.whole_hits(),
            wears: config.unbreakable != Some(true),
            falls: config.falls == Some(true),
            exits: config.exits == Some(true),
            floods: config.spreads == Some(Spread::Clears),
            creeps: config.spreads == Some(Spread::Idle),
            walls: config.walls.clone().unwrap_or_default(),
            gravity: config.gravity,
            fill: config
                .fill
                .as_ref()
                .and_then(|fill| u32::from_str_radix(fill.get(1..)?, 16).ok()),
            icon: config.icon.clone(),
        }
    }
}

/// A goal, and how much of it is still to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalProgress<'a> {
    /// What results call it.
    pub name: &'a str,
    /// The board that has it, counted from 0.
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

pub(super) fn goal<'a>(
    goal: &'a Goal,
    board: usize,
    state: &Match3State,
    index: usize,
) -> GoalProgress<'a> {
    GoalProgress {
        name: &goal.name,
        board,
        // Scattered pieces make the amount to clear differ from game to game.
        amount: match goal.aim {
            Aim::Clear(_) => state.ledger.work[index],
            _ => goal.amount,
        },
        left: state.ledger.left[index],
        color: if let Aim::Color(color) = goal.aim { Some(color) } else { None },
        piece: match goal.aim {
            Aim::Spread(kind) => Some(kind as u8),
            _ => each_bit(goal.kinds()).next().map(|kind| kind as u8),
        },
    }
}

/// The tile, special or falling piece in a cell, if its colour is known.
pub(super) fn tile(level: &Level, board: &Board, bit: u8) -> Option<Piece> {
    let (tiles, color) = (&board.tiles, board.tiles.color_at(bit));
    if tiles.pieces().has(bit) {
        let is_here =
            |kind: &Kind| kind.moves && !kind.rides() && board.pieces[kind.planes.cells].has(bit);
        return level.kinds.iter().position(is_here).map(|kind| Piece::Custom(kind as u8));
    }
    let special = match tiles.power_at(bit).map(|power| power.turned(level.frame.is_turned())) {
        None => return color.map(Piece::Plain),
        Some(Power::Color) => return Some(Piece::Rainbow),
        Some(Power::Row) => Special::Row,
        Some(Power::Column) => Special::Column,
        Some(Power::Bomb) => Special::Bomb,
        Some(Power::Homing) => Special::Homing,
    };
    Some(color.map_or(Piece::Colorless(special), |color| Piece::Special(color, special)))
}

/// A bit for each colour whose matches hit the piece in a cell, or 0 if any do.
pub(super) fn colors(kind: &Kind, board: &Board, bit: u8) -> u8 {
    let number = board.number(kind.planes.color.clone(), bit);
    match kind.coloring {
        Coloring::Any => 0,
        Coloring::Fixed(color) => 1 << color,
        Coloring::Own => 1 << number,
        Coloring::Each(colors) => {
            each_bit(colors).enumerate().map(|(place, color)| (number >> place & 1) << color).sum()
        }
    }
}

pub(super) fn spot<'a>(level: &'a Level, board: &Board, cell: Cell) -> Spot<'a> {
    if !level.frame.contains(cell) {
        return Spot::default();
    }
    let (bit, terrain) = (level.frame.bit(cell), &level.terrain);
    let mut pieces: Vec<_> =
        (0..level.kinds.len()).filter_map(|kind| placed(level, board, kind, cell)).collect();
    // The ground lies lowest, and then what waits to be uncovered.
    pieces.sort_by_key(|piece| {
        let kind = &level.kinds[usize::from(piece.kind)];
        (
            kind.layer != PieceLayer::Under,
            kind.layer == PieceLayer::Over,
            !kind.is_scenery(),
            !kind.hit_by.uncovered,
            !kind.rides(),
        )
    });
    let portal = |end: fn(&(u8, u8)) -> u8| {
        terrain.portals.iter().position(|portal| end(portal) == bit).map(|index| index as u8)
    };
    Spot {
        ground: match (terrain.cells.has(bit), terrain.holes.has(bit)) {
            (true, _) => Ground::Cell,
            (_, true) => Ground::Hole,
            _ => Ground::Wall,
        },
        tile: tile(level, board, bit),
        pieces,
        exit: terrain.exits.has(bit),
        spawner: terrain.spawners.iter().any(|spawner| spawner.cells.has(bit)),
        portal_from: portal(|portal| portal.0),
        portal_to: portal(|portal| portal.1),
    }
}

fn placed<'a>(
    level: &'a Level,
    board: &Board,
    index: usize,
    cell: Cell,
) -> Option<PlacedPiece<'a>> {
    let (kind, bit) = (&level.kinds[index], level.frame.bit(cell));
    if !board.pieces[kind.planes.cells].has(bit) {
        return None;
    }
    let hits = board.number(kind.planes.spare_hits.clone(), bit) + 1;
    let symbols = kind.config.symbols().rev().take(usize::from(kind.hits - hits) + 1);
    Some(PlacedPiece {
        kind: index as u8,
        name: &kind.name,
        symbol: symbols.last().or(kind.name.chars().next()).unwrap_or('?'),
        layer: kind.layer,
        hits: kind.breaks.then_some(hits),
        colors: colors(kind, board, bit),
        counter: (!kind.planes.counter.is_empty())
            .then(|| board.number(kind.planes.counter.clone(), bit)),
        corner: if kind.is_large() {
            level.frame.first(kind.body_at(level.grid(), board, bit))?
        } else {
            cell
        },
        size: kind.config.size(),
    })
}
