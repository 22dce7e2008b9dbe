//! The moves that a quiet board allows.

use crate::match3::board::Boards;
use crate::match3::cells::Set;
use crate::match3::level::Level;
use crate::match3::level::planes::Holds;
use crate::match3::tiles::Tiles;

/// The cells whose tile the player can swap or tap.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn movable<S: Set>(level: &Level, board: &Boards<S>, holds: &Holds<S>) -> S {
    S::get(&board.tiles.filled) & !(holds.held | board.union(&level.planes.pinned))
}

/// The cells of `movable` whose tile can change places with the one to its right, and with the one above.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn swappable<S: Set>(
    level: &Level,
    board: &Boards<S>,
    movable: S,
    plain: bool,
) -> [S; 2] {
    let grid = level.grid();
    let [right, up] = [movable & movable.left(grid), movable & movable.down(grid)];
    if plain || !level.planes.has_walls {
        return [right, up];
    }
    let walls = level.planes.walls::<S>(grid, board);
    [right & !walls.right, up & !walls.above]
}

/// The legal swaps to the right and upwards, each at its left or lower cell, and the legal taps.
/// A `plain` board has only ordinary tiles.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn legal_moves<S: Set>(level: &Level, board: &Boards<S>, plain: bool) -> [S; 3] {
    let (grid, rules, tiles) = (level.grid(), &level.specials, Tiles::<S>::get(&board.tiles));
    let holds = level.planes.holds::<S>(board, plain);
    let movable = if plain { tiles.colored } else { movable(level, board, &holds) };
    let (colors, specials) =
        (tiles.colors(holds.hidden), (tiles.specials() & movable).when(!plain));
    if !plain && rules.tapping {
        return [S::none(), S::none(), specials | colors.pairs(grid).cells(grid) & movable];
    }
    let [to_right, to_left, to_above, to_below] = colors.prospects(grid);
    let mut right = to_right.three | to_left.three.left(grid);
    let mut up = to_above.three | to_below.three.shr(1);
    if !plain && rules.homing {
        right |= to_right.square | to_left.square.left(grid);
        up |= to_above.square | to_below.square.shr(1);
    }
    if !plain {
        // These go off when they are swapped with one of their partners.
        let (rainbows, colored) = (tiles.powers()[4], tiles.colored);
        let partners = specials.when(rules.combine) | movable.when(rules.swap_fires);
        right |= specials & partners.left(grid) | partners & specials.left(grid);
        right |= rainbows & colored.left(grid) | colored & rainbows.left(grid);
        up |= specials & partners.shr(1) | partners & specials.shr(1);
        up |= rainbows & colored.shr(1) | colored & rainbows.shr(1);
    }
    let [can_go_right, can_go_up] = swappable(level, board, movable, plain);
    [right & can_go_right, up & can_go_up, specials.when(rules.tap_fires)]
}
