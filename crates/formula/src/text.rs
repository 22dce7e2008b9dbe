//! A formula in a config, before it is parsed.

use crate::{Formula, Scope};
use permille_config::{Fault, Value};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// A number or a formula, as a config has it. A number stays a number, so that it can be a knob.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct FormulaText(Value);

impl FormulaText {
    /// Its text, unless it is a number.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// Parses it.
    ///
    /// # Errors
    /// As [`Formula::parse`].
    pub fn parse(&self, scope: &Scope) -> Result<Formula, Fault> {
        Ok(match &self.0 {
            Value::String(text) => Formula::parse(text, scope)?,
            number => Formula::parse(&number.to_string(), scope)?,
        })
    }

    /// Parses it for a place where it must always give the same value.
    ///
    /// # Errors
    /// If it has luck in it, or as [`Formula::parse`].
    pub fn parse_without_luck(&self, scope: &Scope) -> Result<Formula, Fault> {
        let formula = self.parse(scope)?;
        formula.refuse_luck()?;
        Ok(formula)
    }
}

impl From<&str> for FormulaText {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<i64> for FormulaText {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl<'de> Deserialize<'de> for FormulaText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            // A sheet's cells come as text, and must give the config that plain numbers do.
            Value::String(text)
                if text.parse::<i32>().is_ok_and(|whole| whole.to_string() == text) =>
            {
                Ok(Self(text.parse::<i32>().ok().into()))
            }
            written @ (Value::Number(_) | Value::String(_) | Value::Bool(_)) => Ok(Self(written)),
            _ => Err(D::Error::custom("expected a number or a formula")),
        }
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for FormulaText {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "FormulaText".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["number", "string"], "examples": [20, "floor(50 * 1.1 ^ level)", "2d6 + 1"] })
    }
}
