//! An editor's changes, put in the rows of the sheets that they came from.

use super::{MARK, Placed, Tables, after};
use crate::edit::{Edit, apply};
use indexmap::IndexMap;
use permille_config::{Document, Error};
use serde_json::Value;

/// Where a study's edits go.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlacedEdits {
    /// Those for the study's own text.
    pub own: Vec<Edit>,
    /// Whether the list that is to be arranged is in that text, and so is left to the caller.
    pub reorders_own: bool,
    /// Each sheet that changes, by its path in the study, with its new bytes.
    pub sheets: Vec<(String, Vec<u8>)>,
}

impl PlacedEdits {
    /// A sheet's new bytes go to its file, or to the `lines` that stand in for it.
    fn add_sheet(&mut self, study: &Value, placed: &Placed, bytes: Vec<u8>) {
        let (keys, lines) = (steps(&placed.path), vec!["lines".to_owned()]);
        let has =
            |key| Edit::find(study, &keys).and_then(|keys| Edit::find(keys, &[key])).is_some();
        if has(MARK) && has("lines") {
            let value = Some(String::from_utf8_lossy(&bytes).lines().collect());
            self.own.push(Edit { path: [keys, lines].concat(), value });
        } else {
            self.sheets.push((placed.file.clone(), bytes));
        }
    }
}

/// New values by row and heading.
type Cells = IndexMap<(usize, String), Value>;

fn steps(path: &str) -> Vec<String> {
    path.split('.').map(str::to_owned).collect()
}

impl Placed {
    /// Changes a row's key. Returns the heading of a column that had to be added for it.
    fn edit(
        &self,
        cells: &mut Cells,
        row: usize,
        path: &[String],
        value: Option<&Value>,
    ) -> Option<String> {
        let key = path.join(".");
        let filled = |column: usize| !self.table.rows()[row].cell(column).is_empty();
        for (own, column) in &self.keys {
            if after(own, &key).is_some_and(|rest| !rest.is_empty()) && filled(*column) {
                cells.insert((row, self.table.header().cell(*column).to_owned()), "".into());
            }
        }
        if let Some(heading) = self.heading(&key) {
            let in_unit = value.and_then(|value| self.in_unit(row, heading, &key, value));
            let value = in_unit.or(value.cloned()).unwrap_or("".into());
            cells.insert((row, heading.to_owned()), value);
            return None;
        }
        // A cell may hold a list or an object, in which the key lies.
        for length in (1..path.len()).rev() {
            let Some(heading) = self.heading(&path[..length].join(".")) else { continue };
            let place = (row, heading.to_owned());
            let written = || {
                let text = self.table.value(row, self.table.column(heading).ok()?).ok()?;
                Some(Document::parse("", text).ok()?.value().clone())
            };
            let mut json = cells.get(&place).cloned().or_else(written).unwrap_or_default();
            apply(&mut json, &path[length..], value);
            cells.insert(place, json);
            return None;
        }
        let short = after(&key, "set").filter(|_| !self.headings_are_keys);
        let heading = short.filter(|short| self.table.column(short).is_err()).unwrap_or(&key);
        cells.insert((row, heading.to_owned()), value?.clone());
        Some(heading.to_owned())
    }
}

impl Tables {
    /// `study` is as it was written, before any table was read in.
    pub(crate) fn place(&self, study: &Value, edits: Vec<Edit>) -> Result<PlacedEdits, Error> {
        let mut placed_edits = PlacedEdits::default();
        let mut cells = vec![Cells::new(); self.placed.len()];
        for edit in edits {
            let in_row = |(at, placed): (usize, &Placed)| {
                let length = (1..=edit.path.len()).find(|&length| {
                    placed.find(&self.sheets.source(&edit.path[..length].join(".")).0).is_some()
                })?;
                let source = self.sheets.source(&edit.path[..length].join(".")).0;
                Some((at, placed.find(&source)?.0, &edit.path[length..]))
            };
            let Some((at, row, path)) = self.placed.iter().enumerate().find_map(in_row) else {
                placed_edits.own.push(edit);
                continue;
            };
            let placed = &self.placed[at];
            let added = placed.edit(&mut cells[at], row, path, edit.value.as_ref());
            if let Some(heading) = added.filter(|_| !placed.headings_are_keys) {
                let path =
                    [steps(&placed.path), vec!["columns".to_owned(), path.join(".")]].concat();
                placed_edits.own.push(Edit { path, value: Some(heading.into()) });
            }
        }

        // Several lists may read one sheet.
        let mut sheets = IndexMap::<_, (&Placed, Vec<_>)>::new();
        for (placed, cells) in self.placed.iter().zip(cells).filter(|(_, cells)| !cells.is_empty())
        {
            let sheet = sheets.entry((&placed.file, placed.table.sheet()));
            let (_, values) = sheet.or_insert((placed, Vec::new()));
            let number = |row: usize| placed.table.rows()[row].number();
            values
                .extend(cells.into_iter().map(|((row, heading), new)| (number(row), heading, new)));
        }
        for (placed, values) in sheets.into_values() {
            placed_edits.add_sheet(study, placed, placed.table.edited(&values)?);
        }
        Ok(placed_edits)
    }

    pub(crate) fn arrange(
        &self,
        study: &Value,
        list: &str,
        order: &[usize],
    ) -> Result<PlacedEdits, Error> {
        let mut edits = PlacedEdits::default();
        match self.placed.iter().find(|placed| placed.path.eq_ignore_ascii_case(list)) {
            None => edits.reorders_own = true,
            Some(placed) => {
                let rows: Vec<_> =
                    placed.rows.iter().map(|&row| placed.table.rows()[row].number()).collect();
                // No row has the number 0, so a place that the list lacks is refused.
                let order: Vec<_> =
                    order.iter().map(|&at| rows.get(at).copied().unwrap_or(0)).collect();
                edits.add_sheet(study, placed, placed.table.arranged(&rows, &order)?);
            }
        }
        Ok(edits)
    }
}
