//! Match-3 and Flood, in play.

use super::config;
use crate::error::Result;
use permille_embed::match3::{self, Move};
use permille_embed::{Cell, Deal, flood, parse, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Level(match3::Level);

#[wasm_bindgen]
impl Level {
    /// Errors have lines only if the caller wrote the text. Without `all`, there must be just one level.
    pub fn read(json: &[u8], written: bool, all: bool) -> Result<Vec<Self>> {
        let document = match written {
            true => parse("<level>", json),
            false => permille_embed::parse_generated("<config>", json),
        };
        let episode = match3::Episode::from_document(&document?)?;
        let levels = if all { episode.levels().to_vec() } else { vec![episode.only()?] };
        Ok(levels.into_iter().map(Self).collect())
    }

    pub fn name(&self) -> String {
        self.0.name().to_owned()
    }

    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    pub fn bot_of(&self, seed: u64, trial: u64) -> Result<Bot> {
        Ok(Bot(self.0.player_of(Deal { seed, trial })?.clone()))
    }

    pub fn start(&self, seed: u64, trial: u64) -> Match3 {
        Match3(match3::Session::new(&self.0, Deal { seed, trial }))
    }

    pub fn start_for(&self, seed: u64, trial: u64, bot: &Bot) -> Result<Match3> {
        Ok(Match3(match3::Session::for_player(&self.0, Deal { seed, trial }, &bot.0)?))
    }

    pub fn load(&self, save: &str) -> Result<Match3> {
        Ok(Match3(match3::Session::load(&self.0, save)?))
    }
}

#[wasm_bindgen]
pub struct Bot(match3::Player);

#[wasm_bindgen]
impl Bot {
    #[wasm_bindgen(constructor)]
    pub fn new(keys: &str) -> Result<Self> {
        Ok(Self(match3::Player::from_document(&config(keys)?)?))
    }
}

#[wasm_bindgen]
pub struct Match3(match3::Session);

#[wasm_bindgen]
impl Match3 {
    pub fn state(&self) -> String {
        to_json(&self.0.view())
    }

    pub fn is_out_of_moves(&self) -> bool {
        self.0.is_out_of_moves()
    }

    pub fn actions(&mut self) -> String {
        to_json(self.0.legal_moves())
    }

    pub fn hint(&mut self) -> String {
        to_json(&self.0.hint())
    }

    pub fn choose(&mut self, bot: &Bot) -> Result<String> {
        Ok(to_json(&self.0.choose(&bot.0)?))
    }

    pub fn play_out(&mut self, bot: &Bot) -> Result<u32> {
        Ok(self.0.play_out(&bot.0)?)
    }

    pub fn apply(&mut self, column: u8, row: u8, to_column: u8, to_row: u8) -> Result<String> {
        let (from, to) = (Cell::new(column, row), Cell::new(to_column, to_row));
        Ok(to_json(self.0.play(Move { from, to })?))
    }

    pub fn hammer(&mut self, column: u8, row: u8) -> Result<String> {
        Ok(to_json(self.0.hammer(Cell::new(column, row))?))
    }

    pub fn add_moves(&mut self, moves: u32) -> Result<String> {
        Ok(to_json(self.0.add_moves(moves)?))
    }

    pub fn add_special(&mut self, name: &str) -> Result<String> {
        Ok(to_json(self.0.add_special(name)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }
}

#[wasm_bindgen]
pub struct Flood(flood::Session);

#[wasm_bindgen]
impl Flood {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, seed: u64, trial: u64) -> Result<Self> {
        Ok(Self(flood::Session::new(&config(json)?, Deal { seed, trial })?))
    }

    pub fn state(&self) -> String {
        to_json(&self.0.view())
    }

    pub fn actions(&self) -> Vec<u8> {
        self.0.legal_moves()
    }

    pub fn greedy(&mut self) -> Option<u8> {
        self.0.greedy()
    }

    pub fn apply(&mut self, color: u8) -> Result<String> {
        Ok(to_json(self.0.play(color)?))
    }
}
