//! The bubble shooter against plain geometry: every step flown, and neighbours found by distance.

use crate::common::{data, laws_and_rates, luck, mostly};
use permille_boards::bubbles::*;
use permille_boards::sim::*;
use permille_boards::{Animate, Cell, Event, Piece};
use std::collections::{BTreeMap, BTreeSet};

type Pieces = BTreeMap<Cell, Piece>;

/// Each cell with its centre in pixels, row by row.
fn centres(game: &Bubbles, state: &BubblesState) -> Vec<(Cell, (f64, f64))> {
    let row = |row: u8| {
        let inset = u8::from(state.is_inset(row));
        let centre = move |column: u8| {
            (f64::from(2 * column + 1 + inset) * 16.0, 16.0 + f64::from(row) * 28_378.0 / 1024.0)
        };
        (0..game.width() - inset).map(move |column| (Cell::new(column, row), centre(column)))
    };
    (0..game.height()).flat_map(row).collect()
}

fn pieces(game: &Bubbles, state: &BubblesState) -> Pieces {
    centres(game, state)
        .into_iter()
        .filter_map(|(cell, _)| Some((cell, state.piece(cell)?)))
        .collect()
}

fn squared(a: (f64, f64), b: (f64, f64)) -> f64 {
    (a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)
}

/// The events of a shot, before anything that a boss does.
fn plain_shot(game: &Bubbles, state: &BubblesState, aim: i8) -> BTreeSet<String> {
    let (cells, mut pieces) = (centres(game, state), pieces(game, state));
    let step = |part: fn(f64) -> f64| (part(f64::from(aim) * 0.12) * 7.0 * 1024.0).round() / 1024.0;
    let (mut dx, dy, right) =
        (step(libm::sin), step(libm::cos), f64::from(game.width()) * 32.0 - 16.0);
    let (mut at, mut steps) =
        ((right / 2.0 + 8.0, 16.0 + f64::from(game.height()) * 28_378.0 / 1024.0), 0);
    while at.1 > 16.0
        && !cells
            .iter()
            .any(|&(cell, centre)| pieces.contains_key(&cell) && squared(centre, at) < 0.7 * 1024.0)
    {
        (at, steps) = ((at.0 + dx, at.1 - dy), steps + 1);
        if at.0 < 16.0 || at.0 > right {
            (at.0, dx) = (2.0 * at.0.clamp(16.0, right) - at.0, -dx);
        }
    }
    assert_eq!(game.flight(state, aim).len(), steps);
    let around = |of: Cell| {
        let centre = cells.iter().find(|cell| cell.0 == of).unwrap().1;
        cells.iter().filter(move |cell| squared(cell.1, centre) < 1100.0).map(|cell| cell.0)
    };
    let nearest =
        cells.iter().min_by(|a, b| squared(a.1, at).total_cmp(&squared(b.1, at))).unwrap().0;
    let cell = [nearest]
        .into_iter()
        .chain(around(nearest))
        .find(|cell| !pieces.contains_key(cell))
        .unwrap();
    let shot = Piece::Plain(state.loaded()[0]);
    pieces.insert(cell, shot);
    let spread = |mut stack: Vec<Cell>, within: &dyn Fn(Cell) -> bool| {
        let mut found = BTreeSet::new();
        while let Some(next) = stack.pop() {
            if within(next) && found.insert(next) {
                stack.extend(around(next));
            }
        }
        found
    };
    let (group, mut events) = (
        spread(vec![cell], &|cell| pieces.get(&cell) == Some(&shot)),
        vec![Event::Spawned(cell, shot)],
    );
    if group.len() >= 3 {
        pieces.retain(|cell, _| !group.contains(cell));
        let held = spread(pieces.keys().copied().filter(|cell| cell.row == 0).collect(), &|cell| {
            pieces.contains_key(&cell)
        });
        events.extend(group.iter().map(|&cell| Event::Cleared(cell)));
        events.extend(
            pieces.keys().filter(|cell| !held.contains(cell)).map(|&cell| Event::Dropped(cell)),
        );
        events.push(Event::Scored((10 * group.len() + 20 * (pieces.len() - held.len())) as i64));
    }
    events.iter().map(|event| format!("{event:?}")).collect()
}

