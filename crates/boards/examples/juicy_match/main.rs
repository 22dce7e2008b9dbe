//! Prints a study of the levels of Juicy Match, an open-source game by NatyGames (MIT):
//!
//! ```sh
//! cargo run -p permille-boards --example juicy_match levels.xml > juicy.json
//! ```

mod levels;

use permille_boards::config::decode;
use serde_json::{Value, json};
use std::io::Write;
use std::process::ExitCode;

fn study(xml: &str) -> Result<Value, String> {
    let (levels, mut game) = (levels::read(xml)?, levels::rules());
    // The game that the levels change must be a whole one, so it has the first one's board.
    for (key, value) in &levels[0].1 {
        game[key] = value.clone();
    }
    let level = |(name, keys)| json!({ "name": name, "set": keys });
    Ok(json!({
        "version": 2,
        "kind": "simulate",
        "seed": 1,
        "trials": 2000,
        "players": [{ "bot": "random" }],
        "game": { "match3": game },
        "levels": levels.into_iter().map(level).collect::<Value>(),
    }))
}

fn convert(path: &str) -> Result<(), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let xml = decode(path, &bytes).map_err(|error| error.to_string())?;
    let study = study(&xml).map_err(|error| format!("{path}: {error}"))?;
    writeln!(std::io::stdout(), "{study:#}").map_err(|error| error.to_string())
}

fn main() -> ExitCode {
    let done = match &Vec::from_iter(std::env::args())[..] {
        [_, path] => convert(path),
        _ => Err("usage: juicy_match FILE".to_owned()),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use permille_boards::match3::{Match3, Match3Bot, Match3State};
    use permille_boards::sim::{DONE, Game, Outcome, Player, Simulation, Watch};

    fn built(xml: &str) -> Vec<Match3> {
        let build = |(name, keys): levels::Level| {
            let mut config = levels::rules();
            config.as_object_mut().unwrap().extend(keys);
            Match3::from_json(&config.to_string()).unwrap_or_else(|error| panic!("{name}: {error}"))
        };
        levels::read(xml).unwrap().into_iter().map(build).collect()
    }

    struct Progress<'a>(&'a Match3, u64);

    impl Watch<Match3> for Progress<'_> {
        fn ended(&mut self, state: &Match3State, _: Outcome, _: u32) {
            self.1 += u64::from(self.0.progress(state));
        }
    }

    #[test]
    fn random_play_gets_as_far_as_in_the_shipped_engine() {
        const GAMES: u64 = 1000;
        let Ok(folder) = std::env::var("PERMILLE_DATA") else {
            let _ = writeln!(std::io::stderr(), "skipped: Juicy Match needs PERMILLE_DATA");
            return;
        };
        let read = |name| std::fs::read_to_string(format!("{folder}/match3/{name}")).unwrap();
        let games = built(&read("juicy_match_levels.xml"));
        assert_eq!(games.len(), 100);
        let mut errors = Vec::new();
        for row in read("juicy_match_random_play.csv").lines().skip(1) {
            let row: Vec<_> = row.split(',').collect();
            let game = &games[row[0].parse::<usize>().unwrap() - 1];
            let players = [Player::new(Match3Bot::default())];
            let mut progress = Progress(game, 0);
            let simulation = Simulation::new(game.clone(), players, 1).unwrap();
            simulation.watch(0..GAMES, &mut progress).unwrap();
            let ours = 1000.0 * progress.1 as f64 / (GAMES * u64::from(DONE)) as f64;
            errors.push(ours - row[3].parse::<f64>().unwrap());
        }
        let mean = errors.iter().map(|error| error.abs()).sum::<f64>() / errors.len() as f64;
        let worst = errors.iter().fold(0.0, |worst, error| error.abs().max(worst));
        println!("{mean:.1}‰ on average and {worst:.1}‰ at worst: {errors:.0?}");
        assert!(errors.len() == 50 && mean <= 12.0 && worst <= 70.0);
    }

    const SMALL: &str = "<level><level1><row>4</row><column>4</column><move>9</move>
        <fruit_count>4</fruit_count><target_type>pie shell</target_type>
        <target_count>1 1</target_count><tile>nnnnnnnn00nn07nn</tile>
        <sand>qNweeeeeeeeeeeee</sand><shel>Heeeeeeeeeeeeeee</shel></level1></level>";

    #[test]
    fn large_pieces_are_filled_in_from_their_corners() {
        let level = &study(SMALL).unwrap()["levels"][0]["set"];
        assert_eq!(level["layout"], json!(["....", "....", "qq..", "qq.."]));
        assert_eq!(level["layers"]["shel"][0], "HHH.");
        assert_eq!(built(SMALL)[0].layers_expected().to_string(), "7");
    }

    #[test]
    fn a_damaged_file_is_refused_with_its_level() {
        for (from, to, message) in [
            ("<row>4", "<row>5", "level1: <tile> must hold 5 rows of 4 characters"),
            ("07nn", "07n?", "level1: <tile> has the unknown character '?'"),
            ("Heee", "eeeH", "level1: <shel> has a piece that leaves the board in row 1"),
            (">1 1", ">1", "level1: <target_count> must hold a number for each <target_type>"),
        ] {
            assert_eq!(study(&SMALL.replace(from, to)).unwrap_err(), message);
        }
    }
}
