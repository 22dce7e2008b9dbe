//! A [`StudyGame`], built with its players.

use super::entry::GameEntry;
use crate::call::Converse;
use crate::describe::if_described;
use crate::diagnosis::LossDiagnosis;
use crate::game::{MechanicsVTable, Played, StudyGame};
use crate::json::object;
use crate::setup::{Crowd, GameKeys, MAX_PLAYERS, PlayerKeys, PlayerOptions, STRENGTH, Setup};
use crate::simulation::DynSimulation;
use permille_calibration::odds::mistakes_at;
use permille_config::{Fault, Within, from_value, from_value_without};
use permille_math::Permille;
use permille_playability::{Survey, SurveyLimits};
use permille_report::{Picture, Report};
use permille_sim::{Game, ModelError, Player, Reading, Regime, Simulation, Tally};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};
use std::any::TypeId;
use std::ops::Range;

impl GameEntry {
    pub(crate) const fn of<G: StudyGame>() -> Self {
        Self {
            name: G::NAME,
            id: TypeId::of::<G>(),
            build: build::<G>,
            ladder: G::LADDER,
            usual_bot: G::USUAL_BOT,
            migrate: G::migrate,
            file: |config| G::file(&from_value(config).ok()?).map(str::to_owned),
            complete_file: G::complete_file,
            designer: |template, _| G::designer(template),
            schema: if_described(SchemaGenerator::subschema_for::<G::Config>),
            bot_schema: if_described(G::BotConfig::json_schema),
        }
    }
}

fn build<G: StudyGame>(config: &Value, setup: &Setup) -> Result<Box<dyn DynSimulation>, Fault> {
    let with_file = |config| {
        let file = setup.file.as_ref().filter(|(path, _)| G::file(&config) == Some(path));
        G::build_with(config, file.map(|(_, text)| text))
    };
    let game = from_value(config).and_then(with_file).within(G::NAME).within("game")?;
    if setup.players.len() > MAX_PLAYERS {
        return Err(Fault::at(
            "players",
            format_args!("a mix may have at most {MAX_PLAYERS} players"),
        ));
    }
    let (mut players, mut complete, mut only_bot) = (Vec::new(), Vec::new(), None);
    let (mut bans, mut bots) = (Vec::new(), Vec::new());
    for (at, keys) in setup.players.iter().enumerate() {
        let mut read = || {
            let mut options = keys.options.clone();
            options.mistake_permille = Some(keys.mistakes());
            bans.push(MechanicsVTable::<G>::banned(&game, &mut options.ban).within("ban")?);
            if let Some(crowd) = Crowd::of(keys)? {
                let [first, second, third, fourth] = crowd.strengths().map(|strength| {
                    rung::<G>(&game, &crowd, strength, keys.mistakes()).within("of")
                });
                let rungs = [first?, second?, third?, fourth?];
                bots.push(rungs[2].0.clone());
                let player = Player::new(rungs[2].0.clone()).with_weight(keys.weight());
                return Ok((
                    player.with_rungs(rungs),
                    PlayerKeys { bot: keys.bot.clone(), options },
                ));
            }
            let bot: G::BotConfig =
                from_value_without(&keys.bot.clone().into(), PlayerOptions::KEYS)?;
            let built = G::bot(&game, &bot)?;
            let plain = keys.mistakes() == Permille::ZERO && options.ban.is_empty();
            if setup.players.len() == 1 && plain {
                only_bot = Some(built.clone());
            }
            bots.push(built.clone());
            let player =
                Player::new(built).with_weight(keys.weight()).with_mistakes(keys.mistakes());
            Ok((player, PlayerKeys { bot: object(json!(bot)), options }))
        };
        let (player, keys) = read().within(at).within("players")?;
        players.push(player);
        complete.push(keys);
    }
    let setup = Setup {
        game: GameKeys::new(G::NAME, G::written_config(&game)),
        players: complete,
        ..setup.clone()
    };
    let opponents = G::opponents(&game);
    let mut simulation = Simulation::new(game, players, setup.regime)?.against(&opponents);
    if let Some((diagnose, trials)) = G::DIAGNOSE.zip(setup.diagnosed.as_ref()) {
        simulation = diagnose.examine(simulation, trials);
    }
    Ok(Box::new(Built::<G> {
        simulation: MechanicsVTable::<G>::enforce(simulation, &bans),
        setup,
        only_bot,
        bots,
    }))
}

