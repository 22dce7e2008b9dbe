//! The games other than battles that `simulate` and `calibrate` can name.

use permille_combat::deck::{DeckFight, DeckFightConfig, Strategy, Style};
use permille_combat::fight::Effort;
use permille_combat::loot::{Banner, BannerConfig};
use permille_combat::skirmish::{self, Skirmish, SkirmishConfig};
use permille_config::LazySchema;
use permille_config::{Fault, Within};
use permille_dice::Fraction;
use permille_math::Permille;
use permille_sim::{Measure, PASS, Reading};
use permille_sim::{ModelError, Tally};
use permille_sim::{Random, StandardBotConfig};
use permille_study::{MechanicsVTable, Played, StudyGame};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Serialize, Deserialize, LazySchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeckBot {
    /// How it plays.
    bot: Style,
}

pub(crate) fn reading<const N: usize>(measures: [(&str, &Fraction); N]) -> Reading {
    measures.into_iter().fold(Reading::default(), |reading, (name, value)| {
        reading.with(name, Measure::exact_fraction(value.to_f64(), value.to_string()))
    })
}

/// [`DeckFight`] as studies name it.
pub(crate) struct DeckFightGame;

impl StudyGame for DeckFightGame {
    type Game = DeckFight;
    const NAME: &'static str = "deck";
    const BATCH: u64 = 256;
    const MECHANICS: Option<MechanicsVTable<Self>> = Some(MechanicsVTable::new());
    type Config = DeckFightConfig;
    type BotConfig = DeckBot;
    type Bot = Strategy;

    fn build(config: DeckFightConfig) -> Result<Self::Game, Fault> {
        DeckFight::new(config)
    }

    fn complete_config(game: &Self::Game) -> &DeckFightConfig {
        game.config()
    }

    fn bot(game: &Self::Game, config: &DeckBot) -> Result<Strategy, Fault> {
        Strategy::new(game, config.bot).within("bot")
    }

    fn exact(game: &Self::Game, bot: Option<&Strategy>) -> Option<Reading> {
        let found = bot?.prospects(game, Effort::Quick).ok()?;
        Some(reading([(PASS, &found.win), ("hpLeft", &found.hp_left), ("turns", &found.turns)]))
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        DeckFight::run_trials(simulation, trials)
    }
}

/// [`Skirmish`] as studies name it.
pub(crate) struct SkirmishGame;

impl StudyGame for SkirmishGame {
    type Game = Skirmish;
    const NAME: &'static str = "skirmish";
    const MECHANICS: Option<MechanicsVTable<Self>> = Some(MechanicsVTable::new());
    type Config = SkirmishConfig;
    type BotConfig = skirmish::StrategyConfig;
    type Bot = skirmish::Strategy;

    fn build(config: SkirmishConfig) -> Result<Self::Game, Fault> {
        Skirmish::new(config)
    }

    fn complete_config(game: &Self::Game) -> &SkirmishConfig {
        game.config()
    }

    fn bot(
        game: &Self::Game,
        config: &skirmish::StrategyConfig,
    ) -> Result<skirmish::Strategy, Fault> {
        skirmish::Strategy::new(game, config)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Skirmish::run_trials(simulation, trials)
    }
}

/// [`Banner`] as studies name it.
pub(crate) struct BannerGame;

impl StudyGame for BannerGame {
    type Game = Banner;
    const NAME: &'static str = "banner";
    type Config = BannerConfig;
    type BotConfig = StandardBotConfig;
    type Bot = Random;

    fn build(config: BannerConfig) -> Result<Banner, Fault> {
        Banner::new(config)
    }

    fn complete_config(game: &Banner) -> &BannerConfig {
        game.config()
    }

    /// There is nothing to choose, so every bot plays alike.
    fn bot(_: &Banner, config: &StandardBotConfig) -> Result<Random, Fault> {
        config.build::<(), _>(Random).map(|_| Random)
    }

    /// A player who reaches the budget stops, so no figure passes it.
    fn exact(game: &Banner, _: Option<&Random>) -> Option<Reading> {
        let wait = game.wait().ok()?;
        let mut figures = match game.budget() {
            None => reading([(PASS, &Fraction::ONE), ("pulls", wait.mean())]),
            Some(budget) => {
                let waiting = (0..budget)
                    .map(|pulls| wait.still_waiting(pulls))
                    .take_while(|&share| share > 1e-18);
                Reading::of(PASS, Measure::exact(1.0 - wait.still_waiting(budget)))
                    .with("pulls", Measure::exact(waiting.sum()))
            }
        };
        for (name, share) in
            [("median", 500), ("p50", 500), ("p75", 750), ("p90", 900), ("p95", 950), ("p99", 990)]
        {
            let pulls =
                wait.percentile(Permille::clamped(share))?.min(game.budget().unwrap_or(u64::MAX));
            figures = figures.with(
                format!("{name}(pulls)"),
                Measure::exact_fraction(pulls as f64, pulls.to_string()),
            );
        }
        Some(figures)
    }

    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        Banner::run_trials(simulation, trials)
    }
}
