//! Designs as games that the study's host plays.

use super::keys::Generate;
use crate::campaign::OwnFeatures;
use crate::people::{Fitted, Predictor};
use permille_calibration::HumanMap;
use permille_calibration::generate::{Evaluation, Evaluator};
use permille_config::{Fault, Within};
use permille_sim::{Measure, ModelError, PASS};
use permille_study::{Failure, GameKeys, PlayerKeys, PreparedGame, Setup, Study};
use serde_json::{Map, Value, json};
use std::cell::RefCell;
use std::ops::Range;

/// The losses among the first quarter of a reading's trials are played on, but those of no fewer or more trials
/// than this. More would cost time and change no decision.
const EXAMINED: (u64, u64) = (200, 800);

pub(super) struct StudyEvaluator<'a> {
    study: &'a Study<'a>,
    /// With the shared keys as its game.
    pub(super) setup: Setup,
    pub(super) fitted: Option<Fitted>,
    map: Option<HumanMap>,
    has_usual_crowd: bool,
    /// The first game that was built. Later ones take its file and its fingerprint.
    first: RefCell<Option<PreparedGame>>,
}

/// Whether a crowd's keys leave its skill as its game has it.
fn is_plain(keys: &Map<String, Value>) -> bool {
    let changes = ["of", "middlePermille", "spread", "gain"];
    !keys.keys().any(|key| changes.iter().any(|change| change.eq_ignore_ascii_case(key)))
}

impl<'a> StudyEvaluator<'a> {
    pub(super) fn new(keys: &Generate, study: &'a Study<'a>) -> Result<Self, Failure> {
        if keys.fit.is_some() && keys.players.is_some() {
            return Err(Fault::at("fit", "`fit` gives `players`, so leave those out").into());
        }
        let fitted = keys.fit.as_ref().map(|file| Fitted::read(study, file)).transpose()?;
        let (players, retry) = fitted.as_ref().map_or((keys.players.clone(), None), |fitted| {
            (Some(fitted.players.clone()), fitted.retry)
        });
        let map = fitted
            .as_ref()
            .and_then(|fitted| fitted.human_map.clone())
            .map(HumanMap::new)
            .transpose()
            .within("fit")?;
        let has_usual_crowd = players.as_ref().is_none_or(|players| {
            matches!(&players[..], [only] if only.is_crowd() && json!(only).as_object().is_some_and(is_plain))
        });
        let setup = Setup::new(keys.game.clone(), players, study.seed(), keys.turn_limit, retry);
        Ok(Self { study, setup, fitted, map, has_usual_crowd, first: RefCell::default() })
    }

    /// The game of a design, which examines the losses among these trials.
    pub(super) fn prepare(
        &self,
        config: &Value,
        examined: Range<u64>,
    ) -> Result<PreparedGame, Fault> {
        let (game, mut first) =
            (GameKeys::new(self.setup.game().name(), config.clone()), self.first.borrow_mut());
        let setup = first.as_ref().map_or(&self.setup, PreparedGame::setup).clone();
        let game = self.study.migrate(game, self.study.version())?;
        let setup = setup.with_game(game).diagnosing(examined);
        match &*first {
            Some(first) => first.with_setup(&setup),
            None => Ok(first.insert(self.study.prepare(setup)?).clone()),
        }
    }

    /// The setup of the first game that was built, which has the players' defaults filled in.
    pub(super) fn complete_setup(&self) -> Setup {
        self.first.borrow().as_ref().map_or(&self.setup, PreparedGame::setup).clone()
    }
}

impl Evaluator for StudyEvaluator<'_> {
    fn play(&self, config: &Value, trials: Range<u64>) -> Result<Evaluation, ModelError> {
        let examined = ((trials.end - trials.start) / 4).clamp(EXAMINED.0, EXAMINED.1);
        // Only a fault in the level is the design's; any other would come back with every design.
        let game = self.prepare(config, trials.start..trials.start + examined).map_err(
            |fault| match fault.path() {
                path if path.starts_with("game") && !path.starts_with("game.external.command") => {
                    ModelError::Invalid(fault)
                }
                _ => ModelError::Failed(fault),
            },
        )?;
        let host = self.study.host();
        let reading = game.play(host, trials.clone(), |_| {
            if host.is_cancelled() { Err(ModelError::Cancelled) } else { Ok(()) }
        })?;
        let mut played = Evaluation::from(
            reading
                .tally()
                .cloned()
                .ok_or_else(|| ModelError::Failed(Fault::new("the host returned no tally")))?,
        );
        let players = game.setup().players();
        played.weights = players.iter().map(PlayerKeys::weight).collect();
        played.is_crowd = players.len() == 5 && players.iter().all(PlayerKeys::is_crowd);
        played.has_usual_spread = self.has_usual_crowd && game.has_ladder();
        if let Some(regression) = self.fitted.as_ref().and_then(|fitted| fitted.regression.as_ref())
        {
            let none = OwnFeatures::default();
            let predictor =
                Predictor::new(regression, &none, &game, host).map_err(|error| match error {
                    ModelError::Invalid(fault) => ModelError::Failed(fault.within("fit")),
                    other => other,
                })?;
            played.pass = predictor.read(&game, trials)?.measure(PASS)?;
            // A regression also plays each bot alone.
            played.cost *= 1 + game.setup().players().len() as u64;
        } else if let Some(map) = &self.map {
            // The count is that which gives people's rate the error that the map carries over from the bots'.
            let (interval, rate) = (played.pass.interval(), map.human(played.pass.value()));
            let error = (map.human(interval.high()) - map.human(interval.low()))
                / (2.0 * permille_math::Z95);
            let count = (rate * (1.0 - rate) / (error * error))
                .max(1.0)
                .min(played.pass.count() as f64)
                .ceil();
            played.pass = Measure::rate((rate * count).round() as u64, count as u64);
        }
        Ok(played)
    }
}
