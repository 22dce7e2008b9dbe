//! A board's random pieces, and colours that make no match.

use super::turn::find_legal;
use crate::match3::board::Board;
use crate::match3::cells::{Plane, Set, Single, out_of_line};
use crate::match3::config::Deal;
use crate::match3::level::Level;
use crate::match3::tiles::Tiles;
use permille_sim::rng::Chance;

/// The deals without a legal move that lose the game.
const MAX_DEALS: u32 = 50;
/// The rounds of redrawing after which a deal of all at once gives up.
const MAX_REDRAWS: u32 = 200;
/// The rounds after which it ignores the weights, since very uneven ones would never end.
const WEIGHTED_REDRAWS: u32 = 10;

/// Puts the level's random pieces on cells that have nothing else.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn scatter<S: Single>(level: &Level, board: &mut Board, chance: &mut impl Chance) {
    let (scatter, mut room) = (&level.scatter, level.scatter.room);
    let put = |board: &mut Board, kind: usize, hits, cells: Plane| {
        level.kinds[kind].put(level.grid(), board, level.planes.moving, cells, hits);
    };
    for sprinkle in &scatter.counted {
        let before = room;
        for _ in 0..sprinkle.amount {
            room ^= room.pick::<S::Word>(chance);
        }
        put(board, sprinkle.kind, sprinkle.hits, before ^ room);
    }
    // The cells whose draw fell within the chances so far.
    let (mut bounds, mut within) = ([0; 3], [Plane::NONE; 3]);
    for (index, sprinkle) in scatter.by_chance.iter().enumerate() {
        bounds[index..].iter_mut().for_each(|bound| *bound += sprinkle.amount);
    }
    for word in 0..S::WORDS {
        let mut rest = room.when(!scatter.by_chance.is_empty()).0[word];
        while rest != 0 {
            let (place, ticket) = (rest.trailing_zeros(), chance.below(1000));
            for (cells, bound) in within.iter_mut().zip(bounds) {
                cells.0[word] |= u64::from(ticket < bound) << place;
            }
            rest &= rest - 1;
        }
    }
    for (sprinkle, cells) in scatter.by_chance.iter().zip(within) {
        put(board, sprinkle.kind, sprinkle.hits, cells & room);
        room &= !cells;
    }
}

/// Deals until there is a legal move. Returns false if there never is. The `first` deal keeps the
/// typed colours; later ones recolour the ordinary tiles that nothing holds.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn deal<S: Single>(
    level: &Level,
    board: &mut Board,
    legal: &mut [Plane; 3],
    first: bool,
    chance: &mut impl Chance,
) -> bool {
    out_of_line!(S::Word, deal_until_playable::<S>(level, board, legal, first, chance))
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn deal_until_playable<S: Single>(
    level: &Level,
    board: &mut Board,
    legal: &mut [Plane; 3],
    first: bool,
    chance: &mut impl Chance,
) -> bool {
    let mut tiles = Tiles::<S>::get(&board.tiles);
    let loose = tiles.ordinary() & !level.planes.holds::<S>(board, false).held;
    // A piece may have been put on one of these.
    let undealt = S::load(&level.start.undealt) & tiles.colored;
    for attempt in 0..MAX_DEALS {
        // Typed colours that leave no move give way, as they would after a move.
        let cells = if first && attempt < MAX_DEALS / 2 { undealt } else { loose };
        let is_quiet = match level.deal {
            Deal::CellByCell if !level.specials.tapping => {
                cell_by_cell(level, &mut tiles, cells, chance)
            }
            _ => all_at_once(level, &mut tiles, cells, chance),
        };
        tiles.put(&mut board.tiles, true);
        if is_quiet && find_legal::<S>(level, board, legal) {
            return true;
        }
    }
    *legal = [Plane::NONE; 3];
    false
}

/// Colours these cells, then draws again for those in the middle of a run, or else for any in a
/// match, until there is no match. Returns false if that does not end.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn all_at_once<S: Single>(
    level: &Level,
    tiles: &mut Tiles<S>,
    cells: S,
    chance: &mut impl Chance,
) -> bool {
    let (grid, mut again) = (level.grid(), cells);
    for round in 0..MAX_REDRAWS {
        let palette = if round < WEIGHTED_REDRAWS { &level.palette } else { &level.even_palette };
        palette.paint(tiles, again, chance);
        // Hidden tiles count too, so that freeing one makes no match unless by luck.
        let runs = tiles.colors(S::none()).pairs(grid).runs(grid, level.specials.homing);
        again =
            ((runs.middles_across | runs.middles_upright) & cells).or_else(runs.cells() & cells);
        if level.specials.tapping || !again.any() {
            return true;
        }
    }
    false
}

