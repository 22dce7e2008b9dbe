//! Match-3, in play.

use crate::error::Result;
use crate::values::{Object, config, plain};
use permille_embed::match3::{Episode, Move, Player, Session};
use permille_embed::{Cell, Deal, Document, Outcome, parse};
use pyo3::prelude::*;
use pyo3::types::PyMapping;
use std::path::PathBuf;

/// A column and a row.
type Place = (u8, u8);

fn to_move((from, to): (Place, Place)) -> Move {
    Move { from: Cell::new(from.0, from.1), to: Cell::new(to.0, to.1) }
}

fn places(Move { from, to }: Move) -> (Place, Place) {
    ((from.column, from.row), (to.column, to.row))
}

fn episode(source: &Bound<'_, PyAny>) -> Result<Episode> {
    if source.cast::<PyMapping>().is_ok() {
        return Ok(Episode::from_document(&config(source)?)?);
    }
    let file: PathBuf = source.extract()?;
    let bytes = permille_config::files::read(&file, Document::MAX_BYTES);
    let document = parse(&file.display().to_string(), bytes.map_err(permille_embed::Error::from)?)?;
    Ok(Episode::from_document(&document)?)
}

/// The checked rules of a match-3 level, from a dict or the path of a file: its own keys, or a study or a result
/// that holds one level.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Level(permille_embed::match3::Level);

#[pymethods]
impl Level {
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(episode(source)?.only()?))
    }

    /// Every level of a study's result, in order.
    #[staticmethod]
    fn all(source: &Bound<'_, PyAny>) -> Result<Vec<Self>> {
        Ok(episode(source)?.levels().iter().cloned().map(Self).collect())
    }

    /// What its study calls it.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The seed of its study: 0 if it came from none.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The player to whom its study gives a trial.
    #[pyo3(signature = (trial, *, seed = None))]
    fn bot_of(&self, trial: u64, seed: Option<u64>) -> Result<Bot> {
        Ok(Bot(self.0.player_of(Deal { seed: seed.unwrap_or(self.0.seed()), trial })?.clone()))
    }
}

/// A match-3 player, from the keys of one of a study's `players`.
#[pyclass(module = "permille", frozen)]
pub(crate) struct Bot(Player);

#[pymethods]
impl Bot {
    #[new]
    fn new(keys: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(Self(Player::from_document(&config(keys)?)?))
    }
}

/// A game in progress, with the luck of that trial of a study. A `bot` brings the boosters in its `help`.
#[pyclass(module = "permille")]
pub(crate) struct Match3(Session);

#[pymethods]
impl Match3 {
    #[new]
    #[pyo3(signature = (level, *, seed = None, trial = 0, bot = None))]
    fn new(level: &Level, seed: Option<u64>, trial: u64, bot: Option<&Bot>) -> Result<Self> {
        let deal = Deal { seed: seed.unwrap_or(level.0.seed()), trial };
        Ok(Self(match bot {
            Some(bot) => Session::for_player(&level.0, deal, &bot.0)?,
            None => Session::new(&level.0, deal),
        }))
    }

    /// The game as it was saved, in any language.
    #[staticmethod]
    fn load(level: &Level, save: &str) -> Result<Self> {
        Ok(Self(Session::load(&level.0, save)?))
    }

    /// The game as versioned JSON, with its luck.
    fn save(&self) -> String {
        self.0.save()
    }

    /// A copy of the whole position.
    fn state<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.0.view())
    }

    /// The points scored.
    #[getter]
    fn score(&self) -> i64 {
        self.0.score()
    }

    /// The moves that the player still has.
    #[getter]
    fn moves_left(&self) -> u32 {
        self.0.moves_left()
    }

    /// None while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<&'static str> {
        self.0.outcome().map(|outcome| if outcome == Outcome::Win { "win" } else { "loss" })
    }

    /// Whether it was lost only for want of moves, so that a booster can still win it.
    #[getter]
    fn out_of_moves(&self) -> bool {
        self.0.is_out_of_moves()
    }

    /// The legal moves, each two cells as (column, row). A tap has the same cell twice.
    fn actions(&mut self) -> Vec<(Place, Place)> {
        self.0.legal_moves().iter().copied().map(places).collect()
    }

    /// A good move, or None once the game is over. Asking changes nothing.
    fn hint(&mut self) -> Option<(Place, Place)> {
        self.0.hint().map(places)
    }

    /// The move that a bot makes here in this trial of a study, or None once the game is over.
    fn choose(&mut self, bot: &Bot) -> Result<Option<(Place, Place)>> {
        Ok(self.0.choose(&bot.0)?.map(places))
    }

    /// Has a bot play to the end, and returns how many moves that took.
    fn play_out(&mut self, py: Python<'_>, bot: &Bot) -> Result<u32> {
        Ok(py.detach(|| self.0.play_out(&bot.0))?)
    }

    /// Plays a move, and says what happened.
    fn apply<'py>(&mut self, py: Python<'py>, cells: (Place, Place)) -> Object<'py> {
        plain(py, self.0.play(to_move(cells))?)
    }

    /// Blasts one cell. It costs no move, and may follow the last one.
    fn hammer<'py>(&mut self, py: Python<'py>, cell: Place) -> Object<'py> {
        plain(py, self.0.hammer(Cell::new(cell.0, cell.1))?)
    }

    /// Gives the player more moves. A game that was lost for want of them goes on.
    fn add_moves<'py>(&mut self, py: Python<'py>, moves: u32) -> Object<'py> {
        plain(py, self.0.add_moves(moves)?)
    }

    /// Puts a special on a random ordinary tile.
    fn add_special<'py>(&mut self, py: Python<'py>, special: &str) -> Object<'py> {
        plain(py, self.0.add_special(special)?)
    }
}
