//! Conformance cases, by which a team that keeps its own engine finds where its rules differ from these.

use super::picture::{Picture, Position};
use super::{BoardView, Ground, Level, Move, Player, Session};
use crate::{Cell, Deal, Error, ErrorKind, Event, EventKind, Result, Tile, TileKind};
use permille_config::Value;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// The games whose positions are searched.
const GAMES: u64 = 24;
/// The most positions that are taken from one game.
const POSITIONS: usize = 40;
/// A move is played under this many lucks, and what they all share is what needs no luck.
const LUCKS: u64 = 12;

/// A level's cases, the simplest first.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cases {
    /// The version of this format.
    pub version: u32,
    /// The level's name.
    pub name: String,
    /// The level's keys, with their defaults filled in.
    pub level: Value,
    /// Rows of `.` for a cell, `_` for a hole and `#` for a wall.
    pub ground: Vec<String>,
    /// The cases, in the order of their `rule`.
    pub cases: Vec<Case>,
}

/// A position, a move, and the position after the move's first clears and falls, before any new tile.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// The last of its `rules`, which is the one that it tests.
    pub rule: String,
    /// Every rule that it depends on, the most basic first.
    pub rules: Vec<String>,
    /// The position before the move.
    pub before: Position,
    /// The move.
    #[serde(rename = "move")]
    pub action: Move,
    /// `None` if the move is refused.
    pub after: Option<Position>,
    /// The points scored by then.
    pub points: i64,
}

/// In the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Match,
    NoMatch,
    Fall,
    FallThroughHole,
    Slide,
    Portal,
    LongMatch,
    CannotMove,
    Hit(u8),
    Break(u8),
    PieceFalls(u8),
    Exit,
    Earn(u8),
    SpecialWaits,
    Fire(u8),
    Combine,
    Trigger(u8),
}

impl Rule {
    fn text(self, view: &BoardView) -> String {
        let piece = |piece: u8| &view.kinds[usize::from(piece)].name;
        let special =
            |kind: u8| ["row", "column", "bomb", "homing", "colour"][usize::from(kind - 2)];
        match self {
            Self::Match => "a match clears".to_owned(),
            Self::NoMatch => "a move that matches nothing is refused".to_owned(),
            Self::Fall => "tiles fall".to_owned(),
            Self::FallThroughHole => "tiles fall through holes".to_owned(),
            Self::Slide => "tiles slide round corners".to_owned(),
            Self::Portal => "tiles go through portals".to_owned(),
            Self::LongMatch => "a match of more than three clears".to_owned(),
            Self::CannotMove => "what is held or fixed cannot be moved".to_owned(),
            Self::Hit(kind) => format!("`{}` is hit", piece(kind)),
            Self::Break(kind) => format!("`{}` breaks", piece(kind)),
            Self::PieceFalls(kind) => format!("`{}` moves", piece(kind)),
            Self::Exit => "an item leaves by an exit".to_owned(),
            Self::Earn(kind) => format!("a {} special is earned", special(kind)),
            Self::SpecialWaits => "a special waits on the board until it goes off".to_owned(),
            Self::Fire(kind) => format!("a {} special goes off", special(kind)),
            Self::Combine => "two specials combine".to_owned(),
            Self::Trigger(kind) => format!("a trigger of `{}` acts", piece(kind)),
        }
    }
}

impl Cases {
    /// The cases for each rule, unless set.
    pub const PER_RULE: usize = 8;

    /// Finds cases in games of a level's first board, at most so many for each rule. A move whose first wave needs luck,
    /// such as a homing special's choice among equal targets, is left out.
    ///
    /// # Errors
    /// If `per_rule` is not 1 to 1000.
    pub fn new(level: &Level, per_rule: usize) -> Result<Self> {
        if !(1..=1000).contains(&per_rule) {
            let message = format_args!("expected 1 to 1000 cases for each rule, found {per_rule}");
            return Err(Error::invalid(message));
        }
        // This bot makes specials, and misses enough moves to leave them lying about.
        let player = Player::named("skilled", Some(400))?;
        let mut found = BTreeMap::<Rule, Vec<Case>>::new();
        for trial in 0..GAMES {
            let mut game = Session::new(level, Deal { seed: level.seed(), trial });
            for _ in 0..POSITIONS {
                let Some(action) = game.choose(&player)? else { break };
                if game.state.board_number() > 0 {
                    break;
                }
                // One for each rule from a position, so that the cases differ.
                for (rule, case) in cases_at(&mut game, &found, per_rule) {
                    let kept = found.entry(rule).or_default();
                    kept.push(case);
                    kept.sort_by_key(|case| case.rules.len());
                    kept.truncate(per_rule);
                }
                game.play(action)?;
            }
        }
        let symbol = |ground| match ground {
            Ground::Cell => '.',
            Ground::Hole => '_',
            Ground::Wall => '#',
        };
        let spots = Session::new(level, Deal::default()).view().spots;
        Ok(Self {
            version: 1,
            name: level.name().to_owned(),
            level: permille_config::save::to_value(level.rules().config()),
            ground: spots
                .iter()
                .map(|row| row.iter().map(|spot| symbol(spot.ground)).collect())
                .collect(),
            cases: found.into_values().flatten().collect(),
        })
    }
}

