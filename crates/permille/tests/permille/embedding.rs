//! What a game that imports the crates relies on: builders, saves, events and kinds of refusal.
#![cfg(feature = "default")]

use crate::common;
use permille::boards::builders::{Match3Clear, Match3Goal, SpecialsBuilder};
use permille::boards::match3::{Match3, Swap};
use permille::boards::{self, Animate, Cell, Event};
use permille::combat::builders::InventoryContainer;
use permille::combat::inventory::{Inventory, Item};
use permille::config::{FaultKind, LoadError, ReadBack, from_value};
use permille::rng::{Chance, Purpose, Stream};
use permille::sim::{Game, Playthrough};
use permille::words::WordList;
use permille::{combat, idle, levels, progression, words};
use serde::de::DeserializeOwned;
use serde_json::json;

fn level(moves: i64) -> Match3 {
    Match3::builder().moves(moves).goals(&[Match3Goal::collect(0, 30)]).build().unwrap()
}

#[test]
fn a_builder_gives_what_the_file_gives_and_refuses_what_it_refuses() {
    let built = Match3::builder()
        .moves(9)
        .layout(&["....", ".jj.", "....", "...."])
        .colors(4)
        .specials(SpecialsBuilder::new().bomb(false))
        .goals(&[Match3Goal::clear(Match3Clear::Jelly), Match3Goal::score(5)]);
    let text = r#"{ "moves": 9, "layout": "..../.jj./..../....", "colors": 4, "specials": { "bomb": false }, "goals": [{ "clear": "jelly" }, { "score": 5 }] }"#;
    assert_eq!(built.build().unwrap().config(), Match3::from_json(text).unwrap().config());
    assert_eq!(built.clone().colors(60).build().unwrap_err().path(), "colors");
    assert!(built.goals(&[Match3Goal::score(5).with_count(2)]).build().is_err());
    assert_eq!(
        idle::Price::builder().base(10).ratio(f64::NAN).build().unwrap_err().path(),
        "ratio"
    );
    let price = idle::Price::builder().base(100).ratio(1.15).build().unwrap();
    assert_eq!(price.unit(1).unwrap().to_string(), "115");
}

#[test]
fn a_config_gives_back_its_values_and_its_defaults() {
    let flood = boards::flood::Flood::builder().colors(4).build().unwrap();
    assert_eq!(["colors", "moves"].map(|key| flood.config().value_at(key)), [Ok(4), Ok(25)]);
    assert_eq!(level(9).config().value_at("goals.0.collect.count"), Ok(30));
    assert_eq!(flood.config().value_at::<bool>("colors").unwrap_err().path(), "colors");
    assert!(
        flood.config().value_at::<u32>("colours").unwrap_err().to_string().contains("`colors`")
    );
    let knob = permille::calibration::KnobConfig::builder().path("rate").min("2.5%").max("2 min");
    let ends = ["min", "max"].map(|key| knob.build().unwrap().value_at::<String>(key).unwrap());
    assert_eq!(ends, ["2.5%", "120 s"]);
    let price = idle::Price::builder().ratio(1.15);
    assert_eq!(price.value_at::<idle::Fraction>("ratio").unwrap().to_string(), "23/20");
}

/// Plays at random, and a copy that is saved and loaded at every move beside it.
fn resumes<G: Game + Clone>(game: G) {
    let (mut straight, mut choices) =
        (Playthrough::new(game.clone(), u64::MAX), Stream::new(1, Purpose::new("choices"), 0));
    let mut resumed = straight.clone();
    for _ in 0..8 {
        let Some(action) = choices.pick(&straight.actions()).map(|legal| (**legal).clone()) else {
            break;
        };
        straight.play(action.clone()).unwrap();
        resumed.play(action).unwrap();
        resumed = Playthrough::load(game.clone(), resumed.save()).unwrap();
        assert_eq!(resumed.state(), straight.state());
    }
}

fn config<T: DeserializeOwned>(starter: &str) -> T {
    let study = common::study(starter, &[]);
    from_value(study.value()["game"].as_object().unwrap().values().next().unwrap()).unwrap()
}

