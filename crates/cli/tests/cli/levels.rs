//! Level checks at the command line.

use crate::common;
use crate::common::{data, permille};
use serde_json::{Value, json};

const CAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../config/levels/cave.json");

#[test]
fn the_check_answers_yes_no_or_unknown_and_locates_errors() {
    let check = |rows, flags: &[&str]| {
        permille(&[&["level", "check", "-", "--json"], flags].concat(), rows)
    };
    for (rows, status, completable) in
        [("S.G\n###", 0, json!(true)), ("S#G\n###", 1, json!(false)), ("SwG\n###", 1, Value::Null)]
    {
        let ran = check(rows, &["--map", "w=unmodelled"]);
        assert_eq!((ran.status, &ran.json()["completable"]), (status, &completable));
    }
    let ran = check("S.G\n#?#", &[]);
    assert!(ran.status == 2 && ran.stderr.contains("`?` is not mapped, at 1,1"), "{}", ran.stderr);
    assert_eq!(check("S..\n###", &["--goal", "2,0", "--set", "physics.runSpeed=1.5"]).status, 0);
    if let Some(folder) = data("platformer/vglc") {
        let [level, arcs] =
            ["mario-1-1.txt", "smb_jump_arcs.json"].map(|name| format!("{folder}/{name}"));
        assert_eq!(
            permille(&["level", "check", &level, "--arcs", &arcs, "--json"], "").json()["completable"],
            true
        );
    }
}

#[test]
fn events_in_pixels_and_rules_of_another_kind_are_refused() {
    let events = r#"events=[{ "event": "fell", "at": [500, 90], "count": 9 }]"#;
    let ran = permille(&["run", CAVE, "--set", events], "");
    assert!(ran.status == 2 && ran.stderr.contains("500,90 is outside"), "{}", ran.stderr);
    let ran = permille(&["level", "check", "-", "--rules", CAVE], "SG\n##");
    assert!(ran.status == 2 && ran.stderr.contains("takes a `levelCheck`"), "{}", ran.stderr);
}

#[test]
fn a_tiled_objects_own_name_ties_a_key_to_its_door() {
    let check = |key: &str| {
        let object = |x: u32, y: u32, keys: &str| {
            format!(r#"<object {keys} x="{x}" y="{y}" width="16" height="{}"/>"#, 32 - y)
        };
        let objects = [
            object(0, 16, r#"type="Player""#),
            object(16, 16, key),
            object(32, 0, r#"type="Door" name="blue""#),
            object(48, 16, r#"type="Exit""#),
        ];
        let map = format!(
            r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
            <tileset firstgid="1"><tile id="0" type="Ground"/></tileset>
            <layer><data encoding="csv">0,0,0,0,0,0,0,0,1,1,1,1</data></layer>
            <objectgroup>{}</objectgroup></map>"#,
            objects.concat()
        );
        let folder = common::Folder::new();
        permille(&["level", "check", &folder.with("map.tmx", map)], "")
    };
    let named = ["blue", "red"].map(|name| check(&format!(r#"type="Key" name="{name}""#)).status);
    assert_eq!(named, [0, 1]);
    assert!(check(r#"template="key.tx""#).stderr.contains("the template `key.tx` cannot be read"));
}
