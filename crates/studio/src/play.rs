//! Games to play or watch. A page sends all its moves each time, so the server keeps no game.

use crate::Studio;
use crate::host::StudioHost;
use crate::level::{Edited, document};
use crate::problem::Problem;
use permille::boards::Cell;
use permille::boards::match3::{Match3, Move, Skilled};
use permille::config::from_value;
use permille::rng::{Purpose, Stream};
use permille::sim::{Actions, Bot, Game, Outcome, Status, View};
use permille::studies::boards::Match3Camera;
use permille::study::PreparedGame;
use serde::Deserialize;
use serde_json::{Value, json};

/// The trials that are looked through for a game to watch.
pub(crate) const MAX_LOOKED_AT: u64 = 2000;

#[derive(Deserialize)]
pub(crate) struct Play {
    file: String,
    level: Edited,
    /// Whose luck the game has.
    trial: u32,
    /// The two cells of each swap, or a tapped cell twice.
    moves: Vec<[u8; 2]>,
}

/// A level with the players and luck that its study gives it.
pub(crate) fn prepare(
    studio: &Studio,
    file: &str,
    level: &Edited,
    host: &StudioHost<'_>,
) -> Result<PreparedGame, Problem> {
    let study = document(level.simulation(&*studio.open(file)?)?);
    let games = studio.registry.open(&study, host)?.paired_games()?;
    let first = games.and_then(|paired| paired.games.into_iter().next());
    Ok(first.ok_or_else(|| Problem::new("this study plays no game"))?.1)
}

/// The film of a game so far, and the move that the skilled bot would make next.
pub(crate) fn play(
    studio: &Studio,
    Play { file, level, trial, moves }: Play,
) -> Result<Value, Problem> {
    let prepared = prepare(studio, &file, &level, &StudioHost::new(studio, &file)?)?;
    let game = Match3::new(from_value(prepared.setup().game().entry()?.1)?)?;
    let mut luck = prepared.setup().regime().world(trial.into());
    let (mut state, mut camera) = (game.start(&mut luck), Match3Camera::new(&game));
    camera.deal(&state);
    for cells in moves {
        let [a, b] = cells.map(|number| Cell::new(number % game.width(), number / game.width()));
        let action = if a == b { Some(Move::tap(a)) } else { Move::between(a, b) };
        let action = action.ok_or_else(|| Problem::new("only neighbours can be swapped"))?;
        game.check_move(&state, action)?;
        camera.play(&mut state, action, &mut luck).map_err(Problem::new)?;
    }
    let (mut scratch, mut own) = (Actions::new(), Stream::new(0, Purpose::new("hint"), 0));
    let hint = (game.status(&state) == Status::Turn(0))
        .then(|| {
            Skilled::new(1000).choose(&mut View::new(&game, &state, 0, &mut scratch), &mut own)
        })
        .flatten();
    let number = |cell: Cell| cell.row * game.width() + cell.column;
    let hint = hint.map(|action| <[Cell; 2]>::from(action.cells()).map(number));
    Ok(json!({ "film": camera.finish(), "hint": hint }))
}

/// The first trial from this one on whose first attempt one of the study's players wins, or else loses.
pub(crate) fn find_game(
    game: &PreparedGame,
    host: &StudioHost<'_>,
    first: u64,
    outcome: Outcome,
) -> Result<Value, Problem> {
    let mut regime = game.setup().regime();
    regime.give_up_after = 1;
    let game = game.with_setup(&game.setup().clone().with_regime(regime))?;
    for trial in first..first + MAX_LOOKED_AT {
        let reading = game.play(host, trial..trial + 1, |_| Ok(()))?;
        let Some(tally) =
            reading.tally().filter(|tally| (tally.wins() > 0) == (outcome == Outcome::Win))
        else {
            continue;
        };
        let player = tally.by_player().iter().position(|&(_, attempts)| attempts > 0);
        let player = player.map(|at| game.setup().players()[at].label());
        return Ok(json!({ "trial": trial, "player": player, "film": game.film(trial) }));
    }
    let verb = if outcome == Outcome::Win { "won" } else { "lost" };
    Err(Problem::new(format_args!("the bots {verb} none of {MAX_LOOKED_AT} games")))
}
