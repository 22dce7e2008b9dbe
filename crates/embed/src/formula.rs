//! Designers' formulas, with exact arithmetic.

use crate::chance::Stream;
use crate::{Error, Result};
use permille_config::{Fault, Value, from_value};
use permille_formula::Scope;
use permille_math::Ratio;

pub use permille_formula::Number;

/// A formula that has been parsed, with the names of its inputs.
#[derive(Clone, Debug)]
pub struct Formula {
    parsed: permille_formula::Formula,
    inputs: Vec<String>,
}

impl Formula {
    /// Parses a text that may name these inputs.
    ///
    /// # Errors
    /// If it is no formula or names something else, or if an input's name is no name or comes twice.
    pub fn new(text: &str, inputs: &[&str]) -> Result<Self> {
        let mut scope = Scope::new([""; 0]);
        for (index, name) in inputs.iter().enumerate() {
            if !Scope::is_name(name) || scope.has(name) {
                let name = permille_config::brief(name);
                return Err(Error::invalid(format_args!("`{name}` is no name, or is given twice")));
            }
            scope.input(name, index);
        }
        let parsed = permille_formula::Formula::parse(text, &scope);
        Ok(Self {
            parsed: parsed.map_err(|error| located(text, &error))?,
            inputs: inputs.iter().map(|&name| name.to_owned()).collect(),
        })
    }

    /// The names of its inputs, in order.
    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    /// Its value for these inputs. One with dice in it needs a stream.
    ///
    /// # Errors
    /// If there is not one value for each input, it has luck and no stream, or it fails, as by dividing by zero.
    /// The stream is then as it was.
    pub fn evaluate(&self, values: &[Number], luck: Option<&mut Stream>) -> Result<Number> {
        if values.len() != self.inputs.len() {
            let (wanted, found) = (self.inputs.len(), values.len());
            return Err(Error::invalid(format_args!("expected {wanted} values, found {found}")));
        }
        let value = match luck {
            Some(stream) => {
                let mut ahead = stream.clone();
                self.parsed.roll(values, &mut ahead).inspect(|_| *stream = ahead)
            }
            None => self.parsed.value(values),
        };
        Ok(value.map_err(|error| located(self.parsed.text(), &error))?.in_lowest_terms())
    }
}

impl std::fmt::Display for Formula {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.parsed.text())
    }
}

/// Reads a number as a study does: `1.15`, `23/20` or `115%`.
///
/// # Errors
/// If it is none.
pub fn number(text: &str) -> Result<Number> {
    Ok(from_value::<Ratio>(&text.into())?.into())
}

/// The decimal that a float is written as, so that 0.1 is a tenth.
///
/// # Errors
/// If it is not finite, or is too large or too small to be held exactly.
pub fn number_from_float(float: f64) -> Result<Number> {
    if !float.is_finite() {
        return Err(Error::invalid(format_args!("expected a number, found {float}")));
    }
    if float.fract() == 0.0 && float.abs() < 1e15 {
        return Ok((float as i64).into());
    }
    Ok(from_value::<Ratio>(&Value::from(float))?.into())
}

fn located(text: &str, error: &permille_formula::Error) -> Error {
    permille_config::Error::at("<formula>", text, error.span(), Fault::new(error.message())).into()
}
