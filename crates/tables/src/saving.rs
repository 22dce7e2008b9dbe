//! A table saved again, with some cells changed.

use crate::delimited::inert;
use crate::reader::Form;
use crate::row::Stored;
use crate::{Row, Table};
use permille_config::order::Order;
use permille_config::{Error, Fault, Value, from_value};
use permille_math::Ratio;
use std::collections::BTreeMap;

/// A cell's new content.
#[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
pub(crate) struct Change {
    pub(crate) text: String,
    pub(crate) is_number: bool,
    /// Whether the cell's format still suits it.
    pub(crate) keeps_format: bool,
}

/// By row and column.
pub(crate) type Changes = BTreeMap<(u64, usize), Change>;

impl Table {
    /// The file as it was saved, but with these values by row and heading. A heading that is not
    /// there gets a new column at the end. Text such as `"62.5%"` is written as the cell shows per cents.
    ///
    /// # Errors
    /// If the file cannot be written back in its own format.
    pub fn with_values(&self, values: &[(usize, String, Value)]) -> Result<Vec<u8>, Error> {
        let numbered = |(row, heading, value): &(usize, String, Value)| {
            Some((self.rows.get(*row)?.number(), heading.clone(), value.clone()))
        };
        self.with_numbered_values(&values.iter().filter_map(numbered).collect::<Vec<_>>())
    }

    /// [`with_values`](Self::with_values), by each row's [number](Row::number), selected or not.
    ///
    /// # Errors
    /// If the file cannot be written back in its own format.
    pub fn with_numbered_values(&self, values: &[(u64, String, Value)]) -> Result<Vec<u8>, Error> {
        self.saved(values, true)
    }

    /// The file itself with these values, for an editor that saves over it, so no other cell is touched.
    ///
    /// # Errors
    /// If the file cannot be written back in its own format.
    pub fn edited(&self, values: &[(u64, String, Value)]) -> Result<Vec<u8>, Error> {
        self.saved(values, false)
    }

    /// A copy may go to anyone, so all its cells are made inert.
    fn saved(&self, values: &[(u64, String, Value)], is_copy: bool) -> Result<Vec<u8>, Error> {
        let mut rows: Vec<_> = self.rows.iter().chain(&self.others).chain([&self.header]).collect();
        rows.order_by_key(|row| row.number());
        let below = rows
            .iter()
            .filter(|row| row.number() >= self.header.number() && !row.is_blank())
            .copied();
        let mut width = below.map(Row::len).max().unwrap_or(0);
        let (mut changes, mut columns) = (Changes::new(), BTreeMap::new());
        for (number, heading, value) in values {
            let Ok(index) = rows.binary_search_by_key(number, |row| row.number()) else { continue };
            let row = rows[index];
            let column = *columns.entry(heading).or_insert_with(|| {
                self.column(heading).unwrap_or_else(|_| {
                    let change =
                        Change { text: heading.clone(), is_number: false, keeps_format: false };
                    changes.insert((self.header.number(), width), change);
                    width += 1;
                    width - 1
                })
            });
            changes.insert((row.number(), column), self.change(row.stored(column), value));
        }
        let dialect = match &self.form {
            Form::Text(dialect) => dialect,
            #[cfg(feature = "xlsx")]
            Form::Workbook(sheet) => {
                return self
                    .patched(sheet, &rows, changes)
                    .map_err(|fault| Error::new(&self.name, fault));
            }
            _ => {
                return Err(Error::new(
                    &self.name,
                    Fault::new("only CSV, TSV and xlsx are written back"),
                ));
            }
        };
        Ok(dialect.write(rows.into_iter().map(|row| {
            let mut cells: Vec<_> = row
                .untrimmed_cells()
                .map(|cell| if is_copy { inert(cell) } else { cell })
                .collect();
            for (&(_, column), change) in changes.range((row.number(), 0)..(row.number() + 1, 0)) {
                cells.resize(cells.len().max(width), String::new());
                cells[column] = inert(change.text.clone());
            }
            (row.number(), cells)
        })))
    }

    /// A merged range with a changed cell is split, and its other cells keep the value that it had.
    #[cfg(feature = "xlsx")]
    fn patched(
        &self,
        sheet: &crate::reader::Worksheet,
        rows: &[&Row],
        mut changes: Changes,
    ) -> Result<Vec<u8>, Fault> {
        let is_changed = |range: &&crate::Range| {
            let within = changes.range((*range.rows.start(), 0)..(range.rows.end() + 1, 0));
            within.into_iter().any(|(place, _)| range.columns.contains(&place.1))
        };
        let (split, kept): (Vec<_>, Vec<_>) = sheet.merged.iter().partition(is_changed);
        let mut format_sources = BTreeMap::new();
        for range in split {
            let first = rows.partition_point(|row| row.number() < *range.rows.start());
            for row in rows[first..].iter().take_while(|row| range.rows.contains(&row.number())) {
                for column in range
                    .columns
                    .clone()
                    .take(row.len())
                    .filter(|&column| row.is_copy(column) && !row.is_blank())
                {
                    let (text, stored) = (row.cell(column), row.stored(column));
                    changes.entry((row.number(), column)).or_insert_with(|| match stored {
                        Stored::Text => {
                            Change { text: text.to_owned(), is_number: false, keeps_format: true }
                        }
                        _ => self.change(stored, &text.into()),
                    });
                    format_sources.insert(
                        (row.number(), column),
                        (*range.rows.start(), *range.columns.start()),
                    );
                }
            }
        }
        let edits = crate::patch::SheetEdits { changes: &changes, format_sources, merged: kept };
        let stale =
            crate::patch::stale::find(&self.bytes, &sheet.name, &mut changes.keys().copied())
                .map_err(crate::workbook::damaged)?;
        let patched =
            crate::patch::apply(&self.bytes, &sheet.name, &|xml| edits.apply(xml), &stale)
                .map_err(crate::workbook::damaged)?;
        crate::workbook::check_copy([&self.bytes, &patched], &sheet.name, &changes, &stale)?;
        Ok(patched)
    }

    fn change(&self, stored: Stored, value: &Value) -> Change {
        let per_cent = value.as_str().and_then(|text| text.strip_suffix('%'));
        let (text, is_number) = match (per_cent, stored) {
            (None, _) | (_, Stored::Share) => self.written(value),
            (Some(number), Stored::PerCent) => self.written(&number.into()),
            (Some(number), _) => (self.written(&number.into()).0 + "%", false),
        };
        let shows_per_cent = matches!(stored, Stored::Share | Stored::PerCent);
        Change { text, is_number, keeps_format: per_cent.is_some() || !shows_per_cent }
    }

    /// A value as a cell's text, and whether it is a number.
    fn written(&self, value: &Value) -> (String, bool) {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let decimal = from_value::<Ratio>(value)
            .ok()
            .map(|number| format!("{number:#}"))
            .filter(|text| !text.contains('/'));
        match (decimal, &self.form) {
            (Some(decimal), Form::Workbook(_)) => (decimal, true),
            (Some(decimal), _) => {
                // 1.125 could be read back as 1125, and 1.1250 cannot.
                let guard = if decimal.split_once('.').is_some_and(|(_, places)| places.len() == 3)
                {
                    "0"
                } else {
                    ""
                };
                (decimal.replace('.', &self.marks.decimal().to_string()) + guard, true)
            }
            (None, _) => (text, false),
        }
    }
}
