//! Lists that a study keeps in spreadsheets: read in before any kind sees them, and written back
//! with tuned values.

mod by_name;
mod cells;
mod constants;
mod edits;
mod formulas;
mod ids;
mod keys;
mod sheets;
mod tuned;
mod units;
mod write_back;

pub use constants::SheetConstants;
pub use edits::PlacedEdits;
pub(crate) use keys::TableKeys;
#[cfg(feature = "schema")]
pub(crate) use sheets::SheetRows;
pub use tuned::TunedValue;

use crate::error::Failure;
use crate::host::Host;
use itertools::Itertools;
use permille_config::{Error, Fault, Within, from_value, path};
use permille_report::Report;
use permille_tables::Table;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use units::Unit;

const MARK: &str = "$table";
/// The heading of a column that is written, and never read.
const VERDICT: &str = TunedValue::VERDICT;
/// A level's keys whose own keys are paths, dots and all.
const BY_PATH: [&str; 4] = ["set", "scale", "min", "max"];
const NAME_COLUMNS: &str = "name the columns to read, with `columns`";
const MAX_TABLES: usize = 100;

/// A table, and where in the study its rows went.
struct Placed {
    path: String,
    file: String,
    table: Table,
    /// For each item of the list, its row.
    rows: Vec<usize>,
    /// Each key's column. A list of plain values has one key, which is empty.
    keys: Vec<(String, usize)>,
    /// The units that the study states, by column.
    units: BTreeMap<usize, Unit>,
    /// Whether every heading is read as a key.
    headings_are_keys: bool,
    /// The column that names the rows, if they make an object and not a list.
    by: Option<usize>,
    /// The columns whose cells hold ids.
    linked: Vec<usize>,
    /// The columns that were passed over as remarks.
    remarks: Vec<usize>,
    /// The columns of tuned values that are read though `columns` does not name them.
    tuned: Vec<usize>,
}

/// The tables that a study named.
#[derive(Default)]
pub(crate) struct Tables {
    placed: Vec<Placed>,
    sheets: sheets::Sheets,
    /// Whether any table has `formulas`.
    has_formulas: bool,
    workings: Option<constants::Workings>,
    tunable: tuned::Tunable,
}

/// What is left of a dotted path after a start, in any letter case.
fn after<'a>(path: &'a str, start: &str) -> Option<&'a str> {
    let rest =
        path.get(start.len()..).filter(|_| path[..start.len()].eq_ignore_ascii_case(start))?;
    if rest.is_empty() || start.is_empty() { Some(rest) } else { rest.strip_prefix('.') }
}

impl Placed {
    /// The list, in the order of `rows`.
    fn items(&self) -> Result<Value, Error> {
        let units = self.keys.iter().map(|(key, column)| self.unit(key, *column)).collect_vec();
        for ((key, column), &unit) in self.keys.iter().zip(&units) {
            let doubt =
                self.unit_doubt(key, *column, unit).or_else(|| self.missing_weight(key, *column));
            if let Some((row, fault)) = doubt {
                return Err(self.table.blame(Some(row), *column, fault));
            }
        }
        let items = self.rows.iter().map(|&row| self.item(row, &units));
        let Some(column) = self.by else { return items.collect() };
        let (mut named, mut seen) = (Map::new(), std::collections::BTreeSet::new());
        for (&row, item) in self.rows.iter().zip(items) {
            let name = self.table.value(row, column)?;
            if name.is_empty() || !seen.insert(permille_tables::folded(&name)) {
                return Err(self.table.blame(
                    Some(row),
                    column,
                    Fault::new("each row needs a name of its own here"),
                ));
            }
            named.insert(name, item?);
        }
        Ok(named.into())
    }

    fn item(&self, row: usize, units: &[Option<Unit>]) -> Result<Value, Error> {
        let mut item = if self.keys.iter().any(|key| key.0.is_empty()) {
            Value::Null
        } else {
            Map::new().into()
        };
        for ((key, column), &unit) in
            self.keys.iter().zip(units).filter(|(key, _)| !self.linked.contains(&key.1))
        {
            let (text, blame) = (self.table.value(row, *column)?, |fault| {
                self.table.blame(Some(row), *column, fault)
            });
            let Some(value) = cells::value(key, text, &|text| self.converted(key, unit, text))
            else {
                continue;
            };
            self.put_key(&mut item, key, value).map_err(blame)?;
        }
        Ok(item)
    }

    fn put_key(&self, item: &mut Value, key: &str, value: Value) -> Result<(), Fault> {
        let by_path = |owner| Some((owner, after(key, owner).filter(|path| !path.is_empty())?));
        match BY_PATH.into_iter().find_map(by_path) {
            _ if key.is_empty() => *item = value,
            _ if self.by.is_some() && self.headings_are_keys => item[key] = value,
            Some((owner, path)) if item[owner].is_object() || item[owner].is_null() => {
                item[owner][path] = value
            }
            _ => path::set(item, key, value).map_err(|fault| {
                if self.headings_are_keys { fault.with_help(NAME_COLUMNS) } else { fault }
            })?,
        }
        Ok(())
    }

