//! Files that version 1 wrote. Each folder has a `study.json`, and what that release made of it.

use crate::common::{Folder, permille};
use serde_json::{Value, json};

fn path(name: &str) -> String {
    format!("{}/tests/data/version-1/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn stored(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path(name)).unwrap()).unwrap()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn a_fit_gives_its_players_and_its_regression() {
    let (made, fit) = (stored("fit/study.json"), stored("fit/result.json"));
    let level = &fit["levels"][3];
    let study = json!({
        "version": 2, "kind": "calibrate", "fit": path("fit/result.json"), "game": made["game"], "tolerancePermille": 40,
        "knobs": [{ "path": "moves", "min": 10, "max": 24 }], "targetsPermille": [level["fittedPermille"]]
    });
    let result = Folder::new().run(&study, "out").json();
    assert!(fit["version"] == 1 && result["hits"] == 1, "{result}");
    assert_eq!(result["regime"]["players"], fit["players"]);
    assert_eq!(result["levels"][0]["knobs"], made["levels"][3]["set"]);
}

#[test]
fn generated_levels_are_kept_and_played_at_their_rates() {
    let (mut study, earlier) = (stored("episode/study.json"), stored("episode/result.json"));
    study["version"] = 2.into();
    study["keep"] = json!({ "from": path("episode/result.json"), "levels": [1, 2] });
    let kept = Folder::new().run(&study, "out").json();
    let played = permille(&["run", &path("episode/episode.json"), "--json"], "").json();
    for at in 0..2 {
        let [was, kept, played] = [&earlier, &kept, &played].map(|result| &result["levels"][at]);
        assert_eq!(kept["game"]["match3"]["layout"], was["game"]["match3"]["layout"]);
        assert_eq!(kept["origin"], "kept");
        for rate in [&kept["measured"]["passPermille"], &played["passPermille"]] {
            assert!(number(rate).abs_diff(number(&was["measured"]["passPermille"])) < 70, "{rate}");
        }
    }
}

#[test]
fn a_history_goes_on_from_where_it_was() {
    let mut study = stored("history/study.json");
    (study["version"], study["history"]) = (json!(2), json!(path("history/history.json")));
    study["action"] = "rollBack".into();
    let (result, earlier) =
        (Folder::new().run(&study, "out").json(), stored("history/result.json"));
    assert!(earlier["before"].is_object() && earlier["before"] != earlier["after"]);
    for (now, then) in [("before", "after"), ("after", "before")] {
        let [mut now, mut then] = [result[now].clone(), earlier[then].clone()];
        // That release rounded the top of an interval down.
        for version in [&mut now, &mut then] {
            let tiers = version["tiers"].as_array_mut().unwrap();
            tiers.iter_mut().for_each(|tier| tier["highPermille"] = Value::Null);
        }
        assert_eq!(now, then);
    }
}
