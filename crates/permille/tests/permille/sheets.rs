//! Sheets that name one another's rows, and tuned values that go back to them.
#![cfg(feature = "combat")]

use permille::config::Document;
use permille::{Answer, Local};
use serde_json::{Value, json};

fn table(name: &str, lines: &[&str]) -> Value {
    json!({ "$table": format!("{name}.csv"), "lines": lines })
}

fn study(stages: &[&str], knob: Value) -> Value {
    let mut levels = table("stages", &[&["name,targetPermille,set.enemies"], stages].concat());
    levels["links"] = json!({ "set.enemies": ["monsters"] });
    json!({
        "version": 2, "kind": "calibrate", "levels": levels, "knobs": [knob], "tolerancePermille": 60,
        "sheets": { "monsters": table("monsters", &["id,name,hp,damage,attack", "101,rat,40,1d20,level", "102,ogre,100,1d20,0"]) },
        "game": { "battle": { "party": [{ "name": "hero", "hp": 100, "damage": "1d20" }] } },
    })
}

fn run(study: Value) -> Result<Answer, String> {
    permille::run(&Document::from_value("study", study), &Local).map_err(|error| error.to_string())
}

fn tuned(study: Value, sheet: &str) -> Option<String> {
    let files = run(study).unwrap().files();
    files
        .into_iter()
        .find(|file| file.0 == format!("{sheet}-tuned.csv"))
        .map(|file| String::from_utf8(file.1).unwrap())
}

#[test]
fn a_cell_names_rows_with_counts_and_levels_however_it_is_typed() {
    for cell in [
        "101 x2 @3, 102",
        "2 101 lv3; 102",
        "2x 101 Lv.3 | 102",
        "101@3*2，102",
        "101 × 2 level 3,102,",
    ] {
        let mut study = study(
            &[&format!("one,500,\"{cell}\"")],
            json!({ "path": "party.hero.hp", "min": 50, "max": 900 }),
        );
        study["tolerancePermille"] = 200.into();
        let answer = run(study).unwrap();
        let enemies = &answer.result()["levels"][0]["game"]["battle"]["enemies"];
        assert_eq!(
            json!([
                enemies[0]["name"],
                enemies[0]["count"],
                enemies[0]["level"],
                enemies[1]["name"]
            ]),
            json!(["rat", 2, 3, "ogre"]),
            "{cell}"
        );
    }
}

#[test]
fn faults_are_found_at_the_cells_that_hold_them() {
    let knob = json!({ "path": "party.0.hp", "min": 50, "max": 900 });
    let fails = |study: Value, words: [&str; 2]| {
        let error = run(study).unwrap_err();
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    };
    fails(
        study(&["one,500,101", "two,500,103"], knob.clone()),
        ["stages.csv, cell C3", "has no row `103`"],
    );
    fails(study(&["one,500,101 x0"], knob.clone()), ["stages.csv, cell C2", "from 1 to 100"]);
    for (line, words) in [
        ("102,ogre,-5,1d20,0", ["monsters.csv, cell C3", "found -5"]),
        ("101,ogre,5,1d20,0", ["monsters.csv, cell A3", "this id"]),
    ] {
        let mut spoilt = study(&["one,500,102"], knob.clone());
        spoilt["sheets"]["monsters"]["lines"][2] = line.into();
        fails(spoilt, words);
    }
    let mut circular = study(&["one,500,101"], knob);
    circular["sheets"]["monsters"]["links"] = json!({ "damage": "monsters" });
    fails(circular, ["sheets.monsters", "leads back to itself"]);
}

#[test]
fn a_tuned_value_goes_to_its_own_sheet_unless_other_stages_share_that_row() {
    let hp = json!({ "path": "enemies.0.hp", "min": 10, "max": 300 });
    let apart = study(&["one,200,101", "two,200,102"], hp.clone());
    assert!(
        tuned(apart.clone(), "monsters")
            .is_some_and(|sheet| !sheet.contains(",40,") && !sheet.contains(",100,"))
            && tuned(apart, "stages").is_none()
    );
    let shared = study(&["one,200,102", "two,800,102"], hp);
    assert!(
        tuned(shared.clone(), "stages").unwrap().contains("set.enemies.0.hp")
            && tuned(shared, "monsters").is_none()
    );
    let by_level = study(
        &["one,500,101 @2", "two,300,101 @2"],
        json!({ "path": "enemies.rat.level", "min": 1, "max": 40 }),
    );
    assert!(
        tuned(by_level, "stages")
            .is_some_and(|sheet| sheet.contains("one,500,101 @") && !sheet.contains("@2\n"))
    );
}

