//! A listed game as the subject of a playability protocol, played by the host.

use super::Playability;
use crate::model::GameModel;
use itertools::{Itertools, iproduct};
use permille_config::{Fault, Within};
use permille_playability::{Case, Subject, Survey, SurveyLimits};
use permille_sim::map_in_order;
use permille_sim::{Knob, Model, ModelError, Reading, Regime};
use permille_study::{GameKeys, Host, PlayerKeys, PreparedGame, Setup, Study};
use serde_json::{Value, json};
use std::ops::Range;

const MAX_SCENARIOS: usize = 100;

pub(crate) struct Lab<'a> {
    /// The game as given comes first.
    scenarios: Vec<(String, PreparedGame)>,
    /// The knob, and the game at each of its values.
    difficulty: Option<(GameModel<'a>, Vec<(String, PreparedGame)>)>,
    host: &'a dyn Host,
}

impl<'a> Lab<'a> {
    /// Builds every variant of `game`, so that no fault waits until play is under way.
    pub(crate) fn new(
        keys: &Playability,
        game: GameKeys,
        study: &'a Study<'a>,
    ) -> Result<Self, Fault> {
        keys.perturbations()?;
        if keys.scenarios.len() > MAX_SCENARIOS {
            return Err(Fault::at(
                "scenarios",
                format_args!("there may be at most {MAX_SCENARIOS}"),
            ));
        }
        let prepare = |game| {
            study.prepare(Setup::new(
                game,
                keys.players.clone(),
                study.seed(),
                keys.turn_limit,
                None,
            ))
        };
        let mut scenarios = vec![("as given".to_owned(), prepare(game.clone())?)];
        for (name, changes) in &keys.scenarios {
            let broken =
                |cause| Fault::at(name, format_args!("these changes do not work: {cause}"));
            let changed = game.changed(changes).and_then(prepare).map_err(broken);
            scenarios.push((name.clone(), changed.within("scenarios")?));
        }
        let difficulty = keys.difficulty.as_ref().map(|keys| {
            let model = GameModel::swept(&scenarios[0].1, keys, study)?;
            if !model.knobs()[0].is_ordered() {
                return Err(Fault::at(
                    "choices",
                    "a band needs values in order: give `min` and `max`",
                ));
            }
            model.each().map(|games| (model, games))
        });
        Ok(Self {
            difficulty: difficulty.transpose().within("difficulty")?,
            scenarios,
            host: study.host(),
        })
    }

    pub(super) fn setup(&self) -> &Setup {
        self.scenarios[0].1.setup()
    }

    /// How many games it has: each strategy in each scenario, and each value of the knob.
    pub(crate) fn size(&self) -> usize {
        let values = self.difficulty.as_ref().map_or(0, |(_, games)| games.len());
        self.setup().players().len() * self.scenarios.len() + values
    }

    pub(super) fn knob(&self) -> Option<&GameModel<'a>> {
        self.difficulty.as_ref().map(|(model, _)| model)
    }

    /// What reports call each strategy. Namesakes get their number too.
    pub(crate) fn names(&self) -> Vec<String> {
        let labels = self.setup().players().iter().map(PlayerKeys::label).collect_vec();
        let name = |(at, label): (usize, &String)| match labels
            .iter()
            .filter(|&other| other == label)
            .count()
        {
            1 => label.clone(),
            _ => format!("{label} ({})", at + 1),
        };
        labels.iter().enumerate().map(name).collect()
    }

    /// Each strategy in each scenario, by name.
    pub(crate) fn games(&self) -> Result<Vec<(String, PreparedGame)>, Fault> {
        let game = |((strategy, name), scenario): ((usize, String), usize)| {
            let game = self.game(Case::Alone { strategy, scenario }, self.setup().regime())?;
            Ok((format!("{name}, {}", self.scenarios[scenario].0), game))
        };
        iproduct!(self.names().into_iter().enumerate(), 0..self.scenarios.len()).map(game).collect()
    }

    fn game(&self, case: Case, regime: Regime) -> Result<PreparedGame, Fault> {
        let built = match (case, &self.difficulty) {
            (Case::Alone { scenario, .. }, _) => &self.scenarios[scenario].1,
            (Case::Difficulty(at), Some((_, games))) => &games[at as usize].1,
            _ => &self.scenarios[0].1,
        };
        let mut players = built.setup().players().to_vec();
        if let Case::Alone { strategy, .. } = case {
            players = vec![players.swap_remove(strategy).with_weight(1)];
        } else if let Case::Mix { ban: Some(kind) } = case
            && let Some(Ok(survey)) = built.survey(0..0, SurveyLimits::default())
            && let Some((name, ..)) = survey.kinds().nth(kind)
        {
            players = players.into_iter().map(|player| player.banning(name)).collect();
        }
        let setup = built.setup().clone().with_regime(regime).with_players(players);
        // Some bots solve the game when they are built.
        if setup == *built.setup() { Ok(built.clone()) } else { built.with_setup(&setup) }
    }
}

impl Subject for Lab<'_> {
    fn strategies(&self) -> Vec<Value> {
        self.setup().players().iter().map(|keys| json!(keys)).collect()
    }

    fn scenarios(&self) -> Vec<String> {
        self.scenarios.iter().map(|(name, _)| name.clone()).collect()
    }

    fn difficulty(&self) -> Option<&Knob> {
        self.knob().map(|model| &model.knobs()[0])
    }

    fn read(
        &self,
        case: Case,
        regime: Regime,
        ranges: &[Range<u64>],
    ) -> Result<Vec<Reading>, ModelError> {
        self.game(case, regime)?.play_each(self.host, ranges)
    }

    /// States are not part of a reading, so this process follows the games itself.
    fn survey(
        &self,
        strategy: usize,
        regime: Regime,
        trials: Range<u64>,
        limits: SurveyLimits,
    ) -> Result<Option<Survey>, ModelError> {
        let game = self.game(Case::Alone { strategy, scenario: 0 }, regime)?;
        let Some(mut total) = game.survey(0..0, limits).transpose()? else { return Ok(None) };
        let size = game.batch_trials().clamp(1, 256);
        let pieces =
            trials.clone().step_by(size as usize).map(|first| first..trials.end.min(first + size));
        // A few pieces at a time, so that only a few sets of states are held.
        for wave in &pieces.chunks(self.host.workers().clamp(1, 16)) {
            if self.host.is_cancelled() {
                return Err(ModelError::Cancelled);
            }
            let parts =
                map_in_order(&wave.collect_vec(), |piece| game.survey(piece.clone(), limits));
            total = parts.into_iter().flatten().fold_ok(total, Survey::merged)?;
        }
        Ok(Some(total))
    }
}
