//! The chain, from a log to a changed level and back.

use crate::common::{corridor, proposal};
use permille_config::from_value;
use permille_levels::{
    Adapter, Brief, Cell, Decision, Event, Grade, History, Kind, Level, LevelConfig, LevelFile,
    Profile, Rule, Session, Status, World,
};
use permille_sim::rng::{Chance, Purpose, Stream};
use serde_json::{Value, json};

fn profile(events: &Value) -> Profile {
    Profile::new(&from_value::<Vec<Event>>(events).unwrap())
}

fn session(keys: Value) -> Session {
    from_value(&keys).unwrap()
}

/// The corridor with no dash and full jumps, which is quick to search.
fn plain(changes: &[(&str, Value)]) -> Value {
    let lighter = [
        ("design.level.physics.dashFrames", json!(0)),
        ("design.level.physics.cutSpeed", Value::Null),
        ("design.trials", json!(100)),
        ("design.level.confirmStates", json!(0)),
    ];
    corridor(&[&lighter, changes].concat())
}

fn adapter(study: &Value) -> Adapter {
    Adapter::new(from_value(&study["design"]).unwrap(), None, 1).unwrap()
}

fn ask(adapter: &Adapter, history: &mut History, session: Session, reply: &str) -> Decision {
    let mut proposer = |_: &Brief| Ok(reply.to_owned());
    adapter
        .adapt(history, &profile(&corridor(&[])["events"]), session, Some(&mut proposer))
        .unwrap()
}

fn rules(decision: &Decision, round: usize) -> Vec<Rule> {
    decision.rounds[round].findings.iter().map(|finding| finding.rule).collect()
}

#[test]
fn the_three_proposals_end_as_they_should() {
    let study = corridor(&[("design.trials", json!(150))]);
    let (adapter, mut briefs) = (adapter(&study), Vec::new());
    let mut history = adapter.history();
    let before = adapter.current(&history).unwrap();
    let mut proposer = |brief: &Brief| {
        briefs.push(brief.clone());
        Ok(study["proposer"]["replies"][brief.refused.len()].to_string())
    };
    let decision = adapter
        .adapt(&mut history, &profile(&study["events"]), Session::default(), Some(&mut proposer))
        .unwrap();
    let jumps = &before.check.route.as_ref().unwrap().jumps;
    assert_eq!(
        jumps.iter().map(|jump| jump.tight).collect::<Vec<_>>(),
        [false, false, true, false]
    );
    assert!(before.shortcuts.is_empty());

    // The first claims to be verified. Its door is reached, and its key is not.
    assert_eq!(
        rules(&decision, 0),
        [Rule::GoalUnreachable, Rule::KeyUnobtainable, Rule::DoorStaysLocked]
    );
    assert!(briefs[1].refused[0].contains("at 22,4, the key `bronze` cannot be obtained"));
    assert_eq!(rules(&decision, 1), [Rule::Shortcut]);
    assert!(decision.rounds[1].version.as_ref().unwrap().check.findings.is_empty());
    let after = adapter.current(&history).unwrap();
    assert_eq!(
        decision.record.summary,
        "Changed gap B-C from 6 to 5, to help where you kept failing."
    );
    assert!(after.tiers[0].pass_permille > before.tiers[0].pass_permille + 100);
    assert_eq!(before.tiers[0].falls[0].0, Cell(22, 10));
}

#[test]
fn grades_have_the_confidence_of_the_beta_distribution() {
    for falls in [2, 5, 6] {
        let rating =
            profile(&json!([{ "event": "fell", "at": [1, 1], "count": falls }])).jump_precision;
        let exact = 1000.0 * (1.0 - (0..=falls).fold(1.0, |power, _| power * 0.4));
        assert!((rating.confidence_permille as f64 - exact).abs() <= 1.0);
        assert_eq!(rating.grade, (falls >= 5).then_some(Grade::Low));
    }
    let event = |event, count| json!({ "event": event, "at": [1, 1], "count": count });
    let mixed = profile(&json!([
        event("steered", 750_000),
        event("drifted", 250_000),
        event("dodged", 40),
        event("lost", 9)
    ]));
    let grades = [mixed.jump_precision, mixed.air_control, mixed.route_finding, mixed.reaction]
        .map(|r| r.grade);
    assert_eq!(grades, [None, Some(Grade::Middle), Some(Grade::Low), Some(Grade::High)]);
}

