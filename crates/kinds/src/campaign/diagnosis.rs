//! Why levels are lost, for people.

use super::{LevelAim, MAX_DETAILED_LEVELS, MAX_PICTURES, gallery, title};
use itertools::Itertools;
use permille_report::{Color, Datum, Paint, Picture, Report, Table};
use permille_study::{LossDiagnosis, Measured, RegimeSummary};

const CELL: i32 = 32;
const HEAT_TITLE: &str = "What is left at a loss, in per cent of losses";

/// The name of what loses a level most often: a goal, or something that ends games early.
pub(crate) fn worst_goal(measured: &Measured) -> Datum {
    measured.diagnosis.as_deref().and_then(main_cause).map(|cause| cause.0).into()
}

/// Its name, its share of the losses, and what they left of it.
fn main_cause(losses: &LossDiagnosis) -> Option<(&str, u64, Option<f64>)> {
    let early = losses.main_early_loss().map(|loss| (&*loss.name, loss.share_permille, None));
    early.or(losses.worst_goal().map(|goal| (&*goal.name, goal.unmet_permille, goal.mean_left)))
}

/// Adds the diagnosis of one game.
pub(crate) fn describe_losses(report: &mut Report, losses: &LossDiagnosis) {
    report.fact(
        "close losses",
        format_args!("{}‰ would have been won with 3 more moves", losses.close_losses_permille),
    );
    if !losses.pass_with_more_moves_permille.is_empty() {
        let rates = (1..)
            .zip(&losses.pass_with_more_moves_permille)
            .map(|(moves, rate)| format!("{rate}‰ at +{moves}"));
        report.fact("with more moves", rates.format(", "));
    }
    let mut goals =
        Table::new("goals", "What loses it", ["goal", "unmet in ‰ of losses", "mean left"]);
    goal_rows(losses).for_each(|row| goals.row(row));
    report.table(goals);
    if let Some(picture) = heat_map(losses) {
        report.picture(picture);
    }
}

/// Adds the diagnosis of a campaign, as far as its game and players give one.
pub(crate) fn describe_levels(
    report: &mut Report,
    regime: &RegimeSummary,
    levels: &[(&LevelAim, &Measured)],
) {
    if levels.len() > MAX_DETAILED_LEVELS {
        report.note(format_args!(
            "A campaign of more than {MAX_DETAILED_LEVELS} levels has no percentiles or diagnosis."
        ));
        return;
    }
    let players = if regime.players.len() > 1 { &regime.players[..] } else { &[] };
    let columns = [
        "level",
        "name",
        "pass ‰",
        "+1",
        "+2",
        "+3",
        "+4",
        "+5",
        "close ‰",
        "loses on",
        "unmet ‰",
        "left",
    ]
    .map(str::to_owned);
    let columns = columns
        .into_iter()
        .chain(players.iter().map(|player| format!("{} ‰", player.label())))
        .chain(["skill gap ‰".to_owned()]);
    let mut table = Table::new(
        "diagnosis",
        "Diagnosis: the pass rate with more moves, what loses, and who wins",
        columns,
    );
    let mut goals = Table::new(
        "goals",
        "Goals",
        ["level", "name", "goal", "unmet in ‰ of losses", "mean left"],
    );
    for &(aim, measured) in levels {
        let level: [Datum; 2] = [aim.index.into(), aim.name.as_deref().into()];
        let losses = measured.diagnosis.as_deref();
        let worst = losses.and_then(main_cause);
        let mut row = level.to_vec();
        row.push(measured.pass_permille.into());
        row.extend((0..5).map(|more| {
            losses.and_then(|losses| losses.pass_with_more_moves_permille.get(more)).copied().into()
        }));
        row.extend([
            losses.map(|losses| losses.close_losses_permille).into(),
            worst_goal(measured),
            worst.map(|cause| cause.1).into(),
            worst.and_then(|cause| cause.2).map(|left| Datum::decimal(left, 1)).into(),
        ]);
        let played = |index: usize| {
            measured.by_player.as_ref()?.get(index).filter(|player| player.attempts > 0)
        };
        row.extend(
            (0..players.len()).map(|index| played(index).map(|player| player.pass_permille).into()),
        );
        table.row(row.into_iter().chain([measured.skill_gap_permille.into()]));
        losses
            .into_iter()
            .flat_map(goal_rows)
            .for_each(|cells| goals.row(level.iter().cloned().chain(cells)));
    }
    let diagnosed = levels
        .iter()
        .filter_map(|&(aim, measured)| Some((aim, measured.diagnosis.as_deref()?)))
        .collect_vec();
    if !diagnosed.is_empty()
        || levels.iter().any(|(_, measured)| measured.skill_gap_permille.is_some())
    {
        report.table(table.without_empty_columns());
    }
    if !diagnosed.is_empty() {
        report.table(goals.without_empty_columns().files_only());
    }
    let mapped = diagnosed.iter().filter(|(_, losses)| !losses.leftovers_permille.is_empty());
    let maps = mapped
        .clone()
        .take(MAX_PICTURES)
        .filter_map(|(aim, losses)| Some(heat_map(losses)?.titled(&title(aim))));
    gallery(report, "leftovers", HEAT_TITLE, &maps.collect_vec(), mapped.count());
}

fn goal_rows(losses: &LossDiagnosis) -> impl Iterator<Item = [Datum; 3]> {
    let goals = losses.goals.iter().map(|goal| {
        let left = goal.mean_left.map(|left| Datum::decimal(left, 1));
        [goal.name.as_str().into(), goal.unmet_permille.into(), left.into()]
    });
    let early = losses.early_losses.iter();
    goals.chain(early.map(|loss| {
        [
            format!("ended early by {}", loss.name).into(),
            loss.share_permille.into(),
            Datum::default(),
        ]
    }))
}

fn heat_map(losses: &LossDiagnosis) -> Option<Picture> {
    let rows = &losses.leftovers_permille;
    let mut picture = Picture::new(
        "leftovers",
        HEAT_TITLE,
        rows.first()?.len() as i32 * CELL,
        rows.len() as i32 * CELL,
    );
    for (y, row) in (0..).step_by(CELL as usize).zip(rows) {
        for (x, &share) in (0..).step_by(CELL as usize).zip(row) {
            let per_cent = share.div_ceil(10) as u8;
            picture.rect(
                (x + 1, y + 1),
                (CELL - 2, CELL - 2),
                2,
                if share == 0 {
                    Paint::Fill(Color::PALE)
                } else {
                    Paint::Wash(Color::ALERT, per_cent.max(5))
                },
            );
            if share > 0 {
                picture.label(
                    (x + CELL / 2, y + CELL / 2),
                    12,
                    if per_cent > 65 { Color::WHITE } else { Color::INK },
                    &per_cent.to_string(),
                );
            }
        }
    }
    Some(picture)
}
