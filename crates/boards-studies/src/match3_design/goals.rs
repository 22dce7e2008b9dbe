//! The goal that suits each piece, and the counts of goals.

use super::board::Board;
use super::kinds::{Kind, Product, Role, Spawner};
use serde_json::{Value, json};

/// First counts, which the search then turns.
const FROM_A_MACHINE: usize = 10;
const FROM_A_SPAWNER: usize = 3;

/// The cells that a flood can still spread to.
pub(super) fn flood_room(kind: &Kind, board: &Board<'_>) -> usize {
    match board.partner(kind) {
        Some(onto) => board.count(onto),
        None => board.cells().filter(|&cell| board.is_cell(cell)).count() - board.count(kind),
    }
}

/// Whether more of a kind comes onto the board than it starts with.
pub(super) fn is_supplied(kind: &Kind, board: &Board<'_>, spawners: &[Spawner]) -> bool {
    let mut dropping = spawners.iter().filter(|spawner| board.is_typed(spawner.symbol));
    dropping.any(|spawner| spawner.drops.iter().any(|name| kind.is_named(name)))
        || board.present().any(
            |maker| matches!(&maker.product, Some(Product::Piece(name)) if kind.is_named(name)),
        )
}

pub(super) fn goal_for(kind: &Kind, board: &Board<'_>, spawners: &[Spawner]) -> Option<Value> {
    Some(match (kind.role, &kind.product) {
        (Role::Flood, _) => {
            json!({ "spread": { "piece": kind.name, "count": (flood_room(kind, board) * 9).div_ceil(10) } })
        }
        (Role::Spreader, _) => json!({ "remove": { "piece": kind.name } }),
        (_, Some(Product::Counter(name))) => {
            json!({ "reach": { "counter": name, "count": FROM_A_MACHINE } })
        }
        (_, Some(Product::Piece(name))) => remove(name, FROM_A_MACHINE),
        (Role::Key | Role::Machine | Role::Belt | Role::Inert, _) => return None,
        _ => {
            let more = if is_supplied(kind, board, spawners) { FROM_A_SPAWNER } else { 0 };
            remove(&kind.name, board.corners(kind).len() + more)
        }
    })
}

/// A goal's count, if it has one.
pub(super) fn count_mut(goal: &mut Value) -> Option<&mut Value> {
    let own = goal.as_object_mut()?.values_mut().next()?;
    if own.is_number() { Some(own) } else { own.get_mut("count") }
}

/// Keeps each counted goal on a kind at the same share of its pieces.
pub(super) fn recount(goals: &mut [Value], kind: &Kind, before: &Board<'_>, after: &Board<'_>) {
    for goal in goals.iter_mut().filter(|goal| kind.counts_for(goal)) {
        let [before, after] = [before, after].map(|board| match kind.role {
            Role::Flood => flood_room(kind, board) as u64,
            _ => {
                let counted = board.present().filter(|kind| kind.counts_for(goal));
                counted.map(|kind| board.corners(kind).len() as u64).sum()
            }
        });
        if let Some(count) = count_mut(goal) {
            *count = (count.as_u64().unwrap_or(1) * after).div_ceil(before.max(1)).max(1).into();
        }
    }
}

/// The colours of a config's new tiles.
pub(super) fn colors(config: &Value) -> Vec<u8> {
    let all = 0..config["colors"].as_u64().unwrap_or(0) as u8;
    all.filter(|&color| config["colorWeights"][usize::from(color)] != 0).collect()
}

/// Gives a config this many colours. A new one has the weight of the last.
pub(super) fn set_colors(config: &mut Value, count: usize) {
    let resize = |keys: &mut Value| {
        if let Some(Value::Array(weights)) = keys.get_mut("colorWeights") {
            weights.resize(count, weights.last().cloned().unwrap_or(1.into()));
        }
    };
    config["colors"] = count.into();
    resize(config);
    if let Some(Value::Object(spawners)) = config.get_mut("spawners") {
        spawners.values_mut().for_each(resize);
    }
}

pub(super) fn remove(name: &str, count: usize) -> Value {
    json!({ "remove": { "piece": name, "count": count } })
}

pub(super) fn collect(color: u8, count: usize) -> Value {
    json!({ "collect": { "color": color, "count": count } })
}
