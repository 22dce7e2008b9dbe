//! One game of a level, move by move.

use super::{BoardView, Counter, Goal, Level, Player, Spot};
use crate::event::EventLog;
use crate::{Cell, Deal, Error, ErrorKind, Event, Outcome, Result};
use permille_boards::match3::{self as rules, Match3, Match3Bot, Match3State, Skilled};
use permille_boards::{self as boards, Animate};
use permille_rng::Stream;
use permille_sim::{Actions, Bot, Game, Regime, View};
use serde::{Deserialize, Serialize};

/// A swap of two cells that share a side, or a tap, which has the same cell twice. As JSON it is a list of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Cell; 2]", into = "[Cell; 2]")]
#[repr(C)]
pub struct Move {
    /// One cell: the left or upper one, in the moves that a session gives.
    pub from: Cell,
    /// The other.
    pub to: Cell,
}

impl Move {
    /// A tap on a cell.
    pub const fn tap(cell: Cell) -> Self {
        Self { from: cell, to: cell }
    }

    fn checked(self) -> Result<rules::Move> {
        let Self { from, to } = self;
        if from == to {
            return Ok(rules::Move::tap(from.into()));
        }
        rules::Move::between(from.into(), to.into()).ok_or_else(|| {
            Error::new(ErrorKind::CannotMove, format_args!("{from} and {to} do not share a side"))
        })
    }
}

