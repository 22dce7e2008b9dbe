//! Places in a level, in tiles and in pixels.

use permille_config::Int;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A tile's column and row, from the top left corner. It is written `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(permille_config::LazySchema), schemars(rename = "LevelCell"))]
#[serde(from = "[Int<0, 65_535>; 2]")]
pub struct Cell(pub i32, pub i32);

impl From<[Int<0, 65_535>; 2]> for Cell {
    fn from([x, y]: [Int<0, 65_535>; 2]) -> Self {
        Self(x.get() as i32, y.get() as i32)
    }
}

impl Cell {
    /// The steps of a chess king between two cells.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.0 - other.0).abs().max((self.1 - other.1).abs())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// The cells between two corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(permille_config::LazySchema),
    schemars(rename = "LevelRegion")
)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// One corner.
    pub from: Cell,
    /// The opposite corner.
    pub to: Cell,
}

impl Region {
    /// The pixels that it covers.
    pub fn rect(self, tile: i32) -> Rect {
        Rect::of_cell(self.from, tile).union(Rect::of_cell(self.to, tile))
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.rect(1).overlaps(Rect::of_cell(cell, 1))
    }
}

/// A box in pixels, with `y` running down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

impl Rect {
    pub(crate) const fn of_cell(Cell(x, y): Cell, tile: i32) -> Self {
        Self { x: x * tile, y: y * tile, width: tile, height: tile }
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { x, y, width: right - x, height: bottom - y }
    }

    pub(crate) const fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub(crate) const fn grown(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
    }

    pub(crate) const fn scaled(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x * by, y: y * by, width: width * by, height: height * by }
    }

    /// The cell at the middle of its lowest edge: where it stands.
    pub(crate) const fn foot(self, tile: i32) -> Cell {
        Cell((self.x + self.width / 2).div_euclid(tile), (self.bottom() - 1).div_euclid(tile))
    }
}
