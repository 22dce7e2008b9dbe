//! A calibrated campaign, for people.

use super::{CalibrateResult, CalibratedLevel, retunes, verdicts};
use crate::campaign::{
    CheckedLevel, Plotted, Quantity, describe_levels, flow, gallery, survivors, targets_chart,
    worst_goal,
};
use crate::people::PeopleBasis;
use itertools::Itertools;
use permille_config::{from_value, path};
use permille_math::{Permille, Ratio};
use permille_report::{Datum, Report, Table};
use permille_study::{GateDetails, PackedList, StudyResult, TunedValue, VerdictName};
use serde_json::Value;
use std::sync::Arc;

impl StudyResult for CalibrateResult {
    fn title(&self) -> String {
        "Calibration".to_owned()
    }

    fn is_work(&self) -> bool {
        true
    }

    fn report(&self, report: &mut Report) {
        let Self { hits, trials_total: trials, regime, levels, flow, .. } = self;
        let quantity = Quantity::of(Some(&self.measure));
        let is_exact = levels.iter().all(CalibratedLevel::is_exact);
        let is_for_people = levels.iter().any(|level| level.people.is_some());
        let how = match (hits, is_exact) {
            (0, _) => "",
            _ if is_for_people => ", each with its whole interval for people within the tolerance",
            (_, true) => ", each worked out exactly",
            (_, false) => ", each confirmed on fresh trials",
        };
        if levels[0].measured.milestones.is_some() {
            report.fact(
                "hit",
                format_args!("{hits} of {} targets for {}{how}", levels.len(), self.measure),
            );
            report.fact("trials", trials);
        } else {
            report.fact("hit", format_args!("{hits} of {} levels{how}", levels.len()));
            report.fact(
                "trials",
                format_args!("{trials} ({} a level)", trials / levels.len() as u64),
            );
        }
        report.fact("players", regime.players_text()).fact("seed", &regime.seed);
        if let Some(rarest) = self.rarest_one_in {
            report.fact(
                "assumed",
                format_args!(
                    "nothing rarer than 1 trial in {rarest} moves a mean much (`rarestOneIn`)"
                ),
            );
        }
        if is_for_people {
            report.fact(
                "people",
                "their intervals include the model's error; attempts per win and feel are theirs",
            );
        }
        retunes::describe(report, &self.retunes, levels);
        verdicts::warn(report, quantity, levels);
        let plotted = levels.iter().map(|level| Plotted {
            aim: &level.aim,
            figures: level.tuned,
            is_off_target: level.verdict != VerdictName::Hit,
        });
        let labels = match (
            is_for_people && levels.iter().all(|level| level.aim.human_target_permille.is_none()),
            is_exact,
        ) {
            (true, _) => ["people, with 95% interval", "people, not shown to be on target"],
            (false, true) => ["exact", "nearest, not hit"],
            (false, false) => ["measured, with 95% interval", "nearest, not hit"],
        };
        let is_economy = levels[0].measured.milestones.is_some();
        if !is_economy || levels.len() > 1 {
            report.chart(targets_chart(quantity, &plotted.collect_vec(), labels));
        }
        report.table(table(quantity, self));
        if is_economy {
            levels
                .iter()
                .flat_map(|level| &level.closer_look)
                .for_each(|look| _ = report.append(look));
            return;
        }
        flow::describe(report, flow);
        survivors::describe(report, &self.survivors, &regime.labels(), &[]);
        let openings = levels.iter().filter_map(|level| level.opening.as_deref().cloned());
        gallery(report, "boards", "Opening positions", &openings.collect_vec(), self.boards);
        describe_levels(
            report,
            regime,
            &levels.iter().map(|level| (&level.aim, &level.measured)).collect_vec(),
        );
    }

    fn gate_details(&self) -> Option<GateDetails> {
        let quantity = Quantity::of(Some(&self.measure));
        let checked = |level: &CalibratedLevel| {
            let written = level.as_written.as_ref()?;
            Some(
                CheckedLevel::new(&level.aim, quantity, written.value.figures(), written.verdict)
                    .tuned(&level.changed, level.is_written),
            )
        };
        Some(Arc::new(self.levels.iter().filter_map(checked).collect_vec()))
    }

    fn take_long_list(&mut self) -> Option<PackedList> {
        PackedList::take("levels", &mut self.levels)
    }

    fn is_yes(&self) -> bool {
        self.hits == self.levels.len()
    }

    fn tuned_values(&self) -> Vec<TunedValue> {
        const LISTS: [&str; 3] = ["levels", "targetsPermille", "targets"];
        let mut values = Vec::new();
        for (index, level) in self.levels.iter().enumerate() {
            let game = &level.game_name;
            let mut changes = Vec::new();
            for ((knob, value), (_, is_scale)) in level.knobs.iter().zip(&level.knob_names) {
                if !is_scale {
                    changes.push((knob.clone(), value.clone()));
                } else if self.levels.len() > 1 {
                    let factor = from_value::<Ratio>(value)
                        .map_or(value.clone(), |factor| format!("{factor:#}").into());
                    values.push(TunedValue::new(
                        LISTS.map(|list| format!("{list}.{index}.scale.{knob}")).into(),
                        factor,
                    ));
                } else if let Ok((_, config)) = level.game.unpack().entry() {
                    // One level has its rows to itself, so each value of the group goes back to its cell.
                    changes.extend(
                        path::matching(config, knob)
                            .into_iter()
                            .map(|(path, value)| (path, value.clone())),
                    );
                    values.push(TunedValue::replacing(format!("levels.0.scale.{knob}"), 1.into()));
                }
            }
            for (knob, value) in &changes {
                // One level's tuning is the template's too.
                let mut paths =
                    Vec::from_iter((self.levels.len() == 1).then(|| format!("game.{game}.{knob}")));
                let is_constant =
                    self.levels.len() == 1 && knob.to_lowercase().starts_with("constants.");
                paths.extend(is_constant.then(|| format!("sheets.{knob}")));
                paths.extend(LISTS.map(|list| format!("{list}.{index}.set.{knob}")));
                paths.push(format!("levels.{index}.game.{game}.{knob}"));
                values.push(TunedValue::new(paths, value.clone()));
            }
            let paths = LISTS.map(|list| format!("{list}.{index}.{}", TunedValue::VERDICT));
            values.push(TunedValue::new(paths.into(), level.verdict.words().into()));
        }
        values
    }
}

