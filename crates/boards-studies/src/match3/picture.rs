//! The picture of a match-3 position.

use super::CELL;
use crate::opening;
use itertools::{Itertools, iproduct};
use permille_boards::match3::{
    Ground, Match3, Match3State, PieceKind, PieceLayer, PlacedPiece, Side, Spot,
};
use permille_boards::{Cell, Piece, Special};
use permille_config::order::Ordered;
use permille_report::{Color, Paint, Picture};

/// For pieces with no `fill`. They are earthy and pale, to keep them apart from the tiles' colours.
const FILLS: [u32; 8] =
    [0xd9b38c, 0xffc9e0, 0xbfe6f5, 0xd3e8a6, 0xe0d0f5, 0xffe699, 0xb8c4cc, 0xf5bfa8];
const WALL: Color = Color(0x57606a);
const EXIT: Color = Color(0x1a7f37);
const PORTAL: Color = Color(0x8250df);
/// The height of a line of the key, and the width of an entry.
const LINE: i32 = 20;
const ENTRY: i32 = 112;

type Point = (i32, i32);

pub(super) fn picture(game: &Match3, state: &Match3State) -> Picture {
    let cells =
        iproduct!(0..game.height(), 0..game.width()).map(|(row, column)| Cell::new(column, row));
    let spots = cells.map(|cell| (cell, game.spot(state, cell))).collect_vec();
    let present = spots
        .iter()
        .flat_map(|(_, spot)| &spot.pieces)
        .map(|piece| piece.kind)
        .ordered()
        .dedup()
        .collect_vec();
    let (width, height) = (i32::from(game.width()) * CELL, i32::from(game.height()) * CELL);
    let lines = present.chunks((width / ENTRY).max(1) as usize);
    let key_height = if present.is_empty() { 0 } else { 6 + LINE * lines.len() as i32 };
    let mut canvas = Canvas {
        picture: opening(width.max(ENTRY), height + key_height),
        kinds: game.piece_kinds(),
    };
    // Large pieces span cells, so each layer is drawn across the board before the next.
    for draw in [Canvas::ground, Canvas::tile, Canvas::covers, Canvas::marks] {
        spots.iter().for_each(|(cell, spot)| draw(&mut canvas, *cell, spot));
    }
    for (line, y) in lines.zip((height + 6..).step_by(LINE as usize)) {
        for (&kind, x) in line.iter().zip((0..).step_by(ENTRY as usize)) {
            canvas.picture.rect((x, y), (16, 16), 2, Paint::Fill(canvas.fill(kind)));
            canvas.sign(kind, (x + 8, y + 8), 16);
            let name = String::from_iter(canvas.kinds[usize::from(kind)].name.chars().take(14));
            canvas.picture.text((x + 20, y + 12), 11, Color::INK, &name);
        }
    }
    canvas.picture
}

fn corner(cell: Cell) -> Point {
    (i32::from(cell.column) * CELL, i32::from(cell.row) * CELL)
}

/// The top left and size of a piece, drawn this far inside its cells.
fn outline(piece: &PlacedPiece<'_>, inset: i32) -> (Point, Point) {
    let ((x, y), (columns, rows)) = (corner(piece.corner), piece.size);
    (
        (x + inset, y + inset),
        (i32::from(columns) * CELL - 2 * inset, i32::from(rows) * CELL - 2 * inset),
    )
}

struct Canvas {
    picture: Picture,
    kinds: Vec<PieceKind>,
}

impl Canvas {
    fn kind(&self, piece: &PlacedPiece<'_>) -> &PieceKind {
        &self.kinds[usize::from(piece.kind)]
    }

    fn fill(&self, kind: u8) -> Color {
        Color(self.kinds[usize::from(kind)].fill.unwrap_or(FILLS[usize::from(kind) % FILLS.len()]))
    }

