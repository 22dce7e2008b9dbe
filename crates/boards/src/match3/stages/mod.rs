//! The stages of a move, in their order: [`open`], and then in waves [`blast`], [`wear`], [`earn`]
//! and [`fall`], until the board is quiet and [`legal`] finds the next moves.
//!
//! This is the one text of the rules. It plays a real game on one board, and a bot's picture of
//! several moves on several boards at once. So no stage branches on what one board holds, except
//! to pass over work that no board needs. A [`Referee`] supplies all that differs between the two.

mod blast;
mod earn;
mod fall;
pub(crate) mod legal;
pub(crate) mod open;
mod referee;
mod settle;
pub(crate) mod wear;

pub(crate) use blast::{Strike, beams};
pub(crate) use referee::{Reaction, Referee};

use super::board::Boards;
use super::cells::{Set, Word, out_of_line};
use super::level::Level;
use super::tiles::Tiles;
use crate::Event;

/// Plays waves until the board is quiet. The first has this strike, and specials that it earns go
/// on the `swapped` cells. If it `is_due`, it is played even if nothing matches. Returns false if the
/// cascade had to be cut short.
#[inline(always)]
pub(crate) fn cascade<S: Set, R: Referee<S>>(
    level: &Level,
    board: &mut Boards<S>,
    (mut strike, mut swapped): (Strike<S>, S),
    mut is_due: bool,
    referee: &mut R,
) -> bool {
    let (grid, rules) = (level.grid(), &level.specials);
    let tapping = !R::PLAIN && rules.tapping;
    let mut holds = level.planes.holds::<S>(board, R::PLAIN);
    // The boards whose move goes on. One that has come to rest must not wear while it waits for the others.
    let (mut playing, waits) =
        (!S::none(), S::Word::LANES > 1 && !R::PLAIN && level.uses.wears_at_rest);
    let mut wave = 0;
    loop {
        let mut tiles = Tiles::<S>::get(&board.tiles);
        let pairs = tiles.colors(holds.hidden).pairs(grid);
        let runs = pairs.runs(grid, !R::PLAIN && rules.homing);
        strike.matched |= runs.cells().when(!tapping);
        if !is_due {
            let causes = (strike.matched | wear::leaving::<S, R>(level, board, &holds)) & playing;
            if !causes.any() {
                return true;
            }
            if waits {
                playing = causes.boards();
                strike.matched &= playing;
            }
        }
        if wave == referee.max_waves() {
            return false;
        }
        wave += 1;
        let mut cleared = strike.matched;
        let mut changed = S::none();
        if !R::PLAIN {
            if (tiles.specials() & (strike.matched | strike.primed | strike.area | strike.fired))
                .any()
            {
                out_of_line!(S::Word, blast::blast(level, board, &holds, &mut strike, referee));
            }
            cleared =
                (strike.matched | strike.area) & (tiles.colored | tiles.specials()) & !holds.held;
            referee
                .report(strike.area & S::load(&level.terrain.cells), &|cell| Event::Blasted(cell));
            if !level.kinds.is_empty() {
                changed = out_of_line!(
                    S::Word,
                    wear::wear(level, board, &holds, (&strike, cleared, playing), referee)
                );
                tiles = Tiles::get(&board.tiles);
            }
        }
        referee.cleared(&tiles, cleared, wave);
        let mut made = S::none();
        if !R::PLAIN && rules.makes_any {
            let earned = match tapping {
                true => earn::by_tap(level, strike.matched, swapped, referee),
                false => earn::by_runs(level, (pairs, &runs), (swapped, cleared), referee),
            };
            tiles.mark(earned, rules.colorless);
            made = earned.cells();
        }
        tiles.remove(cleared & !made);
        tiles.put(&mut board.tiles, R::PLAIN);
        referee.announce(board, made);
        if referee.stops_before_falling() {
            return true;
        }
        let mut reaction = referee.react(board, cleared);
        holds = level.planes.holds(board, R::PLAIN);
        if !reaction.has_blast {
            // A match of held tiles may stand for good.
            if !R::PLAIN && !is_due && !reaction.disturbs && !(changed | cleared).any() {
                return true;
            }
            if waits && !is_due {
                playing = (changed | cleared).boards();
            }
            match R::PLAIN {
                true => fall::fall(level, board, &mut holds, changed | cleared, referee),
                false => out_of_line!(
                    S::Word,
                    fall::fall(level, board, &mut holds, changed | cleared, referee)
                ),
            }
            reaction = referee.refill(board);
            if reaction.has_acted {
                holds = level.planes.holds(board, R::PLAIN);
            }
        }
        is_due = reaction.has_blast || reaction.disturbs;
        (strike, swapped) = (Strike::of_triggers(&reaction), S::none());
    }
}
