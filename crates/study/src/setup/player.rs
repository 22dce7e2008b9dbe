//! One player of a mix.

use permille_config::{Int, choose};
use permille_math::Permille;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};
use std::{borrow::Cow, fmt};

/// A player of the mix: its bot, and the keys that a player has in any game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerKeys {
    /// Which keys a bot has depends on the game, so they are checked when that is built.
    #[serde(flatten)]
    pub(crate) bot: Map<String, Value>,
    #[serde(flatten)]
    pub(crate) options: PlayerOptions,
}

/// The keys that a player has in any game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayerOptions {
    /// What reports call this player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    /// Its share of the mix.
    #[serde(default)]
    weight: Int<0, 1_000_000, 1>,
    /// Its chance, at each move, of a random action in place of the bot's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Permille", extend("default" = 0))]
    pub(crate) mistake_permille: Option<Permille>,
    /// Kinds of action that it does not take while any other is legal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) ban: Vec<String>,
}

impl PlayerOptions {
    pub(crate) const KEYS: &[&str] = &["name", "weight", "mistakePermille", "ban"];
}

impl PlayerKeys {
    /// A player that is the bot of this name, with all else as it is unless set.
    pub fn new(bot: impl Serialize) -> Self {
        Self { bot: Map::from_iter([("bot".to_owned(), json!(bot))]), ..Self::default() }
    }

    /// Its share of the mix.
    pub fn weight(&self) -> u32 {
        self.options.weight.u32()
    }

    /// The same player with another share of the mix, which is held to a million.
    #[must_use]
    pub fn with_weight(mut self, weight: u32) -> Self {
        self.options.weight = Int::new(weight.min(1_000_000).into()).expect("it is in range");
        self
    }

    /// The same player, with one more kind of action that it avoids.
    #[must_use]
    pub fn banning(mut self, kind: &str) -> Self {
        self.options.ban.push(kind.to_owned());
        self
    }

    /// Its chance, at each move, of a random action in place of the bot's.
    pub fn mistakes(&self) -> Permille {
        self.options.mistake_permille.unwrap_or(Permille::ZERO)
    }

    /// What reports call a player whose keys have been completed.
    pub fn label(&self) -> String {
        let fifth = self.fifth().map(|fifth| super::FIFTHS[fifth]);
        if let Some(name) = &self.options.name {
            return fifth.map_or_else(|| name.clone(), |fifth| format!("{name}, {fifth}"));
        }
        let bot = self.bot.get("bot").and_then(Value::as_str);
        let mut label = fifth.or(bot).unwrap_or("bot").to_owned();
        if !self.options.ban.is_empty() {
            label += &format!(" without {}", self.options.ban.join(" or "));
        }
        if self.mistakes() != Permille::ZERO {
            label += &format!(" with {}‰ mistakes", self.mistakes());
        }
        label
    }
}

// By hand, since serde's `flatten` would match keys in one letter case only.
impl<'de> Deserialize<'de> for PlayerKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PlayerVisitor)
    }
}

struct PlayerVisitor;

impl<'de> Visitor<'de> for PlayerVisitor {
    type Value = PlayerKeys;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<PlayerKeys, A::Error> {
        let (mut player, mut seen) = (PlayerKeys::default(), Vec::new());
        while let Some(key) = entries.next_key::<String>()? {
            let Ok(at) = choose("key", &key, PlayerOptions::KEYS) else {
                player.bot.insert(key, entries.next_value()?);
                continue;
            };
            let key = PlayerOptions::KEYS[at];
            if seen.contains(&key) {
                return Err(A::Error::custom(format_args!("the key `{key}` is given twice")));
            }
            seen.push(key);
            match key {
                "name" => player.options.name = entries.next_value()?,
                "weight" => player.options.weight = entries.next_value()?,
                "mistakePermille" => player.options.mistake_permille = entries.next_value()?,
                _ => player.options.ban = entries.next_value()?,
            }
        }
        Ok(player)
    }
}

// What it may hold depends on the registry, which fills in the definition.
impl JsonSchema for PlayerKeys {
    fn schema_name() -> Cow<'static, str> {
        "Player".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "A player of the mix.", "type": "object" })
    }
}
