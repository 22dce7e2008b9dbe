//! An idle economy, in play. Amounts cross as text, since they may pass 1e308.

use super::chance::Stream;
use super::config;
use crate::error::Result;
use permille_embed::{idle, to_json};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Economy(idle::Economy);

#[wasm_bindgen]
impl Economy {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        Ok(Self(idle::Economy::new(&config(json)?)?))
    }

    pub fn items(&self) -> Vec<String> {
        self.0.items()
    }
}

#[wasm_bindgen]
pub struct Run(idle::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(economy: &Economy, now_micros: u64) -> Self {
        Self(idle::Run::new(&economy.0, Duration::from_micros(now_micros)))
    }

    pub fn load(&mut self, economy: &Economy, save: &str) -> Result<()> {
        self.0 = idle::Run::load(&economy.0, save)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn state(&self) -> String {
        to_json(&self.0.view())
    }

    pub fn advance(&mut self, micros: u64) {
        self.0.advance(Duration::from_micros(micros));
    }

    pub fn resume(&mut self, now_micros: u64) -> String {
        self.0.resume(Duration::from_micros(now_micros))
    }

    pub fn click(&mut self, times: u64) -> String {
        self.0.click(times)
    }

    pub fn click_for_loot(&mut self, stream: &mut Stream) -> String {
        to_json(&self.0.click_for_loot(&mut stream.0))
    }

    pub fn owned(&self, item: &str) -> Result<u64> {
        Ok(self.0.owned(item)?)
    }

    pub fn affordable(&self, item: &str) -> Result<u64> {
        Ok(self.0.affordable(item)?)
    }

    pub fn cost(&self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.cost(item, count)?)
    }

    pub fn buy(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.buy(item, count)?)
    }

    pub fn sell(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.sell(item, count)?)
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }
}

#[wasm_bindgen]
pub fn short(amount: &str, notation: &str, digits: u32) -> Result<String> {
    Ok(idle::short(amount, notation, digits)?)
}
