//! What a level is made of, whatever file it came from.

use crate::{Cell, Rect, Region};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LevelTile"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Tile {
    /// Air.
    Empty,
    /// Floor, wall and ceiling.
    Solid,
    /// A floor that can be passed from below.
    OneWay,
    /// It can be climbed, and its top is a one-way floor.
    Ladder,
    /// It kills.
    Hazard,
    /// A pedal or spring: it throws whoever touches it upward.
    Pedal,
}

/// What an entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Where the player begins.
    Start,
    /// Touching it wins.
    Goal,
    /// It opens every door of its name.
    Key,
    /// It is solid until its key is held.
    Door,
    /// The player comes back to the last one touched.
    Checkpoint,
    /// A heal point, which must be within reach.
    Heal,
    /// It names the stretch of floor under it.
    Landmark,
    /// It kills, and may patrol.
    Enemy,
    /// A one-way floor that travels to and fro.
    Platform,
    /// A tile's behaviour in a box that need not keep to the grid.
    Block(Tile),
    /// A mechanic that these rules do not know. It makes every verdict unknown.
    Unmodelled,
}

/// Something placed in a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entity {
    /// What it is.
    pub kind: Kind,
    /// The name of a key, of a door's key, of a landmark or of an unknown mechanic.
    pub name: String,
    /// Where it is at frame 0.
    pub rect: Rect,
    /// How far an enemy or platform goes before it turns back, in pixels.
    pub travel: (i32, i32),
}

impl Entity {
    /// All that it covers at any time.
    pub fn sweep(&self) -> Rect {
        self.rect.union(self.rect.moved(self.travel.0, self.travel.1))
    }
}

impl fmt::Display for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = match self.kind {
            Kind::Start => "start",
            Kind::Goal => "goal",
            Kind::Key => "key",
            Kind::Door => "door",
            Kind::Checkpoint => "checkpoint",
            Kind::Heal => "heal point",
            Kind::Landmark => "landmark",
            Kind::Enemy => "enemy",
            Kind::Platform => "moving platform",
            Kind::Block(Tile::Hazard) => "hazard",
            Kind::Block(_) => "block",
            Kind::Unmodelled => "mechanic",
        };
        match self.name.as_str() {
            "" => write!(f, "the {noun}"),
            name => write!(f, "the {noun} `{name}`"),
        }
    }
}

/// Tiles and entities, with a start and a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) tile: i32,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) entities: Vec<Entity>,
}

impl Level {
    /// Its name in its file, or the file's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// The side of a tile in pixels.
    pub fn tile_size(&self) -> i32 {
        self.tile
    }

    /// The tile in a cell: empty outside the level.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Empty, |at| self.tiles[at])
    }

    /// Its entities.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    pub(crate) fn index(&self, Cell(x, y): Cell) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell(x, y)))
    }

    /// The cells of the level that a box of pixels touches.
    pub(crate) fn cells_in(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let span = |from: i32, to: i32, count: i32| {
            from.div_euclid(self.tile).max(0)..=(to - 1).div_euclid(self.tile).min(count - 1)
        };
        let columns = span(rect.x, rect.right(), self.width);
        span(rect.y, rect.bottom(), self.height)
            .flat_map(move |y| columns.clone().map(move |x| Cell(x, y)))
    }

    pub(crate) fn all(&self, kind: Kind) -> impl Iterator<Item = &Entity> {
        self.entities.iter().filter(move |entity| entity.kind == kind)
    }

    pub(crate) fn place(&self, entity: &Entity) -> Cell {
        entity.rect.foot(self.tile)
    }

    /// Whether there is room in a cell and a floor under it.
    pub(crate) fn has_footing(&self, cell: Cell) -> bool {
        let below = Cell(cell.0, cell.1 + 1);
        let bears = |tile| matches!(tile, Tile::Solid | Tile::OneWay | Tile::Ladder);
        let block = |entity: &Entity| {
            let top = Rect { height: 1, ..entity.rect };
            matches!(entity.kind, Kind::Block(tile) if bears(tile))
                && top.overlaps(Rect::of_cell(below, self.tile))
        };
        self.index(cell).is_some()
            && !matches!(self.tile(cell), Tile::Solid | Tile::Hazard)
            && (bears(self.tile(below)) || self.entities.iter().any(block))
    }

    /// The stretch of floor that a landmark names.
    pub(crate) fn stretch(&self, landmark: &Entity) -> Region {
        let Cell(x, top) = self.place(landmark);
        let y = (top..self.height).find(|&y| self.has_footing(Cell(x, y))).unwrap_or(top);
        let end = |step: i32| {
            let floor = (1..).map(|n| x + n * step).take_while(|&x| self.has_footing(Cell(x, y)));
            Cell(floor.last().unwrap_or(x), y)
        };
        Region { from: end(-1), to: end(1) }
    }
}
