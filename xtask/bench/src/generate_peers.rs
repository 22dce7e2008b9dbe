//! What the peers of generation work with: our own shapes, simulator, calibration and rules of acceptance.
//! They differ from the generator only in how they choose a layout.

use anyhow::{Context, Result};
use permille::calibration::generate::{Brief, Design, Designer, Edit, Size};
use permille::config::Document;
use permille::math::Permille;
use permille::rng::{Chance, Purpose, Stream};
use permille_boards_studies::Match3Designer;
use serde_json::{Value, json};
use std::{fs, io};

/// The argument that makes this program answer a peer's requests, a line of JSON each way.
pub(crate) const SERVE: &str = "--serve-designs";
/// A calibration that has not hit by then is better given up for another layout.
const CALIBRATION_TRIALS: u64 = 30_000;
const PROBE_TRIALS: u64 = 200;

/// The starter, with a hundred levels and every piece known.
pub(crate) fn study() -> Result<Value> {
    // The last release's starter, which that release can run too.
    let mut study: Value =
        serde_json::from_slice(&fs::read("xtask/bench/studies/episode-1.json")?)?;
    study["ramp"] = json!({ "count": 100, "startPermille": 850, "endPermille": 50 });
    study["tolerancePermille"] = 20.into();
    study["pieces"].as_array_mut().into_iter().flatten().for_each(|piece| piece["from"] = 0.into());
    Ok(study)
}

pub(crate) struct Workshop {
    study: Value,
    designer: Match3Designer,
    accepted: Vec<Design>,
    trials: u64,
}

impl Workshop {
    pub(crate) fn new() -> Result<Self> {
        let study = study()?;
        Ok(Self {
            designer: Match3Designer::new(&study["game"]["match3"])?,
            study,
            accepted: Vec::new(),
            trials: 0,
        })
    }

    /// Three genes from 0 to 1: which first design, and how thick each of its two shapes is.
    fn design(&self, genes: &[f64]) -> Result<Option<Design>> {
        let mut luck = Stream::new(1, Purpose::new("layout"), (genes[0] * 1000.0) as u64);
        let mut pieces = ["grass", "crate", "vine", "acorn", "log", "pebble"].map(str::to_owned);
        let size = Size::new(7 + luck.below(3) as usize, 7 + luck.below(3) as usize)?;
        let brief = Brief::new(Permille::ZERO, luck.draw(&mut pieces, 2).to_vec(), size);
        let Some(mut design) = self.designer.draft(&brief, luck.next_u32())? else {
            return Ok(None);
        };
        for (goal, gene) in genes[1..].iter().enumerate() {
            let steps = (gene * 20.0) as i32 - 5;
            for _ in 0..steps.abs() {
                let mut edit = Edit::new(steps > 0, luck.next_u32());
                edit.goal = Some(goal);
                design = self.designer.edit(&brief, &design, edit)?.unwrap_or(design);
            }
        }
        design.config["moves"] = 25.into();
        Ok(design.broken_rule(&brief).is_none().then_some(design))
    }

    /// The result of a study of a design, unless the game refuses it.
    fn run(&self, design: &Design, mut keys: Value) -> Option<Value> {
        (keys["version"], keys["game"], keys["players"]) =
            (1.into(), json!({ "match3": design.config }), self.study["players"].clone());
        Some(
            permille::run(&Document::parse("peer", keys.to_string()).ok()?, &permille::Local)
                .ok()?
                .result()
                .clone(),
        )
    }

    /// A rough pass rate, and the least share of the losses that a goal has.
    fn probe(&mut self, genes: &[f64]) -> Result<Value> {
        let played = self.design(genes)?.and_then(|design| {
            self.run(&design, json!({ "kind": "simulate", "trials": PROBE_TRIALS }))
        });
        self.trials += if played.is_some() { PROBE_TRIALS } else { 0 };
        Ok(played
            .map_or(Value::Null, |played| json!([played["passPermille"], least_unmet(&played)])))
    }

    fn accept(&mut self, genes: &[f64], target: u64) -> Result<bool> {
        let Some(design) = self
            .design(genes)?
            .filter(|design| self.accepted.iter().all(|other| design.differs_from(other)))
        else {
            return Ok(false);
        };
        let keys = json!({ "kind": "calibrate", "knobs": [{ "path": "moves", "min": 20, "max": 30 }], "targetsPermille": [target], "maxTrialsPerLevel": CALIBRATION_TRIALS });
        let Some(tuned) = self.run(&design, keys) else { return Ok(false) };
        self.trials += tuned["trialsTotal"].as_u64().context("no trials")?;
        let is_accepted = tuned["hits"] == 1
            && (target >= 500 || least_unmet(&tuned["levels"][0]["measured"]) >= 100);
        if is_accepted {
            self.accepted.push(design);
        }
        Ok(is_accepted)
    }

    /// The trials for each accepted level.
    pub(crate) fn random_layouts(mut self, targets: &[u32]) -> Result<f64> {
        let mut luck = Stream::new(1, Purpose::new("genes"), 0);
        for &target in targets {
            while !self
                .accept(&[(); 3].map(|()| f64::from(luck.below(1000)) / 1000.0), target.into())?
            {
            }
        }
        Ok(self.trials as f64 / targets.len() as f64)
    }
}

fn least_unmet(measured: &Value) -> u64 {
    measured["diagnosis"]["goals"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|goal| goal["unmetPermille"].as_u64())
        .min()
        .unwrap_or(0)
}

pub(crate) fn serve() -> Result<()> {
    let mut workshop = Workshop::new()?;
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let genes: Vec<f64> = serde_json::from_value(request["genes"].clone())?;
        let answer = match request["target"].as_u64() {
            Some(target) => workshop.accept(&genes, target)?.into(),
            None => workshop.probe(&genes)?,
        };
        println!("{}", json!({ "answer": answer, "trials": workshop.trials }));
    }
    Ok(())
}
