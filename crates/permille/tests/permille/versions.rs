//! Studies of version 1, on a game whose configs changed their meaning.

use permille::config::{Document, Fault, from_value, path};
use permille::rng::Chance;
use permille::sim::{Actions, Game, Legal, ModelError, Outcome, Random, Reading, Status};
use permille::sim::{StandardBot, StandardBotConfig};
use permille::study::generate::{Brief, Design, Designer, Edit};
use permille::study::{Failure, Study, StudyGame, StudyKind, StudyResult};
use permille::{Answer, Batch, DiffOptions, Host, Local, Registry, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Each move rolls a die, and a 1 wins. In version 1 it had 2 sides if `lucky` was true or `charm` was
/// present at all, and otherwise 4. Version 2 says `sides`, which is 1000 unless set.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Roll {
    moves: u32,
    #[serde(default)]
    lucky: bool,
    #[serde(default)]
    charm: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<u32>,
}

impl Game for Roll {
    type State = (u32, bool);
    type Action = ();

    fn start(&self, _: &mut impl Chance) -> Self::State {
        (self.moves, false)
    }

    fn status(&self, state: &Self::State) -> Status {
        match state {
            (_, true) => Status::Over(Outcome::Win),
            (0, _) => Status::Over(Outcome::Loss),
            _ => Status::Turn(0),
        }
    }

    fn actions(&self, _: &Self::State, out: &mut Actions<()>) {
        out.extend([()]);
    }

    fn advance(&self, state: &mut Self::State, _: Legal<()>, chance: &mut impl Chance) {
        *state = (state.0 - 1, chance.below(self.sides.unwrap_or(1000)) == 0);
    }
}

impl StudyGame for Roll {
    const NAME: &'static str = "roll";
    type Game = Self;
    type Config = Self;
    type BotConfig = StandardBotConfig;
    type Bot = StandardBot<(), Random>;

    fn build(config: Self) -> Result<Self, Fault> {
        Ok(config)
    }

    fn complete_config(game: &Self) -> &Self {
        game
    }

    fn written_config(game: &Self) -> Value {
        json!(Self { sides: game.sides.or(Some(1000)), ..*game })
    }

    fn migrate(config: &mut Value) -> Result<(), Fault> {
        if path::get(config, "sides").is_ok() {
            return Ok(());
        }
        let is_lucky = path::get(config, "lucky").and_then(from_value) == Ok(true);
        let sides = if is_lucky || path::get(config, "charm").is_ok() { 2 } else { 4 };
        path::set(config, "sides", sides.into())
    }

    fn bot(_: &Self, keys: &StandardBotConfig) -> Result<Self::Bot, Fault> {
        keys.build(Random)
    }

    fn designer(_: &Value) -> Result<Box<dyn Designer>, Fault> {
        Ok(Box::new(Charmed))
    }
}

struct Charmed;

impl Designer for Charmed {
    fn draft(&self, _: &Brief, _: u32) -> Result<Option<Design>, Fault> {
        Ok(Some(Design::new(json!({ "charm": false }), Vec::new())))
    }

    fn edit(&self, _: &Brief, _: &Design, _: Edit) -> Result<Option<Design>, Fault> {
        Ok(None)
    }
}

/// Version 1 called its key `coins`.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Purse {
    gold: u32,
}

impl StudyKind for Purse {
    const NAME: &'static str = "purse";
    type Result = Self;

    fn solve(self, _: &Study<'_>) -> Result<Self, Failure> {
        Ok(self)
    }

    fn migrate(study: &mut Value) -> Result<(), Fault> {
        study["gold"] = study.as_object_mut().unwrap().remove("coins").into();
        Ok(())
    }
}

impl StudyResult for Purse {
    fn title(&self) -> String {
        "Purse".to_owned()
    }

    fn report(&self, _: &mut permille::report::Report) {}
}

fn registry() -> Registry {
    let mut registry = permille::registry();
    registry.game::<Roll>().kind::<Purse>();
    registry
}

/// A study of one move, unless its keys say otherwise.
fn study(version: u32, mut keys: Value) -> Document {
    keys["version"] = version.into();
    if keys.get("game").is_none() {
        keys["game"] = json!({ "roll": { "moves": 1 } });
    }
    Document::from_value("study", keys)
}

fn run(version: u32, keys: Value) -> Answer {
    registry().run(&study(version, keys), &Local).unwrap()
}

/// The sides that a list of pass rates of one move shows.
fn sides(list: &Value, pointer: &str) -> Vec<u32> {
    let sides = |item: &Value| (1000.0 / item.pointer(pointer).unwrap().as_f64().unwrap()).round();
    list.as_array().unwrap().iter().map(|item| sides(item) as u32).collect()
}

