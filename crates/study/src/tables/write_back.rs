//! Tuned values, put back in the cells that they came from.

use super::tuned::TunedValue;
use super::units::{Unit, is_rate};
use super::{BY_PATH, Placed, Tables, VERDICT, after};
use indexmap::IndexMap;
use itertools::Itertools;
use permille_config::{Document, from_value, path};
use permille_math::{Permille, Ratio};
use permille_report::Report;
use serde_json::Value;
use std::collections::BTreeMap;

/// New values by row and heading.
type Cells = IndexMap<(usize, String), Value>;

impl Placed {
    /// A number in the unit of its cell, if that has one.
    pub(super) fn in_unit(
        &self,
        row: usize,
        heading: &str,
        key: &str,
        value: &Value,
    ) -> Option<Value> {
        let column = self.table.column(heading).ok()?;
        let share = if is_rate(key) {
            from_value::<Permille>(value).ok()?.share()
        } else {
            from_value::<Ratio>(value).ok()?
        };
        let counted_in = |unit: Unit| Some(format!("{:#}", share.checked_mul(unit.scale())?));
        let hundredths = counted_in(Unit::Percent)?;
        // A fraction with no last decimal, such as a third, takes no sign after it.
        if self.table.shows_per_cent(row, column) && !hundredths.contains('/') {
            Some((hundredths + "%").into())
        } else {
            counted_in(self.unit(key, column)?).map(Value::from)
        }
    }

    /// The heading and content of a cell of JSON that a key lies in, and the path on from there.
    fn holder<'a>(&self, row: usize, key: &'a str) -> Option<(&str, Value, &'a str)> {
        self.keys.iter().find_map(|(own, column)| {
            let rest = after(key, own).filter(|rest| !own.is_empty() && !rest.is_empty())?;
            let json = Document::parse("", self.table.value(row, *column).ok()?).ok()?;
            Some((self.table.header().cell(*column), json.value().clone(), rest))
        })
    }

    fn put(&self, cells: &mut Cells, row: usize, key: &str, value: &Value) {
        if let Some((heading, json, rest)) =
            self.holder(row, key).filter(|_| self.heading(key).is_none())
        {
            let place = (row, heading.to_owned());
            let mut json = cells.get(&place).cloned().unwrap_or(json);
            let has_paths = BY_PATH.iter().any(|owner| after(key, owner) == Some(rest));
            if set_within(&mut json, rest, value, has_paths) {
                cells.insert(place, json);
                return;
            }
        }
        let new = after(key, "set").filter(|_| !self.headings_are_keys).unwrap_or(key);
        let heading = self.heading(key).unwrap_or(new);
        cells.insert(
            (row, heading.to_owned()),
            self.in_unit(row, heading, key, value).unwrap_or(value.clone()),
        );
    }

    /// The name of the tuned copy, and its ending.
    fn copy_name(&self) -> (String, &'static str) {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches(".gz");
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        // Excel refuses a workbook whose ending does not match its content.
        let known: &[&str] = if self.table.sheet().is_some() {
            &["xlsx", "xlsm", "xltx", "xltm"]
        } else {
            &["csv", "tsv", "txt"]
        };
        (
            format!("{stem}-tuned"),
            known.iter().find(|known| known.eq_ignore_ascii_case(ending)).unwrap_or(&known[0]),
        )
    }
}

/// Changes a value in a cell's JSON, whose own keys may be whole paths. False if it has no such place.
fn set_within(json: &mut Value, path: &str, value: &Value, has_paths: bool) -> bool {
    let Some(object) = json.as_object_mut().filter(|_| has_paths) else {
        return path::set(json, path, value.clone()).is_ok();
    };
    match object
        .iter_mut()
        .filter_map(|(key, inner)| Some((after(path, key)?, inner)))
        .min_by_key(|found| found.0.len())
    {
        Some(("", inner)) => *inner = value.clone(),
        Some((rest, inner)) => return path::set(inner, rest, value.clone()).is_ok(),
        None => drop(object.insert(path.to_owned(), value.clone())),
    }
    true
}

