//! Each main kind at a usual size and at ten times that, from the command line on one thread.

use crate::harness::{Finished, Sheet, peers_folder, permille_answers};
use anyhow::Result;
use permille::config::{Document, path};
use permille::words::WordList;
use serde_json::{Value, json};
use std::fs;

/// What grows, its study, its usual size, and the changes that give a size.
type Case = (&'static str, &'static str, usize, fn(usize) -> Value);

fn each(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn words(count: usize) -> Value {
    let list = WordList::english();
    let long = list.iter().filter(|word| word.text().len() > 3);
    json!({ "list": long.take(count).map(|word| word.text()).collect::<Vec<_>>() })
}

fn corridor(gaps: usize) -> Value {
    let row = |start: &str, part: &str, end: &str| format!("{start}{}{end}", part.repeat(gaps));
    let sky = row(".", "........", ".");
    json!([sky, sky, sky, sky, row("S", "........", "G"), row("#", "###..###", "#")])
}

fn producers(count: usize) -> Value {
    let price = |at| json!({ "base": format!("15e{}", at / 2), "ratio": 1.15 });
    each(
        count,
        |at| json!({ "name": format!("p{at}"), "price": price(at), "output": format!("1e{}", at / 3) }),
    )
}

const CASES: &[Case] = &[
    ("trials", "simulate", 100_000, |n| json!({ "trials": n })),
    (
        "levels",
        "campaign",
        15,
        |n| json!({ "targetsPermille": each(n, |at| json!(50 + at * 389 % 800)) }),
    ),
    ("levels", "curve", 10_000, |n| json!({ "levelCount": n })),
    (
        "levels",
        "flow",
        10_000,
        |n| json!({ "levels": each(n, |at| json!({ "passPermille": at * 389 % 1000 })) }),
    ),
    (
        "values of a knob",
        "sweep",
        20,
        |n| json!({ "knobs": [{ "path": "goals.0.score", "min": 1001, "max": 1000 + n }] }),
    ),
    ("trials", "playability", 2000, |n| json!({ "trials": n })),
    ("configs", "compare", 6, |n| {
        let configs = (0..n).map(|at| {
            (format!("c{at}"), json!({ "moves.0.damage": 3 + at % 6, "hp": 14 + at / 6 }))
        });
        json!({ "base.trials": 200, "configs": configs.collect::<Value>() })
    }),
    ("levels", "fit", 20, |n| {
        let level = |at| json!({ "humanPermille": 800 - at % 20 * 35, "set": { "goals.0.collect.count": 18 + at % 20 } });
        json!({ "levels": each(n, level), "trials": 1000 })
    }),
    ("rows", "telemetry", 20_000, |n| {
        let row = |at| json!(format!("p{},{},{},1", at / 20, at % 20, 1 + at * 7 % 11));
        json!({ "lines": each(n, |at| if at == 0 { json!("player,level,attempts,wins") } else { row(at) }) })
    }),
    ("boards", "flood", 200, |n| json!({ "generate.count": n })),
    (
        "layouts",
        "bubble-levels",
        10,
        |n| json!({ "layouts": each(n, |_| json!(["01230123", "0123012"])) }),
    ),
    ("words", "word-list", 10_000, |n| json!({ "words": words(n) })),
    ("games", "letters", 100, |n| json!({ "trials": n })),
    ("words", "crossword", 20, |n| json!({ "words": words(n) })),
    ("puzzles", "crossword-reactive", 100, |n| json!({ "trials": n })),
    ("gaps", "level-check", 25, |n| json!({ "level.rows": corridor(n) })),
    ("attempts", "ash-corridor", 400, |n| json!({ "design.trials": n })),
    ("six-sided dice", "dice", 100, |n| json!({ "expressions": [format!("{n}d6")] })),
    ("hit points a side", "duel", 100, |n| json!({ "fighters.0.hp": n, "fighters.1.hp": n })),
    ("fights each", "encounters", 2000, |n| json!({ "trials": n })),
    ("entries", "loot", 100, |n| {
        let entries = each(n, |at| json!({ "item": format!("i{at}"), "weight": 1 + at % 9 }));
        json!({ "tables": [{ "name": "chest", "draws": 3, "entries": entries }], "sets": [["i1", "i2"]] })
    }),
    (
        "producers",
        "clicker",
        10,
        |n| json!({ "economy": { "producers": producers(n) }, "comparePolicies": false }),
    ),
    ("years", "empire", 1, |n| json!({ "time": format!("{n} y") })),
    (
        "levels",
        "one-level",
        10,
        |n| json!({ "targetsPermille": each(n, |at| json!(200 + at * 389 % 600)) }),
    ),
    ("trials", "as-written", 4000, |n| json!({ "trials": n })),
    ("trials", "word-guess", 2000, |n| json!({ "trials": n })),
    (
        "levels",
        "survivors",
        1000,
        |n| json!({ "kinds": [{ "name": "all", "passPermille": each(n, |_| json!(900)) }] }),
    ),
    ("fights a pair", "classes", 1000, |n| json!({ "knobs": null, "trials": n })),
    ("battles", "dragon-gate", 2000, |n| json!({ "trials": n })),
    ("fights each", "challenge", 2000, |n| json!({ "trials": n })),
    ("copies", "gacha", 2, |n| json!({ "drops.1.copies": n })),
    ("players", "progression", 1500, |n| json!({ "trials": n })),
    ("minutes", "chain", 1000, |n| json!({ "time": 60 * n })),
    ("trials a level", "mechanics", 200, |n| json!({ "trials": n })),
    ("seeds", "seeds", 5, |n| json!({ "count": n })),
    ("battles a team", "teams", 400, |n| json!({ "trials": n })),
    (
        "levels",
        "episode",
        10,
        |n| json!({ "ramp.count": n, "pieces": [{ "name": "crate", "from": 0 }], "apart": [] }),
    ),
    ("live levels", "retune", 3, |n| {
        let level = |at| json!({ "targetPermille": 450, "humanPermille": 300 + at * 89 % 300, "humanAttempts": 5000 });
        json!({ "levels": each(n, level) })
    }),
    ("days", "rpg-economy", 30, |n| json!({ "game.progression.days": n })),
    ("runs", "prestige", 6, |n| json!({ "runs": n, "tune": null })),
];

fn timed(name: &str, changes: &Value) -> Result<Finished> {
    let mut study =
        Document::parse(name, fs::read(format!("config/{name}.json"))?)?.value().clone();
    for (at, value) in changes.as_object().into_iter().flatten() {
        path::set(&mut study, at, value.clone())?;
    }
    let file = peers_folder()?.join("scaled.json");
    fs::write(&file, study.to_string())?;
    let once = || permille_answers(&["run", &file.to_string_lossy(), "--threads", "1"]);
    let (first, second) = (once()?, once()?);
    Ok(if first.seconds < second.seconds { first } else { second })
}

pub(crate) fn run(sheet: &mut Sheet) -> Result<()> {
    for &(what, name, size, changes) in CASES {
        let what = format!("{name}: {size} {what}");
        let both = timed(name, &changes(size))
            .and_then(|usual| Ok([usual, timed(name, &changes(10 * size))?]));
        let Some(both) = sheet.or_skip(&what, both) else { continue };
        let [usual, larger] = both.each_ref().map(|run| {
            format!(
                "{:.3} s{}",
                run.seconds,
                run.megabytes.map_or(String::new(), |size| format!(", {size:.0} MB"))
            )
        });
        let growth = both[1].seconds / both[0].seconds;
        sheet.show(&what, format_args!("{usual}; ten times: {larger}; {growth:.1} times as long"));
    }
    Ok(())
}