/// Colours these cells column by column, each from the floor up, drawing again while a colour would
/// complete a match with tiles that have one. Returns false, and changes nothing, if a cell can take none.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn cell_by_cell<S: Single>(
    level: &Level,
    tiles: &mut Tiles<S>,
    cells: S,
    chance: &mut impl Chance,
) -> bool {
    /// A column's tiles of each colour, as bits from the floor up.
    type Column = [u16; 8];
    let (grid, palette) = (level.grid(), &level.palette);
    let column_of = |plane: &Plane, x: u8| {
        let bit = grid.bit(x, 0);
        (plane.0[usize::from(bit >> 6).min(2)] >> (bit & 63)) as u16 & ((1 << grid.rows) - 1)
    };
    // There are two empty columns on either side.
    let mut columns = [Column::default(); 16];
    if (tiles.colored & !cells).any() {
        for color in 0..level.colors {
            let kept = tiles.colors(cells).of(color).store();
            (0..grid.columns).for_each(|x| {
                columns[usize::from(x) + 2][usize::from(color)] = column_of(&kept, x)
            });
        }
    }
    let (undealt, mut planes) = (cells.store(), [Plane::NONE; 3]);
    let squares = u16::from(level.specials.homing).wrapping_neg();
    for x in 0..grid.columns {
        let [far_left, left, mut here, right, far_right] =
            [0, 1, 2, 3, 4].map(|dx| columns[(usize::from(x) + dx) & 15]);
        let across: Column = std::array::from_fn(|c| {
            far_left[c] & left[c] | left[c] & right[c] | right[c] & far_right[c]
        });
        let barred = |own: u16, color: usize| {
            let (below, above) = (own << 1, own >> 1);
            let square = |side: u16| side & (below & side << 1 | above & side >> 1);
            let corners = if squares != 0 { square(left[color]) | square(right[color]) } else { 0 };
            across[color] | below & own << 2 | above & (below | own >> 2) | corners
        };
        let (mut rows, mut draws) = (column_of(&undealt, x), 0_u32);
        while rows != 0 {
            let (row, color) = (rows & rows.wrapping_neg(), usize::from(palette.draw(chance) & 7));
            // A barred colour places nothing, and the same row draws again.
            let placed = row & !barred(here[color], color);
            here[color] |= placed;
            rows ^= placed;
            draws += 1;
            let is_free = |color: usize| {
                palette.colors >> color & 1 == 1 && row & !barred(here[color], color) != 0
            };
            if draws % 32 == 0 && placed == 0 && !(0..8).any(is_free) {
                return false;
            }
        }
        columns[(usize::from(x) + 2) & 15] = here;
        let ([_, c1, c2, c3, c4, c5, c6, c7], bit) = (here, grid.bit(x, 0));
        for (plane, rows) in
            planes.iter_mut().zip([c1 | c3 | c5 | c7, c2 | c3 | c6 | c7, c4 | c5 | c6 | c7])
        {
            plane.0[usize::from(bit >> 6).min(2)] |= u64::from(rows) << (bit & 63);
        }
    }
    tiles.colors = [S::load(&planes[0]), S::load(&planes[1]), S::load(&planes[2])];
    true
}
