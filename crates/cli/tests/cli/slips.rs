//! Studies that a designer could write in good faith, and whose answers would mislead if they were taken as they stand.

use crate::common::{Ran, permille};
use serde_json::{Value, json};

fn ran(command: &str, mut study: Value) -> Ran {
    study["version"] = 2.into();
    permille(&[command, "-", "--json"], &study.to_string())
}

fn result(study: Value) -> Value {
    ran("run", study).json()
}

#[track_caller]
fn assert_refused(study: Value, words: &str) {
    let ran = ran("run", study);
    assert!(ran.status == 2 && ran.stderr.contains(words), "{}{}", ran.stdout, ran.stderr);
}

fn with(mut study: Value, keys: Value) -> Value {
    study.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    study
}

fn level() -> Value {
    json!({ "width": 7, "height": 7, "colors": 5, "moves": 15, "goals": [{ "collect": { "color": 0, "count": 20 } }] })
}

fn match3(kind: &str, keys: Value) -> Value {
    with(
        json!({ "kind": kind, "game": { "match3": level() }, "players": [{ "bot": "greedy" }] }),
        keys,
    )
}

fn table(lines: &[&str]) -> Value {
    json!({ "$table": "levels.csv", "lines": lines, "columns": { "name": "Level", "targetPermille": "Target" } })
}

#[test]
fn a_column_that_tuning_added_is_read_back() {
    let lines = ["Level;Target;goals.0.collect.count;moves;Moves left", "A;85%;15;12;3"];
    let game = |levels| {
        result(match3("simulate", json!({ "levels": levels, "trials": 10 })))["levels"][0]["game"]["match3"].clone()
    };
    let read = game(table(&lines));
    assert_eq!((&read["goals"][0]["collect"]["count"], &read["moves"]), (&json!(15), &json!(12)));
    assert_eq!(game(with(table(&lines), json!({ "ignore": ["moves"] })))["moves"], 15);
}

#[test]
fn targets_that_may_be_in_per_cent_need_a_unit() {
    let study = |levels| match3("simulate", json!({ "levels": levels, "trials": 10 }));
    let sheet = table(&["Level;Target", "A;85", "B;60"]);
    assert_refused(study(sheet.clone()), "in per cent it would be 850‰");
    let stated = result(study(with(sheet, json!({ "unit": "permille" }))));
    assert_eq!(stated["levels"][0]["targetPermille"], 85);
}

#[test]
fn the_gate_guards_each_level_that_no_expectation_names() {
    let levels = json!([{ "name": "A", "targetPermille": 530 }, { "name": "B", "targetPermille": 900, "set": { "moves": 3 } }]);
    let status = |path: &str, verdict: &str| {
        let expect = json!([{ "path": path, "equals": verdict }]);
        let keys =
            json!({ "levels": levels, "tolerancePermille": 200, "trials": 200, "expect": expect });
        ran("check", match3("simulate", keys)).status
    };
    assert_eq!(status("levels.A.verdict", "hit"), 1);
    assert_eq!([status("levels.b.verdict", "miss"), status("levels.1.verdict", "miss")], [0, 0]);
}

#[test]
fn a_level_that_is_never_won_is_no_hit_as_written() {
    let verdict = |trials: u32| {
        let levels =
            json!([{ "targetPermille": 20, "tolerancePermille": 200, "set": { "moves": 1 } }]);
        result(match3("simulate", json!({ "levels": levels, "trials": trials })))["levels"][0]["verdict"].clone()
    };
    assert_eq!([verdict(50), verdict(1000)], ["undecided", "miss"]);
}

#[test]
fn a_level_with_no_target_among_others_is_named() {
    let levels = table(&["Level;Target", "A;53%", "B;"]);
    let warnings =
        result(match3("simulate", json!({ "levels": levels, "trials": 10 })))["warnings"]
            .to_string();
    assert!(warnings.contains("nothing guards them; the first is level 2"), "{warnings}");
}

#[test]
fn a_diff_lists_a_loosened_target() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = [50, 500].map(|tolerance| {
        let keys = json!({ "version": 2, "trials": 10, "levels": [{ "name": "A", "targetPermille": 530, "tolerancePermille": tolerance }] });
        let file = folder.path().join(format!("{tolerance}.json"));
        std::fs::write(&file, match3("simulate", keys).to_string()).unwrap();
        file.to_str().unwrap().to_owned()
    });
    assert_eq!(
        permille(&["diff", &old, &new, "--json"], "").json()["edits"],
        json!([{ "game": "targets", "path": "levels.A.tolerancePermille", "old": 50, "new": 500 }])
    );
}

fn retune(least: u32, own: Value) -> Value {
    let knobs = json!([{ "path": "moves", "min": least, "max": least + 2 }]);
    let level = with(
        json!({ "name": "1", "targetPermille": 400, "humanPermille": 700, "humanAttempts": 100 }),
        own,
    );
    match3("calibrate", json!({ "knobs": knobs, "levels": [level], "maxTrialsPerLevel": 2000 }))
}

