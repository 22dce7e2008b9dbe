//! How a move begins: the swap or the tap, and what specials do in pairs.

use super::Referee;
use super::blast::{Strike, beams, color_taken, target};
use crate::match3::board::{Boards, move_planes};
use crate::match3::cells::{Set, Word, out_of_line};
use crate::match3::frame::Gesture;
use crate::match3::level::Level;
use crate::match3::tiles::{Marks, Tiles};

/// Makes the move with each board's code. Returns what it strikes, and the cells that it touched.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn open<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    codes: S::Word,
    referee: &mut R,
) -> (Strike<S>, S) {
    let (grid, rules) = (level.grid(), &level.specials);
    let cell = |gesture: Gesture| S::Word::splat(gesture.at(0).into());
    let right = S::one(codes.minus(cell(Gesture::Right)));
    let up = S::one(codes.minus(cell(Gesture::Up)));
    let mut other = right.right(grid) | up.shl(1);
    let pair = right | up | other;
    let mut strike = Strike::none();
    if R::PLAIN || !rules.tapping {
        move_planes!(S, board, level.planes.moving, R::PLAIN, |plane| {
            plane ^ pair & (plane & pair).boards() & (!plane & pair).boards()
        });
    }
    if R::PLAIN {
        return (strike, pair);
    }
    let (tap, hammer) =
        (S::one(codes.minus(cell(Gesture::Tap))), S::one(codes.minus(cell(Gesture::Hammer))));
    let (tiles, centre) = (Tiles::<S>::get(&board.tiles), right | up | tap);
    let (specials, touched) = (tiles.specials(), centre | other);
    if rules.tapping {
        let holds = level.planes.holds::<S>(board, false);
        strike.matched =
            tiles.colors(holds.hidden).pairs(grid).group(grid, tap & !specials, !S::none());
        if rules.combine && (tap & specials).any() {
            let movable = !(holds.held | board.union(&level.planes.pinned));
            other =
                (level.planes.walls(grid, board).beside(grid, tap & specials) & specials & movable)
                    .first();
        }
    }
    strike.area = hammer;
    strike.primed = hammer | specials & (tap | touched.when(rules.swap_fires));
    if (tiles.powers()[4] & touched | (specials & centre).boards() & specials & other).any() {
        out_of_line!(S::Word, combine(level, board, (centre, other), &mut strike, referee));
    }
    (strike, touched | hammer)
}

/// What two specials do together, or a colour piece with a tile. `centre` is the cell tapped, or
/// the swap's left or lower cell.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn combine<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    (centre, other): (S, S),
    strike: &mut Strike<S>,
    referee: &mut R,
) {
    let (grid, holds) = (level.grid(), level.planes.holds::<S>(board, false));
    let (mut tiles, pair) = (Tiles::<S>::get(&board.tiles), centre | other);
    let (specials, powers) = (tiles.specials(), tiles.powers());
    let (rows, columns, bombs) = (powers[0] & pair, powers[1] & pair, powers[2] & pair);
    let (homing, rainbows) = (powers[3] & pair, powers[4] & pair);
    // Each of these is all the cells of the boards on which it holds.
    let both = (other.boards() & !(pair & !specials).boards()).when(level.specials.combine);
    let has_color = (tiles.colored & pair).boards();
    let two_rainbows = both & !(pair & !rainbows).boards();
    let sweeps = rainbows.boards() & !two_rainbows & (both | has_color);
    let crosses = both & !rainbows.boards();

    strike.primed &= !(two_rainbows | sweeps | crosses);
    strike.area |= S::load(&level.terrain.cells) & two_rainbows;
    strike.fired = specials & !holds.held & two_rainbows | rainbows & sweeps | pair & crosses;
    if sweeps.any() {
        let colors = tiles.colors(holds.hidden);
        strike.swept = colors.like_that_in(pair) & sweeps & has_color;
        if (sweeps & !has_color).any() {
            strike.swept |= color_taken(level, colors, S::none(), referee) & sweeps & !has_color;
        }
        strike.area |= strike.swept | rainbows & sweeps;
        let copies = strike.swept & tiles.ordinary() & !holds.held & both;
        // Lines alternate like a chessboard, so that both rows and columns go.
        let (lines, white) = (copies & (rows | columns).boards(), S::load(&grid.white));
        let new = [
            lines & white,
            lines & !white,
            copies & bombs.boards(),
            copies & homing.boards(),
            S::none(),
        ];
        tiles.mark(Marks::of(new), false);
        tiles.put(&mut board.tiles, false);
        referee.announce(board, copies);
        strike.primed |= copies | pair & !rainbows & sweeps & both;
    }
    if crosses.any() {
        let flies = crosses & homing.boards();
        let two_bombs = crosses & !(pair & !bombs).boards();
        let wide = crosses & bombs.boards() & !(flies | two_bombs);
        let thin = centre & crosses & !(flies | two_bombs | wide);
        let bomb = bombs & wide;
        let (from_rows, from_columns) =
            (bomb | bomb.up(grid) | bomb.down(grid), bomb | bomb.left(grid) | bomb.right(grid));
        strike.area |= pair & crosses
            | beams(level, board, thin | from_rows, thin | from_columns)
            | (centre & two_bombs).widen(grid).widen(grid)
            | (centre & flies).beside(grid);
        // One homing piece carries its partner to a target, and two fly to three targets.
        let mut flying = flies;
        for _ in 0..3 {
            if flying.any() {
                let target = target(level, board, strike.area | !flying, referee);
                strike.area |= target
                    | beams(level, board, target & rows.boards(), target & columns.boards())
                    | (target & bombs.boards()).widen(grid);
            }
            flying = flies & !(pair & !homing).boards();
        }
    }
}
