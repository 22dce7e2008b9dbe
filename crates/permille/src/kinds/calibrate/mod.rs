mod human;
mod keys;
mod output;
mod targets;
mod verdicts;

pub(super) use keys::Calibrate;

use super::template::template;
use super::{Plays, Question};
use crate::Answer;
use crate::error::Failure;
use crate::host::map_in_order;
use crate::play::{GameKeys, KnobKeys, Prepared, Setup, Tuned};
use crate::study::Study;
use crate::tables::VERDICT;
use itertools::Itertools;
use permille_calibration::{Budget, Calibrated, Calibrator, Target};
use permille_config::{Fault, Within};
use permille_sim::{Model, PASS, Setting};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use targets::{Further, Level};

/// A level with what the search found for it.
struct Solved {
    level: Level,
    found: Calibrated,
    knobs: Map<String, Value>,
    game: Prepared,
    /// Each knob that ended at one of its limits, as in `moves is at its max of 35`.
    at_limits: Vec<String>,
}

impl Question for Calibrate {
    const KIND: &'static str = "calibrate";

    fn answer(mut self, study: &Study<'_>) -> Result<Answer, Failure> {
        let solved = self.solve(study)?;
        let mut answer = output::answer(&self, study, &solved)?;
        // The sheet is what gets handed round, so a miss must show in it.
        let marked = !answer.is_yes() || study.tables.have_verdicts();
        study.tables.write_back(&mut answer.report, &homes(&solved, marked)?)?;
        Ok(answer)
    }

    fn plays(mut self, study: &Study<'_>) -> Result<Option<Plays>, Failure> {
        let levels = (1..).zip(self.solve(study)?);
        let games = levels.map(|(index, solved)| (format!("level {index}"), solved.game)).collect();
        // Far from the trials that the search picked these settings on, and enough for ±10‰.
        let first = 1 << 48;
        Ok(Some(Plays { games, trials: first..first + 10_000 }))
    }
}

impl Calibrate {
    fn solve(&mut self, study: &Study<'_>) -> Result<Vec<Solved>, Failure> {
        self.measure.take_if(|measure| measure.eq_ignore_ascii_case(PASS));
        self.take_fit(study)?;
        let mut levels = self.levels(study.seed)?;
        self.aim_at_people(&mut levels)?;
        self.flow.bounds().within("flow")?;

        // Every template is checked before any is played. Levels with the same one share readings.
        let (mut models, mut model_of, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (at, level @ Level { keys, also, .. }) in levels.iter().enumerate() {
            let also = also.iter().map(|also| &also.measure).collect_vec();
            let identity =
                format!("{:?}", (&keys.game, &keys.set, &keys.knobs, &keys.min, &keys.max, also));
            let model = *known.entry(identity).or_insert(models.len());
            if model == models.len() {
                models.push(self.model(at, level, study)?);
            }
            model_of.push(model);
        }

        let mut budget = Budget::default();
        (budget.trials, budget.settings) =
            (self.max_trials_per_level.u64(), self.max_settings_per_level.u64());
        // Levels that share no readings are searched side by side, which keeps a cluster busy.
        let (total, done) = (levels.len() as u64, AtomicU64::new(0));
        let failed = AtomicUsize::new(usize::MAX);
        let searched = map_in_order(&models.iter().enumerate().collect_vec(), |&(own, model)| {
            let mut calibrator = Calibrator::new(model).with_budget(budget);
            let mut search = |level: &Level| {
                study.progress("levels", done.load(Relaxed), total)?;
                let measure = self.measure.as_deref().unwrap_or(PASS);
                let mut targets = vec![Target::new(measure, level.target, level.tolerance)];
                targets.extend(level.also.iter().map(Further::aim));
                let aim = |calibrator: &mut Calibrator<'_>| match &targets[..] {
                    [only] => calibrator.calibrate(only),
                    all => calibrator.calibrate_all(all).map(|joint| joint.found),
                };
                let was_exact = model.is_exact();
                let mut found = aim(&mut calibrator);
                if was_exact && !model.is_exact() {
                    calibrator = Calibrator::new(model).with_budget(budget);
                    found = aim(&mut calibrator);
                }
                done.fetch_add(1, Relaxed);
                found
            };
            // Only the first level to fail is reported, so none after it is started.
            let own = model_of.iter().positions(|&model| model == own);
            own.take_while(|&at| at < failed.load(Relaxed))
                .map(|at| {
                    (at, search(&levels[at]).inspect_err(|_| _ = failed.fetch_min(at, Relaxed)))
                })
                .collect_vec()
        });

        let mut solved = Vec::new();
        let searched = searched.into_iter().kmerge_by(|a, b| a.0 < b.0);
        for (level, (at, found)) in levels.into_iter().zip(searched) {
            let (model, found) = (&models[model_of[at]], found?);
            solved.push(Solved {
                level,
                knobs: model.paths.values(&found.setting),
                game: model.at(&found.setting)?,
                at_limits: model.paths.at_limits(&found.setting),
                found,
            });
        }
        study.progress("levels", total, total)?;
        Ok(solved)
    }

