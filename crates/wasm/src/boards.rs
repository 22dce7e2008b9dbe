//! Match-3 and Flood, in play.

use crate::error::{Result, Thrown};
use crate::study::configured;
use permille::boards::{Animate, Cell, Event, Piece, flood, match3};
use permille::rng::{Purpose, Stream};
use permille::sim::{Actions, Bot, Game, IllegalAction, Status, View};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A game with the streams that a simulation gives to the trial of the same number.
struct Table<G: Game> {
    game: G,
    state: G::State,
    world: Stream,
    player: Stream,
}

impl<G: Animate> Table<G> {
    fn new(game: G, seed: u64, trial: u64) -> Self {
        let mut world = Stream::new(seed, Purpose::new("world"), trial);
        let player = Stream::new(seed, Purpose::new("player").numbered(0), trial);
        Self { state: game.start(&mut world), game, world, player }
    }

    fn outcome(&self) -> Option<String> {
        match self.game.status(&self.state) {
            Status::Over(outcome) => Some(name(outcome)),
            Status::Turn(_) => None,
        }
    }

    fn actions(&self, show: fn(&G::Action) -> Value) -> String {
        let mut actions = Actions::new();
        actions.list(&self.game, &self.state);
        Value::from_iter(actions.iter().map(|action| show(action))).to_string()
    }

    fn choose(&mut self, mut bot: impl Bot<G>, show: fn(&G::Action) -> Value) -> String {
        let (playing, mut scratch) = (self.outcome().is_none(), Actions::new());
        let mut view = View::new(&self.game, &self.state, 0, &mut scratch);
        let chosen = playing.then(|| bot.choose(&mut view, &mut self.player)).flatten();
        chosen.map_or(Value::Null, |action| show(&action)).to_string()
    }

    fn apply(&mut self, action: G::Action) -> Result<String> {
        let mut events = Vec::new();
        let played = self.game.animate(&mut self.state, action, &mut self.world, &mut events);
        played.map_err(Thrown::new)?;
        Ok(Value::from_iter(events.iter().map(event)).to_string())
    }
}

/// The name of a variant with no fields, in lower case.
fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn cell(cell: Cell) -> Value {
    json!({ "column": cell.column, "row": cell.row })
}

fn grid(width: u8, height: u8, content: impl Fn(Cell) -> Value) -> Value {
    let row = |row| Value::from_iter((0..width).map(|column| content(Cell::new(column, row))));
    (0..height).map(row).collect()
}

fn piece(piece: Piece) -> Value {
    match piece {
        Piece::Plain(color) => json!({ "kind": "plain", "color": color }),
        Piece::Special(color, special) => json!({ "kind": name(special), "color": color }),
        Piece::Colorless(special) => json!({ "kind": "colorless", "special": name(special) }),
        Piece::Custom(kind) => json!({ "kind": "custom", "piece": kind }),
        other => json!({ "kind": name(other) }),
    }
}

fn colors(bits: u8) -> Value {
    (0..8).filter(|color| bits >> color & 1 == 1).collect()
}

fn event(event: &Event) -> Value {
    let (kind, mut keys) = match *event {
        Event::Swapped(a, b) => ("swapped", json!({ "cells": [cell(a), cell(b)] })),
        Event::Cleared(at) => ("cleared", json!({ "cell": cell(at) })),
        Event::Dropped(at) => ("dropped", json!({ "cell": cell(at) })),
        Event::Fell { from, to } => ("fell", json!({ "from": cell(from), "to": cell(to) })),
        Event::Spawned(at, new) => ("spawned", json!({ "cell": cell(at), "piece": piece(new) })),
        Event::Joined(at) => ("joined", json!({ "cell": cell(at) })),
        Event::Recolored(color) => ("recolored", json!({ "color": color })),
        Event::Scored(points) => ("scored", json!({ "points": points })),
        Event::Hit(at, piece) => ("hit", json!({ "cell": cell(at), "piece": piece })),
        Event::Placed { cell: at, piece, hits } => {
            ("placed", json!({ "cell": cell(at), "piece": piece, "hits": hits }))
        }
        Event::Step => ("step", json!({})),
        Event::Struck(at, piece) => ("struck", json!({ "cell": cell(at), "piece": piece })),
        Event::Triggered(at, piece) => ("triggered", json!({ "cell": cell(at), "piece": piece })),
        Event::Moved { from, to, piece } => {
            ("moved", json!({ "from": cell(from), "to": cell(to), "piece": piece }))
        }
        Event::Carried { from, to } => ("carried", json!({ "from": cell(from), "to": cell(to) })),
        Event::Tinted { cell: at, piece, colors: bits } => {
            ("tinted", json!({ "cell": cell(at), "piece": piece, "colors": colors(bits) }))
        }
        Event::Ticked { cell: at, piece, value } => {
            ("ticked", json!({ "cell": cell(at), "piece": piece, "value": value }))
        }
        Event::Counted(counter, value) => {
            ("counted", json!({ "counter": counter, "value": value }))
        }
        Event::MovesAdded(moves) => ("movesAdded", json!({ "moves": moves })),
        Event::Fired(at) => ("fired", json!({ "cell": cell(at) })),
        Event::Blasted(at) => ("blasted", json!({ "cell": cell(at) })),
        Event::Targeted(at) => ("targeted", json!({ "cell": cell(at) })),
        Event::Reshuffled => ("reshuffled", json!({})),
        Event::NextBoard(board) => ("nextBoard", json!({ "board": board })),
        // Only other games have others.
        _ => ("other", json!({})),
    };
    keys["kind"] = kind.into();
    keys
}

