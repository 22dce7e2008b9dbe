//! Generators and their samplers.

use crate::error;
use permille_embed::chance::{self, Chance};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};

/// What `pickle` and `copy` need to make a generator again from its text.
type Reduced<'py> = (Bound<'py, PyAny>, (Bound<'py, PyString>,));

fn reduce<'py>(generator: &Bound<'py, PyAny>) -> PyResult<Reduced<'py>> {
    Ok((generator.get_type().getattr("parse")?, (generator.str()?,)))
}

/// Stream number `index` of those that `seed` gives to `purpose`.
#[pyclass(module = "permille", eq)]
#[derive(PartialEq)]
pub(crate) struct Stream(pub(crate) chance::Stream);

#[pymethods]
impl Stream {
    #[new]
    #[pyo3(signature = (seed, purpose = "world", index = 0, *, number = None))]
    fn new(seed: u64, purpose: &str, index: u64, number: Option<u32>) -> Self {
        Self(chance::stream(seed, purpose, number, index))
    }

    /// The stream that `str` gave this text for.
    #[classmethod]
    fn parse(_class: &Bound<'_, PyType>, text: &str) -> error::Result<Self> {
        Ok(Self(chance::load_stream(text)?))
    }

    /// The next 32 bits.
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `n - 1`; 0 when `n` is 0.
    fn below(&mut self, n: u64) -> u64 {
        self.0.below_u64(n)
    }

    /// A number from `low` to `high`, both included; `low` when `high` is below it.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.between(low, high)
    }

    /// True `hits` times in `out_of`.
    fn odds(&mut self, hits: u32, out_of: u32) -> bool {
        self.0.odds(hits, out_of)
    }

    /// An index with chance in proportion to its weight; None when all are 0.
    fn weighted(&mut self, weights: Vec<u32>) -> Option<usize> {
        self.0.weighted(&weights)
    }

    /// One of the items; IndexError when there are none.
    fn pick<'py>(&mut self, items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        match items.len()? {
            0 => Err(pyo3::exceptions::PyIndexError::new_err("there are no items to pick from")),
            length => items.get_item(self.0.below_u64(length as u64)),
        }
    }

    /// `count` items without replacement (or all, if there are fewer), in the order drawn.
    fn draw<'py>(
        &mut self,
        items: &Bound<'py, PyAny>,
        count: usize,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let mut items = items.try_iter()?.collect::<PyResult<Vec<_>>>()?;
        Ok(self.0.draw(&mut items, count).to_vec())
    }

    /// Puts a list in an order chosen evenly among all orders.
    fn shuffle(&mut self, items: &Bound<'_, PyList>) -> PyResult<()> {
        let mut order = Vec::from_iter(items.iter());
        self.0.shuffle(&mut order);
        order.into_iter().enumerate().try_for_each(|(at, item)| items.set_item(at, item))
    }

    /// The numbers below `length`, none at its own index; None for a length of 1.
    fn derange(&mut self, length: usize) -> PyResult<Option<Vec<u32>>> {
        // Rust aborts where Python would raise MemoryError.
        const MOST: usize = 1 << 26;
        if length > MOST {
            return Err(error::plain(format_args!("length: expected 0 to {MOST}, found {length}")));
        }
        let mut order = vec![0; length];
        Ok(self.0.derange(&mut order).then_some(order))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Stream.parse('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduce(this.as_any())
    }
}

/// `s = (s * multiplier + increment) % 2**32`, to match old scripts. Do not simulate with it.
#[pyclass(module = "permille", eq)]
#[derive(PartialEq)]
pub(crate) struct Lcg32(chance::Lcg32);

#[pymethods]
impl Lcg32 {
    #[new]
    #[pyo3(signature = (seed, multiplier = chance::Lcg32::MULTIPLIER, increment = chance::Lcg32::INCREMENT))]
    fn new(seed: u32, multiplier: u32, increment: u32) -> Self {
        Self(chance::Lcg32::with_constants(seed, multiplier, increment))
    }

    /// The generator that `str` gave this text for.
    #[classmethod]
    fn parse(_class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(error::plain)
    }

    /// Steps once and returns the new state.
    fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Lcg32.parse('{}')", self.0)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        reduce(this.as_any())
    }
}