    /// The row that a path of the study is in, and the rest of the path.
    fn find<'a>(&self, path: &'a str) -> Option<(usize, &'a str)> {
        let rest = after(path, &self.path)?;
        let (index, key) = rest.split_once('.').unwrap_or((rest, ""));
        if let Some(column) = self.by {
            let is_it = |&row: &usize| {
                self.table.value(row, column).is_ok_and(|name| name.eq_ignore_ascii_case(index))
            };
            return Some((self.rows.iter().copied().find(is_it)?, key));
        }
        Some((*self.rows.get(index.parse::<usize>().ok()?)?, key))
    }

    fn heading(&self, key: &str) -> Option<&str> {
        let found = self.keys.iter().find(|own| own.0.eq_ignore_ascii_case(key))?;
        Some(self.table.header().cell(found.1))
    }
}

impl Tables {
    /// Replaces each `$table` and `$sheet` object under `value`, which is at `at`, with its list.
    fn expand(
        &mut self,
        value: &mut Value,
        at: &str,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<(), Failure> {
        let below = |step: &dyn std::fmt::Display| {
            if at.is_empty() { step.to_string() } else { format!("{at}.{step}") }
        };
        match value {
            Value::Object(keys) if keys.contains_key(MARK) && !at.is_empty() => {
                if self.placed.len() == MAX_TABLES {
                    return Err(Fault::at(
                        at,
                        format_args!("a study may name {MAX_TABLES} tables"),
                    )
                    .into());
                }
                let keys = from_value::<TableKeys>(value).within(at)?;
                let mut placed = keys.read(at, &self.tunable, host, encoding)?;
                let links = placed.links(&keys.links).within("links").within(at)?;
                placed.linked = links.iter().map(|link| link.column).collect();
                *value = placed.items()?;
                self.follow_links(&placed, &links, value, host, encoding)?;
                self.work_out(&placed, &keys.formulas, value, host, encoding)?;
                self.placed.push(placed);
                Ok(())
            }
            Value::Object(keys) if keys.contains_key(sheets::MARK) && !at.is_empty() => {
                *value = self.rows_of_sheet(&from_value(value).within(at)?, at, host, encoding)?;
                Ok(())
            }
            Value::Object(keys) => keys
                .iter_mut()
                .try_for_each(|(key, value)| self.expand(value, &below(key), host, encoding)),
            Value::Array(items) => {
                let mut nested = items
                    .iter_mut()
                    .enumerate()
                    .filter(|(_, item)| item.is_object() || item.is_array());
                nested
                    .try_for_each(|(index, item)| self.expand(item, &below(&index), host, encoding))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    /// Whether any was written by an earlier run that missed a target.
    fn have_verdicts(&self) -> bool {
        self.placed.iter().any(|placed| placed.table.column(VERDICT).is_ok())
    }

    /// Says which rows were left out, and what was read in one of two ways.
    pub(crate) fn describe(&self, report: &mut Report) {
        for note in self.placed.iter().flat_map(|placed| placed.table.notes()).unique() {
            report.note(note);
        }
        for Placed { file, table, remarks, tuned, .. } in
            self.placed.iter().unique_by(|placed| &placed.file)
        {
            for heading in remarks.iter().map(|&column| table.header().cell(column)) {
                report.note(format_args!(
                    "{file}: the column `{heading}` holds remarks, and is not read."
                ));
            }
            for heading in tuned.iter().map(|&column| table.header().cell(column)) {
                report.note(format_args!(
                    "{file}: the column `{heading}` gives each level that value."
                ));
            }
        }
        for warning in self.placed.iter().flat_map(|placed| placed.table.warnings()).unique() {
            report.warn(warning);
        }
    }

    /// Moves a fault in a table's row to its cell.
    pub(crate) fn locate(&self, failure: Failure) -> Failure {
        let Failure::Fault(fault) = &failure else { return failure };
        let (path, _) = self.sheets.source(&fault.path());
        let Some((placed, (row, key))) =
            self.placed.iter().find_map(|placed| Some((placed, placed.find(&path)?)))
        else {
            return if path == fault.path() {
                failure
            } else {
                fault.clone().detached().within(path).into()
            };
        };
        let column =
            placed.keys.iter().find(|own| after(key, &own.0).or(after(&own.0, key)).is_some());
        let lacks_unit = column.is_some_and(|(key, column)| {
            placed.takes_rate(key) && placed.unit(key, *column).is_none()
        });
        let (column, mut fault) =
            (column.or(placed.keys.first()).map_or(0, |own| own.1), fault.clone());
        if !fault.message().starts_with("unknown key") || placed.linked.contains(&column) {
            if lacks_unit && fault.help().is_none() {
                fault = fault
                    .with_help("if the column is not in permille, give its unit under `units`");
            }
            return placed.table.blame(Some(row), column, fault).into();
        }
        let mut help = fault.help().unwrap_or_default().to_owned();
        // The help lists the keys that the row may have.
        let takes_set = help.split(|c: char| !c.is_alphanumeric()).any(|key| key == "set");
        if takes_set && !key.contains('.') {
            help += &format!("; a key of the game is `set.{key}`");
        }
        if placed.headings_are_keys {
            help += &format!("; or {NAME_COLUMNS}, or those to leave out, with `ignore`");
        }
        if let Some(sheet) = placed.table.sheet().filter(|_| placed.headings_are_keys) {
            help += &format!("; this is the sheet `{sheet}`, and `sheet` picks another");
        }
        fault = fault.with_help(help);
        placed.table.blame(None, column, fault).into()
    }
}
