//! A level's layout with no tiles on it, so that its shapes show, above its colours and goals.
//!
//! A contact sheet shows it at about half its size, so every mark is bold.

use super::board::Board;
use super::features::SPECIALS;
use super::goals::colors;
use super::kinds::{Kind, Role, kinds, list, spawners};
use crate::match3::CELL;
use itertools::Itertools;
use permille_boards::Cell;
use permille_boards::match3::{Match3, Match3Config, PieceLayer};
use permille_report::{Color, Paint, Picture};
use permille_rng::{Purpose, Stream};
use permille_sim::Game;
use serde_json::json;

const FLOOR: Color = Color(0xdde3ea);
const WALL: Color = Color(0x57606a);
const PORTAL: Color = Color(0x8250df);
/// The width of the widest usual board, the height of a line of goals, and the side of a goal's sign.
const WIDTH: i32 = 9 * CELL;
const LINE: i32 = 32;
const SIGN: i32 = 28;
const TEXT: i32 = 23;

type Point = (i32, i32);

/// Each kind has the same colour in every level that shares its pieces: its own, or that of its namesake in the library.
fn color(kind: &Kind, kinds: &[Kind]) -> Color {
    let namesake =
        || Match3Config::library().into_iter().find(|own| kind.is_named(&own.name))?.fill;
    if let Some(fill) = kind.fill.or_else(namesake) {
        return Color(fill);
    }
    let family = |kind: &Kind| (kind.layer, kind.role == Role::Item, kind.fill);
    let colors: &[u32] = match kind.layer {
        _ if kind.role == Role::Item => &[0xd1242f, 0x8250df],
        PieceLayer::Under => {
            &[0x6fcf6f, 0xff8fc7, 0xf2cc4d, 0xfb8f44, 0xd9c7a0, 0xc297ff, 0x76e3ea]
        }
        PieceLayer::Over => &[0x0969da, 0x1b7c83, 0x6e40c9],
        _ => &[0xf0a040, 0x8c5a2b, 0x8c959f, 0xbf3989, 0x3d444d],
    };
    let earlier = kinds.iter().take_while(|other| other.name != kind.name);
    Color(colors[earlier.filter(|other| family(other) == family(kind)).count() % colors.len()])
}

fn draw(
    picture: &mut Picture,
    kind: &Kind,
    color: Color,
    (x, y): Point,
    (width, height): Point,
    strength: usize,
) {
    let mut rect = |inset: i32, radius, paint| {
        picture.rect((x + inset, y + inset), (width - 2 * inset, height - 2 * inset), radius, paint)
    };
    let radius = if kind.falls { CELL / 2 } else { 3 };
    let is_cover = kind.layer == PieceLayer::Over && !kind.falls;
    match kind.layer {
        _ if kind.role == Role::Buried => rect(6, CELL / 3, Paint::Fill(color)),
        PieceLayer::Under => rect(0, 0, Paint::Fill(color)),
        _ if is_cover => rect(4, radius, Paint::Stroke(color, 4)),
        _ => rect(2, radius, Paint::Fill(color)),
    }
    if kind.layer == PieceLayer::Under && strength > 0 {
        return rect(0, 0, Paint::Wash(Color::INK, (24 * strength).min(80) as u8));
    }
    let (middle, ink) =
        ((x + width / 2, y + height / 2), if is_cover { color } else { color.contrast() });
    let side = width.min(height) - 4;
    match &kind.icon {
        _ if strength > 0 => {
            picture.label(middle, 22, ink, &(strength + kind.least_hits).to_string())
        }
        Some(text) if text.chars().count() <= 2 => picture.label(middle, side * 2 / 3, ink, text),
        Some(path) => picture.icon((middle.0 - side / 2, middle.1 - side / 2), side, ink, path),
        None => {}
    }
}

