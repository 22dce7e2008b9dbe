//! Godot's values on their way in and out.

use godot::prelude::*;
use permille_embed::{Cell, Document, Error, Result, parse};
use serde_json::Value;

pub(crate) fn config(json: &GString) -> Result<Document> {
    parse("<config>", json.to_string())
}

/// Any place that no board has is the same to the rules.
pub(crate) fn to_cell(place: Vector2i) -> Cell {
    Cell::new(u8::try_from(place.x).unwrap_or(u8::MAX), u8::try_from(place.y).unwrap_or(u8::MAX))
}

pub(crate) fn to_vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.column.into(), cell.row.into())
}

/// A count, which GDScript can only give as a signed number.
pub(crate) fn count<T: TryFrom<i64>>(name: &str, number: i64) -> Result<T> {
    T::try_from(number)
        .map_err(|_| Error::invalid(format_args!("{name}: {number} is out of range")))
}

pub(crate) fn or_minus_one(number: Option<u8>) -> i32 {
    number.map_or(-1, i32::from)
}

pub(crate) fn strings(names: &[String]) -> PackedStringArray {
    names.iter().map(GString::from).collect()
}

/// A view, with its whole numbers whole. Godot's own JSON would make them floats.
pub(crate) fn dictionary(view: &impl serde::Serialize) -> VarDictionary {
    variant(&serde_json::json!(view)).try_to().unwrap_or_default()
}

fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(truth) => truth.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(variant).collect::<VarArray>().to_variant(),
        Value::Object(members) => {
            let mut keys = VarDictionary::new();
            members.iter().for_each(|(key, value)| keys.set(&key.to_variant(), &variant(value)));
            keys.to_variant()
        }
    }
}
