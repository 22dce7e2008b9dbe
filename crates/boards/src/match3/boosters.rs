//! Boosters in a person's hands, who chooses when and where to use them.

use super::frame::Gesture;
use super::level::catalog::{SPECIAL_NAMES, special};
use super::position::{Loss, Stock};
use super::{Match3, Match3State};
use crate::{Cell, Event};
use permille_config::{Fault, FaultKind, choose};
use permille_sim::rng::Chance;
use permille_sim::{IllegalAction, Outcome};

/// The most moves that a player may have in hand, which is well within what a save holds.
const MAX_MOVES: u32 = 1_000_000;

fn game_over() -> Fault {
    Fault::new(IllegalAction::GameOver).with_kind(FaultKind::GameOver)
}

impl Match3State {
    /// Whether the game was lost only for want of moves, so that a booster can still be used.
    pub fn is_out_of_moves(&self) -> bool {
        self.ledger.outcome == Some(Outcome::Loss) && self.ledger.loss == Loss::OutOfMoves
    }

    fn check_can_be_helped(&self) -> Result<(), Fault> {
        (self.ledger.outcome.is_none() || self.is_out_of_moves())
            .then_some(())
            .ok_or_else(game_over)
    }
}

impl Match3 {
    /// Blasts one cell, as a player's `hammers` do. It costs no move, and may follow the last one.
    ///
    /// # Errors
    /// If the game is over for another reason than moves, or the cell holds nothing.
    pub fn hammer(
        &self,
        state: &mut Match3State,
        cell: Cell,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Fault> {
        state.check_can_be_helped()?;
        let level = self.rules.level(state);
        let occupied = state.board.tiles.filled | level.planes.holds(&state.board, false).closed;
        if !(level.frame.contains(cell) && occupied.has(level.frame.bit(cell))) {
            return Err(Fault::new(format_args!("there is nothing at {cell} to strike"))
                .with_kind(FaultKind::CannotMove));
        }
        // A blow is played as a last move, so that no trigger of the move's end follows it.
        let (had, made) = (state.ledger.moves_left, state.ledger.moves_made);
        (state.ledger.outcome, state.ledger.moves_left) = (None, 1);
        let board = state.ledger.board_number;
        self.rules.animate(state, Gesture::Hammer.at(level.frame.bit(cell)), chance, events);
        if board == state.ledger.board_number {
            state.ledger.moves_made = made;
        }
        self.rules.give_moves(state, had, chance, events);
        Ok(())
    }

    /// Gives the player more moves. A game that was lost for want of them goes on.
    ///
    /// # Errors
    /// If the game is over for another reason, or the player would have more than a million.
    pub fn give_moves(
        &self,
        state: &mut Match3State,
        moves: u32,
        chance: &mut impl Chance,
        events: &mut Vec<Event>,
    ) -> Result<(), Fault> {
        state.check_can_be_helped()?;
        let most = MAX_MOVES.saturating_sub(state.ledger.moves_left);
        if !(1..=most).contains(&moves) {
            return Err(Fault::new(format_args!("expected 1 to {most} moves, not {moves}")));
        }
        events.push(Event::MovesAdded(moves as i32));
        self.rules.give_moves(state, moves, chance, events);
        Ok(())
    }

    /// Puts a special on a random ordinary tile, as a player's `specials` are put. Its name is
    /// `row`, `column`, `line`, `bomb`, `homing` or `color`.
    ///
    /// # Errors
    /// If the game is over, or there is no such special.
    pub fn give_special(
        &self,
        state: &mut Match3State,
        name: &str,
        chance: &mut impl Chance,
    ) -> Result<(), Fault> {
        let special = special(choose("special", name, &SPECIAL_NAMES)?);
        if state.ledger.outcome.is_some() {
            return Err(game_over());
        }
        // A stock, even an empty one, says that a level without specials may have some.
        state.ledger.stock.get_or_insert(Stock {
            extra_moves: 0,
            purchases: 0,
            hammers: 0,
            buy_from_permille: 0,
        });
        let is_turned = self.rules.level(state).frame.is_turned();
        self.rules.add_special(state, special.turned(is_turned), chance);
        Ok(())
    }
}
