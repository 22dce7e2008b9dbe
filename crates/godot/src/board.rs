//! What a game says of its board. Each is a copy, and a number that something does not have is -1.

use crate::values::{or_minus_one, to_vector};
use godot::prelude::*;
use permille_embed::match3::{Goal, Ground, Layer, Move, PlacedPiece, Spot};
use permille_embed::{Event, EventKind, TileKind};

/// A swap of two cells, or a tap, which has the same cell twice.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleMove {
    #[var(no_set)]
    from: Vector2i,
    #[var(no_set)]
    to: Vector2i,
}

impl PermilleMove {
    pub(crate) fn of(action: Move) -> Gd<Self> {
        Gd::from_object(Self { from: to_vector(action.from), to: to_vector(action.to) })
    }
}

/// One step of a move. Its kind says which properties it uses.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleEvent {
    /// One of this class's constants.
    #[var(no_set)]
    kind: i32,
    /// Where it happened, or where something came from.
    #[var(no_set)]
    cell: Vector2i,
    /// Where something went.
    #[var(no_set)]
    to: Vector2i,
    /// The new tile: one of `PermilleSpot`'s constants.
    #[var(no_set)]
    tile: i32,
    /// The new tile's colour.
    #[var(no_set)]
    color: i32,
    /// The number of a kind of piece.
    #[var(no_set)]
    piece: i32,
    /// Points, hits, moves or colours.
    #[var(no_set)]
    value: i64,
}

#[godot_api]
impl PermilleEvent {
    #[constant]
    const STEP: i32 = EventKind::Step as i32;
    #[constant]
    const SWAPPED: i32 = EventKind::Swapped as i32;
    #[constant]
    const CLEARED: i32 = EventKind::Cleared as i32;
    #[constant]
    const DROPPED: i32 = EventKind::Dropped as i32;
    #[constant]
    const FELL: i32 = EventKind::Fell as i32;
    #[constant]
    const SPAWNED: i32 = EventKind::Spawned as i32;
    #[constant]
    const SCORED: i32 = EventKind::Scored as i32;
    #[constant]
    const HIT: i32 = EventKind::Hit as i32;
    #[constant]
    const STRUCK: i32 = EventKind::Struck as i32;
    #[constant]
    const PLACED: i32 = EventKind::Placed as i32;
    #[constant]
    const MOVED: i32 = EventKind::Moved as i32;
    #[constant]
    const CARRIED: i32 = EventKind::Carried as i32;
    #[constant]
    const TINTED: i32 = EventKind::Tinted as i32;
    #[constant]
    const TICKED: i32 = EventKind::Ticked as i32;
    #[constant]
    const COUNTED: i32 = EventKind::Counted as i32;
    #[constant]
    const MOVES_ADDED: i32 = EventKind::MovesAdded as i32;
    #[constant]
    const FIRED: i32 = EventKind::Fired as i32;
    #[constant]
    const BLASTED: i32 = EventKind::Blasted as i32;
    #[constant]
    const TARGETED: i32 = EventKind::Targeted as i32;
    #[constant]
    const TRIGGERED: i32 = EventKind::Triggered as i32;
    #[constant]
    const RESHUFFLED: i32 = EventKind::Reshuffled as i32;
    #[constant]
    const NEXT_BOARD: i32 = EventKind::NextBoard as i32;

    pub(crate) fn of(event: &Event) -> Gd<Self> {
        let &Event { value, kind, cell, to, tile, piece } = event;
        Gd::from_object(Self {
            kind: kind as i32,
            cell: to_vector(cell),
            to: to_vector(to),
            tile: tile.kind as i32,
            color: tile.color.into(),
            piece: if kind == EventKind::Spawned { tile.piece.into() } else { piece.into() },
            value,
        })
    }
}

