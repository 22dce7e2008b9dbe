//! What this crate's tests see of the engine's insides. It is no part of the API.
//!
//! Unit tests would see them freely, but would compile every copy of the rules a second time.

use super::picture::{self, LaneSet, Picture, Tally};
use super::plan::Plan;
use super::weights::{COUNT, NAMES, TUNED, Weights};
use crate::Cell;
use crate::match3::board::Board;
use crate::match3::cells::{LaneJob, Lanes, Plane, Set, Stored, Word, Words};
use crate::match3::frame::MoveCode;
use crate::match3::level::Level;
use crate::match3::{Match3, Match3State, Move, Skilled};
use std::fmt::Debug;

/// How many weights the skilled bot has.
pub const WEIGHTS: usize = COUNT;
/// How many waves of a move it pictures.
pub const MAX_WAVES: usize = picture::MAX_WAVES as usize;

/// The names of the skilled bot's weights.
pub fn weight_names() -> [&'static str; WEIGHTS] {
    NAMES
}

/// Their values.
pub fn tuned_weights() -> [i32; WEIGHTS] {
    TUNED.0
}

/// A skilled bot with other values.
pub fn skilled_with(weights: [i32; WEIGHTS]) -> Skilled {
    let mut bot = Skilled::default();
    bot.weights = Weights(weights);
    bot
}

/// The same rules, on a copy of the engine with no more than this many lanes.
pub fn narrowed(game: &Match3, lanes: u8) -> Match3 {
    let mut game = game.clone();
    game.rules.boards.iter_mut().for_each(|level| level.cpu = level.cpu.narrowed(lanes));
    game
}

/// The hits that the board holds for a kind of piece in a cell.
pub fn hits(game: &Match3, state: &Match3State, kind: u8, cell: Cell) -> u8 {
    let level = game.rules.level(state);
    let spare = level.kinds[usize::from(kind)].planes.spare_hits.clone();
    state.board.number(spare, level.frame.bit(cell)) + 1
}

/// The names of the level's counters.
pub fn counter_names(game: &Match3) -> impl Iterator<Item = &str> {
    game.first().counters.iter().map(|counter| &*counter.name)
}

/// Whether the first board is played by the copy of the rules for ordinary tiles.
pub fn has_only_tiles(game: &Match3) -> bool {
    game.first().uses.only_tiles
}

/// Whether tiles leave this cell of the first board through a portal.
pub fn is_portal(game: &Match3, cell: Cell) -> bool {
    let level = game.first();
    level.terrain.portals.iter().any(|portal| portal.0 == level.frame.bit(cell))
}

/// The skilled bot's picture of a move on the first board, and the board that the move really left.
/// Each has the pieces, the filled cells, the colours that the bot knows, and the line pieces.
#[inline] // So that only the tests compile it.
pub fn pictured_and_real(
    game: &Match3,
    before: &Match3State,
    action: Move,
    after: &Match3State,
) -> [impl Debug + PartialEq + use<>; 2] {
    let (level, real) = (game.first(), &after.board);
    let job = Imagine(level, &game.plans.skilled[0], before, level.frame.code(action));
    let Board { pieces, tiles, .. } = level.cpu.run_in_lanes(job);
    let lane = |stored: &Words<Lanes, 3>| {
        Plane::from_words(stored.0.each_ref().map(|word| word.lanes()[0])) & level.grid().all
    };
    let known = lane(&tiles.colored);
    [
        (
            Vec::from_iter(pieces.iter().map(lane)),
            lane(&tiles.filled),
            tiles.colors.each_ref().map(|plane| lane(plane) & known),
            lane(&tiles.marks.across),
        ),
        (
            real.pieces.clone(),
            real.tiles.filled,
            real.tiles.colors.map(|plane| plane & known),
            real.tiles.marks.across,
        ),
    ]
}

struct Imagine<'a>(&'a Level, &'a Plan, &'a Match3State, MoveCode);

impl LaneJob for Imagine<'_> {
    type Output = Board<Lanes>;

    #[inline(always)]
    fn run<S: LaneSet>(self) -> Board<Lanes> {
        let Self(level, plan, state, code) = self;
        let mut board =
            Board { pieces: vec![Default::default(); level.planes.count], ..Board::default() };
        let mut tally = Tally::default();
        tally.meters.resize(plan.meters.len(), Lanes::default());
        Picture::<false> { level, plan, state, tally: &mut tally }
            .play::<S>(&mut board, S::Word::splat(code.into()));
        board
    }
}
