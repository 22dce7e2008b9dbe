//! The models of a campaign: one for all the levels that have the same template and knobs.

use super::Calibrate;
use crate::campaign::{Level, Quantity, scaled, template};
use crate::model::GameModel;
use crate::people::Predictor;
use itertools::Itertools;
use permille_calibration::{Calibrator, KnobConfig};
use permille_config::{Fault, Within};
use permille_math::Interval;
use permille_sim::{Knob, Model, ModelError, Reading, Setting};
use permille_study::{Failure, GameKeys, PlayerKeys, Setup, Study};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The models that stay built from when they are checked. The rest are built again in their turn.
const MODELS_KEPT: usize = 256;

/// The levels of a study, with what builds their models.
pub(super) struct Plan<'a> {
    pub(super) keys: &'a Calibrate,
    pub(super) levels: &'a [Level],
    /// Whether the levels are rows under `levels`, and not just targets.
    pub(super) has_rows: bool,
    pub(super) study: &'a Study<'a>,
    /// The levels to search, and who plays them.
    pub(super) span: Range<usize>,
    pub(super) players: Option<Vec<PlayerKeys>>,
}

/// A model that is held only until its last level is done, since a built game takes tens of kilobytes.
pub(super) struct SharedModel<'a> {
    plan: &'a Plan<'a>,
    /// The indices of its levels.
    pub(super) levels: Vec<usize>,
    knobs: Vec<Knob>,
    built: Mutex<Option<Arc<Built<'a>>>>,
}

pub(super) struct Built<'a> {
    pub(super) model: GameModel<'a>,
    /// What makes its readings people's, if there is a regression.
    pub(super) predictor: Option<Predictor<'a>>,
    /// What the template measures, once a level has asked.
    pub(super) as_written: OnceLock<Result<Reading, ModelError>>,
}

impl<'a> SharedModel<'a> {
    pub(super) fn get(&self) -> Result<Arc<Built<'a>>, ModelError> {
        let mut slot = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(built) = &*slot {
            return Ok(built.clone());
        }
        Ok(slot
            .insert(Arc::new(self.plan.build(self.levels[0]).map_err(ModelError::Failed)?))
            .clone())
    }

    pub(super) fn finish_level(&self, index: usize) {
        if self.levels.last() == Some(&index) {
            *self.built.lock().unwrap_or_else(PoisonError::into_inner) = None;
        }
    }
}

impl Model for SharedModel<'_> {
    fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    fn read(&self, setting: &Setting, trials: Range<u64>) -> Result<Reading, ModelError> {
        let built = self.get()?;
        match &built.predictor {
            Some(predictor) => predictor.read(&built.model.at(setting)?, trials),
            None => built.model.read(setting, trials),
        }
    }

    fn is_exact(&self) -> bool {
        self.get().is_ok_and(|built| built.predictor.is_none() && built.model.is_exact())
    }

    fn move_limit_knob(&self) -> Option<usize> {
        self.get().ok().filter(|built| built.predictor.is_none())?.model.move_limit_knob()
    }

    fn value_bounds(&self, measure: &str) -> Option<Interval> {
        self.get().ok()?.model.value_bounds(measure)
    }
}

impl<'a> Plan<'a> {
    /// The models, and the index of each level's. Every template is checked before any is searched.
    pub(super) fn models(&'a self) -> Result<(Vec<SharedModel<'a>>, Vec<usize>), Failure> {
        let (mut models, mut model_of, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (at, level @ Level { keys, also, .. }) in
            self.span.clone().zip(&self.levels[self.span.clone()])
        {
            let also = also.iter().map(|also| &also.measure).collect_vec();
            let identity = format!(
                "{:?}",
                (
                    &keys.game,
                    &keys.set,
                    &keys.scale,
                    &keys.knobs,
                    &keys.min,
                    &keys.max,
                    also,
                    &keys.features,
                    keys.human_permille
                )
            );
            let index = *known.entry(identity).or_insert(models.len());
            if index == models.len() {
                let built = self.build(at)?;
                self.check_measures(at, level, &built.model)?;
                let knobs = built.model.knobs().to_vec();
                let built = (index < MODELS_KEPT).then(|| Arc::new(built));
                models.push(SharedModel {
                    plan: self,
                    levels: Vec::new(),
                    knobs,
                    built: Mutex::new(built),
                });
            }
            models[index].levels.push(at);
            model_of.push(index);
        }
        let names = models
            .iter()
            .flat_map(|model| &model.knobs)
            .filter(|knob| knob.is_ordered())
            .map(Knob::name)
            .unique()
            .collect_vec();
        for (key, tied) in
            [("rising", &self.keys.smooth.rising), ("falling", &self.keys.smooth.falling)]
        {
            for (at, name) in tied.iter().enumerate() {
                permille_config::choose("knob with a range", name, &names)
                    .within(at)
                    .within(key)
                    .within("smooth")?;
            }
        }
        Ok((models, model_of))
    }

    pub(super) fn quantity(&self) -> Quantity<'a> {
        Quantity::of(self.keys.measure.as_deref())
    }

