//! Configs on their way in, and values on their way out.

use crate::Result;
use permille_config::{Document, from_value};
use serde::{Serialize, de::DeserializeOwned};

/// Parses a config that someone wrote, so that its errors have lines.
///
/// # Errors
/// If it is not JSON, or passes a limit.
pub fn parse(name: &str, text: impl AsRef<[u8]>) -> Result<Document> {
    Ok(Document::parse(name, text)?)
}

/// Parses a config that a binding made of an object, whose lines would mean nothing to its caller.
///
/// # Errors
/// As for [`parse`].
pub fn parse_generated(name: &str, text: impl AsRef<[u8]>) -> Result<Document> {
    Ok(Document::from_value(name, parse(name, text)?.value().clone()))
}

/// One of this crate's views, events or errors as JSON.
///
/// # Panics
/// If the value cannot be JSON, which all of this crate's can.
pub fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("a view must be JSON")
}

/// Reads a name, such as a dialect's, as a study would.
pub(crate) fn named<T: DeserializeOwned>(name: &str) -> Result<T> {
    Ok(from_value(&name.into())?)
}
