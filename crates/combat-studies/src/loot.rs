use super::show::{check_count, permille, rounded};
use super::waits::{self, NamedWait};
use itertools::Itertools;
use permille_combat::loot::{self, Loot};
use permille_config::LazySchema;
use permille_config::{Within, choose};
use permille_dice::Fraction;
use permille_report::Report;
use permille_report::{Datum, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

/// Each item's chance from nested loot tables, and the wait for sets of them.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "LootStudy")]
pub struct LootStudy {
    /// The tables. An opening is of the first.
    tables: Vec<loot::Table>,
    /// Sets of items to collect: each item alone, unless set. An item named twice is needed twice.
    sets: Option<Vec<Vec<String>>>,
    /// Numbers of openings after which to give the share of players still waiting.
    #[serde(default)]
    after: Vec<u64>,
}

impl StudyKind for LootStudy {
    const NAME: &'static str = "loot";

    type Result = LootResult;

    fn solve(self, study: &Study<'_>) -> Result<LootResult, Failure> {
        let loot = Loot::new(self.tables).within("tables")?;
        loot.warnings().iter().for_each(|warning| study.warn(warning));
        let (names, odds) =
            (loot.items().iter().map(String::as_str).collect_vec(), loot.odds().within("tables")?);
        let items = names.iter().zip(&odds).map(|(&name, (chance, count))| ItemOdds {
            name: name.to_owned(),
            probability: chance.clone(),
            mean_count: count.clone(),
        });
        let alone = || {
            names
                .iter()
                .zip(&odds)
                .filter(|item| !item.1.0.is_zero())
                .take(16)
                .map(|item| vec![(*item.0).to_owned()])
                .collect()
        };
        check_count("after", self.after.len(), 0, 16)?;
        let sets = self.sets.unwrap_or_else(alone);
        let mut waits = Vec::new();
        check_count("sets", sets.len(), 0, 16)?;
        for (at, set) in sets.iter().enumerate() {
            study.progress("sets", at as u64, sets.len() as u64)?;
            let members =
                set.iter().enumerate().map(|(n, name)| choose("item", name, &names).within(n));
            let wait =
                members.collect::<Result<Vec<_>, _>>().and_then(|members| loot.collect(&members));
            waits.push(NamedWait::new(
                set.join(" + "),
                wait.within(at).within("sets")?,
                &self.after,
            ));
        }
        Ok(LootResult { items: items.collect(), sets: waits })
    }
}

/// Each item's chance, and the wait for sets of them.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LootResult {
    /// Each item.
    pub items: Vec<ItemOdds>,
    /// The openings that each set takes.
    pub sets: Vec<NamedWait>,
}

/// One item's odds in an opening.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ItemOdds {
    /// The item.
    pub name: String,
    /// The chance of at least one.
    pub probability: Fraction,
    /// The mean number.
    pub mean_count: Fraction,
}

impl StudyResult for LootResult {
    fn title(&self) -> String {
        "Loot".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let mut table =
            Table::new("items", "Each opening", ["item", "chance ‰", "one in", "mean count"]);
        for ItemOdds { name, probability, mean_count } in &self.items {
            let one_in = (!probability.is_zero())
                .then(|| Datum::decimal((Fraction::ONE / probability).to_f64(), 1));
            table.row([
                name.as_str().into(),
                permille(probability.to_f64()),
                one_in.into(),
                Datum::number(rounded(mean_count.to_f64())),
            ]);
        }
        waits::describe(report.table(table), &self.sets.iter().collect_vec(), "openings");
    }
}