impl From<[Cell; 2]> for Move {
    fn from([from, to]: [Cell; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Move> for [Cell; 2] {
    fn from(Move { from, to }: Move) -> Self {
        [from, to]
    }
}

impl From<rules::Move> for Move {
    fn from(action: rules::Move) -> Self {
        let (from, to) = action.cells();
        Self { from: from.into(), to: to.into() }
    }
}

/// The position and the luck from which the last move was played.
#[derive(Clone, Debug)]
pub(super) struct LastMove {
    pub(super) state: Match3State,
    pub(super) world: Stream,
    /// `None` if a booster has been used since.
    pub(super) action: Option<Move>,
}

/// A game in progress, with the luck that a study gives to the trial of the same number.
///
/// Whatever is refused changes nothing.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) level: Level,
    pub(super) state: Match3State,
    /// The board's luck.
    pub(super) world: Stream,
    /// The player's luck, which bots and boosters draw on, so that they do not change what falls.
    pub(super) own: Stream,
    pub(super) last: LastMove,
    actions: Actions<rules::Move>,
    moves: Vec<Move>,
    log: EventLog,
}

impl Session {
    /// Deals a level. If its study has a `boardSeed`, every deal is that one.
    pub fn new(level: &Level, deal: Deal) -> Self {
        let mut world = world(level, deal);
        let state = level.rules().start(&mut world);
        Self::resume(level, state, world, deal.player())
    }

    pub(super) fn resume(level: &Level, state: Match3State, world: Stream, own: Stream) -> Self {
        let last = LastMove { state: state.clone(), world: world.clone(), action: None };
        let (actions, moves, log) = Default::default();
        Self { level: level.clone(), state, world, own, last, actions, moves, log }
    }

    /// Deals a level for a bot, which brings the boosters in its `help`. They are then used as a study uses them.
    ///
    /// # Errors
    /// If the player's keys do not go together.
    pub fn for_player(level: &Level, deal: Deal, player: &Player) -> Result<Self> {
        let mut this = Self::new(level, deal);
        player.build(level.rules())?.equip(level.rules(), &mut this.state, &mut this.own);
        Ok(this)
    }

    /// Its level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The position, for the rules' own functions.
    pub fn state(&self) -> &Match3State {
        &self.state
    }

    /// A copy of the whole position.
    pub fn view(&self) -> BoardView {
        BoardView::new(self.level.rules(), &self.state)
    }

    /// Everything at one place. Off the board, that is a hole.
    pub fn spot(&self, cell: Cell) -> Spot {
        Spot::new(self.level.rules(), &self.state, cell)
    }

    /// Every goal, with those of later boards last.
    pub fn goals(&self) -> Vec<Goal> {
        self.level.rules().goal_progress(&self.state).map(Goal::new).collect()
    }

    /// The level's counters, in the order that numbers them.
    pub fn counters(&self) -> Vec<Counter> {
        self.level.rules().counter_values(&self.state).map(Counter::new).collect()
    }

    /// The points scored.
    pub fn score(&self) -> i64 {
        self.state.score()
    }

    /// The moves that the player still has.
    pub fn moves_left(&self) -> u32 {
        self.state.moves_left()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.level.rules().status(&self.state))
    }

    /// Whether it was lost only for want of moves, so that more moves or a hammer can still win it.
    pub fn is_out_of_moves(&self) -> bool {
        self.state.is_out_of_moves()
    }

    /// The legal moves: none once the game is over.
    pub fn legal_moves(&mut self) -> &[Move] {
        self.actions.list(self.level.rules(), &self.state);
        self.moves.clear();
        self.moves.extend(self.actions.iter().map(|action| Move::from(**action)));
        &self.moves
    }

    /// Finds out whether a move is legal.
    ///
    /// # Errors
    /// If it is not. The kind is `GameOver`, `CannotMove` or `NoMatch`.
    pub fn check(&self, action: Move) -> Result<()> {
        Ok(self.level.rules().check_move(&self.state, action.checked()?)?)
    }

    /// The skilled bot's move, or `None` once the game is over. Asking changes nothing, so it gives the same move again.
    pub fn hint(&mut self) -> Option<Move> {
        let mut own = self.own.clone();
        ask(self.level.rules(), &self.state, &mut self.actions, &mut Skilled::default(), &mut own)
    }

    /// The move that a bot makes here in this trial of a study, or `None` once the game is over. It draws on the player's
    /// luck, and never on the board's.
    ///
    /// # Errors
    /// If the player's keys do not go together.
    pub fn choose(&mut self, player: &Player) -> Result<Option<Move>> {
        let rules = self.level.rules();
        let mut bot: permille_sim::Player<Match3Bot> = player.build(rules)?;
        Ok(ask(rules, &self.state, &mut self.actions, &mut bot, &mut self.own))
    }

    /// Plays a move, and says what happened.
    ///
    /// # Errors
    /// As for [`Session::check`].
    pub fn play(&mut self, action: Move) -> Result<&[Event]> {
        let (rules, checked) = (self.level.rules(), action.checked()?);
        if !rules.allows(&self.state, &checked) {
            rules.check_move(&self.state, checked)?;
        }
        self.last.state.clone_from(&self.state);
        (self.last.world, self.last.action) = (self.world.clone(), Some(action));
        rules.animate(&mut self.state, checked, &mut self.world, &mut self.log.raw)?;
        Ok(self.log.publish())
    }

    /// Has a bot play to the end, and returns how many moves that took.
    ///
    /// # Errors
    /// If the player's keys do not go together, or the game outlasts a million moves.
    pub fn play_out(&mut self, player: &Player) -> Result<u32> {
        for moves in 0..Regime::MAX_TURN_LIMIT {
            let Some(action) = self.choose(player)? else { return Ok(moves) };
            self.play(action)?;
        }
        Err(Error::invalid("the game has not ended after a million moves"))
    }

    /// The events of the last move or booster.
    pub fn events(&self) -> &[Event] {
        self.log.last()
    }

    /// Blasts one cell. It costs no move, and may follow the last one.
    ///
    /// # Errors
    /// If the game is over for another reason than moves, or the cell holds nothing.
    pub fn hammer(&mut self, cell: Cell) -> Result<&[Event]> {
        self.level.rules().hammer(
            &mut self.state,
            cell.into(),
            &mut self.world,
            &mut self.log.raw,
        )?;
        self.last.action = None;
        Ok(self.log.publish())
    }

    /// Gives the player more moves. A game that was lost for want of them goes on just as it does for a study's player
    /// who buys them: the events hold whatever the level does between moves.
    ///
    /// # Errors
    /// If the game is over for another reason, or the player would have more than a million.
    pub fn add_moves(&mut self, moves: u32) -> Result<&[Event]> {
        if let Some(action) = self.last.action.filter(|_| self.is_out_of_moves()) {
            self.finish_last_move(action, moves)?;
        } else {
            self.level.rules().give_moves(
                &mut self.state,
                moves,
                &mut self.world,
                &mut self.log.raw,
            )?;
        }
        self.last.action = None;
        Ok(self.log.publish())
    }

    /// The rules stop short in a game's last move, so it is played again with moves in hand.
    fn finish_last_move(&mut self, action: Move, moves: u32) -> Result<()> {
        let (rules, action) = (self.level.rules(), action.checked()?);
        let LastMove { mut state, mut world, .. } = self.last.clone();
        let (mut shown, mut whole) = (Vec::new(), Vec::new());
        rules.animate(&mut state.clone(), action, &mut world.clone(), &mut shown)?;
        rules.give_moves(&mut state, moves, &mut world, &mut whole)?;
        rules.animate(&mut state, action, &mut world, &mut whole)?;
        match whole[1..].strip_prefix(&shown[..]) {
            Some(rest) => {
                self.log.raw.extend(whole[..1].iter().chain(rest));
                (self.state, self.world) = (state, world);
            }
            // A trigger that takes moves away can act otherwise when there are more, and what was shown must stand.
            None => rules.give_moves(&mut self.state, moves, &mut self.world, &mut self.log.raw)?,
        }
        Ok(())
    }

    /// Puts a special on a random ordinary tile: `row`, `column`, `line`, `bomb`, `homing` or `color`.
    ///
    /// # Errors
    /// If the game is over, or there is no such special.
    pub fn add_special(&mut self, name: &str) -> Result<&[Event]> {
        let (rules, before) = (self.level.rules(), self.state.clone());
        rules.give_special(&mut self.state, name, &mut self.own)?;
        for row in 0..rules.height() {
            for cell in (0..rules.width()).map(|column| boards::Cell::new(column, row)) {
                let tile = rules.spot(&self.state, cell).tile;
                let new = tile.filter(|_| tile != rules.spot(&before, cell).tile);
                self.log.raw.extend(new.map(|tile| boards::Event::Spawned(cell, tile)));
            }
        }
        self.last.action = None;
        Ok(self.log.publish())
    }
}

fn world(level: &Level, deal: Deal) -> Stream {
    level.0.study.board_seed.map_or(deal, |seed| Deal { seed, trial: 0 }).world()
}

fn ask(
    rules: &Match3,
    state: &Match3State,
    scratch: &mut Actions<rules::Move>,
    bot: &mut impl Bot<Match3>,
    own: &mut Stream,
) -> Option<Move> {
    if Outcome::of(rules.status(state)).is_some() {
        return None;
    }
    bot.choose(&mut View::new(rules, state, 0, scratch), own).map(|action| (*action).into())
}
