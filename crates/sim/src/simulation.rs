use crate::diagnosis::{Diagnose, DiagnoseVTable, Diagnosis};
use crate::mechanics::Ban;
use crate::{Actions, Bot, Game, Knob, Model, ModelError, Outcome, Player, Reading, Setting};
use crate::{Mechanics, Status, Strata, Tally, View};
use permille_config::Fault;
use permille_rng::{Chance, Purpose, Stream};
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub(crate) const WORLD: Purpose = Purpose::new("world");
const PLAYER: Purpose = Purpose::new("player");
const MIX: Purpose = Purpose::new("mix");

/// The conditions of play that are neither rules nor players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Regime {
    /// The key of every stream.
    pub seed: u64,
    /// The actions after which a game is stopped and counted as unfinished. At its usual value, a
    /// game that [must end](Game::must_end) may go on to [`Regime::MAX_TURN_LIMIT`].
    pub turn_limit: u32,
    /// The attempts that a trial's player makes to win. At 1, weights are shares of attempts.
    /// Above 1 they are shares of players, and weak players make more of the attempts.
    pub give_up_after: u32,
    /// Fixes the game's own luck: every attempt is dealt from this seed, and only the players' luck varies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_seed: Option<u64>,
}

impl Regime {
    /// The turn limit unless set.
    pub const TURN_LIMIT: u32 = 10_000;

    /// The greatest turn limit that a study may set.
    pub const MAX_TURN_LIMIT: u32 = 1_000_000;

    /// One attempt a trial, with the usual turn limit.
    pub const fn new(seed: u64) -> Self {
        Self { seed, turn_limit: Self::TURN_LIMIT, give_up_after: 1, board_seed: None }
    }

    /// The game's own luck in a trial.
    #[inline]
    pub fn world(&self, trial: u64) -> Stream {
        let (seed, trial) = self.board_seed.map_or((self.seed, trial), |seed| (seed, 0));
        Stream::new(seed, WORLD, trial)
    }

    /// Which player of a mix with these weights plays a trial.
    #[inline]
    pub fn player(&self, weights: &[u32], trial: u64) -> usize {
        match weights {
            [_] => 0,
            _ => Stream::new(self.seed, MIX, trial).weighted(weights).unwrap_or(0),
        }
    }
}

impl From<u64> for Regime {
    fn from(seed: u64) -> Self {
        Self::new(seed)
    }
}

/// A game, a mix of players and a regime: all that decides what happens in a numbered trial.
#[derive(Clone, Debug)]
pub struct Simulation<G: Game, B> {
    pub(crate) game: G,
    /// For each player of the mix, who sits in each seat.
    pub(crate) tables: Vec<Vec<Player<B>>>,
    weights: Vec<u32>,
    strata: Option<Strata>,
    /// For each player of the mix, what seat 0 may not do.
    bans: Vec<Option<Ban<G>>>,
    pub(crate) regime: Regime,
    diagnose: Option<DiagnoseVTable<G>>,
}

/// Who sits in each seat, their streams, and what seat 0 may not do.
type Seats<'a, G, B> = (&'a mut [Player<B>], &'a mut [Stream], Option<&'a Ban<G>>);

/// Follows trials as they are played. The unit type follows nothing, at no cost.
pub trait Watch<G: Game> {
    /// The world's luck, just before a game is set up or an action is `chosen`.
    fn luck(&mut self, _world: &Stream) {}
    /// A game has been set up for a player of the mix. Attempts count from 1.
    fn begun(&mut self, _state: &G::State, _player: usize, _attempt: u32) {}
    /// Returns false to stop the game before the action is played.
    fn chosen(&mut self, _state: &G::State, _seat: u8, _action: &G::Action) -> bool {
        true
    }
    /// An action has led to this position.
    fn moved(&mut self, _state: &G::State) {}
    /// Play has stopped, after this many actions.
    fn ended(&mut self, _state: &G::State, _outcome: Outcome, _moves: u32) {}
}

impl<G: Game> Watch<G> for () {}

