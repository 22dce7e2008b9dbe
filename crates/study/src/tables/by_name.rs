//! Pairing a column of plain values with a study's levels by their names, since two files seldom
//! list levels in one order.

use super::{Placed, Tables};
use crate::error::Failure;
use itertools::Itertools;
use permille_config::{Fault, path};
use permille_tables::{folded, plain};
use serde_json::Value;
use std::collections::BTreeMap;

/// The levels' names, if each has one of its own.
fn level_names(study: &Value) -> Option<Vec<String>> {
    let name = |level| Some(folded(path::get(level, "name").ok()?.as_str()?.trim()));
    let levels = path::get(study, "levels").ok()?.as_array()?;
    levels.iter().map(name).collect::<Option<Vec<_>>>().filter(|names| names.iter().all_unique())
}

impl Placed {
    /// Each name's row, unless the table does not name these levels or is in their order anyway.
    fn rows_named(&self, names: &[String]) -> Result<Option<Vec<Option<usize>>>, Fault> {
        let mut headings = self.table.header().cells().map(plain);
        let column = headings.position(|heading| ["level", "name"].contains(&&*heading));
        let column = column.unwrap_or(0);
        if column == self.keys[0].1 {
            return Ok(None);
        }
        let named = |&row: &usize| (folded(self.table.rows()[row].cell(column)), row);
        // A name that is there twice has no row.
        let mut rows = BTreeMap::new();
        for (name, row) in self.rows.iter().map(named) {
            rows.entry(name).and_modify(|row| *row = None).or_insert(Some(row));
        }
        let found = |name: &String| rows.get(name)?.as_ref();
        let in_place = |(at, name)| found(name).is_none_or(|row| self.rows.get(at) == Some(row));
        match names.iter().find(|&name| found(name).is_none()) {
            None => Ok(Some(names.iter().map(|name| found(name).copied()).collect())),
            // People may not have reached every level yet.
            Some(_)
                if self.path.to_lowercase().starts_with("human")
                    && names.iter().any(|name| found(name).is_some())
                    && names.iter().all(|name| rows.get(name) != Some(&None)) =>
            {
                Ok(Some(names.iter().map(|name| found(name).copied()).collect()))
            }
            Some(_) if names.iter().enumerate().all(in_place) => Ok(None),
            Some(name) => Err(Fault::at(
                &self.path,
                format_args!("{} names levels, and needs one row for `{name}`", self.file),
            )),
        }
    }
}

impl Tables {
    /// Puts each list of plain values beside `levels` into their order.
    pub(crate) fn pair_with_levels(&mut self, study: &mut Value) -> Result<(), Failure> {
        let is_beside = |placed: &&mut Placed| {
            !placed.path.contains('.') && matches!(&placed.keys[..], [(key, _)] if key.is_empty())
        };
        let beside = self.placed.iter_mut().filter(is_beside).collect_vec();
        if beside.is_empty() {
            return Ok(());
        }
        let Some(names) = level_names(study) else { return Ok(()) };
        for placed in beside {
            if let Some(rows) = placed.rows_named(&names)? {
                // Any row keeps the place of a level that has none.
                let any = rows.iter().flatten().next().copied().unwrap_or_default();
                placed.rows = rows.iter().map(|row| row.unwrap_or(any)).collect();
                study[&placed.path] = placed.items()?;
                rows.iter()
                    .positions(Option::is_none)
                    .for_each(|level| study[&placed.path][level] = Value::Null);
            }
        }
        Ok(())
    }
}
