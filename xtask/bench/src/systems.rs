//! Formulas beside fasteval, banners beside GGanalysis, and progression beside plain Python.

use crate::harness::{Sheet, best_of, peers_folder, permille, plain_python, python_peer};
use anyhow::{Context, Result, ensure};
use fasteval::{Compiler, Evaler};
use permille::formula::{Formula, Scope};
use serde_json::{Value, json};
use std::{fs, hint::black_box};

/// The least seconds that a study takes on one thread, from the command line, and its result.
fn timed(mut study: Value) -> Result<(f64, Value, Option<f64>)> {
    study["version"] = permille::study::FORMAT_VERSION.into();
    let file = peers_folder()?.join("timed.json");
    fs::write(&file, study.to_string())?;
    let (seconds, run) =
        best_of(3, || permille(&["run", &file.to_string_lossy(), "--threads", "1"]));
    run.and_then(|run| Ok((seconds, run.json()?, run.megabytes)))
}

pub(crate) fn formulas(sheet: &mut Sheet) -> Result<()> {
    const TEXT: &str = "max(1, attack * 4 - defense * 2) + (level + 3) * attack";
    const COUNT: i64 = 2_000_000;
    let formula = Formula::parse(TEXT, &Scope::new(["attack", "defense", "level"]))?;
    let inputs = |index: i64| black_box([index % 300, index % 200, index % 50]);
    let (ours, sum) = best_of(5, || {
        (0..COUNT)
            .map(|index| {
                formula.value(&inputs(index)[..]).ok().and_then(|value| value.floor()).unwrap_or(0)
            })
            .sum::<i64>()
    });
    let mut slab = fasteval::Slab::new();
    let compiled = fasteval::Parser::new()
        .parse(TEXT, &mut slab.ps)?
        .from(&slab.ps)
        .compile(&slab.ps, &mut slab.cs);
    let evaluate = |index| {
        let values = inputs(index);
        let mut names = |name: &str, _: Vec<f64>| {
            Some(values[["attack", "defense", "level"].iter().position(|own| *own == name)?] as f64)
        };
        compiled.eval(&slab, &mut names).unwrap_or(0.0) as i64
    };
    let (theirs, their_sum) = best_of(5, || (0..COUNT).map(evaluate).sum::<i64>());
    ensure!(sum == their_sum, "fasteval gives another answer");
    let each = |seconds: f64| format!("{:.0} ns", 1e9 * seconds / COUNT as f64);
    sheet.show("a formula on whole numbers", each(ours));
    sheet.judge(
        "fasteval 0.2.4, compiled",
        each(theirs),
        "half of ours or more",
        2.0 * theirs >= ours,
    );

    let fight = |formula: Value| {
        let side = |name: &str| json!([{ "name": name, "count": 3, "hp": 300, "attack": 30, "defense": 10 }]);
        timed(
            json!({ "kind": "simulate", "trials": 100_000, "players": [{ "bot": "front" }], "game": { "party": { "formula": formula, "party": side("hero"), "enemies": side("orc") } } }),
        )
    };
    let built_in = fight("subtractive".into())?.0;
    let written =
        fight(json!({ "expression": "max(1, a.attack - uniform(0, b.defense)) + uniform(0, 2)" }))?
            .0;
    sheet.judge(
        "a fight by expression, over the built-in formula",
        format_args!("{:.2} of the speed", built_in / written),
        "a third",
        3.0 * built_in >= written,
    );

    let fighters = (0..50).map(|index| json!({ "name": format!("f{index}"), "hp": 40 + index * 7 % 31, "damage": format!("{}d6+{}", 1 + index % 3, 7 - 3 * (index % 3)), "hitPermille": 600 + index * 13 % 300 }));
    sheet.show(
        "match-ups of 50 fighters",
        format_args!(
            "{:.2} s",
            timed(
                json!({ "kind": "matchups", "roster": { "fighters": Value::from_iter(fighters) } })
            )?
            .0
        ),
    );
    Ok(())
}