impl<G: Game, B: Bot<G>> Simulation<G, B> {
    /// Each trial draws one of `players` by weight. A seed alone will do for `regime`.
    ///
    /// In a game of several seats that player takes them all, unless there are opponents.
    ///
    /// # Errors
    /// If no player has a weight above 0.
    pub fn new(
        game: G,
        players: impl IntoIterator<Item = Player<B>>,
        regime: impl Into<Regime>,
    ) -> Result<Self, Fault> {
        let seats = game.seats().max(1).into();
        let tables: Vec<_> = players.into_iter().map(|player| vec![player; seats]).collect();
        let weights: Vec<_> = tables.iter().map(|table| table[0].weight).collect();
        if weights.iter().all(|&weight| weight == 0) {
            return Err(Fault::at(
                "players",
                "nobody plays: give at least one player a weight above 0",
            ));
        }
        let bans = weights.iter().map(|_| None).collect();
        let has_rungs = tables.iter().any(|table| !table[0].rungs.is_empty());
        let strata = has_rungs.then(|| Strata::new(&weights));
        Ok(Self { game, tables, weights, strata, bans, regime: regime.into(), diagnose: None })
    }

    /// Keeps one player of the mix, in seat 0, from a kind of action wherever another is legal.
    #[must_use]
    pub fn banning(mut self, player: usize, kind: usize) -> Self
    where
        G: Mechanics,
    {
        if let Some(ban) = self.bans.get_mut(player) {
            ban.get_or_insert(Ban { kinds: Vec::new(), kind_of: G::kind }).kinds.push(kind);
        }
        self
    }

    /// Has the tally's [`Diagnosis`] examine the losses among these trials. That changes nothing else in it.
    #[must_use]
    pub fn diagnosing(mut self, trials: Range<u64>) -> Self
    where
        G: Diagnose,
    {
        self.diagnose = Some(DiagnoseVTable::new(&self.game, trials));
        self
    }

