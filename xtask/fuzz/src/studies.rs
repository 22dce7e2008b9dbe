//! Parsers that only a whole study reaches.

use permille::config::{Document, Fault};
use permille::{Answer, Call, CallError, Host};
use serde_json::{Value, json};
use std::str::from_utf8;

/// Every file holds these bytes, and every program says their lines, with `#` for the trial.
struct Echo<'a>(&'a [u8]);

impl Host for Echo<'_> {
    fn read(&self, _: &str) -> Result<Vec<u8>, Fault> {
        Ok(self.0.to_vec())
    }

    fn converse(
        &self,
        _: &[String],
        call: &Call<'_>,
        hear: &mut dyn FnMut(&str) -> Result<bool, Fault>,
    ) -> Result<(), CallError> {
        let request: Value = serde_json::from_slice(call.input).expect("a request is JSON");
        let text = String::from_utf8_lossy(self.0);
        let lines: Vec<_> = text.split('\n').collect();
        for trial in request["trials"].as_array().expect("a request has trials") {
            let number = trial["trial"].as_u64().expect("a trial has a number");
            let line = lines[number as usize % lines.len()].replace('#', &number.to_string());
            if !hear(&line).map_err(|fault| CallError::Failed(fault.to_string()))? {
                break;
            }
        }
        Ok(())
    }
}

/// An answer and an error must both be fit to show.
fn run(mut study: Value, bytes: &[u8]) -> Option<Answer> {
    study["version"] = permille::study::FORMAT_VERSION.into();
    let answer = permille::run(&Document::from_value("study", study), &Echo(bytes));
    let answer = answer.inspect_err(|error| assert!(!error.to_string().is_empty())).ok()?;
    assert!(answer.files().iter().all(|file| !file.1.is_empty()));
    assert!(!answer.report().to_text().is_empty());
    Some(answer)
}

pub(crate) fn time(bytes: &[u8]) -> Option<()> {
    let producer = json!({ "name": "mine", "price": { "base": 1, "ratio": 1000 }, "output": 1 });
    let study = json!({ "kind": "economy", "economy": { "producers": [producer] }, "players": [{ "name": "one", "clicksPerSecond": 1 }], "time": from_utf8(bytes).ok()? });
    run(study, bytes).map(drop)
}

pub(crate) fn reply(bytes: &[u8]) -> Option<()> {
    let game = json!({ "external": { "command": ["game"] } });
    let answer = run(json!({ "kind": "simulate", "game": game, "trials": 4 }), bytes)?;
    assert!(answer.result()["wins"].as_u64().is_some_and(|wins| wins <= 4));
    Some(())
}

pub(crate) fn telemetry(bytes: &[u8]) -> Option<()> {
    run(json!({ "kind": "telemetry", "file": "log.csv" }), bytes).map(drop)
}

/// Headings as keys, and tuned values written back.
pub(crate) fn sheet(bytes: &[u8]) -> Option<()> {
    let study = json!({
        "kind": "calibrate",
        "game": { "match3": { "width": 5, "height": 5, "moves": 2, "goals": [{ "score": 90 }] } },
        "knobs": [{ "path": "moves", "min": 1, "max": 3 }],
        "levels": { "$table": "levels.csv" },
        "maxTrialsPerLevel": 1,
        "turnLimit": 3,
    });
    run(study, bytes).map(drop)
}

/// A path into a result, and what is expected there.
pub(crate) fn expect(bytes: &[u8]) -> Option<()> {
    let expect: Value = serde_json::from_slice(bytes).ok()?;
    run(json!({ "kind": "dice", "expressions": ["3d2", "d4"], "expect": [expect] }), bytes)
        .map(drop)
}
