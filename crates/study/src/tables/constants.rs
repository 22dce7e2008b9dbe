//! Knobs on the sheet `constants`, which tables' `formulas` must follow. The sheets are read again with the other
//! values, so that links and copies need no bookkeeping.

use super::{Tables, after};
use crate::error::Failure;
use crate::host::Host;
use crate::study::Study;
use permille_calibration::{KnobConfig, scale_group, set_alike};
use permille_config::{Fault, from_value, path};
use permille_math::Ratio;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

const CONSTANTS: &str = "constants";
const READINGS_KEPT: usize = 16;

type Constants = Map<String, Value>;

/// A study before its tables were read, if their formulas can see constants.
pub(super) struct Workings {
    written: Value,
    constants: Constants,
    readings: Mutex<BTreeMap<String, Arc<Value>>>,
}

/// Each value of `new` that is not as in `old`, with its path and what it was.
fn changes<'a>(
    at: String,
    old: &'a Value,
    new: &'a Value,
    found: &mut Vec<(String, [&'a Value; 2])>,
) {
    let below =
        |step: &dyn std::fmt::Display| format!("{at}.{step}").trim_start_matches('.').to_owned();
    match new {
        _ if old == new => {}
        Value::Object(keys) => {
            keys.iter().for_each(|(key, new)| changes(below(key), &old[key], new, found))
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, new)| changes(below(&index), &old[index], new, found));
        }
        _ => found.push((at, [old, new])),
    }
}

impl Workings {
    /// The sheet's own name for the constant at a path of a game's config.
    fn constant(&self, path: &str) -> Option<&String> {
        let name = after(path, CONSTANTS)?;
        self.constants.keys().find(|own| own.eq_ignore_ascii_case(name))
    }

