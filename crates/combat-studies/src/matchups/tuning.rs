//! The search for numbers at which a roster is even.

use super::{Balance, MatchupsStudy, TunedRoster, in_roster, measure, pairs};
use itertools::Itertools;
use permille_calibration::{Budget, Calibrator, KnobConfig, PathKnobs, Target};
use permille_combat::matchups::Roster;
use permille_config::{Fault, Within, from_value};
use permille_math::Permille;
use permille_sim::{Measure, ModelError, ModelFn, Reading, Setting};
use permille_study::{Failure, Study, VerdictName};
use serde_json::{Value, json};
use std::ops::Range;

const MAX_TARGETS: usize = 64;

fn build(config: Value) -> Result<Roster, Fault> {
    Roster::new(from_value(&config)?)
}

pub(super) fn tune(
    keys: &MatchupsStudy,
    template: &Roster,
    mix: &crate::battles::Mix,
    knobs: &[KnobConfig],
    study: &Study<'_>,
) -> Result<(Roster, TunedRoster), Failure> {
    let paths = PathKnobs::new(&json!(template.config()), knobs, |config| build(config).map(drop))
        .within("knobs")?;
    let all = pairs(template);
    // Each target is the mean of some pairs' rates, each taken from one of its sides.
    let groups: Vec<Vec<(usize, bool)>> = match keys.aim {
        Balance::Pairs => (0..all.len()).map(|pair| vec![(pair, true)]).collect(),
        Balance::Means => (0..template.names().len())
            .map(|pick| {
                all.iter()
                    .positions(|pair| pair.contains(&pick))
                    .map(|pair| (pair, all[pair][0] == pick))
                    .collect()
            })
            .collect(),
    };
    if groups.len() > MAX_TARGETS {
        return Err(Fault::at(
            "aim",
            format_args!("this makes {} targets, and tuning takes {MAX_TARGETS}", groups.len()),
        )
        .with_help("aim at the `means`, or tune part of the roster")
        .into());
    }
    let is_exact = measure(template, mix, study, 0..1)
        .map_err(in_roster)?
        .iter()
        .all(|pair| pair.score.is_exact());
    let read_roster = |roster: &Roster, trials: Range<u64>| {
        let games = 2 * (trials.end - trials.start);
        let rates = measure(roster, mix, study, trials).map_err(in_roster)?;
        let rates = rates.into_iter().map(|pair| pair.score).collect_vec();
        if is_exact && !rates.iter().all(Measure::is_exact) {
            return Err(ModelError::Invalid(Fault::new("a duel is too long to work out exactly")));
        }
        let mean = |group: &Vec<(usize, bool)>| {
            let total: f64 = group
                .iter()
                .map(
                    |&(pair, is_first)| {
                        if is_first { rates[pair].value() } else { 1.0 - rates[pair].value() }
                    },
                )
                .sum();
            if is_exact {
                Measure::exact(total / group.len() as f64)
            } else {
                Measure::rate((total * games as f64).round() as u64, games * group.len() as u64)
            }
        };
        Ok(groups.iter().enumerate().fold(Reading::default(), |reading, (at, group)| {
            reading.with(at.to_string(), mean(group))
        }))
    };
    let read = |setting: &Setting, trials| read_roster(&build(paths.config(setting)?)?, trials);
    let model = if is_exact {
        ModelFn::exact(paths.knobs(), read)
    } else {
        ModelFn::new(paths.knobs(), read)
    };
    let tolerance = Permille::clamped(keys.tolerance_permille.u32()).share();
    let targets = (0..groups.len())
        .map(|at| Target::new(at.to_string(), Permille::clamped(500).share(), tolerance))
        .collect_vec();
    if study.is_gated() {
        let roster = json!(template.config());
        let knob = |knob: &KnobConfig| Some((knob.path().to_owned(), knob.written(&roster)?));
        let written = TunedRoster {
            method: Calibrator::METHOD,
            verdict: VerdictName::as_written(
                &targets,
                &read_roster(template, 0..keys.trials.u64())?,
            )?,
            trials_spent: 0,
            knobs: knobs.iter().filter_map(knob).collect(),
            roster,
        };
        return Ok((template.clone(), written));
    }
    let mut budget = Budget::default();
    // A trial here is every pair from both sides, and an exact setting is a duel for each.
    (budget.trials, budget.settings) = (200_000, 2000);
    let found = Calibrator::new(&model).with_budget(budget).calibrate_all(&targets)?.found;
    let roster = build(paths.config(&found.setting)?)?;
    let tuned = TunedRoster {
        method: Calibrator::METHOD,
        verdict: VerdictName::split(found.verdict).0,
        trials_spent: found.trials_spent,
        knobs: paths.values(&found.setting),
        roster: json!(roster.config()),
    };
    Ok((roster, tuned))
}
