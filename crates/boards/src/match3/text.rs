//! A position as text, in the characters of a layout.

use super::config::PieceLayer;
use super::level::Level;
use super::view::{Ground, Spot};
use crate::{Cell, Piece, Special};

/// The rows of a board, under a line that names the columns. `cell` gives two characters for each.
pub(super) fn board(level: &Level, cell: impl Fn(Cell) -> [char; 2]) -> String {
    let (width, height) = (level.frame.width, level.frame.height);
    let heading = (0..width)
        .fold("  ".to_owned(), |line, column| format!("{line} {} ", char::from(b'a' + column)));
    let row = |row: u8| {
        let cells = (0..width).map(|column| cell(Cell::new(column, row)));
        cells.fold(format!("{:2}", row + 1), |line, [piece, mark]| format!("{line} {piece}{mark}"))
    };
    let lines = [heading].into_iter().chain((0..height).map(row));
    Vec::from_iter(lines.map(|line| line.trim_end().to_owned())).join("\n")
}

/// What takes up a cell, and then the mark of the topmost piece over or under it.
pub(super) fn cell(spot: &Spot<'_>) -> [char; 2] {
    let in_place = spot.pieces.iter().find(|piece| piece.layer == PieceLayer::Tile);
    let cover = spot.pieces.iter().rfind(|piece| piece.layer != PieceLayer::Tile);
    let mark = cover.map_or(if spot.exit { '=' } else { ' ' }, |piece| piece.symbol);
    match (spot.ground, in_place, spot.tile) {
        (Ground::Hole, ..) => ['_', ' '],
        (Ground::Wall, ..) => ['#', ' '],
        (_, Some(piece), _) => [piece.symbol, mark],
        (_, _, Some(tile)) => symbols(tile, mark),
        _ => ['~', mark],
    }
}

/// A tile's character and this mark, or a coloured special's two characters.
pub(super) fn symbols(piece: Piece, mark: char) -> [char; 2] {
    let digit = |color: u8| char::from(b'0' + color);
    let sign = |special| match special {
        Special::Row => '-',
        Special::Column => '|',
        Special::Bomb => '*',
        Special::Homing => '+',
    };
    match piece {
        Piece::Plain(color) => [digit(color), mark],
        Piece::Special(color, special) => [digit(color), sign(special)],
        Piece::Colorless(special) => [sign(special), mark],
        Piece::Rainbow => ['@', mark],
        Piece::Custom(_) | Piece::Stone => ['?', mark],
    }
}
