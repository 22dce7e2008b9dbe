//! Reading level files, and editing them without touching the rest.

use crate::common::{check_file, data, proposal, shipped};
use permille_config::from_value;
use permille_levels::{
    Adapter, Brief, Cell, Event, Kind, LevelConfig, LevelFile, Profile, Session, Survey, Tile,
    Verdict, Version, World,
};
use serde_json::{Value, json};
use std::sync::Arc;

/// The version that one proposal gives, whether or not it is accepted.
fn edited(level: &Value, text: &str, sets: Value, range: [i64; 3]) -> Arc<Version> {
    let [min, to, max] = range;
    let mut level = level.clone();
    level["maxStates"] = 1.into();
    let design = json!({ "level": level, "knobs": [{ "name": "it", "sets": sets, "min": min, "max": max }] });
    let adapter = Adapter::new(from_value(&design).unwrap(), Some(text), 1).unwrap();
    let events: Vec<Event> =
        from_value(&json!([{ "event": "fell", "at": [1, 1], "count": 9 }])).unwrap();
    let mut proposer = |_: &Brief| Ok(proposal(&[("it", to)]));
    let (mut history, profile) = (adapter.history(), Profile::new(&events));
    let decision = adapter.adapt(&mut history, &profile, Session::default(), Some(&mut proposer));
    let round = decision.unwrap().rounds.remove(0);
    round.version.unwrap_or_else(|| panic!("{:?}", round.findings))
}

fn count(version: &Version, kind: Kind) -> usize {
    version.level.entities().iter().filter(|entity| entity.kind == kind).count()
}

fn cave() -> Value {
    json!({ "file": "cave.tmx", "map": { "Rock": "solid", "Bat": "enemy" } })
}