    /// The study with its tables read in, and some constants changed.
    fn reading(
        &self,
        changed: Constants,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<Arc<Value>, Fault> {
        let mut constants = self.constants.clone();
        constants.extend(changed);
        let (constants, kept) = (Value::from(constants), || {
            self.readings.lock().unwrap_or_else(PoisonError::into_inner)
        });
        let key = constants.to_string();
        if let Some(known) = kept().get(&key) {
            return Ok(known.clone());
        }
        let mut study = self.written.clone();
        path::set(&mut study, "sheets.constants", constants)?;
        Tables::read(&mut study, host, encoding).map_err(|failure| {
            let cause = failure.locate(&permille_config::Document::from_value("", Value::Null));
            Fault::new(format_args!("with the constants {key}: {cause}"))
        })?;
        let (study, mut kept) = (Arc::new(study), kept());
        if kept.len() == READINGS_KEPT {
            kept.clear();
        }
        kept.insert(key, study.clone());
        Ok(study)
    }
}

/// Those of the changes that bear on the config at `home`, or on a level of it, by their paths into that config.
fn bearing_on<'a>(
    [old, new]: [&'a Value; 2],
    home: &str,
    level: Option<usize>,
) -> Vec<(String, [&'a Value; 2])> {
    let part = |study: &'a Value, at: &str| path::get(study, at).unwrap_or(&Value::Null);
    let row = level.map(|level| format!("levels.{level}"));
    let own =
        row.as_ref().map(|row| format!("{row}.{home}")).filter(|own| path::get(new, own).is_ok());
    let (home, mut found) = (own.as_deref().unwrap_or(home), Vec::new());
    changes(String::new(), part(old, home), part(new, home), &mut found);
    if let Some(set) = row.map(|row| format!("{row}.set")) {
        let replaced = part(new, &set).as_object().into_iter().flat_map(Map::keys);
        let replaced = Vec::from_iter(replaced.map(|key| path::numbered(part(new, home), key)));
        found.retain(|(at, _)| replaced.iter().all(|key| after(at, key).is_none()));
        changes(String::new(), part(old, &set), part(new, &set), &mut found);
    }
    found.retain(|(at, _)| after(at, CONSTANTS).is_none());
    found
}

impl Tables {
    /// Keeps what knobs will need, and has the formulas follow each level that sets a constant of its own.
    pub(crate) fn keep_workings(
        &mut self,
        written: &Value,
        study: &mut Value,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<(), Failure> {
        let sheet = self.sheets.all.iter().find(|sheet| sheet.name.eq_ignore_ascii_case(CONSTANTS));
        let Some(constants) =
            sheet.and_then(|sheet| sheet.value.as_object()).filter(|_| self.has_formulas)
        else {
            return Ok(());
        };
        let workings = Workings {
            written: written.clone(),
            constants: constants.clone(),
            readings: Mutex::default(),
        };
        let old = study.clone();
        for (index, level) in path::get(&old, "levels")
            .ok()
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .enumerate()
        {
            let Some(mut set) = path::get(level, "set").ok().and_then(Value::as_object).cloned()
            else {
                continue;
            };
            let own = set
                .iter()
                .filter_map(|(at, value)| Some((workings.constant(at)?.clone(), value.clone())));
            let (own, game) =
                (Constants::from_iter(own), path::get(level, "game").or(path::get(&old, "game")));
            let Some(name) = game
                .ok()
                .and_then(|game| game.as_object()?.keys().next())
                .filter(|_| !own.is_empty())
            else {
                continue;
            };
            let new = workings.reading(own, host, encoding)?;
            for (at, [_, value]) in bearing_on([&old, &new], &format!("game.{name}"), Some(index)) {
                set.insert(at, value.clone());
            }
            path::set(study, &format!("levels.{index}.set"), set.into())?;
        }
        self.workings = Some(workings);
        Ok(())
    }
}

/// What makes the values that a study's tables work out follow knobs such as `constants.growth`.
pub struct SheetConstants<'a> {
    study: &'a Study<'a>,
    home: String,
    level: Option<usize>,
    /// The knobs' constants, as the template has them.
    turned: Constants,
    /// Whether the config has no `constants` of its own, so that they are only lent to it.
    is_lent: bool,
    /// The paths of the other knobs, whose values are theirs to set.
    others: Vec<String>,
}

impl<'a> SheetConstants<'a> {
    /// For the config at the path `home` of the study, or for one of its `levels`. It gives the `template` any of
    /// the knobs' constants that only the sheet has.
    pub fn new(
        study: &'a Study<'a>,
        (home, level): (String, Option<usize>),
        knobs: &[KnobConfig],
        template: &mut Value,
    ) -> Self {
        let (mut turned, mut others) = (Constants::new(), Vec::new());
        let has_own = path::get(template, CONSTANTS).is_ok();
        for knob in knobs {
            let workings = study.tables.workings.as_ref();
            match workings.and_then(|workings| Some((workings, workings.constant(knob.path())?))) {
                Some((workings, name)) => {
                    let value = path::get(template, knob.path())
                        .unwrap_or(&workings.constants[name])
                        .clone();
                    if path::set(template, knob.path(), value.clone()).is_ok() {
                        turned.insert(name.clone(), value);
                    }
                }
                None => others.push(path::numbered(template, knob.path())),
            }
        }
        Self { study, home, level, is_lent: !has_own && !turned.is_empty(), turned, others }
    }

    /// Works the tables' formulas out again for a config whose knobs have been turned. Returns the paths that changed.
    ///
    /// # Errors
    /// If a formula fails with these constants.
    pub fn follow(&self, config: &mut Value) -> Result<Vec<String>, Fault> {
        let Some(workings) =
            self.study.tables.workings.as_ref().filter(|_| !self.turned.is_empty())
        else {
            return Ok(Vec::new());
        };
        let present = |name: &String| {
            Some((name.clone(), path::get(config, &format!("{CONSTANTS}.{name}")).ok()?.clone()))
        };
        let read =
            |constants| workings.reading(constants, self.study.host(), self.study.encoding());
        let (old, new) =
            (read(self.turned.clone())?, read(self.turned.keys().filter_map(present).collect())?);
        if let Some(keys) = config.as_object_mut().filter(|_| self.is_lent) {
            keys.shift_remove(CONSTANTS);
        }
        let (number, mut changed) = (|value: &Value| from_value::<Ratio>(value).ok(), Vec::new());
        for (at, [was, is]) in bearing_on([&old, &new], &self.home, self.level) {
            if self.others.iter().any(|other| other.eq_ignore_ascii_case(&at)) {
                continue;
            }
            // A value that has been scaled since keeps its scale.
            let factor = number(path::get(config, &at)?)
                .zip(number(was))
                .and_then(|(now, was)| now.checked_div(was));
            let mut value = json!([is]);
            scale_group(&mut value, "0", factor.unwrap_or(Ratio::ONE))?;
            set_alike(config, &at, value[0].take())?;
            changed.push(at);
        }
        Ok(changed)
    }
}
