//! Lists that a study keeps in spreadsheets: read in before any kind sees them, and written back
//! with tuned values.

use crate::Host;
use crate::error::Failure;
use itertools::Itertools;
use permille_config::table::{Options, Table, plain};
use permille_config::{Document, Error, Fault, Within, from_value, path};
use permille_report::Report;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const MARK: &str = "$table";
const MAX_TABLES: usize = 100;

/// A list kept in a CSV, TSV or xlsx file, with an item a row.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Table")]
pub(crate) struct TableKeys {
    /// The file.
    #[serde(rename = "$table")]
    file: String,
    /// The heading of the column that gives each key, such as `"price.base": "Cost"`. Unless set,
    /// every heading is a key.
    columns: Option<BTreeMap<String, String>>,
    /// The heading of one column, for a list of plain values.
    column: Option<String>,
    /// Takes only the rows that have this text under each of these headings.
    #[serde(default)]
    r#where: BTreeMap<String, String>,
    /// The sheet of a workbook: the first unless set.
    sheet: Option<String>,
    /// The decimal mark, `.` or `,`, for a file that leaves it in doubt.
    decimal: Option<char>,
}

/// A table, and where in the study its rows went.
struct Placed {
    path: String,
    file: String,
    table: Table,
    /// For each item of the list, its row.
    rows: Vec<usize>,
    /// Each key's column. A list of plain values has one key, which is empty.
    keys: Vec<(String, usize)>,
    /// Whether every heading is read as a key.
    headings_are_keys: bool,
}

/// The tables that a study named.
#[derive(Default)]
pub(crate) struct Tables(Vec<Placed>);

/// What is left of a dotted path after a start, in any letter case.
fn after<'a>(path: &'a str, start: &str) -> Option<&'a str> {
    let rest =
        path.get(start.len()..).filter(|_| path[..start.len()].eq_ignore_ascii_case(start))?;
    if rest.is_empty() || start.is_empty() { Some(rest) } else { rest.strip_prefix('.') }
}

impl TableKeys {
    fn read(&self, at: &str, host: &dyn Host) -> Result<Placed, Failure> {
        let named = match (&self.columns, &self.column) {
            (Some(_), Some(_)) => {
                return Err(Fault::at("column", "give `columns` or `column`, not both")
                    .within(at)
                    .into());
            }
            (None, Some(heading)) => Some(BTreeMap::from([(String::new(), heading.clone())])),
            (columns, None) => columns.clone(),
        };
        let mut options = Options::default();
        (options.sheet, options.decimal) = (self.sheet.clone(), self.decimal);
        let expected = named
            .iter()
            .flat_map(BTreeMap::values)
            .chain(self.r#where.keys())
            .map(String::as_str)
            .collect_vec();
        let table = Table::read(
            &self.file,
            host.read(&self.file).within(MARK).within(at)?,
            &options,
            &expected,
        )?;

        let tests: Vec<_> = self
            .r#where
            .iter()
            .map(|(heading, text)| {
                table.column(heading).map(|column| (column, text.to_lowercase()))
            })
            .try_collect()?;
        let rows = table
            .rows()
            .iter()
            .positions(|row| {
                tests.iter().all(|(column, text)| row.cell(*column).to_lowercase() == *text)
            })
            .collect();
        let keys = match &named {
            Some(named) => named
                .iter()
                .map(|(key, heading)| table.column(heading).map(|column| (key.clone(), column)))
                .try_collect()?,
            None => {
                let headings = table.header().cells().zip(0..).filter(|(heading, column)| {
                    !heading.is_empty() && tests.iter().all(|test| test.0 != *column)
                });
                // `Target permille` and `target_permille` both mean `targetPermille`.
                let keys = headings
                    .map(|(heading, column)| (heading.split('.').map(plain).join("."), column))
                    .collect_vec();
                if let Some((key, column)) = keys.iter().duplicates_by(|key| &key.0).next() {
                    return Err(table
                        .blame(
                            None,
                            *column,
                            Fault::new(format_args!("two columns are headed `{key}`")),
                        )
                        .into());
                }
                keys
            }
        };
        Ok(Placed {
            path: at.to_owned(),
            file: self.file.clone(),
            table,
            rows,
            keys,
            headings_are_keys: named.is_none(),
        })
    }
}

impl Placed {
    fn item(&self, row: usize) -> Result<Value, Error> {
        let mut item = if self.keys.iter().any(|key| key.0.is_empty()) {
            Value::Null
        } else {
            Map::new().into()
        };
        for (key, column) in &self.keys {
            let (text, blame) = (self.table.value(row, *column)?, |fault| {
                self.table.blame(Some(row), *column, fault)
            });
            let value = match &*text.to_lowercase() {
                "" => continue,
                "wahr" | "vrai" => true.into(),
                "falsch" | "faux" => false.into(),
                // A name may start with a bracket too.
                _ if text.starts_with(['[', '{']) => Document::parse("", &text)
                    .map_or_else(|_| text.into(), |json| json.value().clone()),
                _ => text.into(),
            };
            match after(key, "set").filter(|path| !path.is_empty()) {
                _ if key.is_empty() => item = value,
                // The keys of a level's `set` are themselves paths.
                Some(path) if item["set"].is_object() || item["set"].is_null() => {
                    item["set"][path] = value
                }
                _ => path::set(&mut item, key, value).map_err(blame)?,
            }
        }
        Ok(item)
    }