/// Everything at one place on a board.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleSpot {
    /// One of the `GROUND_` constants.
    #[var(no_set)]
    ground: i32,
    /// One of the `TILE_` constants.
    #[var(no_set)]
    tile: i32,
    #[var(no_set)]
    color: i32,
    /// From the lowest layer up.
    #[var(no_set)]
    pieces: Array<Gd<PermillePiece>>,
    #[var(no_set)]
    is_exit: bool,
    #[var(no_set)]
    has_spawner: bool,
    #[var(no_set)]
    portal_from: i32,
    #[var(no_set)]
    portal_to: i32,
}

#[godot_api]
impl PermilleSpot {
    #[constant]
    const GROUND_CELL: i32 = Ground::Cell as i32;
    #[constant]
    const GROUND_HOLE: i32 = Ground::Hole as i32;
    #[constant]
    const GROUND_WALL: i32 = Ground::Wall as i32;
    #[constant]
    const TILE_NONE: i32 = TileKind::None as i32;
    #[constant]
    const TILE_PLAIN: i32 = TileKind::Plain as i32;
    #[constant]
    const TILE_ROW: i32 = TileKind::Row as i32;
    #[constant]
    const TILE_COLUMN: i32 = TileKind::Column as i32;
    #[constant]
    const TILE_BOMB: i32 = TileKind::Bomb as i32;
    #[constant]
    const TILE_HOMING: i32 = TileKind::Homing as i32;
    #[constant]
    const TILE_RAINBOW: i32 = TileKind::Rainbow as i32;
    #[constant]
    const TILE_CUSTOM: i32 = TileKind::Custom as i32;

    pub(crate) fn of(spot: &Spot) -> Gd<Self> {
        Gd::from_object(Self {
            ground: spot.ground as i32,
            tile: spot.tile.kind as i32,
            color: spot.tile.color.into(),
            pieces: spot.pieces.iter().map(PermillePiece::of).collect(),
            is_exit: spot.exit,
            has_spawner: spot.spawner,
            portal_from: or_minus_one(spot.portal_from),
            portal_to: or_minus_one(spot.portal_to),
        })
    }
}

/// An obstacle, a cover or an item. A large one is in each of its cells.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermillePiece {
    /// The number of its kind.
    #[var(no_set)]
    kind: i32,
    #[var(no_set)]
    name: GString,
    /// One of the `LAYER_` constants.
    #[var(no_set)]
    layer: i32,
    #[var(no_set)]
    hits: i32,
    #[var(no_set)]
    counter: i32,
    /// A bit for each colour whose matches hit it, or 0 if any do.
    #[var(no_set)]
    color_mask: i32,
    /// All its cells.
    #[var(no_set)]
    area: Rect2i,
}

#[godot_api]
impl PermillePiece {
    #[constant]
    const LAYER_UNDER: i32 = Layer::Under as i32;
    #[constant]
    const LAYER_TILE: i32 = Layer::Tile as i32;
    #[constant]
    const LAYER_OVER: i32 = Layer::Over as i32;

    fn of(piece: &PlacedPiece) -> Gd<Self> {
        Gd::from_object(Self {
            kind: piece.piece.into(),
            name: piece.name.as_str().into(),
            layer: piece.layer as i32,
            hits: or_minus_one(piece.hits),
            counter: or_minus_one(piece.counter),
            color_mask: piece.colors.into(),
            area: Rect2i::new(
                to_vector(piece.corner),
                Vector2i::new(piece.width.into(), piece.height.into()),
            ),
        })
    }
}

/// A goal, and how much of it is still to do.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleGoal {
    #[var(no_set)]
    name: GString,
    #[var(no_set)]
    board: i64,
    #[var(no_set)]
    amount: i64,
    #[var(no_set)]
    left: i64,
    /// The colour that it collects.
    #[var(no_set)]
    color: i32,
    /// The first kind of piece that it counts.
    #[var(no_set)]
    piece: i32,
}

impl PermilleGoal {
    pub(crate) fn of(goal: &Goal) -> Gd<Self> {
        Gd::from_object(Self {
            name: goal.name.as_str().into(),
            board: goal.board as i64,
            amount: goal.amount.into(),
            left: goal.left.into(),
            color: or_minus_one(goal.color),
            piece: or_minus_one(goal.piece),
        })
    }
}
