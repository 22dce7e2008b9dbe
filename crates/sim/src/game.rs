use permille_config::{Fault, Value};
use permille_rng::{Chance, Stream};
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// The [`Game::progress`] of a player who has met every goal.
pub const DONE: u32 = 1_000_000;

/// The [`Game::count`] of something that never happened. A mean or a percentile that depends on it is infinite.
pub const NEVER: i64 = i64::MAX;

/// Keeps a name for ever, once however often it is given, for [`Game::counters`] that a config names.
#[doc(hidden)]
pub fn interned(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}

/// The rules of a game, already checked. What changes during play is in [`Game::State`].
///
/// Four methods are required. [`laws::check`](crate::laws::check) tests that they and any
/// others you override agree with each other.
pub trait Game: Send + Sync {
    /// A position. It holds no generator, so it cannot give away future draws.
    type State: Clone + PartialEq + Debug;
    /// Something a player can do.
    type Action: Clone + PartialEq + Debug;

    /// Sets up a new game.
    fn start(&self, chance: &mut impl Chance) -> Self::State;

    /// Who is to move, or how it ended.
    fn status(&self, state: &Self::State) -> Status;

    /// Lists each legal action once, in a fixed order. Called only while someone is to move.
    fn actions(&self, state: &Self::State, out: &mut Actions<Self::Action>);

    /// Plays an action known to be legal.
    fn advance(
        &self,
        state: &mut Self::State,
        action: Legal<Self::Action>,
        chance: &mut impl Chance,
    );

    /// Plays an action if it is legal, and otherwise changes nothing.
    ///
    /// # Errors
    /// If the game is over, or the action is not legal now.
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        chance: &mut impl Chance,
    ) -> Result<(), IllegalAction> {
        let action = self.check(state, action)?;
        self.advance(state, action, chance);
        Ok(())
    }

    /// Finds out whether an action is legal now.
    ///
    /// # Errors
    /// If the game is over, or the action is not legal now.
    fn check(
        &self,
        state: &Self::State,
        action: Self::Action,
    ) -> Result<Legal<Self::Action>, IllegalAction> {
        match self.status(state) {
            Status::Over(_) => Err(IllegalAction::GameOver),
            Status::Turn(_) if self.allows(state, &action) => Ok(Legal(action)),
            Status::Turn(_) => Err(IllegalAction::NotAllowed),
        }
    }

    /// Whether [`actions`](Game::actions) lists this one. Override it only for speed.
    fn allows(&self, state: &Self::State, action: &Self::Action) -> bool {
        let mut listed = Actions::new();
        self.actions(state, &mut listed);
        listed.iter().any(|legal| **legal == *action)
    }

    /// The listed action at `chance.below(count)`. Override it only for speed.
    #[inline]
    fn random_action(
        &self,
        state: &Self::State,
        scratch: &mut Actions<Self::Action>,
        chance: &mut impl Chance,
    ) -> Option<Legal<Self::Action>> {
        scratch.list(self, state);
        chance.pick(scratch).cloned()
    }

    /// Whether its rules end every game, as a limit on moves does. The usual turn limit then does not apply.
    fn must_end(&self) -> bool {
        false
    }

    /// Whether a draw came about only because a limit of the game's own stopped play.
    fn is_cut_short(&self, _state: &Self::State) -> bool {
        false
    }

    /// How many players take turns. Results are those of seat 0.
    fn seats(&self) -> u8 {
        1
    }

    /// How near seat 0 is to winning, from 0 to [`DONE`]. Look-ahead steers by it, and a loss
    /// at nine tenths or more is a near miss.
    fn progress(&self, _state: &Self::State) -> u32 {
        0
    }

    /// Seat 0's score, in games that keep one.
    fn score(&self, _state: &Self::State) -> Option<i64> {
        None
    }

    /// The names of anything else that the game counts.
    fn counters(&self) -> &[&'static str] {
        &[]
    }

    /// The value of counter number `at` when play has stopped.
    fn count(&self, _state: &Self::State, _at: usize) -> i64 {
        0
    }

    /// For an economy, in which a trial is one player's whole stay: the counters that say when something first
    /// happened, or [`NEVER`]. The first is the goal's. Its tallies then keep the players of a mix apart.
    fn milestone_counters(&self) -> Option<Range<usize>> {
        None
    }

    /// Adds a finished game to sums of the game's own, such as each fighter's damage. The list is empty at first.
    fn add_totals(&self, _state: &Self::State, _totals: &mut Vec<u128>) {}

    /// Lines for a replay that tell what happens in an action, or with none in the set-up, under this luck.
    fn narrate(
        &self,
        _step: Option<(&Self::State, &Self::Action)>,
        _luck: permille_rng::Stream,
    ) -> String {
        String::new()
    }

    /// Replaces whatever `seat` cannot see, such as another hand, with a fresh guess.
    fn redeal_hidden(&self, _state: &mut Self::State, _seat: u8, _chance: &mut impl Chance) {}

    /// Why play could not go on, as when a formula divides by zero. A game that says so must also be over as
    /// [`Outcome::Unfinished`], and a simulation then stops with this. Its path is from the top of the config.
    fn fault(&self, _state: &Self::State) -> Option<Fault> {
        None
    }

    /// The position as text, for replays.
    fn show(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }

    /// An action about to be played as text, for replays.
    fn show_action(&self, _state: &Self::State, action: &Self::Action) -> String {
        format!("{action:?}")
    }

    /// How a [`Playthrough`](crate::Playthrough) stores this game's positions. With none it stores
    /// the moves, and its saves then open only while the rules draw exactly as they do now.
    fn positions(&self) -> Option<&dyn Positions<Self::State>> {
        None
    }
}

