//! The same rules cell by cell, read from the same JSON, with no code shared with the engine.
//!
//! Cells are (column, height above the floor), on a board turned so that tiles fall down.

mod deal;
mod effects;
mod fall;
mod matches;
mod pieces;
mod setup;
mod triggers;

use permille_sim::Outcome;
use permille_sim::rng::{Chance, Stream};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

pub(super) type At = (i32, i32);
pub(super) type Cells = BTreeSet<At>;

const SIDES: [At; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DOWN: At = (0, -1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    /// Its colour and its special's name, each if it has one.
    Gem(Option<u8>, Option<&'static str>),
    /// The place of a falling piece of this kind.
    Piece(usize),
    /// On its way in, with no colour yet.
    Fresh,
}

/// One piece on the board.
#[derive(Clone, Debug, Default)]
pub(super) struct Thing {
    pub(super) kind: usize,
    pub(super) cells: Cells,
    pub(super) hits: u8,
    pub(super) counter: u8,
    /// Its one colour, or all that it still needs.
    pub(super) colors: BTreeSet<u8>,
    /// The triggers at whose place it already is.
    arrived: BTreeSet<usize>,
    /// Whether this move has hit it.
    struck: bool,
}

#[derive(Clone, Debug)]
struct Trigger {
    owner: Option<usize>,
    keys: Value,
    /// Whether a `spread` goal counts what it places.
    spreads: bool,
}

#[derive(Default)]
pub(super) struct Twin {
    /// The keys of the board in play, and of those that follow.
    level: Value,
    later_boards: Vec<Value>,
    pub(super) board_number: usize,
    /// Each kind's name and keys.
    pub(super) kinds: Vec<(String, Value)>,
    triggers: Vec<Trigger>,
    cells: Cells,
    holes: Cells,
    exits: Cells,
    sources: Cells,
    portals: Vec<(At, At)>,
    /// The way that tiles fall from each cell where that is not down.
    bends: BTreeMap<At, At>,
    /// Each spawner's keys, cells and count of tiles.
    spawners: Vec<(Value, Cells, u64)>,
    pub(super) tiles: BTreeMap<At, Tile>,
    pub(super) things: Vec<Thing>,
    pub(super) counters: BTreeMap<String, i64>,
    /// How many of each thing have been removed, spread or set off, by a name for it.
    done: BTreeMap<String, u32>,
    /// The kinds that goals needed when they were last counted.
    wanted: Vec<usize>,
    turn: Turn,
    moves_made: u64,
    pub(super) moves_left: i64,
    pub(super) score: i64,
    pub(super) redeals: u32,
    pub(super) outcome: Option<Outcome>,
    /// The rules that this game has used.
    pub(super) seen: BTreeSet<String>,
}

/// What is forgotten between moves.
#[derive(Default)]
struct Turn {
    struck: BTreeSet<usize>,
    cleared: Cells,
    just_cleared: Option<Cells>,
    /// Each trigger that was set off, with its pieces' lower left cells, and how many have acted.
    queue: Vec<(usize, Cells)>,
    acted: usize,
    offspring: Cells,
    ending: Option<Outcome>,
    aftermath: Aftermath,
}

/// What triggers leave for the next wave.
#[derive(Default)]
struct Aftermath {
    disturbs: bool,
    blast: Cells,
    spared: BTreeSet<usize>,
}

/// What a wave hits.
#[derive(Default)]
struct Wave {
    matched: Cells,
    area: Cells,
    swept: Cells,
    primed: Cells,
    fired: Cells,
    spared: BTreeSet<usize>,
}

impl Aftermath {
    fn is_due(&self) -> bool {
        self.disturbs || !self.blast.is_empty()
    }

    fn wave(self) -> Wave {
        Wave { area: self.blast, spared: self.spared, ..Wave::default() }
    }
}

impl Thing {
    fn anchor(&self) -> At {
        *self.cells.first().unwrap()
    }
}

fn step((x, y): At, (dx, dy): At) -> At {
    (x + dx, y + dy)
}

fn beside(cells: &Cells) -> Cells {
    cells.iter().flat_map(|&at| SIDES.map(|side| step(at, side))).collect()
}

fn pick(cells: &Cells, luck: &mut Stream) -> Option<At> {
    cells.first()?;
    cells.iter().nth(luck.below(cells.len() as u32) as usize).copied()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |items| items)
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

impl Twin {
    fn note(&mut self, rule: impl ToString) {
        self.seen.insert(rule.to_string());
    }

    fn add(&mut self, what: String, count: usize) {
        *self.done.entry(what).or_default() += count as u32;
    }

    fn only(&self, keep: impl Fn(At) -> bool) -> Cells {
        self.cells.iter().copied().filter(|&at| keep(at)).collect()
    }

    fn color(&self, at: At) -> Option<u8> {
        if let Some(&Tile::Gem(color, _)) = self.tiles.get(&at) { color } else { None }
    }

    fn power(&self, at: At) -> Option<&'static str> {
        if let Some(&Tile::Gem(_, power)) = self.tiles.get(&at) { power } else { None }
    }

    fn is_ordinary(&self, at: At) -> bool {
        self.color(at).is_some() && self.power(at).is_none()
    }

    /// The colour that a tile matches with.
    fn live(&self, at: At) -> Option<u8> {
        self.color(at).filter(|_| !self.is_gripped(at, &["all"]))
    }

    fn is_held(&self, at: At) -> bool {
        self.is_gripped(at, &["tile", "all"])
    }

    fn is_movable(&self, at: At) -> bool {
        self.tiles.contains_key(&at) && !self.is_gripped(at, &["swap", "tile", "all"])
    }

    /// Exchanges the tiles of two cells, with all that goes with them. Either may have none.
    fn exchange(&mut self, a: At, b: At) {
        self.permute(&[(a, b), (b, a)].into());
    }

    /// Takes the tile of each cell to another, all at once.
    fn permute(&mut self, ways: &BTreeMap<At, At>) {
        let lifted = Vec::from_iter(
            ways.iter().filter_map(|(from, &to)| Some((to, self.tiles.remove(from)?))),
        );
        self.tiles.extend(lifted);
        for index in 0..self.things.len() {
            if let Some(&to) = ways
                .get(&self.things[index].anchor())
                .filter(|_| self.travels(self.things[index].kind))
            {
                self.things[index].cells = [to].into();
            }
        }
    }

    /// Swaps to the right, swaps upwards, then taps, which name their cell twice.
    pub(super) fn moves(&self) -> Vec<(At, At)> {
        let movable = self.only(|at| self.is_movable(at));
        let mut moves = Vec::new();
        for side in [(1, 0), (0, 1)].into_iter().filter(|_| !self.is_tapping()) {
            let pairs = movable.iter().map(|&at| (at, step(at, side)));
            let pairs = pairs.filter(|&(a, b)| movable.contains(&b) && !self.is_walled(a, side));
            moves.extend(pairs.filter(|&(a, b)| self.works(a, b) || self.works(b, a)));
        }
        for &at in &movable {
            let is_like =
                |&side: &At| self.live(at).is_some() && self.live(step(at, side)) == self.live(at);
            if self.is_tapping() && SIDES.iter().any(is_like)
                || self.power(at).is_some() && self.fires_by("tap")
            {
                moves.push((at, at));
            }
        }
        moves
    }

    /// Whether the tile at `from` does something by going to `to`.
    fn works(&self, from: At, to: At) -> bool {
        let color = self.live(from);
        self.completes(to, |at| at != from && color.is_some() && self.live(at) == color)
            || self.power(from).is_some()
                && (self.is_on("combine") && self.power(to).is_some() || self.fires_by("swap"))
            || self.power(from) == Some("color") && self.color(to).is_some()
    }

    /// Whether a tile at `at` makes a match with those that are `like` it.
    fn completes(&self, at: At, like: impl Fn(At) -> bool) -> bool {
        let like = |offset| like(step(at, offset));
        let stretch = |(dx, dy): At| (1..3).take_while(|n| like((n * dx, n * dy))).count();
        let square = |(dx, dy)| like((dx, 0)) && like((0, dy)) && like((dx, dy));
        stretch((1, 0)) + stretch((-1, 0)) >= 2
            || stretch((0, 1)) + stretch((0, -1)) >= 2
            || self.is_on("homing") && [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(square)
    }

    pub(super) fn play(&mut self, (a, b): (At, At), luck: &mut Stream) {
        self.turn = Turn::default();
        self.things.iter_mut().for_each(|thing| thing.struck = false);
        self.wanted = self.wanted();
        self.exchange(a, b);
        let wave = self.open(a, b, luck);
        self.moves_left -= 1;
        self.moves_made += 1;
        let mut is_quiet = self.cascade(wave, [a, b].into(), luck);
        let is_won = |twin: &Self| twin.left().iter().all(|&left| left == 0);
        let is_over =
            |twin: &Self| is_won(twin) || twin.moves_left == 0 || twin.turn.ending.is_some();
        if !is_over(self) {
            self.wanted = self.wanted();
            let aftermath = self.end_move(luck);
            if aftermath.is_due() {
                is_quiet &= self.cascade(aftermath.wave(), Cells::new(), luck);
            }
        }
        if is_won(self) && !self.later_boards.is_empty() {
            self.go_on(luck);
        } else if is_over(self) {
            self.outcome = Some(if is_won(self) {
                Outcome::Win
            } else {
                self.turn.ending.unwrap_or(Outcome::Loss)
            });
        } else if !is_quiet || self.moves().is_empty() {
            self.redeals += 1;
            self.note("redeal");
            self.deal(None, luck);
        }
    }

    /// Returns false if it is cut short.
    fn cascade(&mut self, mut wave: Wave, mut swapped: Cells, luck: &mut Stream) -> bool {
        let mut is_due = true;
        for number in 1.. {
            let shapes = self.shapes(|at| self.live(at).filter(|_| !self.is_tapping()));
            wave.matched.extend(shapes.cells());
            if !is_due
                && wave.matched.is_empty()
                && !self.things.iter().any(|thing| self.is_leaving(thing))
            {
                return true;
            }
            if number > 100 {
                break;
            }
            self.blast(&mut wave, luck);
            let is_gem = |at| matches!(self.tiles.get(&at), Some(Tile::Gem(..)));
            let is_hit = |at| wave.matched.contains(&at) || wave.area.contains(&at);
            let cleared = self.only(|at| is_hit(at) && is_gem(at) && !self.is_held(at));
            self.score += number * 10 * cleared.len() as i64;
            for color in Vec::from_iter(cleared.iter().filter_map(|&at| self.color(at))) {
                self.add(format!("color {color}"), 1);
            }
            let made = match self.is_tapping() {
                true => Vec::from_iter(
                    swapped.first().copied().zip(self.earned_by_tap(&wave.matched, luck)),
                ),
                false => self.earned(&shapes, &swapped, &cleared, luck),
            };
            let changed = self.wear(&wave, &cleared);
            self.tiles.retain(|at, _| !cleared.contains(at) || made.iter().any(|new| new.0 == *at));
            for (at, power) in made {
                self.note(format!("made {power}"));
                self.empower(at, power);
            }
            self.turn.cleared.extend(&cleared);
            let mut aftermath = self.run_queue(Some(cleared.clone()), luck);
            if aftermath.blast.is_empty() {
                if !is_due && !aftermath.disturbs && !changed && cleared.is_empty() {
                    self.note("standing match");
                    return true;
                }
                self.fall(luck);
                self.note_arrivals();
                aftermath = self.run_queue(None, luck);
            }
            (is_due, wave, swapped) = (aftermath.is_due(), aftermath.wave(), Cells::new());
        }
        false
    }

    /// The kinds that a goal needs gone.
    fn kinds_for(&self, goal: &Value) -> Vec<usize> {
        match (&goal["clear"], &goal["remove"]["piece"]) {
            (Value::Null, Value::Null) if goal["drop"].is_number() => {
                self.kinds_named(&json!("item"))
            }
            (Value::Null, name) => self.kinds_named(name),
            (all, _) if all == "all" => {
                (0..self.kinds.len()).filter(|&kind| self.breaks(kind)).collect()
            }
            (name, _) => self.kinds_named(&name.as_str().unwrap().trim_end_matches('s').into()),
        }
    }

    /// The kinds that the unmet goals need.
    fn wanted(&self) -> Vec<usize> {
        let goals = list(&self.level["goals"]).iter().zip(self.left()).filter(|goal| goal.1 > 0);
        goals.flat_map(|(goal, _)| self.kinds_for(goal)).collect()
    }

    /// How much of each of this board's goals is still to do.
    pub(super) fn left(&self) -> Vec<u32> {
        let done = |what: String| i64::from(self.done.get(&what).copied().unwrap_or(0));
        let left = |goal: &Value| {
            let ((verb, keys), kinds) = (entries(goal).next().unwrap(), self.kinds_for(goal));
            let name = keys["piece"].as_str().unwrap_or("item");
            let Some(count) = keys["count"].as_i64().or(keys.as_i64()) else {
                return self
                    .things
                    .iter()
                    .filter(|thing| kinds.contains(&thing.kind))
                    .map(|thing| u32::from(thing.hits))
                    .sum();
            };
            let reached = match (verb.as_str(), name) {
                ("score", _) => self.score,
                ("reach", _) => self.counter(&keys["counter"]),
                ("collect", _) => done(format!("color {}", keys["color"])),
                ("spread", _) => done(format!("spread {}", self.kinds_named(&keys["piece"])[0])),
                (_, "line") => done("fired row".into()) + done("fired column".into()),
                _ if self.special(name).is_some() => done(format!("fired {}", self.turned(name))),
                _ => kinds.iter().map(|kind| done(format!("removed {kind}"))).sum(),
            };
            (count - reached).max(0) as u32
        };
        list(&self.level["goals"]).iter().map(left).collect()
    }
}
