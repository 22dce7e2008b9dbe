//! The pieces that a level can be painted with.

use itertools::Itertools;
use permille::boards::match3::Match3Config;
use permille::config::{Fault, from_value};
use permille::studies::boards::KindLook;
use serde_json::{Value, json};

/// The keys of a level that decide its palette, in a level that has nothing else.
pub(crate) fn definitions(config: &Value) -> Value {
    let mut bare = json!({ "moves": 1, "goals": [], "colors": 8 });
    for key in ["pieces", "library", "spawners"] {
        config.get(key).into_iter().for_each(|value| bare[key] = value.clone());
    }
    bare
}

/// The kinds that a level's layouts can type.
pub(crate) fn of(config: &Value) -> Result<Value, Fault> {
    let kinds = from_value::<Match3Config>(&definitions(config))?.palette()?;
    Ok(json!(kinds.into_iter().map(KindLook::from).collect_vec()))
}

pub(crate) fn library() -> Vec<KindLook> {
    Match3Config::library().into_iter().map(KindLook::from).collect()
}
