//! Economies for tests.
#![allow(dead_code, unreachable_pub)]

use permille_idle::config::{Value, from_value};
use permille_idle::{Big, Economy};
use serde_json::json;

pub fn big(text: &str) -> Big {
    text.parse().unwrap()
}

/// The four-producer clicker, with these keys added or replaced.
pub fn clicker(keys: Value) -> Economy {
    let producers = [("cursor", 15, 1), ("grandma", 100, 5), ("farm", 1100, 40), ("factory", 12000, 250)]
        .map(|(name, base, output)| json!({ "name": name, "price": { "base": base, "ratio": 1.15 }, "output": output }));
    let mut config = json!({ "producers": producers });
    config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    Economy::new(from_value(&config).unwrap()).unwrap()
}
