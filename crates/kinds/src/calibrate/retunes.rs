//! The live levels that are off target, the most valuable change first.

use super::CalibratedLevel;
use crate::campaign::{KnobChange, Level};
use crate::people::PeopleBasis;
use itertools::Itertools;
use permille_calibration::Population;
use permille_report::{Datum, Report, Table};
use permille_study::floor_permille;
use schemars::JsonSchema;
use serde::Serialize;

/// A change to a live level.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Retune {
    /// The level's place, from 1.
    pub index: u64,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What to change.
    pub changed: Vec<KnobChange>,
    /// People's wins per attempt now.
    pub before_permille: u64,
    /// The same after the change. The level's `people` has its interval.
    pub after_permille: u64,
    /// How many more of the log's players would have got past the level, if the log shows their habits. A harder level loses some.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players_kept: Option<i64>,
}

pub(super) fn ranked(
    written: &[Level],
    tuned: &[CalibratedLevel],
    population: Option<&Population>,
) -> Vec<Retune> {
    let retune = |(written, tuned): (&Level, &CalibratedLevel)| {
        let live = written.live.as_ref()?;
        let people =
            tuned.people.as_ref().filter(|people| people.basis == PeopleBasis::Anchored)?;
        let (before, after) = (live.rate?.forecast().rate, people.figures[0]);
        let kept = |(population, players): (&Population, u64)| {
            (players as f64 * (population.share_past(after) - population.share_past(before)))
                .round() as i64
        };
        Some(Retune {
            index: tuned.aim.index,
            name: tuned.aim.name.clone(),
            changed: tuned.changed.clone(),
            before_permille: floor_permille(before),
            after_permille: people.pass_permille,
            players_kept: population.zip(live.players).map(kept),
        })
    };
    let worth = |retune: &Retune| {
        (
            retune.players_kept.unwrap_or(0),
            retune.after_permille as i64 - retune.before_permille as i64,
        )
    };
    written
        .iter()
        .zip(tuned)
        .filter_map(retune)
        .sorted_by_key(|retune| std::cmp::Reverse(worth(retune)))
        .collect()
}

pub(super) fn describe(report: &mut Report, retunes: &[Retune], levels: &[CalibratedLevel]) {
    if retunes.is_empty() {
        return;
    }
    report.fact("to change", format_args!("{} of {} levels", retunes.len(), levels.len()));
    let columns =
        ["level", "name", "change", "now ‰", "target ‰", "after ‰", "low", "high", "players kept"];
    let mut table =
        Table::new("retunes", "Changes to live levels, the most valuable first", columns);
    for retune in retunes {
        let level = &levels[retune.index as usize - 1];
        let changes = retune
            .changed
            .iter()
            .map(|KnobChange { name, from, to, .. }| format!("{name} from {from} to {to}"));
        table.row([
            retune.index.into(),
            retune.name.clone().into(),
            changes.format(", ").to_string().into(),
            retune.before_permille.into(),
            level.aim.target_permille.map(Datum::number).into(),
            retune.after_permille.into(),
            level.people.as_ref().map(|people| people.low_permille).into(),
            level.people.as_ref().map(|people| people.high_permille).into(),
            retune.players_kept.map(Datum::number).into(),
        ]);
    }
    report.table(table.without_empty_columns());
}