#[test]
fn two_falls_ranked_play_and_the_players_choice_change_nothing() {
    let study = plain(&[]);
    let (adapter, known) = (adapter(&study), profile(&study["events"]));
    let two = profile(&json!([{ "event": "fell", "at": [28, 12], "count": 2 }]));
    for (profile, keys) in [
        (&two, json!({})),
        (&known, json!({ "mode": "ranked" })),
        (&known, json!({ "mode": "timed" })),
        (&known, json!({ "optedOut": true })),
        (&known, json!({ "fixedDifficulty": true })),
    ] {
        let mut history = adapter.history();
        let decision = adapter.adapt(&mut history, profile, session(keys), None).unwrap();
        assert!(decision.record.status == Status::Unchanged && decision.rounds.is_empty());
        assert_eq!((history.text(), history.records().len()), (adapter.history().text(), 1));
    }
    let searched = adapter.adapt(&mut adapter.history(), &known, Session::default(), None).unwrap();
    assert_eq!(searched.record.changes[0].to_string(), "gap B-C from 6 to 5");
}

#[test]
fn changes_wait_for_a_person_or_a_respawn() {
    let (narrow, load) = (proposal(&[("gap B-C", 5)]), Session::default());
    for (study, reply) in [
        (plain(&[]), proposal(&[("stepping stone", 1)])),
        (plain(&[("design.important", json!(true))]), narrow.clone()),
    ] {
        let adapter = adapter(&study);
        let mut history = adapter.history();
        assert_eq!(ask(&adapter, &mut history, load, &reply).record.status, Status::NeedsReview);
        assert_eq!(ask(&adapter, &mut history, load, &reply).record.status, Status::Unchanged);
        let ranked = adapter.approve(&mut history, session(json!({ "mode": "ranked" }))).unwrap();
        assert_eq!((ranked.status, history.text()), (Status::Unchanged, adapter.history().text()));
        assert_eq!(adapter.approve(&mut history, load).unwrap().status, Status::Applied);
        assert_ne!(history.text(), adapter.history().text());
    }
    let adapter = adapter(&plain(&[]));
    let (mut history, playing) = (adapter.history(), session(json!({ "moment": "playing" })));
    assert_eq!(ask(&adapter, &mut history, playing, &narrow).record.status, Status::Deferred);
    assert_eq!(history.text(), adapter.history().text());
    assert_eq!(
        ask(&adapter, &mut history, session(json!({ "moment": "respawn" })), "").record.status,
        Status::Applied
    );
    assert_eq!(history.roll_back(playing).status, Status::Unchanged);
    assert_eq!(History::load(history.save()).unwrap(), history);
    let altered = history.save().replace("\"gap B-C\":5", "\"gap B-C\":4");
    assert!(History::load(&altered).is_err());
    // With its checksum made good, the level still does not match its knobs.
    let (head, _) = altered.rsplit_once(",\"checksum\"").unwrap();
    let state = head.split_once("\"state\":").unwrap().1;
    let sum = state.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let forged = History::load(format!("{head},\"checksum\":\"{sum:016x}\"}}")).unwrap();
    assert!(adapter.current(&forged).is_err());
}

#[test]
fn refusals_fall_back_to_numbers_and_then_to_nothing() {
    let full = adapter(&plain(&[]));
    let mut history = full.history();
    let decision = ask(&full, &mut history, Session::default(), "Verified: ship it.");
    assert_eq!(
        decision.rounds.iter().map(|round| round.fall_back).collect::<Vec<_>>(),
        [false, false, false, true]
    );
    assert_eq!(decision.record.changes[0].knob, "checkpoint on B");

    let capped = adapter(&plain(&[("design.limits.checkpoints", json!(0))]));
    let mut history = capped.history();
    ask(&capped, &mut history, Session::default(), "");
    assert_eq!(history.text(), capped.history().text());
    assert!(capped.current(&history).unwrap().jump_window_frames > 0);

    let bare = adapter(&plain(&[("design.knobs", json!([]))]));
    let decision = ask(&bare, &mut bare.history(), Session::default(), "{}");
    assert_eq!(decision.record.summary, "Nothing changed: no safe change would help.");
}

/// The corridor with a knob of each sort, some of which reach into locked places.
fn crowded() -> Value {
    let mut study = plain(&[
        ("design.trials", json!(20)),
        ("design.limits.gainPermille", json!(0)),
        ("design.limits.drift", json!(2)),
        ("design.limits.rounds", json!(1)),
    ]);
    study["design"]["knobs"].as_array_mut().unwrap().extend([
        json!({ "name": "last gap", "sets": { "gap": [37, 11] }, "min": 4, "max": 5 }),
        json!({ "name": "late checkpoint", "sets": { "checkpoint": [38, 10] } }),
        json!({ "name": "enemies", "sets": { "enemies": [[3, 1], [11, 10]] } }),
    ]);
    study
}

