//! What logs show of skill, versions, aids and habits.

use crate::common::{Folder, data, permille};
use permille::calibration::odds::logistic;
use permille::rng::{Chance, Purpose, Stream};
use serde_json::{Value, json};

const DIFFICULTIES: [f64; 12] = [-1.5, -1.0, 0.0, 1.8, -0.5, 0.3, 0.0, 2.4, -0.5, 0.8, 0.5, 2.0];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

/// A log of players with a spread of 0.7 who give up after 12 losses, quit after 4% of losses and 2% of levels,
/// and buy moves at 8% of losses, which win half the time. It comes with the share who finish and their purchases.
pub(crate) fn made_up(players: u32, seed: u64) -> (String, f64, f64) {
    let (mut log, mut finished, mut purchases) =
        ("player,level,won,extra_moves\n".to_owned(), 0, 0);
    for player in 0..players {
        let mut luck = Stream::new(seed, Purpose::new("player"), player.into());
        let mut uniform = || f64::from(luck.below(1 << 20)) / f64::from(1 << 20);
        let skill = 0.7 * ((0..12).map(|_| uniform()).sum::<f64>() - 6.0);
        let mut passes = |(level, difficulty): (u32, f64)| {
            for _ in 0..12 {
                let is_unaided = uniform() < logistic(skill - difficulty);
                let buys = !is_unaided && uniform() < 0.08;
                let is_won = is_unaided || buys && uniform() < 0.5;
                purchases += u32::from(buys);
                log += &format!("p{player},{level},{},{}\n", u8::from(is_won), 5 * u8::from(buys));
                if is_won || uniform() < 0.04 {
                    return is_won && uniform() >= 0.02;
                }
            }
            false
        };
        finished += u32::from((1..).zip(DIFFICULTIES).all(&mut passes));
    }
    (log, f64::from(finished) / f64::from(players), f64::from(purchases) / f64::from(players))
}

#[test]
fn known_skills_and_habits_are_found_and_predict_the_funnel() {
    for seed in 1..=2 {
        let (folder, (log, finish, purchases)) = (Folder::new(), made_up(2500, seed));
        let result = permille(&["telemetry", &folder.with("log.csv", log), "--json"], "").json();
        assert!((number(&result["skillSpread"]) - 0.7).abs() < 0.06, "{}", result["skill"]);
        // Only the stronger players reach the later levels, which makes those look easier than they are.
        for (level, difficulty) in result["levels"].as_array().unwrap().iter().zip(DIFFICULTIES) {
            assert!((number(&level["difficulty"]) - difficulty).abs() < 0.2, "{level}");
        }
        assert_eq!(result["fitted"]["retry"]["giveUpAfter"], 12);
        for (key, truth) in [
            ("quitAfterLossPermille", 40.0),
            ("quitAfterLevelPermille", 20.0),
            ("buyPermille", 80.0),
            ("rescuePermille", 500.0),
        ] {
            assert!(
                (number(&result["fitted"]["habits"][key]) / truth - 1.0).abs() < 0.15,
                "{}",
                result["fitted"]
            );
        }
        let left = folder
            .run(&json!({ "version": 2, "kind": "survivors", "log": { "file": "log.csv" } }), "out")
            .json();
        let last = &left["levels"][11];
        assert!(
            (number(&last["leftPermille"]) - 1000.0 * finish).abs() < 30.0,
            "{last} for {finish}"
        );
        assert!(
            (number(&last["purchases"]) / purchases - 1.0).abs() < 0.05,
            "{last} for {purchases}"
        );
    }
}

#[test]
fn kings_players_have_their_spread_which_predicts_levels_left_out() {
    let Some(file) = data("players/candy_crush_2014.csv") else { return };
    let result = permille(&["telemetry", &file, "--json"], "").json();
    assert!((number(&result["skillSpread"]) - 0.66).abs() <= 0.06);
    assert!(number(&result["skill"]["leftOutLoss"]) < number(&result["skill"]["oneRateLoss"]));
}

#[test]
fn the_latest_version_is_judged_with_unaided_wins_apart() {
    let lines = [
        "player,date,level,Level Version,won,moves_left,boosters,bought_moves",
        "a,2026-01-09,1,fix,1,2,0,0",
        "b,2026-01-09,1,fix,1,0,,5",
        "c,2026-01-10,1,fix,1,7,hammer,0",
        "d,2026-01-10,1,fix,0,,none,0",
        "e,2026-01-02,1,launch,0,0,0,0",
        "e,2026-01-03,1,launch,0,0,0,0",
    ];
    let level = |version: u32| {
        let study = json!({ "version": version, "kind": "telemetry", "lines": lines });
        Folder::new().run(&study, "out").json()["levels"][0].take()
    };
    let (latest, pooled) = (level(2), level(1));
    let keys = ["attempts", "wins", "unaidedPermille", "boughtWins", "boostedWins", "movesLeft"];
    assert_eq!(json!(keys.map(|key| &latest[key])), json!([4, 3, 333, 1, 1, [0, 0, 1]]));
    assert_eq!(latest["versions"][0]["dates"], json!(["2026-01-02", "2026-01-03"]));
    assert!(pooled["attempts"] == 6 && pooled["versions"].is_null());
}

#[test]
fn a_shipped_change_is_held_against_its_prediction() {
    let folder = Folder::new();
    let level = json!({ "changed": [{}], "people": { "passPermille": 450, "lowPermille": 410, "highPermille": 490 } });
    folder.with(
        "tuned.json",
        json!({ "kind": "calibrate", "levels": [level, level, level, level] }).to_string(),
    );
    let mut lines = vec!["level,version,attempts,wins".to_owned()];
    for (level, (attempts, wins)) in (1..).zip([(2000, 920), (2000, 1150), (2000, 700), (9, 4)]) {
        lines.extend([format!("{level},9,2000,1200"), format!("{level},10,{attempts},{wins}")]);
    }
    let ran = folder.run(
        &json!({ "version": 2, "kind": "telemetry", "lines": lines, "predicted": "tuned.json" }),
        "out",
    );
    let changes = [0, 1, 2, 3].map(|at| ran.json()["levels"][at]["change"].take());
    assert_eq!(
        json!(changes.each_ref().map(|change| &change["verdict"])),
        json!(["asPredicted", "easier", "harder", "undecided"])
    );
    assert!(ran.status == 1 && (number(&changes[0]["changePermille"]) + 140.0).abs() <= 1.0);
}