#[test]
fn a_live_level_is_not_moved_away_from_its_target_or_on_figures_that_disagree() {
    assert_refused(retune(20, json!({})), "further from the target");
    assert_refused(retune(14, json!({ "humanMovesLeft": [0, 500] })), "only 100 attempts");
    let log = json!({ "log": { "lines": ["level,attempts,wins", "1,1000,200"] } });
    assert_refused(with(retune(14, json!({})), log), "this says 700‰, and the log says 200‰");
}

#[test]
fn a_log_loses_no_loss_and_no_booster_to_its_words() {
    let read = |lines: &[&str]| json!({ "kind": "telemetry", "lines": lines });
    let plain = result(read(&[
        "level,event,boosters",
        "1,level_fail,",
        "1,level_complete,",
        "1,level_complete,1",
    ]));
    let own = result(read(&[
        "level,event,booster_count",
        "1,level_out_of_moves,keine",
        "1,level_complete,keine",
        "1,level_complete,Hammer",
    ]));
    assert_eq!(own["levels"], plain["levels"]);
    assert_refused(read(&["level,result,my_booster_total", "1,win,2"]), "columns.boosters");
}

#[test]
fn a_misspelt_counter_is_refused() {
    let study = |to: &str, counters: Value| {
        let triggers = json!([{ "on": "moveEnd", "every": 9, "do": [{ "add": 1, "to": to }] }]);
        let game = with(level(), json!({ "triggers": triggers, "counters": counters }));
        match3("simulate", json!({ "game": { "match3": game }, "trials": 5 }))
    };
    assert_refused(study("move", json!({})), "did you mean `moves`?");
    assert_refused(study("mail", json!({ "mial": 5 })), "did you mean `mail`?");
    assert_eq!(ran("run", study("move", json!({ "move": 0 }))).status, 0);
}

#[test]
fn generation_keeps_a_cover_apart_and_refuses_a_share_of_what_the_game_lacks() {
    let study = json!({
        "kind": "generate", "game": { "match3": { "colors": 5, "library": ["crate", "grass", "fossil"] } },
        "players": [{ "bot": "greedy" }], "targetsPermille": [600], "tolerancePermille": 150, "moves": { "min": 15, "max": 25 }, "maxTrialsPerLevel": 3000,
        "pieces": [{ "name": "crate", "from": 0 }, { "name": "grass", "from": 0 }, { "name": "fossil", "from": 1 }], "apart": [["crate", "fossil"]],
    });
    let pieces = result(study.clone())["levels"][0]["pieces"].to_string();
    assert!(pieces.contains("fossil") && !pieces.contains("crate"), "{pieces}");
    assert_refused(with(study, json!({ "sharesPermille": { "spawners": 500 } })), "no `spawners`");
}

fn battle(own: Value, rules: Value) -> Value {
    let fighter = with(json!({ "name": "twin", "hp": 100, "damage": "1d20" }), own);
    let rules = with(json!({ "party": [fighter], "enemies": [fighter] }), rules);
    json!({ "kind": "simulate", "trials": 400, "game": { "battle": rules } })
}

#[test]
fn a_party_follows_its_skills_as_the_enemies_do() {
    let skills = json!([{ "name": "smash", "damage": "30 + 1d9" }]);
    let study = battle(json!({ "skills": ["smash"] }), json!({ "skills": skills }));
    let greedy = with(study.clone(), json!({ "players": [{ "bot": "greedy" }] }));
    assert_eq!(result(study)["wins"], result(greedy)["wins"]);
}

#[test]
fn a_number_that_a_battle_would_pass_over_is_refused() {
    let phase = |below: Value, stats: Value| json!([{ "belowPermille": below, "stats": stats }]);
    let derived = json!({ "attack": "2 * str", "stats": { "str": 5 }, "phases": phase(json!(500), json!({ "str": 50 })) });
    let poison = json!({ "statuses": [{ "name": "poison", "damage": 3, "maxStacks": 5 }] });
    for (own, rules, words) in [
        (derived, json!({}), "change `attack` itself"),
        (json!({ "stats": { "critPermille": 900 } }), json!({}), "beside `stats`"),
        (json!({ "hitPermille": 0.9 }), json!({}), "write 900"),
        (json!({ "phases": phase(json!(0.6), json!({ "attack": 9 })) }), json!({}), "write 900"),
        (json!({}), poison, "\"stacking\": \"stack\""),
    ] {
        assert_refused(battle(own, rules), words);
    }
    let knobs = json!([{ "path": "enemies.*.hp|atack", "scale": true, "min": 0.5, "max": 4 }]);
    let mut study = with(
        battle(json!({ "attack": 5 }), json!({})),
        json!({ "kind": "calibrate", "knobs": knobs, "targetsPermille": [600] }),
    );
    study.as_object_mut().unwrap().remove("trials");
    assert_refused(study, "did you mean `attack`?");
}

