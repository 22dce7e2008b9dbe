use super::show::{check_count, decimal, exact, permille, rounded};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::{Study, object};
use itertools::Itertools;
use permille_config::{Fault, Int, Within};
use permille_dice::{Dialect, Distribution, Expr, Fraction};
use permille_math::Permille;
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_rng::{Purpose, Stream};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

const ROLLS: Purpose = Purpose::new("dice");
const MAX_DICE_ROLLED: u64 = 500_000_000;
/// The most outcomes that a result lists.
const MAX_LISTED: usize = 20_000;
const MAX_ROWS: i64 = 40;

/// The exact distributions of dice expressions, side by side.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DiceStudy")]
pub(super) struct Dice {
    /// Such as `4d6kh3`.
    expressions: Vec<String>,
    /// Whose reading of the notation to follow.
    #[serde(default)]
    dialect: Dialect,
    /// How many times one die may explode.
    #[serde(default)]
    depth: Int<0, { Expr::MAX_DEPTH as i64 }, { Expr::DEPTH as i64 }>,
    /// Gives the chance of this outcome or a greater one.
    at_least: Option<i64>,
    /// Rolls each expression this many times.
    roll: Option<Int<0, 1_000_000>>,
}

impl Question for Dice {
    const KIND: &'static str = "dice";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("expressions", self.expressions.len(), 1, 12)?;
        let (mut report, mut results, mut solved) = (study.report("Dice"), Vec::new(), Vec::new());
        for (at, text) in self.expressions.iter().enumerate() {
            study.progress("expressions", at as u64, self.expressions.len() as u64)?;
            let place =
                |error: permille_dice::Error| error.in_text(text).within(at).within("expressions");
            let expr = Expr::parse(text, self.dialect, self.depth.u32()).map_err(place)?;
            let mut keys = object(json!({ "expression": expr }));
            if let Some(count) = self.roll {
                let rolls = roll(&expr, count.u64(), study.seed, at as u32)?;
                report.fact(&format!("{expr} rolls (seed {})", study.seed), rolls.iter().join(" "));
                keys.insert("rolls".to_owned(), rolls.into());
            }
            match expr.distribution().and_then(|odds| Ok((odds, expr.lost()?))) {
                Ok((odds, lost)) => {
                    keys.extend(self.figures(&odds, &lost));
                    if !lost.is_zero() {
                        let chance = rounded(lost.to_f64());
                        report.note(format_args!("{expr}: with chance {chance}, the depth of {} stops a die that would explode again.", self.depth));
                    }
                    solved.push((expr.to_string(), odds));
                }
                Err(error) if self.roll.is_some() => {
                    report.warn(format_args!("{expr}: {}", error.fault().message()));
                }
                Err(error) => return Err(place(error).into()),
            }
            results.push(keys);
        }
        if !solved.is_empty() {
            self.describe(&mut report, &solved);
        }
        // The first expression's keys stand at the top; with several, each also has its own.
        let mut result = results[0].clone();
        if results.len() > 1 {
            result.remove("outcomes");
            result.insert("expressions".to_owned(), results.into());
        }
        if solved.len() > 1 && solved.len() == self.expressions.len() {
            result.insert("beats".to_owned(), json!(compare(&mut report, &solved)));
        }
        Ok(Answer::new(result.into(), report))
    }
}

fn roll(expr: &Expr, count: u64, seed: u64, at: u32) -> Result<Vec<i64>, Fault> {
    if count * expr.size() > MAX_DICE_ROLLED {
        return Err(Fault::at("roll", "these rolls could take more than 500,000,000 dice"));
    }
    Ok((0..count)
        .map(|number| expr.roll(&mut Stream::new(seed, ROLLS.numbered(at), number)))
        .collect())
}

impl Dice {
    fn figures(&self, odds: &Distribution, lost: &Fraction) -> Map<String, Value> {
        let short = odds.total().bits() <= 256;
        let outcomes = odds.chances().map(|(value, chance)| {
            json!({ "value": value, "chance": chance, "fraction": short.then(|| odds.chance(value)) })
        });
        let mut keys = object(json!({
            "mean": odds.mean(),
            "variance": odds.variance(),
            "min": odds.min(),
            "median": odds.percentile(Permille::clamped(500)),
            "max": odds.max(),
            "atLeast": self.at_least.map(|least| odds.at_least(least)),
            "lost": lost,
            "outcomes": (outcomes.len() <= MAX_LISTED).then(|| outcomes.collect_vec()),
        }));
        keys.retain(|_, value| !value.is_null());
        keys
    }

