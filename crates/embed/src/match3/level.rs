//! One level, with the conditions under which a study measured it.

use super::Episode;
use super::player::{Mix, Player};
use super::view::PieceKind;
use crate::{Deal, Error, Result};
use permille_boards::match3::Match3;
use serde_json::{Value, json};
use std::sync::Arc;

/// The checked rules of a level. Copies share them, so a copy is cheap.
#[derive(Clone, Debug)]
pub struct Level(pub(super) Arc<Parts>);

#[derive(Debug)]
pub(super) struct Parts {
    pub(super) rules: Match3,
    pub(super) name: String,
    pub(super) study: Arc<Conditions>,
}

/// What a study says about how its levels are played.
#[derive(Debug)]
pub(super) struct Conditions {
    pub(super) seed: u64,
    pub(super) board_seed: Option<u64>,
    /// The players as the study has them.
    pub(super) player_keys: Option<Value>,
    /// A fault in them matters only to someone who asks for a trial's player.
    pub(super) players: Result<Mix>,
}

impl Level {
    /// Reads a level's own keys, or a study or a result that holds one level, such as a generated `level-07.json`.
    ///
    /// # Errors
    /// If the text is none of those, or breaks a rule of the level. The error gives the line and the key.
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<Self> {
        Episode::from_json(text)?.only()
    }

    /// What its study calls it, or else `Level 1`, `Level 2` and so on.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The columns.
    pub fn width(&self) -> u8 {
        self.0.rules.width()
    }

    /// The rows.
    pub fn height(&self) -> u8 {
        self.0.rules.height()
    }

    /// The kinds of piece that it uses, in the order that numbers them.
    pub fn piece_kinds(&self) -> Vec<PieceKind> {
        self.0.rules.piece_kinds().into_iter().map(PieceKind::new).collect()
    }

    /// The seed of its study: 0 if it came from none.
    pub fn seed(&self) -> u64 {
        self.0.study.seed
    }

    /// The player to whom its study gives a trial.
    ///
    /// # Errors
    /// If the level came with no players, or with some that only a study can play.
    pub fn player_of(&self, deal: Deal) -> Result<&Player> {
        Ok(self.0.study.players.as_ref().map_err(Error::clone)?.player_of(deal))
    }

    /// A study of this level alone, from which [`Level::from_json`] gives the same level.
    pub fn to_json(&self) -> String {
        let Parts { rules, name, study } = &*self.0;
        let mut keys = json!({
            "version": 2,
            "kind": "simulate",
            "seed": study.seed.to_string(),
            "game": { "match3": rules.config() },
            "levels": [{ "name": name }],
        });
        if let Some(players) = &study.player_keys {
            keys["players"] = players.clone();
        }
        if let Some(seed) = study.board_seed {
            keys["boardSeed"] = seed.to_string().into();
        }
        format!("{keys:#}")
    }

    /// The rules themselves.
    pub fn rules(&self) -> &Match3 {
        &self.0.rules
    }
}
