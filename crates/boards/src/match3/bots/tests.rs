//! The skilled bot's picture of a move, against the move as the real rules play it.

use super::picture::{LaneSet, MAX_WAVES, Picture, Tally};
use super::plan::Plan;
use crate::match3::board::Board;
use crate::match3::cells::{LaneJob, Lanes, Plane, Set, Stored, Word, Words};
use crate::match3::frame::MoveCode;
use crate::match3::level::Level;
use crate::match3::tests::random_level;
use crate::match3::tiles::Tiles;
use crate::match3::{Match3, Match3State};
use crate::{Cell, Event};
use permille_sim::rng::{Purpose, Stream};
use permille_sim::{Game, Status};
use std::collections::BTreeSet;

struct Imagine<'a>(&'a Level, &'a Plan, &'a Match3State, MoveCode);

impl LaneJob for Imagine<'_> {
    type Output = Board<Lanes>;

    #[inline(always)]
    fn run<S: LaneSet>(self) -> Board<Lanes> {
        let Self(level, plan, state, code) = self;
        let mut board =
            Board { pieces: vec![Default::default(); level.planes.count], ..Board::default() };
        let mut tally = Tally::default();
        tally.meters.resize(plan.meters.len(), Lanes::default());
        Picture::<false> { level, plan, state, tally: &mut tally }
            .play::<S>(&mut board, S::Word::splat(code.into()));
        board
    }
}

fn first_lane(level: &Level, stored: &Words<Lanes, 3>) -> Plane {
    Plane::from_words(stored.0.each_ref().map(|word| word.lanes()[0])) & level.grid().all
}

/// Whether nothing in a move came of luck or of a trigger: no new tile was cleared, and nothing was drawn.
fn is_foreseeable(events: &[Event]) -> bool {
    let mut new = BTreeSet::<Cell>::new();
    let waves = events.iter().filter(|event| matches!(event, Event::Scored(_))).count();
    let mut has_fallen = false;
    waves < MAX_WAVES as usize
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
        let (level, plan, luck) = (
            rules.first(),
            &rules.plans.skilled[0],
            &mut Stream::new(2, Purpose::new("luck"), number),
        );
        let mut state = rules.start(luck);
        while let (Status::Turn(_), Some(code)) =
            (rules.status(&state), rules.rules.any_move(&state, luck))
        {
            let (before, mut events) = (state.clone(), Vec::new());
            rules.rules.animate(&mut state, code, luck, &mut events);
            if !is_foreseeable(&events) {
                continue;
            }
            let pictured = level.cpu.run_in_lanes(Imagine(level, plan, &before, code));
            let lane = |stored| first_lane(level, stored);
            let (Tiles { colors, colored, filled, .. }, real, story) =
                (&pictured.tiles, &state.board, || {
                    format!("{text}\n{}\n{events:?}", rules.show(&before))
                });
            assert_eq!(
                Vec::from_iter(pictured.pieces.iter().map(lane)),
                real.pieces,
                "{}",
                story()
            );
            assert_eq!(lane(filled), real.tiles.filled, "{}", story());
            let known = lane(colored);
            assert_eq!(
                colors.each_ref().map(|plane| lane(plane) & known),
                real.tiles.colors.map(|plane| plane & known),
                "{}",
                story()
            );
            assert_eq!(lane(&pictured.tiles.marks.across), real.tiles.marks.across, "{}", story());
            let falls = || {
                events.iter().filter_map(|event| {
                    if let Event::Fell { from, to } = *event { Some((from, to)) } else { None }
                })
            };
            tried += 1;
            slides += falls().any(|(from, to)| {
                from.column.abs_diff(to.column) == 1 && from.row.abs_diff(to.row) == 1
            }) as u32;
            portals += falls().any(|(from, _)| {
                level.terrain.portals.iter().any(|portal| portal.0 == level.frame.bit(from))
            }) as u32;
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