    fn describe(&self, report: &mut Report, solved: &[(String, Distribution)]) {
        if let [(_, odds)] = solved {
            report.fact("mean", exact(&odds.mean())).fact("variance", exact(&odds.variance()));
            if let Some(least) = self.at_least {
                report.fact(&format!("at least {least}"), exact(&odds.at_least(least)));
            }
        }
        let tail = format!("≥ {} ‰", self.at_least.unwrap_or(0));
        let mut summary = Table::new(
            "summary",
            "Summary",
            ["expression", "mean", "deviation", "min", "5%", "median", "95%", "max", &tail],
        );
        for (name, odds) in solved {
            let marks = [
                odds.min(),
                odds.percentile(Permille::clamped(50)),
                odds.percentile(Permille::clamped(500)),
                odds.percentile(Permille::clamped(950)),
                odds.max(),
            ];
            let first = [
                name.as_str().into(),
                decimal(&odds.mean()),
                Datum::decimal(odds.variance().to_f64().sqrt(), 3),
            ];
            let tail = self.at_least.map(|least| permille(odds.at_least(least).to_f64()));
            summary.row(first.into_iter().chain(marks.map(Datum::from)).chain(tail));
        }
        report.table(summary.without_empty_columns());

        // Long tails are left out of the pictures, and all pictures share their rows.
        let ends = |ends: fn(&Distribution) -> [i64; 2]| {
            solved.iter().flat_map(|one| ends(&one.1)).minmax().into_option().unwrap_or_default()
        };
        let (mut low, mut high) = ends(|odds| [odds.min(), odds.max()]);
        if high - low >= MAX_ROWS {
            (low, high) = ends(|odds| {
                [odds.percentile(Permille::clamped(1)), odds.percentile(Permille::clamped(999))]
            });
        }
        let mut chart = Chart::new(
            "distribution",
            "Chance of each outcome",
            Axis::new("outcome"),
            Axis::new("chance, ‰").including(0.0),
        );
        for (name, odds) in solved {
            let points = super::show::points(odds)
                .filter(|point| (low as f64..=high as f64).contains(&point.0));
            chart = chart.with(if (high - low) * (solved.len() as i64) < 100 {
                Series::bars(name, points)
            } else {
                Series::line(name, points)
            });
            report.table(histogram(name, odds, low, high));
        }
        report.chart(chart);
    }
}

/// Rows of equal width from `low` to `high`, and one for each tail beyond.
fn histogram(name: &str, odds: &Distribution, low: i64, high: i64) -> Table {
    let width = (high - low) / MAX_ROWS + 1;
    let row = |value: i64| (value - low).div_euclid(width).clamp(-1, (high - low) / width + 1);
    let rows = odds.chances().chunk_by(|outcome| row(outcome.0));
    let rows = rows.into_iter().map(|(_, outcomes)| {
        outcomes.fold((i64::MAX, 0, 0.0), |(first, _, sum), (value, chance)| {
            (first.min(value), value, sum + chance)
        })
    });
    let rows = rows.collect_vec();
    let tallest = rows.iter().map(|row| row.2).fold(0.0, f64::max);
    let mut table =
        Table::new(&format!("histogram {name}"), name, ["outcome", "chance ‰", "at least ‰", ""]);
    for (at, &(first, last, chance)) in rows.iter().enumerate() {
        let eighths = (chance / tallest * 320.0).round() as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let label = if first == last { first.to_string() } else { format!("{first} to {last}") };
        table.row([
            Datum::number(label),
            permille(chance),
            permille(rows[at..].iter().map(|row| row.2).sum()),
            bar.into(),
        ]);
    }
    table
}

/// The chance that each expression rolls above each.
fn compare(report: &mut Report, solved: &[(String, Distribution)]) -> Vec<Vec<Fraction>> {
    let beats =
        solved.iter().map(|a| solved.iter().map(|b| a.1.beats(&b.1)).collect_vec()).collect_vec();
    let names = solved.iter().map(|one| one.0.as_str());
    let mut table = Table::new(
        "beats",
        "Chance that the row rolls above the column, ‰",
        ["expression"].into_iter().chain(names.clone()),
    );
    for (name, row) in names.zip(&beats) {
        table.row(
            [name.into()].into_iter().chain(row.iter().map(|chance| permille(chance.to_f64()))),
        );
    }
    report.table(table);
    beats
}