    fn model<'a>(
        &self,
        at: usize,
        Level { keys, also, .. }: &Level,
        study: &Study<'a>,
    ) -> Result<Tuned<'a>, Failure> {
        let row = format!("levels.{at}");
        // Where a key's faults lie: in the level's row if it has that key, else at the top.
        let home = |own: bool| if own { row.as_str() } else { "" };
        let missing = |key: &str| {
            Fault::at(home(self.levels.is_some()), format_args!("the key `{key}` is missing"))
        };
        let prepare = |game: GameKeys| {
            Setup::new(game, self.players.clone(), study.seed, self.turn_limit, self.retry)
                .prepare_on(study.host)
        };
        let (own, listed) = ((&keys.game, &keys.set), self.levels.as_ref().map(|_| at));
        let template = template(self.game.as_ref(), own, listed, prepare)?;

        let knobs = keys.knobs.as_ref().or(self.knobs.as_ref()).ok_or_else(|| missing("knobs"))?;
        let knobs = KnobKeys::limited(knobs, &keys.min, &keys.max).within(&row)?;
        let model = Tuned::new(template, &knobs, study.host)
            .within("knobs")
            .within(home(keys.knobs.is_some()));
        let model = model.map_err(|fault| {
            match keys.knobs.is_none()
                && (keys.game.is_some()
                    || keys.set.is_some()
                    || keys.min.len() + keys.max.len() > 0)
            {
                true => {
                    let help = fault.help().map_or(String::new(), |help| format!("; {help}"));
                    fault.with_help(format_args!("with the template of level {}{help}", at + 1))
                }
                false => fault,
            }
        })?;
        let own = self.measure.as_deref().unwrap_or(PASS);
        if let Ok(reading) = model.read(&Setting::new(model.knobs(), &[]), 0..1) {
            reading.measure(own).within("measure")?;
            verdicts::check(own, also, &reading)
                .within("also")
                .within(home(keys.also.is_some()))?;
        }
        let measures = also.iter().map(|also| also.measure.as_str());
        Ok(model.exact_for(measures.chain([own])))
    }
}

/// Each tuned value, with the places in the study where a table could hold it.
fn homes(levels: &[Solved], with_verdicts: bool) -> Result<Vec<(Vec<String>, Value)>, Fault> {
    let mut homes = Vec::new();
    for (at, level) in levels.iter().enumerate() {
        let name = level.game.setup.game.entry()?.0;
        for (knob, value) in &level.knobs {
            // One level's tuning is the template's too.
            let mut paths =
                Vec::from_iter((levels.len() == 1).then(|| format!("game.{name}.{knob}")));
            paths.extend(
                ["levels", "targetsPermille", "targets"]
                    .map(|list| format!("{list}.{at}.set.{knob}")),
            );
            paths.push(format!("levels.{at}.game.{name}.{knob}"));
            homes.push((paths, value.clone()));
        }
        if with_verdicts {
            let paths = ["levels", "targetsPermille", "targets"]
                .map(|list| format!("{list}.{at}.{VERDICT}"));
            homes.push((paths.into(), verdicts::word(level.found.verdict).into()));
        }
    }
    Ok(homes)
}