#[test]
fn every_genre_resumes_where_it_was_saved() {
    resumes(Match3::new(config("match3-pieces")).unwrap());
    resumes(Match3::new(config("match3-tap")).unwrap());
    resumes(boards::flood::Flood::new(config("flood-levels")).unwrap());
    resumes(boards::bubbles::Bubbles::new(config("bubbles-boss")).unwrap());
    resumes(boards::marbles::Marbles::new(config("marbles")).unwrap());
    resumes(boards::swap::SwapPuzzle::new(config("swap-puzzle")).unwrap());
    resumes(combat::fight::PartyFight::new(config("party")).unwrap());
    resumes(combat::deck::DeckFight::new(config("deck-draw")).unwrap());
    resumes(combat::loot::Banner::new(config("banner")).unwrap());
    resumes(idle::Runway::new(config("startup")).unwrap());
    resumes(levels::Platformer::new(config("platformer"), None).unwrap());
    let list = WordList::english_clues();
    resumes(words::hangman::Hangman::builder().build(&list).unwrap());
    resumes(words::tiles::TileGame::builder().build(&list).unwrap());
    let text = r#"{ "days": 9, "resources": [{ "name": "gold" }], "actions": [{ "name": "dig", "perDay": 1, "gives": { "gold": "1d6" } }], "goal": "gold > 40" }"#;
    resumes(progression::Progression::from_json(text).unwrap());
}

fn bag(container: InventoryContainer) -> Inventory {
    let items = [
        Item::builder().name("helm").worn("head"),
        Item::builder().name("spear").shape(&["###"]).weight(4),
    ];
    Inventory::new(
        items.iter().map(|item| item.build().unwrap()).collect(),
        container.build().unwrap(),
    )
    .unwrap()
}

#[test]
fn saves_of_version_1_load() {
    let game = Playthrough::load(level(20), include_str!("../data/playthrough-1.json")).unwrap();
    assert_eq!(game.state().moves_left(), 17);
    let bag =
        bag(InventoryContainer::grid(3, 2)).load(include_str!("../data/inventory-1.json")).unwrap();
    assert_eq!((bag.worn("head"), bag.bag()[0].cells().collect()), (Some(0), vec![0, 1, 2]));
}

#[test]
fn a_save_is_checked_against_damage_and_against_the_rules() {
    let save = include_str!("../data/playthrough-1.json");
    let load = |moves, save: &str| Playthrough::load(level(moves), save).map(drop);
    assert!(matches!(load(20, &save.replace("\"7\"", "\"8\"")), Err(LoadError::Damaged(_))));
    assert_eq!(load(20, &save.replace("\"version\":1", "\"version\":3")), Err(LoadError::Newer(3)));
    assert!(matches!(
        (load(2, save), load(21, save)),
        (Err(LoadError::OtherRules(_)), Err(LoadError::OtherRules(_)))
    ));
    assert!(matches!(
        bag(InventoryContainer::grid(2, 3)).load(include_str!("../data/inventory-1.json")),
        Err(LoadError::OtherRules(_))
    ));
    let mut heavy = bag(InventoryContainer::weight(8));
    heavy.add(1).and_then(|()| heavy.add(1)).unwrap();
    assert!(matches!(
        bag(InventoryContainer::weight(7)).load(heavy.save()),
        Err(LoadError::OtherRules(_))
    ));
}

#[test]
fn events_survive_serialising() {
    let (mut game, mut events) = (Playthrough::new(level(20), 1), Vec::new());
    game.play_with(*game.actions()[0], |level, state, swap, luck| {
        level.animate(state, swap, luck, &mut events)
    })
    .unwrap();
    assert!(events.len() > 6 && json!(events)[0].get("swapped").is_some());
    assert_eq!(serde_json::from_value::<Vec<Event>>(json!(events)).unwrap(), events);
}

#[test]
fn refusals_have_kinds() {
    let mut bag = bag(InventoryContainer::weight(4));
    bag.add(1).unwrap();
    let kinds = [bag.add(0), bag.remove(0), bag.equip(1), bag.unequip("head")]
        .map(|refusal| refusal.unwrap_err().kind());
    assert_eq!(
        kinds,
        [FaultKind::BagFull, FaultKind::NotOwned, FaultKind::NotWearable, FaultKind::NotOwned]
    );

    let game = Playthrough::new(level(20), 1);
    let kind = |column, row| {
        game.game()
            .check_move(
                game.state(),
                Swap::between(Cell::new(column, row), Cell::new(column + 1, row)).unwrap(),
            )
            .map_err(|fault| fault.kind())
    };
    assert!(
        (0..8).all(|row| kind(7, row) == Err(FaultKind::CannotMove))
            && kind(254, 255) == Err(FaultKind::CannotMove)
    );
    assert!((0..8).any(|row| kind(0, row) == Err(FaultKind::NoMatch)));
    assert!(game.actions().iter().all(|swap| game.game().check_move(game.state(), **swap).is_ok()));
}
