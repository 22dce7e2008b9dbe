//! What a published report may show of a study that has read a [private file](crate::Host::private_file).

use itertools::Itertools;
use serde_json::Value;

const WITHHELD: &str = "(withheld)";

/// A value with any text withheld. Figures are kept, a fraction such as `"553/40"` among them.
pub fn without_text(value: Value) -> Value {
    let is_fraction = |text: &str| {
        text.split_once('/').is_some_and(|(top, bottom)| {
            top.parse::<i128>().is_ok() && bottom.parse::<u128>().is_ok()
        })
    };
    match &value {
        Value::Null | Value::Bool(_) | Value::Number(_) => value,
        Value::String(text) if is_fraction(text) => value,
        _ => WITHHELD.into(),
    }
}

/// A place that a pattern stands for, with positions in lists but without the keys that `*` matched.
pub(super) fn path(pattern: &str, place: &str) -> String {
    let step = |(written, found): (&'_ str, &'_ str)| {
        if written == "*" && found.parse::<u16>().is_ok() {
            found.to_owned()
        } else {
            written.to_owned()
        }
    };
    pattern.split('.').zip(place.split('.')).map(step).join(".")
}
