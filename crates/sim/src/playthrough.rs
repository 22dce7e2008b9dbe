//! One game in a player's hands, which can be saved and resumed.

use crate::{Actions, Game, IllegalAction, Status};
use permille_config::{Fault, LoadError, Value, save};
use permille_rng::{Purpose, Stream};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;
const LUCK: Purpose = Purpose::new("playthrough");

/// Any game with its position and its luck.
///
/// A save holds the position, which loading checks against the rules, and the luck, so that reloading does
/// not change what comes next. For a game with no [`Positions`](crate::Positions), it holds the seed and the
/// moves, and loading plays them again.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    game: G,
    state: G::State,
    luck: Stream,
    seed: u64,
    /// Each move's place among those that were legal, if the game stores no positions.
    moves: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum Saved {
    Stored { position: Value, luck: String },
    Played(Played),
}

/// A game as its moves. This is also all of a save of version 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Played {
    /// As text, since JavaScript would round a number past 2^53.
    seed: String,
    moves: Vec<usize>,
    /// The `hash` of where they lead, which shows up a change of rules.
    position: String,
}

/// Of a position as it is shown, and of the next draw.
fn hash(shown: &str, luck: &Stream) -> String {
    save::checksum(&(shown, luck.clone().next_u32()))
}

impl<G: Game> Playthrough<G> {
    /// Starts a game. The same seed gives the same luck.
    pub fn new(game: G, seed: u64) -> Self {
        let mut luck = Stream::new(seed, LUCK, 0);
        Self { state: game.start(&mut luck), game, luck, seed, moves: Vec::new() }
    }

    /// The rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// Who is to move, or how it ended.
    pub fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    /// The legal actions: none once the game is over.
    pub fn actions(&self) -> Actions<G::Action> {
        let mut actions = Actions::new();
        actions.list(&self.game, &self.state);
        actions
    }

    /// Plays an action.
    ///
    /// # Errors
    /// If it is not legal now. Nothing is then changed.
    pub fn play(&mut self, action: G::Action) -> Result<(), IllegalAction> {
        self.play_with(action, |game, state, action, luck| game.apply(state, action, luck))
    }

    /// Plays an action through a function that does just what [`Game::apply`] does, such as one that also lists events.
    ///
    /// # Errors
    /// If it is not legal now. Nothing is then changed.
    pub fn play_with(
        &mut self,
        action: G::Action,
        apply: impl FnOnce(&G, &mut G::State, G::Action, &mut Stream) -> Result<(), IllegalAction>,
    ) -> Result<(), IllegalAction> {
        let action = self.game.check(&self.state, action)?.into_inner();
        let keeps_moves = self.game.positions().is_none();
        let place = keeps_moves.then(|| self.actions().iter().position(|legal| **legal == action));
        apply(&self.game, &mut self.state, action, &mut self.luck)?;
        self.moves.extend(place.flatten());
        Ok(())
    }

    /// The game so far, as versioned JSON.
    pub fn save(&self) -> String {
        let saved = match self.game.positions() {
            Some(positions) => Saved::Stored {
                position: save::to_value(&positions.store(&self.state)),
                luck: self.luck.to_string(),
            },
            None => Saved::Played(Played {
                seed: self.seed.to_string(),
                moves: self.moves.clone(),
                position: hash(&self.game.show(&self.state), &self.luck),
            }),
        };
        save::seal(VERSION, saved)
    }

    /// Resumes what [`save`](Self::save) gave.
    ///
    /// # Errors
    /// If the save is damaged, is from a later release, or is not of a game under these rules.
    pub fn load(game: G, save: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        let saved = match save::version(save.as_ref()) {
            Some(1) => Saved::Played(save::open(1, save.as_ref())?),
            _ => save::open(VERSION, save.as_ref())?,
        };
        let (position, luck) = match saved {
            Saved::Stored { position, luck } => (position, luck),
            Saved::Played(played) => return Self::replay(game, played),
        };
        let luck = luck.parse().map_err(|error| LoadError::Damaged(Fault::at("luck", error)))?;
        let positions = game.positions().ok_or_else(|| Fault::new("it is of another game"));
        let state = positions.and_then(|positions| positions.restore(&position));
        Ok(Self {
            state: state.map_err(LoadError::OtherRules)?,
            game,
            luck,
            seed: 0,
            moves: Vec::new(),
        })
    }

    fn replay(game: G, played: Played) -> Result<Self, LoadError> {
        let seed = played
            .seed
            .parse()
            .map_err(|_| LoadError::Damaged(Fault::at("seed", "expected a whole number")))?;
        let is_it = |shown: &str, luck: &Stream| hash(shown, luck) == played.position;
        let first = Stream::new(seed, LUCK, 0);
        if let Some((state, luck)) =
            game.positions().and_then(|old| old.replay(&first, &played.moves, &is_it))
        {
            return Ok(Self { game, state, luck, seed, moves: Vec::new() });
        }
        let (mut this, mut actions) = (Self::new(game, seed), Actions::new());
        for (number, &place) in (1..).zip(&played.moves) {
            actions.list(&this.game, &this.state);
            let action = actions.get(place).ok_or_else(|| {
                LoadError::OtherRules(Fault::new(format_args!("move {number} is not legal")))
            })?;
            this.game.advance(&mut this.state, action.clone(), &mut this.luck);
        }
        if !is_it(&this.game.show(&this.state), &this.luck) {
            return Err(LoadError::OtherRules(Fault::new("its moves lead to another position")));
        }
        this.moves = played.moves;
        Ok(this)
    }
}
