//! Adding to JSON objects.

use serde_json::{Map, Value};

/// The entries of a JSON object, so that more can be added; none for any other value.
pub(crate) fn object(value: Value) -> Map<String, Value> {
    match value {
        Value::Object(entries) => entries,
        _ => Map::new(),
    }
}
