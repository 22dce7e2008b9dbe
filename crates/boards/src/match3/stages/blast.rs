//! What specials hit when they go off.

use super::{Reaction, Referee};
use crate::Event;
use crate::match3::board::Boards;
use crate::match3::cells::{Colors, Set, Word, each_bit, out_of_line};
use crate::match3::config::{ColorTakes, Side};
use crate::match3::kind::Kinds;
use crate::match3::level::Level;
use crate::match3::level::planes::Holds;
use crate::match3::tiles::Tiles;

/// What a wave hits.
#[derive(Clone, Copy)]
pub(crate) struct Strike<S> {
    /// The tiles in matches.
    pub(crate) matched: S,
    /// The cells in blasts.
    pub(crate) area: S,
    /// The tiles taken by a colour piece, which are both matched and blasted to whatever they hit.
    pub(crate) swept: S,
    /// The specials that go off whether or not blasts chain.
    pub(crate) primed: S,
    /// The specials that have gone off.
    pub(crate) fired: S,
    /// The kinds that it passes over.
    pub(crate) spared: Kinds,
}

impl<S: Set> Strike<S> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn none() -> Self {
        let none = S::none();
        Self { matched: none, area: none, swept: none, primed: none, fired: none, spared: 0 }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn of_triggers(reaction: &Reaction) -> Self {
        Self { area: S::load(&reaction.blast), spared: reaction.spared, ..Self::none() }
    }
}

/// Fires the specials that a strike sets off, in rounds, and adds what they hit.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn blast<S: Set, R: Referee<S>>(
    level: &Level,
    board: &Boards<S>,
    holds: &Holds<S>,
    strike: &mut Strike<S>,
    referee: &mut R,
) {
    let (grid, tiles) = (level.grid(), Tiles::<S>::get(&board.tiles));
    let armed = tiles.specials() & !holds.held;
    let [rows, columns, bombs, homing, rainbows] = tiles.powers();
    while let due = armed
        & !strike.fired
        & (strike.matched | strike.primed | strike.area.when(level.specials.chain))
        && due.any()
    {
        strike.fired |= due;
        strike.area |=
            due | beams(level, board, due & rows, due & columns) | (due & bombs).widen(grid);
        let mut seekers = due & rainbows;
        while seekers.any() {
            let swept = color_taken(
                level,
                tiles.colors(holds.hidden),
                strike.area | strike.matched,
                referee,
            );
            strike.swept |= swept & seekers.boards();
            strike.area |= strike.swept;
            seekers ^= seekers.first();
        }
        seekers = due & homing;
        strike.area |= seekers.beside(grid);
        while seekers.any() {
            strike.area |=
                target(level, board, strike.area | strike.matched | !seekers.boards(), referee);
            seekers ^= seekers.first();
        }
    }
    let fired = strike.fired;
    referee.report(fired, &|cell| Event::Fired(cell));
    referee.fired([rows & fired, columns & fired, bombs & fired, homing & fired, rainbows & fired]);
}

/// What beams hit that go along the rows from some cells, and along the columns from others.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn beams<S: Set>(level: &Level, board: &Boards<S>, rows: S, columns: S) -> S {
    let (grid, all) = (level.grid(), S::load(&level.grid().all));
    if level.planes.beam_stops.is_empty() {
        return (rows & all).whole_rows(grid) | columns.whole_columns(grid);
    }
    out_of_line!(S::Word, {
        let (stops, mut area) = (board.union::<S>(&level.planes.beam_stops), rows | columns);
        for side in Side::ALL {
            let mut front =
                if matches!(side, Side::Left | Side::Right) { rows } else { columns } & all;
            while front.any() {
                front = side.step(grid, front) & all;
                area |= front;
                front &= !stops;
            }
        }
        area
    })
}

/// The tiles that a colour piece takes by itself. Those that are `gone` do not count towards the
/// commonest colour, and of equals it takes the lowest.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn color_taken<S: Set, R: Referee<S>>(
    level: &Level,
    colors: Colors<S>,
    gone: S,
    referee: &mut R,
) -> S {
    out_of_line!(S::Word, {
        let drawn = if level.specials.color_takes == ColorTakes::Random {
            referee.random_color()
        } else {
            None
        };
        let mut taken = colors.of(drawn.unwrap_or(0));
        for color in 1..if drawn.is_some() { 0 } else { level.colors } {
            let tiles = colors.of(color);
            let is_commoner = S::fill((taken & !gone).counts().less_than((tiles & !gone).counts()));
            taken = taken & !is_commoner | tiles & is_commoner;
        }
        taken
    })
}

/// Where a homing piece flies, of the cells not `taken`: to something that an unmet goal needs, or
/// else to any piece that blasts break, or else to any tile.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn target<S: Set, R: Referee<S>>(
    level: &Level,
    board: &Boards<S>,
    taken: S,
    referee: &mut R,
) -> S {
    out_of_line!(S::Word, {
        let (mut wanted, mut breakable, wanted_kinds) = (S::none(), S::none(), referee.wanted());
        for kind in each_bit(level.uses.blastable) {
            let cells = level.kinds[kind].cells::<S>(board) & !taken;
            breakable |= cells;
            wanted |= cells.when(wanted_kinds >> kind & 1 == 1);
        }
        let target =
            referee.pick(wanted.or_else(breakable).or_else(S::get(&board.tiles.colored) & !taken));
        referee.report(target, &|cell| Event::Targeted(cell));
        target
    })
}
