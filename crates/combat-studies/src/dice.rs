use super::show::{check_count, decimal, exact, permille, rounded};
use itertools::Itertools;
use permille_config::LazySchema;
use permille_config::{Fault, Int, Within};
use permille_dice::{Dialect, Distribution, Expr, Fraction};
use permille_math::Permille;
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_rng::{Purpose, Stream};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

const ROLLS: Purpose = Purpose::new("dice");
const MAX_DICE_ROLLED: u64 = 500_000_000;
/// The most outcomes that a result lists.
const MAX_LISTED: usize = 20_000;
const MAX_ROWS: i64 = 40;

/// The exact distributions of dice expressions, side by side.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DiceStudy")]
pub struct Dice {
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

impl StudyKind for Dice {
    const NAME: &'static str = "dice";

    type Result = DiceResult;

    fn solve(self, study: &Study<'_>) -> Result<DiceResult, Failure> {
        check_count("expressions", self.expressions.len(), 1, 12)?;
        let (mut results, mut solved) = (Vec::new(), Vec::new());
        for (index, text) in self.expressions.iter().enumerate() {
            study.progress("expressions", index as u64, self.expressions.len() as u64)?;
            let place = |error: permille_dice::Error| {
                error.in_text(text).within(index).within("expressions")
            };
            let expr = Expr::parse(text, self.dialect, self.depth.u32()).map_err(place)?;
            expr.warnings().iter().for_each(|warning| study.warn(warning));
            let rolls = self
                .roll
                .map(|count| roll(&expr, count.u64(), study.seed(), index as u32))
                .transpose()?;
            let mut result = ExpressionResult {
                expression: expr.to_string(),
                rolls,
                odds: None,
                unsolved: None,
            };
            match expr.distribution().and_then(|odds| Ok((odds, expr.lost()?))) {
                Ok((odds, lost)) => {
                    result.odds = Some(DiceOdds::new(&odds, lost, self.at_least));
                    solved.push((expr.to_string(), odds));
                }
                Err(error) if self.roll.is_some() => {
                    result.unsolved = Some(error.fault().message().to_owned())
                }
                Err(error) => return Err(place(error).into()),
            }
            results.push(result);
        }
        let mut first = results[0].clone();
        let several = results.len() > 1;
        if let Some(odds) = first.odds.as_mut().filter(|_| several) {
            odds.outcomes = None;
        }
        let beats = |(_, own): &(String, Distribution)| {
            solved.iter().map(|(_, other)| own.beats(other)).collect()
        };
        let beats =
            (several && solved.len() == results.len()).then(|| solved.iter().map(beats).collect());
        Ok(DiceResult {
            first,
            expressions: several.then_some(results),
            beats,
            solved,
            threshold: self.at_least,
            depth: self.depth.u32(),
            seed: study.seed(),
        })
    }
}

/// The exact distributions of dice expressions. The first one's keys stand at the top.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DiceResult {
    /// The first expression, without its outcomes if there are several.
    #[serde(flatten)]
    pub first: ExpressionResult,
    /// Each expression, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expressions: Option<Vec<ExpressionResult>>,
    /// The chance that each rolls above each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beats: Option<Vec<Vec<Fraction>>>,
    #[serde(skip)]
    solved: Vec<(String, Distribution)>,
    #[serde(skip)]
    threshold: Option<i64>,
    #[serde(skip)]
    depth: u32,
    #[serde(skip)]
    seed: u64,
}

/// One dice expression.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ExpressionResult {
    /// The expression, tidied.
    pub expression: String,
    /// The rolls that were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<i64>>,
    /// Its distribution, unless that is too large and it was only rolled.
    #[serde(flatten)]
    pub odds: Option<DiceOdds>,
    #[serde(skip)]
    unsolved: Option<String>,
}

/// The distribution of a dice expression.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DiceOdds {
    /// Its mean.
    pub mean: Fraction,
    /// Its variance.
    pub variance: Fraction,
    /// Its least outcome.
    pub min: i64,
    /// Its median.
    pub median: i64,
    /// Its greatest outcome.
    pub max: i64,
    /// The chance of the study's `atLeast` or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<Fraction>,
    /// The chance that the depth stops a die that would explode again.
    pub lost: Fraction,
    /// Each outcome, unless there are more than 20,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcomes: Option<Vec<DiceOutcome>>,
}

/// One outcome of a dice expression.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DiceOutcome {
    /// The outcome.
    pub value: i64,
    /// Its chance.
    pub chance: f64,
    /// The same exactly, unless that is too long.
    pub fraction: Option<Fraction>,
}

impl DiceOdds {
    fn new(odds: &Distribution, lost: Fraction, at_least: Option<i64>) -> Self {
        let short = odds.total().bits() <= 256;
        let outcomes = odds.chances().map(|(value, chance)| DiceOutcome {
            value,
            chance,
            fraction: short.then(|| odds.chance(value)),
        });
        Self {
            mean: odds.mean(),
            variance: odds.variance(),
            min: odds.min(),
            median: odds.percentile(Permille::clamped(500)),
            max: odds.max(),
            at_least: at_least.map(|least| odds.at_least(least)),
            lost,
            outcomes: (outcomes.len() <= MAX_LISTED).then(|| outcomes.collect()),
        }
    }
}

impl StudyResult for DiceResult {
    fn title(&self) -> String {
        "Dice".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let all = self.expressions.as_deref().unwrap_or(std::slice::from_ref(&self.first));
        for ExpressionResult { expression, rolls, odds, unsolved } in all {
            if let Some(rolls) = rolls {
                report.fact(
                    &format!("{expression} rolls (seed {})", self.seed),
                    rolls.iter().join(" "),
                );
            }
            if let Some(odds) = odds.as_ref().filter(|odds| !odds.lost.is_zero()) {
                let chance = rounded(odds.lost.to_f64());
                report.note(format_args!("{expression}: with chance {chance}, the depth of {} stops a die that would explode again.", self.depth));
            }
            if let Some(why) = unsolved {
                report.warn(format_args!("{expression}: {why}"));
            }
        }
        if !self.solved.is_empty() {
            self.describe(report, &self.solved);
        }
        if let Some(beats) = &self.beats {
            report.table(beats_table(&self.solved, beats));
        }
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

impl DiceResult {
    fn describe(&self, report: &mut Report, solved: &[(String, Distribution)]) {
        if let [(_, odds)] = solved {
            report.fact("mean", exact(&odds.mean())).fact("variance", exact(&odds.variance()));
            if let Some(least) = self.threshold {
                report.fact(&format!("at least {least}"), exact(&odds.at_least(least)));
            }
        }
        let tail = format!("≥ {} ‰", self.threshold.unwrap_or(0));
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
            let tail = self.threshold.map(|least| permille(odds.at_least(least).to_f64()));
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
fn beats_table(solved: &[(String, Distribution)], beats: &[Vec<Fraction>]) -> Table {
    let names = solved.iter().map(|one| one.0.as_str());
    let mut table = Table::new(
        "beats",
        "Chance that the row rolls above the column, ‰",
        ["expression"].into_iter().chain(names.clone()),
    );
    for (name, row) in names.zip(beats) {
        table.row(
            [name.into()].into_iter().chain(row.iter().map(|chance| permille(chance.to_f64()))),
        );
    }
    table
}
