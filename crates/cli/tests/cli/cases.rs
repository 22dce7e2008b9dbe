//! Files in the forms that game teams really use, each with its right value.

use crate::common;
use crate::common::{Folder, permille};
use serde_json::{Value, json};

fn case(name: &str) -> String {
    format!("{}/tests/data/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn answer(command: &[&str], name: &str, flags: &[&str]) -> Value {
    permille(&[command, &[&case(name), "--json"], flags].concat(), "").json()
}

/// The values at these keys of each item, as one line.
fn listed(items: &Value, keys: &[&str]) -> String {
    let shown = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let item =
        |item: &Value| keys.iter().map(|key| shown(&item[key])).collect::<Vec<_>>().join(" ");
    items.as_array().unwrap().iter().map(item).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_warns(result: &Value, words: &str) {
    let warnings = result["warnings"].to_string();
    assert!(
        if words.is_empty() { warnings == "[]" } else { warnings.contains(words) },
        "{warnings}"
    );
}

#[track_caller]
fn assert_refused(arguments: &[&str], words: &str) {
    let ran = permille(arguments, "");
    assert!(ran.status == 2 && ran.stderr.contains(words), "{}", ran.stderr);
}

#[test]
fn only_a_sheets_items_are_items() {
    for (name, odds, warning) in [
        ("tables/header-rows", "薬草 3/4, 鉄の剣 1/4", ""),
        ("tables/header-rows-text", "薬草 1/2, 鉄の剣 1/2", ""),
        ("tables/commented-row", "coin 6/7, ring 1/7", ""),
        ("tables/continuation-rows", "Common 7/10, Rare 1/4, Epic 1/20", ""),
        ("tables/total-row", "金貨 3/5, 宝石 2/5", ""),
        ("tables/decimal-weights", "jade 1/500, potion 1/50, cloth 489/500", ""),
        ("tables/encoding-table", "薬草 3/5, 鉄の剣 3/10, エリクサー 1/10", "Shift_JIS"),
        ("workbooks/merged-group", "coin 3/5, gem 3/10, ring 1/10", ""),
    ] {
        let result = answer(&["run"], &format!("{name}.json"), &[]);
        assert_eq!(listed(&result["items"], &["name", "probability"]), odds, "{name}");
        assert_warns(&result, warning);
    }
}

#[test]
fn heading_rows_comments_and_sums_are_found_or_named() {
    for (lines, keys, warning) in [
        ("item,weight|string,int|Name,How often|coin,3|gem,1", json!({}), ""),
        ("#,item,weight|#,string,int|,coin,3|#,old,9|,gem,1", json!({}), ""),
        (
            "item,weight|Name,Share|coin,3|--old,9|gem,1|x,4",
            json!({ "headerRows": 2, "comment": "--", "footerRows": 1 }),
            "",
        ),
        ("```csv|item,weight|coin,3|\u{feff}item,weight|gem,1|```", json!({}), ""),
        ("item,weight|coin,1.5%|gem,0.5%", json!({}), "add up to 2.0%"),
    ] {
        let mut table = keys;
        table["$table"] = "sheet.csv".into();
        table["lines"] = lines.split('|').collect();
        table["columns"] = json!({ "item": "item", "weight": "weight" });
        let study = json!({ "version": 1, "kind": "loot", "tables": [{ "name": "chest", "entries": table }] });
        let result = permille(&["run", "-", "--json"], &study.to_string()).json();
        assert_eq!(
            listed(&result["items"], &["name", "probability"]),
            "coin 3/4, gem 1/4",
            "{lines}"
        );
        assert_warns(&result, warning);
        let summed = study.to_string().replace(r#""gem,0.5%""#, r#""gem,0.5%","x,98%",",100%""#);
        if lines.contains('%') {
            let ran = permille(&["run", "-"], &summed);
            assert!(ran.status == 2 && ran.stderr.contains("`footerRows`"), "{}", ran.stderr);
        }
    }
}

#[test]
fn a_rate_takes_its_columns_unit_or_names_both_readings() {
    let fraction = ["--set", "drops.unit=fraction"];
    for (name, flags, waits, warning) in [
        ("rate-fraction", &fraction[..], "512, 128", ""),
        ("rate-probability", &fraction, "25/2, 20/3", ""),
        ("rate-percent-zh", &[], "25/2, 20/3", ""),
        ("rate-per-10000", &[], "25/2, 200/3", ""),
    ] {
        let result = answer(&["run"], &format!("tables/{name}.json"), flags);
        assert_eq!(listed(&result["drops"], &["mean"]), waits, "{name}");
        assert_warns(&result, warning);
    }
    assert_refused(
        &["run", &case("tables/rate-fraction.json")],
        "as a fraction it would be 1.953125‰",
    );
    assert_refused(&["run", &case("tables/rate-probability.json")], "cell B2");
    let starter = permille(&["run", "-", "--json"], &common::starter("spreadsheet")).json();
    assert_eq!(listed(&starter["drops"], &["mean"]), "16, 40, 128");
}

#[test]
fn a_stat_blocks_cells_give_their_numbers() {
    let results = ["cr", "hp", "tags"]
        .map(|name| answer(&["run"], &format!("tables/monster-cells-{name}.json"), &[]));
    assert_eq!(results[0]["encounters"].as_array().unwrap().len(), 3);
    assert!(results.iter().all(|result| result["encounters"] == results[0]["encounters"]));
}

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    let levels =
        |name: &str| answer(&["run"], &format!("workbooks/{name}.json"), &[])["levels"].clone();
    assert_eq!(levels("merged-value"), levels("plain"));
    assert_eq!(listed(&levels("merged-where"), &["name"]), "a, b");
    assert_eq!(listed(&levels("literal-percent"), &["targetPermille"]), "500");
    assert_refused(&["run", &case("workbooks/uncached-formula.json")], "cell D3");
    for (name, cell, cause) in [
        ("xlsxwriter-formula", "cell B4", "asks to be recalculated"),
        ("error-in-where", "cell C3", "#N/A"),
        ("date-as-name", "cell A3", "a date"),
    ] {
        for words in [cell, cause] {
            assert_refused(&["run", &case(&format!("workbooks/{name}.json"))], words);
        }
    }
    let out = Folder::new();
    answer(&["run"], "workbooks/macros.json", &["--out", &out.path("")]);
    assert!(std::path::Path::new(&out.path("macros-tuned.xlsm")).exists());
}

#[test]
fn a_log_counts_each_attempt_once() {
    for (name, flags, levels, warning) in [
        ("wins-and-fails.csv", &[][..], "1 2 5, 2 1 12", ""),
        ("start-rows.csv", &[], "1 2 3, 2 1 4", ""),
        ("start-rows-with-zero.csv", &[], "1 2 4", ""),
        ("json-lines.jsonl", &[], "1 2 3, 2 1 4", ""),
        ("gzip-log.csv.gz", &[], "1 2 3, 2 1 4", ""),
        ("world-and-level.csv", &[], "1-1 1 1, 1-2 1 1, 2-1 1 3", "`columns.world`"),
        ("ga-three-tiers.csv", &[], "level01 10 10, level02 1 10", ""),
        ("ga-warehouse.csv", &[], "World1-Level1 10 10, World2-Level1 1 10", "`columns.world`"),
        ("firebase-user-level.jsonl", &[], "Hilltop 1 10, Meadow 10 10", ""),
        ("firebase-level-up.jsonl", &[], "Hilltop 1 10, Meadow 10 10", ""),
        ("firebase-some-user-ids.jsonl", &[], "Hilltop 1 10, Meadow 10 10", ""),
        ("two-headers.csv.gz", &[], "1 2 4", ""),
        ("attempt-counter.csv", &["--attempts", ""], "1 2 3, 2 1 4", ""),
        ("tele-case.csv", &[], "Meadow 4 9", "`exactNames`"),
    ] {
        let result = answer(&["telemetry"], &format!("logs/{name}"), flags);
        assert_eq!(listed(&result["levels"], &["level", "wins", "attempts"]), levels, "{name}");
        assert_warns(&result, warning);
    }
    let event = |name: &str| {
        json!({ "user_pseudo_id": "u", "event_name": name, "event_params": [{ "key": "level", "value": { "int_value": 3 } }] }).to_string() + "\n"
    };
    let firebase = ["level_start", "level_fail", "level_start", "level_end"].map(event).concat();
    let result = permille(&["telemetry", "-", "--json"], &firebase).json();
    assert_eq!(listed(&result["levels"], &["level", "wins", "attempts"]), "3 1 2");
    assert_refused(&["telemetry", &case("logs/attempt-counter.csv")], "running number");
}

#[test]
fn a_services_export_is_read_by_its_own_fields() {
    let game_analytics = |(category, id): (&str, &str)| json!({ "data": { "category": category, "user_id": "u", "event_id": id } });
    let raw = [
        ("design", "Fail:Shop"),
        ("progression", "Fail:W1:L1"),
        ("progression", "Complete:W1:L1"),
        ("progression", "Complete:W2:L1"),
    ]
    .map(game_analytics);
    let unity = |name: &str, level: u32| {
        let parameters =
            format!("{{\n \"\"levelName\"\": \"\"L{level}\"\",\n \"\"userLevel\"\": 9\n}}");
        format!("{name},0,u,\"{parameters}\"\n")
    };
    let legacy = |name| {
        json!({ "userid": "u", "name": name, "custom_params": { "level_index": "4", "level_name": "Bay" } }).to_string() + "\n"
    };
    for (log, levels) in [
        (raw.iter().map(|event| format!("{event}\n")).collect(), "W1-L1 1 2, W2-L1 1 1"),
        (format!("{:#}", json!(raw)), "W1-L1 1 2, W2-L1 1 1"),
        (
            "checkpoint,user_id,progression_status,progression_1,event_count\nd,u,Fail,L1,5\nd,u,Complete,L1,1".to_owned(),
            "L1 1 6",
        ),
        (
            "EVENT_NAME,EVENT_LEVEL,USER_ID,EVENT_JSON\n".to_owned()
                + &"clientDevice,0,u,{}\n".repeat(2000)
                + &[("levelStarted", 1), ("levelFailed", 1), ("levelUp", 7), ("levelCompleted", 1)]
                    .map(|(name, level)| unity(name, level))
                    .concat(),
            "L1 1 2",
        ),
        (["level_start", "level_fail", "level_quit", "level_complete"].map(legacy).concat(), "Bay 1 3"),
        ("player,level_id,level_name,won\na,1,Bay,1\na,2,Cove,0".to_owned(), "1 1 1, 2 0 1"),
    ] {
        let ran = permille(&["telemetry", "-", "--json"], &log);
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        assert_eq!(listed(&ran.json()["levels"], &["level", "wins", "attempts"]), levels);
    }
    for (log, cause) in [
        ("player,level,stage,won\na,1,2,1", "both `level` and `stage`"),
        ("player,level,level_name,won\na,3,Bay,1\na,3,Cove,0", "both `level` and `level_name`"),
        ("player,level,event\na,1,level_start\na,1,level_end", "do not say how they went"),
        ("player,level,status\na,1,Complete\na,1,Skipped", "Skipped"),
        ("player,level,won\na,1,1\nlevel,player,won\n1,b,0", "second header"),
        ("user_id,progression_status,progression_1\na,Fail,L1\na,Compleet,L1", "Compleet"),
        ("player,level,won\na,#REF!,1", "cell B2"),
    ] {
        let ran = permille(&["telemetry", "-"], log);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{log}: {}", ran.stderr);
    }
}

#[test]
fn a_word_list_gives_its_words_and_clues() {
    let clued = "HERON Tall wading bird, OTTER River animal with whiskers, TROUT Spotted fish";
    let bare = "HERON null, OTTER null, TROUT null";
    for (name, flags, entries, warning) in [
        ("clue-separator.txt", &[][..], clued, ""),
        ("clue-separator-space.txt", &["--separator", " "], clued, ""),
        ("numbered-list.txt", &[], bare, ""),
        ("scored-list.txt", &[], bare, "`scores`"),
        (
            "word-heading.csv",
            &["--heading", "true"],
            "EARTH null, MERCURY null, ORBIT null, SATURN null, VENUS null",
            "",
        ),
        (
            "encoding-words.csv",
            &["--encoding", "shift_jis"],
            "こども 小さい人, ねこ 動物, もり 木が多い, りんご 赤い果物",
            "",
        ),
        (
            "turkish.txt",
            &[],
            "BİLGİ null, IŞIK null, KEDİ null, KIR null, KİR null, KİTAP null, İKİ null",
            "Turkish",
        ),
        ("letter-folding.txt", &["--fold"], "キヤベツ null, ツキ null, マツチ null, ヤマ null", ""),
    ] {
        let mut result = answer(&["crossword"], &format!("words/{name}"), flags);
        result["entries"].as_array_mut().unwrap().sort_by_key(|entry| entry["answer"].to_string());
        assert_eq!(listed(&result["entries"], &["answer", "clue"]), entries, "{name}");
        assert_warns(&result, warning);
    }
    assert_warns(&answer(&["crossword"], "words/clue-separator-space.txt", &[]), "`separator`");
    assert_warns(&answer(&["crossword"], "words/word-heading.csv", &[]), "`heading`");
    assert_warns(&answer(&["crossword"], "words/encoding-words.csv", &[]), "Shift_JIS");
    for (line, flags, entry) in [
        ("pêche: Fruit, or sport", &["--fold"][..], "PECHE Fruit, or sport"),
        ("Größe", &["--fold", "--language", "german"], "GROESSE null"),
        ("añejo", &["--fold", "--language", "spanish"], "AÑEJO null"),
        ("- ice cream – Cold", &[], "ICECREAM Cold"),
        ("Alien: Covenant,A film", &["--separator", ","], "ALIENCOVENANT A film"),
    ] {
        let result = permille(&[&["crossword", "-", "--json"], flags].concat(), line).json();
        assert_eq!(listed(&result["entries"], &["answer", "clue"]), entry);
    }
}

#[test]
fn a_record_is_scored_under_its_own_rules() {
    for name in ["french.gcg", "single-end-rack.gcg"] {
        assert_eq!(answer(&["words", "score"], &format!("words/{name}"), &[])["agrees"], true);
    }
    let folder = Folder::new();
    let other = folder.with("game.gcg", "#tile-distribution dutch\n>a: CAT 8G CAT +10 10");
    assert_warns(&permille(&["words", "score", &other, "--json"], "").json(), "`tiles.bag`");
    assert_refused(&["run", &case("words/digraph-tiles.json")], "a tile is one letter");
}

#[test]
fn a_level_fails_as_its_control_does() {
    let check = |name: &str, flags: &[&str]| {
        let ran = permille(
            &[&["level", "check", &case(&format!("levels/{name}")), "--json"], flags].concat(),
            "",
        );
        (
            ran.status,
            ran.json()["completable"].clone(),
            listed(&ran.json()["levels"][0]["findings"], &["rule"]),
        )
    };
    for (name, flags, control) in [
        (
            "layers-group.tmx",
            &["--set", r#"layers=["Ground","Things","Danger"]"#][..],
            "layers-group.tmx",
        ),
        ("template-with-class.tmx", &[], "spikes-plain.tmx"),
        ("objectalignment.tmx", &[], "objectalignment-control.tmx"),
        ("tile-property.tmx", &[], "tile-property-control.tmx"),
        ("layer-order.ldtk", &[], "layer-order-control.tmx"),
        ("patrol-two-points.ldtk", &[], "patrol-control.ldtk"),
        ("nested-class-prop.tmx", &[], "pit-control.tmx"),
    ] {
        let found = check(name, flags);
        assert_eq!((found.0, &found), (1, &check(control, &[])), "{name}");
    }
    assert_eq!(check("layer-collides-false.tmx", &[]).1, false);
    for (name, cause) in [
        ("hidden-object.tmx", "is hidden"),
        ("tileoffset-layer.tmx", "offset"),
        ("large-tile-by-number.tmx", "larger than"),
        ("ldtk-hidden.ldtk", "is hidden"),
        ("ldtk-parallax.ldtk", "parallax"),
    ] {
        assert_refused(
            &["level", "check", &case(&format!("levels/{name}")), "--map", "9=solid"],
            cause,
        );
    }
    assert_eq!(check("external-tile-object.tmx", &["--map", "9=goal"]).1, true);
    assert_eq!(check("many-arcs.txt", &["--arcs", &case("levels/many-arcs-jumps.json")]).1, true);
    assert_refused(&["level", "check", &case("levels/ellipse.tmx")], "ellipse");
    assert_refused(
        &["level", "check", &case("levels/layers-misspelt.tmx"), "--set", r#"layers=["Hazard"]"#],
        "did you mean `Hazards`",
    );
}

#[test]
fn a_layer_is_the_same_however_it_is_packed() {
    let folder = Folder::new();
    let map = |layer: &str, data: &str| {
        let head =
            r#"<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">"#;
        folder.with(
            "map.tmx",
            format!("{head}<layer name='Ground' {layer}><data {data}</data></layer></map>"),
        )
    };
    let flags =
        ["--map", "2=oneWay", "--map", "otherTiles=solid", "--start", "0,0", "--goal", "3,0"];
    let check =
        |path: String| permille(&[&["level", "check", &path, "--json"], &flags[..]].concat(), "");
    let csv = "encoding='csv'>0,0,0,0,1,1,2,1";
    let plain = check(map("", csv)).json();
    assert_eq!(plain["completable"], true);
    for (compression, content) in [
        ("", "AAAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAgAAAAEAAAA="),
        ("zlib", "eJxjYEAFjFDMBKUBAFAABg=="),
        ("gzip", "H4sIAAAAAAACA2NgQAWMUMwEpQFL6F7WIAAAAA=="),
        ("zstd", "KLUv/SAgAQEAAAAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAgAAAAEAAAA="),
    ] {
        let data = format!("encoding='base64' compression='{compression}'>\n {content}\n");
        assert_eq!(check(map("", &data)).json(), plain, "{compression}");
        assert!(
            check(map("", &data.replace(content, &content[..12])))
                .stderr
                .contains("base64 data cannot be read")
        );
    }
    assert!(check(map("parallaxx='0.5'", csv)).stderr.contains("parallax"));
    let hidden = map("visible='0'", csv);
    assert!(check(hidden.clone()).stderr.contains("is hidden"));
    let named =
        [&["level", "check", &hidden, "--set", r#"layers=["Ground"]"#], &flags[..]].concat();
    assert_eq!(permille(&named, "").status, 0);
}

#[test]
fn an_ldtk_level_may_have_a_file_of_its_own() {
    let folder = Folder::new();
    let mut project: Value =
        serde_json::from_slice(&std::fs::read(case("levels/layer-order.ldtk")).unwrap()).unwrap();
    let level = &mut project["levels"][0];
    let own = level.to_string();
    level["layerInstances"] = Value::Null;
    level["externalRelPath"] = "first.ldtkl".into();
    let path = folder.with("world.ldtk", project.to_string());
    assert_refused(&["level", "check", &path], "`first.ldtkl` cannot be read");
    folder.with("first.ldtkl", own);
    let whole = answer(&["level", "check"], "levels/layer-order.ldtk", &[]);
    assert_eq!(
        permille(&["level", "check", &path, "--json"], "").json()["levels"][0]["findings"],
        whole["levels"][0]["findings"]
    );
}

#[test]
fn numbers_are_read_as_people_mean_them() {
    let run = |line: &str| {
        permille(&[&line.split(' ').collect::<Vec<_>>()[..], &["--json"]].concat(), "").json()
    };
    let buy = "idle buy --budget 100 --base 3.738 --ratio 1.07 --owned 1";
    assert_eq!(run(buy)["count"], 15);
    assert_warns(&run(buy), "buys 14");
    assert_warns(&run(&format!("{buy} --rounding floor")), "");
    for number in ["1.4 million", "1,400,000", "1 400 000", "1.400.000"] {
        assert_eq!(permille(&["idle", "format", number, "--json"], "").json()["short"], "1.40M");
    }
    assert_refused(&["idle", "format", "1,400"], "decimals or thousands");
    let flood = permille(&["flood", "-", "--json"], "0123456789abcdefghijklmnopqrstuvwxyy").json();
    assert_eq!(flood["boards"][0]["length"], 34);
    assert_eq!(answer(&["run"], "combat/seven-copies.json", &[])["sets"][0]["mean"], "7000/3");
    assert_warns(&answer(&["run"], "combat/crit-on-flat-damage.json", &[]), "next to nothing");
}
