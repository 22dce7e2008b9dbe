//! The kind `chain`: producers that make producers.

use super::times::{Span, cell, millis};
use permille_config::{Fault, Within};
use permille_idle::{Big, Chain, ChainConfig};
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const MAX_PURCHASES: u64 = 20_000;
const CHART_POINTS: u32 = 100;

/// Follows producers that make producers. If tiers have prices, the player always buys the cheapest.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ChainStudy {
    /// The tiers.
    chain: ChainConfig,
    /// How long to play.
    time: Span,
    /// Sums whose time of earning is wanted.
    #[serde(default)]
    sums: Vec<Big>,
}

/// What a chain of producers earns.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChainResult {
    /// How long it was played.
    pub seconds: f64,
    /// All that it earned.
    pub earned: Big,
    /// How many producers were bought.
    pub purchases: u64,
    /// Each tier at the end.
    pub tiers: Vec<TierCount>,
    /// When each sum was earned. For a sum that comes after the end, the player goes on buying.
    pub sums: Vec<SumTime>,
    #[serde(skip)]
    curve: Vec<(f64, f64)>,
}

/// One tier of a chain.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TierCount {
    /// What it is called.
    pub name: String,
    /// How many there are.
    pub owned: Big,
}

/// When a sum was earned.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SumTime {
    /// The sum.
    pub sum: Big,
    /// The time to a ten-thousandth of a second, if it is reached within the limit on purchases.
    pub seconds: Option<f64>,
}

/// Gives a time to each sum that is earned from `before`, at `now`, up to the next purchase. With none, it is up to `end`.
fn note_sums(sums: &mut [SumTime], (before, now): (&Chain, f64), after: Option<&Chain>, end: f64) {
    for wanted in sums.iter_mut().filter(|wanted| wanted.seconds.is_none()) {
        if after.is_none_or(|after| after.earned() >= wanted.sum) {
            let seconds =
                before.seconds_to_earn(wanted.sum - before.earned()).map(|seconds| now + seconds);
            wanted.seconds = seconds
                .filter(|&seconds| seconds <= end || after.is_some())
                .map(|seconds| (seconds * 1e4).round() / 1e4);
        }
    }
}

/// Goes on buying past the end, for the sums that are still to come.
fn play_on(
    sums: &mut [SumTime],
    mut chain: Chain,
    mut now: f64,
    study: &Study<'_>,
) -> Result<(), Failure> {
    for purchases in 0..MAX_PURCHASES {
        if sums.iter().all(|wanted| wanted.seconds.is_some()) {
            break;
        }
        study.progress("purchases", purchases, purchases)?;
        let before = chain.clone();
        let wait = chain.buy_cheapest(f64::INFINITY);
        note_sums(sums, (&before, now), wait.map(|_| &chain), f64::INFINITY);
        let Some(wait) = wait else { break };
        now += wait;
    }
    Ok(())
}

impl StudyKind for ChainStudy {
    const NAME: &'static str = "chain";
    type Result = ChainResult;

    fn solve(self, study: &Study<'_>) -> Result<ChainResult, Failure> {
        if self.sums.len() > 100 {
            return Err(Fault::at("sums", "expected at most 100 sums").into());
        }
        let (mut chain, end) = (Chain::new(self.chain).within("chain")?, self.time.0.to_f64());
        let mut sums = Vec::from_iter(self.sums.iter().map(|&sum| SumTime { sum, seconds: None }));
        let mut marks = (1..=CHART_POINTS)
            .map(|point| end * f64::from(point) / f64::from(CHART_POINTS))
            .peekable();
        let (mut now, mut curve) = (0.0, Vec::new());
        for purchases in 0..=MAX_PURCHASES {
            study.progress("purchases", purchases, purchases)?;
            let before = chain.clone();
            let wait = chain.buy_cheapest(end - now);
            note_sums(&mut sums, (&before, now), wait.map(|_| &chain), end);
            while let Some(mark) = marks.next_if(|&mark| wait.is_none_or(|wait| mark <= now + wait))
            {
                curve.extend(
                    Some(before.earned() + before.earnings_in(mark - now))
                        .filter(|&earned| earned > Big::ZERO)
                        .map(|earned| (mark, earned.log10())),
                );
            }
            let Some(wait) = wait else {
                play_on(&mut sums, chain.clone(), now, study)?;
                chain.advance(end - now);
                let tiers = chain
                    .tiers()
                    .map(|(name, owned)| TierCount { name: name.to_owned(), owned })
                    .collect();
                return Ok(ChainResult {
                    seconds: millis(end),
                    earned: chain.earned(),
                    purchases,
                    tiers,
                    sums,
                    curve,
                });
            };
            now += wait;
        }
        Err(Fault::at("time", format_args!("this takes more than {MAX_PURCHASES} purchases"))
            .with_help("allow less time, or make prices rise faster")
            .into())
    }
}

impl StudyResult for ChainResult {
    fn title(&self) -> String {
        "Producer chain".to_owned()
    }

    fn report(&self, report: &mut Report) {
        report.fact("earned", self.earned.short()).fact("purchases", self.purchases);
        let mut tiers = Table::new("tiers", "Tiers at the end", ["tier", "owned"]);
        self.tiers.iter().for_each(|tier| {
            tiers.row([tier.name.as_str().into(), Datum::number(tier.owned.short())])
        });
        let mut sums = Table::new("sums", "When each sum is earned", ["sum", "time"]);
        self.sums
            .iter()
            .for_each(|wanted| sums.row([Datum::number(wanted.sum.short()), cell(wanted.seconds)]));
        let chart = Chart::new(
            "earned",
            "All that has been earned",
            Axis::new("seconds"),
            Axis::exponents("earned"),
        );
        report.chart(chart.with(Series::line("", self.curve.iter().copied()))).table(tiers);
        if !self.sums.is_empty() {
            report.table(sums);
        }
    }
}
