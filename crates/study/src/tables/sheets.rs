//! A study's `sheets`, whose rows other places name by id. A linked row is copied in, and the copy remembers its source.

use super::ids::{Ids, Named};
use super::{Placed, Tables, after};
use crate::error::Failure;
use crate::host::Host;
use itertools::Itertools;
use permille_config::{Fault, Within, choose, from_value, path, unknown};
use permille_tables::plain;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

pub(super) const MARK: &str = "$sheet";
const MAX_SHEETS: usize = 100;
/// The most values that links may copy in all, since sheets that link to one another multiply.
const MAX_COPIED: usize = 5_000_000;

/// Rows of one of the study's `sheets`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "SheetRows")]
pub(crate) struct SheetRows {
    /// The sheet's name.
    #[serde(rename = "$sheet")]
    sheet: String,
    /// Their ids, with any counts and levels, as in `slime x3 @5, wolf`: all the rows unless set.
    rows: Option<String>,
}

/// A column whose cells hold ids.
pub(super) struct Link {
    key: String,
    pub(super) column: usize,
    /// A sheet's name, and then any key to take from each row.
    target: String,
    is_list: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) value: Value,
    ids: Ids,
    /// `None` until it is read, and false while it is.
    is_read: Option<bool>,
    /// Whether its rows are named by a column, so that formulas can look it up.
    pub(super) is_lookup: bool,
}

/// Where a part of the study was copied from.
struct Copy {
    sheet: usize,
    source: String,
    /// Whether a cell named it, and so holds its count and level.
    is_from_cell: bool,
}

#[derive(Default)]
pub(super) struct Sheets {
    pub(super) all: Vec<Sheet>,
    /// By the path of each copy, in lower case.
    copies: BTreeMap<String, Copy>,
    /// How many copies each source has.
    uses: BTreeMap<String, usize>,
    copied: usize,
}

