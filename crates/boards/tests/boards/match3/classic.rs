//! The classic game: reference statistics, laws, and levels that make no sense.

use permille_boards::match3::{Greedy, Match3, Swap};
use permille_boards::sim::rng::{Purpose, Stream};
use permille_boards::sim::*;
use permille_boards::{Animate, Cell, Event, Piece, Special};

fn level(keys: &str) -> Result<Match3, permille_boards::config::Error> {
    Match3::from_json(&format!("{{ {keys} }}"))
}

fn collect(count: u32) -> Match3 {
    level(&format!(
        r#""deal": "cellByCell", "moves": 25, "goals": [{{ "collect": {{ "color": 0, "count": {count} }} }}]"#
    ))
    .unwrap()
}

fn bots() -> [Player<StandardBot<Swap, Greedy>>; 3] {
    [
        StandardBot::Random,
        StandardBot::Greedy(Greedy),
        StandardBot::Lookahead(Lookahead::new(Greedy, 4, 2)),
    ]
    .map(Player::new)
}

#[test]
fn random_play_has_the_reference_statistics() {
    // A board starts rich in swaps and runs down, so these hold for games of 30 moves.
    let game = level(r#""deal": "cellByCell", "moves": 31, "goals": [{ "score": 1e9 }]"#).unwrap();
    let (luck, mut listed) = (&mut Stream::new(1, Purpose::new("test"), 0), Actions::new());
    let (mut swaps, mut cleared, mut dead, mut fresh) = (0, 0, 0, 0);
    for _ in 0..60_000 {
        let mut state = game.start(luck);
        for _ in 0..30 {
            listed.list(&game, &state);
            swaps += listed.len();
            let swap = game.random_action(&state, &mut listed, luck).unwrap();
            game.advance(&mut state, swap, luck);
        }
        (cleared, dead) = (cleared + game.count(&state, 0), dead + game.count(&state, 1));
    }
    for _ in 0..100_000 {
        listed.list(&game, &game.start(luck));
        fresh += listed.len();
    }
    let near = |found: f64, expected: f64, within: f64| {
        assert!((found - expected).abs() < within, "{found}")
    };
    near(cleared as f64 / 1.8e6, 4.81, 0.04);
    near(swaps as f64 / 1.8e6, 9.81, 0.13);
    near(dead as f64 / 1.8e4, 0.075, 0.008);
    near(fresh as f64 / 1e5, 14.2, 0.1);
}

#[test]
fn the_reference_level_passes_517_in_1000() {
    let tally =
        Simulation::new(collect(20), [Player::new(Random)], 1).unwrap().run(0..200_000).unwrap();
    assert!(tally.pass().projected(3.0, 1.0).contains(0.517), "{}", tally.wins());
}

#[test]
fn each_bot_beats_the_one_before() {
    let rates = bots().map(|bot| {
        Simulation::new(collect(26), [bot], 1).unwrap().run(0..600).unwrap().pass().interval()
    });
    assert!(rates[0].high() < rates[1].low() && rates[1].high() < rates[2].low(), "{rates:?}");
}

#[test]
fn the_laws_hold() {
    let holed = level(
        r#""layout": ["_........_", "..........", "...____...", "..........", "..........", "..........", "_........_"],
        "colors": 4, "moves": 8, "goals": [{ "score": 4000 }]"#,
    );
    for game in [collect(20), holed.unwrap()] {
        laws::check(&Simulation::new(game, bots(), 1).unwrap(), 30).unwrap();
    }
}

#[test]
fn the_layer_budget_is_what_games_start_with() {
    let covers =
        r#""covers": { "icePermille": 140, "doubleJellyPermille": 120, "jellyPermille": 180 }"#;
    let game =
        level(&format!(r#""moves": 30, "goals": [{{ "clear": "covers" }}], {covers}"#)).unwrap();
    assert_eq!(
        format!("{:#} {:.2}", game.layers_expected(), game.layers_per_move().to_f64()),
        "44.8 1.49"
    );
    let mixed = format!(
        r#""moves": 30, "goals": [{{ "clear": "all" }}], "specials": {{}}, {covers},
        "scatter": {{ "stones": 5, "locks": 4, "jellies": 12 }}"#
    );
    for game in [game, level(&mixed).unwrap()] {
        let simulation = Simulation::new(game.clone(), bots(), 1).unwrap();
        laws::check(&simulation, 10).unwrap();
        let layers = Measure::mean(
            (0..5000).map(|trial| game.goals_left(&simulation.opening(trial))[0].into()),
        )
        .unwrap();
        assert!(layers.projected(4.0, 1.0).contains(game.layers_expected().to_f64()));
    }
}

#[test]
fn crossing_runs_clear_each_cell_once_and_a_new_special_keeps_no_jelly() {
    let game = level(r#""layout": ["__0__", "__0__", "00100", "_.0__"], "covers": { "layout": [".....", ".....", "..j..", "....."] },
        "specials": { "color": false }, "moves": 1, "goals": [{ "clear": "jelly" }]"#).unwrap();
    let (luck, centre, mut events) =
        (&mut Stream::new(1, Purpose::new("test"), 0), Cell::new(2, 2), Vec::new());
    let mut state = game.start(luck);
    game.animate(&mut state, Swap::between(centre, Cell::new(2, 3)).unwrap(), luck, &mut events)
        .unwrap();
    assert_eq!(
        events.iter().find(|event| matches!(event, Event::Scored(_))),
        Some(&Event::Scored(7 * 10 + 20))
    );
    assert!(events.contains(&Event::Spawned(centre, Piece::Special(0, Special::Bomb))));
    assert_eq!(game.status(&state), Status::Over(Outcome::Win));
}

#[test]
fn swaps_off_the_board_are_refused() {
    let (game, luck) = (collect(20), &mut Stream::new(1, Purpose::new("test"), 0));
    let mut state = game.start(luck);
    for (column, row) in (0..=254).flat_map(|n| [(n, 7), (n.max(8), 0), (0, n.max(7))]) {
        let swap = Swap::between(Cell::new(column, row + 1), Cell::new(column, row)).unwrap();
        assert_eq!(game.apply(&mut state, swap, luck), Err(IllegalAction::NotAllowed));
    }
    assert_eq!(Swap::between(Cell::new(0, 0), Cell::new(1, 1)), None);
}

#[test]
fn senseless_levels_are_refused() {
    let errors = [
        r#""goals": []"#,
        r#""goals": [{ "collect": { "color": 6, "count": 9 } }]"#,
        r#""goals": [{ "collect": { "color": 1, "count": 9 } }], "colors": 4, "colorWeights": [1, 0, 1, 1]"#,
        r#""goals": [{ "score": 9 }], "colors": 3, "colorWeights": [1, 0, 1]"#,
        r#""goals": [{ "score": 9 }], "colorWeights": [1, 1, 1]"#,
        r#""goals": [{ "score": 9 }], "cellValue": 0"#,
        r#""goals": [{ "score": 9 }, { "score": 10 }]"#,
        r#""goals": [{ "score": 9 }], "width": 13"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", "..", "..."]"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", ".?.", "..."]"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", "...", "..."], "width": 4"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", "___", "..."]"#,
        r#""goals": [{ "score": 9 }], "layout": []"#,
        r#""goals": [{ "score": 9 }], "layout": ["III", "IS.", "III"]"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", "...", "222"]"#,
        r#""goals": [{ "score": 9 }], "layout": ["...", "..7", "..."]"#,
        r#""goals": [{ "clear": "ice" }], "layout": ["...", ".j.", "..."]"#,
        r#""goals": [{ "clear": "all" }], "layout": ["...__", "..._j", "...__"]"#,
        r#""goals": [{ "clear": "stones" }], "layout": ["...__", "..._S", "...__"]"#,
        r#""goals": [{ "score": 9 }], "scatter": { "stones": 40, "jellies": 30 }"#,
        r#""goals": [{ "score": 9 }], "scatter": { "stones": 62 }"#,
        r#""goals": [{ "score": 9 }], "covers": { "icePermille": 1000 }"#,
        r#""goals": [{ "score": 9 }], "covers": { "icePermille": 600, "jellyPermille": 600 }"#,
        r#""goals": [{ "score": 9 }], "covers": { "layout": ["..."] }"#,
        r#""goals": [{ "score": 9 }], "starsPermille": [500, 100]"#,
    ];
    let errors =
        errors.map(|keys| level(&format!(r#""moves": 9, {keys}"#)).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_playthrough_reads_well() {
    let game =
        level(r#""width": 5, "height": 4, "colors": 4, "moves": 3, "goals": [{ "score": 400 }]"#)
            .unwrap();
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy)], 1).unwrap().replay(0).unwrap()
    );
}
