//! The 100 levels of Juicy Match: speed beside a classic level, and progress beside that game's.

#[path = "../../../crates/boards/examples/juicy_match/levels.rs"]
mod levels;

use crate::harness::{Sheet, best_of};
use crate::match3::{RICH, millions};
use anyhow::{Context, Result, anyhow};
use permille::boards::match3::{Match3, Match3Bot, Match3State};
use permille::sim::{DONE, Game, Outcome, Player, Simulation, Watch};
use std::{env, fs};

type RandomPlay = Simulation<Match3, Match3Bot>;

const GAMES: u64 = 2000;

fn read(name: &str) -> Result<String> {
    let folder = env::var("PERMILLE_DATA").context("PERMILLE_DATA is not set")?;
    fs::read_to_string(format!("{folder}/match3/{name}")).with_context(|| name.to_owned())
}

fn random_play(level: &str) -> Result<RandomPlay> {
    Ok(Simulation::new(Match3::from_json(level)?, [Player::new(Match3Bot::default())], 1)?)
}

fn moves_a_second(simulations: &[RandomPlay], trials: u64) -> Result<f64> {
    let (mut moves, mut seconds) = (0, 0.0);
    for simulation in simulations {
        let (least, tally) = best_of(5, || Match3::run_trials(simulation, 0..trials));
        moves += tally?.moves_total();
        seconds += least;
    }
    Ok(moves as f64 / seconds)
}

struct Progress<'a>(&'a Match3, u64);

impl Watch<Match3> for Progress<'_> {
    fn ended(&mut self, state: &Match3State, _: Outcome, _: u32) {
        self.1 += u64::from(self.0.progress(state));
    }
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let Some(xml) = sheet.or_skip("Juicy Match", read("juicy_match_levels.xml")) else {
        return Ok(());
    };
    let mut simulations = Vec::new();
    for (_, keys) in levels::read(&xml).map_err(|error| anyhow!(error))? {
        let mut level = levels::rules();
        level.as_object_mut().context("the rules are no object")?.extend(keys);
        simulations.push(random_play(&level.to_string())?);
    }
    // Both are timed in short runs, so that other load spoils them alike.
    let classic = moves_a_second(&vec![random_play(RICH)?; 100], 200)?;
    let shipped = moves_a_second(&simulations, 200)?;
    sheet.show("classic 9x9 with specials, random bot", millions(classic));
    let figure = format!("{}, {:.2} of that", millions(shipped), shipped / classic);
    sheet.judge("100 shipped levels, random bot", figure, "0.5 of that", shipped / classic >= 0.5);

    let mut errors = Vec::new();
    for row in read("juicy_match_random_play.csv")?.lines().skip(1) {
        let row: Vec<_> = row.split(',').collect();
        let simulation = &simulations[row[0].parse::<usize>()? - 1];
        let mut progress = Progress(simulation.game(), 0);
        simulation.watch(0..GAMES, &mut progress)?;
        let ours = 1000.0 * progress.1 as f64 / (GAMES * u64::from(DONE)) as f64;
        errors.push((ours - row[3].parse::<f64>()?).abs());
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    let worst = errors.iter().copied().fold(0.0, f64::max);
    sheet.judge(
        "progress off the game's, on average",
        format_args!("{mean:.1}‰"),
        "12‰",
        mean <= 12.0,
    );
    sheet.judge("at worst", format_args!("{worst:.1}‰"), "70‰", worst <= 70.0);
    Ok(())
}
