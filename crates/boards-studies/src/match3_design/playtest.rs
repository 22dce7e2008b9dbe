//! A few games watched move by move, for what a tally does not show.

use super::kinds::{Kind, Role};
use itertools::iproduct;
use permille_boards::Cell;
use permille_boards::match3::{Match3, Match3State, Move, PlacedPiece, Skilled};
use permille_sim::{Game, Player, Simulation, Watch};
use permille_study::generate::Playtest;

const GAMES: u64 = 16;
/// The strength of the crowd's middle player.
const STRENGTH: u32 = 400;
/// The moves within which a lesson's piece should act.
const FIRST_MOVES: u32 = 3;

fn stacks<'a>(game: &'a Match3, state: &Match3State) -> impl Iterator<Item = Vec<PlacedPiece<'a>>> {
    let cells = iproduct!(0..game.width(), 0..game.height());
    cells.map(move |(column, row)| game.spot(state, Cell::new(column, row)).pieces)
}

fn pieces<'a>(game: &'a Match3, state: &Match3State) -> impl Iterator<Item = PlacedPiece<'a>> {
    stacks(game, state).flatten()
}

/// The hits that are left on all the cells that a kind is in.
fn depth(game: &Match3, state: &Match3State, name: &str) -> u32 {
    let own = stacks(game, state).filter(|stack| stack.iter().any(|piece| piece.name == name));
    own.flatten().map(|piece| u32::from(piece.hits.unwrap_or(0))).sum()
}

/// Where each piece of a kind is, with its hits and its counter.
pub(super) fn trace(
    game: &Match3,
    state: &Match3State,
    name: &str,
) -> Vec<(Cell, Option<u8>, Option<u8>)> {
    let own = pieces(game, state).filter(|piece| piece.name == name);
    own.map(|piece| (piece.corner, piece.hits, piece.counter)).collect()
}

struct Watcher<'a> {
    game: &'a Match3,
    exits: Vec<bool>,
    taught: Option<&'a Kind>,
    before: Option<Match3State>,
    /// The moves of this game, and whether its lesson has been shown.
    turn: u32,
    is_shown: bool,
    moves: u32,
    idle: u32,
    shown: u32,
}

impl Watcher<'_> {
    /// The hits that are left on the board, and how far down its items are.
    fn work(&self, state: &Match3State) -> (u32, u32) {
        pieces(self.game, state).fold((0, 0), |(hits, depth), piece| {
            let row = if self.exits[usize::from(piece.kind)] { piece.corner.row } else { 0 };
            (hits + u32::from(piece.hits.unwrap_or(0)), depth + u32::from(row))
        })
    }
}

impl Watch<Match3> for Watcher<'_> {
    fn begun(&mut self, _: &Match3State, _: usize, _: u32) {
        (self.turn, self.is_shown) = (0, false);
    }

    fn chosen(&mut self, state: &Match3State, _: u8, _: &Move) -> bool {
        self.before = Some(state.clone());
        true
    }

    fn moved(&mut self, state: &Match3State) {
        let (Some(before), game) = (self.before.take(), self.game) else { return };
        (self.moves, self.turn) = (self.moves + 1, self.turn + 1);
        if game.progress(state) <= game.progress(&before) {
            // Breaking a wall, or lowering an item, is work for a goal too.
            let (was, is) = (self.work(&before), self.work(state));
            self.idle += u32::from(is.0 >= was.0 && is.1 <= was.1);
        }
        if let Some(kind) = self.taught.filter(|_| !self.is_shown && self.turn <= FIRST_MOVES) {
            let name = &kind.name;
            // A buried piece shows what it is as soon as some of it comes to light.
            self.is_shown = game.goals_left(state)[0] != game.goals_left(&before)[0]
                || trace(game, state, name) != trace(game, &before, name)
                || kind.role == Role::Buried
                    && depth(game, state, name) < depth(game, &before, name);
            self.shown += u32::from(self.is_shown);
        }
    }
}

/// `taught` is the piece of a lesson, whose goal is the first.
pub(super) fn playtest(game: &Match3, taught: Option<&Kind>) -> Option<Playtest> {
    let exits = game.piece_kinds().iter().map(|kind| kind.exits).collect();
    let mut watcher = Watcher {
        game,
        exits,
        taught,
        before: None,
        turn: 0,
        is_shown: false,
        moves: 0,
        idle: 0,
        shown: 0,
    };
    let simulation =
        Simulation::new(game.clone(), [Player::new(Skilled::new(STRENGTH))], 1).ok()?;
    simulation.watch(0..GAMES, &mut watcher).ok()?;
    let mut seen = Playtest::default();
    (seen.games, seen.idle_moves) =
        (GAMES, f64::from(watcher.idle) / f64::from(watcher.moves.max(1)));
    seen.shown = taught.map(|_| f64::from(watcher.shown) / GAMES as f64);
    Some(seen)
}
