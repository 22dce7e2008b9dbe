//! Each crate's `builders.rs` is written from the schema of its configs, so that a new key gets its setter
//! and its documentation with no second copy to keep. `cargo xtask bless` rewrites them.
#![cfg(feature = "default")]

mod writer;

use permille::{boards, calibration, combat, idle, levels, loot, progression, sim, words};
use std::{env, fs};
use writer::Writer;

const NEW: &str = "() = new(config)";
const BORROWED: &str = "() = new(&config)";
const WITH_WORDS: &str = "(list: &crate::WordList) = new(config, list)";

fn crates() -> Vec<(&'static str, Writer)> {
    let mut boards = Writer::default();
    boards
        .known::<boards::flood::Start>("crate::flood::Start")
        .known::<boards::match3::PieceLayer>("crate::match3::PieceLayer");
    boards
        .feature("match3")
        .game::<boards::match3::Match3Config>("match3::Match3", NEW)
        .config::<boards::match3::Match3BotConfig>("match3::Match3BotConfig");
    boards.feature("flood").game::<boards::flood::FloodConfig>("flood::Flood", NEW);
    boards.feature("bubbles").game::<boards::bubbles::BubblesConfig>("bubbles::Bubbles", NEW);
    boards.feature("marbles").game::<boards::marbles::MarblesConfig>("marbles::Marbles", NEW);
    boards.feature("swap").game::<boards::swap::SwapPuzzleConfig>("swap::SwapPuzzle", NEW);

    let mut combat = Writer::default();
    combat
        .known::<combat::fight::Tactic>("crate::fight::Tactic")
        .known::<combat::fight::Rounding>("crate::fight::Rounding");
    combat
        .config::<combat::fight::Fighter>("fight::Fighter")
        .game::<combat::fight::DuelConfig>("fight::Duel", NEW)
        .game::<combat::battle::BattleConfig>("battle::Battle", NEW)
        .config::<combat::battle::BattleBotConfig>("battle::BattleBotConfig")
        .game::<combat::deck::DeckFightConfig>("deck::DeckFight", NEW)
        .game::<combat::skirmish::SkirmishConfig>("skirmish::Skirmish", NEW)
        .config::<combat::skirmish::StrategyConfig>("skirmish::StrategyConfig")
        .game::<combat::matchups::RosterConfig>("matchups::Roster", NEW)
        .game::<combat::skills::TreeConfig>("skills::Tree", NEW)
        .game::<combat::spells::BookConfig>("spells::Book", NEW)
        .config::<combat::inventory::Item>("inventory::Item")
        .config::<combat::inventory::Container>("inventory::Container")
        .config::<combat::growth::Curve>("growth::Curve")
        .config::<combat::bestiary::Monster>("bestiary::Monster")
        .config::<combat::bestiary::Filter>("bestiary::Filter")
        .config::<combat::bestiary::Budget>("bestiary::Budget");

    let mut loot = Writer::default();
    loot.game::<loot::LuckConfig>("Luck", BORROWED)
        .game::<loot::BannerConfig>("Banner", NEW)
        .config::<loot::Table>("Table");

    let mut idle = Writer::default();
    idle.known::<idle::Policy>("crate::Policy").known::<idle::Rounding>("crate::Rounding");
    idle.game::<idle::PriceConfig>("Price", BORROWED)
        .game::<idle::EconomyConfig>("Economy", NEW)
        .game::<idle::ChainConfig>("Chain", NEW)
        .game::<idle::MetersConfig>("Meters", NEW)
        .game::<idle::RunwayConfig>("Runway", NEW)
        .config::<idle::Player>("Player");

    let mut levels = Writer::default();
    levels.known::<levels::Mode>("crate::Mode");
    levels
        .config::<levels::PhysicsConfig>("PhysicsConfig")
        .config::<levels::ArcsConfig>("ArcsConfig")
        .config::<levels::LevelConfig>("LevelConfig")
        .config::<levels::KnobConfig>("KnobConfig")
        .config::<levels::AgentConfig>("AgentConfig")
        .config::<levels::Session>("Session")
        .game::<levels::PlatformerConfig>(
            "Platformer",
            "(file_text: Option<&str>) = new(config, file_text)",
        )
        .game::<levels::AdapterConfig>(
            "Adapter",
            "(file_text: Option<&str>, seed: u64) = new(config, file_text, seed)",
        );

    let mut words = Writer::default();
    words
        .known::<words::crossword::Mode>("crate::crossword::Mode")
        .known::<words::crossword::Effort>("crate::crossword::Effort");
    words
        .game::<words::tiles::BagConfig>("tiles::Bag", BORROWED)
        .game::<words::tiles::TileGameConfig>("tiles::TileGame", WITH_WORDS)
        .game::<words::hangman::HangmanConfig>("hangman::Hangman", WITH_WORDS)
        .game::<words::guess::WordGuessConfig>("guess::WordGuess", WITH_WORDS)
        .config::<words::guess::GuesserConfig>("guess::GuesserConfig")
        .config::<words::crossword::LayoutConfig>("crossword::LayoutConfig")
        .game::<words::crossword::SessionConfig>(
            "crossword::Session",
            "(bank: &crate::crossword::Bank, seed: u64) = new(bank, config, seed)",
        );

    let mut progression = Writer::default();
    progression
        .game::<progression::ProgressionConfig>("Progression", NEW)
        .game::<progression::RoutineConfig>(
        "Routine",
        "(game: &crate::Progression) = new(game, &config)",
    );

    let mut calibration = Writer::default();
    calibration
        .game::<calibration::CurveConfig>("Curve", NEW)
        .config::<calibration::KnobConfig>("KnobConfig")
        .config::<calibration::FlowConfig>("FlowConfig")
        .config::<calibration::Ramp>("Ramp")
        .config::<calibration::Habits>("Habits")
        .config::<calibration::Smoothing>("Smoothing");

    let mut sim = Writer::default();
    sim.config::<sim::StandardBotConfig>("StandardBotConfig");

    vec![
        ("boards", boards),
        ("combat", combat),
        ("loot", loot),
        ("idle", idle),
        ("levels", levels),
        ("words", words),
        ("progression", progression),
        ("calibration", calibration),
        ("sim", sim),
    ]
}

#[test]
fn every_key_has_its_setter() {
    for (name, writer) in crates() {
        let (path, text) =
            (format!("{}/../{name}/src/builders.rs", env!("CARGO_MANIFEST_DIR")), writer.finish());
        if fs::read_to_string(&path).unwrap_or_default() != text {
            assert!(
                env::var("INSTA_UPDATE").is_ok_and(|update| update == "always"),
                "{path} is out of date; run `cargo xtask bless`"
            );
            fs::write(path, text).unwrap();
        }
    }
}
