//! A game's name with its config.

use itertools::Itertools;
use permille_calibration::set_alike;
use permille_config::Fault;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::borrow::Cow;

/// `{ "name of a game": its config }`, not yet checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameKeys(Value);

impl GameKeys {
    /// The game of this name, with this config.
    pub fn new(name: &str, config: Value) -> Self {
        Self(json!({ name: config }))
    }

    /// The game's name, or nothing if these keys do not name just one.
    pub fn name(&self) -> &str {
        self.entry().map_or("", |(name, _)| name)
    }

    /// The game with changes made by path into its config.
    ///
    /// # Errors
    /// If a path leads through something that is not an object or a list.
    pub fn changed(&self, changes: &Map<String, Value>) -> Result<Self, Fault> {
        let (name, mut config) = self.entry().map(|(name, config)| (name, config.clone()))?;
        changes.iter().try_for_each(|(at, value)| set_alike(&mut config, at, value.clone()))?;
        Ok(Self(json!({ name: config })))
    }

    /// The game's name and its config.
    ///
    /// # Errors
    /// If these keys do not name just one game.
    pub fn entry(&self) -> Result<(&String, &Value), Fault> {
        let entry = self.0.as_object().and_then(|entries| entries.iter().exactly_one().ok());
        entry.ok_or_else(|| Fault::new("expected an object with one key, the name of the game"))
    }
}

// What it may hold depends on the registry, which fills in the definition.
impl JsonSchema for GameKeys {
    fn schema_name() -> Cow<'static, str> {
        "Game".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "A game's name, with its config.", "type": "object" })
    }
}

/// [`GameKeys`] kept as text, which takes a tenth of the memory.
#[derive(Clone, Debug, PartialEq, Eq, JsonSchema)]
#[serde(transparent)]
pub struct PackedGame(#[schemars(with = "GameKeys")] Box<str>);

impl PackedGame {
    /// The game.
    pub fn unpack(&self) -> GameKeys {
        GameKeys(serde_json::from_str(&self.0).unwrap_or_default())
    }
}

impl From<&GameKeys> for PackedGame {
    fn from(game: &GameKeys) -> Self {
        Self(game.0.to_string().into())
    }
}

impl Serialize for PackedGame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.unpack().serialize(serializer)
    }
}