fn size(value: &Value) -> usize {
    match value {
        Value::Object(keys) => 1 + keys.values().map(size).sum::<usize>(),
        Value::Array(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::String(text) => 1 + text.len() / 64,
        _ => 1,
    }
}

impl Sheets {
    /// The path that a value was copied from, and whether any other place has a copy of it too.
    pub(super) fn source(&self, path: &str) -> (String, bool) {
        let (mut path, mut is_shared) = (path.to_owned(), false);
        loop {
            let mut ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
            let Some((copy, rest)) = ends.find_map(|end| {
                Some((self.copies.get(&path[..end].to_ascii_lowercase())?, &path[end..]))
            }) else {
                break;
            };
            if copy.is_from_cell
                && [".count", ".level"].iter().any(|key| rest.eq_ignore_ascii_case(key))
            {
                break;
            }
            is_shared |= self.uses[&copy.source] > 1;
            path = format!("{}{rest}", copy.source);
        }
        (path, is_shared)
    }

    /// The path in the first sheet that it lies in, if a whole sheet stands in its place, with no link followed.
    pub(super) fn own_row(&self, path: &str) -> String {
        let whole = |end: usize| {
            self.copies
                .get(&path[..end].to_ascii_lowercase())
                .filter(|copy| !copy.is_from_cell && self.uses[&copy.source] == 1)
        };
        let mut ends = path.match_indices('.').map(|(at, _)| at);
        ends.find_map(|end| Some(format!("{}{}", whole(end)?.source, &path[end..])))
            .unwrap_or_else(|| path.to_owned())
    }

    /// A cell of ids with one item's count or level changed. `copy` is the path of that item.
    pub(super) fn with_number(
        &self,
        copy: &str,
        cell: &str,
        key: &str,
        value: &Value,
    ) -> Option<String> {
        let sheet = &self.all[self.copies.get(&copy.to_ascii_lowercase())?.sheet];
        let mut items = sheet.ids.read(cell, &sheet.name).ok()?;
        let place = if items.len() == 1 { 0 } else { copy.rsplit('.').next()?.parse().ok()? };
        let item = items.get_mut(place)?;
        *(if key.eq_ignore_ascii_case("count") { &mut item.count } else { &mut item.level }) =
            Some(from_value(value).ok()?);
        Some(items.iter().join(", "))
    }

    fn note(&mut self, at: &str, copy: Copy, value: &Value) -> Result<(), Fault> {
        *self.uses.entry(copy.source.clone()).or_default() += 1;
        self.copies.insert(at.to_ascii_lowercase(), copy);
        self.copied += size(value);
        if self.copied > MAX_COPIED {
            return Err(Fault::new("links may copy 5,000,000 values in all"));
        }
        Ok(())
    }

    /// A copy of a row for the place `at`, or of one key of it.
    fn copy(
        &mut self,
        (sheet, key): (usize, &str),
        named: &Named,
        at: &str,
        is_from_cell: bool,
    ) -> Result<Value, Fault> {
        let (mut value, mut source) = (
            self.all[sheet].value[named.row].clone(),
            format!("sheets.{}.{}", self.all[sheet].name, named.row),
        );
        if !key.is_empty() {
            (value, source) = (path::get(&value, key)?.clone(), format!("{source}.{key}"));
        }
        for (key, number) in [("count", named.count), ("level", named.level)] {
            match number {
                Some(_) if !value.is_object() => {
                    return Err(Fault::new(format_args!("`{named}` cannot have a {key} here")));
                }
                Some(number) => path::set(&mut value, key, number.into())?,
                None => {}
            }
        }
        self.note(at, Copy { sheet, source, is_from_cell }, &value).map(|()| value)
    }

    fn list(
        &mut self,
        target: (usize, &str),
        ids: &str,
        at: &str,
        is_from_cell: bool,
    ) -> Result<Value, Fault> {
        let rows = self.all[target.0].ids.read(ids, &self.all[target.0].name)?;
        rows.iter()
            .enumerate()
            .map(|(place, named)| self.copy(target, named, &format!("{at}.{place}"), is_from_cell))
            .collect()
    }
}

impl Placed {
    pub(super) fn links(&self, links: &BTreeMap<String, Value>) -> Result<Vec<Link>, Fault> {
        let link = |(name, target): (&String, &Value)| {
            let Some((key, column)) =
                self.keys.iter().find(|(key, _)| plain(key) == plain(name) && self.by.is_none())
            else {
                return Err(unknown(
                    "key of a list's rows",
                    name,
                    &self.keys.iter().map(|key| key.0.as_str()).collect_vec(),
                )
                .within(name));
            };
            let sheet = if target.is_array() {
                from_value::<[String; 1]>(target).map(|[sheet]| sheet)
            } else {
                from_value(target)
            };
            Ok(Link {
                key: key.clone(),
                column: *column,
                target: sheet.within(name)?,
                is_list: target.is_array(),
            })
        };
        links.iter().map(link).collect()
    }
}

impl Tables {
    /// Takes the `sheets` out of a study, and reads in every table and link.
    pub(crate) fn read(
        study: &mut Value,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<Self, Failure> {
        let mut this = Self { tunable: super::tuned::Tunable::of(study), ..Self::default() };
        let key = study
            .as_object()
            .and_then(|keys| keys.keys().find(|key| key.eq_ignore_ascii_case("sheets")).cloned());
        if let Some(sheets) = key
            .and_then(|key| study.as_object_mut()?.shift_remove(&key))
            .filter(|sheets| !sheets.is_null())
        {
            let sheets: Map<String, Value> = from_value(&sheets).within("sheets")?;
            permille_config::lists::count("sheets", sheets.len(), 0..=MAX_SHEETS)?;
            if let Some(name) = sheets.keys().find(|name| name.contains('.') || name.is_empty()) {
                return Err(Fault::at(
                    "sheets",
                    format_args!(
                        "`{name}` cannot name a sheet, since a full stop parts a sheet from a key"
                    ),
                )
                .into());
            }
            let sheet = |(name, value): (String, Value)| Sheet {
                name,
                is_lookup: path::get(&value, "by").is_ok(),
                value,
                ..Sheet::default()
            };
            this.sheets.all = sheets.into_iter().map(sheet).collect();
        }
        this.expand(study, "", host, encoding)?;
        match this.sheets.all.iter().find(|sheet| sheet.is_read.is_none()) {
            Some(unused) => {
                Err(Fault::at(format_args!("sheets.{}", unused.name), "nothing uses this sheet")
                    .with_help("name it under a table's `links`, or with `$sheet`")
                    .into())
            }
            None => Ok(this),
        }
    }

    /// The number of the sheet that the place `at` names. It is read when it is first asked for.
    pub(super) fn sheet(
        &mut self,
        name: &str,
        at: &str,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<usize, Failure> {
        let index = choose(
            "sheet",
            name,
            &self.sheets.all.iter().map(|sheet| sheet.name.as_str()).collect_vec(),
        )
        .within(at)?;
        let sheet = &mut self.sheets.all[index];
        match sheet.is_read {
            Some(true) => return Ok(index),
            Some(false) => {
                return Err(Fault::at(
                    at,
                    format_args!("the sheet `{}` leads back to itself", sheet.name),
                )
                .into());
            }
            None => sheet.is_read = Some(false),
        }
        let (home, mut value, mut ids) =
            (format!("sheets.{}", sheet.name), sheet.value.take(), Ids::default());
        self.expand(&mut value, &home, host, encoding)?;
        for (row, item) in value.as_array_mut().into_iter().flatten().enumerate() {
            // An id is only for links, so it is no key of the row.
            let own = item.as_object_mut().and_then(|keys| {
                let key = keys.keys().find(|key| key.eq_ignore_ascii_case("id"))?.clone();
                keys.shift_remove(&key)
            });
            let key = if own.is_some() { "id" } else { "name" };
            let id = own
                .or_else(|| path::get(item, "name").ok().cloned())
                .and_then(|id| from_value::<String>(&id).ok());
            if !ids.push(&id.unwrap_or_default()) {
                return Err(self.locate(
                    Fault::at(format_args!("{home}.{row}.{key}"), "an earlier row has this id")
                        .into(),
                ));
            }
        }
        let sheet = &mut self.sheets.all[index];
        (sheet.value, sheet.ids, sheet.is_read) = (value, ids, Some(true));
        Ok(index)
    }

    pub(super) fn rows_of_sheet(
        &mut self,
        keys: &SheetRows,
        at: &str,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<Value, Failure> {
        let (name, key) =
            keys.sheet.split_once('.').filter(|_| keys.rows.is_some()).unwrap_or((&keys.sheet, ""));
        let sheet = self.sheet(name, &format!("{at}.{MARK}"), host, encoding)?;
        if let Some(ids) = &keys.rows {
            return Ok(self.sheets.list((sheet, key), ids, at, false).within("rows").within(at)?);
        }
        let Sheet { name, value, .. } = &self.sheets.all[sheet];
        let (source, value) = (format!("sheets.{name}"), value.clone());
        self.sheets.note(at, Copy { sheet, source, is_from_cell: false }, &value).within(at)?;
        Ok(value)
    }

    /// Gives each item of a table the rows that its cells name.
    pub(super) fn follow_links(
        &mut self,
        placed: &Placed,
        links: &[Link],
        items: &mut Value,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<(), Failure> {
        for Link { key, column, target, is_list } in links {
            let (name, taken) = target.split_once('.').unwrap_or((target, ""));
            let target =
                (self.sheet(name, &format!("{}.links", placed.path), host, encoding)?, taken);
            for (place, &row) in placed.rows.iter().enumerate() {
                // As it stands, since `101,102` is two ids and no number.
                let (cell, at) = (
                    placed.table.rows()[row].cell(*column),
                    format!("{}.{place}.{key}", placed.path),
                );
                let mut value =
                    || match (is_list, &self.sheets.all[target.0].ids.read(cell, name)?[..]) {
                        (_, []) => Ok(None),
                        (true, _) => self.sheets.list(target, cell, &at, true).map(Some),
                        (false, [one]) => self.sheets.copy(target, one, &at, true).map(Some),
                        (false, _) => Err(Fault::new("this link takes one id").with_help(
                            format_args!("for a list, write [\"{name}\"] under `links`"),
                        )),
                    };
                let put = value().and_then(|value| {
                    value.map_or(Ok(()), |value| placed.put_key(&mut items[place], key, value))
                });
                put.map_err(|fault| placed.table.blame(Some(row), *column, fault))?;
            }
        }
        Ok(())
    }
}

impl Placed {
    /// The linked column in whose cell a key's count or level stands, and the key's path to its item.
    pub(super) fn link_holding<'a>(&self, key: &'a str) -> Option<(usize, &'a str, &'a str)> {
        let (item, last) = key.rsplit_once('.').filter(|(_, last)| {
            ["count", "level"].iter().any(|own| own.eq_ignore_ascii_case(last))
        })?;
        let holds = |(own, column): &&(String, usize)| {
            self.linked.contains(column) && after(item, own).is_some_and(|rest| !rest.contains('.'))
        };
        Some((self.keys.iter().find(holds)?.1, item, last))
    }
}
