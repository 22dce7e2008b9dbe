//! A kind of piece, and how a board holds its pieces.

use super::board::{Board, Boards};
use super::cells::{Grid, Plane, Scalar, Set, Single};
use super::config::{Cause, ColorChoice, Hold, PieceConfig, PieceLayer};
use super::tiles::{Marks, Power, Tiles};
use std::ops::Range;

/// The most kinds of piece that one level may use.
pub(crate) const MAX_KINDS: usize = 32;

/// A bit for each kind of piece.
pub(crate) type Kinds = u32;

/// Something that can be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceOrSpecial {
    Piece(usize),
    Special(Power),
    /// A row or a column piece.
    Line,
}

impl PieceOrSpecial {
    /// From the designer's board to the turned one.
    pub(crate) fn turned(self, turned: bool) -> Self {
        if let Self::Special(power) = self { Self::Special(power.turned(turned)) } else { self }
    }
}

/// Some of the causes of a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HitBy {
    pub(crate) on: bool,
    pub(crate) beside: bool,
    pub(crate) blast: bool,
    pub(crate) beside_blast: bool,
    pub(crate) uncovered: bool,
    pub(crate) collect: bool,
}

impl HitBy {
    pub(crate) fn new(causes: &[Cause]) -> Self {
        Self {
            on: causes.contains(&Cause::On),
            beside: causes.contains(&Cause::Beside),
            blast: causes.contains(&Cause::Blast),
            beside_blast: causes.contains(&Cause::BesideBlast),
            uncovered: causes.contains(&Cause::Uncovered),
            collect: causes.contains(&Cause::Collect),
        }
    }

    /// Whether something at or beside the piece hits it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn is_local(self) -> bool {
        self.on || self.beside || self.blast || self.beside_blast
    }
}

/// What hits a piece, and where it lies, in the form that is quickest to apply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exposure {
    /// Every bit or none, for a match on it, a blast, a match beside it and a blast beside it.
    pub(crate) causes: [u64; 4],
    pub(crate) layer: PieceLayer,
}

impl Exposure {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn new(by: HitBy, layer: PieceLayer) -> Self {
        Self {
            causes: [by.on, by.blast, by.beside, by.beside_blast]
                .map(|is_hit| u64::from(is_hit).wrapping_neg()),
            layer,
        }
    }
}

/// Which matches hit a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coloring {
    Any,
    Fixed(u8),
    /// Each piece has its own colour, which the colour planes hold in binary.
    Own,
    /// One of each of these colours, as bits. A colour plane for each has the pieces that still need it.
    Each(u8),
}

/// A kind's places among a board's planes. A large piece has its numbers in all its cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planes {
    /// All that follow, which are empty wherever there is no piece.
    pub(crate) all: Range<usize>,
    pub(crate) cells: usize,
    /// The lower left cell of each piece. For small pieces, it is `cells`.
    pub(crate) anchors: usize,
    /// The hits that each can take beyond its last.
    pub(crate) spare_hits: Range<usize>,
    pub(crate) counter: Range<usize>,
    pub(crate) color: Range<usize>,
    /// For each trigger on arriving, the pieces that are there already.
    pub(crate) arrived: Range<usize>,
    /// The pieces that this move has hit, if a trigger asks.
    pub(crate) struck: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub(crate) name: String,
    /// Its definition, with a library piece's keys filled in.
    pub(crate) config: PieceConfig,
    pub(crate) layer: PieceLayer,
    pub(crate) hold: Hold,
    pub(crate) hits: u8,
    /// Its columns and rows on the turned board.
    pub(crate) size: (u8, u8),
    /// It goes with the tiles: in the place of one, or riding on one.
    pub(crate) moves: bool,
    /// It is large, and falls by itself.
    pub(crate) sinks: bool,
    pub(crate) exits: bool,
    /// Hits wear it down.
    pub(crate) wears: bool,
    /// Something on this level does wear it down.
    pub(crate) breaks: bool,
    pub(crate) hit_by: HitBy,
    pub(crate) exposure: Exposure,
    pub(crate) coloring: Coloring,
    pub(crate) points: i64,
    /// It spreads through cleared cells.
    pub(crate) floods: bool,
    /// The kind that it floods, if not any cell.
    pub(crate) onto: Option<usize>,
    pub(crate) planes: Planes,
}

impl Kind {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn is_large(&self) -> bool {
        self.size != (1, 1)
    }