#[test]
fn shots_follow_plain_geometry_and_events_rebuild_the_field() {
    let (mut drops, mut pushes, mut stones) = (0, 0, 0);
    for level in [
        "{}",
        r#"{ "boss": { "hp": 400 }, "colors": 4 }"#,
        r#"{ "height": 16, "width": 15, "colors": 2, "filledRows": 2, "boss": { "hp": 900 } }"#,
    ] {
        let game = Bubbles::from_json(level).unwrap();
        for luck in (0..8).map(luck).collect::<Vec<_>>().iter_mut() {
            let mut state = game.start(luck);
            while game.status(&state) == Status::Turn(0) {
                let (aim, mut events, mut shown) =
                    (mostly(&game, &state, Greedy, luck), Vec::new(), pieces(&game, &state));
                let expected = plain_shot(&game, &state, aim);
                game.animate(&mut state, aim, luck, &mut events).unwrap();
                assert_eq!(
                    events
                        .iter()
                        .take(expected.len())
                        .map(|event| format!("{event:?}"))
                        .collect::<BTreeSet<_>>(),
                    expected
                );
                for (at, event) in events.into_iter().enumerate() {
                    match event {
                        Event::Spawned(cell, piece) => {
                            stones += u32::from(piece == Piece::Stone);
                            assert!(shown.insert(cell, piece).is_none());
                        }
                        Event::Cleared(cell) | Event::Dropped(cell) => {
                            drops += u32::from(event == Event::Dropped(cell));
                            assert!(at < expected.len() && shown.remove(&cell).is_some());
                        }
                        Event::Fell { from, to } => {
                            let piece = shown.remove(&from).unwrap();
                            pushes += 1;
                            assert!(shown.insert(to, piece).is_none());
                        }
                        _ => {}
                    }
                }
                assert_eq!(shown, pieces(&game, &state));
                let overrun = shown.keys().any(|cell| cell.row + 1 == game.height());
                assert!(
                    game.status(&state) == Status::Over(Outcome::Win)
                        || overrun == (game.status(&state) != Status::Turn(0))
                );
            }
        }
    }
    assert!(drops > 50 && pushes > 50 && stones > 20);
}

#[test]
fn the_boss_attacks_every_sixth_shot_with_a_row_and_stones_in_turn() {
    let game =
        Bubbles::from_json(r#"{ "height": 16, "filledRows": 2, "boss": { "hp": 9999 } }"#).unwrap();
    let (luck, mut attacks) = (&mut luck(0), Vec::new());
    let mut state = game.start(luck);
    for shot in 1..=24 {
        let (aim, mut events) = (mostly(&game, &state, Greedy, luck), Vec::new());
        game.animate(&mut state, aim, luck, &mut events).unwrap();
        attacks.extend(
            events.iter().any(|event| matches!(event, Event::Fell { .. })).then_some((shot, "row")),
        );
        attacks.extend(
            events
                .iter()
                .any(|event| matches!(event, Event::Spawned(_, Piece::Stone)))
                .then_some((shot, "stones")),
        );
    }
    assert_eq!(attacks, [(6, "row"), (12, "stones"), (18, "row"), (24, "stones")]);
    assert_eq!(
        game.boss_hp(&state),
        Some((9999 - 5 * game.count(&state, 0) - 2 * game.count(&state, 1)) as u64)
    );
}

#[test]
fn a_cleared_field_wins_unless_a_boss_refills_it() {
    for (boss, status, most) in
        [("null", Status::Over(Outcome::Win), 0), ("{}", Status::Turn(0), 10)]
    {
        let game =
            Bubbles::from_json(&format!(r#"{{ "layout": ["111"], "boss": {boss} }}"#)).unwrap();
        let mut state = game.start(&mut luck(0));
        game.apply(&mut state, 0, &mut luck(0)).unwrap();
        assert!(
            game.status(&state) == status
                && (most / 2..=most).contains(&pieces(&game, &state).len())
        );
    }
}

#[test]
fn the_laws_hold_and_skill_tells() {
    for level in [r#"{ "colors": 4 }"#, r#"{ "boss": {} }"#] {
        let [random, greedy] = laws_and_rates(&Bubbles::from_json(level).unwrap(), Greedy);
        assert!(random + 0.3 < greedy, "{random} {greedy}");
    }
}

#[test]
fn the_hundred_frozen_bubble_levels_load() {
    let Some(text) = data("bubbles/frozen-bubble-levels.txt") else { return };
    let layouts = Bubbles::parse_layouts("levels", &text).unwrap();
    let count = |layout| {
        let game =
            Bubbles::from_json(&serde_json::json!({ "layout": layout }).to_string()).unwrap();
        pieces(&game, &game.start(&mut luck(0))).len()
    };
    assert_eq!(
        (layouts.len(), layouts.iter().map(count).sum()),
        (100, text.matches(|c: char| c.is_ascii_digit()).count())
    );
}

#[test]
fn bad_levels_are_refused_at_their_place() {
    let files = ["1 1 1\n 1 1\n\n1 1 1\n 1 1 1\n", "1 1 1\n 1 x", "- - -", "\n"]
        .map(|text| Bubbles::parse_layouts("levels.txt", text).unwrap_err());
    let levels = [
        r#""filledRows": 12"#,
        r#""height": 3, "layout": ["111", "11", "--1"]"#,
        r#""secondsPerShot": 0"#,
        r#""boss": { "popDamage": 0, "fallDamage": 0 }"#,
    ];
    let errors = files
        .into_iter()
        .chain(levels.map(|keys| Bubbles::from_json(&format!("{{ {keys} }}")).unwrap_err()));
    insta::assert_snapshot!(errors.map(|error| error.to_string()).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_playthrough_reads_well() {
    let game =
        Bubbles::from_json(r#"{ "height": 5, "layout": ["00112", "S-33"], "shots": 3 }"#).unwrap();
    insta::assert_snapshot!(
        Simulation::new(game, [Player::new(Greedy)], 1).unwrap().replay(0).unwrap()
    );
}
