use super::drops::Waits;
use super::show::{check_count, permille, rounded};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::loot::{self, Loot};
use permille_config::{Within, choose};
use permille_dice::Fraction;
use permille_report::{Datum, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Each item's chance from nested loot tables, and the wait for sets of them.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "LootStudy")]
pub(super) struct Tables {
    /// The tables. An opening is of the first.
    tables: Vec<loot::Table>,
    /// Sets of items to collect: each item alone, unless set.
    sets: Option<Vec<Vec<String>>>,
    /// Numbers of openings after which to give the share of players still waiting.
    #[serde(default)]
    after: Vec<u64>,
}

impl Question for Tables {
    const KIND: &'static str = "loot";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let loot = Loot::new(self.tables).within("tables")?;
        let (names, odds) =
            (loot.items().iter().map(String::as_str).collect_vec(), loot.odds().within("tables")?);
        let mut table =
            Table::new("items", "Each opening", ["item", "chance ‰", "one in", "mean count"]);
        let items = names.iter().zip(&odds).map(|(&name, (chance, count))| {
            let one_in =
                (!chance.is_zero()).then(|| Datum::decimal((Fraction::ONE / chance).to_f64(), 1));
            table.row([
                name.into(),
                permille(chance.to_f64()),
                one_in.into(),
                Datum::number(rounded(count.to_f64())),
            ]);
            json!({ "name": name, "probability": chance, "meanCount": count })
        });
        let items = items.collect_vec();
        let alone = || {
            names
                .iter()
                .zip(&odds)
                .filter(|item| !item.1.0.is_zero())
                .take(16)
                .map(|item| vec![(*item.0).to_owned()])
                .collect()
        };
        let (sets, mut waits) = (self.sets.unwrap_or_else(alone), Waits::new(self.after)?);
        check_count("sets", sets.len(), 0, 16)?;
        for (at, set) in sets.iter().enumerate() {
            study.progress("sets", at as u64, sets.len() as u64)?;
            let members =
                set.iter().enumerate().map(|(n, name)| choose("item", name, &names).within(n));
            let wait =
                members.collect::<Result<Vec<_>, _>>().and_then(|members| loot.collect(&members));
            waits.add(set.join(" + "), wait.within(at).within("sets")?);
        }
        let mut report = study.report("Loot");
        let sets = waits.describe(report.table(table), "openings");
        Ok(Answer::new(json!({ "items": items, "sets": sets }), report))
    }
}
