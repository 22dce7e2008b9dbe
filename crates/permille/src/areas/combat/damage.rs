use super::duel::STATS;
use super::show::{check_count, decimal};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_combat::fight::{Effort, Fighter, Formula, Stat, Swing};
use permille_config::{Fault, Int, Within};
use permille_dice::Fraction;
use permille_math::Ratio;
use permille_report::{Axis, Chart, Datum, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// What a swing does under each formula, and what a point of each stat is worth.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Damage {
    /// The swings to compare.
    cases: Vec<Case>,
    /// The chart follows defense up to this.
    #[serde(default)]
    max_defense: Int<1, 100_000, 30>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schemars(rename = "DamageCase")]
struct Case {
    /// What reports call it.
    name: String,
    /// How damage is done.
    #[serde(default)]
    formula: Formula,
    /// Who swings.
    attacker: Fighter,
    /// Who is swung at.
    defender: Fighter,
    /// The attacker's speed: 1 unless set.
    swings_per_second: Option<Ratio>,
}

impl Case {
    /// The mean damage with points added to a stat: the defender's `defense`, or the attacker's own.
    fn mean_with(&self, stat: Stat, points: i32) -> Option<Fraction> {
        let (attacker, defender) = match stat {
            Stat::Defense => (self.attacker.clone(), self.defender.raised(stat, points)?),
            _ => (self.attacker.raised(stat, points)?, self.defender.clone()),
        };
        Swing::new(self.formula, &attacker, &defender).and_then(|swing| swing.mean()).ok()
    }
}

impl Question for Damage {
    const KIND: &'static str = "damage";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        check_count("cases", self.cases.len(), 1, 16)?;
        let stats = &STATS[1..];
        let columns = [
            "case",
            "hits ‰",
            "mean hit",
            "mean swing",
            "a second",
            "swings to kill",
            "effective HP",
        ];
        let (mut swings, mut cases) = (Table::new("swings", "Swings", columns), Vec::new());
        let title = "Mean damage gained by one point";
        let mut marginal = Table::new(
            "marginal",
            title,
            ["case"].into_iter().chain(stats.iter().map(|stat| stat.1)),
        );
        let chart = |name, title, y| {
            Chart::new(name, title, Axis::new("defense"), Axis::new(y).including(0.0))
        };
        let mut means = chart("defense", "Mean damage of a swing", "damage");
        let mut worth =
            chart("marginal", "What one more point of defense is worth", "swings survived, % more");
        let mut edge = chart("attack", "What one more point of attack is worth", "damage, % more");
        for (at, case) in self.cases.iter().enumerate() {
            study.progress("cases", at as u64, self.cases.len() as u64)?;
            let (key, speed) =
                (format!("cases.{at}"), case.swings_per_second.unwrap_or(Ratio::ONE));
            if self.cases[..at].iter().any(|other| other.name.eq_ignore_ascii_case(&case.name)) {
                return Err(Fault::at("name", "an earlier one has this name").within(&key).into());
            } else if speed <= Ratio::ZERO {
                return Err(Fault::at("swingsPerSecond", "expected a speed above 0")
                    .within(key)
                    .into());
            }
            let swing = Swing::new(case.formula, &case.attacker, &case.defender)
                .within("attacker")
                .within(&key)?;
            let on_hit = swing.on_hit().within("attacker").within(&key)?;
            // The charts solve the swing some hundreds of times.
            let most = if case.formula == Formula::ArmorClass { 400 } else { 2000 };
            if on_hit.ways().len() > most
                || on_hit.total().bits() > 1000
                || case.formula == Formula::Subtractive
                    && on_hit.max() * self.max_defense.get().max(case.defender.defense()) > 200_000
            {
                return Err(Fault::at(key, "this swing has too many outcomes to chart").into());
            }
            let (hit, rate, mean) = (on_hit.mean(), swing.hit_probability(), swing.mean()?);
            let (each_second, kill) =
                (&mean * &speed.into(), swing.swings_to_kill(Effort::Full).within(&key)?);
            let effective = case.formula.effective_hp(&case.defender);
            let figures =
                [Some(&hit), Some(&mean), Some(&each_second), kill.as_ref(), effective.as_ref()];
            let first = [case.name.as_str().into(), Datum::decimal(1000.0 * rate.to_f64(), 1)];
            swings.row(first.into_iter().chain(figures.map(|figure| figure.map(decimal).into())));
            let gains =
                stats.iter().map(|stat| Some(case.mean_with(stat.0, 1)? - &mean)).collect_vec();
            marginal.row(
                [case.name.as_str().into()]
                    .into_iter()
                    .chain(gains.iter().map(|gain| gain.as_ref().map(decimal).into())),
            );

            let (mut line, mut tougher, mut sharper) = (Vec::new(), Vec::new(), Vec::new());
            for defense in
                (0..=self.max_defense.get()).step_by(self.max_defense.usize().div_ceil(50))
            {
                let mean = |attack: i32, more: i64| {
                    let attacker = case.attacker.raised(Stat::Attack, attack)?;
                    let defender = case
                        .defender
                        .raised(Stat::Defense, (defense + more - case.defender.defense()) as i32)?;
                    Some(Swing::new(case.formula, &attacker, &defender).ok()?.mean().ok()?.to_f64())
                };
                let (x, here) = (defense as f64, mean(0, 0));
                let gain = |a: Option<f64>, b: Option<f64>| {
                    Some((x, 100.0 * (a? / b.filter(|&b| b > 0.0)? - 1.0)))
                };
                line.extend(here.map(|mean| (x, mean)));
                tougher.extend(gain(here, mean(0, 1)));
                sharper.extend(gain(mean(1, 0), here));
            }
            means = means.with(Series::line(&case.name, line));
            worth = worth.with(Series::line(&case.name, tougher));
            edge = edge.with(Series::line(&case.name, sharper));
            cases.push(json!({
                "name": case.name,
                "hitProbability": rate,
                "meanHit": hit,
                "meanDamage": mean,
                "damagePerSecond": each_second,
                "meanSwings": kill,
                "effectiveHp": effective,
                "marginal": stats.iter().zip(&gains).map(|(stat, gain)| json!({ "stat": stat.0, "damageGain": gain })).collect_vec(),
            }));
        }
        let mut report = study.report("Damage");
        report
            .table(swings.without_empty_columns())
            .table(marginal)
            .chart(means)
            .chart(worth)
            .chart(edge);
        Ok(Answer::new(json!({ "cases": cases }), report))
    }
}
