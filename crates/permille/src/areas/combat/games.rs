//! The fights that `simulate` and `calibrate` can name.

use crate::play::{Playable, Probe};
use permille_combat::deck::{DeckFight, DeckFightConfig, Strategy, Style};
use permille_combat::fight::{Duel, DuelConfig, Effort, PartyFight, PartyFightConfig, Tactic};
use permille_combat::skirmish::{self, Skirmish, SkirmishConfig};
use permille_config::{Fault, Within};
use permille_dice::Fraction;
use permille_sim::{Measure, PASS, Reading};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FightBot {
    /// Whom it attacks.
    bot: Tactic,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeckBot {
    /// How it plays.
    bot: Style,
}

fn reading<const N: usize>(measures: [(&str, &Fraction); N]) -> Reading {
    measures.into_iter().fold(Reading::default(), |reading, (name, value)| {
        reading.with(name, Measure::exact_fraction(value.to_f64(), value.to_string()))
    })
}

/// One against one leaves no choice, so it does not matter who plays.
fn solved(battle: &PartyFight) -> Option<Reading> {
    let odds = battle.odds(Effort::Quick).ok()?;
    let rounds = odds.rounds.unwrap_or_default();
    // Someone who is ambushed and falls does not swing in that round.
    let moves = if battle.is_ambush() { &rounds - &odds.wins[1] } else { rounds.clone() };
    Some(reading([(PASS, &odds.wins[0]), ("rounds", &rounds), ("moves", &moves)]))
}

impl Playable for Duel {
    const NAME: &'static str = "duel";
    type Config = DuelConfig;
    type BotConfig = FightBot;
    type Bot = Tactic;

    fn build(config: DuelConfig) -> Result<Self, Fault> {
        Self::new(config)
    }

    fn complete_config(&self) -> &DuelConfig {
        self.config()
    }

    fn bot(&self, config: &FightBot) -> Result<Tactic, Fault> {
        Ok(config.bot)
    }

    fn exact(&self, _: Option<&Tactic>) -> Option<Reading> {
        solved(self.party_fight())
    }
}

impl Playable for PartyFight {
    const NAME: &'static str = "party";
    type Config = PartyFightConfig;
    type BotConfig = FightBot;
    type Bot = Tactic;

    fn build(config: PartyFightConfig) -> Result<Self, Fault> {
        Self::new(config)
    }

    fn complete_config(&self) -> &PartyFightConfig {
        self.config()
    }

    fn bot(&self, config: &FightBot) -> Result<Tactic, Fault> {
        Ok(config.bot)
    }

    fn exact(&self, _: Option<&Tactic>) -> Option<Reading> {
        solved(self)
    }
}

impl Playable for DeckFight {
    const NAME: &'static str = "deck";
    const BATCH: u64 = 256;
    const MECHANICS: Option<Probe<Self>> = Some(Probe::new());
    type Config = DeckFightConfig;
    type BotConfig = DeckBot;
    type Bot = Strategy;

    fn build(config: DeckFightConfig) -> Result<Self, Fault> {
        Self::new(config)
    }

    fn complete_config(&self) -> &DeckFightConfig {
        self.config()
    }

    fn bot(&self, config: &DeckBot) -> Result<Strategy, Fault> {
        Strategy::new(self, config.bot).within("bot")
    }

    fn exact(&self, bot: Option<&Strategy>) -> Option<Reading> {
        let found = bot?.prospects(self, Effort::Quick).ok()?;
        Some(reading([(PASS, &found.win), ("hpLeft", &found.hp_left), ("turns", &found.turns)]))
    }
}

impl Playable for Skirmish {
    const NAME: &'static str = "skirmish";
    const MECHANICS: Option<Probe<Self>> = Some(Probe::new());
    type Config = SkirmishConfig;
    type BotConfig = skirmish::StrategyConfig;
    type Bot = skirmish::Strategy;

    fn build(config: SkirmishConfig) -> Result<Self, Fault> {
        Self::new(config)
    }

    fn complete_config(&self) -> &SkirmishConfig {
        self.config()
    }

    fn bot(&self, config: &skirmish::StrategyConfig) -> Result<skirmish::Strategy, Fault> {
        skirmish::Strategy::new(self, config)
    }
}
