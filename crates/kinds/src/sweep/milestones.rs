//! An economy's milestones at each value of a knob, for each kind of player.

use super::KnobSweep;
use crate::model::{GameModel, blocks_of};
use indexmap::IndexMap;
use permille_playability::Sweep;
use permille_report::{Datum, Report, Table};
use permille_sim::{Model, ModelError, Reading, Setting};
use permille_study::Reached;
use permille_study::expect::brief;
use schemars::JsonSchema;
use serde::Serialize;

/// When one kind of player reaches each milestone.
#[derive(Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayerMilestones {
    /// The player.
    pub name: String,
    /// Each milestone, by its name.
    pub milestones: IndexMap<String, Reached>,
}

impl PlayerMilestones {
    pub(super) fn all(reading: &Reading) -> Vec<Self> {
        let Some(tally) = reading.tally() else { return Vec::new() };
        let one = |(at, name): (usize, &String)| {
            let alone = tally.of_player(at).filter(|alone| alone.attempts() > 0)?;
            Some(Self { name: name.clone(), milestones: Reached::all(&alone)? })
        };
        tally.player_names().iter().enumerate().filter_map(one).collect()
    }
}

/// Sweeps the model's knob, and keeps the whole reading of each value.
pub(super) fn sweep(
    model: &GameModel<'_>,
    measure: &str,
    trials: u64,
    totals: &mut Vec<Reading>,
) -> Result<Sweep, ModelError> {
    Sweep::along(&model.knobs()[0], measure, |position| {
        let readings = model.read_each(
            &Setting::new(model.knobs(), &[position]),
            &blocks_of(&model.template, 0..trials),
        )?;
        let mut total = Reading::default();
        readings.iter().try_for_each(|reading| total.merge(reading))?;
        totals.push(total);
        Ok(readings)
    })
}

pub(super) fn describe(report: &mut Report, knob: &KnobSweep, unit: &str) {
    let Some(first) = knob.points.first().and_then(|point| point.players.first()) else { return };
    let columns =
        ["player", &knob.name].into_iter().chain(first.milestones.keys().map(String::as_str));
    let title = format!("Mean {unit} to each milestone, along {}", knob.name);
    let mut table = Table::new(&format!("milestones-{}", knob.path), &title, columns);
    let cell = |reached: &Reached| match (reached.mean.value, reached.reached_permille) {
        (None, _) => Datum::number("not reached"),
        (Some(mean), 1000) => Datum::decimal(mean, 1),
        (Some(mean), share) => Datum::number(format_args!("{mean:.1} for {share}‰")),
    };
    for at in 0..knob.points[0].players.len() {
        for (point, player) in
            knob.points.iter().filter_map(|point| Some((point, point.players.get(at)?)))
        {
            let first = [player.name.as_str().into(), brief(&point.at).into()];
            table.row(first.into_iter().chain(player.milestones.values().map(cell)));
        }
    }
    report.table(table);
}
