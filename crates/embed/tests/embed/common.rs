use permille_embed::match3::{Episode, Level};
use serde_json::Value;

pub(crate) fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn json(path: &str) -> Value {
    serde_json::from_str(&read(path)).unwrap()
}

/// A level for each mechanic.
pub(crate) fn mechanics() -> Vec<Level> {
    Episode::from_json(read("out/mechanics/result.json")).unwrap().levels().to_vec()
}
