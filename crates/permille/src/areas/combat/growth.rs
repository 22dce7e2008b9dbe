use super::show::check_count;
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::growth::{Curve, MAX_LEVEL, proficiency};
use permille_config::{Fault, Int, Within, choose};
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Compares curves from level to number.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "GrowthStudy")]
pub(super) struct Growth {
    /// The last level.
    #[serde(default)]
    levels: Int<1, { MAX_LEVEL as i64 }, 20>,
    /// The curves.
    curves: Vec<NamedCurve>,
    /// Pairs of curves: how far the first is above the second.
    #[serde(default)]
    gaps: Vec<[String; 2]>,
    /// Pairs of curves: the hits of the second's damage that take the first's hit points.
    #[serde(default)]
    hits_to_kill: Vec<[String; 2]>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "NamedGrowthCurve")]
struct NamedCurve {
    /// What reports call it.
    name: String,
    /// Its shape.
    curve: Curve,
}

/// A name, and a number for each level that has one.
type Line = (String, Vec<Option<i64>>);

impl Question for Growth {
    const KIND: &'static str = "growth";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("curves", self.curves.len(), 1, 32)?;
        let (levels, names) =
            (1..=self.levels.u32(), self.curves.iter().map(|one| one.name.as_str()).collect_vec());
        let values = self.curves.iter().enumerate().map(|(at, one)| {
            if choose("curve", &one.name, &names)? < at {
                return Err(Fault::at(
                    format_args!("curves.{at}.name"),
                    "an earlier one has this name",
                ));
            }
            levels
                .clone()
                .map(|level| one.curve.at(level))
                .collect::<Result<Vec<_>, _>>()
                .within(format_args!("curves.{at}.curve"))
        });
        let values: Vec<Vec<i64>> = values.try_collect()?;
        let paired = |key: &str, pairs: &[[String; 2]], word: &str, rule: fn(i64, i64) -> i64| {
            check_count(key, pairs.len(), 0, 32)?;
            let line = |(at, pair): (usize, &[String; 2])| {
                let [a, b] = [0, 1].map(|side| {
                    choose("curve", &pair[side], &names).within(format_args!("{key}.{at}.{side}"))
                });
                let numbers =
                    values[a?].iter().zip(&values[b?]).map(|(&a, &b)| (b > 0).then(|| rule(a, b)));
                Ok((pair.join(word), numbers.collect()))
            };
            pairs.iter().enumerate().map(line).collect::<Result<Vec<Line>, Fault>>()
        };
        let gaps = paired("gaps", &self.gaps, " over ", |a, b| ((a - b) * 1000).div_euclid(b))?;
        let hits = paired("hitsToKill", &self.hits_to_kill, " by ", |hp, damage| {
            (hp.max(0) + damage - 1) / damage
        })?;
        let each = |rule: fn(&[i64]) -> Vec<Option<i64>>| {
            names
                .iter()
                .zip(&values)
                .map(|(&name, values)| (name.to_owned(), rule(values)))
                .collect_vec()
        };
        let curves = each(|values| values.iter().copied().map(Some).collect());
        let gains = each(|values| {
            [None]
                .into_iter()
                .chain(values.windows(2).map(|pair| Some(pair[1] - pair[0])))
                .collect()
        });

        let mut report = study.report("Growth");
        describe(&mut report, "values", "Value by level", "value", &curves);
        describe(&mut report, "gains", "Gain by level", "gain", &gains);
        describe(&mut report, "gaps", "Gap by level, ‰", "above, ‰", &gaps);
        describe(&mut report, "hits", "Hits to kill by level", "hits", &hits);
        let listed = |lines: &[Line], key: &str| {
            lines.iter().map(|line| json!({ "name": line.0, key: line.1 })).collect_vec()
        };
        let result = json!({
            "curves": curves.iter().zip(&gains).map(|(curve, gains)| json!({ "name": curve.0, "values": curve.1, "gains": gains.1 })).collect_vec(),
            "gaps": listed(&gaps, "abovePermille"),
            "hitsToKill": listed(&hits, "hits"),
            "proficiency": levels.map(proficiency).collect_vec(),
        });
        Ok(Answer::new(result, report))
    }
}

fn describe(report: &mut Report, name: &str, title: &str, unit: &str, lines: &[Line]) {
    let Some(first) = lines.first() else { return };
    let mut table = Table::new(
        name,
        title,
        ["level"].into_iter().chain(lines.iter().map(|line| line.0.as_str())),
    );
    for at in 0..first.1.len() {
        table.row(
            [Datum::from(at + 1)].into_iter().chain(lines.iter().map(|line| line.1[at].into())),
        );
    }
    let series = lines.iter().map(|(name, numbers)| {
        Series::line(
            name,
            (1..)
                .zip(numbers)
                .filter_map(|(level, number)| Some((f64::from(level), (*number)? as f64))),
        )
    });
    report.table(table).chart(series.fold(
        Chart::new(name, title, Axis::new("level"), Axis::new(unit).including(0.0)),
        Chart::with,
    ));
}
