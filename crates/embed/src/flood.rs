//! Flood in a player's hands.

use crate::event::EventLog;
use crate::{Deal, Document, Event, Outcome, Result};
use permille_boards::flood::{Flood, Greedy};
use permille_boards::{Animate, Cell};
use permille_rng::Stream;
use permille_sim::{Actions, Bot, Game, View};
use serde::Serialize;

/// A copy of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BoardView {
    /// Each cell, row by row from the top.
    pub rows: Vec<Vec<Spot>>,
    /// The moves that the player still has.
    pub moves_left: u32,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
}

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spot {
    /// Its colour, unless it is a hole.
    pub color: Option<u8>,
    /// Whether it is in the player's territory.
    pub flooded: bool,
}

/// A game in progress, with the luck that a study gives to the trial of the same number.
#[derive(Clone, Debug)]
pub struct Session {
    rules: Flood,
    state: <Flood as Game>::State,
    world: Stream,
    own: Stream,
    log: EventLog,
}

impl Session {
    /// Deals what a study has under `game.flood`.
    ///
    /// # Errors
    /// If a key is wrong.
    #[inline]
    pub fn new(config: &Document, deal: Deal) -> Result<Self> {
        let (rules, mut world) = (config.read(Flood::new)?, deal.world());
        let state = rules.start(&mut world);
        Ok(Self { rules, state, world, own: deal.player(), log: EventLog::default() })
    }

    /// A copy of the position.
    pub fn view(&self) -> BoardView {
        let (state, board) = (&self.state, self.state.board());
        let spot = |cell| Spot { color: state.color(cell), flooded: state.is_flooded(cell) };
        let row = |row| (0..board.width()).map(|column| spot(Cell::new(column, row))).collect();
        BoardView {
            rows: (0..board.height()).map(row).collect(),
            moves_left: state.moves_left(),
            outcome: Outcome::of(self.rules.status(state)),
        }
    }

    /// The colours that may be played: none once the game is over.
    pub fn legal_moves(&self) -> Vec<u8> {
        let mut actions = Actions::new();
        actions.list(&self.rules, &self.state);
        actions.iter().map(|color| **color).collect()
    }

    /// The greedy bot's colour, or `None` once the game is over. It never draws on the board's luck.
    pub fn greedy(&mut self) -> Option<u8> {
        if Outcome::of(self.rules.status(&self.state)).is_some() {
            return None;
        }
        let mut scratch = Actions::new();
        let mut view = View::new(&self.rules, &self.state, 0, &mut scratch);
        Greedy.choose(&mut view, &mut self.own).map(|color| *color)
    }

    /// Plays a colour, and says what happened.
    ///
    /// # Errors
    /// If it may not be played now.
    pub fn play(&mut self, color: u8) -> Result<&[Event]> {
        self.rules.animate(&mut self.state, color, &mut self.world, &mut self.log.raw)?;
        Ok(self.log.publish())
    }
}
