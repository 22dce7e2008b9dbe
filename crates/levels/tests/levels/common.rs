//! Levels for tests.
#![allow(dead_code, unreachable_pub)]

use permille_config::{from_value, path};
use permille_levels::{Cell, Check, LevelConfig, Rule, Survey, World};
use serde_json::{Value, json};
use std::io::Write;

/// A level's keys: rows parted by blanks, and any others.
pub fn level(rows: &str, mut keys: Value) -> Value {
    keys["rows"] = rows.split_whitespace().collect();
    keys
}

pub fn world(keys: &Value, text: Option<&str>) -> World {
    let config: LevelConfig = from_value(keys).unwrap();
    World::new(config.read(text).unwrap().level().unwrap(), &config).unwrap()
}

/// Any route is replayed from its text.
pub fn check_file(keys: &Value, text: Option<&str>) -> Check {
    let survey = Survey::new(world(keys, text));
    if let Some(route) = &survey.check().route {
        assert!(survey.world().replays(&route.trace.to_string().parse().unwrap()));
    }
    survey.check().clone()
}

pub fn check(rows: &str, keys: Value) -> Check {
    check_file(&level(rows, keys), None)
}

pub fn found(check: &Check) -> Vec<(Rule, i32, i32)> {
    let place = |at: Option<Cell>| at.unwrap_or(Cell(-1, -1));
    check.findings.iter().map(|f| (f.rule, place(f.at).0, place(f.at).1)).collect()
}

pub fn shipped(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../config/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The ash corridor's study, with changes.
pub fn corridor(changes: &[(&str, Value)]) -> Value {
    let mut study = serde_json::from_str(&shipped("ash-corridor.json")).unwrap();
    changes.iter().for_each(|(at, value)| path::set(&mut study, at, value.clone()).unwrap());
    study
}

pub fn proposal(changes: &[(&str, i64)]) -> String {
    let changes: Value =
        changes.iter().map(|(knob, to)| json!({ "knob": knob, "to": to })).collect();
    json!({ "changes": changes, "reason": "It helps." }).to_string()
}

/// A file of the public test data; `None`, with a word that the test was skipped, without it.
pub fn data(path: &str) -> Option<String> {
    let Ok(folder) = std::env::var("PERMILLE_DATA") else {
        let _ = writeln!(std::io::stderr(), "skipped: {path} needs PERMILLE_DATA");
        return None;
    };
    Some(std::fs::read_to_string(format!("{folder}/platformer/{path}")).unwrap())
}
