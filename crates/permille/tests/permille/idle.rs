//! The idle kinds of study.
#![cfg(feature = "idle")]

use crate::common;
use crate::common::{answer, refusal};
use serde_json::json;

#[test]
fn a_tuned_economy_keeps_its_times_when_played_on_its_own() {
    let tuned = answer("pacing", &[]);
    assert!(tuned.is_yes());
    let economy = format!("economy={}", tuned.result()["economy"]);
    let played = answer("clicker", &[&economy, "comparePolicies=false", "time=1 y"]);
    for (at, target) in tuned.result()["targets"].as_array().unwrap().iter().enumerate() {
        let player = &played.result()["players"][usize::from(target["player"] != "active")];
        let seconds = player["milestones"][at]["seconds"].as_f64().unwrap();
        assert_eq!(target["seconds"], seconds);
        assert!((seconds / target["targetSeconds"].as_f64().unwrap() - 1.0).abs() <= 0.05);
    }
}

#[test]
fn pacing_that_the_knobs_cannot_give_is_a_no() {
    let tuned = answer("pacing", &["targets.0.at=1", "maxSettings=1500"]);
    let result = tuned.result();
    assert_eq!(
        json!([result["verdict"], result["reason"], result["blockedTarget"]]),
        json!(["outOfReach", "limits", 1])
    );
    assert!(!tuned.is_yes() && result["targets"][0]["met"] == false);
    assert_eq!(answer("pacing", &["maxSettings=3"]).result()["verdict"], "undecided");
}

#[test]
fn each_tuned_run_is_about_twice_as_fast() {
    let tuned = answer("prestige", &[]);
    let runs = tuned.result()["runs"].as_array().unwrap();
    assert!(tuned.is_yes() && runs.len() == 6);
    assert!(runs.iter().all(|run| (1.6..=2.4).contains(&run["speedUp"].as_f64().unwrap())));
}

#[test]
fn the_pet_needs_one_action_in_fifteen_ticks() {
    // Four plays and four feeds give 80 ticks of healing, which pay for 40 of neglect.
    let pet = answer("pet", &[]);
    let result = pet.result();
    assert_eq!(
        json!([result["diesOnTick"], result["safeSeconds"], result["leastCare"]["actionsPerTick"]]),
        json!([110, 218.0, "1/15"])
    );
}

#[test]
fn fishing_follows_the_rod() {
    let fishing = answer("fishing", &[]);
    let (result, player) = (fishing.result(), &fishing.result()["players"][0]);
    assert_eq!(
        [0, 1, 2].map(|at| result["loot"][at]["mean"].as_str().unwrap()),
        ["81/2", "20063/162", "51621/374"]
    );
    let [machines, levels] = ["machine", "rod"].map(|item| player["owned"][item].as_u64().unwrap());
    assert_eq!(player["income"], (2 * machines * (levels + 1)).to_string());
}

#[test]
fn a_player_with_no_income_is_warned_of() {
    let idle = answer("fishing", &["players=[{}]"]);
    assert!(idle.report().warnings()[0].contains("never earns"));
    assert_eq!(idle.result()["players"][0]["milestones"][0]["seconds"], json!(null));
}

#[test]
fn idle_studies_that_make_no_sense_say_where() {
    let cases = [
        ("clicker", "economy.producers.0.price.base=0"),
        ("clicker", "economy.producers.1.price.ratio=0.9"),
        ("clicker", "economy.producers.1.price.ratio=1.00001"),
        ("clicker", "economy.producers.1.output=-1"),
        ("clicker", "economy.producers.1.name=Cursor"),
        ("clicker", "economy.producers=[]"),
        ("clicker", "economy.milestones.0.own.item=factroy"),
        ("clicker", "economy.milestones.1.earned=5"),
        ("clicker", "players.1.visits.seconds=50000"),
        ("clicker", "players.1.name=active"),
        ("clicker", "time=3 moons"),
        ("clicker", "lootLevels=[1]"),
        ("fishing", "economy.upgrades.0.target=machines"),
        ("fishing", "economy.upgrades.0.multiply=0.5"),
        ("fishing", "comparePolicies=true"),
        ("pacing", "targets.0.milestone=first granma"),
        ("pacing", "knobs.3.min=0.5"),
        ("pacing", "relativeTolerance=5"),
        ("prestige", "economy.prestige=null"),
        ("prestige", "tune.speedUp=1"),
        ("prestige", "shortest=2 d"),
        ("pet", "creature.actions.0.changes={\"fulness\": 5}"),
        ("pet", "creature.meters.2.start=0"),
        ("pet", "creature.tickSeconds=0"),
        ("startup", "game.runway.growth=20"),
        ("startup", "game.runway.events.0.cashUpTo=1"),
        ("price", "budget=-1"),
    ];
    let lines = cases.map(|(study, change)| format!("{change}\n    {}", refusal(study, &[change])));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn per_cents_as_plain_numbers_and_rings_of_requirements_are_refused() {
    assert!(refusal("pacing", &["economy.offline.rate=50"]).contains("at most 5"));
    assert!(refusal("startup", &["game.runway.growth=8"]).contains("-1 to 1"));
    let ring = [
        r#"economy.producers.1.requires={ "item": "farm" }"#,
        r#"economy.producers.2.requires={ "item": "grandma" }"#,
    ];
    assert!(refusal("pacing", &ring).starts_with("economy.producers.1.requires: `grandma`"));
}

#[test]
fn an_hour_of_fishing_has_the_spread_of_its_drops() {
    let values = [5.0, 8.0, 15.0, 20.0, 45.0, 150.0_f64];
    let mean = values.iter().sum::<f64>() / 6.0;
    let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / 6.0;
    let answer = common::answer("fishing", &["time=60"]);
    let figure =
        |key: &str| answer.result()["loot"][0][key].as_str().unwrap().parse::<f64>().unwrap();
    assert!(
        (figure("hourMean") - 1800.0 * mean).abs() < 1e-6
            && (figure("hourDeviation") - (1800.0 * variance).sqrt()).abs() < 1e-6
    );
}