/// Stores a game's positions, so that a save outlasts a change in how the rules draw their luck.
pub trait Positions<State> {
    /// The position as JSON.
    fn store(&self, state: &State) -> Value;

    /// The position that `store` wrote.
    ///
    /// # Errors
    /// If these rules do not allow that position.
    fn restore(&self, position: &Value) -> Result<State, Fault>;

    /// Opens a save of version 1, if the rules have changed since: plays the `moves`, each a place
    /// among the legal ones, from this `luck` under the rules of that time. `is_it` says whether a
    /// position, as [`Game::show`] then gave it, and the luck after it are the ones that were saved.
    fn replay(
        &self,
        _luck: &Stream,
        _moves: &[usize],
        _is_it: &dyn Fn(&str, &Stream) -> bool,
    ) -> Option<(State, Stream)> {
        None
    }
}

/// What a seat may know of the state. A game's own bots get it from
/// [`View::seen`](crate::View::seen).
pub trait Observe: Game {
    /// The knowledge: `&'a Self::State` when nothing is hidden.
    type Seen<'a>
    where
        Self: 'a;

    /// What `seat` sees.
    fn observe<'a>(&'a self, state: &'a Self::State, seat: u8) -> Self::Seen<'a>;
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat is to move.
    Turn(u8),
    /// The game has ended.
    Over(Outcome),
}

/// How a game ended for seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Outcome {
    /// It won.
    Win,
    /// It lost by the game's own rules, such as by using up its moves.
    Loss,
    /// Nobody won.
    Draw,
    /// Play was stopped with nothing decided, as at a simulation's turn limit.
    Unfinished,
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// No action is legal any more.
    #[error("the game is over")]
    GameOver,
    /// The rules do not allow it in this position.
    #[error("the rules do not allow that action here")]
    NotAllowed,
}

/// An action that is legal in the position it was made for, and so needs no second check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legal<A>(A);

impl<A> Legal<A> {
    /// Vouches for an action, for rules and bots that find legal ones without listing them.
    /// The law checks test the claim.
    #[inline]
    pub fn vouch(action: A) -> Self {
        Self(action)
    }

    /// The action.
    #[inline]
    pub fn into_inner(self) -> A {
        self.0
    }
}

impl<A> std::ops::Deref for Legal<A> {
    type Target = A;

    #[inline]
    fn deref(&self) -> &A {
        &self.0
    }
}

/// A list of legal actions, kept from move to move so that listing does not allocate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actions<A>(Vec<Legal<A>>);

impl<A> Actions<A> {
    /// An empty list.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds an action that the rules allow.
    #[inline]
    pub fn push(&mut self, action: A) {
        self.0.push(Legal(action));
    }

    /// Replaces the content with the actions legal in `state`: none once the game is over.
    #[inline]
    pub fn list<G: Game<Action = A> + ?Sized>(&mut self, game: &G, state: &G::State) {
        self.0.clear();
        if matches!(game.status(state), Status::Turn(_)) {
            game.actions(state, self);
        }
    }

    /// Drops the `unwanted`, unless that would leave none.
    pub(crate) fn avoid(&mut self, unwanted: impl Fn(&A) -> bool) {
        if !self.0.iter().all(|action| unwanted(action)) {
            self.0.retain(|action| !unwanted(action));
        }
    }
}

impl<A> Default for Actions<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A> Extend<A> for Actions<A> {
    fn extend<I: IntoIterator<Item = A>>(&mut self, actions: I) {
        self.0.extend(actions.into_iter().map(Legal));
    }
}

impl<A> std::ops::Deref for Actions<A> {
    type Target = [Legal<A>];

    #[inline]
    fn deref(&self) -> &[Legal<A>] {
        &self.0
    }
}
