//! Falling and refilling.
//!
//! [`settle`](super::settle) says how a board settles, a step at a time. Most waves need no slide,
//! portal or spawner, and then every tile can go straight to its place, with the same result.

use super::{Referee, settle};
use crate::Event;
use crate::match3::board::{Boards, move_planes};
use crate::match3::cells::{Grid, Set, Word, each_bit, out_of_line};
use crate::match3::config::{Slide, Spawn};
use crate::match3::level::Level;
use crate::match3::level::planes::Holds;

/// The stretches of columns that tiles fall down, as the pieces now divide them.
#[derive(Clone, Copy)]
pub(super) struct Shafts<S> {
    /// The cells that tiles fall into and out of.
    pub(super) open: S,
    /// The holes that they fall through.
    pub(super) holes: S,
    /// The cells that no tile falls down from.
    pub(super) floors: S,
    /// The cells with nothing below them to fall to.
    pub(super) bases: S,
    /// The cells where new tiles come in.
    pub(super) sources: S,
    /// The top cell of each shaft that only a slide can feed.
    pub(super) thirsty: S,
    /// The top cell of each shaft.
    mouths: S,
}

impl<S: Set> Shafts<S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new(level: &Level, board: &Boards<S>, holds: &Holds<S>, plain: bool) -> Self {
        let (grid, terrain, planes) = (level.grid(), &level.terrain, &level.planes);
        let (open, holes) =
            (S::load(&terrain.cells) & !holds.closed, S::load(&terrain.crossed_holes));
        let mut floors = S::load(&terrain.floors);
        if !plain && planes.has_walls {
            floors |= planes.walls::<S>(grid, board).above.up(grid);
        }
        let passable = open | holes;
        let mouths = landing(level, passable & !(passable & !floors).down(grid)) & open;
        let bases = !passable.up(grid) | floors;
        if plain {
            return Self {
                open,
                holes,
                floors,
                bases,
                sources: mouths,
                thirsty: S::none(),
                mouths,
            };
        }
        // The gaps under a large piece stay open for it to fall into.
        let mut usable = mouths;
        if !planes.sinking.is_empty() {
            usable &= !board.union::<S>(&planes.sinking).down(grid);
        }
        let mut sources = S::load(&terrain.sources) & open;
        if terrain.spawn == Spawn::Segments {
            sources |= usable;
        } else if !planes.feeding.is_empty() {
            sources |=
                usable & landing(level, (board.union::<S>(&planes.feeding) & !floors).down(grid));
        }
        let thirsty = usable & !(sources | S::load(&terrain.arrivals));
        Self { open, holes, floors, bases, sources, thirsty, mouths }
    }

    /// The tiles with a gap somewhere below them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn falling(&self, loose: S) -> S {
        loose & !(loose | self.holes).stacked_on(self.bases)
    }

    /// These gaps at the top of their shafts, and the unbroken stretch of `gaps` below each.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn below(&self, grid: &Grid, tops: S, gaps: S) -> S {
        tops.drip(grid, (gaps | self.holes) & !self.floors.shr(1)) & self.open
    }
}

/// These cells, and the first cell under each that is a hole.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn landing<S: Set>(level: &Level, cells: S) -> S {
    if !level.terrain.has_crossed_holes {
        return cells;
    }
    let (grid, holes) = (level.grid(), S::load(&level.terrain.crossed_holes));
    cells | (cells & holes).drip(grid, holes).down(grid)
}

/// Lets the board settle, and lets in new tiles, which have no colour yet. A board on which this
/// wave `changed` nothing is only waiting for the others, so nothing on it counts as stirred.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn fall<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    holds: &mut Holds<S>,
    changed: S,
    referee: &mut R,
) {
    let terrain = &level.terrain;
    let shafts = Shafts::new(level, board, holds, R::PLAIN);
    let loose = S::get(&board.tiles.filled) & shafts.open;
    referee
        .stirred(shafts.open & !(loose | shafts.holes).stacked_on(shafts.bases) & changed.boards());
    let is_simple = R::PLAIN || terrain.is_simple && !referee.is_watched();
    let can_cross = S::Word::PACKS || !terrain.has_crossed_holes;
    if !(is_simple && can_cross && fall_straight::<S, R>(level, board, &shafts)) {
        settle::settle(level, board, holds, referee);
    }
    if !R::PLAIN && !level.planes.sinking.is_empty() {
        out_of_line!(S::Word, sink(level, board, holds, referee));
    }
}

