//! An idle economy in play. Amounts are text, such as `1234.5` or `1.2345e400`, since they may pass 1e308.

use crate::chance::Stream;
use crate::text::named;
use crate::{Document, Error, Result};
use permille_idle::Big;
use serde::Serialize;
use std::time::Duration;

/// The checked rules of an idle game.
#[derive(Clone, Debug)]
pub struct Economy(permille_idle::Economy);

impl Economy {
    /// Reads what a study has under `economy`.
    ///
    /// # Errors
    /// If a key is wrong.
    #[inline]
    pub fn new(config: &Document) -> Result<Self> {
        Ok(Self(config.read(permille_idle::Economy::new)?))
    }

    /// The names of the items, in order.
    pub fn items(&self) -> Vec<String> {
        self.0.items().into_iter().map(str::to_owned).collect()
    }
}

/// A copy of a run's books.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RunView {
    /// What can be spent.
    pub bank: String,
    /// What has been earned since the last reset.
    pub earned: String,
    /// What has been earned in all runs.
    pub lifetime: String,
    /// The idle income a second.
    pub income: String,
    /// What a click pays on average.
    pub click_value: String,
    /// The prestige points held.
    pub points: String,
    /// What those points multiply all income by.
    pub multiplier: String,
    /// The points that would be held after a reset now.
    pub points_after_reset: String,
    /// The names of the milestones whose goals are met now.
    pub milestones: Vec<String>,
}

/// What a click found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Find {
    /// Its place in the economy's loot table.
    pub drop: usize,
    /// What it paid.
    pub pay: String,
}

/// An idle game in progress. It reads no clock: the caller gives times.
#[derive(Clone, Debug)]
pub struct Run(permille_idle::Run);

impl Run {
    /// A new game. `now` is on the clock that [`Run::resume`] will be given.
    pub fn new(economy: &Economy, now: Duration) -> Self {
        Self(permille_idle::Run::new(&economy.0, now))
    }

    /// The game as it was saved. The rules may have been retuned, or have gained items.
    ///
    /// # Errors
    /// If the save is damaged or newer, or holds something that these rules do not have.
    #[inline]
    pub fn load(economy: &Economy, save: &str) -> Result<Self> {
        Ok(Self(permille_idle::Run::load(&economy.0, save)?))
    }

    /// The game as versioned JSON.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of the books.
    pub fn view(&self) -> RunView {
        let run = &self.0;
        RunView {
            bank: run.bank().to_string(),
            earned: run.earned().to_string(),
            lifetime: run.lifetime().to_string(),
            income: run.income().to_string(),
            click_value: run.click_value().to_string(),
            points: run.points().to_string(),
            multiplier: run.multiplier().to_string(),
            points_after_reset: run.points_after_reset().to_string(),
            milestones: run.milestones().map(str::to_owned).collect(),
        }
    }

    /// Lets time pass in play.
    pub fn advance(&mut self, elapsed: Duration) {
        self.0.advance(elapsed);
    }

    /// Pays for the time away, and returns the sum. No moment is paid twice.
    pub fn resume(&mut self, now: Duration) -> String {
        self.0.resume(now).to_string()
    }

    /// Clicks some times, each for the mean value, and returns the pay.
    pub fn click(&mut self, times: u64) -> String {
        self.0.click(times).to_string()
    }

    /// Clicks once for a random drop. `None` if the economy has no loot.
    pub fn click_for_loot(&mut self, stream: &mut Stream) -> Option<Find> {
        self.0.click_for_loot(stream).map(|(drop, pay)| Find { drop, pay: pay.to_string() })
    }

    /// How many of an item are owned.
    ///
    /// # Errors
    /// If there is no such item.
    pub fn owned(&self, item: &str) -> Result<u64> {
        Ok(self.0.owned(item)?)
    }

    /// The most of an item that can be bought now.
    ///
    /// # Errors
    /// If there is no such item.
    pub fn affordable(&self, item: &str) -> Result<u64> {
        Ok(self.0.affordable(item)?)
    }

    /// What `count` more of an item cost.
    ///
    /// # Errors
    /// If there is no such item, or so many are not for sale.
    pub fn cost(&self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.cost(item, count)?.to_string())
    }

    /// Buys some of an item, and returns their cost.
    ///
    /// # Errors
    /// As for [`Run::cost`], or if the bank is short.
    pub fn buy(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.buy(item, count)?.to_string())
    }

    /// Sells some of an item, and returns the refund.
    ///
    /// # Errors
    /// If there is no such item, or the player has fewer.
    pub fn sell(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.sell(item, count)?.to_string())
    }

    /// Starts again, keeping points and lifetime earnings but no assets.
    pub fn reset(&mut self) {
        self.0.reset();
    }
}

/// An amount to so many digits, such as `1.23M`. The notation is `suffix`, `scientific` or `chinese`.
///
/// # Errors
/// If the amount is no number, there is no such notation, or the digits are not 1 to 18.
pub fn short(amount: &str, notation: &str, digits: u32) -> Result<String> {
    if !(1..=18).contains(&digits) {
        return Err(Error::invalid(format_args!("expected 1 to 18 digits, found {digits}")));
    }
    Ok(amount.parse::<Big>()?.short_in(named(notation)?, digits))
}

/// A time that a binding has as a float.
///
/// # Errors
/// If it is negative, or is no number of seconds that a clock could give.
pub fn seconds(seconds: f64) -> Result<Duration> {
    // To the microsecond, so that a frame's time is the same whichever float held it.
    match (0.0..1e12).contains(&seconds) {
        true => Ok(Duration::from_micros((seconds * 1e6).round() as u64)),
        false => Err(Error::invalid(format_args!("expected 0 to 10^12 seconds, found {seconds}"))),
    }
}
