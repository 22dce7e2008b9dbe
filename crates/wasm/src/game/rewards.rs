//! Formulas, loot, banners and progressions.

use super::chance::Stream;
use super::config;
use crate::error::Result;
use permille_embed::{formula, loot, progression, to_json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Formula(formula::Formula);

impl Formula {
    /// The value as a float, rounded down, and exactly.
    fn show(&self, values: &[String], luck: Option<&mut Stream>) -> Result<String> {
        let values = values.iter().map(|value| formula::number(value));
        let values = values.collect::<permille_embed::Result<Vec<_>>>()?;
        let value = self.0.evaluate(&values, luck.map(|luck| &mut luck.0))?;
        Ok(to_json(&(value.to_f64(), value.floor(), value.to_string())))
    }
}

#[wasm_bindgen]
impl Formula {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, inputs: Vec<String>) -> Result<Self> {
        Ok(Self(formula::Formula::new(text, &Vec::from_iter(inputs.iter().map(String::as_str)))?))
    }

    pub fn value(&self, values: Vec<String>) -> Result<String> {
        self.show(&values, None)
    }

    pub fn roll(&self, values: Vec<String>, stream: &mut Stream) -> Result<String> {
        self.show(&values, Some(stream))
    }
}

#[wasm_bindgen]
pub struct Loot(loot::Loot);

#[wasm_bindgen]
impl Loot {
    #[wasm_bindgen(constructor)]
    pub fn new(tables: &str) -> Result<Self> {
        Ok(Self(loot::Loot::new(&config(tables)?)?))
    }

    pub fn items(&self) -> Vec<String> {
        self.0.items().to_vec()
    }

    pub fn open(&self, stream: &mut Stream) -> String {
        to_json(&self.0.open(&mut stream.0))
    }
}

#[wasm_bindgen]
pub struct Banner(loot::Banner);

#[wasm_bindgen]
impl Banner {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        Ok(Self(loot::Banner::new(&config(json)?)?))
    }
}

#[wasm_bindgen]
pub struct Pity(loot::Pity);

#[wasm_bindgen]
impl Pity {
    #[wasm_bindgen(constructor)]
    pub fn new(banner: &Banner) -> Self {
        Self(loot::Pity::new(&banner.0))
    }

    pub fn load(&mut self, banner: &Banner, save: &str) -> Result<()> {
        self.0 = loot::Pity::load(&banner.0, save)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn state(&self) -> String {
        to_json(&self.0.counts())
    }

    pub fn pull(&mut self, stream: &mut Stream) -> String {
        to_json(&self.0.pull(&mut stream.0))
    }
}

#[wasm_bindgen]
pub struct Progression(progression::Progression);

#[wasm_bindgen]
impl Progression {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self> {
        Ok(Self(progression::Progression::new(&config(json)?)?))
    }

    pub fn actions(&self) -> Vec<String> {
        self.0.actions()
    }
}

#[wasm_bindgen]
pub struct Player(progression::Player);

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Progression) -> Self {
        Self(progression::Player::new(&rules.0))
    }

    pub fn load(&mut self, rules: &Progression, save: &str) -> Result<()> {
        self.0 = progression::Player::load(&rules.0, save)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn state(&self) -> String {
        to_json(&self.0.view())
    }

    pub fn amount(&self, resource: &str) -> Result<i64> {
        Ok(self.0.amount(resource)?)
    }

    pub fn take(&mut self, action: &str, stream: &mut Stream) -> Result<bool> {
        Ok(self.0.take(action, &mut stream.0)?)
    }

    pub fn give(&mut self, prize: &str, amount: i64, stream: &mut Stream) -> Result<()> {
        Ok(self.0.give(prize, amount, &mut stream.0)?)
    }

    pub fn wait(&mut self, seconds: u64, stream: &mut Stream) -> Result<()> {
        Ok(self.0.wait(seconds, &mut stream.0)?)
    }
}
