//! Pieces and specials that come onto the board in play.

use super::turn::{Mode, Turn};
use crate::Event;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Set, Single};
use crate::match3::config::{ColorChoice, PieceLayer};
use crate::match3::kind::PieceOrSpecial;
use crate::match3::level::palette::Palette;
use crate::match3::level::terrain::Spawner;
use crate::match3::tiles::Power;
use permille_sim::rng::Chance;

impl<C: Chance, M: Mode> Turn<'_, C, M> {
    /// The ordinary tiles that nothing holds or rides on.
    pub(super) fn free_tiles(&self, board: &Board) -> Plane {
        let planes = &self.level.planes;
        board.tiles.ordinary()
            & !(planes.holds::<Plane>(board, false).held | board.union(&planes.riding))
    }

    /// The free tiles that something can be put on.
    pub(super) fn room_for(&self, board: &Board, what: PieceOrSpecial) -> Plane {
        self.free_tiles(board) & !self.taken_for(board, what)
    }

    /// The cells with a piece that leaves no room for this: its like, another cover, or another in a tile's place.
    pub(super) fn taken_for(&self, board: &Board, what: PieceOrSpecial) -> Plane {
        let kinds = &self.level.kinds;
        let layer = match what {
            PieceOrSpecial::Piece(kind) if kinds[kind].layer == PieceLayer::Under => {
                return kinds[kind].cells(board);
            }
            PieceOrSpecial::Piece(kind) => kinds[kind].layer,
            _ => PieceLayer::Tile,
        };
        let rides = matches!(what, PieceOrSpecial::Piece(kind) if kinds[kind].rides());
        let rivals = kinds
            .iter()
            .filter(|kind| kind.layer == layer || rides && kind.layer == PieceLayer::Tile);
        rivals.fold(Plane::NONE, |taken, kind| taken | kind.cells(board))
    }

    /// Puts something on each of these cells. A special or a rider keeps the tile that it finds.
    pub(super) fn place(&mut self, board: &mut Board, what: PieceOrSpecial, cells: Plane) {
        self.place_with(board, what, cells, &self.level.palette);
    }

    fn place_with(
        &mut self,
        board: &mut Board,
        what: PieceOrSpecial,
        cells: Plane,
        palette: &Palette,
    ) {
        let level = self.level;
        let PieceOrSpecial::Piece(index) = what else {
            for cell in cells.each() {
                if !(board.tiles.colored & cell).any() {
                    board.tiles.paint(cell, palette.draw(self.chance));
                }
                let power = match what {
                    PieceOrSpecial::Special(power) => power,
                    _ => Power::ALL[self.chance.below(2) as usize],
                };
                board.tiles.empower(cell, power, level.specials.colorless);
            }
            return self.announce_tiles(board, cells);
        };
        let kind = &level.kinds[index];
        if kind.rides() {
            let bare = cells & !(board.tiles.colored | board.tiles.specials());
            bare.each().for_each(|cell| board.tiles.paint(cell, palette.draw(self.chance)));
            self.announce_tiles(board, bare);
        } else if kind.layer == PieceLayer::Tile {
            self.report_cells(cells & board.tiles.filled & !board.tiles.unknown(), &Event::Cleared);
        }
        kind.put(level.grid(), board, level.planes.moving, cells, kind.hits);
        self.draw_colors(board, index, cells);
        self.announce_tiles(board, cells.when(kind.moves && !kind.rides()));
        self.announce_kind(board, index, cells, true);
    }

    /// Gives the new pieces with these anchors their colours, if their kind draws them.
    fn draw_colors(&mut self, board: &mut Board, index: usize, anchors: Plane) {
        let (level, kind) = (self.level, &self.level.kinds[index]);
        for anchor in anchors.when(kind.config.color == Some(ColorChoice::Random)).each() {
            let color = level.palette.draw(self.chance);
            board.set_number(kind.planes.color.clone(), kind.bodies(level.grid(), anchor), color);
        }
    }

    /// Readies the pieces of a new board.
    #[inline(never)]
    pub(super) fn prepare(&mut self, board: &mut Board) {
        for (index, kind) in self.level.kinds.iter().enumerate() {
            self.draw_colors(board, index, kind.anchors(board));
        }
        self.let_in_items(board);
        // A piece that starts somewhere has not arrived there.
        if self.level.uses.on_arrival {
            self.note_arrivals(board);
        }
    }

    /// Turns ordinary tiles at the sources into items, while a `drop` goal needs more.
    pub(super) fn let_in_items(&mut self, board: &mut Board) {
        let (level, Some(items)) = (self.level, self.level.items) else { return };
        let (item, present) =
            (PieceOrSpecial::Piece(items.kind), level.kinds[items.kind].cells::<Plane>(board));
        for _ in present.count()..self.ledger.left[items.goal].min(items.at_once) {
            let room = self.room_for(board, item) & level.terrain.sources & !level.terrain.exits;
            let cell = room.pick::<u64>(self.chance);
            self.place(board, item, cell);
            self.reaction.has_acted = true;
        }
    }

    /// Gives the new tiles of a spawner, which has let in `before` already, its colours and drops.
    #[inline(never)]
    pub(super) fn spawn_from(
        &mut self,
        board: &mut Board,
        spawner: &Spawner,
        before: u32,
        cells: Plane,
    ) {
        let level = self.level;
        for (cell, index) in cells.each().zip(0..) {
            let drop = spawner.drops.iter().find(|drop| {
                let is_crowded =
                    |kind: usize| level.kinds[kind].cells::<Plane>(board).count() >= drop.at_once;
                drop.wait(before.wrapping_add(index)) == 1
                    && !matches!(drop.what, PieceOrSpecial::Piece(kind) if is_crowded(kind))
            });
            match (drop, &spawner.palette) {
                (Some(drop), palette) => self.place_with(
                    board,
                    drop.what,
                    cell,
                    palette.as_ref().unwrap_or(&level.palette),
                ),
                (None, Some(palette)) => {
                    board.tiles.paint(cell, palette.draw(self.chance));
                    self.announce_tiles(board, cell);
                }
                (None, None) => {}
            }
        }
    }
}
