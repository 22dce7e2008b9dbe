use crate::common::{json, mechanics, read};
use permille_embed::match3::{Episode, Level, Player, Session};
use permille_embed::{Deal, ErrorKind, Outcome};
use serde_json::Value;

/// Plays the trials that a result reports, and holds wins and moves to it.
fn assert_replays(level: &Level, measured: &Value) {
    let first = measured["firstTrial"].as_u64().unwrap();
    let (mut wins, mut moves) = (0, 0);
    for trial in first..first + measured["trials"].as_u64().unwrap() {
        let deal = Deal { seed: level.seed(), trial };
        let player = level.player_of(deal).unwrap();
        let mut game = Session::for_player(level, deal, player).unwrap();
        while let Some(action) = game.choose(player).unwrap() {
            game.play(action).unwrap();
            moves += 1;
        }
        wins += u64::from(game.outcome() == Some(Outcome::Win));
    }
    let expected = ["wins", "movesTotal"].map(|key| measured[key].as_u64().unwrap());
    assert_eq!([wins, moves], expected, "{}", level.name());
}

#[test]
fn a_result_plays_again_to_its_own_figures() {
    let result = json("out/mechanics/result.json");
    for (level, row) in mechanics().iter().zip(result["levels"].as_array().unwrap()).step_by(9) {
        assert_replays(level, row);
    }
    // The first is generated, and the second is played by a crowd.
    for path in ["out/episode/result.json", "out/retune/result.json"] {
        let episode = Episode::from_json(read(path)).unwrap();
        let alone = Level::from_json(episode.levels()[0].to_json()).unwrap();
        assert_replays(&alone, &json(path)["levels"][0]["measured"]);
    }
}

#[test]
fn a_study_its_result_and_a_levels_own_file_give_the_same_rules() {
    let written = Episode::from_json(read("config/mechanics.json")).unwrap();
    assert_eq!(written.levels().len(), mechanics().len());
    for (written, measured) in written.levels().iter().zip(mechanics()) {
        assert_eq!(written.name(), measured.name());
        assert_eq!(written.rules().config(), measured.rules().config());
    }
    let episode = Episode::from_json(read("out/episode/result.json")).unwrap();
    let seventh = Level::from_json(read("out/episode/level-07.json")).unwrap();
    assert_eq!((seventh.name(), seventh.seed()), ("Level 7", 1));
    assert_eq!(seventh.rules().config(), episode.level(6).unwrap().rules().config());
}

#[test]
fn a_level_of_version_1_keeps_its_deal() {
    let study = |version| {
        let game = r#"{ "match3": { "moves": 9, "goals": [{ "score": 500 }] } }"#;
        let text = format!(r#"{{ "version": {version}, "kind": "simulate", "game": {game} }}"#);
        serde_json::json!(Level::from_json(text).unwrap().rules().config())["deal"].clone()
    };
    assert_eq!([study(1), study(2)], ["cellByCell", "allAtOnce"]);
}

#[test]
fn what_holds_no_playable_level_says_why() {
    for (text, said) in [
        (read("config/episode.json"), "does not hold its finished levels"),
        (read("out/episode/episode.json"), "load the result.json"),
        (read("out/episode/result.json"), "holds 30 levels"),
        (read("out/boss/result.json"), "whose one key is `match3`"),
        (r#"{ "version": 3, "kind": "simulate" }"#.to_owned(), "reads 1 to 2"),
        ("{\n \"moevs\": 3 }".to_owned(), "<level>:2:2"),
        (String::new(), "<level>"),
    ] {
        let error = Level::from_json(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().contains(said), "{error}");
    }
    let bare = Level::from_json(r#"{ "moves": 9, "goals": [{ "score": 500 }] }"#).unwrap();
    assert!(bare.player_of(Deal::default()).unwrap_err().to_string().contains("no players"));
    assert!(Player::named("skiled", None).unwrap_err().to_string().contains("`skilled`"));
    let greedy = Player::named("greedy", Some(500)).unwrap();
    assert!(Session::new(&bare, Deal::default()).choose(&greedy).is_err());
}
