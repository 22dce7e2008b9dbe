//! What triggers cost: each level of the starter `mechanics` that has them, beside those that have none.

use crate::harness::{Sheet, best_of};
use crate::match3::millions;
use anyhow::{Context, Result};
use permille::boards::Animate;
use permille::boards::Event;
use permille::boards::match3::{Match3, Match3BotConfig};
use permille::sim::{Player, Playthrough, Simulation};
use serde_json::{Value, json};
use std::fs;

/// Whether a trigger acts in some games of a level.
fn has_triggers(level: &Match3) -> Result<bool> {
    let mut events = Vec::new();
    for seed in 0..20 {
        let mut game = Playthrough::new(level.clone(), seed);
        while let Some(&action) = game.actions().last() {
            game.play_with(*action, |level, state, action, luck| {
                level.animate(state, action, luck, &mut events)
            })?;
        }
    }
    Ok(events.iter().any(|event| matches!(event, Event::Triggered(..))))
}

fn moves_a_second(level: &Match3, bot: &str) -> Result<f64> {
    let bot = serde_json::from_value::<Match3BotConfig>(json!({ "bot": bot }))?.build(level)?;
    let simulation = Simulation::new(level.clone(), [Player::new(bot)], 1)?;
    let (seconds, tally) = best_of(5, || Match3::run_trials(&simulation, 0..1000));
    Ok(tally?.moves_total() as f64 / seconds)
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    let study: Value = serde_json::from_str(&fs::read_to_string("config/mechanics.json")?)?;
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for entry in study["levels"].as_array().context("no levels")? {
        let mut keys = study["game"]["match3"].as_object().context("no game")?.clone();
        keys.extend(entry["set"].as_object().cloned().unwrap_or_default());
        let level = Match3::from_json(&Value::from(keys).to_string())?;
        let list = if has_triggers(&level)? { &mut with } else { &mut without };
        list.push((entry["name"].as_str().unwrap_or_default(), level));
    }
    for bot in ["random", "skilled"] {
        let seconds = without
            .iter()
            .map(|(_, level)| Ok(moves_a_second(level, bot)?.recip()))
            .sum::<Result<f64>>()?;
        let usual = without.len() as f64 / seconds;
        sheet.show(&format!("{bot}: {} levels without triggers", without.len()), millions(usual));
        for (name, level) in &with {
            let share = moves_a_second(level, bot)? / usual;
            sheet.judge(
                &format!("{bot}: {name}"),
                format_args!("{share:.2} of that"),
                "0.5",
                share >= 0.5,
            );
        }
    }
    Ok(())
}
