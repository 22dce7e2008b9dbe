//! Formulas, loot, banners and progressions.

use crate::error::Result;
use crate::generators::Stream;
use crate::values::{Object, config, fraction, plain};
use permille_embed::{Error, formula, loot, progression};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

/// A designer's formula, which may name these inputs. Its arithmetic is exact.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Formula(formula::Formula);

#[pymethods]
impl Formula {
    #[new]
    #[pyo3(signature = (text, inputs = Vec::new()))]
    fn new(text: &str, inputs: Vec<String>) -> Result<Self> {
        Ok(Self(formula::Formula::new(text, &Vec::from_iter(inputs.iter().map(String::as_str)))?))
    }

    /// Its value. A float is read as the decimal that it is written as. Dice need a stream.
    #[pyo3(signature = (values, stream = None))]
    fn evaluate<'py>(
        &self,
        values: &Bound<'py, PyMapping>,
        stream: Option<&mut Stream>,
    ) -> Object<'py> {
        let mut numbers = Vec::new();
        for name in self.0.inputs() {
            if !values.contains(name)? {
                return Err(Error::invalid(format_args!("{name}: it has no value")).into());
            }
            numbers.push(formula::number(&values.get_item(name)?.str()?.extract::<String>()?)?);
        }
        let value = self.0.evaluate(&numbers, stream.map(|stream| &mut stream.0))?;
        Ok(fraction(values.py(), &value.to_fraction())?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

/// Loot tables, as a study has them under `tables`. An opening is of the first.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Loot(loot::Loot);

#[pymethods]
impl Loot {
    #[new]
    fn new(tables: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(loot::Loot::new(&config(tables)?)?))
    }

    /// Each item's name.
    fn items(&self) -> Vec<String> {
        self.0.items().to_vec()
    }

    /// Each item that drops with its amount, in the order drawn.
    fn open(&self, stream: &mut Stream) -> Vec<(String, u64)> {
        self.0.open(&mut stream.0).into_iter().map(|drop| (drop.item, drop.amount)).collect()
    }
}

/// The rules of a banner, as a study has them under `game.banner`.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Banner(loot::Banner);

#[pymethods]
impl Banner {
    #[new]
    fn new(keys: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(loot::Banner::new(&config(keys)?)?))
    }
}

/// One player on one banner.
#[pyclass(module = "permille")]
pub(crate) struct Pity(loot::Pity);

#[pymethods]
impl Pity {
    #[new]
    fn new(banner: &Banner) -> Self {
        Self(loot::Pity::new(&banner.0))
    }

    /// The player as they were saved.
    #[staticmethod]
    fn load(banner: &Banner, save: &str) -> Result<Self> {
        Ok(Self(loot::Pity::load(&banner.0, save)?))
    }

    /// The counters as versioned JSON.
    fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of the counters.
    fn state<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.0.counts())
    }

    /// Pulls once.
    fn pull<'py>(&mut self, py: Python<'py>, stream: &mut Stream) -> Object<'py> {
        plain(py, &self.0.pull(&mut stream.0))
    }
}

/// Energy, currencies and rewards, as a study has them under `game.progression`.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Progression(progression::Progression);

#[pymethods]
impl Progression {
    #[new]
    fn new(keys: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(progression::Progression::new(&config(keys)?)?))
    }

    /// The names of the actions, in order.
    fn actions(&self) -> Vec<String> {
        self.0.actions()
    }
}

/// One player of a progression. Whatever raises changes neither the player nor the stream.
#[pyclass(module = "permille")]
pub(crate) struct Player(progression::Player);

#[pymethods]
impl Player {
    #[new]
    fn new(rules: &Progression) -> Self {
        Self(progression::Player::new(&rules.0))
    }

    /// The player as they were saved. The rules may have been retuned since.
    #[staticmethod]
    fn load(rules: &Progression, save: &str) -> Result<Self> {
        Ok(Self(progression::Player::load(&rules.0, save)?))
    }

    /// The player as versioned JSON.
    fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of what they have.
    fn state<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.0.view())
    }

    /// How much they have of a resource.
    fn amount(&self, resource: &str) -> Result<i64> {
        Ok(self.0.amount(resource)?)
    }

    /// Takes an action, and says whether its `chance` came up.
    fn take(&mut self, action: &str, stream: &mut Stream) -> Result<bool> {
        Ok(self.0.take(action, &mut stream.0)?)
    }

    /// Gives an amount of a resource, or openings of a loot table or a banner.
    fn give(&mut self, prize: &str, amount: i64, stream: &mut Stream) -> Result<()> {
        Ok(self.0.give(prize, amount, &mut stream.0)?)
    }

    /// Lets time pass.
    fn wait(&mut self, seconds: u64, stream: &mut Stream) -> Result<()> {
        Ok(self.0.wait(seconds, &mut stream.0)?)
    }
}
