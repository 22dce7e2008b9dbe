//! A game in progress.

use super::board::Board;
use super::cells::Plane;
use super::kind::Kinds;
use super::level::Level;
use super::level::goals::MAX_GOALS;
use super::level::terrain::MAX_SPAWNERS;
use super::level::triggers::MAX_COUNTERS;
use permille_sim::Outcome;
use serde::{Deserialize, Serialize};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match3State {
    pub(crate) board: Board,
    /// The legal swaps to the right and upwards, and the legal taps. Every move must find them,
    /// to see if the board is dead.
    pub(crate) legal: [Plane; 3],
    pub(crate) ledger: Ledger,
}

/// All of a game that is not on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// Which of the level's boards is in play.
    pub(crate) board_number: u8,
    /// How much of each goal is still to do.
    pub(crate) left: [u32; MAX_GOALS],
    /// How much work each goal was at the start, for progress.
    pub(crate) work: [u32; MAX_GOALS],
    /// The kinds that the unmet goals needed when the last move ended.
    pub(crate) wanted: Kinds,
    pub(crate) score: i64,
    pub(crate) moves_left: u32,
    /// The moves made on this board.
    pub(crate) moves_made: u32,
    pub(crate) cleared: u32,
    pub(crate) redeals: u32,
    /// The tiles that each spawner has let in.
    pub(crate) spawned: [u32; MAX_SPAWNERS],
    pub(crate) counters: [i32; MAX_COUNTERS],
    pub(crate) outcome: Option<Outcome>,
    pub(crate) loss: Loss,
    /// What is left of the player's help, if it came with any.
    pub(crate) stock: Option<Stock>,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Loss {
    #[default]
    OutOfMoves,
    /// No deal gave a legal move.
    DeadBoard,
    /// A trigger of the level's ended it.
    Level,
    /// A trigger of this kind of piece ended it.
    Piece(u8),
}

/// The help that a player has yet to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Stock {
    pub(crate) extra_moves: u8,
    pub(crate) purchases: u8,
    pub(crate) hammers: u8,
    pub(crate) buy_from_permille: u16,
}

impl Match3State {
    /// The points scored.
    pub fn score(&self) -> i64 {
        self.ledger.score
    }

    /// The moves that the player still has.
    pub fn moves_left(&self) -> u32 {
        self.ledger.moves_left
    }

    /// Which of the level's boards is in play, counted from 0.
    pub fn board_number(&self) -> usize {
        self.ledger.board_number.into()
    }
}

impl Ledger {
    /// Notes the kinds that a board's unmet goals need. Returns whether all its goals are met.
    #[inline(always)]
    pub(crate) fn note_wanted(&mut self, level: &Level) -> bool {
        let mut all_left = 0;
        self.wanted = 0;
        for (goal, &left) in level.goals.iter().zip(&self.left[level.first_goal..]) {
            self.wanted |= if left > 0 { goal.kinds() } else { 0 };
            all_left |= left;
        }
        all_left == 0
    }
}
