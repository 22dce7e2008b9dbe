//! An idle economy, in play. Amounts are text, since they may pass 1e308, and times are seconds.

use crate::error::Result;
use crate::generators::Stream;
use crate::values::{Object, config, plain};
use permille_embed::idle::{self, seconds};
use pyo3::prelude::*;

/// The rules of an idle game, as a study has them under `economy`.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Economy(idle::Economy);

#[pymethods]
impl Economy {
    #[new]
    fn new(keys: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(idle::Economy::new(&config(keys)?)?))
    }

    /// The names of the items, in order.
    fn items(&self) -> Vec<String> {
        self.0.items()
    }
}

/// An idle game in progress. `now` is on the clock that `resume` will be given, such as `time.time()`.
#[pyclass(module = "permille")]
pub(crate) struct Run(idle::Run);

#[pymethods]
impl Run {
    #[new]
    fn new(economy: &Economy, now: f64) -> Result<Self> {
        Ok(Self(idle::Run::new(&economy.0, seconds(now)?)))
    }

    /// The game as it was saved. The rules may have been retuned since.
    #[staticmethod]
    fn load(economy: &Economy, save: &str) -> Result<Self> {
        Ok(Self(idle::Run::load(&economy.0, save)?))
    }

    /// The game as versioned JSON.
    fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of the books.
    fn state<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.0.view())
    }

    /// Lets time pass in play.
    fn advance(&mut self, elapsed: f64) -> Result<()> {
        self.0.advance(seconds(elapsed)?);
        Ok(())
    }

    /// Pays for the time away, and returns the sum.
    fn resume(&mut self, now: f64) -> Result<String> {
        Ok(self.0.resume(seconds(now)?))
    }

    /// Clicks some times, each for the mean value, and returns the pay.
    #[pyo3(signature = (times = 1))]
    fn click(&mut self, times: u64) -> String {
        self.0.click(times)
    }

    /// Clicks once for a random drop: its place in the loot table, and the pay. None if there is no loot.
    fn click_for_loot(&mut self, stream: &mut Stream) -> Option<(usize, String)> {
        self.0.click_for_loot(&mut stream.0).map(|find| (find.drop, find.pay))
    }

    /// How many of an item are owned.
    fn owned(&self, item: &str) -> Result<u64> {
        Ok(self.0.owned(item)?)
    }

    /// The most of an item that can be bought now.
    fn affordable(&self, item: &str) -> Result<u64> {
        Ok(self.0.affordable(item)?)
    }

    /// What `count` more of an item cost.
    #[pyo3(signature = (item, count = 1))]
    fn cost(&self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.cost(item, count)?)
    }

    /// Buys some of an item, and returns their cost.
    #[pyo3(signature = (item, count = 1))]
    fn buy(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.buy(item, count)?)
    }

    /// Sells some of an item, and returns the refund.
    #[pyo3(signature = (item, count = 1))]
    fn sell(&mut self, item: &str, count: u64) -> Result<String> {
        Ok(self.0.sell(item, count)?)
    }

    /// Starts again, keeping points and lifetime earnings but no assets.
    fn reset(&mut self) {
        self.0.reset();
    }
}

/// An amount to so many digits, such as `1.23M`.
#[pyfunction]
#[pyo3(signature = (amount, notation = "suffix", digits = 3))]
pub(crate) fn short(amount: &Bound<'_, PyAny>, notation: &str, digits: u32) -> Result<String> {
    Ok(idle::short(&amount.str()?.extract::<String>()?, notation, digits)?)
}
