use super::show::{check_count, decimal, permille};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::loot::{Luck, LuckConfig, Wait};
use permille_config::{Fault, Within};
use permille_math::Permille;
use permille_report::{Axis, Chart, Report, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

const PERCENTILES: [u32; 4] = [500, 900, 990, 999];
/// A longer fraction, as a pseudo-random rule has, tells nobody anything.
const MAX_BITS: u64 = 4096;

/// How long players wait under plain chance, pseudo-random distribution and pity.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Drops {
    /// The rules to compare.
    drops: Vec<NamedDrop>,
    /// Numbers of tries after which to give the share of players still waiting.
    #[serde(default)]
    after: Vec<u64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NamedDrop {
    /// What reports call it.
    name: String,
    /// Its chances.
    rule: LuckConfig,
}

impl Question for Drops {
    const KIND: &'static str = "drops";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("drops", self.drops.len(), 1, 16)?;
        let (mut report, mut waits, mut rules) =
            (study.report("Drops"), Waits::new(self.after)?, Vec::new());
        for (at, NamedDrop { name, rule }) in self.drops.iter().enumerate() {
            study.progress("rules", at as u64, self.drops.len() as u64)?;
            let key = format!("drops.{at}.rule");
            let luck = Luck::new(rule).within(&key)?;
            waits.add(name.clone(), luck.wait().within(&key)?);
            if let Some(constant) = luck.constant() {
                report.fact(&format!("C of {name}"), format_args!("{:.12}", constant.to_f64()));
            }
            rules.push(luck);
        }
        let mut drops = waits.describe(&mut report, "tries");
        for (keys, luck) in drops.iter_mut().zip(rules) {
            keys["constant"] = json!(luck.constant());
            keys["guarantee"] = json!(luck.guarantee());
        }
        Ok(Answer::new(json!({ "drops": drops }), report))
    }
}

/// Named waits, which drops and loot show alike.
pub(super) struct Waits {
    after: Vec<u64>,
    waits: Vec<(String, Wait)>,
}

impl Waits {
    pub(super) fn new(after: Vec<u64>) -> Result<Self, Fault> {
        check_count("after", after.len(), 0, 16).map(|()| Self { after, waits: Vec::new() })
    }

    pub(super) fn add(&mut self, name: String, wait: Wait) {
        self.waits.push((name, wait));
    }

    /// Adds a table and a chart to the report, and returns each wait's result keys.
    pub(super) fn describe(&self, report: &mut Report, unit: &str) -> Vec<Value> {
        let tails = self.after.iter().map(|tries| format!("waiting after {tries} ‰"));
        let columns = ["for", "mean", "median", "90%", "99%", "99.9%"]
            .map(str::to_owned)
            .into_iter()
            .chain(tails);
        let (mut table, mut results, mut end) =
            (Table::new("waits", &format!("The wait, in {unit}"), columns), Vec::new(), 1);
        for (name, wait) in &self.waits {
            let marks = PERCENTILES.map(|share| wait.percentile(Permille::clamped(share)));
            let tails =
                self.after.iter().map(|&tries| (tries, wait.still_waiting(tries))).collect_vec();
            let first = [name.as_str().into(), decimal(wait.mean())];
            table.row(
                first
                    .into_iter()
                    .chain(marks.map(Into::into))
                    .chain(tails.iter().map(|tail| permille(tail.1))),
            );
            end = end.max(marks[2].unwrap_or(1));
            results.push(json!({
                "name": name,
                "mean": (wait.mean().bits() <= MAX_BITS).then_some(wait.mean()),
                "meanValue": wait.mean().to_f64(),
                "median": marks[0],
                "percentiles": PERCENTILES.iter().zip(marks).map(|(share, tries)| json!({ "permille": share, "tries": tries })).collect_vec(),
                "stillWaiting": tails.iter().map(|tail| json!({ "after": tail.0, "chance": tail.1 })).collect_vec(),
            }));
        }
        let lines = self.waits.iter().map(|(name, wait)| {
            let tries = (0..=240).map(|step| end * step / 240).dedup();
            Series::line(
                name,
                tries.map(|tries| (tries as f64, 1000.0 * wait.still_waiting(tries))),
            )
        });
        if !self.waits.is_empty() {
            let chart = Chart::new(
                "waiting",
                "Players still waiting",
                Axis::new(unit),
                Axis::new("players, ‰").including(0.0),
            );
            report.table(table).chart(lines.fold(chart, Chart::with));
        }
        results
    }
}