impl Tables {
    /// Attaches a copy of each table that holds any of these values.
    pub(crate) fn write_back(
        &self,
        study: &Value,
        report: &mut Report,
        values: &[TunedValue],
        is_yes: bool,
    ) {
        let mut files: BTreeMap<_, Vec<(&Placed, Cells)>> = BTreeMap::new();
        // The sheet is what gets handed round, so a miss must show in it, and so must its mending.
        let mut written = BTreeMap::new();
        let with_verdicts = !is_yes || self.have_verdicts();
        for TunedValue { paths, value, only_replaces } in values {
            if !with_verdicts && paths.iter().any(|path| path.ends_with(VERDICT)) {
                continue;
            }
            let paths = paths.iter().map(|own| path::numbered(study, own)).collect_vec();
            let (sources, shared): (Vec<_>, Vec<_>) =
                paths.iter().map(|own| self.sheets.source(own)).partition(|source| !source.1);
            // A row that several places link to is changed only if the place that was tuned has no row of its own.
            let own_rows = paths.iter().map(|own| self.sheets.own_row(own)).collect_vec();
            let [sources, shared] = [sources, shared]
                .map(|sources| sources.into_iter().map(|source| source.0).collect_vec());
            let tiers = [[sources, own_rows].concat(), shared];
            let home = |paths: &'_ Vec<String>| {
                let homes = paths
                    .iter()
                    .cartesian_product(&self.placed)
                    .filter_map(|(path, placed)| Some((placed, placed.find(path)?)));
                let best = homes.min_by_key(|(placed, (row, key))| {
                    placed.heading(key).is_none()
                        && placed.holder(*row, key).is_none()
                        && placed.link_holding(key).is_none()
                });
                best.map(|(placed, (row, key))| (placed, row, key.to_owned()))
            };
            let Some((placed, row, key)) = tiers.iter().find_map(home) else { continue };
            if *only_replaces && placed.heading(&key).is_none() {
                continue;
            } else if written
                .insert((&placed.path, row, key.clone()), value)
                .is_some_and(|other| other != value)
            {
                report.warn(format_args!("the tuned values are not written back: {} has one cell for `{key}`, which two knobs set differently", placed.file));
                return;
            }
            let parts = files.entry((&placed.file, placed.table.sheet())).or_default();
            let index =
                parts.iter().position(|part| part.0.path == placed.path).unwrap_or_else(|| {
                    parts.push((placed, Cells::new()));
                    parts.len() - 1
                });
            let cells = &mut parts[index].1;
            let relisted = placed.link_holding(&key).and_then(|(column, item, number)| {
                let place = (row, placed.table.header().cell(column).to_owned());
                let cell = cells
                    .get(&place)
                    .and_then(Value::as_str)
                    .unwrap_or(placed.table.rows()[row].cell(column));
                let copy = format!(
                    "{}.{}.{item}",
                    placed.path,
                    placed.rows.iter().position(|&own| own == row)?
                );
                Some((place, self.sheets.with_number(&copy, cell, number, value)?))
            });
            match relisted {
                Some((place, cell)) => drop(cells.insert(place, cell.into())),
                None => placed.put(cells, row, &key, value),
            }
        }
        for parts in files.into_values() {
            // Several lists may select different rows of one sheet.
            let cells = parts.iter().flat_map(|(placed, cells)| {
                cells.iter().map(|((row, heading), value)| {
                    (placed.table.rows()[*row].number(), heading.clone(), value.clone())
                })
            });
            let placed = parts[0].0;
            let (name, ending) = placed.copy_name();
            match placed.table.with_numbered_values(&cells.collect_vec()) {
                Ok(bytes) => report.attach(&name, ending, bytes),
                // The run itself is sound, and may have been long.
                Err(error) => {
                    report.warn(format_args!("the tuned values are not written back: {error}"))
                }
            };
        }
    }
}