/// Takes every tile straight to its place, unless one would slide on some board.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn fall_straight<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    shafts: &Shafts<S>,
) -> bool {
    let (grid, Shafts { open, bases, .. }) = (level.grid(), *shafts);
    let filled = S::get(&board.tiles.filled);
    let (loose, unfed) = (filled & open, shafts.mouths & !shafts.sources);
    let mut settled = S::none();
    if S::Word::PACKS {
        settled = match level.terrain.has_crossed_holes {
            // With the holes squeezed out, each shaft starts just after the top of the one before.
            true => come_to_rest(
                loose.pack(open),
                shafts.mouths.pack(open).shl(1) | S::fill(S::Word::splat(1)),
            )
            .unpack(open),
            false => come_to_rest(loose, bases),
        };
    }
    // The cells that stay empty.
    let mut dry = S::none();
    if !R::PLAIN && (unfed & !(loose | shafts.holes).stacked_on(bases)).any() {
        if !S::Word::PACKS {
            settled = come_to_rest(loose, bases);
        }
        dry = shafts.below(grid, unfed & !settled, open & !settled);
        let gaps = match level.terrain.slide {
            Slide::Diagonal => dry,
            Slide::Corners => dry & unfed,
            Slide::Off => S::none(),
        };
        if ((gaps.left(grid) | gaps.right(grid)).up(grid) & open & !dry).any() {
            return false;
        }
    }
    if S::Word::PACKS {
        move_planes!(S, board, level.planes.moving, R::PLAIN, |plane| plane & !open
            | plane.pack(loose).unpack(settled));
    } else {
        drop_by_halves::<S, R>(level, board, loose, shafts);
    }
    (filled & !open | open & !dry).put(&mut board.tiles.filled);
    true
}

/// Where these tiles come to rest, in shafts that start at the `bases`.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn come_to_rest<S: Set>(mut loose: S, bases: S) -> S {
    loop {
        // Three steps end most falls, and a test after each would be mispredicted.
        for _ in 0..3 {
            let resting = loose.stacked_on(bases);
            loose = resting | (loose ^ resting).shr(1);
        }
        if !(loose ^ loose.stacked_on(bases)).any() {
            return loose;
        }
    }
}

/// Closes three gaps of each shaft in each pass. A tile over one or three of them drops one cell,
/// and then a tile over two or three drops two.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn drop_by_halves<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    mut loose: S,
    shafts: &Shafts<S>,
) {
    let (bases, lower) = (shafts.bases & shafts.open, shafts.open & !shafts.mouths);
    loop {
        // A carry runs from each base up to the first gap, which is then counted as closed.
        let mut full = loose & lower;
        let mut over = [S::none(); 4];
        for tiles in &mut over {
            let reached = full.plus(bases) ^ full;
            *tiles = loose & !reached;
            full |= reached & lower;
        }
        let one = over[0] & !over[1] | over[2];
        let two = over[1] & !one | over[2].shr(1);
        macro_rules! dropped {
            ($plane:expr) => {{
                let lowered = $plane & !one | ($plane & one).shr(1);
                lowered & !two | (lowered & two).shr(2)
            }};
        }
        move_planes!(S, board, level.planes.moving, R::PLAIN, |plane| dropped!(plane));
        if !over[3].any() {
            return;
        }
        loose = dropped!(loose);
    }
}

/// Drops each large piece that has only gaps under it by a cell, and lets the board settle again,
/// until none can drop.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn sink<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    holds: &mut Holds<S>,
    referee: &mut R,
) {
    let grid = level.grid();
    loop {
        let mut has_sunk = false;
        for index in each_bit(level.kinds_where(|kind| kind.sinks)) {
            let (kind, shafts) = (&level.kinds[index], Shafts::new(level, board, holds, false));
            let mut bottoms = kind.anchors::<S>(board);
            for _ in 1..kind.size.0 {
                bottoms |= bottoms.right(grid);
            }
            let supported =
                bottoms & (shafts.floors | !(shafts.open & !S::get(&board.tiles.filled)).up(grid));
            let sinking =
                kind.cells::<S>(board) & !kind.touching(grid, board, supported | holds.held);
            if sinking.any() {
                referee.step();
                let (frame, piece) = (&level.frame, index as u8);
                referee.report(sinking, &|from| Event::Moved {
                    from,
                    to: frame.cell(frame.bit(from) - 1),
                    piece,
                });
                for plane in &mut board.pieces[kind.planes.all.clone()] {
                    (S::get(plane) & !sinking | (S::get(plane) & sinking).shr(1)).put(plane);
                }
                *holds = level.planes.holds(board, false);
                has_sunk = true;
            }
        }
        if !has_sunk {
            return;
        }
        settle::settle(level, board, holds, referee);
    }
}
