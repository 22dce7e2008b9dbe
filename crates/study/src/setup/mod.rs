//! The keys that say what is played and by whom.

mod crowd;
mod game;
mod player;

pub(crate) use crowd::{Crowd, STRENGTH};
pub use crowd::{FIFTHS, Ladder};
pub use game::{GameKeys, PackedGame};
pub use player::PlayerKeys;
pub(crate) use player::PlayerOptions;

use itertools::Itertools;
use permille_config::Int;
use permille_sim::Regime;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{ops::Range, sync::Arc};

pub(crate) const MAX_PLAYERS: usize = 100;

/// The actions after which a game is stopped.
pub type TurnLimit = Int<1, { Regime::MAX_TURN_LIMIT as i64 }, { Regime::TURN_LIMIT as i64 }>;

/// Makes weights shares of players who retry, so that weak players count for more.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Retry {
    /// The attempts after which a player stops trying.
    give_up_after: Int<1, 10_000>,
}

impl Retry {
    /// The attempts after which a player stops trying.
    pub fn give_up_after(self) -> u32 {
        self.give_up_after.u32()
    }
}

/// All that decides what happens in a numbered trial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub(crate) game: GameKeys,
    pub(crate) players: Vec<PlayerKeys>,
    pub(crate) regime: Regime,
    /// The path and text of a file that the game names, so that a batch stands alone.
    pub(crate) file: Option<(String, Arc<str>)>,
    /// A hash of an external game's answers in some trials, so that a journal can tell it has changed.
    pub(crate) fingerprint: Option<String>,
    /// The trials whose losses may be examined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) diagnosed: Option<Range<u64>>,
    /// Whether the study named no players, so that preparing the game chooses them.
    #[serde(skip)]
    pub(crate) has_no_players: bool,
}

impl Setup {
    /// With no players given, a game that has a [`Ladder`] is played by its crowd, and any other by its usual bot.
    pub fn new(
        game: GameKeys,
        players: Option<Vec<PlayerKeys>>,
        seed: u64,
        limit: TurnLimit,
        retry: Option<Retry>,
    ) -> Self {
        let mut regime = Regime::new(seed);
        regime.turn_limit = limit.u32();
        regime.give_up_after = retry.map_or(1, |retry| retry.give_up_after.u32());
        Self {
            game,
            has_no_players: players.is_none(),
            players: players.unwrap_or_else(|| vec![PlayerKeys::new("random")]),
            regime,
            file: None,
            fingerprint: None,
            diagnosed: None,
        }
    }

    /// Has a game that can be diagnosed examine its losses among these trials, or as many as are cheap.
    #[must_use]
    pub fn diagnosing(self, trials: Range<u64>) -> Self {
        Self { diagnosed: Some(trials), ..self }
    }

    /// The same with another game, or another config.
    #[must_use]
    pub fn with_game(self, game: GameKeys) -> Self {
        Self { game, ..self }
    }

    /// The same with another mix of players.
    #[must_use]
    pub fn with_players(self, players: Vec<PlayerKeys>) -> Self {
        Self { players, has_no_players: false, ..self }
    }

    /// The same with the game's own luck fixed by this seed, if there is one.
    #[must_use]
    pub fn with_board_seed(mut self, seed: Option<u64>) -> Self {
        self.regime.board_seed = seed;
        self
    }

    /// The same with another seed or other limits.
    #[must_use]
    pub fn with_regime(self, regime: Regime) -> Self {
        Self { regime, ..self }
    }

    /// The game.
    pub fn game(&self) -> &GameKeys {
        &self.game
    }

    /// The mix of players.
    pub fn players(&self) -> &[PlayerKeys] {
        &self.players
    }

    /// A name for each player that no other has: its own, or else `player 2`.
    pub fn player_names(&self) -> Vec<String> {
        let uses = self.players.iter().filter_map(|player| player.options.name.as_ref()).counts();
        let name = |(at, player): (usize, &PlayerKeys)| {
            let own = player.options.name.clone().filter(|name| uses[name] == 1);
            own.unwrap_or_else(|| format!("player {}", at + 1))
        };
        self.players.iter().enumerate().map(name).collect()
    }

    /// The seed and the limits.
    pub fn regime(&self) -> Regime {
        self.regime
    }

    /// Whether any losses are to be examined.
    pub fn is_diagnosed(&self) -> bool {
        self.diagnosed.is_some()
    }

    /// The conditions under which a reading holds, for a result.
    pub fn summary(&self) -> RegimeSummary {
        let Regime { seed, turn_limit, give_up_after, board_seed, .. } = self.regime;
        RegimeSummary {
            seed: seed.to_string(),
            players: self.players.clone(),
            turn_limit,
            give_up_after,
            board_seed: board_seed.map(|seed| seed.to_string()),
        }
    }
}

/// The conditions under which a result holds.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RegimeSummary {
    /// The study's seed.
    pub seed: String,
    /// The mix of players, with their defaults filled in.
    pub players: Vec<PlayerKeys>,
    /// The actions after which a game was stopped.
    pub turn_limit: u32,
    /// The attempts after which a player stopped trying.
    pub give_up_after: u32,
    /// The seed from which every attempt was dealt, if the board's luck was fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board_seed: Option<String>,
}

impl RegimeSummary {
    /// What reports call each player.
    pub fn labels(&self) -> Vec<String> {
        self.players.iter().map(PlayerKeys::label).collect()
    }

    /// The mix in a few words.
    pub fn players_text(&self) -> String {
        let weighted = |player: &PlayerKeys| format!("{} × {}", player.weight(), player.label());
        let mut mix = crowd::crowd_text(&self.players).unwrap_or_else(|| match &self.players[..] {
            [only] => only.label(),
            several => several.iter().map(weighted).join(", "),
        });
        if let Some(seed) = &self.board_seed {
            mix += &format!("; all are dealt the board of seed {seed}");
        }
        match self.give_up_after {
            1 => mix,
            attempts => format!("{mix}; each tries up to {attempts} times"),
        }
    }
}