    /// A kind's icon, or else its character, in a square of this side.
    fn sign(&mut self, number: u8, (x, y): Point, side: i32) {
        let (kind, ink) = (&self.kinds[usize::from(number)], self.fill(number).contrast());
        let usual = || kind.symbols.last().copied().or(kind.name.chars().next()).map(String::from);
        match kind.icon.clone().or_else(usual).unwrap_or_default() {
            text if text.chars().count() <= 2 => {
                self.picture.label((x, y), (side * 5 / 8).min(16), ink, &text)
            }
            path => self.picture.icon((x - side / 2, y - side / 2), side, ink, &path),
        }
    }

    /// The piece under the tiles that shows. A fence is only its walls.
    fn floor<'a>(&self, spot: &'a Spot<'a>) -> Option<&'a PlacedPiece<'a>> {
        spot.pieces
            .iter()
            .rfind(|piece| piece.layer == PieceLayer::Under && self.kind(piece).walls.is_empty())
    }

    fn ground(&mut self, cell: Cell, spot: &Spot<'_>) {
        let floor = self.floor(spot);
        let color = match spot.ground {
            Ground::Cell => floor.map_or(Color::PALE, |piece| self.fill(piece.kind)),
            Ground::Wall => WALL,
            _ => return,
        };
        self.picture.rect(corner(cell), (CELL, CELL), 0, Paint::Fill(color));
        if floor.is_some_and(|piece| piece.hits > Some(1)) {
            self.picture.rect(corner(cell), (CELL, CELL), 0, Paint::Wash(Color::INK, 35));
        }
    }

    fn tile(&mut self, cell: Cell, spot: &Spot<'_>) {
        let inset = if self.floor(spot).is_some() { 5 } else { 1 };
        match (spot.pieces.iter().find(|piece| piece.layer == PieceLayer::Tile), spot.tile) {
            (Some(piece), _) if piece.corner == cell => {
                // What falls is round, and what is fixed is square.
                let radius = if self.kind(piece).falls { CELL / 2 } else { 2 };
                let ((x, y), (width, height)) = outline(piece, inset.max(2));
                for paint in [Paint::Fill(self.fill(piece.kind)), Paint::Stroke(Color::INK, 1)] {
                    self.picture.rect((x, y), (width, height), radius, paint);
                }
                self.sign(piece.kind, (x + width / 2, y + height / 2), width.min(height).min(CELL));
            }
            (None, Some(tile)) => draw_tile(&mut self.picture, corner(cell), inset, tile),
            _ => {}
        }
    }

    fn covers(&mut self, cell: Cell, spot: &Spot<'_>) {
        for piece in spot
            .pieces
            .iter()
            .filter(|piece| piece.corner == cell && piece.layer != PieceLayer::Tile)
        {
            let ((place, size), fill) = (outline(piece, 2), self.fill(piece.kind));
            if piece.layer == PieceLayer::Over && !self.kind(piece).falls {
                self.picture.rect(
                    place,
                    size,
                    2,
                    Paint::Wash(fill, if piece.hits > Some(1) { 65 } else { 40 }),
                );
            }
            if piece.layer == PieceLayer::Over || piece.size != (1, 1) {
                self.picture.rect(
                    place,
                    size,
                    if self.kind(piece).falls { 9 } else { 2 },
                    Paint::Stroke(fill, 3),
                );
            }
        }
    }

    /// Walls, exits and portals, and small signs for what each piece is and still needs.
    fn marks(&mut self, cell: Cell, spot: &Spot<'_>) {
        let ((x, y), mut left) = (corner(cell), corner(cell).0);
        for piece in spot.pieces.iter().filter(|piece| piece.corner == cell) {
            let (kind, fill) = (self.kind(piece).clone(), self.fill(piece.kind));
            for side in &kind.walls {
                let (place, size) = match side {
                    Side::Left => ((x - 2, y), (4, CELL)),
                    Side::Right => ((x + CELL - 4, y), (4, CELL)),
                    Side::Up => ((x, y - 2), (CELL, 4)),
                    Side::Down => ((x, y + CELL - 4), (CELL, 4)),
                };
                self.picture.rect(place, size, 0, Paint::Fill(fill));
            }
            let is_plain = kind.icon.is_none() && kind.gravity.is_none() && kind.fill.is_some();
            if piece.layer != PieceLayer::Tile
                && kind.walls.is_empty()
                && !is_plain
                && left < x + CELL - 12
            {
                self.picture.rect((left, y), (14, 14), 3, Paint::Fill(fill));
                self.sign(piece.kind, (left + 7, y + 7), 14);
                left += 14;
            }
            let shows_hits = piece.layer == PieceLayer::Tile || kind.hits > 2;
            if let Some(number) = piece
                .counter
                .filter(|&count| count > 0)
                .or(piece.hits.filter(|&hits| hits > 1 && shows_hits))
            {
                self.picture.circle((x + CELL - 7, y + CELL - 7), 7, Paint::Fill(Color::INK));
                self.picture.label(
                    (x + CELL - 7, y + CELL - 7),
                    9,
                    Color::WHITE,
                    &number.to_string(),
                );
            }
            for (color, dot) in
                (0..8).filter(|color| piece.colors >> color & 1 == 1).zip((x + 7..).step_by(6))
            {
                self.picture.circle((dot, y + CELL - 7), 5, Paint::Fill(Color::WHITE));
                self.picture.circle((dot, y + CELL - 7), 4, Paint::Fill(Color::series(color)));
            }
        }
        if spot.exit {
            self.picture.rect((x + 2, y + CELL - 4), (CELL - 4, 4), 0, Paint::Fill(EXIT));
        }
        if spot.spawner {
            self.picture.path([(x + 21, y), (x + 31, y), (x + 26, y + 9)], Paint::Fill(Color::INK));
        }
        for (portal, height) in [(spot.portal_to, 6), (spot.portal_from, CELL - 6)] {
            if let Some(number) = portal {
                self.picture.circle((x + CELL - 6, y + height), 6, Paint::Fill(PORTAL));
                self.picture.label(
                    (x + CELL - 6, y + height),
                    9,
                    Color::WHITE,
                    &(u16::from(number) + 1).to_string(),
                );
            }
        }
    }
}