    /// The row that a path of the study is in, and the rest of the path.
    fn find<'a>(&self, path: &'a str) -> Option<(usize, &'a str)> {
        let rest = after(path, &self.path)?;
        let (index, key) = rest.split_once('.').unwrap_or((rest, ""));
        Some((*self.rows.get(index.parse::<usize>().ok()?)?, key))
    }

    fn heading(&self, key: &str) -> Option<&str> {
        let found = self.keys.iter().find(|own| own.0.eq_ignore_ascii_case(key))?;
        Some(self.table.header().cell(found.1))
    }
}

impl Tables {
    /// Replaces each `$table` object under `value`, which is at `at`, with its list.
    pub(crate) fn expand(
        &mut self,
        value: &mut Value,
        at: &str,
        host: &dyn Host,
    ) -> Result<(), Failure> {
        let below = |step: &dyn std::fmt::Display| {
            if at.is_empty() { step.to_string() } else { format!("{at}.{step}") }
        };
        match value {
            Value::Object(keys) if keys.contains_key(MARK) && !at.is_empty() => {
                if self.0.len() == MAX_TABLES {
                    return Err(Fault::at(
                        at,
                        format_args!("a study may name {MAX_TABLES} tables"),
                    )
                    .into());
                }
                let placed = from_value::<TableKeys>(value).within(at)?.read(at, host)?;
                *value = placed.rows.iter().map(|&row| placed.item(row)).try_collect()?;
                self.0.push(placed);
                Ok(())
            }
            Value::Object(keys) => {
                keys.iter_mut().try_for_each(|(key, value)| self.expand(value, &below(key), host))
            }
            Value::Array(items) => {
                let mut nested = items
                    .iter_mut()
                    .enumerate()
                    .filter(|(_, item)| item.is_object() || item.is_array());
                nested.try_for_each(|(index, item)| self.expand(item, &below(&index), host))
            }
            _ => Ok(()),
        }
    }

    /// Moves a fault in a table's row to its cell.
    pub(crate) fn locate(&self, failure: Failure) -> Failure {
        let Failure::Fault(fault) = &failure else { return failure };
        let path = fault.path();
        let Some((placed, (row, key))) =
            self.0.iter().find_map(|placed| Some((placed, placed.find(&path)?)))
        else {
            return failure;
        };
        let column =
            placed.keys.iter().find(|own| after(key, &own.0).or(after(&own.0, key)).is_some());
        let (column, mut fault) =
            (column.or(placed.keys.first()).map_or(0, |own| own.1), fault.clone());
        if !placed.headings_are_keys || !fault.message().starts_with("unknown key") {
            return placed.table.blame(Some(row), column, fault).into();
        }
        let help = format!(
            "{}; or name the columns to read, with `columns`",
            fault.help().unwrap_or_default()
        );
        fault = fault.with_help(help);
        placed.table.blame(None, column, fault).into()
    }

    /// Attaches a copy of each table that holds any of these values. Each has the paths in the study
    /// where it could stand: the first with a column is taken, or else the first in a table.
    pub(crate) fn write_back(
        &self,
        report: &mut Report,
        values: &[(Vec<String>, Value)],
    ) -> Result<(), Error> {
        let mut files: BTreeMap<_, (&Placed, Vec<_>)> = BTreeMap::new();
        for (paths, value) in values {
            let homes = paths
                .iter()
                .cartesian_product(&self.0)
                .filter_map(|(path, placed)| Some((placed, placed.find(path)?)));
            let Some((placed, (row, key))) =
                homes.min_by_key(|(placed, (_, key))| placed.heading(key).is_none())
            else {
                continue;
            };
            let new = after(key, "set").filter(|_| !placed.headings_are_keys).unwrap_or(key);
            let file =
                files.entry((&placed.file, placed.table.sheet())).or_insert((placed, Vec::new()));
            file.1.push((row, placed.heading(key).unwrap_or(new).to_owned(), value.clone()));
        }
        for (placed, values) in files.into_values() {
            let name = placed.file.rsplit(['/', '\\']).next().unwrap_or_default();
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
            let ending = match placed.table.sheet() {
                Some(_) => "xlsx",
                None => ["tsv", "txt"]
                    .into_iter()
                    .find(|known| known.eq_ignore_ascii_case(ending))
                    .unwrap_or("csv"),
            };
            report.attach(&format!("{stem}-tuned"), ending, placed.table.with_values(&values)?);
        }
        Ok(())
    }
}
