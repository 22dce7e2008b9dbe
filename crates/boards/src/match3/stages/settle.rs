//! How a board settles, a step at a time.
//!
//! In each step, every tile with a gap below it drops one cell, portals and bends pass tiles on,
//! empty sources fill, and then the tiles that are at rest slide. New tiles get their colours only
//! at the end, so that the loop is nothing but shifts.

use super::Referee;
use super::fall::Shafts;
use crate::Event;
use crate::match3::board::{Boards, move_planes};
use crate::match3::cells::{Set, Word, out_of_line};
use crate::match3::config::{Side, Slide};
use crate::match3::level::Level;
use crate::match3::level::planes::Holds;
use crate::match3::tiles::Tiles;

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn settle<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    holds: &Holds<S>,
    referee: &mut R,
) {
    out_of_line!(S::Word, steps(level, board, holds, referee));
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn steps<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    holds: &Holds<S>,
    referee: &mut R,
) {
    let (grid, terrain, moving) = (level.grid(), &level.terrain, level.planes.moving);
    let shafts = Shafts::new(level, board, holds, R::PLAIN);
    let Shafts { open, holes, sources, thirsty, .. } = shafts;
    let dry = open & !(sources | S::load(&terrain.arrivals));
    let [to_left, to_right] = slides(level, board);
    let mut filled = S::get(&board.tiles.filled);
    let mut falling = shafts.falling(filled & open);
    loop {
        referee.step();
        report_moves(level, board, falling, -1, referee);
        // A tile passes through holes within one step.
        let mut dropping = falling;
        loop {
            move_planes!(S, board, moving, R::PLAIN, |plane| plane & !dropping
                | (plane & dropping).shr(1));
            filled = filled & !dropping | dropping.shr(1);
            dropping = filled & holes;
            if !(terrain.has_crossed_holes && dropping.any()) {
                break;
            }
        }
        let mut busy = S::none();
        if R::PLAIN || terrain.is_simple {
            filled |= sources;
        } else {
            filled.put(&mut board.tiles.filled);
            busy = out_of_line!(S::Word, pass_on(level, board, &shafts, referee));
            filled = S::get(&board.tiles.filled);
        }
        falling = shafts.falling(filled & open);
        let mut gaps = thirsty & !filled;
        if !R::PLAIN && gaps.any() {
            if terrain.slide == Slide::Diagonal {
                gaps = shafts.below(grid, gaps, dry & !filled);
            }
            let resting = filled & open & !falling;
            let leftwards = resting & to_left & gaps.at(grid, -1, -1);
            let rightwards = resting
                & to_right
                & !leftwards
                & (gaps & !leftwards.at(grid, 1, 1)).at(grid, 1, -1);
            let sliding = leftwards | rightwards;
            if sliding.any() {
                referee.step();
                report_moves(level, board, leftwards, -1 - i16::from(grid.stride), referee);
                report_moves(level, board, rightwards, i16::from(grid.stride) - 1, referee);
                macro_rules! slid {
                    ($plane:expr) => {
                        $plane & !sliding
                            | ($plane & leftwards).at(grid, 1, 1)
                            | ($plane & rightwards).at(grid, -1, 1)
                    };
                }
                move_planes!(S, board, moving, false, |plane| slid!(plane));
                filled = slid!(filled);
                falling = shafts.falling(filled & open);
                continue;
            }
        }
        if !(falling | busy).any() {
            return filled.put(&mut board.tiles.filled);
        }
    }
}

/// The cells whose tile may slide down to the left, and down to the right. It goes round either
/// side of the corner, so it takes a wall on both ways to stop it.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn slides<S: Set>(level: &Level, board: &Boards<S>) -> [S; 2] {
    let (grid, terrain) = (level.grid(), &level.terrain);
    let free = (!S::load(&terrain.floors)).when(terrain.slide != Slide::Off);
    if !level.planes.has_walls {
        return [free, free];
    }
    let walls = level.planes.walls::<S>(grid, board);
    let (below, left) = (walls.above.up(grid), walls.right.right(grid));
    [
        free & !((left | below.right(grid)) & (below | left.up(grid))),
        free & !((walls.right | below.left(grid)) & (below | walls.right.up(grid))),
    ]
}

/// Passes tiles on through portals and along bends, and fills the sources. Returns some cells if
/// there may be more to pass on.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn pass_on<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    shafts: &Shafts<S>,
    referee: &mut R,
) -> S {
    let (grid, terrain, moving, open) =
        (level.grid(), &level.terrain, level.planes.moving, shafts.open);
    let (mut filled, mut busy) = (S::get(&board.tiles.filled), S::none());
    for &(from, to) in &terrain.portals {
        let (entry, exit) =
            (S::one(S::Word::splat(from.into())) & open, S::one(S::Word::splat(to.into())) & open);
        let passes = (entry & filled).boards() & (exit & !filled).boards();
        if passes.any() {
            let (entry, exit) = (entry & passes, exit & passes);
            report_moves(level, board, entry, i16::from(to) - i16::from(from), referee);
            move_planes!(S, board, moving, false, |plane| plane & !entry
                | exit & (plane & entry).boards());
            filled ^= entry | exit;
            busy |= exit;
        }
    }
    for &(side, cells) in &terrain.bends {
        let (walls, back) = (level.planes.walls::<S>(grid, board), side.opposite());
        let queue = S::load(&cells) & filled & open;
        let (mut flowing, mut front) = (S::none(), open & !filled);
        while front.any() {
            front = walls.step(grid, back, front) & queue;
            flowing |= front;
            // Those in front move first, so that each has an empty cell to go to.
            let offset = if side == Side::Up { 1 } else { i16::from(grid.stride) };
            report_moves(
                level,
                board,
                front,
                if side == Side::Left { -offset } else { offset },
                referee,
            );
        }
        if flowing.any() {
            move_planes!(S, board, moving, false, |plane| plane & !flowing
                | side.step(grid, plane & flowing));
            filled = filled & !flowing | side.step(grid, flowing);
            busy |= flowing;
        }
    }
    let born = shafts.sources & !filled;
    (filled | born).put(&mut board.tiles.filled);
    if !terrain.spawners.is_empty() {
        referee.born(board, born);
    }
    // A tile that came in on a portal or a bend has yet to go on.
    busy | born & shafts.floors
}

/// Reports that the known tiles among these go this many bits on, and then through any holes.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn report_moves<S: Set, R: Referee<S>>(
    level: &Level,
    board: &Boards<S>,
    cells: S,
    bits: i16,
    referee: &mut R,
) {
    if R::REPORTS {
        let (frame, tiles) = (&level.frame, Tiles::<S>::get(&board.tiles));
        referee.report(cells & (tiles.colored | tiles.marks.cells()), &|from| {
            let mut to = (i16::from(frame.bit(from)) + bits) as u8;
            while level.terrain.holes.has(to) {
                to -= 1;
            }
            Event::Fell { from, to: frame.cell(to) }
        });
    }
}
