//! Running shipped studies with changes.
#![allow(dead_code, unreachable_pub)]

use permille::config::Document;
use permille::sim::{ModelError, Reading};
use permille::{Answer, Batch, Host, Local};

/// A study from `config/`, with `path=value` changes.
pub fn study(name: &str, changes: &[&str]) -> Document {
    let text =
        std::fs::read(format!("{}/../../config/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut study = Document::parse(name, text).unwrap();
    for (path, value) in changes.iter().map(|change| change.split_once('=').unwrap()) {
        study.set("--set", path, value).unwrap();
    }
    study
}

pub fn answer(name: &str, changes: &[&str]) -> Answer {
    permille::run(&study(name, changes), &Local).unwrap()
}

/// The fault that these changes cause, with its path.
pub fn refusal(name: &str, changes: &[&str]) -> String {
    match permille::run(&study(name, changes), &Local).map(|_| ()).unwrap_err() {
        permille::Error::Input(error) => error.fault().to_string(),
        other => panic!("{other}"),
    }
}

/// Sends every batch and reading through text, last first, as a cluster might.
pub struct Remote;

impl Host for Remote {
    fn workers(&self) -> usize {
        5
    }

    fn execute(&self, batches: &[Batch]) -> Result<Vec<Reading>, ModelError> {
        let travel = |batch: &Batch| -> Result<Reading, ModelError> {
            let batch: Batch =
                serde_json::from_str(&serde_json::to_string(batch).unwrap()).unwrap();
            Ok(serde_json::from_str(
                &serde_json::to_string(&permille::play(&batch, &Local)?).unwrap(),
            )
            .unwrap())
        };
        let mut readings = batches.iter().rev().map(travel).collect::<Result<Vec<_>, _>>()?;
        readings.reverse();
        Ok(readings)
    }
}
