//! A reactive crossword, in play.

use super::config;
use crate::error::Result;
use permille_embed::{crossword, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Bank(crossword::Bank);

#[wasm_bindgen]
impl Bank {
    #[wasm_bindgen(constructor)]
    pub fn new(words: &str) -> Result<Self> {
        Ok(Self(crossword::Bank::new(&config(words)?)?))
    }

    pub fn start(&self, rules: &str, seed: u64) -> Result<Session> {
        Ok(Session(crossword::Session::new(&self.0, &config(rules)?, seed)?))
    }

    pub fn load(&self, save: &str) -> Result<Session> {
        Ok(Session(crossword::Session::load(&self.0, save)?))
    }
}

#[wasm_bindgen]
pub struct Session(crossword::Session);

#[wasm_bindgen]
impl Session {
    pub fn state(&self) -> String {
        self.0.view().to_string()
    }

    pub fn guess(&mut self, entry: usize, guess: &str) -> String {
        to_json(&self.0.guess(entry, guess))
    }

    pub fn reveal(&mut self, entry: usize) -> String {
        to_json(&self.0.reveal(entry))
    }

    pub fn wait(&mut self, millis: u32) -> String {
        to_json(&self.0.wait(millis))
    }

    pub fn focus(&mut self, entry: usize) {
        self.0.focus(entry);
    }

    pub fn set_adaptive(&mut self, adaptive: bool) {
        self.0.set_adaptive(adaptive);
    }

    pub fn save(&self) -> String {
        self.0.save()
    }
}