    /// Whether it rides on a tile, and goes when that is cleared.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn rides(&self) -> bool {
        self.moves && self.layer == PieceLayer::Over
    }

    /// Whether it stands in a cell, and no tile does.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn is_solid(&self) -> bool {
        !self.moves && self.layer == PieceLayer::Tile
    }

    /// Whether it can stand in the way of a falling tile.
    pub(crate) fn blocks(&self) -> bool {
        self.is_solid() || matches!(self.hold, Hold::Tile | Hold::All)
    }

    /// Whether it is part of the ground, as a belt or a fence is.
    pub(crate) fn is_scenery(&self) -> bool {
        let PieceConfig { walls, gravity, triggers, .. } = &self.config;
        let has_a_job = gravity.is_some()
            || walls.as_ref().is_some_and(|walls| !walls.is_empty())
            || triggers
                .iter()
                .flatten()
                .flat_map(|trigger| &trigger.effects)
                .any(|effect| effect.shift.is_some());
        self.layer == PieceLayer::Under && !self.wears && has_a_job
    }

    /// Whether it keeps a piece that waits to be uncovered from going.
    pub(crate) fn buries(&self) -> bool {
        !self.moves
            && self.layer != PieceLayer::Over
            && !self.hit_by.uncovered
            && !self.is_scenery()
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn cells<S: Set>(&self, board: &Boards<S>) -> S {
        board.plane(self.planes.cells)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn anchors<S: Set>(&self, board: &Boards<S>) -> S {
        board.plane(self.planes.anchors)
    }

    /// The cells of the pieces with these anchors.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn bodies<S: Set>(&self, grid: &Grid, mut anchors: S) -> S {
        for _ in 1..self.size.0 {
            anchors |= anchors.right(grid);
        }
        for _ in 1..self.size.1 {
            anchors |= anchors.shl(1);
        }
        anchors
    }

    /// The anchors of the pieces that have one of these cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn anchors_in<S: Set>(&self, grid: &Grid, board: &Boards<S>, mut cells: S) -> S {
        for _ in 1..self.size.0 {
            cells |= cells.left(grid);
        }
        for _ in 1..self.size.1 {
            cells |= cells.shr(1);
        }
        cells & self.anchors(board)
    }

    /// All the cells of the pieces that have one of these cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn touching<S: Set>(&self, grid: &Grid, board: &Boards<S>, cells: S) -> S {
        match self.is_large() {
            true => self.bodies(grid, self.anchors_in(grid, board, cells)),
            false => cells & self.cells(board),
        }
    }

    /// The hits that its pieces can take, added up over these cells.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn hits_in<S: Single>(&self, board: &Board, cells: S) -> u32 {
        let spare = board.sum(self.planes.spare_hits.clone(), cells).bits() as u32;
        (self.cells::<S>(board) & cells).count() + spare
    }

    /// The hits that all its pieces can take.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn hits_left<S: Single>(&self, board: &Board) -> u32 {
        self.hits_in(board, self.anchors::<S>(board))
    }

    /// Puts new pieces at these anchors, in the place of any tiles that they cannot share a cell with.
    /// `moving` is how many planes go with the tiles. A colour that is drawn is left for the caller.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn put<S: Set>(
        &self,
        grid: &Grid,
        board: &mut Boards<S>,
        moving: usize,
        anchors: S,
        hits: u8,
    ) {
        let (cells, planes) = (self.bodies(grid, anchors), &self.planes);
        if self.layer == PieceLayer::Tile {
            let mut tiles = Tiles::<S>::get(&board.tiles);
            tiles.remove(cells);
            let falling = cells.when(self.moves);
            tiles.mark(Marks { across: S::none(), upright: falling, odd: falling }, false);
            tiles.put(&mut board.tiles, false);
            board.erase(0..moving, cells);
        }
        board.erase(planes.all.clone(), cells);
        board.set_number(planes.cells..planes.cells + 1, cells, 1);
        board.set_number(planes.anchors..planes.anchors + 1, anchors, 1);
        board.set_number(planes.spare_hits.clone(), cells, hits - 1);
        board.set_number(planes.counter.clone(), cells, self.first_counter());
        let color = match (self.coloring, self.config.color) {
            (Coloring::Each(_), _) => u8::MAX >> (8 - hits.min(8)),
            (_, Some(ColorChoice::Number(color))) => color,
            _ => 0,
        };
        board.set_number(planes.color.clone(), cells, color);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn first_counter(&self) -> u8 {
        self.config.counter.map_or(0, |counter| counter.get() as u8)
    }

    /// The cells of the piece that has this bit.
    pub(crate) fn body_at(&self, grid: &Grid, board: &Board, bit: u8) -> Plane {
        self.touching(grid, board, Plane::cell(bit))
    }
}
