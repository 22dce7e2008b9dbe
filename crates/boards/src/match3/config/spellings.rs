//! Values that can be written in two ways.

use permille_config::{Int, choose};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// Rows of characters: a list, or one text with `/` or a line break between rows, as a cell of a
/// spreadsheet holds them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Rows(pub(crate) Vec<String>);

/// One name, or a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Names(pub(crate) Vec<String>);

/// Reads a list of texts, or one text that holds them.
struct Texts {
    expected: &'static str,
    separators: &'static [char],
}

impl<'de> Visitor<'de> for Texts {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E>(self, text: &str) -> Result<Vec<String>, E> {
        let parts = text.split(self.separators).map(str::trim).filter(|part| !part.is_empty());
        Ok(parts.map(str::to_owned).collect())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut texts: A) -> Result<Vec<String>, A::Error> {
        std::iter::from_fn(|| texts.next_element().transpose()).collect()
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a list of rows, or one text with `/` between them";
        deserializer.deserialize_any(Texts { expected, separators: &['/', '\n', '\r'] }).map(Self)
    }
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "a name, or a list of names";
        deserializer.deserialize_any(Texts { expected, separators: &[] }).map(Self)
    }
}

/// A colour's number, or a way to choose one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColorChoice {
    Number(u8),
    Random,
    /// The next colour that spawns, and after the last the first.
    Next,
}

impl Serialize for ColorChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(color) => serializer.serialize_u8(color),
            Self::Random => serializer.serialize_str("random"),
            Self::Next => serializer.serialize_str("next"),
        }
    }
}

impl<'de> Deserialize<'de> for ColorChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = permille_config::Value::deserialize(deserializer)?;
        let choice = match value.as_str().filter(|text| text.starts_with(char::is_alphabetic)) {
            Some(word) => choose("colour", word, &["random", "next"])
                .map(|index| [Self::Random, Self::Next][index]),
            None => permille_config::from_value::<Int<0, 7>>(&value)
                .map(|color| Self::Number(color.get() as u8)),
        };
        choice.map_err(|fault| D::Error::custom(fault.message()))
    }
}

#[cfg(feature = "schema")]
mod schemas {
    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
    use std::borrow::Cow;

    macro_rules! schema {
        ($type:ty, $name:literal, $schema:tt) => {
            impl JsonSchema for $type {
                fn schema_name() -> Cow<'static, str> {
                    $name.into()
                }

                fn json_schema(_: &mut SchemaGenerator) -> Schema {
                    json_schema!($schema)
                }
            }
        };
    }

    schema!(super::Rows, "Match3Rows", {
        "description": "Rows of characters: a list, or one text with `/` or a line break between rows.",
        "type": ["array", "string"],
        "items": { "type": "string" }
    });
    schema!(super::Names, "Match3Names", {
        "description": "One name, or a list of them.",
        "type": ["array", "string"],
        "items": { "type": "string" }
    });
    schema!(super::ColorChoice, "Match3Color", {
        "description": "A colour's number, or a word for how one is chosen.",
        "type": ["integer", "string"],
        "minimum": 0,
        "maximum": 7
    });
}
