//! Levels as resources, and bots.

use crate::error::kept;
use crate::values::{count, dictionary};
use godot::prelude::*;
use permille_embed::match3::{Episode, Level, Player};
use permille_embed::{Deal, Result};
use std::cell::OnceCell;

/// A match-3 level. It can be saved as a `.tres` file, and edited in the inspector.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub(crate) struct PermilleLevel {
    /// The level's own keys, or a study that holds one level.
    #[export(multiline)]
    #[var(set)]
    json: GString,
    checked: OnceCell<Result<Level>>,
    base: Base<Resource>,
}

impl PermilleLevel {
    fn of(level: &Level) -> Gd<Self> {
        let (json, checked) = (level.to_json().as_str().into(), Ok(level.clone()).into());
        let mut resource = Gd::from_init_fn(|base| Self { json, checked, base });
        resource.set_name(level.name());
        resource
    }

    pub(crate) fn level(&self) -> Result<Level> {
        self.checked.get_or_init(|| Level::from_json(self.json.to_string())).clone()
    }
}

#[godot_api]
impl PermilleLevel {
    /// Reads a level's own keys, or a study or a result that holds one level. Null if the text is wrong.
    #[func]
    fn parse(json: GString) -> Option<Gd<Self>> {
        kept(Level::from_json(json.to_string())).as_ref().map(Self::of)
    }

    /// Reads every level of a study's `result.json`. None if the text is wrong.
    #[func]
    fn parse_all(json: GString) -> Array<Gd<Self>> {
        let episode = kept(Episode::from_json(json.to_string()));
        episode.iter().flat_map(Episode::levels).map(Self::of).collect()
    }

    #[func]
    fn set_json(&mut self, json: GString) {
        (self.json, self.checked) = (json, OnceCell::new());
        self.base_mut().emit_changed();
    }

    /// Whether its `json` is a level.
    #[func]
    fn is_valid(&self) -> bool {
        kept(self.level()).is_some()
    }

    /// What its study calls it.
    #[func]
    fn get_title(&self) -> GString {
        kept(self.level()).map(|level| level.name().into()).unwrap_or_default()
    }

    /// Its columns and rows.
    #[func]
    fn get_size(&self) -> Vector2i {
        let size = |level: Level| Vector2i::new(level.width().into(), level.height().into());
        kept(self.level()).map(size).unwrap_or_default()
    }

    /// The seed of its study, as 64 bits.
    #[func]
    fn get_seed(&self) -> i64 {
        kept(self.level()).map_or(0, |level| level.seed().cast_signed())
    }

    /// Its kinds of piece, in the order that numbers them.
    #[func]
    fn get_piece_kinds(&self) -> Array<VarDictionary> {
        kept(self.level())
            .iter()
            .flat_map(Level::piece_kinds)
            .map(|kind| dictionary(&kind))
            .collect()
    }

    /// The player to whom its study gives a trial.
    #[func]
    fn get_bot(&self, trial: i64) -> Option<Gd<PermilleBot>> {
        let player = |level: Level| {
            level.player_of(Deal { seed: level.seed(), trial: count("trial", trial)? }).cloned()
        };
        kept(self.level().and_then(player)).map(|player| Gd::from_object(PermilleBot { player }))
    }
}

/// A match-3 player.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleBot {
    pub(crate) player: Player,
}

#[godot_api]
impl PermilleBot {
    /// Reads one of a study's `players`, such as `{ "bot": "skilled", "strengthPermille": 300 }`.
    #[func]
    fn parse(json: GString) -> Option<Gd<Self>> {
        kept(Player::from_json(&json.to_string())).map(|player| Gd::from_object(Self { player }))
    }
}
