//! A team's own spreadsheets and logs, from the command line.

use crate::common;
use crate::common::{Folder, data, permille, starter};
use serde_json::{Value, json};
use std::fs;

fn parsed(name: &str) -> Value {
    permille::config::Document::parse(name, starter(name)).unwrap().value().clone()
}

#[test]
fn the_candy_crush_week_gives_its_figures_however_excel_saved_it() {
    let Some(path) = data("players/candy_crush_2014.csv") else { return };
    let (folder, plain) = (Folder::new(), permille(&["telemetry", &path, "--json"], "").json());
    assert_eq!((&plain["rows"], &plain["players"]), (&json!(16_865), &json!(6814)));
    assert_eq!(
        [
            &plain["oddRows"]["moreWinsThanAttempts"]["count"],
            &plain["oddRows"]["noAttempt"]["count"]
        ],
        [124, 91]
    );
    let totals =
        fs::read_to_string(data("players/candy_crush_2014_by_level.csv").unwrap()).unwrap();
    for (line, level) in totals.lines().skip(1).zip(plain["levels"].as_array().unwrap()) {
        assert!(
            line.starts_with(&format!(
                "{},{},{},",
                level["level"], level["attempts"], level["wins"]
            ))
        );
    }
    assert_eq!(
        [&plain["levels"][14]["passPermille"], &plain["levels"][14]["playerMeanPermille"]],
        [38, 105]
    );

    let rows = fs::read_to_string(&path).unwrap().split_once('\n').unwrap().1.replace('\n', "\r\n");
    let german = [
        b"Woche f\xfcr Woche;;;;\r\nSpieler;Datum;Level;Versuche;Siege\r\n",
        rows.replace(',', ";").as_bytes(),
        b"Summe;;;1;1\r\n",
    ]
    .concat();
    let chinese = [b"\xcd\xe6\xbc\xd2,\xc8\xd5\xc6\xda,\xb9\xd8\xbf\xa8,\xb3\xa2\xca\xd4\xb4\xce\xca\xfd,\xb3\xc9\xb9\xa6\xb4\xce\xca\xfd\r\n", rows.replace('-', "/").as_bytes()].concat();
    for saved in [german, chinese] {
        assert_eq!(
            permille(&["telemetry", &folder.with("saved.csv", saved), "--json"], "").json()["levels"],
            plain["levels"]
        );
    }
}