#[test]
fn a_tiled_map_loads_and_an_edit_changes_only_its_own_bytes() {
    for text in [
        shipped("levels/data/cave.tmx"),
        "\u{feff}".to_owned() + &shipped("levels/data/cave.tmx").replace('\n', "\r\n"),
    ] {
        let line = if text.contains('\r') { "\r\n" } else { "\n" };
        assert_eq!(check_file(&cave(), Some(&text)).verdict, Verdict::Pass);
        let narrower = edited(&cave(), &text, json!({ "gap": [16, 6] }), [4, 4, 5]);
        let expected = text
            .replace("0,1,1,1,1,1,1,", "1,1,1,1,1,1,1,")
            .replace("2,2147483649", "2147483649,2147483649");
        assert_eq!(narrower.text, expected);
        let added = edited(&cave(), &text, json!({ "checkpoint": [8, 5] }), [0, 1, 1]);
        let object =
            r#"  <object id="5" type="checkpoint" x="128" y="80" width="16" height="16"/>"#;
        let expected = text
            .replace("objectid=\"5", "objectid=\"6")
            .replace(" </objectg", &format!("{object}{line} </objectg"));
        assert_eq!(added.text, expected);
        let moved = edited(&cave(), &text, json!({ "enemyColumn": [20, 0] }), [20, 21, 21]);
        assert_eq!(moved.text, text.replace(r#"x="320" y="0""#, r#"x="336" y="0""#));
        let gone = edited(&cave(), &text, json!({ "enemies": [[20, 0]] }), [0, 0, 1]);
        assert_eq!(
            gone.text,
            text.split_inclusive('\n').filter(|l| !l.contains("Bat")).collect::<String>()
        );
    }
}

#[test]
fn a_tiled_map_in_json_stays_json() {
    let text = r#"{ "orientation": "orthogonal", "width": 5, "height": 2, "tilewidth": 8, "tileheight": 8, "nextobjectid": 3,
      "layers": [{ "type": "group", "layers": [{ "type": "tilelayer", "data": [0, 0, 0, 0, 0, 7, 7, 0, 7, 7] }] },
        { "type": "objectgroup", "objects": [
          { "class": "enemy", "x": 8.0, "y": 0, "width": 8, "height": 8, "properties": [{ "name": "dx", "value": 2 }] },
          { "name": "start", "x": 4, "y": 8 }, { "type": "goal", "gid": 9, "x": 32, "y": 8, "width": 8, "height": 8 }] }] }"#;
    let level = json!({ "file": "a.tmj", "map": { "7": "solid" } });
    let wider = edited(&level, text, json!({ "gap": [3, 1] }), [1, 2, 2]);
    assert_eq!(wider.text, text.replace("0, 7, 7]", "0, 0, 7]"));
    assert_eq!(wider.level.entities()[0].travel, (16, 0));
    for (to, objects) in [(0, 2), (2, 4)] {
        let new = edited(&level, text, json!({ "enemies": [[1, 0], [3, 0]] }), [0, to, 2]);
        let parsed: Value = serde_json::from_str(&new.text).unwrap();
        assert_eq!(parsed["layers"][1]["objects"].as_array().unwrap().len(), objects);
        assert_eq!(count(&new, Kind::Enemy), to as usize);
    }
}

#[test]
fn the_ldtk_sample_loads_and_an_edit_changes_only_its_own_bytes() {
    let Some(text) = data("ldtk/Typical_2D_platformer_example.ldtk") else { return };
    let all = from_value(&json!({ "map": { "Chest": "heal" }, "start": [1, 1], "goal": [2, 2] }))
        .unwrap();
    let levels = LevelFile::read("a.ldtk", &text, &all).unwrap().levels().unwrap();
    assert_eq!(
        levels.iter().map(|l| l.size()).collect::<Vec<_>>(),
        [(53, 21), (42, 22), (29, 16), (19, 20)]
    );
    assert_eq!(
        [Cell(25, 9), Cell(9, 0), Cell(0, 0)].map(|c| levels[0].tile(c)),
        [Tile::Ladder, Tile::Solid, Tile::Empty]
    );

    let mut level = json!({ "file": "a.ldtk", "name": "Your_typical_2D_platformer", "map": { "Chest": "goal", "Mob": "empty" } });
    assert_eq!(check_file(&level, Some(&text)).completable, Some(true));
    level["map"]["Mob"] = "enemy".into();
    let narrower = edited(&level, &text, json!({ "gap": [19, 10] }), [17, 18, 19]);
    let differ = text.bytes().zip(narrower.text.bytes()).filter(|(old, new)| old != new);
    assert_eq!((differ.collect::<Vec<_>>(), narrower.text.len()), (vec![(b'0', b'1')], text.len()));

    let entities = "/levels/0/layerInstances/0/entityInstances";
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let added = edited(&level, &text, json!({ "enemies": [[20, 9], [30, 9]] }), [0, 2, 2]);
    let (mut new, at) = (
        parse(&added.text),
        text.bytes().zip(added.text.bytes()).position(|(a, b)| a != b).unwrap(),
    );
    let mob = new.pointer_mut(entities).unwrap().as_array_mut().unwrap().pop().unwrap();
    assert!(new == parse(&text) && added.text.ends_with(&text[at..]));
    assert_eq!(
        (&mob["px"], &mob["defUid"]),
        (&json!([488, 160]), &new.pointer(entities).unwrap()[2]["defUid"])
    );
    let gone = edited(&level, &text, json!({ "enemies": [[20, 9]] }), [0, 0, 1]);
    new.pointer_mut(entities).unwrap().as_array_mut().unwrap().remove(2);
    assert!(parse(&gone.text) == new);
}

#[test]
fn bad_levels_are_refused_at_their_place() {
    let (config, tmx): (LevelConfig, _) =
        (from_value(&cave()).unwrap(), shipped("levels/data/cave.tmx"));
    let texts = [
        "..G\n###".to_owned(),
        "\nS..\n###".to_owned(),
        "S.G\n#?#".to_owned(),
        "S.G\n##".to_owned(),
        "SSG\n###".to_owned(),
        String::new(),
        "{ \"jsonVersion\": \"1.5\",\n \"defs\": {}, \"levels\": [ {".to_owned(),
        "{ \"defs\": {}, \"levels\": [{ \"identifier\": \"A\" }] }".to_owned(),
        "{}".to_owned(),
        tmx.replace("Rock", "Moss"),
        tmx.replace("Bat", "Owl"),
        tmx.replace("2,2,2,1", "2,2,1"),
        tmx.replace("csv", "hex"),
        tmx.replace("width=\"22", "width=\"99999"),
        tmx.replace("x=\"16", "x=\"1e99"),
        tmx[..900].to_owned(),
        "<map>".repeat(100_000),
    ];
    let refuse = |text: &String| {
        let error = LevelFile::read("a", text, &config).and_then(|file| file.levels()).unwrap_err();
        format!("{}: {}", error.location(), error.fault().message())
    };
    insta::assert_snapshot!(texts.iter().map(refuse).collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_damage_to_a_file_panics() {
    let mut keys = cave();
    keys["maxStates"] = 50.into();
    let (config, tmx): (LevelConfig, _) =
        (from_value(&keys).unwrap(), shipped("levels/data/cave.tmx"));
    let mut counts = [0; 2];
    for at in 0..tmx.len() {
        for damage in ["", "-", "9999", "é"] {
            let text = format!("{}{damage}{}", &tmx[..at], &tmx[at + 1..]);
            let level = LevelFile::read("a", &text, &config).and_then(|file| file.level());
            counts[usize::from(level.is_ok())] += 1;
            match level {
                Ok(level) => drop(Survey::new(World::new(level, &config).unwrap())),
                Err(error) => assert!(error.line().is_some(), "{error}"),
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}