fn draw_tile(picture: &mut Picture, (x, y): Point, inset: i32, tile: Piece) {
    let (middle, side, ink) =
        ((x + CELL / 2, y + CELL / 2), CELL - 2 * inset, Paint::Stroke(Color::WHITE, 3));
    match tile {
        Piece::Plain(color) | Piece::Special(color, _) => {
            let fill = Color::series(color.into());
            picture.rect((x + inset, y + inset), (side, side), 7, Paint::Fill(fill));
            let mut line = |points: &[Point]| {
                picture.path(points.iter().map(|(dx, dy)| (x + dx, y + dy)), ink)
            };
            match tile {
                Piece::Special(_, Special::Row) => {
                    [7, 25].into_iter().for_each(|dy| line(&[(4, dy), (28, dy)]))
                }
                Piece::Special(_, Special::Column) => {
                    [7, 25].into_iter().for_each(|dx| line(&[(dx, 4), (dx, 28)]))
                }
                Piece::Special(_, Special::Homing) => {
                    line(&[(16, 3), (29, 16), (16, 29), (3, 16), (16, 3)])
                }
                Piece::Special(..) => picture.circle(middle, 11, ink),
                _ => {}
            }
            picture.label(middle, 13, fill.contrast(), &color.to_string());
        }
        Piece::Colorless(special) => {
            let sign = match special {
                Special::Row => "↔",
                Special::Column => "↕",
                Special::Bomb => "✱",
                _ => "◇",
            };
            picture.circle(middle, side / 2, Paint::Fill(Color::INK));
            picture.label(middle, 16, Color::WHITE, sign);
        }
        _ => [14, 10, 6].into_iter().zip(0..).for_each(|(radius, ring)| {
            picture.circle(middle, radius, Paint::Fill(Color::series(ring)))
        }),
    }
}
