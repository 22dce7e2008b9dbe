//! Dice, with `Fraction`s.

use crate::error::{self, Result};
use crate::generators::Stream;
use crate::values::fraction;
use permille_embed::chance::{self, Permille};
use pyo3::prelude::*;
use pyo3::types::PyDict;

type Number<'py> = PyResult<Bound<'py, PyAny>>;

/// A checked dice expression, in which each die explodes at most `depth` times.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Dice {
    expr: chance::Dice,
    dialect: String,
    depth: u32,
}

#[pymethods]
impl Dice {
    #[new]
    #[pyo3(signature = (text, dialect = "default", depth = chance::Dice::DEPTH))]
    fn new(text: &str, dialect: &str, depth: u32) -> Result<Self> {
        let expr = chance::Dice::new(text, dialect, depth)?;
        Ok(Self { expr, dialect: dialect.to_owned(), depth })
    }

    /// Rolls it.
    fn roll(&self, stream: &mut Stream) -> i64 {
        self.expr.roll(&mut stream.0)
    }

    /// The exact distribution. It is refused if it would take more than some seconds.
    fn distribution(&self, py: Python<'_>) -> Result<Distribution> {
        Ok(Distribution(py.detach(|| self.expr.distribution())?))
    }

    fn __str__(&self) -> String {
        self.expr.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Dice({:?}, {:?}, {})", self.__str__(), self.dialect, self.depth)
    }

    fn __getnewargs__(&self) -> (String, &str, u32) {
        (self.__str__(), &self.dialect, self.depth)
    }
}

/// Whole-number outcomes, each with its exact chance.
#[pyclass(module = "permille", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Distribution(chance::Distribution);

#[pymethods]
impl Distribution {
    /// The least outcome.
    #[getter]
    fn min(&self) -> i64 {
        self.0.min()
    }

    /// The greatest outcome.
    #[getter]
    fn max(&self) -> i64 {
        self.0.max()
    }

    /// The mean.
    #[getter]
    fn mean<'py>(&self, py: Python<'py>) -> Number<'py> {
        fraction(py, &self.0.mean())
    }

    /// The variance.
    #[getter]
    fn variance<'py>(&self, py: Python<'py>) -> Number<'py> {
        fraction(py, &self.0.variance())
    }

    /// The chance of exactly this outcome.
    fn chance<'py>(&self, py: Python<'py>, outcome: i64) -> Number<'py> {
        fraction(py, &self.0.chance(outcome))
    }

    /// The chance of this outcome or a greater one.
    fn at_least<'py>(&self, py: Python<'py>, outcome: i64) -> Number<'py> {
        fraction(py, &self.0.at_least(outcome))
    }

    /// The chance that this outcome is above an independent one.
    fn beats<'py>(&self, py: Python<'py>, other: &Self) -> Number<'py> {
        fraction(py, &self.0.beats(&other.0))
    }

    /// The least outcome that at least `permille` in 1,000 do not pass: 500 gives the median.
    fn percentile(&self, permille: u32) -> PyResult<i64> {
        if permille > 1000 {
            return Err(error::plain(format_args!("expected 0 to 1000, found {permille}")));
        }
        Ok(self.0.percentile(Permille::clamped(permille)))
    }

    /// Each possible outcome, rising, with its chance.
    fn chances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let chances = PyDict::new(py);
        for (outcome, _) in self.0.chances() {
            py.check_signals()?;
            chances.set_item(outcome, self.chance(py, outcome)?)?;
        }
        Ok(chances)
    }

    fn __repr__(&self) -> String {
        format!("<Distribution from {} to {}>", self.0.min(), self.0.max())
    }
}
