//! Why a level is lost.

use super::cells::{Plane, each_bit};
use super::config::Ending;
use super::level::triggers::Action;
use super::position::Loss;
use super::{Match3, Match3State};
use permille_sim::Diagnose;

impl Match3 {
    /// The ways to lose with moves left: a dead board, and each trigger's owner that can end the game.
    fn early_losses(&self) -> Vec<Loss> {
        let mut losses = vec![Loss::DeadBoard];
        for trigger in self.rules.boards.iter().flat_map(|level| &level.triggers) {
            let loss = trigger.owner.map_or(Loss::Level, |kind| Loss::Piece(kind as u8));
            if trigger
                .effects
                .iter()
                .any(|effect| matches!(effect.action, Action::End(Ending::Lose)))
                && !losses.contains(&loss)
            {
                losses.push(loss);
            }
        }
        losses
    }
}

impl Diagnose for Match3 {
    fn goal_names(&self) -> Vec<String> {
        let names = self.rules.boards.iter().zip(1..).flat_map(|(level, number)| {
            level.goals.iter().map(move |goal| match self.rules.boards.len() {
                1 => goal.name.clone(),
                _ => format!("{} on board {number}", goal.name),
            })
        });
        names.collect()
    }

    fn goal_left(&self, state: &Match3State, goal: usize) -> u32 {
        state.ledger.left[goal]
    }

    fn move_limit(&self) -> u32 {
        self.config.moves.u32()
    }

    fn add_moves(&self, state: &mut Match3State, moves: u32) {
        state.ledger.moves_left += moves;
    }

    fn board_size(&self) -> (usize, usize) {
        if self.first().kinds.is_empty() {
            (0, 0)
        } else {
            (self.width().into(), self.height().into())
        }
    }

    fn count_leftovers(&self, state: &Match3State, counts: &mut [u64]) {
        let level = self.rules.level(state);
        let kinds = level
            .goals
            .iter()
            .fold(level.kinds_where(|kind| kind.breaks || kind.exits), |kinds, goal| {
                kinds | goal.kinds()
            });
        let cells = each_bit(kinds)
            .fold(Plane::NONE, |cells, kind| cells | level.kinds[kind].cells(&state.board));
        for cell in cells.bits().map(|bit| level.frame.cell(bit)) {
            counts[usize::from(cell.row) * usize::from(self.width()) + usize::from(cell.column)] +=
                1;
        }
    }

    fn early_loss_names(&self) -> Vec<String> {
        let name = |loss| match loss {
            Loss::Piece(kind) => self.first().kinds[usize::from(kind)].name.clone(),
            Loss::Level => "the level's trigger".to_owned(),
            _ => "a board with no move".to_owned(),
        };
        self.early_losses().into_iter().map(name).collect()
    }

    fn early_loss(&self, state: &Match3State) -> Option<usize> {
        let loss = Some(state.ledger.loss).filter(|&loss| loss != Loss::OutOfMoves)?;
        self.early_losses().iter().position(|&other| other == loss)
    }
}
