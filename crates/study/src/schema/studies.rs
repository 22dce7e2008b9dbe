//! The JSON Schema of studies.

use crate::expect::Expectation;
use crate::json::object;
use crate::registry::Registry;
use crate::setup::{Crowd, GameKeys, PlayerKeys, PlayerOptions};
use crate::version::READABLE_VERSIONS;
use itertools::Itertools;
use schemars::JsonSchema;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::Value;
use serde_json::{Map, json};

impl Registry {
    /// The JSON Schema of every kind of study, for editors. It describes the tidy spelling:
    /// reading also forgives `"25"` for 25, and another letter case.
    pub fn schema(&self) -> Value {
        let mut generator = SchemaSettings::draft07().into_generator();
        let common = json!({
            "version": { "description": "The version of the study format. Version 1 is migrated as it is read.", "enum": READABLE_VERSIONS.rev().collect_vec() },
            "kind": { "description": "The question to answer.", "enum": self.kind_names() },
            "seed": { "description": "The key of all randomness: 0 unless set.", "type": ["integer", "string"], "minimum": 0 },
            "note": { "description": "Any text. The report repeats it.", "type": "string" },
            "encoding": { "description": "The encoding of the tables, logs and word lists that it names, such as `shift_jis`: guessed unless set.", "type": "string" },
            "sheets": { "description": "Tables by name, whose rows other cells can name by id.", "type": "object", "additionalProperties": { "type": ["array", "object"] } },
            "expect": { "description": "What the result should hold.", "type": "array", "items": generator.subschema_for::<Expectation>() },
            "$schema": { "description": "Where an editor finds this schema.", "type": "string" },
        });
        generator.subschema_for::<GameKeys>();
        let games = self.games_schema(&mut generator);
        generator.definitions_mut().insert("Game".to_owned(), games);
        generator.subschema_for::<PlayerKeys>();
        let players = self.players_schemas(&mut generator);
        let any_player = json!({ "anyOf": players.iter().map(|(_, keys)| keys).collect_vec() });
        generator.definitions_mut().insert("Player".to_owned(), any_player);

        let mut branches = Vec::new();
        for kind in &self.kinds {
            let mut keys = (kind.schema)(&mut generator).to_value();
            for key in object(common.clone()).keys() {
                keys["properties"][key] = true.into();
            }
            branches.push(json!({ "if": is_kind(kind.name), "then": keys }));
        }
        generator.subschema_for::<crate::tables::TableKeys>();
        generator.subschema_for::<crate::tables::SheetRows>();
        let mut schema = json!({
            "$schema": super::DRAFT,
            "title": "Permille study",
            "type": "object",
            "properties": common,
            "required": ["version", "kind"],
            "allOf": branches,
            "dependencies": self.player_rules(&players),
            "definitions": generator.take_definitions(true),
        });
        allow_tables(&mut schema);
        schema
    }

    fn games_schema(&self, generator: &mut SchemaGenerator) -> Value {
        let mut games = Map::new();
        for game in &self.games.entries {
            let mut config = (game.schema)(generator).to_value();
            let definition = config["$ref"].as_str().and_then(|to| to.rsplit('/').next());
            let description =
                definition.and_then(|name| generator.definitions().get(name)?.get("description"));
            config["description"] = description.cloned().unwrap_or_else(|| game.name.into());
            games.insert(game.name.to_owned(), config);
        }
        json!({ "type": "object", "properties": games, "minProperties": 1, "maxProperties": 1, "additionalProperties": false })
    }

    /// Each distinct schema of a player, with the games that have it. The last is the crowd, which all have.
    fn players_schemas(&self, generator: &mut SchemaGenerator) -> Vec<(Vec<&'static str>, Value)> {
        let options = object(PlayerOptions::json_schema(generator).to_value()["properties"].take());
        let mut players: Vec<(Vec<_>, Value)> = Vec::new();
        for game in &self.games.entries {
            let keys = (game.bot_schema)(generator).to_value();
            match players.iter_mut().find(|(_, other)| *other == keys) {
                Some((games, _)) => games.push(game.name),
                None => players.push((vec![game.name], keys)),
            }
        }
        players.push((Vec::new(), Crowd::json_schema(generator).to_value()));
        for (games, keys) in &mut players {
            if !games.is_empty() {
                keys["description"] = format!("A player of `{}`.", games.join("`, `")).into();
            }
            for (key, schema) in &options {
                keys["properties"][key] = schema.clone();
            }
        }
        players
    }

    /// Holds `players` to the keys of the study's own game. `Player` alone allows those of any game,
    /// and an external game's players may have any keys at all.
    fn player_rules(&self, players: &[(Vec<&str>, Value)]) -> Value {
        let mut beside_game = Vec::new();
        let mut by_kind = Vec::new();
        let numbered = |index| json!({ "$ref": format!("#/definitions/Player/anyOf/{index}") });
        let is_crowd =
            json!({ "properties": { "bot": { "const": "crowd" } }, "required": ["bot"] });
        let crowd = players.len() - 1;
        for (index, (games, _)) in players[..crowd].iter().enumerate() {
            let player =
                json!({ "if": is_crowd, "then": numbered(crowd), "else": numbered(index) });
            let then = json!({ "properties": { "players": { "items": player } } });
            let names_one = json!({ "type": "object", "propertyNames": { "enum": games } });
            beside_game.push(json!({ "if": { "properties": { "game": names_one }, "required": ["game"] }, "then": then }));
            for kind in
                self.kinds.iter().filter(|kind| kind.game.is_some_and(|game| games.contains(&game)))
            {
                by_kind.push(json!({ "if": is_kind(kind.name), "then": then }));
            }
        }
        json!({
            "players": { "allOf": beside_game.iter().chain(&by_kind).collect_vec() },
            "base": { "properties": { "base": { "allOf": beside_game } } },
        })
    }
}

fn is_kind(name: &str) -> Value {
    json!({ "properties": { "kind": { "const": name } }, "required": ["kind"] })
}

/// Lets every list be an object that names a table or a sheet, and every map one that names a sheet.
fn allow_tables(schema: &mut Value) {
    match schema {
        Value::Object(keys) => keys.values_mut().for_each(allow_tables),
        Value::Array(items) => items.iter_mut().for_each(allow_tables),
        _ => return,
    }
    let Some(own) = schema.get("type") else { return };
    let mut types = own.as_array().cloned().unwrap_or_else(|| vec![own.clone()]);
    if types.contains(&"array".into()) && !types.contains(&"object".into()) {
        types.push("object".into());
        schema["type"] = types.into();
        schema["if"] = json!({ "type": "object" });
        schema["then"] = json!({ "anyOf": [{ "$ref": "#/definitions/Table" }, { "$ref": "#/definitions/SheetRows" }] });
    } else if schema["additionalProperties"].is_object() && schema.get("properties").is_none() {
        schema["patternProperties"] = json!({ "^\\$sheet$": { "type": "string" } });
    }
}