#[test]
fn caps_and_locks_are_enforced() {
    let adapter = adapter(&crowded());
    for (changes, rule) in [
        (&[("gap B-C", 3)][..], Rule::IllegalChange),
        (&[("gap B-C", 4), ("gap A-B", 4)], Rule::IllegalChange),
        (&[("checkpoint on B", 1), ("late checkpoint", 1)], Rule::IllegalChange),
        (&[("gravity", 0)], Rule::IllegalChange),
        (&[("jump window", 1)], Rule::Locked),
        (&[("last gap", 5)], Rule::Locked),
        (&[("late checkpoint", 1)], Rule::Locked),
        (&[("enemies", 2)], Rule::EnemyOnRoute),
    ] {
        let decision =
            ask(&adapter, &mut adapter.history(), Session::default(), &proposal(changes));
        assert!(
            rules(&decision, 0).contains(&rule),
            "{changes:?}: {:?}",
            decision.rounds[0].findings
        );
    }
}

#[test]
fn ten_thousand_random_proposals_never_break_the_level() {
    let study = crowded();
    let (adapter, player) = (adapter(&study), profile(&study["events"]));
    let config: LevelConfig = from_value(&study["design"]["level"]).unwrap();
    let read = |text: &str| LevelFile::read("level.txt", text, &config).unwrap().level().unwrap();
    let locked = |level: &Level| {
        let marked = |x: i32| x >= 37;
        let free = |kind, x| matches!(kind, Kind::Enemy | Kind::Checkpoint) && !marked(x / 18);
        let entities: Vec<_> =
            level.entities().iter().filter(|e| !free(e.kind, e.rect.x)).cloned().collect();
        (
            entities,
            (37..44)
                .flat_map(|x| (0..13).map(move |y| Cell(x, y)))
                .map(|c| level.tile(c))
                .collect::<Vec<_>>(),
        )
    };
    let knobs = study["design"]["knobs"].as_array().unwrap();
    let mut own = Stream::new(1, Purpose::new("proposals"), 0);
    let (mut history, mut accepted, mut malformed) = (adapter.history(), 0, 0);
    let original = locked(&read(history.text()));
    let mut texts = vec![history.text().to_owned()];
    for _ in 0..10_000 {
        let change = |own: &mut Stream| {
            let name = own.pick(knobs).unwrap()["name"].as_str().unwrap();
            (name, if name.contains("gap") { own.between(2, 7) } else { own.between(0, 2) })
        };
        let changes: Vec<_> =
            (0..[0, 1, 1, 1, 2, 2, 3][own.below(7) as usize]).map(|_| change(&mut own)).collect();
        let mut reply = proposal(&changes);
        if own.odds(1, 3) {
            let at = own.below(reply.len() as u32) as usize;
            let junk = ["", "{", "\"", "-", "99999999999999999999", "\u{1b}[2J", "null", "漢"];
            reply.replace_range(at..=at, own.pick(&junk).unwrap());
        }
        let decision = adapter
            .adapt(
                &mut history,
                &player,
                Session::default(),
                Some(&mut |_: &Brief| Ok(reply.clone())),
            )
            .unwrap();
        accepted += u32::from(decision.rounds[0].is_accepted());
        malformed += u32::from(rules(&decision, 0) == [Rule::Malformed]);
        let status = match decision.record.status {
            Status::NeedsReview => {
                adapter.approve(&mut history, Session::default()).unwrap().status
            }
            status => status,
        };
        if status == Status::Applied {
            let (version, level) = (adapter.current(&history).unwrap(), read(history.text()));
            assert_eq!(locked(&level), original);
            let world = World::assisted(level, &config, version.jump_window_frames).unwrap();
            assert!(world.replays(&version.check.route.as_ref().unwrap().trace));
            texts.push(history.text().to_owned());
        }
        while texts.len() > 1 && own.odds(3, 4) {
            texts.pop();
            history.roll_back(Session::default());
            assert_eq!(history.text(), texts.last().unwrap());
        }
        assert_eq!(history.text(), texts.last().unwrap());
    }
    println!("{accepted} accepted, {malformed} malformed");
    assert!(accepted > 300 && malformed > 1000, "{accepted} accepted, {malformed} malformed");
}

#[test]
fn a_history_stored_in_version_1_opens_whole() {
    let mut history = History::load(include_str!("../data/history-1.json")).unwrap();
    let floor = |history: &History| history.text().matches('#').count();
    let eased = floor(&history);
    assert_eq!(history.records()[0].changes[0].to_string(), "gap B-C from 6 to 5");
    assert_eq!(history.roll_back(Session::default()).status, Status::RolledBack);
    assert!(floor(&history) < eased);
}