#[test]
fn a_row_may_be_one_attempt_and_bad_rows_name_their_cell() {
    let log = |text: &str, flags: &[&str]| {
        permille(&[&["telemetry", "-", "--json"], flags].concat(), text)
    };
    let levels =
        log("User,Stage,Result\na,w10,win\na,w2,FAIL\nb,w2,true\na,w2,1\n", &[]).json()["levels"]
            .clone();
    assert_eq!(
        levels
            .as_array()
            .unwrap()
            .iter()
            .map(|level| format!("{} {}", level["level"], level["passPermille"]))
            .collect::<Vec<_>>(),
        ["\"w2\" 666", "\"w10\" 1000"]
    );
    let odd = "level,n,ok\n1,4,1\n01,0,1\n";
    assert_eq!(
        [&[][..], &["--drop-odd-rows"]].map(|more| log(
            odd,
            &[&["--attempts", "n", "--wins", "ok"], more].concat()
        )
        .json()["targetsPermille"][0]
            .clone()),
        [500, 250]
    );
    for (text, cause) in [
        (odd, "no column is known to hold the wins"),
        ("level,wins\n1,3\n", "cell B2"),
        ("level,result\n1,skipped\n", "found `skipped`"),
        ("level,attempts,wins\n1,2.5,1\n", "expected a count"),
        ("player,level,won\n,1,1\n", "the cell is empty"),
        ("level,won\n", "no rows"),
    ] {
        let ran = log(text, &[]);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn levels_come_from_a_table_and_go_back_into_it() {
    let (folder, mut study) = (Folder::new(), parsed("campaign"));
    let table = "Level;Ziel;Züge;Notiz\nWiese;61,9%;20;leicht\nWald;300;;\n";
    study["targetsPermille"] = Value::Null;
    study["levels"] = json!([{ "name": "Wiese", "targetPermille": 619, "set": { "moves": 20 } }, { "name": "Wald", "targetPermille": 300 }]);
    let inline = folder.run(&study, "out").json();
    folder.with("levels.csv", table);
    study["levels"] = json!({ "$table": "levels.csv", "columns": { "name": "level", "targetPermille": "Ziel", "set.moves": "Züge" } });
    assert_eq!(folder.run(&study, "out").json(), inline);
    let [first, second] = [0, 1]
        .map(|at| &inline["levels"][at]["knobs"])
        .map(|knobs| (&knobs["moves"], &knobs["goals.0.collect.count"]));
    assert_eq!(
        fs::read_to_string(folder.path("out/levels-tuned.csv")).unwrap(),
        format!(
            "Level;Ziel;Züge;Notiz;goals.0.collect.count\nWiese;61,9%;{};leicht;{}\nWald;300;{};;{}\n",
            first.0, first.1, second.0, second.1
        )
    );

    let beside = folder.run(&study, ".");
    assert!(beside.status == 0 && beside.stderr.contains("levels-2.csv"));
    assert_eq!(fs::read_to_string(folder.path("levels.csv")).unwrap(), table);
    for (from, to, cell) in [("300", "3000", "cell B3"), (";20;", ";viele;", "cell C2")] {
        folder.with("levels.csv", table.replace(from, to));
        assert!(folder.run(&study, "out").stderr.contains(&format!("levels.csv, {cell}")));
    }
}

#[test]
fn fighters_producers_loot_and_words_come_from_tables() {
    let folder = Folder::new();
    let fighters = "Side,Name,Count,HP,Attack,Defense,Damage\nparty,fighter,,28,5,17,1d10+3\nparty,cleric,,23,4,16,1d8+2\nfoe,weir troll,,45,5,13,2d6+3\nparty,wizard,,16,5,12,2d8\nfoe,ditch hound,3,10,3,12,1d6+1";
    let producers = "name;price.base;price.ratio;output\ncursor;15;1,15;1\ngrandma;100;1,15;5\nfarm;1.100;1,15;40\nfactory;12.000;115%;250";
    for (name, table, lists) in [
        (
            "party",
            fighters,
            &[
                ("/game/battle/party", json!({ "side": "Party" })),
                ("/game/battle/enemies", json!({ "side": "foe" })),
            ][..],
        ),
        ("clicker", producers, &[("/economy/producers", json!({}))]),
        (
            "loot",
            "item\ttable\tweight\ncoins\t\t60\ntonic\t\t30\n\trelics\t10",
            &[("/tables/0/entries", json!({}))],
        ),
    ] {
        let mut study = parsed(name);
        let inline = folder.run(&study, "out").json();
        folder.with("table.csv", table);
        lists.iter().for_each(|(at, filter)| {
            *study.pointer_mut(at).unwrap() = json!({ "$table": "table.csv", "where": filter })
        });
        assert_eq!(folder.run(&study, "out").json(), inline, "{name}");
    }
    let workbook = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/words.xlsx");
    assert_eq!(
        permille(&["crossword", workbook, "--json"], "").json()["entries"][0]["clue"],
        "It purrs, at times"
    );
}

#[test]
fn a_hidden_mix_is_recovered_and_calibration_uses_it() {
    let (folder, mut fit) = (Folder::new(), parsed("fit"));
    let mut hidden = fit["players"].clone();
    [2, 5, 3].into_iter().enumerate().for_each(|(at, weight)| hidden[at]["weight"] = weight.into());
    let people = |game: &Value| {
        let study = json!({ "version": 1, "kind": "simulate", "seed": 99, "trials": 4000, "game": game, "players": hidden, "retry": fit["retry"] });
        permille(&["run", "-", "--json"], &study.to_string()).json()["passPermille"]
            .as_u64()
            .unwrap()
    };
    let mut levels = fit["levels"].clone();
    for level in levels.as_array_mut().unwrap() {
        let mut game = fit["game"].clone();
        level["set"].as_object().unwrap().iter().for_each(|(at, value)| {
            permille::config::path::set(&mut game["match3"], at, value.clone()).unwrap()
        });
        level["humanPermille"] = people(&game).into();
    }
    let mut campaign = parsed("campaign");
    (campaign["players"], campaign["fit"], campaign["targetsPermille"]) =
        (Value::Null, "fit/result.json".into(), json!([450]));
    let mut studies = ["mix", "map"].map(|find| {
        let mut study = fit.clone();
        study["find"] = find.into();
        study
    });
    for study in &mut studies {
        study["levels"] = levels.clone();
        let found = folder.run(study, "fit").json();
        assert!(found["leftOutErrorPermille"].as_u64().unwrap() < 30, "{found}");
        let tuned = folder.run(&campaign, "out").json();
        assert!(people(&tuned["levels"][0]["game"]).abs_diff(450) < 45, "{tuned}");
    }
    fit["levels"] = json!([levels[0]]);
    assert!(folder.run(&fit, "fit").stderr.contains("too few"));
}

#[test]
fn a_sheet_in_per_cent_with_a_footer_and_a_miss_comes_back_telling_the_truth() {
    let folder = Folder::new();
    let sheet =
        |most| format!("Name,Win rate (%),Most,HP\nA,90,,100\nB,30,{most},100\nAverage,60,,100\n");
    let mut study = parsed("boss");
    study["targetsPermille"] = Value::Null;
    study["levels"] = json!({ "$table": "bosses.csv", "columns": {
        "name": "Name", "targetPermille": "Win rate (%)", "max.fighters.1.hp": "Most", "set.fighters.1.hp": "HP" } });
    let tuned = || fs::read_to_string(folder.path("out/bosses-tuned.csv")).unwrap();

    folder.with("bosses.csv", sheet(120));
    let missed = folder.run(&study, "out");
    assert_eq!((missed.status, &missed.json()["levels"][0]["targetPermille"]), (1, &json!(900)));
    assert!(missed.stdout.contains("`fighters.kiln tyrant.hp` is at its max of 120"));
    let marked = "Name,Win rate (%),Most,HP,Permille verdict\nA,90,,82,hit\nB,30,120,120,out of reach\nAverage,60,,100\n";
    assert_eq!(tuned(), marked);

    // The mark is brought up to date when the tuned copy is run again.
    folder.with("bosses.csv", marked.replace("30,120", "30,200"));
    assert_eq!(folder.run(&study, "out").status, 0);
    assert!(tuned().contains("B,30,200,163,hit\n"));
    assert!(permille(&["run", &folder.path("bosses.csv")], "").stderr.contains("$table"));
}

#[test]
fn per_cent_given_as_permille_is_warned_of() {
    let ran = permille(&["run", "-", "--set", "targetsPermille=[90,60,3]"], &starter("boss"));
    assert!(
        ran.stdout.contains("if per cent were meant")
            && ran.stdout.contains("level 3: the tolerance reaches 0")
    );
}

#[test]
fn a_paced_economy_is_a_study_that_gives_the_same_times() {
    let (folder, mut study) = (Folder::new(), parsed("pacing"));
    study["targets"][2]["at"] = "0 hours 45min 900 s".into();
    study["economy"]["milestones"][4]["earned"] = "10B".into();
    let paced = folder.run(&study, "out").json();
    assert_eq!(paced["targets"][2]["targetSeconds"], 3600.0);
    let played = permille(&["run", &folder.path("out/tuned-economy.json"), "--json"], "").json();
    for at in 0..2 {
        assert_eq!(paced["players"][at]["milestones"], played["players"][at]["milestones"]);
    }
    assert_eq!(paced["players"][1]["milestones"][4]["seconds"], paced["targets"][4]["seconds"]);
}

#[test]
fn per_cents_mean_the_same_in_knobs_limits_and_cells_and_come_back_as_they_came() {
    let folder = Folder::new();
    let fighter = |name| json!({ "name": name, "hp": 30, "damage": "2d6", "hitPermille": 700 });
    let path = "fighters.1.hitPermille";
    let mut study = json!({ "version": 1, "kind": "calibrate", "targetsPermille": [500, 500], "tolerancePermille": 12,
        "game": { "duel": { "fighters": [fighter("a"), fighter("b")] } },
        "knobs": [{ "path": path, "min": 100, "max": 1000, "step": 10 }], "levels": [{}, {}] });
    let found =
        |ran: common::Ran, at: usize| ran.json()["levels"][at]["knobs"][path].as_u64().unwrap();
    let plain = found(folder.run(&study, "out"), 0);
    study["knobs"] = json!([{ "path": path, "min": "10%", "max": "100%", "step": "1%" }]);
    study["levels"] = json!({ "$table": "t.csv", "columns": { format!("set.{path}"): "Hit", format!("min.{path}"): "Least %" } });
    folder.with("t.csv", "Hit;Least %\n70%;50\n;90,5\nAvg.;70\nby Sam;\n");
    // The second level's least is not on a step, and is past the answer.
    assert_eq!(found(folder.run(&study, "out"), 1), 910);
    assert_eq!(
        fs::read_to_string(folder.path("out/t-tuned.csv")).unwrap(),
        format!(
            "Hit;Least %;Permille verdict\n{}%;50;hit\n91%;90,5;out of reach\nAvg.;70\nby Sam;\n",
            plain / 10
        )
    );

    let mut paced = parsed("pacing");
    let expected = folder.run(&paced, "out").json()["knobs"].clone();
    paced["economy"]["producers"] = json!({ "$table": "p.csv" });
    paced["knobs"][2]["max"] =
        format!("{}K", paced["knobs"][2]["max"].as_f64().unwrap() / 1000.0).into();
    let rows = "cursor,15,115,1\ngrandma,100,115,5\nfarm,1100,115,40\nfactory,12000,115,250\n";
    folder.with("p.csv", format!("name,price.base,price.ratio %,output\n{rows}"));
    assert_eq!(folder.run(&paced, "out").json()["knobs"], expected);
    assert!(fs::read_to_string(folder.path("out/p-tuned.csv")).unwrap().ends_with(",113.5,250\n"));
}

#[test]
fn a_row_of_sums_is_no_player_and_a_player_may_be_called_total() {
    let players = |last: &str| {
        let log = format!("player,level,attempts,wins\na,1,5,1\nb,2,4,2\n{last}\n");
        permille(&["telemetry", "-", "--json"], &log).json()["players"].clone()
    };
    assert_eq!(["Total,3,9,3", "Total,2,7,1"].map(players), [2, 3]);
}

#[test]
fn named_levels_take_their_own_rows_of_a_column() {
    let folder = Folder::new();
    folder.with("rates.csv", "level,pass\nCastle,200\nForest,500\nTutorial,900\n");
    let run = |names: &[&str]| {
        let mut study = parsed("campaign");
        study["levels"] = names.iter().map(|name| json!({ "name": name })).collect();
        study["targetsPermille"] = json!({ "$table": "rates.csv", "column": "pass" });
        study["maxTrialsPerLevel"] = 1.into();
        folder.run(&study, "out")
    };
    let targets = |names: &[&str]| {
        let result = run(names).json();
        Vec::from_iter((0..names.len()).map(|at| result["levels"][at]["targetPermille"].clone()))
    };
    assert_eq!(targets(&["tutorial", "Castle"]), [900, 200]);
    assert_eq!(targets(&["One", "Two", "Three"]), [200, 500, 900]);
    assert!(run(&["Tutorial", "Forest", "Castel"]).stderr.contains("one row for `castel`"));
}
