//! The skilled bot's picture of a move, against the move as the real rules play it.

use super::random_level;
use permille_boards::match3::Match3;
use permille_boards::match3::inspect::{self, MAX_WAVES};
use permille_boards::{Animate, Cell, Event};
use permille_sim::rng::{Purpose, Stream};
use permille_sim::{Actions, Game, Status};
use std::collections::BTreeSet;

/// Whether nothing in a move came of luck or of a trigger: no new tile was cleared, and nothing was drawn.
fn is_foreseeable(events: &[Event]) -> bool {
    let mut new = BTreeSet::<Cell>::new();
    let waves = events.iter().filter(|event| matches!(event, Event::Scored(_))).count();
    let mut has_fallen = false;
    waves < MAX_WAVES
        && events.iter().all(|event| match *event {
            Event::Scored(_) => {
                has_fallen = true;
                true
            }
            Event::Spawned(cell, _) => {
                new.insert(cell);
                true
            }
            Event::Fell { from, to } => !new.remove(&from) || new.insert(to),
            Event::Cleared(cell) | Event::Blasted(cell) => !new.contains(&cell),
            // A hit that no tile's clearing explains may come of a new tile's match.
            Event::Hit(..) => !has_fallen,
            Event::Triggered(..) | Event::Targeted(_) | Event::Reshuffled | Event::NextBoard(_) => {
                false
            }
            _ => true,
        })
}

#[test]
fn the_picture_of_a_move_is_what_the_rules_do_when_luck_plays_no_part() {
    let (mut tried, mut slides, mut portals, mut drops) = (0, 0, 0, 0);
    for number in (0..500_u64).filter(|number| number.count_ones() % 2 == 0) {
        let (mut keys, _) = random_level(number);
        keys["specials"]["lineClears"] = "across".into();
        keys["specials"]["colorTakes"] = "commonest".into();
        keys["goals"] = serde_json::json!([{ "score": 1_000_000 }]);
        let text = keys
            .to_string()
            .replace(r#""piece":"line""#, r#""piece":"bomb""#)
            .replace(r#""color":"random""#, r#""color":0"#);
        let Ok(rules) = Match3::from_json(&text) else { continue };
        let luck = &mut Stream::new(2, Purpose::new("luck"), number);
        let mut state = rules.start(luck);
        while let (Status::Turn(_), Some(action)) =
            (rules.status(&state), rules.random_action(&state, &mut Actions::new(), luck))
        {
            let (before, mut events) = (state.clone(), Vec::new());
            rules.animate(&mut state, *action, luck, &mut events).unwrap();
            if !is_foreseeable(&events) {
                continue;
            }
            let [pictured, real] = inspect::pictured_and_real(&rules, &before, *action, &state);
            assert_eq!(pictured, real, "{text}\n{}\n{events:?}", rules.show(&before));
            let falls = || {
                events.iter().filter_map(|event| {
                    if let Event::Fell { from, to } = *event { Some((from, to)) } else { None }
                })
            };
            tried += 1;
            slides += falls().any(|(from, to)| {
                from.column.abs_diff(to.column) == 1 && from.row.abs_diff(to.row) == 1
            }) as u32;
            portals += falls().any(|(from, _)| inspect::is_portal(&rules, from)) as u32;
            drops +=
                events.iter().any(|event| matches!(event, Event::Placed { hits: 1.., .. })) as u32;
        }
    }
    assert!(
        tried > 500 && slides.min(portals).min(drops) > 10,
        "{:?}",
        (tried, slides, portals, drops)
    );
}
