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
    /// Whether the list that is to be reordered is in that text too.
    pub reorders_own: bool,
    /// Each sheet that changes, by its path in the study, with its new bytes.
    pub sheets: Vec<(String, Vec<u8>)>,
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
    pub(crate) fn place(
        &self,
        study: &Value,
        edits: Vec<Edit>,
        (list, order): (&str, &[usize]),
    ) -> Result<PlacedEdits, Error> {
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
        let is_moved = !order.is_sorted();
        let is_list = |placed: &Placed| is_moved && placed.path.eq_ignore_ascii_case(list);
        placed_edits.reorders_own = is_moved && !self.placed.iter().any(is_list);

        // Several lists may read one sheet.
        let mut sheets = IndexMap::<_, (&Placed, Vec<_>, Vec<_>)>::new();
        for (placed, cells) in self.placed.iter().zip(cells) {
            if cells.is_empty() && !is_list(placed) {
                continue;
            }
            let sheet = sheets.entry((&placed.file, placed.table.sheet()));
            let (_, values, moves) = sheet.or_insert((placed, Vec::new(), Vec::new()));
            let number = |row: usize| placed.table.rows()[row].number();
            values
                .extend(cells.into_iter().map(|((row, heading), new)| (number(row), heading, new)));
            if is_list(placed) {
                let rows = order.iter().zip(&placed.rows);
                moves.extend(rows.map(|(&from, &to)| (number(placed.rows[from]), number(to))));
            }
        }
        for (placed, values, moves) in sheets.into_values() {
            let bytes = placed.table.edited(&values, &moves)?;
            let (keys, lines) = (steps(&placed.path), vec!["lines".to_owned()]);
            let has =
                |key| Edit::find(study, &keys).and_then(|keys| Edit::find(keys, &[key])).is_some();
            if has(MARK) && has("lines") {
                let value = Some(String::from_utf8_lossy(&bytes).lines().collect());
                placed_edits.own.push(Edit { path: [keys, lines].concat(), value });
            } else {
                placed_edits.sheets.push((placed.file.clone(), bytes));
            }
        }
        Ok(placed_edits)
    }
}
