//! A board as a front end holds it, kept up to date from events alone.

use super::{BoardView, Layer, PieceKind};
use crate::tile::colors;
use crate::{Cell, Event, EventKind, Tile, TileKind};
use serde::Serialize;
use std::collections::BTreeMap;

/// What is on a board, as a conformance case writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// Rows of each tile's colour as a digit, with `.` where there is none.
    pub colors: Vec<String>,
    /// Rows with `-`, `|`, `*`, `+` or `@` for a row, column, bomb, homing or colour special, and otherwise `.`.
    pub specials: Vec<String>,
    /// The level's own pieces, by column, then row, then kind. A large one is listed in each of its cells.
    pub pieces: Vec<PositionPiece>,
}

/// A piece in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PositionPiece {
    /// The designer's name for it.
    pub name: String,
    /// Where it is.
    #[serde(flatten)]
    pub cell: Cell,
    /// The hits that it can still take. One that nothing breaks has those of its kind.
    pub hits: u8,
    /// The colours whose matches hit it, unless any do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub colors: Vec<u8>,
    /// Its own counter, unless that is 0.
    #[serde(skip_serializing_if = "is_zero")]
    pub counter: u8,
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

#[derive(Clone, Copy, Debug, Default)]
struct Shown {
    hits: u8,
    colors: u8,
    counter: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Picture<'a> {
    view: &'a BoardView,
    tiles: BTreeMap<Cell, Tile>,
    /// By cell and kind.
    pieces: BTreeMap<(Cell, u8), Shown>,
    /// What a belt will carry at the next step.
    belt: Vec<(Cell, Option<Cell>)>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(view: &'a BoardView) -> Self {
        let (mut tiles, mut pieces) = (BTreeMap::new(), BTreeMap::new());
        for (spots, row) in view.spots.iter().zip(0..) {
            for (spot, column) in spots.iter().zip(0..) {
                let cell = Cell::new(column, row);
                if spot.tile != Tile::NONE {
                    tiles.insert(cell, spot.tile);
                }
                for piece in &spot.pieces {
                    let hits = piece.hits.unwrap_or(view.kinds[usize::from(piece.piece)].hits);
                    let shown =
                        Shown { hits, colors: piece.colors, counter: piece.counter.unwrap_or(0) };
                    pieces.insert((cell, piece.piece), shown);
                }
            }
        }
        Self { view, tiles, pieces, belt: Vec::new() }
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(&cell).copied().unwrap_or(Tile::NONE)
    }

    pub(super) fn has_piece(&self, cell: Cell, piece: u8) -> bool {
        self.pieces.contains_key(&(cell, piece))
    }

    /// The kinds in a cell that go wherever its tile goes.
    pub(super) fn travellers(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let travels = |kind: &PieceKind| kind.falls && (kind.width, kind.height) == (1, 1);
        let here = self.pieces.range((cell, 0)..=(cell, u8::MAX)).map(|(&(_, piece), _)| piece);
        here.filter(move |&piece| travels(&self.view.kinds[usize::from(piece)]))
    }

    /// Takes what is in each cell to another, or off the board, all at once.
    fn carry(&mut self, ways: &[(Cell, Option<Cell>)]) {
        let (mut tiles, mut pieces) = (Vec::new(), Vec::new());
        for &(from, to) in ways {
            tiles.extend(to.zip(self.tiles.remove(&from)));
            for piece in Vec::from_iter(self.travellers(from)) {
                pieces.extend(to.map(|to| (to, piece)).zip(self.pieces.remove(&(from, piece))));
            }
        }
        self.tiles.extend(tiles);
        self.pieces.extend(pieces);
    }

    pub(super) fn apply(&mut self, &Event { kind, cell, to, tile, piece, value }: &Event) {
        let shown = self.pieces.get_mut(&(cell, piece));
        match (kind, shown) {
            (EventKind::Swapped, _) => self.carry(&[(cell, Some(to)), (to, Some(cell))]),
            (EventKind::Cleared | EventKind::Dropped, _) => self.carry(&[(cell, None)]),
            (EventKind::Fell, _) => self.carry(&[(cell, Some(to))]),
            (EventKind::Carried, _) => self.belt.push((cell, Some(to))),
            (EventKind::Step, _) => {
                let belt = std::mem::take(&mut self.belt);
                self.carry(&belt);
            }
            (EventKind::Spawned, _) => self.tiles.extend([(cell, tile)]),
            (EventKind::Placed, _) => {
                self.pieces.insert((cell, piece), Shown { hits: value as u8, ..Shown::default() });
            }
            (EventKind::Hit, Some(shown)) => shown.hits -= 1,
            (EventKind::Tinted, Some(shown)) => shown.colors = value as u8,
            (EventKind::Ticked, Some(shown)) => shown.counter = value as u8,
            (EventKind::Moved, Some(&mut shown)) => {
                self.pieces.remove(&(cell, piece));
                self.pieces.insert((to, piece), shown);
                if self.view.kinds[usize::from(piece)].layer == Layer::Tile {
                    self.carry(&[(to, Some(cell))]);
                }
            }
            _ => {}
        }
        if self.pieces.get(&(cell, piece)).is_some_and(|shown| shown.hits == 0) {
            self.pieces.remove(&(cell, piece));
        }
    }

    pub(super) fn position(&self) -> Position {
        let rows = |symbol: fn(Tile) -> char| {
            let cells = |row| (0..self.view.width).map(move |column| Cell::new(column, row));
            (0..self.view.height)
                .map(|row| cells(row).map(|at| symbol(self.tile(at))).collect())
                .collect()
        };
        let piece = |(&(cell, piece), shown): (&(Cell, u8), &Shown)| PositionPiece {
            name: self.view.kinds[usize::from(piece)].name.clone(),
            cell,
            hits: shown.hits,
            colors: colors(shown.colors),
            counter: shown.counter,
        };
        Position {
            colors: rows(|tile| {
                u8::try_from(tile.color).map_or('.', |color| (b'0' + color).into())
            }),
            specials: rows(|tile| match tile.kind {
                TileKind::Row => '-',
                TileKind::Column => '|',
                TileKind::Bomb => '*',
                TileKind::Homing => '+',
                TileKind::Rainbow => '@',
                _ => '.',
            }),
            pieces: self.pieces.iter().map(piece).collect(),
        }
    }
}
