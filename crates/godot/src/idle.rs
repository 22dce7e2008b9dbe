//! An idle economy in play. Amounts are text, since they may pass 1e308, and times are seconds.

use crate::chance::PermilleStream;
use crate::error::kept;
use crate::values::{config, count, dictionary, strings};
use godot::prelude::*;
use permille_embed::Result;
use permille_embed::idle::{self, Economy, Run, seconds};

/// An amount, or nothing if the call failed.
fn amount(result: Result<String>) -> GString {
    kept(result).unwrap_or_default().as_str().into()
}

/// An idle game in progress. It reads no clock.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct PermilleIdleRun {
    economy: Economy,
    run: Run,
}

impl PermilleIdleRun {
    fn of(economy: &GString, run: impl FnOnce(&Economy) -> Result<Run>) -> Option<Gd<Self>> {
        let economy = config(economy).and_then(|economy| Economy::new(&economy));
        kept(economy.and_then(|economy| Ok(Self { run: run(&economy)?, economy })))
            .map(Gd::from_object)
    }
}

#[godot_api]
impl PermilleIdleRun {
    /// From the JSON that a study has under `economy`, and a time such as `Time.get_unix_time_from_system()`.
    #[func]
    fn start(economy: GString, now: f64) -> Option<Gd<Self>> {
        Self::of(&economy, |economy| Ok(Run::new(economy, seconds(now)?)))
    }

    #[func]
    fn restore(economy: GString, save: GString) -> Option<Gd<Self>> {
        Self::of(&economy, |economy| Run::load(economy, &save.to_string()))
    }

    /// An amount to so many digits, such as `1.23M`.
    #[func]
    fn shorten(
        text: GString,
        #[opt(default = "suffix")] notation: GString,
        #[opt(default = 3)] digits: i64,
    ) -> GString {
        amount(
            count("digits", digits)
                .and_then(|digits| idle::short(&text.to_string(), &notation.to_string(), digits)),
        )
    }

    #[func]
    fn save(&self) -> GString {
        self.run.save().as_str().into()
    }

    /// Its books: `bank`, `income` and the rest.
    #[func]
    fn get_state(&self) -> VarDictionary {
        dictionary(&self.run.view())
    }

    #[func]
    fn get_items(&self) -> PackedStringArray {
        strings(&self.economy.items())
    }

    #[func]
    fn advance(&mut self, elapsed: f64) {
        kept(seconds(elapsed).map(|elapsed| self.run.advance(elapsed)));
    }

    /// Pays for the time away, and returns the sum.
    #[func]
    fn resume(&mut self, now: f64) -> GString {
        amount(seconds(now).map(|now| self.run.resume(now)))
    }

    #[func]
    fn click(&mut self, #[opt(default = 1)] times: i64) -> GString {
        amount(count("times", times).map(|times| self.run.click(times)))
    }

    /// The `drop` and its `pay`; empty if the economy has no loot.
    #[func]
    fn click_for_loot(&mut self, mut luck: Gd<PermilleStream>) -> VarDictionary {
        dictionary(&self.run.click_for_loot(&mut luck.bind_mut().stream))
    }

    #[func]
    fn get_owned(&self, item: GString) -> i64 {
        kept(self.run.owned(&item.to_string()))
            .map_or(0, |count| count.try_into().unwrap_or(i64::MAX))
    }

    #[func]
    fn get_affordable(&self, item: GString) -> i64 {
        kept(self.run.affordable(&item.to_string()))
            .map_or(0, |count| count.try_into().unwrap_or(i64::MAX))
    }

    #[func]
    fn get_cost(&self, item: GString, #[opt(default = 1)] how_many: i64) -> GString {
        amount(
            count("how_many", how_many).and_then(|count| self.run.cost(&item.to_string(), count)),
        )
    }

    #[func]
    fn buy(&mut self, item: GString, #[opt(default = 1)] how_many: i64) -> bool {
        kept(count("how_many", how_many).and_then(|count| self.run.buy(&item.to_string(), count)))
            .is_some()
    }

    #[func]
    fn sell(&mut self, item: GString, #[opt(default = 1)] how_many: i64) -> bool {
        kept(count("how_many", how_many).and_then(|count| self.run.sell(&item.to_string(), count)))
            .is_some()
    }

    #[func]
    fn reset(&mut self) {
        self.run.reset();
    }
}