/// For each rule, the simplest case of this position, if it is simpler than those that have been `found`.
fn cases_at(
    game: &mut Session,
    found: &BTreeMap<Rule, Vec<Case>>,
    per_rule: usize,
) -> BTreeMap<Rule, Case> {
    let view = game.view();
    let before = Picture::new(&view);
    let taps = game.legal_moves().iter().all(|action| action.from == action.to);
    let has_special = view.spots.iter().flatten().any(|spot| is_special(spot.tile));
    let mut cases = BTreeMap::<Rule, Case>::new();
    for action in every_move(&view, taps) {
        let (mut rules, after, points) = match game.check(action).map_err(|error| error.kind()) {
            Ok(()) => {
                let Some(events) = first_wave(game, action) else { continue };
                let Some((rules, after)) = follow(&view, before.clone(), action, &events) else {
                    continue;
                };
                let scored = events.iter().filter(|event| event.kind == EventKind::Scored);
                (rules, Some(after), scored.map(|event| event.value).sum())
            }
            Err(ErrorKind::NoMatch) => (BTreeSet::from([Rule::NoMatch]), None, 0),
            Err(_) => (BTreeSet::from([Rule::CannotMove]), None, 0),
        };
        // Even one that takes no part would fail an engine that knows no specials, under the wrong name.
        rules.extend(has_special.then_some(Rule::SpecialWaits));
        let Some(&rule) = rules.last() else { continue };
        let rivals = found.get(&rule).and_then(|kept| kept.get(per_rule - 1));
        if rivals.into_iter().chain(cases.get(&rule)).all(|rival| rules.len() < rival.rules.len()) {
            let case = Case {
                rule: rule.text(&view),
                rules: rules.iter().map(|rule| rule.text(&view)).collect(),
                before: before.position(),
                action,
                after: after.map(|after| after.position()),
                points,
            };
            cases.insert(rule, case);
        }
    }
    cases
}

fn every_move(view: &BoardView, taps: bool) -> Vec<Move> {
    let is_cell = |cell: &Cell| {
        let spot =
            view.spots.get(usize::from(cell.row)).and_then(|row| row.get(usize::from(cell.column)));
        spot.is_some_and(|spot| spot.ground == Ground::Cell)
    };
    let cells =
        (0..view.height).flat_map(|row| (0..view.width).map(move |column| Cell::new(column, row)));
    let moves = |from: Cell| {
        let ends = match taps {
            true => vec![from],
            false => {
                vec![Cell::new(from.column + 1, from.row), Cell::new(from.column, from.row + 1)]
            }
        };
        ends.into_iter().filter(is_cell).map(move |to| Move { from, to })
    };
    cells.filter(is_cell).flat_map(moves).collect()
}

/// A move's events up to its first new tile, if none of them needs luck.
fn first_wave(game: &Session, action: Move) -> Option<Vec<Event>> {
    let mut copy = game.clone();
    let mut play = |trial| {
        copy.state.clone_from(&game.state);
        copy.world = Deal { seed: 0, trial }.world();
        copy.play(action).map(<[Event]>::to_vec).ok()
    };
    let mut events = play(0)?;
    let mut shared = events.len();
    for trial in 1..LUCKS {
        let alike = play(trial)?.iter().zip(&events).take_while(|(a, b)| a == b).count();
        shared = shared.min(alike);
    }
    let is_spawn = |event: &&Event| event.kind == EventKind::Spawned;
    let start = shared - events[..shared].iter().rev().take_while(is_spawn).count();
    let end = shared + events[shared..].iter().take_while(is_spawn).count();
    // New tiles come in once the board has settled, so nothing falls straight after them.
    let next = events[end..].iter().find(|event| event.kind != EventKind::Step);
    let is_refill = end > shared
        && matches!(
            events[..start].last()?.kind,
            EventKind::Step | EventKind::Fell | EventKind::Placed
        )
        && events[start..end].iter().all(|event| event.tile.kind == TileKind::Plain)
        && next.is_none_or(|event| event.kind != EventKind::Fell);
    events.truncate(start);
    is_refill.then_some(events)
}

