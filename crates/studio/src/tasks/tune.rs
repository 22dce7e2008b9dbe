//! Ways to bring a level to its target, each found by `calibrate` or `generate` and confirmed on fresh trials.

use super::generate::{redrawn, template};
use crate::Studio;
use crate::host::StudioHost;
use crate::jobs::Job;
use crate::level::{Edited, GAME, document, inheriting, respelt};
use crate::opened::Opened;
use crate::problem::Problem;
use itertools::Itertools;
use permille::config::path;
use permille::study::Edit;
use serde_json::{Value, json};

const MAX_WAYS: usize = 3;
/// As many as `generate` takes.
const MAX_MOVES: u64 = 500;
/// The trials after which a way is given up: some seconds of play.
const MAX_TRIALS: u32 = 150_000;

/// What a way may change.
#[derive(Clone, Copy)]
enum Way {
    Numbers { moves: bool, goals: bool, colors: bool },
    Cells { moves: bool },
}

/// Those that change least come first.
const WAYS: [(&str, Way); 6] = [
    ("other moves", Way::Numbers { moves: true, goals: false, colors: false }),
    ("other goals", Way::Numbers { moves: false, goals: true, colors: false }),
    ("other cells", Way::Cells { moves: false }),
    ("other moves and goals", Way::Numbers { moves: true, goals: true, colors: false }),
    ("other moves and cells", Way::Cells { moves: true }),
    ("other moves, goals and colours", Way::Numbers { moves: true, goals: true, colors: true }),
];

/// The path of each number that a level's goals ask for.
fn goal_counts(config: &Value) -> Vec<(String, u64)> {
    let patterns = [
        "goals.*.score|drop",
        "goals.*.*.count",
        "boards.*.goals.*.score|drop",
        "boards.*.goals.*.*.count",
    ];
    let found = patterns.into_iter().flat_map(|pattern| path::matching(config, pattern));
    found.filter_map(|(path, count)| Some((path, count.as_u64()?))).collect()
}

struct Tuner<'a> {
    studio: &'a Studio,
    opened: &'a Opened,
    level: &'a Edited,
    /// The level's, spelt as the game spells it.
    config: Value,
    host: &'a StudioHost<'a>,
}

