//! A board as a front end would hold it, and keep it up to date from events alone.

use super::twin::{Tile, Twin};
use permille_boards::match3::{Match3, Match3State, PieceKind, PieceLayer, inspect};
use permille_boards::{Cell, Event, Piece, Special};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Shown {
    hits: u8,
    colors: u8,
    counter: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Picture {
    tiles: BTreeMap<Cell, Piece>,
    /// By cell and kind.
    pieces: BTreeMap<(Cell, u8), Shown>,
    counters: Vec<i32>,
    score: i64,
    moves_left: i64,
}

impl Picture {
    pub(super) fn of(rules: &Match3, state: &Match3State) -> Self {
        let counters = rules.counter_values(state).map(|counter| counter.1).collect();
        let mut picture = Self {
            counters,
            score: state.score(),
            moves_left: state.moves_left().into(),
            ..Self::default()
        };
        let cells = (0..rules.height())
            .flat_map(|row| (0..rules.width()).map(move |column| Cell { row, column }));
        for cell in cells {
            let spot = rules.spot(state, cell);
            picture.tiles.extend(spot.tile.map(|tile| (cell, tile)));
            assert!(
                spot.pieces.iter().filter(|piece| piece.layer == PieceLayer::Tile).count() <= 1
            );
            for piece in spot.pieces {
                let hits = inspect::hits(rules, state, piece.kind, cell);
                picture.pieces.insert(
                    (cell, piece.kind),
                    Shown { hits, colors: piece.colors, counter: piece.counter.unwrap_or(0) },
                );
            }
        }
        picture
    }

    pub(super) fn of_twin(rules: &Match3, twin: &Twin) -> Self {
        let special = |power| match twin.turned(power) {
            "row" => Special::Row,
            "column" => Special::Column,
            "bomb" => Special::Bomb,
            _ => Special::Homing,
        };
        let piece = |tile| match tile {
            Tile::Gem(_, Some("color")) => Piece::Rainbow,
            Tile::Gem(Some(color), None) => Piece::Plain(color),
            Tile::Gem(Some(color), Some(power)) => Piece::Special(color, special(power)),
            Tile::Gem(None, Some(power)) => Piece::Colorless(special(power)),
            Tile::Piece(kind) => Piece::Custom(kind as u8),
            other => panic!("{other:?}"),
        };
        let pieces = twin.things.iter().flat_map(|thing| {
            let shown = Shown {
                hits: thing.hits,
                colors: thing.colors.iter().map(|color| 1 << color).sum(),
                counter: thing.counter,
            };
            thing.cells.iter().map(move |&at| ((twin.cell(at), thing.kind as u8), shown))
        });
        Self {
            tiles: twin.tiles.iter().map(|(&at, &tile)| (twin.cell(at), piece(tile))).collect(),
            pieces: pieces.collect(),
            counters: inspect::counter_names(rules)
                .map(|name| twin.counters.get(name).map_or(0, |&value| value as i32))
                .collect(),
            score: twin.score,
            moves_left: twin.moves_left,
        }
    }

    /// What differs from another, for a failing test to say.
    pub(super) fn differences(&self, other: &Self) -> Vec<String> {
        let lines =
            |picture: &Self| {
                let (tiles, pieces) = (picture.tiles.iter(), picture.pieces.iter());
                let cells = tiles
                    .map(|(cell, tile)| format!("{cell} {tile:?}"))
                    .chain(pieces.map(|((cell, kind), shown)| format!("{cell} {kind} {shown:?}")));
                Vec::from_iter(cells.chain([format!(
                    "{:?}",
                    (&picture.counters, picture.score, picture.moves_left)
                )]))
            };
        let [ours, theirs] = [self, other].map(lines);
        let only = |sign, these: &[String], those: &[String]| {
            Vec::from_iter(
                these
                    .iter()
                    .filter(|line| !those.contains(line))
                    .map(|line| format!("{sign} {line}")),
            )
        };
        [only('+', &ours, &theirs), only('-', &theirs, &ours)].concat()
    }

    /// Takes what is in each cell to another, or off the board, all at once.
    fn carry(&mut self, kinds: &[PieceKind], ways: &[(Cell, Option<Cell>)]) {
        let travelling = || {
            (0..)
                .zip(kinds)
                .filter(|(_, kind)| kind.falls && kind.size == (1, 1))
                .map(|kind| kind.0)
        };
        let (mut tiles, mut pieces) = (Vec::new(), Vec::new());
        for &(from, to) in ways {
            tiles.extend(to.zip(self.tiles.remove(&from)));
            pieces.extend(travelling().filter_map(|kind| {
                self.pieces.remove(&(from, kind)).and_then(|shown| Some(((to?, kind), shown)))
            }));
        }
        tiles
            .into_iter()
            .for_each(|(cell, tile)| assert_eq!(self.tiles.insert(cell, tile), None, "{cell}"));
        self.pieces.extend(pieces);
    }

    /// Plays a move's events.
    pub(super) fn act_out(&mut self, rules: &Match3, events: &[Event]) {
        let (kinds, mut belt) = (rules.piece_kinds(), Vec::new());
        self.moves_left -= 1;
        for &event in events {
            match event {
                Event::Swapped(a, b) => self.carry(&kinds, &[(a, Some(b)), (b, Some(a))]),
                Event::Cleared(cell) | Event::Dropped(cell) => self.carry(&kinds, &[(cell, None)]),
                Event::Fell { from, to } => self.carry(&kinds, &[(from, Some(to))]),
                Event::Carried { from, to } => belt.push((from, Some(to))),
                Event::Step => self.carry(&kinds, &std::mem::take(&mut belt)),
                Event::Spawned(cell, tile) => self.tiles.extend([(cell, tile)]),
                Event::Hit(cell, kind) => self.pieces.get_mut(&(cell, kind)).unwrap().hits -= 1,
                Event::Placed { cell, piece, hits } => {
                    self.pieces.insert((cell, piece), Shown { hits, ..Shown::default() });
                }
                Event::Moved { from, to, piece } => {
                    let shown = self.pieces.remove(&(from, piece)).unwrap();
                    self.pieces.insert((to, piece), shown);
                    if kinds[usize::from(piece)].layer == PieceLayer::Tile {
                        self.carry(&kinds, &[(to, Some(from))]);
                    }
                }
                Event::Tinted { cell, piece, colors } => {
                    self.pieces.get_mut(&(cell, piece)).unwrap().colors = colors
                }
                Event::Ticked { cell, piece, value } => {
                    self.pieces.get_mut(&(cell, piece)).unwrap().counter = value
                }
                Event::Counted(counter, value) => self.counters[usize::from(counter)] = value,
                Event::MovesAdded(moves) => self.moves_left += i64::from(moves),
                Event::Scored(points) => self.score += points,
                _ => {}
            }
            self.pieces.retain(|_, shown| shown.hits > 0);
        }
    }
}