/// The rules that these events show, and the board after them. `None` if they run on past the first wave's falls.
fn follow<'a>(
    view: &BoardView,
    mut picture: Picture<'a>,
    action: Move,
    events: &[Event],
) -> Option<(BTreeSet<Rule>, Picture<'a>)> {
    let count = |kind| events.iter().filter(|event| event.kind == kind).count();
    let mut rules = BTreeSet::from([Rule::Match]);
    if action.from != action.to
        && is_special(picture.tile(action.from))
        && is_special(picture.tile(action.to))
    {
        rules.insert(Rule::Combine);
    }
    if action.from != action.to && count(EventKind::Cleared) > 3 && count(EventKind::Fired) == 0 {
        rules.insert(Rule::LongMatch);
    }
    let (mut has_fallen, has_trigger) = (false, count(EventKind::Triggered) > 0);
    for event in events {
        let (cell, piece, tile) = (event.cell, event.piece, picture.tile(event.cell));
        match event.kind {
            EventKind::Cleared | EventKind::Hit | EventKind::Spawned if has_fallen => return None,
            EventKind::Spawned if is_special(event.tile) => {
                rules.extend([Rule::Earn(event.tile.kind as u8)])
            }
            // Otherwise a spawner has let it in.
            EventKind::Spawned if !has_trigger => return None,
            EventKind::Fell => {
                has_fallen = true;
                rules.extend([Rule::Fall, way_of_falling(view, event)]);
                rules.extend(picture.travellers(cell).map(Rule::PieceFalls));
            }
            EventKind::Swapped => {
                rules.extend(
                    [cell, event.to]
                        .into_iter()
                        .flat_map(|at| picture.travellers(at))
                        .map(Rule::PieceFalls),
                );
            }
            EventKind::Placed if !has_trigger => rules.extend([Rule::PieceFalls(piece)]),
            EventKind::Hit | EventKind::Struck => rules.extend([Rule::Hit(piece)]),
            EventKind::Dropped => rules.extend([Rule::Exit]),
            EventKind::Fired if is_special(tile) => rules.extend([Rule::Fire(tile.kind as u8)]),
            EventKind::Triggered => rules.extend([Rule::Trigger(piece)]),
            _ => {}
        }
        picture.apply(event);
        if event.kind == EventKind::Hit && !picture.has_piece(cell, piece) {
            rules.insert(Rule::Break(piece));
        }
    }
    Some((rules, picture))
}

fn is_special(tile: Tile) -> bool {
    !matches!(tile.kind, TileKind::None | TileKind::Plain | TileKind::Custom)
}

fn way_of_falling(view: &BoardView, &Event { cell, to, .. }: &Event) -> Rule {
    let spot = |cell: Cell| &view.spots[usize::from(cell.row)][usize::from(cell.column)];
    match (cell.column.abs_diff(to.column), cell.row.abs_diff(to.row)) {
        _ if spot(cell).portal_from.is_some() && spot(to).portal_to.is_some() => Rule::Portal,
        (0, 1) | (1, 0) => Rule::Fall,
        (0, _) | (_, 0) => Rule::FallThroughHole,
        _ => Rule::Slide,
    }
}

#[test]
fn a_picture_kept_by_events_stays_true_in_every_mechanic() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../out/mechanics/result.json");
    let episode = super::Episode::from_json(std::fs::read(path).unwrap()).unwrap();
    for level in episode.levels() {
        let mut game = Session::new(level, Deal::default());
        for turn in 0.. {
            let Some(hint) = game.hint() else { break };
            let view = game.view();
            let mut picture = Picture::new(&view);
            let events = match turn % 7 {
                3 => game.add_special("bomb"),
                5 => game.hammer(hint.from),
                _ => game.play(hint),
            };
            events.unwrap().iter().for_each(|event| picture.apply(event));
            let after = game.view();
            if after.board == view.board {
                assert_eq!(picture.position(), Picture::new(&after).position(), "{}", level.name());
            }
        }
    }
}
