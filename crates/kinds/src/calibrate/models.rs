//! The models of a campaign: one for all the levels that have the same template and knobs.

use super::Calibrate;
use super::live::Retuning;
use crate::campaign::{KnobChange, Level, Quantity, scaled, template};
use crate::model::GameModel;
use crate::people::Predictor;
use itertools::Itertools;
use permille_calibration::{Calibrator, KnobConfig, Target};
use permille_config::{Fault, Within};
use permille_math::Interval;
use permille_sim::{Knob, Model, ModelError, PASS, Reading, Setting};
use permille_study::{Failure, GameKeys, PlayerKeys, RegimeSummary, Setup, Study};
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
    /// What the search aims at, if the model is of a live level.
    pub(super) live_target: Option<Target>,
    built: Mutex<Option<Arc<Built<'a>>>>,
}

pub(super) struct Built<'a> {
    pub(super) model: GameModel<'a>,
    /// What makes its readings people's, if there is a regression.
    pub(super) predictor: Option<Predictor<'a>>,
    /// What ties its readings to people's, if the level is live.
    pub(super) retuning: Option<Retuning>,
    /// With the players as the study gives them, before any crowd is placed.
    pub(super) regime: RegimeSummary,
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
                    level.live.as_ref().map(|_| at)
                )
            );
            let index = *known.entry(identity).or_insert(models.len());
            if index == models.len() {
                let built = self.build(at)?;
                self.check_measures(at, level, &built.model)?;
                let knobs = built.model.knobs().to_vec();
                let live = built.retuning.as_ref().zip(self.band(at)?);
                let live_target = live.map(|(retuning, band)| retuning.target(band));
                let built = (index < MODELS_KEPT).then(|| Arc::new(built));
                models.push(SharedModel {
                    plan: self,
                    levels: Vec::new(),
                    knobs,
                    live_target,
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

    /// The pass rates at which people meet a level's target.
    pub(super) fn band(&self, at: usize) -> Result<Option<Interval>, Fault> {
        let level = &self.levels[at];
        let own =
            level.targets(self.quantity())?.into_iter().find(|target| target.measure() == PASS);
        Ok(level.human_band.or(own.map(|target| target.band())))
    }

    fn check_measures(&self, at: usize, level: &Level, model: &GameModel<'_>) -> Result<(), Fault> {
        let home = model.at(&Setting::new(model.knobs(), &[])).map_err(ModelError::from);
        let reading = home.and_then(|game| game.play(self.study.host(), 0..1, |_| Ok(())));
        reading.map_or(Ok(()), |reading| {
            level.check_measures(self.quantity(), &reading, &format!("levels.{at}"))
        })
    }

    fn build(&self, at: usize) -> Result<Built<'a>, Fault> {
        let (mut model, Level { keys, live, .. }) = (self.model(at)?, &self.levels[at]);
        let located = |error| match error {
            ModelError::Invalid(fault) | ModelError::Failed(fault) => {
                fault.within(if self.has_rows { format!("levels.{at}") } else { "fit".to_owned() })
            }
            other => Fault::new(other),
        };
        let regime = model.template.setup().summary();
        let (host, mut predictor, mut retuning) = (self.study.host(), None, None);
        if let Some((live, band)) = live.as_ref().zip(self.band(at)?) {
            let home = model.paths.values(&Setting::new(model.knobs(), &[]));
            let must_change =
                home.iter().any(|(path, to)| KnobChange::new(&model.paths, path, to).is_some());
            retuning = Some(
                Retuning::new(live, band, (&mut model.template, must_change), host)
                    .map_err(located)?,
            );
        } else if let Some(regression) = self.keys.regression() {
            predictor = Some(
                Predictor::new(regression, &keys.features, &model.template, host)
                    .map_err(located)?,
            );
        }
        Ok(Built { model, predictor, retuning, regime, as_written: OnceLock::new() })
    }

    fn model(&self, at: usize) -> Result<GameModel<'a>, Fault> {
        let Self { keys: shared, study, has_rows, .. } = *self;
        let level @ Level { keys, also, .. } = &self.levels[at];
        let row = format!("levels.{at}");
        // Where a key's faults lie: in the level's row if it has that key, else at the top.
        let home = |own: bool| if own { row.as_str() } else { "" };
        let prepare_for = |players: Option<Vec<PlayerKeys>>, game: GameKeys| {
            let setup = Setup::new(game, players, study.seed(), shared.turn_limit, shared.retry)
                .with_board_seed(shared.board_seed);
            study
                .prepare(setup.diagnosing(Calibrator::FIRST_FRESH_TRIAL..super::FIRST_PAIRED_TRIAL))
        };
        let prepare = |game: GameKeys| {
            let prepared = prepare_for(self.players.clone(), game.clone())?;
            // A crowd can be set to any level's rate, as a fit's bots and version 1's random bot cannot.
            let is_unsuited = match shared.fitted {
                Some(_) => level.live.is_some(),
                None => study.version() == 1 && self.players.is_none() && shared.has_live,
            };
            if is_unsuited && prepared.has_ladder() {
                return prepare_for(Some(vec![PlayerKeys::crowd()]), game);
            }
            Ok(prepared)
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
        let model =
            GameModel::new(scaled(&template, fixed, at)?, &knobs, study, has_rows.then_some(at))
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