impl Tuner<'_> {
    /// The one level of a study's result, if it is a hit.
    fn hit(&self, study: Value, further: &[&str]) -> Result<Option<Value>, Problem> {
        let study = document(inheriting(self.opened, study, further));
        let level = self.studio.registry.run(&study, self.host)?.result()["levels"][0].clone();
        Ok((level["verdict"] == "hit").then_some(level))
    }

    fn moves(&self) -> u64 {
        self.config["moves"].as_u64().unwrap_or(1)
    }

    fn move_range(&self) -> (u64, u64) {
        (self.moves().div_ceil(4), (3 * self.moves() + 10).min(MAX_MOVES).max(self.moves()))
    }

    /// The greatest count up to `most` with which the level is still valid, since it may have only so many pieces.
    fn greatest_valid(&self, at: &str, count: u64, most: u64) -> u64 {
        let is_valid = |count: &u64| {
            let mut level = self.level.clone();
            let is_set = path::set(&mut level.config, at, json!(count)).is_ok();
            is_set
                && crate::play::prepare(self.studio, &self.opened.file, &level, self.host).is_ok()
        };
        let (mut low, mut high) = (count, most + 1);
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if is_valid(&middle) { &mut low } else { &mut high }) = middle;
        }
        low
    }

    fn turn_numbers(
        &self,
        moves: bool,
        goals: bool,
        colors: bool,
    ) -> Result<Option<(Value, Value)>, Problem> {
        let mut knobs = Vec::new();
        for (path, count) in goal_counts(&self.config).into_iter().filter(|_| goals) {
            // A score is in thousands, where a step of one would mean nothing.
            let step = 10_u64.pow(count.max(1).ilog10().saturating_sub(2));
            let (min, max) = (
                count - (count - count.div_ceil(4)) / step * step,
                self.greatest_valid(&path, count, 4 * count + 8),
            );
            knobs.push(
                json!({ "path": path, "min": min, "max": max - (max - min) % step, "step": step }),
            );
        }
        if goals && knobs.is_empty() {
            return Ok(None);
        }
        let (min, max) = self.move_range();
        knobs.extend(moves.then(|| json!({ "path": "moves", "min": min, "max": max })));
        if let Some(count) = self.config["colors"].as_u64().filter(|_| colors) {
            let (min, max) = ((count - 1).max(3), (count + 1).min(8));
            knobs.push(json!({ "path": "colors", "min": min, "max": max }));
        }
        let study = json!({
            "kind": "calibrate", "game": { GAME: self.level.written(self.opened)? },
            "levels": [self.level.row()], "knobs": knobs, "maxTrialsPerLevel": MAX_TRIALS,
        });
        let Some(found) = self.hit(study, &["retry", "boardSeed"])? else { return Ok(None) };
        let mut config = self.config.clone();
        for at in knobs.iter().filter_map(|knob| knob["path"].as_str()) {
            path::set(&mut config, at, path::get(&found["game"][GAME], at)?.clone())?;
        }
        Ok(Some((config, found)))
    }

    fn change_cells(&self, moves: bool) -> Result<Option<(Value, Value)>, Problem> {
        // `generate` has no such keys, so it would confirm a level under other conditions.
        if ["retry", "boardSeed"].iter().any(|key| Edit::find(&self.opened.whole, &[key]).is_some())
        {
            return Ok(None);
        }
        let written = self.level.written(self.opened)?;
        let (min, max) = if moves { self.move_range() } else { (self.moves(), self.moves()) };
        let mut row = self.level.row();
        row["game"] = json!({ GAME: written });
        let study = json!({
            "kind": "generate", "game": { GAME: template(&written) }, "levels": [row], "symmetry": symmetry(&self.config),
            "moves": { "min": min, "max": max }, "maxTrialsPerLevel": MAX_TRIALS, "retune": ["pieces"],
        });
        let Some(found) = self.hit(study, &[])? else { return Ok(None) };
        Ok(Some((redrawn(&self.config, &found["game"][GAME])?, found)))
    }
}

/// A drawing that mirrors itself is to stay so.
fn symmetry(config: &Value) -> &'static str {
    let rows = ["layout.*", "layers.*.*"].into_iter().flat_map(|rows| path::matching(config, rows));
    let mut rows = rows.filter_map(|(_, row)| row.as_str());
    if rows.all(|row| row.chars().eq(row.chars().rev())) { "mirror" } else { "none" }
}

pub(super) fn ways(
    studio: &Studio,
    opened: &Opened,
    level: &Edited,
    host: &StudioHost<'_>,
    job: &Job,
) -> Result<Value, Problem> {
    if level.target.is_none() {
        return Err(Problem::new("give the level a target first"));
    }
    crate::play::prepare(studio, &opened.file, level, host)?;
    let tuner = Tuner { studio, opened, level, config: respelt(&level.config)?, host };
    let (mut ways, mut unconfirmed) = (Vec::<Value>::new(), Vec::new());
    for (name, way) in WAYS {
        if ways.len() == MAX_WAYS || job.is_cancelled() {
            break;
        }
        job.tell(json!({ "ways": ways, "trying": name }));
        let found = match way {
            Way::Numbers { moves, goals, colors } => tuner.turn_numbers(moves, goals, colors),
            Way::Cells { moves } => tuner.change_cells(moves),
        };
        // The level is valid, so an error means only that this way does not suit it.
        let Ok(Some((config, found))) = found else {
            unconfirmed.push(name);
            continue;
        };
        if !ways.iter().map(|way| &way["config"]).contains(&config) {
            ways.push(json!({ "config": config, "measured": found["measured"] }));
        }
    }
    Ok(json!({ "ways": ways, "unconfirmed": unconfirmed }))
}