    fn check_measures(&self, at: usize, level: &Level, model: &GameModel<'_>) -> Result<(), Fault> {
        let home = model.at(&Setting::new(model.knobs(), &[])).map_err(ModelError::from);
        let reading = home.and_then(|game| game.play(self.study.host(), 0..1, |_| Ok(())));
        reading.map_or(Ok(()), |reading| {
            level.check_measures(self.quantity(), &reading, &format!("levels.{at}"))
        })
    }

    fn build(&self, at: usize) -> Result<Built<'a>, Fault> {
        let (model, keys) = (self.model(at)?, &self.levels[at].keys);
        let predict = |regression| {
            Predictor::new(
                regression,
                &keys.features,
                &model.template,
                keys.human_permille,
                self.study.host(),
            )
        };
        let predictor =
            self.keys.regression().map(predict).transpose().map_err(|error| match error {
                ModelError::Invalid(fault) | ModelError::Failed(fault) => fault
                    .within(if self.has_rows { format!("levels.{at}") } else { "fit".to_owned() }),
                other => Fault::new(other),
            })?;
        Ok(Built { model, predictor, as_written: OnceLock::new() })
    }

    fn model(&self, at: usize) -> Result<GameModel<'a>, Fault> {
        let Self { keys: shared, study, has_rows, .. } = *self;
        let level @ Level { keys, also, .. } = &self.levels[at];
        let row = format!("levels.{at}");
        // Where a key's faults lie: in the level's row if it has that key, else at the top.
        let home = |own: bool| if own { row.as_str() } else { "" };
        let prepare = |game: GameKeys| {
            let setup = Setup::new(
                game,
                self.players.clone(),
                study.seed(),
                shared.turn_limit,
                shared.retry,
            );
            study
                .prepare(setup.diagnosing(Calibrator::FIRST_FRESH_TRIAL..super::FIRST_PAIRED_TRIAL))
        };
        let template = template(
            shared.game.as_ref(),
            (&keys.game, &keys.set),
            has_rows.then_some(at),
            prepare,
        )?;
        let knobs = keys
            .knobs
            .as_ref()
            .or(shared.knobs.as_ref())
            .ok_or_else(|| Fault::at(home(has_rows), "the key `knobs` is missing"))?;
        let mut knobs = KnobConfig::limited(knobs, &keys.min, &keys.max).within(&row)?;
        // A knob replaces the level's own factor, since scaling twice would round twice.
        let (tuned, fixed): (Vec<_>, Vec<_>) =
            keys.scale.iter().partition(|&(pattern, &factor)| {
                knobs.iter_mut().any(|knob| knob.start_from(pattern, factor))
            });
        let model = GameModel::new(scaled(&template, fixed, at)?, &knobs, study.host())
            .within("knobs")
            .within(home(keys.knobs.is_some()));
        let is_varied = level.has_own_game() || keys.min.len() + keys.max.len() > 0;
        let mut model = model.map_err(|fault| {
            if keys.knobs.is_some() || !is_varied {
                return fault;
            }
            let help = fault.help().map_or(String::new(), |help| format!("; {help}"));
            fault.with_help(format_args!("with the template of level {}{help}", at + 1))
        })?;
        model.template = scaled(&model.template, tuned, at)?;
        let measures = also.iter().map(|also| also.measure.as_str());
        Ok(model.exact_for(measures.chain([self.quantity().measure()])))
    }
}