/// One player of a crowd. A bot with no strength of its own is weakened by mistakes.
fn rung<G: StudyGame>(
    game: &G::Game,
    crowd: &Crowd,
    strength: u32,
    mistakes: Permille,
) -> Result<(G::Bot, Permille), Fault> {
    let plain = crowd.bot_keys(G::LADDER);
    let mut keys = plain.clone();
    keys.insert(STRENGTH.to_owned(), strength.into());
    let config = from_value::<G::BotConfig>(&keys.into()).ok();
    let config = config.filter(|config| !json!(config)[STRENGTH].is_null());
    match config.and_then(|config| G::bot(game, &config).ok()) {
        Some(bot) => Ok((bot, mistakes)),
        None => Ok((G::bot(game, &from_value(&plain.into())?)?, mistakes_at(strength, mistakes))),
    }
}

struct Built<G: StudyGame> {
    simulation: Played<G>,
    setup: Setup,
    only_bot: Option<G::Bot>,
    bots: Vec<G::Bot>,
}

impl<G: StudyGame> DynSimulation for Built<G> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn batch_trials(&self) -> u64 {
        G::BATCH
    }

    fn run(&self, trials: Range<u64>, _: Converse<'_>) -> Result<Tally, ModelError> {
        let named = |tally: Tally| {
            if self.is_economy() { tally.naming(self.setup.player_names()) } else { tally }
        };
        G::run(&self.simulation, trials).map(named).map_err(|error| match error {
            ModelError::Invalid(fault) => ModelError::Invalid(fault.within(G::NAME).within("game")),
            other => other,
        })
    }

    fn is_economy(&self) -> bool {
        self.simulation.game().milestone_counters().is_some()
    }

    fn replay(&self, trial: u64) -> Result<String, ModelError> {
        self.simulation.replay(trial)
    }

    fn film(&self, trial: u64) -> Option<Value> {
        G::film(&self.simulation, trial)
    }

    fn picture(&self, trial: u64) -> Option<Picture> {
        G::picture(self.simulation.game(), &self.simulation.opening(trial))
    }

    fn layout(&self) -> Option<Picture> {
        G::layout(self.simulation.game())
    }

    fn findings(&self, tally: &Tally) -> Map<String, Value> {
        G::findings(self.simulation.game(), tally)
    }

    fn describe(&self, tally: &Tally, report: &mut Report) {
        G::describe(self.simulation.game(), tally, report);
    }

    fn facts(&self) -> Vec<(&'static str, f64)> {
        G::facts(self.simulation.game())
    }

    fn examine(
        &self,
        trials: Range<u64>,
        report: &mut Report,
    ) -> Result<Map<String, Value>, Fault> {
        let players =
            Vec::from_iter(self.setup.player_names().into_iter().zip(self.bots.iter().cloned()));
        G::examine(self.simulation.game(), &players, self.setup.regime.seed, trials, report)
            .within(G::NAME)
            .within("game")
    }

    fn diagnosis(&self, tally: &Tally) -> Option<LossDiagnosis> {
        G::DIAGNOSE?.read(self.simulation.game(), tally)
    }

    fn move_limit_path(&self) -> Option<String> {
        G::DIAGNOSE.map(|diagnose| diagnose.limit_path.to_owned())
    }

    fn exact(&self) -> Option<Reading> {
        // An exact answer knows no turn limit, so a study that lowers it has to be played.
        let usual = if self.simulation.game().must_end() {
            Regime::MAX_TURN_LIMIT
        } else {
            Regime::TURN_LIMIT
        };
        let unhurried = self.simulation.turn_limit() >= usual;
        // It also averages over all luck, and not over one board's.
        (unhurried && self.setup.regime.board_seed.is_none())
            .then(|| G::exact(self.simulation.game(), self.only_bot.as_ref()))?
    }

    fn survey(
        &self,
        trials: Range<u64>,
        limits: SurveyLimits,
    ) -> Option<Result<Survey, ModelError>> {
        G::MECHANICS.map(|mechanics| (mechanics.survey)(&self.simulation, trials, limits))
    }
}
