//! Edits go back to where a level came from, and nothing else there changes.

use super::*;
use permille::rng::{Chance, Purpose, Stream};

fn save(served: &Served, file: &str, levels: &[Value], order: Value) -> Result<Value, String> {
    served.call("save", json!({ "file": file, "revision": served.open(file)["revision"], "levels": levels, "order": order }))
}

const CAMPAIGN: &str = "\u{feff}{\r
  // World 1\r
  \"Version\": 2, \"kind\": \"simulate\", \"seed\": 18446744073709551615, \"trials\": 10,\r
  \"game\": { \"Match3\": { \"Moves\": \"20\", \"goals\": [{ \"score\": 100 }] } },\r
  \"targetsPermille\": [800, 500],\r
  \"levels\": [\r
    { \"name\": \"a\", \"set\": { \"layout\": \"..../..../....\" } }, // gentle\r
    { \"name\": \"b\", \"set\": { \"MOVES\": 9 /* cruel */ } }, // boss\r
  ],\r
}\r
";

#[test]
fn comments_spelling_and_line_ends_stay() {
    let served = Served::new(&[("world.json", CAMPAIGN.as_bytes())]);
    let opened = served.open("world.json");
    let [mut a, mut b] = [0, 1].map(|source| level(&opened, source));
    (a["config"]["layout"][0], b["config"]["moves"], b["target"]) =
        ("-..#".into(), 11.into(), 450.into());
    save(&served, "world.json", &[a, b], Value::Null).unwrap();
    let edited =
        CAMPAIGN.replace("\"..../", "\"/-..#/").replace(": 9 ", ": 11 ").replace("500]", "450]");
    assert_eq!(served.text("world.json"), edited);

    save(&served, "world.json", &[], json!([1, 0])).unwrap();
    let mut lines: Vec<_> = edited.split_inclusive('\n').collect();
    lines.swap(6, 7);
    assert_eq!(served.text("world.json"), lines.concat());

    let mut opened = served.open("world.json");
    opened["study"]["trials"] = 20.into();
    served.call("save", json!({ "file": "world.json", "revision": opened["revision"], "study": opened["study"] })).unwrap();
    assert_eq!(served.text("world.json"), lines.concat().replace(": 10,", ": 20,"));
}

#[test]
fn a_sheet_keeps_its_title_its_notes_and_its_units() {
    let sheet = "World 1;;;\n\nLevel;Target;Moves;Note\nMeadow;85%;20;=SUM(C4:C5)\n## Brook;70%;9;off\nMill;12,5%;25;\"a; b\"\n";
    let study = br#"{ "version": 2, "kind": "simulate", "trials": 10, "game": { "match3": { "moves": 5, "goals": [{ "score": 100 }] } },
        "levels": { "$table": "data/w.csv", "columns": { "name": "Level", "targetPermille": "Target", "set.moves": "Moves" } } }"#;
    let served = Served::new(&[("world.json", study), ("data/w.csv", sheet.as_bytes())]);
    let mut mill = level(&served.open("world.json"), 1);
    (mill["target"], mill["config"]["moves"], mill["config"]["layout"]) =
        (335.into(), 30.into(), json!(["...", ".#.", "..."]));
    save(&served, "world.json", &[mill], json!([1, 0])).unwrap();
    let expected = "World 1;;;\n\nLevel;Target;Moves;Note;layout\nMill;33,5%;30;\"a; b\";.../.#./...\n## Brook;70%;9;off\nMeadow;85%;20;=SUM(C4:C5)\n";
    assert_eq!(served.text("data/w.csv"), expected);
    assert_eq!(served.run("world.json", &[])["levels"][0]["game"]["match3"]["layout"][1], ".#.");
}

