use super::show::check_count;
use itertools::Itertools;
use permille_combat::growth::{Curve, MAX_LEVEL, proficiency};
use permille_config::LazySchema;
use permille_config::{Fault, Int, Within, choose};
use permille_report::{Axis, Chart, Datum, Report, Series, Table};
use permille_study::{Failure, Study, StudyKind, StudyResult};
use serde::Deserialize;
use serde::Serialize;

/// Compares curves from level to number.
#[derive(Deserialize, LazySchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "GrowthStudy")]
pub struct Growth {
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

#[derive(Deserialize, LazySchema)]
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

impl StudyKind for Growth {
    const NAME: &'static str = "growth";

    type Result = GrowthResult;

    fn solve(self, _: &Study<'_>) -> Result<GrowthResult, Failure> {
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
            one.curve.up_to(self.levels.u32()).within(format_args!("curves.{at}.curve"))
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
        let curves = names.iter().zip(values).map(|(&name, values)| {
            let gains = [None]
                .into_iter()
                .chain(values.windows(2).map(|pair| Some(pair[1] - pair[0])))
                .collect();
            GrowthValues { name: name.to_owned(), values, gains }
        });
        Ok(GrowthResult {
            curves: curves.collect(),
            gaps: gaps
                .into_iter()
                .map(|(name, above_permille)| GrowthGap { name, above_permille })
                .collect(),
            hits_to_kill: hits.into_iter().map(|(name, hits)| HitsToKill { name, hits }).collect(),
            proficiency: levels.map(proficiency).collect(),
        })
    }
}

/// Curves from level to number. Every list starts at level 1.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GrowthResult {
    /// Each curve.
    pub curves: Vec<GrowthValues>,
    /// Each pair under `gaps`.
    pub gaps: Vec<GrowthGap>,
    /// Each pair under `hitsToKill`.
    pub hits_to_kill: Vec<HitsToKill>,
    /// The proficiency bonus at each level.
    pub proficiency: Vec<i64>,
}

/// One curve's values.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GrowthValues {
    /// Its name.
    pub name: String,
    /// Its value at each level.
    pub values: Vec<i64>,
    /// Its rise from the level before.
    pub gains: Vec<Option<i64>>,
}

/// How far one curve is above another.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GrowthGap {
    /// The two curves.
    pub name: String,
    /// The gap at each level at which the second is above 0.
    pub above_permille: Vec<Option<i64>>,
}

/// The hits of one curve's damage that take another's hit points.
#[derive(Clone, Serialize, LazySchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HitsToKill {
    /// The two curves.
    pub name: String,
    /// The hits at each level at which there is any damage.
    pub hits: Vec<Option<i64>>,
}

impl StudyResult for GrowthResult {
    fn title(&self) -> String {
        "Growth".to_owned()
    }

    fn report(&self, report: &mut Report) {
        let values = self
            .curves
            .iter()
            .map(|curve| (curve.name.clone(), curve.values.iter().copied().map(Some).collect()));
        let gains = self.curves.iter().map(|curve| (curve.name.clone(), curve.gains.clone()));
        let gaps = self.gaps.iter().map(|gap| (gap.name.clone(), gap.above_permille.clone()));
        let hits = self.hits_to_kill.iter().map(|pair| (pair.name.clone(), pair.hits.clone()));
        describe(report, "values", "Value by level", "value", &values.collect_vec());
        describe(report, "gains", "Gain by level", "gain", &gains.collect_vec());
        describe(report, "gaps", "Gap by level, ‰", "above, ‰", &gaps.collect_vec());
        describe(report, "hits", "Hits to kill by level", "hits", &hits.collect_vec());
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