fn spot(spot: match3::Spot<'_>) -> Value {
    let placed = |piece: &match3::PlacedPiece<'_>| {
        json!({
            "piece": piece.kind,
            "name": piece.name,
            "symbol": piece.symbol,
            "layer": name(piece.layer),
            "hits": piece.hits,
            "colors": colors(piece.colors),
            "counter": piece.counter,
        })
    };
    json!({
        "ground": name(spot.ground),
        "tile": spot.tile.map(piece),
        "pieces": Value::from_iter(spot.pieces.iter().map(placed)),
        "exit": spot.exit,
    })
}

fn swap(swap: &match3::Move) -> Value {
    let (a, b) = swap.cells();
    json!([cell(a), cell(b)])
}

#[wasm_bindgen]
pub struct Match3(Table<match3::Match3>);

#[wasm_bindgen]
impl Match3 {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, seed: u64, trial: u64) -> Result<Self> {
        Ok(Self(Table::new(configured(config, match3::Match3::new)?, seed, trial)))
    }

    pub fn state(&self) -> String {
        let Table { game, state, .. } = &self.0;
        let content =
            |at| game.piece(state, at).map(|found| json!({ "piece": piece(found) })).into();
        let counters =
            game.counter_values(state).map(|(name, value)| json!({ "name": name, "value": value }));
        json!({
            "rows": grid(game.width(), game.height(), content),
            "spots": grid(game.width(), game.height(), |at| spot(game.spot(state, at))),
            "score": state.score(),
            "movesLeft": state.moves_left(),
            "goalsLeft": game.goals_left(state),
            "counters": Value::from_iter(counters),
            "board": state.board_number(),
            "outcome": self.0.outcome(),
        })
        .to_string()
    }

    pub fn actions(&self) -> String {
        self.0.actions(swap)
    }

    pub fn greedy(&mut self) -> String {
        self.0.choose(match3::Greedy, swap)
    }

    pub fn skilled(&mut self) -> String {
        self.0.choose(match3::Skilled::default(), swap)
    }

    pub fn apply(&mut self, column: u8, row: u8, to_column: u8, to_row: u8) -> Result<String> {
        let (from, to) = (Cell::new(column, row), Cell::new(to_column, to_row));
        let swap = if from == to {
            Some(match3::Move::tap(from))
        } else {
            match3::Move::between(from, to)
        };
        self.0.apply(swap.ok_or_else(|| Thrown::new(IllegalAction::NotAllowed))?)
    }
}

#[wasm_bindgen]
pub struct Flood(Table<flood::Flood>);

#[wasm_bindgen]
impl Flood {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str, seed: u64, trial: u64) -> Result<Self> {
        Ok(Self(Table::new(configured(config, flood::Flood::new)?, seed, trial)))
    }

    pub fn state(&self) -> String {
        let state = &self.0.state;
        let content = |at| json!({ "color": state.color(at), "flooded": state.is_flooded(at) });
        json!({
            "rows": grid(state.board().width(), state.board().height(), content),
            "movesLeft": state.moves_left(),
            "outcome": self.0.outcome(),
        })
        .to_string()
    }

    pub fn actions(&self) -> String {
        self.0.actions(|&color| color.into())
    }

    pub fn greedy(&mut self) -> String {
        self.0.choose(flood::Greedy, |&color| color.into())
    }

    pub fn apply(&mut self, color: u8) -> Result<String> {
        self.0.apply(color)
    }
}
