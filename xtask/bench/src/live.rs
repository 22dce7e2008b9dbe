//! The crowd's spread, retuning for simulated people, and habits fitted to a made-up log.

use crate::harness::{Sheet, peers_folder, permille, permille_answers};
use anyhow::{Context, Result};
use permille::calibration::odds::{logistic, soft_logit};
use permille::rng::{Chance, Purpose, Stream};
use serde_json::{Value, json};
use std::fmt::Write;
use std::fs;

fn answer(mut study: Value) -> Result<Value> {
    let file = peers_folder()?.join("live.json");
    study["version"] = 2.into();
    fs::write(&file, study.to_string())?;
    permille_answers(&["run", &file.to_string_lossy()])?.json()
}

fn number(value: &Value) -> Result<f64> {
    value.as_f64().context("a result lacks a number")
}

fn generated_levels() -> Result<Vec<Value>> {
    let episode: Value = serde_json::from_slice(&fs::read("out/episode/result.json")?)?;
    Ok(episode["levels"]
        .as_array()
        .context("no levels")?
        .iter()
        .map(|level| level["game"].clone())
        .collect())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// If the mean spread is not 0.66, multiply the gain of match-3's `Ladder` by it over 0.66.
pub(crate) fn crowd(sheet: &mut Sheet) -> Result<()> {
    let (mut spreads, mut in_order) = (Vec::new(), 0);
    for game in generated_levels()? {
        let result = answer(
            json!({ "kind": "simulate", "game": game, "trials": 10_000, "diagnose": false }),
        )?;
        let odds = |fifth: usize| {
            Ok(soft_logit(number(&result["byPlayer"][fifth]["passPermille"])? / 1000.0, 0.001))
        };
        let odds: Vec<f64> = (0..5).map(odds).collect::<Result<_>>()?;
        in_order += usize::from(odds.is_sorted());
        // The means of a normal distribution's fifths have 0.947 of its deviation.
        let squares =
            Vec::from_iter(odds.iter().map(|own| (own - mean(&odds)) * (own - mean(&odds))));
        spreads.push(mean(&squares).sqrt() / 0.947);
    }
    spreads.sort_by(f64::total_cmp);
    let (count, usual) =
        (spreads.len(), spreads.iter().filter(|spread| (0.45..=0.85).contains(*spread)).count());
    sheet.judge("generated levels whose fifths are in order", in_order, "all", in_order == count);
    let text = format!(
        "{:.2} on average, {:.2} to {:.2}; {usual} of {count} in range",
        mean(&spreads),
        spreads[0],
        spreads[count - 1]
    );
    sheet.judge("the spread on each", text, "0.45 to 0.85", usual == count);
    Ok(())
}

/// How far each retune landed from its target, and how many went the wrong way or left their intervals.
#[derive(Default)]
struct Landings {
    misses: Vec<f64>,
    wrong_way: usize,
    held: usize,
}

pub(crate) fn retuning(sheet: &mut Sheet) -> Result<()> {
    let peoples = [
        json!([{ "bot": "greedy", "mistakePermille": 100 }, { "bot": "skilled", "mistakePermille": 600 }]),
        json!([{ "bot": "skilled", "mistakePermille": 200 }, { "bot": "skilled", "mistakePermille": 450 }]),
        json!([{ "bot": "greedy" }]),
    ];
    let knobs = json!([{ "path": "moves", "min": 8, "max": 120 }]);
    let mut landings =
        [("the crowd", Value::Null), ("a plain anchored greedy bot", json!([{ "bot": "greedy" }]))]
            .map(|(name, players)| (name, players, Landings::default()));
    for (at, game) in generated_levels()?.iter().enumerate().skip(1) {
        let people = &peoples[at % 3];
        let pass = |game: &Value| {
            number(
                &answer(
                    json!({ "kind": "simulate", "seed": 5, "game": game, "players": people, "trials": 6000, "diagnose": false }),
                )?["passPermille"],
            )
        };
        let (start, change) = [(600, -160.0), (300, 190.0), (450, -200.0), (550, 150.0)][at % 4];
        let live = answer(
            json!({ "kind": "calibrate", "game": game, "players": people, "knobs": knobs, "targetsPermille": [start], "tolerancePermille": 100 }),
        )?;
        let live = &live["levels"][0]["game"];
        let before = pass(live)?;
        // The plain bot is not tried on people who are that bot.
        for (_, players, landings) in
            landings.iter_mut().filter(|(_, players, _)| players != people)
        {
            let level = json!({ "humanPermille": before, "humanAttempts": 6000, "targetPermille": before + change });
            let tuned = answer(
                json!({ "kind": "calibrate", "seed": at, "game": live, "players": players, "knobs": knobs, "levels": [level] }),
            )?;
            let (after, predicted) =
                (pass(&tuned["levels"][0]["game"])?, &tuned["levels"][0]["people"]);
            landings.misses.push((after - before - change).abs());
            landings.wrong_way += usize::from((after - before) * change <= 0.0);
            landings.held += usize::from(
                (number(&predicted["lowPermille"])?..=number(&predicted["highPermille"])?)
                    .contains(&after),
            );
        }
    }
    for (name, players, Landings { misses, wrong_way, held }) in landings {
        let (count, worst) = (misses.len(), misses.iter().copied().fold(0.0, f64::max));
        let text = format!(
            "{:.0}‰ off on average and {worst:.0}‰ at worst; {wrong_way} of {count} the wrong way, {held} in their intervals",
            mean(&misses)
        );
        if players.is_null() {
            sheet.judge(
                name,
                text,
                "40‰, 90‰, 0, 90%",
                mean(&misses) <= 40.0 && worst <= 90.0 && wrong_way == 0 && 10 * held >= 9 * count,
            );
        } else {
            sheet.show(name, text);
        }
    }
    Ok(())
}

/// These players are not as the model has them: skill is even and not normal, and each has a patience of their own.
pub(crate) fn habits(sheet: &mut Sheet) -> Result<()> {
    const PLAYERS: u32 = 5000;
    let (file, mut worst) = (peers_folder()?.join("habits.csv"), 0.0_f64);
    for seed in 1..=5 {
        let (mut log, mut finished) = ("player,level,won,bought\n".to_owned(), 0);
        let mut luck = Stream::new(seed, Purpose::new("habits"), 0);
        'players: for player in 0..PLAYERS {
            let (skill, patience) = (luck.between(-115, 115) as f64 / 100.0, luck.between(6, 30));
            for level in 1..=30 {
                let pass = logistic(
                    skill + 1.0 - f64::from(level) / 20.0 - f64::from(2 * u8::from(level % 5 == 0)),
                );
                for attempt in 1.. {
                    let is_unaided = f64::from(luck.below(10_000)) < 10_000.0 * pass;
                    let buys = !is_unaided && luck.odds(1, 25);
                    let is_won = is_unaided || buys && luck.odds(3, 5);
                    writeln!(log, "{player},{level},{},{}", u8::from(is_won), u8::from(buys))?;
                    if !is_won && (attempt == patience || luck.odds(1, 60))
                        || is_won && luck.odds(1, 100)
                    {
                        continue 'players;
                    } else if is_won {
                        break;
                    }
                }
            }
            finished += 1;
        }
        fs::write(&file, log)?;
        let predicted = number(
            &permille(&["telemetry", &file.to_string_lossy()])?.json()?["fitted"]["predictedFinishPermille"],
        )?;
        let truth = 1000.0 * f64::from(finished) / f64::from(PLAYERS);
        sheet.show(
            &format!("who finishes, seed {seed}"),
            format_args!("{predicted}‰ for a true {truth:.0}‰"),
        );
        worst = worst.max((predicted - truth).abs());
    }
    sheet.judge("the worst miss", format_args!("{worst:.0}‰"), "30‰", worst <= 30.0);
    Ok(fs::remove_file(file)?)
}
