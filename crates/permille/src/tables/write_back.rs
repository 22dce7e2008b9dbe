//! Tuned values, put back in the cells that they came from.

use super::{Placed, Tables, after};
use itertools::Itertools;
use permille_config::{Error, from_value};
use permille_math::Permille;
use permille_report::Report;
use serde_json::{Value, json};
use std::collections::BTreeMap;

impl Tables {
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
            let heading = placed.heading(key).unwrap_or(new);
            let per_cent =
                placed.table.column(heading).is_ok_and(|column| placed.is_per_cent(key, column));
            let share = from_value::<Permille>(value).ok().filter(|_| per_cent);
            let share = share.and_then(|rate| rate.share().checked_mul(100.into()));
            file.1.push((
                row,
                heading.to_owned(),
                share.map_or(value.clone(), |share| json!(share)),
            ));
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
