//! The move generator on ENABLE, beside wolges.

use crate::harness::{Sheet, best_of, finish, permille};
use anyhow::{Context, Result};
use permille::sim::{Player, Simulation};
use permille::words::WordList;
use permille::words::tiles::{Greedy, SelfPlay, TileGame, TileGameConfig};
use std::{env, fs, process::Command};

const GAMES: u64 = 500;

/// `PERMILLE_WOLGES` names a program that takes a word list and a number of games, plays them
/// with wolges on one thread, listing every play and taking the best, and prints games a second.
fn wolges(list: &str) -> Result<f64> {
    let program = env::var("PERMILLE_WOLGES").context("PERMILLE_WOLGES is not set")?;
    Ok(finish(Command::new(program).arg(list).arg(GAMES.to_string()))?.stdout.trim().parse()?)
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let (seconds, run) = best_of(5, || permille(&["words", "anagram", "spear"]));
    run?;
    sheet.judge(
        "an anagram from the command line",
        format_args!("{:.0} ms", seconds * 1e3),
        "100 ms",
        seconds < 0.1,
    );

    let Some(data) =
        sheet.or_skip("ENABLE", env::var("PERMILLE_DATA").context("PERMILLE_DATA is not set"))
    else {
        return Ok(());
    };
    let path = format!("{data}/words/enable1.txt");
    let source = format!("tiles={}", serde_json::json!({ "words": { "file": path } }));
    let load = permille(&[
        "run",
        "config/letters.json",
        "--set",
        &source,
        "--set",
        "trials=20",
        "--threads",
        "1",
    ])?;
    if let Some(peak) = sheet.or_skip("ENABLE's memory", load.memory()) {
        sheet.judge(
            "ENABLE loaded, indexed and played 20 times",
            format_args!("{peak:.0} MB, {:.2} s", load.seconds),
            "100 MB",
            peak < 100.0,
        );
    }

    let game =
        TileGame::new(TileGameConfig::default(), &WordList::parse(&fs::read_to_string(&path)?))?;
    let (seconds, played) = best_of(3, || SelfPlay::run(&game, 1, 0..GAMES));
    let rate = GAMES as f64 / seconds;
    sheet.show(
        "listing every play, one core",
        format_args!("{rate:.0} games/s, {} plays a turn", played.plays / played.turns),
    );
    if let Some(peer) = sheet.or_skip("wolges", wolges(&path)) {
        sheet.judge(
            "wolges",
            format_args!("{peer:.0} games/s: we are {:.2} times that", rate / peer),
            "1",
            rate >= peer,
        );
    }
    let simulation = Simulation::new(game, [Player::new(Greedy::default())], 1)?;
    sheet.show(
        "finding only the best",
        format_args!("{:.0} games/s", GAMES as f64 / best_of(3, || simulation.run(0..GAMES)).0),
    );
    Ok(())
}
