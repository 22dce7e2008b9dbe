//! Keys of a table's items that are worked out from the columns of their rows.

use super::{Placed, Tables};
use crate::error::Failure;
use crate::host::Host;
use permille_config::{Fault, Within, from_value};
use permille_formula::{Formula, FormulaText, Number, Scope};
use permille_tables::plain;
use serde_json::{Value, json};
use std::collections::BTreeMap;

impl Tables {
    /// The sheet `constants`, and each other sheet with `by` that these formulas name.
    fn shared_scope(
        &mut self,
        formulas: &BTreeMap<String, FormulaText>,
        at: &str,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<Scope, Failure> {
        let texts = formulas
            .values()
            .filter_map(FormulaText::as_str)
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase();
        let (mut constants, mut tables) = (BTreeMap::new(), BTreeMap::new());
        for index in 0..self.sheets.all.len() {
            let (name, is_lookup) =
                (self.sheets.all[index].name.clone(), self.sheets.all[index].is_lookup);
            let is_named = || {
                texts
                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                    .any(|word| word == name.to_lowercase())
            };
            if name.eq_ignore_ascii_case("constants") || is_lookup && is_named() {
                self.sheet(&name, at, host, encoding)?;
                let (value, home) = (&self.sheets.all[index].value, format!("sheets.{name}"));
                if name.eq_ignore_ascii_case("constants") {
                    constants = from_value(value)
                        .within(home)
                        .map_err(|fault| self.locate(fault.into()))?;
                } else {
                    tables.insert(name, from_value(value)?);
                }
            }
        }
        let mut scope = Scope::default();
        scope.share(&constants, &tables).map_err(|fault| {
            let path = fault.path();
            self.locate(
                fault
                    .detached()
                    .within(path.strip_prefix("tables").unwrap_or(&path))
                    .within("sheets")
                    .into(),
            )
        })?;
        Ok(scope)
    }

    /// A formula fills its key in each row whose own cell for that key is empty, or that has none.
    pub(super) fn work_out(
        &mut self,
        placed: &Placed,
        formulas: &BTreeMap<String, FormulaText>,
        items: &mut Value,
        host: &dyn Host,
        encoding: Option<&str>,
    ) -> Result<(), Failure> {
        if formulas.is_empty() {
            return Ok(());
        }
        self.has_formulas = true;
        let at = format!("{}.formulas", placed.path);
        let Some(items) = items.as_array_mut().filter(|items| items.iter().all(Value::is_object))
        else {
            return Err(Fault::at(at, "only a list of items with keys can have these").into());
        };
        let (shared, table) = (self.shared_scope(formulas, &at, host, encoding)?, &placed.table);
        let mut scope = shared.clone();
        for (column, heading) in table.header().cells().enumerate() {
            // `Base HP` is `baseHp` or `base_hp`. A table that has a column's name keeps it.
            for name in [plain(heading), heading.trim().replace(' ', "_")]
                .iter()
                .filter(|name| !shared.has(name))
            {
                scope.input(name, column);
            }
        }
        for (key, text) in formulas {
            let formula = text.parse_without_luck(&scope).within(key).within(&at)?;
            let own =
                placed.keys.iter().find(|own| own.0.eq_ignore_ascii_case(key)).map(|own| own.1);
            for (item, &row) in items.iter_mut().zip(&placed.rows) {
                if own.is_some_and(|own| {
                    !formula.inputs().contains(&own) && !table.rows()[row].cell(own).is_empty()
                }) {
                    continue;
                }
                let mut values = vec![Number::ZERO; table.header().cells().count()];
                for &column in formula.inputs() {
                    let cell = table.value(row, column)?;
                    let value = match cell.is_empty() {
                        true => Err(Fault::new(format_args!(
                            "this cell is empty, and the formula for `{key}` reads it"
                        ))),
                        false => Formula::parse(&cell, &shared)
                            .and_then(|cell| cell.value(&[0_i64][..]))
                            .map_err(Fault::from),
                    };
                    values[column] =
                        value.map_err(|fault| table.blame(Some(row), column, fault))?;
                }
                let value = formula.value(&values[..]).map_err(Fault::from).map(|value| {
                    value
                        .to_integer()
                        .map_or_else(|| format!("{value:#}").into(), |whole| json!(whole))
                });
                let column = formula.inputs().first().copied().unwrap_or(0);
                value
                    .and_then(|value| placed.put_key(item, key, value))
                    .map_err(|fault| table.blame(Some(row), column, fault))?;
            }
        }
        Ok(())
    }
}
