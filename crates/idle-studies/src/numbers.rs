//! The kinds `price` and `shortForm`, which `permille idle` asks.

use permille_config::{Int, Within};
use permille_idle::{Big, Fraction, Notation, Price, PriceConfig, ToBig};
use permille_report::{Axis, Chart, Report, Series};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::Serialize;

const CHART_POINTS: u64 = 100;

/// Finds how many units a budget buys, exactly.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PriceStudy {
    /// The price curve.
    price: PriceConfig,
    /// What may be spent.
    budget: Fraction,
    /// How many are owned already.
    #[serde(default)]
    owned: Int<0, { Price::MAX_UNITS as i64 }>,
}

impl StudyKind for PriceStudy {
    const NAME: &'static str = "price";

    type Result = PriceResult;

    fn solve(self, study: &Study<'_>) -> Result<PriceResult, Failure> {
        let (price, owned) = (Price::new(&self.price).within("price")?, self.owned.u64());
        price.cost(owned, 0).within("owned")?;
        let (count, cost) = price.buy_max(owned, &self.budget).within("budget")?;
        if let Some(exact) = self.price.with_decimals().filter(|_| !study.states("price.rounding"))
        {
            let other = Price::new(&exact).and_then(|price| price.buy_max(owned, &self.budget));
            let other = other.map_or(String::new(), |(count, _)| format!(", which buys {count}"));
            study.warn(format_args!("the base price has decimals, but each price is floored; set `price.rounding` to floor, or to none{other}"));
        }
        // There is no next unit once all are owned, and one far out of reach is not worked out.
        let (left, next) = (&self.budget - &cost, price.unit(owned + count).ok());
        let step = (count / CHART_POINTS).max(1);
        let units = (0..=count / step).map(|index| owned + index * step);
        let quick = price.quick().ok();
        let curve = units
            .filter_map(|owned| Some((owned as f64, quick.as_ref()?.cost(owned, 1).ok()?.log10())))
            .collect();
        Ok(PriceResult { count, cost, left, next, curve })
    }
}

/// What a budget buys.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PriceResult {
    /// The units.
    pub count: u64,
    /// What they cost.
    pub cost: Fraction,
    /// What is left of the budget.
    pub left: Fraction,
    /// The price of the next one, if there is one in sight.
    pub next: Option<Fraction>,
    /// The units owned, and the logarithm of the next one's price.
    #[serde(skip)]
    curve: Vec<(f64, f64)>,
}

impl StudyResult for PriceResult {
    fn title(&self) -> String {
        "Buy max".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let shown = |sum: &Fraction| match sum.to_string() {
            digits if digits.len() <= 60 => digits,
            _ => format!("about {}", sum.to_big().short_in(Notation::Scientific, 12)),
        };
        report
            .fact("count", self.count)
            .fact("cost", shown(&self.cost))
            .fact("left", shown(&self.left));
        if let Some(next) = &self.next {
            report.fact("next price", shown(next));
        }
        if self.curve.len() > 1 {
            let chart = Chart::new(
                "prices",
                "The price of the next unit",
                Axis::new("owned"),
                Axis::exponents("price"),
            );
            report.chart(chart.with(Series::line("", self.curve.iter().copied())));
        }
    }
}

/// Shortens a number as an idle game shows it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ShortFormStudy {
    /// The number.
    number: Big,
    /// `suffix` unless set.
    #[serde(default)]
    notation: Notation,
    /// The digits to keep: 3 unless set.
    #[serde(default)]
    digits: Int<1, 18, 3>,
}

impl StudyKind for ShortFormStudy {
    const NAME: &'static str = "shortForm";

    type Result = ShortFormResult;

    fn solve(self, _: &Study<'_>) -> Result<ShortFormResult, Failure> {
        let short = self.number.short_in(self.notation, self.digits.u32());
        Ok(ShortFormResult { number: self.number, short })
    }
}

/// A number as an idle game shows it.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShortFormResult {
    /// The number.
    pub number: Big,
    /// Its short form.
    pub short: String,
}

/// The title is all of the report, so that the command prints only the answer.
impl StudyResult for ShortFormResult {
    fn title(&self) -> String {
        self.short.clone()
    }

    fn report(&self, _: &mut Report) {}
}
