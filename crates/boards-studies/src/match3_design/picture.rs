//! A level's layout with no tiles on it, so that its shapes show.

use super::board::Board;
use super::kinds::{Kind, kinds};
use crate::match3::CELL;
use itertools::Itertools;
use permille_boards::match3::PieceLayer;
use permille_report::{Color, Paint, Picture};
use serde_json::Value;

const FLOOR: Color = Color(0xe6eaef);
const WALL: Color = Color(0x57606a);
const LINE: i32 = 26;
const ENTRY: i32 = 128;

/// Each kind has the same colour in every level that shares its pieces.
fn color(index: usize, kinds: &[Kind]) -> Color {
    let kind = &kinds[index];
    if let Some(fill) = kind.fill {
        return Color(fill);
    }
    let family = |kind: &Kind| (kind.layer, kind.is_item, kind.fill);
    let colors: &[u32] = match kind.layer {
        _ if kind.is_item => &[0xd1242f, 0x8250df],
        PieceLayer::Under => &[0x6fcf6f, 0xff8fc7, 0xf2cc4d],
        PieceLayer::Over => &[0x0969da, 0x1b7c83, 0x6e40c9],
        _ => &[0xf0a040, 0x8c5a2b, 0x8c959f, 0xbf3989, 0x3d444d],
    };
    Color(
        colors[kinds[..index].iter().filter(|other| family(other) == family(kind)).count()
            % colors.len()],
    )
}

fn draw(
    picture: &mut Picture,
    kind: &Kind,
    color: Color,
    (x, y): (i32, i32),
    (width, height): (i32, i32),
    strength: usize,
) {
    let mut rect = |inset: i32, radius, paint| {
        picture.rect((x + inset, y + inset), (width - 2 * inset, height - 2 * inset), radius, paint)
    };
    let inset = width.min(CELL) / 8;
    match kind.layer {
        PieceLayer::Under => rect(0, 0, Paint::Fill(color)),
        PieceLayer::Over => rect(inset, 3, Paint::Stroke(color, 4)),
        _ => rect(inset - 1, if kind.is_item { CELL / 2 } else { 3 }, Paint::Fill(color)),
    }
    match (strength, kind.layer) {
        (0, _) => {}
        (_, PieceLayer::Under) => {
            rect(0, 0, Paint::Wash(Color::INK, (28 * strength).min(80) as u8))
        }
        (_, layer) => picture.label(
            (x + width / 2, y + height / 2),
            20,
            if layer == PieceLayer::Over { color } else { color.contrast() },
            &(strength + 1).to_string(),
        ),
    }
}

pub(crate) fn picture(config: &Value) -> Option<Picture> {
    let kinds = kinds(config);
    let board = Board::read(config, &kinds)?;
    let order = |kind: &Kind| (kind.layer != PieceLayer::Under, kind.layer == PieceLayer::Over);
    let present = kinds
        .iter()
        .enumerate()
        .filter(|(_, kind)| board.count(kind) > 0)
        .sorted_by_key(|(_, kind)| order(kind))
        .collect_vec();
    let corner = |(x, y): (usize, usize)| (x as i32 * CELL, y as i32 * CELL);
    let (width, height) = corner(board.size);
    let mut picture = Picture::new(
        "layout",
        "The layout",
        width.max(2 * ENTRY),
        height + 8 + LINE * present.len().div_ceil(2) as i32,
    );
    for cell in board.cells() {
        let (x, y) = corner(cell);
        match board.symbols(cell).next() {
            Some('_') => {}
            symbol => picture.rect(
                (x + 1, y + 1),
                (CELL - 2, CELL - 2),
                0,
                Paint::Fill(if symbol == Some('#') { WALL } else { FLOOR }),
            ),
        }
    }
    for (place, &(index, kind)) in (0..).zip(&present) {
        let color = color(index, &kinds);
        for cell in board.corners(kind) {
            draw(
                &mut picture,
                kind,
                color,
                corner(cell),
                corner(kind.size),
                board.strength(kind, cell)?,
            );
        }
        let (x, y) = (place % 2 * ENTRY, height + 8 + place / 2 * LINE);
        draw(&mut picture, kind, color, (x, y), (22, 22), 0);
        picture.text(
            (x + 27, y + 17),
            19,
            Color::INK,
            &String::from_iter(kind.name.chars().take(9)),
        );
    }
    Some(picture)
}