#[test]
fn stages_that_are_tuned_by_a_scale_hit_as_they_are_written_back() {
    let mut study = study(
        &["one,300,101 x2", "two,800,102"],
        json!({ "path": "enemies.*.hp", "scale": true, "min": 0.2, "max": 4 }),
    );
    study["levels"]["lines"] = tuned(study.clone(), "stages").unwrap().lines().collect();
    (study["kind"], study["tolerancePermille"]) = ("simulate".into(), 90.into());
    study.as_object_mut().unwrap().remove("knobs");
    let levels = run(study).unwrap().result()["levels"].clone();
    assert_eq!([&levels[0]["verdict"], &levels[1]["verdict"]], ["hit"; 2], "{levels}");
}

#[test]
fn formulas_see_a_rows_columns_constants_and_tables_and_a_constant_is_a_knob() {
    let mut fighters = table("fighters", &["Name,Class,Rank,Base HP", "a,tank,2,10", "b,mage,1,7"]);
    (fighters["columns"], fighters["formulas"]) =
        (json!({ "name": "Name" }), json!({ "hp": "baseHp * size(class, rank) + bonus" }));
    let [mut constants, mut size] = [
        table("constants", &["name,value", "bonus,5", "edge,1"]),
        table("size", &["class,1,2", "tank,2,3", "mage,1,1.5"]),
    ];
    (constants["by"], constants["column"], size["by"]) =
        ("name".into(), "value".into(), "class".into());
    let study = json!({
        "version": 2, "kind": "calibrate", "sheets": { "constants": constants, "size": size }, "targetsPermille": [0],
        "game": { "duel": { "constants": { "$sheet": "constants" }, "formula": { "expression": "edge" }, "fighters": fighters, "ambushed": true } },
        "knobs": [{ "path": "constants.edge", "min": 1, "max": 50 }],
    });
    let result = run(study.clone()).unwrap().result().clone();
    let fighters = &result["levels"][0]["game"]["duel"]["fighters"];
    assert_eq!([&fighters[0]["hp"], &fighters[1]["hp"]], [35, 12]);
    assert!(
        tuned(study, "constants")
            .unwrap()
            .contains(&format!("edge,{}", result["levels"][0]["knobs"]["constants.edge"]))
    );
}

#[test]
#[cfg(feature = "progression")]
fn an_economy_takes_the_same_tables_and_banners() {
    let rules = json!({
        "days": 10, "goal": "0", "resources": [{ "name": "gems" }, { "name": "heroes" }],
        "loot": { "chest": { "draws": 2, "entries": [{ "table": "purse", "weight": "35%" }] }, "purse": [{ "item": "gems" }] },
        "banners": { "event": { "rule": { "chancePermille": 0, "hardPity": 4 }, "spark": 3, "gives": { "heroes": 1 } } },
        "actions": [{ "name": "play", "perDay": 1, "gives": { "chest": 1, "event": 1 } }],
    });
    let result = run(json!({ "version": 2, "kind": "simulate", "trials": 1, "players": [{}], "game": { "progression": rules } })).unwrap();
    assert_eq!(
        ["gems", "heroes"].map(|name| &result.result()["means"][name]["fraction"]),
        ["20", "5"]
    );
}