pub(crate) fn banners(sheet: &mut Sheet) -> Result<()> {
    let rule = json!({ "chancePermille": 6, "softPity": { "from": 74, "risePermille": 60 }, "hardPity": 90 });
    let (seconds, result, _) = timed(
        json!({ "kind": "drops", "drops": [{ "name": "seven", "rule": rule, "featured": { "chancePermille": 500, "guaranteedAfter": 1 }, "copies": 7 }] }),
    )?;
    sheet.judge(
        "seven copies, exactly, as a whole process",
        format_args!("{:.0} ms, for a mean of {}", 1e3 * seconds, result["drops"][0]["meanValue"]),
        "500 ms",
        seconds <= 0.5,
    );
    if let Some(peer) =
        sheet.or_skip("GGanalysis", python_peer("GGanalysis==0.4.2", "gg_banner.py", &[]))
    {
        sheet.show(
            "GGanalysis, in floats, the call alone",
            format_args!(
                "{:.1} ms, for a mean of {}",
                1e3 * peer["seconds"].as_f64().context("no time")?,
                peer["mean"]
            ),
        );
    }
    Ok(())
}

/// The rules and players of an economy with no timers, saving or offers.
pub(crate) fn idle_rpg() -> (Value, Value) {
    let rules = json!({
        "days": 18,
        "resources": [{ "name": "energy", "start": 30, "cap": 30, "regainSeconds": 600 }, { "name": "gold" }, { "name": "gems" }, { "name": "stage", "start": 1 }, { "name": "level", "start": 1 }],
        "actions": [
            { "name": "login", "perDay": 1, "gives": { "gems": 20 } },
            { "name": "train", "costs": { "gold": "floor(50 * 1.1 ^ level)" }, "gives": { "level": 1 } },
            { "name": "fight", "costs": { "energy": 6 }, "chance": "clamp(0.3 + (level - stage) / 20, 0, 0.9)", "gives": { "stage": 1, "gold": "20 * stage" }, "otherwise": { "gold": "stage * 1d10" } },
            { "name": "refill", "when": "energy < 6", "perDay": 2, "costs": { "gems": 50 }, "gives": { "energy": 30 } }
        ],
        "goal": "stage >= 60"
    });
    let players = json!([{ "weight": 3, "sessionsPerDay": 3 }, { "sessionsPerDay": 4, "daily": { "gems": 100 } }]);
    (rules, players)
}

pub(crate) fn progression(sheet: &mut Sheet) -> Result<()> {
    const TRIALS: u64 = 200_000;
    let (rules, players) = idle_rpg();
    let play = |rules: &Value, trials: u64| {
        timed(
            json!({ "kind": "simulate", "trials": trials, "game": { "progression": rules }, "players": players }),
        )
    };
    let (seconds, result, memory) = play(&rules, TRIALS)?;
    let rate = TRIALS as f64 / seconds;
    sheet.show(
        "eighteen days of an idle RPG",
        format_args!("{rate:.0} players a second, of whom {}‰ win", result["passPermille"]),
    );
    if let Some(peer) = sheet.or_skip("plain Python", plain_python("plain_progression.py", &[])) {
        let theirs = peer["rate"].as_f64().context("no rate")?;
        sheet.show(
            "plain Python",
            format_args!("{theirs:.0} players a second, of whom {} win", peer["pass"]),
        );
        sheet.judge(
            "ours over Python's",
            format_args!("{:.0}", rate / theirs),
            "50",
            rate >= 50.0 * theirs,
        );
    }
    if let Some((more, fewer)) = memory.zip(play(&rules, TRIALS / 10)?.2) {
        sheet.show(
            "memory at 20,000 and 200,000 players",
            format_args!("{fewer:.0} MB, {more:.0} MB"),
        );
    }
    let resources = (0..50).map(|index| json!({ "name": format!("r{index}"), "cap": 100, "regainSeconds": 600 + 60 * index }));
    let action = |index: u32| json!({ "name": format!("a{index}"), "perDay": 1, "costs": { (format!("r{}", index % 50)): 3 }, "gives": { (format!("r{}", (index * 7 + 1) % 50)): "1d3" } });
    let large = json!({ "days": 365, "resources": Value::from_iter(resources), "actions": Value::from_iter((0..200).map(action)), "goal": "r0 > 1000000" });
    let (seconds, ..) = timed(
        json!({ "kind": "simulate", "trials": 20, "game": { "progression": large }, "players": [{ "sessionsPerDay": 3 }] }),
    )?;
    sheet.show(
        "a year of 50 resources and 200 actions",
        format_args!("{seconds:.1} s for 20 players, with the search for the bottleneck"),
    );
    Ok(())
}
