//! The keys that say what is played and by whom.

use super::{GameEntry, Prepared};
use crate::host::read_text;
use crate::study::object;
use crate::{Host, areas};
use itertools::Itertools;
use permille_config::{Fault, Int, Within, choose};
use permille_math::Permille;
use permille_sim::{ModelError, Regime};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::{borrow::Cow, sync::Arc};

pub(super) const MAX_PLAYERS: usize = 100;

pub(crate) type TurnLimit = Int<1, 1_000_000, { Regime::TURN_LIMIT as i64 }>;

/// Makes weights shares of players who retry, so that weak players count for more.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Retry {
    /// The attempts after which a player stops trying.
    give_up_after: Int<1, 10_000>,
}

/// `{ "name of a game": its config }`, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameKeys(pub(crate) Value);

/// A player of the mix, not yet checked: which keys it may have depends on the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayerKeys(pub(crate) Value);

/// The keys that a player has in any game.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Seat {
    /// What reports call this player.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Its share of the mix.
    #[serde(default)]
    pub(super) weight: Int<0, 1_000_000, 1>,
    /// Its chance, at each move, of a random action in place of the bot's.
    #[serde(default)]
    pub(super) mistake_permille: Permille,
    /// Kinds of action that it does not take while any other is legal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ban: Vec<String>,
}

impl Seat {
    pub(super) const KEYS: &[&str] = &["name", "weight", "mistakePermille", "ban"];
}

/// All that decides what happens in a numbered trial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) game: GameKeys,
    pub(crate) players: Vec<PlayerKeys>,
    pub(crate) regime: Regime,
    /// The path and text of a file that the game names, so that a batch stands alone.
    pub(super) file: Option<(String, Arc<str>)>,
    /// A sum of how an external game played some trials, so that a journal can tell it has changed.
    pub(super) fingerprint: Option<String>,
}

impl Setup {
    /// With no players given, one random bot plays.
    pub(crate) fn new(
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
            players: players.unwrap_or_else(|| vec![PlayerKeys(json!({ "bot": "random" }))]),
            regime,
            file: None,
            fingerprint: None,
        }
    }

    /// Checks it and builds the game. A fault's path starts with `game` or `players`.
    pub(crate) fn prepare(&self) -> Result<Prepared, Fault> {
        let (game, config) = self.entry()?;
        Ok(Prepared::new((game.build)(config, self)?.into()))
    }

    /// `prepare`, after having the host read any file that the game names, and try any program.
    pub(crate) fn prepare_on(mut self, host: &dyn Host) -> Result<Prepared, Fault> {
        let (game, config) = self.entry()?;
        if let Some(path) = (game.file)(config) {
            let text = read_text(host, &path);
            self.file = Some((path, text.within(game.name).within("game")?.into()));
        }
        let prepared = self.prepare()?;
        let vetted = prepared.arena.vet(&|command, call, hear| host.converse(command, call, hear));
        self.fingerprint = vetted.map_err(|error| match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => fault,
            other => Fault::new(other),
        })?;
        if self.fingerprint.is_some() { self.prepare() } else { Ok(prepared) }
    }

    fn entry(&self) -> Result<(&'static GameEntry, &Value), Fault> {
        let games = areas::games();
        let names = games.iter().map(|game| game.name).collect_vec();
        let (name, config) = self
            .game
            .entry()
            .within("game")
            .map_err(|fault| fault.with_help(format_args!("allowed: {}", names.join(", "))))?;
        let game = games[choose("game", name, &names).within(name).within("game")?];
        Ok((game, config))
    }

    /// The conditions under which a reading holds, for a result.
    pub(crate) fn regime_json(&self) -> Value {
        let Regime { seed, turn_limit, give_up_after, .. } = self.regime;
        json!({ "seed": seed.to_string(), "players": self.players, "turnLimit": turn_limit, "giveUpAfter": give_up_after })
    }

    /// The mix in a few words.
    pub(crate) fn players_text(&self) -> String {
        let weighted = |player: &PlayerKeys| format!("{} × {}", player.0["weight"], player.label());
        let mix = if let [only] = &self.players[..] {
            only.label()
        } else {
            self.players.iter().map(weighted).join(", ")
        };
        match self.regime.give_up_after {
            1 => mix,
            attempts => format!("{mix}; each tries up to {attempts} times"),
        }
    }
}

impl GameKeys {
    /// The game with changes made by path into its config.
    pub(crate) fn changed(&self, changes: &Map<String, Value>) -> Result<Self, Fault> {
        let (name, mut config) = self.entry().map(|(name, config)| (name, config.clone()))?;
        changes
            .iter()
            .try_for_each(|(at, value)| super::knobs::set_alike(&mut config, at, value.clone()))?;
        Ok(Self(json!({ name: config })))
    }

    /// The game's name and its config.
    pub(crate) fn entry(&self) -> Result<(&String, &Value), Fault> {
        let entry = self.0.as_object().and_then(|entries| entries.iter().exactly_one().ok());
        entry.ok_or_else(|| Fault::new("expected an object with one key, the name of the game"))
    }
}

impl PlayerKeys {
    /// What reports call a player whose keys have been completed.
    pub(crate) fn label(&self) -> String {
        let mut bot = self.0["bot"].as_str().unwrap_or("bot").to_owned();
        if let Some(kinds) = self.0["ban"].as_array() {
            bot += &format!(" without {}", kinds.iter().filter_map(Value::as_str).join(" or "));
        }
        match (self.0["name"].as_str(), &self.0["mistakePermille"]) {
            (Some(name), _) => name.to_owned(),
            (None, never) if never == 0 || never.is_null() => bot,
            (None, mistakes) => {
                format!("{bot} with {}‰ mistakes", mistakes.to_string().trim_matches('"'))
            }
        }
    }
}

impl JsonSchema for GameKeys {
    fn schema_name() -> Cow<'static, str> {
        "Game".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let games: Map<_, _> = areas::games()
            .iter()
            .map(|game| {
                (game.name.to_owned(), {
                    let mut own = (game.schema)(generator).to_value();
                    let name = own["$ref"].as_str().and_then(|to| to.rsplit('/').next());
                    let described =
                        name.and_then(|name| generator.definitions().get(name)?.get("description"));
                    own["description"] = described.cloned().unwrap_or_else(|| game.name.into());
                    own
                })
            })
            .collect();
        json_schema!({ "type": "object", "properties": games, "minProperties": 1, "maxProperties": 1, "additionalProperties": false })
    }
}

impl JsonSchema for PlayerKeys {
    fn schema_name() -> Cow<'static, str> {
        "Player".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let seat = object(Seat::json_schema(generator).to_value()["properties"].take());
        let bots = areas::games()
            .into_iter()
            .map(|game| (game.name, (game.bot_schema)(generator).to_value()))
            .collect_vec();
        let players = bots.iter().map(|bot| &bot.1).unique().map(|keys| {
            let mut player = keys.clone();
            let mut games = bots.iter().filter(|bot| bot.1 == *keys).map(|bot| bot.0);
            player["description"] = format!("A player of `{}`.", games.join("`, `")).into();
            seat.iter().for_each(|(key, schema)| player["properties"][key] = schema.clone());
            player
        });
        json_schema!({ "anyOf": players.collect_vec() })
    }
}