fn table(quantity: Quantity<'_>, CalibrateResult { levels, flow, .. }: &CalibrateResult) -> Table {
    let paths = levels.iter().flat_map(|level| level.knobs.keys()).unique().collect_vec();
    // A path's last step names it well enough, unless two knobs end alike.
    let last = |path: &str| {
        path.rsplit('.').find(|step| step.parse::<u64>().is_err()).unwrap_or(path).to_owned()
    };
    let short = |path: &&String| {
        let names = levels
            .iter()
            .flat_map(|level| level.knobs.keys().zip(&level.knob_names))
            .filter(|own| own.0 == *path);
        match names.map(|own| own.1).all_equal_value() {
            Ok((_, true)) if paths.len() == 1 => "scale".to_owned(),
            _ if paths.iter().filter(|other| last(other) == last(path)).count() == 1 => last(path),
            Ok((name, _)) => name.clone(),
            Err(_) => (*path).clone(),
        }
    };
    let before =
        ["level", "name", "type", "for people ‰", &format!("target{}", quantity.suffix()), "±"]
            .map(str::to_owned);
    // A fight's length is always worth showing.
    let further = levels
        .iter()
        .flat_map(|level| level.also.iter().flatten())
        .map(|also| also.measure.as_str());
    let means = further
        .chain(["rounds"])
        .filter(|&name| name != quantity.name())
        .unique_by(|name| name.to_lowercase())
        .collect_vec();
    let is_for_people =
        quantity == Quantity::Pass && levels.iter().any(|level| level.people.is_some());
    let after = [
        &[if is_for_people { "people" } else { "measured" }, "low", "high", "basis", "bots ‰"][..],
        &means,
        &["tries/win", "near ‰", "feel", "verdict", "fit's error ‰", "at limit", "loses on"],
    ]
    .concat();
    let after = after.into_iter().map(str::to_owned);
    let mut table = Table::new(
        "levels",
        "Levels",
        before.into_iter().chain(paths.iter().map(short)).chain(after),
    );
    for (level, &feel) in levels.iter().zip(&flow.feels) {
        let CalibratedLevel { aim, tuned, measured, pass: [pass, ..], .. } = level;
        let mut row = vec![
            aim.index.into(),
            aim.name.clone().into(),
            aim.r#type.clone().into(),
            aim.human_target_permille.map(Datum::number).into(),
        ];
        row.extend(quantity.aim_cells(aim.aim()));
        row.extend(paths.iter().map(|&path| level.knobs.get(path).map(knob_datum).into()));
        row.extend(match &level.people {
            // A guess that nothing bears out is not shown.
            Some(people) if people.basis == PeopleBasis::Unknown => quantity.cells([f64::NAN; 3]),
            Some(people) if is_for_people => quantity.cells(people.figures),
            _ => quantity.cells(*tuned),
        });
        row.push(
            level
                .people
                .as_ref()
                .map(|people| people.basis.word())
                .or(is_for_people.then_some("bots only"))
                .into(),
        );
        row.push(level.people.as_ref().map(|_| measured.pass_permille).into());
        for name in &means {
            let mean = measured.means.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
            let further =
                level.also.iter().flatten().find(|also| also.measure.eq_ignore_ascii_case(name));
            let estimate = mean.map(|(_, mean)| mean).or(further.map(|also| &also.measured));
            row.push(
                estimate
                    .map(|estimate| match estimate.value {
                        Some(_) => Datum::decimal(estimate.figures()[0], 2),
                        None => Datum::number("not reached"),
                    })
                    .into(),
            );
        }
        let is_level = measured.milestones.is_none();
        let is_known = is_level
            && level.people.as_ref().is_none_or(|people| people.basis != PeopleBasis::Unknown);
        row.push((is_known && *pass > 0.0).then(|| Datum::decimal(1.0 / pass, 1)).into());
        row.push(
            measured
                .near_misses
                .zip(measured.attempts.filter(|_| is_level))
                .map(|(near, attempts)| Permille::floored(near, attempts))
                .into(),
        );
        let limits = level.knobs.keys().zip(&level.knob_names).filter(|(_, (name, _))| {
            level.at_limits.iter().any(|limit| limit.starts_with(&format!("`{name}`")))
        });
        let limits = limits.map(|(path, _)| short(&path)).join(", ");
        table.row(row.into_iter().chain([
            is_known.then(|| flow::word(feel)).into(),
            level.verdict.words().into(),
            level.people.as_ref().and_then(|people| people.error_permille).into(),
            limits.into(),
            worst_goal(measured),
        ]));
    }
    table.without_empty_columns()
}

fn knob_datum(value: &Value) -> Datum {
    match (from_value::<Ratio>(value), value) {
        (Ok(number), _) => Datum::number(format_args!("{number:#}")),
        (_, Value::String(text)) => text.as_str().into(),
        (_, other) => other.to_string().into(),
    }
}
