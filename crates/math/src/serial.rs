//! Exact numbers in serde formats.
//!
//! A float is read as the shortest decimal that names it, which is what its author wrote.

use crate::{Permille, Ratio};
use alloc::string::ToString;
use core::{fmt, marker::PhantomData, str::FromStr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

struct Exact<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Exact<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for Ratio {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_any(Exact("a number such as 1.15, \"23/20\" or \"115%\"", PhantomData))
    }
}

impl<'de> Deserialize<'de> for Permille {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Exact("a rate from 0 to 1000 permille", PhantomData))
    }
}

/// A number while it is whole and every JSON reader keeps it, else text such as `"23/20"`.
impl Serialize for Ratio {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_integer() {
            Some(whole) if whole.abs() <= 1 << 53 => serializer.serialize_i64(whole as i64),
            _ => serializer.collect_str(self),
        }
    }
}

/// A number of permille, or text such as `"1000/3"` where no short decimal is exact.
impl Serialize for Permille {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.value().decimal() {
            Some((_, 1..=12)) => serializer.serialize_f64(self.value().to_f64()),
            _ => self.value().serialize(serializer),
        }
    }
}

#[cfg(feature = "schema")]
mod schema {
    use super::{Permille, Ratio};
    use alloc::borrow::Cow;
    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    impl JsonSchema for Ratio {
        fn schema_name() -> Cow<'static, str> {
            "Ratio".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({ "type": ["number", "string"], "examples": [1.15, "23/20", "115%"] })
        }
    }

    impl JsonSchema for Permille {
        fn schema_name() -> Cow<'static, str> {
            "Permille".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({ "type": ["number", "string"], "minimum": 0, "maximum": 1000, "description": "A rate from 0 to 1000: 600 is 60%.", "examples": [600, 2.5, "60%"] })
        }
    }
}

/// Reads a number that may be of any length through its text, whether it is written as a string or not.
///
/// # Errors
/// If the value is no number or string, or `T` refuses its text.
pub fn long_number<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    D: Deserializer<'de>,
{
    let visitor = Exact("a number such as 25, 1.15, 1e400 or \"23/20\"", PhantomData);
    match deserializer.is_human_readable() {
        true => deserializer.deserialize_any(visitor),
        false => deserializer.deserialize_str(visitor),
    }
}
