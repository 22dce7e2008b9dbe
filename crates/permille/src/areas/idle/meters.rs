//! The kind `meters`: how long a creature can be left, and the least care that it needs.

use super::times::{millis, spoken};
use crate::Answer;
use crate::error::Failure;
use crate::kinds::Question;
use crate::study::Study;
use itertools::Itertools;
use permille_config::{Fault, Within};
use permille_idle::{Meters, MetersConfig, Routine};
use permille_math::Ratio;
use permille_report::{Axis, Chart, Report, Series, Table};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::time::Duration;

/// The most moments drawn for each meter.
const POINTS: u64 = 500;

/// Reads meters that run down, such as a virtual pet's.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Care {
    /// The meters, their rules and the player's actions.
    creature: MetersConfig,
}

impl Question for Care {
    const KIND: &'static str = "meters";

    fn answer(self, study: &Study<'_>) -> Result<Answer, Failure> {
        let meters = Meters::new(self.creature).within("creature")?;
        let death = meters.dies_in(&meters.start(Duration::ZERO)).within("creature")?;
        let (safe, mut report) = (death.map(|tick| tick - 1), study.report("Meters"));
        let seconds = |ticks: u64| ticks as f64 * meters.tick_length().as_secs_f64();
        report.fact(
            "untended",
            death.map_or("never dies".to_owned(), |tick| format!("dies on tick {tick}")),
        );
        if let Some(ticks) = safe {
            report.fact(
                "longest safe absence",
                format_args!("{ticks} ticks, {}", spoken(seconds(ticks))),
            );
        }
        report.chart(untended(&meters, death.unwrap_or(POINTS)).within("creature")?);
        let (care, sustainable) = match meters.least_care() {
            Ok(Some(routine)) => (describe(&meters, &routine, &mut report), Some(true)),
            Ok(None) => {
                report.fact("least care", "no care keeps it alive for ever");
                (Value::Null, Some(false))
            }
            Err(too_large) => {
                report.warn(too_large);
                (Value::Null, None)
            }
        };
        let result = json!({
            "diesOnTick": death,
            "safeTicks": safe,
            "safeSeconds": millis(safe.map(seconds)),
            "sustainable": sustainable,
            "leastCare": care,
        });
        Ok(Answer::new(result, report))
    }
}

fn untended(meters: &Meters, ticks: u64) -> Result<Chart, Fault> {
    let (mut creature, stride) = (meters.start(Duration::ZERO), ticks.div_ceil(POINTS));
    let mut moments = vec![creature.clone()];
    for _ in 0..ticks.div_ceil(stride) {
        meters.advance(&mut creature, meters.tick_length() * stride as u32)?;
        moments.push(creature.clone());
    }
    let chart =
        Chart::new("untended", "Left alone", Axis::new("tick"), Axis::new("level").including(0.0));
    Ok(meters.names().into_iter().enumerate().fold(chart, |chart, (at, name)| {
        chart.with(Series::line(
            name,
            moments.iter().map(|c| (c.age() as f64, meters.levels(c)[at].into())),
        ))
    }))
}

fn describe(meters: &Meters, routine: &Routine, report: &mut Report) -> Value {
    let (count, ticks, actions) = (routine.actions.len(), routine.ticks, meters.actions());
    let from: Map<_, _> = meters
        .names()
        .into_iter()
        .zip(&routine.levels)
        .map(|(name, &level)| (name.to_owned(), level.into()))
        .collect();
    let mut table =
        Table::new("routine", "One round of the least care", ["after tick", "action", "times"]);
    let steps = routine.actions.iter().dedup_with_count().map(|(times, &(tick, action))| {
        table.row([tick.into(), actions[action].into(), times.into()]);
        json!({ "tick": tick, "action": actions[action], "times": times })
    });
    let steps = steps.collect_vec();
    if count > 0 {
        report.fact("least care", format_args!("{count} actions in every {ticks} ticks"));
        report.fact(
            "starting from",
            from.iter().map(|(name, level)| format!("{name} {level}")).join(", "),
        );
        report.table(if steps.len() > 40 { table.files_only() } else { table });
    } else {
        report.fact("least care", "in the long run, none");
    }
    let rate = Ratio::new(count as i128, ticks.into()).map(|rate| rate.to_string());
    json!({ "actionsPerTick": rate, "actions": count, "ticks": ticks, "from": from, "routine": steps })
}
