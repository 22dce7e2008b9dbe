//! A match-3 level of a study, and studies made to ask one question about it.

use crate::changes::differences;
use crate::opened::Opened;
use crate::problem::Problem;
use permille::boards::match3::Match3Config;
use permille::config::{Document, Fault, from_value};
use permille::kinds::listed_levels;
use permille::math::{Permille, Ratio};
use permille::study::{Edit, GameKeys, OpenStudy};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) const GAME: &str = "match3";
pub(crate) const MAX_LEVELS: usize = 10_000;
/// With any of these keys, a study's figure is not the bots' pass rate on the level as drawn. It opens as a form.
const NOT_AS_DRAWN: [&str; 6] = ["measure", "fit", "log", "humanMap", "forSurvivors", "targets"];
const NOT_AS_DRAWN_IN_A_ROW: [&str; 2] = ["scale", "humanPermille"];

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Level {
    pub(crate) name: Option<String>,
    pub(crate) target: Option<f64>,
    pub(crate) tolerance: Option<f64>,
    /// Whether its target goes with it to another place, and is not that of its place on a curve.
    pub(crate) has_own_target: bool,
    /// Spelt as the game spells it.
    pub(crate) config: Value,
    /// As the user wrote it.
    #[serde(skip)]
    pub(crate) written: Value,
}

/// A level as a page has it now.
#[derive(Clone, Deserialize)]
pub(crate) struct Edited {
    /// Its place in the file.
    pub(crate) source: usize,
    /// Where it is to be saved, if not at the first place that its source has in the new order.
    pub(crate) place: Option<usize>,
    pub(crate) name: Option<String>,
    pub(crate) target: Option<f64>,
    pub(crate) tolerance: Option<f64>,
    pub(crate) config: Value,
}

/// A config with every key and value spelt one way, and no blank layer.
pub(crate) fn respelt(config: &Value) -> Result<Value, Fault> {
    let mut config = json!(from_value::<Match3Config>(config)?);
    if let Some(layers) = config.get_mut("layers").and_then(Value::as_object_mut) {
        layers.retain(|_, rows| rows.as_array().is_some_and(|rows| !rows.is_empty()));
    }
    if let Some(keys) = config.as_object_mut() {
        keys.retain(|key, value| !value.is_null() && (key != "layers" || *value != json!({})));
    }
    Ok(config)
}

/// A whole number is written with no point.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

/// Where a study of one game has its range for the pass rate, which serves as its target.
pub(crate) fn expectation(study: &Value) -> Option<(usize, [f64; 2])> {
    let range = |expected: &Value| {
        let path = Edit::find(expected, &["path"])?.as_str()?;
        let end = |key| from_value::<Permille>(Edit::find(expected, &[key])?).ok();
        let ends = [end("min")?, end("max")?].map(|end| in_permille(end.share()));
        path.eq_ignore_ascii_case("passPermille").then_some(ends)
    };
    let listed = Edit::find(study, &["expect"])?.as_array()?;
    listed.iter().enumerate().find_map(|(at, expected)| Some((at, range(expected)?)))
}

fn in_permille(share: Ratio) -> f64 {
    share.checked_mul(1000.into()).map_or(0.0, Ratio::to_f64)
}

impl Level {
    fn new(game: &GameKeys) -> Option<Self> {
        let (_, written) = game.entry().ok().filter(|entry| entry.0.eq_ignore_ascii_case(GAME))?;
        let (config, written) = (respelt(written).ok()?, written.clone());
        Some(Self {
            name: None,
            target: None,
            tolerance: None,
            has_own_target: true,
            config,
            written,
        })
    }
}

/// A study's levels, if the editor can take them all.
pub(crate) fn levels_of(open: &OpenStudy<'_>) -> Option<Vec<Level>> {
    let study = open.study().value();
    let has =
        |keys: &Value, key: &str| Edit::find(keys, &[key]).is_some_and(|value| !value.is_null());
    if !["simulate", "calibrate"].contains(&open.kind())
        || NOT_AS_DRAWN.iter().any(|key| has(study, key))
    {
        return None;
    }
    let Some(rows) = Edit::find(study, &["levels"]).and_then(Value::as_array) else {
        let game = Edit::find(study, &["game"]).filter(|_| open.kind() == "simulate")?;
        let range = expectation(study).map(|(_, range)| range);
        return Some(vec![Level {
            target: range.map(|[min, max]| (min + max) / 2.0),
            tolerance: range.map(|[min, max]| (max - min) / 2.0),
            ..Level::new(&from_value(game).ok()?)?
        }]);
    };
    if rows.len() > MAX_LEVELS
        || rows.iter().any(|row| NOT_AS_DRAWN_IN_A_ROW.iter().any(|key| has(row, key)))
    {
        return None;
    }
    let listed = listed_levels(open.study()).ok()?.into_iter().zip(rows);
    let levels = listed.map(|(level, row)| {
        Some(Level {
            target: level.aim.target_permille.map(|target| in_permille(target.share())),
            tolerance: level.aim.tolerance_permille.map(Ratio::to_f64),
            name: level.aim.name,
            has_own_target: has(row, "targetPermille"),
            ..Level::new(&level.game)?
        })
    });
    levels.collect()
}

impl Edited {
    /// Its config as it would be saved: what the user wrote, with only the changes made in it.
    pub(crate) fn written(&self, opened: &Opened) -> Result<Value, Problem> {
        let level = opened.level(self.source)?;
        let mut written = level.written.clone();
        let edits = differences(&level.config, &respelt(&self.config)?, &level.written);
        edits.iter().for_each(|edit| edit.apply(&mut written));
        Ok(written)
    }

    /// Its row in a study of its own.
    pub(crate) fn row(&self) -> Value {
        let keys = [
            ("targetPermille", self.target),
            ("tolerancePermille", self.target.and(self.tolerance)),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, number(value?)))).collect()
    }

    /// A `simulate` study of it alone, which plays the trials that the whole study plays for it.
    pub(crate) fn simulation(&self, opened: &Opened) -> Result<Value, Problem> {
        let mut row = self.row();
        let also = Edit::find(&opened.whole, &["levels", &self.source.to_string(), "also"]);
        also.into_iter().for_each(|also| row["also"] = also.clone());
        let keys =
            json!({ "kind": "simulate", "game": { GAME: self.written(opened)? }, "levels": [row] });
        Ok(inheriting(opened, keys, &["retry", "boardSeed", "trials", "firstTrial", "also"]))
    }
}

/// A study with these keys, and with an open study's version, luck, players and `further` keys.
pub(crate) fn inheriting(opened: &Opened, mut study: Value, further: &[&str]) -> Value {
    for key in ["version", "seed", "players", "turnLimit"].iter().chain(further) {
        if let Some(value) = Edit::find(&opened.whole, &[key]).filter(|_| study.get(key).is_none())
        {
            study[key] = value.clone();
        }
    }
    study
}

pub(crate) fn document(study: Value) -> Document {
    Document::from_value("the level", study)
}