#[test]
fn a_file_that_changed_or_is_read_only_is_not_written() {
    let served = Served::new(&[("world.json", CAMPAIGN.as_bytes())]);
    let opened = served.open("world.json");
    let mut edited = level(&opened, 0);
    edited["config"]["moves"] = 3.into();
    let theirs = CAMPAIGN.replace("boss", "BOSS");
    std::fs::write(served.path("world.json"), &theirs).unwrap();
    let stale = served.call(
        "save",
        json!({ "file": "world.json", "revision": opened["revision"], "levels": [edited] }),
    );
    assert!(stale.unwrap_err().contains("changed on disk"));
    let mut permissions = std::fs::metadata(served.path("world.json")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(served.path("world.json"), permissions).unwrap();
    assert!(save(&served, "world.json", &[edited], Value::Null).unwrap_err().contains("read-only"));
    assert_eq!(served.text("world.json"), theirs);
}

/// A change that leaves any level valid.
fn edit(level: &mut Value, luck: &mut Stream) {
    let config = &mut level["config"];
    let first = config["layout"]
        .as_array()
        .map(|rows| (rows[0].as_str().unwrap().chars().count(), rows.len()));
    let side = |key: &str| config[key].as_u64().unwrap_or(8) as usize;
    let (width, height) = first.unwrap_or((side("width"), side("height")));
    match luck.below(7) {
        0 => config["moves"] = (1 + luck.below(40)).into(),
        1 => config["goals"] = json!([{ "score": 100 + luck.below(900) }]),
        2 => {
            config["pieces"]["Moss"] =
                json!({ "symbol": "§", "layer": "under", "hits": 1 + luck.below(3) })
        }
        3 => config["layers"]["spare"] = json!(vec![".".repeat(width); height]),
        4 => drop(
            config
                .as_object_mut()
                .unwrap()
                .insert("cellValue".to_owned(), (1 + luck.below(20)).into()),
        ),
        5 => {
            (level["target"], level["tolerance"]) = ((100 + 5 * luck.below(100)).into(), 25.into())
        }
        _ => {
            config["goals"] = json!([{ "collect": { "color": 1, "count": 5 } }, { "score": 50 }]);
            config
                .get_mut("layers")
                .and_then(Value::as_object_mut)
                .into_iter()
                .for_each(|layers| layers.retain(|name, _| name == "spare"));
        }
    }
}

/// Whatever form a study has, running its saved file plays the levels that the page had.
#[test]
fn random_edits_are_what_run_plays() {
    let names = [
        "config/tables/world-2.json",
        "config/tables/data/world-2.csv",
        "out/episode-tap/episode.json",
        "out/episode-tap/episode.csv",
        "config/match3-pieces.json",
        "out/episode/level-07.json",
    ];
    let texts = names.map(|name| std::fs::read(repository(name)).unwrap());
    let places = [
        "sheet.json",
        "data/world-2.csv",
        "episode.json",
        "episode.csv",
        "game.json",
        "level.json",
    ];
    let mut files: Vec<_> = places.into_iter().zip(texts.iter().map(Vec::as_slice)).collect();
    let old = CAMPAIGN.replace("\"Version\": 2", "\"version\": 1");
    files.extend([("world.json", CAMPAIGN.as_bytes()), ("old.json", old.as_bytes())]);
    let served = Served::new(&files);
    for (file, case) in
        files.iter().map(|file| file.0).filter(|name| name.ends_with("json")).cycle().zip(0..48)
    {
        let (opened, mut luck) = (served.open(file), Stream::new(1, Purpose::new("edits"), case));
        let count = opened["levels"].as_array().unwrap().len();
        let mut levels: Vec<_> = (0..count).map(|source| level(&opened, source)).collect();
        for _ in 0..3 {
            edit(&mut levels[luck.below(count as u32) as usize], &mut luck);
        }
        luck.shuffle(&mut levels);
        let measure =
            |level| json!({ "file": file, "measure": { "level": level, "keys": { "trials": 6 } } });
        let shown: Vec<_> = levels
            .iter()
            .map(|level| served.work(measure(level)).unwrap()["means"].take())
            .collect();
        let order = levels.iter().map(|level| level["source"].clone()).collect();
        save(&served, file, &levels, order)
            .unwrap_or_else(|problem| panic!("{file}, case {case}: {problem}"));
        let result = served.run(file, &[("trials", "6")]);
        let played = result["levels"].as_array().cloned().unwrap_or(vec![result]);
        assert_eq!(
            Vec::from_iter(played.iter().map(|level| level["means"].clone())),
            shown,
            "{file}, case {case}"
        );
    }
}