#[test]
fn a_battle_of_version_1_keeps_its_random_player_and_its_idle_stacks() {
    let statuses = json!([{ "name": "poison", "damage": 3, "maxStacks": 5 }]);
    let study = with(battle(json!({}), json!({ "statuses": statuses })), json!({ "version": 1 }));
    let result = permille(&["run", "-", "--json"], &study.to_string()).json();
    assert_eq!(result["regime"]["players"][0]["bot"], "random");
}

#[test]
fn ends_in_per_cent_make_an_even_spread() {
    let mean = |ends: &str| {
        let formula = json!({ "expression": format!("100 * uniform({ends})") });
        let fighters = json!([{ "name": "a", "hp": 1000 }, { "name": "b", "hp": 190 }]);
        result(json!({ "kind": "duel", "formula": formula, "fighters": fighters }))["fighters"][0]["meanDamage"].clone()
    };
    assert_eq!([mean("100%, 200%"), mean("1.0, 2.0")], ["299/2", "299/2"]);
}

#[test]
fn noise_makes_no_pair_of_heroes_and_no_useless_class() {
    let hero = |name: char, hp: u32| json!({ "name": name, "hp": hp, "attack": 20, "damage": "1d20", "swings": 2 });
    let ogre = json!({ "name": "ogre", "hp": 500, "attack": 22, "damage": "1d20" });
    let heroes = Vec::from_iter(('a'..='f').map(|name| hero(name, 100)));
    let teams = result(
        json!({ "kind": "teams", "heroes": heroes, "size": 2, "stages": [{ "name": "s", "enemies": [ogre] }], "trials": 2000 }),
    );
    assert_eq!(teams["pairs"], json!([]));

    // Whether the first or the second is ahead is within the noise, and the third is far behind.
    let fighters = [hero('a', 300), hero('b', 301), hero('c', 200)];
    let classes =
        result(json!({ "kind": "matchups", "roster": { "fighters": fighters }, "trials": 200 }));
    assert_eq!(
        classes["equilibriumRangePermille"],
        json!([[0.0, 1000.0], [0.0, 1000.0], [0.0, 0.0]])
    );
    assert!(classes["dominatedBy"][0].is_null() && classes["dominatedBy"][2].is_string());
    assert!(classes["warnings"].to_string().contains("the equilibrium is undecided"));
}

#[test]
fn an_idle_player_buys_research_for_what_it_unlocks() {
    let price = |base: u32| json!({ "base": base, "ratio": 1.15 });
    let research = |name: &str| json!({ "name": name, "price": { "base": 250 }, "target": "big" });
    let economy = json!({
        "producers": [
            { "name": "mine", "price": price(10), "output": 1 },
            { "name": "big", "price": price(100), "output": 1000, "requires": { "item": "second" } },
        ],
        "upgrades": [research("first"), with(research("second"), json!({ "requires": { "item": "first" } }))],
        "milestones": [{ "name": "m", "bank": 1_000_000 }],
    });
    let study =
        json!({ "kind": "economy", "economy": economy, "players": [{ "clicksPerSecond": 1 }] });
    let seconds = result(study)["players"][0]["milestones"][0]["seconds"].as_f64().unwrap();
    // Mines alone take over 20,000 seconds.
    assert!(seconds < 400.0, "{seconds}");
}

fn progression(rules: Value) -> Value {
    json!({ "kind": "simulate", "trials": 10, "game": { "progression": rules }, "players": [{ "patienceSeconds": "300 d" }] })
}

#[test]
fn prices_are_looked_up_by_the_levels_in_their_sheet() {
    let price = json!({ "$table": "price.csv", "column": "Gold", "lines": ["Level,Gold", "1,100", "10,1000"] });
    let study = |price: Value| {
        let actions = json!([{ "name": "quest", "perDay": 1, "gives": { "gold": 100 } }, { "name": "train", "costs": { "gold": "price(level)" }, "gives": { "level": 1 } }]);
        let resources = json!([{ "name": "gold" }, { "name": "level", "start": 1 }]);
        progression(
            json!({ "days": 9, "tables": { "price": price }, "resources": resources, "actions": actions, "goal": "level >= 5" }),
        )
    };
    assert_refused(study(price.clone()), "add \"by\": \"Level\"");
    assert_eq!(result(study(with(price, json!({ "by": "Level" }))))["wins"], 10);
}

#[test]
fn a_source_of_one_at_a_time_can_be_the_bottleneck() {
    let actions = json!([{ "name": "quest", "cooldownSeconds": "20 h", "gives": { "token": 1 } }]);
    let study = progression(
        json!({ "days": 50, "resources": [{ "name": "token" }], "actions": actions, "goal": "token >= 40" }),
    );
    let report = permille(&["run", "-"], &with(study, json!({ "version": 2 })).to_string()).stdout;
    // A quarter more takes 32 days in place of 40.
    assert!(report.contains("saves 8.0 days"), "{report}");
}