/// Adds the level's colours and goals under its board.
fn with_key(mut picture: Picture, game: &Match3, kinds: &[Kind], colors: &[u8]) -> Picture {
    let (state, names) =
        (game.start(&mut Stream::new(0, Purpose::new("goals"), 0)), game.piece_names());
    let (mut x, mut y) = (0, picture.height() + 4);
    for &color in colors {
        picture.rect((x, y), (WIDTH / 8 - 4, 8), 4, Paint::Fill(Color::series(color.into())));
        x += WIDTH / 8;
    }
    (x, y) = (0, y + 14);
    for goal in game.goal_progress(&state) {
        let name = goal.piece.and_then(|at| names.get(usize::from(at)));
        let kind = kinds.iter().find(|kind| name.is_some_and(|name| kind.is_named(name)));
        let (has_sign, short) =
            (kind.is_some() || goal.color.is_some(), String::from_iter(goal.name.chars().take(12)));
        let text =
            if has_sign { goal.amount.to_string() } else { format!("{short} {}", goal.amount) };
        let indent = if has_sign { SIGN + 4 } else { 0 };
        let width = indent + text.chars().count() as i32 * TEXT * 3 / 5;
        if x > 0 && x + width > WIDTH {
            (x, y) = (0, y + LINE);
        }
        if let Some(tile) = goal.color {
            picture.circle(
                (x + SIGN / 2, y + SIGN / 2),
                SIGN / 2 - 1,
                Paint::Fill(Color::series(tile.into())),
            );
        } else if let Some(kind) = kind {
            draw(&mut picture, kind, color(kind, kinds), (x, y), (SIGN, SIGN), 0);
        }
        picture.text((x + indent, y + 22), TEXT, Color::INK, &text);
        x += width + 14;
    }
    picture.with_height(y + LINE)
}

pub(crate) fn picture(game: &Match3) -> Option<Picture> {
    let config = json!(game.config());
    let (kinds, spawners) = (kinds(&config), spawners(&config));
    let board = Board::read(&config, &kinds)?;
    let corner = |(x, y): (usize, usize)| (x as i32 * CELL, y as i32 * CELL);
    let (width, height) = corner(board.size);
    let mut picture = Picture::new("layout", "The layout", width.max(WIDTH), height);
    for cell in board.cells().filter(|&cell| board.ground(cell) != '_') {
        let ((x, y), fill) = (corner(cell), if board.is_cell(cell) { FLOOR } else { WALL });
        picture.rect((x + 1, y + 1), (CELL - 2, CELL - 2), 0, Paint::Fill(fill));
    }
    let order = |kind: &&Kind| {
        (kind.layer != PieceLayer::Under, kind.layer == PieceLayer::Over, kind.role == Role::Buried)
    };
    for kind in board.present().sorted_by_key(order) {
        let color = color(kind, &kinds);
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
    }
    for cell in board.cells() {
        let (x, y) = corner(cell);
        let middle = (x + CELL / 2, y + CELL / 2);
        for symbol in board.symbols(cell) {
            if symbol == '~' {
                picture.rect((x + 8, y + 8), (CELL - 16, CELL - 16), 3, Paint::Fill(Color::WHITE));
            } else if let Some(tile) = symbol.to_digit(8) {
                picture.circle(middle, 6, Paint::Fill(Color::series(tile as _)));
            } else if let Some(at) = SPECIALS.find(symbol) {
                picture.circle(middle, CELL / 2 - 1, Paint::Fill(Color::INK));
                picture.label(middle, 22, Color::WHITE, ["↔", "↕", "✱", "◇", "@"][at]);
            } else if spawners.iter().any(|spawner| spawner.symbol == symbol) {
                picture.path(
                    [(x + 2, y), (x + CELL - 2, y), (middle.0, y + 20)],
                    Paint::Fill(Color::INK),
                );
            }
        }
        let name = Cell::new(cell.0 as u8, cell.1 as u8).to_string();
        for (end, top) in [("from", CELL - 12), ("to", 0)] {
            if list(&config["falling"]["portals"]).any(|portal| portal[end] == name) {
                picture.rect((x + 2, y + top), (CELL - 4, 12), 6, Paint::Fill(PORTAL));
            }
        }
    }
    Some(with_key(picture, game, &kinds, &colors(&config)))
}