#[test]
fn remarks_are_passed_over_and_a_misspelt_column_is_not() {
    let with = |heading: &str, ignore: Value| {
        let mut study =
            study(&["one,500,101"], json!({ "path": "party.hero.hp", "min": 5, "max": 900 }));
        study["sheets"]["monsters"] = table(
            "monsters",
            &[&format!("id,name,hp,damage,{heading}"), "101,rat,40,1d20,ask Kim"],
        );
        study["sheets"]["monsters"]["ignore"] = ignore;
        run(study).map(|answer| answer.result()["levels"].clone())
    };
    let clean = with("Art status", json!(["art status"])).unwrap();
    for heading in ["Notes", "Designer's note", "REMARKS", "备注"] {
        assert_eq!(with(heading, json!([])).unwrap(), clean, "{heading}");
    }
    assert!(with("defnse", json!([])).unwrap_err().contains("did you mean `defense`"));
}

#[test]
fn a_number_alone_in_brackets_is_negative_as_a_spreadsheet_has_it() {
    let luck = |cell: &str| {
        let mut study =
            study(&["one,500,101"], json!({ "path": "party.hero.hp", "min": 5, "max": 900 }));
        study["sheets"]["monsters"] = table(
            "monsters",
            &["id,name,hp,damage,stats.luck", &format!("101,rat,40,1d20,{cell}")],
        );
        let answer = run(study).unwrap();
        answer.result()["levels"][0]["game"]["battle"]["enemies"][0]["stats"]["luck"].clone()
    };
    assert_eq!(
        ["(30)", "(-30)", "(60/2)", "(10) + 20"].map(luck),
        [json!(-30), json!("(-30)"), json!("(60/2)"), json!("(10) + 20")]
    );
}

#[test]
fn a_slip_in_a_chart_of_elements_is_an_error_at_its_cell() {
    let with = |lines: &[&str]| {
        let mut study =
            study(&["one,500,101"], json!({ "path": "party.hero.hp", "min": 5, "max": 900 }));
        study["game"]["battle"]["elements"] = table("elements", lines);
        study["game"]["battle"]["elements"]["by"] = "hit".into();
        run(study).map(drop)
    };
    assert_eq!(
        with(&["hit,fire,water,undead,Notes", "fire,,80%,,weak", "water,130%,,,", "holy,,,200%,"]),
        Ok(())
    );
    for lines in [
        ["hit,fire,water", "fier,,80%", "water,130%,"],
        ["hit,fire,watr", "fire,,80%", "water,130%,"],
    ] {
        let error = with(&lines).unwrap_err();
        assert!(
            error.contains("nobody has the element") && error.contains("elements.csv"),
            "{error}"
        );
    }
}

#[test]
fn a_knob_on_a_constant_reaches_the_formulas_of_a_sheet() {
    let with = |bulk: &str, stages: &[&str], is_in_game: bool| {
        let mut study = study(stages, json!({ "path": "constants.bulk", "min": 1, "max": 30 }));
        study["sheets"]["constants"] = table("constants", &["name,value", &format!("bulk,{bulk}")]);
        (study["sheets"]["constants"]["by"], study["sheets"]["constants"]["column"]) =
            ("name".into(), "value".into());
        study["sheets"]["monsters"] =
            table("monsters", &["id,name,level,damage", "101,rat,10,1d20"]);
        study["sheets"]["monsters"]["formulas"] = json!({ "hp": "level * bulk" });
        if is_in_game {
            study["game"]["battle"]["constants"] = json!({ "$sheet": "constants" });
        }
        study
    };
    for is_in_game in [false, true] {
        let study = with("2", &["one,590,101"], is_in_game);
        let level = run(study.clone()).unwrap().result()["levels"][0].clone();
        assert_eq!(
            json!([level["knobs"]["constants.bulk"], level["game"]["battle"]["enemies"][0]["hp"]]),
            json!([10, 100])
        );
        assert_eq!(tuned(study, "constants").unwrap().lines().last(), Some("bulk,10"));
    }
    // With several levels each gets its own value, and the sheet that is written gives the tuned game again.
    let mut study = with("2", &["one,590,101", "two,1000,101"], true);
    let sheet = tuned(study.clone(), "stages").unwrap();
    study["levels"]["lines"] = sheet.lines().collect();
    let level = run(study).unwrap().result()["levels"][0].clone();
    assert_eq!(
        json!([level["changed"], level["game"]["battle"]["enemies"][0]["hp"]]),
        json!([[], 100])
    );
}
