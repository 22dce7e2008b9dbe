//! Match-3, as studies play it.

mod camera;
mod picture;

pub use camera::Match3Camera;

use permille_boards::match3::{
    self, Match3, Match3Bot, Match3BotConfig, Match3Config, Match3State,
};
use permille_config::Fault;
use permille_math::Ratio;
use permille_report::Picture;
use permille_sim::{ModelError, Tally};
use permille_study::generate::Designer;
use permille_study::{DiagnoseVTable, Ladder, MechanicsVTable, Played, StudyGame};
use serde_json::{Map, Value, json};
use std::ops::Range;

pub(crate) const CELL: i32 = 32;

/// [`Match3`] as studies name it.
pub(crate) struct Match3Game;

impl StudyGame for Match3Game {
    type Game = Match3;
    type Config = Match3Config;
    type BotConfig = Match3BotConfig;
    type Bot = Match3Bot;
    const NAME: &'static str = "match3";
    const MECHANICS: Option<MechanicsVTable<Self>> = Some(MechanicsVTable::new());
    const DIAGNOSE: Option<DiagnoseVTable<Self>> = Some(DiagnoseVTable::new("moves"));
    // `cargo xtask bench crowd` shows the spread that this gain gives on generated levels.
    const LADDER: Option<Ladder> = Some(Ladder::new("skilled", 400, 8.6));

    fn build(config: Match3Config) -> Result<Match3, Fault> {
        Match3::new(config)
    }

    fn complete_config(game: &Match3) -> &Match3Config {
        game.config()
    }

    fn migrate(config: &mut Value) -> Result<(), Fault> {
        match3::migrate(config);
        Ok(())
    }

    fn bot(game: &Match3, keys: &Match3BotConfig) -> Result<Match3Bot, Fault> {
        keys.build(game)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Match3::run_trials(simulation, trials)
    }

    fn picture(game: &Self::Game, state: &Match3State) -> Option<Picture> {
        Some(picture::picture(game, state))
    }

    fn film(simulation: &Played<Self>, trial: u64) -> Option<Value> {
        let mut camera = Match3Camera::new(simulation.game());
        simulation.watch(trial..trial + 1, &mut camera).ok()?;
        Some(json!(camera.finish()))
    }

    fn layout(game: &Match3) -> Option<Picture> {
        super::match3_design::picture(game)
    }

    fn designer(template: &Value) -> Result<Box<dyn Designer>, Fault> {
        Ok(Box::new(crate::Match3Designer::new(template)?))
    }

    fn findings(game: &Self::Game, tally: &Tally) -> Map<String, Value> {
        let mut findings = Map::new();
        if game.layers_expected() > Ratio::ZERO {
            findings.insert("layersExpected".to_owned(), game.layers_expected().to_string().into());
            findings.insert("layersPerMove".to_owned(), game.layers_per_move().to_string().into());
        }
        if !game.stars().is_empty() {
            let scores =
                game.stars().iter().map(|&share| json!(tally.winning_scores().percentile(share)));
            findings.insert("starScores".to_owned(), scores.collect());
        }
        findings
    }
}
