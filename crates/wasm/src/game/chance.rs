//! Generators and dice.

use crate::error::Result;
use permille_embed::Error;
use permille_embed::chance::{self, Chance, Permille};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Stream(pub(crate) chance::Stream);

#[wasm_bindgen]
impl Stream {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64, purpose: &str, number: Option<u32>, index: u64) -> Self {
        Self(chance::stream(seed, purpose, number, index))
    }

    pub fn restore(&mut self, text: &str) -> Result<()> {
        self.0 = chance::load_stream(text)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.to_string()
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    // Numbers up to 2^53 cross as floats, since a BigInt costs more than a draw.
    pub fn below(&mut self, n: f64) -> f64 {
        self.0.below_u64(n as u64) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0.between(low as i64, high as i64) as f64
    }

    pub fn odds(&mut self, hits: u32, out_of: u32) -> bool {
        self.0.odds(hits, out_of)
    }

    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        self.0.weighted(weights)
    }

    /// The places of the items drawn.
    pub fn draw(&mut self, length: u32, count: usize) -> Vec<u32> {
        self.0.draw(&mut Vec::from_iter(0..length), count).to_vec()
    }

    pub fn shuffle(&mut self, length: u32) -> Vec<u32> {
        let mut order = Vec::from_iter(0..length);
        self.0.shuffle(&mut order);
        order
    }

    pub fn derange(&mut self, length: usize) -> Option<Vec<u32>> {
        let mut order = vec![0; length];
        self.0.derange(&mut order).then_some(order)
    }
}

#[wasm_bindgen]
pub struct Lcg32(chance::Lcg32);

#[wasm_bindgen]
impl Lcg32 {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, multiplier: Option<u32>, increment: Option<u32>) -> Self {
        let multiplier = multiplier.unwrap_or(chance::Lcg32::MULTIPLIER);
        Self(chance::Lcg32::with_constants(
            seed,
            multiplier,
            increment.unwrap_or(chance::Lcg32::INCREMENT),
        ))
    }

    pub fn restore(&mut self, text: &str) -> Result<()> {
        self.0 = text.parse().map_err(Error::invalid)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.to_string()
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }
}

#[wasm_bindgen]
pub struct Dice(chance::Dice);

#[wasm_bindgen]
impl Dice {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, dialect: &str, depth: Option<u32>) -> Result<Self> {
        Ok(Self(chance::Dice::new(text, dialect, depth.unwrap_or(chance::Dice::DEPTH))?))
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn roll(&self, stream: &mut Stream) -> i64 {
        self.0.roll(&mut stream.0)
    }

    pub fn distribution(&self) -> Result<Distribution> {
        Ok(Distribution(self.0.distribution()?))
    }
}

#[wasm_bindgen]
pub struct Distribution(chance::Distribution);

#[wasm_bindgen]
impl Distribution {
    pub fn min(&self) -> i64 {
        self.0.min()
    }

    pub fn max(&self) -> i64 {
        self.0.max()
    }

    pub fn mean(&self) -> String {
        self.0.mean().to_string()
    }

    pub fn variance(&self) -> String {
        self.0.variance().to_string()
    }

    pub fn chance(&self, outcome: i64) -> String {
        self.0.chance(outcome).to_string()
    }

    pub fn at_least(&self, outcome: i64) -> String {
        self.0.at_least(outcome).to_string()
    }

    pub fn beats(&self, other: &Self) -> String {
        self.0.beats(&other.0).to_string()
    }

    pub fn percentile(&self, permille: u32) -> i64 {
        self.0.percentile(Permille::clamped(permille))
    }

    pub fn chances(&self) -> String {
        json!(Vec::from_iter(self.0.chances())).to_string()
    }
}