    /// Seats the opponents from seat 1 on, repeating them if there are more seats.
    #[must_use]
    pub fn against(mut self, opponents: &[Player<B>]) -> Self {
        for table in &mut self.tables {
            table[1..]
                .iter_mut()
                .zip(opponents.iter().cycle())
                .for_each(|(seat, by)| seat.clone_from(by));
        }
        self
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The actions after which this game is stopped.
    pub fn turn_limit(&self) -> u32 {
        match self.regime.turn_limit {
            Regime::TURN_LIMIT if self.game.must_end() => Regime::MAX_TURN_LIMIT,
            limit => limit,
        }
    }

    /// The position in which a trial starts.
    pub fn opening(&self, trial: u64) -> G::State {
        self.game.start(&mut self.regime.world(trial))
    }

    /// Plays these trials on this thread. However a range is split, the tallies add up alike.
    ///
    /// # Errors
    /// If the game reports a fault, or a sum would overflow.
    pub fn run(&self, trials: Range<u64>) -> Result<Tally, ModelError> {
        self.watch(trials, &mut ())
    }

    /// [`run`](Self::run), with every move shown to `watch`.
    ///
    /// # Errors
    /// If the game reports a fault, or a sum would overflow.
    pub fn watch(
        &self,
        trials: Range<u64>,
        watch: &mut impl Watch<G>,
    ) -> Result<Tally, ModelError> {
        let (game, seed) = (&self.game, self.regime.seed);
        let mut tally = Tally::new(self.regime, self.tables.len(), game.counters());
        tally.time(game.milestone_counters());
        let (mut tables, mut streams, mut scratch) =
            (self.tables.clone(), Vec::new(), Actions::new());
        let purposes: Vec<_> =
            (0..tables[0].len() as u32).map(|seat| PLAYER.numbered(seat)).collect();
        for trial in trials {
            let player = match &self.strata {
                Some(strata) => {
                    let (player, rung) = strata.deal(trial);
                    tables[player].iter_mut().for_each(|seat| seat.step_to(rung));
                    player
                }
                None => self.regime.player(&self.weights, trial),
            };
            let mut world = self.regime.world(trial);
            streams.clear();
            streams.extend(purposes.iter().map(|&purpose| Stream::new(seed, purpose, trial)));
            for attempt in 1.. {
                if attempt > 1 && self.regime.board_seed.is_some() {
                    world = self.regime.world(trial);
                }
                watch.luck(&world);
                let mut state = game.start(&mut world);
                tables[player][0].equip(game, &mut state, &mut streams[0]);
                watch.begun(&state, player, attempt);
                let seats = (&mut tables[player][..], &mut streams[..], self.bans[player].as_ref());
                seats.0.iter_mut().for_each(Bot::<G>::begin);
                let (outcome, moves) = match &self.diagnose {
                    Some(diagnose) if diagnose.trials.contains(&trial) => {
                        let diagnosis = tally.diagnosis.get_or_insert_default();
                        self.examine(
                            (diagnose, diagnosis),
                            &mut state,
                            seats,
                            &mut world,
                            &mut scratch,
                            watch,
                        )
                    }
                    _ => self.play(
                        &mut state,
                        seats,
                        &mut world,
                        &mut scratch,
                        watch,
                        0..self.turn_limit(),
                    ),
                };
                watch.ended(&state, outcome, moves);
                if outcome == Outcome::Unfinished
                    && let Some(fault) = game.fault(&state)
                {
                    return Err(ModelError::Invalid(fault));
                }
                tally.add_attempt(game, &state, player, outcome, moves)?;
                if outcome == Outcome::Win || attempt >= self.regime.give_up_after {
                    tally.add_trial(attempt, outcome);
                    break;
                }
            }
        }
        Ok(tally)
    }

    /// Plays an attempt. If it is lost on its last move, a copy from before that move plays on with more.
    #[inline(never)]
    fn examine(
        &self,
        (diagnose, diagnosis): (&DiagnoseVTable<G>, &mut Diagnosis),
        state: &mut G::State,
        (players, streams, ban): Seats<'_, G, B>,
        world: &mut Stream,
        scratch: &mut Actions<G::Action>,
        watch: &mut impl Watch<G>,
    ) -> (Outcome, u32) {
        let turn_limit = self.turn_limit();
        let last = diagnose.move_limit.saturating_sub(1).min(turn_limit);
        let mut ending =
            self.play_apart(state, (players, streams, ban), world, scratch, watch, 0..last);
        let mut needed = None;
        if ending == (Outcome::Unfinished, last) {
            let (mut copy, mut players_copy, mut streams_copy, mut world_copy) =
                (state.clone(), players.to_vec(), streams.to_vec(), world.clone());
            ending = self.play_apart(
                state,
                (players, streams, ban),
                world,
                scratch,
                watch,
                last..turn_limit,
            );
            if ending.0 == Outcome::Loss {
                (diagnose.add_moves)(&self.game, &mut copy, Diagnosis::EXTRA_MOVES);
                let seats = (&mut players_copy[..], &mut streams_copy[..], ban);
                // A player who buys moves plays past the level's limit.
                let end = turn_limit.min(ending.1 + Diagnosis::EXTRA_MOVES);
                let (outcome, moves) =
                    self.play_apart(&mut copy, seats, &mut world_copy, scratch, &mut (), last..end);
                needed = (outcome == Outcome::Win).then(|| moves.saturating_sub(ending.1));
            }
        }
        if ending.0 == Outcome::Loss {
            diagnose.add_loss(diagnosis, &self.game, state, needed);
        }
        ending
    }

    /// `play`, compiled once for all of `examine`.
    #[inline(never)]
    fn play_apart(
        &self,
        state: &mut G::State,
        seats: Seats<'_, G, B>,
        world: &mut Stream,
        scratch: &mut Actions<G::Action>,
        watch: &mut impl Watch<G>,
        span: Range<u32>,
    ) -> (Outcome, u32) {
        self.play(state, seats, world, scratch, watch, span)
    }

    /// Plays the actions with these numbers, or until the game ends.
    #[inline(always)]
    fn play(
        &self,
        state: &mut G::State,
        (players, streams, ban): Seats<'_, G, B>,
        world: &mut Stream,
        scratch: &mut Actions<G::Action>,
        watch: &mut impl Watch<G>,
        span: Range<u32>,
    ) -> (Outcome, u32) {
        let mut moves = span.start;
        loop {
            let seat = match self.game.status(state) {
                Status::Over(outcome) => return (outcome, moves),
                Status::Turn(seat) => seat,
            };
            let at = usize::from(seat);
            if moves >= span.end || at >= players.len() {
                return (Outcome::Unfinished, moves);
            }
            watch.luck(world);
            let view = View::new(&self.game, state, seat, scratch);
            match view.ask(&mut players[at], ban.filter(|_| seat == 0), &mut streams[at]) {
                Some(action) if watch.chosen(state, seat, &action) => {
                    self.game.advance(state, action, world)
                }
                _ => return (Outcome::Unfinished, moves),
            }
            watch.moved(state);
            moves += 1;
        }
    }
}

/// A model with no knobs.
impl<G: Game, B: Bot<G>> Model for Simulation<G, B> {
    fn knobs(&self) -> &[Knob] {
        &[]
    }

    fn read(&self, _: &Setting, trials: Range<u64>) -> Result<Reading, ModelError> {
        self.run(trials).map(Reading::from)
    }
}
