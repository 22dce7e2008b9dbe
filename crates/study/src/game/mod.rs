//! What a game supplies to be listed.

mod diagnose;
mod mechanics;

pub use diagnose::DiagnoseVTable;
pub use mechanics::MechanicsVTable;

use crate::host::Host;
use crate::setup::Ladder;
use permille_calibration::generate::Designer;
use permille_config::Fault;
use permille_report::{Picture, Report};
use permille_sim::{Bot, Game, ModelError, Player, Reading, Simulation, Tally};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use std::ops::Range;
use std::sync::Arc;

/// A listed game with its players.
pub type Played<G> = Simulation<<G as StudyGame>::Game, <G as StudyGame>::Bot>;

/// A game that studies can name under `game`. Register it with [`Registry::game`](crate::Registry::game).
///
/// Implement it on the game itself. If the game's type is another crate's, implement it on an empty
/// struct of your own.
pub trait StudyGame: Sized + 'static {
    /// Its key under `game`.
    const NAME: &'static str;
    /// The most trials in a batch: some milliseconds of play.
    const BATCH: u64 = 1024;
    /// `Some(MechanicsVTable::new())` for a game with `Mechanics`, which gives it bans and all four
    /// playability metrics.
    const MECHANICS: Option<MechanicsVTable<Self>> = None;
    /// `Some(DiagnoseVTable::new("moves"))` for a game with `Diagnose`. Its results then say why it is lost,
    /// and calibrating its move limit takes fewer trials.
    const DIAGNOSE: Option<DiagnoseVTable<Self>> = None;
    /// The bot on whose strength the player `crowd` is built. With one, a study that names no players gets the crowd.
    const LADDER: Option<Ladder> = None;
    /// With no ladder, the bot that plays a study which names no players.
    const USUAL_BOT: &'static str = "random";

    /// The rules.
    type Game: Game + 'static;
    /// What a study says of them.
    type Config: Serialize + DeserializeOwned + JsonSchema;
    /// A player's keys other than its name, weight, mistakes and bans. `{ "bot": "random" }` must fit.
    type BotConfig: Serialize + DeserializeOwned + JsonSchema;
    /// Any of its bots.
    type Bot: Bot<Self::Game>;

    /// Checks a config. A fault's path is from the top of the config.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    fn build(config: Self::Config) -> Result<Self::Game, Fault>;

    /// The config with its defaults filled in. Knob paths are paths into this.
    fn complete_config(game: &Self::Game) -> &Self::Config;

    /// The config as results and generated levels write it, and as knobs see it. Write out here any
    /// default that a stored level should not depend on. It must build the same game.
    fn written_config(game: &Self::Game) -> Value {
        json!(Self::complete_config(game))
    }

    /// Rewrites a config of version 1 so that it means the same in version 2.
    ///
    /// It is given each whole config as the user wrote it, once rows of tables, `set` and knobs have been
    /// applied, and before it is checked. So a key may be in any letter case, and a value of any type.
    /// It must leave unchanged its own output, and that of [`written_config`](Self::written_config).
    ///
    /// # Errors
    /// If the config has no equal in version 2. The fault's path is from the top of the config.
    fn migrate(_config: &mut Value) -> Result<(), Fault> {
        Ok(())
    }

    /// The bot that a player's keys ask for.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    fn bot(game: &Self::Game, config: &Self::BotConfig) -> Result<Self::Bot, Fault>;

    /// A text file that the config names.
    fn file(_config: &Self::Config) -> Option<&str> {
        None
    }

    /// The text that `build_with` is given, for a `file` that refers to others.
    ///
    /// # Errors
    /// If a file that it refers to cannot be read.
    fn complete_file(_host: &dyn Host, _path: &str, text: String) -> Result<String, Fault> {
        Ok(text)
    }

    /// `build`, for a game that has a `file`: `text` is its content, if it has been read.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    fn build_with(config: Self::Config, _text: Option<&Arc<str>>) -> Result<Self::Game, Fault> {
        Self::build(config)
    }

    /// Who takes the seats after the first. With none, the player takes them all.
    fn opponents(_game: &Self::Game) -> Vec<Player<Self::Bot>> {
        Vec::new()
    }

    /// A position, for the report.
    fn picture(_game: &Self::Game, _state: &<Self::Game as Game>::State) -> Option<Picture> {
        None
    }

    /// A level's fixed layout with nothing dealt on it, for a contact sheet. With none, its `picture` is used.
    fn layout(_game: &Self::Game) -> Option<Picture> {
        None
    }

    /// A trial as the board component of reports plays it. With none, a replay is shown as text.
    fn film(_simulation: &Played<Self>, _trial: u64) -> Option<Value> {
        None
    }

    /// What draws and edits this game's levels for the kind `generate`, given the keys that they all share.
    ///
    /// # Errors
    /// If a key is wrong. The fault's path names it.
    fn designer(_template: &Value) -> Result<Box<dyn Designer>, Fault> {
        Err(Fault::new(format_args!("levels of `{}` cannot be generated", Self::NAME))
            .with_help("`match3` and `external` can, and any game that has a `designer`"))
    }

    /// Result keys of the game's own, each a number, a fraction or a list of numbers.
    fn findings(_game: &Self::Game, _tally: &Tally) -> Map<String, Value> {
        Map::new()
    }

    /// Adds a tally's [`findings`](Self::findings) to the report of `simulate`, where a line each will not do.
    fn describe(_game: &Self::Game, _tally: &Tally, _report: &mut Report) {}

    /// A closer look for `simulate`, which may play some trials of its own for each named player. It adds to
    /// the report, and returns further keys for the result.
    ///
    /// # Errors
    /// If the game fails in play.
    fn examine(
        _game: &Self::Game,
        _players: &[(String, Self::Bot)],
        _seed: u64,
        _trials: Range<u64>,
        _report: &mut Report,
    ) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    /// Numbers about a level that may help to predict people's pass rate on it, by name. The numbers at
    /// the top of its config count too.
    fn facts(_game: &Self::Game) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// Exact measures under the names that a tally gives them, `pass` among them, if they can be
    /// had in a fraction of a second. `bot` is the only player, if there is just one and it makes
    /// no mistakes.
    fn exact(_game: &Self::Game, _bot: Option<&Self::Bot>) -> Option<Reading> {
        None
    }

    /// Plays trials. The loop is compiled in the crate that names it, so a game whose own crate is
    /// optimised more than this one can call a function there.
    ///
    /// # Errors
    /// If the game reports a fault, or a sum would overflow.
    fn run(simulation: &Played<Self>, trials: Range<u64>) -> Result<Tally, ModelError> {
        simulation.run(trials)
    }
}