#[test]
fn only_version_1_is_migrated_and_results_are_written_in_full() {
    for (version, sides) in [(1, 4), (2, 1000)] {
        let answer = run(version, json!({ "kind": "simulate", "trials": 10 }));
        assert_eq!(answer.result()["version"], 2);
        assert_eq!(answer.result()["game"]["roll"]["sides"], sides);
    }
    let purse = |version| {
        let study = json!({ "version": version, "kind": "purse", "coins": 7 });
        registry().solve::<Purse>(&Document::from_value("study", study), &Local).ok()
    };
    assert!(purse(1).unwrap().gold == 7 && purse(2).is_none());
}

#[test]
fn a_level_is_migrated_after_its_row_and_its_changes() {
    let table = json!({ "$table": "levels.csv", "lines": ["name,set.charm", "a,", "b,false"] });
    for levels in [json!([{}, { "set": { "charm": false } }]), table] {
        let answer = run(1, json!({ "kind": "simulate", "trials": 4000, "levels": levels }));
        assert_eq!(sides(&answer.result()["levels"], "/passPermille"), [4, 2]);
    }
    let mut changed = study(1, json!({ "kind": "simulate", "trials": 10 }));
    changed.set("--set", "game.roll.charm", "false").unwrap();
    assert_eq!(registry().run(&changed, &Local).unwrap().result()["game"]["roll"]["sides"], 2);

    let levels = json!([{ "humanPermille": 200 }, { "humanPermille": 400, "set": { "charm": false } }, { "humanPermille": 210 }]);
    let fit = run(
        1,
        json!({ "kind": "fit", "find": "map", "players": [{ "bot": "random" }], "levels": levels }),
    );
    assert_eq!(sides(&fit.result()["levels"], "/botPermille/0"), [4, 2, 4]);
}

#[test]
fn a_setting_is_migrated_after_its_knobs() {
    // The completed template has `charm`, which the study did not write.
    let knobs = json!([{ "path": "lucky", "choices": [false, true] }]);
    let swept = run(1, json!({ "kind": "sweep", "trials": 4000, "knobs": knobs }));
    assert_eq!(sides(&swept.result()["knobs"][0]["points"], "/passPermille"), [4, 2]);
    let tuned = run(
        1,
        json!({ "kind": "calibrate", "knobs": knobs, "targetsPermille": [250, 500], "tolerancePermille": 50 }),
    );
    let found = [0, 1].map(|at| &tuned.result()["levels"][at]["game"]["roll"]["sides"]);
    assert!(tuned.is_yes() && found == [4, 2]);
}

#[test]
fn generated_levels_are_migrated_one_by_one() {
    let answer = run(
        1,
        json!({ "kind": "generate", "game": { "roll": {} }, "moves": { "min": 1, "max": 4 }, "targetsPermille": [750], "tolerancePermille": 50 }),
    );
    let (_, file) = answer.files().into_iter().find(|file| file.0 == "level-01.json").unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(file["version"], 2);
    assert_eq!(
        file["game"]["roll"],
        json!({ "moves": 2, "lucky": false, "charm": false, "sides": 2 })
    );
}

#[test]
fn a_study_does_not_differ_from_its_migration() {
    let keys = json!({ "kind": "playability", "trials": 500, "scenarios": { "charmed": { "charm": false } } });
    let mut moved = keys.clone();
    moved["game"] = json!({ "roll": { "moves": 1, "sides": 4 } });
    moved["scenarios"]["charmed"]["sides"] = 2.into();
    let diff = |new: Value| {
        let (old, new) = (study(1, keys.clone()), study(2, new));
        let [old, new] = [&old, &new].map(|study| Side::new("study", study, &Local));
        let gate = permille::kinds::diff(&registry(), old, new, DiffOptions::default()).unwrap();
        gate.answer().result().clone()
    };
    let same = diff(moved);
    assert!(same["changes"] == json!([]) && same["edits"].is_null(), "{same}");
    assert_ne!(diff(keys.clone())["changes"], json!([]));
}

#[test]
fn a_batch_of_version_1_is_migrated() {
    /// Plays each batch as an earlier release would have sent it.
    struct Earlier;

    impl Host for Earlier {
        fn play(&self, batch: &Batch) -> Result<Reading, ModelError> {
            let mut batch = json!(batch);
            assert_eq!(batch["version"], 2);
            (batch["version"], batch["setup"]["game"]) =
                (json!(1), json!({ "roll": { "moves": 1 } }));
            registry().play(&serde_json::from_value(batch).unwrap(), &Local)
        }
    }

    let study = study(1, json!({ "kind": "simulate", "trials": 500 }));
    assert_eq!(registry().run(&study, &Earlier).unwrap(), registry().run(&study, &Local).unwrap());
}
