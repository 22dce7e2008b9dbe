//! The kinds `price` and `shortForm`, which `permille idle` asks.

use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use permille_config::{Int, Within};
use permille_idle::{Big, Exact, Notation, Price, PriceConfig};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Finds how many units a budget buys, exactly.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Buy {
    /// The price curve.
    price: PriceConfig,
    /// What may be spent.
    budget: Exact,
    /// How many are owned already.
    #[serde(default)]
    owned: Int<0, { Price::MAX_UNITS as i64 }>,
}

impl Question for Buy {
    const KIND: &'static str = "price";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let (price, owned) = (Price::new(&self.price).within("price")?, self.owned.u64());
        price.cost(owned, 0).within("owned")?;
        let (count, cost) = price.buy_max(owned, &self.budget).within("budget")?;
        // There is no next unit once all are owned, and one far out of reach is not worked out.
        let (left, next) = (&self.budget - &cost, price.unit(owned + count).ok());
        let shown = |sum: &Exact| match sum.to_string() {
            digits if digits.len() <= 60 => digits,
            _ => format!("about {}", sum.to_big().short_in(Notation::Scientific, 12)),
        };
        let mut report = study.report("Buy max");
        report.fact("count", count).fact("cost", shown(&cost)).fact("left", shown(&left));
        if let Some(next) = &next {
            report.fact("next price", shown(next));
        }
        Ok(Answer::new(json!({ "count": count, "cost": cost, "left": left, "next": next }), report))
    }
}

/// Shortens a number as an idle game shows it.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Shorten {
    /// The number.
    number: Big,
    /// `suffix` unless set.
    #[serde(default)]
    notation: Notation,
    /// The digits to keep: 3 unless set.
    #[serde(default)]
    digits: Int<1, 18, 3>,
}

impl Question for Shorten {
    const KIND: &'static str = "shortForm";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let short = self.number.short_in(self.notation, self.digits.u32());
        // The title is all of the report, so that the command prints only the answer.
        let report = study.report(&short);
        Ok(Answer::new(json!({ "number": self.number, "short": short }), report))
    }
}
